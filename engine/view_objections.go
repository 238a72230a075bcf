package engine

import "github.com/manaproof/manaproof/engine/def"

// Ground is the kind of reason for which an action is refused.
type Ground uint8

// The grounds.
const (
	GroundTiming Ground = iota + 1
	GroundCost
	GroundTarget
	GroundRestriction
)

func (g Ground) String() string { return [...]string{"", "timing", "cost", "target", "restriction"}[g] }

// complaint is one particular reason for a refusal. The predicates that list options return these, so that
// what is offered and what is explained can't drift apart.
type complaint uint8

// objection is a complaint, and the object that is behind it. Its zero value objects to nothing.
type objection struct {
	why complaint
	by  Ref
}

const (
	notMainPhase complaint = iota + 1
	notYourTurn
	noPriority
	wrongMoment
	conditionUnmet
	notYours
	notYourAttacker
	notYourBlocker
	spellMoment
	spellCondition
	landTiming
	abilityTiming
	loyaltyTiming
	wrongZone
	wrongKind
	noSuchAbility
	forbidden
	noLegend
	noLandPlay
	usedUp
	loyaltyUsed
	spentExhaust
	noBoast
	noManaCost
	costForbidden
	lacksMana
	lacksCounters
	lacksEnergy
	lacksLife
	lacksObjects
	lacksPower
	wrongTotal
	zeroX
	lacksCommander
	spentTwice
	noSuchWay
	alreadyUntapped
	alreadyTapped
	sickTapper
	noX
	wrongModes
	noTarget
	wrongTargetCount
	notDescribed
	targetsItself
	targetTwice
	hasShroud
	hasHexproof
	hasProtection
	targetForbidden
	notACreature
	isABattle
	tappedAttacker
	sickAttacker
	hasDefender
	notADefender
	attackForbidden
	attacksAlone
	tooManyAttackers
	tooManyBlockers
	mustAttack
	declaredTwice
	tappedBlocker
	notAnAttacker
	attacksAnother
	evadesByFlying
	evadesByFear
	evadesByIntimidate
	evadesByShadow
	evadesByHorsemanship
	evadesBySkulk
	evadesByLandwalk
	evadesByProtection
	blockForbidden
	blocksTooMany
	needsTwoBlockers
	wrongBlockerCount
	blocksAlone
	unpaidDeclaration
	mustBlock
)

