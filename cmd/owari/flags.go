package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots"
)

func boardFlag(c *cli.Call) *cli.Option[automaton.Board] {
	f := cli.Flag{Name: "board", Kind: "BOARD", Usage: boardForms(), Complete: cli.Offer(completeBoard)}
	return cli.Declare(c, f, automaton.Board{}, parseOneBoard)
}

var typedRing = regexp.MustCompile(`^ring:\d+`)

// completeBoard offers the forms of the ring that is being typed, or else those of the game's ring.
func completeBoard(typed string) []string {
	ring := typedRing.FindString(typed)
	if ring == "" || typed == "ring:1" {
		ring = "ring:12"
	}
	var boards []string
	for _, b := range slices.Concat(automaton.LineBoards(), automaton.TypedBoards()) {
		boards = append(boards, b.String())
		if short, hasRule := strings.CutPrefix(b.String(), "line:"); hasRule && typed != "" {
			boards = append(boards, short)
		}
	}
	boards = append(boards, ring, ring+":skip")
	for _, rule := range automaton.RuleNames() {
		boards = append(boards, ring+":"+rule, ring+":skip:"+rule)
	}
	return boards
}

// lineRuleNames returns the names that may follow "line:".
func lineRuleNames() (names []string) {
	for _, b := range automaton.LineBoards()[1:] {
		names = append(names, b.Rule().Name)
	}
	return names
}

func boardForms() string {
	optional := func(names []string) string { return "[:" + strings.Join(names, "|") + "]" }
	return "line" + optional(append(lineRuleNames(), "S1+/T3")) + ", ring:M[:skip]" + optional(automaton.RuleNames())
}

// maxStepsFlag declares --max-steps. Its value is 0 unless it is given, which leaves the limit to each pattern.
func maxStepsFlag(c *cli.Call) *cli.Option[int64] {
	const usage = "without a law, give up after N (default: in seconds)"
	return c.CountFlag("max-steps", usage, 0, 1, automaton.MaxStep)
}

// searchLimit returns the steps that a search from p may take, under the value of --max-steps.
func searchLimit(maxSteps int64, p automaton.Pattern) int64 {
	if maxSteps == 0 {
		return p.UsualMaxSteps()
	}
	return maxSteps
}

// runFlags choose a part of a run.
type runFlags struct{ from, steps, maxSteps *cli.Option[int64] }

func stepFlags(c *cli.Call) runFlags {
	const toSuitTheOrbit = -1
	return runFlags{
		from:     c.CountFlag("from", "the first step, up to 1e15 (default 0)", 0, 0, automaton.MaxStep),
		steps:    c.CountFlag("steps", "the steps to show (default: into the cycle and round it)", toSuitTheOrbit, 0, automaton.MaxStep),
		maxSteps: maxStepsFlag(c),
	}
}

func (f runFlags) of(start automaton.Pattern) plots.Run {
	return plots.Run{Start: start, From: f.from.Value, Steps: f.steps.Value, MaxSteps: f.maxSteps.Value}
}

func pictureQuizFlag(c *cli.Call) *bool {
	return c.Switch("quiz", "leave out the verdict, and all marks that give it away")
}

// withRemedy says what to do about a step that is out of reach.
func withRemedy(err error) error {
	if errors.Is(err, automaton.ErrOutOfReach) {
		return fmt.Errorf("%w: choose an earlier step, or raise --max-steps", err)
	}
	return err
}

func seedFlag(c *cli.Call, usage string) *cli.Option[int64] {
	return c.CountFlag("seed", usage, int64(newSeed()), 0, automaton.MaxSeed)
}

// newSeed chooses a seed that is short enough to type again.
func newSeed() uint64 { return rand.Uint64N(1_000_000_000) }
