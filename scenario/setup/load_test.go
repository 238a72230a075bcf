package setup

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/testkit"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/vocab"
)

var words = sync.OnceValue(func() *vocab.Vocabulary {
	return vocab.NewStock(cards.Builtin()).Open(cards.Builtin())
})

func apply(yaml string) (*Position, *diag.Diagnostic) {
	p := New(words())
	doc, d := Load(Source{File: "s.yaml", Text: yaml, FirstLine: 1}, words(), p.Names, Opening)
	if d == nil {
		d = p.Apply(doc)
	}
	return p, d
}

func ExampleLoad() {
	_, d := Load(Source{File: "duel.yaml", Text: "players:\n  Bob:\n    lief: 5\n", FirstLine: 1}, words(), lang.DefaultPlayers(), Opening)
	fmt.Println(d.Position(), d.Message, d.Notes[0])
	// Output: duel.yaml:3 unknown key "lief" in a player Did you mean "life"?
}

func alice(keys string) string {
	return "players:\n  Alice:\n    " + strings.ReplaceAll(keys, "\n", "\n    ")
}

func TestBareValuesAreReadAsMeant(t *testing.T) {
	const chandra = "Chandra, Torch of Defiance"
	for _, pair := range [][2]string{
		{alice("hand: [Fog, 2 " + chandra + ", Terror]"), alice(`hand: [Fog, "` + chandra + `", "` + chandra + `", Terror]`)},
		{alice("hand: [Circle of Protection: Red]"), alice(`hand: ["Circle of Protection: Red"]`)},
		{alice("hand:\n- 2 Circle of Protection: Red"), alice(`hand: [{card: "Circle of Protection: Red", count: 2}]`)},
		{alice("hand:\n- card: Circle of Protection: Red"), alice(`hand: ["Circle of Protection: Red"]`)},
		{alice("battlefield: [{card: " + chandra + ", tapped: yes}]"), alice(`battlefield: ["tapped ` + chandra + `"]`)},
		{alice("mana: {R}"), alice(`mana: "{R}"`)},
		{alice("mana: {R}{G} # two"), alice(`mana: "{G}{R}"`)},
		{alice("hand:\t\n\t\n\t# two\n-\t2\tFog\n-\tcard:\tCircle of Protection:\tRed"), alice(`hand: [2 Fog, "Circle of Protection: Red"]`)},
		{alice("life: 010"), alice("Life: 10")},
		{alice("hand:\u00a0[“Fog”]"), alice("hand: [fog]")},
		{alice("hand: &h [Fog]\nexile: *h"), alice("hand: [Fog]\nexile: [Fog]")},
		{"script: {Bob: {target: [" + chandra + "]}}", `script: {Bob: {target: [["` + chandra + `"]]}}`},
		{"script: {Bob: {divide: [{" + chandra + ": 2, Bob: 1}]}}", `script: {Bob: {divide: ['2 to "` + chandra + `", 1 to Bob']}}`},
		{"script: {Bob: {scry: [[]], may: [true]}}", "script: {Bob: {scry: [nothing], may: yes}}"},
	} {
		a, errA := apply(pair[0])
		b, errB := apply(pair[1])
		if errA != nil || errB != nil {
			t.Errorf("%q: %v, %v", pair, errA, errB)
			continue
		}
		gameA, _ := a.Build()
		gameB, _ := b.Build()
		if diff := cmp.Diff(gameA, gameB) + cmp.Diff(a.Script, b.Script, cmpopts.IgnoreTypes(Origin{}, lang.Span{})); diff != "" {
			t.Errorf("%q:\n%s", pair, diff)
		}
	}
}

func TestErrorsHaveTheirLine(t *testing.T) {
	bomb := "script:\n  Alice:\n    target: &a [&b [" + strings.Repeat("Bob, ", 999) + "Bob]" + strings.Repeat(", *b", 999) + "]"
	for _, c := range []struct {
		yaml string
		line int
		says string
	}{
		{"turn: 1\ntrun: 2", 2, `Did you mean "turn"`},
		{"turn: 1\nTurn: 2", 2, "twice"},
		{"turn: 1\n---\nturn: 2", 3, "second"},
		{"turn: 0", 1, "at least 1"},
		{"active: Carol", 1, "unknown player"},
		{"step: cleanup", 1, "priority"},
		{"players:\n\tAlice: {}", 2, "tabs"},
		{"players:\n  life: 3", 2, "indentation"},
		{"players: {A1: {}, B1: {}, C1: , D1: , E1: , F1: , G1: }", 1, "2 to 6 players"},
		{alice("life: 2.7"), 3, "whole number"},
		{alice("life:"), 3, "no value"},
		{alice("hand:"), 3, "write []"},
		{alice("hand:\n- Fog\n-\n- Fog"), 5, "empty"},
		{alice("hand:\n- Fog\n- Teror"), 5, `Did you mean "Terror"`},
		{alice("hand: [{card: Fog, tapped: true}]"), 3, "unknown key"},
		{alice("hand: [20000 Fog]"), 3, "limit"},
		{alice("hand: [9000 Fog, 9000 Fog]"), 3, "at most"},
		{alice("battlefield: [Fog]"), 3, "not a permanent"},
		{alice("battlefield: [{card: tapped Forest, tapped: false}]"), 3, "both tapped and untapped"},
		{alice("battlefield: [{card: Forest, counters: {+1/+1: 1, +01/+01: 2}}]"), 3, "twice"},
		{alice("battlefield: [{as: x}]"), 3, "needs the key card"},
		{alice("battlefield: [{card: Forest, tapped: maybe}]"), 3, "true or false"},
		{alice("battlefield: [{card: Forest, counters: {loyality: 1}}]"), 3, `"loyalty"`},
		{alice("battlefield:\n- {card: Forest, as: x}\n- {card: Island, as: X}"), 5, "taken"},
		{alice("battlefield:\n- Forest\n- {card: Holy Strength, attached-to: Hill Giant}"), 5, "there is no"},
		{"script:\n  Bob:\n    mya: [yes]", 3, `Did you mean "may"`},
		{"script:\n  Bob:\n    may: [[yes, no]]", 3, "too many"},
		{"script:\n  Bob:\n    divide: [{Bob}]", 3, "no share"},
		{"script: &s {Bob: *s}", 1, "unknown reason"},
		{bomb, 3, "limit"},
	} {
		if _, d := apply(c.yaml); d == nil || d.Line != c.line || !strings.Contains(d.Error(), c.says) {
			t.Errorf("%.80q: want line %d and %q, got %v", c.yaml, c.line, c.says, d)
		}
	}
}

