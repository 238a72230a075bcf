package english_test

import (
	"slices"
	"testing"

	"github.com/manaproof/manaproof/cardkit/english"
	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/features"
	"github.com/manaproof/manaproof/golden"
	"github.com/manaproof/manaproof/internal/resources"
	"github.com/manaproof/manaproof/internal/testkit"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/play"
)

func everyCard(t testing.TB) *oracle.Extract {
	t.Helper()
	extract, err := oracle.Open(resources.Find(""), "all")
	if err != nil {
		t.Skip("no extract of every card:", err)
	}
	return extract
}

func TestCompiledBlocksPassTheProofsOfWrittenOnes(t *testing.T) {
	extract := everyCard(t)
	suite := testkit.Must(scenario.Load(scenario.Workspace{Features: features.FS, Golden: golden.FS}, scenario.Selection{}))
	compiled := map[string]*def.Card{}
	for _, e := range suite.Pool.Written() {
		if printed, ok := extract.Lookup(e.Name); ok {
			if r := english.Compile(printed); r.Block != "" {
				compiled[r.Card.Name()] = r.Card
			}
		}
	}
	if t.Log(len(compiled), "written cards compile"); len(compiled) < 520 {
		t.Error("that is fewer than 520")
	}
	var variant play.Variant
	for _, r := range testkit.Must(suite.RunDirect(t.Context(), scenario.Options{KeepCompiled: true})) {
		if r.Verdict != scenario.Passed {
			continue
		}
		names := r.Participants
		for _, card := range r.Compiled.QuotedCards() {
			names = append(names, card.Name())
		}
		var replaced []*def.Card
		for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
			if card := compiled[name]; card != nil {
				replaced = append(replaced, card)
			}
		}
		if err := variant.Set(r.Compiled, replaced...); err != nil {
			t.Fatal(err)
		}
		var run play.Run
		if failure := run.Play(r.Compiled, play.Options{Variant: &variant}); failure != nil {
			t.Errorf("%s: %v", r.Place(), failure)
		}
	}
}

func TestEveryCompiledBlockLoads(t *testing.T) {
	extract := everyCard(t)
	printed := make([]*oracle.Card, len(extract.Cards))
	for i := range printed {
		printed[i] = &extract.Cards[i]
	}
	empty := testkit.Must(cards.LoadWith(nil))
	for _, r := range english.CompileAll(printed) {
		if r.Block == "" {
			continue
		}
		if _, err := empty.WithFixture(r.Name, 1, r.Block); err != nil {
			t.Error(err)
		}
	}
}
