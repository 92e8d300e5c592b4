package stage

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.org/owari/automaton/staircase"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

// A painting is a scene in the middle of a page, so that whatever sticks out of its room is seen.
type painting struct {
	*screentest.Page[screentest.Sketch]
	scene  Scene
	cups   []Cup
	room   ui.Area
	view   View
	tapped int // the last cup that was
}

const noCup = -1000

// eachSize paints cups in rooms of several shapes. The scene's sizes are those of the cups, unless it has its own.
func eachSize(t *testing.T, s Scene, cups []Cup, check func(*painting)) {
	t.Helper()
	for _, size := range [][2]int{{38, 9}, {38, 19}, {60, 12}, {74, 30}, {136, 16}} {
		t.Run(fmt.Sprint(size), func(t *testing.T) { check(paint(t, s, cups, size[0], size[1])) })
	}
}

func paint(t *testing.T, s Scene, cups []Cup, columns, rows int) *painting {
	t.Helper()
	p := &painting{cups: cups}
	s.Length = len(cups)
	for _, cup := range cups {
		s.Fullest = max(s.Fullest, cup.Pebbles)
	}
	if s.Usual == 0 {
		s.Usual = s.Fullest
	}
	if s.SettledCups == 0 {
		s.SettledCups = len(cups)
	}
	s.Cup = func(i int) Cup {
		cup := p.cup(i)
		cup.Click = func(ui.Click) { p.tapped = i }
		return cup
	}
	s.Summary = func(first, cups int) (fullest Cup) {
		for i := range cups {
			if cup := p.cup(first + i); cup.Pebbles > fullest.Pebbles {
				fullest = cup
			}
		}
		return fullest
	}
	p.scene = s
	p.Page = screentest.Painted(t, columns+10, rows+8, func(c ui.Canvas) {
		c = c.Sub(7, 5, columns, rows)
		p.room, p.view = c.Area(), s.View(c)
		s.Draw(c)
	})
	p.View()
	return p
}

func (p *painting) cup(i int) Cup {
	if p.scene.Ring > 0 {
		i = ui.Modulo(i, p.scene.Ring)
	}
	if i < 0 || i >= len(p.cups) {
		return Cup{}
	}
	return p.cups[i]
}

// cupAt returns the cup that a tap at a place falls on.
func (p *painting) cupAt(at ui.Point) int {
	p.tapped = noCup
	p.Loop.Handle(ui.PageInput{Kind: ui.Tapped, X: int(at.X), Y: int(at.Y)})
	return p.tapped
}

// strip returns the part of the room that lies above and below an area.
func (p *painting) strip(a ui.Area) ui.Area { return ui.Area{X: a.X, Y: p.room.Y, W: a.W, H: p.room.H} }

// numbersIn returns the labels in an area that are numbers.
func (p *painting) numbersIn(a ui.Area) []screentest.Words {
	return slices.DeleteFunc(p.WordsIn(a), func(w screentest.Words) bool { return strings.Trim(w.Text, "0123456789") != "" })
}

func cupsOf(counts ...int) (cups []Cup) {
	for _, n := range counts {
		cups = append(cups, Cup{Pebbles: n})
	}
	return cups
}

func stairs(order int) (cups []Cup) {
	for n := order; n > 0; n-- {
		cups = append(cups, Cup{Pebbles: n})
	}
	return cups
}

func bounds(shapes []ui.Shape) ui.Area {
	left, top, right, bottom := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for _, s := range shapes {
		left, right = min(left, s.Area.X), max(right, s.Area.X+s.Area.W)
		top, bottom = min(top, s.Area.Y), max(bottom, s.Area.Y+s.Area.H)
	}
	return ui.Area{X: left, Y: top, W: right - left, H: bottom - top}
}

func count(shapes []ui.Shape, form ui.Form) (n int) {
	for _, s := range shapes {
		if s.Form == form {
			n++
		}
	}
	return n
}

