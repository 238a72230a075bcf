package engine

import (
	"math/bits"
	"slices"

	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/engine/mana"
)

// stagePlan is an order in which to give up, for mana, permanents whose going changes what else can be done for mana.
type stagePlan struct {
	head     *headStart
	delicate []Ref // the first of them, as many as lost, are given up in that order
	lost     int
	bearing  []Ref // those that bear on what other permanents can do
}

// stage is what gathering needs to know of a stagePlan.
type stage struct {
	staged bool
	number int16
	gone   []Ref // their ways are left out
	spared []Ref // no way may take them off the battlefield, but for
	next   Ref   // the one whose going ends the stage
	ends   bool  // some way can end it
}

// findDelicate lists the permanents that could be given up for mana, and for which it matters when.
func (s *State) findDelicate(sup *supply, b *totalCost, plan *stagePlan) {
	var edible, eaten, timed []Ref
	countedLate := false // some way that needs mana first may count what was given up for that
	for _, src := range sup.Sources {
		for i := src.From; i < src.To; i++ {
			w := &sup.Ways[i]
			needsTime := !w.Cost.Free()
			if a := sup.origins[w.ID].ability; needsTime && (a.Yields == nil || a.Cond != nil) {
				countedLate = true
			}
			if w.Own&^mana.Taps == mana.Removes {
				edible = append(edible, src.Object)
			}
			for _, c := range w.Price.Claims {
				if c.Use == mana.Removes && len(c.Among) > 0 && s.permanent(c.Among[0]) != nil {
					needsTime, eaten = true, append(eaten, c.Among...)
				}
			}
			if needsTime {
				timed = append(timed, src.Object)
			}
		}
	}
	selfEaten := slices.Clone(edible)
	edible = append(edible, eaten...)
	slices.Sort(edible)
	plan.bearing = slices.DeleteFunc(slices.Compact(edible), func(r Ref) bool {
		return s.permanent(r) == nil || r == sup.kept || slices.Contains(plan.head.gone, r) || !s.bearsOnMana(r) && (!countedLate || !slices.Contains(selfEaten, r))
	})
	if len(plan.bearing) > 0 && !s.Settings.Reference && s.waysWithout(b, plan, nil) == s.waysWithout(b, plan, plan.bearing) {
		plan.bearing = nil
	}
	for _, r := range slices.Backward(slices.Compact(timed)) { // filters first
		if slices.Contains(eaten, r) && !slices.Contains(plan.bearing, r) && !slices.Contains(plan.head.gone, r) {
			plan.delicate = append(plan.delicate, r)
		}
	}
	plan.delicate = append(plan.delicate, plan.bearing...)
}

// bearsOnMana reports whether losing a permanent could change what other permanents can do for mana.
func (s *State) bearsOnMana(r Ref) bool {
	return slices.ContainsFunc(s.abilitiesOf(r), func(h held) bool {
		return h.Node.Op == def.OpTriggered && h.Node.IsMana || h.Node.Op == def.OpStatic && h.Node.BearsOnMana
	}) || s.d.lapsing && slices.ContainsFunc(s.effects, func(fx effect) bool { // one that may end when its source leaves
		return fx.ends == def.OpAsLongAs && fx.scope.self == r && s.node(fx.node).Layers&(def.LayerControl.Set()|def.LayerType.Set()|def.LayerAbility.Set()) != 0
	})
}

// waysWithout is a digest of what could be done for mana if some permanents did nothing.
func (s *State) waysWithout(b *totalCost, plan *stagePlan, silent []Ref) uint64 {
	sup := &s.d.trialSupply
	sup.stage = stage{staged: true, gone: plan.head.gone}
	s.withoutThe(slices.Concat(plan.head.gone, silent), func() {
		s.reserve(sup, b)
		s.startSupply(sup, b)
		sup.gone = slices.Concat(plan.head.gone, plan.bearing)
		s.gatherSources(sup, b)
	})
	return sup.Digest()
}

