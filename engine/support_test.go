package engine_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

func builtinDB(tb testing.TB) *engine.DB {
	db, err := engine.NewDB(cards.Builtin().WrittenCards())
	if err != nil {
		tb.Fatal(err)
	}
	return db
}

func lookup(tb testing.TB, db *engine.DB, name string) engine.FaceID {
	id, ok := db.Lookup(name)
	if !ok {
		tb.Fatalf("no card %q", name)
	}
	return id
}

func deckOf(tb testing.TB, db *engine.DB, counts map[string]int) (deck engine.Deck) {
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		deck.Main = append(deck.Main, slices.Repeat([]engine.FaceID{lookup(tb, db, name)}, counts[name])...)
	}
	return deck
}

func fixed(a, b engine.Deck) func(uint64) []engine.Deck {
	return func(uint64) []engine.Deck { return []engine.Deck{a, b} }
}

// randomDecks makes two-color decks from the whole pool.
func randomDecks(db *engine.DB) func(seed uint64) []engine.Deck {
	var byColors [def.AllColors + 1][]engine.FaceID
	for _, card := range db.Cards()[1:] {
		for colors := range byColors {
			if db.Printed(card).Colors&^def.Colors(colors) == 0 {
				byColors[colors] = append(byColors[colors], card)
			}
		}
	}
	return func(seed uint64) (decks []engine.Deck) {
		decks = make([]engine.Deck, 2)
		random := rand.New(rand.NewPCG(seed, 0))
		for p := range decks {
			pair := [...]def.ManaType{def.ManaType(random.IntN(5)), def.ManaType(random.IntN(5))}
			spells := byColors[pair[0].Set()|pair[1].Set()]
			decks[p].Main = make([]engine.FaceID, 60)
			for i := range decks[p].Main {
				if decks[p].Main[i] = spells[random.IntN(len(spells))]; i < 24 {
					decks[p].Main[i], _ = db.Lookup(def.BasicLandNames[pair[i%2]])
				}
			}
		}
		return decks
	}
}

func advance(tb testing.TB, s *engine.State, db *engine.DB, choice engine.Choice) *engine.Request {
	req, err := engine.Advance(s, db, choice)
	if err != nil {
		tb.Fatalf("turn %d: %v", s.Turn(), err)
	}
	return req
}

func begin(tb testing.TB, s *engine.State, db *engine.DB, setup *engine.Setup) *engine.Request {
	if err := engine.Start(s, db, setup); err != nil {
		tb.Fatal(err)
	}
	return advance(tb, s, db, nil)
}

func playOut(tb testing.TB, s *engine.State, db *engine.DB, setup *engine.Setup, choose func(*engine.Request) engine.Choice) {
	for req := begin(tb, s, db, setup); req != nil; {
		req = advance(tb, s, db, choose(req))
	}
}
