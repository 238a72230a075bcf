package compile

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// analyze fills in what the engine needs to know of an ability before it is used.
func analyze(n *Node) {
	a := &ability{Zone: def.Battlefield}
	n.ability = a
	switch {
	case n.Op == def.OpDefines:
		a.Zone, n.Leaves, n.Eases = def.Nowhere, []*Node{n}, easingOf(n)
		return
	case n.From != nil:
		a.Zone = def.Zone(n.From.N)
	}
	for _, part := range ItemsOf(n.Cost) {
		if part.Op == def.OpMana && n.List == nil && !n.Cost.Costs.CreaturesPay {
			a.Least = leastFor(part.mana)
		}
		a.Taps = a.Taps || part.Op == def.OpCostTap
		a.IsLoyalty = a.IsLoyalty || part.Op == def.OpCostLoyalty
	}
	a.HasX = CostsX(n.Cost)
	for _, part := range [...]*Node{n.Cost, n.Cond, n.Who, n.Amount, n.List} {
		if part != nil {
			a.Needs |= part.Reads
		}
	}
	if a.IsLoyalty || n.Amount != nil || n.Has(def.FlagBoast) {
		a.Needs |= def.DepHistory
	}
	if a.IsLoyalty || n.Has(def.FlagSorcerySpeed) {
		a.Needs |= def.DepMain
	}
	if n.Op == def.OpStatic || n.Body == nil {
		return
	}
	a.findTargets(n.Body, 0)
	usesLibrary := slices.ContainsFunc(ItemsOf(n.Cost), func(part *Node) bool { return part.Op == def.OpCostMill })
	n.Body.Walk(func(part *Node) bool {
		if part.Until != nil && part.Until.Op == def.OpAsLongAs {
			a.Durations = append(a.Durations, part.Until)
		}
		switch part.Op {
		case def.OpAddMana, def.OpAddAnyColor, def.OpAddProduced:
			if a.Makes == nil {
				a.Makes = part
			}
		case def.OpMayPay, def.OpUnless:
			a.OpenX = a.OpenX || CostsX(part.Cost) && !a.HasX && n.Op != def.OpSpellAbility
		case def.OpDraw, def.OpMill, def.OpSurveil, def.OpTop, def.OpSearch:
			usesLibrary = true
		}
		return part.Op != def.OpDelayed && part.Op != def.OpReflexive && part.Op != def.OpLasting
	})
	if a.Makes == nil || len(a.Slots) > 0 {
		return
	}
	if n.Event != nil {
		a.IsMana = n.Events == def.EvTappedForMana.Set() // CR 605.1b
		return
	}
	a.IsMana = n.Op != def.OpSpellAbility && !a.IsLoyalty && !usesLibrary // CR 605.1a
	if amount := a.Makes.Amount; (amount == nil || amount.Op == def.OpNumber) && !a.HasX && a.Makes.Word == nil && a.Makes.Other == nil && a.Makes.Second == nil &&
		!a.Makes.Has(def.FlagCommanderIdentity|def.FlagEach|def.FlagAll) {
		a.Yields = YieldsOf(nil, a.Makes, max(0, constantOr(amount, 1)))
	}
	a.Bound = boundOf(n)
	a.Simple = a.IsMana && a.Taps && len(n.Cost.Items) == 1 && len(n.Body.Items) == 1 && n.Body.Items[0] == a.Makes &&
		a.Makes.Who.Op == def.OpYou && n.Amount == nil && !n.Has(def.FlagExhaust|def.FlagBoast|def.FlagOnce)
	a.Plain = isPlain(n)
}

func constantOr(n *Node, missing int32) int32 {
	if n == nil {
		return missing
	}
	return n.N
}

// CostsX reports whether a list of costs, which may be missing, uses X.
func CostsX(cost *Node) bool {
	for _, part := range ItemsOf(cost) {
		if part.Reads&def.ReadsX != 0 || part.mana != nil && part.mana.X > 0 {
			return true
		}
	}
	return false
}

func (a *ability) findTargets(block *Node, mode uint8) {
	for _, n := range ItemsOf(block) {
		switch n.Op {
		case def.OpTarget:
			n.Mode = mode
			a.Slots, a.Needs = append(a.Slots, n), a.Needs|n.Reads
		case def.OpModes:
			if a.Modes = n; n.Until != nil {
				a.Needs |= def.DepHistory
			}
			for _, bound := range [...]*Node{n.Amount, n.Second} {
				if bound != nil {
					a.Needs |= bound.Reads
				}
			}
			for i, m := range n.Body.Items {
				if a.findTargets(m.Body, uint8(i+1)); m.Cost != nil {
					a.PricesModes, a.Needs = true, a.Needs|m.Cost.Reads
				}
			}
			for _, slot := range a.Slots {
				if n.Has(def.FlagEachPlayer) { // what it may target depends on the others
					slot.What.Reads |= def.ReadsLocal
				}
			}
		}
	}
}

// seesItself reports whether casting a face looks at the stack in another way than by targeting something there.
func seesItself(f *Face) bool {
	reaches := func(n *Node) bool { return n != nil && n.ReachesStack }
	var describesBy func(n *Node) bool
	describesBy = func(n *Node) bool {
		if n.Op == def.OpAnd || n.Op == def.OpOr {
			return slices.ContainsFunc(n.Items, describesBy)
		}
		return n.ReachesStack && n.Op != def.OpSpell && n.Op != def.OpIn
	}
	return reaches(f.Spell.Cond) || reaches(f.Spell.Cost) || slices.ContainsFunc(f.Pricing, reaches) ||
		slices.ContainsFunc(f.Spell.Slots, func(slot *Node) bool {
			return describesBy(slot.What) || reaches(slot.Amount) || reaches(slot.Second) || reaches(slot.Other)
		})
}

// typeWrites is what adding or setting a list of types could alter.
func typeWrites(change *Node) (writes def.Deps) {
	for _, trait := range change.List.Items {
		_, basic := def.Subtype(trait.Value).Basic()
		switch {
		case trait.Op == def.OpType || trait.Op == def.OpSupertype:
			writes |= def.ReadsTypes
		case trait.Op == def.OpSubtype && !basic:
			writes |= def.ReadsSubtypes
		default: // setting a basic land type takes abilities away (CR 305.7)
			writes |= def.ReadsSubtypes | def.RemovesAbilities
		}
	}
	if change.Op == def.OpSetTypes {
		writes |= def.ReadsSubtypes
	}
	return writes
}
