package ui

import (
	"context"
	"fmt"
)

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
