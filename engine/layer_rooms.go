package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

func isDoor(d def.Designation) bool { return d == def.LeftUnlocked || d == def.RightUnlocked }

// doorOf is the designation that unlocks a half of a Room.
func (s *State) doorOf(half *face) (door def.Designation, ok bool) {
	room := s.db.ByID[half.Card]
	at := slices.Index(room.Faces, half)
	return def.LeftUnlocked + def.Designation(max(at, 0)), room.Locked != nil && at >= 0
}

func (s *State) unlocked(r Ref) (doors [2]bool) {
	_, doors[0] = s.Designated(r, def.LeftUnlocked)
	_, doors[1] = s.Designated(r, def.RightUnlocked)
	return doors
}

// doorsOf is the face that a Room has with its locked halves left out (CR 709.5).
func (s *State) doorsOf(r Ref, room *face) *face {
	switch doors := s.unlocked(r); {
	case doors[0] && doors[1]:
		return room
	case doors[0]:
		return room.Faces[0]
	case doors[1]:
		return room.Faces[1]
	}
	return room.Locked
}

// becomeRoom makes a whole Room of an object that is one of its halves, with that door unlocked or not.
func (s *State) becomeRoom(o *object, unlocked bool) {
	if door, ok := s.doorOf(s.db.ByID[o.face]); ok {
		if o.face = s.db.ByID[o.face].Card; unlocked {
			s.designate(o.ref, Designation{Kind: door})
		}
		s.touch(def.DepBoard)
	}
}

// enterAsRoom unlocks the door that was the spell (CR 709.5d).
func (s *State) enterAsRoom(o *object, by *event) {
	if s.tracks&compile.Sides != 0 {
		s.becomeRoom(o, by.kind == EvMove && by.cause == ByResolving)
	}
}

// announceDoors lets abilities see that a Room has entered with a door unlocked (CR 709.5h).
func (s *State) announceDoors(o *object) {
	for _, d := range s.Designations(o.ref) {
		if isDoor(d.Kind) {
			s.emit(event{kind: EvDesignate, object: o.ref, player: o.controller, word: uint32(d.Kind), flags: settled | onEntry})
		}
	}
}

// indexDoors lists the special actions that unlock doors (CR 709.5e). They are no abilities, and so can't be lost.
func (s *State) indexDoors() {
	for _, r := range s.battlefield() {
		room := s.db.ByID[s.db.ByID[s.chars(r).Face].Card]
		for i := 0; room.Locked != nil && i < len(room.Faces); i++ {
			if !s.unlocked(r)[i] {
				s.indexEffect(room.Faces[i].Unlock, scope{self: r, you: s.controller(r)}, -1)
			}
		}
	}
}

// DoorOf is the name of the door that an OptSpecial unlocks, or "".
func DoorOf(s *State, db *DB, o Option) string {
	if s.db != db {
		s.use(db)
	}
	if action := s.specialActionOf(o); action != nil {
		return s.doorName(action.node)
	}
	return ""
}

func (s *State) doorName(action *node) string {
	if door := s.db.ByID[action.ID>>compile.NodeBits]; door.Unlock == action {
		return door.Name
	}
	return ""
}
