package necklace

import (
	"strings"
	"testing"
)

// Trying one place after another would take hours for this word.
func TestTheGreatestRotationOfAVeryLongWordIsFound(t *testing.T) {
	zeros := Word(strings.Repeat("0", 5_000_000))
	if (zeros + "1").GreatestRotation() != "1"+zeros {
		t.Error("the one does not come first")
	}
}
