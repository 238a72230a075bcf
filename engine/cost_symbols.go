package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// A Phyrexian symbol, or a hybrid with generic or colorless mana, is paid in the way that is announced (CR 601.2b).

// mayHaveEithers reports whether a proposal's cost could have such a symbol.
func (s *State) mayHaveEithers(item *stackItem) bool {
	f := s.db.ByID[item.scope.ability>>compile.NodeBits]
	return f.HasEithers || item.alt != 0 || len(s.castChoices) > 0
}

func (s *State) hasEithers(item *stackItem) bool {
	b, _ := s.totalCostOf(item, 0)
	return b.eithers[0] != 0
}

// settleEithers turns each such symbol of a cost into what is paid for it.
func (b *totalCost) settleEithers(other uint16) {
	b.eithers = b.mana.Either
	clear(b.mana.Either[:])
	for i, e := range b.eithers {
		switch symbol := &def.EitherSymbols[e]; {
		case e == 0:
			return
		case other&(1<<i) == 0:
			b.mana.Pips[symbol.Plain]++
		default:
			b.mana.Add(&symbol.Other)
			b.life += symbol.Life
		}
	}
}

// runOf counts the like symbols that start a list.
func runOf(symbols []def.Either) (n int) {
	for n < len(symbols) && symbols[n] == symbols[0] && symbols[n] != 0 {
		n++
	}
	return n
}

// canAffordSymbols reports whether a cost can be paid with some choice for its symbols from an index on.
func (s *State) canAffordSymbols(item *stackItem, symbols []def.Either, from int, targets int32) bool {
	trial, run := *item, runOf(symbols[from:])
	if trial.how |= symbolsAnnounced; run == 0 {
		return s.whyNotAfford(&trial, targets).why == 0
	}
	for count := range run + 1 {
		if trial.other = item.other | (1<<count-1)<<from; s.canAffordSymbols(&trial, symbols, from+run, targets) {
			return true
		}
	}
	return false
}

// announceSymbols asks, for each kind of such symbol in a cost, how many are paid the other way.
func (s *State) announceSymbols(item *stackItem) bool {
	targets, chosen := s.pricedTargets(item), *item
	b, _ := s.totalCostOf(item, targets)
	symbols := b.eithers[:]
	for from, run := 0, runOf(symbols); run > 0; from, run = from+run, runOf(symbols[from+run:]) {
		for count := range run + 1 {
			trial := chosen
			if trial.other |= (1<<count - 1) << from; s.canAffordSymbols(&trial, symbols, from+run, targets) {
				s.offer(Option{Kind: OptNumber, N: int32(count)})
			}
		}
		picks, ok := s.ask(Question{Player: item.scope.you, Reason: OptionalCost, Source: item.source(), Total: int32(symbols[from]), Min: 1, Max: 1})
		if !ok {
			return false
		}
		for _, pick := range picks {
			chosen.other |= (1<<pick.N - 1) << from
		}
	}
	if symbols[0] != 0 {
		item.other, item.how = chosen.other, item.how|symbolsAnnounced
	}
	return true
}

// takeSymbols takes such symbols out of a cost that is not that of a spell or ability, and lists them with like ones together.
func (b *totalCost) takeSymbols() []def.Either {
	symbols := slices.Sorted(slices.Values(b.mana.Eithers()))
	clear(b.mana.Either[:])
	return symbols
}

// settling is the cost with some like symbols added, of which so many are paid the other way.
func (b totalCost) settling(like []def.Either, other int) totalCost {
	symbol := &def.EitherSymbols[like[0]]
	b.mana.Pips[symbol.Plain] += int16(len(like) - other)
	for range other {
		b.mana.Add(&symbol.Other)
		b.life += symbol.Life
	}
	return b
}

// whyNotSettle says why a cost can't be paid, however its symbols are.
func (s *State) whyNotSettle(b totalCost, symbols []def.Either) (why objection) {
	run := runOf(symbols)
	if run == 0 {
		return s.whyNotPay(&b)
	}
	for other := range run + 1 {
		if why = s.whyNotSettle(b.settling(symbols[:run], other), symbols[run:]); why.why == 0 {
			break
		}
	}
	return why
}

// askToSettle asks, for each kind of symbol, how many are paid the other way. It is false while it waits.
func (s *State) askToSettle(b *totalCost, symbols []def.Either) bool {
	for run := runOf(symbols); run > 0; run = runOf(symbols) {
		for other := range run + 1 {
			if s.whyNotSettle(b.settling(symbols[:run], other), symbols[run:]).why == 0 {
				s.offer(Option{Kind: OptNumber, N: int32(other)})
			}
		}
		pick, ok := s.askOne(Question{Player: b.player, Reason: OptionalCost, Source: b.scope.self, Total: int32(symbols[0])})
		if !ok {
			return false
		}
		*b, symbols = b.settling(symbols[:run], int(pick.N)), symbols[run:]
	}
	return true
}
