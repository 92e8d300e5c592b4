package numbers

import (
	"strings"
	"testing"
)

func TestAWrongCountGetsTheHintThatSuitsIt(t *testing.T) {
	for text, hint := range map[string]string{
		"": "missing", "-3": "negative", "10^6": "1e6", "2^5": "2x5", "1,000": "type 1000", "1.5": "whole number:", "1.25e1": "whole number:",
		"three": "not a number", "1" + strings.Repeat(",000", 20): "not a number",
	} {
		if _, err := Count(text); err == nil || !strings.Contains(err.Error(), hint) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestALongTextIsQuotedInPart(t *testing.T) {
	whole := strings.Repeat("é", 40)
	if short, long := Quote(whole), Quote(whole+"x"); short != `"`+whole+`"` || long != `"`+whole+`..."` {
		t.Errorf("the quotes are %s and %s", short, long)
	}
}
