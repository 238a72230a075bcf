package engine

import (
	"cmp"
	"slices"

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
