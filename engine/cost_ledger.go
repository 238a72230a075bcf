package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/engine/mana"
)

// priceList is the parts of costs that aren't mana, as the ledger wants them described.
type priceList struct {
	mana.Price
	refs   []Ref // backing for the claims
	worths []int32
}

func (p *priceList) reset() {
	p.Reset()
	p.refs, p.worths = p.refs[:0], p.worths[:0]
}

// useOf is what a part of a cost does with the objects that pay it, if any do.
func useOf(part *node) mana.Use {
	switch part.Op {
	case def.OpCostTap, def.OpCostTapOthers:
		return mana.Taps
	case def.OpCostSacrifice, def.OpCostDiscard, def.OpCostExile, def.OpCostReturn:
		return mana.Removes
	}
	return 0
}

// takesUntapped reports whether a part of a cost is paid with permanents that can't have been tapped for mana.
func takesUntapped(part *node) bool {
	untapped := func(n *node) bool { return n.Op == def.OpUntapped }
	return useOf(part) == mana.Removes && part.What != nil && (untapped(part.What) || part.What.Op == def.OpAnd && slices.ContainsFunc(part.What.Items, untapped))
}

// addPrice adds one part of a cost to a list. when is mana.Late, unless the cost is a mana ability's.
func (s *State) addPrice(p *priceList, b *totalCost, part *node, when mana.Use) {
	draw := func(of Ref, kind mana.StockKind, counter def.Counter, amount, have int32) {
		p.Draws = append(p.Draws, mana.Draw{Stock: mana.Stock{Of: of, Kind: kind, Which: uint32(counter)}, Amount: amount, Have: have})
	}
	counters := func(on Ref, kind def.Counter, amount int32) {
		draw(on, mana.Counters, kind, amount, s.Counters(on, kind))
	}
	switch self := b.scope.self; {
	case picksOnly(part):
	case part.Op == def.OpCostMill:
		draw(b.player.Ref(), mana.Counters, 0, s.due(b, part), size(s.library(b.player)))
	case part.Op == def.OpCostLife:
		draw(b.player.Ref(), mana.Life, 0, s.due(b, part), s.players[b.player].life)
	case part.Op == def.OpCostEnergy:
		counters(b.player.Ref(), def.Energy, s.due(b, part))
	case part.Op == def.OpCostLoyalty:
		counters(self, def.Loyalty, max(0, -s.amount(part.Amount, &env{scope: b.scope})))
	case part.Op == def.OpCostCounters:
		counters(self, def.Counter(part.Word.Value), s.due(b, part))
	case part.Op == def.OpCostUntap:
		draw(self, mana.Untaps, 0, 1, 1)
	case part.Op == def.OpCostTap:
		p.claim(mana.Taps|when, 1, self)
	case useOf(part) != 0:
		mark := len(s.tmp)
		s.claimObjects(p, b, part, when, s.costObjects(b, part))
		s.tmp = s.tmp[:mark]
	}
}

func (p *priceList) claim(use mana.Use, count int32, among ...Ref) *mana.Claim {
	from := len(p.refs)
	p.refs = append(p.refs, among...)
	p.Claims = append(p.Claims, mana.Claim{Use: use, Among: slices.Clip(p.refs[from:]), Count: count})
	return &p.Claims[len(p.Claims)-1]
}

func (s *State) claimObjects(p *priceList, b *totalCost, part *node, when mana.Use, among []Ref) {
	use := useOf(part) | when
	if when == mana.Late && takesUntapped(part) {
		use |= mana.Taps
	}
	switch {
	case part.Has(def.FlagAll):
		if when != mana.Late { // the other parts can be paid first
			p.claim(use, 0, among...).All = true
		}
	case part.Second == nil:
		p.claim(use, s.due(b, part), among...)
	default:
		wanted, exact := s.totalDue(b, part), part.Op != def.OpCostTapOthers && !part.Has(def.FlagOrMore)
		if exact && wanted == 0 {
			p.claim(use, 1, slices.DeleteFunc(among, func(r Ref) bool { return s.worth(part, r) != 0 })...)
			return
		}
		from := len(p.worths)
		for _, r := range among {
			p.worths = append(p.worths, s.worth(part, r))
		}
		c := p.claim(use, wanted, among...)
		c.Worth, c.Exact = slices.Clip(p.worths[from:]), exact
	}
}

// priceOf lists some parts of a cost. The list lasts until the next call.
func (s *State) priceOf(b *totalCost, parts []*node) *priceList {
	p := &s.d.price
	p.reset()
	for _, part := range parts {
		s.addPrice(p, b, part, mana.Late)
	}
	if b.life > 0 {
		p.Draws = append(p.Draws, mana.Draw{Stock: mana.Stock{Of: b.player.Ref(), Kind: mana.Life}, Amount: b.life, Have: s.players[b.player].life})
	}
	return p
}

func (s *State) balances(p *priceList) bool {
	l := &s.d.ledger
	l.Reset()
	l.Add(&p.Price, 1)
	return l.Balances()
}

// contend reports whether two of some parts could need the same thing.
func contend(parts []*node) bool {
	for i, part := range parts {
		for _, earlier := range parts[:i] {
			if use := useOf(part); use == useOf(earlier) && (use != 0 || part.Op == earlier.Op || part.Op == def.OpCostLoyalty || earlier.Op == def.OpCostLoyalty) {
				return true
			}
		}
	}
	return false
}

// leavesRestPayable reports whether the first of some parts can be finished from the objects picked, and the others paid too.
func (s *State) leavesRestPayable(b *totalCost, parts []*node, picked, candidates []Ref) bool {
	p, part := s.priceOf(b, parts[1:]), parts[0]
	use, own := useOf(part)|mana.Late, len(p.Claims)
	s.claimObjects(p, b, part, mana.Late, s.copyOf(candidates))
	if c := &p.Claims[own]; c.Worth == nil {
		c.Count -= int32(len(picked))
	} else {
		c.Count -= s.total(part, picked)
	}
	p.claim(use, int32(len(picked)), picked...)
	return s.balances(p)
}
