package ui

// A Remote ties a screen to the address of a web page. A terminal has the zero Remote.
type Remote[S any] struct {
	// Opens brings the screen to the front, and has it show each state as an act. With nil it stays as it is.
	Opens <-chan *S
	// Shown is told the state of each frame, and whether that is only one of many: the screen plays or works, and has had no input.
	Shown func(state S, hasOnlyPlayed bool)
}

func (r Remote[S]) attach(l *Loop, h *History[S]) {
	if r.Shown == nil {
		return
	}
	l.tellShown = func(hasOnlyPlayed bool) { r.Shown(h.Save(), hasOnlyPlayed) }
	open := func(state *S) {
		l.page.ComeToFront()
		l.prompt, l.help, l.hasHadInput = nil, nil, true
		if state != nil {
			l.Hush()
			h.Do("the change of address", *state)
		}
	}
	go func() {
		for state := range r.Opens {
			select {
			case l.results <- func() { open(state) }:
			case <-l.jobs.Done():
			}
		}
	}()
}

// linkKeys has the page copy its address with the next frame.
func (l *Loop) linkKeys() keyTable {
	if !l.IsPage() {
		return nil
	}
	return keyTable{Bind("", "copy a link to this", func() { l.wantsLink = true }, 'y').Buttons(IfThereIsRoom, "Copy link")}
}
