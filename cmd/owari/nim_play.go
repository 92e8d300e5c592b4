package main

import (
	"errors"

	"github.com/spf13/cobra"

	"example.org/owari/automaton/nim"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/render/nimscreen"
)

func nimPlayCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "play [PILES]",
		Short:   "play Nim, against a perfect computer or a friend",
		Long:    "Take any number from one pile; by default there are 3 5 7. Quitting prints them.",
		Example: cli.Examples("nim play", "nim play 1 3 5 7 --misere --first you", "nim play --opponent friend"),
	}
	c := cli.NewCall(console, cmd)
	read := nimFlags(c, "3 5 7")
	who := playerFlags(c, randomStarter)
	display := displayFlags(c, false)
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		piles, convention, err := read(arguments)
		if err != nil {
			return err
		}
		if piles.IsOver() {
			return errors.New("there are no counters to play with: type piles such as 3 5 7")
		}
		last, err := nimscreen.Play(c.Context(), nimscreen.Match{
			Display: display(), State: nimscreen.StateOf(nim.NewGame(piles, convention)),
			Friend: who.opponent.Value == friend, Seed: uint64(who.seed.Value), YouStart: who.newToss().youStart,
		})
		return leaveScreen(c, err, "owari nim solve", last.String())
	}
	return cmd
}
