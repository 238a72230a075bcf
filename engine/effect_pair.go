package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// soulbond is two creatures that are paired, and who controls them (CR 702.95b).
type soulbond struct {
	one, other Ref
	player     Player
}

// partnerOf is the creature that r is paired with, or NoRef.
func (s *State) partnerOf(r Ref) Ref {
	for _, b := range s.soulbonds {
		switch {
		case s.permanent(b.one) == nil || s.permanent(b.other) == nil:
		case r == b.one:
			return b.other
		case r == b.other:
			return b.one
		}
	}
	return NoRef
}

// canBePaired reports whether both are creatures on the battlefield under the player's control (CR 702.95c).
func (s *State) canBePaired(b soulbond) bool {
	fit := func(r Ref) bool {
		return s.permanent(r) != nil && s.chars(r).Is(def.Creature) && s.controller(r) == b.player
	}
	return b.one != b.other && fit(b.one) && fit(b.other)
}

func (s *State) pair(b soulbond) {
	if s.canBePaired(b) && s.partnerOf(b.one) == NoRef && s.partnerOf(b.other) == NoRef { // CR 702.95d
		s.soulbonds = append(s.soulbonds, b)
		s.touch(def.DepBoard)
	}
}

// unpair ends the pairs that no longer hold (CR 702.95e).
func (s *State) unpair() {
	for i := len(s.soulbonds) - 1; i >= 0; i-- {
		if !s.canBePaired(s.soulbonds[i]) {
			s.soulbonds = slices.Delete(s.soulbonds, i, i+1)
			s.touch(def.DepBoard)
		}
	}
}
