package engine

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine/def"
)

// A turn follows the usual order of steps until an effect adds to it. From then on stepsAhead holds all that is left of it.

// plannedStep is a step that is still to come in this turn.
type plannedStep struct {
	step        def.Step
	startsPhase bool
}

// maxStepsAhead is the most steps that can be waiting in one turn.
const maxStepsAhead = 100_000

var phaseStarts = def.Steps(1)<<def.StepUntap | def.MainPhases | 1<<def.StepBeginningOfCombat | 1<<def.StepEnd

// stepAfter takes the next step from the queue.
func (s *State) stepAfter(step def.Step) def.Step {
	if len(s.stepsAhead) == 0 {
		return step + 1
	}
	next := s.stepsAhead[0].step
	s.stepsAhead = slices.Delete(s.stepsAhead, 0, 1)
	return next
}

// restOfPhase counts the steps of the present phase that are in the queue.
func (s *State) restOfPhase() (n int) {
	for n < len(s.stepsAhead) && !s.stepsAhead[n].startsPhase {
		n++
	}
	return n
}

// CombatIsAhead reports whether a combat phase is still to begin in a turn that an effect has added to.
func (s *State) CombatIsAhead() bool {
	return slices.ContainsFunc(s.stepsAhead, func(p plannedStep) bool { return p.step == def.StepBeginningOfCombat })
}

// skipCombat skips the combat phase that is about to begin (CR 500.11).
func (s *State) skipCombat() {
	s.frames[0].n, s.stepsAhead = int32(def.StepEndOfCombat), slices.Delete(s.stepsAhead, 0, s.restOfPhase())
}

// addSteps adds phases or steps right after the present one, and so before any that were added there earlier (CR 500.8, CR 500.9).
func (s *State) addSteps(n *node, e *env) {
	var added []plannedStep
	for _, word := range n.List.Items {
		steps := def.Steps(word.N)
		if steps&def.MainPhases != 0 { // CR 505.1a
			steps = 1 << def.StepPostcombatMain
		}
		for step := range def.StepCleanup {
			if steps.Has(step) {
				added = append(added, plannedStep{step, !n.Has(def.FlagAfterStep) && (phaseStarts.Has(step) || len(added) == 0)})
			}
		}
	}
	count := int(s.positiveOr(n.Amount, e, 1))
	if count == 0 {
		return
	}
	if len(s.stepsAhead)+count*len(added) > maxStepsAhead {
		s.fault = faultSteps
		return
	}
	if len(s.stepsAhead) == 0 {
		for step := s.step + 1; step <= def.StepCleanup; step++ {
			s.stepsAhead = append(s.stepsAhead, plannedStep{step, phaseStarts.Has(step)})
		}
	}
	at := 0
	if !n.Has(def.FlagAfterStep) {
		at = s.restOfPhase()
	}
	s.stepsAhead = slices.Insert(s.stepsAhead, at, slices.Repeat(added, count)...)
	if last := s.stepsAhead[len(s.stepsAhead)-1]; last.step != def.StepCleanup { // they follow the ending phase
		s.stepsAhead = append(s.stepsAhead, plannedStep{step: endOfTurn})
	}
	if s.journal != nil {
		var names []string
		for _, planned := range added {
			if planned.startsPhase || n.Has(def.FlagAfterStep) {
				names = append(names, planned.step.String())
			}
		}
		s.write(Entry{Kind: EvExtraSteps, Player: s.active, Source: s.mention(e.self), Amount: int32(count), Word: strings.Join(names, ", ")}, 0)
	}
}

// endOfTurn stands in the queue after phases that were added to the ending phase.
const endOfTurn = def.StepCleanup + 1

// finishTurn goes on from the last cleanup step: to a phase that was added after it, or else to the next turn.
func (s *State) finishTurn(f *frame) {
	if len(s.stepsAhead) > 0 {
		if next := s.stepAfter(s.step); next != endOfTurn {
			s.changeStep(f, next)
			return
		}
	}
	s.emptyPools(true)
	s.endStepEffects(def.StepUntap)
	f.pc = turnPropose
}
