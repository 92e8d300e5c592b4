package pane_test

import (
	"strings"
	"testing"

	"example.org/owari/render/internal/viewertest"
)

func TestTheStatusLineSaysWhatThePatternIsDoing(t *testing.T) {
	for text, want := range map[string]string{"3 4 2 1": "The rule: scoop", "3 2 1": "A marching group", "4 2 2": "On the cycle"} {
		viewertest.Watch(t, text, viewertest.Options{}).Sees(want)
		viewertest.Watch(t, text, viewertest.Options{Quiz: true}).Sees("The rule: scoop")
	}
	viewertest.Watch(t, "3 2 1", viewertest.Options{Lab: true}).Sees("Put an extra").Press("Enter").Lacks("Put an extra")
	viewertest.Watch(t, "4 3 2", viewertest.Options{}).Press("b").Sees("into 4 3 2", "●", "period 4").Press("Enter").Sees("no way further back")
	viewertest.Watch(t, "1", viewertest.Options{}).Press("/ 4321 Enter").Sees("That is one cup")
}

func TestACutVerdictSaysSo(t *testing.T) {
	viewertest.Watch(t, "random:200:1@ring:60", viewertest.Options{}).Sees("10 and …")
}

func TestAScreenReaderHearsEachStepOnlyWhilePaused(t *testing.T) {
	p := viewertest.WatchInPage(t, "3 4 2 1", viewertest.Options{}).Press("Next step")
	if spoken := p.View().Spoken; !strings.Contains(spoken, "5 3 2") || !strings.Contains(spoken, "Transient 13") {
		t.Errorf("paused, it says %q", spoken)
	}
	playing := p.Press("Play").View().Spoken
	for range 100 {
		p.Model.Tick()
		if spoken := p.View().Spoken; spoken != playing {
			t.Fatalf("playing, it says %q after %q", spoken, playing)
		}
	}
}

func TestAQuizHidesTheGroups(t *testing.T) {
	viewertest.Watch(t, "box-collision", viewertest.Options{Quiz: true}).Sees("Which groups").Lacks("apart", "1, 2 and 4").Press("v").Sees("1, 2 and 4")
}

func TestKeysAnswerWhileACycleIsLookedFor(t *testing.T) {
	s := viewertest.Watch(t, "4x16@ring:16:endless", viewertest.Options{})
	s.Write("jjc")
	if screen := strings.Join(s.Rows(), "\n"); !strings.Contains(screen, "step 2") || !strings.Contains(screen, "No cycle has been found") {
		t.Errorf("the screen is:\n%s", screen)
	}
	s = viewertest.Watch(t, "4x16@ring:16:endless", viewertest.Options{MaxSteps: 300_000}).Sees("out of reach", "300,000 sowings")
	s.Press("g 1e15 Enter").Sees("too far", "step 0")
}

func TestAQuizAsksWhatSuitsTheRule(t *testing.T) {
	for text, question := range map[string]string{"3 4 2 1": "period", "tiny-loop": "ever end", "box-collision": "groups"} {
		if heard := viewertest.WatchInPage(t, text, viewertest.Options{Quiz: true}).View().Spoken; !strings.Contains(heard, question) {
			t.Errorf("%s asks %q", text, heard)
		}
	}
}

func TestTheScreenDoesNotMislead(t *testing.T) {
	viewertest.Watch(t, "2x6 @ring:6:relay", viewertest.Options{}).Sees("as 1 3 3 0 1 4", "read from the hand").Press("/").Sees("goes on ring:6:relay", "@line")
	viewertest.Watch(t, "1 2", viewertest.Options{}).Press("b").Sees("No pattern without gaps leads to 1 2")
}

func TestQuizHidesEveryAnswer(t *testing.T) {
	s := viewertest.Watch(t, "4 2 2", viewertest.Options{Quiz: true}).Press("Down Down").Lacks("period 2", "cycle", "◆", "transient", "┃")
	s.Press("a").Lacks("period 2", "unit", "cycles of").Press("v").Sees("period 2", "unit")
	s.Press("Esc").Sees("periods 2 and 4", "◆").Press("/ 4_3_1 Enter").Lacks("period 4")
	viewertest.Watch(t, "3 2 1", viewertest.Options{Quiz: true, Lab: true}).Press("Enter").Sees("v verdict").Press("v").Sees("period 4").Press("Right Enter").Lacks("period 4")
	viewertest.Watch(t, "tiny-loop", viewertest.Options{Quiz: true}).Press("t").Sees("ever end").Lacks("period")
}

func TestALargeVerdictComesFromTheBackground(t *testing.T) {
	s := viewertest.Watch(t, "1e5", viewertest.Options{})
	if screen := strings.Join(s.Rows(), "\n"); !strings.Contains(screen, "working it out") {
		t.Fatalf("the verdict did not wait for the loop:\n%s", screen)
	}
	s.Write("e1") // keys answer meanwhile, and the stale verdict is dropped
	s.Sees("period 1", "1 pebble").Lacks("447")
}

func TestTheViewerSaysThatAVerdictIsStillToCome(t *testing.T) {
	s := viewertest.Watch(t, "3000", viewertest.Options{})
	viewertest.ShowsAtOnce(s, "working it out")
	s.Model.Timeline.Run().Searched = 777 // under the law a cycle is certain, so that is no news
	s.Write("t")
	viewertest.ShowsAtOnce(s, "working it out")
	if heard := s.Model.Outcome(); heard != "" {
		t.Errorf("a screen reader hears %q", heard)
	}
	s.Sees("Transient").Lacks("orking it out")
}

func TestALongSearchTellsHowFarItHasCome(t *testing.T) {
	s := viewertest.Watch(t, "3000 @ring:30:endless", viewertest.Options{MaxSteps: 1000})
	viewertest.ShowsAtOnce(s, "working it out")
	s.Model.Timeline.Run().Searched = 777
	viewertest.ShowsAtOnce(s, "still looking")
	viewertest.ShowsAtOnce(s, "777")
	s.Sees("out of reach", "1000").Lacks("still looking")
}
