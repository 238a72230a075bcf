package scenario_test

import (
	"os"
	"testing"

	"github.com/manaproof/manaproof/scenario"
)

// crowded loads positions with hundreds of permanents that bear on each other.
func crowded(t testing.TB) *scenario.Suite {
	t.Helper()
	suite, err := scenario.Load(scenario.Workspace{Features: os.DirFS("testdata/crowded")}, scenario.Selection{})
	if err != nil || len(suite.Cases) == 0 {
		t.Fatal(len(suite.Cases), err)
	}
	return suite
}

func playCrowded(t testing.TB, suite *scenario.Suite) {
	t.Helper()
	results, err := suite.RunDirect(t.Context(), scenario.Options{Jobs: 1})
	if err != nil {
		t.Fatal(err)
	}
	for i := range results {
		if results[i].Verdict != scenario.Passed {
			t.Errorf("%s: %v", suite.Cases[i].Name, results[i].Verdict)
		}
	}
}

func TestCrowdedPositionsPlay(t *testing.T) { playCrowded(t, crowded(t)) }

func BenchmarkCrowdedPositions(b *testing.B) {
	suite := crowded(b)
	for b.Loop() {
		playCrowded(b, suite)
	}
}