// checkPile fails unless an area has the things of a cup, in its middle, with its number under them.
func (p *painting) checkPile(i int, room ui.Area) (pile []ui.Shape) {
	p.Helper()
	cup := p.cup(i)
	pile = p.ShapesIn(room, ui.Disc, ui.Diamond, ui.Slot)
	if count(pile, ui.Disc)+count(pile, ui.Diamond) != cup.Pebbles || (count(pile, ui.Diamond) == 1) != cup.Extra ||
		(count(pile, ui.Slot) == 1) != (cup.Slot && !cup.Extra) {
		p.Fatalf("cup %d is %+v, and shows %v", i, cup, pile)
	}
	if cup.Pebbles == 0 {
		return pile
	}
	all, numbers := bounds(pile), p.numbersIn(room)
	if !screentest.Holds(room, all) || math.Abs(all.Middle().X-room.Middle().X) > 2 {
		p.Fatalf("the pile of cup %d takes %+v of %+v", i, all, room)
	}
	if len(numbers) != 1 || numbers[0].Text != strconv.Itoa(cup.Pebbles) || numbers[0].Area.Y < all.Bottom() ||
		numbers[0].Area.Y > all.Bottom()+1.5*numbers[0].Area.H || !screentest.Holds(room, numbers[0].Area) {
		p.Fatalf("under the pile of cup %d, in %+v, stands %+v", i, all, numbers)
	}
	for _, at := range []ui.Point{pile[0].Area.Middle(), pile[len(pile)-1].Area.Middle(), numbers[0].At} {
		if got := p.cupAt(at); got != i {
			p.Fatalf("a tap on cup %d at %v falls on cup %d", i, at, got)
		}
	}
	return pile
}

var someLines = [][]Cup{
	cupsOf(1), cupsOf(3, 4, 2, 1), cupsOf(5, 0, 0, 2), cupsOf(14, 9, 3), stairs(7),
	{{Pebbles: 4, Extra: true, Slot: true}, {Pebbles: 2, Slot: true, Chosen: true}, {Pebbles: 2, Role: Filled}, {Slot: true}},
}

func TestEachPileOfTheLineStandsInItsBowl(t *testing.T) {
	for _, cups := range someLines {
		eachSize(t, Scene{}, cups, func(p *painting) {
			p.IsTidy(p.room)
			bowls := p.Shapes(ui.Bowl)
			if len(bowls) != p.view.Cups || p.view.First != -1 || len(bowls) < len(cups)+2 {
				p.Fatalf("%d bowls show %+v of %d cups", len(bowls), p.view, len(cups))
			}
			if all := bounds(bowls); !screentest.Near(all.Middle().X, p.room.Middle().X) || all.W < p.room.W*2/3 {
				p.Errorf("the bowls take %+v of %+v", all, p.room)
			}
			for n, bowl := range bowls {
				if n > 0 && bowl.Area.X <= bowls[n-1].Area.Right() {
					p.Errorf("bowl %d touches the one before", n)
				}
				pile := p.checkPile(n-1, p.strip(bowl.Area))
				if floor := bounds(pile).Bottom(); len(pile) > 0 && (floor < bowl.Area.Y || floor > bowl.Area.Bottom()) {
					p.Errorf("a pile ends at %v, and its bowl is %+v", floor, bowl.Area)
				}
				for _, number := range p.numbersIn(p.strip(bowl.Area)) {
					if number.Area.Y < bowl.Area.Bottom() || p.cup(n-1).Pebbles == 0 {
						p.Errorf("the bowl %+v has the number %+v", bowl.Area, number)
					}
				}
			}
		})
	}
}

func TestPebblesAreOfOneSizeAndAsLargeAsTheRoomAllows(t *testing.T) {
	eachSize(t, Scene{Upright: true}, stairs(6), func(p *painting) {
		pebbles := p.Shapes(ui.Disc)
		for _, pebble := range pebbles {
			if !screentest.Near(pebble.Area.W, pebbles[0].Area.W) {
				p.Fatalf("pebbles are %v and %v wide", pebble.Area.W, pebbles[0].Area.W)
			}
		}
		rear, all := bounds(pebbles[:6]), bounds(p.Shapes(ui.Disc, ui.Bowl))
		if !screentest.Near(rear.W, pebbles[0].Area.W) || rear.H < p.room.H*0.4 {
			p.Errorf("the rear pile takes %+v of %+v", rear, p.room)
		}
		if math.Abs(all.Middle().Y-p.room.Middle().Y) > p.room.H/8 {
			p.Errorf("the line takes %+v of %+v", all, p.room)
		}
	})
}

