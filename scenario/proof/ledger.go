package proof

import (
	"context"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/diag"
)

// State is how a printed name stands.
type State string

// The six states, and one for a block that is none of them.
const (
	Live          State = "live"
	Unproven      State = "UNPROVEN"
	Untested      State = "UNTESTED"
	LiveElsewhere State = "LIVE-ELSEWHERE"
	Refused       State = "REFUSED"
	Declined      State = "DECLINED"
	Broken        State = "BROKEN" // the block doesn't load
)

// States lists the states in the order of the ledger's columns.
func States() []State {
	return []State{Live, Unproven, Untested, LiveElsewhere, Refused, Declined, Broken}
}

// ParseState reads a state in any letter case.
func ParseState(word string) (State, bool) {
	i := slices.IndexFunc(States(), func(s State) bool { return strings.EqualFold(string(s), word) })
	if i < 0 {
		return "", false
	}
	return States()[i], true
}

// A Row is one name of one set.
type Row struct {
	Name       string   `json:"name"`
	Set        string   `json:"set"`
	State      State    `json:"state"`
	Scenarios  []string `json:"scenarios"` // as file:line
	Mutants    int      `json:"mutants"`
	Killed     int      `json:"killed"`
	Equivalent int      `json:"equivalent"`
	File       string   `json:"file"`
	Line       int      `json:"line"`
	Detail     string   `json:"detail,omitempty"` // the evidence, pointer, blocker or reason that is recorded

	Proof *Proof `json:"-"` // nil without a block

	excused bool // it is a compiled card of an unfinished set, which needs no proof yet
}

// A Total sums up some rows.
type Total struct {
	Set        string        `json:"set"`
	States     map[State]int `json:"states"`
	Unwritten  int           `json:"unwritten"` // listed names without any record
	Mutants    int           `json:"mutants"`
	Killed     int           `json:"killed"`
	Equivalent int           `json:"equivalent"`
}

func (t *Total) add(r *Row) {
	t.States[r.State]++
	t.Mutants, t.Killed, t.Equivalent = t.Mutants+r.Mutants, t.Killed+r.Killed, t.Equivalent+r.Equivalent
}

// A Ledger is the state of every name of some sets.
type Ledger struct {
	Cards []Row   `json:"cards"`
	Sets  []Total `json:"sets"`
	Total Total   `json:"total"`
	// Books is the faults of loading and accounting, and Errors those that only proving shows: stale rows and bad notes.
	Books, Errors diag.List `json:"-"`
}

// Ledger proves every block of these sets of the Auditor's pool.
func (p *Prover) Ledger(ctx context.Context, sets []*cards.Set) (*Ledger, error) {
	l := &Ledger{Cards: []Row{}, Sets: []Total{}, Total: Total{Set: "total", States: map[State]int{}}}
	var all []*account.Books
	var entries []*cards.Entry
	for _, set := range sets {
		books, err := p.Auditor.Books(set)
		if err != nil {
			return nil, err
		}
		all = append(all, books)
		l.Books.Append(set.Err())
		l.Books = append(l.Books, books.Errors...)
		for _, r := range books.Records {
			if p.isProvedIn(books, r) {
				entries = append(entries, r.Entry)
			}
		}
	}
	l.Books = l.Books.Distinct() // the sets of a folder share its table of declined cards, and so that table's faults
	proofs, err := p.Prove(ctx, entries)
	if err != nil {
		return nil, err
	}
	for _, books := range all {
		total := Total{Set: books.Set.Name, States: map[State]int{}, Unwritten: books.Count(account.Missing)}
		for _, r := range books.Records {
			row := Row{Name: r.Name, Set: total.Set, Scenarios: []string{}, File: r.File, Line: r.Line, Detail: r.Detail}
			switch {
			case r.Kind == account.Missing:
				continue
			case p.isProvedIn(books, r):
				row.excused = r.Kind == account.Supplied && books.Unfinished()
				l.judge(&row, r, proofs[0])
				proofs = proofs[1:]
			case r.Kind == account.Supplied:
				row.State, row.Detail = LiveElsewhere, p.Auditor.Home(r.Entry).Name
			default:
				row.State = map[account.Kind]State{account.LiveElsewhere: LiveElsewhere, account.Refused: Refused, account.Declined: Declined}[r.Kind]
			}
			l.Cards = append(l.Cards, row)
			total.add(&row)
			l.Total.add(&row)
		}
		l.Sets, l.Total.Unwritten = append(l.Sets, total), l.Total.Unwritten+total.Unwritten
	}
	return l, nil
}

// isProvedIn reports whether a record's block counts for this set, and not for another.
func (p *Prover) isProvedIn(books *account.Books, r *account.Record) bool {
	return r.Kind == account.Block || r.Kind == account.Supplied && p.Auditor.Home(r.Entry) == books.Set
}

func (l *Ledger) judge(row *Row, r *account.Record, p *Proof) {
	row.Proof, row.State = p, StateOf(p, r)
	row.Mutants, row.Killed, row.Equivalent = p.Mutants, p.Killed, p.Equivalent
	for _, c := range p.Scenarios {
		row.Scenarios = append(row.Scenarios, c.Place())
	}
	l.Errors = append(l.Errors, p.Errors...)
	switch {
	case r.Unproven == nil && row.State == Unproven:
		row.Detail = p.Entry.Evidence()
	case r.Unproven == nil:
	case row.State == Live:
		l.Errors.Add(r.Unproven.File, r.Unproven.Line, "stale UNPROVEN row: %s is live", r.Name).Note("To remove the row: manaproof promote %q", r.Name)
	default:
		_, row.Detail = r.Unproven.Target()
	}
}

// StateOf is the state of a block, given its verdict and its set's record of it, which may be nil.
func StateOf(p *Proof, r *account.Record) State {
	switch {
	case p.Entry.Card == nil:
		return Broken
	case p.Live():
		return Live
	case r != nil && r.Unproven != nil, p.Entry.Evidence() != "":
		return Unproven
	}
	return Untested
}

// Uncovered returns a fault for each block that is neither live nor covered by an UNPROVEN row.
func (l *Ledger) Uncovered() (faults diag.List) {
	for _, row := range l.Cards {
		if row.State == Untested && !row.excused {
			first := row.Proof.Missing()[0]
			faults.Add(row.File, row.Line, "%s is neither live nor covered by an UNPROVEN row", row.Name).
				Note("%s: %s", first.Position(), first.Message).Note("To see all that is missing: manaproof promote %q", row.Name)
		}
	}
	return faults
}
