package engine

import (
	"math/bits"
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// totalCost is a total cost that is locked in (CR 601.2f), and how much of its mana is still to pay.
type totalCost struct {
	costChoice
	lastBranches uint8 // the greatest value that branches can have
	scope        scope
	mana         def.ManaCost
	spent        def.Mana
	lists        [maxCostLists]listedCost               // the parts of these that aren't mana are paid last
	eithers      [len(def.ManaCost{}.Either)]def.Either // the symbols that were paid in one of two ways
	object       Ref                                    // the spell or ability on the stack that it is for, if any
	using        nodeID                                 // the ability that is being activated
	life         int32                                  // for Phyrexian symbols
	bendable     int32                                  // for how much more of its generic mana a permanent may be tapped (CR 701.67b)
	locked       uint32                                 // the key under which the amounts of its parts are kept, once it is being paid
	times        int32                                  // how many times over each part is paid
	player       Player
	how          manner
}

// totalCostOf works out the total cost of a spell or ability with this many targets (CR 601.2f).
func (s *State) totalCostOf(item *stackItem, targets int32) (b totalCost, payable bool) {
	a := s.node(item.scope.ability)
	b.scope, b.object, b.times, b.player, b.how = item.scope, item.ref, 1, item.scope.you, item.how
	payable = true
	b.costChoice = item.costChoice
	s.fresh()
	repriced := false
	if a.Op == def.OpActivated {
		b.using, repriced = a.ID, s.d.repricesAbilities || a.List != nil
	} else if item.isSpell() {
		b.how, repriced = b.how|substitutesOf(s.chars(item.ref).Keywords), s.hasTerms(item)
		if f := s.db.ByID[a.ID>>compile.NodeBits]; item.alt == 0 && item.how&forFree == 0 {
			b.mana, payable = f.Cost, f.Cost.Exists
		}
	}
	if item.from == def.Command {
		b.mana.Generic = def.Plus(b.mana.Generic, s.commanderTax(item))
	}
	xs := int32(b.mana.X) * b.scope.x
	if s.listCosts(&b, item, a); repriced {
		s.eachPrice(&b, item, def.OpExtraCost, targets, func(r *active) { s.addList(&b, r.node.Cost.ID, s.positiveOr(r.node.Amount, &r.env, 1)) })
	}
	if payable = s.addUp(&b) && payable; b.mana.Either[0] != 0 {
		b.settleEithers(item.other)
	}
	if repriced {
		s.reprice(&b, item, targets)
	} else {
		s.applyDiscount(&b)
	}
	if a.Word != nil && (a.Op == def.OpActivated || a.Word.Op == def.OpColor) {
		payable = s.confineColor(&b, a, xs) && payable
	}
	if b.mana.Generic = max(0, b.mana.Generic-item.helped); item.how&manaPaid != 0 {
		b.mana = def.ManaCost{}
	}
	return b, payable
}

// confineColor lets only one color pay for X, or for all the generic mana. It is false if that color was never chosen.
func (s *State) confineColor(b *totalCost, a *node, xs int32) bool {
	color := s.chars(b.scope.self).Text.Word(compile.ColorWords, def.ManaType(a.Word.N))
	if a.Op == def.OpActivated && a.Cost != nil {
		for _, part := range a.Cost.Items {
			if part.Op == def.OpMana {
				xs += int32(part.Mana().X) * b.scope.x
			}
		}
	}
	if xs = min(xs, b.mana.Generic); a.Has(def.FlagAll) {
		xs = b.mana.Generic
	}
	if a.Word.Op == def.OpVar {
		chosen := s.chosenColor(a.Word, &env{scope: b.scope})
		if chosen == 0 {
			return xs == 0
		}
		color = def.ManaType(bits.TrailingZeros8(uint8(chosen)))
	}
	b.mana.Generic -= xs
	b.mana.Pips[color] += int16(xs)
	return true
}

// reprice applies increases, then reductions, then the effects that set a least total.
func (s *State) reprice(b *totalCost, item *stackItem, targets int32) {
	s.eachPrice(b, item, def.OpCostsMore, targets, func(r *active) {
		b.mana.Generic = def.Plus(b.mana.Generic, s.positive(r.node.Amount, &r.env))
	})
	s.applyDiscount(b)
	for _, limited := range [...]bool{true, false} { // in this order they take off the most
		s.eachPrice(b, item, def.OpCostsLess, targets, func(r *active) {
			if (r.node.Second != nil) == limited {
				s.lower(&b.mana, r)
			}
		})
	}
	s.eachPrice(b, item, def.OpCostsAtLeast, targets, func(r *active) {
		b.mana.Generic += max(0, s.positive(r.node.Amount, &r.env)-b.mana.Value(0))
	})
}

// eachPrice visits the statics of one kind that apply to a cost: those of other objects, and a spell's own.
func (s *State) eachPrice(b *totalCost, item *stackItem, op def.Op, targets int32, visit func(r *active)) {
	r := &s.d.pricing
	try := func() {
		r.priced, r.pricedKey, r.it = item.scope.ability, item.scope.key, b.scope.self
		if r.targets, r.modes = targets, int32(bits.OnesCount32(item.modes)); s.isFor(b, r.node.What, &r.env) && s.inForce(r) {
			visit(r)
		}
	}
	for _, *r = range s.rules(op) {
		try()
	}
	if !item.isSpell() {
		for _, own := range compile.ItemsOf(s.node(item.scope.ability).List) {
			if own.Op == op {
				*r = active{node: own, env: env{scope: b.scope}}
				try()
			}
		}
		return
	}
	for _, h := range s.abilitiesOf(item.ref) {
		for _, leaf := range h.Node.Leaves {
			if leaf.Op == op && h.Node.Zone == def.Stack && leaf.PricesItself() {
				*r = active{node: leaf, env: env{scope: b.scope}}
				r.grantor = h.Grantor
				try()
			}
		}
	}
}

// onlySpells reports whether a selector can be seen to take in no ability.
func onlySpells(selector *node) bool {
	return selector.Op == def.OpSpell || selector.Op == def.OpAnd && slices.ContainsFunc(selector.Items, onlySpells)
}

// isFor reports whether a cost is for a spell, or an activated ability, that a selector takes in.
func (s *State) isFor(b *totalCost, selector *node, e *env) bool {
	if b.using == 0 {
		return b.how&asSpell != 0 && s.matches(selector, e, b.scope.self)
	}
	e.using, e.payer = s.node(b.using), b.scope.you
	ok := s.matches(selector, e, b.scope.self)
	e.using = nil
	return ok
}

// whyNotAfford says which part of a spell's or ability's cost can't be paid.
func (s *State) whyNotAfford(item *stackItem, targets int32) objection {
	b, payable := s.totalCostOf(item, targets)
	switch {
	case s.hasOpenChoices(item) && (s.offersChoices(&b) || s.Settings.Reference):
		_, why := s.affordableChoice(item, targets)
		return why
	case item.how&targetsAnnounced == 0 && s.pricesTargets(item):
		return s.whyNotAffordTargets(item, s.slotsOf(item))
	case !payable:
		return objection{why: noManaCost}
	}
	if b.eithers[0] != 0 && item.how&symbolsAnnounced == 0 && s.canAffordSymbols(item, slices.Clone(b.eithers[:]), 0, targets) {
		return objection{}
	}
	why := s.whyNotPay(&b)
	if why.why == lacksMana && s.canBeHelped(item, &b) {
		return objection{}
	}
	return why
}
