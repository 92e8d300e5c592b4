package patternfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	jsonStart = regexp.MustCompile(`^\s*(\{\s*"|\[\s*\]|[\[{(]\s*[\[{(])`)
	// Python and Mathematica write lists of lists with other brackets, and Python may end one with a comma.
	squareBrackets = strings.NewReplacer("{", "[", "(", "[", "}", "]", ",)", "]", ")", "]")
)

// isJSON is true of objects, and of an array of arrays, objects or texts. A plain [4, 2, 2] is a pattern.
func isJSON(text string) bool {
	inside, isArray := strings.CutPrefix(strings.TrimSpace(text), "[")
	return jsonStart.MatchString(text) || isArray && strings.HasPrefix(strings.TrimSpace(inside), `"`) && json.Valid([]byte(text))
}

// items reads the items of one array, or objects one after another.
func (f *File) items(yield func(entry, error) bool) {
	text := strings.TrimSpace(f.body)
	if !strings.Contains(text, `"`) {
		text = squareBrackets.Replace(text)
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	var end string // what must follow the last item
	if text[0] == '[' {
		_, _ = decoder.Token() // the opening bracket
		end = "]"
	}
	number := 1
	for ; decoder.More(); number++ {
		var item json.RawMessage
		if decoder.Decode(&item) != nil {
			break
		}
		if !yield(f.item(number, item)) {
			return
		}
	}
	if rest := strings.TrimSpace(text[decoder.InputOffset():]); rest != end {
		yield(entry{number: number}, fmt.Errorf("this is not one whole array of JSON, or an object on each line: it goes wrong at %.40q", rest))
	}
}

// item takes a pattern, or an object as a row whose keys are its header.
func (f *File) item(number int, item json.RawMessage) (entry, error) {
	if item[0] != '{' {
		return entry{number: number, cups: []string{jsonText(item)}, meaning: f.meaning}, nil
	}
	var keys, cells []string
	decoder := json.NewDecoder(bytes.NewReader(item))
	for _, _ = decoder.Token(); decoder.More(); { // the item has been decoded once, so nothing here can fail
		var value json.RawMessage
		key, _ := decoder.Token()
		_ = decoder.Decode(&value)
		keys = append(keys, strings.ToLower(strings.TrimSpace(fmt.Sprint(key))))
		cells = append(cells, jsonText(value))
	}
	const mostNotes = 5
	c := chooseColumns(keys, cells)
	if len(f.Notes) < mostNotes && !slices.Contains(f.Notes, c.describe()) {
		f.Notes = append(f.Notes, c.describe())
	}
	return c.entry(number, cells)
}

// jsonText returns the text of a string, nothing for null, and anything else as it is written.
func jsonText(value json.RawMessage) string {
	var text string
	if json.Unmarshal(value, &text) != nil {
		return strings.Join(strings.Fields(string(value)), " ")
	}
	return text
}
