package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"sync"
	"unicode/utf8"

	"example.org/owari/automaton"
	"example.org/owari/cmd/internal/kept"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/patternfile"
	"example.org/owari/cmd/owari/internal/safefile"
	"example.org/owari/render"
)

// A keptFile is the table that the key w adds to, and the key o offers.
type keptFile struct {
	name string

	sync.Mutex
	added   int
	lastErr error
}

func keepFlag(c *cli.Call) *cli.Option[string] {
	const usual = "kept-patterns.csv"
	return c.TextFlag(cli.Flag{Name: "keep", Kind: "FILE", Usage: "where w keeps patterns (default " + usual + ")"}, usual)
}

// read returns the patterns, and the text that they stand in. A missing file has none.
func (k *keptFile) read() (all []automaton.Named, text string, err error) {
	info, err := os.Stat(k.name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, "", nil
	case err == nil && !info.Mode().IsRegular():
		return nil, "", fmt.Errorf("the file %s is no table of kept patterns: choose another with --keep", k.name)
	}
	text, err = readLimited(k.name)
	if err == nil {
		all, err = namedIn(text)
	}
	if err != nil {
		return nil, "", fmt.Errorf("the file %s: %w", k.name, err)
	}
	return all, text, nil
}

func namedIn(text string) (all []automaton.Named, err error) {
	f, err := patternfile.Open(text)
	if err != nil {
		return nil, err
	}
	for row, err := range f.Patterns(automaton.Parser{Limit: render.MaxPebbles}) {
		if err != nil {
			return nil, err
		}
		all = append(all, automaton.Named{Name: row.Label, Pattern: row.Pattern})
	}
	return all, nil
}

func (k *keptFile) patterns() ([]automaton.Named, error) {
	all, _, err := k.read()
	return all, err
}

func (k *keptFile) keep(n automaton.Named) (string, error) {
	k.Lock()
	defer k.Unlock()
	k.lastErr = k.add(n)
	if k.lastErr == nil {
		k.added++
	}
	return k.name, k.lastErr
}

// add only ever appends, in one write, so two viewers cannot lose each other's rows. If
// both begin the file, its header stands twice, which does no harm.
func (k *keptFile) add(n automaton.Named) error {
	row, err := kept.Row(n)
	if err != nil {
		return err
	}
	_, text, err := k.read()
	header, _, _ := strings.Cut(strings.TrimPrefix(text, "\ufeff"), "\n")
	switch {
	case err != nil:
		return err
	case text == "":
		row = kept.Header + row
	case strings.NewReplacer(`"`, "", "\r", "").Replace(header)+"\n" != kept.Header:
		return fmt.Errorf("the file %s does not begin with name,pattern,board, so it is left alone: choose another with --keep", k.name)
	case !utf8.ValidString(text):
		return fmt.Errorf("the file %s is no longer UTF-8, so it is left alone: save it as CSV UTF-8", k.name)
	case !strings.HasSuffix(text, "\n"):
		row = "\n" + row
	}
	return safefile.Append(safefile.File{Name: k.name, Data: []byte(row)})
}
