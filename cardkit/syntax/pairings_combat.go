package syntax

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// combatPairing refuses what the nodes of combat, and of entering, can't do with their arguments.
func (v *validator) combatPairing(n *def.Node) {
	has := func(role def.Role) bool { return n.Arg(role) != nil }
	attacking := n.Flags&def.FlagAttacking != 0
	switch to := n.Arg(def.RoleTo); {
	case (n.Op == def.OpTriggered || n.Op == def.OpDelayed) && n.Flags&(def.FlagOneOrMore|def.FlagEachPlayer) == def.FlagEachPlayer:
		v.fault(n, "Add `one-or-more`.", "`each-player` only divides simultaneous events")
	case n.Op == def.OpTriggered && has(def.RoleAmount) && isManaAbility(n):
		v.fault(n, "Leave `per-turn` out.", "a triggered mana ability has no limit")
	case n.WatchesOwnCycling() && (has(def.RoleFrom) && def.Zone(n.Arg(def.RoleFrom).N) != def.Graveyard || !befallsThis(n.Arg(def.RoleEvent))):
		v.fault(n, "Leave `from` out, and write another ability for other objects.", "an ability that triggers when its card is cycled works in every zone")
	case n.Op == def.OpMove && (has(def.RoleAmount) != has(def.RoleWord) || has(def.RoleSecond) && !attacking):
		v.fault(n, "Usage: "+Usage(n.Op), "`counters` goes with `kind`, and `defender` with `attacking`")
	case n.Op == def.OpMove && to != nil && def.Zone(to.N) != def.Battlefield && (attacking || has(def.RoleWord)):
		v.fault(n, "Follow the move with `put-counters`, or leave that out.", "only a permanent enters attacking or with counters")
	case n.Op == def.OpAddMana && n.Flags&(def.FlagKeepMana|def.FlagCombat) == def.FlagCombat:
		v.fault(n, "Add `keep-mana`.", "`combat` only says how long mana is kept")
	case n.Op == def.OpRemember && has(def.RoleOther) && has(def.RoleAs) && !def.VarOf(n.Arg(def.RoleAs).Text).Linked():
		v.fault(n, "Write `@name`.", "only an `@` variable stays with an object")
	case n.Op == def.OpSacrifice && n.Flags&def.FlagAnyNumber != 0 && has(def.RoleAmount):
		v.fault(n, "Leave one of them out.", "`count` and `any-number` exclude each other")
	case n.Op == def.OpBlockerCount && !has(def.RoleAmount) && !has(def.RoleSecond):
		v.fault(n, "Usage: "+Usage(n.Op), "`blocker-count` needs a limit")
	case (n.Op == def.OpAttackCost || n.Op == def.OpBlockCost) && has(def.RoleCost):
		for _, part := range def.Expanded(n.Arg(def.RoleCost))[0].Args {
			if part != nil && !addsUp(part) {
				v.fault(part, "It takes mana, and life, energy or objects that are described without `this`, `it`, `you` or a variable.", "%s can't be part of a cost to attack or block", Inline(part))
			}
		}
	}
}

// befallsThis reports whether each of some events happens to this object alone.
func befallsThis(event *def.Node) bool {
	if event != nil && event.Op == def.OpOr {
		return !slices.ContainsFunc(event.Args, func(term *def.Node) bool { return !befallsThis(term) })
	}
	return event != nil && event.Arg(def.RoleWhat) != nil && event.Arg(def.RoleWhat).Op == def.OpThis
}

// addsUp reports whether a part of a cost means the same in one total with those of other sources.
func addsUp(part *def.Node) bool {
	switch part.Op {
	case def.OpMana:
		return part.Mana.X == 0
	case def.OpCostGeneric, def.OpCostManaOf:
		return true
	}
	plain := slices.Contains([]def.Op{def.OpCostLife, def.OpCostEnergy, def.OpCostSacrifice, def.OpCostDiscard, def.OpCostExile, def.OpCostReturn}, part.Op)
	part.Walk(func(n *def.Node) {
		plain = plain && def.Specs[n.Op].Reads&(def.ReadsSelf|def.ReadsX) == 0 && n.Op != def.OpIt && n.Op != def.OpYou && n.Op != def.OpOpponent
	})
	return plain
}
