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
	case errors.Is(err, safefile.ErrFolder) || errors.Is(err, syscall.ENOTDIR):
		return fmt.Errorf("%w: choose another name", err)
	}
	return cli.Failure(err)
}

// draw makes a file in memory, after checking that it could be written.
func draw(c *cli.Call, name string, write func(io.Writer) error) (safefile.File, error) {
	if err := safefile.Check(name); err != nil {
		return safefile.File{}, outputError(err)
	}
	data := new(bytes.Buffer)
	if err := c.Await("drawing", func() error { return write(data) }); err != nil {
		return safefile.File{}, err
	}
	return safefile.File{Name: name, Data: data.Bytes()}, nil
}

func save(c *cli.Call, files ...safefile.File) error {
	if err := safefile.Write(files...); err != nil {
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

// hasOtherEnding is false for a name with no ending, such as that of a device.
func hasOtherEnding(name, ending string) bool {
	return filepath.Ext(name) != "" && !strings.EqualFold(filepath.Ext(name), ending)
}
