//go:build unix

package ui

import (
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/gdamore/tcell/v2"
)

// suspend does what Ctrl-Z does in a shell, and returns when the job is continued.
func suspend(screen tcell.Screen) error {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	if err := screen.Suspend(); err != nil {
		return err
	}
	// The whole job stops, as it would have if the terminal were not raw.
	if syscall.Kill(0, syscall.SIGTSTP) == nil {
		select {
		case <-continued:
		case <-time.After(300 * time.Millisecond): // without job control the signal is ignored
		}
	}
	if err := screen.Resume(); err != nil {
		return err
	}
	screen.Sync()
	return nil
}
