package address

import (
	"strings"
	"testing"
)

func seed77() uint64 { return 77 }

// placeOf returns the address of what an opening shows.
func placeOf(o Opening) Place {
	switch o.Screen {
	case Life:
		return OfLife(o.Life)
	case Game:
		return OfGame(o.Game)
	case Nim:
		return OfNim(o.Nim)
	default:
		return OfViewer(o.Viewer)
	}
}

func opened(t testing.TB, text string) Opening {
	t.Helper()
	o, err := Open(text, seed77)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return o
}

func TestAWrongAddressNamesItsCause(t *testing.T) {
	for text, cause := range map[string]string{
		"#screen=chess": "not a screen", "#patern=1": "not a key", "#pattern=100%": "two hexadecimal digits",
		"#pattern=2.5": "not a whole number", "#beside=1e6": "limit is 100000", "#screen=life&pattern=cat": "not a pattern of Life",
		"#screen=nim&pattern=0": "no counters", "#screen=nim&moves=1": "not a move", "#screen=nim&moves=1:9": "pile 1",
		"#quiz=0": "quiz: it takes no value", "#quiz&screen=game": `"quiz" is not a key of the screen game`,
		"#step=-1": "negative", "#step=x": "not a number", "#view=": "view:", "#view=lab": "cups, spacetime, tracks",
		"#pattern=lap&view=tracks": "no tracks on a ring", "#speed=0": "from 0.1", "#room=3,4": "3 numbers",
		"#screen=life&drawing=1,2,3": "the x and the y", "#pattern=3@ring:4&rear=4": "rear:",
	} {
		if _, err := Open(text, seed77); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestAQuizStaysAQuizWhateverElseIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"#screen=lab&patern=4-2-2&quiz": "#screen=lab&pattern=3-2-1&quiz", "#quiz=1&screen=life": "#screen=life&pattern=glider&quiz",
		"#screen=chess&quiz": "#screen=watch&pattern=3-4-2-1&quiz", "#pattern=%&hidden": "#screen=watch&pattern=3-4-2-1&quiz",
		"#screen=lab&pattern=4-2-2&quiz%20today": "#screen=lab&pattern=3-2-1&quiz", "#screen=nim&moves=9": "#screen=nim",
	} {
		if o, err := Open(text, seed77); err == nil || placeOf(o).Text != want {
			t.Errorf("%s opens %s (%v), want %s", text, placeOf(o).Text, err, want)
		}
	}
}

func TestALinkOpensAsChatsAndSitesPassItOn(t *testing.T) {
	const link = "#screen=lab&pattern=4-2-2&quiz"
	for _, end := range []string{".", ")", ").", "!", "&fbclid=1", "?utm_source=x", "&utm_source=a&utm_medium=b", "&gclid=x."} {
		if got := placeOf(opened(t, link+end)).Text; got != link {
			t.Errorf("with %q after it, it opens %s", end, got)
		}
	}
}

