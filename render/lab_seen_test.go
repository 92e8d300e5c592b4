package render

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
)

// periodsByNecklaces tries every way to put the spare pebbles of a count in the slots of its marching group.
func periodsByNecklaces(pebbles int) (periods []int) {
	slots, extras := 1, pebbles
	for extras >= slots {
		extras -= slots
		slots++
	}
	for choice := range 1 << slots {
		if word := fmt.Sprintf("%0*b", slots, choice); strings.Count(word, "1") == extras {
			periods = append(periods, 1+strings.Index((word + word)[1:], word))
		}
	}
	slices.Sort(periods)
	return slices.Compact(periods)
}

func TestTheLabsChartHasAMarkForEachPeriodOfEachCount(t *testing.T) {
	for _, c := range []struct {
		text            string
		pebbles, period int
	}{{"4 2 2", 8, 2}, {"augmented:110000", 17, 6}, {"marching:8", 36, 1}} {
		s := watch(t, c.text, Viewer{Lab: true})
		s.Screen.SetSize(100, 24)
		v := sightOf(s)
		title := v.first(t, "period by pebbles")
		var chart sight
		for _, row := range v[title.y+1 : len(v)-3] {
			chart = append(chart, string([]rune(row)[title.left-1:]))
		}
		rows := chart.all(`(\d+)│`)
		counts := chart[rows[len(rows)-1].y+1:].all(`\d+`)
		first, last := counts[0], counts[len(counts)-1]
		pitch := (chart.first(t, "×").left - first.left) / (c.pebbles - first.number(0))
		var got, want []string
		for _, row := range rows {
			period := row.number(1)
			for _, mark := range chart[row.y : row.y+1].all("[•▲×]") {
				got = append(got, fmt.Sprint(first.number(0)+(mark.left-first.left)/pitch, mark.groups[0], period))
			}
			for pebbles := first.number(0); pebbles <= last.number(0); pebbles++ {
				switch {
				case !slices.Contains(periodsByNecklaces(pebbles), period):
				case pebbles == c.pebbles && period == c.period:
					want = append(want, fmt.Sprint(pebbles, "×", period))
				case period == 1:
					want = append(want, fmt.Sprint(pebbles, "▲", period))
				default:
					want = append(want, fmt.Sprint(pebbles, "•", period))
				}
			}
		}
		if !slices.Equal(got, want) || len(counts) != 3 || counts[1].number(0) != c.pebbles {
			t.Errorf("the marks are %v, want %v:\n%v", got, want, v)
		}
	}
}

func TestTheBraceSpansTheUnitOfTheNecklace(t *testing.T) {
	for word, period := range map[string]int{"1010": 2, "100100": 3, "11000": 5, "10001000100010001000": 4} {
		v := sightOf(watch(t, "augmented:"+word, Viewer{Lab: true}))
		brace := v.first(t, "┌─*┐")
		beads := v[brace.y+1 : brace.y+2].all("[◆◇]")
		var seen string
		for _, bead := range beads {
			seen += map[string]string{"◆": "1", "◇": "0"}[bead.groups[0]]
		}
		if seen != word || brace.left != beads[0].left || brace.right != beads[period-1].right {
			t.Errorf("the beads should be %s, with a brace over %d:\n%v", word, period, v)
		}
		if repeats := v.all(`repeats (\d+)`); period < len(word) && (repeats == nil || repeats[0].number(1) != len(word)/period) {
			t.Errorf("the unit repeats %d times:\n%v", len(word)/period, v)
		}
	}
}

func TestTheLabDrawsASlotOrAnExtraOnEachCupOfTheGroup(t *testing.T) {
	s := watch(t, "augmented:10010", Viewer{Lab: true}).Press("Left")
	v := sightOf(s).cups(t)
	bowls, firstPlace := bowlsIn(t, v)
	var tops string
	for _, bowl := range bowls {
		for _, top := range v.all("[◆◇]") {
			if bowl.covers(top.left) {
				tops += top.groups[0]
			}
		}
	}
	if chosen := v.first(t, "╚"); tops != "◆◇◇◆◇" || chosen.left != bowls[4-firstPlace].left {
		t.Errorf("the tops are %s, and the last slot should be chosen:\n%v", tops, v)
	}
	s.Press("_").Sees("▼").Lacks("╚")
}

func TestALongNecklaceIsCut(t *testing.T) {
	v := sightOf(watch(t, "marching:60", Viewer{Lab: true}))
	v.first(t, "╭─◇+…─╮")
}

// Five extras in ten slots make 25 cycles of period 10, and one of period 2.
func TestTheLabCountsCyclesThatAreTooManyToList(t *testing.T) {
	s := watch(t, "augmented:1111100000", Viewer{Lab: true}).Sees("26 cycles", "how many")
	sightOf(s).first(t, `▸ 10 +25 cycles`)
	s.Click("1 cycle", 0, 0, tcell.ButtonPrimary).Sees("period 2")
	sightOf(s).first(t, `▸ 2 +1 cycle`)
}
