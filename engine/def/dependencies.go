package def

// Deps is a set of the things that a value can depend on. A cache is dropped when one that it read is touched.
type Deps uint64

// The parts of a game that change.
const (
	DepBoard Deps = 1 << iota // what is on the battlefield, with its counters and attachments, and the lasting effects
	DepSize                   // counters and effects that only change power and toughness
	DepWatch                  // shields and delayed triggers, which change no characteristics
	DepTapped
	DepCombat
	depLibraries
	depHands
	depGraveyards
	depExile
	depStack
	DepProgress // how far what is on the stack has come in being paid for, or in resolving
	depOtherZones
	DepPlayers
	DepStep
	DepTurn
	DepHistory
	DepDamage
	DepMain // whether a player could cast a sorcery, which the list of options notices by itself

	firstMeans // one for each seat from here
	firstHand  = firstMeans << MaxPlayers
	firstRead  = firstHand << MaxPlayers

	// DepZones is what lies in the zones, in what order, and what has been announced for it.
	DepZones = depLibraries | depHands | depGraveyards | depExile | depStack | DepProgress | depOtherZones

	// AllDeps is every part that changes.
	AllDeps = firstRead - 1
)

// The rest are never touched. They say which layers could change a value, and what a scope must carry.
const (
	ReadsControl Deps = firstRead << iota
	ReadsTypes
	ReadsSubtypes
	ReadsColors
	ReadsAbilities
	ReadsSize
	ReadsLocal // a $variable
	ReadsThat
	ReadsX
	ReadsSelf    // the object that has the ability, or something that it refers to
	ReadsNumbers // how many objects or events there are
	RemovesAbilities
	SpendsTotals // it takes energy or counters away
	AsksTheRules // what is allowed or seen decides its value, so nothing that decides those may use it

	// ReadsNothing is what a Spec says of a node that depends only on its arguments.
	ReadsNothing

	readsEverything = AllDeps | ReadsControl | ReadsTypes | ReadsSubtypes | ReadsColors | ReadsAbilities | ReadsSize
)

// DepMeans is what a player can pay with: their untapped permanents, unspent mana, life and counters.
func DepMeans(p Player) Deps { return firstMeans << p }

// DepHand is a player's hand.
func DepHand(p Player) Deps { return firstHand << p }

// DepZone is the part of DepZones that changes when an object comes to a zone or leaves it.
func DepZone(z Zone) Deps { return zoneDeps[z] }

var zoneDeps = [len(ZoneNames)]Deps{Nowhere: depOtherZones, Library: depLibraries, Hand: depHands, Graveyard: depGraveyards, Sideboard: depOtherZones,
	Battlefield: depOtherZones, Stack: depStack, Exile: depExile, Command: depOtherZones, Entering: depOtherZones}
