package patternfile

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// isJSON matches the start of objects, and of an array of arrays, objects or texts. A plain [4, 2, 2] is a pattern.
var isJSON = regexp.MustCompile(`^[ \t]*(\{\s*"|\[\s*["\]]|[\[{(]\s*[\[{(])`).MatchString

// readJSON makes rows of CSV from the items of one array, or from objects one after another.
func (f *File) readJSON(text string) error {
	if text = strings.TrimSpace(text); !strings.Contains(text, `"`) {
		// Python and Mathematica write lists of lists with other brackets, and Python may end one with a comma.
		text = strings.NewReplacer("{", "[", "(", "[", "}", "]", ",)", "]", ")", "]").Replace(text)
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	var end string // what must follow the last item
	if text[0] == '[' {
		_, _ = decoder.Token() // the opening bracket
		end = "]"
	}
	var body strings.Builder
	var item json.RawMessage
	writer := csv.NewWriter(&body)
	for decoder.More() && decoder.Decode(&item) == nil {
		if item[0] == '{' {
			_ = writer.WriteAll(f.rowsOf(item, end == "")) // a Builder never fails
		} else {
			fmt.Fprintln(&body, strings.TrimSuffix(strings.TrimPrefix(jsonText(item), "["), "]"))
		}
	}
	if rest := strings.TrimSpace(text[decoder.InputOffset():]); rest != end {
		return fmt.Errorf("this is not one whole array of JSON, or an object on each line: it goes wrong at %.40q", rest)
	}
	f.body, f.above = body.String(), 0
	f.unit, f.Delimiter = "item", ','
	return nil
}

// rowsOf returns the row of an object, or all the rows of a table by columns. New keys join the header.
func (f *File) rowsOf(item json.RawMessage, mayBeColumns bool) (rows [][]string) {
	names, values := members(item)
	isInHeader := func(name string) bool { return slices.Contains(f.Names, name) }
	f.Names = append(f.Names, slices.DeleteFunc(slices.Clone(names), isInHeader)...)
	byColumns := mayBeColumns && isTableByColumns(names, values)
	places := map[string]int{}
	for i, name := range names {
		keys, cells := []string{""}, values[i:i+1]
		if byColumns {
			keys, cells = members(values[i])
		}
		for j, key := range keys {
			if _, found := places[key]; !found {
				places[key] = len(rows)
				rows = append(rows, make([]string, len(f.Names)))
			}
			rows[places[key]][slices.Index(f.Names, name)] = jsonText(cells[j])
		}
	}
	return rows
}

// isTableByColumns is true of an object of lists or of objects, unless it is one pattern.
func isTableByColumns(names []string, values []json.RawMessage) bool {
	isSingle := func(value json.RawMessage) bool { return value[0] != '[' && value[0] != '{' }
	return !slices.ContainsFunc(values, isSingle) && !isOnePattern(names, values)
}

// isOnePattern is true of {"cups":[4,2]}: plain numbers under a pattern's name, and no other list as long.
func isOnePattern(names []string, values []json.RawMessage) bool {
	at := patternColumn(names)
	if at < 0 || bytes.ContainsAny(values[at][1:], `"[`) {
		return false
	}
	cups := bytes.Count(values[at], []byte(",")) + 1
	for _, other := range slices.Concat(values[:at], values[at+1:]) {
		if keys, _ := members(other); len(keys) == cups {
			return false
		}
	}
	return true
}

// members returns the keys and the values of an object, or the places and the values of a list.
// It has been decoded once, so nothing can fail.
func members(whole json.RawMessage) (keys []string, values []json.RawMessage) {
	decoder := json.NewDecoder(bytes.NewReader(whole))
	_, _ = decoder.Token() // the opening bracket
	for decoder.More() {
		var key json.Token = len(keys)
		if whole[0] == '{' {
			key, _ = decoder.Token()
		}
		var value json.RawMessage
		_ = decoder.Decode(&value)
		keys = append(keys, strings.ToLower(strings.TrimSpace(fmt.Sprint(key))))
		values = append(values, value)
	}
	return keys, values
}

// jsonText returns the text of a string, or anything else as it is written but without null, on one line.
func jsonText(value json.RawMessage) (text string) {
	if json.Unmarshal(value, &text) != nil {
		text = strings.ReplaceAll(string(value), "null", "")
	}
	return strings.ReplaceAll(text, "\n", " ")
}
