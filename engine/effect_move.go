package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// moveByKeywordAction carries out the keyword actions that move objects without asking anything.
func (s *State) moveByKeywordAction(n *node, e *env) {
	objects := s.present(n.What, e)
	s.unbind(n.As, &e.scope)
	for _, r := range objects {
		switch zone := s.live(r).zone; {
		case n.Op == def.OpDestroy && zone == def.Battlefield && s.destructible(r):
			ev := s.move(r, def.Graveyard, ByDestruction, e.self).keepIn(n.As, &e.scope)
			if ev.flags = keepOld | byEffect; n.Has(def.FlagNoRegeneration) {
				ev.flags |= noRegeneration
			}
		case n.Op == def.OpDiscardCards && zone == def.Hand:
			ev := s.move(r, def.Graveyard, ByDiscard, e.self).keepIn(n.As, &e.scope)
			ev.flags, ev.against = byEffect, e.you.Ref()
		case n.Op == def.OpCounterSpell && zone == def.Stack && s.allows(s.moving(r, def.Graveyard, ByCountering, e.self)):
			s.leaveStack(r, def.Graveyard, ByCountering, e.self)
		case n.Op == def.OpShuffleIn && s.canMove(r, def.Library, 0, false) && zone != def.Library:
			s.move(r, def.Library, ByInstruction, e.self)
		}
	}
	if n.Op == def.OpShuffleIn { // CR 701.24c
		s.run(n.Then, e.scope)
	}
}

// shuffleAround shuffles a library, and leaves on top the cards that are to stay out of it.
func (s *State) shuffleAround(p Player, n *node, e *env) {
	var kept []Ref
	if n.What != nil {
		kept = slices.DeleteFunc(s.present(n.What, e), func(r Ref) bool { return !slices.Contains(s.library(p), r) })
	}
	s.arrange(kept, false)
	library := s.zone(def.Library, p)
	whole := *library
	*library = whole[:len(whole)-len(kept)]
	s.shuffle(p, e.self)
	*library = whole
	own := n.Other == nil || s.playersOf(n.Other, e).Has(p)
	if s.fresh(); own && (s.d.watched|s.recalls)&EvPerform.Set() != 0 {
		s.performed(def.DeedShuffle, p, NoRef, e.self, 1)
	}
}

// chooseThenApply carries out the instructions for which players choose first, and then all happens at once (CR 101.4).
func (s *State) chooseThenApply(n *node, e *env, f *frame) bool {
	switch n.Op {
	case def.OpScry, def.OpSurveil:
		return s.scry(n, e, f)
	case def.OpMove:
		return s.moveObjects(n, e)
	case def.OpCopySpell:
		return s.copySpells(n, e)
	case def.OpDiscard, def.OpSacrifice:
		return s.discardOrSacrifice(n, e)
	}
	panic(meaningless(n))
}

func (s *State) discardOrSacrifice(n *node, e *env) bool {
	players, cause := s.playersOf(n.Who, e), ByDiscard
	if n.Op == def.OpSacrifice {
		cause = BySacrifice
	}
	var chosen [MaxPlayers][]Ref
	for i, p := range s.inTurnOrder() {
		if players.Has(p) {
			var ok bool
			if chosen[i], ok = s.chooseLosses(p, n, e); !ok {
				return false
			}
		}
	}
	if e.rehearsing {
		return true
	}
	s.unbind(n.As, &e.scope)
	for _, objects := range chosen {
		for _, r := range objects {
			ev := s.move(r, def.Graveyard, cause, e.self).keepIn(n.As, &e.scope)
			if ev.flags, ev.against = byEffect, e.you.Ref(); cause == BySacrifice {
				ev.flags |= keepOld
			}
			if n.Has(def.FlagExploiting) && s.permanent(e.self) != nil {
				ev.flags |= exploited
			}
		}
	}
	return true
}

// isForfeitable reports whether an effect could have a permanent sacrificed, or a card in a hand discarded.
func (s *State) isForfeitable(r Ref, e *env) bool {
	switch o := s.live(r); {
	case o == nil || r.IsPlayer():
		return false
	case o.zone == def.Hand:
		return s.allows(s.moving(r, def.Graveyard, ByDiscard, e.self))
	default:
		return s.permanent(r) != nil && s.allows(s.moving(r, def.Graveyard, BySacrifice, e.self))
	}
}

