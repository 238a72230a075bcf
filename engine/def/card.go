// Package def holds card definitions: printed headers, and abilities as trees of
// enum-tagged nodes. Specs describes every kind of node, so that the loader, the
// printer, the prover and the manual need no list of their own.
package def

import (
	"slices"
	"strings"
)

// Card is one definition. It is never changed once a pool holds it.
type Card struct {
	Layout Layout
	Faces  []Face
}

// Name is the card's full name, with " // " between the names of its faces.
func (c *Card) Name() string {
	if len(c.Faces) == 1 {
		return c.Faces[0].Name
	}
	names := make([]string, len(c.Faces))
	for i := range c.Faces {
		names[i] = c.Faces[i].Name
	}
	return strings.Join(names, " // ")
}

// Stat is a printed power, toughness or loyalty.
type Stat struct {
	Printed bool
	Star    bool // written with a *, which a characteristic-defining ability fills in
	Value   int32
}

// Face is one set of printed characteristics.
type Face struct {
	Name                      string
	Cost                      ManaCost
	Indicator                 Colors
	Supertypes                Supertypes
	Types                     Types
	Subtypes                  []string
	Power, Toughness, Loyalty Stat
	Defense                   Stat
	Abilities                 []*Node // each of KindAbility, in printed order
}

// ChoosesItsColor reports whether, as a commander, a card is of a color that is chosen before the game (CR 903.4b).
func (c *Card) ChoosesItsColor() (found bool) {
	for _, ability := range c.Faces[0].Abilities {
		ability.Walk(func(n *Node) { found = found || n.Op == OpPregameColor })
	}
	return found
}

// Fuses reports whether both halves of a split card can be cast as one spell (CR 702.102a).
func (c *Card) Fuses() bool { return c.Layout == Split && hasFuse(c.Faces[0]) }

// HasIdleFuse reports whether a split card has fuse only on its second half, where the engine doesn't look.
func (c *Card) HasIdleFuse() bool {
	return c.Layout == Split && !c.Fuses() && slices.ContainsFunc(c.Faces, hasFuse)
}

func hasFuse(f Face) bool {
	return slices.ContainsFunc(f.Abilities, func(a *Node) bool { return a.IsMacro("fuse") })
}
