package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// pilesOn lists the counters on some objects, of one kind if it is given, object by object.
func (s *State) pilesOn(objects []Ref, kind *node) (piles []counters) {
	for _, r := range objects {
		for _, c := range s.counters {
			if c.on == r && (kind == nil || c.kind == def.Counter(kind.Value)) {
				piles = append(piles, c)
			}
		}
	}
	return piles
}

func pileTotal(piles []counters) (total int32) {
	for _, c := range piles {
		total = def.Plus(total, c.n)
	}
	return total
}

// pickCounters asks for between least and most counters out of some piles, or for all if there are fewer.
// On each object in turn it asks for a kind, if there are several, and then for a number.
func (s *State) pickCounters(p Player, source Ref, piles []counters, least, most int32) (picked []counters, ok bool) {
	least = min(least, pileTotal(piles))
	for len(piles) > 0 && most > 0 {
		on := piles[0].on
		kinds, at, fewest := len(piles), 0, int32(0)
		if next := slices.IndexFunc(piles, func(c counters) bool { return c.on != on }); next >= 0 {
			kinds = next
		}
		if kinds > 1 && least < pileTotal(piles) {
			if least <= pileTotal(piles[kinds:]) {
				s.offer(Option{Kind: OptDone})
			}
			for _, c := range piles[:kinds] {
				s.offer(Option{Kind: OptCounter, N: int32(c.kind)})
			}
			pick, ok := s.askOne(Question{Player: p, Reason: Type, Source: source, Subject: on})
			if !ok {
				return nil, false
			}
			if pick.Kind == OptDone {
				piles = piles[kinds:]
				continue
			}
			at, fewest = slices.IndexFunc(piles, func(c counters) bool { return int32(c.kind) == pick.N }), 1
		}
		pile := piles[at]
		piles = slices.Delete(piles, at, at+1)
		s.offerNumbers(max(fewest, least-pileTotal(piles)), min(pile.n, most))
		pick, ok := s.askOne(Question{Player: p, Reason: Number, Source: source, Subject: on})
		if !ok {
			return nil, false
		}
		if pile.n, least, most = pick.N, least-pick.N, most-pick.N; pile.n > 0 {
			picked = append(picked, pile)
		}
	}
	return picked, true
}

// takable lists the counters that an instruction could remove, and put where they are to go (CR 122.5).
func (s *State) takable(n *node, e *env) []counters {
	to := NoRef
	if n.Other != nil {
		if to = s.first(n.Other, e); s.permanent(to) == nil {
			return nil
		}
	}
	return slices.DeleteFunc(s.pilesOn(s.present(n.What, e), n.Word), func(c counters) bool {
		return c.on == to || !s.allows(s.counterEvent(EvRemoveCounters, c.on, c.kind, 1, e)) ||
			to != NoRef && !s.allows(s.counterEvent(EvPutCounters, to, c.kind, 1, e))
	})
}

// takeCounters removes or moves the counters that a player picks.
func (s *State) takeCounters(p Player, n *node, e *env) bool {
	picked := s.takable(n, e)
	if least, most := s.bounds(n, e); !n.Has(def.FlagAll) {
		var ok bool
		if picked, ok = s.pickCounters(p, e.self, picked, int32(least), int32(most)); !ok {
			return false
		}
	}
	if !e.followsAnother {
		s.unbind(n.As, &e.scope)
	}
	by := env{scope: scope{self: e.self, you: p}}
	for _, c := range picked {
		s.emit(s.counterEvent(EvRemoveCounters, c.on, c.kind, c.n, &by)).keepIn(n.As, &e.scope)
	}
	if n.Other != nil {
		s.putPiles(s.first(n.Other, e), picked, &by)
	}
	return true
}

// putPiles proposes as many counters of each kind as some piles hold.
func (s *State) putPiles(on Ref, piles []counters, e *env) {
	for i, c := range piles {
		alike := func(other counters) bool { return other.kind == c.kind }
		if !slices.ContainsFunc(piles[:i], alike) {
			s.putCounters(on, c.kind, pileTotal(slices.DeleteFunc(slices.Clone(piles), func(other counters) bool { return !alike(other) })), MaxAmount, e)
		}
	}
}

func (s *State) putSameCounters(n *node, e *env) {
	for _, r := range s.present(n.What, e) {
		like := s.listOf(r)
		if n.Other != nil {
			like = s.listOf(s.first(n.Other, e))
		}
		s.putPiles(r, s.pilesOn(like, nil), e)
	}
}

// payablePiles lists the counters with which a take-counters cost could be paid.
func (s *State) payablePiles(b *totalCost, part *node) []counters {
	own := slices.DeleteFunc(s.permanents(part.What, &env{scope: b.scope}), func(r Ref) bool { return s.controller(r) != b.player })
	return s.pilesOn(own, part.Word)
}