// losable lists what a player could discard or sacrifice for an instruction, and how many of those they must.
func (s *State) losable(p Player, n *node, e *env) (objects []Ref, count int) {
	e.it = p.Ref()
	stays := func(r Ref) bool { return !s.isForfeitable(r, e) }
	if n.Op == def.OpDiscard {
		return slices.DeleteFunc(s.copyOf(s.hand(p)), stays), int(s.positive(n.Amount, e))
	}
	objects = slices.DeleteFunc(s.permanents(n.What, e), func(r Ref) bool { return s.controller(r) != p || stays(r) }) // CR 701.21a
	return objects, int(s.positiveOr(n.Amount, e, int32(len(objects))))
}

func (s *State) chooseLosses(p Player, n *node, e *env) ([]Ref, bool) {
	objects, count := s.losable(p, n, e)
	q := Question{Player: p, Reason: Discard, Source: e.self, Min: count, Max: count}
	switch {
	case n.Has(def.FlagRandom) && e.rehearsing:
		return nil, true
	case n.Has(def.FlagRandom):
		return s.pickAtRandom(objects, count), true
	case n.Has(def.FlagAnyNumber):
		q.Reason, q.Min = Sacrifice, 0
	case n.Op == def.OpSacrifice && n.Amount == nil:
		return objects, true
	case n.Op == def.OpSacrifice:
		q.Reason = Sacrifice
	}
	return s.askObjects(q, objects)
}

// canMove reports whether an object could be put in a zone. One already in a library can be put elsewhere in it.
func (s *State) canMove(r Ref, to def.Zone, under Player, hidden bool) bool {
	o := s.live(r)
	if o == nil || r.IsPlayer() || o.kind == KindAbility || o.kind == KindEmblem || o.zone == def.Entering ||
		o.kind != KindCard && o.zone != def.Battlefield && o.zone != def.Stack { // CR 111.8
		return false
	}
	if o.zone == def.Sideboard && s.commanderGame && !s.joinsCommanderGame(o) || to == def.Battlefield && !s.inGame.Has(under) { // CR 800.4b
		return false
	}
	if o.zone == to {
		return to == def.Library || to == def.Exile
	}
	if to == def.Battlefield && !s.canEnter(r, under, hidden) {
		return false
	}
	ev := s.moving(r, to, ByInstruction, NoRef)
	if s.fresh(); hidden && to == def.Battlefield && s.d.forbidden&EvMove.Set() != 0 { // it is turned over first (CR 708.3, CR 701.40f)
		defer s.retract(s.suppose())
		s.supposeEntering(r, under, faceDown)
	}
	return s.allows(ev)
}

// newController is who controls what an instruction puts onto the battlefield (CR 110.2a).
func (s *State) newController(n *node, e *env, r Ref) Player {
	if e.it = r; n.Who == nil {
		return e.you
	}
	return s.onePlayer(n.Who, e, NoPlayer)
}

// canPut reports whether a move instruction can move an object. An Aura stays where it is if its host is illegal (CR 303.4i).
func (s *State) canPut(n *node, e *env, r Ref) bool {
	if n.Has(def.FlagTransformed) {
		return s.live(r) != nil && s.canEnterTransformed(r, s.newController(n, e, r))
	}
	return s.canMove(r, def.Zone(n.To.N), s.newController(n, e, r), n.Has(def.FlagFaceDown)) &&
		(n.Other == nil || n.Has(def.FlagFaceDown) || !s.chars(r).HasSubtype(def.Aura) || s.canAttach(r, s.first(n.Other, e), false))
}

