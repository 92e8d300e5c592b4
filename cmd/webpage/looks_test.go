package main

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// scenes are each screen in each of its modes: an address, the keys that lead on from there, and words that then show.
var scenes = []struct{ name, address, keys, words string }{
	{"cups", "#pattern=3-4-2-2&paused", "cjjjl", "period 5"},
	{"patterns", "#paused", "o", "walker"},
	{"rules", "#pattern=4&paused", "m", "boxball"},
	{"editor", "#pattern=3-4&paused", "el", "Editing"},
	{"past", "#pattern=4-3-2-1&paused", "b", "4 predecessors"},
	{"spacetime", "#pattern=5-1-4&paused", "tjj", "Transient"},
	{"triangle", "#pattern=sweep-triangle&paused", "g200\r", "step 200"},
	{"collision", "#pattern=box-collision&paused", "tg12\r", "step 12"},
	{"two", "#pattern=4-2-2&beside=4-3-1&paused", "ll", "period 4"},
	{"ring", "#pattern=relay-opening&paused", "jll", "step 1"},
	{"ring-spacetime", "#pattern=120-250-300@ring:3&paused", "tjj", "step 2"},
	{"bars", "#pattern=1000&paused", "g300\r", "step 300"},
	{"chase", "#pattern=3,4,2,1&paused", "jjjjll", "1 hole, 1 extra"},
	{"tracks", "#pattern=random:1000:5&paused", "T", "the cycle begins"},
	{"poked", "#screen=lab&pattern=5-3-2-1", "ld", "has a hole"},
	{"switches", "#pattern=random:100:1@line:S1+/T3&paused", "S", "Random rule"},
	{"groups", "#pattern=3-4-2-1@line:S1+/T3&paused", "G", "3 kinds of group"},
	{"lab", "#screen=lab&pattern=5-3-3-1-1", "", "period 5"},
	{"quiz", "#screen=lab&pattern=4-2-2&quiz", "", "Tap Guess"},
	{"guessed", "#screen=lab&pattern=4-2-2&quiz", "g4\r", "sooner"},
	{"large-lab", "#screen=lab&pattern=marching:40", "", "more cups"},
	{"life", "#screen=life&paused", "je", "glider"},
	{"game", "#screen=game&moves=FfBeCd", "", "move 7"},
	{"game-over", "#screen=game&moves=FdEbCfAaEeBcCaBbAdEcFbDf", "", "South 8, North 40."},
	{"nim", "#screen=nim&moves=1:1,2:1", "bjh", "chosen 2"},
	{"many-piles", "#screen=nim&pattern=1-2-3-4-5-6-7-8-9-10-11-12-13", "k", "chosen 1 from pile 13"},
	{"help", "#pattern=2&paused", "?", "play, pause"},
	{"prompt", "#pattern=3&paused", "/4 x\r", "not a number"},
}

var screenshots = flag.String("screenshots", "", "write a picture of every scene to this folder")

func (t tab) withMeasures() tab { return t.run(string(must(os.ReadFile("testdata/measure.js")))) }

var lightAndDark = []string{"light", "dark"}

// eachScene looks at them all, in each scheme of colours.
func (t tab) eachScene(schemes []string, look func(name string)) {
	t.Helper()
	for _, scene := range scenes {
		t.goTo(scene.address).press(scene.keys).sees(scene.words)
		for _, scheme := range schemes {
			t.prefer("prefers-color-scheme", scheme)
			look(t.device.name + "-" + scene.name + "-" + scheme)
		}
	}
}

func TestAxeHasNoSeriousFinding(t *testing.T) {
	axe, err := os.ReadFile("../../.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		t.Skip("needs axe-core: run npm ci --prefix .ci")
	}
	const findings = `axe.run({resultTypes: ["violations"]}).then(({violations}) => violations
		.filter((v) => ["serious", "critical"].includes(v.impact))
		.map((v) => v.id + ": " + v.nodes[0].html + " " + v.nodes[0].failureSummary))`
	page := open(t, phone, "#pattern=1&paused").run(string(axe))
	look := func(name string) {
		for _, finding := range evaluate[[]string](page, findings) {
			t.Errorf("%s: %s", name, finding)
		}
	}
	page.eachScene(lightAndDark, look)
	page.press(kb.Escape).on(laptop).goTo("#screen=lab").tap("More")
	look("more")
}

