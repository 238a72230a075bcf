package mutant

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// cost drops a part of a cost, and changes its mana.
func (g *generator) cost(s *site) {
	n := s.node
	free := n.Op == def.OpMana && n.Mana.Value(1) == 0
	if unit := s.owner.node.Op == def.OpPayAny && s.alone(); !free && !unit {
		g.apply(s, edit{"drop cost " + label(n), nil, Legality, "the cost " + quoted(n) + " is dropped", catchCost(n)})
	}
	if n.Op != def.OpMana {
		return
	}
	for _, c := range otherCosts(n.Mana) {
		if other := (&def.Node{Op: def.OpMana, Mana: c.cost}); c.cost.Value(1) > 0 { // nothing at all is the dropped part
			g.apply(s, edit{c.name, other, Legality, "the cost " + quoted(n) + " becomes " + quoted(other), c.catch})
		}
	}
}

type otherCost struct {
	name, catch string
	cost        def.ManaCost
}

// otherCosts lists a mana cost with one mana less, with one more, and with another color.
func otherCosts(cost def.ManaCost) (others []otherCost) {
	first := slices.IndexFunc(cost.Pips[:], func(n int16) bool { return n > 0 })
	less, more, recolored := cost, cost, cost
	if cost.Generic > 0 {
		less.Generic--
	} else if first >= 0 {
		less.Pips[first]--
	}
	if less != cost {
		others = append(others, otherCost{"cost less", catchUnpaidMana, less})
	}
	more.Generic++
	others = append(others, otherCost{"cost more", "pay it with exactly enough mana", more})
	if first >= 0 {
		colors := cost.Colors()
		if other, ok := otherColor(def.ManaType(first%def.ManaTypes), colors.Has); ok {
			recolored.Pips[first]--
			recolored.Pips[other]++
			others = append(others, otherCost{"cost color", "pay it with lands of only its own colors", recolored})
		}
	}
	return others
}

// mana changes the mana that an effect adds.
func (g *generator) mana(s *site) {
	n := s.node
	if !s.alone() {
		g.apply(s, edit{"drop mana " + label(n), nil, Legality, quoted(n) + " is not offered", "add each kind of mana in some scenario"})
	}
	first := slices.IndexFunc(n.Mana.Pips[:def.ManaTypes], func(n int16) bool { return n > 0 })
	if first < 0 {
		return
	}
	change := func(name string, alter func(pips *[def.Symbols]int16)) {
		other := copyOf(n)
		if alter(&other.Mana.Pips); other.Mana.Value(0) > 0 {
			g.apply(s, edit{name, other, Effect, "it adds " + quoted(other) + " for " + quoted(n), catchMana})
		}
	}
	change("mana less", func(pips *[def.Symbols]int16) { pips[first]-- })
	change("mana more", func(pips *[def.Symbols]int16) { pips[first]++ })
	offered := func(color def.ManaType) bool {
		return slices.ContainsFunc(s.parent.node.Args, func(way *def.Node) bool { return way != nil && way.Mana.Pips[color] > 0 })
	}
	if color, ok := otherColor(def.ManaType(first), offered); ok {
		change("mana color", func(pips *[def.Symbols]int16) { pips[color], pips[first] = pips[first], 0 })
	}
}
