package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// sculptors is the players who control a permanent with space sculptor.
func (s *State) sculptors() (players PlayerSet) {
	for _, r := range s.battlefield() {
		if s.chars(r).Has(def.SpaceSculptor) {
			players |= s.controller(r).Set()
		}
	}
	return players
}

func (s *State) hasSector(r Ref) bool {
	return slices.ContainsFunc(s.designations, func(d designated) bool { return d.on == r && d.Kind.IsSector() })
}

// needsSector is the next creature for which a sector is to be chosen, or NoRef. Those who control a sculptor choose last (CR 702.158c).
func (s *State) needsSector() Ref {
	sculptors := s.sculptors()
	if sculptors == 0 {
		return NoRef
	}
	for _, choosers := range [...]PlayerSet{^sculptors, sculptors} {
		for _, p := range s.inTurnOrder() {
			for _, r := range s.battlefield() {
				if choosers.Has(p) && s.controller(r) == p && s.chars(r).Is(def.Creature) && !s.hasSector(r) {
					return r
				}
			}
		}
	}
	return NoRef
}

// assignSector gives one creature its sector, so that the next choice is made knowing it (CR 704.5u). It is false if none needs one.
func (s *State) assignSector() bool {
	r := s.needsSector()
	if r == NoRef {
		return false
	}
	s.offerNumbers(1, int32(def.GammaSector-def.AlphaSector)+1)
	if pick, ok := s.askOne(Question{Player: s.controller(r), Reason: Mode, Source: r}); ok {
		ev := s.designating(r, def.AlphaSector+def.Designation(pick.N-1), 0, s.controller(r), NoRef)
		if s.carryOutDesignate(&ev); s.journal != nil {
			s.logEvent(&ev)
		}
	}
	return true
}

// endSectors takes all sectors away once nobody controls a sculptor, or an ability of one (CR 702.158b).
func (s *State) endSectors() {
	isSculptors := func(item stackItem) bool { return !item.isSpell() && s.chars(item.scope.self).Has(def.SpaceSculptor) }
	if s.sculptors() == 0 && !slices.ContainsFunc(s.stack, isSculptors) {
		s.undesignate(func(d designated) bool { return d.Kind.IsSector() })
	}
}
