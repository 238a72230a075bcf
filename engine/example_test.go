package engine_test

import (
	"fmt"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// A whole game is one loop.
func ExampleAdvance() {
	db := cards.Builtin().WrittenDB()
	mountain, _ := db.Lookup("Mountain")
	deck := engine.Deck{Main: make([]engine.FaceID, 10)}
	for i := range deck.Main {
		deck.Main[i] = mountain
	}
	state, err := engine.NewGame(db, &engine.Setup{Seed: 7, Decks: []engine.Deck{deck, deck}, Fixed: true})
	if err != nil {
		panic(err)
	}
	player := engine.NewRandomPlayer(7)
	req, err := engine.Advance(state, db, nil)
	for req != nil && err == nil {
		req, err = engine.Advance(state, db, player.Choose(req))
	}
	fmt.Printf("P%d wins in turn %d by %s\n", state.Result().Winner, state.Turn(), state.Result().Ending)
	// Output: P0 wins in turn 8 by empty library
}

// A game can start from any position, and each player sees only their part of it.
func ExampleSetPosition() {
	db := cards.Builtin().WrittenDB()
	mountain, _ := db.Lookup("Mountain")
	bolt, _ := db.Lookup("Lightning Bolt")
	state := new(engine.State)
	err := engine.SetPosition(state, db, &engine.Position{
		Turn: 3, Step: def.StepPrecombatMain,
		Players: []engine.PlayerPosition{{Life: 20}, {Life: 20}},
		Objects: []engine.Placement{{Face: mountain, Zone: def.Battlefield}, {Face: bolt, Zone: def.Hand}},
	})
	if err != nil {
		panic(err)
	}
	req, _ := engine.Advance(state, db, nil)
	for _, option := range req.Options {
		fmt.Println(engine.Describe(state, db, option))
	}
	seat := engine.View(state, db, 1).Players[0]
	fmt.Println("P1 sees", len(seat.Hand), "of", seat.HandSize)
	// Output:
	// pass
	// cast "Lightning Bolt"
	// mana "Mountain" for {R}
	// P1 sees 0 of 1
}