func TestAFrameMarksTheChosenCupAlone(t *testing.T) {
	cups := cupsOf(3, 2, 0, 1)
	cups[1].Chosen = true
	for _, ring := range []int{0, 4} {
		eachSize(t, Scene{Ring: ring}, cups, func(p *painting) {
			frames := p.Shapes(ui.Rim)
			if len(frames) != 1 || frames[0].Style != ui.Chosen {
				p.Fatalf("the frames are %+v", frames)
			}
			p.checkPile(1, frames[0].Area)
			if number := p.numbersIn(frames[0].Area)[0]; number.Style == ui.Chosen {
				p.Error("the number has the colour of its frame")
			}
		})
	}
}

func holding(at, pebbles int, lastIsExtra bool) Hand {
	h := Hand{Shown: true, At: at, Holds: staircase.Pile{Plain: pebbles, HasExtra: lastIsExtra}}
	if lastIsExtra {
		h.Holds.Plain--
	}
	return h
}

// checkHand fails unless the hand has those pebbles, with its pointer between them and the cup. It returns them.
func (p *painting) checkHand(h Hand, cup ui.Area) []ui.Shape {
	p.Helper()
	p.IsTidy(p.room)
	hand := p.Hand()
	pointer, pebbles := hand[0].Area, hand[1:]
	if len(pebbles) != min(h.Holds.Pebbles(), 12) || (count(pebbles, ui.Diamond) == 1) != h.Holds.HasExtra {
		p.Fatalf("%+v is shown as %v", h, pebbles)
	}
	toCup := cup.Middle().Y - pointer.Bottom()
	if !screentest.Near(pointer.Middle().X, cup.Middle().X) || toCup*pointer.H <= 0 {
		p.Fatalf("%+v does not point at %+v", pointer, cup)
	}
	if row := bounds(pebbles); len(pebbles) > 0 {
		if (pointer.Y-row.Middle().Y)*toCup <= 0 || row.X > pointer.Right() || row.Right() < pointer.X || row.H < 4 {
			p.Fatalf("the pebbles take %+v, and the pointer %+v", row, pointer)
		}
	}
	return pebbles
}

func TestTheHandIsOverItsCupOnTheLine(t *testing.T) {
	for _, h := range []Hand{holding(2, 1, false), holding(0, 3, true), holding(-1, 30, false), holding(4, 12, false), holding(1, 0, false)} {
		eachSize(t, Scene{Hand: h}, cupsOf(3, 4, 2, 1), func(p *painting) {
			p.checkHand(h, p.Shapes(ui.Bowl)[h.At+1].Area)
			if top := bounds(p.Shapes(ui.Disc)).Y; p.Hand()[0].Area.Bottom() > top || top-p.Hand()[0].Area.Bottom() > 20 {
				p.Errorf("the piles begin at %v, and the pointer is %+v", top, p.Hand()[0].Area)
			}
			isTold := strings.Contains(p.Text(), fmt.Sprint(h.Holds.Pebbles(), " in hand"))
			if isTold != (h.Holds.Pebbles() > 0) && p.room.H > 200 {
				p.Errorf("%+v is told as:\n%s", h, p.Text())
			}
		})
	}
}

func TestEveryTenthPlaceOfTheLineIsNamedUnderItsBowl(t *testing.T) {
	for _, rear := range []int64{0, 8, 17, 996} {
		p := paint(t, Scene{Rear: rear, Follow: true}, cupsOf(3, 2, 1, 1, 1, 1), 136, 16)
		p.IsTidy(p.room)
		for n, bowl := range p.Shapes(ui.Bowl) {
			place := rear + int64(n) - 1
			names := slices.DeleteFunc(p.WordsIn(p.strip(bowl.Area)), func(w screentest.Words) bool { return !strings.HasPrefix(w.Text, "cup") })
			if (len(names) == 1) != (place%10 == 0) || len(names) == 1 && (names[0].Text != fmt.Sprint("cup ", place) || names[0].Area.Y < bowl.Area.Bottom()) {
				t.Errorf("place %d is named %+v", place, names)
			}
		}
	}
}

