package engine

import (
	"math/bits"

	"github.com/manaproof/manaproof/engine/def"
)

// positive is an amount as the result of an effect, for which a negative number counts as zero (CR 107.1b).
func (s *State) positive(n *node, e *env) int32 { return max(0, s.amount(n, e)) }

// positiveOr is positive for an amount that may be left out.
func (s *State) positiveOr(n *node, e *env, missing int32) int32 {
	if n == nil {
		return missing
	}
	return s.positive(n, e)
}

// amountFor works out an amount with r as "it".
func (s *State) amountFor(n *node, e *env, r Ref) int32 {
	outer := e.it
	e.it = r
	amount := s.amount(n, e)
	e.it = outer
	return amount
}

func (s *State) amount(n *node, e *env) int32 {
	switch n.Op {
	case def.OpNumber:
		return n.N
	case def.OpX:
		if item := s.item(e.self); e.x == 0 && item != nil && item.isSpell() && e.ability != 0 && s.node(e.ability).Op == def.OpStatic {
			return item.scope.x // CR 107.3i
		}
		return e.x
	case def.OpVar:
		return s.boundNumber(&e.scope, n.Variable())
	case def.OpThatMuch:
		if e.inEvent {
			return e.that.amount
		}
		return s.boundNumber(&e.scope, varThatMuch)
	case def.OpTargetCount:
		return e.targets
	case def.OpUnspentMana:
		return s.unspentAmount(n, e)
	case def.OpModeCount:
		return e.modes
	case def.OpShare:
		for _, b := range s.memory {
			if b.key == e.key && b.name == n.Word.Variable() && b.ref == e.it {
				return b.n
			}
		}
		return 0
	case def.OpColorsAmong, def.OpCardTypesAmong, def.OpLandTypesAmong, def.OpNamesAmong, def.OpDistinct:
		return s.variety(n, e)
	case def.OpDevotion:
		return s.devotionTo(s.traits(n.List, e).Colors, s.playersOf(n.Who, e))
	case def.OpDevotionToAdded: // it is worked out for each color that could be added
		return 0
	case def.OpIdentityColors:
		return int32(bits.OnesCount8(uint8(s.commanderColors(s.onePlayer(n.Who, e, NoPlayer)))))
	case def.OpXOf:
		if item := s.lastItem(s.first(n.What, e)); item != nil {
			return item.scope.x
		}
		return 0
	case def.OpCommanderCasts:
		return s.commanderCasts(n.What, e)
	case def.OpPartySize:
		return s.partySize(n, e)
	case def.OpStartingLife:
		return StartingLife(s.commanderGame)
	case def.OpVotes:
		return s.votesFor(n, e)
	case def.OpCount:
		return s.count(n.What, s.counting(n, e))
	case def.OpTimes, def.OpTotal:
		return s.recall(n, e)
	case def.OpEither:
		if s.holds(n.Cond, e) {
			return s.amount(n.Amount, e)
		}
		return s.amount(n.Second, e)
	case def.OpPlus, def.OpMinus, def.OpProduct, def.OpDivideDown, def.OpDivideUp, def.OpMin, def.OpMax:
		return def.Saturate(calculate(n.Op, int64(s.amount(n.Amount, e)), int64(s.amount(n.Second, e))))
	case def.OpPower, def.OpToughness, def.OpManaValue, def.OpCounters, def.OpDesignationValue, def.OpLife, def.OpSpellsLastTurn, def.OpSpellsThisGame, def.OpTimesMutated, def.OpUntappedLandsAtStart, def.OpGreatest, def.OpLeast,
		def.OpBasePower, def.OpBaseToughness, def.OpTurnsBegun, def.OpTimesPaid, def.OpSpellsBefore, def.OpManaSpent, def.OpColorsSpent, def.OpLifeSpent:
		return s.measureAll(n, e)
	}
	panic(meaningless(n))
}

