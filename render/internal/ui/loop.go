// Package ui owns the terminal: one loop reads its events, runs slow jobs, keeps
// time and draws. It also has the keys that every screen shares. It knows no game.
package ui

import (
	"context"
	"fmt"
	"image"
	"strings"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
)

// A Model is one screen. All its methods, and all the functions that it hands to
// the loop, run on the loop's goroutine.
type Model interface {
	Draw(c Canvas)
	// Keys returns the key table of the present mode.
	Keys() []Binding
	// About explains the present mode, above the keys in the help.
	About() string
	// Status is shown above the footer while there is no message.
	Status() string
	// Brief stands in for the picture in a tiny terminal.
	Brief() string
	// Rate returns how often a second Beat is to be called: 0 to be idle.
	Rate() float64
	Beat()
	// Travel undoes (-1) or redoes (+1) a step, and reports whether there was one.
	Travel(by int) bool
}

// A Loop shows one Model.
type Loop struct {
	screen tcell.Screen
	theme  theme
	frame  frame
	model  Model

	prompt  *prompt
	help    *help
	message message
	pasted  *strings.Builder // not nil between the two ends of a paste
	held    tcell.ButtonMask

	jobs     context.Context
	stopJobs context.CancelFunc
	results  chan func()
	running  int
	owed     sync.WaitGroup

	quit bool
	err  error
}

type message struct {
	text  string
	style Style
}

// NewLoop returns a loop on a screen that is ready, showing the model that open
// makes. [Run] does this for the real terminal; tests drive the loop themselves.
func NewLoop(ctx context.Context, screen tcell.Screen, ascii bool, open func(*Loop) Model) *Loop {
	l := &Loop{screen: screen, theme: newTheme(screen.Colors()), results: make(chan func())}
	l.frame.ascii = ascii || !strings.EqualFold(strings.ReplaceAll(screen.CharacterSet(), "-", ""), "utf8")
	l.jobs, l.stopJobs = context.WithCancel(ctx)
	l.model = open(l)
	return l
}

// Say shows a message until the next key.
func (l *Loop) Say(text string) { l.message = message{text, Good} }

// Refuse shows, until the next key, why something was not done.
func (l *Loop) Refuse(why string) { l.message = message{why, Bad} }

// Go runs work in the background. The function that it returns is then run on the
// loop, unless the job was cancelled.
func (l *Loop) Go(work func(context.Context) func()) (cancel func()) {
	ctx, cancel := context.WithCancel(l.jobs)
	l.running++
	go func() {
		var finish func()
		defer func() {
			failure := recover()
			select {
			case <-l.jobs.Done():
			case l.results <- func() {
				if l.running--; failure != nil {
					l.quit, l.err = true, fmt.Errorf("internal error: %v", failure)
				} else if ctx.Err() == nil {
					finish()
				}
				cancel()
			}:
			}
		}()
		finish = work(ctx)
	}()
	return cancel
}

// Finish is Go for work that must not be lost: quitting waits for it.
func (l *Loop) Finish(work func(context.Context) func()) {
	l.owed.Add(1)
	l.Go(func(ctx context.Context) func() {
		defer l.owed.Done()
		return work(context.WithoutCancel(ctx))
	})
}

// Wait takes the results of all jobs, and returns the failure of any.
func (l *Loop) Wait() error {
	for l.running > 0 {
		(<-l.results)()
	}
	return l.err
}

// run is the loop itself. It draws once for a burst of events, and sleeps when
// there is nothing to do.
func (l *Loop) run(ctx context.Context, events <-chan tcell.Event) error {
	defer l.owed.Wait()
	defer l.stopJobs()
	var beats metronome
	for !l.quit {
		if len(events) == 0 {
			l.Draw()
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case ev := <-events:
			l.Handle(ev)
		case finish := <-l.results:
			finish()
		case now := <-beats.next(l.rate(), time.Now()):
			beats.play(now, l.rate, l.model.Beat)
		}
	}
	return l.err
}

func (l *Loop) rate() float64 {
	if l.prompt != nil || l.help != nil {
		return 0
	}
	return l.model.Rate()
}

// Handle reacts to one event.
func (l *Loop) Handle(ev tcell.Event) {
	switch ev := ev.(type) {
	case *tcell.EventKey:
		l.key(ev)
	case *tcell.EventPaste:
		l.paste(ev.Start())
	case *tcell.EventMouse:
		l.mouse(ev)
	case *tcell.EventResize:
		l.screen.Sync()
	case *tcell.EventError, nil: // the terminal is gone
		l.quit = true
	}
}

func (l *Loop) key(ev *tcell.EventKey) {
	switch {
	case ev.Key() == tcell.KeyCtrlC:
		l.quit = true
	case l.pasted != nil && ev.Key() == tcell.KeyRune:
		l.pasted.WriteRune(ev.Rune())
	case l.pasted != nil:
		l.pasted.WriteByte(' ')
	case ev.Key() == tcell.KeyCtrlZ:
		if l.err = suspend(l.screen); l.err != nil {
			l.quit = true
		}
	case ev.Key() == tcell.KeyCtrlL:
		l.screen.Sync()
	case ev.Key() == tcell.KeyRune && ev.Modifiers()&tcell.ModAlt != 0:
		// That is how Esc arrives when another key follows it closely.
		l.key(tcell.NewEventKey(tcell.KeyEscape, 0, tcell.ModNone))
		l.key(tcell.NewEventKey(tcell.KeyRune, ev.Rune(), tcell.ModNone))
	case l.prompt != nil:
		if l.prompt.key(ev) {
			l.prompt = nil
		}
	default:
		l.message = message{}
		if !l.keys().press(keyOf(ev)) {
			l.help = nil
		}
	}
}

// paste keeps pasted text from acting as keys. It goes to the prompt, which the
// model may open for it.
func (l *Loop) paste(starts bool) {
	if starts {
		l.pasted = new(strings.Builder)
		return
	}
	if l.pasted != nil && (l.prompt != nil || l.keys().press(Paste)) && l.prompt != nil {
		l.prompt.insert(strings.TrimSpace(l.pasted.String()))
	}
	l.pasted = nil
}

// mouse turns the press of a button into a click on what the last frame showed there.
func (l *Loop) mouse(ev *tcell.EventMouse) {
	pressed := ev.Buttons() &^ l.held
	l.held = ev.Buttons()
	if pressed&(tcell.ButtonPrimary|tcell.ButtonSecondary) == 0 || l.prompt != nil {
		return
	}
	button := LeftButton
	if pressed&tcell.ButtonSecondary != 0 {
		button = RightButton
	}
	l.compose() // keys may have come since the last frame
	for i := len(l.frame.hotspots) - 1; i >= 0; i-- {
		if spot := l.frame.hotspots[i]; image.Pt(ev.Position()).In(spot.area) {
			l.message = message{}
			spot.click(button)
			return
		}
	}
}

// keys returns the whole key table: the model's, then those of every screen.
func (l *Loop) keys() keyTable {
	quit := Bind("quit", "quit (also Ctrl-C)", func() { l.quit = true }, 'q')
	if l.help != nil {
		return append(l.help.keys(func() { l.help = nil }), quit)
	}
	return append(l.model.Keys(),
		Axis("undo", "undo, redo", l.travel, 'u', 'U'),
		Bind("help", "this help", func() { l.help = &help{about: l.model.About(), table: l.keys().live()} }, '?'),
		quit)
}

func (l *Loop) travel(by int) {
	if !l.model.Travel(by) {
		l.Refuse(map[int]string{-1: "Nothing to undo.", +1: "Nothing to redo."}[by])
	}
}
