package engine

import "github.com/manaproof/manaproof/engine/def"

// veils reports whether to ask a question that has one answer, because passing over it would tell the other players
// something of the cards that only its decider can see. The result depends on nothing hidden.
func (s *State) veils(q *Question) bool {
	switch q.Reason {
	case Attackers, Bands, Blockers, CombatDamage, Divide, Target, Sacrifice, OrderTriggers, OrderCards,
		StartingPlayer, MulliganKeep, MulliganBottom:
		return false // everyone can count the options
	case Search:
		return true
	}
	decider := s.decider(q.Player)
	for i := range s.objects {
		o := &s.objects[i]
		if o.zone == def.Nowhere || o.zone == def.Sideboard && (q.Reason == Priority || q.Reason == PayMana) {
			continue
		}
		if seen := s.seenBy(o); seen.Has(decider) && seen&s.inGame != s.inGame {
			return true
		}
	}
	return false
}
