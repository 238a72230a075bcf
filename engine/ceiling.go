package engine

import (
	"math/bits"

	"github.com/manaproof/manaproof/engine/def"
)

// ceiling is a bound on the mana that a player could raise. It is cheap to work out, and in most priority windows
// it rules out most of a hand before any cost is added up.
type ceiling struct {
	most   int32
	colors def.Colors
}

var noCeiling = ceiling{MaxAmount, def.AllManaTypes}

// floor is mana that a player can certainly raise, by tapping nothing but lands that each make one mana of one type.
type floor struct {
	mana  [def.ManaTypes]int16
	total int32
}

// covers reports whether the floor settles that a bill's mana can be paid. Where it doesn't, the sources have to be gathered.
func (f *floor) covers(cost *def.ManaCost) bool {
	needed := cost.Generic
	for kind, have := range &f.mana {
		if needed += int32(cost.Pips[kind]); cost.Pips[kind] > have {
			return false
		}
	}
	return needed <= f.total && [def.Symbols - def.ManaTypes]int16(cost.Pips[def.ManaTypes:]) == [def.Symbols - def.ManaTypes]int16{}
}

// purse is a player's ceiling and floor. The menu forgets them when the player's means change.
type purse struct {
	ceiling ceiling
	floor   floor
	known   bool
}

func (s *State) purseOf(p Player) *purse {
	b := &s.d.purses[p]
	if !b.known {
		b.ceiling, b.floor = s.boundsFor(p)
		b.known = true
	}
	return b
}

// mayAfford reports whether a cost, given as the least that it needs, is within a player's ceiling.
func (s *State) mayAfford(p Player, least ceiling) bool {
	if least.most == 0 {
		return true
	}
	c := &s.purseOf(p).ceiling
	return least.most <= c.most && least.colors&^c.colors == 0
}

// boundsFor works out a player's ceiling and floor.
func (s *State) boundsFor(p Player) (c ceiling, f floor) {
	if s.d.repricesAbilities || s.d.forbidden&EvActivate.set() != 0 {
		return noCeiling, f
	}
	if s.manaRules() || len(s.rules(def.OpMayPlay))+len(s.rules(def.OpCostsLess)) > 0 {
		c = noCeiling
	}
	for _, m := range s.pool {
		if m.player == p {
			c.most, c.colors = plus(c.most, 1), c.colors|m.kind.Set()
		}
	}
	var counted Ref
	for i := range s.d.manaMakers[p] {
		a := &s.d.manaMakers[p][i]
		switch n := a.node; {
		case !n.taps || n.yields == nil:
			c = noCeiling
		case s.objects[a.ref.slot()].status&tapped == 0:
			c.most, c.colors = plus(c.most, n.bound.most), c.colors|n.bound.colors
			if FaceID(n.id>>nodeBits) == rulesFace && a.ref != counted && s.chars(a.ref).Types == def.Land {
				f.mana[bits.TrailingZeros8(uint8(n.bound.colors))]++
				f.total, counted = f.total+1, a.ref
			}
		}
	}
	return c, f
}

// leastFor is what a mana cost needs at the very least.
func leastFor(cost *def.ManaCost) ceiling {
	least := ceiling{most: cost.Value(0)}
	for kind := range def.ManaType(def.ManaTypes) {
		if cost.Pips[kind] > 0 {
			least.colors |= kind.Set()
		}
	}
	return least
}
