package viewer

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

// commonKeys are the keys of watching, which other modes keep behind their own. They
// stand in the order in which they get a place in the footer, with those for looking around among them.
func (v *viewer) commonKeys(looking ...ui.Binding) []ui.Binding {
	labHint := ""
	if v.run().now().Board().HasLaw() {
		labHint = "lab"
	}
	keys := v.stepKeys()
	if len(v.runs) > 1 {
		keys = append(keys, v.otherKey())
	}
	keys = append(keys, ui.Bind("time", "full-screen space-time", v.openSpacetime, 't').Buttons(ui.SwitchPlace, "Space-time"))
	keys = append(keys, v.tracksKey()...)
	keys = append(keys,
		ui.Bind(labHint, "the lab of extras", v.openLab, 'a').Buttons(ui.OneTapFurther, "Take to the lab"),
		ui.Bind("edit", "edit the cups", v.openEditor, 'e').Buttons(ui.IfThereIsRoom, "Edit"),
		ui.Bind("type", "type a pattern or @board", v.askPattern, '/', ui.Paste).Buttons(ui.AtHand, "Type in"),
		ui.Bind("open", "the list of patterns", v.openList, 'o').Buttons(ui.SwitchPlace, "Patterns"),
		ui.Bind("rules", "the list of rules", v.openRules, 'm').Buttons(ui.SwitchPlace, "Rules"))
	keys = append(keys, v.passKeys()...)
	if v.settings.Seed != nil {
		keys = append(keys, ui.Bind("random", "a new random start", v.openRandom, 'n').Repeating().Buttons(ui.AtHand, "Random"))
	}
	keys = append(keys, looking...)
	keys = append(keys, ui.Bind("back", "go back in time", v.openPast, 'b').Buttons(ui.OneTapFurther, "What came before"))
	if v.settings.Keep != nil {
		keys = append(keys, ui.Bind("keep", "keep this run's start", v.askName, 'w').Buttons(ui.OneTapFurther, "Keep this pattern"))
	}
	keys = append(keys, v.viewKeys()...)
	if v.settings.Save != nil || v.loop.IsPage() {
		keys = append(keys, ui.Bind("save", "save the space-time PNG", v.save, 's').Buttons(ui.OneTapFurther, "Save a picture"))
	}
	if v.settings.Share != nil {
		keys = append(keys, ui.Bind("", "copy a link to this", v.share, 'y').Buttons(ui.IfThereIsRoom, "Copy link"))
	}
	return keys
}

// otherKey is Tab, but not in a page, where that goes from one control to the next.
func (v *viewer) otherKey() ui.Binding {
	key := ui.Tab
	if v.loop.IsPage() {
		key = 'x'
	}
	return ui.Bind("other", "change the other pattern", v.switchRun, key).Buttons(ui.SwitchPlace, "Other pattern")
}

// lensKeys zoom and pan. The place is that of the buttons for zooming.
func lensKeys(l *lens, furthest stage.Zoom, place ui.Place) []ui.Binding {
	return []ui.Binding{
		ui.Axis("zoom", "zoom out, in (wheel)", func(by int) { l.zoomBy(-by, furthest) }, 'z', 'Z', ui.WheelDown, ui.WheelUp).
			Buttons(place, "Zoom out", "Zoom in"),
		ui.Axis("", "look back, ahead (drag)", l.look, '[', ']').Buttons(ui.OneTapFurther, "Scroll left", "Scroll right"),
		ui.Bind("", "fit the whole pattern", func() { l.fit, l.panned = fitWhole, false }, '0').Buttons(ui.OneTapFurther, "Show it all"),
	}
}

// followAgain ends looking around. Otherwise it follows the pattern, or holds the cups still.
func (v *viewer) followAgain() {
	if l := &v.lenses[v.active]; l.panned {
		l.panned = false
	} else {
		v.toggleFollow()
	}
}

func (v *viewer) switchRun() {
	v.active = 1 - v.active
	if v.isInLab() {
		v.leaveLab()
	}
	v.mode.refresh()
}

