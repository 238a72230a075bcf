package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/declare"
	"github.com/manaproof/manaproof/engine/def"
)

// limitAttacks gives the attacks that have been laid out a quota for each effect that limits their number. Of effects that
// limit the same attacks, the strictest is enough.
func (s *State) limitAttacks() {
	type limit struct {
		pairs []int
		most  int32
	}
	var limits []limit
	d := &s.d.declared
	for _, r := range s.rules(def.OpAttackLimit) {
		l := limit{most: s.positive(r.node.Amount, &r.env)}
		for i := range d.Pairs {
			if s.covers(&r, r.node.Other, d.Pairs[i].Against) {
				l.pairs = append(l.pairs, i)
			}
		}
		if at := slices.IndexFunc(limits, func(other limit) bool { return slices.Equal(other.pairs, l.pairs) }); at >= 0 {
			limits[at].most = min(limits[at].most, l.most)
		} else {
			limits = append(limits, l)
		}
	}
	if len(limits) > declare.MaxQuotas {
		s.fault = faultObjects
		return
	}
	for _, l := range limits {
		quota := d.AddQuota(l.most)
		for _, i := range l.pairs {
			d.Pairs[i].Quotas |= quota
		}
	}
}

// limitBlocks does the same for the blocks of a player, who may be declaring after others (CR 802.4).
func (s *State) limitBlocks(p Player) {
	most := int32(MaxAmount)
	for _, r := range s.rules(def.OpBlockLimit) {
		if !s.covers(&r, r.node.Who, p.Ref()) {
			continue
		}
		room := s.positive(r.node.Amount, &r.env)
		for _, other := range s.battlefield() {
			if r.node.Who == nil && s.live(other).status&blocking != 0 {
				room--
			}
		}
		most = min(most, max(0, room))
	}
	if d := &s.d.declared; most < MaxAmount {
		quota := d.AddQuota(most)
		for i := range d.Pairs {
			d.Pairs[i].Quotas = quota
		}
	}
}
