package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/engine/mana"
)

// manaBounds is the most mana that a player could raise, and the least that is sure. The list of options forgets them when the player's means change.
type manaBounds struct {
	most    compile.ManaBound
	sure    []mana.Unit // unspent mana without a restriction, and one for each permanent with a plain mana ability
	sources []Ref       // the permanent that makes each of those, or NoRef
	exact   bool        // there is no other mana to be had
	known   bool
}

func (s *State) manaBoundsOf(p Player) *manaBounds {
	b := &s.d.manaBounds[p]
	if !b.known {
		s.findManaBounds(b, p)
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

func (s *State) findManaBounds(b *manaBounds, p Player) {
	b.most, b.sure, b.sources, b.exact, b.known = compile.ManaBound{}, b.sure[:0], b.sources[:0], true, true
	if s.manaRules() {
		b.most, b.exact = compile.Unbounded, false
	}
	if s.hindersMana() {
		return
	}
	for i := range s.unspent {
		if m := &s.unspent[i]; m.player == p {
			b.add(NoRef, compile.ManaBound{Most: 1, Colors: m.kind.Set()}, m.only == 0)
		}
	}
	makers := s.d.manaMakers[p]
	for i := range makers {
		n, o := makers[i].Node, &s.objects[makers[i].ref.Slot()]
		switch {
		case n.Taps && (o.status&tapped != 0 || s.summoningSick(o)):
		case !n.Taps:
			b.most, b.exact = compile.Unbounded, false
		default:
			b.add(o.ref, n.Bound, n.Plain)
		}
	}
}

// add counts some mana. The abilities of one permanent come one after another, and only one of them can be used.
func (b *manaBounds) add(source Ref, most compile.ManaBound, sure bool) {
	b.most.Colors |= most.Colors
	if last := len(b.sources) - 1; sure && source != NoRef && last >= 0 && b.sources[last] == source {
		b.sure[last].Types |= most.Colors
		return
	}
	b.most.Most, b.exact = def.Plus(b.most.Most, most.Most), b.exact && sure
	if sure {
		b.sure, b.sources = append(b.sure, mana.Unit{Types: most.Colors}), append(b.sources, source)
	}
}

// settles reports whether a mana cost can be paid, if the bounds are enough to tell. The permanent spared isn't tapped for it.
func (b *manaBounds) settles(cost *def.ManaCost, spared Ref) (payable, settled bool) {
	if at := slices.Index(b.sources, spared); spared != NoRef && at >= 0 {
		b.sure[at].NotForCost = true
		defer func() { b.sure[at].NotForCost = false }()
	}
	payable = mana.Covers(b.sure, cost)
	return payable, payable || b.exact && cost.Snow == 0
}

// settledByBounds is canPayMana where no sources need be gathered.
func (s *State) settledByBounds(b *totalCost) (payable, settled bool) {
	painful := s.d.manaTriggers // tapping may cost the life that the rest of the cost needs
	if !s.d.listing || b.how&(fromLandsOnly|whileExhausting) != 0 || painful && b.life > 0 {
		return false, false
	}
	spared := NoRef
	for _, part := range s.parts(b) {
		if part.Op == def.OpCostTap {
			spared = b.scope.self
		} else if useOf(part) == mana.Taps || takesUntapped(part) || painful && part.Op == def.OpCostLife {
			return false, false
		}
	}
	payable, settled = s.manaBoundsOf(b.player).settles(&b.mana, spared)
	return payable, payable || settled && b.how&(withAnyMana|withSubstitutes) == 0
}
