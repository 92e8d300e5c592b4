package cli

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

const sizePrefixes = "KMGT"

var sizePattern = regexp.MustCompile(`^(\d+\.?\d*(?:E\+?\d+)?) ?(?:([KMGT])(IB?|B)?|B)?$`)

// parseSize reads bytes. KiB and plain K count in 1024s, KB in 1000s, and so on up.
func ParseSize(text string) (int64, error) {
	m := sizePattern.FindStringSubmatch(strings.ToUpper(text))
	if m != nil {
		size, _ := strconv.ParseFloat(m[1], 64) // too large a number comes out as +Inf
		if base := 1024.0; m[2] != "" {
			if m[3] == "B" {
				base = 1000
			}
			size *= math.Pow(base, float64(1+strings.Index(sizePrefixes, m[2])))
		}
		if size >= 1 {
			return int64(min(size, 1<<60)), nil
		}
	}
	return 0, fmt.Errorf("%.40q is not a size: type one such as 512MiB or 16GiB", text)
}

// formatSize rounds up, so that the size it writes is enough.
func FormatSize(bytes int64) string {
	size, unit := float64(bytes), "B"
	for _, prefix := range sizePrefixes {
		if size >= 1024 {
			size, unit = size/1024, string(prefix)+"iB"
		}
	}
	return strconv.FormatFloat(math.Ceil(size*10)/10, 'f', -1, 64) + unit
}
