package setup

import (
	"cmp"
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

func (p *Position) setProtector(o *Object, who engine.Player) *lang.Error {
	if printed := p.words.DB().Printed(o.Face); !printed.HasSubtype(def.Siege) {
		return lang.Errorf(lang.Span{}, "only a Siege is given a protector, and %q is none", p.words.DB().Name(o.Face))
	}
	o.Protector = who.Set()
	return nil
}

// turnTo makes a permanent show its other face, which must have one of these roles.
func (p *Position) turnTo(o *Object, quality string, roles ...def.FaceRole) *lang.Error {
	db := p.words.DB()
	card := db.ByID[db.ByID[o.Face].Card]
	other := cmp.Or(card.Reverse, card.Second)
	if other == nil || !slices.Contains(roles, other.Role) || !other.Chars.Is(def.PermanentTypes) {
		return lang.Errorf(lang.Span{}, "%q has no face with which it would be %s", card.Name, quality)
	}
	o.Face = other.ID
	return nil
}

// Doors lists the designations of the doors of a Room that a name means: its own door, or both. It is empty for any other card.
func Doors(db *engine.DB, face engine.FaceID, name lang.Word) []def.Designation {
	room, both := db.ByID[db.ByID[face].Card], []def.Designation{def.LeftUnlocked, def.RightUnlocked}
	if room.Locked == nil {
		return nil
	}
	for i, half := range room.Faces {
		if text.Fold(half.Name) == name.Key {
			return both[i : i+1]
		}
	}
	return both
}

func (p *Position) setDoors(o *Object, c *lang.Command) *lang.Error {
	db := p.words.DB()
	doors := Doors(db, o.Face, c.Object.Word)
	if len(doors) == 0 {
		return lang.Errorf(c.Object.Span, "%q is no Room", c.Object.Text)
	}
	var given []Designated
	if placed := Doors(db, o.Face, lang.Word{Key: text.Fold(db.Name(o.Face))}); len(placed) == 1 {
		given, o.Face = append(given, Designated{placed[0], []engine.Designation{{Kind: placed[0]}}}), db.CardOf(o.Face)
	}
	for _, door := range doors {
		d := Designated{Kind: door}
		if c.Op == lang.IsUnlocked {
			d.Has = []engine.Designation{{Kind: door}}
		}
		given = append(given, d)
	}
	p.setDesignations(&o.Designations, given)
	return nil
}
