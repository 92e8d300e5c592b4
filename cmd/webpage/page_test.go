package main

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestThePageIsOneSmallFileWithItsNotices(t *testing.T) {
	page := string(must(os.ReadFile(pageFile(t))))
	if len(page) >= 3_500_000 {
		t.Errorf("it has %d bytes", len(page))
	}
	for _, notice := range []string{"== Go\n", "== github.com/gdamore/tcell", "== The font Inter"} {
		if !strings.Contains(page, notice) {
			t.Errorf("it lacks %q", notice)
		}
	}
	if files := must(scripts.ReadDir("script")); len(files) != len(scriptNames) {
		t.Errorf("it runs %v of %v", scriptNames, files)
	}
}

func TestTheLinksAndTheAddress(t *testing.T) {
	page := open(t, laptop, "#pattern=4%202%202&beside=4-3-1&paused").isAt("#screen=watch&pattern=4-2-2&beside=4-3-1&paused")
	page.sees("period 2").press("x/9 0 1 @ring:4\r")
	const left = "#screen=watch&pattern=4-2-2&beside=9-0-1-0@ring:4&other&paused"
	page.isAt(left).reload().sees("9 0 1 0 @ring:4")
	page.tap("Lab", "Lab").sees("order 3, 0 extras").press("\r").isAt("#screen=lab&pattern=4-2-1")
	page.tap("Life").sees("glider").tap("Play Owari").sees("South").tap("Play Nim").sees("last counter wins")
	page.tap("Watch").isAt(left).back().sees("last counter wins")
}

func TestTheAddressFollowsTheLabAndUndo(t *testing.T) {
	page := open(t, laptop, "#pattern=3-4-2-1&paused").press("a").isAt("#screen=lab&pattern=4-3-2-1")
	page.tap("Watch").isAt("#screen=watch&pattern=3-4-2-1&paused").sees("transient 13")
	page.tap("Lab").sees("order 4, 0 extras").press(kb.Escape).isAt("#screen=watch&pattern=4-3-2-1&paused")
	page.goTo("#screen=life&pattern=blinker&paused").sees("blinker").press("oj\r")
	page.until("another pattern", func() bool { return !strings.Contains(page.address(), "blinker") })
	page.press("u").isAt("#screen=life&pattern=blinker&paused")
}

func TestBackReturnsToThePatternBeforeAndNotTheStep(t *testing.T) {
	page := open(t, laptop, "#pattern=5-1&paused").press("jj/7\r").isAt("#screen=watch&pattern=7&paused")
	page.press("jj r ").tap("Play Nim").press("\r").finds(`location.hash.includes("moves")`)
	page.back().sees("7 pebbles").back().sees("6 pebbles").isAt("#screen=watch&pattern=5-1&step=2&paused")
	page.run("history.forward()").sees("7 pebbles")
}

func TestAQuizGoesWithTheLinksAndHasNoGames(t *testing.T) {
	page := open(t, phone, "#pattern=4-2-2&paused&quiz").sees("tap Answer").lacks("period 2").lacks("Play Nim").lacks("Play Owari")
	page.tap("Answer").sees("period 2").tap("Life").isAt("#screen=life&pattern=glider&quiz").sees("tap Answer").lacks("Period 4")
	page.tap("Lab").sees("Put an extra").lacks("period by pebbles")
	page.goTo("#paused").sees("Play Nim").tap("Life").sees("Period 4")
}

func TestAReloadLosesNoGame(t *testing.T) {
	page := open(t, laptop, "#screen=game").press("c")
	page.until("the reply", func() bool { return regexp.MustCompile(`&moves=C[a-f]\b`).MatchString(page.address()) })
	played := page.address()
	page.reload().isAt(played).tap("Play Nim").sees("last counter").reload().tap("Play Owari").sees("South")
	page.isAt(played).press("u").isAt("#screen=game&cursor=2")

	// From 1 2 2 the only winning move takes the lone counter.
	page.goTo("#screen=nim&pattern=4-2-2&misere").sees("last counter loses").press("3\r")
	page.isAt("#screen=nim&pattern=4-2-2&moves=1:3,1:1&misere&choice=2:1").reload()
	page.isAt("#screen=nim&pattern=4-2-2&moves=1:3,1:1&misere&choice=2:1").press("u").isAt("#screen=nim&pattern=4-2-2&misere&choice=1:3")
}

func TestWhatIsTypedStaysText(t *testing.T) {
	const wrong = "#screen=lab&pattern=%3Cimg%20src=x%3E"
	page := open(t, laptop, wrong).sees(`"<img"`).sees("order 3").isAt(wrong)
	page.press("\r").lacks("will not open").press("w<b>x</b>\r").sees("Kept in this browser").press("o").sees("<b>x</b>")
	page.tap("Remove").sees("Removed <b>x</b>")
	if n := evaluate[int](page, `document.querySelectorAll("img, b").length`); n != 0 {
		t.Errorf("%d elements were made", n)
	}
	page.goTo("#screen=chess").sees(`"chess" is not a screen`).goTo("#screen=game&moves=AA").sees("will not open").sees("South")
}

