// Package charttest draws a chart for a test, and reads it back as a person would: by its words and shapes.
package charttest

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"io"
	"os/exec"
	"testing"

	"example.org/owari/plots/figure"
)

// A Chart draws one picture on any page.
type Chart func(io.Writer, figure.Page) error

// On returns the file that the chart writes on a page.
func (c Chart) On(t *testing.T, page figure.Page) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := c(&out, page); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// Pixels returns the pixels whose colour matches, row by row.
func Pixels(img image.Image, matches func(color.RGBA) bool) (at []image.Point) {
	for y := range img.Bounds().Dy() {
		for x := range img.Bounds().Dx() {
			if matches(color.RGBAModel.Convert(img.At(x, y)).(color.RGBA)) {
				at = append(at, image.Pt(x, y))
			}
		}
	}
	return at
}

// SVGText returns all the text of an SVG, which must be well formed.
func SVGText(t *testing.T, svg []byte) (text string) {
	t.Helper()
	for decoder := xml.NewDecoder(bytes.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return text
		}
		if words, ok := must(token, err).(xml.CharData); ok {
			text += string(words)
		}
	}
}

// Filtered returns what a program makes of some input, and skips the test if the program is missing.
func Filtered(t *testing.T, input []byte, program string, arguments ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skipf("needs %s", program)
	}
	cmd := exec.CommandContext(t.Context(), program, arguments...)
	cmd.Stdin = bytes.NewReader(input)
	return must(cmd.Output())
}

// SkipIfShort leaves a slow test out of a run with -short.
func SkipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("too slow for -short")
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
