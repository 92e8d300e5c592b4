package ui

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestBeatsMissedInALongStopAreDroppedButThoseOfAShortOneAreMade(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for stop, want := range map[time.Duration]int{time.Minute: 1, 50 * time.Millisecond: 5} {
			m, beats := metronome{last: time.Now().Add(-stop)}, 0
			m.play(time.Now(), func() float64 { return 100 }, func() { beats++ })
			if beats != want {
				t.Errorf("after %v it made %d beats", stop, beats)
			}
		}
	})
}
