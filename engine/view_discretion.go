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
	decider := s.deciderOf(q)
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

// veilMay makes a discreet game wait at a "may" for a player, unless the work that is started next does. It stands
// where a hidden card, such as one with miracle, could have asked.
func (s *State) veilMay(p Player) {
	if s.Settings.Discreet {
		s.push(frame{kind: frameVeil, player: p})
	}
}

func (s *State) runVeil(f *frame) {
	if !f.paid && s.inGame.Has(f.player) {
		if _, ok := s.askMay(f.player, NoRef, false); !ok {
			return
		}
	}
	s.pop()
}

// liftVeil notes that a real "may" has been asked in the place of the innermost veil.
func (s *State) liftVeil() {
	for i := len(s.frames) - 2; i >= 0; i-- {
		if f := &s.frames[i]; f.kind == frameVeil {
			f.paid = f.paid || s.frames[len(s.frames)-1].kind != frameVeil
			return
		}
	}
}
