package play

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
)

// slip finds the mistake in a refused action that would be refused whatever the cards did.
func (g *game) slip(s *step) *fault {
	if g.seen != nil {
		return nil
	}
	switch s.Op {
	case lang.Activate:
		return g.noSuchAbility(&s.Object)
	case lang.Equip:
		return g.swapped(s, &s.Second)
	case lang.Crew, lang.Saddle:
		if len(s.List) == 1 {
			return g.swapped(s, &s.List[0])
		}
	}
	return nil
}

// swapped fails if the ability that a step uses is not its subject's but the other object's.
func (g *game) swapped(s *step, other *lang.Item) *fault {
	has := func(it *lang.Item) bool {
		return slices.ContainsFunc(g.matcher(it).in(def.Battlefield), func(ref engine.Ref) bool { return len(g.abilitiesFor(s, ref)) > 0 })
	}
	if other.Kind != lang.ObjectItem || has(&s.Object) || !has(other) {
		return nil
	}
	return faultf(BadScenario, s.Object.Span, "%s has no such ability, and %s has", g.format(&s.Object), g.format(other)).
		notef("Name the permanent with the ability first.")
}

// noSuchAbility fails for "ability N of" past the last, unless some card in the game could have given or taken one.
func (g *game) noSuchAbility(it *lang.Item) *fault {
	most := 0
	for _, ref := range g.matcher(it).source().in(everywhere...) {
		for _, a := range engine.Abilities(g.s, g.db, ref) {
			most = max(most, a.Number)
		}
	}
	if it.Ability <= most || g.abilitiesMayChange() {
		return nil
	}
	return faultf(BadScenario, it.Span, "%s matches nothing: its activated abilities number %d", g.format(it), most)
}

func (g *game) abilitiesMayChange() (may bool) {
	seen := map[engine.FaceID]bool{}
	for _, placed := range g.run.c.start.objects {
		if seen[placed.Face] {
			continue
		}
		seen[placed.Face] = true
		walkCard(g.db.Definition(g.run.rebind(placed.Face)), func(n *def.Node) {
			may = may || def.Specs[n.Op].Kind&def.KindChange != 0 && n.Op != def.OpBoost || n.Op == def.OpBecomeCopy || n.Flags&def.FlagFaceDown != 0
		})
	}
	return may
}

// walkCard visits every node of a card, which may be nil.
func walkCard(card *def.Card, visit func(*def.Node)) {
	if card == nil {
		return
	}
	for _, face := range card.Faces {
		for _, ability := range face.Abilities {
			ability.Walk(visit)
		}
	}
}
