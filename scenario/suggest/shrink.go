package suggest

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// A shrinker takes out of a script whatever its mutants show without.
type shrinker struct {
	*hunt
	lead
	strict bool // a script must also make a scenario that catches one, which takes longer to find out
}

func (h *hunt) shrink(l lead, strict bool) lead {
	s := &shrinker{h, l, strict}
	s.shown, s.costs = slices.Clone(l.shown), slices.Clone(l.costs)
	for size := -1; size != s.size(); {
		size = s.size()
		s.dropSteps()
		s.startLater()
		s.dropPieces()
		s.simplify()
	}
	return s.lead
}

func (s *shrinker) size() int { return len(s.steps) + len(s.pieces) }

// attempt takes an edited copy of the script, if every mutant still shows in it as well as it did.
func (s *shrinker) attempt(edit func(*script)) bool {
	edited := s.clone()
	edit(&edited)
	t := s.record(edited, 0)
	if t == nil {
		return false
	}
	for i, q := range s.shown {
		if cheapest(s.contrasts(t, q, s.costs[i])) > s.costs[i] {
			// The next attempt is likely to fail on the same one.
			s.shown[0], s.shown[i], s.costs[0], s.costs[i] = q, s.shown[0], s.costs[i], s.costs[0]
			return false
		}
	}
	if s.strict && s.conclude(t, s.shown) == nil {
		return false
	}
	s.tape = t
	return true
}

func (s *shrinker) dropSteps() {
	const longestRun = 3
	for halved := true; halved && len(s.steps) > 4; {
		halved = s.attempt(func(e *script) { e.steps = e.steps[:len(e.steps)/2] })
	}
	for to := len(s.steps); to > 0; to = min(to-1, len(s.steps)) {
		for run := 1; run <= min(longestRun, to); run++ {
			if s.attempt(func(e *script) { e.steps = slices.Delete(e.steps, to-run, to) }) {
				to -= run - 1
				break
			}
		}
	}
}

// startLater has the position stand where its first step would only play on to, or just before.
func (s *shrinker) startLater() {
	for len(s.steps) > 0 && strings.HasPrefix(s.steps[0], advancesTo) {
		there := s.sights[1]
		startAt := func(active engine.Player, step def.Step) bool {
			return s.attempt(func(e *script) { e.active, e.step, e.steps = active, step, e.steps[1:] })
		}
		if !startAt(alice, def.StepPrecombatMain) && !startAt(there.active, def.StepPrecombatMain) && !startAt(there.active, there.step) {
			return
		}
	}
}

func (s *shrinker) dropPieces() {
	s.attempt(func(e *script) {
		e.pieces = slices.DeleteFunc(e.pieces, func(c piece) bool { return c.player != alice })
	})
	for i := len(s.pieces) - 1; i >= 0; i-- {
		if s.attempt(func(e *script) { e.pieces = slices.Delete(e.pieces, i, i+1) }) {
			continue
		}
		for fewer := s.pieces[i].count / 2; fewer > 0; {
			if !s.attempt(func(e *script) { e.pieces[i].count -= fewer }) || fewer >= s.pieces[i].count {
				fewer = min(fewer/2, s.pieces[i].count-1)
			}
		}
	}
}

// simplify gives each value the one that a scenario has unless it says otherwise.
func (s *shrinker) simplify() {
	for i := len(s.facts) - 1; i >= 0; i-- {
		s.attempt(func(e *script) { e.facts = slices.Delete(e.facts, i, i+1) })
	}
	for i := range s.pieces {
		if s.pieces[i].tapped {
			s.attempt(func(e *script) { e.pieces[i].tapped = false })
		}
		for n := len(s.pieces[i].traits) - 1; n >= 0; n-- {
			s.attempt(func(e *script) { e.pieces[i].traits = slices.Delete(slices.Clone(e.pieces[i].traits), n, n+1) })
		}
	}
	if s.active != alice || s.step != def.StepPrecombatMain {
		s.attempt(func(e *script) { e.active, e.step = alice, def.StepPrecombatMain })
	}
	if len(s.opens) > 0 {
		s.attempt(func(e *script) { e.opens = nil })
	}
}
