package viewer_test

import (
	"bytes"
	"math"
	"slices"
	"strconv"
	"testing"

	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
)

// A pixelPicture is the space-time picture of a page.
type pixelPicture struct {
	ui.Pixels
	rows int
	cell ui.Point
}

func pixelsOf(p *viewertest.Page) pixelPicture {
	p.Helper()
	if len(p.View().Pixels) == 0 {
		p.Fatalf("there is no picture:\n%s", p.Text())
	}
	pixels := p.View().Pixels[0]
	rows := len(pixels.Levels) / pixels.Columns
	return pixelPicture{pixels, rows, ui.Point{X: pixels.Area.W / float64(pixels.Columns), Y: pixels.Area.H / float64(rows)}}
}

func (p pixelPicture) row(i int) []byte { return p.Levels[i*p.Columns : (i+1)*p.Columns] }

func (p pixelPicture) rowAt(y float64) int { return int((y - p.Area.Y) / p.cell.Y) }

// stepsBeside returns the numbers at the left of the picture.
func stepsBeside(p *viewertest.Page) []screentest.Words {
	a := pixelsOf(p).Area
	return p.WordsIn(ui.Area{X: a.X - 20, Y: a.Y, W: 18, H: a.H})
}

func linesOf(p *viewertest.Page, style ui.Style) []ui.Shape {
	return slices.DeleteFunc(p.Shapes(ui.Line), func(s ui.Shape) bool { return s.Style != style })
}

func TestEachRowOfPixelsIsTheStepThatStandsBesideIt(t *testing.T) {
	for _, present := range []int{0, 7, 300} {
		viewertest.AtEachSize(t, "9 30 4 12", viewertest.Options{}, func(p *viewertest.Page) {
			p.Press("Space-time", "Zoom out", "Go to a step").Answer(strconv.Itoa(present))
			viewertest.KeepsToItsCards(p)
			picture, marks := pixelsOf(p), linesOf(p, ui.Hand)
			if len(marks) != 1 || marks[0].Area.Right() > picture.Area.X || marks[0].Area.X < picture.Area.X-10 {
				p.Fatalf("the present is marked by %+v", marks)
			}
			first := present - picture.rowAt(marks[0].Area.Y)
			if first != max(present-picture.rows/2, 0) {
				p.Fatalf("%d rows round step %d begin with step %d", picture.rows, present, first)
			}
			for y := range picture.rows {
				ground := viewertest.GroundAfter([]int{9, 30, 4, 12}, first+y)[first:]
				rear := y
				if p.Model.SpacetimeLayout().HoldsRear {
					ground, rear = ground[y:], 0
				}
				for x, level := range picture.row(y) {
					const order = 10
					if viewertest.MarkOfLevel(level) != viewertest.PlainMark(order, x-rear, ground[x]) {
						p.Fatalf("step %d is %v, want %v", first+y, picture.row(y), ground[:picture.Columns])
					}
				}
			}
			checkStepsBeside(p, first, present)
		})
	}
}

// checkStepsBeside fails unless the present and some round steps are named by their rows.
func checkStepsBeside(p *viewertest.Page, first, present int) {
	p.Helper()
	picture, steps := pixelsOf(p), stepsBeside(p)
	for _, w := range steps {
		step, _ := strconv.Atoi(w.Text)
		y := picture.Area.Y + (float64(step-first)+0.5)*picture.cell.Y
		y = min(max(y, picture.Area.Y+10), picture.Area.Bottom()-10)
		if !screentest.Near(w.At.Y, y) || (w.Style == ui.Hand) != (step == present) || step < first {
			p.Errorf("%+v stands by the row at %v", w, y)
		}
	}
	if len(steps) < int(picture.Area.H/150)+1 || !slices.ContainsFunc(steps, func(w screentest.Words) bool { return w.Style == ui.Hand }) {
		p.Errorf("the steps are %+v", steps)
	}
}

