package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// application notes that a replacement effect has had its chance at an event (CR 614.5).
type application struct {
	event   int32
	node    nodeID
	scope   scope
	stamp   uint32
	running bool  // its block is under way, and it doesn't apply to the events of that either
	amount  int32 // of damage prevented
	offered int32 // of damage that was to be dealt
	rider   bool  // its block is due once the event has happened
}

// The replacement effects that no node stands for are numbered below 0.
const (
	byProtection = -1 // CR 702.16e
	byCommander  = -2 // CR 903.9b
)

// mover is the card that a move or a draw is about to take.
func (s *State) mover(ev *event) Ref {
	if library := s.library(ev.player); ev.kind == EvDraw && len(library) > 0 {
		return library[len(library)-1]
	}
	return ev.object
}

// reroute makes a card go to another zone. One that would have been drawn is then not drawn.
func (s *State) reroute(ev *event, to def.Zone) {
	if ev.kind == EvEnter {
		if card := s.turnBack(ev); card != NoRef {
			*ev = s.moving(card, to, ByInstruction, ev.source)
			ev.flags = rerouted
		}
		return
	}
	ev.kind, ev.object = EvMove, s.mover(ev)
	ev.to, ev.cardsTo, ev.under, ev.flags = to, def.Nowhere, s.known(ev.object).owner, ev.flags&^toBottom|rerouted
}

// The steps of CR 616.1, each of which must be chosen from before the next.
type tier uint8

const (
	selfReplacing tier = iota // CR 616.1a
	controlling               // CR 616.1b
	copying                   // CR 616.1c
	anyOther                  // CR 616.1e
)

func (s *State) tierOf(r *active) tier {
	switch {
	case r.effect >= 0 && s.effects[r.effect].ends == def.OpThisResolution: // CR 614.15
		return selfReplacing
	case r.node.Op == def.OpAsEnters && r.node.Controls:
		return controlling
	case r.node.Op == def.OpAsEnters && r.node.Copies:
		return copying
	}
	return anyOther
}

// offerReplacements offers the effects of which one is to be applied to an event next. One that can't happen can only
// replace itself (CR 614.17c).
func (s *State) offerReplacements(at int32) {
	ev := &s.events[at]
	s.options = s.options[:0]
	if s.fresh(); ev.kind == evCancelled || ev.flags&settled != 0 || s.d.replaced&ev.kind.Set() == 0 && !s.takesCommanderAway(ev) {
		return
	}
	if o := s.live(ev.object); ev.kind == EvEnter && o != nil && s.controller(o.ref) == o.base {
		ev.player = o.base
	}
	lowest := selfReplacing
	if !s.forbids(ev) {
		if lowest = anyOther; ev.kind == EvDamage && s.protects(ev.object, ev.source, false) && !s.unpreventable(ev) {
			s.offer(Option{Kind: OptEffect, Object: ev.object, N: byProtection})
		}
		if s.takesCommanderAway(ev) {
			s.offer(Option{Kind: OptEffect, Object: s.mover(ev), N: byCommander})
		}
	}
	for i := range s.d.replacements {
		r := &s.d.replacements[i]
		if t := s.tierOf(r); t <= lowest && s.replaces(r, at) {
			if t < lowest {
				lowest, s.options = t, s.options[:0]
			}
			s.offer(Option{Kind: OptEffect, Object: r.self, N: int32(i)})
		}
	}
}

// offersAChoice reports whether applying one of the effects on offer may need a decision.
func (s *State) offersAChoice() bool {
	if len(s.options) > 1 || s.options[0].N < 0 {
		return len(s.options) > 1 || s.options[0].N == byCommander
	}
	n := s.d.replacements[s.options[0].N].node
	return n.Has(def.FlagOptional) || n.Prompts || n.Amount != nil && (n.Op == def.OpPrevent || n.Op == def.OpRedirect)
}

// firstInTurnOrder is the event whose replacements are applied next: the one at hand, unless its player would then
// choose before someone who comes earlier in turn order (CR 616.1, CR 101.4).
func (s *State) firstInTurnOrder(f *frame) int32 {
	rank := func(at int32) Player { return (s.events[at].player + s.seats - s.active) % s.seats }
	first := f.i
	for at := f.i + 1; int(at) < len(s.events) && rank(first) > 0; at++ {
		if rank(at) < rank(first) {
			if s.offerReplacements(at); len(s.options) > 0 {
				first = at
			}
		}
	}
	s.offerReplacements(first)
	return first
}

// enteringByLife is a later permanent of the batch whose way of entering depends on life totals and on no choice, or -1.
// It is settled before any life is paid for another that enters with it (CR 614.12).
func (s *State) enteringByLife(f *frame) int32 {
	for at := f.i + 1; int(at) < len(s.events) && s.events[f.i].kind == EvEnter; at++ {
		s.offerReplacements(at)
		if len(s.options) == 1 && s.options[0].N >= 0 && !s.offersAChoice() && s.d.replacements[s.options[0].N].node.Reads&def.DepPlayers != 0 {
			return at
		}
	}
	return -1
}

