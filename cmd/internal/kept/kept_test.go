package kept

import "testing"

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
