package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// moving is the event of a zone change. What goes onto the battlefield is its owner's, unless the caller says otherwise.
func (s *State) moving(r Ref, to def.Zone, cause Cause, source Ref) event {
	o := s.known(r)
	return event{kind: EvMove, cause: cause, object: r, source: source, from: o.zone, to: to, under: o.owner, player: s.controller(r)}
}

func (s *State) move(r Ref, to def.Zone, cause Cause, source Ref) *event {
	return s.emit(s.moving(r, to, cause, source))
}

// destructible reports whether a permanent can be destroyed (CR 702.12b).
func (s *State) destructible(r Ref) bool {
	return !s.chars(r).Has(def.Indestructible) && s.allows(s.moving(r, def.Graveyard, ByDestruction, NoRef))
}

// prepareMoves does what needs the game as it is just before a batch: triggers that look back, and last known information.
// It returns the kinds of event that can trigger something afterwards.
func (s *State) prepareMoves(batch []event) (kinds eventKinds) {
	s.trigger(batch, EvMove.Set(), justBefore)
	s.notePartings(batch)
	plain := (s.d.replaced|s.d.forbidden)&EvEnter.Set() == 0 && !s.d.retypes && s.tracks&compile.EntryGrants == 0
	for i := range batch {
		ev := &batch[i]
		arrival := ev.isArrival()
		if plain && (arrival || ev.kind == EvCreateTokens) {
			ev.flags |= settled
		}
		if !arrival { // that is seen as an entering
			kinds |= ev.kind.Set()
		}
		if o := s.live(ev.object); ev.kind == EvMove && o != nil {
			if ev.to != def.Battlefield {
				s.revealFaceDown(o)
			}
			if o.zone == def.Battlefield {
				s.tellOfTargets(o.ref)
			}
			ev.seenBy = s.seenBy(o)
			s.snapshot(o)
			if o.zone == def.Stack && (ev.cause != ByResolving || s.livesOn(o.ref)) {
				s.unstacked = append(s.unstacked, *s.item(o.ref))
			}
		}
	}
	return kinds
}

// revealFaceDown shows everyone a face-down spell or permanent, as it leaves or the game ends (CR 708.9).
func (s *State) revealFaceDown(o *object) {
	if o.status&faceDown != 0 && (o.zone == def.Battlefield || o.zone == def.Stack) {
		s.show(s.listOf(o.ref), Everyone, NoRef)
	}
}

// relocate puts an object in another zone, as a new object (CR 400.7).
func (s *State) relocate(o *object, to def.Zone, bottom bool) Ref {
	if o.status&(attacking|blocking) != 0 {
		s.noteBlocksOf(o.ref)
		s.leaveCombat(o)
	}
	s.unlist(o)
	face := o.face
	if o.kind == KindCard && to != def.Entering {
		face = s.db.ByID[face].Card
	}
	now := s.tick()
	*o = object{ref: o.ref + generation, face: face, identity: o.identity, serial: now, stamp: now, status: o.status & madeAsCopy, zone: to, kind: o.kind, owner: o.owner, base: o.owner, controller: o.owner}
	s.list(o, bottom)
	s.touchZone(o, to)
	if c := s.commanderOf(o); c != nil {
		c.strayed = to == def.Graveyard || to == def.Exile
	}
	return o.ref
}

func (s *State) carryOutMove(ev *event) bool {
	if ev.to == def.Stack || ev.from == def.Nowhere && ev.flags&settled != 0 { // casting, or the end of a merged permanent, has already put it there
		return ev.result != NoRef
	}
	o := s.live(ev.object)
	if o == nil || o.kind != KindCard && o.zone != def.Battlefield && o.zone != def.Stack { // CR 111.8
		return false
	}
	if ev.to == def.Nowhere {
		s.removeFromGame(o)
		return true
	}
	if ev.to != def.Battlefield {
		s.separate(o, ev)
		face := o.face
		ev.result = s.relocate(o, ev.to, ev.flags&toBottom != 0)
		s.noteAdventure(o, ev, face)
		if ev.flags&turnedFaceDown != 0 {
			o.status |= faceDown
		}
		for i := 0; ev.flags&followed != 0 && i < len(s.memory); i++ {
			if s.memory[i].ref == ev.object {
				s.memory[i].ref = o.ref
			}
		}
		for i := 0; ev.flags&followed != 0 && i < len(s.history); i++ {
			if past := &s.history[i]; past.cause == ByDiscard && past.result == ev.object {
				past.result = o.ref
			}
		}
		if o.kind != KindCard {
			s.strays = append(s.strays, o.ref)
		}
		s.noteReturn(ev)
		return true
	}
	return s.beginToEnter(o, ev)
}

