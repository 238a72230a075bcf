package play_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/testkit"
	"github.com/manaproof/manaproof/scenario/play"
)

func creature(name, size string, lines ...string) string {
	return "CARD " + name + "\nTYPE Creature\nPT " + size + "\n" + strings.Join(append(lines, "END\n"), "\n")
}

func fixture(block string) string {
	return "Given the card:\n  " + strings.ReplaceAll(strings.TrimSpace(block), "\n", "\n  ") + "\n"
}

func TestScenariosReachCompiledCards(t *testing.T) {
	dir := t.TempDir()
	err := cards.WriteCompiled(dir, []cards.CompiledCard{
		{Block: creature("Plain Yak", "2/4")},
		{Block: creature("Mole", "7/7")},
		{Block: creature("Old Hyena", "7/7"), Established: true},
		{Block: creature("Herder", "1/1", "SUB Zork", "ACTIVATED {T}", "  create-token you, 1, token([creature, Ox], power: 2, toughness: 5)", "  put-counters 1, hay, this")},
	}, []cards.Unplayable{{Name: "Dice Tower", Blocker: "rolling dice"}})
	if err != nil {
		t.Fatal(err)
	}
	mine := creature("Digger", "1/1", "ACTIVATED {T}", "  create-token you, 1, token([creature, Mole], power: 1, toughness: 1)", `  create-token you, 1, token([creature, Hyena], power: 1, toughness: 1, name: "Old Hyena")`)
	pool := testkit.Must(cards.LoadWith(os.DirFS(dir), cards.FS, fstest.MapFS{"a.cards": {Data: []byte(mine)}}))
	const legacy = `And Alice controls 3 "Swamp"` + "\n" + `And Alice has "Lost Legacy" in hand` + "\n" + `When Alice casts "Lost Legacy" targeting Bob` + "\n" +
		`And the stack resolves` + "\n" + `And Alice answers "name" with "Plain Yak"` + "\n" + `Then Bob has 20 life`
	for _, c := range []struct{ steps, failure string }{
		{`Given Alice controls "Plain Yak", "Ox"` + "\n" + `Then "Plain Yak" is 2/4` + "\n" + `And "Ox" is 2/5`, ""},
		{`Given Alice controls "Plain Yak"` + "\n" + `Then "Plain Yak" is not a Zork`, ""},
		{`Given Alice controls "Plain Yak"` + "\n" + `And "Plain Yak" has 2 hay counters` + "\n" + `Then "Plain Yak" is tapped`, "2 hay counters"},
		{`Given Alice controls "Mole", "Old Hyena"` + "\n" + `And Bob has "Mole" in hand` + "\n" + `Then Alice's "Mole" is 1/1` + "\n" + `And "Old Hyena" is 7/7`, ""},
		{`Given Alice controls "Fog" as "Plain Yak"` + "\n" + `Then Bob has 20 life`, "not a permanent"},
		{`Given Alice controls "Grizzly Bears" as "Plain Yak"` + "\n" + `Then "Plain Yak" is 2/2`, ""},
		{fixture(creature("Plain Yak", "9/9")) + `And Alice controls "Plain Yak"` + "\n" + `Then "Plain Yak" is 9/9`, ""},
		{`Given it is turn 3` + "\n" + legacy, ""},
		{fixture(creature("Test Ox", "1/1")) + `And Bob controls "Test Ox", "Ox"` + "\n" + legacy, ""},
		{`Given Alice controls "Dice Tower"` + "\n" + `Then Bob has 20 life`, "is a real card, but it can't be played yet: rolling dice"},
		{"Given a new game with these decks:\n  60 Dice Tower\n  ---\n  60 Plain Yak\nThen Bob has 20 life", "rolling dice"},
		{`Given Alice controls "Plain Yka"` + "\n" + `Then Bob has 20 life`, `Did you mean "Plain Yak"?`},
	} {
		sc := script(c.steps)
		for _, expected := range [][]*play.Scenario{nil, {sc}} {
			compiled, err := play.Compile(&play.Env{Pool: pool, Expected: expected}, sc)
			if err == nil {
				if f := new(play.Run).Play(compiled, play.Options{}); f != nil {
					err = f
				}
			}
			if (err == nil) != (c.failure == "") || err != nil && !strings.Contains(err.Error(), c.failure) {
				t.Errorf("%s\ngot %v, want %q", c.steps, err, c.failure)
			}
		}
	}
}

func TestTheNamesOnOfferDoNotDependOnOtherScenarios(t *testing.T) {
	namer := script(`Given Alice controls 3 "Swamp"` + "\n" + `And Alice has "Lost Legacy" in hand` + "\n" + `When Alice casts "Lost Legacy" targeting Bob` + "\n" +
		`And the stack resolves` + "\n" + `Then Alice is asked "name"`)
	other := script(`Given Alice controls "Ridge Rannet"` + "\n" + `Then Bob has 20 life`)
	offered := func(expected ...*play.Scenario) (names []string) {
		var run play.Run
		if f := run.Play(testkit.Must(play.Compile(&play.Env{Pool: cards.Builtin(), Expected: expected}, namer)), play.Options{}); f != nil {
			t.Fatal(f)
		}
		for _, o := range run.State().Pending().Options {
			names = append(names, run.DB().Name(engine.FaceID(o.N)))
		}
		return names
	}
	if alone, together := offered(), offered(namer, other); len(alone) < 100 || !slices.Equal(alone, together) {
		t.Errorf("%d names are on offer alone, and %d beside another scenario", len(alone), len(together))
	}
}

// A scenario whose fixture hides a card doesn't play that card, so it must not be able to kill its mutants.
func TestAVariantLeavesAFixtureAlone(t *testing.T) {
	c := compile(t, fixture(creature("Grizzly Bears", "3/3"))+`And Alice controls "Grizzly Bears"`+"\n"+`Then "Grizzly Bears" is 3/3`)
	bears, _ := env.Pool.Find("Grizzly Bears")
	var variant play.Variant
	if err := variant.Set(c, bears.Card); err != nil {
		t.Fatal(err)
	}
	if f := new(play.Run).Play(c, play.Options{Variant: &variant}); f != nil {
		t.Error(f)
	}
}
