package proof_test

import (
	"testing"

	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/proof"
)

func TestAWorkspaceProvesACompiledCard(t *testing.T) {
	const name = "Chaplain's Blessing"
	wantRefused(t, prove(t, scenario.Workspace{Features: file("a.feature", "Feature: A\n")}, name), "no scenario is tagged")
	p := prove(t, scenario.Workspace{Features: file("a.feature", `Feature: A
  @proves:chaplains-blessing
  Scenario: Only its caster gains
    Given Alice controls "Plains"
    And Alice has "Chaplain's Blessing" in hand
    When Alice casts "Chaplain's Blessing"
    And the stack resolves
    Then Alice has 25 life
    And Bob has 20 life
`)}, name)
	if !p.Live() || !p.Entry.Set.IsCompiled() || p.Killed == 0 {
		t.Error(p.Summary(), p.Missing())
	}
}

// The scenario is as wrong as the block, which has all the words of its text.
func TestABlockMustPlayAsItsTextCompiles(t *testing.T) {
	prove := func(amount, life string) *proof.Proof {
		return proveOwn(t, "", "COST 0\nTYPE Instant\nORACLE You gain life equal to the number of cards in your hand minus 2.\nSPELL\n  gain-life you, "+amount, `
  @proves:sample
  Scenario Outline: It counts
    Given it is Bob's upkeep
    And Alice has "Sample", <held> "Fog" in hand
    And Bob has 4 "Fog" in hand
    And Alice has 3 "Fog" in her graveyard
    When Alice casts "Sample"
    And the stack resolves
    Then Alice has <life> life
    And Bob has 20 life

    Examples:
      | held | life |
`+life)
	}
	const hand = "count(in(hand, of: you))"
	if p := prove(hand+" - 2", "| 7 | 25 |\n| 8 | 26 |\n"); !p.Live() {
		t.Error(p.Missing())
	}
	wantRefused(t, prove("2 - "+hand, "| 1 | 21 |\n| 8 | 20 |\n"), "plays differently from what its text compiles to", "Its text, compiled:")
}
