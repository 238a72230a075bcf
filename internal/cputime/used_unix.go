//go:build unix

package cputime

import (
	"syscall"
	"time"
)

// Used is how long the process has run on any core, which other work on the machine hardly changes.
func Used() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for wrong arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
