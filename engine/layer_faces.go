package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// varTransformedAt is the variable in which a permanent notes when it last transformed.
const varTransformedAt def.Var = 3 << 30

// canTransform reports whether a permanent has another face to turn to (CR 712.15a).
func (s *State) canTransform(o *object) bool {
	return o.zone.Holds() == def.Permanents && o.status&faceDown == 0 && (s.turnsOver(o.face) || s.hasComponentToTurn(o.ref))
}

// transform proposes that a permanent transforms, unless it has since its own ability was put on the stack (CR 701.27f).
func (s *State) transform(o *object, e *env) {
	last, ever := s.boundValue(&scope{self: o.ref}, varTransformedAt)
	switch {
	case !s.canTransform(o), s.followsDaytime(o.ref), ever && o.ref == e.self && uint32(last.n) > e.since:
	case o.zone == def.Entering:
		o.face = s.db.ByID[o.face].Reverse.ID
		s.touch(def.DepBoard)
	default:
		s.emit(s.happening(EvTransform, o.ref, e.self))
	}
}

func (s *State) carryOutTransform(ev *event) bool {
	o := s.permanent(ev.object)
	if o == nil || !s.canTransform(o) {
		return false
	}
	s.turnComponents(o)
	ev.word, o.stamp = uint32(o.face), s.tick() // CR 613.7g
	if s.turnsOver(o.face) {
		o.face = s.db.ByID[o.face].Reverse.ID
	}
	s.memory = slices.DeleteFunc(s.memory, func(b binding) bool { return b.key == uint32(o.ref) && b.name == varTransformedAt })
	s.bind(binding{key: uint32(o.ref), name: varTransformedAt, kind: boundNumber, n: int32(o.stamp)})
	return true
}

// canEnterTransformed reports whether a card has a back face that can be a permanent (CR 712.14a).
func (s *State) canEnterTransformed(r Ref, under Player) bool {
	back := s.db.ByID[s.db.ByID[s.live(r).face].Card].Reverse
	if back == nil || s.live(r).kind != KindCard {
		return false
	}
	defer s.retract(s.suppose())
	s.supposeObject(r).face = back.ID
	return s.canMove(r, def.Battlefield, under, false)
}

// applyFrontValues gives a back face the mana value of its front, before any copy effect (CR 712.8c, CR 712.8e).
func (s *State) applyFrontValues() {
	for i := range s.components { // CR 712.8g
		if c := &s.components[i]; c.front != 0 && s.live(c.of) != nil {
			s.edit(c.of).ManaValue = s.db.ByID[c.front].Chars.ManaValue + s.db.ByID[c.was.face].Chars.ManaValue
		}
	}
	for _, zone := range [...]def.Zone{def.Battlefield, def.Stack, def.Entering} {
		for _, r := range *s.zone(zone, 0) {
			if o := &s.objects[r.Slot()]; s.db.ByID[o.face].Role.Spec().FrontValue && o.kind == KindCard {
				s.edit(r).ManaValue = s.db.ByID[o.face].Reverse.Chars.ManaValue
			}
		}
	}
}

// finishSpell puts a spell that has resolved where its face says (CR 608.2n, CR 715.3d, CR 720.3d).
func (s *State) finishSpell(item *stackItem) {
	role := s.db.ByID[s.live(item.ref).face].Role
	if !item.isSpell() || item.how&resolved == 0 || role.Spec().Resolved == def.Graveyard {
		s.leaveStack(item.ref, def.Graveyard, ByResolving, NoRef)
		return
	}
	if role.Spec().Resolved == def.Library {
		s.run(s.db.Builtin.Shuffle, scope{self: item.ref, you: s.live(item.ref).owner})
	}
	s.move(item.ref, role.Spec().Resolved, ByResolving, NoRef)
}

// noteAdventure lets the controller of an Adventure that has resolved play the card from exile.
func (s *State) noteAdventure(o *object, ev *event, face FaceID) {
	if ev.cause == ByResolving && ev.to == def.Exile && ev.flags&rerouted == 0 && s.db.ByID[face].Role == def.AdventureFace && o.kind == KindCard {
		o.status, o.controller, s.adventures = o.status|adventuring, ev.player, true
		s.touch(def.DepBoard) // the options have not been looking at exile
		s.touch(def.DepBoard) // the lists of options now have exile to look through
	}
}

// tokenCopy is the face and the changes of a token that copies an object. It is double-faced just if that object is,
// whatever that is a copy of (CR 707.8a).
func (s *State) tokenCopy(original Ref, changes []effect) (FaceID, []effect) {
	own, shown := s.db.ByID[s.known(original).face], s.db.ByID[s.copiableFace(original)]
	if own == shown || own.Reverse == nil && shown.Reverse == nil || s.known(original).status&faceDown != 0 {
		return shown.ID, changes
	}
	return own.ID, slices.Insert(changes, 0, effect{node: s.db.Builtin.Copy.ID, a: int32(shown.ID)})
}

// sideOf is the face that a permanent shows of the card that it is, or copies (CR 710.2).
func (s *State) sideOf(o *object, id FaceID) FaceID {
	if room := s.db.ByID[id]; room.Locked != nil {
		return s.doorsOf(o.ref, room).ID
	}
	if f := s.db.ByID[id]; o.status&flipped != 0 && f.Second != nil && f.Second.Role == def.Flipped {
		return f.Second.ID
	}
	return id
}

// applySides makes each permanent show the side that its status says.
func (s *State) applySides() {
	for _, zone := range [...]def.Zone{def.Battlefield, def.Entering} {
		for _, r := range *s.zone(zone, 0) {
			if o := &s.objects[r.Slot()]; s.sideOf(o, o.face) != o.face {
				s.showFace(r, s.sideOf(o, o.face))
			}
		}
	}
}

// flip flips permanents, which is for good (CR 710.4).
func (s *State) flip(permanents []Ref) {
	for _, r := range permanents {
		if o, name := s.live(r), s.name(r); o.status&flipped == 0 {
			o.status |= flipped
			s.touch(def.DepBoard)
			s.logWord(EvFlip, o.controller, r, NoRef, name)
		}
	}
}
