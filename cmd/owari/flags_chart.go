package main

import (
	"cmp"
	"io"

	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/safefile"
	"example.org/owari/plots/figure"
)

// A chartOutput is the flags that all charts share.
type chartOutput struct {
	*cli.Call
	name, title    *cli.Option[string]
	xLabel, yLabel *cli.Option[*string]
	noLegend, grey *bool
	width, height  *cli.Option[float64]
	dpi            *cli.Option[int64]
}

func chartFlags(c *cli.Call, kind string) chartOutput {
	label := func(name, usage string) *cli.Option[*string] {
		return cli.Declare(c, cli.Flag{Name: name, Kind: "TEXT", Usage: usage}, nil, func(text string) (*string, error) { return &text, nil })
	}
	o := chartWithoutAxesFlags(c, kind)
	o.xLabel = label("x-label", "your own words along the foot; if empty, none")
	o.yLabel = label("y-label", "your own words up the side; if empty, none")
	return o
}

func chartWithoutAxesFlags(c *cli.Call, kind string) chartOutput {
	title := cli.Flag{Name: "title", Kind: "TEXT", Usage: "a title of your own; if empty, no title or explanation"}
	return chartOutput{
		Call:     c,
		name:     outputFlag(c, "FILE", "a .png, .svg or .pdf file (default "+kind+".png)", kind+".png"),
		title:    cli.Declare(c, title, "", func(text string) (string, error) { return text, nil }),
		xLabel:   new(cli.Option[*string]),
		yLabel:   new(cli.Option[*string]),
		noLegend: c.Switch("no-legend", "leave out the legend, and the numbers beside marks"),
		grey:     c.SwitchAlsoSpelled("grey", "gray", "in black, white and greys, for print (or --gray)"),
		width:    c.NumberFlag(cli.Flag{Name: "width", Kind: "MM", Usage: "in millimetres (default 180)"}, figure.MinSide, figure.MaxSide),
		height:   c.NumberFlag(cli.Flag{Name: "height", Kind: "MM", Usage: "in millimetres (default: to suit the width)"}, figure.MinSide, figure.MaxSide),
		dpi:      c.CountFlag("dpi", "dots an inch (default 200)", 0, figure.MinDPI, figure.MaxDPI),
	}
}

// words returns a page with only the user's own words.
func (o chartOutput) words() figure.Page {
	return figure.Page{
		Title: o.title.Value, Bare: o.title.Given && o.title.Value == "",
		XLabel: o.xLabel.Value, YLabel: o.yLabel.Value, NoLegend: *o.noLegend,
	}
}

func (o chartOutput) page() (figure.Page, error) {
	format, err := figure.FormatOf(o.name.Value)
	if err != nil {
		return figure.Page{}, err
	}
	page := o.words()
	page.Format, page.DPI, page.Grey = format, int(o.dpi.Value), *o.grey
	page.Width, page.Height = o.width.Value, o.height.Value
	return page, page.Check()
}

// check finds early what write would refuse, for a chart whose data takes long.
func (o chartOutput) check() error { return o.checkPanels(1) }

func (o chartOutput) checkPanels(panels int) error {
	page, err := o.page()
	if err != nil {
		return err
	}
	if panels > 1 {
		page = page.ForPanels(panels)
	}
	return cmp.Or(page.CheckWords(), checkOutput(o.name))
}

// write draws a chart and saves it, along with any other files.
func (o chartOutput) write(chart func(io.Writer, figure.Page) error, others ...safefile.File) error {
	page, err := o.page()
	if err != nil {
		return err
	}
	f, err := draw(o.Call, o.name, func(w io.Writer) error { return chart(w, page) })
	if err != nil {
		return err
	}
	return save(o.Call, append([]safefile.File{f}, others...)...)
}
