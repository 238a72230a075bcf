package def

// Deps is a set of the things that a value can depend on. A cache is dropped when one that it read is touched.
type Deps uint32

const (
	DepBoard Deps = 1 << iota // what is on the battlefield, with its counters and attachments, and the lasting effects
	DepSize                   // counters and effects that only change power and toughness
	DepWatch                  // shields and delayed triggers, which bear on nothing until an event comes
	DepTapped
	DepCombat
	DepZones // the other zones
	DepPlayers
	DepStep
	DepTurn
	DepHistory
	DepDamage
	DepMeans0 // what the first player can pay with: their untapped permanents, pool, life and counters
	DepMeans1
	DepHand0
	DepHand1
	DepMain // whether a player could cast a sorcery, which the menu notices by itself

	// The rest are never touched. They say which layers could change a value, and what a scope must carry.
	ReadsControl
	ReadsTypes
	ReadsSubtypes
	ReadsColors
	ReadsAbilities
	ReadsSize
	ReadsLocal // a $variable
	ReadsThat
	ReadsX
	ReadsSelf // the object that has the ability, or something that it refers to
	readsTargetCount
	RemovesAbilities
	SpendsTotals // it takes energy or counters away

	AllDeps = ReadsControl - 1
)

func OpReads(op Op) Deps {
	switch op {
	case OpTapped, OpUntapped:
		return DepTapped
	case OpAttacking, OpBlocking, OpBlocked, OpFoughtThisCombat, OpSaddled:
		return DepCombat
	case OpUnblocked:
		return DepCombat | DepStep
	case OpIn, OpTop, OpSpell, OpAbilityOf, OpAbove, OpBecame, OpTargetsOf, OpResolving, OpCostDiscard:
		return DepZones
	case OpDamageSource, OpTargetableBy, OpTargetsOnly:
		return AllDeps
	case OpLife:
		return DepPlayers
	case OpCounters:
		return DepPlayers | DepSize
	case OpDuring, OpBefore, OpDefendingPlayer:
		return DepStep
	case OpActivePlayer, OpHeldSinceTurnBegan, OpUntappedLandsAtStart:
		return DepTurn
	case OpTimes, OpTotal, OpHappened:
		return DepHistory
	case OpYou, OpOpponent, OpControlledBy, OpControllerOf:
		return ReadsControl
	case OpType, OpSupertype, OpAnyTarget, OpPermanentCard:
		return ReadsTypes
	case OpSubtype:
		return ReadsSubtypes
	case OpThis, OpOther, OpAttached, OpGrantor, OpThisAbility:
		return ReadsSelf
	case OpVar: // it may hold a chosen subtype or color
		return ReadsSelf | ReadsSubtypes | ReadsColors
	case OpColor, OpColorless:
		return ReadsColors
	case OpHas, OpHasManaAbility:
		return ReadsAbilities | ReadsTypes | ReadsSubtypes
	case OpPower, OpToughness:
		return DepSize | ReadsSize | ReadsTypes
	case OpThatObject, OpThatSource, OpThatPlayer, OpThatMuch:
		return ReadsThat
	case OpX:
		return ReadsX
	case OpCostEnergy, OpCostCounters, OpRemoveCounters, OpMoveCounters:
		return SpendsTotals | DepSize
	case OpCostTapOthers:
		return DepSize
	case OpTargetCount:
		return readsTargetCount
	}
	return 0
}
