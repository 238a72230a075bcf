package engine

import "github.com/manaproof/manaproof/engine/def"

// EventKind is a kind of thing that happens. The comments name the fields of its Entry.
// Source, where not mentioned, is the spell, or the source of the ability, that caused it.
type EventKind = def.EventKind

// The kinds of event that go through the pipeline, where they can be stopped or replaced and can trigger abilities.
const (
	evCancelled         = def.EvNone
	EvTurnBegins        = def.EvTurnBegins        // Player
	EvStepBegins        = def.EvStepBegins        // Player is the active player
	EvMove              = def.EvMove              // Object goes From To for a Cause; Word is the rule, if a state-based action did it
	EvEnter             = def.EvEnter             // Object enters under Player's control, attached to Others; Word is "tapped" if it is
	EvDraw              = def.EvDraw              // Player draws Object
	EvDamage            = def.EvDamage            // Source deals Amount to Object, in Combat or not
	EvGainLife          = def.EvGainLife          // Player, Amount
	EvLoseLife          = def.EvLoseLife          // Player, Amount; Cause is ByDamage, ByCost or ByInstruction
	EvTap               = def.EvTap               // Object
	EvUntap             = def.EvUntap             // Object
	EvPutCounters       = def.EvPutCounters       // Amount counters of kind Word on Object
	EvRemoveCounters    = def.EvRemoveCounters    // the same
	EvAttach            = def.EvAttach            // Source becomes attached to Object
	EvDetach            = def.EvDetach            // not in the Journal, which has EvUnattach
	EvChangeHands       = def.EvChangeHands       // not in the Journal, which has EvControlChange
	EvCreateTokens      = def.EvCreateTokens      // Player creates Amount tokens named Word
	EvDesignate         = def.EvDesignate         // Object, which may be a player, gets the designation Word, with the number Amount
	EvAttempt           = def.EvAttempt           // not in the Journal
	EvPerform           = def.EvPerform           // Player, or their Object, has performed the deed Word
	EvRegenerate        = def.EvRegenerate        // Object
	EvDaytime           = def.EvDaytime           // it becomes Word, which is "day" or "night"; Amount is 1 if it was the other
	EvMutate            = def.EvMutate            // the spell Source merges with Object; Word is "over" or "under"
	EvPhaseOut          = def.EvPhaseOut          // Object
	EvPhaseIn           = def.EvPhaseIn           // Object
	EvPlayLand          = def.EvPlayLand          // Player, Object
	EvCast              = def.EvCast              // Player casts Object, with Amount as X, Others as targets and Word as its modes
	EvCopySpell         = def.EvCopySpell         // not in the Journal, which has EvCopy
	EvActivate          = def.EvActivate          // the same, for an ability of Object
	EvResolve           = def.EvResolve           // Player's spell Object, or ability of Object, starts to resolve
	EvTurnFaceUp        = def.EvTurnFaceUp        // Object
	EvTargeted          = def.EvTargeted          // not in the Journal
	EvCrew              = def.EvCrew              // Source crews Object
	EvSaddle            = def.EvSaddle            // Source saddles Object
	EvAttack            = def.EvAttack            // Object attacks Source
	EvBlock             = def.EvBlock             // Object starts to block
	EvBecomeBlocked     = def.EvBecomeBlocked     // Object is blocked
	EvUnblocked         = def.EvUnblocked         // not in the Journal
	EvBlocksCreature    = def.EvBlocksCreature    // not in the Journal
	EvBlockedByCreature = def.EvBlockedByCreature // not in the Journal
	EvAssign            = def.EvAssign            // not in the Journal
	EvLoseGame          = def.EvLoseGame          // Player; Word is the Ending
	EvWinGame           = def.EvWinGame           // Player
	EvTappedForMana     = def.EvTappedForMana     // not in the Journal
	EvTransform         = def.EvTransform         // Object, which was named Word
)