func TestALineTellsHowManyCupsAreOutOfSight(t *testing.T) {
	eachSize(t, Scene{Panned: true, First: 7}, cupsOf(slices.Repeat([]int{2}, 200)...), func(p *painting) {
		p.Sees("‹ 7 more", fmt.Sprint(200-7-len(p.Shapes(ui.Bowl)), " more cups ›"))
	})
}

func TestHugePilesOnTheLineAreBarsToScale(t *testing.T) {
	cups := []Cup{{Pebbles: 900}, {Pebbles: 600, Extra: true}, {Pebbles: 300, Slot: true}, {Pebbles: 150, Role: Filled}, {Pebbles: 2000}}
	eachSize(t, Scene{Usual: 900}, cups, func(p *painting) {
		p.IsTidy(p.room)
		bars, bowls := p.Shapes(ui.Block), p.Shapes(ui.Bowl)[1:]
		if len(bars) != len(cups) || bars[0].Area.H < p.room.H/2 {
			p.Fatalf("the bars are %+v", bars)
		}
		for i, bar := range bars {
			want := bars[0].Area.H * float64(min(cups[i].Pebbles, 900)) / 900
			if !screentest.Near(bar.Area.H, want) || !screentest.Holds(p.strip(bowls[i].Area), bar.Area) ||
				bar.Area.Bottom() < bowls[i].Area.Y || bar.Area.Bottom() > bowls[i].Area.Bottom() || (bar.Style == ui.Hand) != (i == 3) {
				p.Errorf("bar %d is %+v, in the bowl %+v", i, bar, bowls[i].Area)
			}
		}
		for i, form := range map[int]ui.Form{1: ui.Diamond, 2: ui.Slot, 4: ui.Pointer} {
			marks, bar := p.Shapes(form), bars[i].Area
			if len(marks) != 1 || !screentest.Holds(ui.Area{X: bar.X, Y: bar.Y - 20, W: bar.W, H: 20}, marks[0].Area) {
				p.Errorf("the bar %+v has the marks %+v", bar, marks)
			}
		}
	})
}

// pits returns those of a whole board in the order of sowing: along the near row, and back along the far one.
func (p *painting) pits() (pits []ui.Area) {
	var far []ui.Area
	for _, s := range p.Shapes(ui.Hollow) {
		if s.Area.Y > p.room.Middle().Y {
			pits = append(pits, s.Area)
		} else {
			far = slices.Insert(far, 0, s.Area)
		}
	}
	return append(pits, far...)
}

func TestEachPileOfABoardLiesInItsPit(t *testing.T) {
	for _, cups := range append(someLines[1:], cupsOf(4, 4, 4, 0, 9, 1, 2, 3, 4, 5, 6, 7)) {
		eachSize(t, Scene{Ring: len(cups), Rear: 2}, cups, func(p *painting) {
			p.IsTidy(p.room)
			pits, board := p.pits(), p.Shapes(ui.Card)[0].Area
			if len(pits) != len(cups) || !screentest.Near(board.Middle().X, p.room.Middle().X) || !screentest.Near(board.Middle().Y, p.room.Middle().Y) {
				p.Fatalf("the board takes %+v of %+v, and has %d pits", board, p.room, len(pits))
			}
			if board.W < p.room.W*0.9 && board.H < p.room.H*0.9 {
				p.Errorf("the board takes only %+v of %+v", board, p.room)
			}
			for place, pit := range pits {
				p.checkPile(ui.Modulo(place-2, len(cups)), pit)
				if !screentest.Holds(board.Inset(2, 2), pit) || place > 0 && screentest.Overlap(pit, pits[place-1]) {
					p.Errorf("pit %d takes %+v of %+v", place, pit, board)
				}
			}
			if down, up := p.Find("↓"), p.Find("↑"); down.X > pits[0].X || up.X < board.Right()-10 || !screentest.Near(down.Y, board.Middle().Y) {
				p.Errorf("the arrows stand at %v and %v", down, up)
			}
		})
	}
}

