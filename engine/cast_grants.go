package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// keptGrant is the a of an effect that carries on another's grant of abilities. It adds none that the other still gives.
const keptGrant = 1

// keepGrant lets an object keep for good what a grantor gives it along with an ability, or along with one static of an ability.
func (s *State) keepGrant(r Ref, part *node, grantor Ref, text compile.TextChange) {
	holds := func(ability *node) bool { return ability == part || slices.Contains(ability.Leaves, part) }
	for _, n := range s.db.ByID[part.ID>>compile.NodeBits].Nodes {
		if n != nil && n.Op == def.OpGain && slices.ContainsFunc(n.Body.Items, holds) {
			s.addQuietEffect(effect{node: n.ID, scope: scope{self: grantor, you: s.controller(grantor), text: text}, subject: r, a: keptGrant, ends: def.OpForever})
			return
		}
	}
}

// addQuietEffect is addEffect without a word in the journal.
func (s *State) addQuietEffect(fx effect) {
	mark := s.journal.length()
	s.addEffect(fx)
	s.journal.cut(mark)
}

// keepWayToCast leaves a spell the granted ability by which it was cast (CR 400.7g, CR 611.3d).
func (s *State) keepWayToCast(c *castChoice) {
	if term := s.node(c.term); c.scope.grantor != NoRef && term.Op != def.OpOptionalCost {
		s.keepGrant(c.object, term, c.scope.grantor, c.scope.text)
	}
}

// keepGrantsToSpell makes last what static abilities grant a permanent spell, if it works on the battlefield (CR 400.7b).
func (s *State) keepGrantsToSpell(spell Ref) {
	if s.fresh(); !s.d.reachesStack {
		return
	}
	for _, h := range slices.Clone(s.abilitiesOf(spell)) {
		fromEffect := slices.ContainsFunc(s.effects, func(fx effect) bool { return fx.stamp == h.Stamp })
		if h.Grantor != NoRef && h.Grantor != spell && !fromEffect && worksAsPermanent(h.Node) {
			s.keepGrant(spell, h.Node, h.Grantor, h.Text)
		}
	}
}

// worksAsPermanent leaves a macro's keyword to the abilities that it stands for, which are listed beside it.
func worksAsPermanent(ability *node) bool {
	if bit := ability.Keyword.Bit; bit != 0 {
		return bit&def.CastingKeywords == 0
	}
	return ability.Op != def.OpKeyword && ability.Zone == def.Battlefield
}
