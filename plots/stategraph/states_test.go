package stategraph

import (
	"io"
	"testing"

	"example.org/owari/plots/figure"
)

func TestTooManyStartsAreRefused(t *testing.T) {
	if graphOf(t, States{Pebbles: 16})(io.Discard, figure.Page{}) == nil {
		t.Error("16 pebbles in a picture accepted")
	}
	if (States{Pebbles: 22}).Dot(t.Context(), io.Discard, nil) == nil {
		t.Error("22 pebbles in dot accepted")
	}
}
