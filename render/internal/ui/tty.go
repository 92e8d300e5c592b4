//go:build !js

package ui

import (
	"bytes"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

// A guardedTty keeps tcell's parser from waiting for ever. After an Esc and certain
// characters, that parser takes all that follows for the rest of a sequence. A bell ends
// any sequence, and is otherwise a key that does nothing. So one is slipped in wherever
// no sequence may go on: after those characters, before Ctrl-C or a paste, and after a pause.
// A byte that is no UTF-8 would send the parser round in circles, and is dropped.
type guardedTty struct {
	tcell.Tty
	afterEscape bool
	wasFull     bool   // the last read filled its buffer, and so may have cut a sequence in two
	halfRune    []byte // from the end of the last read
	unread      bytes.Buffer
}

const (
	bell   = '\a'
	escape = '\x1b'
	ctrlC  = '\x03'
	// longestGap is how long the bytes of one key may take to come.
	longestGap = 80 * time.Millisecond
)

// rewrites also turn the keypad's keys, which tcell does not know in application mode, into the main ones.
var rewrites = strings.NewReplacer(
	"\x1b[200~", "\a\x1b[200~",
	"\x1bOp", "0", "\x1bOq", "1", "\x1bOr", "2", "\x1bOs", "3", "\x1bOt", "4",
	"\x1bOu", "5", "\x1bOv", "6", "\x1bOw", "7", "\x1bOx", "8", "\x1bOy", "9",
	"\x1bOM", "\r", "\x1bOj", "*", "\x1bOk", "+", "\x1bOl", ",", "\x1bOm", "-", "\x1bOn", ".", "\x1bOo", "/",
)

func (t *guardedTty) Read(p []byte) (int, error) {
	if t.unread.Len() > 0 {
		return t.unread.Read(p)
	}
	waitingSince := time.Now()
	n, err := t.Tty.Read(p)
	if n == 0 {
		return 0, err
	}
	// On Windows one read gathers bytes for as long as they keep coming, so a slow read alone is no pause.
	followsPause := time.Since(waitingSince) > longestGap && !t.wasFull
	t.wasFull = n == len(p)
	if followsPause {
		t.unread.Write([]byte{bell, bell}) // the second takes the Alt that two Escs leave for the next key
		t.afterEscape, t.halfRune = false, nil
	}
	for _, b := range []byte(rewrites.Replace(t.wholeRunes(p[:n]))) {
		if b == ctrlC {
			t.unread.WriteByte(bell)
		}
		t.unread.WriteByte(b)
		if t.afterEscape && strings.IndexByte("]X^_N", b) >= 0 {
			t.unread.WriteByte(bell)
		}
		t.afterEscape = b == escape
	}
	return copy(p, t.unread.Next(len(p))), nil
}

func (t *guardedTty) wholeRunes(read []byte) string {
	rest := slices.Concat(t.halfRune, read)
	var text strings.Builder
	for utf8.FullRune(rest) {
		r, size := utf8.DecodeRune(rest)
		if r != utf8.RuneError {
			text.WriteRune(r)
		}
		rest = rest[size:]
	}
	t.halfRune = rest
	return text.String()
}
