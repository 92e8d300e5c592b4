package ui

import (
	"context"
	"image"
	"slices"
	"strings"
)

// A Page is a web page that a loop shows its frames in. It has controls of its own.
type Page interface {
	// Size returns the cells that there is room for, and the dots of each.
	Size() (columns, rows int, cell image.Point)
	Show(*View)
	// IsInFront is false while the user is on another screen. The loop then neither draws nor plays.
	IsInFront() bool
	ComeToFront()
}

// A View is one frame of a page: a picture, and all else as data. cmd/webpage/script/types.d.ts has it too.
type View struct {
	Subject string `json:"subject"`
	State   string `json:"state"`
	Note    Part   `json:"note"`
	Spoken  string `json:"spoken"` // for a screen reader
	Brief   string `json:"brief"`  // stands in for the picture

	Shapes Shapes   `json:"shapes"`
	Movers []Mover  `json:"movers,omitempty"`
	Pixels []Pixels `json:"pixels,omitempty"`
	Labels []Label  `json:"labels,omitempty"`
	Prose  []Prose  `json:"prose,omitempty"`
	// Rate is the beats a second, or 0 while nothing plays.
	Rate float64 `json:"rate"`

	Buttons   []Button    `json:"buttons"`
	UsesWheel bool        `json:"usesWheel"`
	Switches  []SwitchRow `json:"switches,omitempty"`
	List      *ListView   `json:"list"`
	Prompt    *PromptView `json:"prompt"`
	Help      *HelpView   `json:"help"`
	Download  *Download   `json:"download"`
	WantsLink bool        `json:"wantsLink"` // the page is to copy its address
}

// A PromptView is a question for the page to ask.
type PromptView struct {
	Label      string   `json:"label"`
	Note       Part     `json:"note"`
	Text       string   `json:"text"` // that has reached the loop, such as by a paste
	Earlier    []string `json:"earlier"`
	WantsCount bool     `json:"wantsCount"`
}

// A HelpView is the help of a mode.
type HelpView struct {
	About string    `json:"about"`
	Rows  []HelpRow `json:"rows"`
}

// A HelpRow is one row of the key table.
type HelpRow struct {
	Keys    string   `json:"keys"`
	Help    string   `json:"help"`
	Buttons []Button `json:"buttons,omitempty"`
}

// NewPageLoop is [NewLoop] for a page.
func NewPageLoop(ctx context.Context, page Page, open func(*Loop) Model) *Loop {
	l := newLoop(ctx)
	l.page, l.hasHadInput = page, true
	l.frame.shaded = true
	l.frame.view = new(View)
	l.model = open(l)
	return l
}

// IsPage reports whether the screen is shown in a web page.
func (l *Loop) IsPage() bool { return l.page != nil }

// isInSight is true of a terminal, and of a page while it shows this screen.
func (l *Loop) isInSight() bool { return !l.IsPage() || l.page.IsInFront() }

// composePage gives the model every cell, for the controls stand outside the picture.
func (l *Loop) composePage() *View {
	picture := l.layOut()
	l.frame.view = new(View)
	l.frame.hotspots, l.frame.list = l.frame.hotspots[:0], List{}
	l.frame.textEnd = nowhere
	l.model.Draw(picture)
	v, keys := l.frame.view, slices.Concat(l.model.Keys(), l.undoAndHelp())
	v.Note = Part{l.message.style, l.message.text}
	if v.Note.Text == "" {
		v.Note = Part{Plain, l.model.Status()}
	}
	v.Brief, v.Rate = l.model.Brief(), l.rate()
	v.Spoken = l.spoken(v)
	v.Buttons = slices.Concat(l.undoAndHelp(), l.model.Keys(), l.linkKeys()).buttons() // Help comes first, to be easy to find
	v.UsesWheel = v.List == nil && slices.ContainsFunc(keys, func(b Binding) bool { return slices.Contains(b.keys, WheelUp) })
	if p := l.prompt; p != nil {
		v.Prompt = &PromptView{p.label, Part{p.note.style, p.note.text}, string(p.text), p.earlier[:len(p.earlier)-1], p.wantsCount}
	}
	if l.help != nil {
		v.Help = l.help.view()
	}
	return v
}

// spoken leaves out, while the screen plays, whatever changes with each step.
func (l *Loop) spoken(v *View) string {
	if v.Rate > 0 {
		return l.message.text + " " + l.model.Outcome()
	}
	return l.message.text + " " + strings.TrimSuffix(v.Brief, ".") + ". " + l.model.Outcome()
}

func (h *help) view() *HelpView {
	v := &HelpView{About: h.about}
	for _, b := range h.table {
		v.Rows = append(v.Rows, HelpRow{b.label(false, true), b.help, b.buttons()})
	}
	return v
}

func (l *Loop) showPage() {
	v := l.composePage()
	v.Download, l.download = l.download, nil
	v.WantsLink, l.wantsLink = l.wantsLink, false
	if l.tellShown != nil {
		l.tellShown((v.Rate > 0 || l.IsBusy()) && !l.hasHadInput)
	}
	l.hasHadInput = false
	l.page.Show(v)
}
