package ui

import (
	"context"
	"fmt"
	"time"
)

// Jobs are those of one part of a screen, which Stop cancels together.
type Jobs struct {
	Stop func()
	loop *Loop
	ctx  context.Context
}

// NewJobs returns a set of jobs that has none yet.
func (l *Loop) NewJobs() Jobs {
	ctx, stop := context.WithCancel(l.jobs)
	return Jobs{stop, l, ctx}
}

// Go is [Jobs.Go] for a job by itself.
func (l *Loop) Go(work func(context.Context) func()) (cancel func()) {
	return Jobs{loop: l, ctx: l.jobs}.Go(work)
}

// Go runs work in the background. The function that it returns is then run on the
// loop, unless the job was cancelled.
func (j Jobs) Go(work func(context.Context) func()) (cancel func()) {
	l := j.loop
	ctx, cancel := context.WithCancel(j.ctx)
	l.running++
	go func() {
		finish, err := guarded(l.sharingTheThread(ctx), work)
		result := func() {
			defer cancel()
			l.running--
			if err != nil {
				l.fail(err)
			} else if ctx.Err() == nil {
				finish()
			}
		}
		select {
		case l.results <- result:
		case <-l.jobs.Done():
		}
	}()
	return cancel
}

// guarded turns the panic of a job into an error, so that the terminal is restored.
func guarded(ctx context.Context, work func(context.Context) func()) (finish func(), err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	return work(ctx), nil
}

// fail ends the loop with an error.
func (l *Loop) fail(err error) { l.quit, l.err = true, err }

// Finish is Go for work that must not be lost: quitting waits for it. Only a signal ends it.
func (l *Loop) Finish(work func(context.Context) func()) {
	l.mustFinish.Add(1)
	l.Go(func(context.Context) func() {
		defer l.mustFinish.Done()
		return work(l.outer)
	})
}

// IsBusy reports whether any job is running.
func (l *Loop) IsBusy() bool { return l.running > 0 }

// Wait takes the results of all jobs, and returns the failure of any.
func (l *Loop) Wait() error {
	for l.running > 0 {
		result := <-l.results
		l.history.mark()
		result()
	}
	return l.err
}

// Reporter returns a function by which a job can tell how far it has come. A few times
// a second, that runs show on the loop.
func (l *Loop) Reporter(ctx context.Context, show func(done, total int64)) func(done, total int64) {
	const pause = 100 * time.Millisecond
	last := time.Now()
	return func(done, total int64) {
		if time.Since(last) < pause {
			return
		}
		report := func() {
			if ctx.Err() == nil {
				show(done, total)
			}
		}
		select {
		case l.results <- report:
		case <-ctx.Done():
		}
		last = time.Now()
	}
}