// withoutThe looks at the game as it would be if some permanents were gone, as far as their effects go.
func (s *State) withoutThe(gone []Ref, look func()) {
	bearing := slices.ContainsFunc(gone, s.bearsOnMana)
	if len(gone) == 0 || !s.d.manaVaries && !bearing {
		look()
		return
	}
	before := s.suppose()
	s.supposeSilent(gone, bearing || s.Settings.Reference || s.d.manaReads&def.ReadsSize != 0)
	s.fresh()
	look()
	s.retract(before)
}

// searchInStages tries the plan as it stands, and then with each further delicate permanent given up next.
func (s *State) searchInStages(b *totalCost, plan *stagePlan) bool {
	left := plan.delicate[plan.lost:]
	if !slices.ContainsFunc(left, func(r Ref) bool { return slices.Contains(plan.bearing, r) }) {
		// Nothing more can open new ways, so it can't help to heed when the rest go.
		if found, _ := s.searchStages(b, plan, nil); !found || len(left) == 0 {
			return found
		}
	}
	if found, possible := s.searchStages(b, plan, left); found || !possible {
		return found
	}
	for i, r := range left {
		if slices.ContainsFunc(left[:i], func(earlier Ref) bool { return s.alike(earlier, r) }) {
			continue
		}
		next := *plan
		next.delicate, next.lost = slices.Clone(plan.delicate), plan.lost+1
		if toFront(next.delicate[plan.lost:], i); s.searchInStages(b, &next) {
			return true
		}
	}
	return false
}

// searchStages gathers the ways of each stage of a plan, and searches them. It is not possible if no way can end some stage.
func (s *State) searchStages(b *totalCost, plan *stagePlan, spared []Ref) (found, possible bool) {
	sup, h, lost := &s.d.trialSupply, *plan.head, plan.delicate[:plan.lost]
	s.withoutThe(slices.Concat(h.gone, lost), func() { // the mana is spent after they have all gone
		s.reserve(sup, b)
		s.startSupply(sup, b)
		h.pool = slices.Clone(h.pool)
		for i, u := range h.pool {
			if u.Pooled != 0 {
				h.pool[i].Types = s.unitOf(sup, b, s.unspent[u.Pooled-1]).Types
			} else if u.Unaided != 0 { // the head start has made it
				h.pool[i].Types = sup.widen[bits.TrailingZeros8(uint8(u.Unaided))] | u.Types&def.SnowMana
			}
		}
	})
	for number := range plan.lost + 1 {
		sup.stage = stage{staged: true, number: int16(number), gone: slices.Concat(h.gone, lost[:number]), spared: slices.Concat(lost, spared, []Ref{sup.kept})}
		if number < plan.lost {
			sup.next = lost[number]
		}
		if s.withoutThe(sup.gone, func() { sup.fickle = true; s.gatherSources(sup, b) }); number < plan.lost && !sup.ends {
			return false, false
		}
	}
	sup.Finish()
	return s.search(sup, b, &h, plan.lost), true
}

// addStagedWay adds a way as it is within a stage, and again as the way that ends the stage, if it can be.
func (s *State) addStagedWay(sup *supply, src *mana.Source, w mana.Way, outlivesSource bool) {
	if slices.Contains(sup.gone, src.Object) && !outlivesSource {
		return
	}
	w.Stage, w.Price.Claims = sup.number, slices.Clone(w.Price.Claims)
	ending := -1
	for i := range w.Price.Claims {
		c := &w.Price.Claims[i]
		if c.Use == mana.Removes && c.Count > 0 && c.Worth == nil && slices.Contains(c.Among, sup.next) {
			ending = i
		}
		*c = c.Without(func(r Ref) bool {
			return slices.Contains(sup.gone, r) || c.Use == mana.Removes && slices.Contains(sup.spared, r)
		})
	}
	if w.Own&^mana.Taps == mana.Removes && slices.Contains(sup.spared, src.Object) {
		if w.Ends = src.Object == sup.next; !w.Ends {
			return
		}
	}
	sup.AddWay(src, &w, false)
	if sup.ends = sup.ends || w.Ends; ending >= 0 && !w.Ends {
		w.Price.Claims = append(slices.Clone(w.Price.Claims), mana.Claim{Use: mana.Removes, Among: []Ref{sup.next}, Count: 1})
		w.Price.Claims[ending].Count--
		w.Ends, sup.ends = true, true
		sup.AddWay(src, &w, false)
	}
}
