package film

import (
	"bytes"
	"image"
)

// changes returns the box of a frame in which it differs from the one before, with the
// other pixels there left clear. Long runs of those take next to no room in a GIF.
func changes(before, frame *image.Paletted) *image.Paletted {
	if before == nil {
		return frame
	}
	var box image.Rectangle
	for y := range frame.Rect.Dy() {
		was, is := rowOf(before, y), rowOf(frame, y)
		if bytes.Equal(was, is) {
			continue
		}
		left, right := 0, len(is)
		for was[left] == is[left] {
			left++
		}
		for was[right-1] == is[right-1] {
			right--
		}
		box = box.Union(image.Rect(left, y, right, y+1))
	}
	if box.Empty() { // a frame must have a pixel
		box = image.Rect(0, 0, 1, 1)
	}
	patch := image.NewPaletted(box, frame.Palette)
	for y := range box.Dy() {
		was, is := rowOf(before, box.Min.Y+y)[box.Min.X:], rowOf(frame, box.Min.Y+y)[box.Min.X:]
		row := rowOf(patch, y)
		for x := range row {
			row[x] = is[x]
			if is[x] == was[x] {
				row[x] = unchanged
			}
		}
	}
	return patch
}

func rowOf(frame *image.Paletted, y int) []uint8 { return frame.Pix[y*frame.Stride:][:frame.Stride] }