func (v *viewer) askPattern() {
	advice := "The pebbles in each cup, such as 5 1 1. For a ring of 4 cups add @ring:4."
	if b := v.run().now().Board(); b != (automaton.Board{}) {
		advice = fmt.Sprintf("It goes on %v, unless you add a board, as in 3 4 2 1 @line.", b)
	}
	v.loop.Ask("pattern", advice, func(text string) error {
		if board, alone := strings.CutPrefix(strings.TrimSpace(text), "@"); alone {
			return v.moveToBoard(board)
		}
		return v.openTyped(text)
	})
}

func (v *viewer) openTyped(text string) error {
	board := v.run().now().Board()
	reading, err := v.read(text)
	switch {
	case err != nil && fitsPlainLine(text):
		return fmt.Errorf("%w. This would go on %v: for the plain line, add @line", err, board)
	case err != nil:
		return err
	case !admits(reading.Pattern):
		return errLimit
	}
	if reading.Random && v.settings.Drawn != nil {
		v.settings.Drawn(reading)
	}
	v.open(reading.Pattern)
	switch {
	case reading.Random:
		v.loop.Say(fmt.Sprintf("This is random:%d:%d. Type that to have the same start again.", reading.Pattern.Pebbles(), reading.Seed))
	case reading.MaybeDigits:
		v.loop.Say("That is one cup. For several, type spaces between them.")
	}
	return nil
}

func fitsPlainLine(text string) bool {
	_, err := automaton.Parser{Limit: MaxPebbles}.Read(text)
	return err == nil
}

// openRandom keeps the pebbles and the board.
func (v *viewer) openRandom() {
	v.loop.Try(v.openTyped(fmt.Sprint("random:", v.run().now().Pebbles())))
}

// read takes any notation, or else the name of a kept pattern.
func (v *viewer) read(text string) (automaton.Reading, error) {
	parser := automaton.Parser{Board: v.run().now().Board(), Limit: MaxPebbles, Seed: v.settings.Seed}
	reading, err := parser.Read(text)
	if err == nil {
		return reading, nil
	}
	for _, n := range slices.Backward(v.kept()) {
		if strings.EqualFold(n.Name, tidyName(text)) {
			return automaton.Reading{Pattern: n.Pattern}, nil
		}
	}
	return reading, err
}

func tidyName(text string) string { return strings.Join(strings.Fields(text), " ") }

// moveToBoard starts a new run of the present cups. On a ring as large they stay where they are.
func (v *viewer) moveToBoard(text string) error {
	board, err := automaton.ParseBoard(text)
	if err != nil {
		return err
	}
	now := v.run().now()
	p, err := automaton.New(board, now.Cups()[:now.Reach()]...)
	switch {
	case err != nil:
		return err
	case !admits(p):
		return errLimit
	case board.IsRing() && board.Cups() == now.Board().Cups():
		v.replace(v.run().placed(p, 0))
	default:
		v.open(p)
	}
	return nil
}

func (v *viewer) askName() {
	start := v.run().origin.Pattern
	v.loop.Ask("name", "A name for "+start.Caption(40)+", to keep it by.", func(name string) error {
		if !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) }) {
			return errors.New("a name needs a letter or a sign: type one, or " + v.loop.Either("press Esc", "cancel"))
		}
		if other, err := v.read(name); err == nil {
			return fmt.Errorf("that already stands for %s: type another name", other.Pattern.Caption(40))
		}
		v.loop.Finish(func(context.Context) func() {
			where, err := v.settings.Keep(automaton.Named{Name: tidyName(name), Pattern: start})
			return func() {
				if v.loop.Try(err) {
					v.loop.Say("Kept in " + where + v.loop.Either(". Press o for the list.", ". It is under Patterns."))
				}
			}
		})
		return nil
	})
}

func (v *viewer) save() {
	_, ofTracks := v.mode.(*tracksView)
	if ofTracks && v.hidden {
		v.loop.Refuse("The tracks would give the answer away.")
		return
	}
	if v.settings.Save == nil {
		v.downloadSpacetime()
		return
	}
	save, start := v.settings.Save, v.run().origin.Pattern
	v.loop.Say("Saving the picture…")
	if v.saving {
		return
	}
	v.saving = true
	v.loop.Finish(func(ctx context.Context) func() {
		name, err := save(ctx, start, ofTracks)
		return func() {
			v.saving = false
			if v.loop.Try(err) {
				v.loop.Say("Saved " + name)
			}
		}
	})
}
