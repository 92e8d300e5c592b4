package automaton

import (
	"context"
	"strings"
	"testing"
)

func TestABasinThatWouldTakeDaysIsRefusedBeforeAnyStartIsVisited(t *testing.T) {
	skipIfShort(t)
	const counted, estimated = "has more starts than the limit", "seems to have more starts than the limit"
	for _, c := range []struct {
		pattern string
		sorted  bool
		cause   string
	}{
		{"marching:10", false, counted},   // 2^54 starts
		{"marching:25", true, counted},    // about 6e16
		{"300 @ring:30", true, counted},   // about 1.5e15
		{"5 @ring:10000", false, counted}, // C(10003, 4)
		{"4 @ring:10000", false, counted}, // C(10002, 3), each of 10,000 cups
		{"48", false, counted},            // by the census, for it has several cycles
		{"305 @ring:30", true, estimated},
		{"8 @ring:10000", false, estimated},
		{alternating(30), true, estimated},
		{alternating(60), true, estimated}, // A001075 grows by a factor of 3.7
	} {
		ctx, stop := context.WithCancel(t.Context())
		_, err := BasinSurvey{must(Parse(c.pattern)), c.sorted}.Distribution(ctx, ByTransient, func(done, total int64) {
			if done > 0 || total > 0 {
				stop()
			}
		})
		stop()
		if err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s: %v", c.pattern, err)
		}
	}
}

// The first two are p(100) and p(200), as MacMahon gave them. Into at most three parts there are round((n+3)²/12) ways.
func TestCountingPartitions(t *testing.T) {
	for _, c := range []struct {
		n, largestPart int
		want           float64
	}{{100, 100, 190_569_292}, {200, 1000, 3_972_999_029_388}, {999_999, 3, 83_333_666_667}} {
		if got := countPartitions(c.n, c.largestPart); got != c.want {
			t.Errorf("%d into parts up to %d: %.0f ways, want %.0f", c.n, c.largestPart, got, c.want)
		}
	}
}
