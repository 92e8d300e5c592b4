package automaton

import "testing"

func TestASampleOfQuickStartsHasTenThousand(t *testing.T) {
	d := must(Sample{Pebbles: 5}.Transients(t.Context(), nil))
	if d.Samples != 10_000 {
		t.Errorf("it has %d starts", d.Samples)
	}
}

// A search that finds nothing is the slowest of all.
func TestASampleOfUnknownFatesIsCutShort(t *testing.T) {
	slow := Sample{Board: board("ring:10000:endless"), Pebbles: 2500, MaxSteps: 300_000}
	d := must(slow.Transients(t.Context(), nil))
	if d.Unknown < d.Samples*9/10 || d.Samples > 1000 {
		t.Errorf("it has %d starts, and the fates of %d are unknown", d.Samples, d.Unknown)
	}
}

func TestASampleReportsTheStartsDone(t *testing.T) {
	const starts = 20
	var lastDone, lastTotal int64
	must(Sample{Pebbles: 5, Starts: starts}.Transients(t.Context(), func(done, total int64) { lastDone, lastTotal = done, total }))
	if lastDone < starts-1 || lastTotal != starts {
		t.Errorf("the last report is %d of %d", lastDone, lastTotal)
	}
}
