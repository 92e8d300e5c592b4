package viewer_test

import (
	"image"
	"testing"

	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/viewertest"
	"example.org/owari/render/viewer"
)

func savedImage(p *screentest.Page[*viewer.Screen]) image.Image {
	p.Helper()
	p.View()
	picture := *p.Downloads[len(p.Downloads)-1].Picture
	picture.Rect = picture.Rect.Sub(picture.Rect.Min)
	return &picture
}

func isBlue(picture image.Image, x, y int) bool {
	red, green, blue, _ := picture.At(x, y).RGBA()
	return blue > red+0x3000 && blue > green
}

// blueIn returns the bounds of the shaded cells in a part of a picture.
func blueIn(picture image.Image, part image.Rectangle) (bounds image.Rectangle) {
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if isBlue(picture, x, y) {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

// A savedGrid is the cells of a saved picture whose first row has a single full cup.
type savedGrid struct {
	image.Image
	first image.Rectangle
}

func savedCells(p *screentest.Page[*viewer.Screen]) savedGrid {
	picture := savedImage(p)
	all := blueIn(picture, picture.Bounds())
	side := blueIn(picture, image.Rect(all.Min.X, all.Min.Y, all.Max.X, all.Min.Y+1)).Dx()
	return savedGrid{picture, image.Rect(0, 0, side, side).Add(image.Pt(all.Min.X, all.Min.Y))}
}

func (g savedGrid) isBlue(cup, step int) bool {
	side := g.first.Dx()
	return isBlue(g.Image, g.first.Min.X+cup*side+side/2, g.first.Min.Y+step*side+side/2)
}

// inkIn counts the pixels of letters, which are dark and not blue.
func inkIn(picture image.Image, part image.Rectangle) (pixels int) {
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if _, green, _, _ := picture.At(x, y).RGBA(); green < 0x9000 && !isBlue(picture, x, y) {
				pixels++
			}
		}
	}
	return pixels
}

func TestASavedPictureHasItsCaptionStepsAndLegend(t *testing.T) {
	p := viewertest.WatchInPage(t, "256 @line:sweep", viewertest.Options{}).Press("Go to a step").Answer("100000").Press("Save a picture")
	picture := savedImage(p)
	whole := picture.Bounds()
	foot := image.Rect(0, whole.Max.Y-45, whole.Max.X, whole.Max.Y)
	cells := blueIn(picture, image.Rect(0, 0, whole.Max.X, foot.Min.Y))
	for name, part := range map[string]image.Rectangle{
		"caption": image.Rect(0, 0, whole.Max.X, cells.Min.Y), "steps": image.Rect(0, cells.Min.Y, cells.Min.X, cells.Max.Y), "legend": foot,
	} {
		if inkIn(picture, part) < 200 {
			t.Errorf("it has no %s in %v", name, part)
		}
	}
	if max(cells.Dx(), cells.Dy()) < 1000 || blueIn(picture, foot).Empty() {
		t.Errorf("its cells take %v, and the shades of its legend %v", cells, blueIn(picture, foot))
	}
}

func TestASavedPictureHasBothPatterns(t *testing.T) {
	picture := savedImage(viewertest.WatchInPage(t, "4 2 2", viewertest.Options{Beside: viewertest.Pattern(t, "4 3 1")}).Press("Save a picture"))
	size := picture.Bounds().Size()
	for half := range 2 {
		if blueIn(picture, image.Rect(half*size.X/2, 0, (half+1)*size.X/2, size.Y-45)).Empty() {
			t.Errorf("half %d is empty", half)
		}
	}
}

func TestAQuizKeepsTheFutureOutOfASavedPicture(t *testing.T) {
	height := func(steps ...string) int {
		picture := savedImage(viewertest.WatchInPage(t, "3 4 2 1", viewertest.Options{Quiz: true}).Press(steps...).Press("Save a picture"))
		return blueIn(picture, image.Rect(0, 0, picture.Bounds().Max.X, picture.Bounds().Max.Y-45)).Dy()
	}
	if one, two := height(), height("Next step"); one == 0 || two != 2*one {
		t.Errorf("its rows are %d high at step 0, and %d at step 1", one, two)
	}
}
