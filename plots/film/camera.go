package film

import (
	"context"
	"image"
	"image/gif"
	"math"

	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
)

// usualSpeed is the speed of a film that was given none, in pebbles a second.
const usualSpeed = 4.5

// The time that frames stay at the usual speed, in hundredths of a second.
const (
	restDelay  = 45
	dropDelay  = 22
	passDelay  = 90
	slideDelay = 5
	endDelay   = 200
	hoverDelay = 40 // of a pebble that is about to fall
	fallDelay  = 7
	landDelay  = 80
)

const slideFrames = 5

// A shot is what one frame shows.
type shot struct {
	caption, verdict string
	cup              func(i int) staircase.Pile
	hand             staircase.Pile
	at               int // the cup under the hand; -1 while the hand is away
	count            staircase.Count
	fall             fall
	chase            staircase.Chase // so far
	rear             int             // the place of cup 0
	left             float64         // the first place in view, in a row
}

// A camera films a run on a stage.
type camera struct {
	script script
	stage  *stage
	speed  float64

	rear, left int // places on the ground, which go on counting round a ring
	shown      *image.Paletted
	movie      gif.GIF
	made       Animation
}

func (c *camera) film(ctx context.Context) error {
	first := c.script.First
	c.rear = int(first.Rear)
	c.left = c.rear - 1
	now := first
	for c.made.Steps < c.script.Steps {
		next := now.Next()
		if c.script.showsWholePasses() {
			c.filmWholePass(now)
		} else {
			c.filmStep(ctx, now)
		}
		if ctx.Err() != nil || c.made.Cut {
			return ctx.Err()
		}
		c.rear += now.CupAt(next.Rear)
		now = next
		c.made.Steps++
	}
	loops := c.made.Steps > 0 && now.Pattern.Equal(first.Pattern) && (!c.stage.round || now.Rear == first.Rear)
	switch {
	case !loops:
		c.add(c.resting(now), endDelay)
	case !c.script.showsWholePasses():
		c.slideTo(c.rear-1, c.resting(now))
	}
	return nil
}

func (c *camera) add(m shot, delay int) {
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

// slideTo moves the view along a row, until the place left is the first in view.
func (c *camera) slideTo(left int, m shot) {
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

func (c *camera) resting(now automaton.Moment) shot {
	p, marks := now.Pattern, c.script.marksOf(now.Pattern)
	m := shot{
		caption: p.Abridged(32), verdict: c.script.remarkOn(now.Step), at: -1,
		cup: func(i int) staircase.Pile { return marks.Pile(i, p.Cup(i)) },
	}
	if marks.HasStaircase() {
		m.count = marks.Count(p)
		m.chase = c.script.chase().Until(now)
	}
	return m
}

// filmWholePass takes one frame, without the hand. The view jumps on if the front has left it.
func (c *camera) filmWholePass(now automaton.Moment) {
	if c.script.followsGroups() && c.made.Steps > 0 && now.Pattern.Beats() > 0 {
		c.left++
	}
	first := now.Pattern.FirstScooped()
	if !c.stage.wraps && (!c.sees(first) || !c.sees(now.Pattern.Span())) {
		c.left = c.rear + first - 1
	}
	c.add(c.resting(now), passDelay)
}

// filmStep takes a frame at rest, one for each beat of the hand, and some for the pebbles that then fall.
func (c *camera) filmStep(ctx context.Context, now automaton.Moment) {
	p, m := now.Pattern, c.resting(now)
	beats := p.Beats()
	marks := c.script.marksOf(p)
	front := p.AtBeat(beats).At()
	if c.script.cupsToSeeFalls() > 0 {
		front = max(front, marks.Slots())
	}
	if first := p.FirstScooped(); beats > 0 && (!c.sees(first) || !c.sees(front)) {
		c.slideTo(c.rear+first-1, m)
	}
	c.add(m, restDelay)
	for beat := 1; beat <= beats && !c.made.Cut && ctx.Err() == nil; beat++ {
		s := p.AtBeat(beat)
		if !c.sees(s.At()) {
			c.slideTo(c.rear+s.At()-2, m)
		}
		m.hand, m.at = marks.Hand(s), s.At()
		m.cup = func(i int) staircase.Pile { return marks.During(s, i) }
		c.add(m, dropDelay)
	}
	if marks.HasStaircase() && !c.made.Cut && ctx.Err() == nil {
		c.filmFall(now, m)
	}
}
