package engine

import (
	"github.com/manaproof/manaproof/engine/def"
)

// lower applies one costs-less to a cost.
func (s *State) lower(cost *def.ManaCost, r *active) {
	n, times := r.node, s.positive(r.node.Amount, &r.env)
	switch {
	case n.Other != nil:
		if of := s.first(n.Other, &r.env); times > 0 && of != NoRef && !s.chars(of).NoManaCost {
			cost.Reduce(&s.db.ByID[s.chars(of).Face].Cost)
		}
	case n.List != nil:
		unmatched := takeOff(cost, n.List.Mana(), times)
		generic := def.Saturate(int64(n.List.Mana().Generic) * int64(times))
		cost.Generic = max(0, cost.Generic-def.Plus(generic, unmatched)) // CR 118.7c
	case n.Word != nil:
		takeOff(cost, n.Word.Mana(), times)
	default:
		spare := max(0, cost.Value(0)-s.positiveOr(n.Second, &r.env, 0))
		cost.Generic -= min(times, spare, cost.Generic)
	}
}

// takeOff removes colored symbols from a cost, so many times over, and returns how many of them found none to remove.
func takeOff(cost, by *def.ManaCost, times int32) (unmatched int32) {
	var left def.Mana
	for kind := range left {
		left[kind] = def.Saturate(int64(by.Pips[kind]) * int64(times))
		plain := min(left[kind], int32(cost.Pips[kind]))
		cost.Pips[kind] -= int16(plain)
		left[kind] -= plain
	}
	*cost, unmatched = withoutHybrids(*cost, left, def.ManaTypes)
	return unmatched
}

// withoutHybrids takes off as many hybrid symbols, from an index on, as some mana can stand for: their payer announces
// each as the half that is reduced (CR 601.2b).
func withoutHybrids(cost def.ManaCost, by def.Mana, from int) (best def.ManaCost, unmatched int32) {
	for from < def.Symbols && cost.Pips[from] == 0 {
		from++
	}
	if from == def.Symbols {
		return cost, by.Total()
	}
	best, unmatched = withoutHybrids(cost, by, from+1)
	for kind := range def.ManaType(def.ManaTypes) {
		if by[kind] == 0 || !def.SymbolTypes[from].Has(kind) {
			continue
		}
		fewer, rest := cost, by
		fewer.Pips[from]--
		rest[kind]--
		if reduced, left := withoutHybrids(fewer, rest, from); left < unmatched {
			best, unmatched = reduced, left
		}
	}
	return best, unmatched
}
