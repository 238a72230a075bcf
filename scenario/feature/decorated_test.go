package feature_test

import (
	"strings"
	"testing"

	"github.com/manaproof/manaproof/scenario/feature"
)

func TestADecoratedStepIsNoProse(t *testing.T) {
	parse := func(line string) error {
		_, err := feature.Parse("f", "Feature: F\nScenario: S\n"+line+"\nThen Alice has 20 life")
		return err
	}
	for _, line := range []string{
		"- Then Alice has 3 life", "-Then Alice has 3 life", "• then Alice has 3 life", "+ Given Alice has 3 life", "1. Then Alice has 3 life",
		"a) Then Alice has 3 life", "> - [ ] Then Alice has 3 life", "**Then** Alice has 3 life", "`Then Alice has 3 life`", "*Then Alice has 3 life*",
		"Step 1: Then Alice has 3 life", "- Tehn Alice has 3 life", "- Then Alice hsa 3 life", `- Then "Grizzly Bears" iz 3/3`, "- [x] Alice has 3 life",
		"// Then Alice has 3 life", "— Then Bob has 3 life",
	} {
		if err := parse(line); err == nil || !strings.Contains(err.Error(), "would be skipped") {
			t.Errorf("%s: %v", line, err)
		}
	}
	for _, line := range []string{"- When a creature dies, it triggers.", "1. The spell resolves first.", "It matters when the stack resolves", "- and so on", "---"} {
		if err := parse(line); err != nil {
			t.Errorf("%s: %v", line, err)
		}
	}
}
