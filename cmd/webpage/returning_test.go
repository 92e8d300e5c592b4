package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestEachScreenIsAsItWasLeft(t *testing.T) {
	page := open(t, laptop, "#pattern=5-1&paused").press("/7\rjjj").sees("step 3 ")
	page.tap("Life").sees("glider").press(" 0e\rl\r" + kb.Escape).sees("your drawing · 2 cells")
	page.tap("Play Nim", "Binary").sees("even").tap("Watch").sees("7 pebbles").sees("step 3 ")
	page.press("uu").sees("6 pebbles").tap("Life").sees("your drawing · 2 cells").press("u").sees("your drawing · 1 cell")
	page.press(kb.Escape).sees("Restart").back().sees("2 cells").back().sees("line · 6 pebbles").back().sees("7 pebbles").back().sees("even")
}

func TestAScreenOutOfSightDoesNotPlay(t *testing.T) {
	page := open(t, laptop, "#pattern=1").press(strings.Repeat("+", 20)).sees("sowings/s").tap("Play Nim").sees("last counter")
	const stepOnComingBack = `new Promise((done) => {
		const state = document.querySelector("#state");
		new MutationObserver(() => state.textContent.includes("step") && done(parseInt(state.textContent.slice(5)))).observe(state, {childList: true});
		document.querySelector("#watch").click();
	})`
	comeBack := func() int { return evaluate[int](page, stepOnComingBack) }
	comeBack()
	page.press(" r").sees("step 0 ").run(`document.querySelector("#play").click(); document.querySelector("#nim").click()`)
	page.sees("last counter").tap("Binary", "Binary", "Binary")
	if step, aSecond := comeBack(), 1<<20; step > aSecond/2 {
		t.Errorf("it has played on to step %d", step)
	}
}

func TestBackReturnsToThePatternBeforeTheEdits(t *testing.T) {
	page := open(t, laptop, "#pattern=3-4&paused").press("ekkkkkk\r").isAt("#screen=watch&pattern=9-4&paused")
	page.back().sees("7 pebbles").isAt("#screen=watch&pattern=3-4&paused")
	page.run("history.forward()").sees("13 pebbles")
}

func TestTheFindsOfAQuizLastUntilTheyAreCleared(t *testing.T) {
	const savedByRelease13 = "8 2 line\n"
	page := open(t, laptop, "#screen=lab&quiz").run(`localStorage.setItem("owari/finds", "8 2 line\n")`).press("v\rv")
	hasFinds := func(want string) {
		t.Helper()
		page.until(want, func() bool { return evaluate[string](page, `localStorage.getItem("owari/finds")`) == want })
	}
	hasFinds(savedByRelease13 + "6 1 line\n7 4 line\n")
	marks := func() string {
		return evaluate[string](page.sees("periods found, by pebbles"), `document.querySelector("#still").innerHTML`)
	}
	before := marks()
	page.tap("Life").sees("glider").tap("Lab")
	if marks() != before {
		t.Error("the chart has changed on the way to Life and back")
	}
	if page.reload(); marks() != before {
		t.Error("the chart has changed with a reload")
	}
	page.tap("Clear the finds").sees("Cleared 3 finds").tap("Guess").typeOnGlass("4").sees("Right: the period is 4")
	hasFinds("7 4 line\n")
	page.tap("Undo")
	hasFinds("7 4 line\n8 2 line\n6 1 line\n")
}

