package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// effect is something that a resolved spell or ability has left behind: a continuous effect, a shield,
// a delayed trigger, or the return that is due at the end of a duration.
type effect struct {
	node     nodeID
	until    nodeID // its duration, if the card spells one out
	scope    scope
	subject  Ref // the one object that it applies to, if it has one
	stamp    uint32
	a, b     int32 // its fixed amounts, or what is left of a shield
	ends     def.Op
	dormant  bool // it waits for the step in which it applies
	copiable bool // it is part of what its subject is a copy of
}

// lasts fills in an effect's duration. It is false if that is already over (CR 611.2b).
func (s *State) lasts(fx *effect, until *node, e *env) bool {
	fx.until, fx.ends = until.ID, until.Op
	switch until.Op {
	case def.OpAsLongAs:
		return s.holds(until.Cond, e) && s.boundNumber(&e.scope, courseOf(until)) != durationEnded
	case def.OpThisCombat:
		if !def.CombatPhase.Has(s.step) {
			fx.ends = def.OpThisTurn
		}
	case def.OpDuringNext:
		fx.dormant = true
	}
	return true
}

// keepFor is the scope that an effect keeps: with its own copy of the variables, if it reads any.
func (s *State) keepFor(n *node, e *env) scope {
	if n.Reads&(def.ReadsLocal|def.ReadsThat) != 0 {
		return s.fork(e.scope)
	}
	sc := e.scope
	sc.key = 0
	return sc
}

func (s *State) addEffect(fx effect) {
	fx.stamp = s.tick()
	s.effects = append(s.effects, fx)
	if fx.ends == def.OpAsLongAs { // the index says whether there are any of these
		s.touch(def.DepWatch)
	}
	s.touch(s.depsOf(&fx))
	s.logEffect(EvEffectStarts, &fx)
}

// depsOf is what changes when an effect starts or ends.
func (s *State) depsOf(fx *effect) def.Deps {
	switch n := s.node(fx.node); {
	case fx.copiable:
	case n.Layers.OnlySize():
		return def.DepSize
	case n.Sort == def.Replacing, n.Op == def.OpDelayed && !n.IsMana:
		return def.DepWatch
	}
	return def.DepBoard
}

// startLasting creates the continuous effects of a lasting node. Those that change characteristics have their
// objects and amounts fixed now; those that change the rules don't (CR 611.2c).
func (s *State) startLasting(n *node, e *env) {
	var fx effect
	if !s.lasts(&fx, n.Until, e) {
		return
	}
	fx.scope = s.keepFor(n, e)
	// They start together, so none is added until all are worked out.
	first := len(s.d.starting)
	for _, leaf := range n.Leaves {
		if leaf.Op != def.OpAffect {
			rule := fx
			rule.node = leaf.ID
			if leaf.Op == def.OpPrevent || leaf.Op == def.OpRedirect {
				if rule.a = s.positiveOr(leaf.Amount, e, 1); rule.a == 0 {
					continue
				}
			}
			s.d.starting = append(s.d.starting, rule)
			continue
		}
		for _, r := range s.present(leaf.What, e) {
			for _, change := range leaf.Body.Items {
				one := fx
				one.node, one.subject = change.ID, r
				one.a, one.b = s.changeAmounts(change, e, r)
				if change.Op == def.OpGain {
					one.b = s.barredGrants(change, r)
				}
				if o := s.live(r); change.Op == def.OpControl && o.zone == def.Entering && fx.ends == def.OpForever && Player(one.a) != NoPlayer {
					o.base, o.controller = Player(one.a), Player(one.a) // it enters under that player's control (CR 110.2)
					s.touch(def.DepBoard)
				} else if change.Op != def.OpControl || Player(one.a) != NoPlayer { // CR 800.4b
					s.d.starting = append(s.d.starting, one)
				}
			}
		}
	}
	for _, started := range s.d.starting[first:] {
		s.addEffect(started)
	}
	s.d.starting = s.d.starting[:first]
}

// barredGrants notes which keywords of a grant an object can't have now, and so never gets from it (CR 113.11). It has
// a bit for each of them, in their order.
func (s *State) barredGrants(gain *node, r Ref) (places int32) {
	s.fresh()
	row := s.d.rowAt(r.Slot())
	for left, place := gain.Body.Keyword.Bit, int32(1); left != 0 && row != nil; left, place = left&(left-1), place<<1 {
		if left&-left&row.barred != 0 {
			places |= place
		}
	}
	return places
}

