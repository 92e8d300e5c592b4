package automaton

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestASearchKeepsFinishedCountsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var got []string
	for list, err := range must(SearchPeriods(ctx, board("ring:12:relay"), 9, 48, nil)) {
		got = append(got, fmt.Sprint(list.Pebbles, err))
		if list.Pebbles == 10 {
			cancel()
		}
	}
	if want := []string{"9 <nil>", "10 <nil>", "0 context canceled"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASearchOfDaysIsRefused(t *testing.T) {
	for text, pebbles := range map[string]int{"ring:12:relay": 200, "ring:12:endless": 100, "ring:100:relay": 60, "ring:40:relay": 10_000} {
		if _, err := SearchPeriods(t.Context(), board(text), 1, pebbles, nil); err == nil || !strings.Contains(err.Error(), "at most") {
			t.Errorf("%d on %s: %v", pebbles, text, err)
		}
	}
}
