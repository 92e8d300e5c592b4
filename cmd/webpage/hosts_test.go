package main

import (
	"html"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// serve has a server of the test's own hold the page, beside other files.
func serve(t *testing.T, mux *http.ServeMux) *httptest.Server {
	t.Helper()
	page := pageFile(t)
	mux.HandleFunc("/owari.html", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, page) })
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server
}

func document(markup string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!doctype html><meta charset="utf-8">`+markup) // the browser may have gone
	}
}

func TestAHostThatForbidsTheScriptShowsWhy(t *testing.T) {
	mux := http.NewServeMux()
	mux.HandleFunc("/strict", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "script-src 'self'")
		http.ServeFile(w, r, pageFile(t))
	})
	server := serve(t, mux)
	page := newTab(t, phone, server.URL).do(chromedp.Navigate(server.URL + "/strict")).sees("does not let its script run").lacks("Undo")
	page.do(chromedp.Navigate(server.URL + "/owari.html")).isReady().sees("Undo").lacks("Loading")
}

func TestABrowserWithoutWebAssemblyIsToldSo(t *testing.T) {
	mux := http.NewServeMux()
	mux.Handle("/old", document(`<script>delete globalThis.WebAssembly</script>`+string(must(os.ReadFile(pageFile(t))))))
	server := serve(t, mux)
	newTab(t, phone, server.URL).do(chromedp.Navigate(server.URL + "/old")).sees("it has no WebAssembly").lacks("JavaScript").lacks("Loading")
}

// A browser that resists fingerprinting answers with noise when a canvas is read. Here each such call throws.
func TestNoCanvasIsRead(t *testing.T) {
	const forbid = `<script>
		CanvasRenderingContext2D.prototype.getImageData = HTMLCanvasElement.prototype.toBlob = HTMLCanvasElement.prototype.toDataURL = null
	</script>`
	mux := http.NewServeMux()
	mux.Handle("/private", document(forbid+string(must(os.ReadFile(pageFile(t))))))
	server := serve(t, mux)
	page := newTab(t, laptop, server.URL).do(chromedp.Navigate(server.URL + "/private#pattern=sweep-triangle&paused")).isReady()
	page.downloadsTo()
	page.press("g250\rs").sees("Saved")
	if picture := page.still(); colourful(picture, picture.Bounds()) < 5000 {
		t.Error("the triangle has no colours")
	}
}

func TestInAFrameItTakesNoFocusAndItsLinksStayInside(t *testing.T) {
	mux := http.NewServeMux()
	mux.Handle("/lesson", document(`<input autofocus><iframe style="position: fixed; inset: 40px 0 0; width: 900px; height: 600px" srcdoc="`+
		html.EscapeString(string(must(os.ReadFile(pageFile(t)))))+`"></iframe>`))
	server := serve(t, mux)
	page := newTab(t, laptop, server.URL).do(chromedp.Navigate(server.URL + "/lesson"))
	const inner = "frames[0].document"
	page.within(time.Minute, "the first frame", func() bool { return evaluate[bool](page, "Boolean("+inner+`.querySelector("#state")?.textContent)`) })
	page.press("o").finds(`document.querySelector("input").value === "o"`)
	link := evaluate[spot](page, `{
		const box = `+inner+`.querySelector("#nim").getBoundingClientRect();
		({X: box.left + box.width / 2, Y: box.top + box.height / 2 + 40});
	}`)
	page.tapAt(link, 1).finds(inner + `.body.innerText.includes("last counter")`).press("\r").finds(inner + `.body.innerText.includes("You took")`)
	page.isAt("")
}

// Firefox runs a short tour, in a frame beside the script that makes it. All its other requests come to
// the test's server too, as their proxy, and end there.
func TestFirefox(t *testing.T) {
	firefox, err := exec.LookPath("firefox-esr")
	if err != nil {
		t.Skip("needs firefox-esr")
	}
	reports := make(chan string, 1)
	mux := http.NewServeMux()
	mux.Handle("/tour", document(`<iframe width="390" height="700" src="/owari.html#paused"></iframe><script src="/tour.js"></script>`))
	mux.HandleFunc("/tour.js", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, "testdata/tour.js") })
	mux.HandleFunc("/report", func(_ http.ResponseWriter, r *http.Request) { reports <- string(must(io.ReadAll(r.Body))) })
	server := serve(t, mux)

	// Firefox's own processes may write there after the test, which would fail the removal of a t.TempDir.
	profile := filepath.Join(pageFolder, "firefox")
	must(0, os.MkdirAll(profile, 0o700))
	port := must(url.Parse(server.URL)).Port()
	preferences := strings.ReplaceAll(`user_pref("network.proxy.type", 1); user_pref("network.proxy.failover_direct", false);
		user_pref("network.proxy.allow_bypass", false); user_pref("network.trr.mode", 5);
		user_pref("network.proxy.http", "127.0.0.1"); user_pref("network.proxy.http_port", PORT);
		user_pref("network.proxy.ssl", "127.0.0.1"); user_pref("network.proxy.ssl_port", PORT);`, "PORT", port)
	must(0, os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o666))
	cmd := exec.CommandContext(t.Context(), firefox, "--headless", "--no-remote", "--profile", profile, server.URL+"/tour")
	cmd.Env = append(os.Environ(), "HOME="+profile)
	must(0, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // it is killed, which counts as an error
	select {
	case report := <-reports:
		if report != "done" {
			t.Error(report)
		}
	case <-time.After(3 * time.Minute): // only ends a test that would hang
		t.Error("Firefox has not reported")
	}
}
