package safefile

import (
	"bytes"
	"errors"
	"image"
	"image/gif"
	"image/png"
	"os"
	"slices"
	"testing"
)

func picturesToMark(t *testing.T) (asPNG, asGIF File) {
	t.Helper()
	var pngData, gifData bytes.Buffer
	picture := image.NewGray(image.Rect(0, 0, 3, 2))
	if err := errors.Join(png.Encode(&pngData, picture), gif.Encode(&gifData, picture, nil)); err != nil {
		t.Fatal(err)
	}
	return File{Name: "a.png", Data: pngData.Bytes()}, File{Name: "a.gif", Data: gifData.Bytes()}
}

func TestAMarkedPictureStillOpens(t *testing.T) {
	asPNG, asGIF := picturesToMark(t)
	_, pngErr := png.Decode(bytes.NewReader(Marked(asPNG).Data))
	_, gifErr := gif.DecodeAll(bytes.NewReader(Marked(asGIF).Data))
	if err := errors.Join(pngErr, gifErr); err != nil {
		t.Error(err)
	}
}

func TestADefaultNameReplacesOnlyAMarkedFileThatNoOneHasEdited(t *testing.T) {
	t.Chdir(t.TempDir())
	asPNG, asGIF := picturesToMark(t)
	for _, f := range []File{
		asPNG, asGIF,
		{Name: "a.pdf", Data: []byte("%PDF-1.3\nstartxref\n9\n%%EOF\n")},
		{Name: "a.rle", Data: []byte("x = 1, y = 1\nA!\n")},
		{Name: "a.rule", Data: []byte("@RULE a\n@TABLE\n")},
	} {
		marked := Marked(f).Data
		for name, c := range map[string]struct {
			old  []byte
			want error
		}{
			"marked":   {marked, nil},
			"unmarked": {f.Data, ErrUnmarked},
			"empty":    {nil, ErrUnmarked},
			"added to": {slices.Concat(marked, []byte("a note")), ErrUnmarked},
			"changed":  {slices.Concat([]byte("?"), marked[1:]), ErrUnmarked},
		} {
			if err := os.WriteFile(f.Name, c.old, 0o666); err != nil {
				t.Fatal(err)
			}
			if err := Write(File{Name: f.Name, Data: []byte("new"), IsDefaultName: true}); !errors.Is(err, c.want) {
				t.Errorf("%s, %s: got %v, want %v", f.Name, name, err, c.want)
			}
			if c.want != nil {
				holds(t, f.Name, string(c.old))
			}
		}
	}
}
