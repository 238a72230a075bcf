package lsp

import (
	"context"
	"maps"
	"slices"
	"strings"
	"testing"

	"go.lsp.dev/protocol"
	"pgregory.net/rapid"

	"github.com/manaproof/manaproof/cards"
)

func TestRememberingPassesHidesNoFault(t *testing.T) {
	tags := rapid.SampledFrom([]string{"", "@known-bug", "@proves:terror", "@proves:nothing"})
	steps := rapid.SliceOfN(rapid.SampledFrom([]string{
		"Given Bob has 3 life", "Then Bob has 3 life", "Then Bob has 20 life",
		"Given the position:\n\"\"\"\nturn: 4\n\"\"\"", "Given the position:\n\"\"\"\nturn: 5\n\"\"\"", "Then it is turn 4",
	}), 1, 2)
	rapid.Check(t, func(t *rapid.T) {
		d, known := &document{name: featureFile}, new(passes)
		for range 8 {
			content := "Feature: F\n"
			for range rapid.IntRange(1, 4).Draw(t, "scenarios") {
				content += tags.Draw(t, "tag") + "\nScenario: S\n" + strings.Join(steps.Draw(t, "steps"), "\n") + "\n"
			}
			got, want := checkFeature(context.Background(), d, content, cards.Builtin(), known), checkFeature(context.Background(), d, content, cards.Builtin(), new(passes))
			if got.errors.Error() != want.errors.Error() || got.warnings.Error() != want.warnings.Error() {
				t.Fatalf("%s\ngot %v, want %v", content, got, want)
			}
		}
	})
}

func TestOnlyAPassThatReadsNoFileIsRemembered(t *testing.T) {
	e := newEditor(t, true, map[string]string{"features/turn.yaml": "turn: 4\n"})
	content := heading + "    Given the setup \"turn.yaml\"\n    Then it is turn 4\n  Scenario: T\n    Then Bob has 20 life\n" +
		"  @known-bug\n  Scenario: U\n    Then the log matches golden \"old\"\n"
	e.save("golden/a/old.golden", "another log\n")
	e.open(featureFile, content)
	if found := e.latest(featureFile); len(found) > 0 {
		t.Fatal(found)
	}
	known := new(passes)
	checkFeature(t.Context(), &document{root: e.dir, name: featureFile}, content, cards.Builtin(), known)
	if keys := slices.Collect(maps.Keys(known.keys)); len(keys) != 1 || !strings.Contains(keys[0], "20 life") {
		t.Errorf("it remembers %q", keys)
	}
	e.save("features/turn.yaml", "turn: 5\n")
	e.edit(featureFile, protocol.Range{}, "\n")
	if found := e.latest(featureFile); len(found) != 1 || found[0].Range.Start.Line != 4 {
		t.Errorf("after the setup changed: %+v", found)
	}
}
