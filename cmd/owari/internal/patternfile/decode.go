package patternfile

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// decode returns a file's bytes as UTF-8, with \n between its lines. A file may be
// large, so it copies only what it has to change.
func decode(data string) (string, error) {
	data = strings.TrimPrefix(data, "\ufeff")
	if from := encodingOf(data); from != nil {
		var text strings.Builder
		text.Grow(len(data))
		if _, err := io.Copy(&text, from.NewDecoder().Reader(strings.NewReader(data))); err != nil {
			return "", err
		}
		data = text.String()
	}
	if strings.ContainsRune(data, 0) {
		return "", errors.New("this is not a text file: save it as CSV or plain text")
	}
	const endOfFile = "\x1a" // as DOS marked it
	return strings.ReplaceAll(strings.ReplaceAll(strings.TrimSuffix(data, endOfFile), "\r\n", "\n"), "\r", "\n"), nil
}

// encodingOf returns nil for UTF-8. UTF-16 shows by its byte order mark, or by the
// zero byte of its first character.
func encodingOf(data string) encoding.Encoding {
	switch {
	case len(data) >= 2 && (data[1] == 0 || data[:2] == "\xff\xfe"):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case len(data) >= 2 && (data[0] == 0 || data[:2] == "\xfe\xff"):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case !utf8.ValidString(data):
		return charmap.Windows1252
	}
	return nil
}
