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

// ParseSize reads bytes. KiB and plain K count in 1024s, KB in 1000s, and so on up.
func ParseSize(text string) (int64, error) {
	const most = 1 << 60
	notASize := fmt.Errorf("%.40q is not a size: type one such as 512MiB or 16GiB", text)
	parts := sizePattern.FindStringSubmatch(strings.ToUpper(text))
	if parts == nil {
		return 0, notASize
	}
	number := parts[1]
	prefix := parts[2]
	ending := parts[3]
	size, err := strconv.ParseFloat(number, 64)
	if err != nil {
		return 0, notASize
	}
	base := 1024.0
	if ending == "B" {
		base = 1000
	}
	if prefix != "" {
		size *= math.Pow(base, float64(1+strings.Index(sizePrefixes, prefix)))
	}
	if size < 1 {
		return 0, notASize
	}
	return int64(min(size, most)), nil
}

// FormatSize rounds up, so that the size it writes is enough.
func FormatSize(bytes int64) string {
	size, unit := float64(bytes), "B"
	for _, prefix := range sizePrefixes {
		if size >= 1024 {
			size, unit = size/1024, string(prefix)+"iB"
		}
	}
	return strconv.FormatFloat(math.Ceil(size*10)/10, 'f', -1, 64) + unit
}