func calculate(op def.Op, a, b int64) int64 {
	switch op {
	case def.OpPlus:
		return a + b
	case def.OpMinus:
		return a - b
	case def.OpProduct:
		return a * b
	case def.OpMin:
		return min(a, b)
	case def.OpMax:
		return max(a, b)
	}
	if b == 0 {
		return 0
	}
	quotient, inexact := a/b, a%b != 0
	switch negative := (a < 0) != (b < 0); {
	case inexact && op == def.OpDivideUp && !negative:
		quotient++
	case inexact && op == def.OpDivideDown && negative:
		quotient--
	}
	return quotient
}

// measureAll works out the amounts that go over a selection.
func (s *State) measureAll(n *node, e *env) (result int32) {
	of, mark := n.What, len(s.tmp)
	if of == nil {
		of = n.Who
	}
	for i, r := range s.selection(of, s.counting(n, e)) {
		switch value := s.measure(n, e, r); {
		case n.Op != def.OpGreatest && n.Op != def.OpLeast:
			result = def.Plus(result, value)
		case i == 0 || value > result == (n.Op == def.OpGreatest):
			result = value
		}
	}
	s.tmp = s.tmp[:mark]
	return result
}

func (s *State) measure(n *node, e *env, r Ref) int32 {
	p, isPlayer := r.Player()
	switch {
	case n.Op == def.OpTimesMutated:
		return s.timesMutated(r)
	case n.Op == def.OpSpellsBefore:
		return s.spellsBefore(r, n.Other, e)
	case n.Op == def.OpTimesPaid:
		return s.timesPaid(n, e, r)
	case n.Op == def.OpManaSpent, n.Op == def.OpColorsSpent, n.Op == def.OpLifeSpent:
		return s.manaSpent(n, r)
	case e.static && s.live(r) == nil:
	case n.Op == def.OpPower:
		power, _ := s.size(r)
		return power
	case n.Op == def.OpToughness:
		_, toughness := s.size(r)
		return toughness
	case n.Op == def.OpBasePower && s.hasSize(r):
		power, _ := s.chars(r).BaseSize()
		return power
	case n.Op == def.OpBaseToughness && s.hasSize(r):
		_, toughness := s.chars(r).BaseSize()
		return toughness
	case n.Op == def.OpTurnsBegun && isPlayer:
		return s.players[p].turns
	case n.Op == def.OpManaValue:
		return s.manaValue(r)
	case n.Op == def.OpCounters && n.Word != nil:
		return s.Counters(r, def.Counter(n.Word.Value))
	case n.Op == def.OpCounters:
		return s.counterTotal(r)
	case n.Op == def.OpDesignationValue:
		value, _ := s.Designated(r, def.Designation(n.Word.N))
		return value
	case n.Op == def.OpSpellsLastTurn && isPlayer:
		return s.players[p].spells[1]
	case n.Op == def.OpSpellsThisGame && isPlayer:
		return s.spellsThisGame(p, n.Word)
	case n.Op == def.OpLife && isPlayer:
		return s.players[p].life
	case n.Op == def.OpUntappedLandsAtStart && isPlayer:
		return s.players[p].untappedLands
	case n.Op == def.OpGreatest || n.Op == def.OpLeast:
		return s.amountFor(n.Amount, e, r)
	}
	return 0
}

// hasSize is false for a permanent that isn't a creature (CR 208.3).
func (s *State) hasSize(r Ref) bool {
	return s.chars(r).Is(def.Creature) || s.known(r).zone != def.Battlefield
}

// size is an object's power and toughness, or zeros.
func (s *State) size(r Ref) (power, toughness int32) {
	if s.hasSize(r) {
		c := s.chars(r)
		return c.Power, c.Toughness
	}
	return 0, 0
}

// manaValue counts X only on the stack (CR 202.3e).
func (s *State) manaValue(r Ref) int32 {
	c := s.chars(r)
	var x int32
	switch item := s.item(r); {
	case c.NoManaCost, s.asItWas(r) != nil:
	case r == s.d.supposed.spell:
		x = s.d.supposed.x
	case item != nil:
		x = item.scope.x
	}
	return def.Plus(c.ManaValue, int32(s.db.ByID[c.Face].Cost.X)*x)
}
