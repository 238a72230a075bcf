package engine

import (
	"math/bits"
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// shares reports whether an object has something in common with one of those that a node names.
func (s *State) shares(n *node, e *env, r Ref) bool {
	mark, own := len(s.tmp), *s.chars(r)
	found := slices.ContainsFunc(s.selection(n.What, e), func(other Ref) bool {
		switch c := s.chars(other); n.Op {
		case def.OpSharesColor:
			return own.Colors&c.Colors != 0
		case def.OpSharesCardType:
			return own.Types&c.Types != 0
		case def.OpSharesCreatureType:
			return sharesCreatureType(&own, c) || sharesCreatureType(c, &own)
		}
		return s.sharesName(r, other)
	})
	s.tmp = s.tmp[:mark]
	return found
}

func sharesCreatureType(a, b *Characteristics) bool {
	return a.EveryCreatureType && b.EveryCreatureType ||
		slices.ContainsFunc(a.OtherSubtypes[:], func(sub def.Subtype) bool { return sub != 0 && sub.Class() == def.CreatureType && b.HasSubtype(sub) })
}

// sharesName reports whether two objects have a name in common. One with no name shares none (CR 201.2a).
func (s *State) sharesName(a, b Ref) bool {
	x, y := s.nameIn(s.chars(a)), s.nameIn(s.chars(b))
	return x != "" && y != "" && (s.isNamed(b, x) || s.isNamed(a, y))
}

// variety counts how many different things of one sort some objects have between them.
func (s *State) variety(n *node, e *env) int32 {
	mark := len(s.tmp)
	defer func() { s.tmp = s.tmp[:mark] }()
	var set uint32
	var values []uint64
	for _, r := range s.selection(n.What, e) {
		switch c := s.chars(r); {
		case n.Op == def.OpColorsAmong:
			set |= uint32(c.Colors)
		case n.Op == def.OpCardTypesAmong:
			set |= uint32(c.Types)
		case n.Op == def.OpLandTypesAmong:
			set |= uint32(c.LandTypes)
		case n.Op == def.OpDistinct:
			values = append(values, uint64(uint32(s.amountFor(n.Amount, e, r))))
		case s.nameIn(c) != "": // CR 201.2b
			var h def.Hasher
			h.AddText(s.nameIn(c))
			values = append(values, uint64(h))
		}
	}
	slices.Sort(values)
	return int32(bits.OnesCount32(set) + len(slices.Compact(values)))
}

// devotionTo counts the mana symbols of some colors in the costs of some players' permanents (CR 700.5).
func (s *State) devotionTo(colors def.Colors, players PlayerSet) (count int32) {
	for _, r := range s.battlefield() {
		c := s.chars(r)
		if c.NoManaCost || !players.Has(s.controller(r)) {
			continue
		}
		cost := &s.db.ByID[c.Face].Cost
		for symbol, pips := range &cost.Pips {
			if def.SymbolTypes[symbol]&colors != 0 {
				count += int32(pips)
			}
		}
		for _, either := range cost.Eithers() {
			if def.SymbolTypes[def.EitherSymbols[either].Plain]&colors != 0 {
				count++
			}
		}
	}
	return count
}

// partySize is the greatest party that can be made of some objects (CR 700.8b).
func (s *State) partySize(n *node, e *env) (most int32) {
	mark := len(s.tmp)
	reached := [16]bool{true} // by the set of places that are filled
	for _, r := range s.selection(n.What, e) {
		before := reached
		for place, name := range [...]string{"Cleric", "Rogue", "Warrior", "Wizard"} {
			fits := s.chars(r).HasSubtype(def.SubtypeOf(name))
			for filled := 0; fits && filled < len(before); filled++ {
				if with := filled | 1<<place; before[filled] {
					reached[with], most = true, max(most, int32(bits.OnesCount(uint(with))))
				}
			}
		}
	}
	s.tmp = s.tmp[:mark]
	return most
}

// couldProduce is the types of mana that the abilities of some permanents would add if they resolved now (CR 106.7).
func (s *State) couldProduce(what *node, e *env) (types def.Colors) {
	mark, asking := len(s.tmp), len(s.d.producing)
	for _, r := range s.permanents(what, e) {
		if slices.Contains(s.d.producing, r) { // no type is defined by such a circle
			continue
		}
		s.d.producing = append(s.d.producing, r)
		for _, h := range s.abilitiesOf(r) {
			if a := h.Node; (a.Op == def.OpActivated || a.Op == def.OpTriggered) && a.Makes != nil {
				for _, y := range s.alternatives(nil, a.Makes, &env{scope: s.scopeOf(r, h)}) {
					types |= y.Types
				}
			}
		}
	}
	if s.tmp = s.tmp[:mark]; asking == 0 {
		s.d.producing = s.d.producing[:0]
	}
	return types
}
