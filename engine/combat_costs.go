package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/declare"
	"github.com/manaproof/manaproof/engine/def"
)

// declarationCost is the total cost of some attacks or blocks (CR 508.1h, CR 509.1d). Each effect charges once for a creature.
// The symbols that can be paid in two ways are listed apart, with like ones together.
func (s *State) declarationCost(op def.Op, p Player, pairs []declare.Pairing) (b totalCost, symbols []def.Either, payable bool) {
	b, payable = totalCost{scope: scope{you: p}, times: 1, player: p}, true
	var charged []Ref
	for _, r := range s.rules(op) {
		charged = charged[:0]
		for _, pair := range pairs {
			if slices.Contains(charged, pair.Actor) || !s.coversPair(&r, pair.Actor, pair.Against) {
				continue
			}
			costs := r.node.Cost.Costs
			charged, r.it, b.scope.self = append(charged, pair.Actor), pair.Actor, r.self
			b.mana.Add(&costs.Fixed)
			symbols = append(symbols, b.takeSymbols()...)
			for _, part := range costs.Computed {
				mana, exists := s.computedMana(part, &r.env)
				b.mana.Add(&mana)
				symbols, payable = append(symbols, b.takeSymbols()...), payable && exists
			}
			if len(costs.Others) > 0 {
				s.addList(&b, r.node.Cost.ID, 1)
			}
		}
	}
	slices.Sort(symbols)
	return b, symbols, payable
}

// tappedByAttacking lists the attackers that have no vigilance (CR 508.1f).
func (s *State) tappedByAttacking(attacks []declare.Pairing) []Ref {
	mark := len(s.tmp)
	for _, a := range attacks {
		if s.live(a.Actor) != nil && !s.chars(a.Actor).Has(def.Vigilance) {
			s.tmp = append(s.tmp, a.Actor)
		}
	}
	return s.since(mark)
}

// whyNotPayFor says why a declaration can't be paid for. Attackers are tapped by then.
func (s *State) whyNotPayFor(op def.Op, p Player, pairs []declare.Pairing) objection {
	mark := len(s.tmp)
	defer func() { s.tmp = s.tmp[:mark] }()
	if op == def.OpAttackCost {
		defer s.touch(def.DepTapped | def.DepMeans(p))
		defer s.retract(s.suppose())
		s.supposeTapped(s.tappedByAttacking(pairs), p)
	}
	b, symbols, payable := s.declarationCost(op, p, pairs)
	if !payable {
		return objection{why: noManaCost}
	}
	return s.whyNotSettle(b, symbols)
}

// priceDeclaration tells the declaration that has been laid out what can be paid for.
func (s *State) priceDeclaration(op def.Op, p Player) {
	if len(s.rules(op)) > 0 {
		s.d.declared.Affordable = func(pairs []declare.Pairing) bool { return s.whyNotPayFor(op, p, pairs).why == 0 }
	}
}

// payForDeclaration starts the payment for the pairs that have been chosen. The frame then learns whether it went through.
func (s *State) payForDeclaration(f *frame, op def.Op, p Player) {
	b, symbols, payable := s.declarationCost(op, p, s.declaredPairs)
	payable = payable && (len(symbols) == 0 || s.whyNotSettle(b, symbols).why == 0)
	if payable && !s.askToSettle(&b, symbols) {
		return
	}
	if f.pc, f.paid = paidFor, payable; payable && b.scope.self != NoRef {
		s.pay(&b)
	}
}

// reverseAttacks takes back a declaration that can't be finished (CR 733.1).
func (s *State) reverseAttacks() {
	for _, r := range s.tappedByAttacking(s.declaredPairs) {
		if o := s.live(r); o.status&(tapped|attacking) == tapped {
			o.status &^= tapped
			s.touch(def.DepTapped | def.DepMeans(o.controller))
		}
	}
	s.attacks = slices.DeleteFunc(s.attacks, func(a attack) bool { return s.live(a.attacker) == nil || s.live(a.attacker).status&attacking == 0 })
	s.declaredPairs = s.declaredPairs[:0]
	s.pop()
}

// offerOptionalAttackCosts starts the blocks that are followed as creatures attack, in the order declared (CR 508.1g).
func (s *State) offerOptionalAttackCosts() {
	for _, p := range slices.Backward(s.declaredPairs) {
		for _, r := range slices.Backward(s.rules(def.OpAsAttacks)) {
			if s.attackOf(p.Actor) != nil && s.covers(&r, r.node.What, p.Actor) {
				s.run(r.node.Body, s.forkFor(r.node.Body, r.scope, that{object: p.Actor, source: p.Against, player: s.active.Ref()}))
			}
		}
	}
}
