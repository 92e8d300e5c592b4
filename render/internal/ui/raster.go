package ui

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/fixed"
)

// A raster is a frame of a page as an image, on white paper. The browser cannot make it: one that
// resists fingerprinting answers with noise when a canvas is read.
type raster struct{ *image.RGBA }

// rasterise draws the pixels, the simple shapes and the labels of a frame, with a dot for each pixel.
func rasterise(v *View, paper Area) *image.RGBA {
	r := raster{image.NewRGBA(paper.rectangle())}
	draw.Draw(r.RGBA, r.Rect, image.NewUniform(colourNamed("paper")), image.Point{}, draw.Src)
	for _, pixels := range v.Pixels {
		r.drawPixels(pixels)
	}
	for _, s := range v.Shapes {
		if s.Form == Line {
			s.Area = s.Area.Inset(-1, -1)
		}
		r.drawShape(s)
	}
	for _, label := range v.Labels {
		r.drawLabel(label)
	}
	return r.RGBA
}

// drawShape draws the marks of a staircase by their outlines, and any other form as a block.
func (r raster) drawShape(s Shape) {
	box, middle := s.Area.rectangle(), s.Area.Middle()
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			across, down := math.Abs(float64(x)+0.5-middle.X)/s.Area.W*2, (float64(y)+0.5-middle.Y)/s.Area.H*2
			isOutside := s.Form == Diamond && across+math.Abs(down) > 1.1 || s.Form == Peak && 2*across > down+1.2 ||
				s.Form == Hoop && math.Abs(math.Hypot(across, down)-0.85) > 0.25
			if !isOutside {
				r.SetRGBA(x, y, s.Style.onPaper())
			}
		}
	}
}

func (r raster) drawPixels(p Pixels) {
	box, rows := p.Area.rectangle(), len(p.Levels)/p.Columns
	for y := range box.Dy() {
		levels := p.Levels[y*rows/box.Dy()*p.Columns:]
		for x := range box.Dx() {
			r.SetRGBA(box.Min.X+x, box.Min.Y+y, shadesOnPaper[levels[x*p.Columns/box.Dx()]])
		}
	}
}

func (r raster) drawLabel(label Label) {
	const middleToBaseline = 5
	pen := font.Drawer{Dst: r.RGBA, Face: inconsolata.Regular8x16, Dot: fixed.P(int(label.X), int(label.Y)+middleToBaseline)}
	for _, part := range label.Parts {
		halvesBefore := fixed.Int26_6(label.Align)
		pen.Dot.X -= pen.MeasureString(part.Text) * halvesBefore / 2
	}
	drawable := func(letter rune) rune {
		if _, inFont := pen.Face.GlyphAdvance(letter); !inFont {
			return asciiFor[letter]
		}
		return letter
	}
	for _, part := range label.Parts {
		pen.Src = image.NewUniform(part.Style.textOnPaper())
		pen.DrawString(strings.Map(drawable, part.Text))
	}
}

// paperColours are the light colours of the page's style sheet, by their names there. A test keeps the two alike.
var paperColours = map[string]uint32{
	"paper": 0xffffff, "ink": 0x1f2328, "faint": 0x5f666e, "hand": 0xb8327f, "good": 0x00754f,
	"on-light": 0x000000, "on-dark": 0xffffff,
	"fewest": 0x8fc3e8, "middling": 0x2f7fbf, "most": 0x0b2a5b, "to-come": 0xc9ced4,
	"extra": 0x0072b2, "stripe": 0xb5d7f0,
	"hole": 0xc04f00, "hole-trace": 0xf8dcc6,
	"stray": 0x4b2e83, "stray-trace": 0xc9bde3,
}

func colourNamed(name string) color.RGBA {
	hex := paperColours[name]
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// mixed returns the colour that lies a share of the way from one named colour to another.
func mixed(from, to string, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a)*(1-share) + float64(b)*share)) }
	a, b := colourNamed(from), colourNamed(to)
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 0xff}
}

// shadesOnPaper has the colour of each level, mixed as the page's script mixes them.
var shadesOnPaper = func() []color.RGBA {
	const lightTone = 0.45
	shades := []color.RGBA{colourNamed("paper")}
	for i := range Shades {
		if halves := 2 * float64(i) / (Shades - 1); halves < 1 {
			shades = append(shades, mixed("fewest", "middling", halves))
		} else {
			shades = append(shades, mixed("middling", "most", halves-1))
		}
	}
	shades = append(shades, colourNamed("to-come"), colourNamed("stripe"), colourNamed("extra"))
	for _, mark := range []string{"hole", "stray"} {
		shades = append(shades, colourNamed(mark+"-trace"), mixed(mark+"-trace", mark, lightTone), colourNamed(mark))
	}
	return shades
}()

// onPaper returns the colour of a shape: the one that has the name of its style, or else ink.
func (s Style) onPaper() color.RGBA {
	if s >= firstShade {
		return shadesOnPaper[s.level()]
	}
	if _, isNamed := paperColours[s.String()]; isNamed {
		return colourNamed(s.String())
	}
	return colourNamed("ink")
}

// textOnPaper returns the colour of letters, which stand out from a shade.
func (s Style) textOnPaper() color.RGBA {
	switch {
	case s < firstShade:
		return s.onPaper()
	case isDark(s.onPaper()):
		return colourNamed("on-dark")
	}
	return colourNamed("on-light")
}

func isDark(c color.RGBA) bool { return int(c.R)+2*int(c.G)+int(c.B) < 4*120 }
