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

	"example.org/owari/automaton/staircase"
	"example.org/owari/plots/internal/look"
)

// Frames are drawn straight into paletted images, which is eight times faster
// than a chart. For smooth edges the palette has a ramp from white to each paint.

// A paint is a colour of the animation.
type paint uint8

const (
	inkPaint paint = iota
	cupPaint
	pebblePaint
	extraPaint
	handPaint
	holePaint
	strayPaint
	stairPaint
)

const rampSteps = 6

var gifPalette = func() color.Palette {
	palette := color.Palette{look.White}
	paints := []color.RGBA{
		inkPaint: look.Ink, cupPaint: look.CupGrey, pebblePaint: look.Amber, extraPaint: look.Blue, handPaint: look.Pink,
		holePaint: look.Orange, strayPaint: look.Purple, stairPaint: look.DarkSand,
	}
	for _, full := range paints {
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

// paintOf returns the paint of a mark.
func paintOf(m staircase.Mark) paint {
	return [...]paint{staircase.Plain: pebblePaint, staircase.Extra: extraPaint, staircase.Stray: strayPaint, staircase.Hole: holePaint}[m]
}

// pebble draws the shape that goes with a paint: a diamond for an extra, a triangle for a stray,
// an empty ring for a hole, and otherwise a disc.
func (b brush) pebble(x, y, radius float64, p paint) {
	b.fill(x, y, radius*1.2, radius*1.2, p, func(dx, dy float64) float64 {
		switch p {
		case extraPaint:
			return (radius*1.15 - math.Abs(dx) - math.Abs(dy)) / math.Sqrt2
		case strayPaint:
			return min(0.85*radius-dy, 0.49*(dy+radius)-0.87*math.Abs(dx))
		case holePaint:
			halfRim := 0.3 + radius/13
			return halfRim - math.Abs(radius-halfRim-length(dx, dy))
		default:
			return radius - length(dx, dy)
		}
	})
}

// rays draws a burst round a pebble of that radius.
func (b brush) rays(x, y, radius float64, p paint) {
	const rays = 10
	inner, outer := 1.25*radius+1, 1.9*radius+6
	b.fill(x, y, outer, outer, p, func(dx, dy float64) float64 {
		distance := length(dx, dy)
		offRay := distance * math.Abs(math.Remainder(math.Atan2(dy, dx), 2*math.Pi/rays))
		return min(distance-inner, outer-distance, 1.2-offRay)
	})
}

// rule draws a level or upright line between two points.
func (b brush) rule(from, to look.Point, p paint) {
	const halfWidth = 0.75
	reachX, reachY := math.Abs(to.X-from.X)/2+halfWidth, math.Abs(to.Y-from.Y)/2+halfWidth
	b.fill((from.X+to.X)/2, (from.Y+to.Y)/2, reachX, reachY, p, func(dx, dy float64) float64 {
		return min(reachX-math.Abs(dx), reachY-math.Abs(dy))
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

// bar draws an upright box that stands on a point, and reaches so far to each side.
func (b brush) bar(foot look.Point, reach, height float64, p paint) {
	if height == 0 {
		return
	}
	b.fill(foot.X, foot.Y-height/2, reach+1, height/2+1, p, func(dx, dy float64) float64 {
		return min(reach-math.Abs(dx), height/2-math.Abs(dy))
	})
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
