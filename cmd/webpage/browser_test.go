package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var pageFolder string

func TestMain(m *testing.M) {
	pageFolder = must(os.MkdirTemp("", "page"))
	code := m.Run()
	must(code, os.RemoveAll(pageFolder))
	os.Exit(code)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var builtPage = sync.OnceValue(func() string {
	name := filepath.Join(pageFolder, "owari.html")
	return must(name, write(name, nil))
})

// pageFile builds the page once for all tests.
func pageFile(t testing.TB) string {
	if testing.Short() {
		t.Skip("builds the page")
	}
	return builtPage()
}

// A device is a size of window, and how it is worked.
type device struct {
	name          string
	width, height int64
	scale         float64
	hasTouch      bool
}

var (
	phone  = device{"phone", 360, 640, 3, true}
	tablet = device{"tablet", 820, 1100, 2, true}
	laptop = device{"laptop", 1366, 680, 1, false}
)

// A tab is the page in real Chromium.
type tab struct {
	testing.TB
	ctx    context.Context
	device device
}

// newTab fails the test if a page ever throws an error, or asks for anything but the test's own files.
func newTab(t testing.TB, d device, own string) tab {
	t.Helper()
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("needs chromium")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, stopBrowser := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(stopBrowser)
	t.Cleanup(closeTab)
	err = chromedp.Listen(ctx, func(event any) {
		switch event := event.(type) {
		case *runtime.EventExceptionThrown:
			t.Errorf("the page threw %v", event.ExceptionDetails)
		case *network.EventRequestWillBeSent:
			if url := event.Request.URL; !strings.HasPrefix(url, own) && !strings.HasPrefix(url, "data:") {
				t.Errorf("the page asked for %.100s", url)
			}
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return tab{TB: t, ctx: ctx}.on(d)
}

// open opens the page from disk.
func open(t testing.TB, d device, address string) tab {
	t.Helper()
	file := "file://" + pageFile(t)
	return newTab(t, d, file).do(chromedp.Navigate(file + address)).isReady()
}

func (t tab) on(d device) tab {
	t.device = d
	options := []chromedp.EmulateViewportOption{chromedp.EmulateScale(d.scale)}
	if d.hasTouch {
		options = append(options, chromedp.EmulateTouch, chromedp.EmulateMobile)
	}
	return t.do(chromedp.EmulateViewport(d.width, d.height, options...))
}

// isReady waits for the program to be compiled, which on a busy machine takes longer than anything else.
func (t tab) isReady() tab {
	t.Helper()
	return t.within(time.Minute, "the first frame", func() bool { return evaluate[bool](t, `Boolean(document.querySelector("#subject")?.textContent)`) })
}

func (t tab) do(actions ...chromedp.Action[chromedp.Void]) tab {
	t.Helper()
	if err := chromedp.Do(t.ctx, actions...); err != nil {
		t.Fatal(err)
	}
	return t
}

func evaluate[T any](t tab, script string) T {
	t.Helper()
	value, err := chromedp.Run(t.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		t.Fatalf("%.200s: %v", script, err)
	}
	return value
}

// run runs a script for its effect.
func (t tab) run(script string) tab {
	t.Helper()
	evaluate[bool](t, script+"; true")
	return t
}

// text returns the words in sight.
func (t tab) text() string {
	return evaluate[string](t, `document.body.innerText.replace(document.querySelector("#spoken")?.innerText, "")`)
}

// until waits for something. The deadline only ends a test that would hang.
func (t tab) until(what string, happened func() bool) tab {
	t.Helper()
	return t.within(10*time.Second, what, happened)
}

func (t tab) within(patience time.Duration, what string, happened func() bool) tab {
	t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting for %q at %s:\n%s", what, t.address(), strings.Join(strings.Fields(t.text()), " "))
		}
	}
	return t
}

// finds waits until an expression is true.
func (t tab) finds(expression string) tab {
	t.Helper()
	return t.until(expression, func() bool { return evaluate[bool](t, "Boolean("+expression+")") })
}

func (t tab) sees(text string) tab {
	t.Helper()
	return t.until(text, func() bool { return strings.Contains(t.text(), text) })
}

func (t tab) lacks(text string) tab {
	t.Helper()
	return t.until("no "+text, func() bool { return !strings.Contains(t.text(), text) })
}

// settle lets the program answer all input so far, and the browser paint that.
func (t tab) settle() tab {
	evaluate[float64](t, `new Promise((done) => setTimeout(() => requestAnimationFrame(() => requestAnimationFrame(done))))`)
	return t
}

func (t tab) address() string { return evaluate[string](t, "location.hash") }

func (t tab) step() int {
	return evaluate[int](t, `parseInt(document.querySelector("#state").textContent.slice(5)) || 0`)
}

func (t tab) isAt(address string) tab {
	t.Helper()
	return t.until(address, func() bool { return t.address() == address })
}

// press types keys, each once the one before has been answered. As on a real keyboard, a key types
// nothing if the page takes it.
func (t tab) press(keys string) tab {
	for _, key := range keys {
		events := kb.Encode(key)
		down, up := *events[0], *events[len(events)-1]
		down.Text = events[1].Text
		must(chromedp.Call(t.ctx, input.DispatchKeyEvent, down))
		must(chromedp.Call(t.ctx, input.DispatchKeyEvent, up))
		t.settle()
	}
	return t
}

func (t tab) goTo(address string) tab {
	return t.run(fmt.Sprintf("location.hash = %q", address)).settle()
}

func (t tab) back() tab { return t.run("history.back()") }

// reload waits for the new document by itself, for chromedp takes the old one's last change of address for the reload.
func (t tab) reload() tab {
	t.Helper()
	t.run("globalThis.isOld = true").do(chromedp.Reload())
	return t.within(time.Minute, "the new document", func() bool {
		isOld, err := chromedp.Run(t.ctx, chromedp.Evaluate[bool]("Boolean(globalThis.isOld)"))
		return err == nil && !isOld
	}).isReady()
}

// prefer sets a feature of the user's system, such as light or dark.
func (t tab) prefer(feature, value string) tab {
	features := []*emulation.MediaFeature{{Name: feature, Value: value}}
	must(chromedp.Call(t.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}))
	return t.settle()
}

// A spot is a place in the window.
type spot struct{ X, Y float64 }

// find returns the middle of the control or label that has a text, or else of the first that begins with it.
// If that is a button for which there was no room, it opens More first.
func (t tab) find(text string) spot {
	t.Helper()
	const withinReach = `[...(document.querySelector("dialog[open]") ?? document).querySelectorAll("a, button, #labels > span")]
		.filter((e) => e.checkVisibility() || e.matches("#sheet:not([open]) :is(#further button, #download):not([hidden])"))`
	element := fmt.Sprintf(`(%[1]s.find((e) => e.textContent === %[2]q) ?? %[1]s.find((e) => e.textContent.startsWith(%[2]q + " ")))`, withinReach, text)
	t.until(text, func() bool { return evaluate[bool](t, "Boolean("+element+")") })
	if !evaluate[bool](t, element+".checkVisibility()") {
		t.tap("More")
	}
	return evaluate[spot](t, `{
		const element = `+element+`;
		if (element.closest("#list, dialog")) { element.scrollIntoView({block: "nearest"}); }
		const box = element.getBoundingClientRect();
		({X: box.left + box.width / 2, Y: box.top + box.height / 2});
	}`)
}

// tapAt waits until it would not make a double tap, and then taps or clicks that many times.
func (t tab) tapAt(at spot, times int) tab {
	t.Helper()
	const afterDoubleTap, betweenTaps = 420 * time.Millisecond, 100 * time.Millisecond
	// The events carry their time, so that a slow machine does not part a double tap.
	first := time.Now().Add(afterDoubleTap)
	time.Sleep(afterDoubleTap + time.Duration(times-1)*betweenTaps)
	for i := range times {
		when := input.TimeSinceEpoch(float64(first.Add(time.Duration(i)*betweenTaps).UnixMilli()) / 1000)
		if t.device.hasTouch {
			t.touch("touchStart", when, at).touch("touchEnd", when)
			continue
		}
		for _, kind := range []input.DispatchMouseEventType{"mousePressed", "mouseReleased"} {
			click := input.DispatchMouseEventParams{Type: kind, X: at.X, Y: at.Y, Button: "left", ClickCount: int64(i + 1), Timestamp: when}
			must(chromedp.Call(t.ctx, input.DispatchMouseEvent, click))
		}
	}
	return t.settle()
}

// touch tells where the fingers are. A time of 0 is now.
func (t tab) touch(kind input.DispatchTouchEventType, when input.TimeSinceEpoch, fingers ...spot) tab {
	event := input.DispatchTouchEventParams{Type: kind, Timestamp: when, TouchPoints: []*input.TouchPoint{}}
	for i, finger := range fingers {
		event.TouchPoints = append(event.TouchPoints, &input.TouchPoint{X: finger.X, Y: finger.Y, ID: new(float64(i))})
	}
	must(chromedp.Call(t.ctx, input.DispatchTouchEvent, event))
	return t
}

// tap taps or clicks on controls or labels, one after another.
func (t tab) tap(texts ...string) tab {
	t.Helper()
	for _, text := range texts {
		t.tapAt(t.find(text), 1)
	}
	return t
}

// downloadsTo returns the folder in which the browser now saves files.
func (t tab) downloadsTo() string {
	folder := t.TempDir()
	must(chromedp.CallBrowser(t.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder}))
	return folder
}

func (t tab) screenshot() []byte { return must(chromedp.Run(t.ctx, chromedp.CaptureScreenshot())) }
