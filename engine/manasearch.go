package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// search is the state of a search for a payment that needs more than matching: sources that make several mana,
// that cost something, or that the rest of the cost needs too.
type search struct {
	need demand

	// What the rest of the cost leaves to be used up.
	energy, life int32
	untapped     Ref   // must not be tapped
	kept         Ref   // must not be sacrificed
	fodder       []Ref // of which only spare may be sacrificed, or with fodderTaps, tapped
	spare        int32
	mayEat       bool // ways that sacrifice something are open
	fodderTaps   bool

	gone   []Ref     // sacrificed on the way here
	trail  uint64    // a digest of what was used on the way here
	spent  []int32   // the pooled mana that paid for the first way
	plan   []tapping // what an automatic payment uses
	failed map[uint64]struct{}
}

// tapping is a source and the way to use it. For a plain source, way is past its last until the plan is settled.
type tapping struct {
	source, way int32
}

// reserve sets aside what the parts of a bill that aren't mana will need.
func (h *search) reserve(s *State, b *totalCost) {
	h.need, h.mayEat = demandOf(&b.mana), b.how&convoked == 0
	h.energy, h.life, h.untapped, h.kept, h.fodder, h.fodderTaps = 0, 0, NoRef, NoRef, h.fodder[:0], false
	if b.how&asSpell == 0 && b.using != 0 && s.node(b.using).IsMana {
		h.kept = b.scope.self
	}
	for _, part := range s.parts(b) {
		switch part.Op {
		case def.OpCostTap:
			h.untapped, h.kept = b.scope.self, b.scope.self
		case def.OpCostLoyalty, def.OpCostCounters:
			h.kept = b.scope.self
		case def.OpCostEnergy:
			h.energy -= s.due(b, part)
		case def.OpCostLife:
			h.life -= s.due(b, part)
		case def.OpCostSacrifice, def.OpCostExile, def.OpCostReturn, def.OpCostTapOthers:
			if part.What.Op == def.OpThis {
				h.kept = b.scope.self
				break
			}
			mark := len(s.tmp)
			h.fodder, h.fodderTaps = append(h.fodder[:0], s.costObjects(b, part)...), part.Op == def.OpCostTapOthers
			if h.spare, s.tmp = int32(len(h.fodder))-s.due(b, part), s.tmp[:mark]; part.Second != nil {
				h.spare = 0
			}
		}
	}
}

func (s *State) startSearch(sup *supply, p Player) {
	sup.energy += s.Counters(p.Ref(), def.Energy)
	sup.life += s.players[p].life
	sup.gone, sup.trail, sup.spent = sup.gone[:0], 0, sup.spent[:0]
	clear(sup.failed)
}

// seenBefore notes a point of the search, and reports whether it has been there.
func (h *search) seenBefore(units []unit, from int) bool {
	key := h.trail + def.Mix(uint64(from)<<40^uint64(h.energy)<<20^uint64(h.life))
	for _, u := range units {
		flags := uint64(u.types) + 1
		if u.offBill {
			flags += 128
		}
		if u.offWay {
			flags += 256
		}
		key += def.Mix(flags)
	}
	if h.failed == nil {
		h.failed = map[uint64]struct{}{}
	}
	_, seen := h.failed[key]
	h.failed[key] = struct{}{}
	return seen
}

// canPayMana reports whether a bill's mana can be paid by any means that leaves the rest of it payable.
func (s *State) canPayMana(b *totalCost) bool {
	if b.mana.Free() || s.d.listing && s.manaBoundsOf(b.player).sure.covers(&b.mana) && !s.tapsLands(b) {
		return true
	}
	sup := s.gather(b)
	if short := sup.need.shortfall(sup.easy); short == 0 || !sup.hard {
		return short == 0
	}
	s.startSearch(sup, b.player)
	return s.canRaise(sup, sup.easy, 0)
}

// tapsLands reports whether a part of a bill might need a land untapped.
func (s *State) tapsLands(b *totalCost) bool {
	return slices.ContainsFunc(s.parts(b), func(part *node) bool {
		return part.Op == def.OpCostTapOthers || part.Op == def.OpCostTap && s.chars(b.scope.self).Is(def.Land)
	})
}

// joined is a copy of one list of units followed by another. It lasts until sup.units is cut back.
func (sup *supply) joined(a, b []unit) []unit {
	from := len(sup.units)
	sup.units = append(append(sup.units, a...), b...)
	return slices.Clip(sup.units[from:])
}

