package transcribe_test

import (
	"flag"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/feature"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/play"
	"github.com/manaproof/manaproof/scenario/probe"
	"github.com/manaproof/manaproof/scenario/transcribe"
)

var games = flag.Int("games", 15, "how many random games are written as scenarios")

func builtin(t *testing.T) *gamelog.Env {
	env, err := gamelog.NewEnv(cards.Builtin(), "test")
	if err != nil {
		t.Fatal(err)
	}
	return env
}

// reaches runs a scenario, which must pass and leave the game as the log does after so many choices.
func reaches(t *testing.T, env *gamelog.Env, scenarios *play.Env, f *transcribe.Feature, log *gamelog.Log, count int) {
	t.Helper()
	file, err := feature.Parse("f.feature", f.Text)
	if err != nil {
		t.Fatal(err)
	}
	compiled, err := play.Compile(scenarios, &file.Scenarios[0].Scenario)
	if err != nil {
		t.Fatal(err)
	}
	var run play.Run
	if failure := run.Play(compiled, play.Options{}); failure != nil {
		t.Fatalf("%v\n%s", failure, f.Text)
	}
	want, err := env.Replay(log, count, nil)
	if err != nil {
		t.Fatal(err)
	}
	for p := range engine.Player(want.Seats()) {
		a, b := engine.View(want, env.DB, p), engine.View(run.State(), run.DB(), p)
		if a.Turn != b.Turn || a.Step != b.Step || a.Result != b.Result || a.Waiting != b.Waiting || len(a.Battlefield) != len(b.Battlefield) ||
			len(a.Stack) != len(b.Stack) || a.Players[p].Life != b.Players[p].Life || names(a.Players[p].Hand) != names(b.Players[p].Hand) ||
			names(a.Players[p].Graveyard) != names(b.Players[p].Graveyard) {
			t.Fatalf("after choice %d, the scenario is in another game:\n%s", count, f.Text)
		}
	}
}

func names(objects []engine.ObjectView) string {
	var b strings.Builder
	for _, o := range objects {
		b.WriteString(o.Name + ";")
	}
	return b.String()
}

func TestAnyPointOfAGameBecomesAPassingScenario(t *testing.T) {
	env := builtin(t)
	scribe, scenarios, dice := transcribe.New(env, nil), &play.Env{Pool: env.Pool}, rand.New(rand.NewPCG(1, 1))
	var written, steps, withLines, fromDecks int
	for number := 1; number <= *games; number++ {
		log, err := probe.Sample(env, probe.Options{Seed: 5}, number)
		if err != nil {
			t.Fatal(err)
		}
		total := len(log.Actions)
		for _, count := range []int{number % 4, dice.IntN(total), dice.IntN(total), total} {
			count = max(count, int(log.First)) // a scenario always asks the first seat who starts
			f, err := scribe.Point(log, count, "A point")
			if err != nil {
				t.Errorf("game %d, after choice %d: %v", number, count, err)
				continue
			}
			reaches(t, env, scenarios, f, log, count)
			if count >= 20 {
				written, steps, withLines = written+1, steps+f.Steps, withLines+min(f.Logged, 1)
				fromDecks += strings.Count(f.Text, "a new game")
			}
		}
	}
	t.Logf("%d scenarios past the opening: %d steps in all, %d with lines of a log, %d from the decks", written, steps, withLines, fromDecks)
	if withLines > written/3 || fromDecks > written/10 {
		t.Error("too few are in plain phrases from a position")
	}
}

func TestAConcessionIsWritten(t *testing.T) {
	env := builtin(t)
	log, err := probe.Sample(env, probe.Options{}, 1)
	if err != nil {
		t.Fatal(err)
	}
	log.Actions, log.Digest = append(log.Actions[:30], engine.Action{Player: 1}), 0
	f, err := transcribe.New(env, nil).Point(log, 31, "A concession")
	if err != nil {
		t.Fatal(err)
	}
	reaches(t, env, &play.Env{Pool: env.Pool}, f, log, 31)
}

func TestAGameOfSeveralPlayersBecomesAPassingScenario(t *testing.T) {
	env := builtin(t)
	scribe, scenarios := transcribe.New(env, nil), &play.Env{Pool: env.Pool}
	for number := 1; number <= 4; number++ {
		log, err := probe.Sample(env, probe.Options{Seed: 5, Players: 3 + number%2, Commander: number > 2}, number)
		if err != nil {
			t.Fatal(err)
		}
		counts := []int{10, len(log.Actions) / 2, len(log.Actions)}
		for i, a := range log.Actions {
			if a.Reason == 0 {
				counts = append(counts, i+1)
			}
		}
		for _, count := range counts {
			if f, err := scribe.Point(log, count, "A point"); err != nil {
				t.Errorf("game %d, after choice %d: %v", number, count, err)
			} else {
				reaches(t, env, scenarios, f, log, count)
			}
		}
	}
}
