package syntax

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// staticPairing refuses the arguments and places with which a static effect, or a part of one, would do nothing.
func (v *validator) staticPairing(n *def.Node, at place) {
	name, word, items := def.Specs[n.Op].Name, n.Arg(def.RoleWord), n.Arg(def.RoleItems)
	switch {
	case at.ownPrice && (n.Op != def.OpCostsLess && n.Op != def.OpCostsMore || n.Arg(def.RoleWhat) != nil && n.Arg(def.RoleWhat).Op != def.OpThisAbility):
		v.fault(n, "Write `costs-less(this-ability, 1)`.", "`prices` holds only changes to the cost of this ability")
	case n.Op == def.OpActivated && items != nil && isManaAbility(n):
		v.fault(items, "Use `generic` in its cost.", "a mana ability has no `prices`")
	case n.Op == def.OpCostTargets && (!at.pricing || at.optionalPrice):
		v.fault(n, "It stands in `costs-more`, `costs-less`, `costs-at-least` and `extra-cost`.", "`cost-targets` is known only while a cost is worked out")
	case n.Op == def.OpActivatedBy && !at.pricing:
		v.fault(n, "Use the player of `activates`.", "`activated-by` is known only while a cost is worked out")
	case n.Op == def.OpCostsLess:
		v.reductionPairing(n)
	case n.Op == def.OpDamagesAsThough && word != nil && def.KeywordOf(word).Bit&(def.Infect|def.Wither) == 0:
		v.fault(word, "Write `infect` or `wither`.", "`%s` can't lend that keyword", name)
	case n.Op == def.OpCantPay && n.Flags&def.FlagByLife == 0 && n.Arg(def.RoleOther) == nil:
		v.fault(n, "Give it `by-life` or `sacrificing`.", "`%s` forbids nothing", name)
	case n.Op == def.OpDamaged && n.Arg(def.RoleAmount) != nil && n.Arg(def.RoleAmount).Op != def.OpVar:
		v.fault(n, "Give it the `as` of `damage`.", "`%s` needs a variable", name)
	case n.Op == def.OpExtraTurn && n.Arg(def.RoleBody) != nil && readsContext(n.Arg(def.RoleBody)):
		v.fault(n, "Speak only of `you` and `this`.", "the block of `%s` can't read a variable, X or an event", name)
	case n.Op == def.OpCant && n.Arg(def.RoleWho) != nil && !watches(n, def.OpSacrificed) && !watches(n, def.OpDiscards) && !watches(n, def.OpPerforms):
		v.fault(n, "It goes with `sacrificed`, `discards` and `performs`.", "`caused-by` can't be told of that event")
	case n.Op == def.OpOptionalCost && n.Arg(def.RoleSecond) != nil && n.Flags&def.FlagRepeating == 0:
		v.fault(n, "Add the flag.", "`up-to` is for a cost that is `repeating`")
	case (n.Op == def.OpGainActivated || n.Op == def.OpCreatureTypesOf) && at.lasting:
		v.fault(n, "Put it in a static ability.", "`%s` can't stand under `lasting`", name)
	case n.Op == def.OpCantHave && word != nil && (word.Op != def.OpKeyword || def.KeywordOf(word).Bit == 0):
		v.fault(word, "Name one such as `flying`.", "`%s` needs a keyword that the rules consult, with no argument", name)
	case n.Op == def.OpTargetsAsThough && word != nil && def.KeywordOf(word).Bit&(def.Hexproof|def.Shroud) == 0:
		v.fault(word, "Write `hexproof` or `shroud`.", "that keyword doesn't stop targeting")
	case n.Op == def.OpBlocksAsThough && (word == nil && items == nil || !isEvasion(word, def.Reach) || !isEvasion(items, def.Landwalk)):
		v.fault(n, "Give it `has` or `lacks`, with a keyword such as `shadow`.", "`%s` needs a keyword that bears on blocking", name)
	case n.Op == def.OpCrewsWith && (n.Flags&^def.FlagMuted == 0 || n.Arg(def.RoleAmount) == nil && n.Arg(def.RoleSecond) == nil):
		v.fault(n, "Write `crews-with this, more: 2, crewing`.", "`%s` needs a flag and an amount", name)
	case n.Op == def.OpKeepsMana && items != nil && !isOneMana(&items.Mana):
		v.fault(items, "Write one symbol, such as `{C}`.", "`becomes` names one type of mana")
	case n.Op == def.OpPrevent && n.Arg(def.RoleAs) != nil && n.Arg(def.RoleSecond) != nil:
		v.fault(n, "Use `that-much`.", "`as` is for an effect that prevents all the damage")
	case n.Op == def.OpReroute && n.Flags&def.FlagBottom != 0 && n.Arg(def.RoleTo) != nil && def.Zone(n.Arg(def.RoleTo).N) != def.Library:
		v.fault(n, "Leave the flag out.", "only a library has a bottom")
	}
}

// readsContext reports whether a block reads what only the spell or ability that it stands in knows.
func readsContext(block *def.Node) (reads bool) {
	block.Walk(func(n *def.Node) {
		reads = reads || n.Op == def.OpVar || n.Op == def.OpX || def.Specs[n.Op].Reads&def.ReadsThat != 0
	})
	return reads
}

// isEvasion reports whether a keyword, if there is one, bears on blocking.
func isEvasion(keyword *def.Node, also def.Keywords) bool {
	return keyword == nil || def.KeywordOf(keyword).Bit&(def.Flying|def.Shadow|def.Horsemanship|def.Fear|def.Intimidate|def.Skulk|also) != 0
}

func (v *validator) reductionPairing(n *def.Node) {
	given := slices.DeleteFunc([]*def.Node{n.Arg(def.RoleItems), n.Arg(def.RoleWord), n.Arg(def.RoleSecond), n.Arg(def.RoleOther)}, func(arg *def.Node) bool { return arg == nil })
	switch {
	case len(given) > 1:
		v.fault(n, "Keep one.", "`mana`, `only-colored`, `down-to` and `cost-of` don't go together")
	case len(given) == 1 && given[0].Op == def.OpMana:
		colored := given[0].Mana
		if given[0] == n.Arg(def.RoleItems) {
			colored.Generic = 0
		}
		if _, plain := colored.Mana(); !plain || colored.Generic > 0 {
			v.fault(given[0], "Write symbols such as `{W}{U}`.", "a cost can't be reduced by %s", Inline(given[0]))
		}
	}
}
