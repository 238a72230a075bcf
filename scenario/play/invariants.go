package play

import (
	"errors"
	"slices"

	"github.com/manaproof/manaproof/scenario/invariant"
	"github.com/manaproof/manaproof/scenario/lang"
)

// watch puts the real game under all of the probe's checks.
func (r *Run) watch() {
	r.monitor.Engine, r.monitor.Rates = r.options.Engine, invariant.Thorough()
	r.monitor.Begin(r.main.s, r.main.db, &r.journal, 0)
}

// broken is the fault for a broken invariant, which errors.As finds in the Failure.
func broken(err error) *fault {
	f := faultf(StateCheck, lang.Span{}, "an invariant is broken: %v", err)
	if v, ok := errors.AsType[*invariant.Violation](err); ok && v.Kind == invariant.Panic {
		f.class = Panicked
		f.notef("%s", v.Trace)
	}
	f.cause = err
	return f
}

func (r *Run) checkInvariants() *fault {
	if err := r.monitor.Finish(); err != nil {
		return broken(err)
	}
	// With no other check that could pass by stopping early, the game may be left wherever it is.
	if !slices.ContainsFunc(r.c.steps, func(s step) bool { return s.kind == lang.Then && s.Op != lang.InvariantsHold }) {
		r.main.checked, r.noticed.stack, r.sawResult, r.sawLosses = true, true, true, r.main.losers()
	}
	return nil
}
