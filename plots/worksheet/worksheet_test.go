package worksheet

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"

	"example.org/owari/plots/internal/charttest"
)

func TestThePupilsPageHasNoAnswers(t *testing.T) {
	for topic, blanks := range map[Topic][]string{
		Sowing: {"|0|1|2|3|4|Marching group|3|", "|8|Marching group|Transient|5|", "|8|Transient|Period|6|"},
		Law:    {"|Extras|1|Slots|3|Period|3|5|", "|Period|1|2|3|4|5|6|start|"},
		Chase:  {"|They meet in cup|cup|", "|Its last pebble is in cup|cup|", "|row 6|3|", "|Hole |Extra|5|", "|Now|After a hop each|Hops until they meet|6|"},
		Nim:    {"|odd or even?|Safe?|2|", "|Take|from pile|Take|from pile|", "|Does it still win?|The winning move takes|from pile|"},
	} {
		s := Sheet{Topic: topic, Seed: 1}
		page := printed(t, s, must(s.exercise()), false)
		for _, want := range blanks {
			if !strings.Contains(page, want) {
				t.Errorf("%q is not on the page: %s", want, page)
			}
		}
	}
}

// A teacher who has kept only the pupils' page must get its answers from the printed seed,
// so these are the questions that were released, and they never change.
func TestASeedKeepsItsQuestions(t *testing.T) {
	var got []string
	for topic := range Chase + 1 {
		switch e := must(Sheet{Topic: topic, Seed: 1}.exercise()).(type) {
		case sowingExercise:
			got = append(got, fmt.Sprint(e.practice.Start, ";", e.march.Start, ";", e.period.Start, ";", e.settle.Start, ";", e.both.Start, ";", e.backwards))
		case lawExercise:
			got = append(got, fmt.Sprint(e.read.Word(), " ", e.turn.Word(), " ", e.turnShort.Word(), " ", e.counts[1].Pebbles(), " ", e.predict.Word(), " ", e.twins[0].Word()))
		case nimExercise:
			got = append(got, fmt.Sprint(e.twoPiles, ";", e.threePiles, ";", e.move, ";", e.largeMove, ";", e.threeMoves, ";", e.misere))
		case chaseExercise:
			got = append(got, fmt.Sprint(e.follow.start, ";", e.find.start, ";", e.list.start, ";", e.catchUp.start, ";", e.far.start))
		}
	}
	want := []string{
		"2 3 2;5 1;3 3 1 1;5 2 3;2 1 1 1 1 1 1 1;7 2 1", "01111 0110 001001 9 10111011 0101", "6 6;7 3 6;6 1 3;4 5 9;3 10 11;1 6 1",
		"3 1 1 1;4 3 1 1 1;5 4 3 2 0 1;6 5 5 3 2;9 9 7 6 5 4 3 1 1",
	}
	if !slices.Equal(got, want) {
		t.Errorf("seed 1 gives %q", got)
	}
}

func TestAWorksheetIsTwoPagesInBlackAndWhite(t *testing.T) {
	for paper, size := range map[Paper]string{A4: "(A4)", Letter: "(letter)"} {
		var pdf bytes.Buffer
		if err := (Sheet{Topic: Law, Seed: 77, Paper: paper}).PDF(&pdf); err != nil {
			t.Fatal(err)
		}
		pages := strings.Split(strings.TrimSpace(string(charttest.Filtered(t, pdf.Bytes(), "pdftotext", "-layout", "-", "-"))), "\f")
		if len(pages) != 2 || !strings.Contains(pages[0], "Name") || !strings.HasPrefix(pages[1], "Answers") ||
			!strings.Contains(pages[0], "--seed 77") || !strings.Contains(pages[1], "--seed 77") {
			t.Errorf("the pages are %q", pages)
		}
		if info := string(charttest.Filtered(t, pdf.Bytes(), "pdfinfo", "-")); !strings.Contains(info, size) {
			t.Errorf("it is not %s: %s", size, info)
		}
		page := must(png.Decode(bytes.NewReader(charttest.Filtered(t, pdf.Bytes(), "pdftoppm", "-png", "-r", "40", "-singlefile", "-"))))
		if coloured := charttest.Pixels(page, func(c color.RGBA) bool { return c.R != c.G || c.G != c.B }); len(coloured) > 0 {
			t.Errorf("%d pixels have a colour", len(coloured))
		}
	}
}

func TestNothingOnASheetCoversAnythingElse(t *testing.T) {
	eachPage(t, func(name string, page sheetAsSeen) {
		beads := page.beads()
		isOnBead := func(word mark) bool {
			return len(word.word) == 1 && slices.ContainsFunc(beads, func(bead mark) bool { return bead.holds(word.middle()) })
		}
		for i, word := range page.words {
			others := slices.Clone(page.words[:i])
			if !isOnBead(word) {
				others = append(others, page.shapes...)
			}
			for _, line := range page.lines {
				if line.corners == 2 {
					others = append(others, line)
				}
			}
			if at := slices.IndexFunc(others, word.touches); at >= 0 {
				t.Errorf("%s: %q is covered by %+v", name, word.word, others[at])
			}
		}
		for i, shape := range page.shapes {
			for _, other := range page.shapes[:i] {
				apart := shape.middle().Sub(other.middle())
				if vg.Length(math.Hypot(float64(apart.X), float64(apart.Y))) < 0.45*(shape.Size().X+other.Size().X) {
					t.Errorf("%s: the shapes at %v and %v overlap", name, shape.middle(), other.middle())
				}
			}
		}
	})
}

func TestASheetKeepsClearOfTheEdgesThatAPrinterLoses(t *testing.T) {
	margin := vg.Point{X: 6 * vg.Millimeter, Y: 6 * vg.Millimeter}
	printable := mark{Rectangle: vg.Rectangle{Min: margin, Max: letterPaper.Sub(margin)}}
	eachPage(t, func(name string, page sheetAsSeen) {
		for _, m := range slices.Concat(page.words, page.shapes, page.lines) {
			if !printable.holds(m.Min) || !printable.holds(m.Max) {
				t.Errorf("%s: %+v lies too far out", name, m)
			}
		}
	})
}

func TestEachSheetHasSixQuestionsInCirclesAndItsSeed(t *testing.T) {
	eachPage(t, func(name string, page sheetAsSeen) {
		numbers := ""
		for _, word := range page.words {
			isRoundIt := func(line mark) bool { return line.corners > 16 && line.Size().X < 20 && line.holds(word.middle()) }
			isBead := func(shape mark) bool { return shape.holds(word.middle()) }
			if slices.ContainsFunc(page.lines, isRoundIt) && !slices.ContainsFunc(page.shapes, isBead) {
				numbers += word.word
			}
		}
		if last := page.words[len(page.words)-1].word; numbers != "123456" || !strings.HasSuffix(last, "--seed 1") {
			t.Errorf("%s has the questions %s, and ends with %q", name, numbers, last)
		}
	})
}

func TestOnlyThePupilsPageAsksForAName(t *testing.T) {
	for topic := range Chase + 1 {
		s := Sheet{Topic: topic, Seed: 1}
		title, head := must(s.exercise()).title(), box(0, letterPaper.Y-21*vg.Millimeter, letterPaper.X, letterPaper.Y)
		if pupils, teachers := seen(t, s, false).read(head), seen(t, s, true).read(head); pupils != title+"NameDate" || teachers != "Answers"+title {
			t.Errorf("the pages begin with %q and %q", pupils, teachers)
		}
	}
}
