//go:build !unix

package main

// machineGrants has no way to ask here.
func machineGrants(int64) bool { return true }
