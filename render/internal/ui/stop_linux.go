package ui

import (
	"errors"
	"os"
	"runtime"
	"strings"
	"syscall"
	"time"
	"unsafe"
)

// stop lets SIGTSTP take its course, and returns once the process is continued. After
// os/signal has caught a signal, only the system call can bring its default action back.
func stop(wholeJob bool) error {
	var byDefault, caught [8]uint64 // room for a sigaction on any processor
	swap := func(action, old *[8]uint64) error {
		_, _, errno := syscall.RawSyscall6(syscall.SYS_RT_SIGACTION, uintptr(syscall.SIGTSTP),
			uintptr(unsafe.Pointer(action)), uintptr(unsafe.Pointer(old)), signalMaskSize(), 0, 0)
		if errno != 0 {
			return errno
		}
		return nil
	}
	if err := swap(&byDefault, &caught); err != nil {
		return err
	}
	target := os.Getpid()
	if wholeJob {
		target = 0
	}
	err := syscall.Kill(target, syscall.SIGTSTP)
	time.Sleep(50 * time.Millisecond) // another thread may be the one to take the signal
	return errors.Join(err, swap(&caught, nil))
}

// signalMaskSize returns the bytes of the kernel's set of signals: MIPS has 128 of them, and all others 64.
func signalMaskSize() uintptr {
	if strings.HasPrefix(runtime.GOARCH, "mips") {
		return 16
	}
	return 8
}
