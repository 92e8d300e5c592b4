package automaton

import (
	"flag"
	"os"
	"testing"
)

// TestMain seeds the property tests; -rapid.seed chooses another seed.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1927"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}
