package main

import (
	"errors"

	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/render/nimscreen"
)

func nimPlayCommand() cli.Command {
	return cli.Command{
		Name: "nim play", Arguments: "[PILES]", Summary: "play Nim, against a perfect computer or a friend",
		Details:  "Take any number from one pile; by default there are 3 5 7. Quitting prints them.",
		Examples: []string{"nim play", "nim play 1 3 5 7 --misere --first you", "nim play --opponent friend"},
		Setup: func(c *cli.Call) cli.Action {
			read := nimFlags(c, "3 5 7")
			who := playerFlags(c, randomStarter)
			display := displayFlags(c, false)
			return func(arguments []string) error {
				piles, convention, err := read(arguments)
				if err != nil {
					return err
				}
				if piles.IsOver() {
					return errors.New("there are no counters to play with: type piles such as 3 5 7")
				}
				last, err := nimscreen.Play(c.Ctx, nimscreen.Match{
					Display: display(), Piles: piles, Convention: convention,
					Friend: who.opponent.Value == friend, Seed: uint64(who.seed.Value), YouStart: who.newToss().youStart,
				})
				return leaveScreen(c, err, "owari nim solve", last.String())
			}
		},
	}
}
