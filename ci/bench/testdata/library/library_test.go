// The bench builds this test, and times it in a generated workspace.
package library_test

import (
	"testing"

	"github.com/manaproof/manaproof/scenario"
)

func TestFeatures(t *testing.T) { scenario.Test(t, scenario.Open(".")) }

func TestDirect(t *testing.T) {
	suite, err := scenario.Load(scenario.Open("."), scenario.Selection{})
	if err != nil {
		t.Fatal(err)
	}
	err = suite.EachDirect(t.Context(), scenario.Options{}, func(r *scenario.Result) {
		if r.Verdict != scenario.Passed {
			t.Error(r.Message())
		}
	})
	if err != nil {
		t.Error(err)
	}
}
