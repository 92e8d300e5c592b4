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
	r.fill(paper, shadeOnPaper(0))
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

func (r raster) fill(a Area, colour color.RGBA) {
	draw.Draw(r.RGBA, a.rectangle(), image.NewUniform(colour), image.Point{}, draw.Src)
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
			r.SetRGBA(box.Min.X+x, box.Min.Y+y, shadeOnPaper(int(levels[x*p.Columns/box.Dx()])))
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

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// onPaper returns the colour of a shape. The colours are the light ones of the page's style sheet.
func (s Style) onPaper() color.RGBA {
	switch {
	case s >= firstShade:
		return shadeOnPaper(s.level())
	case s == Faint || s == Heading:
		return rgb(0x5f666e)
	case s == Hand:
		return rgb(0xb8327f)
	case s == Extra:
		return shadeOnPaper(ExtraLevel)
	case s == Hole:
		return shadeOnPaper(HoleTones + Tones - 1)
	case s == Stray:
		return shadeOnPaper(StrayTones + Tones - 1)
	case s == Good:
		return rgb(0x00754f)
	}
	return rgb(0x1f2328)
}

// textOnPaper returns the colour of letters, which stand out from a shade.
func (s Style) textOnPaper() color.RGBA {
	switch {
	case s < firstShade:
		return s.onPaper()
	case isDark(s.onPaper()):
		return rgb(0xffffff)
	}
	return rgb(0x000000)
}

func isDark(c color.RGBA) bool { return int(c.R)+2*int(c.G)+int(c.B) < 4*120 }

var shadesOnPaper = [levels]uint32{
	0xffffff, 0x8fc3e8, 0x7ab4df, 0x64a5d6, 0x4f96cd, 0x3a87c4, 0x2b76b4, 0x23639e, 0x1b5087, 0x133d71, 0x0b2a5b, 0xc9ced4,
	0xb5d7f0, 0x0072b2, 0xf8dcc6, 0xeba672, 0xc04f00, 0xc9bde3, 0x8f79bd, 0x4b2e83,
}

func shadeOnPaper(level int) color.RGBA { return rgb(shadesOnPaper[level]) }
