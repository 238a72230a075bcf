package engine

import (
	"fmt"
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// Invariant is something that must hold at every Request.
type Invariant uint8

// The invariants that Audit checks.
const (
	OneZone         Invariant = iota + 1 // each object is in exactly one zone
	Settled                              // no state-based action or trigger is pending at priority
	FreshDerived                         // what is kept beside the state equals a fresh derivation
	SameInBothModes                      // the reference mode plays the same game
)

// AuditError is a broken Invariant.
type AuditError struct {
	Invariant Invariant
	Object    Ref // what is at fault, if one thing is
	Detail    string
}

func (e *AuditError) Error() string { return e.Detail }

// Audit checks a game at a Request from the inside. It overwrites scratch, which may be reused from call to call.
func Audit(s *State, db *DB, scratch *State) *AuditError {
	s.use(db)
	if err := s.auditZones(); err != nil {
		return err
	}
	s.CloneInto(scratch)
	scratch.Settings.Reference = false
	scratch.use(db)
	s.fresh()
	scratch.fresh()
	for i := range s.objects {
		if o := &s.objects[i]; o.zone != def.Nowhere && (s.rowFor(uint16(i)) != nil || scratch.rowFor(uint16(i)) != nil) {
			r := o.ref
			if !sameObject(s, scratch, r) {
				return &AuditError{FreshDerived, r, "the derived characteristics of " + s.quote(r) + " are out of date"}
			}
		}
	}
	if !slices.EqualFunc(s.d.qualities, s.battlefield(), func(m compile.Qualities, r Ref) bool {
		return m&^compile.IsLayered == s.chars(r).Qualities()|compile.ControlledBy(s.controller(r))
	}) {
		return &AuditError{FreshDerived, NoRef, "the qualities of the battlefield are out of date"}
	}
	if !s.Settings.Reference && !sameIndex(&s.d.index, &scratch.d.index, s.seats) {
		return &AuditError{FreshDerived, NoRef, "the list of abilities at work is out of date"}
	}
	if !s.waiting || s.question.Reason != Priority {
		return nil
	}
	if act, pending := scratch.firstStateAction(); pending {
		return &AuditError{Settled, act.object, fmt.Sprintf("%s %s at priority (%s)", s.quote(act.object), stateReasons[act.rule], stateRules[act.rule])}
	}
	if len(s.waitlist) > 0 {
		return &AuditError{Settled, s.waitlist[0].scope.self, "a trigger of " + s.quote(s.waitlist[0].scope.self) + " is waiting at priority"}
	}
	if !slices.Equal(s.options, scratch.priorityOptions(s.priority)) {
		return &AuditError{FreshDerived, NoRef, "the options at priority are out of date"}
	}
	return nil
}

// sameIndex leaves out the lists of empty seats, which may be left from an earlier game in the same memory.
func sameIndex(x, other *index, seats Player) bool {
	sameAbility := func(a, b activator) bool { return a.held == b.held && a.ref == b.ref && a.number == b.number }
	sameAbilities := func(a, b []activator) bool { return slices.EqualFunc(a, b, sameAbility) }
	return x.summary == other.summary && slices.Equal(x.triggers, other.triggers) && slices.Equal(x.replacements, other.replacements) &&
		slices.EqualFunc(x.statics[:], other.statics[:], slices.Equal) &&
		slices.EqualFunc(x.activators[:seats], other.activators[:seats], sameAbilities) && slices.EqualFunc(x.manaMakers[:seats], other.manaMakers[:seats], sameAbilities)
}

func (s *State) auditZones() *AuditError {
	s.tmp = append(s.tmp[:0], make([]Ref, len(s.objects))...)
	listed := s.since(0)
	for i := range s.zones {
		for _, r := range s.zones[i] {
			if o := s.live(r); o == nil || s.zone(o.zone, o.owner) != &s.zones[i] {
				return &AuditError{OneZone, r, s.quote(r) + " is listed in a zone that it is not in"}
			}
			listed[r.Slot()]++
		}
	}
	for i, o := range s.objects {
		if o.kind > KindPlayer && o.isListed() && listed[i] != 1 {
			return &AuditError{OneZone, o.ref, fmt.Sprintf("%s is in %d zones", s.quote(o.ref), listed[i])}
		}
	}
	if !slices.EqualFunc(s.stack, *s.zone(def.Stack, 0), func(item stackItem, r Ref) bool { return item.ref == r }) {
		return &AuditError{OneZone, NoRef, "the stack and its zone disagree"}
	}
	return nil
}
