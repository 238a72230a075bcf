package engine_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

var (
	boltDeck = map[string]int{"Mountain": 20, "Lightning Bolt": 40}
	redGreen = map[string]int{"Forest": 12, "Mountain": 12, "Llanowar Elves": 4, "Grizzly Bears": 4, "Gray Ogre": 4, "Hill Giant": 4,
		"Giant Spider": 4, "War Mammoth": 4, "Craw Wurm": 2, "Shivan Dragon": 2, "Lightning Bolt": 4, "Giant Growth": 4}
	whiteBlue = map[string]int{"Plains": 13, "Island": 11, "Savannah Lions": 4, "White Knight": 4, "Pearled Unicorn": 4, "Prodigal Sorcerer": 4,
		"Phantom Monster": 4, "Serra Angel": 4, "Air Elemental": 2, "Counterspell": 2, "Unsummon": 4, "Holy Strength": 4}
)

var quickly = engine.Settings{SkipForced: true, AutoMana: true}

func BenchmarkRandomGame(b *testing.B) {
	db := builtinDB(b)
	bolt := deckOf(b, db, boltDeck)
	for _, c := range []struct {
		name  string
		decks func(seed uint64) []engine.Deck
	}{
		{"bolt", func(uint64) []engine.Deck { return []engine.Deck{bolt, bolt} }},
		{"creatures", fixed(deckOf(b, db, redGreen), deckOf(b, db, whiteBlue))},
		{"pool", randomDecks(db)},
	} {
		b.Run(c.name, func(b *testing.B) {
			s, player := &engine.State{Settings: quickly}, engine.NewRandomPlayer(1)
			b.ReportAllocs()
			for seed := uint64(0); b.Loop(); seed++ {
				playOut(b, s, db, &engine.Setup{Seed: seed, Decks: c.decks(seed)}, player.Choose)
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
		})
	}
}

func BenchmarkClone(b *testing.B) {
	db := builtinDB(b)
	s, player := &engine.State{Settings: quickly}, engine.NewRandomPlayer(1)
	req := begin(b, s, db, &engine.Setup{Seed: 1, Decks: fixed(deckOf(b, db, redGreen), deckOf(b, db, whiteBlue))(0)})
	for s.Turn() < 14 {
		req = advance(b, s, db, player.Choose(req))
	}
	clone := s.Clone()
	b.ReportAllocs()
	for b.Loop() {
		s.CloneInto(clone)
	}
}

// BenchmarkCrowdedTurn plays one whole turn, with a spell and an attack by everything, on ever larger boards.
// One permanent in ten has a continuous effect.
func BenchmarkCrowdedTurn(b *testing.B) {
	db := builtinDB(b)
	ordinary := []string{"Forest", "Grizzly Bears", "Swamp", "Scathe Zombies", "Taiga", "Llanowar Elves", "Prodigal Sorcerer", "Sol Ring", "Hill Giant"}
	lasting := []string{"Bad Moon", "Castle", "Zombie Master", "Kormus Bell", "Nightmare", "Goblin King", "Chief of the Foundry", "Orcish Oriflamme", "Living Lands"}
	for _, size := range []int{50, 500, 2000} {
		pos := engine.Position{Turn: 3, Step: def.StepUpkeep, Players: []engine.PlayerPosition{{Life: 1e6}, {Life: 1e6}}}
		for i := range size {
			name, p := ordinary[i%len(ordinary)], engine.Player(i/10%2)
			if i%10 == 9 && i < 500 {
				name = lasting[i/10%len(lasting)]
			}
			pos.Objects = append(pos.Objects, engine.Placement{Face: lookup(b, db, name), Zone: def.Battlefield, Owner: p, Controller: p})
		}
		pos.Objects = append(pos.Objects, engine.Placement{Face: lookup(b, db, "Giant Growth"), Zone: def.Library})
		b.Run(fmt.Sprint(size, " permanents"), func(b *testing.B) {
			s := &engine.State{Settings: quickly}
			for b.Loop() {
				if err := engine.SetPosition(s, db, &pos); err != nil {
					b.Fatal(err)
				}
				for req := advance(b, s, db, nil); s.Turn() == 3; {
					req = advance(b, s, db, eager(req))
				}
			}
		})
	}
}

// eager casts and attacks whenever it can, and otherwise does the least.
func eager(req *engine.Request) engine.Choice {
	if i := slices.IndexFunc(req.Options, func(o engine.Option) bool { return o.Kind == engine.OptCast || o.Kind == engine.OptAttack }); i >= 0 {
		return engine.Choice{i}
	}
	return engine.Choice{0, 1, 2, 3}[:req.Min]
}

func BenchmarkLargePool(b *testing.B) {
	var pool []*def.Card
	for copies := 0; len(pool) < 30_000; copies++ {
		for _, card := range cards.Builtin().WrittenCards() {
			renamed := &def.Card{Layout: card.Layout, Faces: slices.Clone(card.Faces)}
			for i := range renamed.Faces {
				renamed.Faces[i].Name += fmt.Sprint(" ", copies)
			}
			pool = append(pool, renamed)
		}
	}
	b.ReportAllocs()
	for b.Loop() {
		if _, err := engine.NewDB(pool); err != nil {
			b.Fatal(err)
		}
	}
}