func TestACopiedLinkOpensWhatWasOnTheScreen(t *testing.T) {
	page := open(t, laptop, "#pattern=random:300").run(`navigator.clipboard.writeText = async (text) => { globalThis.copied = text }`)
	page.press("nT g100\rZy").sees("Copied a link")
	link, before := evaluate[string](page, "new URL(copied).hash"), evaluate[string](page, `document.querySelector("#picture").ariaLabel`)
	if !regexp.MustCompile(`^#screen=watch&pattern=random:300:\d+&step=100&view=tracks&picture-zoom=1&paused$`).MatchString(link) {
		t.Fatalf("the link is %s", link)
	}
	other := open(t, phone, link).sees("step 100 · paused").isAt(link)
	if after := evaluate[string](other, `document.querySelector("#picture").ariaLabel`); after != before {
		t.Errorf("it opens %s, and was %s", after, before)
	}
	other.run(`navigator.clipboard.writeText = () => Promise.reject(new Error())`).press("ly").sees("Copy the link from here")
	if inField := evaluate[string](other, `new URL(document.querySelector("#field").value).hash`); inField != strings.Replace(link, "step=100", "step=101", 1) {
		t.Errorf("the field has %s", inField)
	}
}

func TestBackClosesAListAndClosingLeavesNoStop(t *testing.T) {
	const first, second = "#screen=watch&pattern=3-4&paused", "#screen=watch&pattern=7&paused"
	page := open(t, laptop, first).press("/7\r").isAt(second).tap("Patterns").sees("named patterns")
	page.back().lacks("named patterns").isAt(second)
	page.tap("Rules").sees("your own").tap("Close the list").lacks("your own").isAt(second).settle()
	page.back().isAt(first).sees("7 pebbles").lacks("Undid")
}

func TestBackClosesTheEditorAndKeepsTheEdits(t *testing.T) {
	page := open(t, laptop, "#pattern=3-4&paused").press("ekk").sees("9 pebbles").settle()
	page.back().isAt("#screen=watch&pattern=5-4&paused")
}

func TestBackReturnsToTheListOfGroupsPastAllWidthsOfAGap(t *testing.T) {
	page := open(t, laptop, "#pattern=2-0-2-0x6-2@S1+/T3&paused").sees("groups").press("G").sees("kinds of group").settle()
	page.press("jj\r").lacks("kinds of group").settle().press(">").sees("The gap has").settle().press(">>").settle()
	page.back().lacks("The gap has").back().sees("kinds of group")
}

func TestAReloadGoesOnFromTheStepThatPlayingHadReached(t *testing.T) {
	page := open(t, laptop, "#pattern=1&speed=128&steps=1024")
	page.until("a far step", func() bool { return page.step() > 500 }).reload()
	if !regexp.MustCompile(`&step=\d{3,}`).MatchString(page.address()) {
		t.Errorf("it has opened %s", page.address())
	}
}

func TestBackReturnsToTheStepThatPlayingHadReached(t *testing.T) {
	page := open(t, laptop, "#pattern=1&speed=128&steps=1024")
	page.until("a far step", func() bool { return page.step() > 500 }).press("/7\r").sees("7 pebbles").back().sees("1 pebble")
	if !regexp.MustCompile(`&step=\d{3,}`).MatchString(page.address()) {
		t.Errorf("it has gone back to %s", page.address())
	}
}

func TestNoMoveIsLostToBack(t *testing.T) {
	page := open(t, laptop, "#screen=nim").press("\r").sees("You took 1").tap("Life").sees("glider").tap("Play Nim").sees("You took 1")
	early := page.address()
	page.press("\r\r").until("two more moves", func() bool { return strings.Count(page.address(), ",") == 5 })
	late := page.address()
	page.back().sees("glider").back().isAt(early).tap("Lab").sees("order 3").tap("Play Nim").sees("You took 1").tap("Undo").isAt(late)
}

func TestAReplyOutOfSightLeavesTheAddressAlone(t *testing.T) {
	page := open(t, laptop, "#screen=game").sees("to move")
	page.run(`document.querySelector("#play").click(); setTimeout(() => document.querySelector("#nim").click(), 20)`).sees("last counter")
	page.tap("Binary").sees("even").isAt("#screen=nim&binary").finds(`document.querySelector("#nim[aria-current]")`)
	page.tap("Play Owari").sees("move 3")
}
