package proof

import (
	"regexp"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/mutant"
	"github.com/manaproof/manaproof/scenario/play"
)

func TestPanicIsTheProversError(t *testing.T) {
	pool := cards.Builtin()
	env := &play.Env{Pool: pool, Steps: []play.UserStep{
		{Pattern: regexp.MustCompile(`^it panics$`), Run: func(*play.Run, []string, string) error { panic("planted") }},
	}}
	c, err := play.Compile(env, &play.Scenario{File: "a.feature", Line: 1, Steps: []play.Step{{Kind: lang.Then, Text: "it panics", Line: 2}}})
	if err != nil {
		t.Fatal(err)
	}
	e, _ := pool.Find("Terror")
	mutants := mutant.Of(e.Block, mutant.Options{})
	hearings := []hearing{{Proof: &Proof{Entry: e}, mutants: mutants, passing: []*play.Compiled{c}, outcomes: make([]outcome, len(mutants))}}
	playMutants(t.Context(), hearings, func(int) {})
	h := &hearings[0]
	if h.conclude(); h.Live() || h.Killed > 0 || len(h.Errors) != len(mutants) || !strings.Contains(h.Errors.Error(), "planted") {
		t.Errorf("%d killed, %d errors of %d mutants:\n%v", h.Killed, len(h.Errors), len(mutants), h.Missing())
	}
}
