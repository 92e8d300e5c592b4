package automaton

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

// Each claim is the figures and words of a line, checked with the oracles.
func TestNamedPatternsDoWhatTheySay(t *testing.T) {
	is := func(text string) func(Pattern) bool { return parse(t, text).Equal }
	endsIn := func(text string) func(Pattern) bool {
		return func(p Pattern) bool {
			_, _, name := rememberAll(p.board, p.Cups())
			return slices.Equal(name, parse(t, text).Cups())
		}
	}
	slowest := func(n, ties int) func(Pattern) bool {
		return func(p Pattern) bool {
			own, _, _ := rememberAll(Board{}, p.Cups())
			asSlow := 0
			for _, cups := range everyStart(Board{}, n) {
				if transient, _, _ := rememberAll(Board{}, cups); transient > own {
					return false
				} else if transient == own {
					asSlow++
				}
			}
			return p.Pebbles() == n && asSlow == ties
		}
	}
	hasHolesAndStrays := func(order, holes, strays int) func(Pattern) bool {
		return func(p Pattern) bool {
			var missing, beyond int
			for cup := range order + 1 {
				missing += max(order-cup-p.Cup(cup), 0)
				beyond += max(p.Cup(cup)-(order+1-cup), 0)
			}
			return missing == holes && beyond == strays
		}
	}
	claims := map[string]func(Pattern) bool{
		"walker": is("marching:1"), "pair": is("marching:2"), "parade": is("marching:4"),
		"flip":      func(p Pattern) bool { return p.String()+", "+p.Step().String() == "2, 1 1" },
		"waltz":     func(p Pattern) bool { return p.Step().String()+", "+p.Step().Step().String() == "2 2, 3 1" },
		"settler":   endsIn("4 3 2 1"),
		"two-step":  func(p Pattern) bool { return p.Pebbles() == 8 },
		"four-step": func(p Pattern) bool { return p.Pebbles() == 8 },
		"triplets":  is("augmented:100100"), "straggler": slowest(8, 1), "slowest-ten": slowest(10, 10),
		"eden": func(p Pattern) bool {
			return !slices.ContainsFunc(everyStart(Board{}, 6), func(c []int) bool { return slices.Equal(dropEach(Board{}, c), p.Cups()) })
		},
		"gap": endsIn("2"), "heap": endsIn("marching:6"), "avalanche": is("1000"),
		"long-chase": hasHolesAndStrays(20, 5, 0), "head-on": hasHolesAndStrays(16, 5, 5),
		"lap": endsIn("4 3 2 1 @ring:4"), "lap-skip": is("9 0 1 @ring:4:skip"), "opening": is("4x12 @ring:12:skip"),
	}
	fewest := func(p Pattern) bool {
		for n := 1; n < p.Pebbles(); n++ {
			if tryEveryStart(p.board, n) != nil {
				return false
			}
		}
		return true
	}
	maps.Copy(claims, map[string]func(Pattern) bool{
		"relay-opening": is("4x12 @ring:12:relay"), "tiny-loop": fewest, "little-loop": fewest,
		"great-loop": func(p Pattern) bool { return p.Pebbles() == 48 }, // testdata/relay-cycles.csv has its period
		"bao-loop":   is("4 6 1 2 1 0 5 0 3 0 1 0 4 5 0 1 @ring:16:relay"), "endless-loop": is("5 4 1 @ring:3:endless"),
	})
	orbitOf := func(p Pattern) Orbit { return must(p.Orbit(t.Context(), nil)) }
	hasGroups := func(groups ...int) func(Pattern) bool {
		return func(p Pattern) bool { return slices.Equal(orbitOf(p).FinalGroups.Pebbles(), groups) }
	}
	maps.Copy(claims, map[string]func(Pattern) bool{
		"sweep-parade": hasGroups(10, 6, 3), "sweep-triangle": is("256 @line:sweep"), "sweep-chaos": is("2x60 @line:sweep"),
		"sweep-stripes": func(p Pattern) bool { return len(orbitOf(p).FinalGroups) == 9 },
		"box-overtake":  hasGroups(1, 3), "box-collision": hasGroups(1, 2, 4),
	})
	maps.Copy(claims, typedClaims(t))
	for _, n := range NamedPatterns() {
		if claim := claims[n.Name]; claim == nil || !claim(n.Pattern) {
			t.Errorf("%s: unchecked or untrue: %s", n.Name, n.About)
		}
		var transient, period int64
		switch board := n.Pattern.board; {
		case board.HasLaw():
			transient, period, _ = rememberAll(board, n.Pattern.Cups())
		case board == sweepLine:
			period = periodOfSweepByHand(n.Pattern.Cups(), 1000)
		case board.Motion() == TypedPasses && n.Name != "endless-rally":
			fate := fateByModel(n.Pattern)
			transient, period = int64(fate.transient), int64(fate.groups[0].period)
		case board.IsRing():
			transient, period = restOrReturn(n.Pattern)
		}
		words := strings.Fields(strings.NewReplacer(",", "", ":", "").Replace(n.About))
		for i, w := range words {
			if w == "period" && must(ParseCount(words[i+1], 0, 1e9)) != period ||
				(w == "sowings" || w == "passes") && must(ParseCount(words[i-1], 0, 1e9)) != transient {
				t.Errorf("%s has transient %d and period %d, but says: %s", n.Name, transient, period, n.About)
			}
		}
	}
}

