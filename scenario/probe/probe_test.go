package probe_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/invariant"
	"github.com/manaproof/manaproof/scenario/probe"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const fixtures = `
CARD Test Engine
COST 2
TYPE Artifact
ACTIVATED {12}
  gain-life you, 1
ACTIVATED energy(2)
  gain-life you, 1
ACTIVATED life(99)
  gain-life you, 1
END

CARD Test Spark
COST R
TYPE Sorcery
SPELL
  gain-life you, 2
END

CARD Test Hoard
COST 1
TYPE Enchantment
TRIGGERED beginning-of(upkeep, you), if: count(in(library, of: you)) >= 200
  gain-life you, 1
TRIGGERED attacks(commander & controlled-by(you))
  gain-life you, 1
ACTIVATED {1}, only-if: life(you) >= 300
  gain-life you, 1
TRIGGERED attacks(creature & controlled-by(opponent), defender: opponent)
  gain-life you, 1
TRIGGERED becomes-tapped(untapped & creature)
  gain-life you, 1
END

CARD Test Lurker
COST 99
TYPE Creature
PT 1/1
KEYWORD flying
KEYWORD morph({99})
END

CARD Test Riser
COST 99
TYPE Creature
PT 1/1
KEYWORD flying
KEYWORD morph({1})
END

CARD Test Loop
COST 0
TYPE Artifact
ACTIVATED {0}
  gain-life you, 1
END
`

func withFixtures() *gamelog.Env {
	return must(gamelog.NewEnv(must(cards.Load(cards.FS, fstest.MapFS{"test/a.cards": {Data: []byte(fixtures)}})), ""))
}

func card(t *testing.T, env *gamelog.Env, name string) engine.FaceID {
	face, ok := env.DB.Lookup(name)
	if !ok {
		t.Fatal(env.Pool.Err())
	}
	return face
}

func ExampleRun() {
	env, _ := gamelog.NewEnv(cards.Builtin(), "")
	report, _ := probe.Run(context.Background(), env, probe.Options{Seed: 1, Games: 20})
	fmt.Println(report.Games, "games,", len(report.Failures), "failures")
	// Output: 20 games, 0 failures
}

func TestJobsAndShardsDoNotChangeTheResults(t *testing.T) {
	env := withFixtures()
	one := must(probe.Run(t.Context(), env, probe.Options{Seed: 2, Games: 40, Jobs: 1}))
	if diff := cmp.Diff(one, must(probe.Run(t.Context(), env, probe.Options{Seed: 2, Games: 40, Jobs: 5}))); diff != "" {
		t.Error(diff)
	}
	var sum probe.Report
	for shard := 1; shard <= 3; shard++ {
		part := must(probe.Run(t.Context(), env, probe.Options{Seed: 2, Games: 40, Shard: shard, Shards: 3}))
		sum.Games, sum.Requests, sum.Signature = sum.Games+part.Games, sum.Requests+part.Requests, sum.Signature+part.Signature
	}
	if sum.Games != 40 || sum.Requests != one.Requests || sum.Signature != one.Signature {
		t.Errorf("the shards add up to %+v", sum)
	}
	if other := must(probe.Run(t.Context(), env, probe.Options{Seed: 3, Games: 40})); other.Signature == one.Signature {
		t.Error("another seed has the same signature")
	}
}

func TestDecksPayForCostlyAbilitiesAndTheImpossibleOneIsReported(t *testing.T) {
	env := withFixtures()
	report := must(probe.Run(t.Context(), env, probe.Options{Games: 80, Focus: []engine.FaceID{card(t, env, "Test Engine")}}))
	want := []probe.Ability{{Face: "Test Engine", Number: 3, Kind: "activated", Line: 9}}
	if c := report.Coverage[0]; c.Games < 40 || c.Abilities != 3 || !cmp.Equal(c.Idle, want) {
		t.Errorf("%+v", c)
	}
}

func TestStagedGamesRunWhatDecksDoNotAndStillReportTheImpossible(t *testing.T) {
	env := withFixtures()
	numbers := func(abilities []probe.Ability) (list []int) {
		for _, a := range abilities {
			list = append(list, a.Number)
		}
		return list
	}
	for _, c := range []struct {
		staged           bool
		players          int
		idle, needsThree []int
	}{{false, 2, []int{1, 2, 3, 5}, []int{4}}, {true, 2, []int{5}, []int{4}}, {true, 3, []int{5}, nil}} {
		report := must(probe.Run(t.Context(), env, probe.Options{Games: 100, Staged: c.staged, Players: c.players, Focus: []engine.FaceID{card(t, env, "Test Hoard")}}))
		if got := report.Coverage[0]; len(report.Failures) > 0 || !cmp.Equal(numbers(got.Idle), c.idle) || !cmp.Equal(numbers(got.NeedsThree), c.needsThree) {
			t.Errorf("%+v: %d failures, %+v", c, len(report.Failures), got)
		}
	}
}

