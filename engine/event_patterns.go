package engine

import "github.com/manaproof/manaproof/engine/def"

// moment is when an event is looked at.
type moment uint8

const (
	beforehand  moment = iota // before it happens, to stop or replace it
	lookingBack               // later, in the turn's history
	justBefore                // by the triggers that look back in time (CR 603.10)
	justAfter                 // by all other triggers
)

// that is what an ability can say about the event.
func (ev *event) that() that {
	t := that{object: ev.object, source: ev.source, player: ev.player.Ref(), amount: ev.amount}
	if ev.result != NoRef && (ev.kind == EvMove || ev.kind == EvDraw) {
		t.object = ev.result
	}
	if ev.kind == EvActivate {
		t.source = ev.result
	}
	return t
}

// amountIn is as much of the event as a pattern that it matches is about.
func (ev *event) amountIn(pattern *node) int32 {
	if pattern.Has(def.FlagExcess) {
		return ev.most
	}
	return ev.amount
}

// begins reports whether a step is the start of one of some steps, or of the phase or turn that they make up.
func begins(steps def.Steps, step def.Step) bool {
	return steps.Has(step) && (steps != def.CombatPhase && steps != def.WholeTurn || !steps.Has(step-1))
}

// matchEvent returns the pattern, or the term of it, that the event matches; or nil.
func (s *State) matchEvent(p *node, e *env, ev *event, when moment) *node {
	switch {
	case p.Events&ev.kind.Set() == 0, ev.kind == EvAttempt && when != beforehand:
	case p.Op == def.OpOr:
		for _, term := range p.Items {
			if found := s.matchEvent(term, e, ev, when); found != nil {
				return found
			}
		}
	case ev.kind == EvMove || p.Op == def.OpMoves:
		if s.matchMove(p, e, ev, when) {
			return p
		}
	case when != justBefore && s.matchDetails(p, ev):
		// A source that has left its zone is what it last was (CR 113.7a).
		outer, using := e.past, e.using
		if e.past = true; ev.kind == EvActivate || (ev.kind == EvResolve || ev.kind == EvTargeted && ev.word != 0) && s.node(nodeID(ev.word)).Op != def.OpSpellAbility {
			e.using = s.node(nodeID(ev.word))
		}
		ok := s.matchParties(p, e, ev)
		e.past, e.using = outer, using
		if ok {
			return p
		}
	}
	return nil
}

// matchDetails tests what a pattern asks of an event besides who and what take part.
func (s *State) matchDetails(p *node, ev *event) bool {
	switch p.Op {
	case def.OpStepBegins:
		return begins(def.Steps(p.Word.N), def.Step(ev.word))
	case def.OpDeals, def.OpDealt:
		return (!p.Has(def.FlagCombat|def.FlagNoncombat) || p.Has(def.FlagCombat) == (ev.flags&combatDamage != 0)) && (!p.Has(def.FlagExcess) || ev.most > 0)
	case def.OpBecomesUntapped:
		return !p.Has(def.FlagInUntapStep) || ev.flags&inUntapStep != 0
	case def.OpGetsCounters, def.OpLosesCounters:
		return (p.Word == nil || p.Word.Value == ev.word) && (!p.Has(def.FlagEntering) || ev.flags&onEntry != 0) &&
			(!p.Has(def.FlagByEffect) || ev.flags&byEffect != 0) && (!p.Has(def.FlagLast) || ev.flags&lastCounter != 0)
	case def.OpBecomesDesignated, def.OpPerforms:
		return uint32(p.Word.N) == ev.word
	case def.OpFullyUnlocks:
		return isDoor(def.Designation(ev.word)) && s.unlocked(ev.object) == [2]bool{true, true}
	case def.OpTurnBegins:
		return !p.Has(def.FlagExtra) || s.inExtraTurn
	case def.OpPlaysLand:
		return p.What == nil || ev.object != NoRef
	case def.OpDayChanges:
		return ev.amount > 0
	case def.OpLosesGame:
		return !p.Has(def.FlagByLife) || Ending(ev.word) == ByLife
	case def.OpBlocks, def.OpBecomesBlocked:
		return (p.Other != nil) == (ev.kind == EvBlocksCreature || ev.kind == EvBlockedByCreature)
	}
	return true
}

