package local

import (
	"strings"
	"testing"
)

// The format allows lines of up to 70 characters.
func TestALongRowOfGollyIsBrokenBetweenRuns(t *testing.T) {
	var cells []State
	for range 100 {
		cells = append(cells, 1, 25, 25, 0)
	}
	lines := strings.Split(strings.TrimSpace(GollyRLE(cells)), "\n")[1:]
	for i, line := range lines {
		if len(line) > 70 || len(line) < 40 && i < len(lines)-1 || strings.ContainsAny(line[len(line)-1:], "2p") {
			t.Errorf("line %d is %q", i, line)
		}
	}
	if got := strings.Join(lines, ""); got != strings.Repeat("A2pA.", 100)+"!" {
		t.Errorf("the row is %s", got)
	}
}