func TestACardThatCannotBeCastNeverRuns(t *testing.T) {
	env := withFixtures()
	deck := engine.Deck{Main: []engine.FaceID{card(t, env, "Test Spark")}}
	for range 20 {
		deck.Main = append(deck.Main, card(t, env, "Island"))
	}
	coverage := must(probe.Run(t.Context(), env, probe.Options{Games: 5, Decks: []engine.Deck{deck}})).Coverage
	if island, spark := coverage[0], coverage[1]; island.Games != 5 || spark.Games != 0 || len(spark.Idle) != 1 {
		t.Errorf("%+v", coverage)
	}
}

func TestAFaceDownCardRunsItsStaticsOnlyOnceItIsTurnedUp(t *testing.T) {
	env := withFixtures()
	for name, wantIdle := range map[string]bool{"Test Lurker": true, "Test Riser": false} {
		deck := engine.Deck{Main: slices.Repeat([]engine.FaceID{card(t, env, name), card(t, env, "Mountain"), card(t, env, "Mountain"), card(t, env, "Lightning Bolt")}, 6)}
		report := must(probe.Run(t.Context(), env, probe.Options{Games: 10, Decks: []engine.Deck{deck}, Focus: deck.Main[:1]}))
		c := report.Coverage[0]
		if idle := slices.ContainsFunc(c.Idle, func(a probe.Ability) bool { return a.Kind == "flying" }); idle != wantIdle || c.Games == 0 {
			t.Errorf("%+v", c)
		}
	}
}

func TestALongLegalGameIsCutOffWithoutFailing(t *testing.T) {
	env := withFixtures()
	var deck engine.Deck
	for range 300 {
		deck.Main = append(deck.Main, card(t, env, "Test Loop"))
	}
	if report := must(probe.Run(t.Context(), env, probe.Options{Games: 1, Decks: []engine.Deck{deck}})); report.CutOff != 1 || len(report.Failures) > 0 {
		t.Errorf("%+v", report)
	}
}

func TestAnAdvanceThatNeverReturnsIsAHang(t *testing.T) {
	env, calls := withFixtures(), invariant.Real()
	calls.Advance = func(s *engine.State, db *engine.DB, choice engine.Choice) (*engine.Request, error) {
		if s.Turn() > 1 {
			<-t.Context().Done()
		}
		return engine.Advance(s, db, choice)
	}
	report := must(probe.Run(t.Context(), env, probe.Options{Games: 2, Jobs: 1, Engine: calls, Patience: 20 * time.Millisecond}))
	if len(report.Failures) != 2 || report.Failures[1].Kind != invariant.Hang || !report.Failures[1].Stuck || len(report.Groups()) != 1 {
		t.Errorf("%+v", report)
	}
}

func TestAnEndedContextStopsTheRun(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	report, err := probe.Run(ctx, withFixtures(), probe.Options{Games: 1 << 30, Jobs: 1, Progress: func(int, int) { stop() }})
	if !errors.Is(err, context.Canceled) || report.Games != 1 {
		t.Error(report.Games, err)
	}
}

func TestSideBySideTellsOnlyARealDifference(t *testing.T) {
	env := withFixtures()
	original := env.DB.Definition(card(t, env, "Test Spark"))
	variant := func(life int32) *def.Card {
		face := original.Faces[0]
		face.Abilities = []*def.Node{face.Abilities[0].Clone()}
		face.Abilities[0].Walk(func(n *def.Node) {
			if n.Op == def.OpNumber {
				n.N = life
			}
		})
		return &def.Card{Faces: []def.Face{face}}
	}
	refuter := probe.Refuter{Env: env, Options: probe.Options{Games: 10}}
	if d := must(refuter.SideBySide(t.Context(), variant(2))); d != nil {
		t.Errorf("the card differs from itself: %s", d.Detail)
	}
	d := must(refuter.SideBySide(t.Context(), variant(3)))
	if d == nil || !strings.Contains(d.Log.String(), `cast "Test Spark"`) {
		t.Fatalf("%+v", d)
	}
	must(env.Replay(d.Log, len(d.Log.Actions), nil))
}

func TestBenchPlaysTheSameGamesToTheirEnds(t *testing.T) {
	env := withFixtures()
	options := probe.Options{Seed: 1, Games: 3, Decks: []engine.Deck{must(env.OpenDeck("bolt"))}}
	a, b := must(probe.Bench(t.Context(), env.DB, options)), must(probe.Bench(t.Context(), env.DB, options))
	options.Seed++
	if a.Signature != b.Signature || a.Signature == must(probe.Bench(t.Context(), env.DB, options)).Signature || a.Unfinished > 0 || a.TurnsPerGame < 3 {
		t.Errorf("%+v and %+v", a, b)
	}
}
