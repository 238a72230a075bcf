package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// Another player may pay generic mana of a spell that has assist (CR 702.132a). Nobody can promise that, so a spell may be
// begun in the hope of it, and is taken back if too little comes. Its player then hopes for no more in that step (CR 732.3).

func (s *State) mayBeHelped(item *stackItem) bool {
	return item.how&(asSpell|helpAnnounced) == asSpell && s.chars(item.ref).Has(def.Assist)
}

// share is a part of a spell's generic mana, as a cost of another player.
func (b *totalCost) share(helper Player, generic int32) totalCost {
	return totalCost{scope: b.scope, object: b.object, mana: def.ManaCost{Generic: generic}, times: 1, player: helper, how: asSpell}
}

// mostHelp is how much of a cost a player could pay. If payers isn't nil, they are the only sources.
func (s *State) mostHelp(b *totalCost, helper Player, payers []Ref) int32 {
	defer func(listing bool, payers []Ref) { s.d.listing, s.d.payers = listing, payers }(s.d.listing, s.d.payers)
	s.d.listing, s.d.payers = false, payers
	most := int32(0)
	for ; most < min(b.mana.Generic, MaxNumbers); most++ {
		if share := b.share(helper, most+1); !s.canPayMana(&share) {
			break
		}
	}
	return most
}

// canBeHelped reports whether a spell could be paid for with what another player is seen to have.
func (s *State) canBeHelped(item *stackItem, b *totalCost) bool {
	if !s.mayBeHelped(item) || s.players[b.player].unhelped {
		return false
	}
	seen := append([]Ref{}, s.battlefield()...)
	return slices.ContainsFunc(s.inTurnOrder(), func(helper Player) bool {
		if helper == b.player {
			return false
		}
		rest := *b
		rest.mana.Generic -= s.mostHelp(b, helper, seen)
		return s.whyNotPay(&rest).why == 0
	})
}

// askForHelp has a spell's player choose a helper, who says how much they pay and then pays it.
func (s *State) askForHelp(f *frame, item *stackItem) {
	b, _ := s.totalCostOf(item, size(s.targetsOf(item)))
	var helpers []Ref
	for _, p := range s.inTurnOrder() {
		if p != b.player && b.mana.Generic > 0 {
			helpers = append(helpers, p.Ref())
		}
	}
	q := Question{Player: b.player, Reason: Choose, Source: item.ref, Max: 1}
	if s.whyNotPay(&b).why != 0 {
		q.Min = 1
	}
	chosen, ok := s.askObjects(q, helpers)
	var share totalCost
	if ok && len(chosen) > 0 {
		helper, _ := chosen[0].Player()
		s.offerNumbers(0, s.mostHelp(&b, helper, nil))
		var pick Option
		pick, ok = s.askOne(Question{Player: helper, Reason: Number, Source: item.ref})
		share = b.share(helper, pick.N)
	}
	if !ok {
		return
	}
	item.helped, item.how, f.pc = share.mana.Generic, item.how|helpAnnounced, proposePayment
	switch b.mana.Generic -= item.helped; {
	case s.whyNotPay(&b).why != 0:
		s.players[b.player].unhelped = true
		s.logWord(EvRemoved, b.player, item.ref, NoRef, "too little help came, and it is taken back")
		s.pop()
		s.takeBack(item, def.Zone(f.n))
	case item.helped > 0:
		f.pc = proposeHelped
		s.pay(&share)
	}
}
