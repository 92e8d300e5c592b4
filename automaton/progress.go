package automaton

import "context"

// Progress is told now and then how far a slow call has come, on the caller's
// goroutine. The total is 0 where it cannot be known. A nil Progress is fine.
type Progress func(done, total int64)

func (p Progress) report(done, total int64) {
	if p != nil {
		p(done, total)
	}
}

// reportShare takes a share of the work from 0 to 1.
func (p Progress) reportShare(share float64) {
	const parts = 1_000_000
	p.report(int64(parts*share), parts)
}

// A workMeter lets a long loop report its progress, and end with its context. It goes by the cups that
// the loop has covered, so reports come as often for a long pattern as for a short one.
type workMeter struct {
	ctx      context.Context
	progress Progress
	total    int64
	work     int // the cups covered since the last report
}

// count is called for each turn of the loop, with the cups that it has covered.
func (m *workMeter) count(cups int, done int64) error {
	const cupsPerReport = 1 << 18
	m.work += cups
	if m.work < cupsPerReport {
		return nil
	}
	m.work = 0
	m.progress.report(done, m.total)
	return m.ctx.Err()
}
