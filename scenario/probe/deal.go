package probe

import "github.com/manaproof/manaproof/engine"

// Dealer returns a function that gives the decks of a probe's games, which are built around the focus cards in turn.
// Of the Options it reads Seed, Players, Commander, Cards and Focus. Goroutines may share it.
func Dealer(db *engine.DB, o Options) (func(game int) []engine.Deck, error) {
	planner, err := newPlanner(db, &o)
	return func(game int) []engine.Deck {
		var p plan
		planner.plan(&p, game)
		return p.setup.Decks
	}, err
}
