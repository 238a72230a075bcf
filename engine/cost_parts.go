package engine

import "github.com/manaproof/manaproof/engine/def"

// whyNotPay says which part of a cost can't be paid (CR 118.3). Mana is judged last.
func (s *State) whyNotPay(b *totalCost) (o objection) {
	parts := s.parts(b)
	for _, part := range parts {
		if o = s.whyNotPayPart(b, part); o.why != 0 {
			break
		}
	}
	if o.why == 0 && (len(parts) > 1 || b.life > 0) {
		o = s.whyNotPayTogether(b, parts)
	}
	if o.why == 0 && !s.canPayMana(b) {
		return objection{why: lacksMana}
	}
	return o
}

// whyNotPayTogether objects to parts that can each be paid, but not all of them.
func (s *State) whyNotPayTogether(b *totalCost, parts []*node) objection {
	if why := s.whyNotPayLife(b, b.life); why.why != 0 {
		return why
	}
	return objectIf((b.life > 0 || contend(parts) || s.Settings.Reference) && !s.balances(s.priceOf(b, parts)), spentTwice)
}

// whyNotPayLife follows CR 119.4 and CR 119.8.
func (s *State) whyNotPayLife(b *totalCost, amount int32) objection {
	if amount == 0 {
		return objection{}
	}
	if by := s.paymentBannedBy(b, NoRef); by != NoRef {
		return objection{why: costForbidden, by: by}
	}
	return objectIf(s.players[b.player].life < amount || !s.allows(event{kind: EvLoseLife, player: b.player}), lacksLife)
}

// due is how much of a part is to be paid.
func (s *State) due(b *totalCost, part *node) int32 {
	if part.Op == def.OpCostTapOthers && part.Has(def.FlagDiscounting) && b.discount == NoRef {
		return 0
	}
	if part.Amount == nil {
		return b.times
	}
	if b.locked != 0 && part.Amount.Op != def.OpNumber {
		return s.boundNumber(&scope{key: b.locked}, def.Var(part.ID))
	}
	return def.Saturate(int64(b.times) * int64(s.positive(part.Amount, &env{scope: b.scope})))
}

// totalDue is the total that the objects for a part must come to.
func (s *State) totalDue(b *totalCost, part *node) int32 {
	if b.locked != 0 && part.Second.Op != def.OpNumber {
		return s.boundNumber(&scope{key: b.locked}, def.Var(part.Second.ID))
	}
	return s.positive(part.Second, &env{scope: b.scope})
}

// lockIn fixes the amounts of a cost's parts, so that nothing done while paying changes them (CR 601.2f).
func (s *State) lockIn(b *totalCost) {
	var key uint32
	lock := func(of *node, value int32) {
		if key == 0 {
			key = s.tick()
		}
		if _, known := s.boundValue(&scope{key: key}, def.Var(of.ID)); !known {
			s.bind(binding{key: key, name: def.Var(of.ID), kind: boundNumber, n: value})
		}
	}
	for _, part := range s.parts(b) {
		if part.Amount != nil && part.Amount.Op != def.OpNumber {
			lock(part, s.due(b, part))
		}
		if part.Second != nil && part.Second.Op != def.OpNumber {
			lock(part.Second, s.totalDue(b, part))
		}
	}
	b.locked = key
}

// objectIf is an objection, or none.
func objectIf(applies bool, why complaint) objection {
	if applies {
		return objection{why: why}
	}
	return objection{}
}

