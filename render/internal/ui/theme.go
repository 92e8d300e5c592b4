package ui

import "github.com/gdamore/tcell/v2"

// A Style is the part that a cell plays. The theme decides how that looks.
type Style uint8

// The styles. Each keeps the terminal's own background.
const (
	Plain Style = iota
	Faint
	Strong
	Pebble
	Extra
	Hand
	Good
	Bad
	Chosen
	styles
)

type theme [styles]tcell.Style

// newTheme picks middle tones, which can be read on light and on dark.
func newTheme(colours int) theme {
	tone := func(of256, of8 int) tcell.Style {
		switch {
		case colours >= 256:
			return tcell.StyleDefault.Foreground(tcell.PaletteColor(of256))
		case colours >= 8:
			return tcell.StyleDefault.Foreground(tcell.PaletteColor(of8))
		}
		return tcell.StyleDefault // any colour would come out as reverse video
	}
	return theme{
		Faint:  tcell.StyleDefault.Dim(true),
		Strong: tcell.StyleDefault.Bold(true),
		Pebble: tone(172, 3),
		Extra:  tone(33, 6).Bold(true),
		Hand:   tone(169, 5).Bold(true),
		Good:   tone(35, 2).Bold(true),
		Bad:    tone(167, 1).Bold(true),
		Chosen: tcell.StyleDefault.Reverse(true).Bold(true),
	}
}

// asciiFor maps each glyph of the screens to its stand-in.
var asciiFor = func() map[rune]rune {
	standIns := map[rune]string{
		'o': "●", '*': "◆•", '.': "◇·┄", 'x': "×", ':': "⋮┊", '~': "…",
		'v': "▼↓", '^': "▲↑", '>': "▸→›", '<': "←‹",
		'-': "─━╴╶", '=': "═", '|': "│┃║╵╷", '+': "╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝",
		'#': "█▇▆▅▄", '_': "▁▂▃",
	}
	table := map[rune]rune{}
	for standIn, glyphs := range standIns {
		for _, glyph := range glyphs {
			table[glyph] = standIn
		}
	}
	return table
}()
