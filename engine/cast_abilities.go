package engine

import "github.com/manaproof/manaproof/engine/def"

// activatorOf finds the ability that an option names.
func (s *State) activatorOf(o Option) activator {
	number := int32(0)
	for _, h := range s.abilitiesOf(o.Object) {
		if h.Node.Op == def.OpActivated {
			if number++; number == o.N {
				return activator{held: h, ref: o.Object, number: number}
			}
		}
	}
	return activator{}
}

// activation is an ability as it would be on the stack.
func (s *State) activation(p Player, a *activator) stackItem {
	item := stackItem{scope: s.scopeOf(a.ref, a.held)}
	if item.scope.you = p; a.Node.Has(def.FlagExhaust) {
		item.how = whileExhausting
	}
	return item
}

func (s *State) canActivate(p Player, a *activator) bool {
	if a.Node.Taps && s.objects[a.ref.Slot()].status&tapped != 0 || s.whyNotNow(p, a).why != 0 || s.whyNotActivate(p, a).why != 0 {
		return false
	}
	item := s.activation(p, a)
	return s.canPropose(&item)
}

// whyNotNow says why this is the wrong moment for an ability (CR 602.5d, CR 606.3).
func (s *State) whyNotNow(p Player, a *activator) objection {
	switch {
	case !a.Node.IsLoyalty && !a.Node.Has(def.FlagSorcerySpeed), s.inMainPhase(p), s.activatesAsInstant(p, a):
		return objection{}
	case a.Node.IsLoyalty:
		return objection{why: loyaltyTiming}
	}
	return objection{why: abilityTiming}
}

func (s *State) activatesAsInstant(p Player, a *activator) bool {
	for _, r := range s.rules(def.OpActivateAsInstant) {
		if s.covers(&r, r.node.Who, p.Ref()) && s.isFor(&totalCost{scope: scope{self: a.ref, you: p}, using: a.Node.ID}, r.node.What, &r.env) {
			return true
		}
	}
	return false
}

// loyaltyLimit is how often a permanent's loyalty abilities can be activated in a turn (CR 606.3).
func (s *State) loyaltyLimit(of Ref) int32 {
	limit := int32(1)
	for _, r := range s.rules(def.OpLoyaltyLimit) {
		if s.covers(&r, r.node.What, of) {
			limit = max(limit, s.amount(r.node.Amount, &r.env))
		}
	}
	for _, r := range s.rules(def.OpExtraLoyalty) {
		if s.covers(&r, r.node.What, of) {
			limit++
		}
	}
	return limit
}

// exhausted is the variable in which an object notes that one of its exhaust abilities has been activated.
func exhausted(ability *node) def.Var { return 3<<30 | def.Var(ability.ID) }

func (s *State) isExhausted(a *activator) bool {
	_, used := s.boundValue(&scope{self: a.ref}, exhausted(a.Node))
	return used
}

// whyNotActivate says what forbids an ability, whatever its targets and costs (CR 602.5).
func (s *State) whyNotActivate(p Player, a *activator) objection {
	n := a.Node
	if n.Who != nil || n.Cond != nil || n.Amount != nil {
		e := env{scope: s.scopeOf(a.ref, a.held)}
		if n.Who != nil && !s.playersOf(n.Who, &e).Has(p) {
			return objection{why: notYours}
		}
		if e.you = p; !s.holds(n.Cond, &e) {
			return conditionObjection(n.Cond, wrongMoment, conditionUnmet)
		}
		if n.Amount != nil && s.activations(a.ref, a.held) >= s.amount(n.Amount, &e) {
			return objection{why: usedUp}
		}
	}
	switch {
	case n.IsLoyalty && s.activations(a.ref, held{}) >= s.loyaltyLimit(a.ref):
		return objection{why: loyaltyUsed}
	case n.Has(def.FlagExhaust) && s.isExhausted(a) && s.ruleOn(def.OpRenewExhaust, p.Ref()) == nil:
		return objection{why: spentExhaust}
	case n.Has(def.FlagOnce) && s.isExhausted(a):
		return objection{why: usedUp}
	case n.Has(def.FlagBoast) && !s.canBoast(a):
		return objection{why: noBoast}
	case s.d.forbidden&EvActivate.Set() == 0:
	default:
		if by := s.forbiddenBy(&event{kind: EvActivate, player: p, object: a.ref, word: uint32(n.ID)}); by != NoRef {
			return objection{why: forbidden, by: by}
		}
	}
	return objection{}
}

// activations counts how often an object's ability has been activated this turn, or for none any of its loyalty abilities.
func (s *State) activations(r Ref, ability held) (count int32) {
	for i := range s.history {
		if ev := &s.history[i]; ev.kind == EvActivate && ev.object == r {
			if n := s.node(nodeID(ev.word)); n == ability.Node && ev.source == ability.Grantor || ability.Node == nil && n.IsLoyalty { // CR 602.5c
				count++
			}
		}
	}
	return count
}

