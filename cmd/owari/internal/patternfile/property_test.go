package patternfile

import (
	"encoding/csv"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// A saving is one way to lay a table of patterns out.
type saving struct {
	title     string
	delimiter rune
	cups      string // "pattern", the name of a cup's column with %d for its number, or "" for no header
	firstCup  int

	index, label, last string // the names of further columns; absent leaves one out
	padding, decimals  string
}

const absent = "-"

func anySaving() *rapid.Generator[saving] {
	return rapid.Custom(func(t *rapid.T) saving {
		one := func(of ...string) string { return rapid.SampledFrom(of).Draw(t, "choice") }
		s := saving{
			title: one("", "Class 7B\n\n", "Notes, Monday\n", "Trial, week 2\n", "Owari, class 7\n", "Total, first cup, room 12\n",
				"Name, Ama Osei\nResults\n", "# mine, 2026\n"),
			delimiter: rune(one(",", ";", "\t")[0]),
			cups:      one("", "", "pattern", "V%d", "Cup %d", "cup_%d", "X%d", "%d"),
			firstCup:  rapid.IntRange(0, 1).Draw(t, "first"),
			index:     one(absent, "", "Unnamed: 0", "#", "No.", "id", "Trial #"),
			label:     one(absent, "name", "Pupil", "First name"),
			last:      one(absent, absent, absent, absent, "Total", "pebbles", "note", "score", "hospital", "last step", "Class 7b", "n"),
			padding:   one("", "NA", "0"),
			decimals:  one("", ".0"),
		}
		if s.cups == "" {
			s.index, s.label, s.last, s.padding = absent, absent, absent, ""
		}
		return s
	})
}

func (s saving) row(index, label string, cups []string, last string) (cells []string) {
	if s.index != absent {
		cells = append(cells, index)
	}
	if s.label != absent {
		cells = append(cells, label)
	}
	cells = append(cells, cups...)
	if s.last != absent {
		cells = append(cells, last)
	}
	return cells
}

func (s saving) write(patterns [][]int, labels []string) (string, error) {
	width := len(slices.MaxFunc(patterns, func(a, b []int) int { return len(a) - len(b) }))
	names := []string{s.cups}
	if strings.Contains(s.cups, "%d") {
		names = make([]string, width)
		for i := range names {
			names[i] = fmt.Sprintf(s.cups, s.firstCup+i)
		}
	}
	var rows [][]string
	if s.cups != "" {
		rows = append(rows, s.row(s.index, s.label, names, s.last))
	}
	for i, p := range patterns {
		cups, total := slices.Repeat([]string{s.padding}, width), 0
		for j, held := range p {
			cups[j] = strconv.Itoa(held) + s.decimals
			total += held
		}
		if s.cups == "pattern" {
			cups = []string{strings.Join(cups[:len(p)], " ")}
		}
		rows = append(rows, s.row(strconv.Itoa(s.firstCup+i), labels[i], cups, strconv.Itoa(total)))
	}
	var out strings.Builder
	w := csv.NewWriter(&out)
	w.Comma = s.delimiter
	err := w.WriteAll(rows)
	return s.title + out.String(), err
}

// Bare numbers over the cups are a pattern like any other, unless a known label stands before them.
func (s saving) canBeTold() bool { return s.cups != "%d" || s.index != absent || s.label == "name" }

func TestATableGivesItsPatternsOrIsRefused(t *testing.T) {
	if err := errors.Join(flag.Set("rapid.seed", "1927"), flag.Set("rapid.checks", "3000"), flag.Set("rapid.nofailfile", "true")); err != nil {
		t.Fatal(err)
	}
	var tables, refused int
	rapid.Check(t, func(t *rapid.T) {
		patterns := rapid.SliceOfN(rapid.SliceOfN(rapid.IntRange(1, 300), 1, 5), 1, 4).Draw(t, "patterns")
		label := rapid.SampledFrom([]string{"Ann", "#1", "# 2", "7", "a, b; c", `say "hi"`, "two\nlines", "", "=1+1", "pattern"})
		labels := rapid.SliceOfN(label, len(patterns), len(patterns)).Draw(t, "labels")
		s := anySaving().Filter(saving.canBeTold).Draw(t, "saving")
		data, err := s.write(patterns, labels)
		if err != nil {
			t.Fatal(err)
		}
		var want []string
		for _, p := range patterns {
			want = append(want, strings.Trim(fmt.Sprint(p), "[]"))
		}
		tables++
		got, _, err := read(data)
		mayBeHeader := strings.Contains(s.title, ", ") && s.delimiter == ','
		mayCount := patterns[0][0] == 1 && len(patterns) > 1 && patterns[1][0] == 2
		isPlain := s.cups == "" && !mayBeHeader && !mayCount ||
			s.cups == "pattern" && (len(patterns[0]) > 1 || s.last == absent && s.label != "Pupil" && s.label != "First name")
		if err != nil && !isPlain {
			refused++
		} else if got != strings.Join(want, " | ") {
			t.Fatalf("%q reads as %q (%v), want %q", data, got, err, want)
		}
	})
	if refused > tables/3 {
		t.Errorf("%d of %d tables were refused", refused, tables)
	}
}
