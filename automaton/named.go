package automaton

import "slices"

// A Named is a pattern worth watching.
type Named struct {
	Name    string
	Pattern Pattern
	About   string // why, in one line
}

// NamedPatterns returns the patterns that [Parse] knows by name.
func NamedPatterns() []Named {
	var (
		line    = Board{}
		four    = Board{cups: 4}
		skipped = Board{cups: 4, skip: true}
		game    = Board{cups: 12, skip: true}
		twelve  = Board{cups: 12, rule: relaySowing}
		swept   = Board{rule: sweep}
		boxes   = Board{rule: boxBall}
		hungry  = slices.Concat([]int32{2, 1}, slices.Repeat([]int32{0, 0, 0, 0, 0, 0, 1}, 18))
		wobbly  = PassingHand{CountsFrom(3), noCount.Toggle(3).Toggle(4)}.Board()
		rally   = slices.Concat( // in the notation, 4 3 2 1 0 1 0x15 2 0x19 1 1 0x19 2x7 1x5 0x12 4 4 3 2x4 1x4
			[]int32{4, 3, 2, 1, 0, 1}, make([]int32, 15), []int32{2}, make([]int32, 19), []int32{1, 1}, make([]int32, 19),
			[]int32{2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1}, make([]int32, 12), []int32{4, 4, 3, 2, 2, 2, 2, 1, 1, 1, 1})
		opening = slices.Repeat([]int32{4}, 12)
		stripes = []int32{
			3, 0, 0, 0, 0, 2, 2, 3, 0, 0, 0, 0, 2, 0, 0, 0, 7, 0, 0, 0, 0, 0, 0, 0, 0, 3, 1, 0, 0, 0, 5, 3, 2, 1, 0, 0, 0,
			3, 4, 2, 1, 0, 0, 0, 3, 2, 1, 0, 0, 5, 1,
		}
	)
	named := func(name string, b Board, about string, cups ...int32) Named {
		p := Pattern{board: b, cups: cups}
		for _, c := range cups {
			p.pebbles += int(c)
		}
		return Named{name, p, about}
	}
	spaced := func(rear []int32, gap int, front []int32) []int32 {
		return slices.Concat(rear, make([]int32, gap), front)
	}
	// A name that is added needs a hyphen: a plain word may be the title of a pattern file that someone has saved.
	return []Named{
		named("walker", line, "One pebble is the smallest marching group: period 1", 1),
		named("pair", line, "The marching group that players meet in endgames: period 1", 2, 1),
		named("parade", line, "The marching group of order 4 moves on unchanged: period 1", 4, 3, 2, 1),
		named("flip", line, "Two pebbles flip between 2 and 1 1: period 2", 2),
		named("waltz", line, "Eglash's four pebbles pass through 2 2 and 3 1: period 3", 2, 1, 1),
		named("settler", line, "Orders itself into the marching group 4 3 2 1 in 13 sowings", 3, 4, 2, 1),
		named("two-step", line, "Eight pebbles, like four-step, but period 2", 4, 2, 2),
		named("four-step", line, "Eight pebbles, like two-step, but period 4", 4, 3, 1),
		named("triplets", line, "Its extras repeat 100 twice, so six slots give period 3", 6, 4, 3, 3, 1),
		named("straggler", line, "The one slowest start of 8 pebbles: 8 sowings", 1, 1, 1, 1, 1, 1, 2),
		named("slowest-ten", line, "No start of 10 pebbles takes longer to settle: 18 sowings", 1, 2, 1, 2, 1, 1, 2),
		named("eden", line, "A Garden of Eden: no gapless pattern leads to it", 1, 2, 3),
		named("gap", line, "A lone pebble crosses a gap and joins another: period 2", 1, 0, 0, 1),
		named("heap", line, "One cup of 21 spreads out and gathers into a marching group", 21),
		named("avalanche", line, "1000 pebbles in one cup take 956 sowings to reach period 45", 1000),
		named("long-chase", line, "Five holes each catch an extra, in 279 sowings: see its tracks",
			21, 19, 19, 17, 17, 15, 15, 13, 13, 11, 11, 9, 9, 7, 5, 4, 3, 2, 1, 1),
		named("head-on", line, "Five holes meet five strays, in 111 sowings: see its tracks",
			18, 17, 16, 15, 14, 12, 11, 10, 8, 7, 5, 4, 3, 2, 1, 1),
		named("sweep-parade", swept, "Three marching groups move side by side: period 1", 4, 3, 2, 1, 0, 3, 2, 1, 0, 2, 1),
		named("sweep-triangle", swept, "One heap of 256 draws Sierpinski's triangle: period 256", 256),
		named("sweep-stripes", swept, "Nine groups, each with its own beat, make stripes: period 720", stripes...),
		named("sweep-chaos", swept, "Sixty cups of 2 begin in order, and soon look like noise", slices.Repeat([]int32{2}, 60)...),
		named("box-overtake", boxes, "A group of 3 overtakes a lone pebble, and both come out whole", 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1),
		named("box-collision", boxes, "Groups of 4, 2 and 1 collide, and come out in the other order",
			1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1),
		named("glider-race", takesThrees.Board(), "Fast groups cross the slow ones, and part at five speeds",
			1, 1, 2, 1, 3, 1, 2, 2, 3, 1, 1, 6, 1, 2, 1, 4, 3, 2, 1, 1, 4, 1, 2, 2, 3, 2, 3, 1, 2, 1, 1, 5, 4),
		named("twos-chase", takesTwos.Board(), "Groups speed up among lone pebbles, and eight get away",
			1, 3, 3, 5, 3, 4, 1, 1, 1, 2, 3, 1, 2, 1, 4, 1, 1, 1, 2, 5, 1, 2, 3, 1, 1, 1, 4, 3, 1, 8),
		named("hungry-pair", leavesOnes.Board(), "2 1 eats 18 lone pebbles, and grows into 6 5 4 3 2 1", hungry...),
		named("plough-team", leavesOnesTakesThrees.Board(), "The leader sheds lone pebbles, and those behind plough them up",
			2, 4, 1, 1, 2, 1, 1, 2, 2, 4, 1, 1, 1, 3, 1, 2, 1, 2, 6, 2, 1, 1, 1, 2, 1, 2, 1, 2, 1, 1, 1, 1, 2, 5, 1, 1, 2, 1, 3),
		named("heap-fountain", takesThrees.Board(), "One heap of 64 breaks into 28 groups, in 237 passes", 64),
		named("express-crash", takesThrees.Board(), "A group at 3 cups a pass hits a slower one, and seven come out",
			spaced([]int32{3, 3, 3, 2, 2, 2, 1, 1, 1}, 60, []int32{3, 3, 1})...),
		named("slow-burner", takesThrees.Board(), "No gapless start of 14 pebbles is slower to settle: 254 passes", 2, 1, 1, 1, 2, 5, 2),
		named("pile-up", leavesOnesTakesThrees.Board(), "Two fast groups collide, and six come out at five speeds",
			spaced([]int32{3, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1}, 27, []int32{3, 3, 3, 3, 2, 2, 1, 1})...),
		named("comet-tail", leavesOnesTakesThrees.Board(), "Sixteen cups of 4 send out a leader that sheds a long tail",
			slices.Repeat([]int32{4}, 16)...),
		named("long-wobble", wobbly, "One group of 75 pebbles lurches along: period 115",
			append(slices.Repeat([]int32{3}, 24), 2, 1)...),
		named("endless-rally", PassingHand{CountsFrom(3), noCount.Toggle(4)}.Board(), "A fast group is sent after the leader again and again, for ever",
			rally...),
		named("lap", four, "Laps a ring of 4, then marches round it: period 1", 9, 0, 1),
		named("lap-skip", skipped, "The cups of lap, but skipping the origin gives period 3", 9, 0, 1),
		named("opening", game, "The opening of the real game: 33 sowings, then period 10", opening...),
		named("relay-opening", twelve, "The opening, sown in relay, comes to rest after 5 sowings", opening...),
		named("tiny-loop", Board{cups: 4, rule: relaySowing}, "The smallest move that never ends on 4 cups: period 2", 3, 1, 0, 1),
		named("little-loop", twelve, "The smallest never-ending move of the real board: period 6", 3, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1),
		named("great-loop", twelve, "The real board's longest never-ending move: period 3088585", 41, 0, 1, 0, 1, 0, 2, 1, 0, 1, 0, 1),
		named("bao-loop", Board{cups: 16, rule: relaySowing}, "De Voogt's never-ending move in the game of Bao: period 228",
			4, 6, 1, 2, 1, 0, 5, 0, 3, 0, 1, 0, 4, 5, 0, 1),
		named("endless-loop", Board{cups: 3, rule: endlessSowing}, "Stones in cups, where nothing ever rests: period 17", 5, 4, 1),
	}
}
