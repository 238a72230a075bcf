package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// listedCost is a list of costs, and how often it is paid.
type listedCost struct {
	list  nodeID
	times int32
}

// maxCostLists is how many different lists of costs one total cost can have.
const maxCostLists = 8

func (s *State) addList(b *totalCost, list nodeID, times int32) {
	if list == 0 || times == 0 {
		return
	}
	s.addBranches(b, s.node(list), times)
	s.addParts(b, list, times)
}

// addParts adds a list of costs without its choices.
func (s *State) addParts(b *totalCost, list nodeID, times int32) {
	for i := range b.lists {
		if l := &b.lists[i]; l.list == 0 || l.list == list {
			l.list, l.times = list, def.Plus(l.times, times)
			return
		}
	}
	s.fault = faultCosts
}

// listCosts lists what a proposal costs beside its mana cost, by its own text and by the choices made for it.
func (s *State) listCosts(b *totalCost, item *stackItem, a *node) {
	s.addList(b, item.alt, 1)
	if s.addList(b, compile.IDOf(a.Cost), 1); !item.isSpell() {
		return
	}
	for i := range s.castChoices {
		if c := &s.castChoices[i]; c.object == item.ref && c.term != 0 {
			s.addList(b, compile.IDOf(addedCost(s.node(c.term))), c.times)
		}
	}
	for i := 0; a.PricesModes && i < len(a.Modes.Body.Items); i++ {
		if item.modes&(1<<i) != 0 {
			s.addList(b, compile.IDOf(a.Modes.Body.Items[i].Cost), 1)
		}
	}
}

// parts lists the parts of a cost that aren't mana, in the order in which they are paid.
func (s *State) parts(b *totalCost) (parts []*node) {
	if first := b.lists[0]; first.list == 0 {
		return nil
	} else if first.times == 1 && b.lists[1].list == 0 {
		return s.node(first.list).Costs.Others
	}
	for _, l := range &b.lists {
		if l.list != 0 {
			parts = append(parts, slices.Repeat(s.node(l.list).Costs.Others, int(min(l.times, MaxTimesPaid)))...)
		}
	}
	slices.SortStableFunc(parts, compile.InOrderOfPayment)
	return parts
}

// addUp adds up the mana of a cost's costs. It is false if one is unpayable (CR 118.6).
func (s *State) addUp(b *totalCost) (payable bool) {
	payable = true
	for i := 0; i < len(b.lists) && b.lists[i].list != 0; i++ {
		t, times := s.node(b.lists[i].list).Costs, int64(b.lists[i].times)*int64(b.times)
		if t.Fixed.Exists {
			s.addToMana(b, &t.Fixed, times)
		}
		if t.CreaturesPay {
			b.how |= withCreatures
		}
		for _, part := range t.Computed {
			cost, exists := s.computedMana(part, &env{scope: b.scope})
			s.addToMana(b, &cost, times)
			payable = payable && exists
			if part.Has(def.FlagTapped) {
				b.bendable, b.how = def.Plus(b.bendable, def.Saturate(int64(cost.Generic)*times)), b.how|withWaterbend
			}
		}
	}
	b.mana.Generic, b.mana.X = def.Plus(b.mana.Generic, int32(b.mana.X)*b.scope.x), 0
	return payable
}

func (s *State) addToMana(b *totalCost, cost *def.ManaCost, times int64) {
	if cost.Either[0] != 0 && int64(len(b.mana.Eithers()))+times*int64(len(cost.Eithers())) > int64(len(b.mana.Either)) {
		s.fault = faultCosts
	}
	for unit := *cost; times > 0; times /= 2 {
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
	if part.Has(def.FlagFaceDown) { // that of the card itself
		c = &s.db.ByID[s.db.ByID[s.known(of).face].Card].Chars
		cost = s.db.ByID[c.Face].Cost
		cost.X = 0
		return cost, !c.NoManaCost
	}
	cost = s.db.ByID[c.Face].Cost
	forX := s.manaValue(of) - c.ManaValue
	if of == e.self && s.known(of).zone == def.Stack { // its X may only be being tried out
		forX = int32(cost.X) * e.x
	}
	cost.Generic, cost.X = def.Plus(cost.Generic, forX), 0 // CR 107.3h
	return cost, !c.NoManaCost
}
