package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// parts lists the parts of a bill that aren't mana.
func (s *State) parts(b *totalCost) (parts []*node) {
	if b.costs[1] != 0 {
		parts = s.node(b.costs[1]).Costs.Others
	}
	if b.costs[0] != 0 {
		parts = append(slices.Clip(s.node(b.costs[0]).Costs.Others), parts...)
	}
	return parts
}

// addUp adds up the mana of a bill's costs. It is false if one is unpayable (CR 118.6).
func (s *State) addUp(b *totalCost) (payable bool) {
	payable = true
	for _, id := range &b.costs {
		if id == 0 {
			continue
		}
		t := s.node(id).Costs
		if t.Fixed.Exists {
			b.addMana(&t.Fixed)
		}
		for _, part := range t.Computed {
			cost, exists := s.computedMana(part, &env{scope: b.scope})
			b.addMana(&cost)
			payable = payable && exists
		}
	}
	b.mana.Generic, b.mana.X = def.Plus(b.mana.Generic, int32(b.mana.X)*b.scope.x), 0
	return payable
}

func (b *totalCost) addMana(cost *def.ManaCost) {
	for times, unit := b.times, *cost; times > 0; times /= 2 {
		if times%2 == 1 {
			b.mana.Add(&unit)
		}
		if half := unit; times > 1 {
			unit.Add(&half)
		}
	}
}

func (s *State) computedMana(part *node, e *env) (cost def.ManaCost, exists bool) {
	if part.Op == def.OpCostGeneric {
		return def.ManaCost{Generic: s.positive(part.Amount, e)}, true
	}
	of := s.first(part.What, e)
	c := s.chars(of)
	cost = s.db.ByID[c.Face].Cost
	cost.Generic, cost.X = def.Plus(cost.Generic, s.manaValue(of)-c.ManaValue), 0 // CR 107.3h
	return cost, !c.NoManaCost
}
