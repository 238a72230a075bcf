package engine

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine/def"
)

// scry shows players the tops of their libraries, lets each decide in turn, and then moves all the cards (CR 701.22a, CR 701.22c).
func (s *State) scry(n *node, e *env, f *frame) bool {
	players, count := s.playersOf(n.Who, e), s.positive(n.Amount, e)
	var tops, bottoms [MaxPlayers][]Ref
	for _, p := range s.inTurnOrder() {
		if !players.Has(p) || count == 0 { // CR 701.22b
			continue
		}
		var ok bool
		cards := s.top(p, count)
		if f.pc == 0 {
			s.show(cards, p.Set(), e.self)
		} else if tops[p], bottoms[p], ok = s.sortScried(p, cards, e.self); !ok {
			return false
		}
	}
	for p := Player(0); p < s.seats && f.pc > 0 && !n.Muted; p++ {
		s.arrange(tops[p], false)
		s.arrange(bottoms[p], true)
	}
	f.pc++
	return f.pc > 1
}

func (s *State) sortScried(p Player, cards []Ref, source Ref) (top, bottom []Ref, ok bool) {
	bottom, ok = s.askObjects(Question{Player: p, Reason: Scry, Source: source, Max: len(cards)}, cards)
	top = slices.DeleteFunc(cards, func(r Ref) bool { return slices.Contains(bottom, r) })
	if ok {
		top, ok = s.askOrder(p, top, def.Library, source)
	}
	if ok {
		bottom, ok = s.askOrder(p, bottom, def.Library, source)
	}
	return top, bottom, ok
}

// searchZones lets a player look through hidden zones, and then find cards (CR 701.23a).
func (s *State) searchZones(p Player, n *node, e *env, f *frame) bool {
	described := false
	n.What.Walk(func(part *node) bool {
		if part.Op == def.OpIn && f.pc == 0 {
			for _, r := range s.present(part, e) {
				s.live(r).shown |= p.Set()
				s.showing = true
			}
		}
		joins := part.Op == def.OpAnd || part.Op == def.OpOr
		described = described || !joins && part.Op != def.OpIn && part.Op != def.OpCard
		return joins
	})
	if f.pc == 0 {
		f.pc = 1
		return false
	}
	cards := s.present(n.What, e)
	// By name, so that the options tell nothing of a library's order.
	slices.SortStableFunc(cards, func(a, b Ref) int { return strings.Compare(s.name(a), s.name(b)) })
	q := Question{Player: p, Reason: Search, Source: e.self}
	q.Min, q.Max = s.bounds(n, e)
	if described { // hidden cards with a stated quality need not be found (CR 701.23b)
		public := slices.DeleteFunc(s.copyOf(cards), func(r Ref) bool { return !s.live(r).zone.Public() })
		q.Min = min(q.Min, len(public))
	}
	var ok bool
	if n.Has(def.FlagDifferentNames) {
		cards, ok = s.askSeries(q, cards, func(picked []Ref, r Ref) bool {
			return len(picked) < q.Max && !slices.ContainsFunc(picked, func(other Ref) bool { return s.name(other) == s.name(r) })
		}, func(picked []Ref) bool { return len(picked) >= q.Min })
	} else {
		cards, ok = s.askObjects(q, cards)
	}
	if ok && !n.Muted {
		s.keepPicks(n.As, e, cards)
	}
	return ok
}
