package mutant

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// class says whether a change to an argument is one of what is legal or asked.
func (s *site) class() Class {
	line, param := s.statement()
	n := line.node
	switch {
	case param.Kind == def.KindDuration:
		return Effect
	case param.Kind == def.KindCost:
		return Legality
	case n.IsMacro("fabricate"), n.Op == def.OpAddAnyColor && param.Role == def.RoleAmount, n.Op == def.OpMove && param.Role != def.RoleWhat:
		return Effect
	case n.Op == def.OpAddMana && param.Role == def.RoleWhat:
		return Legality
	case n.Op == def.OpAddMana && param.Role != def.RoleWho:
		return Effect
	case n.Op == def.OpSpellAbility:
		return Legality
	}
	// Whatever decides whether a block runs also decides whether its Requests are made.
	return classOf(n)
}

// classOf is the class of the loss of a whole statement.
func classOf(n *def.Node) Class {
	if decides(n) || n.IsMacro() && slices.ContainsFunc(def.Expand(n), func(part *def.Node) bool { return classOf(part) == Legality }) {
		return Legality
	}
	for i, param := range def.Specs[n.Op].Params {
		if param.List && param.Kind&(def.KindEffect|def.KindMode|def.KindStatic) != 0 &&
			slices.ContainsFunc(itemsOf(n.Args[i]), func(item *def.Node) bool { return classOf(item) == Legality }) {
			return Legality
		}
	}
	return Effect
}

// effectKeywords is the keywords that change what happens, but not what may be done.
const effectKeywords = def.FirstStrike | def.DoubleStrike | def.Deathtouch | def.Indestructible | def.Lifelink | def.Vigilance |
	def.Infect | def.Wither | def.Changeling

// decides reports whether a statement itself asks a player something, or says what a player may do.
func decides(n *def.Node) bool {
	switch n.Op {
	case def.OpKeyword:
		return n.Keyword&effectKeywords == 0
	case def.OpActivated, def.OpEnchant, def.OpProtection, def.OpLandwalk, def.OpHexproofFrom:
		return true
	case def.OpAttackCost, def.OpBlockCost, def.OpCantBlockAlone, def.OpBlockerCount, def.OpMustBeBlocked, def.OpAssignsAsUnblocked, def.OpMayNotUntap:
		return true
	case def.OpCantAttack, def.OpCantAttackAlone, def.OpMustAttack, def.OpIgnoreDefender, def.OpAttackAsHasty, def.OpCantBlock,
		def.OpCantBeBlocked, def.OpMustBlock, def.OpExtraBlocks, def.OpBlockByPiles, def.OpUntapLimit, def.OpHandSize, def.OpExtraLands,
		def.OpCostsMore, def.OpCostsLess, def.OpCostsAtLeast, def.OpSpendAs, def.OpMayPlay, def.OpRenewExhaust, def.OpBoastLimit,
		def.OpControlPlayer, def.OpSpecialAction:
		return true
	case def.OpAttacksOnlyAlone, def.OpAttackLimit, def.OpBlockLimit, def.OpCantPay, def.OpExtraVote, def.OpSearchLimit, def.OpLoyaltyLimit, def.OpExtraLoyalty, def.OpActivateAsInstant, def.OpActivateAsHasty, def.OpCrewsWith, def.OpBlocksAsThough, def.OpTargetsAsThough, def.OpSpendAsAny:
		return true
	case def.OpCant:
		return contains(n.Arg(def.RoleEvent), func(event *def.Node) bool { return slices.Contains(actionEvents, event.Op) })
	case def.OpTarget, def.OpModes, def.OpOneOf, def.OpMay, def.OpMayPay, def.OpUnless, def.OpPayAny, def.OpChooseNumber, def.OpChooseTrait,
		def.OpChooseBasicType, def.OpChooseColor, def.OpChooseCreatureType, def.OpChooseName, def.OpScry, def.OpSurveil, def.OpVote, def.OpVenture, def.OpOpeningAction, def.OpSearch, def.OpRepeatCounter, def.OpRetarget, def.OpCast, def.OpPlay,
		def.OpAddAnyColor, def.OpActivateMana, def.OpChangeColorWord, def.OpChangeLandWord, def.OpMoveCounters:
		return true
	case def.OpChoose, def.OpDiscard:
		return n.Flags&def.FlagRandom == 0
	case def.OpSacrifice:
		return n.Arg(def.RoleAmount) != nil
	case def.OpMove:
		return def.Zone(n.Arg(def.RoleTo).N) == def.Library && n.Flags&def.FlagRandom == 0
	case def.OpAddMana:
		return len(n.Arg(def.RoleItems).Args) > 1
	case def.OpCopySpell:
		return n.Flags&def.FlagNewTargets != 0 || n.Arg(def.RoleOther) != nil
	}
	return n.Flags&def.FlagOptional != 0
}

// actionEvents is the events that players choose to bring about.
var actionEvents = []def.Op{def.OpCasts, def.OpPlaysLand, def.OpActivates, def.OpAttacks, def.OpBlocks, def.OpBecomesBlocked,
	def.OpCrews, def.OpSaddles, def.OpBecomesTarget, def.OpBecomesAttached, def.OpSacrificed}
