package viewer_test

import (
	"context"
	"math"
	"testing"

	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
	"example.org/owari/render/timeline"
)

// The hole of 3 4 2 1 is in cup 0 of layer 4, and its extra in cup 1 of layer 5. So the hole stands
// at 1 − t/20 of the width, and the extra covers the second fifth, until step 13.
func TestTheTracksOfAHoleAndAnExtraEndWhereTheCycleBegins(t *testing.T) {
	viewertest.AtEachSize(t, "3 4 2 1", viewertest.Options{}, func(p *viewertest.Page) {
		viewertest.KeepsToItsCards(p.Press("Tracks").Sees("1 hole, 1 extra", "the cycle begins", "slot"))
		picture, cycle := pixelsOf(p), linesOf(p, ui.Good)[0].Area
		rowsPerStep := float64(picture.rowAt(cycle.Y)) / 13
		for y := range picture.rows {
			step := (float64(y) + 0.5) / rowsPerStep
			at := func(share float64) string {
				return viewertest.MarkOfLevel(picture.row(y)[int((share-math.Floor(share))*float64(picture.Columns))])
			}
			hole, extra := at(1-step/20), at(0.3)
			if step < 12.8 && (hole != "hole" || extra != "extra") || step > 13.2 && fullCells(picture.row(y)) > 0 {
				p.Fatalf("at step %.1f there is %q and %q", step, hole, extra)
			}
		}
	})
}

func TestTheTracksFollowThePresent(t *testing.T) {
	s := viewertest.Watch(t, "random:1000:5", viewertest.Options{}).Press("T").Sees("─ tracks", "0▸", "1500", "916 holes")
	s.Press("g 1000 Enter").Sees("1000▸").Press("Z Z").Sees("1000▸", "1200").Lacks(" 500 ")
	s.Press("c").Sees("The stripes are the necklace").Press("Right").Sees("1428▸").Press("T").Sees("verdict")
}

func TestTracksAreForThePlainLineAndNotForAQuiz(t *testing.T) {
	viewertest.Watch(t, "lap", viewertest.Options{}).Lacks("T tracks").Press("T").Sees("verdict")
	viewertest.Watch(t, "3 4 2 1", viewertest.Options{}).Press("T / 12 Enter").Sees("─ tracks").Press("/ lap Enter").Sees("verdict")
	viewertest.Watch(t, "3 4 2 1", viewertest.Options{Quiz: true}).Press("T").Sees("give the answer away").Lacks("█", "slot").Press("v").Sees("█")
}

func TestTheTracksAreSaved(t *testing.T) {
	save := func(_ context.Context, _ timeline.Start, tracks bool) (string, error) {
		return map[bool]string{true: "of tracks", false: "of space-time"}[tracks], nil
	}
	viewertest.Watch(t, "12", viewertest.Options{Save: save}).Press("s").Sees("of space-time").Press("T s").Sees("of tracks")
	p := viewertest.WatchInPage(t, "3 4 2 1", viewertest.Options{}).Press("Tracks", "Save a picture").Sees("Saved owari-tracks.png")
	if picture := savedImage(p); blueIn(picture, picture.Bounds()).Dy() < 500 {
		t.Errorf("the stripe takes %v", blueIn(picture, picture.Bounds()))
	}
}
