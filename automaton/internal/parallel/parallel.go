// Package parallel shares tasks out among the cores.
package parallel

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Workers returns how many cores it pays to use on that many states.
func Workers(states int) int {
	const statesPerWorker = 4096
	return max(1, min(runtime.GOMAXPROCS(0), states/statesPerWorker))
}

// DoAndReport is [Do] for tasks of about equal length. It tells the caller's goroutine what share of them has been taken.
func DoAndReport(ctx context.Context, workers, tasks int, report func(share float64), do func(task int)) error {
	return Do(ctx, workers, tasks, func(worker, task int) {
		do(task)
		if worker == 0 {
			report(float64(task) / float64(tasks))
		}
	})
}

// Do calls do for the tasks 0 to tasks-1, and stops early if ctx ends. The workers are
// numbered from 0, and worker 0 is the caller's own goroutine.
func Do(ctx context.Context, workers, tasks int, do func(worker, task int)) error {
	var taken atomic.Int64
	work := func(worker int) {
		for ctx.Err() == nil {
			task := int(taken.Add(1)) - 1
			if task >= tasks {
				return
			}
			do(worker, task)
		}
	}
	var helpers sync.WaitGroup
	for worker := 1; worker < workers; worker++ {
		helpers.Go(func() { work(worker) })
	}
	work(0)
	helpers.Wait()
	return ctx.Err()
}
