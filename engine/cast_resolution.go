package engine

import "github.com/manaproof/manaproof/engine/def"

const (
	resolveCheck uint8 = iota
	resolveFinish
)

// runResolve resolves the top of the stack (CR 608).
func (s *State) runResolve(f *frame) {
	item := s.item(f.ref)
	if f.pc == resolveFinish || item == nil {
		s.pop()
		s.endResolution()
		if item != nil {
			s.finishSpell(item)
		}
		s.checkForLoop()
		return
	}
	f.pc = resolveFinish
	a, e := s.node(item.scope.ability), s.aiming(item)
	switch {
	case a.Op != def.OpSpellAbility && a.Op != def.OpActivated && !s.holds(a.Cond, &e): // CR 608.2a
		s.logWord(EvRemoved, e.you, item.ref, NoRef, "its condition is no longer true")
		return
	case !s.checkTargets(item, &e) && !s.mayMutate(item) && !s.endBestowal(item.ref):
		s.logWord(EvRemoved, e.you, item.ref, NoRef, "no legal target is left")
		return
	}
	s.resolving, item.how = item.ref, item.how|resolved
	s.reopenDurations(a, &e)
	s.touch(def.DepProgress)
	s.emit(event{kind: EvResolve, player: e.you, object: e.self, result: item.ref, word: uint32(a.ID), flags: settled})
	if !item.isSpell() || s.chars(item.ref).Is(def.Instant|def.Sorcery) {
		s.followResolution(item, a.Body, &e)
		return
	}
	s.followResolution(item, nil, &e)
	// CR 608.3a, CR 608.3c
	s.flush(s.batch)
	s.keepGrantsToSpell(item.ref)
	if s.mergingWith(item) != NoRef {
		s.push(frame{kind: frameMerge, ref: item.ref})
		return
	}
	if s.mayEnter(item.ref, e.you, s.live(item.ref).status&faceDown != 0) {
		ev := s.moving(item.ref, def.Battlefield, ByResolving, NoRef)
		ev.under, ev.amount = e.you, e.x
		s.aimSneaker(&ev)
		if targets := s.targetsOf(item); len(targets) > 0 && s.chars(item.ref).HasSubtype(def.Aura) {
			ev.host = targets[0]
		}
		s.emit(ev)
	}
}

// endResolution ends what lasts only while a spell or ability resolves.
func (s *State) endResolution() {
	s.resolving = NoRef
	s.touch(def.DepProgress)
	s.endEffectsOf(def.OpThisResolution)
	s.stopShowing()
}

func (s *State) stopShowing() {
	if s.showing {
		for i := range s.objects {
			s.objects[i].shown = 0
		}
		s.showing = false
	}
}

// leaveStack proposes that a spell goes to another zone. An ability just ceases to exist.
func (s *State) leaveStack(r Ref, to def.Zone, cause Cause, source Ref) {
	o := s.live(r)
	if o.kind != KindAbility {
		s.move(r, to, cause, source)
		return
	}
	if cause != ByResolving {
		s.logWord(EvRemoved, o.controller, r, source, map[Cause]string{ByCountering: "countered", ByInstruction: "exiled"}[cause])
		s.unstacked = append(s.unstacked, *s.item(r))
	}
	s.cease(o)
}

// show lets players see cards until the present resolution ends (CR 701.20a).
func (s *State) show(cards []Ref, to PlayerSet, source Ref) {
	for _, r := range cards {
		s.objects[r.Slot()].shown |= to
		s.showing = true
	}
	if to == Everyone && len(cards) > 0 {
		s.logCards(EvReveal, s.known(cards[0]).owner, cards, source)
		return
	}
	for p := range s.seats {
		if to.Has(p) {
			s.logCards(EvLook, p, cards, source)
		}
	}
}
