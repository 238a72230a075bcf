// Package invariant watches a game for what must never happen, whatever the cards say. The probe samples its
// checks over random games; a scenario gets all of them with "Then the game's invariants hold".
package invariant

import (
	"fmt"
	"runtime/debug"
	"strings"
	"unicode"

	"github.com/manaproof/manaproof/engine"
)

// Kind is one way for a game to be broken.
type Kind uint8

// The kinds of violation.
const (
	Panic         Kind = iota + 1
	Hang               // an Advance reaches no Request
	Stall              // Requests keep coming, but the turn never ends although nobody does anything
	BadRequest         // a Request has no legal answer, or a legal answer is rejected
	DeadEnd            // an option was offered that can't be completed
	Zones              // an object is in no zone, or in several
	Unsettled          // a state-based action or a trigger is pending at priority
	StaleTable         // what is derived differs from a fresh derivation
	CloneDiffers       // a clone plays on differently
	ReplayDiffers      // the log replays to another state
	Leak               // a view, an option or an event shows hidden information
	ModesDiffer        // the reference mode plays on differently
)

func (k Kind) String() string {
	return [...]string{"", "panic", "hang", "stall", "bad-request", "dead-end", "zones", "unsettled", "stale-table", "clone", "replay", "leak", "reference"}[k]
}

// Violation is a broken invariant.
type Violation struct {
	Kind   Kind
	Detail string
	Trace  string // of a panic
	// Path is the further answers that lead to it, if it was found on a copy of the game.
	Path []engine.Choice
}

func (v *Violation) Error() string { return v.Kind.String() + ": " + v.Detail }

// Reason is the same for violations that look like one fault. Panics are told apart by their messages, numbers aside.
func (v *Violation) Reason() string {
	if v.Kind != Panic {
		return v.Kind.String()
	}
	return strings.Join(strings.FieldsFunc(v.Error(), unicode.IsDigit), "N")
}

func violated(kind Kind, format string, args ...any) *Violation {
	return &Violation{Kind: kind, Detail: fmt.Sprintf(format, args...)}
}

// Guard runs do, and returns a panic in it as a *Violation.
func Guard(do func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = &Violation{Kind: Panic, Detail: fmt.Sprint(cause), Trace: string(debug.Stack())}
		}
	}()
	return do()
}

// Engine is the calls that a Monitor makes. A test of the checks wraps one of them to plant a fault.
type Engine struct {
	Advance   func(*engine.State, *engine.DB, engine.Choice) (*engine.Request, error)
	Audit     func(s *engine.State, db *engine.DB, scratch *engine.State) *engine.AuditError
	View      func(*engine.State, *engine.DB, engine.Player) *engine.PlayerView
	Filter    func(engine.Entry, engine.Player) engine.Entry
	Record    func(*engine.State, *engine.Journal)
	CloneInto func(s, dst *engine.State)
	Replay    func(*engine.State, *engine.DB, []engine.Action) (*engine.Request, error)
}

// Real returns the engine's own calls.
func Real() *Engine {
	return &Engine{Advance: engine.Advance, Audit: engine.Audit, View: engine.View, Filter: engine.Entry.For,
		Record: (*engine.State).Record, CloneInto: (*engine.State).CloneInto, Replay: engine.Replay}
}
