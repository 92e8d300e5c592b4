package main

import (
	"bytes"
	"flag"
	"image"
	"image/draw"
	"image/png"
	"os"
	"testing"
)

var pictureFile = flag.String("picture", "", "write the test's picture for the docs to this file")

// still returns what the window shows once nothing glides any more.
func (t tab) still() image.Image {
	t.finds("document.getAnimations().length === 0")
	return must(png.Decode(bytes.NewReader(t.screenshot())))
}

// saveSideBySide writes pictures of one size to the file that was asked for, if any.
func saveSideBySide(pictures ...image.Image) {
	if *pictureFile == "" {
		return
	}
	const gap = 40
	size := pictures[0].Bounds().Size()
	all := image.NewRGBA(image.Rect(0, 0, len(pictures)*(size.X+gap)-gap, size.Y))
	for i, picture := range pictures {
		draw.Draw(all, picture.Bounds().Add(image.Pt(i*(size.X+gap), 0)), picture, image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	must(0, png.Encode(&file, all))
	must(0, os.WriteFile(*pictureFile, file.Bytes(), 0o666))
}

func TestThePictureOfTheViewer(t *testing.T) {
	page := open(t, device{"wide", 1100, 600, 1.5, false}, "#pattern=3-4-2-1&paused")
	saveSideBySide(page.press("jjjjjj").sees("1 hole, 1 extra").sees("hops 4 cups: 0, 4, 8.").still())
}

func TestThePictureOfThreePhones(t *testing.T) {
	page := open(t, device{"phone", 390, 760, 1.5, true}, "#screen=lab&pattern=4-2-2")
	lab := page.sees("period 2").still()
	page.prefer("prefers-color-scheme", "dark")
	switches := page.goTo("#pattern=random:100:1@line:S2+/T3&paused").press("S").sees("moving 1 cup a pass").settle().still()
	page.prefer("prefers-color-scheme", "light")
	game := page.goTo("#screen=game&moves=FfBeCd").sees("move 7").still()
	saveSideBySide(lab, switches, game)
}
