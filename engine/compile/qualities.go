package compile

import "github.com/manaproof/manaproof/engine/def"

// Qualities packs the qualities of a permanent that are asked about most. The table holds those of the whole battlefield
// side by side, since most passes over it are looking for only a few permanents.
type Qualities uint64

// The qualities that the engine asks for by name.
const (
	IsCreature = Qualities(def.Creature)
	IsLand     = Qualities(def.Land)

	IsLayered    Qualities = 1 << 47      // it may have an ability that changes characteristics
	isYours      Qualities = 1 << 48      // in a Prefilter, it stands for one of the next
	isControlled           = isYours << 1 // by the first player, and so on
)

// QualitiesOf packs some characteristics.
func QualitiesOf(types def.Types, supertypes def.Supertypes, colors, lands def.Colors) Qualities {
	return Qualities(types) | Qualities(supertypes)<<16 | Qualities(colors)<<32 | Qualities(lands)<<40
}

// Qualities packs those that a prefilter can test.
func (c *Characteristics) Qualities() Qualities {
	return QualitiesOf(c.Types, c.Supertypes, c.Colors, c.LandTypes)
}

// ControlledBy is the quality of a player's permanents.
func ControlledBy(p def.Player) Qualities { return isControlled << (p % 8) }

// SeenBy says who "you" are.
func (m Qualities) SeenBy(you def.Player) Qualities {
	if m&isYours != 0 {
		return m&^isYours | ControlledBy(you)
	}
	return m
}

// Has reports whether it has all of these.
func (m Qualities) Has(all Qualities) bool { return m&all == all }
