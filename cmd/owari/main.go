// Owari explores sowing games as cellular automata. Run owari --help for its commands.
package main

import (
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"example.org/owari/cmd/owari/internal/cli"
)

const release = "1.4.0"

func main() {
	console, args := cli.NewConsole(), os.Args[1:]
	if len(args) == 0 && console.IsInteractive() {
		args = []string{"watch"}
	}
	os.Exit(cli.Run(console, rootCommand(console), args))
}

const introduction = `owari explores sowing games as cellular automata. Scoop the rear cup, drop one
pebble in each cup ahead, repeat: 3 4 2 1 > 5 3 2 > ... > 4 3 2 1 > 4 3 2 1.
Read as piles, with --piles, that is Bulgarian solitaire.`

// rootCommand returns the tree of all the commands. The help and completion list them in the order in which they are added.
func rootCommand(c *cli.Console) *cobra.Command {
	root := &cobra.Command{
		Use:     "owari",
		Long:    introduction,
		Version: version(),
		Example: cli.Examples("", "plot periods", "lab", "orbit 3 4 2 1", "plot graph 10 --piles", "worksheet sowing"),
	}
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { cmd.Print(helpOf(cmd)) })

	start := &cobra.Group{ID: "start", Title: "Start here:"}
	explore := &cobra.Group{ID: "explore", Title: "Explore:"}
	pictures := &cobra.Group{ID: "pictures", Title: "Make pictures and worksheets:"}
	companions := &cobra.Group{ID: "companions", Title: "Companions:"}
	shell := &cobra.Group{ID: "shell", Title: "Shell:"}

	plot := &cobra.Command{Use: "plot COMMAND", Short: "charts and pictures"}
	add(plot, start, plotPeriodsCommand(c))
	add(plot, pictures, plotTransientsCommand(c), plotSpreadCommand(c), plotBasinsCommand(c),
		plotSpacetimeCommand(c), plotPatternCommand(c), plotGraphCommand(c), plotPiCommand(c))
	export := &cobra.Command{Use: "export COMMAND", Short: "files for other programs"}
	add(export, pictures, exportGIFCommand(c), exportDotCommand(c), exportGollyCommand(c))
	game := &cobra.Command{Use: "game COMMAND", Short: "Owari for two"}
	add(game, companions, gamePlayCommand(c), gameReplayCommand(c), gameTempoCommand(c), gameDeterminedCommand(c))
	tchoukaillon := &cobra.Command{Use: "tchoukaillon COMMAND", Short: "a sowing solitaire"}
	add(tchoukaillon, companions, tchoukaillonBoardCommand(c), tchoukaillonLeastCommand(c))
	nim := &cobra.Command{Use: "nim COMMAND", Short: "the game of Nim"}
	add(nim, companions, nimPlayCommand(c), nimSolveCommand(c), nimSafeCommand(c))
	life := &cobra.Command{Use: "life COMMAND", Short: "Conway's Life"}
	add(life, companions, lifeWatchCommand(c), lifePatternsCommand(c))

	// plot and export are in no group, so the help lists the commands under them in their place.
	add(root, start, watchCommand(c))
	root.AddCommand(plot)
	add(root, start, labCommand(c))
	add(root, explore, runCommand(c), orbitCommand(c), groupsCommand(c), predecessorsCommand(c), patternsCommand(c),
		periodsCommand(c), cyclesCommand(c), censusCommand(c), startsCommand(c))
	root.AddCommand(export)
	add(root, pictures, worksheetCommand(c))
	add(root, companions, game, tchoukaillon, nim, life)
	add(root, shell, completionCommand(c))
	return root
}

// add puts commands under a parent, whose help lists them in a group.
func add(parent *cobra.Command, group *cobra.Group, commands ...*cobra.Command) {
	if !parent.ContainsGroup(group.ID) {
		parent.AddGroup(group)
	}
	for _, cmd := range commands {
		cmd.GroupID = group.ID
		parent.AddCommand(cmd)
	}
}

// version names the release, and the commit if the build knows it.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("%s (commit %.10s)", release, setting.Value)
			}
		}
	}
	return release
}
