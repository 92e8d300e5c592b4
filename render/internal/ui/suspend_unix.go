//go:build unix

package ui

import (
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// stopSignals tells of each SIGTSTP from outside, until forget is called.
func stopSignals() (stops <-chan os.Signal, forget func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGTSTP)
	return signals, func() { signal.Stop(signals) }
}

// suspend gives the terminal back to the shell, and returns when the job is in the
// foreground again or has been told to end. Ctrl-Z stops the whole job, as it would if
// the terminal were not raw.
func (l *Loop) suspend(wholeJob bool) {
	if err := l.screen.Suspend(); err != nil {
		l.fail(err)
		return
	}
	for {
		if err := stop(wholeJob); err != nil {
			l.fail(err)
			return
		}
		select {
		case <-l.outer.Done(): // kill %1 sends its signal along with the one to continue
			l.quit = true
			return
		case <-time.After(100 * time.Millisecond):
		}
		if isInForeground() {
			break
		}
	}
	if err := l.screen.Resume(); err != nil {
		l.fail(err)
		return
	}
	l.sent = nil // suspending has emptied the screen
	l.screen.Sync()
}

func isInForeground() bool {
	tty, err := os.Open("/dev/tty")
	if err != nil {
		return true // the terminal is gone, which Resume will report
	}
	foreground, err := unix.IoctlGetInt(int(tty.Fd()), unix.TIOCGPGRP)
	return errors.Join(err, tty.Close()) != nil || foreground == syscall.Getpgrp()
}