func TestALineInThePixelsMarksWhereTheCycleBegins(t *testing.T) {
	viewertest.AtEachSize(t, "3 4 2 1", viewertest.Options{}, func(p *viewertest.Page) {
		for p.Press("Space-time"); len(p.View().Pixels) == 0 || pixelsOf(p).rows < 30; {
			p.Press("Zoom out")
		}
		picture, lines := pixelsOf(p), linesOf(p, ui.Good)
		if len(lines) != 1 || picture.rowAt(lines[0].Area.Y) != 13 || lines[0].Area.W != picture.Area.W {
			p.Fatalf("the lines are %+v in %+v", lines, picture.Area)
		}
		under := ui.Area{X: picture.Area.X, Y: lines[0].Area.Y, W: picture.Area.W, H: 25}
		isHeld := p.Model.SpacetimeLayout().HoldsRear
		words := p.WordsIn(under.Inset(-2, 0))
		if len(words) != 1 || !screentest.Holds(under, words[0].Area) || (words[0].At.X > under.Middle().X) != isHeld {
			p.Errorf("under the line stands %+v", words)
		}
		if len(linesOf(p.Press("Go to a step").Answer("900"), ui.Good)) > 0 || len(linesOf(p.Press("Restart", "Quiz"), ui.Good)) > 0 {
			p.Error("the line is there out of its time, or in a quiz")
		}
	})
	if p := viewertest.WatchInPage(t, "marching:30", viewertest.Options{}).Press("Space-time"); len(linesOf(p, ui.Good)) > 0 {
		t.Error("a pattern that starts on its cycle has a line")
	}
}

func TestSpacetimeInAPageOpensWithAMarchInViewUpToThePresent(t *testing.T) {
	for _, order := range []int{45, 70} {
		viewertest.AtEachSize(t, "marching:"+strconv.Itoa(order), viewertest.Options{}, func(p *viewertest.Page) {
			picture := pixelsOf(p.Press("Space-time", "Go to a step").Answer("1000"))
			card := viewertest.CardAt(p, picture.Area.Middle())
			if picture.cell.X != picture.cell.Y || picture.cell.X != math.Floor(picture.cell.X) || picture.Area.W < card.W*0.75 || picture.Area.H < card.H*0.75 {
				p.Errorf("cells of %v fill %+v of %+v", picture.cell, picture.Area, card)
			}
			present := picture.row(picture.rows / 2)
			if full := fullCells(present); full != order || order < picture.Columns/6 {
				p.Errorf("the present row has %d of %d cups full", full, picture.Columns)
			}
			if title := p.WordsIn(card)[0]; title.Text != "space-time" && picture.Area.H < picture.Area.W {
				p.Errorf("the title is %q", title.Text)
			}
		})
	}
}

func fullCells(levels []byte) int { return len(levels) - bytes.Count(levels, []byte{0}) }

func TestEachZoomOutOfThePixelsShowsMore(t *testing.T) {
	for _, text := range []string{"marching:20", "marching:400"} {
		p := viewertest.WatchInPage(t, text, viewertest.Options{}).Press("Space-time")
		p.Press(slices.Repeat([]string{"Zoom in"}, 12)...)
		inView := func() (steps, cups int) {
			picture, l := pixelsOf(p), p.Model.SpacetimeLayout()
			return picture.rows * int(l.Stride), picture.Columns * l.CupsPerCell
		}
		if picture := pixelsOf(p.Press("Zoom out")); picture.cell.X < 9 || picture.cell.X > 40 {
			t.Errorf("%s: after the numbers come cells of %v", text, picture.cell)
		}
		for range 8 {
			steps, cups := inView()
			p.Press("Zoom out")
			moreSteps, moreCups := inView()
			if moreSteps < steps || moreSteps > 3*steps || moreSteps*moreCups < steps*cups*3/2 || pixelsOf(p).cell.X < 1 {
				t.Fatalf("%s went from %d steps of %d cups to %d of %d", text, steps, cups, moreSteps, moreCups)
			}
		}
		if picture := pixelsOf(p); picture.cell.X >= 2 || picture.row(0)[picture.Columns-1] > 0 {
			t.Errorf("%s ends with cells of %v, or is cut off", text, picture.cell)
		}
	}
}

