package match

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/manaproof/manaproof/cardkit/decks"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/drivers/bot"
	"github.com/manaproof/manaproof/drivers/mtgr"
	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/testkit"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/probe"
	"github.com/manaproof/manaproof/scenario/transcribe"
)

var env = sync.OnceValue(func() *gamelog.Env { return testkit.Must(gamelog.NewEnv(cards.Builtin(), "test")) })

func start(seed uint64, first, second string) *Match {
	return testkit.Must(New(env(), Config{Seed: seed, BestOf: 3, Decks: []*deck.Deck{testkit.Must(deck.Parse("a", first)), testkit.Must(deck.Parse("b", second))}}))
}

func atRandom(seed uint64) []Seat {
	return []Seat{{Player: bot.NewRandom(seed)}, {Player: bot.NewRandom(seed + 1)}}
}

const (
	bears = "30 Forest\n30 Grizzly Bears\nSideboard\n15 Giant Growth\n"
	lands = "60 Island\n"
)

func Example() {
	m := start(1, bears, lands)
	if err := m.Play(context.Background(), atRandom(1)); err == nil {
		fmt.Println(m.Record(0).Result.Phrase(), m.Score())
	}
	// Output: P0 wins 2-0
}

func TestRecordsOfThePoolRoundTripAndStepsResume(t *testing.T) {
	deal := testkit.Must(probe.Dealer(env().DB, probe.Options{Seed: 1}))
	for seed := range uint64(24) {
		dealt := deal(int(seed) * 17)
		m := testkit.Must(New(env(), Config{Seed: seed, BestOf: 3, ManualMana: seed%8 == 0, Decks: []*deck.Deck{decks.List(dealt[0], env().DB), decks.List(dealt[1], env().DB)}}))
		if err := m.Play(t.Context(), atRandom(seed)); err != nil || m.Game().Reason() == mtgr.Fault {
			t.Fatal(seed, err, m.Game().Stop)
		}
		seat := engine.Player(seed % 2)
		written := m.Record(seat).String()
		back, err := mtgr.Parse("m", written)
		if err != nil || back.Check().Err() != nil || back.String() != written {
			t.Fatal(seed, err, m.Record(seat).Check().Err())
		}
		if again, err := Resume(env(), m.Config, m.Steps(0)); err != nil || again.Record(seat).String() != written {
			t.Fatalf("seed %d resumes as another match: %v", seed, err)
		}
	}
}

func TestACardFromOutsideTheGameIsRecordedAsThat(t *testing.T) {
	m := start(1, "30 Forest\n30 Karn, the Great Creator\nSideboard\n1 Liquimetal Coating\n1 Shatter\n", lands)
	if err := m.Play(t.Context(), atRandom(1)); err != nil {
		t.Fatal(err)
	}
	for seat := range engine.Player(2) {
		r := m.Record(seat)
		if want := `P0's "Liquimetal Coating", sideboard to hand, by P0's "Karn, the Great Creator"`; !strings.Contains(r.Summary(), want) || len(r.Check()) > 0 {
			t.Errorf("seat %d: %v\n%s", seat, r.Check(), r.Summary())
		}
	}
	if strings.Contains(m.Record(1).String(), "Shatter") {
		t.Error("the opponent's record names the rest of the sideboard")
	}
}

func TestSideboarding(t *testing.T) {
	m := start(1, bears, lands)
	growth, forest := []string{"giant growth"}, []string{"Forest"}
	refused := func(swap protocol.Swap, want string) {
		t.Helper()
		if err := m.Sideboard(0, swap); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %s", swap, err, want)
		}
	}
	refused(protocol.Swap{}, "between two games")
	if err := m.Concede(0); err != nil {
		t.Fatal(err)
	}
	refused(protocol.Swap{Out: forest}, "needs 60")
	refused(protocol.Swap{Out: growth}, "main deck has too few")
	refused(protocol.Swap{In: forest}, "sideboard has too few")
	if err := m.Sideboard(0, protocol.Swap{Out: forest, In: growth}); err != nil {
		t.Fatal(err)
	}
	refused(protocol.Swap{}, "once")
	if err := m.Sideboard(1, protocol.Swap{}); err != nil {
		t.Fatal(err)
	}
	if req := m.Game().View(0).Request; req == nil || req.Reason != engine.StartingPlayer {
		t.Errorf("the loser is asked %+v", req)
	}
	if summary := m.Record(0).Summary(); !strings.Contains(summary, `+1 "Giant Growth", -1 "Forest"`) {
		t.Error(summary)
	}
}

type playerFunc func(bot.Decision) (engine.Choice, error)

func (f playerFunc) Choose(_ context.Context, d bot.Decision) (engine.Choice, error) { return f(d) }

// monolith untaps a Basalt Monolith with its own mana, for ever.
func monolith(d bot.Decision) (engine.Choice, error) {
	req := d.View.Request
	for i, o := range req.Options {
		if o.Kind == engine.OptPlayLand || o.Kind == engine.OptActivate || o.Kind == engine.OptCast {
			return engine.Choice{i}, nil
		}
	}
	return bot.NewRandom(1).Choose(context.Background(), d)
}

func TestWhatGoesWrongEndsAsALogThatBecomesAScenario(t *testing.T) {
	failing := func(fail playerFunc) playerFunc {
		return func(d bot.Decision) (engine.Choice, error) {
			if d.View.Turn > 3 {
				return fail(d)
			}
			return monolith(d)
		}
	}
	for _, c := range []struct {
		player playerFunc
		reason mtgr.Reason
		why    string
	}{
		{monolith, mtgr.Stalled, "in turn"},
		{failing(func(bot.Decision) (engine.Choice, error) { return nil, errors.New("no service") }), mtgr.Fault, "no service"},
		{failing(func(bot.Decision) (engine.Choice, error) { return engine.Choice{99}, nil }), mtgr.Fault, "no option 99"},
		{failing(func(bot.Decision) (engine.Choice, error) { panic("broken") }), mtgr.Fault, "broken"},
	} {
		m, seats := start(1, "30 Forest\n30 Basalt Monolith\n", lands), atRandom(1)
		seats[0].Player = c.player
		if err := m.Play(t.Context(), seats); err != nil {
			t.Fatal(err)
		}
		g, path := m.Game(), filepath.Join(t.TempDir(), "game.log")
		if g.Reason() != c.reason || !strings.Contains(g.Stop.Why, c.why) || g.Save(path) != nil || len(m.Record(0).Check()) > 0 {
			t.Fatalf("%s, %+v; want %s", g.Reason(), g.Stop, c.why)
		}
		log := testkit.Must(gamelog.Load(path))
		if _, err := transcribe.New(env(), nil).Point(log, len(log.Actions), "stopped"); err != nil {
			t.Errorf("%s: %v", c.why, err)
		}
	}
}
