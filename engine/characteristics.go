package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// MaxSubtypes is the most subtypes, apart from basic land types, that one object can have.
const MaxSubtypes = 10

// Characteristics is what an object is, after every continuous effect.
type Characteristics struct {
	Keywords         def.Keywords
	Face             FaceID // gives its name and mana cost; a copy has the original's
	Power, Toughness int32
	ManaValue        int32 // with X as 0
	text             textChange
	subtypes         [MaxSubtypes]def.Subtype // zero after the last
	Types            def.Types
	Supertypes       def.Supertypes
	Colors           def.Colors
	lands            def.Colors // basic land types, by the mana that each makes
	everyCreature    bool       // CR 702.73a
	noManaCost       bool
}

// Is reports whether it has any of these card types.
func (c *Characteristics) Is(types def.Types) bool { return c.Types&types != 0 }

// Has reports whether it has any of these keywords.
func (c *Characteristics) Has(keywords def.Keywords) bool { return c.Keywords&keywords != 0 }

func (c *Characteristics) isWorld() bool { return c.Supertypes&def.World != 0 }

// HasSubtype reports whether it has this subtype.
func (c *Characteristics) HasSubtype(sub def.Subtype) bool {
	if color, basic := sub.Basic(); basic {
		return c.lands.Has(color)
	}
	if c.everyCreature && sub.Class() == def.CreatureType {
		return true
	}
	for _, have := range &c.subtypes {
		if have == sub || have == 0 {
			return have == sub
		}
	}
	return false
}

// Subtypes lists its subtypes, without those that only changeling gives it.
func (c *Characteristics) Subtypes() []def.Subtype {
	var list []def.Subtype
	for color := range def.Colorless {
		if c.lands.Has(color) {
			list = append(list, def.BasicLand(color))
		}
	}
	return slices.DeleteFunc(append(list, c.subtypes[:]...), func(sub def.Subtype) bool { return sub == 0 })
}

// classTypes is the card types that can have each class of subtype (CR 205.3d).
var classTypes = [...]def.Types{
	def.CreatureType: def.Creature | def.Kindred, def.LandType: def.Land, def.ArtifactType: def.Artifact,
	def.EnchantmentType: def.Enchantment, def.PlaneswalkerType: def.Planeswalker, def.SpellType: def.Instant | def.Sorcery,
}

// addSubtype is false if there is no room.
func (c *Characteristics) addSubtype(sub def.Subtype) bool {
	if color, basic := sub.Basic(); basic {
		c.lands |= color.Set()
		return true
	}
	for i, have := range &c.subtypes {
		if have == sub || have == 0 {
			c.subtypes[i] = sub
			return true
		}
	}
	return false
}

func (c *Characteristics) dropSubtypes(class def.SubtypeClass) {
	kept := slices.DeleteFunc(c.subtypes[:], func(sub def.Subtype) bool { return sub.Class() == class })
	clear(c.subtypes[len(kept):])
	switch class {
	case def.LandType:
		c.lands = 0
	case def.CreatureType:
		c.everyCreature = false
	}
}

// textChange maps each color word and each basic land type to the one that stands in its place (CR 612).
// It holds ten 3-bit distances, so that zero changes nothing.
type textChange uint32

const (
	colorWords = 0
	landWords  = 5
)

func (t textChange) word(family int, w def.ManaType) def.ManaType {
	if t == 0 || w == def.Colorless {
		return w
	}
	return (w + def.ManaType(t>>(3*(family+int(w)))&7)) % 5
}

// replace makes every word that now reads as old read as with.
func (t textChange) replace(family int, old, with def.ManaType) textChange {
	out := t
	for w := range def.Colorless {
		if t.word(family, w) == old {
			shift := 3 * (family + int(w))
			out = out&^(7<<shift) | textChange((with+5-w)%5)<<shift
		}
	}
	return out
}

func (t textChange) subtype(sub def.Subtype) def.Subtype {
	if color, basic := sub.Basic(); basic {
		return def.BasicLand(t.word(landWords, color))
	}
	return sub
}
