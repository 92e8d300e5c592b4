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

// newTheme picks middle tones, with a contrast of 3 or more on white and on black.
// Of the eight basic colours only red and magenta have that.
func newTheme(colours int) theme {
	const uncoloured, red, magenta = -1, 1, 5
	tone := func(of256, of8 int) tcell.Style {
		switch {
		case colours >= 256:
			return tcell.StyleDefault.Foreground(tcell.PaletteColor(of256))
		case colours >= 8 && of8 != uncoloured:
			return tcell.StyleDefault.Foreground(tcell.PaletteColor(of8))
		}
		return tcell.StyleDefault // any colour would come out as reverse video
	}
	return theme{
		Faint:  tone(244, uncoloured).Dim(colours < 256),
		Strong: tcell.StyleDefault.Bold(true),
		Pebble: tone(166, uncoloured),
		Extra:  tone(33, red).Bold(true),
		Hand:   tone(169, magenta).Bold(true),
		Good:   tone(29, uncoloured).Bold(true),
		Bad:    tone(160, red).Bold(true),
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
