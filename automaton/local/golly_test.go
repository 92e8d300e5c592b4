package local

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.org/owari/automaton"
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

func TestGollySowsAsWeDo(t *testing.T) {
	if _, err := exec.LookPath("bgolly"); err != nil {
		t.Skip("needs bgolly, from Golly")
	}
	dir := t.TempDir()
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write(RuleName+".rule", GollyRule())
	for text, sowings := range map[string]int{"1": 3, "3 4 2 1": 7, "15": 9, "marching:15": 20, "2 0 0 0 3 0x40 9 1 2": 11, "1x20 2x10 3 1x30": 150} {
		p, _ := automaton.Parse(text)
		write("in.rle", GollyRLE(encode(t, p)))
		ticks := 0
		for range sowings {
			ticks, p = ticks+2*p.Cup(0), p.Step()
		}
		golly := exec.CommandContext(t.Context(), "bgolly", "-q", "-q", "-a", "RuleLoader", "-s", dir+"/", "-m", strconv.Itoa(ticks), "-o", "out.rle", "in.rle")
		golly.Dir = dir
		if said, err := golly.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, said)
		}
		got, err := os.ReadFile(filepath.Join(dir, "out.rle"))
		if want := GollyRLE(encode(t, p)); err != nil || !slices.Equal(strings.Fields(string(got)), strings.Fields(want)) {
			t.Errorf("%s after %d sowings: %s(%v), want %s", text, sowings, got, err, want)
		}
	}
}
