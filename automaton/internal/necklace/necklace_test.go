package necklace

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestNecklacesEqualTryingEveryWord(t *testing.T) {
	for length := 2; length <= 15; length++ {
		byOnes := make([][]Word, length+1)
		for bits := 1<<length - 1; bits >= 0; bits-- {
			w := Word(fmt.Sprintf("%0*b", length, bits))
			greatest := w
			for i := range w {
				greatest = max(greatest, w[i:]+w[:i])
			}
			if w.GreatestRotation() != greatest {
				t.Fatalf("%s rotates to %s, want %s", w, w.GreatestRotation(), greatest)
			}
			if w == greatest {
				byOnes[w.Ones()] = append(byOnes[w.Ones()], w)
			}
		}
		for ones, all := range byOnes {
			if all[0] != Greatest(length, ones) || all[len(all)-1] != least(length, ones) {
				t.Errorf("wrong ends for %d ones in %d", ones, length)
			}
			padded := slices.Concat([]Word{""}, all, []Word{""})
			for i, w := range all {
				greater, _ := w.greater()
				lesser, _ := w.Lesser()
				if greater != padded[i] || lesser != padded[i+2] {
					t.Fatalf("%s lies between %q and %q, want %q and %q", w, greater, lesser, padded[i], padded[i+2])
				}
			}
		}
	}
}

// Trying one place after another would take hours for this word.
func TestTheGreatestRotationOfAVeryLongWordIsFound(t *testing.T) {
	zeros := Word(strings.Repeat("0", 5_000_000))
	if (zeros + "1").GreatestRotation() != "1"+zeros {
		t.Error("the one does not come first")
	}
}
