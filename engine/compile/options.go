package compile

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// unasked is the events that no cost, cast or activation asks leave for.
var unasked = def.EvTurnBegins.Set() | def.EvStepBegins.Set() | def.EvDraw.Set() | def.EvDamage.Set() | def.EvGainLife.Set() | def.EvCreateTokens.Set() |
	def.EvRegenerate.Set() | def.EvTransform.Set() | def.EvCopySpell.Set() | def.EvAttack.Set() | def.EvBlock.Set() | def.EvBecomeBlocked.Set() |
	def.EvBlocksCreature.Set() | def.EvBlockedByCreature.Set() | def.EvAssign.Set() | def.EvLoseGame.Set() | def.EvWinGame.Set()

// Restrains reports whether a static is a cant that could take an option from a player who has priority.
func (n *Node) Restrains() bool { return n.Op == def.OpCant && isAsked(n.Event) }

func isAsked(pattern *Node) bool {
	switch {
	case pattern.Op == def.OpOr:
		return slices.ContainsFunc(pattern.Items, isAsked)
	case pattern.Op == def.OpCountered, pattern.Op == def.OpBecomesUntapped && pattern.Has(def.FlagInUntapStep):
		return false
	}
	return pattern.Events&^unasked != 0
}

// optionReads is what a static's bearing on the options at priority depends on.
func optionReads(n *Node) def.Deps {
	if n.Sort != def.PlayRule && n.Sort != def.Pricing || n.Op == def.OpCant && !n.Restrains() {
		return 0
	}
	if n.Sort != def.Pricing || n.What == nil {
		return n.Reads
	}
	reads := n.Reads&^def.DepZone(def.Stack) | subjectReads(n.What)
	for role := def.RoleWho; role <= def.RoleElse; role++ {
		if arg := *n.slot(role); arg != nil && role != def.RoleWhat {
			reads |= arg.Reads
		}
	}
	for _, guard := range n.Guards {
		reads |= guard.Reads
	}
	return reads
}

// subjectReads is what a selector depends on if it is only ever tested on what is being priced, whatever else is on the stack.
func subjectReads(n *Node) (reads def.Deps) {
	switch n.Op {
	case def.OpSpell:
		return 0
	case def.OpAbilityOf:
		return subjectReads(n.What)
	case def.OpAnd, def.OpOr, def.OpNot:
		for _, term := range n.Items {
			reads |= subjectReads(term)
		}
		return reads
	}
	return n.Reads
}

// onlyCostsMana reports whether nothing on a card but its mana cost and its timing decides if it can be cast,
// so long as its player could be its target.
func onlyCostsMana(card *Face) bool {
	spell := card.Spell
	legendary := card.Chars.Supertypes&def.Legendary != 0 && card.Chars.Is(def.Instant|def.Sorcery)
	return card.Timing != Particular && card.Eases == 0 && !card.ChangesAsSpell && !card.SeesItself && len(card.Pricing) == 0 && !legendary &&
		card.Cost.Exists && card.Cost.X == 0 && !card.HasEithers &&
		(len(spell.Slots) == 0 || len(spell.Slots) == 1 && takesAnyPlayer(spell.Slots[0])) && spell.Modes == nil && spell.Cond == nil && spell.Cost == nil && spell.Word == nil
}

// takesAnyPlayer reports whether a slot is for one target, which may be any player.
func takesAnyPlayer(slot *Node) bool {
	arguments, roles := 0, slot.slots()
	for _, arg := range roles[def.RoleWho:] {
		if *arg != nil {
			arguments++
		}
	}
	return slot.What.Op == def.OpAnyTarget && slot.As != nil && arguments == 2 && slot.Flags == 0
}

// isPlain reports whether a mana ability taps its permanent for one mana that can pay for anything, and can always be activated.
func isPlain(n *Node) bool {
	return n.Simple && n.Zone == def.Battlefield && n.Cond == nil && n.Who == nil && n.List == nil && n.Makes.What == nil && !n.Has(def.FlagSorcerySpeed|def.FlagInstantSpeed) &&
		len(n.Yields) > 0 && !slices.ContainsFunc(n.Yields, func(y Yield) bool { return y.Mana.Total() != 1 })
}
