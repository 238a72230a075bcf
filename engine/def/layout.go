package def

// Layout says how the faces of a card relate.
type Layout uint8

// The layouts.
const (
	Normal Layout = iota
	Split
	ModalDoubleFaced
	Transforming
	Adventure
	Omen
	Prepared
	Flip
)

// FaceRole is what a face is to its card.
type FaceRole uint8

// The roles of a face.
const (
	Whole         FaceRole = iota // the card as it is in most zones; also a token's
	Half                          // of a split card, whose whole is the two combined (CR 709.4)
	ModalBack                     // CR 712.11b
	Back                          // CR 712.8e
	AdventureFace                 // CR 715.3
	OmenFace                      // CR 720.3
	PrepareSpell                  // CR 722.2a
	Flipped                       // CR 710.1b
	Prototyped                    // no layout lists it: the keyword makes it (CR 718.2)
	Locked                        // no layout lists it: a Room with neither door unlocked (CR 709.5)
)

// LayoutSpec describes a layout.
type LayoutSpec struct {
	Name  string
	Roles []FaceRole // one for each face
}

// Layouts describes each Layout.
var Layouts = [...]LayoutSpec{
	Normal:           {"normal", []FaceRole{Whole}},
	Split:            {"split", []FaceRole{Half, Half}},
	ModalDoubleFaced: {"modal-double-faced", []FaceRole{Whole, ModalBack}},
	Transforming:     {"transforming", []FaceRole{Whole, Back}},
	Adventure:        {"adventure", []FaceRole{Whole, AdventureFace}},
	Omen:             {"omen", []FaceRole{Whole, OmenFace}},
	Prepared:         {"prepared", []FaceRole{Whole, PrepareSpell}},
	Flip:             {"flip", []FaceRole{Whole, Flipped}},
}

// RoleSpec describes a FaceRole.
type RoleSpec struct {
	Chosen     bool // a player who may play the card may pick this face
	Reverse    bool // it is the other side of the card, which a permanent can be turned to
	Inset      bool // it is only ever an instant or sorcery spell, and may share its name with a card
	FrontValue bool // the card's mana value comes from the front
	Resolved   Zone // where it goes as an instant or sorcery that has resolved
}

// FaceRoles describes each FaceRole.
var FaceRoles = [...]RoleSpec{
	Whole:         {Chosen: true, Resolved: Graveyard},
	Half:          {Chosen: true, Resolved: Graveyard},
	ModalBack:     {Chosen: true, Reverse: true, Resolved: Graveyard},
	Back:          {Reverse: true, FrontValue: true, Resolved: Graveyard},
	AdventureFace: {Chosen: true, Inset: true, Resolved: Exile},
	OmenFace:      {Chosen: true, Inset: true, Resolved: Library},
	PrepareSpell:  {Chosen: true, Inset: true, Resolved: Graveyard},
	Flipped:       {Resolved: Graveyard},
	Prototyped:    {Chosen: true, Resolved: Graveyard},
	Locked:        {},
}

// Spec describes the role.
func (r FaceRole) Spec() *RoleSpec { return &FaceRoles[r] }

// Daytime is whether it is day or night (CR 731.1).
type Daytime uint8

// The values of Daytime.
const (
	NeitherDayNorNight Daytime = iota
	Day
	Night
)

func (d Daytime) String() string { return [...]string{"neither day nor night", "day", "night"}[d] }

// The subtypes and kinds of counter on which the rules of some layouts turn.
var (
	Saga    = SubtypeOf("Saga")
	Siege   = SubtypeOf("Siege")
	Lore    = CounterOf("lore")
	Defense = CounterOf("defense")
)

// DaytimeNamed is the inverse of String.
func DaytimeNamed(name string) (Daytime, bool) {
	for d := range Night + 1 {
		if d.String() == name {
			return d, true
		}
	}
	return NeitherDayNorNight, false
}
