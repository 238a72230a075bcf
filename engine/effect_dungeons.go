package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// A player's venture marker is a designation. With it comes their dungeon, an object in the command zone that has the
// abilities of its rooms (CR 309.2b). The dungeons among which a player chooses are there only while they are on offer.

// followVenture takes one step of venturing into the dungeon (CR 701.49). Its pc is 1 while dungeons are on offer.
func (s *State) followVenture(p Player, n *node, e *env, f *frame) bool {
	room, _ := s.Designated(p.Ref(), def.Room)
	next := def.Rooms[room].Next
	switch {
	case n.Muted:
		return true
	case f.pc == 1:
		offered := slices.DeleteFunc(s.copyOf(*s.zone(def.Command, 0)), func(r Ref) bool { return !s.isDungeon(r) || s.live(r).owner != p })
		picked, ok := s.askObjects(Question{Player: p, Reason: Choose, Source: e.self, Min: 1, Max: 1}, offered)
		if !ok {
			return false
		}
		room = def.Dungeons[slices.Index(s.db.Builtin.Dungeons, s.live(picked[0]).face)].First
		for _, r := range offered {
			s.cease(s.live(r))
		}
	case len(next) > 1:
		s.offerNumbers(1, int32(len(next)))
		pick, ok := s.askOne(Question{Player: p, Reason: Mode, Source: e.self})
		if !ok {
			return false
		}
		room = next[pick.N-1]
	case len(next) == 1:
		room = next[0]
	case room != 0: // CR 701.49c
		s.completeDungeon(p)
		return false
	case n.Has(def.FlagUndercity):
		room = def.Dungeons[slices.IndexFunc(def.Dungeons, func(d def.Dungeon) bool { return d.ByName })].First
	default:
		for i, face := range s.db.Builtin.Dungeons {
			if !def.Dungeons[i].ByName {
				s.create(KindEmblem, face, p, def.Command)
			}
		}
		f.pc = 1
		return false
	}
	s.emit(s.designating(p.Ref(), def.Room, room, p, e.self)).flags = settled
	s.performed(def.DeedVenture, p, NoRef, e.self, 1)
	return true
}

func (s *State) isDungeon(r Ref) bool { return slices.Contains(s.db.Builtin.Dungeons, s.live(r).face) }

// dungeonOf is the dungeon that a player owns, or NoRef (CR 309.3).
func (s *State) dungeonOf(p Player) Ref {
	for _, r := range *s.zone(def.Command, 0) {
		if s.isDungeon(r) && s.live(r).owner == p {
			return r
		}
	}
	return NoRef
}

// keepDungeon sees that a player owns the dungeon that their marker is in, and no other.
func (s *State) keepDungeon(p Player) {
	room, in := s.Designated(p.Ref(), def.Room)
	face, had := s.db.Builtin.Dungeons[def.Rooms[room].Dungeon], s.live(s.dungeonOf(p))
	if had != nil && in && had.face == face {
		return
	}
	if had != nil {
		s.snapshot(had)
		s.cease(had)
	}
	if in {
		s.prepareFor(s.db.ByID[face])
		s.create(KindEmblem, face, p, def.Command)
	}
}

// completeDungeon removes a player's dungeon from the game (CR 309.7).
func (s *State) completeDungeon(p Player) {
	before, _ := s.Designated(p.Ref(), def.DungeonsCompleted)
	s.undesignate(func(d designated) bool { return d.on == p.Ref() && d.Kind == def.Room })
	s.designate(p.Ref(), Designation{Kind: def.DungeonsCompleted, N: before + 1})
	s.performed(def.DeedCompleteDungeon, p, NoRef, NoRef, 1).flags = settled
}

// leaveDungeons completes those whose last room has nothing more to do (CR 704.5t), and reports whether there were any.
func (s *State) leaveDungeons() (some bool) {
	for i := 0; i < len(s.inTurnOrder()) && len(s.designations) > 0; i++ {
		p := s.order[i]
		ofRoom := func(sc *scope) bool {
			return sc.self == s.dungeonOf(p) && s.node(sc.ability).Op == def.OpTriggered
		}
		if room, in := s.Designated(p.Ref(), def.Room); in && def.Rooms[room].Next == nil &&
			!slices.ContainsFunc(s.waitlist, func(t trigger) bool { return ofRoom(&t.scope) }) &&
			!slices.ContainsFunc(s.stack, func(item stackItem) bool { return ofRoom(&item.scope) }) {
			s.completeDungeon(p)
			some = true
		}
	}
	return some
}
