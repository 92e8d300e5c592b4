// Owari explores sowing games as cellular automata. Run owari --help for its commands.
package main

import (
	"os"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
)

func main() { os.Exit(program().Run(os.Args[1:])) }

const release = "1.2.0"

const introduction = `owari explores sowing games as cellular automata. Scoop the rear cup, drop one
pebble in each cup ahead, repeat: 3 4 2 1 > 5 3 2 > ... > 4 3 2 1 > 4 3 2 1.
Read as piles, with --piles, that is Bulgarian solitaire.
`

var notationHelp = `Patterns:
  4 3 2 1   4,3,2,1   4-3-2-1     cups, from the one to be scooped
  4x12   1e8   1 . 1              twelve cups of 4; 100000000; a dot is 0
  marching:4   augmented:0101     4 3 2 1; the group of order 3 with extras
  random:20   random:20:7         a random start of 20 pebbles; with its seed
  opening                         a name from owari patterns
  parade 0x5 marching:2           parts, joined into one row
  9 0 1 @ring:4                   on a board: line, ring:M or ring:M:skip
  3 1 0 1 @ring:4:relay           by another rule: ` + cli.OneOf(automaton.RuleNames()) + `
  256 @line:sweep                 every group moves at once: ` + cli.OneOf(lineRuleNames()) + "\n"

func program() cli.Program {
	return cli.Program{
		Release:      release,
		Introduction: introduction,
		Notation:     notationHelp,
		Examples:     []string{"", "plot periods", "lab", "orbit 3 4 2 1", "plot graph 10 --piles", "worksheet sowing"},
		Sections:     sections(),
		Bare:         "watch",
	}
}

func sections() []cli.Section {
	return []cli.Section{
		{Title: "Start here", Commands: []cli.Command{watchCommand(), plotPeriodsCommand(), labCommand()}},
		{Title: "Explore", Commands: []cli.Command{
			runCommand(), orbitCommand(), predecessorsCommand(), patternsCommand(),
			periodsCommand(), cyclesCommand(), censusCommand(), startsCommand(),
		}},
		{Title: "Make pictures and worksheets", Commands: []cli.Command{
			plotTransientsCommand(), plotSpreadCommand(), plotBasinsCommand(), plotSpacetimeCommand(),
			plotPatternCommand(), plotGraphCommand(), plotPiCommand(),
			exportGIFCommand(), exportDotCommand(), exportGollyCommand(), worksheetCommand(),
		}},
		{Title: "Companions", Commands: []cli.Command{
			gamePlayCommand(), gameReplayCommand(), gameTempoCommand(), gameDeterminedCommand(),
			tchoukaillonBoardCommand(), tchoukaillonLeastCommand(),
			nimPlayCommand(), nimSolveCommand(), nimSafeCommand(), lifeWatchCommand(), lifePatternsCommand(),
		}, Groups: []cli.Group{
			{Name: "game", Summary: "Owari for two"},
			{Name: "tchoukaillon", Summary: "a sowing solitaire"},
			{Name: "nim", Summary: "the game of Nim"},
			{Name: "life", Summary: "Conway's Life"},
		}},
	}
}
