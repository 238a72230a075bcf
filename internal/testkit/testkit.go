// Package testkit holds what the tests of several packages share. Only tests import it.
package testkit

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// The seed is set before the flags are parsed, so -rapid.seed still picks other cases.
func init() {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}

// Check tests a property on the same cases in every run.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	rapid.Check(t, property)
}

// Must returns the value of a call that a test relies on, and panics at an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
