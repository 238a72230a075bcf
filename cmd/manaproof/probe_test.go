package main

import (
	"errors"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/invariant"
	"github.com/manaproof/manaproof/scenario/probe"
)

func TestProbeSavesAndShowsAFewFailuresOfAKind(t *testing.T) {
	t.Chdir(t.TempDir())
	calls := invariant.Real()
	calls.Advance = func(s *engine.State, db *engine.DB, choice engine.Choice) (*engine.Request, error) {
		req, err := engine.Advance(s, db, choice)
		if len(s.Zone(def.Stack, 0)) > 0 {
			panic("planted")
		}
		return req, err
	}
	var out, errs strings.Builder
	p := &probeCommand{app: &app{stdout: &out, stderr: &errs}, options: probe.Options{Seed: 9, Games: 5, Reference: true, Engine: calls}, decks: []string{"bolt"}, out: "found"}
	cmd := new(cobra.Command)
	cmd.SetContext(t.Context())
	if err := p.runE(cmd, nil); !errors.Is(err, errFailed) || errs.Len() > 0 {
		t.Fatal(err, errs.String())
	}
	want := `(?s)^panic: 5 games\n  game 1: planted\n    at \S+probe_test.go:\d+\n.*Run again: manaproof probe --seed 9 --game 1 --reference --deck bolt\n.*5 games \(5 failed`
	if !regexp.MustCompile(want).MatchString(out.String()) {
		t.Error(out.String())
	}
	saved, _ := os.ReadDir("found")
	written, _ := os.ReadFile("found/panic-seed-9-game-1.feature")
	if len(saved) != 2*savedOfAKind || !strings.Contains(string(written), `casts "Lightning Bolt"`) {
		t.Errorf("%d files, and this scenario:\n%s", len(saved), written)
	}
}
