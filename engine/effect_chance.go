package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// Chance is how a coin or a die is to fall: FlipWon, FlipLost, or a die's result from 1.
type Chance int32

// The ways in which a coin falls.
const (
	FlipWon  Chance = -1
	FlipLost Chance = -2
)

// UnusedChances lists the flips and rolls that were set in advance and have not been made.
func (s *State) UnusedChances() []Chance { return s.chances }

// chance is one of the outcomes from least to most: the next that was set for a coin, or for a die, if it is among them.
func (s *State) chance(least, most Chance) Chance {
	i := slices.IndexFunc(s.chances, func(c Chance) bool { return c < 0 == (least < 0) })
	if i < 0 || s.chances[i] > most {
		return least + Chance(s.random(int(most-least)+1))
	}
	set := s.chances[i]
	s.chances = slices.Delete(s.chances, i, i+1)
	return set
}

// flipCoin asks for no call, since either is as good as the other (CR 705.2).
func (s *State) flipCoin(p Player, n *node, e *env) {
	won, deed := s.chance(FlipLost, FlipWon) == FlipWon, def.DeedLoseFlip
	if won {
		deed = def.DeedWinFlip
	}
	s.performed(deed, p, NoRef, e.self, 1).flags = settled
	s.branch(n, e, won)
}

// rollDice rolls so many dice, and any extra ones, for each of which the lowest result is ignored (CR 706.6).
func (s *State) rollDice(p Player, sides int32, n *node, e *env) {
	count := int(min(s.positiveOr(n.Second, e, 1), MaxNumbers))
	if count == 0 || sides <= 0 {
		return
	}
	rolled := count
	for _, r := range s.rules(def.OpExtraDie) {
		if s.covers(&r, r.node.Who, p.Ref()) {
			rolled++
		}
	}
	results := make([]Chance, rolled)
	for i := range results {
		results[i] = s.chance(1, Chance(sides))
	}
	for len(results) > count {
		lowest := slices.Index(results, slices.Min(results))
		results = slices.Delete(results, lowest, lowest+1)
	}
	for _, result := range results {
		s.performed(def.DeedRollDie, p, NoRef, e.self, int32(result)).keepIn(n.As, &e.scope).flags = settled
	}
}

// takeRandomNumber is no roll of a die, so nothing sees it or changes it.
func (s *State) takeRandomNumber(n *node, e *env) {
	if number := s.random(int(s.positive(n.Amount, e)) + 1); !n.Muted {
		s.setValue(n.As, &e.scope, boundNumber, int32(number))
	}
}
