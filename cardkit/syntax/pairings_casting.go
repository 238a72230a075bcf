package syntax

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// onlyAims reports whether a permanent spell's block is just the target that it has when it is cast in some way.
func onlyAims(body *def.Node) bool {
	n := body.Args[0]
	return len(body.Args) == 1 && n != nil && n.Op == def.OpTarget && n.Arg(def.RoleAmount) != nil && n.Arg(def.RoleAmount).Op == def.OpEither
}

// partPairing refuses a part of a cost that can't be paid as a part of the cost of n.
func (v *validator) partPairing(n, part *def.Node, announces bool) {
	if n.Op == def.OpCostOneOf { // what it stands in judges the rest
		if part.Op == def.OpCostCreaturesPay || part.Op == def.OpX || part.Mana.X > 0 || part.Op == def.OpCostTap || part.Op == def.OpCostLoyalty {
			v.fault(part, "Write two abilities.", "`%s` can't be a part of a choice of costs", Inline(part))
		}
		return
	}
	once := announces || (n.Op == def.OpMayPay || n.Op == def.OpUnless) && n.Arg(def.RoleAmount) == nil
	picks := part.Op == def.OpCostTakeCounters || part.Op == def.OpCostReveal || part.Op == def.OpCostChoose || part.Op == def.OpCostOneOf || part.Op == def.OpCostDiscard && part.Flags&def.FlagRandom != 0 ||
		(part.Op == def.OpCostCounters || part.Op == def.OpCostPutCounters) && part.Arg(def.RoleWhat) != nil
	switch {
	case picks && !once && (n.Op != def.OpSpecialAction || n.Flags&def.FlagManaSpeed != 0 || part.Op == def.OpCostOneOf):
		v.fault(part, "It works in a cost that is paid once, and not for mana.", "`%s` can't be paid here", Inline(part))
	case part.Flags&def.FlagDiscounting != 0 && (n.Op != def.OpAlternativeCost && n.Op != def.OpMayPlay && (n.Op != def.OpOptionalCost || n.Flags&def.FlagRepeating != 0) || part.Arg(def.RoleAmount) != nil || part.Arg(def.RoleSecond) != nil):
		v.fault(part, "It stands in the `cost` of `alternative-cost`, `optional-cost` or `may-play`.", "`discounting` is for one permanent that pays for a spell")
	case part.Op == def.OpCostSacrifice && part.Flags&(def.FlagEach|def.FlagDiscounting) == def.FlagEach:
		v.fault(part, "Add `discounting`.", "`each` means nothing here")
	case part.Op == def.OpCostCreaturesPay && (n.Op != def.OpActivated || forMana(n)):
		v.fault(part, "For a spell, write `convoke`.", "`creatures-pay` stands in the cost of an ability that uses the stack")
	case part.Op == def.OpCostGeneric && part.Flags&def.FlagTapped != 0 && (forMana(n) || n.Op == def.OpAttackCost || n.Op == def.OpBlockCost):
		v.fault(part, "Write the mana itself.", "nothing is tapped in the place of mana here")
	case part.Mana.X > 0 && forMana(n), part.Op == def.OpX && n.Flags&def.FlagManaSpeed != 0:
		v.fault(part, "X may count counters, life or objects.", "a cost that is paid for mana has no {X}")
	}
}

func forMana(n *def.Node) bool {
	return isManaAbility(n) || n.Op == def.OpSpecialAction && n.Flags&def.FlagManaSpeed != 0
}

