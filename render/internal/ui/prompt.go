package ui

import (
	"slices"

	"github.com/gdamore/tcell/v2"
)

// A prompt is a line of text being typed, in place of the footer.
type prompt struct {
	label      string
	note       message
	wantsCount bool // so that a phone offers digits
	submit     func(text string) error
	text       []rune
	cursor     int

	earlier  []string // what was accepted at this prompt before, and last what is being typed
	recalled int      // a place among those
}

// Ask opens an empty prompt. Enter hands its text to submit; an error is then shown
// in place of the advice, and the text is kept. Esc leaves, and Up recalls.
func (l *Loop) Ask(label, advice string, submit func(text string) error) {
	const mostRecalled = 100
	earlier := l.typed[label]
	if len(earlier) > 0 && !l.IsPage() {
		advice += " ↑ recalls."
	}
	l.prompt = &prompt{label: label, note: message{advice, Faint}, earlier: append(slices.Clone(earlier), ""), recalled: len(earlier)}
	l.prompt.submit = func(text string) error {
		err := submit(text)
		if err == nil {
			all := slices.Compact(append(earlier, text))
			l.typed[label] = all[max(len(all)-mostRecalled, 0):]
		}
		return err
	}
}

// AskCount is [Loop.Ask] for a small number.
func (l *Loop) AskCount(label, advice string, submit func(text string) error) {
	l.Ask(label, advice, submit)
	l.prompt.wantsCount = true
}

func (p *prompt) insert(text string) {
	runes := []rune(text)
	p.text = slices.Insert(p.text, p.cursor, runes...)
	p.cursor += len(runes)
}

func (p *prompt) recall(by int) {
	if p.recalled == len(p.earlier)-1 {
		p.earlier[p.recalled] = string(p.text)
	}
	p.recalled = min(max(p.recalled+by, 0), len(p.earlier)-1)
	p.text = []rune(p.earlier[p.recalled])
	p.cursor = len(p.text)
}

// key edits the text, and reports whether the prompt is finished.
func (p *prompt) key(ev *tcell.EventKey) bool {
	switch ev.Key() {
	case tcell.KeyEscape:
		return true
	case tcell.KeyEnter, tcell.KeyCtrlJ:
		return p.finish()
	case tcell.KeyRune:
		p.insert(string(ev.Rune()))
	case tcell.KeyBackspace, tcell.KeyCtrlH:
		p.remove(max(p.cursor-1, 0), p.cursor)
	case tcell.KeyDelete:
		p.remove(p.cursor, min(p.cursor+1, len(p.text)))
	case tcell.KeyCtrlU:
		p.remove(0, p.cursor)
	case tcell.KeyUp:
		p.recall(-1)
	case tcell.KeyDown:
		p.recall(+1)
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

// finish submits the text, and reports whether the prompt is done with.
func (p *prompt) finish() bool {
	if len(p.text) == 0 {
		return true
	}
	err := p.submit(string(p.text))
	if err != nil {
		p.note = message{err.Error(), Bad}
	}
	return err == nil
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
