package probe_test

import (
	"slices"
	"testing"

	"github.com/manaproof/manaproof/cardkit/decks"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/invariant"
	"github.com/manaproof/manaproof/scenario/probe"
)

func TestBuiltCommanderDecksAreLegal(t *testing.T) {
	env := withFixtures()
	deal := must(probe.Dealer(env.DB, probe.Options{Players: 3, Commander: true}))
	for game := range 50 {
		for _, d := range deal(game) {
			if err := decks.CheckCommander(decks.List(d, env.DB), d, env.DB); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestGamesOfSeveralPlayersReplayFromTheirLogs(t *testing.T) {
	env, concessions := withFixtures(), 0
	for number := 1; number <= 8; number++ {
		o := probe.Options{Players: 3 + number%4, Commander: number > 4}
		text := must(probe.Sample(env, o, number)).String()
		log := must(gamelog.Parse("game.log", text))
		s, err := env.Replay(log, len(log.Actions), nil)
		if err != nil || log.String() != text || s.Seats() != o.Players || s.IsCommanderGame() != o.Commander {
			t.Fatalf("game %d is another game when it is read back: %v", number, err)
		}
		if slices.ContainsFunc(log.Actions, func(a engine.Action) bool { return a.Reason == 0 }) {
			concessions++
		}
	}
	if concessions == 0 {
		t.Error("nobody concedes")
	}
}

func TestALeakBetweenTwoLaterSeatsIsFound(t *testing.T) {
	calls := invariant.Real()
	calls.View = func(s *engine.State, db *engine.DB, p engine.Player) *engine.PlayerView {
		view := engine.View(s, db, p)
		if p == 3 {
			view.Players[2].Hand = engine.View(s, db, 2).Players[2].Hand
		}
		return view
	}
	report := must(probe.Run(t.Context(), withFixtures(), probe.Options{Players: 4, Games: 10, Engine: calls}))
	if len(report.Failures) == 0 || report.Failures[0].Kind != invariant.Leak {
		t.Errorf("the failures are %v", report.Failures)
	}
}
