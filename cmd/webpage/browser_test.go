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

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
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

// pageFile builds the page once for all tests.
var pageFile = sync.OnceValue(func() string {
	name := filepath.Join(pageFolder, "owari.html")
	return must(name, write(name, nil))
})

// A tab is the page in real Chromium, opened from disk.
type tab struct {
	*testing.T
	ctx context.Context
}

// open fails the test if the page ever throws an error or asks the network for anything.
func open(t *testing.T, address string) tab {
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
			if url := event.Request.URL; !strings.HasPrefix(url, "file://"+pageFile()) && !strings.HasPrefix(url, "data:") {
				t.Errorf("the page asked for %.100s", url)
			}
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return tab{t, ctx}.do(chromedp.EmulateViewport(1366, 768), chromedp.Navigate("file://"+pageFile()+address)).sees("? help")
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
	value, err := chromedp.Run(t.ctx, chromedp.Evaluate[T](script))
	if err != nil {
		t.Fatalf("%s: %v", script, err)
	}
	return value
}

func (t tab) text() string { return evaluate[string](t, "document.body.innerText") }

// until waits for something. The deadline only ends a test that would hang.
func (t tab) until(what string, happened func() bool) tab {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting for %q at %s:\n%s", what, t.address(), t.text())
		}
	}
	return t
}

func (t tab) sees(text string) tab {
	t.Helper()
	return t.until(text, func() bool { return strings.Contains(t.text(), text) })
}

func (t tab) lacks(text string) tab {
	t.Helper()
	return t.until("no "+text, func() bool { return !strings.Contains(t.text(), text) })
}

func (t tab) address() string { return evaluate[string](t, "location.hash") }

func (t tab) isAt(address string) tab {
	t.Helper()
	return t.until(address, func() bool { return t.address() == address })
}

func (t tab) press(keys string) tab { return t.do(chromedp.KeyEvent(keys)) }

func (t tab) goTo(address string) tab {
	evaluate[string](t, fmt.Sprintf("location.hash = %q", address))
	return t
}

func (t tab) follow(link string) tab { return t.do(chromedp.Click(chromedp.CSS("#" + link))) }

// find returns the middle of the first character of a text on the screen.
func (t tab) find(text string) (x, y float64) {
	t.Helper()
	t.sees(text)
	at := evaluate[[2]float64](t, fmt.Sprintf(`{
		const row = [...document.querySelectorAll("#screen div")].find((row) => row.textContent.includes(%q));
		const box = row.getBoundingClientRect();
		const width = row.lastChild.getBoundingClientRect().right / row.textContent.length;
		[(row.textContent.indexOf(%[1]q) + 0.5) * width, box.top + box.height / 2];
	}`, text))
	return at[0], at[1]
}

func (t tab) tap(text string) tab {
	t.Helper()
	return t.do(chromedp.TapXY(t.find(text)))
}