func TestSeats(t *testing.T) {
	for yaml, want := range map[string][]string{
		"players: {Bob: {life: 3}}":        {"Alice", "Bob"},
		"players: {Bob: {}, Alice: }":      {"Bob", "Alice"},
		"players: {Carol: {life: 3}}":      {"Carol", "Bob"},
		"players: {Zoë: , Old Man: }":      {"Zoë", "Old Man"},
		"players: {Bob: , Zoë: , Alice: }": {"Bob", "Zoë", "Alice"},
	} {
		if p, d := apply(yaml); d != nil || !slices.Equal(p.Names, want) {
			t.Errorf("%s: got %v, %v", yaml, p.Names, d)
		}
	}
}

func TestFactsAndYAMLBuildOnePosition(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		zone := rapid.SampledFrom([]string{"hand", "graveyard", "exile", "sideboard"}).Draw(t, "zone")
		name := rapid.SampledFrom([]string{"Fog", "Chandra, Torch of Defiance", "Circle of Protection: Red", "Inventors' Fair"})
		var bare, quoted []string
		for _, card := range rapid.SliceOfN(name, 1, 6).Draw(t, "cards") {
			n := rapid.IntRange(1, 3).Draw(t, "count")
			bare, quoted = append(bare, fmt.Sprint(n, " ", card)), append(quoted, fmt.Sprintf("%d %q", n, card))
		}
		fromYAML, d := apply(alice(zone + ": [" + strings.Join(bare, ", ") + "]"))
		cmd, err := lang.Parse(lang.Given, "Alice has "+strings.Join(quoted, ", ")+" in "+zone)
		fromFacts := New(words())
		if d != nil || err != nil || fromFacts.Set(&cmd) != nil {
			t.Fatal(d, err)
		}
		a, _ := fromYAML.Build()
		b, _ := fromFacts.Build()
		if diff := cmp.Diff(a, b); diff != "" {
			t.Fatal(diff)
		}
	})
}

type schema struct {
	Properties, Definitions map[string]schema
	Enum                    []string
}

func TestSchemaFollowsTheLoader(t *testing.T) {
	var s schema
	if err := json.Unmarshal([]byte(Schema), &s); err != nil {
		t.Fatal(err)
	}
	var reasons []string
	for _, r := range lang.Reasons() {
		if r.Shape != lang.ByAction {
			reasons = append(reasons, r.Name)
		}
	}
	s.Definitions["top"] = s
	for name, keys := range map[string][]string{"top": topKeys, "player": playerKeys, "card": cardKeys, "permanent": permanentKeys, "queues": reasons} {
		if diff := cmp.Diff(slices.Sorted(slices.Values(keys)), slices.Sorted(maps.Keys(s.Definitions[name].Properties))); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
	if diff := cmp.Diff(append([]string{startOfTurn}, def.StepNames[def.StepUpkeep:def.StepCleanup]...), s.Properties["step"].Enum); diff != "" {
		t.Error(diff)
	}
}

func manualSetup(t testing.TB) string {
	manual, err := text.ReadFile("../../docs/language.md", text.MaxSize)
	if err != nil {
		t.Fatal(err)
	}
	_, yaml, _ := strings.Cut(manual, "```yaml\n")
	yaml, _, _ = strings.Cut(yaml, "```")
	return yaml
}

func TestTheManualsSetupLoads(t *testing.T) {
	p, d := apply(manualSetup(t))
	if d != nil {
		t.Fatal(d)
	}
	if game, _ := p.Build(); len(p.Script) != 5 || game.Objects[3].AttachedTo != 3 || game.Objects[2].Owner != 1 {
		t.Errorf("got %+v with %d answers", game, len(p.Script))
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(manualSetup(f))
	f.Add("players: {Bob: {hand: &a [{card: Chandra, Torch of Defiance}, *a], mana: {R}}}")
	f.Fuzz(func(t *testing.T, yaml string) {
		p, d := apply(yaml)
		if d != nil && (d.Line < 1 || d.Message == "") {
			t.Fatalf("%+v", d)
		}
		if d == nil {
			p.Build()
		}
	})
}
