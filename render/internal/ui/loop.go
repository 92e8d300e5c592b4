// Package ui owns the terminal, or the web page: one loop reads its events, runs slow jobs, keeps
// time and draws. It also has the keys that every screen shares. It knows no game.
package ui

import (
	"cmp"
	"context"
	"errors"
	"image"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
)

// A Model is one screen. All its methods, and all the functions that it hands to
// the loop, run on the loop's goroutine. When it is made, it attaches its [History].
type Model interface {
	// LayOut settles what is in view on a canvas, which it only measures. It comes before
	// each frame and each key. Draw then changes nothing, and does no slow work.
	LayOut(c Canvas)
	Draw(c Canvas)
	// Keys returns the key table of the present mode.
	Keys() []Binding
	// About explains the present mode, above the keys in the help.
	About() string
	// Status is shown above the footer while there is no message.
	Status() string
	// Brief stands in for the picture in a tiny terminal.
	Brief() string
	// Outcome is the verdict or the last moves, for a screen reader. It must not change with each beat.
	Outcome() string
	// Rate returns how often a second Tick is to be called: 0 to be idle.
	Rate() float64
	Tick()
}

// ErrNoTerminal is in the error of a [Run] that could not start.
var ErrNoTerminal = errors.New("no terminal to draw on")

// A Loop shows one Model.
type Loop struct {
	// Now tells a double click from two single ones. Tests bring a clock of their own.
	Now func() time.Time

	screen    tcell.Screen // nil in a page, which can be neither quit nor suspended
	page      Page         // nil in a terminal
	theme     theme
	frame     frame
	sent      []cell // what the screen holds
	sentWidth int
	model     Model
	history   undoer
	tellShown func(hasOnlyPlayed bool) // nil unless the screen has a Remote

	prompt      *prompt
	help        *help
	message     message
	download    *Download
	wantsLink   bool
	hasHadInput bool             // in a page, since the last frame; opening counts too
	pasted      *strings.Builder // not nil between the two ends of a paste
	lastPasted  time.Time
	pointer     pointer
	typed       map[string][]string // at each prompt, by its label

	outer      context.Context // ends with a signal
	jobs       context.Context // ends with the loop
	stopJobs   context.CancelFunc
	results    chan func()
	running    int
	mustFinish sync.WaitGroup

	stops <-chan os.Signal // from outside, to suspend the program
	quit  bool
	err   error
}

type message struct {
	text  string
	style Style
}

// NewLoop returns a loop on a screen that is ready, showing the model that open
// makes. [Run] does this for the real terminal; tests drive the loop themselves.
func NewLoop(ctx context.Context, screen tcell.Screen, ascii bool, open func(*Loop) Model) *Loop {
	l := newLoop(ctx)
	l.screen, l.theme = screen, newTheme(screen.Colors())
	l.frame.ascii = ascii || !strings.EqualFold(strings.ReplaceAll(screen.CharacterSet(), "-", ""), "utf8")
	l.frame.shaded = screen.Colors() >= 256
	l.model = open(l)
	return l
}

func newLoop(ctx context.Context) *Loop {
	l := &Loop{Now: time.Now, history: noHistory{}, results: make(chan func()), outer: ctx, typed: map[string][]string{}}
	l.frame.cell = image.Pt(1, 1)
	l.jobs, l.stopJobs = context.WithCancel(ctx)
	return l
}

// Say shows a message until the next key.
func (l *Loop) Say(text string) { l.message = message{text, Good} }

// Refuse shows, until the next key, why something was not done.
func (l *Loop) Refuse(why string) { l.message = message{why, Bad} }

// Hush ends the message, which is no longer true.
func (l *Loop) Hush() { l.message = message{} }

// Try shows the error, if there is one, and reports whether all is well.
func (l *Loop) Try(err error) bool {
	if err != nil {
		l.Refuse(Sentence(err))
	}
	return err == nil
}

// run is the loop itself. It draws once for a burst of events, and sleeps when
// there is nothing to do.
func (l *Loop) run(ctx context.Context, events <-chan tcell.Event) error {
	defer l.mustFinish.Wait()
	defer l.stopJobs()
	var beats metronome
	for !l.quit {
		if len(events) == 0 && l.isInSight() {
			l.Draw()
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case ev := <-events:
			l.Handle(ev)
		case <-l.stops:
			l.suspend(false)
		case result := <-l.results:
			l.history.mark()
			result()
		case now := <-beats.next(l.rate(), time.Now()):
			beats.play(now, l.rate, l.model.Tick)
		}
	}
	return cmp.Or(l.err, ctx.Err())
}

func (l *Loop) rate() float64 {
	if l.prompt != nil || l.help != nil || !l.isInSight() {
		return 0
	}
	return l.model.Rate()
}
