package automaton

import "math/big"

// The plain census is the same recurrence on one goroutine, with a map from the
// bytes of each partition. It is an oracle, and the baseline of the benchmarks.

type plainEntry struct {
	count   uint64
	sowings int
}

type plainLevel map[string]plainEntry

func (l plainLevel) add(partition []byte, e plainEntry) {
	old := l[string(partition)]
	l[string(partition)] = plainEntry{old.count + e.count, max(old.sowings, e.sowings)}
}

// plainSow sows a partition into buffer.
func plainSow(b Board, partition string, buffer []byte) []byte {
	cups := buffer[:copy(buffer, partition[1:])]
	for hand, at := partition[0], 0; hand > 0; hand, at = hand-1, at+1 {
		if at == b.lap() {
			at = 0
		}
		if at == len(cups) {
			cups = append(cups, 0)
		}
		cups[at]++
	}
	return cups
}

func plainLine(n int) plainLevel {
	level, buffer := plainLevel{"\x01": {1, 0}}, make([]byte, n+1)
	for range n - 1 {
		next := make(plainLevel, len(level))
		for partition, e := range level {
			joined := buffer[:copy(buffer, partition)]
			joined[0]++
			next.add(joined, e)
			sown := plainSow(Board{}, partition, buffer)
			sown[0]++
			next.add(sown, plainEntry{e.count, e.sowings + 1})
		}
		level = next
	}
	return level
}

func plainRing(b Board, n int) plainLevel {
	lanes, buffer := make([]plainLevel, b.cups), make([]byte, n+1)
	for s := 1; s <= n; s++ {
		lanes[0] = plainLevel{string([]byte{byte(s)}): {1, 0}}
		for i := 1; i < b.cups; i++ {
			next := make(plainLevel, len(lanes[i]))
			for partition, e := range lanes[i] {
				joined := buffer[:copy(buffer, partition)]
				joined[0]++
				next.add(joined, e)
			}
			for partition, e := range lanes[i-1] {
				next.add(plainSow(b, partition, buffer), plainEntry{e.count, i})
			}
			lanes[i] = next
		}
	}
	return lanes[b.cups-1]
}

type plainFate struct {
	name  string
	depth int
}

// plainCensus returns the basins by cycle, and the longest transient, of 3 or more pebbles.
func plainCensus(b Board, n int) (basins map[string]*big.Int, longest int64) {
	var level plainLevel
	if b.IsRing() {
		level = plainRing(b, n)
	} else {
		level = plainLine(n)
	}
	fates, buffer := map[string]plainFate{}, make([]byte, n+1)
	sow := func(partition string) string { return string(plainSow(b, partition, buffer)) }
	var fateOf func(partition string) plainFate
	fateOf = func(partition string) plainFate {
		f, seen := fates[partition]
		switch {
		case !seen:
			fates[partition] = plainFate{}
			if after := fateOf(sow(partition)); fates[partition].name == "" {
				fates[partition] = plainFate{after.name, after.depth + 1}
			}
		case f.name == "": // met again while it is being followed: a new cycle
			name := partition
			for p := sow(partition); p != partition; p = sow(p) {
				name = max(name, p)
			}
			for p := partition; fates[p].name == ""; p = sow(p) {
				fates[p] = plainFate{name, 0}
			}
		default:
			return f
		}
		return fates[partition]
	}
	sums := map[string]uint64{}
	for partition, e := range level {
		f := fateOf(partition)
		sums[f.name] += e.count
		if f.depth > 0 {
			longest = max(longest, int64(e.sowings+f.depth))
		}
	}
	basins = map[string]*big.Int{}
	for name, sum := range sums {
		cups := make([]int, len(name))
		for i := range cups {
			cups[i] = int(name[i])
		}
		basins[must(New(b, cups...)).String()] = new(big.Int).SetUint64(sum)
	}
	return basins, longest
}