func TestTheHandOfABoardMovesBetweenTheRows(t *testing.T) {
	for at := range 7 {
		h := holding(at, 1+3*at, at == 1)
		eachSize(t, Scene{Ring: 6, Hand: h}, cupsOf(1, 2, 3, 4, 5, 6), func(p *painting) {
			pits := p.pits()
			if row := bounds(p.checkHand(h, pits[at%6])); row.Y < pits[5].Bottom() || row.Bottom() > pits[0].Y {
				p.Errorf("the hand takes %+v, between %+v and %+v", row, pits[5], pits[0])
			}
		})
	}
}

func TestAPitTooFullForPebblesIsABlock(t *testing.T) {
	eachSize(t, Scene{Ring: 4, Usual: 4}, cupsOf(4, 90000, 0, 3), func(p *painting) {
		blocks := p.Shapes(ui.Tile)
		if len(blocks) != 1 || !screentest.Holds(p.pits()[1], blocks[0].Area) || len(p.Shapes(ui.Disc)) != 7 {
			p.Errorf("there are the blocks %+v, and %d pebbles", blocks, len(p.Shapes(ui.Disc)))
		}
	})
}

func TestALongBoardNamesItsPitsAndShowsWhereItGoesOn(t *testing.T) {
	const ring = 200
	for focus, ends := range map[int][2]string{0: {"↓", "›"}, 50: {"‹", "›"}, 99: {"‹", "↑"}} {
		eachSize(t, Scene{Ring: ring, Focus: focus}, cupsOf(slices.Repeat([]int{1}, ring)...), func(p *painting) {
			p.IsTidy(p.room)
			board, seen := p.Shapes(ui.Card)[0].Area, []int{}
			for _, pit := range p.pits() {
				outside := ui.Area{X: pit.X, Y: pit.Bottom(), W: pit.W, H: board.Bottom() - pit.Bottom()}
				if pit.Y < board.Middle().Y {
					outside.Y, outside.H = board.Y, pit.Y-board.Y
				}
				names, cup := p.WordsIn(outside), p.cupAt(pit.Middle())
				if len(names) != 1 || names[0].Text != strconv.Itoa(cup) || !screentest.Holds(outside, names[0].Area) {
					p.Fatalf("cup %d is named %+v", cup, names)
				}
				seen = append(seen, cup)
			}
			if !slices.Contains(seen, focus) || !slices.IsSorted(seen) || p.Find(ends[0]).X >= p.Find(ends[1]).X {
				p.Errorf("round cup %d it shows %v:\n%s", focus, seen, p.Text())
			}
		})
	}
}

// heightAt returns that of the bar at a place.
func heightAt(bars []ui.Shape, x float64) (height float64) {
	for _, bar := range bars {
		if x >= bar.Area.X && x < bar.Area.X+bar.Area.W {
			height += bar.Area.H
		}
	}
	return height
}

// ground returns the line on which the bars of a profile stand.
func (p *painting) ground() ui.Area {
	lines := p.Shapes(ui.Line)
	return lines[slices.IndexFunc(lines, func(s ui.Shape) bool { return s.Area.H == 0 })].Area
}

