package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// staysRevealed reports whether a card in a hand is revealed for an ability of it: while that is on the stack (CR 602.2a, CR 702.94b),
// and for forecast until the upkeep is over (CR 702.57b).
func (s *State) staysRevealed(card Ref) bool {
	reveals := func(sc *scope) bool {
		op := s.node(sc.ability).Op
		return sc.self == card && (op == def.OpActivated || op == def.OpReflexive)
	}
	if slices.ContainsFunc(s.stack, func(item stackItem) bool { return reveals(&item.scope) }) ||
		slices.ContainsFunc(s.waitlist, func(t trigger) bool { return reveals(&t.scope) }) {
		return true
	}
	return s.step == def.StepUpkeep && s.furthest <= def.StepUpkeep && slices.ContainsFunc(s.history, func(ev event) bool {
		return ev.kind == EvActivate && ev.object == card && s.node(nodeID(ev.word)).Keyword.Macro.CountsAs(def.MacroNamed("forecast", def.KindAbility))
	})
}

// revealForetold shows everyone the foretold cards of some players, as they leave or the game ends (CR 702.143f).
func (s *State) revealForetold(owners PlayerSet) {
	for _, d := range s.designations {
		if o := s.live(d.on); d.Kind == def.Foretold && o != nil && o.status&faceDown != 0 && owners.Has(o.owner) {
			s.show(s.listOf(d.on), Everyone, NoRef)
		}
	}
}
