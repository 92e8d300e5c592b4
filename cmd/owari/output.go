package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"
	"syscall"

	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/safefile"
)

// outputError tells a name that is wrong from a disk that will not take the file.
func outputError(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%w: make its folder first, or choose another name", err)
	case errors.Is(err, safefile.ErrUnmarked):
		return fmt.Errorf("%w: move it away, or say with -o where to write", err)
	case errors.Is(err, safefile.ErrFolder) || errors.Is(err, syscall.ENOTDIR):
		return fmt.Errorf("%w: choose another name", err)
	}
	return cli.Failure(err)
}

// fileOf returns the file that a flag names, still without its data.
func fileOf(name *cli.Option[string]) safefile.File {
	return safefile.File{Name: name.Value, IsDefaultName: !name.Given}
}

// checkOutput finds early whether the file that a flag names could be written.
func checkOutput(name *cli.Option[string]) error { return outputError(safefile.Check(fileOf(name))) }

// draw makes a file in memory, after checking that it could be written.
func draw(c *cli.Call, name *cli.Option[string], write func(io.Writer) error) (safefile.File, error) {
	if err := checkOutput(name); err != nil {
		return safefile.File{}, err
	}
	data := new(bytes.Buffer)
	if err := c.Await("drawing", func() error { return write(data) }); err != nil {
		return safefile.File{}, err
	}
	f := fileOf(name)
	f.Data = data.Bytes()
	return f, nil
}

// save marks the files as the program's own, and writes them.
func save(c *cli.Call, files ...safefile.File) error {
	var marked []safefile.File
	for _, f := range files {
		marked = append(marked, safefile.Marked(f))
	}
	if err := safefile.Write(marked...); err != nil {
		return outputError(err)
	}
	for _, f := range files {
		c.Note("wrote " + f.Name)
	}
	return nil
}

func outputFlag(c *cli.Call, kind, usage, initial string) *cli.Option[string] {
	return c.TextFlag(cli.Flag{Name: "output", Short: "o", Kind: kind, Usage: usage}, initial)
}

// hasOtherEnding reports whether a name has a different ending. A name without one, such as a device's, has not.
func hasOtherEnding(name, ending string) bool {
	return filepath.Ext(name) != "" && !strings.EqualFold(filepath.Ext(name), ending)
}
