package main

import (
	"errors"
	"fmt"
	"strings"

	"example.org/owari/automaton/game"
	"example.org/owari/render"
)

// A gameInput is the flags that say which game is meant.
type gameInput struct {
	moves   *option[game.Line]
	variant *option[game.Variant]
	playOut *bool
}

func (c *call) gameFlags() gameInput {
	return gameInput{
		moves:   declare(c, flagName{"moves", "", "MOVES"}, "the moves so far: A to F for South, a to f for North", nil, game.ParseLine),
		variant: choiceFlag[game.Variant](c, "variant", "the rule for grand slams", game.Classic.String(), game.Abapa.String()),
		playOut: c.flags.Bool("play-out", false, "go on after a store has passed 24"),
	}
}

// game returns the game after the moves, from the position in the arguments or else from start.
func (in gameInput) game(arguments []string, start game.Position) (g game.Game, err error) {
	if len(arguments) > 0 {
		if start, err = game.ParsePosition(strings.Join(arguments, " ")); err != nil {
			return g, err
		}
	}
	return game.New(game.Rules{Variant: in.variant.value, PlayOut: *in.playOut}, start).Replay(in.moves.value)
}

const positionHelp = "A position is cups A to F and a to f, both stores, and the side to move. The\n" +
	"default is the opening, 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S."

type lessonNumber uint8

func gamePlayCommand() command {
	var lessons []string
	for _, l := range game.Lessons() {
		lessons = append(lessons, l.Name)
	}
	return command{
		name: "game play", arguments: "[POSITION]", summary: "play Owari, against the computer or a friend",
		details:  "Press ? for the rules. Quitting prints the command that resumes the game.\n" + positionHelp,
		examples: []string{"game play", "game play --level 1 --first opponent", "game play --lesson marching", "game play --opponent friend --moves FfBe"},
		setup: func(c *call) action {
			level := c.countFlag("level", fmt.Sprintf("the computer's strength, 1 to %d (default %d)", game.MaxLevel, game.DefaultLevel), game.DefaultLevel, 1, game.MaxLevel)
			lesson := choiceFlag[lessonNumber](c, "lesson", "start from a lesson", lessons...)
			in, who, display := c.gameFlags(), c.playerFlags(youStart), c.displayFlags(true)
			return func(arguments []string) (err error) {
				m := render.Match{Display: display(), Friend: who.opponent.value == friend, Level: int(level.value), Seed: uint64(who.seed.value)}
				start := game.Opening()
				if lesson.given {
					if len(arguments) > 0 {
						return errors.New("a lesson has its own position: leave out the position or --lesson")
					}
					m.Lesson = game.Lessons()[lesson.value]
					start = m.Lesson.Position
				}
				if m.Game, err = in.game(arguments, start); err != nil {
					return err
				}
				if m.You = m.Game.Start().Turn(); !who.toss()() {
					m.You = m.You.Other()
				}
				m.Game, err = render.Game(c.ctx, m)
				return c.leaveScreen(err, "owari game replay", resumeLine(m, who.seed.given))
			}
		},
	}
}

// resumeLine returns the command that opens a match where it stands.
func resumeLine(m render.Match, withSeed bool) string {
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
