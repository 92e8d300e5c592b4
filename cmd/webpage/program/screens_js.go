package main

import (
	"context"
	"encoding/json"

	"example.org/owari/render"
	"example.org/owari/render/address"
)

// A screen lives from when it is first opened until the page is closed, and so keeps what it can undo.
type screen[State any] struct {
	run     func(context.Context, State, render.Remote[State]) error
	placeOf func(State) address.Place

	opens  chan *State // nil until it runs
	told   string      // the address that the page has had last
	played *State      // the state that playing has led to since; nil if there is none
}

// A liveScreen is a screen of any state.
type liveScreen interface {
	// resumes brings the screen to the front as it is, if that is its address.
	resumes(text string) bool
	// catchUp tells the page how far the screen has played.
	catchUp()
}

func (s *screen[State]) resumes(text string) bool {
	isAtAddress := s.opens != nil && s.told == text
	if isAtAddress {
		s.played = nil
		s.opens <- nil
	}
	return isAtAddress
}

// open shows a state.
func (s *screen[State]) open(state State) {
	s.played = nil
	if s.opens != nil {
		s.opens <- &state
		return
	}
	s.opens = make(chan *State)
	go func() {
		err := s.run(context.Background(), state, render.Remote[State]{Opens: s.opens, Shown: s.shown})
		s.opens = nil
		page.Call("complain", "This screen has stopped: "+err.Error()+". Reload the page, or choose another.")
	}()
}

// shown leaves the address alone while the screen only plays. Before the user's next act it
// catches up, so that Back returns to the step that was left.
func (s *screen[State]) shown(state State, hasOnlyPlayed bool) {
	front = s
	if hasOnlyPlayed {
		s.played = &state
		return
	}
	s.catchUp()
	s.tell(state)
}

func (s *screen[State]) catchUp() {
	if s.played != nil {
		s.tell(*s.played)
		s.played = nil
	}
}

func (s *screen[State]) tell(state State) {
	place := s.placeOf(state)
	s.told = place.Text
	text, _ := json.Marshal(place) //nolint:errchkjson // it has only texts, a count and flags
	page.Call("setPlace", string(text))
}
