package film

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"example.org/owari/plots/internal/look"
)

// Frames are drawn straight into paletted images, which is a hundred times faster
// than a chart. For smooth edges the palette has a ramp from white to each paint.

// A paint is a colour of the animation.
type paint uint8

const (
	inkPaint paint = iota
	cupPaint
	pebblePaint
	extraPaint
	handPaint
)

const rampSteps = 6

var gifPalette = func() color.Palette {
	palette := color.Palette{look.White}
	for _, full := range []color.RGBA{inkPaint: look.Ink, cupPaint: look.RGB(0x8a8a8a), pebblePaint: look.Amber, extraPaint: look.Blue, handPaint: look.Pink} {
		for i := range rampSteps {
			palette = append(palette, look.Blend(look.White, full, float64(i+1)/rampSteps))
		}
	}
	return append(palette, color.RGBA{})
}()

// unchanged is the palette's last colour, through which the frame before shows.
var unchanged = uint8(len(gifPalette) - 1)

// A brush draws shapes into a frame, from the pixels of the usual size to those of the file.
type brush struct {
	*image.Paletted
	scale float64
}

// dab covers a pixel with a paint, to a degree from 0 to 1.
func (b brush) dab(x, y int, p paint, cover float64) {
	if level := int(min(cover, 1)*rampSteps + 0.5); level > 0 {
		b.SetColorIndex(x, y, uint8(int(p)*rampSteps+level))
	}
}

// fill paints the shape round (x, y) in which depth, the distance to its edge, is positive.
func (b brush) fill(x, y, reachX, reachY float64, p paint, depth func(dx, dy float64) float64) {
	for py := int((y-reachY)*b.scale) - 1; py <= int((y+reachY)*b.scale)+1; py++ {
		for px := int((x-reachX)*b.scale) - 1; px <= int((x+reachX)*b.scale)+1; px++ {
			dx, dy := (float64(px)+0.5)/b.scale-x, (float64(py)+0.5)/b.scale-y
			b.dab(px, py, p, depth(dx, dy)*b.scale+0.5)
		}
	}
}

func length(dx, dy float64) float64 { return math.Sqrt(dx*dx + dy*dy) }

// pebble draws a disc, or for an extra a diamond.
func (b brush) pebble(x, y, radius float64, p paint) {
	b.fill(x, y, radius*1.2, radius*1.2, p, func(dx, dy float64) float64 {
		if p == extraPaint {
			return (radius*1.15 - math.Abs(dx) - math.Abs(dy)) / math.Sqrt2
		}
		return radius - length(dx, dy)
	})
}

// arrowReach is half the width of an arrowhead, and half its height.
const arrowReach = 4

// arrowUp draws an arrowhead round a point.
func (b brush) arrowUp(x, y float64, p paint) {
	b.fill(x, y, arrowReach, arrowReach, p, func(dx, dy float64) float64 {
		halfWidth := (dy + arrowReach) / 2
		return min(arrowReach-dy, halfWidth-math.Abs(dx))
	})
}

func (b brush) ring(x, y, radius float64, p paint) {
	b.fill(x, y, radius+1, radius+1, p, func(dx, dy float64) float64 { return 1 - math.Abs(radius-length(dx, dy)) })
}

// bowl draws the lower half of a rounded box whose rim is at y.
func (b brush) bowl(x, y, reach, depth float64, p paint) {
	corner := min(reach, depth)
	b.fill(x, y, reach+1, depth+1, p, func(dx, dy float64) float64 {
		outX, outY := math.Abs(dx)-reach+corner, dy-depth+corner
		edge := length(max(outX, 0), max(outY, 0)) + min(max(outX, outY), 0) - corner
		return min(1-math.Abs(edge), dy)
	})
}

// A typeface remembers its glyphs.
type typeface struct {
	face   font.Face
	glyphs map[rune]glyph
}

type glyph struct {
	mask    *image.Alpha // with its origin on the baseline
	advance fixed.Int26_6
}

func newTypeface(pixels float64) (*typeface, error) {
	parsed, err := opentype.Parse(liberationsansregular.TTF)
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: pixels, DPI: 72})
	return &typeface{face, map[rune]glyph{}}, err
}

func (t *typeface) glyph(r rune) glyph {
	g, known := t.glyphs[r]
	if !known {
		bounds, mask, at, advance, _ := t.face.Glyph(fixed.Point26_6{}, r)
		g = glyph{image.NewAlpha(bounds), advance}
		draw.Draw(g.mask, bounds, mask, at, draw.Src)
		t.glyphs[r] = g
	}
	return g
}

func (b brush) widthOf(t *typeface, text string) float64 {
	return float64(font.MeasureString(t.face, text)) / 64 / b.scale
}

// write sets text on the baseline y. With align 0 it begins at x, with 1 it ends there.
func (b brush) write(t *typeface, x, y, align float64, p paint, text string) {
	pen := fixed.Int26_6(64*x*b.scale - align*float64(font.MeasureString(t.face, text)))
	for _, r := range text {
		g := t.glyph(r)
		for i, alpha := range g.mask.Pix {
			at := g.mask.Rect.Min.Add(image.Pt(i%g.mask.Stride, i/g.mask.Stride))
			b.dab(pen.Round()+at.X, int(y*b.scale)+at.Y, p, float64(alpha)/255)
		}
		pen += g.advance
	}
}
