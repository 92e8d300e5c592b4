package cli

import "testing"

func TestSizes(t *testing.T) {
	for text, want := range map[string]int64{"5": 5, "2k": 2048, "2KB": 2000, "1.5 MiB": 3 << 19, "8G": 8 << 30, "8gb": 8e9, "1e3B": 1000} {
		if got, err := ParseSize(text); got != want {
			t.Errorf("%s is %d bytes (%v), want %d", text, got, err, want)
		}
	}
	for bytes, want := range map[int64]string{1: "1B", 1024: "1KiB", 1025: "1.1KiB", 8 << 30: "8GiB"} {
		if got := FormatSize(bytes); got != want {
			t.Errorf("%d bytes are %s, want %s", bytes, got, want)
		}
	}
}
