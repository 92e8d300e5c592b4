package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestThePageIsOneSmallFileWithItsNotices(t *testing.T) {
	page := string(must(os.ReadFile(pageFile())))
	if len(page) >= 3_000_000 {
		t.Errorf("it has %d bytes", len(page))
	}
	for _, notice := range []string{"== Go\n", "== github.com/gdamore/tcell", "Bitstream Vera"} {
		if !strings.Contains(page, notice) {
			t.Errorf("it lacks %q", notice)
		}
	}
}

func TestTheLinksAndTheAddress(t *testing.T) {
	page := open(t, "#pattern=4%202%202&beside=4-3-1&paused&quiz").isAt("#screen=watch&pattern=4-2-2&beside=4-3-1&paused&quiz")
	page.lacks("period 2").press("v").sees("period 2").press("\t/9 0 1 @ring:4\r")
	const left = "#screen=watch&pattern=4-2-2&beside=9-0-1-0@ring:4&paused&quiz"
	page.isAt(left).do(chromedp.Reload()).sees("9 0 1 0 @ring:4")
	page.follow("lab").sees("order 3, 0 extras").press("\r").isAt("#screen=lab&pattern=4-2-1")
	page.follow("life").sees("glider").follow("game").sees("South").follow("nim").sees("last counter wins")
	page.follow("watch").isAt(left).do(chromedp.NavigateBack()).sees("last counter wins")
}

func TestTheAddressFollowsTheLabAndUndo(t *testing.T) {
	page := open(t, "#pattern=3-4-2-1&paused").press("a").isAt("#screen=lab&pattern=4-3-2-1&paused")
	page.follow("watch").isAt("#screen=watch&pattern=3-4-2-1&paused").sees("transient 13")
	page.follow("lab").sees("order 4, 0 extras").press(kb.Escape).isAt("#screen=watch&pattern=4-3-2-1&paused")
	page.goTo("#screen=life&pattern=blinker&paused").sees("blinker").press("oj\r")
	page.until("another pattern", func() bool { return !strings.Contains(page.address(), "blinker") })
	page.press("u").isAt("#screen=life&pattern=blinker&paused")
}

func TestAReloadLosesNoGame(t *testing.T) {
	page := open(t, "#screen=game").press("c")
	page.until("the reply", func() bool { return regexp.MustCompile(`&moves=C[a-f]$`).MatchString(page.address()) })
	played := page.address()
	page.do(chromedp.Reload()).sees("? help").isAt(played)
	page.follow("nim").sees("last counter").do(chromedp.Reload()).sees("? help").follow("game").sees("South")
	page.isAt(played).press("u").isAt("#screen=game")

	// From 1 2 2 the only winning move takes the lone counter.
	page.goTo("#screen=nim&pattern=4-2-2&misere").sees("last counter loses").press("3\r")
	page.isAt("#screen=nim&pattern=4-2-2&moves=1:3,1:1&misere").do(chromedp.Reload()).sees("? help")
	page.isAt("#screen=nim&pattern=4-2-2&moves=1:3,1:1&misere").press("u").isAt("#screen=nim&pattern=4-2-2&misere")
}

func TestWhatIsTypedStaysText(t *testing.T) {
	const wrong = "#screen=lab&pattern=%3Cimg%20src=x%3E"
	page := open(t, wrong).sees(`"<img"`).sees("order 3").isAt(wrong)
	page.press("\r").lacks("will not open").press("w<b>x</b>\r").sees("Kept in this browser").press("o").sees("<b>x</b>")
	if n := evaluate[int](page, `document.querySelectorAll("img, b").length`); n != 0 {
		t.Errorf("%d elements were made", n)
	}
	page.goTo("#screen=chess").sees(`"chess" is not a screen`).goTo("#screen=game&moves=AA").sees("will not open").sees("South")
}

func TestKeptPatternsLastAndCanBeDownloaded(t *testing.T) {
	page := open(t, "#pattern=5-1&paused").lacks("Download").press("w=1+1\r").sees("Download")
	page.goTo("#pattern=7&paused").sees("7 pebbles").do(chromedp.Reload()).sees("7 pebbles").press("o").sees("=1+1")
	folder := t.TempDir()
	must(chromedp.CallBrowser(page.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder}))
	page.follow("download").until("the file", func() bool {
		saved, _ := os.ReadFile(filepath.Join(folder, "kept-patterns.csv"))
		return string(saved) == "name,pattern,board\n'=1+1,5 1,line\n"
	})
}

