package syntax

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// costPairing refuses a list of costs that needs an announcement, or a variable, which its place doesn't have.
func (v *validator) costPairing(n *def.Node, at place) {
	spec := &def.Specs[n.Op]
	v.castingPairing(n, at)
	announces := n.Op == def.OpSpellAbility || n.Op == def.OpActivated && !isManaAbility(n) || n.Op == def.OpCast || n.Op == def.OpMayPlay ||
		n.Op == def.OpAlternativeCost || n.Op == def.OpOptionalCost && n.Flags&def.FlagRepeating == 0
	borrowed := spec.Sort == def.Pricing || n.Op == def.OpMayPlay || n.Op == def.OpCast
	for i, param := range spec.Params {
		if param.Kind != def.KindCost || n.Args[i] == nil {
			continue
		}
		def.Expanded(n.Args[i])[0].Walk(func(part *def.Node) {
			v.partPairing(n, part, announces)
			switch {
			case part.Op == def.OpMana && part.Mana.Either[0] != 0 && !announces && n.Op != def.OpAttackCost && n.Op != def.OpBlockCost && (n.Op != def.OpSpecialAction || forMana(n)):
				v.fault(part, "It works in what is paid to cast a spell, to take a special action, to attack or block, or to activate an ability that uses the stack.", "%s can't be paid here", Inline(part))
			case (part.Op == def.OpX || part.Mana.X > 0) && (n.Op == def.OpExtraCost || n.Op == def.OpMode):
				v.fault(part, "Put it in the spell's `extra-cost`.", "X is not announced for this cost")
			case part.Op == def.OpCostSomeX && !announces && (n.Op != def.OpSpecialAction || forMana(n)):
				v.fault(part, "It stands in the cost of a spell, of a special action, or of an ability that uses the stack.", "X is not announced for this cost")
			case part.Op == def.OpCostSomeX && n.Op != def.OpSpellAbility && !usesX(n.Args[i]):
				v.fault(part, "Leave it out.", "this cost has no X")
			case part.Op == def.OpVar && borrowed && !def.VarOf(part.Text).Linked():
				v.fault(part, "`this` is the spell there.", "a cost that is given to a spell can't use `%s`", part.Text)
			}
		})
	}
	switch items := n.Arg(def.RoleItems); {
	case n.Op == def.OpAlternativeCost && (n.Arg(def.RoleCost) != nil) == (n.Flags&def.FlagFree != 0), n.Op == def.OpMayPlay && n.Arg(def.RoleCost) != nil && n.Flags&def.FlagFree != 0:
		v.fault(n, "Give it a `cost`, or write `free`.", "`%s` has one cost in the place of the mana cost", spec.Name)
	case n.Op == def.OpMode && n.Arg(def.RoleCost) != nil && (at.parent != def.OpModes || !at.spell):
		v.fault(n, "Use `may-pay` in its block.", "only a mode of a spell has a cost")
	case n.Op == def.OpModeCount && !at.pricing:
		v.fault(n, "It stands in `extra-cost`, `costs-more` or `costs-less`.", "`mode-count` is known only while a cost is worked out")
	case (n.Op == def.OpPaid || n.Op == def.OpTimesPaid) && n.Arg(def.RoleWord) != nil && def.KeywordOf(n.Arg(def.RoleWord)).Macro == def.OpInvalid:
		v.fault(n, "Name a keyword such as `kicker`.", "nothing is paid for that keyword")
	case n.Op == def.OpManaSpent && items != nil && !isOneMana(&items.Mana):
		v.fault(items, "Write one symbol, such as `{R}`.", "`of` names one type of mana")
	case n.Op == def.OpAddMana && items != nil && slices.ContainsFunc(items.Args, func(m *def.Node) bool { return m != nil && (m.Mana.Either[0] != 0 || m.Mana.Snow > 0) }):
		v.fault(items, "Write the mana itself.", "that symbol is a cost, not mana")
	case n.Op == def.OpAddMana && n.Flags&def.FlagEach != 0 && items != nil && slices.ContainsFunc(items.Args, func(m *def.Node) bool { return m != nil && !isOneMana(&m.Mana) }):
		v.fault(items, "List single symbols, such as `[{R}, {G}]`.", "`each` picks one mana at a time")
	case n.Op == def.OpAddAnyColor && n.Flags&def.FlagAnyMana != 0 && n.Arg(def.RoleOther) == nil:
		v.fault(n, "Add `produced-by`, or list the types under `add-mana`.", "`any-mana` means nothing here")
	case n.Op == def.OpMove && n.Flags&def.FlagTransformed != 0 && (n.Flags&def.FlagFaceDown != 0 || n.Arg(def.RoleTo) != nil && def.Zone(n.Arg(def.RoleTo).N) != def.Battlefield):
		v.fault(n, "Leave the flag out.", "a card is `transformed` only face up on the battlefield")
	case n.Op == def.OpExtraSteps && items != nil && slices.ContainsFunc(items.Args, func(word *def.Node) bool { return word != nil && !canBeAdded(def.Steps(word.N), n) }):
		v.fault(items, "Phases are `combat`, `main`, and `[untap, upkeep, draw]`; steps are `upkeep`, `draw` and `end`.", "that can't be added to a turn in this way")
	}
}

func usesX(cost *def.Node) (found bool) {
	def.Expanded(cost)[0].Walk(func(part *def.Node) { found = found || part.Op == def.OpX || part.Mana.X > 0 })
	return found
}

func isOneMana(cost *def.ManaCost) bool {
	mana, plain := cost.Mana()
	return plain && mana.Total() == 1
}

func canBeAdded(steps def.Steps, n *def.Node) bool {
	const beginning = def.Steps(1)<<def.StepUpkeep | 1<<def.StepDraw
	if n.Flags&def.FlagAfterStep != 0 {
		return steps&^(beginning|1<<def.StepEnd) == 0
	}
	return steps == def.CombatPhase || steps&^def.MainPhases == 0 || steps&^(beginning|1<<def.StepUntap) == 0
}

func isBetween(n *def.Node, least, most int32) bool {
	return n != nil && n.Op == def.OpNumber && least <= n.N && n.N <= most
}
