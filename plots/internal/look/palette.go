package look

import (
	"image/color"

	"gonum.org/v1/plot/vg"
)

// A Palette says how the named colours come out.
type Palette uint8

// The palettes.
const (
	InColour Palette = iota
	InGrey
)

// greys are chosen so that the things of any one chart are far apart. By their brightness
// alone, blue, orange and green would be nearly the same.
var greys = map[color.RGBA]uint8{
	Orange: 0x00, Pink: 0x00, Blue: 0x58, Purple: 0x80, Green: 0x9c, Amber: 0xb4, PaleBlue: 0xc8,
	Sand: 0xf0, HoleGround: 0xf8, ExtraGround: 0xd0, StrayGround: 0xe0,
	Fewest: 0xe4, Middling: 0x88, Most: 0x00,
}

// Of returns what stands for a named colour.
func (p Palette) Of(colour color.RGBA) color.RGBA {
	if p == InColour {
		return colour
	}
	if level, isNamed := greys[colour]; isNamed {
		return color.RGBA{level, level, level, 0xff}
	}
	return colour
}

// Blend is [Blend] for what stands for two colours.
func (p Palette) Blend(a, b color.RGBA, share float64) color.RGBA {
	return Blend(p.Of(a), p.Of(b), share)
}

// On returns a canvas whose lines, shapes and text are in p. Images and blends must be made in p already.
func (p Palette) On(c vg.CanvasWriterTo) vg.CanvasWriterTo { return paletteCanvas{c, p} }

type paletteCanvas struct {
	vg.CanvasWriterTo
	palette Palette
}

func (c paletteCanvas) SetColor(colour color.Color) {
	if named, isRGBA := colour.(color.RGBA); isRGBA {
		colour = c.palette.Of(named)
	}
	c.CanvasWriterTo.SetColor(colour)
}
