package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// preparation is a prepared permanent, and the copy of its prepare spell.
type preparation struct {
	of    Ref
	spell Identity
}

// prepareSpellOf is the prepare spell that an object has, or nil (CR 722.2b).
func (s *State) prepareSpellOf(r Ref) *face {
	if f := s.db.ByID[s.chars(r).Face].Second; f != nil && f.Role == def.PrepareSpell {
		return f
	}
	return nil
}

// preparer is the permanent that keeps a copy ready, or NoRef.
func (s *State) preparer(spell Ref) Ref {
	for _, p := range s.preparations {
		if p.spell == s.known(spell).identity {
			return p.of
		}
	}
	return NoRef
}

func (s *State) mayCastPrepared(p Player, spell Ref) bool {
	host := s.preparer(spell)
	return host != NoRef && s.known(spell).zone == def.Exile && s.controller(host) == p
}

// keepPreparations sees that there is a copy in exile for each prepared permanent, and for no other (CR 722.3c).
func (s *State) keepPreparations() {
	s.preparations = slices.DeleteFunc(s.preparations, func(p preparation) bool {
		_, prepared := s.Designated(p.of, def.IsPrepared)
		if prepared && s.live(p.of) != nil {
			return false
		}
		if o := s.live(s.Find(p.spell)); o != nil && o.zone == def.Exile {
			s.log(EvCease, o.owner, o.ref, NoRef, 0)
			s.cease(o)
		}
		s.touch(def.DepBoard)
		return true
	})
	for _, d := range s.designations {
		o := s.live(d.on)
		if d.Kind != def.IsPrepared || o == nil || o.zone != def.Battlefield || s.prepareSpellOf(d.on) == nil ||
			slices.ContainsFunc(s.preparations, func(p preparation) bool { return p.of == d.on }) {
			continue
		}
		spell := s.create(KindSpellCopy, s.prepareSpellOf(d.on).ID, s.controller(d.on), def.Exile)
		spell.status |= madeAsCopy
		s.preparations = append(s.preparations, preparation{d.on, spell.identity})
		s.touch(def.DepBoard)
	}
	s.fresh()
}
