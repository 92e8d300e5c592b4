// Owari explores sowing games as cellular automata. Run owari --help for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"
	"time"
	"unicode"
)

// The exit codes, besides 0.
const (
	exitFailure     = 1
	exitWrongCall   = 2
	exitInterrupted = 130
)

// A failure is an error that is not the user's mistake, such as a full disk.
// All other errors are taken to be about the call or its input.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

func main() {
	ctx, console := catchSignals(), newConsole()
	err := guarded(func() error { return dispatch(ctx, console, os.Args[1:]) })
	console.endProgress()
	os.Exit(report(console, err))
}

// catchSignals returns a context that ends with the first signal, which asks for a
// clean end. Some senders repeat it at once; only one that comes later ends the
// program outright.
func catchSignals() context.Context {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	signal.Ignore(syscall.SIGPIPE)
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, func() {
		signal.Ignore(syscall.SIGQUIT) // Go would answer it with a stack trace
		time.AfterFunc(time.Second, stop)
	})
	return ctx
}

// guarded turns a panic into a failure, so that no one meets a stack trace.
func guarded(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = failure{fmt.Errorf("internal error: %v", cause)}
		}
	}()
	return work()
}

// report says what went wrong, in one line, and returns the exit code.
func report(c *console, err error) int {
	switch {
	case err == nil || isClosedPipe(err):
		return 0
	case errors.Is(err, context.Canceled):
		c.note("interrupted")
		return exitInterrupted
	}
	c.note(err.Error())
	if errors.As(err, new(failure)) {
		return exitFailure
	}
	return exitWrongCall
}

func isClosedPipe(err error) bool {
	const brokenOnWindows, closingOnWindows = syscall.Errno(109), syscall.Errno(232)
	return errors.Is(err, syscall.EPIPE) || runtime.GOOS == "windows" && (errors.Is(err, brokenOnWindows) || errors.Is(err, closingOnWindows))
}

// oneLine keeps a message that cites the user's text from driving the terminal.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
