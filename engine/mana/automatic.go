package mana

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// Tapping is a source and the way to use it. For a plain source, Way is past its last until the plan is settled.
type Tapping struct {
	Source, Way int32
}

// PlanTaps chooses the sources for an automatic payment: the earliest that help, and with no mana left over if that can be done.
func (sup *Supply) PlanTaps() bool {
	mark := len(sup.units)
	defer func() { sup.units = sup.units[:mark] }()
	if !sup.hard && sup.Need.Shortfall(sup.easy) > 0 {
		return false
	}
	for _, exact := range [...]bool{true, false} {
		clear(sup.failed)
		sup.Plan, sup.units = sup.Plan[:0], append(sup.units[:mark], sup.easy[:sup.inPool]...)
		if sup.extendPlan(mark, 0, sup.Need.Shortfall(sup.units[mark:]), exact) {
			sup.settlePlan(mark, exact)
			return true
		}
	}
	return false
}

// extendPlan adds sources from i on to the plan, whose units stand after mark.
func (sup *Supply) extendPlan(mark, i int, short int32, exact bool) bool {
	for first := i; short > 0 && i < len(sup.Sources); i++ {
		src, end := &sup.Sources[i], len(sup.units)
		if sup.hard && i > first && sup.tapAlike(&sup.Sources[i-1], src) { // it would fail as that one has
			continue
		}
		if sup.hard && (!sup.tapsCouldPay(mark, i) || sup.plannedBefore(sup.units[mark:], i, short)) {
			return false
		}
		for w := src.From; w < src.To; w++ {
			way := &sup.Ways[w]
			if !way.Automatic || src.Reserved {
				continue
			}
			if sup.units = append(sup.units, way.Out...); src.plain {
				sup.units[end], w = src.any, src.To
			}
			gain := short - sup.Need.Shortfall(sup.units[mark:])
			if gain > 0 && (!exact || int(gain) == len(way.Out)) {
				if sup.Plan = append(sup.Plan, Tapping{int32(i), w}); sup.extendPlan(mark, i+1, short-gain, exact) {
					return true
				}
				sup.Plan = sup.Plan[:len(sup.Plan)-1]
			}
			sup.units = sup.units[:end]
		}
	}
	return short == 0
}

// plannedBefore is seenBefore for a plan, in which mana differs only by the types that the cost still needs.
func (sup *Supply) plannedBefore(units []Unit, i int, short int32) bool {
	point, colored := def.Mix(uint64(i)<<40^uint64(short)), sup.Need
	if colored.cost.Generic = 0; colored.Shortfall(units) > 0 {
		for _, u := range units {
			u.Types &= sup.Need.types
			point += u.digest()
		}
	}
	return sup.seenBefore(nil, point)
}

// tapAlike reports whether two sources give an automatic payment the same choices.
func (sup *Supply) tapAlike(a, b *Source) bool {
	return a.plain == b.plain && a.Reserved == b.Reserved && slices.EqualFunc(sup.Ways[a.From:a.To], sup.Ways[b.From:b.To], func(x, y Way) bool {
		return x.Automatic == y.Automatic && slices.Equal(x.Out, y.Out)
	})
}

// tapsCouldPay reports whether the plan could be finished if each source from i on gave its most, of any of its types.
func (sup *Supply) tapsCouldPay(mark, i int) bool {
	end := len(sup.units)
	for _, src := range sup.Sources[i:] {
		best, most := Unit{}, 0
		for w := src.From; w < src.To; w++ {
			if way := &sup.Ways[w]; way.Automatic {
				for _, u := range way.Out {
					best.Types, most = best.Types|u.Types, max(most, len(way.Out))
				}
			}
		}
		for range most {
			sup.units = append(sup.units, best)
		}
	}
	enough := sup.Need.Shortfall(sup.units[mark:]) == 0
	sup.units = sup.units[:end]
	return enough
}

// settlePlan drops the sources that later ones have made needless, and picks a way for each plain source.
func (sup *Supply) settlePlan(mark int, exact bool) {
	end := len(sup.units)
	for k := len(sup.Plan) - 1; k >= 0; k-- {
		src, w, size := &sup.Sources[sup.Plan[k].Source], sup.Plan[k].Way, 1
		if w < src.To {
			size = len(sup.Ways[w].Out)
		}
		end -= size
		if !exact {
			kept := len(sup.units)
			needless := sup.Need.Shortfall(sup.joined(sup.units[mark:end], sup.units[end+size:])) == 0
			if sup.units = sup.units[:kept]; needless {
				sup.units, sup.Plan = slices.Delete(sup.units, end, end+size), slices.Delete(sup.Plan, k, k+1)
				continue
			}
		}
		if w < src.To {
			continue
		}
		for w = src.From; w < src.To-1; w++ {
			if sup.units[end] = sup.Ways[w].Out[0]; sup.Need.Shortfall(sup.units[mark:]) == 0 {
				break
			}
		}
		sup.units[end], sup.Plan[k].Way = sup.Ways[w].Out[0], w
	}
}
