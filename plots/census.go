package plots

import (
	"errors"
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/plots/figure"
)

// censusFigure begins a chart of censuses, which must be in order and of one survey.
func censusFigure(subject string, censuses []automaton.Census) (figure.Figure, error) {
	isEmpty := func(c automaton.Census) bool { return c.Starts == nil || c.Starts.Sign() <= 0 }
	if len(censuses) == 0 || slices.ContainsFunc(censuses, isEmpty) {
		return figure.Figure{}, errors.New("there is no census to chart")
	}
	first, last := censuses[0], censuses[len(censuses)-1]
	title := subject + " on " + first.Board.Describe()
	if first.Sorted {
		title += ", from sorted starts"
	}
	return figure.Figure{Title: title, X: figure.Spanning("pebbles", int64(first.Pebbles), int64(last.Pebbles))}, nil
}

// startName returns what the words of a chart call one of its starts.
func startName(sorted bool) string {
	if sorted {
		return "sorted start"
	}
	return "start"
}

func hasResting(censuses []automaton.Census) bool {
	return slices.ContainsFunc(censuses, func(c automaton.Census) bool { return c.Resting != nil && c.Resting.Sign() > 0 })
}
