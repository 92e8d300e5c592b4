package partition

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// A rank is the number that a space gives to a partition.
type rank = uint32

// A space numbers a set of partitions that neither a sowing nor another pebble
// in the rear cup can leave. Those of n pebbles have the ranks below size(n), and
// a pebble added to the rear cup does not change the rank.
type space interface {
	size(n int) int
	// successors sets next[r] to the rank of partition r after a sowing.
	successors(ctx context.Context, n int, next []rank) error
	cups(n int, r rank) []int32
}

// inParallel calls do(0) ... do(tasks-1), on all cores if there are enough
// states to repay it, and stops early if ctx ends.
func inParallel(ctx context.Context, states, tasks int, do func(task int)) error {
	var taken atomic.Int64
	work := func() {
		for ctx.Err() == nil {
			task := int(taken.Add(1)) - 1
			if task >= tasks {
				return
			}
			do(task)
		}
	}
	var helpers sync.WaitGroup
	for range workers(states) - 1 {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
	return ctx.Err()
}

func workers(states int) int {
	const statesPerWorker = 4096
	return max(1, min(runtime.GOMAXPROCS(0), states/statesPerWorker))
}

func trimEnd(cups []int32) []int32 {
	for len(cups) > 0 && cups[len(cups)-1] == 0 {
		cups = cups[:len(cups)-1]
	}
	return cups
}
