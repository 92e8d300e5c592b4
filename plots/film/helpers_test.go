package film_test

import (
	"bytes"
	"image"
	"image/gif"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/plots"
	"example.org/owari/plots/film"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wholeRun(text string) plots.Run { return plots.Run{Start: must(automaton.Parse(text)), Steps: -1} }

func animate(t *testing.T, run plots.Run) (film.Animation, *gif.GIF) {
	t.Helper()
	return project(t, film.Film{Run: run})
}

// project is projectWhole without the key under a row, whose marks would be counted with the pebbles.
func project(t *testing.T, f film.Film) (film.Animation, *gif.GIF) {
	t.Helper()
	made, movie := projectWhole(t, f)
	for _, frame := range movie.Image {
		if isRow := frame.Rect.Dx() > frame.Rect.Dy(); isRow {
			frame.Rect.Max.Y = frame.Rect.Dx() * film.LineHeight / film.LineWidth
			frame.Pix = frame.Pix[:frame.Rect.Dy()*frame.Stride]
		}
	}
	return made, movie
}

// projectWhole returns the frames whole, as a browser lays each over the last.
func projectWhole(t *testing.T, f film.Film) (film.Animation, *gif.GIF) {
	t.Helper()
	var out bytes.Buffer
	made := must(f.GIF(t.Context(), &out))
	movie := must(gif.DecodeAll(&out))
	if made.Frames != len(movie.Image) || movie.LoopCount != 0 {
		t.Fatalf("%+v, but the file has %d frames and loops %d times", made, len(movie.Image), movie.LoopCount)
	}
	screen := image.NewPaletted(image.Rect(0, 0, movie.Config.Width, movie.Config.Height), film.Palette)
	for i, patch := range movie.Image {
		for at, index := range patch.Pix {
			if _, _, _, opacity := patch.Palette[index].RGBA(); opacity > 0 {
				screen.SetColorIndex(patch.Rect.Min.X+at%patch.Stride, patch.Rect.Min.Y+at/patch.Stride, index)
			}
		}
		whole := *screen
		whole.Pix = slices.Clone(screen.Pix)
		movie.Image[i] = &whole
	}
	return made, movie
}

// blobs returns the box round each patch of a paint, where it is at its fullest.
func blobs(frame *image.Paletted, p film.Paint) []image.Rectangle {
	unseen := map[image.Point]bool{}
	var all []image.Point
	for i, index := range frame.Pix {
		if at := image.Pt(i%frame.Stride, i/frame.Stride); int(index) == (int(p)+1)*film.RampSteps {
			all = append(all, at)
			unseen[at] = true
		}
	}
	var flood func(at image.Point) image.Rectangle
	flood = func(at image.Point) image.Rectangle {
		if !unseen[at] {
			return image.Rectangle{}
		}
		delete(unseen, at)
		box := image.Rect(at.X, at.Y, at.X+1, at.Y+1)
		for _, step := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			box = box.Union(flood(at.Add(step)))
		}
		return box
	}
	var boxes []image.Rectangle
	for _, at := range all {
		if unseen[at] {
			boxes = append(boxes, flood(at))
		}
	}
	return boxes
}

// ringsIn is blobs for the paint of the holes. Their rims are thin, so pixels that are partly covered count too.
func ringsIn(frame *image.Paletted) []image.Rectangle {
	const full = (uint8(film.HolePaint) + 1) * film.RampSteps
	thick := *frame
	thick.Pix = slices.Clone(frame.Pix)
	for i, index := range thick.Pix {
		if full-film.RampSteps/2 <= index && index < full {
			thick.Pix[i] = full
		}
	}
	return blobs(&thick, film.HolePaint)
}

// piles counts the pebbles of a frame from left to right, with a * for an extra. Pebbles
// that nearly touch sideways are in one pile.
func piles(frame *image.Paletted) string {
	extras := blobs(frame, film.ExtraPaint)
	all := slices.Concat(blobs(frame, film.PebblePaint), extras)
	slices.SortFunc(all, func(a, b image.Rectangle) int { return a.Min.X - b.Min.X })
	var words []string
	for len(all) > 0 {
		size := 1
		for size < len(all) && all[size].Min.X-all[size-1].Max.X < 8 {
			size++
		}
		word := strconv.Itoa(size)
		if slices.ContainsFunc(all[:size], func(box image.Rectangle) bool { return slices.Contains(extras, box) }) {
			word += "*"
		}
		words = append(words, word)
		all = all[size:]
	}
	return strings.Join(words, " ")
}

func middleOf(box image.Rectangle) image.Point { return box.Min.Add(box.Max).Div(2) }

// pebblesIn returns the middle of each patch that is solid and not flat, and so no rim or letter.
// The middle alone would not tell: that of a bowl may lie on a pebble of the same paint.
func pebblesIn(frame *image.Paletted, paints ...film.Paint) (middles []image.Point) {
	for _, paint := range paints {
		for _, box := range blobs(frame, paint) {
			if isFlat := box.Dx() > 2*box.Dy(); isFlat {
				continue
			}
			at := middleOf(box)
			isFull := func(step image.Point) bool {
				return int(frame.ColorIndexAt(at.X+step.X, at.Y+step.Y)) == (int(paint)+1)*film.RampSteps
			}
			if isFull(image.Pt(2, 0)) && isFull(image.Pt(-2, 0)) && isFull(image.Pt(0, 2)) && isFull(image.Pt(0, -2)) {
				middles = append(middles, at)
			}
		}
	}
	return middles
}

// inkIn returns the dark pixels below the caption, which are those of the cups' numbers.
func inkIn(frame *image.Paletted) (pixels []image.Point) {
	for i, index := range frame.Pix {
		at := image.Pt(i%frame.Stride, i/frame.Stride)
		if index > film.RampSteps/2 && index <= film.RampSteps && at.Y > film.CaptionLine+6 {
			pixels = append(pixels, at)
		}
	}
	return pixels
}

// A ground says which cup a pixel belongs to, and whether it is away from the cups, where the hand goes.
type ground func(image.Point) (cup int, isAway bool)

// circleOf has its first cup at the bottom, and goes on anticlockwise.
func circleOf(cups int, frame image.Rectangle) ground {
	middle := image.Pt(frame.Dx()/2, frame.Dy()-frame.Dx()/2)
	return func(at image.Point) (int, bool) {
		dx, dy := float64(at.X-middle.X), float64(at.Y-middle.Y)
		cup := int(math.Round(math.Atan2(dx, dy) / (2 * math.Pi) * float64(cups)))
		return (cup + cups) % cups, math.Hypot(dx, dy) < float64(frame.Dx())/5
	}
}

func rowOf(cups int, frame image.Rectangle) ground {
	return func(at image.Point) (int, bool) { return at.X * cups / frame.Dx(), at.Y < frame.Dy()/4 }
}

// frontOf returns how far right the foremost pebble of those paints lies on the ground.
func frontOf(frame *image.Paletted, paints ...film.Paint) (x int) {
	for _, at := range pebblesIn(frame, paints...) {
		if isOnTheGround := at.Y > frame.Rect.Dy()/2; isOnTheGround {
			x = max(x, at.X)
		}
	}
	return x
}

func bowlsIn(frame *image.Paletted) []image.Rectangle {
	return slices.DeleteFunc(blobs(frame, film.CupPaint), func(box image.Rectangle) bool {
		return box.Min.Y < film.FloorLine-15 || box.Dx() < 10
	})
}
