package table

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"slices"
	"testing"
)

// The standard library's readers must get back the very text that was written.
func TestTextSurvivesCSVAndJSON(t *testing.T) {
	texts := []string{"plain", `say "two"`, "a, b", "two\nlines", `back\slash`}
	layout := Layout[string]{Columns: []Column[string]{TextColumn("text", func(text string) string { return text })}}
	written := func(format Format) *bytes.Buffer {
		out := new(bytes.Buffer)
		if err := Write(t.Context(), out, format, layout, WithoutErrors(slices.Values(texts))); err != nil {
			t.Fatal(err)
		}
		return out
	}
	rows, err := csv.NewReader(written(CSV)).ReadAll()
	if err != nil || !slices.Equal(slices.Concat(rows[1:]...), texts) {
		t.Errorf("the CSV holds %q (%v)", rows, err)
	}
	type object struct{ Text string }
	var objects []object
	err = json.NewDecoder(written(JSON)).Decode(&objects)
	if err != nil || !slices.EqualFunc(objects, texts, func(o object, text string) bool { return o.Text == text }) {
		t.Errorf("the JSON holds %q (%v)", objects, err)
	}
}

// 2^53 is itself a float, but so would 2^53+1 become, and a reader could not tell which was meant.
func TestANumberThatAReaderWouldRoundIsAStringInJSON(t *testing.T) {
	layout := Layout[int64]{Columns: []Column[int64]{IntColumn("n", func(n int64) int64 { return n })}}
	for format, want := range map[Format]string{
		JSON: "[ {\"n\":9007199254740991}\n, {\"n\":\"9007199254740992\"}\n]\n",
		CSV:  "n\n9007199254740991\n9007199254740992\n",
	} {
		var out bytes.Buffer
		err := Write(t.Context(), &out, format, layout, WithoutErrors(slices.Values([]int64{1<<53 - 1, 1 << 53})))
		if err != nil || out.String() != want {
			t.Errorf("it wrote %q (%v)", &out, err)
		}
	}
}
