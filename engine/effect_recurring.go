package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// livesOn reports whether a spell has left behind a delayed ability that may copy it, turn after turn (CR 702.50a).
func (s *State) livesOn(spell Ref) bool {
	return slices.ContainsFunc(s.effects, func(fx effect) bool {
		return fx.scope.self == spell && s.node(fx.node).Op == def.OpDelayed && s.node(fx.node).Until != nil
	})
}

// repeatsName reports whether a delayed ability is not to be made, since its player has one from a source of that name (CR 702.192a).
func (s *State) repeatsName(n *node, e *env) bool {
	return n.Has(def.FlagDifferentNames) && slices.ContainsFunc(s.effects, func(fx effect) bool {
		other := s.node(fx.node)
		return other.Op == def.OpDelayed && other.Has(def.FlagDifferentNames) && fx.scope.you == e.you && s.sharesName(fx.scope.self, e.self)
	})
}

// copyInExile creates copies that can be cast, and that otherwise cease to exist (CR 707.12, CR 704.5e).
func (s *State) copyInExile(n *node, e *env) {
	originals := s.selection(n.What, e)
	s.unbind(n.As, &e.scope)
	for _, r := range originals {
		if f := s.db.ByID[s.copiableFace(r)]; f.Kind == KindCard && s.fault == 0 {
			made := s.create(KindSpellCopy, f.Card, e.you, def.Exile)
			made.status |= madeAsCopy
			s.strays = append(s.strays, made.ref)
			s.bind(binding{key: e.keyOf(n.As.Variable()), name: n.As.Variable(), ref: made.ref})
			s.log(EvCopy, e.you, made.ref, r, 0)
		}
	}
}
