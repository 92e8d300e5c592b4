package partition

import "math"

// MaxPartitions is the most partitions of one level that can be ranked.
const MaxPartitions = math.MaxUint32

// usesBox reports whether s needs all partitions, and not just those of a lineSpace.
func (s Survey) usesBox() bool { return s.onRing() || s.Sorted }

func (s Survey) newSpace() space {
	if s.usesBox() {
		return newBoxSpace(s, s.To)
	}
	return newLineSpace(s.To)
}

// Memory returns the bytes of the tables that Run makes. It fails past [MaxPartitions].
func (s Survey) Memory() (bytes int64, ok bool) {
	const perState = 4 + 4 // a successor and a fate
	perCount := int64(8)
	if s.Wide {
		perCount = 16
	}
	if s.usesBox() {
		states, tables := boxSize(s, s.To)
		return tables + states*(perState+perCount*int64(s.boxTallies())), states <= MaxPartitions
	}
	line := newLineSpace(s.To) // its tables are small
	counted := int64(line.size(s.To-1) + line.size(s.To-2))
	return perState*int64(line.size(s.To)) + (perCount+1)*counted, true
}
