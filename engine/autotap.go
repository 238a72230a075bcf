package engine

import "slices"

// planTaps chooses the sources for an automatic payment: the earliest that help, and with no mana left over if that can be done.
func (sup *supply) planTaps() bool {
	mark := len(sup.units)
	defer func() { sup.units = sup.units[:mark] }()
	if !sup.hard && sup.need.shortfall(sup.easy) > 0 {
		return false
	}
	for _, exact := range [...]bool{true, false} {
		clear(sup.failed)
		sup.plan, sup.trail, sup.units = sup.plan[:0], 0, append(sup.units[:mark], sup.easy[:sup.inPool]...)
		if sup.extendPlan(mark, 0, sup.need.shortfall(sup.units[mark:]), exact) {
			sup.settlePlan(mark, exact)
			return true
		}
	}
	return false
}

// extendPlan adds sources from i on to the plan, whose units stand after mark.
func (sup *supply) extendPlan(mark, i int, short int32, exact bool) bool {
	for first := i; short > 0 && i < len(sup.sources); i++ {
		src, end := &sup.sources[i], len(sup.units)
		if sup.hard && i > first && !sup.fodderTaps && sup.tapAlike(&sup.sources[i-1], src) { // it would fail as that one has
			continue
		}
		if sup.hard && (!sup.tapsCouldPay(mark, i) || sup.seenBefore(sup.units[mark:], i)) {
			return false
		}
		for w := src.from; w < src.to; w++ {
			way := &sup.ways[w]
			if !way.automatic() || sup.fodderTaps && slices.Contains(sup.fodder, src.ref) {
				continue
			}
			if sup.units = append(sup.units, way.out...); src.plain {
				sup.units[end], w = src.any, src.to
			}
			gain := short - sup.need.shortfall(sup.units[mark:])
			if gain > 0 && (!exact || int(gain) == len(way.out)) {
				if sup.plan = append(sup.plan, tapping{int32(i), w}); sup.extendPlan(mark, i+1, short-gain, exact) {
					return true
				}
				sup.plan = sup.plan[:len(sup.plan)-1]
			}
			sup.units = sup.units[:end]
		}
	}
	return short == 0
}

// tapAlike reports whether two sources give an automatic payment the same choices.
func (sup *supply) tapAlike(a, b *manaSource) bool {
	return a.plain == b.plain && slices.EqualFunc(sup.ways[a.from:a.to], sup.ways[b.from:b.to], func(x, y way) bool {
		return x.automatic() == y.automatic() && slices.Equal(x.out, y.out)
	})
}

// tapsCouldPay reports whether the plan could be finished if each source from i on gave its most, of any of its types.
func (sup *supply) tapsCouldPay(mark, i int) bool {
	end := len(sup.units)
	for _, src := range sup.sources[i:] {
		best, most := unit{}, 0
		for w := src.from; w < src.to; w++ {
			if way := &sup.ways[w]; way.automatic() {
				for _, u := range way.out {
					best.types, most = best.types|u.types, max(most, len(way.out))
				}
			}
		}
		for range most {
			sup.units = append(sup.units, best)
		}
	}
	enough := sup.need.shortfall(sup.units[mark:]) == 0
	sup.units = sup.units[:end]
	return enough
}

// settlePlan drops the sources that later ones have made needless, and picks a way for each plain source.
func (sup *supply) settlePlan(mark int, exact bool) {
	end := len(sup.units)
	for k := len(sup.plan) - 1; k >= 0; k-- {
		src, w, size := &sup.sources[sup.plan[k].source], sup.plan[k].way, 1
		if w < src.to {
			size = len(sup.ways[w].out)
		}
		end -= size
		if !exact {
			kept := len(sup.units)
			needless := sup.need.shortfall(sup.joined(sup.units[mark:end], sup.units[end+size:])) == 0
			if sup.units = sup.units[:kept]; needless {
				sup.units, sup.plan = slices.Delete(sup.units, end, end+size), slices.Delete(sup.plan, k, k+1)
				continue
			}
		}
		if w < src.to {
			continue
		}
		for w = src.from; w < src.to-1; w++ {
			if sup.units[end] = sup.ways[w].out[0]; sup.need.shortfall(sup.units[mark:]) == 0 {
				break
			}
		}
		sup.units[end], sup.plan[k].way = sup.ways[w].out[0], w
	}
}