func (s *State) moveObjects(n *node, e *env) bool {
	to := def.Zone(n.To.N)
	objects := slices.DeleteFunc(s.selection(n.What, e), func(r Ref) bool { return !s.canPut(n, e, r) })
	var fx effect
	if n.Until != nil && (!s.lasts(&fx, n.Until, e) && !s.isPhasedOut(e.self) || s.missedDeadline(n.Until, &e.scope)) { // CR 610.3a, CR 610.3b
		objects = nil
	}
	if to == def.Library {
		var ok bool
		if objects, ok = s.orderForLibrary(objects, n, e); !ok {
			return false
		}
	}
	if n.Muted || e.rehearsing {
		return true
	}
	if n.As != nil && !n.As.Variable().Linked() {
		s.unbind(n.As, &e.scope)
	}
	for _, r := range objects {
		ev := s.moving(r, to, ByInstruction, e.self)
		ev.under, ev.flags = s.newController(n, e, r), moveFlags(n)
		if n.Other != nil {
			ev.host = s.first(n.Other, e)
		}
		if n.Second != nil {
			ev.against, ev.flags = s.first(n.Second, e), ev.flags|aimed
		}
		if n.Word != nil {
			ev.most, ev.dowry, ev.flags = s.positive(n.Amount, e), def.Counter(n.Word.Value), ev.flags|entersWithCounters
		}
		s.emit(ev).keepIn(n.As, &e.scope)
		if n.Until != nil {
			fx.node, fx.scope, fx.subject, fx.a = n.ID, s.keepFor(n.Until, e), r, int32(ev.from)
			s.addEffect(fx)
		}
	}
	return true
}

func moveFlags(n *node) eventFlags {
	flags := byEffect
	for _, pair := range [...]struct {
		written def.Flags
		flag    eventFlags
	}{{def.FlagBottom, toBottom}, {def.FlagTapped, entersTapped}, {def.FlagAttacking, entersAttacking},
		{def.FlagFaceDown, turnedFaceDown}, {def.FlagStillFound, followed},
		{def.FlagTransformed, backFaceUp}} {
		if n.Has(pair.written) {
			flags |= pair.flag
		}
	}
	return flags
}

// orderForLibrary settles the order of cards that go into libraries. It rearranges those that are there already, and
// returns the others in the order in which to move them. Cards from elsewhere are ordered by their owners (CR 401.4), in turn order.
func (s *State) orderForLibrary(cards []Ref, n *node, e *env) ([]Ref, bool) {
	inLibrary := func(r Ref) bool { return s.live(r).zone == def.Library }
	if n.Has(def.FlagRandom) && !e.rehearsing {
		cards = s.pickAtRandom(cards, len(cards))
	} else if !n.Has(def.FlagRandom) {
		ordered := s.copyOf(cards)[:0]
		for _, owner := range s.inTurnOrder() {
			own, chooser := slices.DeleteFunc(s.copyOf(cards), func(r Ref) bool { return s.live(r).owner != owner }), owner
			if len(own) > 0 && inLibrary(own[0]) {
				chooser = e.you
			}
			own, ok := s.askOrder(chooser, own, def.Library, e.self)
			if !ok {
				return nil, false
			}
			ordered = append(ordered, own...)
		}
		cards = ordered
	}
	if n.Muted || e.rehearsing {
		return nil, true
	}
	staying := slices.DeleteFunc(s.copyOf(cards), func(r Ref) bool { return !inLibrary(r) })
	for _, r := range staying {
		if o := s.live(r); n.Has(def.FlagRandom) {
			o.shown, o.serial = 0, s.tick()
		}
	}
	s.arrange(staying, n.Has(def.FlagBottom))
	cards = slices.DeleteFunc(cards, inLibrary)
	if !n.Has(def.FlagBottom) {
		slices.Reverse(cards)
	}
	return cards, true
}

func (s *State) copySpells(n *node, e *env) bool {
	original, count, copier := s.first(n.What, e), s.positiveOr(n.Amount, e, 1), *e
	if n.Who != nil {
		copier.you = s.onePlayer(n.Who, e, NoPlayer)
	}
	switch {
	case s.lastItem(original) == nil, copier.you == NoPlayer || !s.inGame.Has(copier.you): // CR 800.4d
		return true
	case n.Other != nil:
		return s.copyForEach(original, n, &copier)
	}
	for ; count > 0 && !n.Muted && s.fault == 0; count-- {
		if made := s.copySpell(original, n, &copier); n.Has(def.FlagNewTargets) {
			s.push(frame{kind: frameRetarget, ref: made, player: copier.you})
		} else if s.fault == 0 {
			s.announceTargets(s.item(made), nil)
		}
	}
	return true
}
