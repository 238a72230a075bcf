package report

import (
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// face says what the face that an object shows is to its card. It is "" for a front, and for a Room, which has doors instead.
func (p painter) face(o *engine.Object) string {
	shown := p.db.ByID[o.Face]
	card := p.db.ByID[shown.Card]
	switch shown.Role {
	case def.Half:
		if card.Locked == nil || o.Zone == def.Stack {
			return "half of " + card.Name
		}
	case def.ModalBack, def.Back:
		return "back of " + card.Name
	case def.AdventureFace:
		return "Adventure of " + card.Name
	case def.OmenFace:
		return "Omen of " + card.Name
	case def.PrepareSpell:
		return "prepare spell of " + card.Name
	case def.Flipped:
		return "bottom of " + card.Name
	case def.Prototyped:
		return "prototype"
	case def.Whole, def.Locked:
	}
	return ""
}

// A door is one half of a Room.
type door struct {
	Name     string `json:"name"`
	Unlocked bool   `json:"unlocked,omitempty"`
}

// doors lists those of a permanent that is a Room.
func (p painter) doors(o *engine.Object) []door {
	room := p.db.ByID[p.db.ByID[o.Face].Card]
	if room.Locked == nil {
		return nil
	}
	return []door{{room.Faces[0].Name, o.Designations.Has(def.LeftUnlocked)}, {room.Faces[1].Name, o.Designations.Has(def.RightUnlocked)}}
}

// substance names the cards of a permanent that is more than one, or that copies another. It is "" for any other.
func (p painter) substance(o *engine.Object) string {
	var names []string
	for _, face := range p.s.Components(o.Ref) {
		names = append(names, p.db.Name(face))
	}
	switch {
	case names != nil:
		return "made of " + strings.Join(names, " + ")
	case o.Kind == engine.KindCard && !o.FaceDown && p.db.CardOf(o.Face) != p.db.CardOf(o.Card):
		return "really " + p.db.Name(o.Card)
	}
	return ""
}