// The kinds of event that are only written to the Journal.
const (
	EvTriggered      = def.EventLimit + iota // an Ability of Source triggers for Player
	EvTriggerStacked                         // it goes on the stack, with Others as targets and Word as its modes
	EvRemoved                                // Player's spell or ability Object does nothing; Word says why
	EvBlocks                                 // Object blocks Source
	EvBand                                   // Others form a band
	EvLeaveCombat                            // Object is removed from combat
	EvUnattach                               // Object falls off
	EvUndesignate                            // Object no longer has the designation Word

	EvFlip          // Object, which was named Word
	EvProtect       // Player becomes the protector of Object
	EvAddMana       // Player adds the mana in Word
	EvSpendMana     // Player spends the mana in Word on Source
	EvLoseMana      // Player loses the unspent mana in Word
	EvReplaced      // an Ability of Source replaces an event that affects Object or Player
	EvPrevented     // an Ability of Source prevents Amount damage to Object
	EvEffectStarts  // a lasting effect of Source, described by Word, starts (on Object, if it has one)
	EvEffectEnds    // it ends
	EvControlChange // Player gains control of Object
	EvCopy          // Object is, or becomes, a copy of Source
	EvRetarget      // Others are the new targets of Object
	EvReveal        // Others are revealed
	EvLook          // Player looks at Others
	EvArrange       // Others go to the top of Player's library, top first; Word is "bottom" if they go there, or Amount is their place from the top
	EvShuffle       // Player's library
	EvChoose        // Player chooses Word, or Others
	EvEmblem        // Player gets Object
	EvCease         // Object, which is no card, ceases to exist
	EvDrawFails     // Player has no card to draw
	EvExtraTurn     // Player
	EvExtraSteps    // Word is added to the turn
	EvEndTurn       // an effect ends the turn
	EvMulligan      // Player; Word is "keep" or "mulligan"
	EvSpecialAction // Player takes a special action that an Ability of Source allows
	EvReversed      // Player could not finish paying for Object, and it is taken back (CR 733.1)
	EvGameOver      // Player wins, or is NoPlayer; Word is the Ending
	EventKindLimit
)

type eventKinds = def.EventKinds

// Cause is why an object moved, or a total changed.
type Cause uint8

// The causes.
const (
	ByInstruction Cause = iota // an effect says so
	ByDestruction
	BySacrifice
	ByDiscard
	ByMilling
	ByCountering
	ByResolving
	ByPlaying
	ByRule
	ByCost
	ByDamage
	ByLeaving // its owner or controller has left the game
	ByCopying // of tokens that are created as copies
)

func (c Cause) String() string {
	return [...]string{"effect", "destroyed", "sacrificed", "discarded", "milled", "countered", "resolved", "played", "rule", "cost", "damage", "left", "copied"}[c]
}

type eventFlags uint32

const (
	combatDamage eventFlags = 1 << iota
	byEffect                // not a cost, a rule or the result of combat damage
	noRegeneration
	exploited
	toBottom
	entersTapped
	entersAttacking
	joinsCombat        // it has been settled that it can, and what it attacks
	entersWithCounters // most of them, of the kind in dowry
	aimed              // it is to attack against, and nobody chooses
	turnedFaceDown
	asManifest
	withWard
	backFaceUp
	melding // host is the other card, and word the face of the two
	inUntapStep
	lastCounter
	forMana      // it pays in the place of mana, at the same time as the others that do (CR 601.2h)
	rerouted     // a replacement effect has changed where it goes
	followed     // whatever referred to the card goes on doing so (CR 400.7k)
	remembered   // already in the turn's history
	simultaneous // in the history, it happened together with the event before it
	settled      // nothing can stop or replace it any more
	capped
	onEntry // it is part of a permanent's entering
	unlogged
	keepOld // the variable gets the object as it was, not what it became
)

// event is something about to happen, or that has happened this turn.
type event struct {
	kind      EventKind
	cause     Cause
	from, to  def.Zone
	meant     def.Zone  // where it would have gone, had it not been a commander
	cardsTo   def.Zone  // where the cards of a merged token go, if not with it
	letGo     def.Zone  // where a commander's owner has agreed that it goes
	player    Player    // who acts or is affected, or else the object's controller
	under     Player    // who will control it, or who taps it or removes the counters
	seenBy    PlayerSet // who could see it before it moved
	pastCount uint8
	flags     eventFlags
	object    Ref
	source    Ref
	result    Ref         // what it became, or the stack object
	most      int32       // with capped, the most counters of that kind that it may come to; of damage that has been dealt, the excess
	pastFrom  int32       // in the history, where what its objects were starts
	host      Ref         // what it enters attached to
	against   Ref         // what it enters attacking, or is created for; who controls the effect that has it discarded
	shape     uint32      // for tokens, the key of the copiable changes that each is to have
	dowry     def.Counter // with entersWithCounters, their kind
	amount    int32
	whole     int32  // for tokens of several kinds that are created as one event, the same in each part
	word      uint32 // by kind: a Counter, FaceID, Step, Ending, nodeID, set of mana types or index into stateRules
	key       uint32 // with as, where to remember what came of it
	as        def.Var
}
