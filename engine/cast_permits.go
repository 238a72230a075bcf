package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// fitsPermission reports whether a spell, with its present X, is such as the effect that lets it be cast asks for (CR 601.3e).
func (s *State) fitsPermission(item *stackItem) bool {
	if c := s.typedPermit(item); c != nil && s.openTypes(c) == 0 {
		return false
	}
	at := slices.IndexFunc(s.castChoices, func(c castChoice) bool {
		return c.object == item.ref && c.term != 0 && s.node(c.term).Cond != nil && item.isSpell()
	})
	if at < 0 {
		return true
	}
	defer s.retract(s.suppose())
	s.d.supposed.spell, s.d.supposed.x = item.ref, item.scope.x
	return s.holds(s.node(s.castChoices[at].term).Cond, &env{scope: s.castChoices[at].scope, it: item.ref})
}

// timesUsed counts how often a permission has been used this turn.
func (s *State) timesUsed(r *active) (count int32) {
	for i := range s.history {
		if s.history[i].isUseOf(r.node.ID, &r.scope) {
			count++
		}
	}
	return count
}

// isUseOf reports whether an entry of the history is a use of a permission. Its amount is then the card type that it was used for, if any.
func (ev *event) isUseOf(term nodeID, sc *scope) bool {
	return ev.kind == EvSpecialAction && ev.word == uint32(term) && ev.object == sc.self && ev.source == sc.grantor && ev.key == sc.key
}

// noteUse counts one use of a permission that has a limit.
func (s *State) noteUse(c *castChoice) {
	if c.term != 0 && s.node(c.term).Op == def.OpMayPlay && s.node(c.term).Has(def.FlagOnce) {
		if used := slices.IndexFunc(s.effects, func(fx effect) bool { return fx.node == c.term && fx.scope == c.scope }); used >= 0 {
			s.endEffects(func(fx *effect) bool { return fx == &s.effects[used] })
		}
	}
	if c.term != 0 && (s.node(c.term).Amount != nil || c.countsAs != 0) && !c.isMana {
		s.history = append(s.history, event{kind: EvSpecialAction, word: uint32(c.term), object: c.scope.self, source: c.scope.grantor, key: c.scope.key, amount: int32(c.countsAs), flags: settled})
		s.touch(def.DepHistory)
	}
}

// typedPermit is the permission that a spell uses, if that is good for one spell of each of some card types and it
// has not been said which this is.
func (s *State) typedPermit(item *stackItem) *castChoice {
	for i := range s.castChoices {
		c := &s.castChoices[i]
		if c.object == item.ref && c.term != 0 && c.countsAs == 0 && s.node(c.term).Op == def.OpMayPlay && s.node(c.term).Second != nil {
			return c
		}
	}
	return nil
}

// openTypes is the card types that a spell could count as for such a permission.
func (s *State) openTypes(c *castChoice) (open def.Types) {
	for _, word := range s.node(c.term).Second.Items {
		open |= def.Types(word.N)
	}
	for i := range s.history {
		if ev := &s.history[i]; ev.isUseOf(c.term, &c.scope) {
			open &^= def.Types(ev.amount)
		}
	}
	return open & s.chars(c.object).Types
}

// announceType asks which of them it counts as.
func (s *State) announceType(item *stackItem) {
	c := s.typedPermit(item)
	open, listed := s.openTypes(c), s.node(c.term).Second.Items
	for i, word := range listed {
		if open&def.Types(word.N) != 0 {
			s.offer(Option{Kind: OptNumber, N: int32(i + 1)})
		}
	}
	if pick, ok := s.askOne(Question{Player: item.scope.you, Reason: Mode, Source: c.scope.self}); ok {
		c.countsAs = def.Types(listed[pick.N-1].N)
	}
}