func TestAProfileHasEachCupAtItsPlaceAndHeight(t *testing.T) {
	const run = 16 // of equal cups, so that a bar for several has one height
	var cups []Cup
	for _, pebbles := range slices.Repeat([]int{40, 10, 10, 0, 25, 40, 1}, 20) {
		cups = append(cups, cupsOf(slices.Repeat([]int{pebbles}, run)...)...)
	}
	for _, zoom := range []Zoom{1, 2, 4, 6} {
		for _, first := range []int{0, 3 * run} {
			hand := holding(first+5, 77, false)
			s := Scene{Zoom: zoom, Rear: 95, Panned: true, First: first, Hand: hand}
			p := paint(t, s, cups, 74, 16)
			p.IsTidy(p.room)
			ground, bars := p.ground(), p.Shapes(ui.Block)
			width, tallest := ground.W/float64(p.view.Cups), bounds(bars)
			if !screentest.Near(tallest.Bottom(), ground.Y) || tallest.H < p.room.H/2 || tallest.Right() > ground.Right()+1 || ground.W < p.room.W*0.8 {
				t.Fatalf("at zoom %d the bars take %+v, on the ground %+v", zoom, tallest, ground)
			}
			for n := range p.view.Cups {
				want := tallest.H * float64(cups[first+n].Pebbles) / 40
				if got := heightAt(bars, ground.X+(float64(n)+0.5)*width); !screentest.Near(got, want) {
					t.Fatalf("at zoom %d cup %d is %v high, want %v", zoom, first+n, got, want)
				}
			}
			if zoom <= 2 && (len(bars) < p.view.Cups-run || bars[0].Area.Right() >= bars[1].Area.X) {
				t.Errorf("at zoom %d there is no gap between bars", zoom)
			}
			if scale := p.Find("40"); scale.X > ground.X || math.Abs(scale.Y-tallest.Y) > 10 {
				t.Errorf("the scale stands at %v, by the bars %+v", scale, tallest)
			}
			p.checkHand(Hand{}, ui.Area{X: ground.X + 5*width, Y: ground.Y, W: width})
			if p.Sees("77 in hand").Hand()[0].Area.Middle().Y > tallest.Y {
				t.Errorf("the hand %+v is in the bars %+v", p.Hand(), tallest)
			}
			p.checkRuler(95+first, width)
		}
	}
}

// checkRuler fails unless each name under the ground stands by a tick at the cup that it names.
func (p *painting) checkRuler(firstPlace int, cupWidth float64) {
	p.Helper()
	ground, named := p.ground(), 0
	for _, w := range p.Words() {
		var place int
		if _, err := fmt.Sscanf(w.Text, "cup %d", &place); err != nil {
			continue
		}
		named++
		ticks := p.ShapesIn(ui.Area{X: w.At.X, Y: ground.Y + 2, H: w.Area.Y - ground.Y}, ui.Line)
		if x := ground.X + float64(place-firstPlace)*cupWidth; math.Abs(w.At.X-x) >= float64(screentest.Cell.X) || len(ticks) != 1 {
			p.Errorf("%+v has the ticks %v, and its cup is at %v", w, ticks, x)
		}
	}
	if named == 0 {
		p.Error("no place is named")
	}
}

func TestAProfileShowsNoHandThatIsOutOfSight(t *testing.T) {
	for _, hand := range []Hand{{Shown: true, At: 9}, {Shown: true, At: 400}, {At: 12}} {
		p := paint(t, Scene{Zoom: 2, Panned: true, First: 10, Hand: hand}, stairs(500), 74, 16)
		if len(p.Sees("‹ 10 more").Hand()) > 0 {
			t.Errorf("%+v is shown", hand)
		}
	}
}

func TestThinBarsKeepTheirMarks(t *testing.T) {
	cups := cupsOf(slices.Repeat([]int{5}, 100)...)
	cups[30].Extra = true
	cups[60].Role = Filled
	p := paint(t, Scene{Zoom: 4}, cups, 74, 16)
	ground := p.ground()
	middleOf := func(cup float64) float64 { return ground.X + (cup+0.5)*ground.W/float64(p.view.Cups) }
	filled := slices.DeleteFunc(p.Shapes(ui.Block), func(s ui.Shape) bool { return s.Style != ui.Hand })
	extras := p.Shapes(ui.Diamond)
	if len(extras) != 1 || len(filled) != 1 || !screentest.Near(extras[0].Area.Middle().X, middleOf(30)) ||
		!screentest.Near(filled[0].Area.Middle().X, middleOf(60)) {
		t.Errorf("the extras are %+v, and the filled bars %+v", extras, filled)
	}
	if bars := p.Shapes(ui.Block); len(bars) > 5 {
		t.Errorf("equal neighbours take %d bars", len(bars))
	}
}

