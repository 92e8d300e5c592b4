package patternfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"strings"
)

var jsonStart = regexp.MustCompile(`^\s*(\{\s*"|\[\s*[\[{\]])`)

// isJSON is true of objects, and of an array of arrays, objects or texts. A plain [4, 2, 2] is a pattern.
func isJSON(text string) bool {
	inside, isArray := strings.CutPrefix(strings.TrimSpace(text), "[")
	return jsonStart.MatchString(text) || isArray && strings.HasPrefix(strings.TrimSpace(inside), `"`) && json.Valid([]byte(text))
}

// jsonEntries reads the items of one array, or objects one after another.
func jsonEntries(text string) iter.Seq2[entry, error] {
	return func(yield func(entry, error) bool) {
		decoder := json.NewDecoder(strings.NewReader(text))
		passBracket := func() (err error) {
			if strings.HasPrefix(strings.TrimSpace(text), "[") {
				_, err = decoder.Token()
			}
			return err
		}
		number := 0
		err := passBracket()
		for err == nil && decoder.More() {
			number++
			var item json.RawMessage
			err = decoder.Decode(&item)
			if err == nil && !yield(jsonEntry(number, item)) {
				return
			}
		}
		if err == nil {
			err = passBracket()
		}
		if err == nil && strings.TrimSpace(text[decoder.InputOffset():]) != "" {
			err = errors.New("more follows its end")
		}
		if err != nil {
			yield(entry{number: number}, fmt.Errorf("this is not one whole array of JSON, or an object on each line (%w)", err))
		}
	}
}

// jsonEntry takes a pattern, or an object as a row whose keys are its header.
func jsonEntry(number int, item json.RawMessage) (entry, error) {
	if item[0] != '{' {
		pattern, err := cupsIn([]string{jsonText(item)})
		return entry{number: number, pattern: pattern}, err
	}
	var keys, cells []string
	decoder := json.NewDecoder(bytes.NewReader(item))
	_, err := decoder.Token()
	for err == nil && decoder.More() {
		var value json.RawMessage
		key, keyErr := decoder.Token()
		err = errors.Join(keyErr, decoder.Decode(&value))
		keys = append(keys, strings.ToLower(strings.TrimSpace(fmt.Sprint(key))))
		cells = append(cells, jsonText(value))
	}
	e, unclear := chooseColumns(keys, cells).entry(number, cells)
	return e, cmp.Or(err, unclear)
}

// jsonText returns the text of a string, nothing for null, and anything else as it is written.
func jsonText(value json.RawMessage) string {
	var text string
	if json.Unmarshal(value, &text) != nil {
		return strings.Join(strings.Fields(string(value)), " ")
	}
	return text
}