func TestZoomEnlargesTheText(t *testing.T) {
	const dots = `parseFloat(getComputedStyle(document.querySelector(".prose .good")).fontSize) * devicePixelRatio`
	page := open(t, laptop, "#paused")
	usual := evaluate[float64](page, dots)
	page.on(device{"at 200%", laptop.width / 2, laptop.height / 2, 2, false}).settle().sees("period 1")
	if zoomed := evaluate[float64](page, dots); zoomed < 1.7*usual {
		t.Errorf("text of %v dots has become %v", usual, zoomed)
	}
}

func TestThePictureFollowsThePixelRatio(t *testing.T) {
	const dots = `document.querySelector("#shapes").viewBox.baseVal.width`
	page := open(t, laptop, "#paused")
	usual := evaluate[float64](page, dots)
	page.on(device{"another monitor", laptop.width, laptop.height, 2, false})
	page.prefer("prefers-contrast", "more") // an emulated ratio reaches media queries only with another change
	page.until("twice the dots", func() bool { return evaluate[float64](page.settle(), dots) > 1.9*usual })
}

func TestReducedMotionOpensPausedAndDoesNotGlide(t *testing.T) {
	const watchForGlides = `globalThis.glides = 0; document.addEventListener("transitionrun", () => glides++)`
	page := open(t, laptop, "").sees("playing").run(watchForGlides).finds("glides > 0 && document.getAnimations().length > 0")
	page.prefer("prefers-reduced-motion", "reduce").reload().sees("step 0 · paused").run(watchForGlides).press("lll")
	if evaluate[int](page, "glides + document.getAnimations().length") > 0 {
		t.Error("something glides")
	}
	page.tap("Life").sees("glider").sees("paused").isAt("#screen=life&pattern=glider&paused")
}

// colourful counts the dots in a part of a picture that are clearly not grey.
func colourful(picture image.Image, part image.Rectangle) (dots int) {
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if r, _, b, _ := picture.At(x, y).RGBA(); max(r, b)-min(r, b) > 0x4000 {
				dots++
			}
		}
	}
	return dots
}

func TestForcedColoursAndPrintShowThePicture(t *testing.T) {
	const rowsOfPicture = `{ const box = document.querySelector("#picture").getBoundingClientRect(); [box.top | 0, box.bottom | 0]; }`
	const playIsLegible = `{ const style = getComputedStyle(document.querySelector("#play")); style.color !== style.backgroundColor; }`
	for _, address := range []string{"#pattern=6-5-4-3-2-1&paused", "#pattern=sweep-triangle&paused"} {
		page := open(t, laptop, address).press("g250\r").sees("step 250")
		rows := evaluate[[]int](page, rowsOfPicture)
		dotsOfPicture := func() int { return colourful(page.still(), image.Rect(0, rows[0], int(laptop.width), rows[1])) }
		page.until("a picture in colours", func() bool { return dotsOfPicture() >= 5000 })
		usual := dotsOfPicture()
		page.prefer("forced-colors", "active")
		if forced := dotsOfPicture(); forced < usual*9/10 {
			t.Errorf("%s has %d coloured dots, and %d in forced colours", address, usual, forced)
		}
		if !evaluate[bool](page, playIsLegible) {
			t.Error("in forced colours, Play has the colour of its button")
		}
		page.prefer("prefers-color-scheme", "dark")
		sheet := must(png.Decode(bytes.NewReader(page.printed())))
		if printed := colourful(sheet, sheet.Bounds()); printed < usual/10 {
			t.Errorf("%s has %d coloured dots, and %d on paper", address, usual, printed)
		}
	}
}

// printed returns a picture of the first sheet.
func (t tab) printed() []byte {
	pdftoppm, err := exec.LookPath("pdftoppm")
	if err != nil {
		t.Skip("needs pdftoppm")
	}
	cmd := exec.CommandContext(t.Context(), pdftoppm, "-png", "-singlefile", "-r", "96")
	cmd.Stdin = bytes.NewReader(must(chromedp.Run(t.ctx, chromedp.PrintToPDF())))
	sheet := must(cmd.Output())
	if *screenshots != "" {
		must(0, os.WriteFile(filepath.Join(*screenshots, "print.png"), sheet, 0o666))
	}
	return sheet
}
