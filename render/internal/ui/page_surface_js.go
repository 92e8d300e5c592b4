package ui

import (
	"fmt"
	"strings"
	"syscall/js"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

// A pageSurface hands the rows that have changed to the page's script. tcell's own screen
// for browsers would do so cell by cell, and cannot tell a default colour from grey on black.
type pageSurface struct {
	script  js.Value
	usesTab func() bool // which otherwise is the browser's, to reach the links

	width, height int
	cells         []styledText
	changed       map[int]bool // by row
}

type styledText struct {
	text  string
	style tcell.Style
}

// A run is cells of one style: ASCII, or one other character repeated.
type run struct {
	styledText
	cells int
}

// String returns the fields of the script's Run, between tabs. No cell holds a tab or a line break.
func (r run) String() string {
	colour, ground, attributes := r.style.Decompose()
	bold, reverse := attributes&tcell.AttrBold != 0, attributes&tcell.AttrReverse != 0
	return fmt.Sprintf("%s\t%d\t%s\t%s\t%t\t%t", r.text, r.cells, colour.CSS(), ground.CSS(), bold, reverse)
}

func (s *pageSurface) Size() (width, height int) {
	width, height = s.script.Get("columns").Int(), s.script.Get("rows").Int()
	if width != s.width || height != s.height {
		s.width, s.height = width, height
		s.cells = make([]styledText, width*height)
		s.changed = map[int]bool{}
	}
	return width, height
}

func (s *pageSurface) Put(x, y int, text string, style tcell.Style) (rest string, width int) {
	s.cells[y*s.width+x] = styledText{text, style}
	s.changed[y] = true
	return "", Width(text)
}

func (s *pageSurface) Show() {
	for y := range s.changed {
		var lines []string
		for _, r := range runsOf(s.cells[y*s.width:][:s.width]) {
			lines = append(lines, r.String())
		}
		s.script.Call("paint", y, strings.Join(lines, "\n"))
	}
	clear(s.changed)
	s.script.Set("usesTab", s.usesTab())
	letBrowserWork()
}

func runsOf(cells []styledText) (runs []run) {
	isASCII := func(c styledText) bool { return c.text < string(rune(utf8.RuneSelf)) }
	var last styledText
	for x := 0; x < len(cells); {
		c := cells[x]
		joins := x > 0 && c.style == last.style && (c.text == last.text || isASCII(c) && isASCII(last))
		if !joins {
			runs = append(runs, run{styledText: styledText{style: c.style}})
		}
		width := 1
		if !isASCII(c) {
			width = max(Width(c.text), 1)
		}
		runs[len(runs)-1].text += c.text
		runs[len(runs)-1].cells += width
		last = c
		x += width
	}
	return runs
}

func (*pageSurface) Sync()                {}
func (*pageSurface) Colors() int          { return 256 }
func (*pageSurface) CharacterSet() string { return "UTF-8" }
