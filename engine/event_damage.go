package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// canTakeDamage reports whether damage can be dealt to r (CR 120.1).
func (s *State) canTakeDamage(r Ref) bool {
	return r.IsPlayer() && s.live(r) != nil || s.permanent(r) != nil && s.chars(r).Is(def.Creature|def.Planeswalker|def.Battle)
}

// damage proposes damage, and returns nil if there is none to deal (CR 120.8).
func (s *State) damage(source, to Ref, amount int32, flags eventFlags) *event {
	if amount <= 0 || source == NoRef || !s.canTakeDamage(to) {
		return nil
	}
	ev := s.happening(EvDamage, to, source)
	ev.amount, ev.flags = amount, flags
	return s.emit(ev)
}

// joinDamage makes one event of what a source is to deal to one recipient at one time, among the events from an index on.
func (s *State) joinDamage(from int) {
	for i := len(s.events) - 1; i > from; i-- {
		later := s.events[i]
		at := slices.IndexFunc(s.events[from:i], func(ev event) bool {
			ev.amount = later.amount
			return ev.kind == EvDamage && ev == later
		})
		if at >= 0 {
			s.events[from+at].amount = def.Plus(s.events[from+at].amount, later.amount)
			s.events = slices.Delete(s.events, i, i+1)
		}
	}
}

// damageFromEach proposes the damage that several sources deal at once.
func (s *State) damageFromEach(n *node, e *env) {
	for _, e.it = range s.selection(n.Other, e) {
		for _, r := range s.selection(n.What, e) {
			if ev := s.damage(e.it, r, s.amount(n.Amount, e), byEffect); ev != nil {
				ev.keepIn(n.As, &e.scope)
			}
		}
	}
}

// carryOutDamage proposes the results of damage (CR 120.3). They start at index results among the events.
func (s *State) carryOutDamage(ev *event, results int) bool {
	if ev.amount <= 0 || !s.canTakeDamage(ev.object) {
		return false
	}
	if len(s.commanders) > 0 && ev.flags&combatDamage != 0 {
		s.noteCommanderDamage(ev)
	}
	if s.tracks&compile.Excesses != 0 {
		ev.most = s.excess(ev.source, ev.object, ev.amount, s.events[results:])
	}
	keywords, types := s.damageKeywords(ev), s.chars(ev.object).Types
	result := func(kind EventKind, counter def.Counter) {
		by := NoPlayer
		if kind == EvPutCounters { // CR 120.3b, CR 120.3d
			by = s.controller(ev.source)
		}
		s.addResult(results, event{kind: kind, cause: ByDamage, object: ev.object, source: ev.source, player: ev.player, under: by, amount: ev.amount, word: uint32(counter)})
	}
	switch infect := keywords&def.Infect != 0; {
	case ev.object.IsPlayer() && infect:
		result(EvPutCounters, def.Poison)
	case ev.object.IsPlayer():
		result(EvLoseLife, 0)
	case types&def.Creature != 0:
		o := s.live(ev.object)
		if infect || keywords&def.Wither != 0 { // CR 120.3d
			result(EvPutCounters, def.MinusOne)
		} else {
			o.damage = def.Plus(o.damage, ev.amount)
		}
		if keywords&def.Deathtouch != 0 {
			o.status |= deathtouched
		}
		s.touch(def.DepDamage)
	}
	if types&def.Battle != 0 { // CR 310.6
		result(EvRemoveCounters, def.Defense)
	}
	if types&def.Planeswalker != 0 {
		result(EvRemoveCounters, def.Loyalty)
	}
	if ev.object.IsPlayer() && ev.flags&combatDamage != 0 {
		s.poison(ev, results)
	}
	if keywords&def.Lifelink != 0 {
		s.lifelink(ev, results)
	}
	return true
}

// damageKeywords is those of the source of some damage, with those that it counts as having.
func (s *State) damageKeywords(ev *event) def.Keywords {
	keywords := s.chars(ev.source).Keywords
	for _, r := range s.rules(def.OpDamagesAsThough) {
		if s.covers(&r, r.node.What, ev.object) {
			keywords |= r.node.Word.Keyword.Bit
		}
	}
	return keywords
}

// collectDamaged appends what was dealt the damage that a variable adds up.
func (s *State) collectDamaged(v *node, e *env) {
	key, mark := e.keyOf(v.Variable()), len(s.tmp)
	for _, b := range s.memory {
		if b.key == key && b.name == v.Variable() && b.ref != NoRef && !slices.Contains(s.tmp[mark:], b.ref) {
			s.tmp = append(s.tmp, b.ref)
		}
	}
}

