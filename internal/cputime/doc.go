// Package cputime is a clock that a busy machine does not hurry.
package cputime
