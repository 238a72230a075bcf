package rules

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/resources"
	"github.com/manaproof/manaproof/internal/text"
)

// A Report is the result of checking citations.
type Report struct {
	// Cited holds the citations of each number.
	Cited map[Number][]Citation
	// Changes has an entry for each cited number that does not hold, in the rules' order.
	Changes []Change
	Lock    *Lock
	// Document is the edition whose text was compared, or nil if there was none.
	Document *Document
}

// Open reads the rules from the resources. If they have not been fetched, it returns nil and no error.
func Open(dir resources.Dir) (*Document, error) {
	d, err := ReadFile(dir.Rules())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return d, err
}

// CheckWorkspace checks all of a workspace's citations against its lock and, unless it is nil, against d.
// The error is for files that cannot be read; what does not hold is in the report.
func CheckWorkspace(workspace fs.FS, d *Document) (*Report, error) {
	lock, err := OpenLock(workspace)
	if err != nil {
		return nil, err
	}
	citations, err := Scan(workspace)
	if err != nil {
		return nil, err
	}
	return Check(citations, lock, d), nil
}

// Check requires each cited number to be in the lock and, unless d is nil, to have the locked text in d.
func Check(citations []Citation, lock *Lock, d *Document) *Report {
	r := &Report{Cited: map[Number][]Citation{}, Lock: lock, Document: d}
	for _, c := range citations {
		r.Cited[c.Number] = append(r.Cited[c.Number], c)
	}
	other := lock
	if d != nil {
		other = NewLock(d)
	}
	editions := newComparison(lock, other)
	for _, n := range r.Numbers() {
		if change, changed := editions.change(n); changed {
			r.Changes = append(r.Changes, change)
		}
	}
	return r
}

// Numbers returns the cited numbers in the rules' order.
func (r *Report) Numbers() []Number { return slices.SortedFunc(maps.Keys(r.Cited), Number.Compare) }

// Diagnostics has one entry for each change, at the rule's first citation, with its other citations in a note.
func (r *Report) Diagnostics() diag.List {
	var list diag.List
	for _, change := range r.Changes {
		citations := r.Cited[change.Number]
		first := citations[0]
		d := list.Add(first.File, first.Line, "%s", change).WithSource(first.Source).MarkBytes(first.Start, first.End)
		if change.Verdict == Nonexistent {
			if hint := r.Lock.Hint(change.Number); hint != "" {
				d.Note("%s", hint)
			}
		}
		for _, c := range citations[1:] {
			d.Note("also at %s:%d", c.File, c.Line)
		}
	}
	return list
}

// Summary says in one line what was checked, and what was not.
func (r *Report) Summary() string {
	citations := 0
	for _, cited := range r.Cited {
		citations += len(cited)
	}
	counts := text.Count(citations, "citation") + " of " + text.Count(len(r.Cited), "rule")
	if len(r.Changes) > 0 {
		counts += fmt.Sprintf(" (%d failed)", len(r.Changes))
	}
	switch {
	case r.Document == nil:
		return fmt.Sprintf("%s; numbers checked against the lock of %s; the rules' text was not compared ('manaproof rules fetch' downloads it)", counts, r.Lock.Edition)
	case r.Document.Edition != r.Lock.Edition:
		return fmt.Sprintf("%s, locked to the rules of %s and compared with those of %s", counts, r.Lock.Edition, r.Document.Edition)
	}
	return fmt.Sprintf("%s, compared with the rules of %s", counts, r.Document.Edition)
}

// Hint says how far the numbers run where a nonexistent one would stand, or returns "".
// It suggests no rule, since a real number on the wrong rule is worse than a wrong number.
func (l *Lock) Hint(n Number) string {
	if !n.wellFormed() {
		return "A rule's number looks like 704, 704.5 or 704.5g."
	}
	parent := n.Parent()
	for parent != "" && !l.Has(parent) {
		parent = parent.Parent()
	}
	if parent == "" {
		return ""
	}
	var children []Number
	for other := range l.prints {
		if other.Parent() == parent {
			children = append(children, other)
		}
	}
	if len(children) == 0 {
		return fmt.Sprintf("%s has nothing under it.", parent)
	}
	return fmt.Sprintf("%s runs from %s to %s.", parent, slices.MinFunc(children, Number.Compare), slices.MaxFunc(children, Number.Compare))
}
