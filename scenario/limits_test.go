package scenario_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario"
)

func TestLargePositions(t *testing.T) { scenario.Test(t, scenario.Open("testdata/large")) }

func BenchmarkLargePositions(b *testing.B) {
	suite, err := scenario.Load(scenario.Open("testdata/large"), scenario.Selection{})
	if err != nil {
		b.Fatal(err)
	}
	for _, c := range suite.Cases {
		b.Run(c.Title(), func(b *testing.B) {
			for b.Loop() {
				if results, err := suite.With(c).RunDirect(b.Context(), scenario.Options{}); err != nil || results[0].Failure != nil {
					b.Fatal(err, results)
				}
			}
		})
	}
}

func TestALimitIsExact(t *testing.T) {
	for name, c := range map[string]struct {
		limit int
		steps func(n int) string
	}{
		"a number":         {1_000_000, func(n int) string { return fmt.Sprintf("Given Alice has %d life", n) }},
		"a number in YAML": {1_000_000, func(n int) string { return doc("Given the position:", fmt.Sprint("turn: ", n)) }},
		"a number in a card": {1_000_000, func(n int) string {
			return doc("Given the card:", fmt.Sprintf("%sACTIVATED {T}\n  draw you, %d\nEND", card, n))
		}},
		"a position": {10_000, func(n int) string { return fmt.Sprintf(`Given Alice controls %d "Forest"`, n-40) }},
		"a line":     {16 << 10, func(n int) string { return fmt.Sprintf("%-*slife", n-len("life"), "Given Alice has 3") }},
		"a setup": {1 << 20, func(n int) string {
			return doc("Given the position:", strings.Repeat("#\n", n/2-4)+"turn: 3 "+strings.Repeat(" ", n%2))
		}},
		"a deck": {10_000, func(n int) string {
			return doc("Given a new game with these decks:", fmt.Sprintf("%d Forest\n1 Island\n---\n40 Forest", n-1)) + "\nThen Alice is asked \"starting-player\""
		}},
		"a payment": {64, func(n int) string {
			return fmt.Sprintf("Given Alice controls 70 \"Mountain\"\nAnd Alice has \"Fireball\" in hand\n"+
				`Then Alice can cast "Fireball" with X=%d targeting Bob paying with %d "Mountain"`, n-1, n)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			if r := playSteps(t, c.steps(c.limit)); r.Failure != nil {
				t.Errorf("at the limit:\n%.600s", r.Message())
			}
			if r := playSteps(t, c.steps(c.limit+1)); r.Failure == nil || !strings.Contains(r.Failure.Message, fmt.Sprint(c.limit)) {
				t.Errorf("want a refusal that names the limit:\n%.600s", r.Message())
			}
		})
	}
}

const card = "CARD Pebble\nCOST 0\nTYPE Artifact\n"

func doc(step, content string) string { return step + "\n\"\"\"\n" + content + "\n\"\"\"" }

func playSteps(t *testing.T, steps string) *scenario.Result {
	t.Helper()
	suite := load(t, workspace("Feature: Limits\nScenario: Near one\n"+steps+"\nThen the game is not over"), scenario.Selection{})
	results, err := suite.RunDirect(t.Context(), scenario.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return &results[0]
}

func TestInputPastALimitIsRefused(t *testing.T) {
	bomb := "script:\n  Alice:\n    target:\n      - &a0 [Bob, Bob]\n"
	for i := range 40 {
		bomb += fmt.Sprintf("      - &a%d [*a%d, *a%[2]d]\n", i+1, i)
	}
	wideBomb := "script:\n  Alice:\n    target:\n      - &a [" + strings.Repeat("Bob, ", 1000) + "Bob]\n" + strings.Repeat("      - *a\n", 1000)
	for name, c := range map[string]struct{ steps, want string }{
		"a count":            {`Given Alice controls 999999999 "Forest"`, "limit is 1000000"},
		"a count past int64": {`Given Alice has 99999999999999999999999 life`, "limit is 1000000"},
		"cards in all":       {"Given Alice controls 6000 \"Forest\"\nAnd Bob has 6000 cards in hand", "10000"},
		"a count in YAML":    {doc("Given the position:", "players: {Alice: {hand: [999999999 Forest]}}"), "limit is 1000000"},
		"a deep alias bomb":  {doc("Given the position:", bomb), "takes one value"},
		"a wide alias bomb":  {doc("Given the position:", wideBomb), "limit is 200000"},
		"nested YAML":        {doc("Given the position:", "players:\n"+strings.Repeat(" [[[[[[[[[[\n", 5000)), "depth"},
		"a deck":             {doc("Given a new game with these decks:", "999999999 Forest\n---\n40 Forest"), "10000"},
		"nesting in a card":  {doc("Given the card:", card+"TRIGGERED enters("+strings.Repeat("(", 99)+"this"+strings.Repeat(")", 99)+")\n  draw you, 1\nEND"), "limit of 60"},
		"a line":             {`Given Alice controls ` + strings.Repeat(`"Forest", `, 2000) + `"Forest"`, "limit is 16384"},
		"a file":             {strings.Repeat("# a comment\n", text.MaxSize/12+1), "16 MiB"},
		"unspent mana": {doc("Given the card:", card+"TRIGGERED enters(this)\n  add-any-color you, 100001\nEND") +
			"\nAnd Alice has \"Pebble\" in hand\nWhen Alice casts \"Pebble\"\nAnd the stack resolves\nAnd Alice answers \"color\" with red", "100000 unspent mana"},
		"triggers at one time": {"Given Alice controls 20 \"Dingus Egg\", 501 \"Plains\"\nAnd Alice has \"Armageddon\" in hand\n" +
			"When Alice casts \"Armageddon\"\nAnd the stack resolves", "10000 abilities"},
		"subtypes": {doc("Given the card:", card+"STATIC\n  affect creature, add-types([Elf, Wall, Goblin, Zombie, Dwarf, Giant, Angel, Rat, Cat, Bird])\nEND") +
			"\nAnd Alice controls \"Pebble\", \"Grizzly Bears\"", "10 subtypes"},
		"a loop without end": {doc("Given the card:", card+"TRIGGERED gains-life(you)\n  put-counters 1, charge, this\n  gain-life you, 1\nTRIGGERED enters(this)\n  gain-life you, 1\nEND") +
			"\nAnd Alice has \"Pebble\" in hand\nWhen Alice casts \"Pebble\"\nAnd the stack resolves", "budget"},
	} {
		t.Run(name, func(t *testing.T) {
			if r := playSteps(t, c.steps); r.Failure == nil || !strings.Contains(r.Failure.Error(), c.want) {
				t.Errorf("want a refusal that mentions %q:\n%.600s", c.want, r.Message())
			}
		})
	}
}
