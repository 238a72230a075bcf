package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// costChoice is what is announced about a cost before it is added up (CR 601.2b).
type costChoice struct {
	discount Ref   // the permanent that pays its discounting part
	branches uint8 // which of the ways to make its choices of costs is taken, from 0
}

// addBranches adds the chosen side of each one-of in a list of costs.
func (s *State) addBranches(b *totalCost, list *node, times int32) {
	before, ways := int(b.lastBranches)+1, list.Costs.Ways
	if before*ways > compile.MaxWays {
		s.fault = faultCosts
		return
	}
	b.lastBranches = uint8(before*ways - 1)
	s.addSides(b, list, int(b.branches)/before%ways, times)
}

// addSides adds the sides that make up one of the ways to pay a list of costs. The first choice varies fastest.
func (s *State) addSides(b *totalCost, list *node, way int, times int32) {
	for _, choice := range list.Costs.Choices {
		side, within := choice.Cost, way%compile.WaysOf(choice)
		if within >= side.Costs.Ways {
			side, within = choice.List, within-side.Costs.Ways
		}
		way /= compile.WaysOf(choice)
		s.addSides(b, side, within, times)
		s.addParts(b, side.ID, times)
	}
}

func (s *State) discountingPart(b *totalCost) *node {
	for _, part := range s.parts(b) {
		if part.Has(def.FlagDiscounting) {
			return part
		}
	}
	return nil
}

// applyDiscount takes the announced permanent's worth off a cost (CR 702.119a, CR 702.180a).
func (s *State) applyDiscount(b *totalCost) {
	if b.discount == NoRef {
		return
	}
	if part := s.discountingPart(b); !part.Has(def.FlagEach) {
		b.mana.Generic = max(0, b.mana.Generic-max(0, s.worth(part, b.discount)))
	} else if c := s.chars(b.discount); !c.NoManaCost { // CR 702.48c
		b.mana.Reduce(&s.db.ByID[c.Face].Cost)
	}
}

func (s *State) hasOpenChoices(item *stackItem) bool {
	return s.tracks&compile.CostChoices != 0 && item.how&choicesAnnounced == 0
}

// offersChoices reports whether choicesFor might list more for a cost than the one choice that announces nothing.
func (s *State) offersChoices(b *totalCost) bool {
	return b.lastBranches > 0 || s.discountingPart(b) != nil
}

// choicesFor lists what could be announced about a proposal's cost, payable or not. There is always something.
func (s *State) choicesFor(item *stackItem) (choices []costChoice, discounting *node) {
	for trial := *item; ; trial.branches++ {
		b, _ := s.totalCostOf(&trial, 0)
		choices = append(choices, trial.costChoice)
		if part := s.discountingPart(&b); part != nil {
			discounting = part
			for _, r := range s.costObjects(&b, part) {
				choices = append(choices, costChoice{r, trial.branches})
			}
		}
		if trial.branches >= b.lastBranches {
			return choices, discounting
		}
	}
}

func (item *stackItem) withChoice(c costChoice) *stackItem {
	trial := *item
	trial.costChoice, trial.how = c, trial.how|choicesAnnounced
	return &trial
}

// affordableChoice is the first choice with which a proposal can be paid for, or else the last and what is wrong with it.
func (s *State) affordableChoice(item *stackItem, targets int32) (choice costChoice, why objection) {
	choices, _ := s.choicesFor(item)
	for _, choice = range choices {
		if why = s.whyNotAfford(item.withChoice(choice), targets); why.why == 0 {
			break
		}
	}
	return choice, why
}

