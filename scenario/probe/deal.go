package probe

import "github.com/manaproof/manaproof/engine"

// Dealer returns a function that gives the decks of a probe's games, which are built around the focus cards in turn.
// Goroutines may share it.
func Dealer(db *engine.DB, focus []engine.FaceID, seed uint64) (func(game int) [engine.Players]engine.Deck, error) {
	planner, err := newPlanner(db, &Options{Seed: seed, Focus: focus})
	return func(game int) [engine.Players]engine.Deck {
		var p plan
		planner.plan(&p, game)
		return [engine.Players]engine.Deck(p.setup.Decks)
	}, err
}
