package automaton

import (
	"context"
	"errors"
	"iter"
	"runtime"
	"testing"
)

// firstError runs through the results of a slow call.
func firstError[T any](results iter.Seq2[T, error], err error) error {
	if err != nil {
		return err
	}
	for _, err := range results {
		if err != nil {
			return err
		}
	}
	return nil
}

// slowCalls has one for each place that reports progress.
func slowCalls() map[string]func(context.Context, Progress) error {
	orbit := func(text string, maxSteps int64) func(context.Context, Progress) error {
		return func(ctx context.Context, progress Progress) error {
			_, err := must(Parse(text)).OrbitWithin(ctx, maxSteps, progress)
			return err
		}
	}
	after := func(text string, steps int64) func(context.Context, Progress) error {
		return func(ctx context.Context, progress Progress) error {
			_, err := advanced(ctx, must(Parse(text)), steps, progress)
			return err
		}
	}
	census := func(s Survey) func(context.Context, Progress) error {
		return func(ctx context.Context, progress Progress) error { return firstError(s.Run(ctx, progress)) }
	}
	search := func(board string, from, to int) func(context.Context, Progress) error {
		return func(ctx context.Context, progress Progress) error {
			return firstError(SearchPeriods(ctx, must(ParseBoard(board)), from, to, progress))
		}
	}
	return map[string]func(context.Context, Progress) error{
		"plain orbit": orbit("20000", MaxStep), "plain step": after("1x20000", 100_000),
		"relay orbit": orbit("300 @ring:30:endless", 1_000_000), "relay step": after("300 @ring:30:endless", 1_000_000),
		"sweep orbit": orbit("2000 @line:sweep", 5000), "sweep step": after("2000 @line:sweep", 2000),
		"plain census": census(Survey{From: 20, To: 30}),
		"relay census": census(Survey{Board: must(ParseBoard("ring:6:relay")), From: 18, To: 20}),
		"relay search": search("ring:6:relay", 24, 30), "sweep search": search("line:sweep", 8, 12),
		"distributions": func(ctx context.Context, progress Progress) error {
			return firstError(Survey{From: 16, To: 19}.Distributions(ctx, ByTransient, progress))
		},
		"sorted census": census(Survey{From: 66, To: 66, Sorted: true}),
		"one distribution": func(ctx context.Context, progress Progress) error {
			return firstError(Survey{From: 20, To: 20}.Distributions(ctx, ByTransient, progress))
		},
		"sample": func(ctx context.Context, progress Progress) error {
			_, err := Sample{Pebbles: 10, Starts: 20_000}.Transients(ctx, progress)
			return err
		},
	}
}

func TestSlowCallsReportProgressThatOnlyGrowsAndReachesFar(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // of several workers only one reports, and the others might do all the work
	for name, call := range slowCalls() {
		var last, lastTotal int64
		reports := 0
		err := call(t.Context(), func(done, total int64) {
			if done < last || total > 0 && done > total || reports > 0 && total != lastTotal {
				t.Errorf("%s reports %d of %d after %d of %d", name, done, total, last, lastTotal)
			}
			last, lastTotal = done, total
			reports++
		})
		if err != nil || reports < 2 || last <= lastTotal/2 {
			t.Errorf("%s ends with %v after %d reports, the last %d of %d", name, err, reports, last, lastTotal)
		}
	}
}

func TestSlowCallsEndWithTheirContext(t *testing.T) {
	for name, call := range slowCalls() {
		ctx, cancel := context.WithCancel(t.Context())
		if err := call(ctx, func(_, _ int64) { cancel() }); !errors.Is(err, context.Canceled) {
			t.Errorf("%s ends with %v", name, err)
		}
		cancel()
	}
}

func TestSlowCallsStopWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	_, err := parse(t, "1e8").Orbit(ctx, func(_, _ int64) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("Orbit: %v", err)
	}
	if _, err := advanced(ctx, parse(t, "1e8"), MaxStep, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("After: %v", err)
	}
}