// keywordsAt lists the keywords of a grant that barredGrants has noted.
func keywordsAt(gain *node, places int32) (barred def.Keywords) {
	for left := gain.Body.Keyword.Bit; left != 0 && places != 0; left, places = left&(left-1), places>>1 {
		if places&1 != 0 {
			barred |= left & -left
		}
	}
	return barred
}

// endEffects ends the effects that pass the test, and brings back what they had moved away (CR 610.3).
func (s *State) endEffects(over func(fx *effect) bool) {
	// Conditions read the effects, so the list stays whole until each has been tested.
	ended := false
	for i := range s.effects {
		if fx := &s.effects[i]; over(fx) {
			ended = true
			if s.node(fx.node).Op == def.OpMove && fx.b != 0 && s.canMove(fx.subject, def.Zone(fx.a), s.known(fx.subject).owner, false) {
				s.move(fx.subject, def.Zone(fx.a), ByInstruction, fx.scope.self)
			}
			if s.node(fx.node).Op == def.OpBecomeCopy {
				s.endCopy(i)
			}
			if fx.subject == NoRef || s.live(fx.subject) != nil {
				s.logEffect(EvEffectEnds, fx)
			}
			fx.ends = def.OpInvalid
		}
	}
	if ended {
		s.dropSpentEffects()
	}
}

// dropSpentEffects removes the effects whose ends has been cleared.
func (s *State) dropSpentEffects() {
	changed, kept := def.DepWatch, s.effects[:0] // the index knows effects by their places in the list
	for i := range s.effects {
		if fx := &s.effects[i]; fx.ends == def.OpInvalid {
			changed |= s.depsOf(fx)
		} else {
			kept = append(kept, *fx)
		}
	}
	s.effects = kept
	s.touch(changed)
}

func (s *State) endEffectsOf(duration def.Op) {
	if len(s.effects) > 0 {
		s.endEffects(func(fx *effect) bool { return fx.ends == duration })
	}
}

// endLapsedEffects ends the effects whose condition has become false.
func (s *State) endLapsedEffects() {
	s.endEffects(func(fx *effect) bool {
		return fx.ends == def.OpAsLongAs && !s.holds(s.node(fx.until).Cond, &env{scope: fx.scope}) &&
			(s.node(fx.node).Op != def.OpMove || !s.isPhasedOut(fx.scope.self)) // it has not left the battlefield (CR 702.26d)

	})
}

// wakeEffects starts the effects that wait for the step that is beginning.
func (s *State) wakeEffects(previous def.Step) {
	for i := range s.effects {
		if fx := &s.effects[i]; fx.dormant && s.playersOf(s.node(fx.until).Who, &env{scope: fx.scope}).Has(s.active) {
			if steps := def.Steps(s.node(fx.until).Word.N); steps.Has(s.step) && (!steps.Has(previous) || s.step == def.StepUntap) {
				fx.dormant = false
				s.touch(def.DepBoard)
			}
		}
	}
}

// endStepEffects ends the effects whose step or phase is over once the game goes on to next.
func (s *State) endStepEffects(next def.Step) {
	s.endEffects(func(fx *effect) bool {
		return fx.ends == def.OpDuringNext && !fx.dormant && (next == def.StepUntap || !def.Steps(s.node(fx.until).Word.N).Has(next))
	})
}

// How far an as-long-as duration has come while its spell or ability waited to resolve.
const (
	durationStarted int32 = iota + 1
	durationEnded
)

// courseOf is the variable that holds that.
func courseOf(duration *node) def.Var { return 3<<27 | def.Var(duration.ID&(1<<compile.NodeBits-1)) }

// trackDurations notes the durations that start and end before their spells and abilities resolve (CR 611.2b).
func (s *State) trackDurations() {
	track := func(sc *scope) {
		for _, until := range s.node(sc.ability).Durations {
			course, holds := s.boundNumber(sc, courseOf(until)), s.holds(until.Cond, &env{scope: *sc})
			if course == 0 && holds || course == durationStarted && !holds {
				s.bind(binding{key: sc.key, name: courseOf(until), kind: boundNumber, n: 1})
			}
		}
	}
	for i := range s.waitlist {
		track(&s.waitlist[i].scope)
	}
	for i := range s.stack {
		if s.stack[i].ref != s.resolving {
			track(&s.stack[i].scope)
		}
	}
}

// reopenDurations lets a duration that is over as a resolution starts begin again during it.
func (s *State) reopenDurations(a *node, e *env) {
	for _, until := range a.Durations {
		if !s.holds(until.Cond, e) {
			s.memory = slices.DeleteFunc(s.memory, func(b binding) bool { return b.key == e.key && b.name == courseOf(until) })
		}
	}
}
