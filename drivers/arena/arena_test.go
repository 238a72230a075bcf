package arena

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/manaproof/manaproof/cardkit/decks"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/drivers/bot"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

var env = sync.OnceValue(func() *gamelog.Env {
	e, _ := gamelog.NewEnv(cards.Builtin(), "")
	return e
})

func searchAgainstRandom(games, effort int) Options {
	first, _ := decks.Shipped("red-green")
	second, _ := decks.Shipped("white-blue")
	return Options{Games: games, Seed: 1, Decks: func(int) []*deck.Deck { return []*deck.Deck{first, second} },
		Contestants: []Contestant{
			{"search", func(seed uint64) bot.Player { return bot.NewSearch(env().DB, seed, effort) }},
			{"random", func(seed uint64) bot.Player { return bot.NewRandom(seed) }}}}
}

func ExampleRun() {
	if report, err := Run(context.Background(), env(), searchAgainstRandom(2, 16)); err == nil {
		fmt.Println(report.Games, "games,", len(report.Flagged), "flagged")
	}
	// Output: 2 games, 0 flagged
}

// The manual has the figure for 200 games at the default effort.
func TestSearchBeatsRandom(t *testing.T) {
	for _, viewOnly := range []bool{false, true} {
		o := searchAgainstRandom(30, 32)
		o.ViewOnly, o.Out = viewOnly, t.TempDir()
		if r, err := Run(t.Context(), env(), o); err != nil || r.Contestants[0].Rate < 0.85 || len(r.Flagged) > 0 {
			t.Errorf("view only %t: %+v, %v", viewOnly, r, err)
		}
	}
}

func TestJobsChangeNothing(t *testing.T) {
	o := searchAgainstRandom(8, 1)
	bolt, _ := env().DB.Lookup("Lightning Bolt")
	terror, _ := env().DB.Lookup("Terror")
	o.Jobs, o.Focus = 1, []engine.FaceID{bolt, terror}
	one, _ := Run(t.Context(), env(), o)
	o.Jobs = 4
	four, _ := Run(t.Context(), env(), o)
	if !reflect.DeepEqual(one, four) || one.Cards[0].Dealt != 8 || one.Cards[0].Played == 0 || one.Cards[1] != (Card{Name: "Terror"}) {
		t.Errorf("%+v\n%+v", one, four)
	}
}

type broken struct{}

func (broken) Choose(context.Context, bot.Decision) (engine.Choice, error) {
	return nil, errors.New("no service")
}

func TestFailedGamesAreFlaggedAndNotCounted(t *testing.T) {
	o := searchAgainstRandom(100, 1)
	o.Out, o.Jobs, o.Contestants[0].New = t.TempDir(), 1, func(uint64) bot.Player { return broken{} }
	r, err := Run(t.Context(), env(), o)
	if err == nil || len(r.Flagged) != mostFaults || r.Contestants[1].Wins > 0 {
		t.Fatalf("%+v, %v", r, err)
	}
	if log, _ := os.ReadFile(r.Flagged[0].Log); !strings.Contains(string(log), "no service") {
		t.Errorf("the log is %q", log)
	}
}

func TestWilsonInterval(t *testing.T) {
	s := Standing{Wins: 50}
	if s.rate("", 100); math.Abs(s.Low-0.4038) > 1e-4 || math.Abs(s.High-0.5962) > 1e-4 {
		t.Errorf("%+v", s)
	}
}

func TestVersionComparesTheBuildWithTheCheckout(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is missing")
	}
	dir := t.TempDir()
	git := func(args ...string) string {
		out, err := exec.Command("git", append([]string{"-C", dir, "-c", "user.name=t", "-c", "user.email=t@example.com", "-c", "commit.gpgsign=false"}, args...)...).Output()
		if err != nil {
			t.Fatal(args, err)
		}
		return strings.TrimSpace(string(out))
	}
	check := func(build, want string, wantStale bool) {
		t.Helper()
		if text, stale := Version(t.Context(), &gamelog.Env{Pool: env().Pool, Build: build}, dir); !strings.Contains(text, "comparison: "+want) || stale != wantStale {
			t.Errorf("%s: stale %t\n%s", build, stale, text)
		}
	}
	git("init")
	git("commit", "--allow-empty", "-m", "one")
	build := "commit " + git("rev-parse", "HEAD")[:12]
	check(build, "the same\n", false)
	check(build+"-dirty", "the same commit, but", false)
	check("unknown", "unknown", false)
	git("commit", "--allow-empty", "-m", "two")
	check(build, "different: the build", true)
}
