package ui

import (
	"cmp"
	"context"
	"errors"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"
)

// A counter is the smallest model: it beats until it reaches its goal.
type counter struct {
	beats, goal int
	reached     func()
}

func (c *counter) LayOut(Canvas)   {}
func (c *counter) Draw(Canvas)     {}
func (c *counter) Keys() []Binding { return nil }
func (c *counter) About() string   { return "" }
func (c *counter) Status() string  { return "" }
func (c *counter) Outcome() string { return "" }
func (c *counter) Brief() string   { return "" }

func (c *counter) Rate() float64 {
	if c.beats < c.goal {
		return 1000
	}
	return 0
}

func (c *counter) Tick() {
	c.beats++
	if c.beats == c.goal {
		c.reached()
	}
}

func newTestLoop(t *testing.T, m Model) *Loop {
	t.Helper()
	screen := tcell.NewSimulationScreen("UTF-8")
	if err := screen.Init(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(screen.Fini)
	return NewLoop(t.Context(), screen, false, func(*Loop) Model { return m })
}

func TestTheLoopBeatsUntilTheModelRestsAndEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	m := &counter{goal: 50, reached: cancel}
	if err := newTestLoop(t, m).run(ctx, nil); !errors.Is(err, context.Canceled) || m.beats != 50 {
		t.Errorf("%d beats, then %v", m.beats, err)
	}
	if new(metronome).next(0, time.Now()) != nil {
		t.Error("an idle loop has a timer")
	}
}

func TestAPanicInAJobEndsTheLoopWithAnError(t *testing.T) {
	l := newTestLoop(t, &counter{})
	l.Go(func(context.Context) func() { panic("broken") })
	if err := l.run(t.Context(), nil); err == nil || !strings.Contains(err.Error(), "broken") {
		t.Errorf("got %v", err)
	}
}

func TestQuittingWaitsForWorkThatMustFinish(t *testing.T) {
	l, saved := newTestLoop(t, &counter{}), false
	l.Finish(func(ctx context.Context) func() {
		<-l.jobs.Done()
		saved = ctx.Err() == nil
		return func() {}
	})
	events := make(chan tcell.Event, 1)
	events <- tcell.NewEventError(errors.New("the terminal is gone"))
	if err := l.run(t.Context(), events); err != nil || !saved {
		t.Errorf("saved %v, with %v", saved, err)
	}
}

func TestAPastedQDoesNotQuit(t *testing.T) {
	l, q := newTestLoop(t, &counter{}), tcell.NewEventKey(tcell.KeyRune, 'q', 0)
	for _, ev := range []tcell.Event{tcell.NewEventPaste(true), q, tcell.NewEventPaste(false)} {
		l.Handle(ev)
	}
	if l.quit {
		t.Error("it quit")
	}
	l.Handle(q)
	if !l.quit {
		t.Error("a typed q did not quit")
	}
}

func TestTextIsClippedAndHarmless(t *testing.T) {
	var f frame
	f.reset(8, 1).Sub(1, 0, 6, 1).Text(-1, 0, Plain, "ab\x1b界c界")
	var got []rune
	for _, c := range f.cells {
		got = append(got, c.r)
	}
	if want := " b?界\x00c  "; string(got) != want {
		t.Errorf("got %q, want %q", string(got), want)
	}
}

func TestNoColoursAreSetWithoutColour(t *testing.T) {
	for style, look := range newTheme(0) {
		if plain := look.Foreground(tcell.ColorDefault).Background(tcell.ColorDefault); plain != look {
			t.Errorf("style %d has a colour", style)
		}
	}
}

// The contrast is that of WCAG 2, for the colours as xterm shows them.
func TestEveryColourCanBeReadOnWhiteAndOnBlack(t *testing.T) {
	xterm := map[tcell.Color]int32{tcell.ColorMaroon: 0xcd0000, tcell.ColorGreen: 0x00cd00, tcell.ColorOlive: 0xcdcd00,
		tcell.ColorNavy: 0x0000ee, tcell.ColorPurple: 0xcd00cd, tcell.ColorTeal: 0x00cdcd}
	for _, colours := range []int{8, 256} {
		looks := newTheme(colours)
		for style, look := range looks[:firstShade] {
			colour, _, _ := look.Decompose() //nolint:staticcheck // there is no other way to read a style
			if colour == tcell.ColorDefault {
				continue
			}
			rgb, luminance := cmp.Or(xterm[colour], colour.Hex()), 0.0
			for i, weight := range []float64{0.0722, 0.7152, 0.2126} {
				luminance += weight * math.Pow((float64(rgb>>(8*i)&0xff)/255+0.055)/1.055, 2.4)
			}
			if onWhite, onBlack := 1.05/(luminance+0.05), (luminance+0.05)/0.05; min(onWhite, onBlack) < 3 {
				t.Errorf("style %d of %d colours has the contrasts %.1f and %.1f", style, colours, onWhite, onBlack)
			}
		}
	}
}
