package engine

import "github.com/manaproof/manaproof/engine/def"

// Becoming unattached and losing control happen in many ways, and nothing can stop or replace them. So they only trigger abilities.

// noteDetached tells of an attachment that is about to come off what it is on.
func (s *State) noteDetached(o *object) {
	if o.host != NoRef {
		s.trigger([]event{{kind: EvDetach, object: o.host, source: o.ref, player: s.controller(o.host)}}, EvDetach.Set(), justAfter)
	}
}

// noteNewController tells of a permanent that a player no longer controls.
func (s *State) noteNewController(r Ref, was Player) {
	s.trigger([]event{{kind: EvChangeHands, object: r, player: was}}, EvChangeHands.Set(), justAfter)
}

// notePartings tells of both for the permanents that are about to leave the battlefield (CR 603.10c, CR 603.10d).
func (s *State) notePartings(batch []event) {
	for i := 0; i < len(batch) && s.d.watched&(EvDetach.Set()|EvChangeHands.Set()) != 0; i++ {
		if o := s.live(batch[i].object); batch[i].kind == EvMove && o != nil && o.zone == def.Battlefield {
			s.noteDetached(o)
			s.noteNewController(o.ref, s.controller(o.ref))
		}
	}
}
