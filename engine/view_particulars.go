package engine

import "github.com/manaproof/manaproof/engine/def"

// Modes words the modes that were chosen for a spell or ability on the stack, as in "1, 3". It is "" for none.
func Modes(s *State, db *DB, r Ref) string {
	s.use(db)
	if item := s.item(r); item != nil {
		return s.modeList(item)
	}
	return ""
}

// IsActivated reports whether an object on the stack is an activated ability.
func IsActivated(s *State, db *DB, r Ref) bool {
	s.use(db)
	item := s.item(r)
	return item != nil && s.node(item.scope.ability).Op == def.OpActivated
}

// OnAdventure reports whether a card is in exile for having resolved as an Adventure (CR 715.3d).
func (s *State) OnAdventure(r Ref) bool { return s.known(r).status&adventuring != 0 }

// PairedWith is the creature that one is paired with, or NoRef (CR 702.95b).
func (s *State) PairedWith(r Ref) Ref { return s.partnerOf(r) }

// Components lists what a merged or melded permanent is made of, the oldest first. It is empty for any other object.
func (s *State) Components(r Ref) (faces []FaceID) {
	for _, c := range s.components {
		if c.of != r {
			continue
		}
		switch {
		case c.front != 0:
			faces = append(faces, c.front)
		case faces == nil:
			faces = append(faces, s.known(r).face)
		}
		faces = append(faces, c.was.face)
	}
	return faces
}
