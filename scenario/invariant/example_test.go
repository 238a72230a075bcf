package invariant_test

import (
	"fmt"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/invariant"
)

func ExampleMonitor() {
	db, _ := engine.NewDB(nil)
	game, _ := engine.NewGame(db, &engine.Setup{Decks: make([]engine.Deck, 2)})
	monitor := invariant.Monitor{Engine: invariant.Real(), Rates: invariant.Thorough()}
	monitor.Engine.Advance = func(s *engine.State, db *engine.DB, choice engine.Choice) (*engine.Request, error) {
		req, err := engine.Advance(s, db, choice)
		req.Min, req.Max = 0, -2
		return req, err
	}
	monitor.Begin(game, db, new(engine.Journal), 1)
	_, err := monitor.Advance(nil)
	fmt.Println(err)
	// Output: bad-request: starting-player asks for between 0 and -2 of its options, which number 2
}
