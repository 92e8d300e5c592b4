package figure

import (
	"math"
	"testing"
)

func TestTheLimitsOfAPage(t *testing.T) {
	for _, page := range []Page{{Width: 19}, {Height: 5001}, {Width: math.NaN()}, {DPI: 9}, {Width: 254, Height: 254, DPI: 1001}, {Format: 9}} {
		if page.Check() == nil {
			t.Errorf("%+v accepted", page)
		}
	}
	if err := (Page{Width: 254, Height: 254, DPI: 1000}).Check(); err != nil {
		t.Error(err)
	}
}