// noteReturn points the effect that will bring an object back at what the object has become (CR 610.3).
func (s *State) noteReturn(ev *event) {
	for i := range s.effects {
		if fx := &s.effects[i]; fx.subject == ev.object && fx.b == 0 && s.node(fx.node).Op == def.OpMove {
			fx.subject, fx.b = ev.result, 1
		}
	}
}

// draw proposes that a player draws one card.
func (s *State) draw(p Player, source Ref) {
	s.emit(event{kind: EvDraw, player: p, source: source, from: def.Library, to: def.Hand})
}

// varDrawsOn is the variable that is set if an instruction to draw several cards has not been replaced.
const varDrawsOn = varProduced + 1

// beginToDraw lets effects replace a whole instruction to draw several cards (CR 121.2a). It is false if the step is over.
func (s *State) beginToDraw(f *frame) bool {
	replacesDeeds := func(r active) bool { return r.node.Events&EvAttempt.Set() != 0 }
	switch {
	case f.pc == deedAttempted:
		at := slices.IndexFunc(s.memory, func(b binding) bool { return b.name == varDrawsOn })
		if at < 0 {
			s.pop()
			return false
		}
		s.memory = slices.Delete(s.memory, at, at+1)
	case f.i > 1 && slices.ContainsFunc(s.d.replacements, replacesDeeds):
		f.pc = deedAttempted
		s.emit(attempt(def.DeedDrawSeveral, f.player, NoRef, f.ref, f.i)).as = varDrawsOn
		return false
	}
	f.pc = deedFollowed
	return true
}

// runDraw draws i cards, one at a time (CR 121.2).
func (s *State) runDraw(f *frame) {
	s.fresh()
	if f.pc != deedFollowed && !s.beginToDraw(f) {
		return
	}
	replacesDraws := func(r active) bool { return r.node.Events&EvDraw.Set() != 0 }
	if f.i--; f.i == 0 || !s.inGame.Has(f.player) || len(s.library(f.player)) == 0 && !slices.ContainsFunc(s.d.replacements, replacesDraws) {
		s.pop()
	}
	if s.draw(f.player, f.ref); f.node != 0 {
		s.events[len(s.events)-1].keepIn(s.node(f.node), &f.scope)
	}
}

func (s *State) carryOutDraw(ev *event) bool {
	library := s.library(ev.player)
	if len(library) == 0 {
		s.players[ev.player].drewFromEmpty = true
		s.touch(def.DepPlayers)
		s.log(EvDrawFails, ev.player, NoRef, ev.source, 0)
		return false
	}
	o := s.live(library[len(library)-1])
	ev.object, ev.seenBy = o.ref, o.shown
	ev.result = s.relocate(o, def.Hand, false)
	if s.turn > 0 {
		s.veilMay(ev.player)
	}
	if s.tracks&compile.Moments != 0 && s.turn > 0 {
		s.followOwn(ev.result, def.OpAsItIsDrawn, 0)
	}
	return true
}

// shuffle randomizes a library. Its cards get new serials, so that nobody can follow one through it.
func (s *State) shuffle(p Player, source Ref) {
	library := s.library(p)
	for i := len(library) - 1; i >= 0; i-- {
		j := s.random(i + 1)
		library[i], library[j] = library[j], library[i]
		o := &s.objects[library[i].Slot()]
		o.serial, o.shown = s.tick(), 0
	}
	s.touch(def.DepZone(def.Library))
	s.log(EvShuffle, p, NoRef, source, 0)
}

// arrange puts cards that are already in a library on its top or bottom, in order, top first.
func (s *State) arrange(cards []Ref, bottom bool) {
	for i := range cards {
		r := cards[len(cards)-1-i]
		if bottom {
			r = cards[i]
		}
		library := s.library(s.live(r).owner)
		if at := slices.Index(library, r); bottom {
			toFront(library, at)
		} else {
			copy(library[at:], library[at+1:])
			library[len(library)-1] = r
		}
	}
	s.touch(def.DepZones)
	if s.journal != nil && len(cards) > 0 {
		entry := Entry{Kind: EvArrange, Player: s.live(cards[0]).owner, Others: s.mentions(cards)}
		if bottom {
			entry.Word = "bottom"
		}
		s.write(entry, 0)
	}
}
