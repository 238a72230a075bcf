package engine

import (
	"cmp"
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// trigger is an ability that has triggered, and waits to go on the stack. Its scope names the ability.
type trigger struct {
	scope scope
	// A delayed trigger that fires once, on simultaneous events, waits once for each until its controller picks (CR 603.7b).
	rivals   uint32 // the same for all of those
	ifEnters Ref    // the card whose leaving its zone triggered it, which is not final until that has entered
	object   Ref    // what its event happened to
	paidFor  Ref    // what that event paid for in the place of mana
}

// MaxTriggers is the most abilities that can wait to go on the stack at one time.
const MaxTriggers = 10_000

// trigger finds the abilities that a batch of events triggers (CR 603.2).
func (s *State) trigger(batch []event, kinds eventKinds, when moment) {
	if s.fresh(); s.d.watched&kinds == 0 {
		return
	}
	spent := false
	for i := range s.d.triggers {
		if s.d.triggers[i].node.Events&kinds == 0 {
			continue
		}
		r := s.d.triggers[i]
		once := r.effect >= 0 && (r.node.Until == nil || r.node.Has(def.FlagOnce)) // CR 603.7b
		var served []Ref
		for at := range batch {
			if s.fault != 0 || r.node.Has(def.FlagEachPlayer) && slices.Contains(served, batch[at].party()) || !s.triggers(&r, batch, at, when) {
				continue
			}
			if s.joinsPayment(&r, &batch[at]) {
				continue
			}
			mark, waiting := s.journal.length(), len(s.waitlist)
			if !asksOfAll(r.node) || s.holdsOfAll(r, batch, at, when) {
				s.fire(&r, &batch[at], when)
			}
			for k := waiting; k < len(s.waitlist) && batch[at].isArrival(); k++ {
				s.waitlist[k].ifEnters = batch[at].object
			}
			for k := waiting; k < len(s.waitlist) && batch[at].flags&forMana != 0; k++ {
				s.waitlist[k].paidFor = batch[at].source
			}
			if once && len(s.waitlist) > waiting {
				fx := &s.effects[r.effect]
				if fx.ends == def.OpInvalid {
					s.journal.cut(mark) // it triggers only once
				}
				s.waitlist[waiting].rivals, s.waitlist[waiting].object = fx.stamp, r.that.object
				fx.ends, spent = def.OpInvalid, true
			}
			if r.node.Has(def.FlagOneOrMore) {
				if s.addLikeEvents(r, batch, at, when, s.waitlist[waiting:]); !r.node.Has(def.FlagEachPlayer) {
					break
				}
				served = append(served, batch[at].party())
			}
		}
	}
	if spent {
		s.dropSpentEffects()
	}
}

// party is whom an event befalls, or what it attacks.
func (ev *event) party() Ref {
	if ev.kind == EvAttack {
		return ev.source
	}
	return ev.player.Ref()
}

// addLikeEvents tells the triggers for "one or more" events of those that come after the first.
func (s *State) addLikeEvents(r active, batch []event, first int, when moment, fired []trigger) {
	for at := first + 1; at < len(batch) && r.node.Reads&def.ReadsThat != 0; at++ {
		if r.node.Has(def.FlagEachPlayer) && batch[at].party() != batch[first].party() || !s.triggers(&r, batch, at, when) {
			continue
		}
		for _, t := range fired {
			s.addLikeEvent(&t, r.that)
		}
	}
}

func (s *State) addLikeEvent(t *trigger, event that) {
	for i, ref := range [...]Ref{event.object, event.source} {
		if b := (binding{key: t.scope.key, name: varThatObject + def.Var(i), ref: ref}); ref != NoRef && !slices.Contains(s.memory, b) {
			s.bind(b)
		}
	}
	s.bind(binding{key: t.scope.key, name: varThatMuch, kind: boundNumber, n: event.amount})
}

// joinsPayment makes the objects that pay for one spell in the place of mana one event for a "one or more" ability, though
// they are picked one by one. It reports whether the ability has triggered for an earlier one.
func (s *State) joinsPayment(r *active, ev *event) (joined bool) {
	for i := 0; ev.flags&forMana != 0 && r.node.Has(def.FlagOneOrMore) && i < len(s.waitlist); i++ {
		t := &s.waitlist[i]
		if t.paidFor != ev.source || t.scope.ability != r.node.ID || t.scope.self != r.self || t.scope.grantor != r.grantor {
			continue
		}
		if joined = true; r.node.Reads&def.ReadsThat != 0 {
			s.addLikeEvent(t, r.that)
		}
	}
	return joined
}

// asksOfAll reports whether a trigger's condition is about all of its simultaneous events together.
func asksOfAll(trigger *node) bool {
	return trigger.Has(def.FlagOneOrMore) && trigger.Cond != nil && trigger.Cond.Reads&def.ReadsThat != 0
}

// holdsOfAll tries such a condition on the events that would trigger the ability, from the first.
func (s *State) holdsOfAll(r active, batch []event, first int, when moment) bool {
	known := len(s.memory)
	defer func() { s.memory = s.memory[:known] }()
	trial := trigger{scope: s.forkFor(r.node, r.scope, r.that)}
	s.addLikeEvents(r, batch, first, when, []trigger{trial})
	return s.holds(r.node.Cond, &env{scope: trial.scope})
}

// useTrigger counts one triggering of an ability that has a limit for each turn. It is false if none is left.
func (s *State) useTrigger(r *active) bool {
	if r.node.Op != def.OpTriggered || r.node.Amount == nil {
		return true
	}
	use, left := event{kind: EvTriggered, object: r.self, source: r.grantor, word: uint32(r.node.ID)}, s.amount(r.node.Amount, &r.env)
	for i := range s.history {
		if s.history[i] == use {
			left--
		}
	}
	if left > 0 {
		s.history = append(s.history, use)
	}
	return left > 0
}

// triggers reports whether one event of a batch triggers an ability, and leaves the event in r.that.
func (s *State) triggers(r *active, batch []event, at int, when moment) bool {
	ev := &batch[at]
	if r.node.Events&ev.kind.Set() == 0 {
		return false
	}
	if r.that, r.inEvent = ev.that(), true; ev.kind == EvChangeHands && ev.object == r.self && r.effect < 0 {
		r.you = ev.player
	}
	pattern := s.matchEvent(r.node.Event, &r.env, ev, when)
	if pattern == nil || r.effect < 0 && !r.node.Zone.Public() && !s.seenByAll(s.known(r.self)) { // CR 603.2f
		return false
	}
	if pattern.Op == def.OpMoves && when == justAfter && ev.result != NoRef { // it doesn't look back at who had the object (CR 603.6c)
		r.that.player = s.controller(ev.result).Ref()
	}
	if r.node.What != nil {
		r.that.object = s.first(r.node.What, &r.env)
	}
	if r.that.amount = ev.amountIn(pattern); r.node.Op == def.OpTriggered && r.node.Has(def.FlagOnce) && s.happenedBefore(r, ev, when) {
		return false
	}
	// Damage to one recipient, or from one source, is one event however many parts it has.
	for i := 0; ev.kind == EvDamage && i < len(batch); i++ {
		other := &batch[i]
		sameSource, sameObject := other.source == ev.source, other.object == ev.object
		joined := pattern.Op == def.OpDealt && sameObject || pattern.Op == def.OpDeals && sameSource && (sameObject || pattern.What == nil)
		if i != at && joined && s.matchEvent(pattern, &r.env, other, when) != nil {
			if i < at {
				return false
			}
			r.that.amount = def.Plus(r.that.amount, other.amountIn(pattern))
		}
	}
	if (ev.kind == EvEnter || ev.kind == EvDesignate || ev.kind == EvTurnFaceUp) && ev.object == r.self {
		r.x = ev.amount // CR 107.3m, CR 701.37c
	} else if item := s.item(r.self); ev.kind == EvCast && ev.object == r.self && item != nil {
		r.x = item.scope.x // CR 107.3i
	} else if r.effect < 0 {
		r.x = 0
	}
	return (asksOfAll(r.node) || s.holds(r.node.Cond, &r.env)) && s.holds(r.node.Second, &r.env) && !s.isHushed(r, ev, when)
}

// causes reports whether an event triggers an ability as the kind of event that a rule effect speaks of. An ability that watches
// for what is done to a permanent, such as a sacrifice, isn't triggered by the death that results.
func (s *State) causes(rule *active, ev *event, r *active, when moment) bool {
	spoken := s.matchEvent(rule.node.Event, &rule.env, ev, lookingBack)
	if spoken == nil || ev.kind != EvMove {
		return spoken != nil
	}
	watched := s.matchEvent(r.node.Event, &r.env, ev, when)
	return watched != nil && (watched.Op == spoken.Op || isOfMovingAlone(watched) && isOfMovingAlone(spoken))
}

func isOfMovingAlone(pattern *node) bool {
	return pattern.Op == def.OpMoves || pattern.Op == def.OpDies || pattern.Op == def.OpLeaves
}

// isHushed reports whether an effect keeps an event from triggering an ability.
func (s *State) isHushed(r *active, ev *event, when moment) bool {
	for _, hush := range s.rules(def.OpNeverTriggers) {
		n := hush.node
		if (n.What == nil || r.effect < 0) && (n.Word == nil || r.node.IsKeyword(n.Word.Keyword)) &&
			s.causes(&hush, ev, r, when) && s.covers(&hush, n.What, r.self) {
			return true
		}
	}
	return false
}

// timesTriggered is how often an ability triggers, whatever the event (CR 603.2d).
func (s *State) timesTriggered(r *active) int {
	times := 1
	for _, again := range s.rules(def.OpTriggersAgain) {
		if r.effect < 0 && s.covers(&again, again.node.What, r.self) {
			times++
		}
	}
	return times
}

// fire makes an ability trigger, more than once if effects say so (CR 603.2d). A mana ability resolves at once (CR 605.4a).
func (s *State) fire(r *active, ev *event, when moment) {
	times := s.timesTriggered(r)
	for _, extra := range s.rules(def.OpExtraTrigger) {
		if r.effect < 0 && s.causes(&extra, ev, r, when) && s.covers(&extra, extra.node.What, r.self) {
			times++
		}
	}
	if r.node.Has(def.FlagEach) {
		times, r.that.amount = times*int(min(ev.amount, MaxTriggers+1)), 1
	}
	for ; times > 0 && s.fault == 0 && s.useTrigger(r); times-- {
		sc := s.forkFor(r.node, r.scope, r.that)
		if !r.node.IsMana {
			s.wait(r.node, sc)
			continue
		}
		s.logAbility(EvTriggered, &sc, r.node.ID)
		s.bind(binding{key: sc.key, name: varProduced, kind: boundNumber, n: int32(ev.word)})
		if r.node.Cond == nil {
			s.run(r.node.Body, sc)
			continue
		}
		s.push(frame{kind: frameManaTrigger, node: r.node.ID, scope: sc})
	}
}

// runManaTrigger checks the condition of a triggered mana ability again, since another may have resolved first (CR 603.4).
func (s *State) runManaTrigger(f *frame) {
	ability, e := s.node(f.node), env{scope: f.scope}
	s.pop()
	if s.holds(ability.Cond, &e) {
		s.run(ability.Body, e.scope)
	}
}

// wait notes that an ability has triggered.
func (s *State) wait(ability *node, sc scope) {
	if s.result.Losses[sc.you] != NotEnded && !s.result.Over() { // CR 800.4d
		return
	}
	if len(s.waitlist) == MaxTriggers {
		s.fault = faultTriggers
		return
	}
	sc.ability = ability.ID
	s.waitlist = append(s.waitlist, trigger{scope: sc})
	s.logAbility(EvTriggered, &sc, ability.ID)
	s.d.stirred = true
}

// triggerOnState fires the state triggers whose condition holds, unless they are waiting or on the stack already (CR 603.8).
func (s *State) triggerOnState() {
	for _, r := range s.d.triggers {
		if r.node.Event.Op != def.OpState {
			continue
		}
		same := func(sc *scope) bool { return sc.self == r.self && sc.ability == r.node.ID }
		if !slices.ContainsFunc(s.waitlist, func(t trigger) bool { return same(&t.scope) }) &&
			!slices.ContainsFunc(s.stack, func(item stackItem) bool { return same(&item.scope) }) &&
			s.holds(r.node.Event.Cond, &r.env) && s.holds(r.node.Cond, &r.env) && s.holds(r.node.Second, &r.env) {
			for times := s.timesTriggered(&r); times > 0 && s.useTrigger(&r); times-- {
				s.wait(r.node, s.fork(r.scope))
			}
		}
	}
}

// runTriggers puts the first n waiting triggers on the stack, each player's in the order that they choose,
// the active player's first (CR 603.3b). Of the present player's, i are ordered and still to go.
func (s *State) runTriggers(f *frame) {
	switch {
	case f.i > 0:
		f.i, f.n = f.i-1, f.n-1
		sc := s.waitlist[0].scope
		s.waitlist = slices.Delete(s.waitlist, 0, 1)
		if s.inGame.Has(sc.you) { // CR 800.4d
			s.propose(stackItem{ref: s.create(KindAbility, 0, sc.you, def.Stack).ref, scope: sc}, def.Nowhere)
		}
	case f.n == 0:
		s.pop()
	case s.pickRival(f):
	default:
		if count, ok := s.orderTriggers(f.player, int(f.n)); ok {
			f.i, f.player = count, s.seatAfter(f.player, 1)
		}
	}
}

// pickRival asks which of several events a delayed trigger is for. It is false if there is no such trigger.
func (s *State) pickRival(f *frame) bool {
	for i, t := range s.waitlist[:f.n] {
		if t.rivals == 0 || t.scope.you != f.player || i+1 == int(f.n) || s.waitlist[i+1].rivals != t.rivals {
			continue
		}
		count := 0
		for ; i+count < int(f.n) && s.waitlist[i+count].rivals == t.rivals; count++ {
			s.offer(Option{Kind: OptObject, Object: cmp.Or(s.waitlist[i+count].object, t.scope.self), N: int32(count)})
		}
		if pick, ok := s.askOne(Question{Player: f.player, Reason: Choose, Source: t.scope.self}); ok {
			s.waitlist = slices.Replace(s.waitlist, i, i+count, s.waitlist[i+int(pick.N)])
			f.n -= int32(count - 1)
		}
		return true
	}
	return false
}

// orderTriggers brings one player's triggers to the front of the waiting list, the first to go on the stack first.
func (s *State) orderTriggers(p Player, among int) (int32, bool) {
	mark := len(s.tmp)
	for i, t := range s.waitlist[:among] {
		if t.scope.you == p {
			s.tmp = append(s.tmp, Ref(i))
		}
	}
	order := s.since(mark) // indexes, the first to resolve first
	for i := 0; i < len(order) && len(order) > 1 && s.inGame.Has(p); i++ {
		picks, ok := s.answered()
		if !ok {
			for _, at := range order[i:] {
				sc := &s.waitlist[at].scope
				s.offer(Option{Kind: OptTrigger, Object: sc.self, N: int32(at), Way: s.node(sc.ability).PrintedAt})
			}
			if picks, ok = s.ask(Question{Player: p, Reason: OrderTriggers, Form: Series, Piece: i, Min: 1, Max: 1}); !ok {
				return 0, false
			}
		}
		toFront(order[i:], slices.Index(order[i:], Ref(picks[0].N)))
	}
	for i, at := range order {
		toFront(s.waitlist, int(at))
		for j := i + 1; j < len(order); j++ {
			if order[j] < at {
				order[j]++
			}
		}
	}
	return int32(len(order)), true
}
