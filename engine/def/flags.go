package def

// Flags is a set of bare words that adjust a node; each Spec lists those it takes. FlagMuted is the prover's:
// a muted effect still asks its Requests, and changes nothing.
type Flags uint64

// The values of Flags.
const (
	FlagNoRegeneration Flags = 1 << iota
	FlagTapped
	FlagAttacking
	FlagBottom
	FlagRandom
	FlagFaceDown
	FlagAnyNumber
	FlagAll
	FlagOptional
	FlagOnce
	FlagRepeating
	FlagInAnyOrder
	FlagUndercity
	FlagSorcerySpeed
	FlagExhaust
	FlagBoast
	FlagCombat
	FlagNoncombat
	FlagExcess
	FlagByEffect
	FlagByLife
	FlagInUntapStep
	FlagEntering
	FlagOneOrMore
	FlagFree
	FlagAnyMana
	FlagSpellsOnly
	FlagLandsPay
	FlagWarded
	FlagAsCast
	FlagDiscounting
	FlagCopy
	FlagDifferentNames
	FlagKeepMana
	FlagUnblock
	FlagNewTargets
	FlagManaSpeed
	FlagUnlimited
	FlagEach
	FlagEachPlayer
	FlagKeepsAura
	FlagLast
	FlagStillFound
	FlagCrewing
	FlagSaddling
	FlagCycling
	FlagExploiting
	FlagOrMore
	FlagInstantSpeed
	FlagCommanderIdentity
	FlagTransformed
	FlagAlternative
	FlagAfterStep
	FlagExtra
	FlagTheirOwn
	FlagMuted
)

// FlagsNames holds the word for each bit of Flags.
var FlagsNames = [...]string{
	"no-regeneration", "tapped", "attacking", "bottom", "random", "face-down", "any-number", "all", "optional", "once",
	"repeating", "in-any-order", "undercity", "sorcery-speed", "exhaust", "boast", "combat", "noncombat", "excess", "by-effect", "by-life",
	"in-untap-step", "entering", "one-or-more", "free", "any-mana", "spells-only", "lands-pay", "warded", "as-cast", "discounting", "copy", "different-names",
	"keep-mana", "unblock", "new-targets", "mana-speed", "unlimited", "each", "each-player", "keeps-aura", "last",
	"still-found", "crewing", "saddling", "cycling", "exploiting", "or-more", "instant-speed", "commander-identity",
	"transformed", "alternative", "after-this-step", "extra", "their-own", "muted",
}

// Words lists the members of the set.
func (f Flags) Words() []string { return words(uint64(f), FlagsNames[:]) }