// announceChoices asks which of several costs is paid, and then which permanent reduces the total (CR 702.119c, CR 702.180b).
func (s *State) announceChoices(item *stackItem) bool {
	choices, part := s.choicesFor(item)
	first, forked := choices[0], choices[len(choices)-1].branches > 0
	if len(choices) > 1 {
		choices = slices.DeleteFunc(choices, func(c costChoice) bool { return !s.canPropose(item.withChoice(c)) })
	}
	q := Question{Player: item.scope.you, Reason: Mode, Source: item.ref, Min: 1, Max: 1}
	if forked && len(choices) > 0 {
		for i, c := range choices {
			if i == 0 || c.branches != choices[i-1].branches {
				s.offer(Option{Kind: OptNumber, N: int32(c.branches) + 1})
			}
		}
		pick, ok := s.askOne(q)
		if !ok {
			return false
		}
		choices = slices.DeleteFunc(choices, func(c costChoice) bool { return int32(c.branches)+1 != pick.N })
	}
	if len(choices) > 0 {
		first = choices[0]
	}
	if part != nil && len(choices) > 0 {
		var among []Ref
		for _, c := range choices {
			if c.discount == NoRef {
				q.Min = 0
			} else {
				among = append(among, c.discount)
			}
		}
		if q.Reason = Cost; part.Op == def.OpCostSacrifice {
			q.Reason = Sacrifice
		}
		picked, ok := s.askObjects(q, among)
		if !ok {
			return false
		}
		if first.discount = NoRef; len(picked) > 0 {
			first.discount = picked[0]
		}
	}
	*item = *item.withChoice(first)
	return true
}

// canPayList makes a bare bill that of one list of costs, and reports whether it can be paid.
func (s *State) canPayList(b *totalCost, list *node) bool {
	s.addList(b, list.ID, 1)
	if !s.addUp(b) {
		return false
	}
	settled := *b
	symbols := settled.takeSymbols()
	return s.whyNotSettle(settled, symbols).why == 0
}

// askBranches has a player pick among the costs that they can pay during a resolution.
func (s *State) askBranches(b *totalCost, list *node) bool {
	bills := make([]totalCost, b.lastBranches+1)
	for i := range bills {
		bills[i] = totalCost{scope: b.scope, times: b.times, player: b.player, costChoice: costChoice{branches: uint8(i)}}
		if s.canPayList(&bills[i], list) {
			s.offer(Option{Kind: OptNumber, N: int32(i + 1)})
		}
	}
	pick, ok := s.askOne(Question{Player: b.player, Reason: Mode, Source: b.scope.self})
	if ok {
		*b = bills[pick.N-1]
	}
	return ok
}

// picksOnly reports whether a part of a cost has its payer pick something that it neither taps nor moves.
func picksOnly(part *node) bool {
	return part.Op == def.OpCostReveal || part.Op == def.OpCostChoose || part.What != nil && (part.Op == def.OpCostCounters || part.Op == def.OpCostPutCounters)
}

func (s *State) picksDue(b *totalCost, part *node) int {
	if part.Op == def.OpCostReveal {
		return int(s.due(b, part))
	}
	return 1
}

// pickable lists what could be picked for such a part.
func (s *State) pickable(b *totalCost, part *node) []Ref {
	if mark := len(s.tmp); part.Op == def.OpCostChoose {
		s.collectPlayers(s.inGame &^ b.player.Set())
		return s.since(mark)
	}
	return slices.DeleteFunc(s.present(part.What, &env{scope: b.scope}), func(r Ref) bool {
		switch {
		case r.IsPlayer() || s.controller(r) != b.player || s.live(r).zone == def.Stack:
			return true
		case part.Op == def.OpCostReveal:
			return false
		case part.Op == def.OpCostCounters:
			return s.permanent(r) == nil || s.Counters(r, def.Counter(part.Word.Value)) < s.due(b, part)
		}
		return s.permanent(r) == nil || !s.allows(event{kind: EvPutCounters, object: r, player: b.player, under: b.player, word: part.Word.Value})
	})
}

// pickForCost asks what such a part is paid with, and reveals it if that is the cost.
func (s *State) pickForCost(b *totalCost, part *node) ([]Ref, bool) {
	q := Question{Player: b.player, Reason: Cost, Source: b.scope.self, Min: s.picksDue(b, part), Max: s.picksDue(b, part)}
	if b.object != NoRef {
		q.Source = b.object
	}
	if part.Op == def.OpCostChoose {
		q.Reason = Choose
	}
	picked, ok := s.askObjects(q, s.pickable(b, part))
	if !ok {
		return nil, false
	}
	if part.Op != def.OpCostCounters { // that remembers a number
		s.setObjects(part.As, &b.scope, picked...)
	}
	for _, r := range picked {
		if part.Op == def.OpCostReveal && s.permanent(r) == nil {
			s.show(s.listOf(r), Everyone, b.scope.self)
		} else if part.Word == nil {
			s.logCards(EvChoose, b.player, s.listOf(r), b.scope.self)
		}
	}
	return picked, true
}
