package main

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

func (t tab) typeOnGlass(text string) tab {
	t.finds(`document.activeElement.id === "field"`)
	must(chromedp.Call(t.ctx, input.InsertText, input.InsertTextParams{Text: text}))
	return t.tap("OK")
}

// above returns a spot over the pebbles whose label is at another.
func above(at spot) spot { return spot{at.X, at.Y - 30} }

func TestAPhoneNeedsNoKeys(t *testing.T) {
	page := open(t, phone, "#paused").sees("scoop the rear cup").tap("Next step").sees("step 1 ").tap("Play").sees("playing").tap("Pause")
	page.tap("Patterns", "box-collision").sees("3 groups").tap("Rules", "plain").sees("transient")
	page.tap("Type in").typeOnGlass("4 x").sees("not a number").run(`document.querySelector("#field").select()`).typeOnGlass("4 2 1")
	page.sees("period 4").tap("Edit", "1", "Done").isAt("#screen=watch&pattern=4-2-2&paused")
	page.tap("Keep this pattern").typeOnGlass("crêpe").tap("Patterns").sees("crêpe").tap("Close the list")
	page.tap("What came before", "1 3 2 2").sees("Transient 1").tap("Undo", "Close the list")
	page.tap("Help").sees("one sowing back").tap("Space-time").finds(`document.querySelector("canvas")`)
	page.tap("Lab", "Larger").sees("order 4, 0 extras")
	topMarkOfEight := spot{page.find("8").X, page.find("period by pebbles").Y + 30}
	page.tapAt(topMarkOfEight, 1).isAt("#screen=lab&pattern=4-3-1")
	page.tap("Life", "Clear the grid").sees("0 cells").tapAt(spot{180, 230}, 1).sees("1 cell")
	page.tap("Play Owari").tapAt(above(page.find("C")), 1).finds(`location.hash.includes("moves=C")`)
	page.tap("Play Nim", "Hint", "Take").sees("You took 1 from pile 1")
}

func TestASwitchTellsItsNameAndItsState(t *testing.T) {
	const takesTwo = `document.querySelector('[aria-label$="takes along cups of 2"]')`
	page := open(t, phone, "#pattern=3-4-2-1@line:S1+/T3&paused").press("S").finds(takesTwo + `.ariaPressed === "false"`)
	button := evaluate[box](page, takesTwo+".getBoundingClientRect().toJSON()")
	page.tapAt(spot{button.X + button.Width/2, button.Y + button.Height/2}, 1)
	page.sees("line:S1+/T23").finds(takesTwo + `.ariaPressed === "true"`)
}

func TestMoreStaysOpenForAButtonThatRepeats(t *testing.T) {
	page := open(t, phone, "#pattern=3-4-2-1&paused").tap("Scroll right").sees("Close")
	page.tap("Show it all").lacks("Close")
}

func TestAPinchOrASwipePlaysNoMove(t *testing.T) {
	page := open(t, phone, "#screen=game").sees("South (you) to move")
	left, right := above(page.find("B")), above(page.find("D"))
	slide := func(from []spot, by ...float64) {
		page.touch("touchStart", 0, from...)
		for i := range 8 {
			var fingers []spot
			for k, finger := range from {
				fingers = append(fingers, spot{finger.X + by[k]*float64(i+1)/8, finger.Y})
			}
			page.touch("touchMove", 0, fingers...)
		}
		page.touch("touchEnd", 0).settle()
	}
	slide([]spot{left}, 100)
	slide([]spot{left}, 20) // within one pit
	slide([]spot{left, right}, 0, 0)
	slide([]spot{left, right}, -60, 60)
	page.finds("visualViewport.scale > 1.2")
	if !strings.Contains(page.text(), "move 1") || page.address() != "#screen=game" {
		t.Errorf("a move was played: %s", page.address())
	}
}

func TestADoubleTapDoesOneThing(t *testing.T) {
	for _, d := range []device{phone, laptop} {
		page := open(t, d, "#paused")
		page.tapAt(page.find("Next step"), 2).sees("step 2 ") // but stepping is meant to be repeated
		page.tapAt(page.find("Play"), 2).sees("playing").tap("Pause")
		page.tapAt(page.find("Patterns"), 2).sees("named patterns")
		page.tapAt(page.find("flip"), 2).sees("2 pebbles").tap("Undo").sees("10 pebbles")
		page.goTo("#screen=game").tapAt(above(page.find("A")), 2).sees("move 3").finds(`/moves=A[a-f]$/.test(location.hash)`)
		page.goTo("#screen=nim").tapAt(page.find("Take"), 2).sees("2. The computer").lacks("3. You")
		if scale := evaluate[float64](page, "visualViewport.scale"); scale != 1 {
			t.Errorf("the page is magnified %v times", scale)
		}
	}
}

func TestAClickThatNoPointerMadeDoesNothing(t *testing.T) {
	page := open(t, phone, "#pattern=3-4&paused").press("e").tap("4").sees("8 pebbles")
	page.run(`document.querySelector("#picture").click()`).settle().press("l").sees("8 pebbles")
}

func TestADragOutOfTheHelpLeavesItOpen(t *testing.T) {
	page := open(t, laptop, "#paused").press("?").sees("edit the cups")
	page.do(chromedp.DragAndDropXY(600, 100, 50, 100)).settle().settle().sees("edit the cups")
	page.tapAt(spot{50, 300}, 1).lacks("edit the cups")
}
