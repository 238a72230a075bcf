package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// tariff is a list of costs, sorted by how each part is paid.
type tariff struct {
	fixed    def.ManaCost // all the mana that is printed
	computed []*node      // the mana that has to be worked out
	others   []*node      // the parts that aren't mana, in printed order
}

func tariffOf(list *node) *tariff {
	t := new(tariff)
	for _, part := range list.items {
		switch part.op {
		case def.OpMana:
			t.fixed.Add(part.mana)
			t.fixed.Exists = true
		case def.OpCostGeneric, def.OpCostManaOf:
			t.computed = append(t.computed, part)
		default:
			t.others = append(t.others, part)
		}
	}
	return t
}

// parts lists the parts of a bill that aren't mana.
func (s *State) parts(b *bill) (parts []*node) {
	if b.costs[1] != 0 {
		parts = s.node(b.costs[1]).tariff.others
	}
	if b.costs[0] != 0 {
		parts = append(slices.Clip(s.node(b.costs[0]).tariff.others), parts...)
	}
	return parts
}

// addUp adds up the mana of a bill's costs. It is false if one is unpayable (CR 118.6).
func (s *State) addUp(b *bill) (payable bool) {
	payable = true
	for _, id := range &b.costs {
		if id == 0 {
			continue
		}
		t := s.node(id).tariff
		if t.fixed.Exists {
			b.addMana(&t.fixed)
		}
		for _, part := range t.computed {
			cost, exists := s.computedMana(part, &env{scope: b.scope})
			b.addMana(&cost)
			payable = payable && exists
		}
	}
	b.mana.Generic, b.mana.X = plus(b.mana.Generic, int32(b.mana.X)*b.scope.x), 0
	return payable
}

func (b *bill) addMana(cost *def.ManaCost) {
	for range b.times {
		b.mana.Add(cost)
	}
}

func (s *State) computedMana(part *node, e *env) (cost def.ManaCost, exists bool) {
	if part.op == def.OpCostGeneric {
		return def.ManaCost{Generic: s.positive(part.amount, e)}, true
	}
	of := s.first(part.what, e)
	c := s.chars(of)
	cost = s.db.faces[c.Face].cost
	cost.Generic, cost.X = plus(cost.Generic, s.manaValue(of)-c.ManaValue), 0 // CR 107.3h
	return cost, !c.noManaCost
}
