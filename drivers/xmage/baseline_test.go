// Package xmage_test keeps the baseline of the Java adapter in this folder in step with the shipped scenarios.
package xmage_test

import (
	"testing"

	"github.com/manaproof/manaproof/features"
	"github.com/manaproof/manaproof/golden"
	"github.com/manaproof/manaproof/internal/testkit"
	"github.com/manaproof/manaproof/scenario"
)

func TestBaselineNamesShippedScenarios(t *testing.T) {
	baseline := testkit.Must(scenario.ReadBaseline("baseline.tsv", false))
	shipped := scenario.Workspace{Features: features.FS, Golden: golden.FS}
	suite := testkit.Must(scenario.Load(shipped, scenario.Selection{Paths: []string{"features/cards"}}))
	if err := baseline.Strays(suite).Err(); err != nil {
		t.Error(err)
	}
}