// replace applies one replacement or prevention effect to an event of the batch (CR 616.1).
// It is false if none applies to the one at hand; otherwise the step is over.
func (s *State) replace(f *frame) bool {
	at := f.i
	if s.offerReplacements(at); len(s.options) == 0 {
		return false
	}
	if s.offersAChoice() {
		if at = s.enteringByLife(f); at < 0 {
			at = s.firstInTurnOrder(f)
		}
	}
	ev, pick, ok := &s.events[at], s.options[0], true
	if len(s.options) == 1 {
		s.options = s.options[:0]
	} else {
		pick, ok = s.askOne(Question{Player: ev.player, Reason: Replacement, Source: ev.source, Subject: ev.object})
	}
	switch {
	case !ok:
	case pick.N == byCommander:
		s.offerCommandZone(ev)
	case pick.N == byProtection:
		s.log(EvPrevented, ev.player, ev.object, ev.object, ev.amount)
		ev.kind = evCancelled
	default:
		s.applyReplacement(f, at, s.d.replacements[pick.N])
	}
	return true
}

func (s *State) stampOf(r *active) uint32 {
	if r.effect < 0 {
		return 0
	}
	return s.effects[r.effect].stamp
}

// replaces reports whether an effect applies to an event, and hasn't already.
func (s *State) replaces(r *active, at int32) bool {
	ev, n := &s.events[at], r.node
	if n.Events&ev.kind.Set() == 0 {
		return false
	}
	for _, a := range s.applied {
		if (a.event == at || a.running) && a.node == n.ID && a.scope.self == r.self && a.scope.grantor == r.grantor && a.stamp == s.stampOf(r) {
			return false
		}
	}
	if n.Op == def.OpRegenerate { // CR 701.19c
		return ev.cause == ByDestruction && ev.object == s.effects[r.effect].subject && ev.flags&noRegeneration == 0 &&
			s.allows(s.happening(EvRegenerate, ev.object, r.self))
	}
	e, pattern := r.env, n.Event
	e.that, e.inEvent = ev.that(), true
	if n.Op == def.OpAsEnters {
		pattern = n
	}
	if s.matchEvent(pattern, &e, ev, beforehand) == nil && !s.takesOnlyItsCards(n, &e, ev) || !s.allHold(n.Guards, &e) || !s.holds(n.Cond, &e) {
		return false
	}
	switch n.Op {
	case def.OpPrevent:
		return ev.kind == EvDamage && s.positiveOr(n.Second, &e, 1) > 0
	case def.OpRedirect: // CR 614.9
		return ev.kind == EvDamage && s.canTakeDamage(s.first(n.What, &e))
	}
	return true
}

func (s *State) applyReplacement(f *frame, at int32, r active) {
	n := r.node
	if n.Has(def.FlagOptional) {
		yes, ok := s.askMay(s.events[at].player, r.self, true)
		if ok && !yes {
			s.applied = append(s.applied, application{event: at, node: n.ID, scope: r.scope, stamp: s.stampOf(&r)})
		}
		if !yes {
			return
		}
	}
	if r.effect >= 0 && (n.Op == def.OpPrevent || n.Op == def.OpRedirect) && n.Amount != nil {
		var ok bool
		if at, ok = s.shieldedEvent(f, at, &r); !ok {
			return
		}
	}
	ev := &s.events[at]
	// What else a prevention effect does comes after the damage (CR 615.5), unless it uses up what limits the prevention.
	rider, noted := n.Body != nil && (n.Op == def.OpReroute || n.Op == def.OpPrevent && (n.Second == nil || n.Second.Op == def.OpNumber)), len(s.applied)
	again := n.Has(def.FlagOneOrMore) && slices.ContainsFunc(s.applied, func(a application) bool { return a.event >= f.n && a.node == n.ID && a.scope.self == r.self })
	s.applied = append(s.applied, application{event: at, node: n.ID, scope: r.scope, stamp: s.stampOf(&r), rider: rider && !again, offered: ev.amount})
	r.that, r.inEvent = ev.that(), true
	if s.journal != nil && n.Op != def.OpPrevent && n.Op != def.OpRegenerate {
		s.write(Entry{Kind: EvReplaced, Player: ev.player, Object: s.mention(ev.object), Source: s.mention(r.self)}, n.ID)
	}
	stamp := s.stampOf(&r)
	spent := n.Op == def.OpRegenerate || n.Has(def.FlagOnce)
	switch n.Op {
	case def.OpInstead:
		if ev.kind == EvStepBegins && n.Event.Word != nil && def.Steps(n.Event.Word.N) == def.CombatPhase { // CR 500.11
			s.skipCombat()
		}
		if ev.kind == EvEnter {
			r.that.object = s.turnBack(ev)
		}
		ev.kind = evCancelled
	case def.OpAsEnters:
		if r.self == ev.object {
			r.x = ev.amount // CR 107.3m
		}
	case def.OpChangeAmount:
		if ev.amount = s.positive(n.Amount, &r.env); ev.amount == 0 {
			ev.kind = evCancelled
		} else if ev.kind == EvPutCounters { // CR 614.16
			ev.flags |= byEffect
		}
		if ev.whole != 0 {
			s.resizeOtherParts(at, &r)
		}
	case def.OpReroute:
		if len(s.components) > 0 && s.matchEvent(n.Event, &r.env, ev, beforehand) == nil {
			ev.cardsTo = def.Zone(n.To.N)
			break
		}
		if s.reroute(ev, def.Zone(n.To.N)); n.Has(def.FlagBottom) {
			ev.flags |= toBottom
		}
	case def.OpExtraTokens, def.OpOtherTokens:
		s.changeTokens(at, &r)
	case def.OpRegenerate:
		*ev = s.happening(EvRegenerate, ev.object, r.self)
	case def.OpPrevent, def.OpRedirect:
		if n.Op == def.OpPrevent && s.unpreventable(ev) { // it prevents nothing, and isn't used up (CR 615.12)
			r.that.amount, spent = 0, false
			break
		}
		spent = s.divert(at, &r) || spent
		s.applied[noted].amount = r.that.amount
	}
	if spent && r.effect >= 0 {
		s.spend(f, &r, stamp)
	}
	if n.Body != nil && !rider {
		for i := range s.applied {
			s.applied[i].running = s.applied[i].running || s.applied[i].event == at
		}
		s.run(n.Body, s.forkFor(n.Body, r.scope, r.that))
	}
}

