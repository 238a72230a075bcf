package diag

import (
	"cmp"
	"slices"
	"strings"
)

// A List collects diagnostics, so that one run reports every fault. Return it through Err.
type List []*Diagnostic

// Add appends a new diagnostic and returns it for further detail.
func (l *List) Add(file string, line int, format string, args ...any) *Diagnostic {
	d := New(file, line, format, args...)
	*l = append(*l, d)
	return d
}

// Append adds err: a diagnostic as it is, a list or joined error part by part, and any other error by its message.
// A nil error adds nothing.
func (l *List) Append(err error) {
	switch e := err.(type) { //nolint:errorlint // unwrapping would lose the wrapper's words
	case nil:
	case *Diagnostic:
		*l = append(*l, e)
	case interface{ Unwrap() []error }:
		for _, part := range e.Unwrap() {
			l.Append(part)
		}
	default:
		*l = append(*l, &Diagnostic{Message: err.Error(), Err: err})
	}
}

// Sort orders the list by file, line and column.
func (l List) Sort() {
	slices.SortStableFunc(l, func(a, b *Diagnostic) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
}

// Err returns the list as an error, or nil if it is empty.
func (l List) Err() error {
	if len(l) == 0 {
		return nil
	}
	return l
}

// Error renders the diagnostics one below the other.
func (l List) Error() string {
	parts := make([]string, len(l))
	for i, d := range l {
		parts[i] = d.Error()
	}
	return strings.Join(parts, "\n")
}

// Unwrap returns the diagnostics, for errors.Is and errors.As.
func (l List) Unwrap() []error {
	errs := make([]error, len(l))
	for i, d := range l {
		errs[i] = d
	}
	return errs
}

// Distinct removes, in place, the diagnostics that read the same as an earlier one.
func (l List) Distinct() List {
	seen := map[string]bool{}
	return slices.DeleteFunc(l, func(d *Diagnostic) bool {
		message := d.Error()
		repeated := seen[message]
		seen[message] = true
		return repeated
	})
}
