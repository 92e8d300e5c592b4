package patternfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"strings"
)

// looksLikeJSON matches an array of arrays, objects or texts. A plain [4, 2, 2] is a pattern.
var looksLikeJSON = regexp.MustCompile(`^\s*\[\s*([\[{\]]|"[^"\d]*\d+[^"\d]+\d|"\pL)`)

// jsonEntries reads an array, one item at a time.
func jsonEntries(text string) iter.Seq2[entry, error] {
	return func(yield func(entry, error) bool) {
		decoder := json.NewDecoder(strings.NewReader(text))
		e := entry{where: "item"}
		_, err := decoder.Token()
		for err == nil && decoder.More() {
			e = entry{where: "item", number: e.number + 1}
			var item json.RawMessage
			err = decoder.Decode(&item)
			if err == nil && !yield(e.fromJSON(item)) {
				return
			}
		}
		if err == nil {
			_, err = decoder.Token()
		}
		if err == nil && strings.TrimSpace(text[decoder.InputOffset():]) != "" {
			err = errors.New("more follows the array")
		}
		if err != nil {
			yield(e, fmt.Errorf("this is not one whole array of JSON (%w)", err))
		}
	}
}

// fromJSON takes a pattern, or an object with the keys that a header would have.
func (e entry) fromJSON(item json.RawMessage) (entry, error) {
	if item[0] != '{' {
		e.pattern = jsonText(item)
		return e, nil
	}
	var object map[string]json.RawMessage
	if err := json.Unmarshal(item, &object); err != nil {
		return e, err
	}
	e.board = jsonText(object["board"])
	e.label = jsonText(object["name"])
	for _, key := range patternColumns {
		if value, has := object[key]; has {
			e.pattern = jsonText(value)
			return e, nil
		}
	}
	return e, errors.New(`the object has no key "pattern": put its cups there, as in {"pattern": [4, 2, 2]}`)
}

// jsonText returns the text of a string, nothing for null, and anything else as it is written.
func jsonText(value json.RawMessage) string {
	var text string
	if json.Unmarshal(value, &text) != nil {
		return string(value)
	}
	return text
}
