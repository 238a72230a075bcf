package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// varDefender is the variable in which a token notes the defender for which it was created. It has the number of no node.
const varDefender def.Var = 3<<30 | 1

// settleAttacking decides what a permanent enters attacking, if it can at all (CR 506.3, CR 508.4).
func (s *State) settleAttacking(ev *event) {
	var defenders []Ref
	before := s.supposeEntryCounters(ev.object) // they may make it a creature, or keep it from being one
	types := s.chars(ev.object).Types
	if s.retract(before); def.CombatPhase.Has(s.step) && s.controller(ev.object) == s.active && types&(def.Creature|def.Battle) == def.Creature {
		defenders = slices.DeleteFunc(s.defenders(), func(r Ref) bool { return ev.flags&aimed != 0 && r != ev.against })
	}
	if len(defenders) > 1 {
		var ok bool
		if defenders, ok = s.askObjects(Question{Player: s.active, Reason: Choose, Source: ev.object, Min: 1, Max: 1}, defenders); !ok {
			return
		}
	}
	if ev.flags &^= entersAttacking; len(defenders) > 0 {
		ev.against, ev.flags = defenders[0], ev.flags|joinsCombat
	}
}

// aimOf is what a creature attacks or last attacked in this combat, or else was created for.
func (s *State) aimOf(r Ref) Ref {
	for _, a := range s.attackedBy {
		if a.attacker == r {
			return a.defender
		}
	}
	b, _ := s.boundValue(&scope{self: r}, varDefender)
	return b.ref
}

// attackedPlayers is the players themselves that attackers were declared against in this combat.
func (s *State) attackedPlayers() (players PlayerSet) {
	for _, a := range s.attackedBy {
		if a.declared && a.defender.IsPlayer() {
			players |= a.player.Set()
		}
	}
	return players
}
