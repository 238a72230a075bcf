package probe

import (
	"context"
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// Contrast holds a card to another block for the same text. It is SideBySide, and then as many staged games, which
// reach the abilities that decks seldom do. If the card is reworded, a game ends with no verdict once the two put a
// choice within a spell or ability in other ways.
func (r *Refuter) Contrast(ctx context.Context, rival *def.Card, reworded bool) (*Difference, error) {
	card, err := r.focusOn(rival.Name())
	if err != nil {
		return nil, err
	}
	pair := &pairing{card: rival.Name(), reworded: reworded}
	if pair.own, err = r.Env.DB.With(castable(r.Env.DB.Definition(card))); err != nil {
		return nil, err
	}
	if pair.other, err = r.Env.DB.With(castable(rival)); err != nil {
		return nil, err
	}
	games := *r.planner
	if d, err := r.playSeatings(ctx, games, pair); d != nil || err != nil {
		return d, err
	}
	if games.director = newDirector(pair.own, games.dealer, nil); len(games.director.cues) == 0 {
		return nil, nil
	}
	return r.playSeatings(ctx, games, pair)
}

// castable gives a cost of {0} to a spell that has no mana cost, since only an effect could cast it otherwise (CR 118.6).
func castable(card *def.Card) *def.Card {
	priced := *card
	priced.Faces = slices.Clone(card.Faces)
	if front := &priced.Faces[0]; front.Types&def.Land == 0 {
		front.Cost.Exists = true
	}
	return &priced
}
