package ui

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
)

// A ticker beats at a steady rate, and each beat may take a while.
type ticker struct {
	counter
	rate float64
	cost time.Duration
}

func (m *ticker) Rate() float64 { return m.rate }

func (m *ticker) Tick() {
	m.beats++
	time.Sleep(m.cost)
}

// runFor runs a loop for a time of the test's fake clock.
func runFor(t *testing.T, l *Loop, span time.Duration, events <-chan tcell.Event) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), span)
	defer cancel()
	if err := l.run(ctx, events); err == nil {
		t.Error("the loop ended early")
	}
}

func TestBeatsComeAtTheRateThatIsAskedFor(t *testing.T) {
	for rate, want := range map[float64]int{0.5: 1, 8: 17, 500: 1100} {
		synctest.Test(t, func(t *testing.T) {
			m := &ticker{rate: rate}
			runFor(t, newTestLoop(t, m), 2200*time.Millisecond, nil)
			if m.beats > want || m.beats < want-want/50 {
				t.Errorf("at the rate %g there are %d beats, want %d", rate, m.beats, want)
			}
		})
	}
}

func TestNothingPlaysUnderTheHelpAndNothingIsMadeUpFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, events := &ticker{rate: 10}, make(chan tcell.Event)
		go func() {
			time.Sleep(250 * time.Millisecond)
			events <- tcell.NewEventKey(tcell.KeyRune, '?', tcell.ModNone)
			time.Sleep(time.Second)
			events <- tcell.NewEventKey(tcell.KeyEscape, 0, tcell.ModNone)
		}()
		runFor(t, newTestLoop(t, m), 1520*time.Millisecond, events)
		if m.beats != 2+2 {
			t.Errorf("%d beats, want two before the help and two after it", m.beats)
		}
	})
}

func TestBeatsThatAreTooSlowStillLetTheLoopAnswer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		runFor(t, newTestLoop(t, &ticker{rate: 1000, cost: 20 * time.Millisecond}), 500*time.Millisecond, nil)
		if late := time.Since(began) - 500*time.Millisecond; late > 50*time.Millisecond {
			t.Errorf("the loop ended %v late", late)
		}
	})
}

func TestAJobReportsAFewTimesASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, reports := newTestLoop(t, &counter{}), 0
		l.Go(func(ctx context.Context) func() {
			report := l.Reporter(ctx, func(int64, int64) { reports++ })
			for done := range int64(1000) {
				time.Sleep(time.Millisecond)
				report(done, 1000)
			}
			return func() {}
		})
		if err := l.Wait(); err != nil || reports < 2 || reports > 20 || l.IsBusy() {
			t.Errorf("%d reports in a second (%v)", reports, err)
		}
	})
}
