package play

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/setup"
)

// Class is the sort of thing that made a scenario fail.
type Class uint8

// The classes of failure.
const (
	StateCheck     Class = iota + 1 // a Then about the game's state or history
	LegalityCheck                   // a Then about what a player can do, or is asked
	Refused                         // an action or an answer that the game does not allow
	Unscripted                      // a Request without an answer, or an answer without a Request
	GoldenMismatch                  // the log differs from its golden file
	BadScenario                     // the scenario is at fault, whatever the cards do
	OutOfBudget                     // the game ran out of its step budget
	Panicked                        // the engine, or a user's step, panicked
	Unsupported                     // another engine lacks something that the scenario needs
	Incomparable                    // another engine asks its questions in another shape
	AdapterFault                    // another engine's adapter crashed, hung or broke the protocol
)

func (c Class) String() string {
	return [...]string{"", "state check", "legality check", "refused", "unscripted", "golden mismatch", "bad scenario",
		"out of budget", "panic", "unsupported", "incomparable", "adapter fault"}[c]
}

// Failure is why a scenario failed. Its Diagnostic holds the place, the message and the explanation.
type Failure struct {
	*diag.Diagnostic
	Class Class
	Step  int        // index into the Scenario's Steps; a fault found at the end blames the step that caused it
	More  []*Failure // further steps that don't compile
	Fixes []Fix      // each would do by itself

	aside *fault // of a refusal that is beside the point
}

// Unwrap returns the Diagnostic.
func (f *Failure) Unwrap() error { return f.Diagnostic }

// fault is a Failure that has not been given its place yet.
type fault struct {
	*lang.Error
	class  Class
	origin *setup.Origin // nil for the step that is running
	// refusal is set if the rules forbid what was tried, which alone satisfies "cannot".
	refusal     *refusal
	cause       error
	suggestions []suggestion
}

func faultf(class Class, at lang.Span, format string, args ...any) *fault {
	return &fault{Error: lang.Errorf(at, format, args...), class: class}
}

// bad wraps an error in the scenario's text, and passes nil through.
func bad(err *lang.Error) *fault {
	if err == nil {
		return nil
	}
	return &fault{Error: err, class: BadScenario}
}

func (f *fault) notef(format string, args ...any) *fault {
	f.Error = f.Note(fmt.Sprintf(format, args...))
	return f
}

// from blames something that was written earlier, unless the fault is nil or already has its place.
func (f *fault) from(origin setup.Origin) *fault {
	if f != nil && f.origin == nil {
		f.origin = &origin
	}
	return f
}

// failure places a fault in the scenario's file.
func (sc *Scenario) failure(f *fault, step int) *Failure {
	if f.origin != nil {
		if step = f.origin.Step; f.origin.File != "" {
			return &Failure{Diagnostic: f.origin.Diagnostic(f.Error, ""), Class: f.class, Step: step}
		}
	}
	d := &diag.Diagnostic{File: sc.File, Line: sc.Line, Message: f.Message, Notes: f.Notes, Err: f.cause}
	if step >= 0 && step < len(sc.Steps) {
		sc.Steps[step].mark(d, f.Span)
	}
	return &Failure{Diagnostic: d, Class: f.class, Step: max(step, 0)}
}

// mark quotes the step's line and underlines a span of its text.
func (s *Step) mark(d *diag.Diagnostic, at lang.Span) {
	d.Line, d.Source = s.Line, s.Source
	start := strings.Index(s.Source, s.Text)
	if start < 0 {
		// An outline's line is shown with its values filled in.
		lead := s.Kind.String() + " "
		if s.Column > 1 && s.Column <= utf8.RuneCountInString(s.Source) {
			lead = string([]rune(s.Source)[:s.Column-1])
		}
		d.Source, start = lead+s.Text, len(lead)
	}
	if at != (lang.Span{}) {
		d.MarkBytes(start+at.Start, start+at.End)
	}
}
