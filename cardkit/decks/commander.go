package decks

import (
	"slices"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/engine"
)

// ResolveCommander is Resolve for a Commander game, in which the commanders start apart. It checks no rule.
func ResolveCommander(d *deck.Deck, pool *cards.Pool, db *engine.DB) (engine.Deck, error) {
	return FindCommander(d, pool, lookupIn(pool, db))
}

// FindCommander is ResolveCommander with the caller's own way to look a name up.
func FindCommander(d *deck.Deck, pool *cards.Pool, lookup func(name string) (engine.FaceID, bool)) (engine.Deck, error) {
	main, sideboard := d.WithoutCommanders()
	found, err := Find(&deck.Deck{File: d.File, Main: slices.Concat(main, d.Commanders), Sideboard: sideboard}, pool, lookup)
	if err != nil {
		return found, err
	}
	size := deck.Count(main)
	found.Main, found.Commanders = found.Main[:size:size], found.Main[size:]
	return found, nil
}

// ResolveLegal is Resolve or, for a Commander game, ResolveCommander and CheckCommander.
func ResolveLegal(d *deck.Deck, commander bool, pool *cards.Pool, db *engine.DB) (engine.Deck, error) {
	if !commander {
		return Resolve(d, pool, db)
	}
	found, err := ResolveCommander(d, pool, db)
	if err != nil {
		return found, err
	}
	return found, CheckCommander(d, found, db)
}
