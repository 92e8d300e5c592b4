package stage

import (
	"strconv"

	"example.org/owari/automaton/staircase"
	"example.org/owari/render/internal/ui"
)

// A tick is what the ruler of the line has under a cup.
type tick struct {
	mark staircase.Mark // that a chase has left there; an empty cup shows it in the place of its count
	name string         // of the place on the ground
}

// ruler returns the ticks of the cups in view. It names every tenth place, unless there is a chase to count.
func (s Scene) ruler(v View) []tick {
	const heading = "cup" // before the numbers from 0 on
	columnsEach := v.Columns / v.Cups
	first := s.Rear + int64(v.First)
	isCounted := s.Hand.Trails.Exists() && first <= s.Hand.Trails.Hole.Last()
	widest := max(len(strconv.FormatInt(first, 10)), len(strconv.FormatInt(first+int64(v.Cups), 10)))
	namesAll := isCounted && widest < columnsEach
	ticks := make([]tick, v.Cups)
	for n := range ticks {
		place := first + int64(n)
		ticks[n].mark = s.Hand.Trails.MarkIn(place)
		switch {
		case namesAll && place == -1 && len(heading) < columnsEach:
			ticks[n].name = heading
		case namesAll:
			ticks[n].name = strconv.FormatInt(place, 10)
		case place%10 == 0 && s.LabelsAre == "":
			ticks[n].name = "cup " + strconv.FormatInt(place, 10)
		}
	}
	return ticks
}

// look returns that of the mark, whose style the name shares.
func (t tick) look() (ui.Form, ui.Style) {
	if t.mark == staircase.Plain {
		return ui.Disc, ui.Good
	}
	return lookOf(t.mark)
}

// showsMark reports whether the mark of a chase stands in the place of the cup's count.
func (cup lineCup) showsMark() bool { return cup.Pebbles == 0 && cup.tick.mark != staircase.Empty }
