package main

import (
	"cmp"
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
	"example.org/owari/render/timeline"
)

// A keptFile is the table that the key w adds to, and the key o offers.
type keptFile struct {
	name string

	sync.Mutex
	added   int
	lastErr error
}

const usualKeptFile = "kept-patterns.csv"

func keepFlag(c *cli.Call) *cli.Option[string] {
	return c.TextFlag(cli.Flag{Name: "keep", Kind: "FILE", Usage: "where w keeps patterns (default " + usualKeptFile + ")"}, usualKeptFile)
}

// text returns what the file holds. A missing file is empty.
func (k *keptFile) text() (string, error) {
	info, err := os.Stat(k.name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", nil
	case err == nil && !info.Mode().IsRegular():
		return "", errors.New("it is no table of kept patterns: choose another with --keep")
	}
	return readLimited(k.name)
}

func namedIn(text string) (all []automaton.Named, err error) {
	f, err := patternfile.Open(text, patternfile.Span{})
	if err != nil {
		return nil, err
	}
	for row, err := range f.Patterns(automaton.Parser{Limit: timeline.MaxPebbles}) {
		if err != nil {
			return nil, err
		}
		all = append(all, automaton.Named{Name: row.Label, Pattern: row.Pattern})
	}
	return all, nil
}

func (k *keptFile) patterns() (all []automaton.Named, err error) {
	text, err := k.text()
	if err == nil {
		all, err = namedIn(text)
	}
	if err != nil {
		return nil, fmt.Errorf("the file %s: %w", k.name, err)
	}
	return all, nil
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

// add appends a row in one write, so two viewers cannot lose each other's rows.
func (k *keptFile) add(n automaton.Named) error {
	var addition string
	text, err := k.text()
	if err == nil {
		addition, err = additionTo(text, n)
	}
	if err != nil {
		return fmt.Errorf("the file %s is left alone: %w", k.name, err)
	}
	row, isFirst := strings.CutPrefix(addition, kept.Header)
	if isFirst {
		if err := k.writeHeader(int64(len(text))); err != nil {
			return fmt.Errorf("cannot write %s: %w", k.name, errors.Unwrap(err))
		}
	}
	return safefile.Append(safefile.File{Name: k.name, Data: []byte(row)})
}

// writeHeader writes at a fixed place, and does not append. So two viewers that both
// begin the file write the same bytes over each other, and no lock is needed.
func (k *keptFile) writeHeader(at int64) error {
	f, err := os.OpenFile(k.name, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	_, err = f.WriteAt([]byte(kept.Header), at)
	return cmp.Or(err, f.Close())
}

// additionTo returns what must follow the text of a table, in that table's own columns. It
// reads the whole back, to be sure that the new row will be found.
func additionTo(text string, n automaton.Named) (string, error) {
	var addition string
	switch {
	case !utf8.ValidString(text) || strings.ContainsRune(text, 0):
		return "", errors.New("it is no longer UTF-8: save it as CSV UTF-8")
	case strings.Trim(text, "\ufeff \r\n") == "":
		addition = kept.Header
	case !strings.HasSuffix(text, "\n"):
		addition = "\n"
	}
	table, err := patternfile.Open(text+addition, patternfile.Span{})
	if err != nil {
		return "", err
	}
	row, err := kept.Layout{Columns: table.Names, Delimiter: table.Delimiter}.Row(n)
	if err != nil {
		return "", fmt.Errorf("%w: add it, or choose another file with --keep", err)
	}
	all, err := namedIn(text + addition + row)
	switch {
	case err != nil:
		return "", fmt.Errorf("with a new row it could not be read: %w", err)
	case len(all) == 0 || !all[len(all)-1].Pattern.Equal(n.Pattern):
		return "", errors.New("a new row at its end would not be read: choose another file with --keep")
	}
	return addition + row, nil
}
