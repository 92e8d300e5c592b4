package film_test

import (
	"bytes"
	"testing"

	"example.org/owari/plots/film"
	"example.org/owari/plots/internal/charttest"
)

func TestFramesStoreOnlyWhatChanged(t *testing.T) {
	charttest.SkipIfShort(t)
	var out bytes.Buffer
	must(film.Film{Run: wholeRun("opening")}.GIF(t.Context(), &out))
	if out.Len() > 1_500_000 {
		t.Errorf("the opening takes %d bytes", out.Len())
	}
}
