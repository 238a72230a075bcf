package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// A deed is two events. EvAttempt comes first, and is only there to be stopped or replaced; EvPerform comes once the deed
// is complete, and is only there for triggers and the turn's history.

func attempt(deed def.Deed, p Player, object, source Ref, amount int32) event {
	return event{kind: EvAttempt, word: uint32(deed), player: p, object: object, source: source, amount: amount, flags: unlogged}
}

// performed proposes that a deed is complete. It is for those of which other entries of the journal already tell.
func (s *State) performed(deed def.Deed, p Player, object, source Ref, amount int32) *event {
	ev := attempt(deed, p, object, source, amount)
	ev.kind, ev.flags = EvPerform, unlogged|settled
	return s.emit(ev)
}

// The points that a perform instruction goes through.
const (
	deedAttempted uint8 = iota + 1
	deedFollowed
)

// followDeed takes one step of a perform instruction.
func (s *State) followDeed(p Player, n *node, e *env, f *frame) bool {
	deed, outcome := def.Deed(n.Word.N), 5<<26|def.Var(n.ID&(1<<compile.NodeBits-1))
	switch f.pc++; f.pc {
	case deedAttempted:
		if n.What != nil {
			f.ref = s.first(n.What, e)
		} else {
			f.ref = NoRef
		}
		ev := s.emit(attempt(deed, p, f.ref, e.self, s.positiveOr(n.Amount, e, 1)))
		ev.key, ev.as = e.key, outcome
		return false
	case deedFollowed:
		b, goesAhead := s.boundValue(&e.scope, outcome)
		s.memory = slices.DeleteFunc(s.memory, func(old binding) bool { return old.key == e.key && old.name == outcome })
		if f.n = b.n; n.As != nil {
			s.setValue(n.As, &e.scope, boundNumber, b.n)
		}
		if goesAhead {
			s.run(n.Body, e.scope)
		}
		return !goesAhead
	}
	if done := s.performed(deed, p, f.ref, e.self, f.n); n.Body != nil {
		done.flags &^= unlogged
	}
	return true
}

// noteDeeds sees whether what a player has just put on the stack is a crime (CR 700.13), and what it expends (CR 700.14).
func (s *State) noteDeeds(item *stackItem) {
	if s.fresh(); (s.d.watched|s.recalls)&EvPerform.Set() == 0 {
		return
	}
	you := item.scope.you
	wronged := func(r Ref) bool {
		zone := s.known(r).zone
		return (r.IsPlayer() || zone == def.Battlefield || zone == def.Stack || zone == def.Graveyard) && s.controller(r) != you
	}
	if slices.ContainsFunc(s.targetsOf(item), wronged) {
		s.performed(def.DeedCrime, you, NoRef, item.scope.self, 1)
	}
	if spent := item.spent.Total(); spent > 0 && item.isSpell() {
		s.performed(def.DeedExpend, you, item.ref, item.ref, spent)
	}
}
