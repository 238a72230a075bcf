package engine

import "github.com/manaproof/manaproof/engine/def"

// facets is a set of the things that a value can depend on. A cache is dropped when one that it read is touched.
type facets uint32

const (
	facetBoard facets = 1 << iota // what is on the battlefield, with its counters and attachments, and the lasting effects
	facetSize                     // counters and effects that only change power and toughness
	facetWatch                    // shields and delayed triggers, which bear on nothing until an event comes
	facetTapped
	facetCombat
	facetZones // the other zones
	facetPlayers
	facetStep
	facetTurn
	facetHistory
	facetDamage
	facetMeans0 // what the first player can pay with: their untapped permanents, pool, life and counters
	facetMeans1
	facetHand0
	facetHand1
	facetMain // whether a player could cast a sorcery, which the menu notices by itself

	// The rest are never touched. They say which layers could change a value, and what a scope must carry.
	readsControl
	readsTypes
	readsSubtypes
	readsColors
	readsAbilities
	readsSize
	readsLocal // a $variable
	readsThat
	readsX
	readsSelf // the object that has the ability, or something that it refers to
	readsTargetCount
	removesAbilities
	spendsTotals // it takes energy or counters away

	allFacets = readsControl - 1
)

func meansOf(p Player) facets { return facetMeans0 << p }
func handOf(p Player) facets  { return facetHand0 << p }

func opReads(op def.Op) facets {
	switch op {
	case def.OpTapped, def.OpUntapped:
		return facetTapped
	case def.OpAttacking, def.OpBlocking, def.OpBlocked, def.OpFoughtThisCombat, def.OpSaddled:
		return facetCombat
	case def.OpUnblocked:
		return facetCombat | facetStep
	case def.OpIn, def.OpTop, def.OpSpell, def.OpAbilityOf, def.OpAbove, def.OpBecame, def.OpTargetsOf, def.OpResolving, def.OpCostDiscard:
		return facetZones
	case def.OpDamageSource, def.OpTargetableBy, def.OpTargetsOnly:
		return allFacets
	case def.OpLife:
		return facetPlayers
	case def.OpCounters:
		return facetPlayers | facetSize
	case def.OpDuring, def.OpBefore, def.OpDefendingPlayer:
		return facetStep
	case def.OpActivePlayer, def.OpHeldSinceTurnBegan, def.OpUntappedLandsAtStart:
		return facetTurn
	case def.OpTimes, def.OpTotal, def.OpHappened:
		return facetHistory
	case def.OpYou, def.OpOpponent, def.OpControlledBy, def.OpControllerOf:
		return readsControl
	case def.OpType, def.OpSupertype, def.OpAnyTarget, def.OpPermanentCard:
		return readsTypes
	case def.OpSubtype:
		return readsSubtypes
	case def.OpThis, def.OpOther, def.OpAttached, def.OpGrantor, def.OpThisAbility:
		return readsSelf
	case def.OpVar: // it may hold a chosen subtype or color
		return readsSelf | readsSubtypes | readsColors
	case def.OpColor, def.OpColorless:
		return readsColors
	case def.OpHas, def.OpHasManaAbility:
		return readsAbilities | readsTypes | readsSubtypes
	case def.OpPower, def.OpToughness:
		return facetSize | readsSize | readsTypes
	case def.OpThatObject, def.OpThatSource, def.OpThatPlayer, def.OpThatMuch:
		return readsThat
	case def.OpX:
		return readsX
	case def.OpCostEnergy, def.OpCostCounters, def.OpRemoveCounters, def.OpMoveCounters:
		return spendsTotals | facetSize
	case def.OpCostTapOthers:
		return facetSize
	case def.OpTargetCount:
		return readsTargetCount
	}
	return 0
}
