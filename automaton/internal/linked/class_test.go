package linked

import "testing"

// A search leaves a class once it has met that many patterns, so too great a size would waste its time.
func TestTheSizesOfTheClassesAddUpToTheLinkedPatterns(t *testing.T) {
	for i, want := range []int64{1, 2, 5, 13, 35, 95} { // OEIS A007075
		var patterns int64
		for c := range classes(i + 1) {
			patterns += c.size()
		}
		if patterns != want {
			t.Errorf("the classes of %d pebbles have %d patterns", i+1, patterns)
		}
	}
}
