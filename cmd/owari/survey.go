package main

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"regexp"
	"strconv"
	"strings"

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
	s, err := in.span(arguments, fallback, spanLimits{1, math.MaxInt32, math.MaxInt32})
	if err != nil {
		return automaton.Survey{}, nil, err
	}
	survey := automaton.Survey{Board: in.board.value, From: s.from, To: s.to, Sorted: in.starts.value == sortedStarts, MaxMemory: in.memory.value}
	censuses, err := survey.Run(in.ctx, in.progress("census"))
	if tooLarge := new(automaton.MemoryError); errors.As(err, &tooLarge) {
		err = fmt.Errorf("the census of %s needs more memory than the limit of %s: --max-memory %s would do, or ask for fewer pebbles",
			plural(s.to, "pebble"), formatSize(tooLarge.Limit), formatSize(tooLarge.Need))
	}
	return survey, censuses, err
}

const sizePrefixes = "KMGT"

var sizePattern = regexp.MustCompile(`^(\d+\.?\d*(?:E\+?\d+)?) ?(?:([KMGT])(IB?|B)?|B)?$`)

// parseSize reads bytes. KiB and plain K count in 1024s, KB in 1000s, and so on up.
func parseSize(text string) (int64, error) {
	m := sizePattern.FindStringSubmatch(strings.ToUpper(text))
	if m != nil {
		size, _ := strconv.ParseFloat(m[1], 64) // too large a number comes out as +Inf
		if base := 1024.0; m[2] != "" {
			if m[3] == "B" {
				base = 1000
			}
			size *= math.Pow(base, float64(1+strings.Index(sizePrefixes, m[2])))
		}
		if size >= 1 {
			return int64(min(size, 1<<60)), nil
		}
	}
	return 0, fmt.Errorf("%.40q is not a size: type one such as 512MiB or 16GiB", text)
}

// formatSize rounds up, so that the size it writes is enough.
func formatSize(bytes int64) string {
	size, unit := float64(bytes), "B"
	for _, prefix := range sizePrefixes {
		if size >= 1024 {
			size, unit = size/1024, string(prefix)+"iB"
		}
	}
	return strconv.FormatFloat(math.Ceil(size*10)/10, 'f', -1, 64) + unit
}