// canRaise reports whether the sources from one on can add enough to the units.
// Those that cost no mana are tried in order; those that do come last, and may be used in any order.
func (s *State) canRaise(sup *supply, units []unit, from int) bool {
	mark := len(sup.units)
	defer func() { sup.units = sup.units[:mark] }()
	units, from = sup.tapFreely(units, from)
	if sup.need.shortfall(units) == 0 {
		return true
	}
	if !sup.promising(units, from, len(s.battlefield())) || sup.seenBefore(units, from) {
		return false
	}
	for i := from; i < len(sup.sources); i++ {
		if src := &sup.sources[i]; !src.plain && sup.usesLeft(src) > 0 {
			for w := src.from; w < src.to; w++ {
				if s.tryWay(sup, units, i, &sup.ways[w], attempt{next: sup.after(i)}) {
					return true
				}
			}
		}
	}
	return false
}

// tapFreely uses the next sources for as long as that takes no choice and can do no harm, and returns the first that is left.
func (sup *supply) tapFreely(units []unit, from int) ([]unit, int) {
	if sup.eating || sup.fodderTaps {
		return units, from
	}
	mark := len(sup.units)
	sup.units = append(sup.units, units...)
	for ; from < len(sup.sources); from++ {
		src := &sup.sources[from]
		if src.plain || src.used > 0 && !src.repeats && !src.filter {
			continue
		}
		if src.to-src.from > 1 || src.filter || !sup.ways[src.from].automatic() {
			break
		}
		sup.units = append(sup.units, sup.ways[src.from].out...)
	}
	return slices.Clip(sup.units[mark:]), from
}

// after is the first source that may be used after this one.
func (sup *supply) after(i int) int {
	for i > 0 && sup.sources[i].filter && sup.sources[i-1].filter {
		i--
	}
	return i
}

func (sup *supply) usesLeft(src *manaSource) int32 {
	if src.repeats {
		return sup.need.cost.Generic + sup.need.pips + int32(len(sup.sources)) - src.used
	}
	return 1 - src.used
}

// promising reports whether the demand could be met if every source that is left gave its best.
func (sup *supply) promising(units []unit, from, permanents int) bool {
	mark := len(sup.units)
	defer func() { sup.units = sup.units[:mark] }()
	sup.units = append(sup.units, units...)
	total := int64(len(units))
	for i := from; i < len(sup.sources); i++ {
		src := &sup.sources[i]
		var best unit
		var most, net, uses int32
		for w := src.from; w < src.to && !src.plain; w++ {
			way, times := &sup.ways[w], sup.usesLeft(src)
			if way.energy > 0 {
				times = min(times, sup.energy/way.energy)
			}
			if way.life > 0 {
				times = min(times, sup.life/way.life)
			}
			if way.eats != nil {
				times = min(times, int32(permanents-len(sup.gone)))
			}
			for _, u := range way.out {
				best.types |= u.types
			}
			most, net, uses = max(most, int32(len(way.out))), max(net, int32(len(way.out))-way.cost.Value(0)), max(uses, times)
		}
		total += int64(net) * int64(uses)
		for range min(int64(most)*int64(uses), int64(sup.need.pips)) {
			sup.units = append(sup.units, best)
		}
	}
	colors := sup.need
	colors.cost.Generic = 0
	return total >= int64(sup.need.cost.Generic+sup.need.pips) && colors.shortfall(sup.units[mark:]) == 0
}

// attempt says how a way is tried.
type attempt struct {
	next     int  // the first source that may follow it
	poolOnly bool // its own mana cost must come from the pool
	victim   Ref  // what it sacrifices, if that is already chosen
}

// tryWay reports whether a payment can go on from using one way of source i. It leaves the search as it was, but for spent.
func (s *State) tryWay(sup *supply, units []unit, i int, w *way, try attempt) bool {
	src := &sup.sources[i]
	needsSource := w.ability == nil || !src.taps && w.option.Kind == OptMana // the others go before any sacrifice
	if w.energy > max(0, sup.energy) || w.life > max(0, sup.life) || w.eats != nil && !sup.mayEat || needsSource && slices.Contains(sup.gone, src.ref) {
		return false
	}
	before, mark := sup.search, len(sup.units)
	if sup.fodderTaps && src.taps && slices.Contains(sup.fodder, src.ref) {
		sup.spare--
	}
	sup.energy, sup.life = sup.energy-w.energy, sup.life-w.life
	if src.used++; src.filter || src.repeats {
		sup.trail += def.Mix(uint64(compile.IDOf(w.ability)))
	}
	if w.ability == nil { // a creature that is to convoke can't be sacrificed first
		sup.gone, sup.trail = append(sup.gone, src.ref), sup.trail+1
	}
	found := sup.spare >= 0 || len(sup.fodder) == 0
	if found && w.eats != nil {
		found = s.feed(sup, w, try.victim)
	}
	found = found && s.payWay(sup, sup.joined(units, nil), w.cost, w, try)
	src.used--
	before.spent, before.failed, before.gone = sup.spent, sup.failed, sup.gone[:len(before.gone)]
	sup.search, sup.units = before, sup.units[:mark]
	return found
}

