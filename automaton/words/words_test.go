package words

import "testing"

func TestCountsAndLists(t *testing.T) {
	for _, c := range [][2]string{
		{Count(1, "pass"), "1 pass"}, {Count(0, "cup"), "0 cups"}, {Count(12345, "pass"), "12345 passes"},
		{GroupedCount(9999, "start"), "9999 starts"}, {GroupedCount(1234567, "start"), "1,234,567 starts"}, {Grouped(100_000), "100,000"},
		{List([]int{2}, "and"), "2"}, {List([]int{2, 3, 6}, "and"), "2, 3 and 6"}, {List([]string{"a", "b"}, "or"), "a or b"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