func TestKeptPatternsLastAndCanBeDownloadedAndRemoved(t *testing.T) {
	const ofRelease11 = "name,pattern,board\nmine,9 0 1 0,ring:4\n"
	page := open(t, laptop, "#pattern=5-1&paused").tap("More").lacks("Download").tap("Close")
	page.run(fmt.Sprintf(`localStorage.setItem("owari/kept-patterns.csv", %q)`, ofRelease11)).press("w=1+1\r").sees("Kept")
	page.goTo("#pattern=7&paused").sees("7 pebbles").reload().sees("7 pebbles").press("o").sees("=1+1").sees("9 0 1 0 @ring:4")
	folder := page.downloadsTo()
	page.tap("Download").until("the file", func() bool {
		saved, _ := os.ReadFile(filepath.Join(folder, "kept-patterns.csv"))
		return string(saved) == ofRelease11+"'=1+1,5 1,line\n"
	})
	page.tapAt(page.find("Remove"), 2).sees("Removed mine").tap("Undo").sees("mine is kept again").finds(`document.querySelector("#list").innerText.startsWith("mine")`)
	page.tap("Remove").sees("Removed mine").reload().press("o").sees("=1+1").lacks("mine")
	page.press(kb.Escape + "/=1+1\r").sees("6 pebbles")
}

func TestTheTriangleIsSavedAsAPicture(t *testing.T) {
	page := open(t, phone, "#pattern=sweep-triangle&paused")
	name := filepath.Join(page.downloadsTo(), "owari-spacetime.png")
	page.tap("Save a picture").sees("Saved").until("the file", func() bool {
		_, err := os.Stat(name)
		return err == nil
	})
	picture := must(png.Decode(bytes.NewReader(must(os.ReadFile(name)))))
	size := picture.Bounds().Size()
	inked := func(left, top int) (dots int) { // in a quarter
		for y := range size.Y / 3 {
			for x := range size.X / 3 {
				if picture.At(left+x, top+y) != picture.At(0, 0) {
					dots++
				}
			}
		}
		return dots
	}
	if full, empty := inked(0, size.Y/6), inked(size.X*2/3, size.Y*2/3); size.X < 1000 || full < 5000 || empty > 0 {
		t.Errorf("a picture of %v has %d dots in its upper left, and %d in its lower right", size, full, empty)
	}
}

func TestKeysPasteAndTheMouse(t *testing.T) {
	page := open(t, laptop, "#paused").press("q" + kb.ArrowDown + kb.PageDown).sees("step 2 ")
	page.press("?").sees("edit the cups").lacks("quit").press(kb.Escape).lacks("edit the cups")
	keyDown := func(key string) bool {
		return evaluate[bool](page, `document.dispatchEvent(new KeyboardEvent("keydown", {cancelable: true, ...`+key+`}))`)
	}
	for _, key := range []string{`{key: "r", ctrlKey: true}`, `{key: "l", metaKey: true}`, `{key: "ArrowLeft", altKey: true}`, `{key: "F5"}`, `{key: "Tab"}`, `{key: "Dead"}`} {
		if !keyDown(key) {
			t.Errorf("%s was taken from the browser", key)
		}
	}
	keyDown(`{key: "к", code: "KeyR"}`) // a Russian layout
	page.sees("step 0 ").run(`{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text", "4\t3 2 1 0x90 2 1\r\n");
		document.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
	}`)
	page.finds(`document.activeElement.value === "4 3 2 1 0x90 2 1"`).press(kb.PageUp + "\r").sees("13 pebbles").lacks("more cups")
	for range 4 {
		must(chromedp.Call(page.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseWheel", X: 600, Y: 200, DeltaX: 1, DeltaY: -120}))
	}
	page.sees("more cups").lacks("‹").do(chromedp.DragAndDropXY(900, 200, 100, 200)).sees("‹")
	page.tap("Next step").sees("step 1 ").press(" ").sees("playing") // and not On again
	page.goTo("#pattern=3-4&paused").tap("Edit", "4").sees("8 pebbles")
	at := page.find("5")
	page.do(chromedp.MouseClickXY(at.X, at.Y, chromedp.ButtonRight)).sees("7 pebbles")
}

func TestTabReachesEveryControl(t *testing.T) {
	page := open(t, laptop, "#pattern=4-2-2&beside=3&paused")
	controls := evaluate[[]string](page, `[...document.querySelectorAll("a, button, .prose[tabindex]")].filter((e) => e.checkVisibility()).map((e) => e.textContent)`)
	for _, want := range controls {
		if got := evaluate[string](page.press("\t"), "document.activeElement.textContent"); got != want {
			t.Fatalf("Tab has reached %.40q, not %q", got, want)
		}
		if want == "Play" {
			page.press("\r").sees("playing").press(" ").sees("paused")
		}
	}
}

func TestEnterOpensWhatTheArrowsHaveChosen(t *testing.T) {
	const focusPatterns = `[...document.querySelectorAll("button")].find((b) => b.textContent === "Patterns").focus()`
	page := open(t, laptop, "#pattern=1&paused").press("o" + kb.ArrowDown + "\r").lacks("named patterns")
	second := evaluate[string](page, `document.querySelector("#subject").textContent`)
	page.goTo("#pattern=1&paused").reload().run(focusPatterns).press("\r").sees("named patterns")
	page.press(kb.ArrowDown + "\r").lacks("named patterns").sees(second)
}

// This orbit does not close within the viewer's 10^9 sowings.
func TestALongSearchLeavesThePageAlive(t *testing.T) {
	page := open(t, laptop, "#pattern=4x16@ring:16:endless&beside=4x16@ring:16:endless&paused").sees("still looking")
	page.press(kb.ArrowDown).sees("step 1 ").sees("still looking")
	page.press("++++++++++++++ ").sees("sowings/s").press(" ").sees("paused").tap("Play Nim").sees("last counter")
}
