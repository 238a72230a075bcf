package proof_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/scenario/play"
	"github.com/manaproof/manaproof/scenario/proof"
)

const drain = "COST 0\nTYPE Instant\nSPELL\n  lose-life opponent, 2"

// drainScenario casts Sample at a table, and checks that Alice is spared and that these players are not.
func drainScenario(table string, checked ...string) string {
	steps := []string{"@proves:sample", "Scenario: It drains", "Given the players are " + table, `And Alice has "Sample" in hand`,
		`When Alice casts "Sample"`, "And the stack resolves", "Then Alice has 20 life"}
	for _, player := range checked {
		steps = append(steps, "And "+player+" has 18 life")
	}
	return strings.Join(steps, "\n") + "\n"
}

func TestEachOpponentNeedsBothOpponentsChecked(t *testing.T) {
	const two, three = "Alice and Bob", "Alice, Bob and Carol"
	for _, c := range []struct {
		scenario    string
		first, last bool // whether that mutant survives
	}{
		{drainScenario(two, "Bob"), true, true},
		{drainScenario(three, "Bob"), true, false},
		{drainScenario(three, "Carol"), false, true},
		{drainScenario(three, "Bob", "Carol"), false, false},
	} {
		p := proveOwn(t, "", drain, c.scenario)
		if len(p.Faults) > 0 || (survivor(p, "opponent-first-only") != nil) != c.first || (survivor(p, "opponent-last-only") != nil) != c.last {
			t.Errorf("%s%v", c.scenario, p.Missing())
		}
	}
	wantRefused(t, proveOwn(t, "", drain, drainScenario(two, "Bob")), "Given the players are "+three)
}

func TestNoteThatHoldsOnlyForTwoPlayersIsRefuted(t *testing.T) {
	scenario := drainScenario("Alice and Bob", "Bob")
	note := "# EQUIVALENT " + survivor(proveOwn(t, "", drain, scenario), "opponent-first-only").ID + " -- there is one opponent\n"
	wantRefused(t, proveOwn(t, note, drain, scenario), "random play tells it from the card with 3 players")
}

// wantThreePlayersNeeded checks that no game of two has killed a mutant that is meant to differ only with a third player.
func wantThreePlayersNeeded(t *testing.T, ledger *proof.Ledger) {
	t.Helper()
	seatsCarol := func(s play.Step) bool {
		return strings.HasPrefix(s.Text, "the players are") && strings.Contains(s.Text, "Carol")
	}
	killed := 0
	for _, row := range ledger.Cards {
		if row.Proof == nil {
			continue
		}
		for _, trial := range row.Proof.Trials {
			if !strings.HasPrefix(trial.Change, "with three players") || trial.Killer == nil {
				continue
			}
			if killed++; !slices.ContainsFunc(trial.Killer.Steps, seatsCarol) {
				t.Errorf("%s, %s: %s:%d kills it", row.Name, trial.ID, trial.Killer.File, trial.Killer.Line)
			}
		}
	}
	if killed == 0 {
		t.Error("no such mutant was killed")
	}
}
