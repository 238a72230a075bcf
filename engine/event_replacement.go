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
	ev.kind, ev.object = EvMove, s.mover(ev)
	ev.to, ev.flags = to, ev.flags&^toBottom|rerouted
}

// replace applies one replacement or prevention effect to the event at hand (CR 616.1).
// It is false if none applies; otherwise the step is over.
func (s *State) replace(f *frame) bool {
	ev := &s.events[f.i]
	if s.fresh(); s.d.replaced&ev.kind.Set() == 0 && !s.takesCommanderAway(ev) {
		return false
	}
	if ev.kind == EvDamage && s.protects(ev.object, ev.source, false) {
		s.offer(Option{Kind: OptEffect, Object: ev.object, N: byProtection})
	}
	if s.takesCommanderAway(ev) {
		s.offer(Option{Kind: OptEffect, Object: s.mover(ev), N: byCommander})
	}
	copies := false
	for i := range s.d.replacements {
		r := &s.d.replacements[i]
		entersAsCopy := r.node.Op == def.OpAsEnters && r.node.Copies
		if !s.replaces(r, f.i) || copies && !entersAsCopy {
			continue
		}
		if !copies && entersAsCopy { // CR 616.1c
			copies, s.options = true, s.options[:0]
		}
		s.offer(Option{Kind: OptEffect, Object: r.self, N: int32(i)})
	}
	if len(s.options) == 0 {
		return false
	}
	var ok bool
	pick := s.options[0]
	if len(s.options) == 1 {
		s.options = s.options[:0]
	} else if pick, ok = s.askOne(Question{Player: ev.player, Reason: Replacement, Source: ev.source, Subject: ev.object}); !ok {
		return true
	}
	if pick.N == byCommander {
		s.offerCommandZone(ev)
		return true
	}
	if pick.N == byProtection {
		s.log(EvPrevented, ev.player, ev.object, ev.object, ev.amount)
		ev.kind = evCancelled
		return true
	}
	s.applyReplacement(f, s.d.replacements[pick.N])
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
	if s.matchEvent(pattern, &e, ev, anyTime) == nil || !s.allHold(n.Guards, &e) || !s.holds(n.Cond, &e) {
		return false
	}
	switch n.Op {
	case def.OpAsEnters:
		return ev.kind == EvEnter
	case def.OpPrevent:
		return ev.kind == EvDamage && s.positiveOr(n.Second, &e, 1) > 0
	case def.OpRedirect: // CR 614.9
		return ev.kind == EvDamage && s.canTakeDamage(s.first(n.What, &e))
	case def.OpReroute:
		return ev.kind == EvMove
	}
	return ev.kind != EvEnter
}

func (s *State) applyReplacement(f *frame, r active) {
	n, at := r.node, f.i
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
		if at, ok = s.shieldedEvent(f, &r); !ok {
			return
		}
	}
	ev := &s.events[at]
	// What else a prevention effect does comes after the damage (CR 615.5), unless it uses up what limits the prevention.
	rider, noted := n.Body != nil && (n.Op == def.OpReroute || n.Op == def.OpPrevent && (n.Second == nil || n.Second.Op == def.OpNumber)), len(s.applied)
	again := n.Has(def.FlagOneOrMore) && slices.ContainsFunc(s.applied, func(a application) bool { return a.event >= f.n && a.node == n.ID && a.scope.self == r.self })
	s.applied = append(s.applied, application{event: at, node: n.ID, scope: r.scope, stamp: s.stampOf(&r), rider: rider && !again})
	r.that, r.inEvent = ev.that(), true
	if s.journal != nil && n.Op != def.OpPrevent && n.Op != def.OpRegenerate {
		s.write(Entry{Kind: EvReplaced, Player: ev.player, Object: s.mention(ev.object), Source: s.mention(r.self)}, n.ID)
	}
	spent := n.Op == def.OpRegenerate || n.Has(def.FlagOnce)
	switch n.Op {
	case def.OpInstead:
		if ev.kind == EvStepBegins && n.Event.Word != nil && def.Steps(n.Event.Word.N) == def.CombatPhase { // CR 500.11
			s.frames[0].n = int32(def.StepEndOfCombat)
		}
		ev.kind = evCancelled
	case def.OpAsEnters:
		if r.self == ev.object {
			r.x = ev.amount // CR 107.3m
		}
	case def.OpChangeAmount:
		if ev.amount = s.positive(n.Amount, &r.env); ev.amount == 0 {
			ev.kind = evCancelled
		}
	case def.OpReroute:
		ev.to, ev.flags = def.Zone(n.To.N), ev.flags&^toBottom|rerouted
	case def.OpRegenerate:
		*ev = s.happening(EvRegenerate, ev.object, r.self)
	case def.OpPrevent, def.OpRedirect:
		spent = s.divert(at, &r) || spent
		s.applied[noted].amount = r.that.amount
	}
	if spent && r.effect >= 0 {
		s.spend(f, &r)
	}
	if n.Body != nil && !rider {
		for i := range s.applied {
			s.applied[i].running = s.applied[i].running || s.applied[i].event == at
		}
		s.run(n.Body, s.forkFor(n.Body, r.scope, r.that))
	}
}

// spend ends a shield. One for "the next time" covers all that its source deals at that time.
func (s *State) spend(f *frame, r *active) {
	if r.node.Has(def.FlagOnce) && r.node.Op != def.OpInstead {
		for at := f.i + 1; int(at) < len(s.events); at++ {
			if s.events[at].source == r.that.source && s.replaces(r, at) {
				return
			}
		}
	}
	s.effects[r.effect].ends = def.OpInvalid
	s.dropSpentEffects()
}

// shieldedEvent asks which source a shield stops first, if it is too small for all that deal damage at once (CR 615.7).
func (s *State) shieldedEvent(f *frame, r *active) (int32, bool) {
	total, ev := int32(0), &s.events[f.i]
	for at := f.i; int(at) < len(s.events); at++ {
		if other := &s.events[at]; other.object == ev.object && s.replaces(r, at) {
			total = def.Plus(total, other.amount)
			s.offer(Option{Kind: OptObject, Object: other.source, N: at - f.i})
		}
	}
	if len(s.options) < 2 || total <= s.effects[r.effect].a {
		s.options = s.options[:0]
		return f.i, true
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
			s.run(body, s.forkFor(body, a.scope, t))
		}
	}
	s.applied = slices.DeleteFunc(s.applied, func(a application) bool { return int(a.event) >= base })
}
