package kept

import (
	"testing"

	"example.org/owari/automaton"
)

func TestRemovingAPatternLeavesTheOthersAsTheyWere(t *testing.T) {
	const formula, ring, namesake = "'=1+1,5 1,line\n", "\"a, b\",9 0 1 0,ring:4\n", "'=1+1,7,line\n"
	table := Header + formula + ring + namesake
	all, err := Read(table)
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		unwanted automaton.Named
		want     string
	}{
		{automaton.Named{Name: "unknown", Pattern: all[0].Pattern}, table},
		{all[2], Header + formula + ring},
		{all[0], Header + ring},
		{all[1], ""},
	} {
		table, err = Without(table, step.unwanted)
		if table != step.want || err != nil {
			t.Fatalf("without %v the table is %q, %v", step.unwanted, table, err)
		}
	}
}

func TestReadGivesEachNameAndPattern(t *testing.T) {
	all, err := Read(Header + "waltz,2 1 1,line\n'=sum,3 1 0 1,ring:4:relay\n")
	if err != nil || len(all) != 2 {
		t.Fatalf("%d patterns are read (%v)", len(all), err)
	}
	for i, want := range []string{"waltz is 2 1 1", "=sum is 3 1 0 1 @ring:4:relay"} {
		if got := all[i].Name + " is " + all[i].Pattern.Notation(); got != want {
			t.Errorf("%s, but %s", got, want)
		}
	}
}

func TestReadRefusesADamagedRow(t *testing.T) {
	for _, row := range []string{"waltz,2 1 1\n", "waltz,2 1 1,line,more\n", "waltz,2 1 1,square\n"} {
		if _, err := Read(Header + row); err == nil {
			t.Errorf("%q is read", row)
		}
	}
}