// feed picks what a way sacrifices: something that nothing else needs, if there is such a thing.
func (s *State) feed(sup *supply, w *way, victim Ref) bool {
	mark := len(s.tmp)
	own := totalCost{scope: w.scope, costs: [2]nodeID{w.ability.Cost.ID}, times: 1, player: w.scope.you}
	candidates := slices.DeleteFunc(s.costObjects(&own, w.eats), func(r Ref) bool {
		return r == sup.kept || slices.Contains(sup.gone, r) || victim != NoRef && r != victim
	})
	wanted := func(r Ref) int {
		weight := 0
		if r == w.scope.self || s.bearsOnMana(r) {
			weight += 6
		}
		if slices.Contains(sup.fodder, r) {
			weight += 3
		}
		if slices.ContainsFunc(sup.sources, func(src manaSource) bool { return src.ref == r && src.used == 0 && !src.plain }) {
			if weight++; s.chars(r).Colors&sup.need.types != 0 {
				weight++
			}
		}
		return weight
	}
	slices.SortStableFunc(candidates, func(a, b Ref) int { return wanted(a) - wanted(b) })
	count := int(s.due(&own, w.eats))
	if victim != NoRef {
		count = 1
	}
	ok := len(candidates) >= count
	for _, r := range candidates[:min(count, len(candidates))] {
		sup.gone, sup.trail = append(sup.gone, r), sup.trail+def.Mix(uint64(wanted(r))<<48)
		sup.mayEat = sup.mayEat && !s.bearsOnMana(r)
		if slices.Contains(sup.fodder, r) {
			sup.spare--
			ok = ok && sup.spare >= 0
		}
	}
	s.tmp = s.tmp[:mark]
	return ok
}

// bearsOnMana reports whether losing a permanent could change what other permanents can do for mana.
// The search can't foresee how, so it sacrifices such a permanent only as its last step.
func (s *State) bearsOnMana(r Ref) bool {
	return slices.ContainsFunc(s.abilitiesOf(r), func(h held) bool {
		return h.Node.Op == def.OpTriggered && h.Node.IsMana || h.Node.Op == def.OpStatic && h.Node.BearsOnMana
	}) || s.d.lapsing && slices.ContainsFunc(s.effects, func(fx effect) bool { // one that may end when its source leaves
		return fx.ends == def.OpAsLongAs && fx.scope.self == r && s.node(fx.node).Layers&(def.LayerControl.Set()|def.LayerType.Set()|def.LayerAbility.Set()) != 0
	})
}

// payWay tries each way to pay what is left of a way's own cost out of the units, and goes on with what it makes.
func (s *State) payWay(sup *supply, units []unit, cost def.ManaCost, w *way, try attempt) bool {
	accepts := def.AllManaTypes
	if symbol := slices.IndexFunc(cost.Pips[:], func(n int16) bool { return n > 0 }); symbol >= 0 {
		cost.Pips[symbol]--
		accepts = def.SymbolTypes[symbol]
	} else if cost.Generic--; cost.Generic < 0 {
		return s.canRaise(sup, sup.joined(units, w.out), try.next)
	}
	for i, u := range units {
		if u.types&accepts == 0 || u.offWay || try.poolOnly && u.pooled == 0 || slices.Contains(units[:i], u) {
			continue
		}
		if s.payWay(sup, sup.joined(units[:i], units[i+1:]), cost, w, try) {
			if try.poolOnly {
				sup.spent = append(sup.spent, u.pooled-1)
			}
			return true
		}
	}
	return false
}

// survives reports whether a bill can still be paid after one way is used now, with the pool paying its mana cost.
func (s *State) survives(b *totalCost, i int, w way, victim Ref) bool {
	sup := s.gather(b)
	s.startSearch(sup, b.player)
	mark, units := len(sup.units), sup.easy
	if at := sup.easyIndex(i); at >= 0 {
		units = sup.joined(units[:at], units[at+1:])
	}
	if victim != NoRef { // a source that is sacrificed first can't be tapped later
		for j := len(sup.sources) - 1; j >= 0; j-- {
			if src := &sup.sources[j]; src.ref == victim && j != i {
				if at := slices.Index(units, src.any); src.plain && at >= 0 {
					units = sup.joined(units[:at], units[at+1:])
				}
				src.used += MaxAmount
				defer func() { src.used -= MaxAmount }()
			}
		}
	}
	try := attempt{poolOnly: true, victim: victim}
	if victim != NoRef && s.bearsOnMana(victim) {
		units, try.next = sup.easy[:sup.inPool], len(sup.sources)
	}
	ok := s.tryWay(sup, units, i, &w, try)
	sup.units = sup.units[:mark]
	return ok
}

// easyIndex is where a plain source stands in easy, or -1.
func (sup *supply) easyIndex(i int) int {
	if !sup.sources[i].plain {
		return -1
	}
	at := sup.inPool
	for _, src := range sup.sources[:i] {
		if src.plain {
			at++
		}
	}
	return at
}
