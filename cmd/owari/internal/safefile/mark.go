package safefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A mark is a comment in a file, by which the program knows it again. It holds the checksum of
// all the rest. So a file that someone has edited is theirs, even if their editor kept the comment.

// A markPlace says where a format has room for a comment, and how one is written.
type markPlace struct {
	before  string // the comment goes before the last of these in the file
	comment func(text string) []byte
}

// markPlaces has the formats of the files that get a name which the user did not type.
var markPlaces = map[string]markPlace{
	".png":  {"\x00\x00\x00\x00IEND", pngComment},
	".gif":  {";", gifComment},
	".pdf":  {"startxref", lineComment("% ")},
	".rle":  {"x = ", lineComment("#C ")},
	".rule": {"@TABLE", lineComment("")},
}

func pngComment(text string) []byte {
	content := "Comment\x00" + text
	checked := []byte("tEXt" + content)
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(content)))
	return binary.BigEndian.AppendUint32(append(chunk, checked...), crc32.ChecksumIEEE(checked))
}

func gifComment(text string) []byte {
	const extension, comment, end = 0x21, 0xfe, 0
	return slices.Concat([]byte{extension, comment, byte(len(text))}, []byte(text), []byte{end})
}

func lineComment(opening string) func(string) []byte {
	return func(text string) []byte { return []byte(opening + text + "\n") }
}

// markOf returns the mark of some data, which has the same length for all data.
func (p markPlace) markOf(data []byte) []byte {
	return p.comment(fmt.Sprintf("Made by owari, checksum %08x", crc32.ChecksumIEEE(data)))
}

// findMarkPlace returns the place for a mark in f, and where in its data that is.
func findMarkPlace(f File) (place markPlace, at int, found bool) {
	place, found = markPlaces[strings.ToLower(filepath.Ext(f.Name))]
	at = bytes.LastIndex(f.Data, []byte(place.before))
	return place, at, found && at >= 0
}

// Marked returns f with the program's mark in it, if its format has a place for one.
func Marked(f File) File {
	if place, at, found := findMarkPlace(f); found {
		f.Data = slices.Concat(f.Data[:at], place.markOf(f.Data), f.Data[at:])
	}
	return f
}

// isMarked reports whether f is just as [Marked] returned it.
func isMarked(f File) bool {
	place, end, found := findMarkPlace(f)
	if !found {
		return false
	}
	start := max(end-len(place.markOf(nil)), 0)
	unmarked := slices.Concat(f.Data[:start], f.Data[end:])
	return bytes.Equal(f.Data[start:end], place.markOf(unmarked))
}

// ErrUnmarked is in the error for a file that is not to be replaced under a name that the user did not type.
var ErrUnmarked = errors.New("a file of that name is there, and it may be your own work")

// holdsMark reports whether the regular file of that name can be read, and is marked.
func holdsMark(name string) bool {
	data, err := os.ReadFile(name)
	return err == nil && isMarked(File{Name: name, Data: data})
}
