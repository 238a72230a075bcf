package engine

import (
	"math/bits"
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// holds reports whether a condition is true. One that is left out is.
func (s *State) holds(n *node, e *env) bool {
	if n == nil {
		return true
	}
	switch n.Op {
	case def.OpAnd:
		return s.allHold(n.Items, e)
	case def.OpOr:
		for _, term := range n.Items {
			if s.holds(term, e) {
				return true
			}
		}
		return false
	case def.OpNot:
		return !s.holds(n.Items[0], e)
	case def.OpExists:
		return s.first(n.What, s.counting(n, e)) != NoRef
	case def.OpIs:
		mark := len(s.tmp)
		is := slices.ContainsFunc(s.selection(n.What, e), func(r Ref) bool { return s.matches(n.Other, e, r) })
		s.tmp = s.tmp[:mark]
		return is
	case def.OpDuring:
		return def.Steps(n.Word.N).Has(s.step) && (n.Who == nil || s.playersOf(n.Who, e).Has(s.active))
	case def.OpBefore:
		reached := s.step
		if !n.InAnyCombat { // CR 506.7d
			reached = max(reached, s.furthest)
		}
		return int(reached) < bits.TrailingZeros32(uint32(n.Word.N))
	case def.OpIsDay:
		return s.daytime == def.Day
	case def.OpIsNight:
		return s.daytime == def.Night
	case def.OpHappened:
		return s.recall(n, e) > 0
	case def.OpInExtraTurn:
		return s.inExtraTurn
	case def.OpResolving:
		return s.resolving != NoRef && s.matches(n.What, e, s.resolving)
	case def.OpEqual, def.OpLess, def.OpAtMost, def.OpMore, def.OpAtLeast:
		return e.openX && n.Reads&def.ReadsX != 0 || compare(n.Op, s.amount(n.Amount, e), s.amount(n.Second, e))
	}
	panic(meaningless(n))
}

func (s *State) allHold(conditions []*node, e *env) bool {
	for _, n := range conditions {
		if !s.holds(n, e) {
			return false
		}
	}
	return true
}

func compare(op def.Op, a, b int32) bool {
	switch op {
	case def.OpLess:
		return a < b
	case def.OpAtMost:
		return a <= b
	case def.OpMore:
		return a > b
	case def.OpAtLeast:
		return a >= b
	}
	return a == b
}
