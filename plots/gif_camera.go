package plots

import (
	"context"
	"image"
	"image/gif"
	"math"

	"example.org/owari/automaton"
	"example.org/owari/automaton/verdict"
)

// The time that frames stay at the usual speed, in hundredths of a second.
const (
	usualSpeed = 4.5
	restDelay  = 45
	dropDelay  = 22
	slideDelay = 5
	endDelay   = 200
)

const slideFrames = 5

// A moment is what one frame shows.
type moment struct {
	caption, verdict string
	cup              func(i int) (pebbles int, extra bool)
	hand, at         int // at is -1 while the hand is away
	handHasExtra     bool
	rear             int     // the place of cup 0
	left             float64 // the first place in view, in a row
}

// A camera films a run on a stage.
type camera struct {
	run   tracedRun
	stage *stage
	speed float64

	rear, left int // places on the ground, which go on counting round a ring
	shown      *image.Paletted
	movie      gif.GIF
	made       Animation
}

func (c *camera) film(ctx context.Context) error {
	first := c.run.sower.Moment()
	c.rear = int(first.Rear)
	c.left = c.rear - 1
	now := first
	for c.made.Steps < c.run.Steps {
		next := now.Next()
		c.filmSowing(ctx, now)
		if ctx.Err() != nil || c.made.Cut {
			return ctx.Err()
		}
		c.rear += now.CupAt(next.Rear)
		now = next
		c.made.Steps++
	}
	loops := c.made.Steps > 0 && now.Pattern.Equal(first.Pattern) && (!c.stage.round || now.Rear == first.Rear)
	if loops {
		c.slideTo(c.rear-1, c.resting(now))
	} else {
		c.add(c.resting(now), endDelay)
	}
	return nil
}

func (c *camera) add(m moment, delay int) {
	const shortestDelay = 2 // browsers slow down anything faster
	if c.made.Frames == MaxFrames {
		c.made.Cut = true
		c.movie.Delay[MaxFrames-1] = endDelay
		return
	}
	if delay != endDelay {
		delay = max(int(math.Round(float64(delay)*usualSpeed/c.speed)), shortestDelay)
	}
	m.rear = c.rear
	m.left += float64(c.left)
	frame := c.stage.draw(m)
	c.movie.Image = append(c.movie.Image, changes(c.shown, frame))
	c.movie.Delay = append(c.movie.Delay, delay)
	c.movie.Disposal = append(c.movie.Disposal, gif.DisposalNone)
	c.shown = frame
	c.made.Frames++
}

// slideTo moves the view along a row, until a place is its first.
func (c *camera) slideTo(left int, m moment) {
	if c.stage.round || c.stage.wraps || left == c.left {
		return
	}
	for i := range slideFrames {
		m.left = float64((left-c.left)*(i+1)) / (slideFrames + 1)
		c.add(m, slideDelay)
	}
	c.left = left
}

func (c *camera) sees(cup int) bool {
	return c.rear+cup >= c.left && c.rear+cup < c.left+c.stage.cups
}

func (c *camera) resting(now automaton.Moment) moment {
	p := now.Pattern
	extras := verdict.MarkedExtras(p, c.run.Quiz)
	return moment{
		caption: p.Abridged(32), verdict: c.run.remarkOn(now.Step), at: -1,
		cup: func(i int) (int, bool) { return p.Cup(i), extras.HasExtra(i) },
	}
}

func (c *camera) filmSowing(ctx context.Context, now automaton.Moment) {
	p, m := now.Pattern, c.resting(now)
	if !c.sees(0) || !c.sees(p.Cup(0)) {
		c.slideTo(c.rear-1, m)
	}
	c.add(m, restDelay)
	extras := verdict.MarkedExtras(p, c.run.Quiz)
	m.handHasExtra = extras.HasExtra(0)
	for dropped := 0; dropped <= p.Cup(0) && !c.made.Cut && ctx.Err() == nil; dropped++ {
		s := p.Sowing(dropped)
		if !c.sees(s.At()) {
			c.slideTo(c.rear+s.At()-2, m)
		}
		m.hand, m.at = s.Hand(), s.At()
		m.cup = func(i int) (int, bool) { return s.Cup(i), extras.HasExtraDuring(s, i) }
		c.add(m, dropDelay)
	}
}
