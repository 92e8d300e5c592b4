package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.org/owari/cmd/owari/internal/patternfile"
)

func TestAFileOfManyMegabytesIsReadWholeAndOnePastTheLimitIsRefused(t *testing.T) {
	name, text := filepath.Join(t.TempDir(), "large.txt"), strings.Repeat("4 2 2\n", 1_500_000)+"3 1\n"
	must(0, os.WriteFile(name, []byte(text), 0o600))
	if read, err := readLimited(name); err != nil || read != text {
		t.Errorf("of %d bytes it read %d, with %v", len(text), len(read), err)
	}
	must(0, os.Truncate(name, patternfile.MaxSize+1))
	if _, err := readLimited(name); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("a file past the limit gives %v", err)
	}
}
