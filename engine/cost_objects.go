package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// consumption is the event by which an object pays a part of a cost.
func (s *State) consumption(b *totalCost, part *node, r Ref) event {
	self := b.scope.self
	switch part.Op {
	case def.OpCostSacrifice:
		return s.moving(r, def.Graveyard, BySacrifice, self)
	case def.OpCostDiscard:
		return s.moving(r, def.Graveyard, ByDiscard, self)
	case def.OpCostExile:
		return s.moving(r, def.Exile, ByCost, self)
	case def.OpCostReturn:
		ev := s.moving(r, def.Hand, ByCost, self)
		if part.To != nil {
			ev.to, ev.flags = def.Zone(part.To.N), moveFlags(part)&^byEffect
		}
		return ev
	}
	return s.tappingFor(b, r)
}

// riding is the event of a creature's crewing or saddling, if that is what it is tapped for.
func riding(b *totalCost, part *node, r Ref) (event, bool) {
	ev := event{kind: EvCrew, object: b.scope.self, source: r, player: b.player}
	if part.Has(def.FlagSaddling) {
		ev.kind = EvSaddle
	}
	return ev, part.Has(def.FlagCrewing | def.FlagSaddling)
}

// costObjects lists the objects with which a player could pay a part.
func (s *State) costObjects(b *totalCost, part *node) []Ref {
	e, list := env{scope: b.scope}, []Ref(nil)
	if part.Op == def.OpCostDiscard {
		list = s.copyOf(s.hand(b.player))
	} else {
		list = s.selection(part.What, &e)
	}
	return slices.DeleteFunc(list, func(r Ref) bool {
		o := s.live(r)
		if o == nil {
			return true
		}
		onField := o.zone == def.Battlefield
		return s.controller(r) != b.player && (part.To == nil || o.zone != def.Exile) || o.zone == def.Stack || part.To != nil && o.zone == def.Zone(part.To.N) ||
			r.IsPlayer() || part.Has(def.FlagDiscounting) && b.how&choicesAnnounced != 0 && r != b.discount ||
			part.Op == def.OpCostDiscard && !s.fits(part.What, &e, r) ||
			part.Op == def.OpCostSacrifice && !onField || part.Op == def.OpCostTapOthers && (!onField || o.status&tapped != 0) ||
			s.d.forbidden != 0 && !s.mayPayWith(b, part, r) || part.Op == def.OpCostSacrifice && s.paymentBannedBy(b, r) != NoRef
	})
}

func (s *State) mayPayWith(b *totalCost, part *node, r Ref) bool {
	ride, rides := riding(b, part, r)
	return (!rides || s.allows(ride)) && s.allows(s.consumption(b, part, r))
}

// paymentBannedBy is the source of an effect that keeps a cost from being paid with a sacrifice of r, or for NoRef with life.
func (s *State) paymentBannedBy(b *totalCost, r Ref) Ref {
	for _, rule := range s.rules(def.OpCantPay) {
		n := rule.node
		meant := r == NoRef && n.Has(def.FlagByLife) || r != NoRef && n.Other != nil && s.matches(n.Other, &rule.env, r)
		if meant && s.isFor(b, n.What, &rule.env) && s.inForce(&rule) {
			return rule.self
		}
	}
	return NoRef
}

// worth is what an object adds to the total of a part.
func (s *State) worth(part *node, r Ref) int32 {
	if part.Op == def.OpCostTapOthers {
		return s.tappedPower(part, r)
	}
	return s.manaValue(r)
}

// tappedPower is the power that a creature counts as having when it is tapped for a cost: the best that effects allow.
func (s *State) tappedPower(part *node, r Ref) int32 {
	power, more := s.chars(r).Power, int32(0)
	replaced := false
	for _, rule := range s.rules(def.OpCrewsWith) {
		n := rule.node
		if !n.Has(part.Flags) || !s.covers(&rule, n.What, r) {
			continue
		}
		if n.Second != nil {
			more = def.Plus(more, s.amountFor(n.Second, &rule.env, r))
		}
		if n.Amount == nil {
			continue
		}
		if other := s.amountFor(n.Amount, &rule.env, r); !replaced || other > power {
			power, replaced = other, true
		}
	}
	return def.Plus(power, more)
}

func (s *State) total(part *node, objects []Ref) (total int32) {
	for _, r := range objects {
		total = def.Plus(total, s.worth(part, r))
	}
	return total
}

// reachable is the greatest total of any of the objects.
func (s *State) reachable(part *node, objects []Ref) (total int32) {
	for _, r := range objects {
		total = def.Plus(total, max(0, s.worth(part, r)))
	}
	return total
}

