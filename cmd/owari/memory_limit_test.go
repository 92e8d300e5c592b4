//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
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
		if peak := peakMiBOf(t, cmd); peak > mostMiB {
			t.Errorf("%s takes %d MiB", call, peak)
		}
	}
}

// peakMiBOf runs a command, and watches its peak of memory. The usage that the system reports
// at its end will not do, for that begins at the peak of the test's own process.
func peakMiBOf(t *testing.T, cmd *exec.Cmd) (peak int) {
	t.Helper()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan error)
	go func() { ended <- cmd.Wait() }()
	highWater := regexp.MustCompile(`VmHWM:\s*(\d+) kB`)
	for {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid)) // which is gone at the end
		if found := highWater.FindSubmatch(status); found != nil {
			peak = must(strconv.Atoi(string(found[1]))) >> 10
		}
		select {
		case err := <-ended:
			if err != nil || peak == 0 {
				t.Fatalf("%v: %v, with a peak of %d MiB", cmd.Args, err, peak)
			}
			return peak
		case <-time.After(5 * time.Millisecond):
		}
	}
}
