package engine

import (
	"math/bits"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

var unboundedMana = compile.ManaBound{Most: MaxAmount, Colors: def.AllManaTypes}

// sureMana is mana that a player can certainly raise, by tapping nothing but lands that each make one mana of one type.
type sureMana struct {
	mana  [def.ManaTypes]int16
	total int32
}

// covers reports whether it is sure that a cost's mana can be paid. Where it doesn't, the sources have to be gathered.
func (f *sureMana) covers(cost *def.ManaCost) bool {
	needed := cost.Generic
	for kind, have := range &f.mana {
		if needed += int32(cost.Pips[kind]); cost.Pips[kind] > have {
			return false
		}
	}
	return needed <= f.total && cost.Snow == 0 && [def.Symbols - def.ManaTypes]int16(cost.Pips[def.ManaTypes:]) == [def.Symbols - def.ManaTypes]int16{}
}

// manaBounds is the most mana that a player could raise, and the least that is sure. The list of options forgets them when the player's means change.
type manaBounds struct {
	most  compile.ManaBound
	sure  sureMana
	known bool
}

func (s *State) manaBoundsOf(p Player) *manaBounds {
	b := &s.d.manaBounds[p]
	if !b.known {
		b.most, b.sure = s.boundsFor(p)
		b.known = true
	}
	return b
}

// mayAfford reports whether a cost, given as the least that it needs, is within the most that a player could raise.
func (s *State) mayAfford(p Player, least compile.ManaBound) bool {
	if least.Most == 0 {
		return true
	}
	c := &s.manaBoundsOf(p).most
	return least.Most <= c.Most && least.Colors&^c.Colors == 0
}

// boundsFor works out the most mana that a player could raise, and the least that is sure.
func (s *State) boundsFor(p Player) (c compile.ManaBound, f sureMana) {
	if s.d.repricesAbilities || s.d.forbidden&(EvActivate.Set()|EvTap.Set()) != 0 || s.d.replaced&EvTappedForMana.Set() != 0 {
		return unboundedMana, f
	}
	if s.manaRules() {
		c = unboundedMana
	}
	for _, m := range s.unspent {
		if m.player == p {
			c.Most, c.Colors = def.Plus(c.Most, 1), c.Colors|m.kind.Set()
		}
	}
	var counted Ref
	for i := range s.d.manaMakers[p] {
		a := &s.d.manaMakers[p][i]
		switch n := a.Node; {
		case !n.Taps || n.Yields == nil:
			c = unboundedMana
		case s.objects[a.ref.Slot()].status&tapped == 0:
			c.Most, c.Colors = def.Plus(c.Most, n.Bound.Most), c.Colors|n.Bound.Colors
			if FaceID(n.ID>>compile.NodeBits) == compile.RulesFace && a.ref != counted && s.chars(a.ref).Types == def.Land {
				f.mana[bits.TrailingZeros8(uint8(n.Bound.Colors))]++
				f.total, counted = f.total+1, a.ref
			}
		}
	}
	return c, f
}
