package address

import "testing"

func TestOnlyAnotherScreenOrPatternIsAnotherPlace(t *testing.T) {
	here := Address{Pattern: "4-2-2", Beside: "3"}
	for other, isSame := range map[Address]bool{
		{Pattern: "4-2-2", Beside: "3", Moves: "Ab", Paused: true}: true,
		{Pattern: "4-2-2", Beside: "3", Screen: Lab}:               false,
		{Pattern: "4-2-1", Beside: "3"}:                            false,
		{Pattern: "4-2-2"}:                                         false,
	} {
		if here.IsSamePlace(other) != isSame {
			t.Errorf("%v is the same place as %v: %v", other, here, !isSame)
		}
	}
}