// canBoast reports whether a creature has attacked this turn, and has a boast left (CR 702.142a).
func (s *State) canBoast(a *activator) bool {
	limit := int32(1)
	if r := s.ruleOn(def.OpBoastLimit, a.ref); r != nil {
		limit = s.amount(r.node.Amount, &r.env)
	}
	for i := range s.history {
		if ev := &s.history[i]; ev.kind == EvAttack && ev.object == a.ref {
			return s.activations(a.ref, a.held) < limit
		}
	}
	return false
}

// beginActivation counts an ability as activated from the moment that it is announced (CR 702.177b).
func (s *State) beginActivation(sc *scope) {
	n := s.node(sc.ability)
	if n.Op != def.OpActivated || n.Simple && s.recalls&EvActivate.Set() == 0 {
		return
	}
	s.remember(&event{kind: EvActivate, player: sc.you, object: sc.self, source: sc.grantor, word: uint32(n.ID)})
	s.touch(def.DepHistory)
	if n.Has(def.FlagExhaust | def.FlagOnce) {
		s.bind(binding{key: uint32(sc.self), name: exhausted(n), kind: boundNumber})
	}
	if s.live(sc.self).zone == def.Hand { // CR 602.2a
		s.show(s.listOf(sc.self), Everyone, sc.self)
	}
}

// activate puts an ability on the stack and starts to propose it (CR 602.2a).
func (s *State) activate(p Player, a activator) {
	item := s.activation(p, &a)
	item.scope.key = s.tick()
	s.beginActivation(&item.scope)
	item.ref = s.create(KindAbility, 0, p, def.Stack).ref
	s.propose(item, def.Nowhere)
}

// actAtOnce starts a mana ability (CR 605.3b) or a special action. Neither uses the stack.
func (s *State) actAtOnce(item stackItem, way uint8, how manner) {
	n := s.node(item.scope.ability)
	if n.HasX && way > 0 {
		item.scope.x, _ = s.xOfWay(n, &item.scope, way)
	} else if n.HasX || n.Op == def.OpSpecialAction && !n.Has(def.FlagManaSpeed) && s.hasEithers(&item) {
		s.push(frame{kind: frameAnnounce, scope: item.scope})
		return
	}
	s.payAtOnce(item, way, how)
}

// runAnnounce asks for the X of a mana ability or special action, and how its symbols are paid (CR 107.3d, CR 118.13c).
func (s *State) runAnnounce(f *frame) {
	item := stackItem{scope: f.scope}
	if s.node(f.scope.ability).HasX && f.pc == 0 && s.inGame.Has(f.scope.you) {
		if s.announceX(&item) {
			f.pc, f.scope.x = 1, item.scope.x
		}
		return
	}
	if !s.inGame.Has(f.scope.you) {
		s.pop()
	} else if s.announceSymbols(&item) {
		s.pop()
		s.payAtOnce(item, 0, 0)
	}
}

func (s *State) payAtOnce(item stackItem, way uint8, how manner) {
	item.scope, item.how = s.fork(item.scope), item.how|how
	b, _ := s.totalCostOf(&item, 0)
	s.beginActivation(&item.scope)
	s.push(frame{kind: frameManaAbility, scope: item.scope, way: way})
	s.pay(&b)
}

// runManaAbility follows up the payment that actAtOnce starts.
func (s *State) runManaAbility(f *frame) {
	n := s.node(f.scope.ability)
	ev := event{kind: EvActivate, player: f.scope.you, object: f.scope.self, word: uint32(n.ID), flags: settled | remembered}
	switch f.pc++; {
	case !s.inGame.Has(f.scope.you):
		s.pop()
	case !f.paid:
		s.log(EvReversed, f.scope.you, f.scope.self, NoRef, 0)
		s.pop()
	case f.pc == 1:
		s.produced = 0
		s.push(frame{kind: frameBlock, node: n.Body.ID, scope: f.scope, way: f.way})
		if o := s.live(ev.object); n.Op == def.OpSpecialAction && o != nil && !s.seenByAll(o) {
			s.logAbility(EvSpecialAction, &f.scope, 0)
		} else if n.Op == def.OpSpecialAction {
			s.logAbility(EvSpecialAction, &f.scope, n.ID)
		} else {
			s.emit(ev)
		}
	default:
		s.pop()
		if n.Taps && s.produced != 0 { // CR 106.12a
			ev.kind, ev.word, ev.flags = EvTappedForMana, uint32(s.produced), settled
			s.emit(ev)
		}
	}
}

// activationsLeft is how often an ability can still be activated this turn, if there is a limit.
func (s *State) activationsLeft(sc *scope) (left int32, limited bool) {
	n := s.node(sc.ability)
	if n.Amount != nil {
		return s.amount(n.Amount, &env{scope: *sc}) - s.activations(sc.self, held{Node: n, Grantor: sc.grantor}), true
	}
	return 1, n.Has(def.FlagExhaust | def.FlagBoast | def.FlagOnce)
}
