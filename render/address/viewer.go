package address

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
	"example.org/owari/render/timeline"
)

const (
	farthest = automaton.MaxStep        // place on the ground
	largest  = 10 * timeline.MaxPebbles // count of cups, pebbles or beats that a state may have
)

func readViewer(screen Screen, v values, seed func() uint64) (timeline.State, error) {
	usual := "3 4 2 1"
	if screen == Lab {
		usual = "3 2 1"
	}
	parser := automaton.Parser{Limit: timeline.MaxPebbles, Seed: seed}
	var starts [2]timeline.Start
	for i, text := range []string{cmp.Or(v.take("pattern"), usual), v.take("beside")} {
		if text == "" {
			continue
		}
		reading, err := parser.Read(text)
		if err := cmp.Or(err, timeline.CheckLimit(reading.Pattern)); err != nil {
			return timeline.State{}, err
		}
		starts[i] = timeline.StartOf(reading)
	}
	s := usualState(starts, screen == Lab)
	if err := v.fill(screen, viewerFields(&s)); err != nil {
		return s, err
	}
	if p := s.Starts[s.Active].Pattern; s.View == timeline.Tracks && !staircase.Of(p).HasStaircase() {
		return s, fmt.Errorf("there are no tracks on %s: leave out view=tracks", p.Board().Describe())
	}
	return s, nil
}

func usualState(starts [2]timeline.Start, inLab bool) timeline.State {
	s := timeline.StateOf(starts[0])
	s.Starts[1] = starts[1]
	if inLab {
		return s.InTheLab()
	}
	return s
}

// OfViewer returns the address of the viewer or the lab. All that is done in the lab is one stop, and so are all widths of a gap.
func OfViewer(s timeline.State) Place {
	starts := []field{given("pattern", spelled(s.Starts[0]), ""), given("beside", spelled(s.Starts[1]), "")}
	place := Place{Screen: Watch, Stop: textOf(Watch, starts...), IsQuiz: s.IsQuiz}
	if s.Starts[s.Active].Gap > 0 {
		place.Stop = "gap"
	}
	if s.InLab {
		place.Screen, place.Stop = Lab, string(Lab)
	}
	place.Text = textOf(place.Screen, append(starts, viewerFields(&s)...)...)
	place.Layers = min(s.Switch, 1) + min(int(s.Aside), 1)
	place.IsReturnedTo = s.Aside == timeline.Groups
	return place
}

func viewerFields(s *timeline.State) []field {
	usual, room := usualState(s.Starts, s.InLab), &s.Editor.Room
	return slices.Concat(
		startFields("", &s.Starts[0]),
		startFields("beside-", &s.Starts[1]),
		[]field{flagFor("other", s.Active == 1, func() { s.Active = min(s.Starts[1].Pattern.Pebbles(), 1) })},
		stepFields(&s.Time),
		[]field{choice("view", &s.View, usual.View, "cups", "spacetime", "tracks")},
		lookFields("picture-", &s.Picture, largest),
		[]field{
			number("switch", &s.Switch, 0, 2*automaton.GreaterCounts),
			choice("open", &s.Aside, timeline.NoAside, "nothing", "patterns", "editor", "rules", "groups", "past"),
			number("cursor", &s.Cursor, 0, largest),
			number("lead", &s.Editor.Lead, 0, timeline.MaxPebbles),
			numbers("room", 1, largest, &room.Usual, &room.Fullest, &room.SettledCups),
			number("search", &s.Search.Pebbles, 0, timeline.MaxPebbles),
			number("starts", &s.Search.Starts, 0, automaton.MaxMembers),
			flag("searching", &s.Search.IsOn),
			number("slot", &s.Lab.Slot, 0, largest),
			number("guess", &s.Lab.Guess, 0, largest),
			flag("poked", &s.Lab.IsPoked),
			flag("full", &s.Lab.IsFull),
		},
		playFields(&s.Time, usual.Play))
}

func startFields(prefix string, s *timeline.Start) []field {
	least, most := int64(-farthest), int64(farthest)
	if ring := s.Pattern.Board().Cups(); ring > 0 {
		least, most = 0, int64(ring-1)
	}
	rear, gap := number(prefix+"rear", &s.Rear, least, most), number(prefix+"gap", &s.Gap, 0, s.Pattern.Len()-1)
	return append(lookFields(prefix, &s.Look, farthest), rear, gap)
}

func lookFields(prefix string, l *timeline.Look, farthest int64) []field {
	const mostZooms = 64
	zoom := number(prefix+"zoom", &l.Zoom, -mostZooms, mostZooms)
	scroll := number(prefix+"scroll", &l.First, -farthest, farthest)
	return []field{
		flagFor(prefix+"all", l.Fit == timeline.FitWhole, func() { l.Fit = timeline.FitWhole }),
		zoom.onlyIf(l.Fit == timeline.ByHand, func() { l.Fit = timeline.ByHand }),
		number(prefix+"across", &l.Cups, 0, largest),
		scroll.onlyIf(l.IsPanned, func() { l.IsPanned = true }),
	}
}

func stepFields(t *timeline.Time) []field {
	return []field{number("step", &t.Step, 0, automaton.MaxStep), number("beat", &t.Beat, 0, largest), flag("landed", &t.HasLanded)}
}

// playFields come last, so that the page's script can add a quiz to a link, or take it off. One step that is being played counts as paused.
func playFields(t *timeline.Time, usual timeline.Play) []field {
	isPlaying := t.Play == timeline.Playing
	return []field{
		speed(&t.Pace.Pebbles),
		number("steps", &t.Pace.Steps, 0, timeline.FastestSteps),
		flag("follow", &t.Follows),
		flagFor("playing", isPlaying && usual == timeline.Paused, func() { t.Play = timeline.Playing }),
		flagFor("paused", !isPlaying && usual == timeline.Playing, func() { t.Play = timeline.Paused }),
		flagFor("hidden", t.IsHidden && !t.IsQuiz, func() { t.IsHidden = true }),
		flagFor("quiz", t.IsQuiz, func() { t.IsQuiz, t.IsHidden = true, true }),
		flagFor("answer", t.IsQuiz && !t.IsHidden, func() { t.IsHidden = false }),
	}
}

// spelled writes a start by its name, or else by its cups. The zero Start is no text.
func spelled(s timeline.Start) string {
	board := ""
	if b := s.Pattern.Board(); b != (automaton.Board{}) {
		board = "@" + b.String()
	}
	if s.Name != "" {
		return s.Name + board
	}
	return compact(s.Pattern.Cups()) + board
}

// compact joins cups with hyphens. A long run of equal cups is written once, as in 1x100.
func compact(cups []int) string {
	const shortestRun = 8
	var parts []string
	for len(cups) > 0 {
		run := 1
		for run < len(cups) && cups[run] == cups[0] {
			run++
		}
		count := strconv.Itoa(cups[0])
		if run < shortestRun {
			parts = append(parts, slices.Repeat([]string{count}, run)...)
		} else {
			parts = append(parts, count+"x"+strconv.Itoa(run))
		}
		cups = cups[run:]
	}
	return strings.Join(parts, "-")
}
