package play

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// HasFixtures reports whether the scenario defines a card of its own.
func (c *Compiled) HasFixtures() bool { return len(c.fixtures) > 0 }

// Cards lists those that the scenario places, and those whose tokens it places. Filler is not among them.
func (c *Compiled) Cards() (cards []*def.Card) {
	for _, p := range c.start.position.Objects {
		if card := c.db.Definition(p.Face); p.Face != engine.Filler && card != nil && !slices.Contains(cards, card) {
			cards = append(cards, card)
		}
	}
	return cards
}