// The addresses on the left are those of earlier releases, or as people type them.
func TestAnAddressIsWrittenInOneWay(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "#screen=watch&pattern=3-4-2-1",
		"#SCREEN=Lab&":               "#screen=lab&pattern=3-2-1",
		"#pattern=pair%200x2+1":      "#screen=watch&pattern=2-1-0-0-1",
		"#pattern=1x2@line:boxball":  "#screen=watch&pattern=1-1@line:boxball",
		"#pattern=1x100000":          "#screen=watch&pattern=1x100000",
		"#pattern=3+0x50+2+1x8+4x7":  "#screen=watch&pattern=3-0x50-2-1x8-4-4-4-4-4-4-4",
		"#pattern=9@ring:300:relay":  "#screen=watch&pattern=9-0x299@ring:300:relay",
		"#pattern=random:300@S2+/T3": "#screen=watch&pattern=random:300:77@line:S2+/T3",

		"#screen=watch&pattern=3-1-0-1@ring:4:relay&paused":         "#screen=watch&pattern=3-1-0-1@ring:4:relay&paused",
		"#screen=lab&pattern=4-2-2&beside=3-0-1@ring:3&paused&quiz": "#screen=lab&pattern=4-2-2&beside=3-0-1@ring:3&quiz",
		"#VIEW=Tracks&paused&step=3e2&pattern=1000":                 "#screen=watch&pattern=1000&step=300&view=tracks&paused",
		"#pattern=100@sweep&view=spacetime":                         "#screen=watch&pattern=100@line:sweep",
		"#pattern=100@sweep&view=cups":                              "#screen=watch&pattern=100@line:sweep&view=cups",

		// A plus is a space, except in a rule, and no address ends in one.
		"#pattern=4+3+2+@line:S1+/T3+":           "#screen=watch&pattern=4-3-2@line:S1+/T3%2B",
		"#pattern=4-3-2%40line%3As1+%2Ft3%2B":    "#screen=watch&pattern=4-3-2@line:S1+/T3%2B",
		"#pattern=4%203%202@LINE:s21+/t43+&quiz": "#screen=watch&pattern=4-3-2@line:S1+/T3+&quiz",

		"#screen=life&quiz&pattern=blinker&paused":       "#screen=life&pattern=blinker&paused&quiz",
		"#screen=game&moves=Ff":                          "#screen=game&moves=Ff",
		"#screen=nim&pattern=4+2+2&misere&moves=1:3,2:1": "#screen=nim&pattern=4-2-2&moves=1:3,2:1&misere",
	} {
		if got := placeOf(opened(t, text)).Text; got != want {
			t.Errorf("%s is written as %.80s, want %s", text, got, want)
		}
	}
}

func FuzzAddress(f *testing.F) {
	for _, seed := range []string{
		"#screen=lab&pattern=4-2-2&quiz&poked&slot=9", "#pattern=random:9@ring:4&beside=lap&other&rear=2&zoom=3&open=editor&lead=2",
		"#pattern=9@S1+/T3&switch=3&picture-scroll=-4&beat=2", "#screen=life&drawing=0,1,-1,2&centre=3,3&step=4&speed=2.5",
		"#screen=nim&moves=1:1,2:2&choice=2:2&binary", "#screen=game&moves=Ff&cursor=2",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		o, _ := Open(text, seed77)
		written := placeOf(o).Text
		if again := placeOf(opened(t, written)).Text; again != written {
			t.Fatalf("%s comes back as %s", written, again)
		}
		page := newWorld().open(t, o)
		page.Loop.Draw() // no state may break a screen
		page.Loop.Draw()
	})
}

// People have copied these from release 1.4, so each must go on opening a state that has just that address.
func TestTheAddressesOfRelease14(t *testing.T) {
	for _, text := range []string{
		"#screen=watch&pattern=4-2-2&beside=9-0-1-0@ring:4&zoom=2&scroll=-3&rear=7&beside-all&other&step=5&beat=2&speed=16&follow&paused&hidden",
		"#screen=watch&pattern=1000&step=9&landed&view=spacetime&picture-zoom=3&picture-across=46&picture-scroll=8&speed=128&steps=16",
		"#screen=watch&pattern=random:200:5@line:S3+/T4&picture-all&switch=12&open=groups&cursor=3&search=200&starts=50&searching",
		"#screen=watch&pattern=9-4&open=editor&cursor=2&lead=1&room=5,8,4&paused",
		"#screen=lab&pattern=3-4-2-1&slot=1&guess=5&poked&playing&quiz&answer", "#screen=lab&pattern=4-3-2-1&full",
		"#screen=life&pattern=glider&drawing=1,0,2,1&centre=4,-2&pinned&open=editor&cell=2,1&paused",
		"#screen=game&moves=Cb&cursor=3&speed=4", "#screen=nim&moves=1:3,2:1&other-rule-next&choice=3:2&binary",
	} {
		if got := placeOf(opened(t, text)).Text; got != text {
			t.Errorf("%s opens\n%s", text, got)
		}
	}
}
