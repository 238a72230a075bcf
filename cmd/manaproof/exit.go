package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/manaproof/manaproof/internal/diag"
)

const (
	exitOK          = 0
	exitFailed      = 1 // a check failed
	exitUnusable    = 2 // wrong usage or unreadable input: every error that is not a checkFailure
	exitInterrupted = 130
)

// A checkFailure says that the command did its work and found that something does not hold.
type checkFailure struct{ error }

func (f checkFailure) Unwrap() error { return f.error }

// errFailed ends a command with status 1 and no further message, once it has printed its own results.
var errFailed error = checkFailure{errors.New("a check failed")}

// failedf ends a command with status 1 and a message on standard error.
func failedf(format string, args ...any) error { return checkFailure{fmt.Errorf(format, args...)} }

// A usageError is a fault in the command line itself.
type usageError struct{ error }

func (u usageError) Unwrap() error { return u.error }

// usagef ends a command with status 2, a message and a pointer to its help.
func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// exitStatus prints err, if it has anything to say, and returns the status that it stands for.
func exitStatus(stderr io.Writer, command string, err error) int {
	if err == nil {
		return exitOK
	}
	if errors.Is(err, errFailed) {
		return exitFailed
	}
	// A diagnostic starts with its file and line, where editors look for them.
	if _, located := errors.AsType[*diag.Diagnostic](err); !located {
		fmt.Fprint(stderr, paletteFor(stderr).red("error:"), " ")
	}
	fmt.Fprintln(stderr, diag.Printable(err.Error()))
	if _, ok := errors.AsType[checkFailure](err); ok {
		return exitFailed
	}
	if _, ok := errors.AsType[usageError](err); ok {
		fmt.Fprintf(stderr, "See '%s --help'.\n", command)
	}
	return exitUnusable
}
