package film_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"example.org/owari/plots"
	"example.org/owari/plots/film"
)

// A beat is what lies on the ground at one moment, and what is in the hand.
type beat struct {
	cups       []int
	hand, over int // over is -1 between sowings
}

func (b beat) String() string { return fmt.Sprintf("%v with %d in hand", b.cups, b.hand) }

// beatsByHand sows round some cups from one of them. It notes each rest, lift and drop.
func beatsByHand(cups []int, rear, sowings int, isRelay bool) (all []beat) {
	note := func(hand, over int) { all = append(all, beat{slices.Clone(cups), hand, over}) }
	for range sowings {
		note(0, -1)
		hand, at := cups[rear], rear
		cups[rear] = 0
		note(hand, at)
		for hand > 0 {
			hand--
			at = (at + 1) % len(cups)
			cups[at]++
			note(hand, at)
		}
		rear = (rear + 1) % len(cups)
		if isRelay {
			rear = at
		}
	}
	note(0, -1)
	return all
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

func bowlsIn(frame *image.Paletted) []image.Rectangle {
	return slices.DeleteFunc(blobs(frame, film.CupPaint), func(box image.Rectangle) bool {
		return box.Min.Y < film.FloorLine-15 || box.Dx() < 10
	})
}

// showsBeat checks the pebbles, the hand and the numbers of a frame.
func showsBeat(t *testing.T, frame *image.Paletted, on ground, want beat) {
	t.Helper()
	got := beat{cups: make([]int, len(want.cups))}
	var handSum image.Point
	for _, at := range pebblesIn(frame, film.PebblePaint, film.ExtraPaint, film.HandPaint) {
		if cup, inHand := on(at); inHand {
			got.hand++
			handSum = handSum.Add(at)
		} else {
			got.cups[cup]++
		}
	}
	if got.String() != want.String() {
		t.Fatalf("a frame shows %v, want %v", got, want)
	}
	if got.hand > 0 {
		if over, _ := on(handSum.Div(got.hand)); over != want.over {
			t.Fatalf("at %v the hand is over cup %d, want %d", want, over, want.over)
		}
	}
	for _, at := range pebblesIn(frame, film.HandPaint) {
		if cup, inHand := on(at); !inHand && cup != want.over {
			t.Fatalf("at %v a pebble of cup %d is marked as just dropped", want, cup)
		}
	}
	numbered := make([]bool, len(want.cups))
	for _, at := range inkIn(frame) {
		cup, _ := on(at)
		numbered[cup] = true
	}
	if !slices.EqualFunc(numbered, want.cups, func(has bool, pebbles int) bool { return has == (pebbles > 0) }) {
		t.Fatalf("at %v the cups with numbers are %v", want, numbered)
	}
}

func TestEveryFrameOfARingIsABeatOfTheHand(t *testing.T) {
	const sowings = 3
	for _, text := range []string{"3 1 0 1 @ring:4:relay", "2 4 0 1 3 @ring:5:endless", "5 0 2 @ring:3"} {
		start := wholeRun(text).Start
		_, movie := animate(t, plots.Run{Start: start, Steps: sowings})
		want := beatsByHand(start.Cups(), 0, sowings, start.Board().IsRelay())
		if len(movie.Image) != len(want) {
			t.Fatalf("%s has %d frames, want %d", text, len(movie.Image), len(want))
		}
		for i, frame := range movie.Image {
			showsBeat(t, frame, circleOf(start.Len(), frame.Rect), want[i])
		}
	}
}

func TestEveryFrameOfARowIsABeatOfTheHand(t *testing.T) {
	const sowings, rear = 3, 1 // an empty cup stands behind the pattern
	for _, text := range []string{"3 4 2 1", "5", "2 1 0 0 3 @ring:30"} {
		start := wholeRun(text).Start
		_, movie := animate(t, plots.Run{Start: start, Steps: sowings})
		cups := make([]int, len(bowlsIn(movie.Image[0])))
		copy(cups[rear:], start.Cups())
		want := beatsByHand(cups, rear, sowings, false)
		if len(movie.Image) != len(want) {
			t.Fatalf("%s has %d frames, want %d", text, len(movie.Image), len(want))
		}
		for i, frame := range movie.Image {
			showsBeat(t, frame, rowOf(len(cups), frame.Rect), want[i])
		}
	}
}

func TestAFilmFromALaterStepKeepsTheCupsOfARingInPlace(t *testing.T) {
	start := wholeRun("3 1 0 1 @ring:4:relay").Start
	_, movie := animate(t, plots.Run{Start: start, From: 1, Steps: 1})
	want := beat{cups: []int{0, 2, 1, 2}, over: -1}
	showsBeat(t, movie.Image[0], circleOf(4, movie.Image[0].Rect), want)
}

// The slots of 2 1 1 turn back by one place in a sowing, so its one extra is never lost.
func TestAnExtraIsMarkedInTheHandToo(t *testing.T) {
	_, movie := animate(t, plots.Run{Start: wholeRun("2 1 1").Start, Steps: 3})
	for i, frame := range movie.Image {
		if extras := len(pebblesIn(frame, film.ExtraPaint)); extras != 1 {
			t.Errorf("frame %d shows %d extras", i, extras)
		}
	}
}

func TestTheViewSlidesAfterAHandThatWouldLeaveIt(t *testing.T) {
	const pebbles = 40
	_, movie := animate(t, plots.Run{Start: wholeRun("40").Start, Steps: 1})
	slides, drops := 0, 0
	for i, frame := range movie.Image {
		if movie.Delay[i] == film.SlideDelay {
			slides++
			continue
		}
		for _, at := range pebblesIn(frame, film.HandPaint) {
			if at.Y > frame.Rect.Dy()/2 {
				drops++
			}
		}
	}
	if slides == 0 || drops != pebbles {
		t.Errorf("%d of %d drops are in view, with %d frames of sliding", drops, pebbles, slides)
	}
}

func TestAFilmEndsOnALongPause(t *testing.T) {
	for _, text := range []string{"3 4 2 1", "1000"} {
		_, movie := project(t, film.Film{Run: plots.Run{Start: wholeRun(text).Start, Steps: 1}, Pixels: film.MinPixels})
		if last := movie.Delay[len(movie.Delay)-1]; last < 2*film.RestDelay {
			t.Errorf("the last frame of %s stays for %d hundredths of a second", text, last)
		}
	}
}

// 3 4 2 1 has the transient 13.
func TestAWholeRunIsFilmedIntoItsCycle(t *testing.T) {
	for from, leastSteps := range map[int64]int64{0: 13 + 1, 10: 3 + 1} {
		run := wholeRun("3 4 2 1")
		run.From = from
		if made, _ := animate(t, run); made.Steps < leastSteps || made.Steps > leastSteps+3 {
			t.Errorf("from step %d the film has %d sowings", from, made.Steps)
		}
	}
}

func TestTheCaptionIsAtTheLeftAndTheVerdictAtTheRight(t *testing.T) {
	_, movie := animate(t, plots.Run{Start: wholeRun("3 4 2 1").Start, Steps: 1})
	frame := movie.Image[0]
	var columns []int
	for y := range film.CaptionLine + 6 {
		for x, index := range film.RowOf(frame, y) {
			if index > 0 {
				columns = append(columns, x)
			}
		}
	}
	const nearTheEdge = 30
	width := frame.Rect.Dx()
	left, right := slices.Min(columns), width-1-slices.Max(columns)
	if min(left, right) == 0 || max(left, right) > nearTheEdge || slices.Contains(columns, width/3) {
		t.Errorf("the words end %d pixels from the left edge, and %d from the right", left, right)
	}
}
