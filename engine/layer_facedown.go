package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// face is what a face-down spell or permanent shows (CR 708.2).
func (st status) face() FaceID {
	if st&warded != 0 {
		return compile.WardedFace
	}
	return compile.FaceDownFace
}

func (how manner) faceDownStatus() status {
	if how&castWarded != 0 {
		return faceDown | warded
	}
	return faceDown
}

// faceDownOnEntry is the status of a permanent that enters face down, from what it was and how it is moved (CR 708.4).
func faceDownOnEntry(was *object, ev *event) status {
	st := faceDown | was.status&warded
	if ev.flags&asManifest != 0 {
		st |= manifested
	}
	if ev.flags&withWard != 0 {
		st |= warded
	}
	return st
}

// manifest puts the next of some cards onto the battlefield face down (CR 701.40e).
func (s *State) manifest(p Player, n *node, e *env, f *frame) bool {
	r := s.nextOf(n, e, f)
	if f.pc == 0 && n.As != nil {
		s.keepPicks(n.As, e, nil)
	}
	if f.pc = 1; r != NoRef && s.canMove(r, def.Battlefield, p, true) {
		ev := s.move(r, def.Battlefield, ByInstruction, e.self).keepIn(n.As, &e.scope)
		if ev.under, ev.flags = p, byEffect|turnedFaceDown|asManifest; n.Has(def.FlagWarded) {
			ev.flags |= withWard
		}
	}
	return r == NoRef
}

// canTurnFaceDown is false for a permanent that is so already, or is melded or has a double-faced card in it (CR 708.2b, CR 712.16, CR 730.2j).
func (s *State) canTurnFaceDown(o *object) bool {
	return o.status&faceDown == 0 && s.db.ByID[o.face].Reverse == nil && !slices.ContainsFunc(s.components, func(c component) bool {
		return c.of == o.ref && (c.front != 0 || s.db.ByID[c.was.face].Reverse != nil)
	})
}

func (s *State) turnFaceDown(o *object, e *env) {
	if s.canTurnFaceDown(o) {
		s.logWord(EvEffectStarts, e.you, o.ref, e.self, "turns face down")
		o.status, o.stamp = o.status|faceDown, s.tick() // CR 613.7f
		s.touch(def.DepBoard)
	}
}

func (s *State) carryOutTurnFaceUp(ev *event) bool {
	o := s.permanent(ev.object)
	if o == nil || o.status&faceDown == 0 {
		return false
	}
	if s.db.ByID[o.face].Chars.Is(def.Instant | def.Sorcery) { // CR 701.40g
		s.show(s.listOf(o.ref), Everyone, ev.source)
		return false
	}
	o.status, o.stamp = o.status&^(faceDown|manifested|warded), s.tick() // CR 613.7f
	s.touch(def.DepBoard)
	s.followOwn(o.ref, def.OpAsItTurnsFaceUp, 0)
	return true
}

// indexFaceDown lists the special actions that could turn each face-down permanent face up.
func (s *State) indexFaceDown() {
	for _, r := range s.battlefield() {
		o := &s.objects[r.Slot()]
		if o.status&faceDown == 0 {
			continue
		}
		sc, up := scope{self: r, you: s.controller(r)}, o.face
		for i := range s.effects {
			if fx := &s.effects[i]; fx.copiable && fx.subject == r && s.node(fx.node).Op == def.OpBecomeCopy {
				up = FaceID(fx.a)
			}
		}
		for _, h := range s.db.ByID[up].Abilities {
			for _, leaf := range h.Node.Leaves {
				if leaf.Op == def.OpSpecialAction && leaf.Has(def.FlagFaceDown) {
					s.indexEffect(leaf, sc, -1)
				}
			}
		}
		if card := &s.db.ByID[s.db.ByID[o.face].Card].Chars; o.status&manifested != 0 && card.Is(def.Creature) {
			s.indexEffect(s.db.Builtin.Unmanifest, sc, -1)
		}
	}
}

// wouldHaveFaceUp reports whether a face-down permanent would have a static if it were face up (CR 702.37e).
func (s *State) wouldHaveFaceUp(r Ref, leaf *node) bool {
	defer s.retract(s.suppose())
	s.supposeObject(r).status &^= faceDown
	s.supposeOtherTable()
	return slices.ContainsFunc(s.abilitiesOf(r), func(h held) bool { return slices.Contains(h.Node.Leaves, leaf) })
}

// faceDownByItself is the status that a card would have from being cast face down.
func faceDownByItself(f *face) status {
	if slices.ContainsFunc(f.Pricing, func(n *node) bool { return n.Has(def.FlagWarded) }) {
		return faceDown | warded
	}
	return faceDown
}
