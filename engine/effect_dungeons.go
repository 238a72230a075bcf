package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// A player's venture marker is a designation, which brings the abilities of all rooms. A dungeon is an object only
// while it is on offer.

// followVenture takes one step of venturing into the dungeon (CR 701.49). Its pc is 1 while dungeons are on offer.
func (s *State) followVenture(p Player, n *node, e *env, f *frame) bool {
	room, _ := s.Designated(p.Ref(), def.Room)
	next, usual := def.Rooms[room].Next, s.db.Builtin.Dungeons[:len(def.Dungeons)-1]
	switch {
	case n.Muted:
		return true
	case f.pc == 1:
		offered := slices.DeleteFunc(s.copyOf(*s.zone(def.Command, 0)), func(r Ref) bool { return !slices.Contains(usual, s.live(r).face) })
		picked, ok := s.askObjects(Question{Player: p, Reason: Choose, Source: e.self, Min: 1, Max: 1}, offered)
		if !ok {
			return false
		}
		room = def.Dungeons[slices.Index(usual, s.live(picked[0]).face)].First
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
		room = def.Dungeons[len(usual)].First
	default:
		for _, face := range usual {
			s.create(KindEmblem, face, p, def.Command)
		}
		f.pc = 1
		return false
	}
	s.emit(s.designating(p.Ref(), def.Room, room, p, e.self)).flags = settled
	s.performed(def.DeedVenture, p, NoRef, e.self, 1)
	return true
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
			return sc.self == p.Ref() && slices.ContainsFunc(s.db.Builtin.Designated[def.Room].Abilities, func(h held) bool { return h.Node.ID == sc.ability })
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
