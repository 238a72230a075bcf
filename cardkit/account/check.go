package account

import (
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

// A Report is everything that can be checked about a set without playing.
type Report struct {
	*Books
	Compared [Extract + 1]int // how many blocks had each Basis
	Faults   diag.List        // of loading, accounting, comparison and wording
}

// Check loads, accounts for and compares every card of a set.
func (a *Auditor) Check(set *cards.Set) (*Report, error) {
	books, err := a.Books(set)
	if err != nil {
		return nil, err
	}
	r := &Report{Books: books, Faults: slices.Clone(books.Errors)}
	r.Faults.Append(set.Err())
	for _, e := range set.Entries() {
		c, err := a.Compare(e)
		if err != nil {
			return nil, err
		}
		r.Compared[c.Basis]++
		r.Faults = append(append(r.Faults, c.Differences...), brief(e, c.Wording)...)
	}
	r.Faults.Sort()
	return r, nil
}

// brief makes one fault of those in the wording of a block that says itself that it is not finished.
func brief(e *cards.Entry, wording diag.List) diag.List {
	if len(wording) < 2 || len(e.NotesOf(syntax.Inexact)) == 0 {
		return wording
	}
	return diag.List{diag.New(e.File, e.Line, "%s is marked INEXACT, and differs from its text in %d words: `manaproof cards show %s` lists them", e.Name, len(wording), text.Slug(e.Name))}
}

// String sums the set up, and says what was not compared.
func (r *Report) String() string {
	parts := []string{text.Count(r.Count(Block), "block")}
	for _, kind := range []struct {
		kind Kind
		word string
	}{{Supplied, "supplied"}, {LiveElsewhere, "elsewhere"}, {Refused, "refused"}, {Declined, "declined"}, {Missing, "missing"}} {
		if n := r.Count(kind.kind); n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", n, kind.word))
		}
	}
	s := fmt.Sprintf("%s: %s (%s)", r.Set.Name, text.Count(len(r.Records), "name"), strings.Join(parts, ", "))
	if r.Unfinished() {
		s += ", unfinished"
	}
	for basis, how := range slices.Backward([]string{
		Nothing:     "not compared with any printed text",
		OracleLines: "not compared with Oracle text, only with ORACLE lines",
		Digests:     "not compared with Oracle text, only with the list's digests",
		Extract:     "compared with Oracle text",
	}) {
		if n := r.Compared[basis]; n > 0 {
			s += "\n  " + text.Count(n, "block") + " " + how
		}
	}
	if r.Extract == nil {
		s += "\n  names not compared with an Oracle extract of the set"
	}
	return s
}
