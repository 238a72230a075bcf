package setup

import (
	"cmp"
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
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
