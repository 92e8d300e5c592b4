package lab

// RowsOfPeriods returns the periods in each row of a chart that has those marks.
func RowsOfPeriods(marks []Find, rows int) [][]int {
	return periodChart{marks: marks}.rowsOfPeriods(rows)
}
