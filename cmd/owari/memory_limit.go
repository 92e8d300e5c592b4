package main

import "runtime/debug"

// memoryForOnePattern is enough to follow a pattern that is at the limits. With one more copy of its cups, that is within 1 GiB.
const memoryForOnePattern = 768 << 20

// keepMemoryWithin has garbage collected before the program outgrows so many bytes. Otherwise Go
// lets it grow to twice what is in use.
func keepMemoryWithin(bytes int64) {
	const forCode = 24 << 20 // which Go does not count
	debug.SetMemoryLimit(bytes - forCode)
}
