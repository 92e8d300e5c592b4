package main

import (
	"fmt"
	"iter"
	"math"

	"example.org/owari/automaton"
)

type startKind uint8

const sortedStarts startKind = 1

// A surveyInput is the flags of the census, which its charts share.
type surveyInput struct {
	*call
	board  *option[automaton.Board]
	starts *option[startKind]
	memory *option[int64]
}

func (c *call) surveyFlags() surveyInput {
	return surveyInput{
		call:   c,
		board:  c.boardFlag(),
		starts: choiceFlag[startKind](c, "starts", "which starts to count", "all", "sorted"),
		memory: declare(c, flagName{"max-memory", "", "SIZE"}, "refuse what needs more (default 8GiB)", automaton.DefaultCensusMemory, parseSize),
	}
}

// run starts the survey of the range in the arguments.
func (in surveyInput) run(arguments []string, fallback string) (automaton.Survey, iter.Seq2[automaton.Census, error], error) {
	s, err := in.span(arguments, fallback, spanLimits{math.MaxInt32, math.MaxInt32})
	if err != nil {
		return automaton.Survey{}, nil, err
	}
	survey := automaton.Survey{Board: in.board.value, From: s.from, To: s.to, Sorted: in.starts.value == sortedStarts, MaxMemory: in.memory.value}
	switch need, err := survey.Memory(); {
	case err != nil:
		return survey, nil, err
	case need > survey.MaxMemory:
		return survey, nil, fmt.Errorf("the census of %s needs more memory than the limit of %s: --max-memory %s would do, or ask for fewer pebbles",
			plural(s.to, "pebble"), formatSize(survey.MaxMemory), formatSize(need))
	case !machineGrants(need):
		return survey, nil, failure{fmt.Errorf("the census of %s needs %s of memory, which this machine will not give: ask for fewer pebbles",
			plural(s.to, "pebble"), formatSize(need))}
	}
	censuses, err := survey.Run(in.ctx, in.progress("census"))
	return survey, censuses, err
}
