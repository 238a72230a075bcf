package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// setLife proposes the gain or loss that brings a player to a life total (CR 119.5).
func (s *State) setLife(p Player, total int32, source Ref) {
	s.lifeEvent(EvGainLife, p, def.Plus(total, -s.players[p].life), source, ByInstruction)
	s.lifeEvent(EvLoseLife, p, def.Plus(s.players[p].life, -total), source, ByInstruction)
}

// exchangeLife does nothing unless all of it can be done (CR 701.12a, CR 119.7, CR 119.8).
func (s *State) exchangeLife(n *node, e *env) {
	players := s.playersOf(n.Who, e)
	two := slices.DeleteFunc(slices.Clone(s.inTurnOrder()), func(p Player) bool { return !players.Has(p) })
	if len(two) != 2 {
		return
	}
	poorer, richer := two[0], two[1]
	if s.Life(poorer) > s.Life(richer) {
		poorer, richer = richer, poorer
	}
	if s.allows(s.happening(EvGainLife, poorer.Ref(), e.self)) && s.allows(s.happening(EvLoseLife, richer.Ref(), e.self)) {
		s.setLife(two[0], s.Life(two[1]), e.self)
		s.setLife(two[1], s.Life(two[0]), e.self)
	}
}
