package probe

import (
	"errors"
	"slices"

	"github.com/manaproof/manaproof/cardkit/decks"
	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// leaders is one commander, or two that go together.
type leaders struct {
	cards    []engine.FaceID
	identity def.Colors
}

// The make-up of a Commander deck.
const (
	commanderSpells   = 60
	commanderOddLands = 8
	commanderFriends  = 12
	longGameLands     = 15
)

// mostFellows bounds the search for a second commander, so that a large pool doesn't cost the square of its size.
const mostFellows = 8

// findLeaders makes the dealer one of Commander decks. A commander without colors is left out, since no basic land is
// sure to be in the pool for it.
func (d *dealer) findLeaders(db *engine.DB) error {
	var legends []engine.FaceID
	for _, p := range d.all {
		if db.Definition(p.card).Faces[0].Supertypes&def.Legendary != 0 || decks.CanLead(db.Definition(p.card)) {
			legends = append(legends, p.card)
		}
	}
	offer := func(cards ...engine.FaceID) {
		if identity := decks.Identity(db, cards...); identity != 0 {
			d.addLeaders(leaders{cards, identity})
		}
	}
	for i, card := range legends {
		if decks.CanLead(db.Definition(card)) {
			offer(card)
		}
		if !decks.SeeksPartner(db.Definition(card)) {
			continue
		}
		for n, found := 1, 0; n < len(legends) && found < mostFellows; n++ {
			if other := legends[(i+n)%len(legends)]; decks.CanLead(db.Definition(card), db.Definition(other)) {
				offer(card, other)
				found++
			}
		}
	}
	switch {
	case d.leaders == nil:
		return errors.New("none of the cards to build decks from can be a commander with a color (CR 903.3)")
	case slices.Contains(d.basics[:], 0):
		return errors.New("building Commander decks takes a basic land of each color")
	}
	return nil
}

func (d *dealer) addLeaders(l leaders) {
	d.leaders = append(d.leaders, l)
	for needs := range def.AllColors + 1 {
		if needs&^l.identity == 0 {
			d.allowing[needs] = append(d.allowing[needs], l)
		}
	}
	for _, card := range l.cards {
		d.ledBy[card] = append(d.ledBy[card], l)
	}
}

// lead picks the commanders: often the star itself, and otherwise some whose deck it can be in, if there are any.
func (b *builder) lead(star *profile) leaders {
	fitting, own := b.allowing[star.needs&def.AllColors], b.ledBy[star.card]
	switch {
	case len(own) > 0 && b.dice.IntN(4) > 0:
		return oneOf(b.dice, own)
	case len(fitting) > 0:
		return oneOf(b.dice, fitting)
	}
	return oneOf(b.dice, b.leaders)
}

// buildCommander builds a legal Commander deck (CR 903.5), with basic lands for whatever the cards at hand can't fill.
func (b *builder) buildCommander(star, opposing *profile, long bool) {
	l := b.lead(star)
	b.deck.Commanders = l.cards
	offer := func(p *profile) {
		if p.needs&^l.identity == 0 && !slices.Contains(b.deck.Main, p.card) && !slices.Contains(l.cards, p.card) {
			b.deck.Main = append(b.deck.Main, p.card)
		}
	}
	offer(star)
	for _, p := range [...]*profile{star, opposing} {
		for n := 0; n < commanderFriends && len(p.friends) > 0; n++ {
			offer(oneOf(b.dice, oneOf(b.dice, p.friends)))
		}
	}
	size, spells := commanderSpells, b.spells[l.identity]
	if long {
		size -= longGameLands
	}
	for tries := 3 * size; tries > 0 && len(spells) > 0 && len(b.deck.Main) < size; tries-- {
		offer(oneOf(b.dice, spells))
	}
	for n := 0; n < commanderOddLands && len(b.lands) > 0; n++ {
		offer(oneOf(b.dice, b.lands))
	}
	for color := def.White; len(b.deck.Main)+len(l.cards) < deck.CommanderSize; color = (color + 1) % def.Colorless {
		if l.identity.Has(color) {
			b.deck.Main = append(b.deck.Main, b.basics[color])
		}
	}
	slices.Sort(b.deck.Main)
}
