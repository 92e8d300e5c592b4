package film_test

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/plots"
	"example.org/owari/plots/film"
	"example.org/owari/plots/internal/charttest"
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

// showsBeat checks the pebbles, the hand and the numbers of a frame.
func showsBeat(t *testing.T, frame *image.Paletted, on ground, want beat) {
	t.Helper()
	got := beat{cups: make([]int, len(want.cups))}
	var handSum image.Point
	for _, at := range pebblesIn(frame, film.PebblePaint, film.ExtraPaint, film.StrayPaint, film.HandPaint) {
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
	for _, ring := range ringsIn(frame) { // they stand in the hand too
		if _, inHand := on(middleOf(ring)); inHand {
			got.hand++
			handSum = handSum.Add(middleOf(ring))
		}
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
	charttest.SkipIfShort(t)
	const sowings = 3
	for _, text := range []string{"3 1 0 1 @ring:4:relay", "2 4 0 1 3 @ring:5:endless", "5 0 2 @ring:3"} {
		start := wholeRun(text).Start
		_, movie := animate(t, plots.Run{Start: start, Steps: sowings})
		want := beatsByHand(start.Cups(), 0, sowings, start.Board().Motion() == automaton.RelaySowing)
		if len(movie.Image) != len(want) {
			t.Fatalf("%s has %d frames, want %d", text, len(movie.Image), len(want))
		}
		for i, frame := range movie.Image {
			showsBeat(t, frame, circleOf(start.Len(), frame.Rect), want[i])
		}
	}
}

func TestEveryFrameOfARowIsABeatOfTheHand(t *testing.T) {
	charttest.SkipIfShort(t)
	const sowings, rear = 3, 1 // an empty cup stands behind the pattern
	for _, text := range []string{"3 4 2 1", "5", "2 1 0 0 3 @ring:30"} {
		start := wholeRun(text).Start
		_, movie := animate(t, plots.Run{Start: start, Steps: sowings})
		cups := make([]int, len(bowlsIn(movie.Image[0])))
		copy(cups[rear:], start.Cups())
		want := beatsByHand(cups, rear, sowings, false)
		var frames []*image.Paletted
		for i, frame := range movie.Image {
			if isFall := slices.Contains([]int{film.HoverDelay, film.FallDelay, film.LandDelay}, movie.Delay[i]); !isFall {
				frames = append(frames, frame)
			}
		}
		if len(frames) != len(want) {
			t.Fatalf("%s has %d frames, want %d", text, len(frames), len(want))
		}
		for i, frame := range frames {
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
	charttest.SkipIfShort(t)
	const pebbles = 40
	_, movie := animate(t, plots.Run{Start: wholeRun("40 @ring:60").Start, Steps: 1})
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
	charttest.SkipIfShort(t)
	for _, text := range []string{"3 4 2 1", "1000"} {
		_, movie := project(t, film.Film{Run: plots.Run{Start: wholeRun(text).Start, Steps: 1}, Pixels: film.MinPixels})
		if last := movie.Delay[len(movie.Delay)-1]; last < 2*film.RestDelay {
			t.Errorf("the last frame of %s stays for %d hundredths of a second", text, last)
		}
	}
}

// 3 4 2 1 has the transient 13.
func TestAWholeRunIsFilmedIntoItsCycle(t *testing.T) {
	charttest.SkipIfShort(t)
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

// The pebble that was dropped last is followed from the frame before a slide to the frame after it.
func TestASlideMovesTheGroundEvenlyAndEndsWithoutAJump(t *testing.T) {
	charttest.SkipIfShort(t)
	_, movie := animate(t, plots.Run{Start: wholeRun("40 @ring:60").Start, Steps: 1})
	first := slices.Index(movie.Delay, film.SlideDelay)
	if first < 0 {
		t.Fatal("the view never slides")
	}
	places := []int{frontOf(movie.Image[first-1], film.HandPaint)}
	next := first
	for ; movie.Delay[next] == film.SlideDelay; next++ {
		places = append(places, frontOf(movie.Image[next], film.HandPaint))
	}
	// By now a newer pebble has the paint of the hand.
	places = append(places, frontOf(movie.Image[next], film.PebblePaint))

	var moves []int
	for i := range len(places) - 1 {
		moves = append(moves, places[i]-places[i+1])
	}
	const rounding = 2
	if slices.Min(moves) <= 0 || slices.Max(moves)-slices.Min(moves) > rounding {
		t.Errorf("the pebble moves left by %v pixels", moves)
	}
}

// A marching group comes in again at the left. It must not run into its own rear.
func TestAGroupThatGoesRoundTheRowHasEmptyCupsAheadOfIt(t *testing.T) {
	charttest.SkipIfShort(t)
	run := wholeRun("marching:12 @line:sweep")
	_, movie := project(t, film.Film{Run: run, Speed: 25})
	cups := len(bowlsIn(movie.Image[0]))
	for i, frame := range movie.Image {
		full := map[int]bool{}
		for _, at := range pebblesIn(frame, film.PebblePaint) {
			cup, _ := rowOf(cups, frame.Rect)(at)
			full[cup] = true
		}
		if len(full) != 12 || cups < 14 {
			t.Fatalf("frame %d has %d full cups of %d", i, len(full), cups)
		}
	}
}

func TestOneHandSweepsAlongTheRow(t *testing.T) {
	_, movie := animate(t, plots.Run{Start: wholeRun("2 1 0 1 @line:sweep").Start, Steps: 1})
	want := []beat{ // an empty cup stands behind the pattern
		{[]int{0, 2, 1, 0, 1, 0}, 0, -1}, {[]int{0, 0, 1, 0, 1, 0}, 2, 1}, {[]int{0, 0, 2, 0, 1, 0}, 1, 2},
		{[]int{0, 0, 2, 1, 1, 0}, 0, 3}, {[]int{0, 0, 2, 1, 0, 0}, 1, 4}, {[]int{0, 0, 2, 1, 0, 1}, 0, 5},
	}
	cups := len(bowlsIn(movie.Image[0]))
	for i, b := range want {
		b.cups = append(b.cups, make([]int, cups-len(b.cups))...)
		showsBeat(t, movie.Image[i], rowOf(cups, movie.Image[i].Rect), b)
	}
}

// fullCups returns the cups of a row in which a pebble lies.
func fullCups(frame *image.Paletted, cups int) (full []int) {
	for _, at := range pebblesIn(frame, film.PebblePaint) {
		cup, _ := rowOf(cups, frame.Rect)(at)
		full = append(full, cup)
	}
	slices.Sort(full)
	return full
}

func TestAFastFilmGoesPassByPass(t *testing.T) {
	run := plots.Run{Start: wholeRun("1 1 1 0 0 0 0 1 @line:boxball").Start, Steps: 3}
	_, movie := project(t, film.Film{Run: run, Speed: 25})
	want := [][]int{{1, 2, 3, 8}, {4, 5, 6, 9}, {7, 8, 10, 11}, {9, 12, 13, 14}}
	if len(movie.Image) != len(want) {
		t.Fatalf("%d frames for 3 passes", len(movie.Image))
	}
	for i, frame := range movie.Image {
		if got := fullCups(frame, len(bowlsIn(movie.Image[0]))); !slices.Equal(got, want[i]) {
			t.Errorf("step %d shows the cups %v, want %v", i, got, want[i])
		}
	}
}

// The frame that follows the loop's last, in a run twice as long, is the loop's first.
func TestACycleLoopsWithoutAJump(t *testing.T) {
	charttest.SkipIfShort(t)
	for text, period := range map[string]int64{"2 1": 10, "2 1 1": 12, "6 3 1 @ring:4:skip": 12, "tiny-loop": 8, "2 @ring:40": 10} {
		run := wholeRun(text)
		made, loop := animate(t, run)
		run.Steps = 2 * period
		if _, twice := animate(t, run); made.Steps != period || !bytes.Equal(twice.Image[made.Frames].Pix, loop.Image[0].Pix) {
			t.Errorf("%s: %+v does not loop", text, made)
		}
	}
}

func TestEachPebbleHasAFrame(t *testing.T) {
	// Two sowings, of 3 and 5 pebbles. Each also has a rest and a lift; then the end.
	made, movie := animate(t, plots.Run{Start: wholeRun("3 4 2 1").Start, Steps: 2})
	if want := 3 + 5 + 2*2 + 1; made.Frames != want || made.Cut {
		t.Errorf("got %+v, want %d frames", made, want)
	}
	for i := 1; i < made.Frames; i++ {
		if bytes.Equal(movie.Image[i].Pix, movie.Image[i-1].Pix) {
			t.Errorf("frame %d shows nothing new", i)
		}
	}
}

func TestAGroupCrossesCupsThatStandStill(t *testing.T) {
	_, movie := animate(t, wholeRun("4 3 2 1"))
	var rears []int
	bowls := blobs(movie.Image[0], film.CupPaint)
	bowls = slices.DeleteFunc(bowls, func(box image.Rectangle) bool { return box.Min.Y < film.FloorLine-15 || box.Dx() < 20 })
	for i, frame := range movie.Image {
		if movie.Delay[i] != film.RestDelay || len(rears) == 5 {
			continue
		}
		rears = append(rears, slices.MinFunc(blobs(frame, film.PebblePaint), func(a, b image.Rectangle) int { return a.Min.Y - b.Min.Y }).Min.X)
		now := blobs(frame, film.CupPaint)
		for _, bowl := range bowls {
			if !slices.Contains(now, bowl) {
				t.Fatalf("in frame %d the cup at %v has moved", i, bowl)
			}
		}
	}
	for i := range 4 {
		if moved := rears[i+1] - rears[i]; len(bowls) < 11 || moved < film.LineWidth/11-1 || moved > film.LineWidth/11+1 {
			t.Fatalf("over %d cups the rear is at %v", len(bowls), rears)
		}
	}
}

// A group that is too large to go round the row ends by sliding back.
func TestALargeGroupLoopsToo(t *testing.T) {
	made, movie := animate(t, wholeRun("marching:13"))
	if made.Steps != 3 || movie.Delay[made.Frames-1] != film.SlideDelay {
		t.Errorf("%+v ends with the delays %v", made, movie.Delay[made.Frames-6:])
	}
}
