//go:build unix

package main

import (
	"math"
	"syscall"
)

// machineGrants asks the system for memory and gives it straight back, because Go
// cannot recover from being refused. Untouched pages cost nothing.
func machineGrants(bytes int64) bool {
	const large, slack = 64 << 20, 256 << 20 // the runtime takes memory in arenas
	if bytes < large {
		return true
	}
	pages, err := syscall.Mmap(-1, 0, int(min(bytes+slack, math.MaxInt)), syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	return err == nil && syscall.Munmap(pages) == nil
}
