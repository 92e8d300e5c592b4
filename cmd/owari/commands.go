package main

import (
	"slices"
	"strings"
)

// A command is one row of the list that drives dispatch, help and completion.
type command struct {
	name      string // one word, or a group and a word
	arguments string
	summary   string
	details   string
	examples  []string
	// words are what its arguments can be completed to.
	words []string
	// setup declares the flags, and returns what to do once they have been read.
	setup func(c *call) action
}

type action func(arguments []string) error

type section struct {
	title    string
	commands []command
}

func sections() []section {
	return []section{
		{"Explore", []command{
			watchCommand(), labCommand(), runCommand(), orbitCommand(), predecessorsCommand(), patternsCommand(),
			periodsCommand(), cyclesCommand(), censusCommand(),
		}},
		{"Make pictures", []command{
			plotPeriodsCommand(), plotTransientsCommand(), plotBasinsCommand(), plotSpacetimeCommand(), plotGraphCommand(),
			plotPiCommand(), exportGIFCommand(), exportDotCommand(), exportGollyCommand(),
		}},
		{"Companions", []command{
			gamePlayCommand(), gameReplayCommand(), gameTempoCommand(), gameDeterminedCommand(),
			tchoukaillonBoardCommand(), tchoukaillonLeastCommand(),
			nimPlayCommand(), nimSolveCommand(), nimSafeCommand(), lifeWatchCommand(), lifePatternsCommand(),
		}},
		{"Shell", []command{completionCommand()}},
	}
}

// commandsUnder returns the commands of a group, or all for "".
func commandsUnder(group string) (all []command) {
	for _, s := range sections() {
		for _, cmd := range s.commands {
			if group == "" || strings.HasPrefix(cmd.name, group+" ") {
				all = append(all, cmd)
			}
		}
	}
	return all
}

// wordsUnder returns what may follow a group's name, or for "" the program's.
func wordsUnder(group string) (words []string) {
	for _, cmd := range commandsUnder(group) {
		if word := strings.Fields(cmd.name)[len(strings.Fields(group))]; !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}
