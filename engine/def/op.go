package def

// Op is a kind of node. Specs holds the name, parameters and meaning of each.
type Op uint16

// The kinds of node.
const (
	OpInvalid Op = iota

	// Leaves.
	OpList
	OpNumber
	OpMana
	OpColor
	OpType
	OpSupertype
	OpSubtype
	OpKeyword
	OpZone
	OpSteps
	OpCounter
	OpName
	OpVar
	OpParam
	OpAnd
	OpOr
	OpNot

	// Selectors.
	OpThis
	OpThisAbility
	OpGrantor
	OpAttached
	OpIt
	OpThatObject
	OpThatSource
	OpThatPlayer
	OpYou
	OpOpponent
	OpPlayer
	OpActivePlayer
	OpDefendingPlayer
	OpControllerOf
	OpOwnerOf
	OpOpponentOf
	OpTargetsOf
	OpBecame
	OpTop
	OpIn
	OpPermanent
	OpSpell
	OpAbilityOf
	OpCard
	OpPermanentCard
	OpToken
	OpCommander
	OpAnyTarget
	OpDamageSource
	OpOther
	OpColorless
	OpWhere
	OpControlledBy
	OpOwnedBy
	OpNamed
	OpHas
	OpHasManaAbility
	OpTapped
	OpUntapped
	OpFaceDown
	OpSaddled
	OpAttacking
	OpBlocking
	OpBlocked
	OpUnblocked
	OpFoughtThisCombat
	OpHeldSinceTurnBegan
	OpAttachedTo
	OpAbove
	OpTargetableBy
	OpTargetsOnly
	OpPayableBySpentMana

	// Amounts.
	OpX
	OpThatMuch
	OpShare
	OpCount
	OpPower
	OpToughness
	OpManaValue
	OpLife
	OpCounters
	OpUntappedLandsAtStart
	OpTargetCount
	OpTimes
	OpTotal
	OpPlus
	OpMinus
	OpProduct
	OpDivideDown
	OpDivideUp
	OpMin
	OpMax
	OpGreatest
	OpLeast
	OpEither

	// Conditions.
	OpEqual
	OpLess
	OpAtMost
	OpMore
	OpAtLeast
	OpExists
	OpIs
	OpDuring
	OpBefore
	OpHappened
	OpResolving

	// Events.
	OpMoves
	OpEnters
	OpLeaves
	OpDies
	OpDestroyed
	OpSacrificed
	OpCountered
	OpRegenerates
	OpDiscards
	OpDraws
	OpStepBegins
	OpTurnBegins
	OpAttacks
	OpBlocks
	OpBecomesBlocked
	OpAssigns
	OpDeals
	OpDealt
	OpBecomesTapped
	OpBecomesUntapped
	OpTappedForMana
	OpBecomesAttached
	OpBecomesTarget
	OpCasts
	OpPlaysLand
	OpActivates
	OpResolves
	OpCrews
	OpSaddles
	OpGainsLife
	OpLosesLife
	OpGetsCounters
	OpLosesCounters
	OpCreatesTokens
	OpLosesGame
	OpWinsGame
	OpState

	// Abilities.
	OpSpellAbility
	OpActivated
	OpTriggered
	OpStatic
	OpDefines
	OpEnchant
	OpProtection
	OpLandwalk

	// Costs.
	OpCostTap
	OpCostGeneric
	OpCostManaOf
	OpCostLoyalty
	OpCostEnergy
	OpCostLife
	OpCostCounters
	OpCostSacrifice
	OpCostDiscard
	OpCostExile
	OpCostReturn
	OpCostTapOthers
	OpCostUntap
	OpCostPutCounters

	// Durations.
	OpThisTurn
	OpThisCombat
	OpThisResolution
	OpUntilYourNextTurn
	OpForever
	OpAsLongAs
	OpDuringNext

	// Changes.
	OpBoost
	OpBasePT
	OpSwitchPT
	OpGain
	OpLose
	OpLoseAll
	OpAddTypes
	OpSetTypes
	OpSetColors
	OpKeepColor
	OpNoManaCost
	OpKeepAbility
	OpControl

	// Statics.
	OpAffect
	OpWhile
	OpCant
	OpCantAttack
	OpCantAttackAlone
	OpMustAttack
	OpIgnoreDefender
	OpAttackAsHasty
	OpCantBlock
	OpCantBeBlocked
	OpMustBlock
	OpExtraBlocks
	OpBlockByPiles
	OpUntapLimit
	OpHandSize
	OpExtraLands
	OpCostsMore
	OpCostsLess
	OpCostsAtLeast
	OpSpendAs
	OpMayPlay
	OpMayLook
	OpExtraTrigger
	OpRenewExhaust
	OpBoastLimit
	OpControlPlayer
	OpSpecialAction
	OpInstead
	OpFirst
	OpAsEnters
	OpChangeAmount
	OpReroute
	OpPrevent
	OpRedirect

	// Effects.
	OpTarget
	OpModes
	OpOneOf
	OpMode
	OpIf
	OpMay
	OpMayPay
	OpUnless
	OpPayAny
	OpForEach
	OpTogether
	OpRemember
	OpLet
	OpChoose
	OpChooseNumber
	OpChooseTrait
	OpChooseBasicType
	OpChooseName
	OpLasting
	OpDelayed
	OpReflexive
	OpDamage
	OpFight
	OpGainLife
	OpLoseLife
	OpDraw
	OpDiscard
	OpDiscardCards
	OpMill
	OpScry
	OpDestroy
	OpRegenerate
	OpSacrifice
	OpMove
	OpShuffleIn
	OpShuffle
	OpSearch
	OpReveal
	OpRevealUntil
	OpLook
	OpTap
	OpUntap
	OpPutCounters
	OpRemoveCounters
	OpMoveCounters
	OpRepeatCounter
	OpGetEnergy
	OpAttach
	OpCreateToken
	OpTokenOf
	OpCreateCopy
	OpBecomeCopy
	OpCreateEmblem
	OpCounterSpell
	OpCopySpell
	OpRetarget
	OpChangeTarget
	OpCast
	OpPlay
	OpAddMana
	OpAddAnyColor
	OpAddProduced
	OpEmptyPool
	OpActivateMana
	OpExchangeControl
	OpChangeColorWord
	OpChangeLandWord
	OpTurnFaceUp
	OpRemoveFromCombat
	OpMakeBlock
	OpBecomeSaddled
	OpExtraTurn
	OpEndTurn
	OpWin
	OpLoseGame
	OpDrawGame

	OpLimit // one more than the last Op that is no macro
)
