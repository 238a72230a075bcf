package compile

import (
	"math/bits"

	"github.com/manaproof/manaproof/engine/def"
)

// Yield is one of the alternatives that an effect can add.
type Yield struct {
	Mana  def.Mana
	Types def.Colors
	Rest  int32 // more mana, whose types are picked as it is added
}

// YieldOf is so much mana of one type.
func YieldOf(kind def.ManaType, n int32) (y Yield) {
	if y.Mana[kind] = n; n > 0 {
		y.Types = kind.Set()
	}
	return y
}

// YieldsOf appends the alternatives of an effect that adds mana, when its amount is so many.
func YieldsOf(list []Yield, n *Node, times int32) []Yield {
	if n.Op != def.OpAddAnyColor {
		return ListedYields(list, n, times)
	}
	list = ListedYields(list, n, 1) // the amount is of the color alone
	for color := range def.Colorless {
		list = append(list, YieldOf(color, times))
	}
	return list
}

// ListedYields is YieldsOf for only the mana that an effect spells out.
func ListedYields(list []Yield, n *Node, times int32) []Yield {
	for _, item := range ItemsOf(n.List) {
		var y Yield
		y.Mana, _ = item.mana.Mana()
		y.Mana[def.Colorless] += item.mana.Generic
		for kind := range y.Mana {
			if y.Mana[kind] = def.Saturate(int64(y.Mana[kind]) * int64(times)); y.Mana[kind] > 0 {
				y.Types |= def.ManaType(kind).Set()
			}
		}
		list = append(list, y)
	}
	return list
}

// ManaBound is a bound on the mana that a player could raise. It is cheap to work out, and in most priority windows
// it rules out most of a hand before any cost is added up.
type ManaBound struct {
	Most   int32
	Colors def.Colors
}

// Unbounded is any amount of any mana.
var Unbounded = ManaBound{Most: def.MaxAmount, Colors: def.AllManaTypes}

// boundOf is the most mana that an ability adds, less what it costs.
func boundOf(n *Node) (bound ManaBound) {
	for _, y := range n.Yields {
		bound = ManaBound{max(bound.Most, y.Mana.Total()), bound.Colors | y.Types}
	}
	if adds := n.Makes; n.Yields == nil {
		varies := n.HasX || adds.Amount != nil && adds.Amount.Op != def.OpNumber
		if varies || adds.Has(def.FlagAll) || !adds.Has(def.FlagEach) && (adds.Op != def.OpAddAnyColor || adds.List != nil) {
			return Unbounded
		}
		bound = ManaBound{constantOr(adds.Amount, 1), def.AllManaTypes}
	}
	bound.Most = max(0, bound.Most-n.Least.Most)
	return bound
}

// leastFor is what a mana cost needs at the very least.
func leastFor(cost *def.ManaCost) ManaBound {
	fixed := *cost
	clear(fixed.Either[:])
	least := ManaBound{Most: fixed.Value(0)}
	for kind := range def.ManaType(def.ManaTypes) {
		if cost.Pips[kind] > 0 {
			least.Colors |= kind.Set()
		}
	}
	return least
}

// maxMixes is the most mixes that are listed, so that an Option can number them.
const maxMixes = 126

// MixesOf appends every mix of so much mana of some types, each this many times over. If there are too many, it is
// every mix of a part, with the rest left open.
func MixesOf(list []Yield, types def.Colors, amount, times int32) []Yield {
	listed, kinds := int32(0), int32(bits.OnesCount8(uint8(types)))
	if kinds == 1 {
		return append(list, YieldOf(def.ManaType(bits.TrailingZeros8(uint8(types))), def.Saturate(int64(amount)*int64(times))))
	}
	for mixes := int32(1); listed < amount && kinds > 0; listed++ {
		if mixes = mixes * (listed + kinds) / (listed + 1); mixes > maxMixes {
			break
		}
	}
	if kinds == 0 {
		return list
	}
	return appendMixes(list, Yield{Rest: amount - listed}, types, listed, times)
}

// appendMixes appends each way to share out what is left of a yield among some types, with the most of the first type first.
func appendMixes(list []Yield, y Yield, types def.Colors, left, times int32) []Yield {
	kind, others := def.ManaType(bits.TrailingZeros8(uint8(types))), types&(types-1)
	for share := left; share == left || share >= 0 && others != 0; share-- {
		mix := y
		if mix.Mana[kind] = def.Saturate(int64(share) * int64(times)); share > 0 {
			mix.Types |= kind.Set()
		}
		if share == left {
			list = append(list, mix)
		} else {
			list = appendMixes(list, mix, others, left-share, times)
		}
	}
	return list
}

// ManaTypes is the types of the mana that a leaf spells out.
func (n *Node) ManaTypes() (types def.Colors) {
	mana, _ := n.mana.Mana()
	for kind, amount := range mana {
		if amount > 0 {
			types |= def.ManaType(kind).Set()
		}
	}
	return types
}
