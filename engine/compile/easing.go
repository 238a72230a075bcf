package compile

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// Easing is how a static could make a card easier to cast than its printed types and cost say. Where there is none,
// most cards in a hand are ruled out without being judged as spells.
type Easing uint8

// The members of Easing.
const (
	Sooner  Easing = 1 << iota // outside a main phase
	Cheaper                    // for less mana, or other mana
)

// easingOf is what a static could do, with all that it grants.
func easingOf(static *Node) (e Easing) {
	const keepCost = def.FlagSpellsOnly | def.FlagInstantSpeed | def.FlagSorcerySpeed | def.FlagAll | def.FlagTransformed | def.FlagMuted
	static.Walk(func(n *Node) bool {
		if n.Op == def.OpAsThoughFlash || n.Has(def.FlagInstantSpeed) || n.Keyword.Bit&def.Flash != 0 || n.Writes&def.ReadsTypes != 0 && mayMakeInstant(n) {
			e |= Sooner
		}
		neverLowers := []def.Op{def.OpCostsMore, def.OpCostsAtLeast, def.OpAsThoughFlash, def.OpExtraCost, def.OpOptionalCost}
		if n.Sort == def.Pricing && !slices.Contains(neverLowers, n.Op) || n.Has(def.FlagDiscounting) || n.Keyword.Bit&substitutes != 0 ||
			n.Op == def.OpMayPlay && (n.Cost != nil || n.Flags&^keepCost != 0) {
			e |= Cheaper
		}
		return true
	})
	return e
}

// mayMakeInstant reports whether a node that changes types is one that could add the type instant.
func mayMakeInstant(n *Node) bool {
	if n.Op == def.OpAffect || n.Op == def.OpDefines { // its changes speak for themselves
		return false
	}
	return n.List == nil || slices.ContainsFunc(n.List.Items, func(trait *Node) bool { return trait.Op == def.OpType && def.Types(trait.N)&def.Instant != 0 })
}

// substitutes is the keywords that let objects, or another player, pay in the place of mana.
const substitutes = def.Convoke | def.Delve | def.Improvise | def.Assist

// IsAboutItself reports whether a static's subject is just the object that has it.
func (n *Node) IsAboutItself() bool {
	return n.What != nil && (n.What.Op == def.OpThis || n.What.Lead != nil && n.What.Lead.Op == def.OpThis)
}

// IsOnlyForYou reports whether a static plainly bears only on what its controller casts.
func (n *Node) IsOnlyForYou() bool {
	if n.Op == def.OpMayPlay {
		return n.Who.Op == def.OpYou
	}
	return n.What != nil && n.What.Prefilter.All&isYours != 0
}

// noteElsewhere notes what follows from an ability that works outside the battlefield.
func (f *Face) noteElsewhere(a *Node) {
	listed, bears, eases := a.Op != def.OpStatic, a.IsMana, a.IsMana
	for _, leaf := range a.Leaves {
		ownPrice := a.Zone == def.Stack && leaf.PricesItself()
		listed, bears, f.Eases = listed || !ownPrice, bears || !ownPrice && leaf.bearsOnCasting(), f.Eases|leaf.Eases
		eases = eases || !ownPrice && leaf.bearsOnCasting() && (a.Zone != def.Stack || !leaf.easesOnlyAsItSays())
	}
	if listed && a.Zone == def.Nowhere {
		f.WorksIn = def.AllZones
	} else if listed {
		f.WorksIn |= a.Zone.Set()
	}
	if f.ChangesAsSpell = f.ChangesAsSpell || bears; eases && a.Op != def.OpDefines {
		f.Eases = Sooner | Cheaper
	}
}

// bearsOnCasting reports whether it could matter to the casting of a card that a static of its own starts or stops working.
func (n *Node) bearsOnCasting() bool {
	switch {
	case n.Op == def.OpMayPlay, n.Op == def.OpAsItResolves, n.Op == def.OpAsItIsDrawn, n.Op == def.OpAsItIsCast, n.Sort == def.TurnRule:
		return false
	case n.Op == def.OpCant:
		return n.Restrains()
	case n.Op == def.OpSpecialAction:
		return n.Has(def.FlagManaSpeed)
	case n.Sort == def.Replacing:
		return n.Events&def.EvTappedForMana.Set() != 0
	}
	return true
}

// easesOnlyAsItSays reports whether a static that starts to work as its card is cast can free no mana and lift no restriction.
func (n *Node) easesOnlyAsItSays() bool {
	return n.Op == def.OpCant || n.Op == def.OpAffect && n.IsAboutItself()
}

// shareEasing gives each face of a card what any of them says about casting it.
func shareEasing(whole *Face) {
	faces := append(slices.Clip(whole.Faces), whole)
	for _, f := range faces {
		whole.Eases |= f.Eases
	}
	for _, f := range faces {
		if f.Eases = whole.Eases; f.Eases&Cheaper == 0 && !f.Chars.Is(def.Land) {
			f.Least = leastFor(&f.Cost)
		}
	}
}
