package engine_test

import (
	"errors"
	"flag"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/manaproof/manaproof/engine"
)

var (
	games     = flag.Int("games", 60, "how many random games each test plays")
	firstSeed = flag.Uint64("first-seed", 0, "the seed of the first of them")
)

// eachGame runs a test on seeded games over the whole pool, alternating the Settings.
func eachGame(t *testing.T, test func(t *testing.T, s *engine.State, db *engine.DB, setup *engine.Setup, player *engine.RandomPlayer)) {
	db := builtinDB(t)
	decks := randomDecks(db)
	for seed := *firstSeed; seed < *firstSeed+uint64(*games); seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			s := &engine.State{Settings: engine.Settings{SkipForced: seed%4 != 0, AutoMana: seed%3 == 0, OrderGraveyards: seed%5 == 0}}
			test(t, s, db, &engine.Setup{Seed: seed, Decks: decks(seed)}, engine.NewRandomPlayer(seed))
		})
	}
}

func TestEveryRequestIsSound(t *testing.T) {
	scratch := new(engine.State)
	eachGame(t, func(t *testing.T, s *engine.State, db *engine.DB, setup *engine.Setup, player *engine.RandomPlayer) {
		var journal engine.Journal
		s.Record(&journal)
		playOut(t, s, db, setup, func(req *engine.Request) engine.Choice {
			if req.Min < 0 || req.Min > req.Max || req.Max > len(req.Options) {
				t.Fatalf("%s asks for %d to %d of %d options", req.Reason, req.Min, req.Max, len(req.Options))
			}
			if err := engine.Audit(s, db, scratch); err != nil {
				t.Fatalf("turn %d: %v", s.Turn(), err)
			}
			return player.Choose(req)
		})
		for _, entry := range journal.Entries {
			if entry.Kind == engine.EvReversed {
				t.Errorf("turn %d: %s was offered, and could not be paid for", entry.Turn, entry.Object.Name)
			}
		}
	})
}

func TestAGameOfClonesIsTheSameGame(t *testing.T) {
	eachGame(t, func(t *testing.T, s *engine.State, db *engine.DB, setup *engine.Setup, player *engine.RandomPlayer) {
		begin(t, s, db, setup)
		current, spare := s.Clone(), new(engine.State)
		for req := s.Pending(); req != nil; {
			choice := player.Choose(req)
			current.CloneInto(spare)
			current, spare = spare, current
			other := advance(t, current, db, choice)
			if req = advance(t, s, db, choice); req != nil && (other == nil || !slices.Equal(req.Options, other.Options)) {
				t.Fatalf("turn %d: a clone is asked something other than %s", s.Turn(), req.Reason)
			}
		}
		if s.Hash() != current.Hash() {
			t.Error("the hashes differ")
		}
	})
}

func TestForcedRequestsCanBeSkippedFromAnyPoint(t *testing.T) {
	eachGame(t, func(t *testing.T, s *engine.State, db *engine.DB, setup *engine.Setup, player *engine.RandomPlayer) {
		s.Settings.SkipForced = false
		skipping := new(engine.State)
		for req := begin(t, s, db, setup); req != nil && s.Turn() < 10; {
			for req != nil && !req.Forced() {
				req = advance(t, s, db, player.Choose(req))
			}
			if req == nil {
				break
			}
			s.CloneInto(skipping)
			skipping.Settings.SkipForced = true
			advance(t, skipping, db, player.Choose(req))
			for req != nil && req.Forced() {
				req = advance(t, s, db, player.Choose(req))
			}
			if s.Hash() != skipping.Hash() {
				t.Fatalf("turn %d, %s: the game that skips is in another state", s.Turn(), s.Step())
			}
		}
	})
}

func TestALogReplaysToTheSameHash(t *testing.T) {
	eachGame(t, func(t *testing.T, s *engine.State, db *engine.DB, setup *engine.Setup, player *engine.RandomPlayer) {
		var log []engine.Action
		s.Record(new(engine.Journal)) // keeping one must not change the game
		playOut(t, s, db, setup, func(req *engine.Request) engine.Choice {
			choice := player.Choose(req)
			if !req.Forced() {
				log = append(log, engine.ActionOf(s, db, choice))
			}
			return choice
		})
		again := &engine.State{Settings: s.Settings}
		if err := engine.Start(again, db, setup); err != nil {
			t.Fatal(err)
		}
		if req, err := engine.Replay(again, db, log); req != nil || err != nil || again.Hash() != s.Hash() {
			t.Errorf("the replay ends at %v with error %v, hash %x and not %x", req, err, again.Hash(), s.Hash())
		}
	})
}

func TestHiddenCardsDoNotShowInAView(t *testing.T) {
	other := new(engine.State)
	eachGame(t, func(t *testing.T, s *engine.State, db *engine.DB, setup *engine.Setup, player *engine.RandomPlayer) {
		count := 0
		playOut(t, s, db, setup, func(req *engine.Request) engine.Choice {
			if count++; count%50 == 0 || req.Reason > engine.Target {
				for p := range engine.Player(2) {
					s.CloneInto(other)
					engine.Resample(other, db, p, uint64(count))
					if a, b := engine.View(s, db, p), engine.View(other, db, p); !reflect.DeepEqual(a, b) {
						t.Fatalf("turn %d, at %s: P%d's view depends on hidden cards:\n%s", s.Turn(), req.Reason, p, cmp.Diff(a, b))
					}
				}
			}
			return player.Choose(req)
		})
	})
}

func TestABadChoiceChangesNothing(t *testing.T) {
	db, s := builtinDB(t), new(engine.State)
	begin(t, s, db, &engine.Setup{Decks: randomDecks(db)(1)})
	before := s.Hash()
	for _, choice := range []engine.Choice{nil, {-1}, {2}, {0, 1}, {0, 0}} {
		if _, err := engine.Advance(s, db, choice); !errors.Is(err, engine.ErrBadChoice) || s.Hash() != before {
			t.Errorf("choice %v gives %v", choice, err)
		}
	}
}

func TestAWarmGameAllocatesNothing(t *testing.T) {
	db := builtinDB(t)
	s, player := &engine.State{Settings: quickly}, engine.NewRandomPlayer(1)
	setup := &engine.Setup{Decks: fixed(deckOf(t, db, redGreen), deckOf(t, db, whiteBlue))(0)}
	play := func() {
		setup.Seed++
		playOut(t, s, db, setup, player.Choose)
	}
	for range 200 {
		play()
	}
	if allocations := testing.AllocsPerRun(100, play); allocations > 0 {
		t.Errorf("%v allocations in a game", allocations)
	}
}
