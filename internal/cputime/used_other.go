//go:build !unix

package cputime

import "time"

var started = time.Now()

// Used is the time on the clock, which stands in for the time that the process has run.
func Used() time.Duration { return time.Since(started) }
