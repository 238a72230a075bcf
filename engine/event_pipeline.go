package engine

import (
	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// emit proposes an event. All that one step proposes happens at once, after the step.
// The pointer lasts until the next emit.
func (s *State) emit(ev event) *event {
	s.events = append(s.events, ev)
	return &s.events[len(s.events)-1]
}

// happening is an event that befalls an object or player.
func (s *State) happening(kind EventKind, object, source Ref) event {
	return event{kind: kind, object: object, source: source, player: s.controller(object)}
}

// tapping is the event of a player's tapping a permanent.
func (s *State) tapping(r, source Ref, by Player) event {
	ev := s.happening(EvTap, r, source)
	ev.under = by
	return ev
}

// flush takes the events from base on through the pipeline, and then those that result from them.
// A batch that something might stop or replace gets a frame, since that can need choices.
func (s *State) flush(base int) {
	for len(s.events) > base && !s.result.Over() {
		if s.contested(s.events[base:]) {
			s.push(frame{kind: frameEvents, i: int32(base), n: int32(base)})
			return
		}
		s.perform(base)
	}
}

func (s *State) contested(batch []event) bool {
	var kinds eventKinds
	for i := range batch {
		switch ev := &batch[i]; {
		case ev.flags&settled != 0:
		case ev.kind == EvEnter, s.takesCommanderAway(ev):
			return true
		default:
			kinds |= ev.kind.Set()
		}
	}
	if kinds == 0 {
		return false
	}
	s.fresh()
	return kinds&(s.d.replaced|s.d.forbidden) != 0
}

// forbids reports whether an effect says that an event can't happen (CR 614.17).
func (s *State) forbids(ev *event) bool { return s.forbiddenBy(ev) != NoRef }

// forbiddenBy is the source of an effect that says that an event can't happen, or NoRef.
func (s *State) forbiddenBy(ev *event) Ref {
	if s.fresh(); s.d.forbidden&ev.kind.Set() == 0 {
		return NoRef
	}
	for _, r := range s.rules(def.OpCant) {
		if s.matchEvent(r.node.Event, &r.env, ev, beforehand) != nil && s.inForce(&r) && (r.node.Who == nil || s.isCausedBy(&r, ev)) {
			return r.self
		}
	}
	return NoRef
}

// isCausedBy reports whether an event comes of a resolving spell or ability of the players that a rule names.
func (s *State) isCausedBy(r *active, ev *event) bool {
	item := s.item(s.resolving)
	return item != nil && item.scope.self == ev.source && s.isParty(r.node.Who, &r.env, item.scope.you)
}

// allows reports whether an event could happen, which is what makes a choice or a payment possible (CR 614.17b).
func (s *State) allows(ev event) bool { return !s.forbids(&ev) }

// runEvents settles each event of a batch in turn: i is the one at hand, and n is where the batch starts.
func (s *State) runEvents(f *frame) {
	for i := range s.applied {
		if a := &s.applied[i]; a.event >= f.n {
			a.running = false
		}
	}
	for ; int(f.i) < len(s.events); f.i++ {
		if s.settleEvent(f) {
			return
		}
	}
	base := int(f.n)
	if !s.orderTimestamps(s.events[base:]) {
		return
	}
	s.pop()
	s.perform(base)
	s.batch, s.d.stirred = base, true // react has waited for this, and a clone has forgotten
}

// settleEvent takes one step toward the final form of the event at hand. It is false if none is left to take.
func (s *State) settleEvent(f *frame) bool {
	ev := &s.events[f.i]
	if ev.kind == EvEnter && s.live(ev.object) == nil { // its owner has left the game
		ev.flags |= settled
	}
	if ev.kind == evCancelled || ev.flags&settled != 0 {
		return false
	}
	switch {
	case s.befallsAbsent(ev):
	case s.replace(f):
		return true
	case !s.forbids(ev):
		return ev.kind == EvEnter && s.completeEntering(ev)
	case ev.kind == EvEnter:
		s.turnBack(ev)
		return true
	}
	ev.kind = evCancelled
	return false
}

// perform carries out a batch, and leaves in its place the events that result from it.
func (s *State) perform(base int) {
	end := len(s.events)
	var kinds eventKinds
	for i := base; i < end; i++ {
		kinds |= s.events[i].kind.Set()
	}
	// Describing an object needs the derived table, which each move drops. So moves are described once all are made.
	onlyMoves := kinds&^(evCancelled.Set()|EvMove.Set()|EvEnter.Set()) == 0
	var lookedBack []Entry // what is written before the events, and reads better after them
	if kinds&(EvMove.Set()|EvCreateTokens.Set()) != 0 {
		mark := s.journal.length()
		kinds = s.prepareMoves(s.events[base:end])
		lookedBack = s.journal.cut(mark)
	}
	if kinds&EvEnter.Set() != 0 && end-base > 1 {
		s.stampInTurnOrder(s.events[base:end])
	}
	if kinds&EvLoseLife.Set() != 0 && s.tracks&compile.LifeFloors != 0 {
		s.floorLife(s.events[base:end])
	}
	winners := s.carryOutBatch(base, end, !onlyMoves)
	if kinds&EvEnter.Set() != 0 {
		s.touch(def.DepBoard | def.DepZones)
	}
	if s.recalls&kinds != 0 {
		s.rememberBatch(s.events[base:end])
	}
	for i := base; i < end && onlyMoves && s.journal != nil; i++ {
		if s.events[i].kind != evCancelled {
			s.logEvent(&s.events[i])
		}
	}
	if len(lookedBack) > 0 {
		s.journal.Entries = append(s.journal.Entries, lookedBack...)
	}
	if kinds&(EvLoseGame.Set()|EvWinGame.Set()) != 0 {
		s.judge(winners)
	}
	if s.tracks&compile.Conferrals != 0 { // CR 702.131d
		s.confer(def.CitysBlessing)
	}
	if kinds != 0 {
		s.trigger(s.events[base:end], kinds, justAfter)
	}
	if kinds&EvMove.Set() != 0 && (end-base > 1 || len(s.components) > 0) {
		s.orderArrivals(s.events[base:end])
	}
	if len(s.applied) > 0 {
		s.finishApplied(base)
	}
	s.events = append(s.events[:base], s.events[end:]...)
	if kinds&EvLoseGame.Set() != 0 {
		s.removeLosers()
	}
}

// carryOutBatch makes the changes that some events stand for, and returns the players who win by them.
func (s *State) carryOutBatch(base, end int, logging bool) (winners PlayerSet) {
	logging = logging && s.journal != nil
	for i := base + 1; i < end; i++ {
		if s.events[i].comesEarly() {
			s.carryOutAt(i, end, logging)
		}
	}
	for i := base; i < end; i++ {
		if !s.events[i].comesEarly() {
			s.carryOutAt(i, end, logging)
		}
		if ev := &s.events[i]; ev.kind == EvWinGame {
			winners |= ev.player.Set()
		}
	}
	return winners
}

// comesEarly reports whether an event is counters that the journal tells of before their permanent enters. Its loyalty comes after.
func (ev *event) comesEarly() bool {
	return ev.flags&onEntry != 0 && ev.kind == EvPutCounters && def.Counter(ev.word) != def.Loyalty
}

func (s *State) carryOutAt(i, end int, logging bool) {
	ev := s.events[i] // the list may move
	if ev.kind == evCancelled || !s.carryOut(&ev, end) {
		ev.kind = evCancelled
	} else if s.keepResult(&ev); logging {
		s.logEvent(&ev)
	}
	s.events[i] = ev
}

// keepResult tells the ability that wants to know what has come of an event.
func (s *State) keepResult(ev *event) {
	if ev.as == 0 {
		return
	}
	b := binding{key: ev.key, name: ev.as, ref: ev.result}
	switch {
	case ev.kind == EvDamage:
		b = binding{key: ev.key, name: ev.as, kind: boundNumber, n: ev.amount, ref: ev.object}
	case ev.kind == EvAttempt, ev.kind == EvPerform, ev.kind == EvLoseLife || ev.kind == EvRemoveCounters:
		b = binding{key: ev.key, name: ev.as, kind: boundNumber, n: ev.amount}
	case ev.flags&keepOld != 0:
		b.ref = ev.object
	}
	s.bind(b)
}

// keepIn makes an event put what comes of it in a variable, if the node names one.
func (ev *event) keepIn(v *node, sc *scope) *event {
	if v != nil {
		ev.key, ev.as = sc.keyOf(v.Variable()), v.Variable()
	}
	return ev
}

// carryOut makes the change that an event stands for. It is false if nothing happens after all.
// Events that result from it are emitted after end, where the batch stops.
func (s *State) carryOut(ev *event, end int) bool {
	if s.befallsAbsent(ev) {
		return false
	}
	switch ev.kind {
	case EvTurnBegins:
		s.beginTurn(ev.player)
	case EvStepBegins:
		s.beginStep(def.Step(ev.word))
	case EvMove:
		return s.carryOutMove(ev)
	case EvEnter:
		return s.carryOutEnter(ev)
	case EvDraw:
		return s.carryOutDraw(ev)
	case EvCreateTokens:
		s.carryOutCreate(ev)
	case EvDamage:
		return s.carryOutDamage(ev, end)
	case EvDesignate:
		return s.carryOutDesignate(ev)
	case EvGainLife:
		s.changeLife(ev.player, ev.amount)
	case EvLoseLife:
		s.changeLife(ev.player, -ev.amount)
	case EvTap, EvUntap:
		o := s.permanent(ev.object)
		if o == nil || o.status&tapped != 0 == (ev.kind == EvTap) {
			return false
		}
		o.status ^= tapped
		s.touch(def.DepTapped | def.DepMeans(o.controller))
	case EvPutCounters:
		return s.carryOutPut(ev)
	case EvRemoveCounters:
		return s.carryOutRemove(ev)
	case EvAttach:
		o := s.permanent(ev.source)
		if o == nil || o.host == ev.object {
			return ev.flags&onEntry != 0
		}
		s.noteDetached(o)
		o.host, o.stamp = ev.object, s.tick() // CR 613.7e
		s.touch(def.DepBoard)
	case EvTappedForMana:
		s.carryOutTapping(ev)
	case EvDaytime:
		return s.carryOutDaytime(ev)
	case EvTransform:
		return s.carryOutTransform(ev)
	case EvTurnFaceUp:
		return s.carryOutTurnFaceUp(ev)
	case EvRegenerate:
		return s.carryOutRegenerate(ev)
	case EvLoseGame:
		if s.result.Losses[ev.player] != NotEnded {
			return false
		}
		s.result.Losses[ev.player] = Ending(ev.word)
	}
	return true
}

// isUnnoticed reports whether no ability or effect could see or change an event of a kind, which then needs no pipeline.
func (s *State) isUnnoticed(kind EventKind) bool {
	return (s.d.watched|s.d.replaced|s.d.forbidden|s.recalls)&kind.Set() == 0
}
