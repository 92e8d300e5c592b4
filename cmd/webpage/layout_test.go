package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var (
	tallPhone   = device{"390x844", 390, 844, 2, true}
	wideWindows = []device{{"768x1024", 768, 1024, 1, true}, {"1280x720", 1280, 720, 1, false}}
	everySize   = append([]device{{"320x568", 320, 568, 2, true}, {"568x320", 568, 320, 2, true}, tallPhone}, wideWindows...)
)

// startsOfWalks are every screen, and the viewer with each kind of pattern.
var startsOfWalks = []string{
	"#pattern=3-4-2-1&paused", "#pattern=1000&paused", "#pattern=sweep-triangle&paused", "#pattern=relay-opening&paused",
	"#pattern=random:100:1@line:S1+/T3&paused", "#pattern=4-2-2&beside=box-collision&paused",
	"#screen=lab&pattern=5-3-3-1-1", "#screen=lab&pattern=4-2-2&quiz", "#screen=life&paused",
	"#screen=game", "#screen=nim", "#screen=nim&pattern=1000-2-3-4-5-6-7-8-9-10-11-12-13&misere",
}

// A box is a rectangle in the window.
type box struct{ X, Y, Width, Height float64 }

// A layout is a tab, with the places that things have had in it so far.
type layout struct {
	tab
	fixedButtons string
	pictures     map[string]box // by screen
}

// check fails for text without its room, for small targets, and for anything that has moved from under a finger.
func (l layout) check(after string) {
	l.Helper()
	faults := evaluate[[]string](l.tab, "faultsOfLayout()")
	if now := evaluate[string](l.tab, "placesOfFixedButtons()"); now != l.fixedButtons {
		faults = append(faults, "the fixed buttons have moved")
	}
	picture := l.picture()
	if before, wasSeen := l.pictures[picture.Screen]; wasSeen && picture.Box != before {
		faults = append(faults, fmt.Sprintf("the picture has moved from %v to %v", before, picture.Box))
	}
	l.pictures[picture.Screen] = picture.Box
	if len(faults) > 0 {
		l.Errorf("after %s: %s", after, strings.Join(faults, "; "))
	}
}

type placeOfPicture struct {
	Screen string
	Box    box
}

func (t tab) picture() placeOfPicture { return evaluate[placeOfPicture](t, "placeOfPicture()") }

// actAtRandom answers a prompt, taps the picture or presses a button, and says which.
func (t tab) actAtRandom(random *rand.Rand) string {
	answers := []string{"4", "12", "5000", "4 x", "9 0 1 0 @ring:4", "random:300:2 @line:S135+/T246"}
	switch {
	case evaluate[bool](t, `document.activeElement.id === "field"`):
		answer := answers[random.IntN(len(answers))]
		t.run("document.activeElement.select()")
		must(chromedp.Call(t.ctx, input.InsertText, input.InsertTextParams{Text: answer}))
		t.press(kb.Enter)
		return fmt.Sprintf("%q", answer)
	case random.IntN(4) == 0:
		picture := t.picture().Box
		at := spot{picture.X + random.Float64()*picture.Width, picture.Y + random.Float64()*picture.Height}
		t.do(chromedp.MouseClickXY(at.X, at.Y))
		return fmt.Sprintf("a tap at %.0f", at)
	}
	return evaluate[string](t, fmt.Sprintf("pressAButton(%v)", random.Float64()))
}

func TestTextHasItsRoomAndTargetsAreLargeEnough(t *testing.T) {
	const actsOfAWalk = 6
	schemes := []string{"light"} // colours move nothing
	if *screenshots != "" {
		schemes = lightAndDark
	}
	for seed, d := range everySize {
		t.Run(d.name, func(t *testing.T) {
			t.Parallel()
			page := open(t, d, "#pattern=1&paused").withMeasures()
			page.downloadsTo()
			l := layout{page, evaluate[string](page, "placesOfFixedButtons()"), map[string]box{}}
			page.eachScene(schemes, func(name string) {
				l.check(name)
				if *screenshots != "" {
					must(0, os.WriteFile(filepath.Join(*screenshots, name+".png"), page.screenshot(), 0o666))
				}
			})
			random := rand.New(rand.NewPCG(uint64(seed), 1))
			for _, address := range startsOfWalks {
				page.press(kb.Escape).goTo(address)
				story := address
				for range actsOfAWalk {
					story += ", " + page.actAtRandom(random)
					page.settle()
					l.check(story)
				}
			}
		})
	}
}

func TestAWideWindowHasTheButtonsOfAPhone(t *testing.T) {
	page := open(t, tallPhone, "#pattern=1&paused").withMeasures()
	for _, address := range startsOfWalks {
		onPhone := evaluate[[]string](page.on(tallPhone).goTo(address).settle(), "labelsAtHand()")
		for _, d := range wideWindows {
			atHand := evaluate[[]string](page.on(d).settle().settle(), "labelsAtHand()")
			if slices.ContainsFunc(onPhone, func(label string) bool { return !slices.Contains(atHand, label) }) {
				t.Errorf("%s has %q at %s, and a phone has %q", d.name, atHand, address, onPhone)
			}
		}
	}
}
