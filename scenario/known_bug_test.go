package scenario_test

import (
	"strings"
	"testing"

	"github.com/manaproof/manaproof/scenario"
)

func TestKnownBugExcusesNoSlip(t *testing.T) {
	const (
		bolt = "Given Alice has \"Lightning Bolt\" in hand\n"
		cast = "And Alice controls \"Mountain\"\nWhen Alice casts \"Lightning Bolt\" targeting Bob\n"
	)
	// A scenario that is excused has nothing to say.
	for _, c := range []struct{ name, steps, says string }{
		{"a wrong result", bolt + cast + "And the stack resolves\nThen Bob has 16 life", ""},
		{"a refusal that a check pins", bolt + "Then Alice can cast \"Lightning Bolt\"", ""},
		{"a token that never comes", "Then Alice controls \"Servo\"", ""},
		{"a check before the spell resolves", bolt + cast + "Then Bob has 17 life\nAnd the stack is \"Lightning Bolt\"", ""},
		{"no mana", bolt + "When Alice casts \"Lightning Bolt\" targeting Bob\nThen Bob has 17 life", `add above it: Then Alice can cast "Lightning Bolt" targeting Bob`},
		{"an unused answer", "Given Alice will answer \"may\" with yes\nThen Bob has 20 life", "fails to ask"},
		{"an open Request", bolt + "And Alice controls \"Mountain\"\nWhen Alice casts \"Lightning Bolt\"\nThen Bob has 17 life", `Then Alice was never asked "target"`},
		{"an unresolved spell", bolt + cast + "Then Bob has 17 life", "And the stack resolves"},
		{"unfinished combat", "Given Alice controls \"Hill Giant\"\nWhen Alice attacks with \"Hill Giant\"\nThen Bob has 17 life", "And combat ends"},
		{"a subject that was never given", "Then \"Hill Giant\" is 3/3", "was never in the game"},
		{"a card that was never given", "Then Bob has \"Hill Giant\" in graveyard", "was never in the game"},
		{"one in a position", "Then the position is:\n```\nplayers: {Bob: {hand: [Fog]}}\n```", "was never in the game"},
		{"the other player's card", bolt + "Then Bob can cast \"Lightning Bolt\"", "say whose it is"},
	} {
		t.Run(c.name, func(t *testing.T) {
			suite := load(t, workspace("Feature: F\n@known-bug\nScenario: S\n"+c.steps), scenario.Selection{})
			r := onBothDrivers(t, suite, scenario.Options{})[0]
			if excused := r.Verdict == scenario.KnownBug; excused != (c.says == "") || !strings.Contains(r.Message(), c.says) {
				t.Errorf("%s:\n%s", r.Verdict, r.Message())
			}
		})
	}
}