// castingPairing refuses the ways to cast, the special actions and the moments that would do nothing where they stand.
func (v *validator) castingPairing(n *def.Node, at place) {
	name := def.Specs[n.Op].Name
	switch {
	case at.lasting && (n.Op == def.OpAsItResolves || n.Op == def.OpAsItIsDrawn || n.Op == def.OpAsItIsCast || n.Op == def.OpAsItTurnsFaceUp || n.Op == def.OpSpecialAction && n.Flags&def.FlagFaceDown != 0):
		v.fault(n, "Grant a `static` ability that has it.", "`%s` is about the object that has it, and can't stand under `lasting`", name)
	case n.Op == def.OpSpecialAction && n.Flags&def.FlagManaSpeed != 0 && (n.Flags&^def.FlagMuted != def.FlagManaSpeed || n.Arg(def.RoleCond) != nil):
		v.fault(n, "Put it under `while`.", "`mana-speed` goes with no other limit")
	case n.Op == def.OpAlternativeCost && n.Flags&(def.FlagWarded|def.FlagFaceDown) == def.FlagWarded:
		v.fault(n, "Add `face-down`.", "only a face-down spell is `warded`")
	case n.Op == def.OpOptionalCost && n.Flags&def.FlagCopy != 0 && (at.lasting || !at.ownStatic || !at.opening || n.Flags&def.FlagRepeating != 0):
		v.fault(n, "Write `splice` on an instant or a sorcery.", "only a card in a hand is spliced, once and by an ability of its own")
	case n.Op == def.OpAlternativeCost && n.Flags&def.FlagTransformed != 0 && (at.lasting || !at.ownStatic || n.Flags&def.FlagFaceDown != 0 || n.Arg(def.RoleWhat).Op != def.OpThis):
		v.fault(n, "Write `more-than-meets-the-eye` on the front face.", "only a card's own cost casts it `transformed`")
	case n.Op == def.OpCopySpell && n.Arg(def.RoleOther) != nil && n.Arg(def.RoleAmount) != nil:
		v.fault(n, "Leave one out.", "`for-each` says how many copies there are")
	case n.Op == def.OpModes && n.Flags&def.FlagRepeating != 0 && !fewRepeats(n):
		v.fault(n, "Write `count` and `up-to` as small numbers.", "the modes can be written out at most %d times in all", maxRepeatedModes)
	}
}

// maxRepeatedModes limits the number of modes times how often each can be chosen.
const maxRepeatedModes = 16

func fewRepeats(modes *def.Node) bool {
	body := modes.Arg(def.RoleBody)
	return body == nil || !slices.ContainsFunc([]*def.Node{modes.Arg(def.RoleAmount), modes.Arg(def.RoleSecond)}, func(bound *def.Node) bool {
		return bound != nil && (bound.Op != def.OpNumber || int(bound.N)*len(body.Args) > maxRepeatedModes)
	})
}

// actOnEach is the nodes that treat every member of their `what` alike.
var actOnEach = []def.Op{def.OpDamage, def.OpDestroy, def.OpMove, def.OpTap, def.OpUntap, def.OpPutCounters, def.OpAffect, def.OpCounterSpell,
	def.OpForEach, def.OpRegenerate, def.OpCreateCopy}

// overloadPairings makes sure that a spell that can be overloaded still means something with "each" for "target".
func (v *validator) overloadPairings(abilities []*def.Node) {
	overloads := false
	def.Expanded(def.New(def.OpList, abilities...))[0].Walk(func(n *def.Node) {
		overloads = overloads || n.Op == def.OpAlternativeCost && n.Flags&def.FlagEach != 0
	})
	for _, ability := range abilities {
		if !overloads || ability.Op != def.OpSpellAbility {
			continue
		}
		var targets []string
		def.Expanded(ability)[0].Walk(func(n *def.Node) {
			if n.Op == def.OpTarget {
				targets = append(targets, n.Arg(def.RoleAs).Text)
				return
			}
			for _, arg := range n.Args {
				if arg != nil && arg.Op == def.OpVar && slices.Contains(targets, arg.Text) && (!slices.Contains(actOnEach, n.Op) || n.Arg(def.RoleWhat) != arg) {
					v.fault(arg, "Go through it with `for-each`.", "`%s` may hold several objects when the spell is overloaded", arg.Text)
				}
			}
			if n.Op == def.OpModes {
				v.fault(n, "Write two spells.", "a spell with modes can't be overloaded")
			}
		})
	}
}

// splicePairings refuses a card whose text needs more than targets to be announced, if it can be spliced.
func (v *validator) splicePairings(abilities []*def.Node) {
	splices := false
	def.Expanded(def.New(def.OpList, abilities...))[0].Walk(func(n *def.Node) {
		splices = splices || n.Op == def.OpOptionalCost && n.Flags&def.FlagCopy != 0
	})
	for _, ability := range abilities {
		if !splices || ability.Op != def.OpSpellAbility {
			continue
		}
		def.Expanded(ability)[0].Walk(func(n *def.Node) {
			divides := n.Op == def.OpTarget && n.Arg(def.RoleOther) != nil
			if n.Op == def.OpModes || divides || n == ability && (n.Arg(def.RoleCost) != nil || n.Arg(def.RoleCond) != nil) {
				v.fault(n, "Its text may have targets.", "a card with modes, a division, an extra cost or a condition can't be spliced")
			}
		})
	}
}
