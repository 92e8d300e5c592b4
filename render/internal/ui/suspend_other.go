//go:build !unix

package ui

// Where there is no job control, nothing is ever suspended.
func (*Loop) suspend(bool) {}
