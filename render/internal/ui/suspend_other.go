//go:build !unix

package ui

import "os"

// Where there is no job control, nothing is ever suspended.

func stopSignals() (stops <-chan os.Signal, forget func()) { return nil, func() {} }

func (*Loop) suspend(bool) {}