func TestARowHasAllItsPebblesApart(t *testing.T) {
	for pebbles := range 49 {
		var room ui.Area
		p := screentest.Painted(t, 40, 14, func(c ui.Canvas) {
			c = c.Sub(5, 3, 20, 1)
			room = c.Area()
			DrawRow(c, pebbles)
		})
		p.View()
		p.IsTidy(room)
		if shown := p.Shapes(ui.Disc); len(shown) != pebbles || pebbles > 0 && shown[0].Area.W < 6 {
			t.Fatalf("%d pebbles are shown as %+v", pebbles, shown)
		}
	}
}

// An empty cup fades, and each role has a colour.
func TestACupsRimAndNumberTellItsRole(t *testing.T) {
	cups := []Cup{{Pebbles: 1}, {}, {Pebbles: 1, Role: Filled}, {Role: Scooped}, {Pebbles: 2, Role: Captured}, {Pebbles: 1, Role: Marching}}
	want := []ui.Style{ui.Plain, ui.Faint, ui.Hand, ui.Hand, ui.Bad, ui.Extra}
	line, board := paint(t, Scene{}, cups, 74, 30), paint(t, Scene{Ring: len(cups)}, cups, 74, 30)
	for i, cup := range cups {
		if bowl := line.Shapes(ui.Bowl)[i+1]; bowl.Style != want[i] {
			t.Errorf("the bowl of %+v is %v", cup, bowl.Style)
		}
		pit := board.pits()[i]
		rims, number := board.ShapesIn(pit, ui.Rim), board.numbersIn(pit)[0]
		if (len(rims) == 1) != (cup.Role != 0) || cup.Role != 0 && rims[0].Style != want[i] || i > 0 && number.Style != want[i] {
			t.Errorf("the pit of %+v has the rims %v, and the number %+v", cup, rims, number)
		}
		for _, pebble := range board.ShapesIn(pit, ui.Disc) {
			if isMarked := cup.Role == Filled || cup.Role == Captured; (pebble.Style == want[i]) != isMarked {
				t.Errorf("a pebble of %+v is %v", cup, pebble.Style)
			}
		}
	}
}

func TestATallPileGrowsWiderUnlessItIsToStandUpright(t *testing.T) {
	for _, upright := range []bool{false, true} {
		p := paint(t, Scene{Upright: upright}, cupsOf(24, 3), 136, 14)
		pile := p.checkPile(0, p.strip(p.Shapes(ui.Bowl)[1].Area))
		if isOneWide := screentest.Near(bounds(pile).W, pile[0].Area.W); isOneWide != upright || !upright && bounds(pile).H < p.room.H*0.6 {
			t.Errorf("upright %v: pebbles of %v make a pile of %+v", upright, pile[0].Area.W, bounds(pile))
		}
		if bowls := len(p.Shapes(ui.Bowl)); (bowls < 8) != upright {
			t.Errorf("upright %v: two cups stand among %d bowls", upright, bowls)
		}
	}
}

func TestPebblesDoNotTouchAndOnlyTheOneJustDroppedFalls(t *testing.T) {
	cups := []Cup{{Pebbles: 3}, {Pebbles: 3, Role: Filled}, {Pebbles: 2, Role: Marching}}
	p := paint(t, Scene{Hand: Hand{Shown: true, At: 1}}, cups, 74, 20)
	pebbles := p.Shapes(ui.Disc)
	if gap := pebbles[0].Area.Y - pebbles[1].Area.Bottom(); gap < 1 {
		t.Errorf("the gap between two pebbles is %v", gap)
	}
	falling := slices.DeleteFunc(slices.Clone(p.View().Movers), func(m ui.Mover) bool { return m.Fall == 0 })
	if top := pebbles[5].Area.Middle(); len(falling) != 1 || !screentest.Near(falling[0].X, top.X) || !screentest.Near(falling[0].Y, top.Y) {
		t.Errorf("%+v fall, and the last pebble lies at %v", falling, top)
	}
}
