package ui

import (
	"math"
	"strconv"
	"strings"
)

// Shapes are painted in their order.
type Shapes []Shape

// MarshalText returns the shapes as elements of SVG, which hold only numbers and the names of styles.
// Neighbours that look alike share an element.
func (shapes Shapes) MarshalText() ([]byte, error) {
	var svg []byte
	looksAlike := func(i, j int) bool {
		return i >= 0 && j < len(shapes) && shapes[i].Style == shapes[j].Style && shapes[i].Form.look() == shapes[j].Form.look()
	}
	for i, s := range shapes {
		if !looksAlike(i-1, i) {
			svg = append(svg, `<path class="`+s.Form.look()+" "+s.Style.String()+`" d="`...)
		}
		svg = s.appendPath(svg)
		if !looksAlike(i, i+1) {
			svg = append(svg, `"/>`...)
		}
	}
	return svg, nil
}

// look returns the class by which the page's style sheet paints a form.
func (f Form) look() string {
	switch f {
	case Card:
		return "tint"
	case Hollow:
		return "hollow"
	case Slot:
		return "dashed"
	case Hoop, Rim, Bowl, Line:
		return "stroke"
	}
	return "fill"
}

func (s Shape) appendPath(path []byte) []byte {
	a, middle := s.Area, s.Area.Middle()
	r := min(s.Corner, a.W/2, a.H/2)
	switch s.Form {
	case Disc, Hoop:
		r = math.Round(a.W) / 2 // as it is written, or the two halves would not meet
		return appendFilled(path, "M# #a# # 0 0 0 # 0a# # 0 0 0 # 0z", middle.X-r, middle.Y, r, r, 2*r, r, r, -2*r)
	case Diamond, Slot:
		return appendFilled(path, "M# #L# # # # # #z", middle.X, a.Y, a.Right(), middle.Y, middle.X, a.Bottom(), a.X, middle.Y)
	case Block:
		return appendFilled(path, "M# #h#v#h#z", a.X, a.Y, a.W, a.H, -a.W)
	case Line:
		return appendFilled(path, "M# #l# #", a.X, a.Y, a.W, a.H)
	case Pointer:
		return appendFilled(path, "M# #h#L# #z", a.X, a.Y, a.W, middle.X, a.Bottom())
	case Peak:
		return appendFilled(path, "M# #h#L# #z", a.X, a.Bottom(), a.W, middle.X, a.Y)
	case Arrow:
		return appendFilled(path, "M# #v#L# #z", a.X, a.Y, a.H, a.Right(), middle.Y)
	case Bowl:
		r = min(s.Corner, a.W/2, a.H)
		return appendFilled(path, "M# #v#a# # 0 0 0 # #h#a# # 0 0 0 # #v#", a.X, a.Y, a.H-r, r, r, r, r, a.W-2*r, r, r, r, -r, r-a.H)
	}
	path = appendFilled(path, "M# #v#a# # 0 0 0 # #h#a# # 0 0 0 # #", a.X, a.Y+r, a.H-2*r, r, r, r, r, a.W-2*r, r, r, r, -r)
	return appendFilled(path, "v#a# # 0 0 0 # #h#a# # 0 0 0 # #z", 2*r-a.H, r, r, -r, -r, 2*r-a.W, r, r, -r, r)
}

// appendFilled appends a template with a number, to half a dot, in the place of each #.
func appendFilled(path []byte, template string, numbers ...float64) []byte {
	for _, number := range numbers {
		before, after, _ := strings.Cut(template, "#")
		halves := int64(math.Round(2 * math.Abs(number)))
		path = append(path, before...)
		if number < 0 {
			path = append(path, '-')
		}
		path = strconv.AppendInt(path, halves/2, 10)
		if halves%2 == 1 {
			path = append(path, ".5"...)
		}
		template = after
	}
	return append(path, template...)
}
