package engine

import "github.com/manaproof/manaproof/engine/def"

// excess is how much of some damage is more than its recipient can take (CR 120.10). The results of damage that is dealt at
// the same time, and has yet to have them, count as had.
func (s *State) excess(source, to Ref, amount int32, results []event) int32 {
	o := s.permanent(to)
	if o == nil {
		return 0
	}
	due := func(kind def.Counter) (n int32) {
		for i := range results {
			if ev := &results[i]; ev.cause == ByDamage && ev.object == to && ev.word == uint32(kind) {
				n = def.Plus(n, ev.amount)
			}
		}
		return n
	}
	c, enough := s.chars(to), amount
	if c.Is(def.Creature) {
		enough = min(enough, s.lethalDamage(to)-o.damage-due(def.MinusOne))
		if s.chars(source).Has(def.Deathtouch) { // CR 702.2c
			enough = min(enough, 1)
		}
		if o.status&deathtouched != 0 {
			enough = 0
		}
	}
	if c.Is(def.Planeswalker) {
		enough = min(enough, s.Counters(to, def.Loyalty)-due(def.Loyalty))
	}
	if c.Is(def.Battle) {
		enough = min(enough, s.Counters(to, def.Defense)-due(def.Defense))
	}
	return amount - max(0, enough)
}

// divertExcess proposes that the excess of an instruction's damage is dealt elsewhere, and returns it (CR 120.4a).
func (s *State) divertExcess(n *node, e *env, source, to Ref, amount int32) int32 {
	if source == NoRef || amount <= 0 {
		return 0
	}
	excess := s.excess(source, to, amount, nil)
	if ev := s.damage(source, s.first(n.Second, e), excess, byEffect); ev != nil {
		ev.keepIn(n.As, &e.scope)
	}
	return excess
}
