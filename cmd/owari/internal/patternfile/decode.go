package patternfile

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decode returns a file's text as UTF-8, with \n between its lines.
func decode(data []byte) (string, error) {
	guess := encoding.Nop
	switch head := data[:min(len(data), 2)]; {
	case len(head) == 2 && head[1] == 0:
		guess = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case len(head) == 2 && head[0] == 0:
		guess = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case !utf8.Valid(data):
		guess = charmap.Windows1252
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(guess.NewDecoder()), data)
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return "", errors.New("this is not a text file: save it as CSV or plain text")
	}
	const endOfFile = "\x1a" // as DOS marked it
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimSuffix(string(data), endOfFile)), nil
}