func TestARingInPixelsHasAColumnForEachCupAndIsCentred(t *testing.T) {
	viewertest.AtEachSize(t, "1x20 0x25 3x5 @ring:50", viewertest.Options{}, func(p *viewertest.Page) {
		picture := pixelsOf(p.Press("Space-time"))
		card := viewertest.CardAt(p, picture.Area.Middle())
		left, right := picture.Area.X-card.X, card.Right()-picture.Area.Right()
		if picture.Columns != 50 || picture.Area.W < card.W*0.65 || left < right || left > right+60 {
			p.Fatalf("%d columns take %+v of %+v", picture.Columns, picture.Area, card)
		}
		for x, level := range picture.row(0) {
			if (level > 0) != (x < 20 || x >= 45) {
				p.Fatalf("the start is %v", picture.row(0))
			}
		}
		viewertest.KeepsToItsCards(p)
	})
}

func TestBoxBallInPixelsHasItsFastestGroupCrossThePicture(t *testing.T) {
	viewertest.AtEachSize(t, "box-collision", viewertest.Options{}, func(p *viewertest.Page) {
		picture := pixelsOf(p.Press("Space-time"))
		pebbles, whole := p.Model.Timeline.Run().Now().Pebbles(), 0
		for y := range picture.rows {
			if fullCells(picture.row(y)) == pebbles {
				whole++
			}
		}
		if whole < picture.rows/3 || picture.cell.Y < picture.cell.X || picture.cell.Y > 20 {
			p.Errorf("%d of %d rows have all pebbles, in cells of %v", whole, picture.rows, picture.cell)
		}
	})
}

func TestAFigureInPixelsIsWholeSquareAndCentred(t *testing.T) {
	for _, text := range []string{"64 @line:sweep", "512 @line:sweep"} {
		viewertest.AtEachSize(t, text, viewertest.Options{}, func(p *viewertest.Page) {
			viewertest.KeepsToItsCards(p)
			picture := pixelsOf(p)
			a, card := picture.Area, viewertest.CardAt(p, picture.Area.Middle())
			if math.Abs(a.W/a.H-1) > 0.05 || a.W < card.W*0.4 && a.H < card.H*0.4 {
				p.Errorf("the figure takes %+v of %+v", a, card)
			}
			if math.Abs(a.Middle().X-card.Middle().X) > 30 || math.Abs(a.Middle().Y-card.Middle().Y) > 15 {
				p.Errorf("the figure at %+v is not in the middle of %+v", a, card)
			}
		})
	}
}

func TestASmallPatternOpensAsNumbersOnTheirShades(t *testing.T) {
	p := viewertest.WatchInPage(t, "5 0 1 @ring:3", viewertest.Options{}).Press("Space-time")
	viewertest.KeepsToItsCards(p)
	top := p.WordsIn(ui.Area{Y: p.Find("▸").Y, W: p.Whole().W})
	var texts []string
	for _, w := range top {
		texts = append(texts, w.Text)
	}
	if !slices.Equal(texts, []string{"0", "▸", "5", "·", "1"}) {
		t.Fatalf("the first row is %q", texts)
	}
	for _, w := range []screentest.Words{top[2], top[4]} {
		if shades := p.ShapesIn(ui.Around(w.At, 1), ui.Block); len(shades) != 1 || shades[0].Style != w.Style {
			t.Errorf("%+v stands on %+v", w, shades)
		}
	}
}

func TestAnArrowInTheDiagramOfARingStandsBeforeTheRear(t *testing.T) {
	p := viewertest.WatchInPage(t, "2 5 6 @ring:3", viewertest.Options{})
	p.Columns, p.Rows = 150, 28
	arrows := p.Press("Next step").Shapes(ui.Arrow)
	if len(arrows) != 2 {
		t.Fatalf("two steps have the arrows %+v", arrows)
	}
	for step, want := range []string{"2", "6"} {
		a := arrows[step].Area
		after := p.WordsIn(ui.Area{X: a.Right(), Y: a.Y, W: p.Whole().W, H: a.H})
		if len(after) == 0 || after[0].Text != want {
			t.Errorf("at step %d the arrow stands before %+v, want %s", step, after, want)
		}
	}
}

func TestTheLegendInAPageHasItsShadesInOrderBetweenItsNumbers(t *testing.T) {
	p := viewertest.WatchInPage(t, "marching:20 @ring:40", viewertest.Options{}).Press("Space-time")
	shades := p.Shapes(ui.Block)
	for i, shade := range shades {
		if shade.Style != ui.OnShade(i+1) || shade.Area.X < p.Find("1 ").X || shade.Area.Right() > p.Find("21+ ").X {
			t.Errorf("shade %d is %+v", i, shade)
		}
	}
	if len(shades) != ui.Shades {
		t.Errorf("there are %d shades", len(shades))
	}
}

