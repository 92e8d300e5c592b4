package address

import (
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/render/gamescreen"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/lab"
	"example.org/owari/render/lifescreen"
	"example.org/owari/render/nimscreen"
	"example.org/owari/render/timeline"
	"example.org/owari/render/viewer"
)

// A world is what the screens of one browser share.
type world struct {
	kept  []automaton.Named
	finds lab.FindsInMemory
	seed  uint64
}

func newWorld() *world { return new(world) }

func (w *world) viewerSettings() viewer.Settings {
	keep := func(n automaton.Named) (string, error) {
		w.kept = append(w.kept, n)
		return "the test", nil
	}
	forget := func(n automaton.Named) (func() error, error) {
		before := w.kept
		w.kept = slices.DeleteFunc(slices.Clone(before), func(other automaton.Named) bool { return other.Name == n.Name })
		return func() error { w.kept = before; return nil }, nil
	}
	return viewer.Settings{
		MaxSteps: 2000, Finds: &w.finds, Seed: func() uint64 { w.seed++; return w.seed },
		Keep: keep, Forget: forget, Kept: func() ([]automaton.Named, error) { return w.kept, nil },
	}
}

// A tab is a screen in a page, with its address.
type tab struct {
	*screentest.Page[ui.Model]
	address string
	show    func(Opening)
}

// remoteOf keeps the address of a tab, and lets it be changed.
func remoteOf[S any](t *tab, place func(S) Place, stateOf func(Opening) S) ui.Remote[S] {
	opens := make(chan *S)
	t.show = func(o Opening) {
		state := stateOf(o)
		t.Loop.Go(func(context.Context) func() { // so that the loop waits for it
			opens <- &state
			opens <- nil
			return func() {}
		})
	}
	return ui.Remote[S]{Opens: opens, Shown: func(s S, _ bool) { t.address = place(s).Text }}
}

func (w *world) open(t testing.TB, o Opening) *tab {
	b := new(tab)
	b.Page = screentest.StartPage(t, func(l *ui.Loop) ui.Model {
		switch o.Screen {
		case Life:
			return lifescreen.New(l, lifescreen.Settings{State: o.Life, Remote: remoteOf(b, OfLife, func(o Opening) lifescreen.State { return o.Life })})
		case Game:
			return gamescreen.New(l, gamescreen.Match{State: o.Game, Level: 1, Remote: remoteOf(b, OfGame, func(o Opening) gamescreen.State { return o.Game })})
		case Nim:
			return nimscreen.New(l, nimscreen.Match{State: o.Nim, Remote: remoteOf(b, OfNim, func(o Opening) nimscreen.State { return o.Nim })})
		default:
			settings := w.viewerSettings()
			settings.State, settings.Remote = o.Viewer, remoteOf(b, OfViewer, func(o Opening) timeline.State { return o.Viewer })
			return viewer.New(l, settings)
		}
	})
	return b
}

// frame returns all that the tab shows once any single move has been played out and any search stopped, but for a message, a prompt or the help.
func (t *tab) frame() string {
	if t.View(); strings.Contains(t.address, "searching") {
		t.Press("Stop")
	}
	for t.View().Rate > 0 && !strings.Contains(t.address, "playing") && endsByItself.MatchString(t.address) {
		t.Model.Tick()
	}
	view := *t.View()
	view.Note, view.Spoken, view.Prompt, view.Help, view.Rate = ui.Part{Text: t.Model.Status()}, "", nil, nil, t.Model.Rate()
	text, err := json.MarshalIndent(view, "", "")
	if err != nil {
		t.Fatal(err)
	}
	for _, picture := range view.Pixels {
		text = fmt.Appendf(text, "\n%x", picture.Levels)
	}
	return strings.ReplaceAll(string(text), "><", ">\n<")
}

// endsByItself matches the addresses at which only one move or one step can be under way.
var endsByItself = regexp.MustCompile(`screen=(game|lab)|paused`)

func firstDifference(got, want string) string {
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			return fmt.Sprintf("%.200s\nin place of\n%.200s", gotLines[i], wantLines[i])
		}
	}
	return "one frame is longer"
}

