package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.org/owari/automaton/words"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/safefile"
	"example.org/owari/plots"
	"example.org/owari/plots/figure"
	"example.org/owari/render"
	"example.org/owari/render/timeline"
	"example.org/owari/render/viewer"
)

func quizFlag(c *cli.Call) *bool {
	return c.Switch("quiz", "hide the verdict until v is pressed")
}

func view(c *cli.Call, v viewer.Settings, isQuiz bool, keepIn string) error {
	if keepIn == "-" {
		return errors.New("--keep needs a file, for it is both read and written: type a name")
	}
	v.State.IsQuiz, v.State.IsHidden = isQuiz, isQuiz
	pictures := savedPictures{quiz: isQuiz}
	kept := &keptFile{name: keepIn}
	v.Seed = newSeed
	v.Save = pictures.save
	v.Keep, v.Kept = kept.keep, kept.patterns
	c.EndProgress()
	endings, err := viewer.Watch(c.Context(), v)
	for _, name := range pictures.names {
		c.Note("wrote " + name)
	}
	if kept.added > 0 {
		c.Note("kept " + words.Count(kept.added, "pattern") + " in " + kept.name)
	}
	var lines []string
	for _, run := range slices.Backward(endings) {
		if !run.Last.Equal(run.Start) {
			c.Note("the run started from " + run.Start.Caption(1000))
		}
		lines = append(lines, run.Last.Notation())
	}
	return leaveScreen(c, cmp.Or(err, pictures.lastErr, kept.lastErr), "owari run", lines...)
}

// savedPictures is what became of the key s, to be told once the screen is gone. The viewer
// saves one picture at a time, and waits for it before it returns.
type savedPictures struct {
	quiz    bool
	names   []string
	lastErr error
}

func (s *savedPictures) save(ctx context.Context, start timeline.Start, tracks bool) (string, error) {
	var png bytes.Buffer
	draw, usualName, run := plots.Spacetime, "spacetime.png", plots.Run{Start: start.Pattern, Name: start.Name, Steps: -1, Quiz: s.quiz}
	if tracks { // which the viewer offers only once the answer is shown
		draw, usualName, run = plots.Tracks, "tracks.png", plots.Run{Start: start.Pattern, Name: start.Name, From: -1, Steps: -1}
	}
	s.lastErr = draw(ctx, &png, figure.Page{}, run)
	if s.lastErr != nil {
		return "", s.lastErr
	}
	name, err := safefile.WriteNew(safefile.File{Name: usualName, Data: png.Bytes()})
	if err != nil {
		s.lastErr = err
		return "", err
	}
	s.names = append(s.names, name)
	return name, nil
}

// leaveScreen prints what a screen leaves behind, however it ended. If it could not
// start, the error names the command to use instead.
func leaveScreen(c *cli.Call, err error, instead string, lines ...string) error {
	if errors.Is(err, render.ErrNoTerminal) {
		return cli.Failure(fmt.Errorf("%w: %s works without one", err, instead))
	}
	for _, line := range lines {
		if err := c.Print(line + "\n"); err != nil {
			return err
		}
	}
	if err != nil {
		return cli.Failure(err)
	}
	return nil
}

// displayFlags declares --ascii, and for a screen that sows --speed.
func displayFlags(c *cli.Call, sows bool) func() render.Display {
	ascii := c.Switch("ascii", "draw with ASCII alone")
	speed := new(cli.Option[float64])
	if sows {
		speed = c.NumberFlag(cli.Flag{Name: "speed", Kind: "N", Usage: fmt.Sprintf("pebbles a second (default %d, or what suits the pattern)", render.DefaultSpeed)}, render.MinSpeed, render.MaxSpeed)
	}
	return func() render.Display { return render.Display{ASCII: *ascii, Speed: speed.Value} }
}