func fateByModel(p Pattern) modelFate {
	fate, _ := readModelRule(p.board.facts().name).fate(p.Cups(), 2048)
	return fate
}

func typedClaims(t *testing.T) map[string]func(Pattern) bool {
	orbitOf := func(p Pattern) Orbit { return must(p.Orbit(t.Context(), nil)) }
	// comesTo asks the model for the speeds of the groups, and for how many are faster than one cup a pass.
	comesTo := func(speeds, fast int) func(Pattern) bool {
		return func(p Pattern) bool {
			seen, faster := map[float64]bool{}, 0
			for _, g := range fateByModel(p).groups {
				seen[float64(g.shift)/float64(g.period)] = true
				if g.shift > int64(g.period) {
					faster++
				}
			}
			return len(seen) == speeds && faster == fast
		}
	}
	return map[string]func(Pattern) bool{
		"endless-rally": func(p Pattern) bool { return p.Equal(rally(t, 12)) },
		"glider-race":   comesTo(5, 5), "twos-chase": comesTo(3, 8), "plough-team": comesTo(5, 5),
		"heap-fountain": func(p Pattern) bool { return p.String() == "64" && len(fateByModel(p).groups) == 28 },
		"express-crash": func(p Pattern) bool {
			express := fateByModel(p.with(p.cups[:9])).groups[0]
			return express.shift == 3*int64(express.period) && len(fateByModel(p).groups) == 7
		},
		"slow-burner": func(p Pattern) bool { // a separate program finds none slower either
			slowest := int64(0)
			for _, cups := range everyStart(Board{}, 14) {
				slowest = max(slowest, orbitOf(must(New(p.board, cups...))).Transient)
			}
			return p.Pebbles() == 14 && orbitOf(p).Transient == slowest
		},
		"pile-up":     func(p Pattern) bool { return len(fateByModel(p).groups) == 6 && comesTo(5, 4)(p) },
		"comet-tail":  parse(t, "4x16 @line:S2+/T3").Equal,
		"long-wobble": func(p Pattern) bool { return p.Pebbles() == 75 && len(fateByModel(p).groups) == 1 },
		"hungry-pair": func(p Pattern) bool { // a separate program has it take 122 passes
			return orbitOf(p).Transient == 122 && orbitOf(p).Cycle.String() == "6 5 4 3 2 1"
		},
	}
}

func rally(t *testing.T, gap int) Pattern {
	return parse(t, fmt.Sprintf("4 3 2 1 0 1 0x15 2 0x19 1 1 0x19 2x7 1x5 0x%d 4 4 3 2x4 1x4 @S3+/T4", gap))
}

// The first round and the effect of 14 more cups are the two steps of the proof in docs/passes.md.
func TestTheRallyComesBackWithAWiderGap(t *testing.T) {
	model := readModelRule("S3+/T4")
	for _, gap := range []int{12, 26, 40, 54, 8*12 + 588} {
		row := modelRow{cups: rally(t, gap).Cups()}
		for range 9*gap + 764 {
			row, _ = model.pass(row, 57)
		}
		if !slices.Equal(row.cups, rally(t, 8*gap+588).Cups()) {
			t.Errorf("with a gap of %d it comes to %v", gap, row.cups)
		}
	}
}

func TestTheRallyIsFollowedToTheLastStep(t *testing.T) {
	o := must(rally(t, 12).Orbit(t.Context(), nil))
	if o.Fate != FateUnknown || o.Reached != MaxStep || o.MayBeFoundFurther() {
		t.Errorf("its orbit is %+v", o)
	}
	gap, pass := int64(12), int64(0)
	for run := (Moment{Pattern: rally(t, 12)}).Passer(0); pass+9*gap+764 <= MaxStep; {
		pass, gap = pass+9*gap+764, 8*gap+588
		if err := run.GoTo(t.Context(), pass); err != nil {
			t.Fatal(err)
		}
		var places []int64
		for place := range run.FullCups() {
			places = append(places, place)
		}
		const leadersCups = 11
		if leader := len(places) - leadersCups; places[leader]-places[leader-1]-1 != gap {
			t.Fatalf("at pass %d the gap is not %d: the cups are at %v", pass, gap, places)
		}
	}
}
