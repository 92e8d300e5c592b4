// Package plots draws the charts of owari, each to an io.Writer, in the frame of package figure.
// The same call always writes the same bytes.
package plots
