//go:build !unix

package main

// machineGrants takes the memory for granted, for this system has no way to ask.
func machineGrants(int64) bool { return true }
