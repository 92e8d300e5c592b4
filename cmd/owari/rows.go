package main

import "iter"

// collect returns all rows, unless they could not begin, or fail on the way.
func collect[R any](rows iter.Seq2[R, error], err error) ([]R, error) {
	if err != nil {
		return nil, err
	}
	var all []R
	for row, err := range rows {
		if err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, nil
}

// A part is one of the rows that a whole result gives, such as one basin of a census.
type part[Whole, Part any] struct {
	whole Whole
	part  Part
	last  bool // it is the last part of its result
}

// partsOf returns the parts of each result in turn, up to the first error.
func partsOf[Whole, Part any](results iter.Seq2[Whole, error], parts func(Whole) []Part) iter.Seq2[part[Whole, Part], error] {
	return func(yield func(part[Whole, Part], error) bool) {
		for whole, err := range results {
			if err != nil {
				yield(part[Whole, Part]{}, err)
				return
			}
			all := parts(whole)
			for i, one := range all {
				if !yield(part[Whole, Part]{whole, one, i == len(all)-1}, nil) {
					return
				}
			}
		}
	}
}
