//go:build !unix && !js

package ui

import "os"

// stopSignals never tells of any: a terminal without job control sends none.
func stopSignals() (stops <-chan os.Signal, forget func()) { return nil, func() {} }
