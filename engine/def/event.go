package def

// EventKind is a kind of thing that happens in a game. Package engine describes each.
type EventKind uint8

// The kinds of event that nodes can watch or make.
const (
	EvNone EventKind = iota
	EvTurnBegins
	EvStepBegins
	EvMove
	EvEnter
	EvDraw
	EvDamage
	EvGainLife
	EvLoseLife
	EvTap
	EvUntap
	EvPutCounters
	EvRemoveCounters
	EvAttach
	EvDetach
	EvChangeHands
	EvCreateTokens
	EvDesignate
	EvAttempt
	EvPerform
	EvRegenerate
	EvDaytime
	EvMutate
	EvPhaseOut
	EvPhaseIn
	EvPlayLand
	EvCast
	EvCopySpell
	EvActivate
	EvResolve
	EvTurnFaceUp
	EvTargeted
	EvCrew
	EvSaddle
	EvAttack
	EvBlock
	EvBecomeBlocked
	EvUnblocked
	EvBlocksCreature
	EvBlockedByCreature
	EvAssign
	EvLoseGame
	EvWinGame
	EvTappedForMana
	EvTransform
	EventLimit
)

// EventKinds is a set of the kinds below EventLimit.
type EventKinds uint64

// StateTriggers is the member of an EventKinds that stands for state triggers, which no event fires.
const StateTriggers EventKinds = 1 << EventLimit

// Set is the set that holds only k.
func (k EventKind) Set() EventKinds { return 1 << k }