// The groups of box-collision are apart after six passes.
func TestSpacetimeOfBoxBallOpensWithRoomForTheCollisions(t *testing.T) {
	const collisionsEnd = 6
	for _, columns := range []int{40, 76} {
		p := viewertest.WatchInPage(t, "box-collision", viewertest.Options{})
		p.Columns = columns
		pebbles := p.Model.Timeline.Run().Now().Pebbles()
		opened := pixelsOf(p.Press("Space-time"))
		if seen := fullCells(opened.row(collisionsEnd + 1)); seen != pebbles {
			t.Errorf("after the collisions %d of %d pebbles are in view", seen, pebbles)
		}
		if fitted := pixelsOf(p.Press("Show it all")); fitted.cell.X <= opened.cell.X {
			t.Errorf("the pattern alone has cells of %v, and its collisions of %v", fitted.cell, opened.cell)
		}
	}
}

// A heap of 64 has the period 64.
func TestAFigureStaysInItsPlaceWhileItIsDrawn(t *testing.T) {
	p := viewertest.WatchInPage(t, "64 @line:sweep", viewertest.Options{})
	for _, present := range []int{5, 63, 64 + 20, 640 + 50} {
		picture := pixelsOf(p.Press("Go to a step").Answer(strconv.Itoa(present)))
		if row := picture.rowAt(linesOf(p, ui.Hand)[0].Area.Y); row != present%64 || fullCells(picture.row(0)) != 1 {
			t.Errorf("step %d is in row %d, under %v", present, row, picture.row(0))
		}
	}
}

func TestTheTriangleIsSeenWholeOnAPhone(t *testing.T) {
	p := viewertest.WatchInPage(t, "256 @line:sweep", viewertest.Options{}).Press("Go to a step").Answer("100")
	picture := p.View().Pixels[0]
	if a := picture.Area; a.Right() > 360 || a.Bottom() > 420 || a.W < 256 || math.Abs(a.W/a.H-1) > 0.05 {
		t.Errorf("the picture takes %+v", a)
	}
	saved := savedCells(p.Press("Save a picture").Sees("Saved"))
	cups := []int{256}
	for step := range 256 {
		for cup := range 256 {
			isFull := cup < len(cups) && cups[cup] > 0
			shown, inFile := picture.Levels[step*picture.Columns+cup], saved.isBlue(cup, step)
			if isFull != (shown > 0) || isFull != inFile || (shown == ui.Grey) != (isFull && step > 100) {
				t.Fatalf("cup %d of step %d has the level %d, and is blue in the file: %v: %v", cup, step, shown, inFile, cups)
			}
		}
		cups = viewertest.SweepByHand(append(cups, make([]int, 256)...))
	}
	if len(p.Downloads) != 1 {
		t.Errorf("%d files were saved", len(p.Downloads))
	}
}

func TestSpacetimeInPixelsZoomsAndDrags(t *testing.T) {
	p := viewertest.WatchInPage(t, "marching:20", viewertest.Options{}).Press("Space-time")
	rows := func() int { return len(p.View().Pixels[0].Levels) / p.View().Pixels[0].Columns }
	fitted := rows()
	if p.Press("Zoom out"); rows() < fitted*3/2 {
		t.Errorf("zooming out went from %d rows to %d", fitted, rows())
	}
	half := int(p.View().Pixels[0].Area.H / 2)
	p.Send(ui.PageInput{Kind: ui.Grabbed, X: 200, Y: 100 + half}).Send(ui.PageInput{Kind: ui.Dragged, X: 200, Y: 100})
	if step := int(p.Model.Timeline.Step); step < rows()*4/10 || step > rows()*6/10 {
		t.Errorf("a drag over half of %d rows led to step %d", rows(), step)
	}
	p.Press("Zoom out", "Zoom out", "Zoom out").Sees("steps a row")
	if p.Press(slices.Repeat([]string{"Zoom in"}, 12)...); len(p.View().Pixels) > 0 {
		t.Error("zooming in has not led to numbers")
	}
	p.Sees("20\n19\n18")
}
