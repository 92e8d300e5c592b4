package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"example.org/owari/automaton/game"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/render/gamescreen"
)

type lessonNumber uint8

func gamePlayCommand(console *cli.Console) *cobra.Command {
	var lessons []string
	for _, l := range game.Lessons() {
		lessons = append(lessons, l.Name)
	}
	cmd := &cobra.Command{
		Use:   "play [POSITION]",
		Short: "play Owari, against the computer or a friend",
		Long:  "Press ? for the rules. Quitting prints the command that resumes the game.\n" + positionHelp,
		Example: cli.Examples(
			"game play", "game play --level 1 --first opponent", "game play --lesson marching",
			"game play --opponent friend --moves FfBe",
		),
	}
	c := cli.NewCall(console, cmd)
	strength := fmt.Sprintf("the computer's strength, 1 to %d (default %d)", game.MaxLevel, game.DefaultLevel)
	level := c.CountFlag("level", strength, game.DefaultLevel, 1, game.MaxLevel)
	lesson := cli.ChoiceFlag[lessonNumber](c, "lesson", "start from a lesson", lessons...)
	in := gameFlags(c)
	who := playerFlags(c, youStart)
	display := displayFlags(c, true)
	cmd.RunE = func(_ *cobra.Command, arguments []string) (err error) {
		m := gamescreen.Match{Display: display(), Friend: who.opponent.Value == friend, Level: int(level.Value), Seed: uint64(who.seed.Value)}
		start := game.Opening()
		if lesson.Given {
			if len(arguments) > 0 {
				return errors.New("a lesson has its own position: leave out the position or --lesson")
			}
			m.Lesson = game.Lessons()[lesson.Value]
			start = m.Lesson.Position
		}
		m.Game, err = in.game(arguments, start)
		if err != nil {
			return err
		}
		m.You = m.Game.Start().Turn()
		if !who.newToss().youStart() {
			m.You = m.You.Other()
		}
		m.State = m.OnALegalCup()
		m.Game, err = gamescreen.Play(c.Context(), m)
		return leaveScreen(c, err, "owari game replay", resumeLine(m, who.seed.Given))
	}
	return cmd
}

// resumeLine returns the command that opens a match where it stands.
func resumeLine(m gamescreen.Match, withSeed bool) string {
	line := "owari game play"
	add := func(needed bool, words string) {
		if needed {
			line += " " + words
		}
	}
	g := m.Game
	add(m.Lesson.Name == "" && g.Start() != game.Opening(), g.Start().String())
	add(m.Lesson.Name != "", "--lesson "+m.Lesson.Name)
	add(len(g.Line()) > 0, "--moves "+g.Line().String())
	add(g.Rules().Variant != game.Classic, "--variant "+g.Rules().Variant.String())
	add(g.Rules().PlayOut, "--play-out")
	add(m.Friend, "--opponent friend")
	add(!m.Friend && m.You != g.Start().Turn(), "--first opponent")
	add(!m.Friend && m.Level != game.DefaultLevel, fmt.Sprint("--level ", m.Level))
	add(withSeed, fmt.Sprint("--seed ", m.Seed))
	return line
}