// lethalDamage is how much damage marked on a creature is lethal (CR 120.6).
func (s *State) lethalDamage(r Ref) int32 {
	if s.ruleOn(def.OpLethalByPower, r) != nil {
		return max(1, s.chars(r).Power)
	}
	return s.chars(r).Toughness
}

// poison gives a player poison counters for the total toxic value of what dealt them combat damage (CR 702.164c).
func (s *State) poison(ev *event, results int) {
	var total int32
	for _, r := range s.rules(def.OpPoisons) {
		if s.covers(&r, r.node.What, ev.source) {
			total = def.Plus(total, s.positive(r.node.Amount, &r.env))
		}
	}
	if total > 0 {
		s.addResult(results, event{kind: EvPutCounters, cause: ByDamage, object: ev.object, source: ev.source, player: ev.player, under: NoPlayer,
			amount: total, word: uint32(def.Poison)})
	}
}

// unpreventable reports whether an effect says that some damage can't be prevented (CR 615.12).
func (s *State) unpreventable(ev *event) bool {
	for _, r := range s.rules(def.OpUnpreventable) {
		r.past = true
		if (!r.node.Has(def.FlagCombat) || ev.flags&combatDamage != 0) && s.fits(r.node.Other, &r.env, ev.source) && s.covers(&r, r.node.What, ev.object) {
			return true
		}
	}
	return false
}

// lifelink makes one gain of life out of all that a source deals at one time (CR 702.15e).
func (s *State) lifelink(ev *event, results int) {
	for i := results; i < len(s.events); i++ {
		if gain := &s.events[i]; gain.kind == EvGainLife && gain.source == ev.source {
			gain.amount = def.Plus(gain.amount, ev.amount)
			return
		}
	}
	s.lifeEvent(EvGainLife, s.controller(ev.source), ev.amount, ev.source, ByDamage)
}

// lifeEvent proposes a gain or loss of life. One of nothing is no event (CR 119.9).
func (s *State) lifeEvent(kind EventKind, p Player, amount int32, source Ref, cause Cause) {
	if amount > 0 {
		s.emit(event{kind: kind, cause: cause, player: p, object: p.Ref(), source: source, amount: amount})
	}
}

// floorLife lessens the loss of life from damage, where all its results would take a player below their floor (CR 120.4c).
func (s *State) floorLife(results []event) {
	for _, r := range s.rules(def.OpLifeFloor) {
		for p := range s.seats {
			floor := s.amount(r.node.Amount, &r.env)
			if s.players[p].life < floor || !s.covers(&r, r.node.Who, p.Ref()) {
				continue
			}
			spare := s.players[p].life - floor
			for i := range results {
				if ev := &results[i]; ev.kind == EvGainLife && ev.player == p {
					spare = def.Plus(spare, ev.amount)
				}
			}
			for i := range results {
				if ev := &results[i]; ev.kind == EvLoseLife && ev.cause == ByDamage && ev.player == p {
					if ev.amount = min(ev.amount, spare); ev.amount == 0 {
						ev.kind = evCancelled
					}
					spare -= ev.amount
				}
			}
		}
	}
}

func (s *State) changeLife(p Player, by int32) {
	s.players[p].life = def.Plus(s.players[p].life, by)
	s.touch(def.DepPlayers | def.DepMeans(p))
}

// carryOutRegenerate does what a regeneration shield does in place of destruction (CR 701.19a).
func (s *State) carryOutRegenerate(ev *event) bool {
	o := s.permanent(ev.object)
	if o == nil {
		return false
	}
	o.damage = 0
	s.touch(def.DepDamage)
	s.emit(s.tapping(ev.object, ev.source, s.controller(ev.object)))
	if o.status&(attacking|blocking) != 0 {
		s.leaveCombat(o)
	}
	return true
}

// addResult proposes a result of damage. What several sources do to one recipient at one time is one event (CR 120.4c).
// Where no ability could tell, the parts stay apart, so that the journal has each beside its source.
func (s *State) addResult(results int, part event) {
	s.fresh()
	for i := results; i < len(s.events) && ((s.d.watched|s.recalls)&part.kind.Set() != 0 || s.d.replaced != 0); i++ {
		whole := &s.events[i]
		if whole.kind == part.kind && whole.object == part.object && whole.word == part.word && whole.under == part.under && whole.cause == ByDamage {
			whole.amount = def.Plus(whole.amount, part.amount)
			return
		}
	}
	s.emit(part)
}
