//go:build linux

package main

import (
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

func TestCallsAtTheLimitsKeepWithinTheirMemory(t *testing.T) {
	if testing.Short() {
		t.Skip("each call takes seconds")
	}
	for call, mostMiB := range map[string]int{
		"orbit 1x1e7 @line:S2+/T --format csv":                       1024,
		"run 1x1e7 @line:S2+/T --from 1e6":                           1024,
		"plot spacetime 1x1e7 @line:S2+/T -o still.png":              1024,
		"plot spacetime 1e7 @line:S2+/T -o heap.png":                 1100,
		"orbit 1e7 @line:S1+/T3":                                     1024,
		"census 17 --summary --board line:S1+/T9 --max-memory 80MiB": 80,
	} {
		cmd := exec.CommandContext(t.Context(), "owari", strings.Fields(call)...)
		cmd.Dir = t.TempDir()
		if err := cmd.Run(); err != nil {
			t.Fatalf("%s: %v", call, err)
		}
		if peak := int(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) >> 10; peak > mostMiB {
			t.Errorf("%s takes %d MiB", call, peak)
		}
	}
}
