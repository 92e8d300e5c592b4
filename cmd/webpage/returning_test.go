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
	page.back().sees("6 pebbles").back().sees("7 pebbles").back().sees("even")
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
	page := open(t, laptop, "#pattern=3-4&paused").press("ekkkkkk").isAt("#screen=watch&pattern=9-4&paused")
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
	if page.reload().press("v"); marks() != before {
		t.Error("the chart has changed with a reload")
	}
	page.tap("Clear the finds").sees("Cleared 3 finds").tap("Guess").typeOnGlass("4").sees("Right: the period is 4")
	hasFinds("7 4 line\n")
	page.tap("Undo")
	hasFinds("7 4 line\n8 2 line\n6 1 line\n")
}

func TestACopiedLinkOpensWhatWasOnTheScreen(t *testing.T) {
	page := open(t, laptop, "#pattern=random:300").run(`navigator.clipboard.writeText = async (text) => { globalThis.copied = text }`)
	page.press("nT g100\ry").sees("Copied a link")
	link, before := evaluate[string](page, "new URL(copied).hash"), evaluate[string](page, `document.querySelector("#picture").ariaLabel`)
	if !regexp.MustCompile(`^#screen=watch&pattern=random:300:\d+&step=100&view=tracks&paused$`).MatchString(link) {
		t.Fatalf("the link is %s", link)
	}
	other := open(t, phone, link).sees("step 100 · paused").sees("the cycle begins").isAt(link)
	if after := evaluate[string](other, `document.querySelector("#picture").ariaLabel`); after != before {
		t.Errorf("it opens %s, and was %s", after, before)
	}
	other.run(`navigator.clipboard.writeText = () => Promise.reject(new Error())`).press("ly").sees("in its address bar")
	other.isAt(strings.Replace(link, "step=100", "step=101", 1))
}
