package proof

import (
	"fmt"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/scenario/mutant"
	"github.com/manaproof/manaproof/scenario/play"
)

// A Trial is what became of one mutant.
type Trial struct {
	mutant.Mutant
	Played bool           // it was judged, which needs every offered scenario to pass
	Killer *play.Scenario // the first that caught it, or nil
	Excuse string         // the reason in its EQUIVALENT note, if it has one
}

// A Survivor is a wrong card that the scenarios would accept.
type Survivor struct {
	mutant.Mutant
	// Stumble is the first failure that it caused without being caught by a check, or nil.
	Stumble *play.Failure
	// Suggested says how the search for a scenario came out, as advice, or is "" if there has been none.
	Suggested string
}

// Advice says how to catch it, in one or two sentences.
func (s *Survivor) Advice() []string {
	advice := []string{"To catch it: " + s.Catch + "."}
	if s.Suggested != "" {
		advice[0] = s.Suggested
	}
	f := s.Stumble
	if f == nil {
		return advice
	}
	remedy := "Only a Then catches a wrong effect: add one before that step (`can`, `is asked` and `the stack is` count)."
	if f.Class == play.BadScenario {
		remedy = "That is no check: let a Then fail first, or reach that position by playing."
	}
	return append(advice, fmt.Sprintf("It only derails %s (%s). %s", f.Position(), f.Message, remedy))
}

func (s *Survivor) diagnostic(e *cards.Entry) *diag.Diagnostic {
	d := e.At(s.Line, s.Column, "a wrong %s would pass: %s [%s]", e.Name, s.Change, s.ID)
	d.Notes = append(d.Notes, s.Advice()...)
	return d
}
