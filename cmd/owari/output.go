package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"syscall"

	"example.org/owari/cmd/owari/internal/safefile"
	"example.org/owari/plots"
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
	return failure{err}
}

// draw makes a file in memory, after checking that it could be written.
func (c *call) draw(name string, write func(io.Writer) error) (safefile.File, error) {
	if err := safefile.Check(name); err != nil {
		return safefile.File{}, outputError(err)
	}
	data := new(bytes.Buffer)
	if err := c.await("drawing", func() error { return write(data) }); err != nil {
		return safefile.File{}, err
	}
	return safefile.File{Name: name, Data: data.Bytes()}, nil
}

func (c *call) save(files ...safefile.File) error {
	if err := safefile.Write(files...); err != nil {
		return outputError(err)
	}
	for _, f := range files {
		c.note("wrote " + f.Name)
	}
	return nil
}

// A chartOutput is the flags that all charts share.
type chartOutput struct {
	*call
	name, title   *option[string]
	width, height *option[float64]
	dpi           *option[int64]
}

func (c *call) chartFlags(kind string) chartOutput {
	return chartOutput{
		call:   c,
		name:   c.textFlag(flagName{"output", "o", "FILE"}, "a .png, .svg or .pdf file (default "+kind+".png)", kind+".png"),
		title:  declare(c, flagName{"title", "", "TEXT"}, "a title of your own; if empty, no title or explanation", "", func(text string) (string, error) { return text, nil }),
		width:  c.numberFlag(flagName{"width", "", "MM"}, "in millimetres (default 180)", plots.MinSide, plots.MaxSide),
		height: c.numberFlag(flagName{"height", "", "MM"}, "in millimetres (default: to suit the width)", plots.MinSide, plots.MaxSide),
		dpi:    c.countFlag("dpi", "dots an inch (default 200)", 0, plots.MinDPI, plots.MaxDPI),
	}
}

func (o chartOutput) page() (plots.Page, error) {
	format, err := plots.FormatOf(o.name.value)
	if err != nil {
		return plots.Page{}, err
	}
	page := plots.Page{Format: format, Title: o.title.value, Width: o.width.value, Height: o.height.value, DPI: int(o.dpi.value)}
	page.Bare = o.title.given && o.title.value == ""
	return page, page.Check()
}

// check finds early what write would refuse, for a chart whose data takes long.
func (o chartOutput) check() error {
	if _, err := o.page(); err != nil {
		return err
	}
	return outputError(safefile.Check(o.name.value))
}

// write draws a chart and saves it, along with any other files.
func (o chartOutput) write(chart func(io.Writer, plots.Page) error, others ...safefile.File) error {
	page, err := o.page()
	if err != nil {
		return err
	}
	f, err := o.draw(o.name.value, func(w io.Writer) error { return chart(w, page) })
	if err != nil {
		return err
	}
	if page.LosesLetters() {
		o.note("a PDF has only Western European letters, so the title shows ? for the others: SVG and PNG have more")
	}
	return o.save(append([]safefile.File{f}, others...)...)
}
