package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// makeBlocked has an attacking creature become blocked (CR 509.1h).
func (s *State) makeBlocked(r Ref) {
	if a := s.attackOf(r); a != nil && !a.blocked {
		a.blocked = true
		s.touch(def.DepCombat)
		s.emit(event{kind: EvBecomeBlocked, object: r, player: s.active, flags: settled})
	}
}

// reselectDefender has a player pick anew what a creature attacks. It has still been declared against what it was (CR 508.7a).
func (s *State) reselectDefender(p Player, n *node, e *env) bool {
	a := s.attackOf(s.first(n.What, e))
	if a == nil {
		return true
	}
	picked, ok := s.askObjects(Question{Player: p, Reason: Choose, Source: e.self, Min: 1, Max: 1}, s.defenders())
	if ok && len(picked) > 0 && !n.Muted {
		s.logCards(EvChoose, p, picked, e.self)
		a.defender, a.player = picked[0], s.defenderOf(picked[0])
		s.attackedBy = slices.Insert(s.attackedBy, 0, pastAttack{a.attacker, a.defender, a.player, false})
		s.defending |= a.player.Set()
		s.touch(def.DepCombat)
	}
	return ok
}
