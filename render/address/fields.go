package address

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
)

// A field ties a key to one part of a state, for reading and for writing.
type field struct {
	key     string
	value   string // as the state has it
	isUsual bool   // then the key is left out
	set     func(value string) error
}

// flagFor is a key without a value.
func flagFor(key string, isOn bool, switchOn func()) field {
	return field{key: key, isUsual: !isOn, set: func(value string) error {
		if value != "" {
			return errors.New("it takes no value: write it alone, or leave it out")
		}
		switchOn()
		return nil
	}}
}

func flag(key string, part *bool) field { return flagFor(key, *part, func() { *part = true }) }

// choice has a name for each value, counted from 0.
func choice[N ~uint8](key string, part *N, usual N, names ...string) field {
	return field{key, names[*part], *part == usual, func(value string) error {
		at := slices.Index(names, strings.ToLower(value))
		if at < 0 {
			return fmt.Errorf("%.40q is not known: type one of %s", value, strings.Join(names, ", "))
		}
		*part = N(at)
		return nil
	}}
}

// number is usually 0.
func number[N int | int64](key string, part *N, least, most N) field {
	return numbers(key, least, most, part)
}

// numbers are parted by commas, and are usually all 0.
func numbers[N int | int64](key string, least, most N, parts ...*N) field {
	var values []N
	for _, part := range parts {
		values = append(values, *part)
	}
	isUsual := !slices.ContainsFunc(values, func(n N) bool { return n != 0 })
	return field{key, joined(values), isUsual, func(value string) error {
		read, err := parseNumbers(value, least, most)
		if err == nil && len(read) != len(parts) {
			err = fmt.Errorf("it takes %s", words.Count(len(parts), "number"))
		}
		for i := 0; err == nil && i < len(parts); i++ {
			*parts[i] = read[i]
		}
		return err
	}}
}

func joined[N int | int64](values []N) string {
	var texts []string
	for _, n := range values {
		texts = append(texts, strconv.FormatInt(int64(n), 10))
	}
	return strings.Join(texts, ",")
}

func parseNumbers[N int | int64](value string, least, most N) (read []N, err error) {
	for text := range strings.FieldsFuncSeq(value, func(r rune) bool { return r == ',' }) {
		size, isNegative := strings.CutPrefix(text, "-")
		var n int64
		if isNegative && least < 0 {
			n, err = automaton.ParseCount(size, 0, -int64(least))
			n = -n
		} else {
			n, err = automaton.ParseCount(text, max(int64(least), 0), int64(most))
		}
		if err != nil {
			return nil, err
		}
		read = append(read, N(n))
	}
	return read, nil
}

// onlyIf returns f for a part that counts only while it is in use. Reading it calls use.
func (f field) onlyIf(isInUse bool, use func()) field {
	return field{f.key, f.value, !isInUse, func(value string) error {
		use()
		return f.set(value)
	}}
}

// speed is in pebbles a second, and usually left to the screen.
func speed(part *ui.Speed) field {
	return field{"speed", strconv.FormatFloat(float64(*part), 'f', -1, 64), *part == 0, func(value string) error {
		pebbles, err := strconv.ParseFloat(value, 64)
		if isInRange := pebbles >= ui.MinSpeed && pebbles <= ui.MaxSpeed; err != nil || !isInRange {
			return fmt.Errorf("type pebbles a second, from %v to %d", ui.MinSpeed, int(ui.MaxSpeed))
		}
		*part = ui.Speed(pebbles)
		return nil
	}}
}

// given is a field that has been read before the others, which depend on it.
func given(key, value, usual string) field {
	return field{key: key, value: value, isUsual: value == usual}
}
