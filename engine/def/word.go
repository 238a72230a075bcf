package def

import (
	"fmt"
	"strconv"
	"strings"
)

// hash reduces a word to 28 bits, whatever its letter case. The open-ended vocabularies (subtypes, kinds
// of counter, variables) are hashed, so that a word is the same small integer in every pool.
func hash(word string) uint32 {
	h := uint32(2166136261)
	for i := range len(word) {
		c := word[i]
		if 'A' <= c && c <= 'Z' {
			c += 'a' - 'A'
		}
		h = (h ^ uint32(c)) * 16777619
	}
	return (h^h>>28)&(1<<28-1) | 1<<4
}

// Subtype is a subtype. Its top bits are its SubtypeClass, and the basic land types are small numbers.
type Subtype uint32

// SubtypeClass is the card type that a subtype belongs to (CR 205.3).
type SubtypeClass uint8

// The classes of subtype. A word on none of the other lists is a creature type.
const (
	CreatureType SubtypeClass = iota
	LandType
	ArtifactType
	EnchantmentType
	PlaneswalkerType
	SpellType
	BattleType
)

// BasicLandNames is the basic land types, each at the index of the mana that it makes.
var BasicLandNames = [5]string{"Plains", "Island", "Swamp", "Mountain", "Forest"}

var nonCreatureTypes = [...]string{
	LandType: "Cave Desert Forest Gate Island Lair Locus Mine Mountain Plains Planet Power-Plant Sphere Swamp Tower Town " +
		"Urza's ",
	ArtifactType: "Attraction Blood Bobblehead Book Clue Contraption Equipment Food Fortification Gold Incubator Infinity Junk " +
		"Lander Map Mutagen Powerstone Spacecraft Stone Treasure Vehicle Vibranium ",
	EnchantmentType: "Aura Background Cartouche Case Class Curse Plan Role Room Rune Saga Shard Shrine ",
	PlaneswalkerType: "Ajani Aminatou Angrath Arlinn Ashiok Bahamut Basri Bolas Calix Chandra Comet Dack Dakkon Daretti Davriel " +
		"Dellian Dihada Domri Dovin Ellywick Elminster Elspeth Estrid Freyalise Garruk Gideon Grist Guff Huatli Jace " +
		"Jared Jaya Jeska Kaito Karn Kasmina Kaya Kiora Koth Liliana Lolth Lukka Minsc Mordenkainen Nahiri Narset Niko " +
		"Nissa Nixilis Oko Quintorius Ral Rowan Saheeli Samut Sarkhan Serra Sivitri Sorin Szat Tamiyo Tasha Teferi Teyo " +
		"Tezzeret Tibalt Tyvar Ugin Urza Venser Vivien Vraska Vronos Will Windgrace Wrenn Xenagos Yanggu Yanling Zariel ",
	SpellType:  "Adventure Arcane Lesson Omen Trap ",
	BattleType: "Siege ",
}

// NonCreatureTypes lists the subtypes of every class but CreatureType.
func NonCreatureTypes() []string { return strings.Fields(strings.Join(nonCreatureTypes[:], "")) }

var classified = func() map[uint32]Subtype {
	m := map[uint32]Subtype{}
	for class, names := range nonCreatureTypes {
		for name := range strings.FieldsSeq(names) {
			m[hash(name)] = Subtype(uint32(class)<<28 | hash(name))
		}
	}
	for t, name := range BasicLandNames {
		m[hash(name)] = BasicLand(ManaType(t))
	}
	return m
}()

// The subtypes to which the rules give a meaning.
var (
	Aura          = SubtypeOf("Aura")
	Equipment     = SubtypeOf("Equipment")
	Fortification = SubtypeOf("Fortification")
	RoleAura      = SubtypeOf("Role")
)

// SubtypeOf is the subtype with this name.
func SubtypeOf(name string) Subtype {
	h := hash(name)
	if s, ok := classified[h]; ok {
		return s
	}
	return Subtype(h)
}

// BasicLand is the basic land type that makes mana of this color.
func BasicLand(color ManaType) Subtype { return Subtype(LandType)<<28 | Subtype(color) }

// Basic returns the color of a basic land type, or false for any other subtype.
func (s Subtype) Basic() (ManaType, bool) {
	n := s - BasicLand(White)
	return ManaType(n), n < Subtype(Colorless)
}

// Class is the card type that s belongs to.
func (s Subtype) Class() SubtypeClass { return SubtypeClass(s >> 28) }

// Counter is a kind of counter.
type Counter uint32

const boostCounter Counter = 1 << 30

// The kinds of counter to which the rules give a meaning.
var (
	PlusOne  = CounterOf("+1/+1")
	MinusOne = CounterOf("-1/-1")
	Loyalty  = CounterOf("loyalty")
	Energy   = CounterOf("energy")
	Poison   = CounterOf("poison")
	Hone     = CounterOf("hone")
	Rad      = CounterOf("rad")
)

// CounterOf is the kind of counter with this name, such as "+1/+0" or "corpse".
func CounterOf(name string) Counter {
	if p, t, ok := strings.Cut(name, "/"); ok {
		power, errP := strconv.ParseInt(p, 10, 8)
		toughness, errT := strconv.ParseInt(t, 10, 8)
		if errP == nil && errT == nil {
			return boostCounter | Counter(uint8(power))<<8 | Counter(uint8(toughness))
		}
	}
	return Counter(hash(name))
}

// Boost is what one such counter adds to power and toughness (CR 122.1a); ok is false for other kinds.
func (c Counter) Boost() (power, toughness int32, ok bool) {
	if c&boostCounter == 0 {
		return 0, 0, false
	}
	return int32(int8(c >> 8)), int32(int8(c)), true
}

// BoostName is the name of a counter that changes power and toughness.
func (c Counter) BoostName() string {
	p, t, _ := c.Boost()
	if p < 0 && t <= 0 || t < 0 && p <= 0 {
		return fmt.Sprintf("-%d/-%d", -p, -t)
	}
	return fmt.Sprintf("%+d/%+d", p, t)
}

// Var names something that an ability remembers: objects, players or a number.
// "$name" lasts for one spell or ability; "@name" stays with the source object, for its linked abilities (CR 607).
type Var uint32

const linkedVar Var = 1 << 30

// VarOf is the variable with this name, which starts with $ or @.
func VarOf(name string) Var {
	if strings.HasPrefix(name, "@") {
		return linkedVar | Var(hash(name))
	}
	return Var(hash(name))
}

// Linked reports whether the variable stays with the source object.
func (v Var) Linked() bool { return v&linkedVar != 0 }
