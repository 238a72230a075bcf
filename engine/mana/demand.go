// Package mana decides whether, and with what, a cost can be paid. It knows nothing of the state of a game: the engine
// describes the pool, the sources and the rest of the cost, and this package matches and searches.
package mana

import (
	"math/bits"
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// Unit is one mana that is in the pool or could be made, as far as paying is concerned.
type Unit struct {
	Types       def.Colors // what it can be spent as, with def.SnowMana if it is from a snow source
	Unaided     def.Colors // its own type, if an effect lets it be spent as others
	NotForCost  bool       // it can't pay the cost at hand
	NotOnTheWay bool       // it can't pay for a mana ability, as a convoking creature can't (CR 702.51a)
	Pooled      int32      // for mana in the pool, one more than the index of the first just like it
	Like        int32      // the same, whatever made each
}

// paysLike reports whether two mana can pay for the same things, whatever made each.
func (u Unit) paysLike(other Unit) bool {
	other.Pooled = u.Pooled
	return u == other
}

// Symbol is what one mana pays for: an index of def.ManaCost.Pips, Generic or Snow.
type Symbol int

// The symbols that aren't among the pips, and how many symbols there are.
const (
	Generic Symbol = def.Symbols + iota
	Snow
	Symbols
)

// Accepts reports whether mana of these types can pay the symbol.
func (s Symbol) Accepts(types def.Colors) bool { return s == Generic || s.types()&types != 0 }

func (s Symbol) types() def.Colors {
	if s == Snow {
		return def.SnowMana
	}
	return def.SymbolTypes[s]
}

// In is how often a cost has the symbol.
func (s Symbol) In(cost *def.ManaCost) int32 {
	switch s {
	case Generic:
		return cost.Generic
	case Snow:
		return int32(cost.Snow)
	}
	return int32(cost.Pips[s])
}

// PayOff takes the symbol off a cost once.
func (s Symbol) PayOff(cost *def.ManaCost) {
	switch s {
	case Generic:
		cost.Generic--
	case Snow:
		cost.Snow--
	default:
		cost.Pips[s]--
	}
}

// InOrderOfPayment lists the symbols, with Generic last.
var InOrderOfPayment = func() (all [Symbols]Symbol) {
	for s := range Generic {
		all[s] = s
	}
	all[Generic], all[Snow] = Snow, Generic
	return all
}()

// Demand is a mana cost, ready to be matched against units.
type Demand struct {
	cost    def.ManaCost
	symbols def.SymbolSet // those that it has, but for Generic
	types   def.Colors
	pips    int32
}

// DemandOf prepares a cost in which every choice has been made.
func DemandOf(cost *def.ManaCost) Demand {
	d := Demand{cost: *cost}
	for i, n := range &cost.Pips {
		if n > 0 {
			d.symbols, d.types, d.pips = d.symbols|1<<i, d.types|def.SymbolTypes[i], d.pips+int32(n)
		}
	}
	if cost.Snow > 0 {
		d.symbols, d.types, d.pips = d.symbols|1<<Snow, d.types|def.SnowMana, d.pips+int32(cost.Snow)
	}
	return d
}

func (d *Demand) total() int32 { return d.cost.Generic + d.pips }

// Shortfall is how much of the demand the best use of the units leaves unpaid.
// By Hall's theorem, the colored symbols fall short by the worst deficit of any set of types.
func (d *Demand) Shortfall(units []Unit) int32 {
	var deficit, usable int32
	for _, u := range units {
		if !u.NotForCost {
			usable++
		}
	}
	for set := d.types; set != 0; set = (set - 1) & d.types {
		var lack int32
		for symbols := d.symbols; symbols != 0; symbols &= symbols - 1 {
			if s := Symbol(bits.TrailingZeros32(uint32(symbols))); s.types()&^set == 0 {
				lack += s.In(&d.cost)
			}
		}
		for _, u := range units {
			if u.Types&set != 0 && !u.NotForCost {
				lack--
			}
		}
		deficit = max(deficit, lack)
	}
	return deficit + max(0, d.cost.Generic-(usable-(d.pips-deficit)))
}

// Covers reports whether some of the units pay a cost.
func Covers(units []Unit, cost *def.ManaCost) bool {
	d := DemandOf(cost)
	return d.Shortfall(units) == 0
}

// SymbolFor finds a symbol of a cost that one unit can pay, such that the others pay the rest.
func SymbolFor(cost *def.ManaCost, u Unit, others []Unit) (Symbol, bool) {
	for _, s := range &InOrderOfPayment {
		if !u.NotForCost && s.In(cost) > 0 && s.Accepts(u.Types) {
			rest := *cost
			if s.PayOff(&rest); Covers(others, &rest) {
				return s, true
			}
		}
	}
	return 0, false
}

// UnitsOf is one unit for each of some mana.
func UnitsOf(m *def.Mana) (units []Unit) {
	for kind, n := range m {
		units = append(units, slices.Repeat([]Unit{{Types: def.ManaType(kind).Set()}}, int(n))...)
	}
	return units
}

// EachPayment tries the ways to pay a mana ability's cost out of the pool, until rest accepts what one leaves.
// It returns the units that paid, last first.
func EachPayment(pool []Unit, cost def.ManaCost, rest func(left []Unit) bool) (paid []Unit, ok bool) {
	at := slices.IndexFunc(InOrderOfPayment[:], func(s Symbol) bool { return s.In(&cost) > 0 })
	if at < 0 {
		return nil, rest(pool)
	}
	return payWithSome(pool, 0, InOrderOfPayment[at], cost, rest)
}

// payWithSome pays one symbol with a unit from an index on. Like symbols take units in order, so no set is tried twice.
func payWithSome(pool []Unit, from int, s Symbol, cost def.ManaCost, rest func(left []Unit) bool) (paid []Unit, ok bool) {
	s.PayOff(&cost)
	for i := from; i < len(pool); i++ {
		u := pool[i]
		if !s.Accepts(u.Types) || u.NotOnTheWay || slices.ContainsFunc(pool[from:i], u.paysLike) {
			continue
		}
		if left := slices.Concat(pool[:i], pool[i+1:]); s.In(&cost) > 0 {
			paid, ok = payWithSome(left, i, s, cost, rest)
		} else {
			paid, ok = EachPayment(left, cost, rest)
		}
		if ok {
			return append(paid, u), true
		}
	}
	return nil, false
}