var walks = []string{
	"", "#pattern=5-0-1@ring:3", "#pattern=200&view=spacetime", "#pattern=1x60&view=tracks", "#pattern=4-2-2&beside=lap&quiz",
	"#pattern=relay-opening", "#pattern=40@ring:300", "#pattern=sweep-parade", "#pattern=90@sweep&beside=box-collision",
	"#pattern=random:40:2@S2+/T3", "#pattern=3-4-2-1@S1+/T3&switch=11", "#open=editor",
	"#screen=lab", "#screen=lab&pattern=4-2-2&quiz", "#screen=life", "#screen=life&pattern=pulsar&quiz",
	"#screen=game", "#screen=nim", "#screen=nim&pattern=1-40-2&misere",
}

// walk has a tab make random acts from each of the walks. start returns what checks that tab after each act.
func walk(t *testing.T, start func(*world, *tab) (check func(act string))) {
	for i, text := range walks {
		t.Run(text, func(t *testing.T) {
			t.Parallel()
			w := newWorld()
			b := w.open(t, opened(t, text))
			b.Walk(uint64(i), 80, start(w, b))
		})
	}
}

func TestANewScreenOpenedFromTheAddressDrawsTheSameFrame(t *testing.T) {
	walk(t, func(w *world, b *tab) func(string) {
		return func(act string) {
			want := b.frame()
			fresh := w.open(b.TB, opened(b.TB, b.address))
			fresh.Columns, fresh.Rows = b.Columns, b.Rows
			if got := fresh.frame(); got != want || fresh.address != b.address {
				b.Fatalf("after %s, %s opens as %s, with\n%s", act, b.address, fresh.address, firstDifference(got, want))
			}
		}
	})
}

func TestBackReturnsToTheFrameThatWasLeftAndLosesNothing(t *testing.T) {
	walk(t, func(_ *world, b *tab) func(string) {
		b.frame()
		left := b.address
		return func(act string) {
			b.frame()
			present, want := b.address, b.frame()
			b.show(opened(b.TB, left))
			if b.frame(); b.address != left || b.View().Note.Text != b.Model.Status() {
				b.Fatalf("after %s, Back to %s leads to %s, with the note %q", act, left, b.address, b.View().Note.Text)
			}
			if b.after("Undo"); !isUndoneTo(b.address, present) {
				b.Fatalf("after %s and Back, Undo leads to %s, and not to %s", act, b.address, present)
			}
			b.show(opened(b.TB, present))
			if got := b.frame(); got != want {
				b.Fatalf("after %s, Back and Forward to %s, it has\n%s", act, present, firstDifference(got, want))
			}
			left = present
		}
	})
}

// isUndoneTo compares two addresses, but for what undo leaves otherwise: it pauses, closes a list, and uncovers no answer.
func isUndoneTo(got, left string) bool {
	ignored := regexp.MustCompile(`&(paused|playing|hidden|answer|open=(patterns|rules|groups)(&cursor=\d+)?)|%2B$|\+$`)
	without := func(text string) string { return strings.TrimSuffix(ignored.ReplaceAllString(text, ""), "+") }
	return without(got) == without(left)
}

// Equal addresses have equal frames, as the first test holds.
func TestUndoReturnsToTheFrameThatWasLeft(t *testing.T) {
	const marker = "the change of address" // an act before each random one, which Undo reaches if that was none
	walk(t, func(_ *world, b *tab) func(string) {
		b.frame()
		left := b.address
		b.show(opened(b.TB, left))
		return func(act string) {
			b.frame()
			present := b.address
			if act != "Undo" && act != "Redo" && b.View().Prompt == nil && b.View().Help == nil {
				note := b.Press("Undo").View().Note.Text
				b.frame()
				switch wasAnAct := !strings.Contains(note, marker); {
				case wasAnAct && !isUndoneTo(b.address, left):
					b.Fatalf("after %s, Undo leads to %s, and not to %s", act, b.address, left)
				case !wasAnAct && act != "play on" && workIn(present) != workIn(left):
					b.Fatalf("%s has led from %s to %s, and cannot be undone", act, left, present)
				}
				if b.after("Redo"); !isUndoneTo(b.address, present) {
					b.Fatalf("after %s and Undo, Redo leads to %s, and not to %s", act, b.address, present)
				}
			}
			if b.View().Prompt == nil && b.View().Help == nil {
				b.show(opened(b.TB, present))
				b.frame()
			}
			left = b.address
		}
	})
}

// workIn returns the parts of an address that no act may change without a way back.
func workIn(text string) string {
	return fmt.Sprint(regexp.MustCompile(`&(pattern|beside|step|moves|drawing)=[^&%]*[^&%+]`).FindAllString(text, -1))
}

// after presses a button, and lets a single move be played out.
func (t *tab) after(button string) {
	t.Press(button)
	t.frame()
}
