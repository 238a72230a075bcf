package engine

import (
	"math/bits"
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// Daytime is whether it is day or night.
func (s *State) Daytime() def.Daytime { return s.daytime }

// PhasedOut lists the permanents that are phased out, and so are in no zone's list.
func (s *State) PhasedOut() (list []Ref) {
	for i := range s.phased {
		list = append(list, s.phased[i].was.ref)
	}
	return list
}

func (s *State) inspectLayout(info *Object, o *object) {
	info.Transformed = o.zone.Holds() == def.Permanents && o.status&faceDown == 0 && s.db.ByID[o.face].Role.Spec().Reverse && s.timesMutated(o.ref) == 0
	info.Flipped, info.PhasedOut = o.status&flipped != 0, s.isPhasedOut(o.ref)
	if p := s.protector(o.ref); p != NoPlayer {
		info.Protector = p.Set()
	}
}

// placeLayouts gives the permanents of a Position what their layouts keep track of.
func (s *State) placeLayouts(pos *Position) {
	if s.daytime = pos.Daytime; s.daytime != def.NeitherDayNorNight {
		s.tracks |= compile.LastTurn
	}
	var phased []Ref
	for _, r := range s.battlefield() {
		o := s.live(r)
		p, f := &pos.Objects[o.identity-1], s.db.ByID[o.face]
		s.becomeRoom(o, true)
		if f.Role == def.Flipped {
			o.face, o.status = f.Card, o.status|flipped
		}
		if !slices.ContainsFunc(p.Counters, func(c CounterCount) bool { return c.Kind == def.Defense }) {
			s.addCounters(r, def.Defense, f.Defense)
		}
		if f.Chars.HasSubtype(def.Siege) {
			protector := s.firstFrom(s.seatAfter(o.controller, 1))
			if p.Protector != 0 {
				protector = Player(bits.TrailingZeros8(uint8(p.Protector)))
			}
			s.setObjects(s.db.Builtin.ChooseProtector.Items[0].As, &scope{self: r}, protector.Ref())
		}
		if p.PhasedOut {
			phased = append(phased, r)
		}
	}
	s.touch(def.AllDeps)
	s.setAside(s.withAttachments(phased))
}

// ProtectedBy is the protector of a battle.
func (o Object) ProtectedBy() (Player, bool) {
	return Player(bits.TrailingZeros8(uint8(o.Protector))), o.Protector != 0
}

// DefendedBy is the defending player for an attack on this player or permanent.
func (o Object) DefendedBy() Player {
	if p, ok := o.ProtectedBy(); ok {
		return p
	}
	return o.Controller
}