func (s *State) whyNotPayPart(b *totalCost, part *node) objection {
	if s.countsUndefinedColors(part.Amount, b) {
		return objection{why: lacksCommander}
	}
	if picksOnly(part) {
		return objectIf(len(s.pickable(b, part)) < s.picksDue(b, part), lacksObjects)
	}
	switch self := b.scope.self; part.Op {
	case def.OpCostTap:
		return s.whyNotTap(self, b.player)
	case def.OpCostLoyalty: // CR 606.6
		change := s.amount(part.Amount, &env{scope: b.scope})
		if by := s.forbiddenBy(&event{kind: EvPutCounters, object: self, player: b.player, word: uint32(def.Loyalty)}); change > 0 && by != NoRef {
			return objection{why: costForbidden, by: by}
		}
		return objectIf(s.Counters(self, def.Loyalty) < -change, lacksCounters)
	case def.OpCostCounters:
		return objectIf(s.Counters(self, def.Counter(part.Word.Value)) < s.due(b, part) || s.live(self) == nil, lacksCounters)
	case def.OpCostTakeCounters:
		return objectIf(pileTotal(s.payablePiles(b, part)) < s.due(b, part), lacksCounters)
	case def.OpCostEnergy:
		return objectIf(s.Counters(b.player.Ref(), def.Energy) < s.due(b, part), lacksEnergy)
	case def.OpCostLife:
		return s.whyNotPayLife(b, s.due(b, part))
	case def.OpCostSomeX:
		return objectIf(b.scope.x == 0, zeroX)
	case def.OpCostPerform:
		return objection{}
	case def.OpCostExert: // CR 701.43c
		return objectIf(s.permanent(self) == nil, lacksObjects)
	case def.OpCostUnattach:
		worn := s.toUnattach(b, part)
		return objectIf(worn == nil || worn.host == NoRef, lacksObjects)
	case def.OpCostMill: // CR 701.17b
		return objectIf(len(s.library(b.player)) < int(s.due(b, part)), lacksObjects)
	case def.OpCostUntap:
		return s.whyNotUntap(self, b.player)
	case def.OpCostPutCounters:
		if by := s.forbiddenBy(&event{kind: EvPutCounters, object: self, player: b.player, word: part.Word.Value}); by != NoRef {
			return objection{why: costForbidden, by: by}
		}
		return objectIf(s.permanent(self) == nil, lacksObjects)
	}
	mark := len(s.tmp)
	o := s.whyNotPayWith(b, part, s.costObjects(b, part))
	s.tmp = s.tmp[:mark]
	return o
}

// toUnattach is the permanent that a cost unattaches, if it is there.
func (s *State) toUnattach(b *totalCost, part *node) *object {
	return s.permanent(s.first(part.Other, &env{scope: b.scope}))
}

// whyNotPayWith says why the objects at hand are not enough for a part.
func (s *State) whyNotPayWith(b *totalCost, part *node, candidates []Ref) objection {
	switch {
	case part.Has(def.FlagAll):
		return objection{}
	case part.Second == nil:
		return objectIf(len(candidates) < int(s.due(b, part)), lacksObjects)
	}
	switch wanted := s.totalDue(b, part); {
	case part.Op == def.OpCostTapOthers:
		return objectIf(s.reachable(part, candidates) < wanted, lacksPower)
	case part.Has(def.FlagOrMore):
		return objectIf(s.reachable(part, candidates) < wanted, lacksObjects)
	case s.reachable(part, candidates) < wanted || len(candidates) == 0:
		return objection{why: lacksObjects}
	default:
		return objectIf(!s.addsUpTo(candidates, wanted, true), wrongTotal)
	}
}

// whyNotTap says why a permanent can't pay {T} (CR 107.5, CR 302.6).
func (s *State) whyNotTap(r Ref, p Player) objection {
	if o := s.permanent(r); o == nil || o.status&tapped != 0 {
		return objection{why: alreadyTapped}
	}
	return s.whyNotTurn(EvTap, r, p)
}

// whyNotUntap says why a permanent can't pay {Q} (CR 107.6).
func (s *State) whyNotUntap(r Ref, p Player) objection {
	if o := s.permanent(r); o == nil || o.status&tapped == 0 {
		return objection{why: alreadyUntapped}
	}
	return s.whyNotTurn(EvUntap, r, p)
}

// tooNewToTap reports whether having only just arrived keeps a permanent from paying {T} or {Q} (CR 302.6).
func (s *State) tooNewToTap(o *object) bool {
	return s.summoningSick(o) && s.ruleOn(def.OpActivateAsHasty, o.ref) == nil
}

