//go:build !js

package ui

import (
	"context"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
)

// A fakeTty stands for the terminal under tcell's real screen and parser.
type fakeTty struct {
	input   chan []byte
	drained chan struct{}
	drain   sync.Once
}

func (*fakeTty) Start() error                { return nil }
func (*fakeTty) Stop() error                 { return nil }
func (*fakeTty) Close() error                { return nil }
func (*fakeTty) NotifyResize(func())         {}
func (*fakeTty) Write(p []byte) (int, error) { return len(p), nil }

func (*fakeTty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: 80, Height: 24}, nil
}

func (f *fakeTty) Drain() error {
	f.drain.Do(func() { close(f.drained) })
	return nil
}

func (f *fakeTty) Read(p []byte) (int, error) {
	select {
	case typed := <-f.input:
		return copy(p, typed), nil
	case <-f.drained:
		return 0, io.EOF
	}
}

// A recorder notes the keys that reach a model, and what is typed at its prompt.
type recorder struct {
	counter
	loop *Loop
	got  []string
}

func (r *recorder) submit(text string) error {
	r.got = append(r.got, text)
	return nil
}

func (r *recorder) Keys() []Binding {
	keys := []Binding{Bind("", "", func() { r.loop.Ask("", "", r.submit) }, Paste)}
	for _, key := range []Key{'b', 'c', ']', '5', '+', Left, Enter} {
		keys = append(keys, Bind("", "", func() { r.got = append(r.got, key.name(true)) }, key))
	}
	return keys
}

func (r *recorder) Draw(c Canvas) { c.OnChoice(func() { r.got = append(r.got, "choice") }) }

// These stand among bursts, for the time between two of them.
const pause, shortPause = "", "450 ms"

var pauses = map[string]time.Duration{pause: 1100 * time.Millisecond, shortPause: 450 * time.Millisecond}

// typed sends bursts of bytes, and returns what the model got before the loop ended. The
// clock is a fake one, so a loop that does not end is found at once.
func typed(t *testing.T, bursts ...string) (got string) {
	t.Helper()
	t.Setenv("LC_ALL", "C.UTF-8")
	synctest.Test(t, func(t *testing.T) {
		tty := &fakeTty{input: make(chan []byte), drained: make(chan struct{})}
		screen, err := screenOn(tty, "xterm-256color")
		if err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		go func() {
			for _, burst := range bursts {
				if wait, isPause := pauses[burst]; isPause {
					time.Sleep(wait)
					continue
				}
				select {
				case tty.input <- []byte(burst):
				case <-ctx.Done():
				}
			}
		}()
		r := new(recorder)
		err = runOn(ctx, screen, false, func(l *Loop) Model {
			r.loop = l
			return r
		})
		if err != nil {
			t.Errorf("after %q the loop did not end: %v", bursts, err)
		}
		got = strings.Join(r.got, ",")
		cancel()
		time.Sleep(time.Minute) // for the sender, and tcell's timers
	})
	return got
}

func TestWhatKeysComeTo(t *testing.T) {
	for _, c := range []struct {
		bursts []string
		want   string
	}{
		{[]string{"\x1b]", "b\x1b_b\x1bXb\x1b^b\x1bNb"}, "b,b,b,b,b"},
		{[]string{"\x1b", "]", "b"}, "b"},
		{[]string{"\x1b", pause, "]"}, "]"},
		{[]string{"\x1b[", pause, "b\x1bO", pause, "b"}, "b,b"},
		{[]string{"\x1bb\x1b[1;3D\x1b[1;5D\x1b[1;2D\x1b\x1b[D\x1b[98;9u\x1b[27;5;13~", "\x1b[D"}, "Left"},
		{[]string{"\x1b\x03", "c"}, ""},
		{[]string{"\x1b\x1b[200~b c\x1b[201~\r"}, "b c"},
		{[]string{"\x1b[200~b\x1b[201~\x1bb\x1bOu\x1bOM"}, "b5"},
		{[]string{"\xff\x1b[200~\xc3", "\xa9\xc3b\x1b[201~\r"}, "éb"},
		{[]string{"\x1bOu\x1bOk\x1bOM"}, "5,+,Enter"},
		{[]string{"\x1b[200~b\rc\x1b[201~5\r"}, "5"},
		{[]string{"\x1b[200~c", pause, "b"}, "b"},
	} {
		if got := typed(t, append(c.bursts, "q")...); got != c.want {
			t.Errorf("%q comes to %q, want %q", c.bursts, got, c.want)
		}
	}
}

func TestWhateverBytesArriveThereIsAWayOut(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for a terminal")
	}
	pieces := strings.Fields("\x1b \x1b \x1b \x1b[ \x1bO \x1b[[ \x1b[< \x1b[200~ ] X ^ _ P N \\ ; 1 27 M ~ u b ? \xc3 \xff \a \x00")
	random := rand.New(rand.NewPCG(1, 1))
	for range 400 {
		var bursts []string
		for range 1 + random.IntN(4) {
			var burst string
			for range 1 + random.IntN(6) {
				burst += pieces[random.IntN(len(pieces))]
			}
			bursts = append(bursts, burst)
		}
		typed(t, append(slices.Clip(bursts), "\x03")...)
		typed(t, append(bursts, pause, "q")...)
	}
}

// On Windows a read goes on gathering bytes, so two slow ones may part a sequence.
func TestASlowReadAfterAFullOneIsNoPause(t *testing.T) {
	drag := strings.Repeat("\x1b[<32;10;10M", 11)
	if got := typed(t, drag[:128], pause, drag[128:]+"\x1b[D", "q"); got != "Left" {
		t.Errorf("a drag comes to %q", got)
	}
	if got := typed(t, strings.Repeat("-", 126)+"\x1b[", pause, "D", "q"); got != "Left" {
		t.Errorf("a parted arrow comes to %q", got)
	}
}

// The first pause lets the screen finish opening, which would otherwise race with the first click.
func TestAPauseDoesNotPartADoubleClick(t *testing.T) {
	const click = "\x1b[<0;2;2M\x1b[<0;2;2m"
	if got := typed(t, pause, click, shortPause, click, pause, click, "q"); got != "choice,choice" {
		t.Errorf("a double click and a click come to %q", got)
	}
}
