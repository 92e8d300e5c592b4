//go:build unix && !linux

package ui

import (
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// stop returns once the process is continued. SIGTSTP has been caught, so SIGSTOP stands in.
func stop(wholeJob bool) error {
	session, err := unix.Getsid(0)
	if err != nil || session == syscall.Getpgrp() { // no shell is there to continue the job
		return err
	}
	target := os.Getpid()
	if wholeJob {
		target = 0
	}
	return syscall.Kill(target, syscall.SIGSTOP)
}
