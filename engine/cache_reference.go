package engine

import (
	"fmt"
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// The reference mode is the same engine with its caches and shortcuts switched off. Each of them asks Settings.Reference
// itself, or reads a summary that assumeTheWorst has made useless.

// takeReferenceStep is takeStep with nothing carried over from the step before. A step that waits must have changed nothing.
func (s *State) takeReferenceStep() {
	if s.d.before == nil {
		s.d.before = new(State)
	}
	s.forget()
	s.CloneInto(s.d.before)
	written := s.journal.length()
	s.takeStep()
	if s.waiting && (s.journal.length() != written || !s.sameRecords(s.d.before)) {
		s.fault = faultRestless
	}
}

// apart is the game in which the list of options supposes a card to be a spell. In the reference mode that is a clone,
// which is thrown away, so that nothing has to be put back.
func (s *State) apart() *State {
	if !s.Settings.Reference || !s.isListingPlainly() {
		return s
	}
	if s.d.apart == nil {
		s.d.apart = new(State)
	}
	clone := s.d.apart
	s.CloneInto(clone)
	clone.tmp, clone.d.supposed.objects = clone.tmp[:0], clone.d.supposed.objects[:0]
	return clone
}

// retractIn is retract for a supposition that was made in the game that apart gave.
func (s *State) retractIn(game *State, to supposition) {
	if game == s {
		s.retract(to)
	}
	s.fault = game.fault
}

// assumeTheWorst says that every kind of event and cost may have something at work on it.
func (m *summary) assumeTheWorst() {
	m.watched, m.replaced, m.forbidden = ^eventKinds(0), ^eventKinds(0), ^eventKinds(0)
	m.easing = easing{Everyone, Everyone}
	m.lapsing, m.manaTriggers, m.repriced, m.repricesAbilities, m.offersWays, m.restrained = true, true, true, true, true, true
}

// sameRecords compares all but the progress of the work under way.
func (s *State) sameRecords(other *State) bool {
	return s.rng == other.rng && s.clock == other.clock && s.players == other.players && len(s.events) == len(other.events) &&
		slices.Equal(s.objects, other.objects) && slices.EqualFunc(s.zones[:], other.zones[:], slices.Equal) &&
		slices.Equal(s.stack, other.stack) && slices.Equal(s.counters, other.counters) && slices.Equal(s.unspent, other.unspent) &&
		slices.Equal(s.effects, other.effects) && slices.Equal(s.memory, other.memory) && slices.Equal(s.waitlist, other.waitlist) &&
		slices.Equal(s.castChoices, other.castChoices) && slices.Equal(s.stepsAhead, other.stepsAhead) &&
		slices.Equal(s.attacks, other.attacks) && slices.Equal(s.blocks, other.blocks) && slices.Equal(s.history, other.history)
}

// Compare says how a game differs from its clone in the reference mode, after both were given the same answers.
func Compare(fast, reference *State, db *DB) *AuditError {
	fast.use(db)
	reference.use(db)
	differ := func(r Ref, what string) *AuditError {
		return &AuditError{SameInBothModes, r, what + " would be different without the engine's caches and shortcuts"}
	}
	switch {
	case fast.result != reference.result:
		return differ(NoRef, "the result")
	case fast.question != reference.question:
		return differ(NoRef, fmt.Sprintf("the Request (%s, not %s)", fast.question.Reason, reference.question.Reason))
	case !slices.Equal(fast.options, reference.options):
		return differ(NoRef, fmt.Sprintf("the options for %s (%v, not %v)", fast.question.Reason, fast.meanings(), reference.meanings()))
	case !fast.sameRecords(reference):
		return differ(NoRef, "the position ("+Difference(fast, reference)+")")
	}
	for i := range fast.objects {
		o := &fast.objects[i]
		if r := o.ref; (o.zone != def.Nowhere || r.IsPlayer()) && !sameObject(fast, reference, r) {
			return differ(r, fast.quote(r))
		}
	}
	return nil
}

func sameObject(a, b *State, r Ref) bool {
	x, y := a.chars(r), b.chars(r)
	return (x == y || *x == *y) && a.controller(r) == b.controller(r) && slices.Equal(a.abilitiesOf(r), b.abilitiesOf(r))
}

// checkEventsOf holds an instruction to the events that its Spec says it makes.
func (s *State) checkEventsOf(n *node, proposed []event) {
	for i := range proposed {
		if def.Specs[n.Op].Makes&proposed[i].kind.Set() == 0 {
			s.fault = faultUndeclared
		}
	}
}