func TestKeysPasteAndTheMouse(t *testing.T) {
	page := open(t, "#paused").lacks("q quit").press("qs" + kb.ArrowDown).sees("step 1 ")
	page.press("?").sees("edit the cups").lacks("quit").lacks("PNG").press(kb.Escape)
	for _, key := range []string{`{key: "r", ctrlKey: true}`, `{key: "l", metaKey: true}`, `{key: "ArrowLeft", altKey: true}`, `{key: "F5"}`, `{key: "Tab"}`, `{key: "Dead"}`} {
		if !evaluate[bool](page, `document.dispatchEvent(new KeyboardEvent("keydown", {cancelable: true, ...`+key+`}))`) {
			t.Errorf("%s was taken from the browser", key)
		}
	}
	evaluate[bool](page, `{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text", "4\t3 2 1 0x50 2 1\r\n");
		document.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
	}`)
	page.sees("pattern: 4 3 2 1 0x50 2 1").press("\r").sees("13 pebbles").sees("█")
	for range 4 {
		must(chromedp.Call(page.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseWheel", X: 600, Y: 200, DeltaX: 1, DeltaY: -120}))
	}
	page.sees("more cups").do(chromedp.DragAndDropXY(900, 200, 100, 200)).sees("f follow")
	page.do(chromedp.MouseClickXY(page.find("t time"))).sees("t cups")
}

func TestATabletNeedsNoKeys(t *testing.T) {
	page := open(t, "#paused").do(chromedp.EmulateViewport(820, 1180, chromedp.EmulateTouch, chromedp.EmulateMobile, chromedp.EmulatePortrait))
	page.until("the new size", func() bool {
		return evaluate[int](page, `document.querySelector("#screen div").textContent.length`) == 82
	})
	page.tap("↓ sowing").sees("step 1 ").tap("Space play").sees("playing")
	page.follow("lab").tap("Enter extra").sees("period 4").tap("> order").sees("order 4")
	page.follow("game").tap("Enter sow").until("a move", func() bool { return strings.Contains(page.address(), "moves=A") })
	page.follow("nim").tap("Enter take  ").until("a move", func() bool { return strings.Contains(page.address(), "moves=1:1") })
}

// This orbit does not close within the viewer's 10^9 sowings.
func TestALongSearchLeavesThePageAlive(t *testing.T) {
	page := open(t, "#pattern=4x16@ring:16:endless&beside=4x16@ring:16:endless&paused").sees("still looking")
	page.press(kb.ArrowDown).sees("step 1 ").sees("still looking")
	page.press("++++++++++++++ ").sees("sowings/s").press(" ").sees("paused").follow("nim").sees("last counter")
}

func (t tab) prefer(scheme string) tab {
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	must(chromedp.Call(t.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}))
	return t
}

func TestTheScreenFillsTheWindowInLightAndDark(t *testing.T) {
	page := open(t, "#paused")
	for _, size := range [][2]int64{{1920, 1080}, {700, 500}, {1366, 768}} {
		page.do(chromedp.EmulateViewport(size[0], size[1])).until(fmt.Sprint("a screen of ", size), func() bool {
			corner := evaluate[[2]int64](page, `{
				const box = document.querySelector("#screen div:last-child span:last-child")?.getBoundingClientRect();
				[Math.round(box?.right ?? 0), Math.round(box?.bottom ?? 0)];
			}`)
			return corner[0] <= size[0] && corner[0] > size[0]-12 && corner[1] <= size[1] && corner[1] > size[1]-40
		})
	}
	for scheme, paper := range map[string]string{"light": "rgb(255, 255, 255)", "dark": "rgb(18, 20, 22)"} {
		if got := evaluate[string](page.prefer(scheme), "getComputedStyle(document.body).backgroundColor"); got != paper {
			t.Errorf("in %s the ground is %s", scheme, got)
		}
	}
}

var picture = flag.String("picture", "", "write the README's picture of the viewer to this file")

func TestTheViewerOfTheREADME(t *testing.T) {
	page := open(t, "#pattern=3-4-2-2&paused").prefer("dark").do(chromedp.EmulateViewport(960, 612))
	page.press("cjjjl").sees("3 in hand").sees("period 5")
	if *picture != "" {
		must(0, os.WriteFile(*picture, must(chromedp.Run(page.ctx, chromedp.Screenshot(chromedp.CSS("#screen")))), 0o666))
	}
}