// spend ends a shield. One for "the next time" covers all that its source deals at that time.
func (s *State) spend(f *frame, r *active, stamp uint32) {
	if r.effect = int32(slices.IndexFunc(s.effects, func(fx effect) bool { return fx.stamp == stamp })); r.effect < 0 {
		return
	}
	if r.node.Has(def.FlagOnce) && r.node.Op != def.OpInstead && r.node.Op != def.OpFirst {
		for at := f.i; int(at) < len(s.events); at++ {
			if s.events[at].source == r.that.source && s.replaces(r, at) {
				return
			}
		}
	}
	s.effects[r.effect].ends = def.OpInvalid
	s.dropSpentEffects()
}

// shieldedEvent asks which source a shield stops first, if it is too small for all that deal damage at once (CR 615.7).
func (s *State) shieldedEvent(f *frame, atHand int32, r *active) (int32, bool) {
	total, ev := int32(0), &s.events[atHand]
	for at := f.i; int(at) < len(s.events); at++ {
		if other := &s.events[at]; other.object == ev.object && s.replaces(r, at) {
			total = def.Plus(total, other.amount)
			s.offer(Option{Kind: OptObject, Object: other.source, N: at - f.i})
		}
	}
	if len(s.options) < 2 || total <= s.effects[r.effect].a {
		s.options = s.options[:0]
		return atHand, true
	}
	pick, ok := s.askOne(Question{Player: ev.player, Reason: Choose, Source: r.self})
	return f.i + pick.N, ok
}

// divert prevents or redirects as much of some damage as an effect covers, and reports whether that uses the effect up.
func (s *State) divert(at int32, r *active) (spent bool) {
	ev, n := &s.events[at], r.node
	amount := min(ev.amount, s.positiveOr(n.Second, &r.env, ev.amount))
	switch {
	case n.Amount != nil && r.effect >= 0:
		left := &s.effects[r.effect].a
		amount = min(amount, *left)
		*left -= amount
		spent = *left == 0
	case n.Amount != nil:
		amount = min(amount, s.positive(n.Amount, &r.env))
	}
	r.that.amount = amount
	moved := *ev
	if ev.amount -= amount; ev.amount == 0 {
		ev.kind = evCancelled
	}
	if n.Op == def.OpPrevent {
		if s.journal != nil {
			s.write(Entry{Kind: EvPrevented, Player: ev.player, Amount: amount, Object: s.mention(ev.object), Source: s.mention(r.self)}, n.ID)
		}
		return spent
	}
	// The redirected part joins the same batch, and has been through the same effects.
	moved.object, moved.amount = s.first(n.What, &r.env), amount
	moved.player = s.controller(moved.object)
	for _, a := range s.applied {
		if a.event == at {
			a.event, a.rider = int32(len(s.events)), false
			s.applied = append(s.applied, a)
		}
	}
	s.emit(moved)
	s.batch = len(s.events)
	return spent
}

// finishApplied starts the blocks that were waiting for a batch to happen, and forgets what was applied to it.
func (s *State) finishApplied(base int) {
	for _, a := range s.applied {
		if a.rider && int(a.event) >= base && (a.amount > 0 || s.events[a.event].kind != evCancelled) {
			body, t := s.node(a.node).Body, s.events[a.event].that()
			t.amount = a.amount
			sc := s.forkFor(body, a.scope, t)
			if as := s.node(a.node).As; as != nil {
				s.unbind(as, &sc)
				s.bind(binding{key: sc.keyOf(as.Variable()), name: as.Variable(), kind: boundNumber, n: a.offered})
			}
			s.run(body, sc)
		}
	}
	s.applied = slices.DeleteFunc(s.applied, func(a application) bool { return int(a.event) >= base })
}
