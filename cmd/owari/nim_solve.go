package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.org/owari/automaton/nim"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

func nimSolveCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "solve PILES",
		Short:   "say who wins, how, and why",
		Long:    "As CSV or JSON there is a row for each winning move.",
		Example: cli.Examples("nim solve 3 5 7", "nim solve 2 1 1 --misere"),
	}
	c := cli.NewCall(console, cmd)
	read := nimFlags(c, "")
	c.WritesTable()
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		p, convention, err := read(arguments)
		if err != nil {
			return err
		}
		e := nimExplanation{p, convention}
		return cli.WriteTable(c, table.Layout[nim.Turn]{
			Columns: []table.Column[nim.Turn]{
				table.IntColumn("pile", func(t nim.Turn) int { return t.Move.Pile + 1 }),
				table.IntColumn("take", func(t nim.Turn) int64 { return t.Move.Take }),
				table.NumbersColumn("leaves", func(t nim.Turn) []int64 { return t.After.Piles() }),
			},
			Head: e.head, Prose: e.move, Foot: e.warning,
		}, slices.Values(nim.NewGame(p, convention).WinningTurns()))
	}
	return cmd
}

// A nimExplanation is the text of nim solve.
type nimExplanation struct {
	position   nim.Position
	convention nim.Convention
}

func (e nimExplanation) head() string {
	p := e.position
	verdict := "The player to move wins."
	switch {
	case p.IsOver() && e.convention == nim.Misere:
		return "No counters are left. The other player took the last, so the player to move has won.\n"
	case p.IsOver():
		return "No counters are left. The other player took the last, so the player to move has lost.\n"
	case p.IsSafe(e.convention):
		verdict = "It is safe: the player to move loses."
	}
	return fmt.Sprintf("%v, where %s. %s\n\n%s\n%s\n", p, e.convention.Describe(), verdict, e.columns(), e.reason())
}

// columns breaks each pile into powers of two, and marks the odd columns.
func (e nimExplanation) columns() string {
	const room = 64 // characters; columns that need more shrink to binary digits
	piles := e.position.Piles()
	columns := e.position.Columns(0)
	pileDigits := len(strconv.FormatInt(slices.Max(piles), 10))
	width := max(pileDigits, len("even")) + 2
	if len(columns)*width > room {
		width = 1
	}
	cellOf := func(pile int64, c nim.Column) string {
		switch {
		case width == 1:
			return strconv.Itoa(c.Digit(pile))
		case c.Digit(pile) == 0:
			return "."
		}
		return strconv.FormatInt(c.Value, 10)
	}

	var text, label string
	for i, pile := range piles {
		label = fmt.Sprintf("  pile %*d: %*d = ", len(strconv.Itoa(len(piles))), i+1, pileDigits, pile)
		text += label
		for _, c := range columns {
			text += fmt.Sprintf("%*s", width, cellOf(pile, c))
		}
		text += "\n"
	}
	foot := strings.Repeat(" ", len(label))
	for _, c := range columns {
		foot += fmt.Sprintf("%*s", width, c.Foot(width))
	}
	return text + strings.TrimRight(foot, " ") + "\n"
}

func (e nimExplanation) reason() string {
	p := e.position
	balance := "Some column is odd. To win, make every column even:"
	if p.OddColumns() == 0 {
		balance = "Every column is even. Any move makes one odd, and the reply evens it again."
	}
	switch big := p.BigPiles(); {
	case e.convention == nim.Normal:
		return balance
	case big >= 2:
		return "There are two or more big piles (of 2 or more), so play as in normal Nim.\n" + balance
	case big == 1:
		return "There is exactly one big pile (of 2 or more), so forget the columns. Cut it to\n" +
			"0 or 1, to leave an odd number of lone counters:"
	case p.IsSafe(nim.Misere):
		return "There is no big pile (of 2 or more), and the lone counters are odd in number.\n" +
			"They go one by one, and the player to move takes the last."
	}
	return "There is no big pile (of 2 or more), and the lone counters are even in number.\nTake one, to leave an odd number:"
}

func (e nimExplanation) move(t nim.Turn) string {
	return fmt.Sprintf("  take %d from pile %d, leaving %v\n", t.Move.Take, t.Move.Pile+1, t.After)
}

// warning says where the strategy of normal play would lose the misère game.
func (e nimExplanation) warning() string {
	if e.convention != nim.Misere || e.position.BigPiles() != 1 {
		return ""
	}
	normal := nim.NewGame(e.position, nim.Normal).WinningTurns()[0]
	return fmt.Sprintf("\nWarning: the normal strategy would leave %v here, and lose.\n", normal.After)
}
