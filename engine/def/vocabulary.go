package def

import (
	"math/bits"
	"slices"
)

// Types is a set of card types.
type Types uint16

// The values of Types.
const (
	Kindred Types = 1 << iota
	Enchantment
	Artifact
	Land
	Planeswalker
	Creature
	Battle
	Instant
	Sorcery
)

// TypesNames holds the word for each bit of Types.
var TypesNames = [...]string{
	"kindred", "enchantment", "artifact", "land", "planeswalker", "creature", "battle", "instant", "sorcery",
}

// Words lists the members of the set.
func (t Types) Words() []string { return words(uint64(t), TypesNames[:]) }

// PermanentTypes is the card types that can be on the battlefield.
const PermanentTypes = Enchantment | Artifact | Land | Planeswalker | Creature | Battle

// Supertypes is a set of supertypes.
type Supertypes uint8

// The values of Supertypes.
const (
	Basic Supertypes = 1 << iota
	Legendary
	Snow
	World
)

// SupertypesNames holds the word for each bit of Supertypes.
var SupertypesNames = [...]string{
	"basic", "legendary", "snow", "world",
}

// Words lists the members of the set.
func (s Supertypes) Words() []string { return words(uint64(s), SupertypesNames[:]) }

// Step is a step of the turn, or a main phase.
type Step uint8

// The values of Step.
const (
	StepUntap Step = iota
	StepUpkeep
	StepDraw
	StepPrecombatMain
	StepBeginningOfCombat
	StepDeclareAttackers
	StepDeclareBlockers
	StepFirstStrikeDamage
	StepCombatDamage
	StepEndOfCombat
	StepPostcombatMain
	StepEnd
	StepCleanup
)

// StepNames holds the word for each value of Step.
var StepNames = [...]string{
	"untap", "upkeep", "draw", "precombat main", "beginning of combat", "declare attackers", "declare blockers",
	"first-strike damage", "combat damage", "end of combat", "postcombat main", "end", "cleanup",
}

func (s Step) String() string { return StepNames[s] }

// Steps is a set of steps: bit n stands for Step n.
type Steps uint16

// The sets of steps that cards name.
const (
	MainPhases  Steps = 1<<StepPrecombatMain | 1<<StepPostcombatMain
	CombatPhase Steps = 1<<StepPostcombatMain - 1<<StepBeginningOfCombat
	DamageSteps Steps = 1<<StepFirstStrikeDamage | 1<<StepCombatDamage
	WholeTurn   Steps = 1<<(StepCleanup+1) - 1
)

// Has reports whether step is in the set.
func (s Steps) Has(step Step) bool { return s&(1<<step) != 0 }

func words(set uint64, names []string) []string {
	return appendWords(nil, set, names)
}

func appendWords(list []string, set uint64, names []string) []string {
	for ; set != 0 && bits.TrailingZeros64(set) < len(names); set &= set - 1 {
		list = append(list, names[bits.TrailingZeros64(set)])
	}
	return list
}

// TypeLine lists supertypes and card types, with room for so many subtypes.
func TypeLine(supertypes Supertypes, types Types, subtypes int) []string {
	list := slices.Grow([]string(nil), bits.OnesCount64(uint64(supertypes))+bits.OnesCount64(uint64(types))+subtypes)
	return appendWords(appendWords(list, uint64(supertypes), SupertypesNames[:]), uint64(types), TypesNames[:])
}
