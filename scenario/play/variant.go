package play

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// A Variant is a scenario's cards with other definitions in the place of some. The zero value is ready to be Set.
type Variant struct {
	of, db  *engine.DB
	changed []*def.Card
}

// Set makes v the variant of c with these cards in place of the pool's of the same names. A fixture stays as it is.
// Games that were played with v before must not be used afterwards, since its memory is reused.
func (v *Variant) Set(c *Compiled, changed ...*def.Card) error {
	absent := func(card *def.Card) bool {
		_, held := c.db.Lookup(card.Name())
		return !held || c.pool.Hides(card.Name())
	}
	if slices.ContainsFunc(changed, absent) {
		changed = slices.DeleteFunc(slices.Clone(changed), absent)
	}
	if v.of == c.db && v.db != nil && slices.Equal(v.changed, changed) {
		return nil
	}
	return v.Redefine(c, changed...)
}

// Redefine is Set for cards that the scenario is known to hold, be they fixtures or not.
func (v *Variant) Redefine(c *Compiled, changed ...*def.Card) (err error) {
	v.of, v.changed = c.db, append(v.changed[:0], changed...)
	v.db, err = c.db.WithReusing(v.db, changed...)
	return err
}

// QuotedCards lists the cards whose names the scenario's steps quote.
func (c *Compiled) QuotedCards() (cards []*def.Card) {
	for _, step := range c.scenario.Steps {
		for i, name := range strings.Split(step.Text, `"`) {
			if id, known := c.db.Lookup(name); i%2 == 1 && known && !slices.Contains(cards, c.db.Definition(id)) {
				cards = append(cards, c.db.Definition(id))
			}
		}
	}
	return cards
}