func (s *State) whyNotTurn(kind EventKind, r Ref, p Player) objection {
	if s.tooNewToTap(s.live(r)) {
		return objection{why: sickTapper}
	}
	if s.d.forbidden&kind.Set() != 0 {
		if by := s.forbiddenBy(&event{kind: kind, cause: ByCost, object: r, source: r, player: p, under: p}); by != NoRef {
			return objection{why: costForbidden, by: by}
		}
	}
	return objection{}
}

// payPart pays the first of the parts of a cost that are left. It is false while it waits for a choice.
func (s *State) payPart(b *totalCost, parts []*node) bool {
	part, self, e := parts[0], b.scope.self, env{scope: b.scope}
	e.you = b.player
	counters := func(kind EventKind, on Ref, counter def.Counter, n int32) {
		if ev := s.counterEvent(kind, on, counter, n, &e); n > 0 {
			if ev.cause, ev.flags = ByCost, 0; part.Op == def.OpCostCounters {
				ev.keepIn(part.As, &b.scope)
			}
			s.emit(ev)
		}
	}
	if picksOnly(part) {
		picked, ok := s.pickForCost(b, part)
		if !ok || len(picked) == 0 || part.Word == nil {
			return ok
		}
		self = picked[0]
	}
	switch part.Op {
	case def.OpCostMill:
		for _, r := range s.top(b.player, s.due(b, part)) {
			s.move(r, def.Graveyard, ByMilling, self)
		}
	case def.OpCostTap:
		s.emit(s.consumption(b, part, self))
	case def.OpCostLoyalty:
		change := s.amount(part.Amount, &e)
		counters(EvPutCounters, self, def.Loyalty, change)
		counters(EvRemoveCounters, self, def.Loyalty, -change)
	case def.OpCostCounters:
		counters(EvRemoveCounters, self, def.Counter(part.Word.Value), s.due(b, part))
	case def.OpCostSomeX:
	case def.OpCostPerform:
		s.performed(def.Deed(part.Word.N), b.player, self, self, 1)
	case def.OpCostTakeCounters:
		picked, ok := s.pickCounters(b.player, self, s.payablePiles(b, part), s.due(b, part), s.due(b, part))
		for _, c := range picked {
			counters(EvRemoveCounters, c.on, c.kind, c.n)
		}
		return ok
	case def.OpCostExert:
		s.startLasting(s.db.Builtin.Exert, &e)
		s.performed(def.DeedExert, b.player, self, self, 1)
	case def.OpCostUnattach:
		if worn := s.toUnattach(b, part); worn != nil {
			s.unattach(worn, self)
		}
	case def.OpCostUntap:
		s.emit(event{kind: EvUntap, cause: ByCost, object: self, source: self, player: b.player})
	case def.OpCostPutCounters:
		counters(EvPutCounters, self, def.Counter(part.Word.Value), s.due(b, part))
	case def.OpCostEnergy:
		counters(EvRemoveCounters, b.player.Ref(), def.Energy, s.due(b, part))
	case def.OpCostLife:
		s.lifeEvent(EvLoseLife, b.player, s.due(b, part), self, ByCost)
	default:
		picked, ok := s.chooseCostObjects(b, parts)
		if !ok {
			return false
		}
		s.unbind(part.As, &b.scope)
		for _, r := range picked {
			// A linked ability finds the cards in exile (CR 607.2q); anything else speaks of them as they were.
			if ev := s.emit(s.consumption(b, part, r)).keepIn(part.As, &b.scope); part.Op != def.OpCostExile || !ev.as.Linked() {
				ev.flags |= keepOld
			}
			if part.Has(def.FlagCycling) { // its object is the card where it winds up (CR 702.29c)
				s.performed(def.DeedCycle, b.player, r+generation, self, b.scope.x)
			}
			if ride, rides := riding(b, part, r); rides {
				s.emit(ride)
			}
		}
	}
	return true
}
