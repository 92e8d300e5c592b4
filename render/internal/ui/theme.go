package ui

import (
	"strconv"

	"github.com/gdamore/tcell/v2"
)

// A Style is the part that a cell plays. The theme decides how that looks.
type Style uint16

// The styles. Each keeps the terminal's own background.
const (
	Plain Style = iota
	Faint
	Strong
	Pebble
	Extra
	Hole
	Stray
	Hand
	Good
	Bad
	Chosen
	Heading // of a panel in a page
	Grid    // of a chart in a page
	OnExtra // text on an extra in a page
	firstShade
	styles = firstShade + Style(levels*(levels+1))
)

var styleNames = [firstShade]string{
	Plain: "plain", Faint: "faint", Strong: "strong", Pebble: "pebble", Extra: "extra", Hole: "hole", Stray: "stray", Hand: "hand",
	Good: "good", Bad: "bad", Chosen: "chosen", Heading: "heading", Grid: "grid", OnExtra: "on-extra",
}

// String returns the class of s in the page's style sheet.
func (s Style) String() string {
	if s < firstShade {
		return styleNames[s]
	}
	return "shade" + strconv.Itoa(s.level())
}

// level returns the shade that a style from [OnShade] stands on.
func (s Style) level() int { return int(s-firstShade) % levels }

// MarshalText is as [Style.String].
func (s Style) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// Shades is the number of levels of a shaded cell. Level 0 is empty, and has none.
const Shades = 10

// Tones is the number of levels for holes, and for strays: from a trace to the full colour.
const Tones = 3

// The levels after the shades.
const (
	Grey       = Shades + 1 + iota // for what is yet to come, and for the pebbles of a staircase
	Stripe                         // for extras, as a ground for tracks
	ExtraLevel                     // for extras among other marks
	HoleTones                      // the first of them
	StrayTones = HoleTones + Tones
	levels     = StrayTones + Tones
)

// The colours of a terminal that has 256, by their numbers there.
const (
	black      = 16
	green      = 29
	blue       = 33
	purple     = 92
	violet     = 98
	paleBlue   = 110
	lilac      = 140
	paleLilac  = 146
	crimson    = 160
	orange     = 166
	pink       = 169
	copper     = 173
	tan        = 180
	middleGrey = 244
	lightGrey  = 245

	steelBlue, seaBlue, turquoise, teal, leafGreen = 67, 31, 37, 36, 71
	olive, khaki, ochre, amber, yellow             = 106, 142, 178, 214, 220
)

// ramp has the colour of each level but 0. They stand out on light and on dark.
var ramp = [levels - 1]int{
	steelBlue, seaBlue, turquoise, teal, leafGreen, olive, khaki, ochre, amber, yellow, // the shades
	lightGrey, paleBlue, blue, // Grey, Stripe and ExtraLevel
	tan, copper, crimson, // holes
	paleLilac, lilac, purple, // strays
}

// shadePair is the style of a half block in one level, on another.
func shadePair(block, ground int) Style { return firstShade + Style(block*levels+ground) }

// OnShade returns the style of text on a shaded cell.
func OnShade(level int) Style { return shadePair(levels, level) }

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
	t := theme{
		Faint:  tone(middleGrey, uncoloured).Dim(colours < 256),
		Strong: tcell.StyleDefault.Bold(true),
		Pebble: tone(orange, uncoloured),
		Extra:  tone(blue, red).Bold(true),
		Hole:   tone(crimson, red).Bold(true),
		Stray:  tone(violet, magenta),
		Hand:   tone(pink, magenta).Bold(true),
		Good:   tone(green, uncoloured).Bold(true),
		Bad:    tone(crimson, red).Bold(true),
		Chosen: tcell.StyleDefault.Reverse(true).Bold(true),
	}
	if colours >= 256 {
		t.addShades()
	}
	return t
}

func (t *theme) addShades() {
	for ground := range levels {
		on := tcell.StyleDefault
		if ground > 0 {
			on = on.Background(tcell.PaletteColor(ramp[ground-1]))
			t[OnShade(ground)] = on.Foreground(tcell.PaletteColor(black))
		}
		t[shadePair(0, ground)] = on
		for block := 1; block < levels; block++ {
			t[shadePair(block, ground)] = on.Foreground(tcell.PaletteColor(ramp[block-1]))
		}
	}
}

// asciiFor maps each glyph of the screens to its stand-in.
var asciiFor = func() map[rune]rune {
	standIns := map[rune]string{
		'o': "●", '*': "◆•", '.': "◇·┄", 'x': "×", ':': "⋮┊", '~': "…",
		'v': "▼↓", '^': "▲↑", '@': "◉", '>': "▸→›", '<': "←‹",
		'-': "─━╴╶", '=': "═", '|': "│┃║╵╷", '+': "╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝",
		'#': "█▇▆▅▄", '_': "▁▂▃○",
	}
	table := map[rune]rune{}
	for standIn, glyphs := range standIns {
		for _, glyph := range glyphs {
			table[glyph] = standIn
		}
	}
	return table
}()