func (s *State) matchParties(p *node, e *env, ev *event) bool {
	if p.Op == def.OpChapter {
		return s.reachesChapter(p.Amount.N, e.self, ev)
	}
	object, source, player := ev.object, ev.source, ev.player
	switch ev.kind {
	case EvBlocksCreature, EvBlockedByCreature: // the event's object is the other creature
		object, source = source, object
	case EvPutCounters: // CR 122.6a
		if source = NoRef; ev.under != NoPlayer {
			source = ev.under.Ref()
		}
	case EvTappedForMana:
		if ev.flags&byEffect != 0 && !p.Has(def.FlagByEffect) || p.Word != nil && s.chosenColor(p.Word, e)&def.Colors(ev.word) == 0 || p.List != nil && p.List.ManaTypes()&def.Colors(ev.word) == 0 {
			return false
		}
	case EvCreateTokens:
		return s.isParty(p.Who, e, player) && (p.What == nil || s.createsSuch(p.What, e, ev))
	case EvRemoveCounters, EvTap:
		player = ev.under
	}
	return (p.Who == nil || s.isParty(p.Who, e, player)) && s.fits(p.What, e, object) && s.fits(p.Other, e, source)
}

// matchMove judges an object as it was if the pattern looks back in time (CR 603.10a), and otherwise as it is.
func (s *State) matchMove(p *node, e *env, ev *event, when moment) bool {
	looksBack, ok := true, ev.from == def.Battlefield
	switch p.Op {
	case def.OpDies:
		ok = ok && ev.to == def.Graveyard
	case def.OpDestroyed:
		ok = ev.cause == ByDestruction && (!p.Has(def.FlagByEffect) || ev.flags&byEffect != 0)
	case def.OpSacrificed:
		ok = ev.cause == BySacrifice
	case def.OpExploits:
		ok = ev.flags&exploited != 0 && s.matches(p.Other, e, ev.source)
	case def.OpFinishesResolving:
		ok = ev.cause == ByResolving && ev.to == def.Graveyard && s.item(ev.object) != nil && s.item(ev.object).how&resolved != 0
	case def.OpCountered:
		ok = ev.cause == ByCountering
	case def.OpDiscards:
		looksBack = false
		if ev.to == def.Library && ev.result != NoRef && p.What != nil && p.What.Op != def.OpCard { // it has no qualities (CR 701.9c)
			return false
		}
		ok = ev.cause == ByDiscard && (!p.Has(def.FlagByEffect) || ev.flags&byEffect != 0) && s.isParty(p.Who, e, ev.player) &&
			(p.Other == nil || ev.flags&byEffect != 0 && s.matches(p.Other, e, ev.against))
	case def.OpMills:
		looksBack, ok = false, ev.cause == ByMilling && s.isParty(p.Who, e, ev.player)
	case def.OpMoves:
		hides := (ev.from == def.Stack || ev.from == def.Exile) && (ev.to == def.Hand || ev.to == def.Library)
		looksBack = p.From != nil && (ev.from == def.Battlefield || ev.from == def.Graveyard) || hides
		ok = (p.From == nil || def.Zone(p.From.N) == ev.from) && (p.To == nil || def.Zone(p.To.N) == ev.to) && seesArrival(p, ev, when)
	}
	if !ok || (when == justBefore || when == justAfter) && looksBack != (when == justBefore) {
		return false
	}
	if p.Op == def.OpDiscards && when == justAfter && ev.result == e.self && p.What != nil && p.What.Op == def.OpThis {
		return true
	}
	if p.Op == def.OpDiscards && when == lookingBack && ev.result == e.it && p.What != nil && p.What.Op == def.OpIt { // CR 400.7k
		return true
	}
	if !looksBack && ev.result != NoRef && p.Op == def.OpMoves {
		return s.fits(p.What, e, ev.result)
	}
	if ev.kind == EvDraw && when == beforehand {
		return s.mover(ev) != NoRef && s.fits(p.What, e, s.mover(ev))
	}
	return s.fits(p.What, e, ev.object)
}

// seesArrival makes a moves pattern see an arrival on the battlefield once. What speaks of the zone that the card leaves
// judges the card; all else judges the permanent as it would be (CR 614.12).
func seesArrival(p *node, ev *event, when moment) bool {
	switch {
	case ev.to != def.Battlefield:
		return true
	case when == justBefore, when == beforehand && (p.From != nil || p.To == nil):
		return ev.kind == EvMove
	}
	return ev.kind == EvEnter
}

// isParty reports whether a selector takes in the player of an event, who may since have left the game (CR 800.4i).
func (s *State) isParty(who *node, e *env, p Player) bool {
	switch who.Op {
	case def.OpPlayer:
		return true
	case def.OpOpponent:
		return p != e.you
	}
	return s.playersOf(who, e).Has(p)
}
