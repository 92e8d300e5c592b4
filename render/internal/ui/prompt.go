package ui

import (
	"slices"

	"github.com/gdamore/tcell/v2"
)

// A prompt is a line of text being typed, in place of the footer.
type prompt struct {
	label  string
	note   message
	submit func(text string) error
	text   []rune
	cursor int
}

// Ask opens an empty prompt. Enter hands its text to submit; an error is then shown
// in place of the advice, and the text is kept. Esc leaves.
func (l *Loop) Ask(label, advice string, submit func(text string) error) {
	l.prompt = &prompt{label: label, note: message{advice + " Enter accepts, Esc leaves.", Faint}, submit: submit}
}

func (p *prompt) insert(text string) {
	runes := []rune(text)
	p.text = slices.Insert(p.text, p.cursor, runes...)
	p.cursor += len(runes)
}

// key edits the text, and reports whether the prompt is finished.
func (p *prompt) key(ev *tcell.EventKey) bool {
	switch ev.Key() {
	case tcell.KeyEscape:
		return true
	case tcell.KeyEnter, tcell.KeyCtrlJ:
		if len(p.text) == 0 {
			return true
		}
		err := p.submit(string(p.text))
		if err != nil {
			p.note = message{err.Error(), Bad}
		}
		return err == nil
	case tcell.KeyRune:
		p.insert(string(ev.Rune()))
	case tcell.KeyBackspace, tcell.KeyCtrlH:
		p.remove(max(p.cursor-1, 0), p.cursor)
	case tcell.KeyDelete:
		p.remove(p.cursor, min(p.cursor+1, len(p.text)))
	case tcell.KeyCtrlU:
		p.remove(0, p.cursor)
	case tcell.KeyLeft:
		p.cursor = max(p.cursor-1, 0)
	case tcell.KeyRight:
		p.cursor = min(p.cursor+1, len(p.text))
	case tcell.KeyHome, tcell.KeyCtrlA:
		p.cursor = 0
	case tcell.KeyEnd, tcell.KeyCtrlE:
		p.cursor = len(p.text)
	}
	return false
}

func (p *prompt) remove(from, to int) { p.text, p.cursor = slices.Delete(p.text, from, to), from }

func (p *prompt) draw(c Canvas) {
	x := c.Text(1, 0, Strong, p.label+": ")
	first := p.cursor
	for room := c.W - x - 2; first > 0 && room > 1; first-- {
		room -= runeWidth(p.text[first-1])
	}
	x = c.Text(x, 0, Plain, string(p.text[first:p.cursor]))
	after := append(slices.Clone(p.text[p.cursor:min(p.cursor+c.W, len(p.text))]), ' ')
	x = c.Text(x, 0, Chosen, string(after[0]))
	c.Text(x, 0, Plain, string(after[1:]))
}
