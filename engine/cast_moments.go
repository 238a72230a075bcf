package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// waitsForItsMoment reports whether a static is looked for when its own object does something, and so isn't indexed.
func waitsForItsMoment(leaf *node) bool {
	return leaf.Op == def.OpAsItResolves || leaf.Op == def.OpAsItIsDrawn || leaf.Op == def.OpAsItIsCast || leaf.Op == def.OpAsItTurnsFaceUp ||
		leaf.Op == def.OpSpecialAction && leaf.Has(def.FlagFaceDown)
}

// followOwn starts the blocks of an object's own statics of one kind, with just these flags. They run in printed order.
func (s *State) followOwn(r Ref, op def.Op, flags def.Flags) {
	for _, h := range slices.Backward(s.abilitiesOf(r)) {
		for _, leaf := range slices.Backward(h.Node.Leaves) {
			if leaf.Op != op || leaf.Flags&^def.FlagMuted != flags {
				continue
			}
			if a := (active{node: leaf, env: env{scope: s.scopeOf(r, h)}}); s.inForce(&a) {
				s.run(leaf.Body, s.fork(a.scope))
			}
		}
	}
}

// followResolution starts the instructions of a spell or ability, with those that its other abilities add.
func (s *State) followResolution(item *stackItem, body *node, e *env) {
	if item.how&overloaded != 0 {
		for _, slot := range s.node(item.scope.ability).Slots {
			s.setObjects(slot.As, &e.scope, s.present(slot.What, e)...)
		}
	}
	more := s.tracks&compile.Moments != 0 && item.isSpell()
	if more {
		s.followOwn(item.ref, def.OpAsItResolves, def.FlagLast)
	}
	for _, text := range slices.Backward(s.splicedTexts(item)) {
		text.you = e.you
		s.run(s.node(text.ability).Body, text)
	}
	if s.run(body, e.scope); more {
		s.followOwn(item.ref, def.OpAsItResolves, 0)
	}
}

// whyNotSpecial says what forbids a special action, whatever its cost (CR 116.2).
func (s *State) whyNotSpecial(p Player, r *active) objection {
	n, e := r.node, r.env
	switch e.you = p; {
	case n.Has(def.FlagSorcerySpeed) && !s.inMainPhase(p):
		return objection{why: abilityTiming}
	case !s.holds(n.Cond, &e):
		return conditionObjection(n.Cond, wrongMoment, conditionUnmet)
	case n.Has(def.FlagAsCast):
		return s.whyNotBegin(p, r.self)
	case !n.Has(def.FlagFaceDown):
		return objection{}
	case n != s.db.Builtin.Unmanifest && !s.wouldHaveFaceUp(r.self, n):
		return objection{why: noSuchAbility}
	}
	by := s.forbiddenBy(&event{kind: EvTurnFaceUp, object: r.self, source: r.self, player: p})
	if by != NoRef {
		return objection{why: forbidden, by: by}
	}
	return objection{}
}

// whyNotBegin says why a player could not begin to cast a card, whatever its targets and costs (CR 702.62c).
func (s *State) whyNotBegin(p Player, card Ref) objection {
	o, why := s.live(card), objection{why: wrongZone}
	if o == nil || o.zone.Holds() != def.Cards {
		return why
	}
	for _, f := range s.db.ByID[o.face].Faces {
		for _, way := range s.appendWays(nil, p, card, f) {
			anyTime := s.inMainPhase(p) || s.hasFlashWhereItIs(card, &way)
			item, before := s.supposeSpell(p, card, f, &way)
			if why = s.whyNotCast(&item); !anyTime && !s.hasInstantSpeed(&item) {
				why = objection{why: notMainPhase}
			} else if why.why == 0 {
				why = s.whyNotThisX(&item)
			}
			if s.retract(before); why.why == 0 {
				return why
			}
		}
	}
	return why
}

// aimSneaker has a permanent spell enter tapped and attacking, if its alternative cost says so (CR 702.190b).
func (s *State) aimSneaker(ev *event) {
	for _, c := range s.castChoices {
		if c.object == ev.object && c.term != 0 && s.node(c.term).Op == def.OpAlternativeCost && s.node(c.term).Other != nil {
			c.scope.self = ev.object
			ev.against, ev.flags = s.first(s.node(c.term).Other, &env{scope: c.scope}), ev.flags|entersTapped|entersAttacking|aimed
		}
	}
}

// facesToPlay lists the faces of a card that some way might let a player play: with fuse, the whole as well.
func (s *State) facesToPlay(card FaceID) []*face {
	f := s.db.ByID[card]
	if f.Fused {
		return append(slices.Clip(f.Faces), f)
	}
	return f.Faces
}

// affordsSpecial reports whether a special action can be paid for, with the least X that it allows.
func (s *State) affordsSpecial(item stackItem) bool {
	why := s.whyNotAfford(&item, 0).why
	if why == zeroX {
		item.scope.x = 1
		why = s.whyNotAfford(&item, 0).why
	}
	return why == 0
}
