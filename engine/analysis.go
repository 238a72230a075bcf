package engine

import (
	"github.com/manaproof/manaproof/engine/def"
)

// analyze fills in what the engine needs to know of an ability before it is used.
func analyze(n *node) {
	a := &ability{zone: def.Battlefield}
	n.ability = a
	switch {
	case n.op == def.OpDefines:
		a.zone, n.leaves = def.Nowhere, []*node{n}
		return
	case n.from != nil:
		a.zone = def.Zone(n.from.n)
	}
	for _, part := range itemsOf(n.cost) {
		if part.op == def.OpMana {
			a.least = leastFor(part.mana)
		}
		a.taps = a.taps || part.op == def.OpCostTap
		a.isLoyalty = a.isLoyalty || part.op == def.OpCostLoyalty
	}
	a.hasX = costsX(n.cost)
	for _, part := range [...]*node{n.cost, n.cond, n.who, n.amount} {
		if part != nil {
			a.needs |= part.reads
		}
	}
	if a.isLoyalty || n.amount != nil || n.has(def.FlagBoast) {
		a.needs |= facetHistory
	}
	if a.isLoyalty || n.has(def.FlagSorcerySpeed) {
		a.needs |= facetMain
	}
	if n.op == def.OpStatic || n.body == nil {
		return
	}
	a.findTargets(n.body, 0)
	usesLibrary := false
	n.body.walk(func(part *node) bool {
		switch part.op {
		case def.OpAddMana, def.OpAddAnyColor, def.OpAddProduced:
			if a.makes == nil {
				a.makes = part
			}
		case def.OpMayPay, def.OpUnless:
			a.openX = a.openX || costsX(part.cost) && !a.hasX && n.op != def.OpSpellAbility
		case def.OpDraw, def.OpMill, def.OpTop, def.OpSearch:
			usesLibrary = true
		}
		return part.op != def.OpDelayed && part.op != def.OpReflexive && part.op != def.OpLasting
	})
	if a.makes == nil || len(a.slots) > 0 {
		return
	}
	if n.event != nil {
		a.isMana = n.kinds == EvTappedForMana.set() // CR 605.1b
		return
	}
	a.isMana = n.op != def.OpSpellAbility && !a.isLoyalty && !usesLibrary // CR 605.1a
	if amount := a.makes.amount; amount == nil || amount.op == def.OpNumber {
		a.yields = yieldsOf(nil, a.makes, max(0, constantOr(amount, 1)))
	}
	for _, y := range a.yields {
		a.bound = ceiling{max(a.bound.most, y.mana.Total()), a.bound.colors | y.types}
	}
	a.simple = a.isMana && a.taps && len(n.cost.items) == 1 && len(n.body.items) == 1 && n.body.items[0] == a.makes &&
		a.makes.who.op == def.OpYou && n.amount == nil && !n.has(def.FlagExhaust|def.FlagBoast)
}

func constantOr(n *node, missing int32) int32 {
	if n == nil {
		return missing
	}
	return n.n
}

func costsX(cost *node) bool {
	for _, part := range itemsOf(cost) {
		if part.reads&readsX != 0 || part.mana != nil && part.mana.X > 0 {
			return true
		}
	}
	return false
}

func (a *ability) findTargets(block *node, mode uint8) {
	for _, n := range itemsOf(block) {
		switch n.op {
		case def.OpTarget:
			n.mode = mode
			a.slots, a.needs = append(a.slots, n), a.needs|n.reads
		case def.OpModes:
			a.modes = n
			for _, bound := range [...]*node{n.amount, n.second} {
				if bound != nil {
					a.needs |= bound.reads
				}
			}
			for i, m := range n.body.items {
				a.findTargets(m.body, uint8(i+1))
			}
		}
	}
}
