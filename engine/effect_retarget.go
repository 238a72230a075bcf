package engine

import "slices"

// A targetChange is one target of a spell or ability, by its place in the memory, with what it could become.
type targetChange struct {
	at int
	to []Ref
}

// changeableTargets lists the targets of an instruction's spell that could be changed, so that the new one is legal and
// no other ceases to be (CR 115.7b, CR 115.7e).
func (s *State) changeableTargets(n *node, e *env) (changes []targetChange) {
	item := s.item(s.first(n.What, e))
	if item == nil {
		return nil
	}
	aim := s.aiming(item)
	var slots []*node
	var places []int
	s.eachTarget(item, func(slot *node, b *binding) {
		slots, places = append(slots, slot), append(places, slices.Index(s.memory, *b))
	})
	legal := func(i int) bool {
		b := &s.memory[places[i]]
		return s.legalTarget(item, slots[i], &aim, b.ref) && s.stillTogether(item, slots[i], &aim) && (slots[i].Who == nil || s.partyOf(slots[i], b.ref) == b.n)
	}
	for i, at := range places {
		old, taken := s.memory[at].ref, s.selection(slots[i].As, &aim)
		spoils := func(r Ref) bool {
			defer func() { s.memory[at].ref = old }()
			for other := range places {
				s.memory[at].ref = old
				was := legal(other)
				if s.memory[at].ref = r; (was || places[other] == at) && !legal(other) {
					return true
				}
			}
			return false
		}
		to := slices.DeleteFunc(s.legalTargets(item, slots[i], &aim), func(r Ref) bool {
			return slices.Contains(taken, r) || !s.fits(n.Other, e, r) || spoils(r)
		})
		if len(to) > 0 {
			changes = append(changes, targetChange{at, to})
		}
	}
	return changes
}

// changeATarget asks which target changes, counted among those that can, and to what.
func (s *State) changeATarget(p Player, n *node, e *env) bool {
	changes, item := s.changeableTargets(n, e), s.item(s.first(n.What, e))
	if len(changes) == 0 {
		return true
	}
	for i, c := range changes {
		s.offer(Option{Kind: OptObject, Object: s.memory[c.at].ref, N: int32(i)})
	}
	which, ok := s.askOne(Question{Player: p, Reason: Choose, Source: item.ref})
	if !ok {
		return false
	}
	picked, ok := s.askObjects(Question{Player: p, Reason: Target, Source: item.ref, Min: 1, Max: 1}, changes[which.N].to)
	if ok && !n.Muted {
		before := s.targetsOf(item)
		s.memory[changes[which.N].at].ref = picked[0]
		s.retargeted(item, before)
	}
	return ok
}