// complaints says what each means. In a text, $1 is the object at fault and $2 the one behind the objection.
var complaints = [...]struct {
	ground     Ground
	rule, text string
}{
	notMainPhase:         {GroundTiming, "CR 117.1a", "$1 needs its player's own main phase and an empty stack"},
	notYourTurn:          {GroundTiming, "CR 305.3", "$1 can be played only in its player's own turn"},
	noPriority:           {GroundTiming, "CR 117.1", "$1 can be used only by a player who has priority"},
	wrongMoment:          {GroundTiming, "CR 602.5", "$1 can be used only at another time"},
	conditionUnmet:       {GroundRestriction, "CR 602.5", "the condition for using $1 is not met"},
	notYours:             {GroundRestriction, "CR 602.2", "$1 is not this player's to use"},
	notYourAttacker:      {GroundRestriction, "CR 508.1a", "$1 is not the active player's"},
	notYourBlocker:       {GroundRestriction, "CR 509.1a", "$1 is not the defending player's"},
	spellMoment:          {GroundTiming, "CR 601.3", "$1 can be cast only at another time"},
	spellCondition:       {GroundRestriction, "CR 601.3", "the condition for casting $1 is not met"},
	landTiming:           {GroundTiming, "CR 305.1", "$1 can be played only in its player's own main phase, with the stack empty"},
	abilityTiming:        {GroundTiming, "CR 602.5d", "this ability of $1 needs its player's own main phase and an empty stack"},
	loyaltyTiming:        {GroundTiming, "CR 606.3", "a loyalty ability of $1 needs its player's own main phase and an empty stack"},
	wrongZone:            {GroundRestriction, "CR 601.3", "nothing lets this player use $1 from where it is"},
	wrongKind:            {GroundRestriction, "CR 305.9", "a land is played and any other card is cast, so this doesn't fit $1"},
	noSuchAbility:        {GroundRestriction, "CR 602.2", "$1 has no such activated ability"},
	forbidden:            {GroundRestriction, "CR 101.2", "an effect of $2 forbids it"},
	noLegend:             {GroundRestriction, "CR 205.4e", "$1 is legendary, and its player has no legendary creature or planeswalker"},
	noLandPlay:           {GroundRestriction, "CR 305.2", "no land play is left this turn"},
	usedUp:               {GroundRestriction, "CR 602.5b", "this ability of $1 can't be activated again this turn"},
	loyaltyUsed:          {GroundRestriction, "CR 606.3", "a loyalty ability of $1 has already been activated this turn"},
	spentExhaust:         {GroundRestriction, "CR 702.177a", "this exhaust ability of $1 has already been activated"},
	noBoast:              {GroundRestriction, "CR 702.142a", "$1 has not attacked this turn, or has already boasted"},
	noManaCost:           {GroundCost, "CR 118.6", "$1 has no mana cost, so its cost is unpayable"},
	costForbidden:        {GroundCost, "CR 614.17b", "an effect of $2 forbids a part of the cost of $1"},
	lacksMana:            {GroundCost, "CR 118.3", "not enough mana"},
	lacksCounters:        {GroundCost, "CR 118.3", "$1 has too few counters"},
	lacksEnergy:          {GroundCost, "CR 118.3", "not enough energy"},
	lacksLife:            {GroundCost, "CR 119.4", "not enough life"},
	lacksObjects:         {GroundCost, "CR 118.3", "too few cards or permanents can pay the cost of $1"},
	lacksPower:           {GroundCost, "CR 118.3", "the creatures that could be tapped for $1 have too little power"},
	noSuchWay:            {GroundRestriction, "CR 601.3", "$1 can't be cast in that way"},
	spentTwice:           {GroundCost, "CR 118.3", "each part of the cost of $1 could be paid, but not all of them"},
	alreadyUntapped:      {GroundCost, "CR 107.6", "$1 is untapped"},
	zeroX:                {GroundCost, "CR 107.3a", "X can't be 0"},
	lacksCommander:       {GroundCost, "CR 903.4f", "the cost depends on a commander's colors, and there is no commander"},
	wrongTotal:           {GroundCost, "CR 118.3", "nothing that could pay the cost of $1 has that total mana value"},
	alreadyTapped:        {GroundCost, "CR 107.5", "$1 is already tapped"},
	sickTapper:           {GroundCost, "CR 302.6", "$1 is summoning sick, so it can't pay {T}"},
	noX:                  {GroundRestriction, "CR 107.3a", "no X is chosen for $1"},
	wrongModes:           {GroundRestriction, "CR 700.2", "$1 doesn't offer that choice of modes"},
	noTarget:             {GroundTarget, "CR 601.2c", "$1 has too few legal targets"},
	wrongTargetCount:     {GroundTarget, "CR 601.2c", "$1 doesn't take that number of targets"},
	notDescribed:         {GroundTarget, "CR 601.2c", "$1 is not what $2 targets"},
	targetsItself:        {GroundTarget, "CR 115.5", "$1 can't target itself"},
	targetTwice:          {GroundTarget, "CR 601.2c", "$1 is chosen twice for one use of the word target"},
	hasShroud:            {GroundTarget, "CR 702.18a", "$1 has shroud"},
	hasHexproof:          {GroundTarget, "CR 702.11b", "$1 has hexproof"},
	hasProtection:        {GroundTarget, "CR 702.16b", "$1 has protection from it"},
	targetForbidden:      {GroundTarget, "CR 101.2", "an effect of $2 keeps $1 from being targeted"},
	isABattle:            {GroundRestriction, "CR 508.1a", "$1 is a battle, and so can't attack or block"},
	notACreature:         {GroundRestriction, "CR 506.3", "$1 is not a creature on the battlefield"},
	tappedAttacker:       {GroundRestriction, "CR 508.1a", "$1 is tapped"},
	sickAttacker:         {GroundRestriction, "CR 302.6", "$1 is summoning sick"},
	hasDefender:          {GroundRestriction, "CR 702.3b", "$1 has defender"},
	notADefender:         {GroundRestriction, "CR 508.1b", "$2 is not an opponent or an opponent's planeswalker"},
	attackForbidden:      {GroundRestriction, "CR 508.1c", "an effect of $2 keeps $1 from making that attack"},
	attacksAlone:         {GroundRestriction, "CR 508.1c", "$1 can't be the only attacker"},
	tooManyAttackers:     {GroundRestriction, "CR 508.1c", "$1 can't attack together with so many other creatures"},
	tooManyBlockers:      {GroundRestriction, "CR 509.1b", "$1 can't block together with so many other creatures"},
	mustAttack:           {GroundRestriction, "CR 508.1d", "$1 must attack"},
	declaredTwice:        {GroundRestriction, "CR 508.1b", "$1 is declared twice"},
	tappedBlocker:        {GroundRestriction, "CR 509.1a", "$1 is tapped"},
	notAnAttacker:        {GroundRestriction, "CR 509.1a", "$2 is not attacking"},
	attacksAnother:       {GroundRestriction, "CR 802.4a", "$2 is attacking another player, or a planeswalker of theirs"},
	evadesByFlying:       {GroundRestriction, "CR 702.9b", "$2 has flying, and $1 has neither flying nor reach"},
	evadesByFear:         {GroundRestriction, "CR 702.36b", "$2 has fear, and $1 is neither black nor an artifact"},
	evadesByLandwalk:     {GroundRestriction, "CR 702.14c", "$2 has landwalk for a land that the controller of $1 has"},
	evadesByProtection:   {GroundRestriction, "CR 702.16f", "$2 has protection from $1"},
	evadesByIntimidate:   {GroundRestriction, "CR 702.13b", "$2 has intimidate, and $1 is no artifact and shares no color with it"},
	evadesByShadow:       {GroundRestriction, "CR 702.28b", "only one of $1 and $2 has shadow"},
	evadesByHorsemanship: {GroundRestriction, "CR 702.31b", "$2 has horsemanship, and $1 doesn't"},
	evadesBySkulk:        {GroundRestriction, "CR 702.118b", "$2 has skulk, and $1 has greater power"},
	wrongBlockerCount:    {GroundRestriction, "CR 509.1b", "$2 can't be blocked by that number of creatures"},
	blocksAlone:          {GroundRestriction, "CR 509.1b", "$1 can't be the only blocker"},
	unpaidDeclaration:    {GroundCost, "CR 118.3", "the total cost of the declaration with $1 can't be paid"},
	blockForbidden:       {GroundRestriction, "CR 509.1b", "an effect of $2 keeps $1 from making that block"},
	blocksTooMany:        {GroundRestriction, "CR 509.1a", "$1 can't block that many creatures"},
	needsTwoBlockers:     {GroundRestriction, "CR 702.111b", "$2 has menace, and $1 would be its only blocker"},
	mustBlock:            {GroundRestriction, "CR 509.1c", "$1 is required to make a block that is left out"},
}

// conditionObjection is the objection of an unmet "only if", which is one of timing if it speaks of steps or turns.
func conditionObjection(cond *node, ofTiming, otherwise complaint) objection {
	timing := false
	cond.Walk(func(n *node) bool {
		timing = timing || n.Op == def.OpDuring || n.Op == def.OpBefore
		return !timing
	})
	if timing {
		return objection{why: ofTiming}
	}
	return objection{why: otherwise}
}
