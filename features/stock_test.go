package features_test

import (
	"testing"

	"github.com/manaproof/manaproof/features"
	"github.com/manaproof/manaproof/golden"
	"github.com/manaproof/manaproof/internal/testkit"
	"github.com/manaproof/manaproof/scenario"
)

// Which cards are compiled, and in which order, depends on the other scenarios of a run. No verdict or log may.
func TestScenariosPassWithOnlyTheirOwnCards(t *testing.T) {
	suite := testkit.Must(scenario.Load(scenario.Workspace{Features: features.FS, Golden: golden.FS}, scenario.Selection{}))
	suite.Env.Expected = nil
	for _, r := range testkit.Must(suite.RunDirect(t.Context(), scenario.Options{})) {
		if r.Verdict != scenario.Passed && r.Verdict != scenario.KnownBug {
			t.Error(r.Faults())
		}
	}
}
