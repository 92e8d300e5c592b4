package film

import (
	"image"
	"testing"

	"example.org/owari/automaton/staircase"
	"example.org/owari/plots/internal/look"
)

func TestAHandKeepsItsPebblesAndTheirCountInThePicture(t *testing.T) {
	s := stageOf(t, scriptOf(t, "3 4 2 1", 3))
	hand := func(pebbles int, x float64) (box image.Rectangle, frame *image.Paletted) {
		b := brush{image.NewPaletted(s.bounds(), gifPalette), 1}
		s.drawHand(b, shot{hand: staircase.Pile{Plain: pebbles}}, look.Point{X: x, Y: 60})
		box, _ = painted(b.Paletted, b.Rect, handPaint)
		return box, b.Paletted
	}
	if box, _ := hand(0, 300); !box.Empty() {
		t.Errorf("an empty hand takes %v", box)
	}
	one, _ := hand(1, 300)
	six, frame := hand(6, 300)
	if six.Min.X+six.Max.X != 600 || six.Dx() < 4*one.Dx() {
		t.Errorf("one pebble takes %v, and six %v", one, six)
	}
	pebbles, _ := painted(frame, image.Rect(0, 0, lineWidth, 60), handPaint)
	if radius := 60 - pebbles.Min.Y; six.Max.Y <= 60+radius+1 || six.Max.Y > 60+2*radius || six.Min.X >= pebbles.Min.X {
		t.Errorf("the pebbles begin with %v, in a hand that takes %v", pebbles, six)
	}
	for _, x := range []float64{5, lineWidth - 5} {
		if box, _ := hand(6, x); box.Dx() < six.Dx()-1 || !box.In(s.bounds().Inset(1)) {
			t.Errorf("at %v the hand takes %v", x, box)
		}
	}
	for x, side := range map[int]int{30: +1, lineWidth - 30: -1} {
		box, frame := hand(100, float64(x))
		own := one.Add(image.Pt(x-300, 0))
		_, inHand := painted(frame, own, handPaint)
		_, alone := hand(1, float64(x))
		if _, want := painted(alone, own, handPaint); inHand != want || side*(box.Min.X+box.Max.X-2*x) < 30 || box.Dy() > one.Dy()+2 {
			t.Errorf("at %d a full hand with its count takes %v", x, box)
		}
	}
}

func TestEachPileOfARowLiesInItsBowlAboveItsNumberAndUnderTheHand(t *testing.T) {
	for _, text := range []string{"3 4 2 1", "marching:9", "1 1 0 1 @line:boxball"} {
		r := scriptOf(t, text, 3)
		s, c := stageOf(t, r), camera{script: r}
		m := c.resting(r.First)
		m.left, m.hand = -1, staircase.Pile{Plain: 1}
		frame := s.draw(m)
		for cup := range r.First.Pattern.Len() {
			if r.First.Pattern.Cup(cup) == 0 {
				continue
			}
			strip := image.Rect(int(float64(cup+1)*s.pitch), captionLine+6, int(float64(cup+2)*s.pitch), lineHeight)
			bowl, _ := painted(frame, strip, cupPaint)
			pile, _ := painted(frame, strip, pebblePaint)
			number, _ := painted(frame, strip, inkPaint)
			isInBowl := pile.Min.X > bowl.Min.X && pile.Max.X < bowl.Max.X && pile.Max.Y < bowl.Max.Y && pile.Max.Y > bowl.Min.Y
			isUnder := number.Min.Y > bowl.Max.Y && number.Max.Y < lineHeight && number.Dy() >= 10
			if !isInBowl || !isUnder || !bowl.In(strip.Inset(1)) || float64(pile.Min.Y) < s.handLine+12 {
				t.Errorf("%s: cup %d has the bowl %v, the pile %v and the number %v", text, cup, bowl, pile, number)
			}
		}
	}
}

func TestEachCupOfACircleHasItsNumberOutsideAndInThePicture(t *testing.T) {
	r := scriptOf(t, "8 8 8 8 @ring:4", 1)
	s, c := stageOf(t, r), camera{script: r}
	frame := s.draw(c.resting(r.First))
	stage := image.Rect(0, captionLine+6, frame.Rect.Dx(), frame.Rect.Dy())
	rims, _ := painted(frame, stage, cupPaint)
	numbers, _ := painted(frame, stage, inkPaint)
	above, below := rims.Min.Y-numbers.Min.Y, numbers.Max.Y-rims.Max.Y
	if !rims.Inset(-12).In(numbers) || !numbers.In(stage.Inset(1)) || max(above-below, below-above) > 3 || rims.Dx() < stage.Dx()*3/4 {
		t.Errorf("the rims take %v, and the numbers %v", rims, numbers)
	}
}

func TestTheStageHasAPlaceForEachPebbleOfAUsualRun(t *testing.T) {
	for _, text := range []string{"3 4 2 1", "1x20", "9 1 1", "4x6 @ring:6", "3 1 0 1 @ring:4:relay", "4x12 @ring:12:relay", "9 @line:sweep", "box-collision"} {
		r := scriptOf(t, text, 4)
		s, now := stageOf(t, r), r.First
		for range r.Steps + 1 {
			if now.Pattern.Fullest() > len(s.Places) || s.Radius < 3 {
				t.Errorf("%s: %v has %d places of radius %v", text, now.Pattern, len(s.Places), s.Radius)
			}
			if front := int(now.Rear) + now.Pattern.Reach(); !s.round && !s.wraps && front+1 > s.cups && s.cups < 26 {
				t.Errorf("%s reaches cup %d of %d", text, front, s.cups)
			}
			now = now.Next()
		}
	}
}

func TestAPileThatIsCutHasAnArrowAboveAndItsNumberBelow(t *testing.T) {
	r := scriptOf(t, "sweep-triangle", 256)
	s := stageOf(t, r)
	room := len(s.Places)
	held := map[int]int{0: 256, 40: room, 80: room + 1}
	frame := s.draw(shot{at: -1, left: -1, cup: func(i int) staircase.Pile { return staircase.Pile{Plain: held[i]} }})
	for cup, pebbles := range held {
		x := int((float64(cup) + 1.5) * s.pitch)
		_, arrow := painted(frame, image.Rect(x-20, captionLine+10, x+20, floorLine), inkPaint)
		_, number := painted(frame, image.Rect(x-20, floorLine, x+20, lineHeight), inkPaint)
		if isCut := pebbles > room; (arrow > 10) != isCut || (number > 10) != isCut {
			t.Errorf("%d pebbles in %d places have %.0f pixels of arrow, and %.0f of number", pebbles, room, arrow, number)
		}
	}
}

// Any other pattern would run into its own rear, or jump when the film loops.
func TestOnlyAGroupOnItsCycleComesInAgainAtTheLeft(t *testing.T) {
	for text, mayWrap := range map[string]bool{"3 2 1": true, "21": false, "1 1 0 1 @line:boxball": false} {
		wraps := false
		for steps := range int64(30) {
			wraps = wraps || stageOf(t, scriptOf(t, text, steps)).wraps
		}
		if wraps != mayWrap {
			t.Errorf("some film of %s wraps: %v", text, wraps)
		}
	}
}
