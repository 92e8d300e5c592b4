package ui

import "time"

const (
	framePeriod = time.Second / 60
	beatBudget  = 8 * time.Millisecond // of each frame, so that keys always answer
)

// A metronome spaces beats evenly, several to a frame if they are fast.
type metronome struct {
	last time.Time // when the last beat was due; zero while idle
}

func period(rate float64) time.Duration { return time.Duration(float64(time.Second) / rate) }

// next returns a channel that fires when play is to be called, or nil at rate 0.
func (m *metronome) next(rate float64, now time.Time) <-chan time.Time {
	if rate == 0 {
		m.last = time.Time{}
		return nil
	}
	if m.last.IsZero() {
		m.last = now
	}
	return time.After(m.last.Add(max(period(rate), framePeriod)).Sub(now))
}

// play makes the beats that are due. Those that it has no time for are dropped,
// and so is a backlog, as after the program was suspended.
func (m *metronome) play(now time.Time, rate func() float64, beat func()) {
	if r := rate(); r > 0 && now.Sub(m.last) > period(r)+4*framePeriod {
		m.last = now.Add(-max(period(r), framePeriod))
	}
	for r := rate(); r > 0 && now.Sub(m.last) >= period(r); r = rate() {
		beat()
		m.last = m.last.Add(period(r))
		if time.Since(now) > beatBudget {
			m.last = time.Now()
		}
	}
}
