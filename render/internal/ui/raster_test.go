package ui

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestASavedPictureHasTheLightColoursOfThePage(t *testing.T) {
	sheet, err := os.ReadFile("../../../cmd/webpage/page.css")
	if err != nil {
		t.Fatal(err)
	}
	light, _, _ := strings.Cut(string(sheet), "@media")
	for name, hex := range paperColours {
		if want := fmt.Sprintf("--%s: #%06x;", name, hex); !strings.Contains(light, want) {
			t.Errorf("page.css lacks %s", want)
		}
	}
}
