package cli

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

	"github.com/spf13/cobra"
)

// The exit codes, besides 0.
const (
	ExitFailure     = 1
	ExitWrongCall   = 2
	ExitInterrupted = 130
)

// A failure is an error that is not the user's mistake, such as a full disk.
// All other errors are taken to be about the call or its input.
type failure struct{ error }

// Failure marks an error as none of the user's making, so that the exit code is ExitFailure.
func Failure(err error) error { return failure{err} }

func (f failure) Unwrap() error { return f.error }

// Run carries out a command line, and returns the exit code.
func Run(console *Console, root *cobra.Command, args []string) int {
	ctx := catchSignals(console)
	err := catchPanic(func() error { return execute(ctx, console, root, args) })
	console.EndProgress()
	return report(console, err)
}

// catchSignals returns a context that ends with the first signal, which asks for a clean
// end. If that does not come in time, the program ends anyway.
func catchSignals(console *Console) context.Context {
	const timeToEnd = 600 * time.Millisecond
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	signal.Ignore(syscall.SIGPIPE)
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, func() {
		time.Sleep(timeToEnd)
		stop()
		endNow(console)
	})
	return ctx
}

// endNow ends a program that is slow to notice an interrupt. Either its work is in a long step,
// such as filling a gigabyte on a busy machine, and the table can still be closed; or no one
// reads the output, and closing it would never end.
func endNow(console *Console) {
	const timeToClose = 300 * time.Millisecond
	if info, err := os.Stdout.Stat(); err != nil || !info.Mode().IsRegular() { // a file needs no reader
		time.AfterFunc(timeToClose, func() { os.Exit(ExitInterrupted) })
	}
	if cutShort := console.cutShort.Load(); cutShort != nil {
		_ = (*cutShort)() // the exit code says already that the table is not whole
	}
	time.AfterFunc(timeToClose, func() { os.Exit(ExitInterrupted) }) // standard error may be unread too
	fmt.Fprintln(os.Stderr, "owari: interrupted")
	os.Exit(ExitInterrupted)
}

// catchPanic turns a panic into a failure, so that no one meets a stack trace.
func catchPanic(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = failure{fmt.Errorf("internal error: %v", cause)}
		}
	}()
	return work()
}

// report says what went wrong, in one line, and returns the exit code.
func report(c *Console, err error) int {
	switch {
	case err == nil || isClosedPipe(err):
		return 0
	case errors.Is(err, context.Canceled):
		c.Note("interrupted")
		return ExitInterrupted
	}
	c.Note(err.Error())
	if errors.As(err, new(failure)) {
		return ExitFailure
	}
	return ExitWrongCall
}

func isClosedPipe(err error) bool {
	if runtime.GOOS == "windows" {
		const broken, closing = syscall.Errno(109), syscall.Errno(232) // ERROR_BROKEN_PIPE, ERROR_NO_DATA
		return errors.Is(err, broken) || errors.Is(err, closing)
	}
	return errors.Is(err, syscall.EPIPE)
}

// oneLine turns control characters into spaces, so that cited text cannot send commands to the terminal.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
