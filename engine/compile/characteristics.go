package compile

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// MaxSubtypes is the most subtypes, apart from basic land types, that one object can have.
const MaxSubtypes = 10

// Characteristics is what an object is, after every continuous effect.
type Characteristics struct {
	Keywords          def.Keywords
	Face              FaceID // gives its name and mana cost; a copy has the original's
	Renamed           NodeID // the name that it has instead, if any
	Power, Toughness  int32
	Boosts            [2]int32 // how much of each comes from layer 7c, before any switch
	ManaValue         int32    // with X as 0
	Text              TextChange
	OtherSubtypes     [MaxSubtypes]def.Subtype // zero after the last
	Types             def.Types
	Supertypes        def.Supertypes
	Colors            def.Colors
	LandTypes         def.Colors    // basic land types, by the mana that each makes
	EveryCreatureType bool          // CR 702.73a
	GoadedBy          def.PlayerSet // by continuous effects
	NoManaCost        bool
	Switched          bool // its power and toughness have changed places
}

// Is reports whether it has any of these card types.
func (c *Characteristics) Is(types def.Types) bool { return c.Types&types != 0 }

// Has reports whether it has any of these keywords.
func (c *Characteristics) Has(keywords def.Keywords) bool { return c.Keywords&keywords != 0 }

// Boost modifies power and toughness (CR 613.4c).
func (c *Characteristics) Boost(power, toughness int32) {
	c.Power, c.Toughness = def.Plus(c.Power, power), def.Plus(c.Toughness, toughness)
	c.Boosts = [2]int32{def.Plus(c.Boosts[0], power), def.Plus(c.Boosts[1], toughness)}
}

// BaseSize is its base power and toughness (CR 208.4b).
func (c *Characteristics) BaseSize() (power, toughness int32) {
	if power, toughness = c.Power, c.Toughness; c.Switched {
		power, toughness = toughness, power
	}
	return def.Plus(power, -c.Boosts[0]), def.Plus(toughness, -c.Boosts[1])
}

// IsWorld reports whether it has the supertype world.
func (c *Characteristics) IsWorld() bool { return c.Supertypes&def.World != 0 }

// HasSubtype reports whether it has this subtype.
func (c *Characteristics) HasSubtype(sub def.Subtype) bool {
	if color, basic := sub.Basic(); basic {
		return c.LandTypes.Has(color)
	}
	if c.EveryCreatureType && sub.Class() == def.CreatureType {
		return true
	}
	for _, have := range &c.OtherSubtypes {
		if have == sub || have == 0 {
			return have == sub
		}
	}
	return false
}

// Subtypes lists its subtypes, without those that only changeling gives it.
func (c *Characteristics) Subtypes() []def.Subtype { return c.appendSubtypes(nil) }

func (c *Characteristics) appendSubtypes(list []def.Subtype) []def.Subtype {
	for color := range def.Colorless {
		if c.LandTypes.Has(color) {
			list = append(list, def.BasicLand(color))
		}
	}
	for _, sub := range &c.OtherSubtypes {
		if sub != 0 {
			list = append(list, sub)
		}
	}
	return list
}

// ClassTypes is the card types that can have each class of subtype (CR 205.3d).
var ClassTypes = [...]def.Types{
	def.CreatureType: def.Creature | def.Kindred, def.LandType: def.Land, def.ArtifactType: def.Artifact,
	def.EnchantmentType: def.Enchantment, def.PlaneswalkerType: def.Planeswalker, def.SpellType: def.Instant | def.Sorcery,
	def.BattleType: def.Battle,
}

// AddSubtype is false if there is no room.
func (c *Characteristics) AddSubtype(sub def.Subtype) bool {
	if color, basic := sub.Basic(); basic {
		c.LandTypes |= color.Set()
		return true
	}
	for i, have := range &c.OtherSubtypes {
		if have == sub || have == 0 {
			c.OtherSubtypes[i] = sub
			return true
		}
	}
	return false
}

// DropSubtypes removes all subtypes of one class.
func (c *Characteristics) DropSubtypes(class def.SubtypeClass) {
	kept := slices.DeleteFunc(c.OtherSubtypes[:], func(sub def.Subtype) bool { return sub.Class() == class })
	clear(c.OtherSubtypes[len(kept):])
	switch class {
	case def.LandType:
		c.LandTypes = 0
	case def.CreatureType:
		c.EveryCreatureType = false
	}
}

// TextChange maps each color word and each basic land type to the one that stands in its place (CR 612).
// It holds ten 3-bit distances, so that zero changes nothing.
type TextChange uint32

// The two families of words, by where each starts in a TextChange.
const (
	ColorWords = 0
	LandWords  = 5
)

// Word is what a word of a family now reads as.
func (t TextChange) Word(family int, w def.ManaType) def.ManaType {
	if t == 0 || w == def.Colorless {
		return w
	}
	return (w + def.ManaType(t>>(3*(family+int(w)))&7)) % 5
}

// Replace makes every word that now reads as old read as with.
func (t TextChange) Replace(family int, old, with def.ManaType) TextChange {
	out := t
	for w := range def.Colorless {
		if t.Word(family, w) == old {
			shift := 3 * (family + int(w))
			out = out&^(7<<shift) | TextChange((with+5-w)%5)<<shift
		}
	}
	return out
}

// Subtype is what a subtype now reads as.
func (t TextChange) Subtype(sub def.Subtype) def.Subtype {
	if color, basic := sub.Basic(); basic {
		return def.BasicLand(t.Word(LandWords, color))
	}
	return sub
}