// addsUpTo reports whether some of the objects have exactly this total mana value. With some, none is not enough.
func (s *State) addsUpTo(objects []Ref, total int32, some bool) bool {
	if total <= 0 {
		return total == 0 && (!some || slices.ContainsFunc(objects, func(r Ref) bool { return s.manaValue(r) == 0 }))
	}
	made := make([]bool, total+1)
	made[0] = true
	for _, r := range objects {
		value := s.manaValue(r)
		for sum := total; sum >= value; sum-- {
			made[sum] = made[sum] || made[sum-value]
		}
	}
	return made[total]
}

// chooseCostObjects asks what pays the first of the parts that are left. Only what leaves the rest payable is offered.
func (s *State) chooseCostObjects(b *totalCost, parts []*node) ([]Ref, bool) {
	part := parts[0]
	candidates := s.costObjects(b, part)
	if part.Has(def.FlagRandom) {
		return s.pickAtRandom(candidates, int(s.due(b, part))), true
	}
	if part.Has(def.FlagAll|def.FlagDiscounting) || part.What != nil && part.What.IsReference() && (len(candidates) == 1 || part.What.Op == def.OpTop && len(candidates) == int(s.due(b, part))) {
		return candidates, true
	}
	q := Question{Player: b.player, Reason: Cost, Source: b.scope.self}
	if b.object != NoRef {
		q.Source = b.object
	}
	switch part.Op {
	case def.OpCostSacrifice:
		q.Reason = Sacrifice
	case def.OpCostDiscard:
		q.Reason = Discard
	}
	contested := slices.ContainsFunc(parts[1:], func(other *node) bool { return useOf(other) == useOf(part) })
	all := candidates
	spares := func(picked []Ref, r Ref) bool {
		if b.how&manaPaid != 0 {
			return s.sparesOuterCost(b, parts, append(slices.Clip(picked), r))
		}
		return !contested || s.leavesRestPayable(b, parts, append(slices.Clip(picked), r), all)
	}
	if b.how&manaPaid != 0 && !s.Settings.Reference {
		spares = s.onceForLikeObjects(spares)
	}
	if contested || b.how&manaPaid != 0 {
		if candidates = slices.DeleteFunc(s.copyOf(all), func(r Ref) bool { return !spares(nil, r) }); len(candidates) == 0 {
			candidates, spares = all, func([]Ref, Ref) bool { return true }
		}
	}
	if part.Second != nil {
		return s.chooseByTotal(q, part, s.totalDue(b, part), candidates, spares)
	}
	due := int(s.due(b, part))
	if part.Has(def.FlagOrMore) {
		return s.askSeries(q, candidates, spares, func(picked []Ref) bool { return len(picked) >= due })
	}
	if due > 1 && len(candidates) > due && (contested || b.how&manaPaid != 0) {
		return s.askSeries(q, candidates, func(picked []Ref, r Ref) bool { return len(picked) < due && spares(picked, r) },
			func(picked []Ref) bool { return len(picked) == due })
	}
	q.Min, q.Max = due, due
	return s.askObjects(q, candidates)
}

// chooseByTotal asks for objects whose powers or mana values come to a total.
func (s *State) chooseByTotal(q Question, part *node, wanted int32, candidates []Ref, spares func(picked []Ref, r Ref) bool) ([]Ref, bool) {
	if part.Op == def.OpCostTapOthers || part.Has(def.FlagOrMore) {
		spare := s.reachable(part, candidates) - wanted
		return s.askSeries(q, candidates,
			func(picked []Ref, r Ref) bool { // only a negative power can put the total out of reach
				power := s.worth(part, r)
				return (power >= 0 && spare >= 0 || spare+power+s.total(part, picked)-s.reachable(part, picked) >= 0) && spares(picked, r)
			},
			func(picked []Ref) bool { return s.total(part, picked) >= wanted })
	}
	return s.askSeries(q, candidates,
		func(picked []Ref, r Ref) bool {
			rest := slices.DeleteFunc(s.copyOf(candidates), func(other Ref) bool { return other == r || slices.Contains(picked, other) })
			return s.addsUpTo(rest, wanted-s.total(part, picked)-s.manaValue(r), false) && spares(picked, r)
		},
		func(picked []Ref) bool { return len(picked) > 0 && s.total(part, picked) == wanted })
}

// onceForLikeObjects spares a test of what may join some picks from being made again for each of a row of like tokens.
func (s *State) onceForLikeObjects(test func(picked []Ref, r Ref) bool) func(picked []Ref, r Ref) bool {
	var last Ref
	var after []Ref
	var verdict bool
	return func(picked []Ref, r Ref) bool {
		plain := func(r Ref) bool {
			return s.known(r).kind == KindToken && !slices.ContainsFunc(s.costsDue, func(b totalCost) bool { return b.scope.self == r })
		}
		if last == NoRef || !slices.Equal(picked, after) || !plain(r) || !plain(last) || !s.alike(last, r) {
			last, after, verdict = r, append(after[:0], picked...), test(picked, r)
		}
		return verdict
	}
}
