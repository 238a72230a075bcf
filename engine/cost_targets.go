package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// A cost may depend on what is targeted (CR 601.2f). It can then be paid if it can with some choice of targets, and only
// such choices are offered.

// pricesTargets reports whether the cost of a spell or an activated ability could depend on what it targets.
func (s *State) pricesTargets(item *stackItem) bool {
	a := s.node(item.scope.ability)
	if s.tracks&compile.TargetPrices == 0 || len(s.slotsOf(item)) == 0 || !item.isSpell() && a.Op != def.OpActivated {
		return false
	}
	s.fresh()
	return s.d.pricesTargets || a.List != nil && a.List.PricesAims ||
		item.isSpell() && slices.ContainsFunc(s.abilitiesOf(item.ref), func(h held) bool { return h.Node.Op == def.OpStatic && h.Node.PricesAims })
}

// collectCostTargets appends the targets of what is being priced.
func (s *State) collectCostTargets(e *env) {
	if e.priced == 0 {
		return
	}
	mark := len(s.tmp)
	s.targetsOf(&stackItem{scope: scope{ability: e.priced, key: e.pricedKey}})
	s.dropRepeats(mark, mark)
}

// whyNotAffordTargets says why a cost can't be paid, however the open slots are filled. If they can't be, it is judged without them.
func (s *State) whyNotAffordTargets(item *stackItem, open []*node) objection {
	why, filled := s.tryTargets(item, open, 0, 0)
	if !filled {
		return s.whyNotAffordAimed(item)
	}
	return why
}

func (s *State) whyNotAffordAimed(item *stackItem) objection {
	aimed := *item
	aimed.how |= targetsAnnounced
	return s.whyNotAfford(&aimed, max(size(s.targetsOf(item)), s.fewestTargets(item)))
}

// tryTargets goes through the ways to fill some slots, until one can be paid for. The first has so many targets already, and
// takes more from among its legal ones from an index on.
func (s *State) tryTargets(item *stackItem, open []*node, has, from int) (why objection, filled bool) {
	if len(open) == 0 {
		return s.whyNotAffordAimed(item), true
	}
	if !item.hasMode(open[0].Mode) {
		return s.tryTargets(item, open[1:], 0, 0)
	}
	e := s.aiming(item)
	least, most := s.targetBounds(open[0], &e)
	if has >= least {
		if why, filled = s.tryTargets(item, open[1:], 0, 0); filled && why.why == 0 || has == most {
			return why, filled
		}
	}
	var tried []def.Hasher
	if has >= least { // one more can help only if it changes a price
		tried = append(tried, s.priceSignature(item))
	}
	legal, taken := s.legalTargets(item, open[0], &e), s.selection(open[0].As, &e)
	for i := from; i < len(legal) && (!filled || why.why != 0); i++ {
		if slices.Contains(taken, legal[i]) {
			continue
		}
		before := s.supposeTargets(item, open[0], legal[i])
		if prices := s.priceSignature(item); !slices.Contains(tried, prices) || has < least && readsTargets(open[1:]) {
			tried = append(tried, prices)
			if found, ok := s.tryTargets(item, open, has+1, i+1); ok {
				why, filled = found, true
			}
		}
		s.retract(before)
	}
	return why, filled
}

// supposeTargets adds targets to a slot, until the supposition is retracted.
func (s *State) supposeTargets(item *stackItem, slot *node, targets ...Ref) supposition {
	before := s.suppose()
	for _, r := range targets {
		s.memory = append(s.memory, binding{key: item.scope.key, name: slot.As.Variable(), ref: r})
	}
	return before
}

// priceSignature sums up what the effects that look at targets do to a cost, with the targets so far.
func (s *State) priceSignature(item *stackItem) (h def.Hasher) {
	b := totalCost{scope: item.scope, how: item.how}
	if !item.isSpell() {
		b.using = item.scope.ability
	}
	for _, op := range [...]def.Op{def.OpExtraCost, def.OpCostsMore, def.OpCostsLess, def.OpCostsAtLeast} {
		s.eachPrice(&b, item, op, 0, func(r *active) {
			if r.node.PricesAims {
				h.Add(uint64(r.node.ID)<<32 | uint64(r.self))
				h.Add(uint64(s.positiveOr(r.node.Amount, &r.env, 1)))
			}
		})
	}
	return h
}

// choosePricedTargets asks for the targets of the first slot one at a time, since each may change what the cost is.
func (s *State) choosePricedTargets(item *stackItem, slots []*node, e *env) bool {
	least, most := s.targetBounds(slots[0], e)
	candidates := s.viableTargets(item, slots, e)
	payable := func(picked []Ref, open []*node, has int) bool {
		defer s.retract(s.supposeTargets(item, slots[0], picked...))
		why, filled := s.tryTargets(item, open, has, 0)
		return filled && why.why == 0
	}
	fits := func(picked []Ref, r Ref) bool {
		return len(picked) < most && payable(append(slices.Clip(picked), r), slots, len(picked)+1)
	}
	enough := func(picked []Ref) bool { return len(picked) >= least && payable(picked, slots[1:], 0) }
	var picked []Ref
	var ok bool
	if q := (Question{Player: e.you, Reason: Target, Source: item.ref}); most > 1 {
		picked, ok = s.askSeries(q, candidates, fits, enough)
	} else {
		if q.Max = most; !enough(nil) {
			q.Min = most
		}
		picked, ok = s.askObjects(q, slices.DeleteFunc(candidates, func(r Ref) bool { return !fits(nil, r) }))
	}
	for i := 0; ok && i < len(picked); i++ {
		s.bind(binding{key: e.key, name: slots[0].As.Variable(), ref: picked[i]})
	}
	return ok
}
