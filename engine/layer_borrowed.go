package engine

import (
	"cmp"
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// MaxBorrowed is the most abilities that an object can have once it has gained those of others.
const MaxBorrowed = 1000

// borrowed lists the activated abilities that a gain-activated gives to r. Each remembers whose it was, so that limits
// on its use are its own (CR 602.5c).
func (s *State) borrowed(n *node, e *env, r Ref, stamp uint32) (all []held) {
	outer, mark := e.it, len(s.tmp)
	e.it = r
	lenders := s.present(n.Other, e)
	slices.SortFunc(lenders, func(a, b Ref) int { return cmp.Compare(a.Slot(), b.Slot()) }) // so that their numbers don't change with the turn
	for _, lender := range lenders {
		for _, h := range s.abilitiesOf(lender) {
			if h.Node.Op == def.OpActivated {
				all = append(all, held{Node: h.Node, Grantor: cmp.Or(h.Grantor, lender), Text: s.scopeOf(lender, h).text, Stamp: stamp})
			}
		}
	}
	if e.it, s.tmp = outer, s.tmp[:mark]; len(all)+len(s.abilitiesOf(r)) > MaxBorrowed {
		if s.d.trialFrom == 0 {
			s.fault = faultBorrowed
		}
		return nil
	}
	return all
}

func (s *State) gainActivated(n *node, e *env, r Ref, stamp uint32) {
	for _, h := range s.borrowed(n, e, r, stamp) {
		row := s.edit(r)
		row.abilities = s.granting(row.abilities, h)
	}
}

// activatedSignature changes when those abilities do, which is how a dependency on another effect shows (CR 613.8a).
func (s *State) activatedSignature(n *node, e *env, r Ref) int32 {
	var sum def.Hasher
	for _, h := range s.borrowed(n, e, r, 0) {
		sum.Add(uint64(h.Node.ID)<<32 | uint64(h.Grantor))
	}
	return int32(sum ^ sum>>32)
}

// lentCreatureTypes is the creature types that a creature-types-of gives to r.
func (s *State) lentCreatureTypes(n *node, e *env, r Ref) (types []def.Subtype, every bool) {
	each := *e
	each.it = r
	lender := s.first(n.Other, &each)
	if s.live(lender) == nil { // CR 604.7
		return nil, false
	}
	c := s.chars(lender)
	return slices.DeleteFunc(c.Subtypes(), func(sub def.Subtype) bool { return sub.Class() != def.CreatureType }), c.EveryCreatureType
}

func (s *State) takeCreatureTypes(n *node, e *env, r Ref) {
	types, every := s.lentCreatureTypes(n, e, r)
	row := s.edit(r)
	if row.DropSubtypes(def.CreatureType); !row.Is(compile.ClassTypes[def.CreatureType]) { // CR 205.3d
		return
	}
	row.EveryCreatureType = every
	for _, sub := range types {
		s.addSubtype(&row.Characteristics, sub)
	}
}

// creatureTypesSignature changes when those types do (CR 613.8a).
func (s *State) creatureTypesSignature(n *node, e *env, r Ref) int32 {
	types, every := s.lentCreatureTypes(n, e, r)
	if every {
		return -1
	}
	var sum def.Hasher
	for _, sub := range types {
		sum.Add(uint64(sub))
	}
	return int32(sum ^ sum>>32)
}
