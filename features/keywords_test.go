package features_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/cardkit/english"
	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/features"
	"github.com/manaproof/manaproof/golden"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/play"
)

// A card's proof shows only that it has a keyword, so what the keyword does must be shown in features/rules.
func TestRulesScenariosNeedEachKeyword(t *testing.T) {
	suite, err := scenario.Load(scenario.Workspace{Features: features.FS, Golden: golden.FS}, scenario.Selection{Paths: []string{"features/rules"}})
	if err != nil {
		t.Fatal(err)
	}
	results, err := suite.RunDirect(t.Context(), scenario.Options{KeepCompiled: true})
	if err != nil {
		t.Fatal(err)
	}
	results = slices.DeleteFunc(results, func(r scenario.Result) bool { return r.Verdict != scenario.Passed })
	texts := make([]string, len(results))
	for i, r := range results {
		texts[i] = wordsOf(&r.Scenario.Scenario)
	}
	cards := cardsOf(suite, results)
	for _, k := range def.AllKeywords() {
		keyword := k.String()
		t.Run(keyword, func(t *testing.T) {
			if _, listed := legalDecks[keyword]; listed && len(def.Specs[k.Macro].Macro.Body()) == 0 {
				t.Skip("it does nothing in a game, and TestDecksNeedEachKeywordOfConstruction covers it")
			}
			var stripped []*def.Card
			for _, card := range cards {
				if without := withoutKeyword(card, keyword); without != card {
					stripped = append(stripped, without)
				}
			}
			var variant play.Variant
			onlyMarks := k.Macro != def.OpInvalid && len(def.Specs[k.Macro].Macro.Body()) == 0 // as spree does, whose modes carry the costs
			for _, r := range likeliestFirst(results, texts, keyword) {
				c, err := withoutKeywordInFixtures(suite, &r, keyword)
				if err != nil { // a fixture that no longer loads, as one that gave a player the keyword, shows nothing
					continue
				}
				if err := variant.Set(c, stripped...); err != nil {
					t.Fatal(err)
				}
				if f := behaviourFailure(c, &variant, onlyMarks); f != nil {
					t.Logf("%s: %s", f.Position(), f.Message)
					return
				}
			}
			t.Errorf("no scenario in features/rules depends on what %s does", keyword)
		})
	}
}

// cardsOf is the written cards, and the compiled ones that the scenarios place.
func cardsOf(suite *scenario.Suite, results []scenario.Result) []*def.Card {
	cards := slices.Clone(suite.Pool.WrittenCards())
	for _, r := range results {
		for _, placed := range r.Compiled.Cards() {
			if entry, found := suite.Pool.Find(placed.Name()); found && !slices.Contains(cards, entry.Card) {
				cards = append(cards, entry.Card)
			}
		}
	}
	return cards
}

// wordsOf is a scenario's title, steps and fixtures, with keywords spelled as in the rules.
func wordsOf(sc *play.Scenario) string {
	words := []string{sc.Name}
	for _, step := range sc.Steps {
		if words = append(words, step.Text); step.Doc != nil {
			words = append(words, step.Doc.Text)
		}
	}
	return strings.ToLower(strings.ReplaceAll(strings.Join(words, "\n"), "-", " "))
}

// likeliestFirst puts the scenarios that mention a keyword before the rest.
func likeliestFirst(results []scenario.Result, texts []string, keyword string) []scenario.Result {
	words := strings.ToLower(strings.NewReplacer("-", " ", "!", "").Replace(keyword))
	var first, rest []scenario.Result
	for i, r := range results {
		if strings.Contains(texts[i], words) {
			first = append(first, r)
		} else {
			rest = append(rest, r)
		}
	}
	return append(first, rest...)
}

// behaviourFailure plays a scenario without the checks that only ask whether something has a keyword,
// unless having it is all that the keyword does.
func behaviourFailure(c *play.Compiled, variant *play.Variant, onlyMarks bool) *play.Failure {
	var run play.Run
	run.Start(c, play.Options{Variant: variant, Quiet: true})
	names := run.Names()
	for i, step := range c.Scenario().Steps {
		if command, err := lang.Parse(step.Kind, step.Text, names...); err == nil && command.Op == lang.HasKeyword && !onlyMarks {
			continue
		}
		if f, failed := errors.AsType[*play.Failure](run.Step(i)); failed {
			if f.Class == play.BadScenario || f.Class == play.Panicked {
				return nil
			}
			return f
		}
	}
	return nil
}

func withoutKeywordInFixtures(suite *scenario.Suite, r *scenario.Result, keyword string) (*play.Compiled, error) {
	sc, changed := r.Scenario.Scenario, false
	sc.Steps = slices.Clone(sc.Steps)
	for i, step := range sc.Steps {
		if command, err := lang.Parse(step.Kind, step.Text); err != nil || command.Op != lang.DefineCard {
			continue
		}
		doc := play.DocString{Line: step.Doc.Line}
		for _, block := range syntax.Parse(sc.File, step.Doc.Text, doc.Line).Blocks {
			english.CompileBlock(block)
			card := withoutKeyword(block.Card, keyword)
			doc.Text, changed = doc.Text+syntax.Print(card, block.Printed), changed || card != block.Card
		}
		sc.Steps[i].Doc = &doc
	}
	if !changed {
		return r.Compiled, nil
	}
	return play.Compile(suite.Env, &sc)
}

// withoutKeyword puts an ability that does nothing wherever the card has or grants the keyword. If that is nowhere, it
// returns the card itself.
func withoutKeyword(card *def.Card, keyword string) *def.Card {
	if !mentions(card, keyword) {
		return card
	}
	this, found := def.New(def.OpThis), false
	inert := def.New(def.OpStatic, nil, def.New(def.OpMayLook, def.New(def.OpYou), def.New(def.OpAnd, this, def.New(def.OpNot, this))))
	strip := func(abilities []*def.Node) {
		for i, n := range abilities {
			if def.KeywordOf(n).String() == keyword {
				if abilities[i], found = inert, true; n.Arg(def.RoleAs) != nil { // the card's other abilities still read it
					never, name := def.New(def.OpDies, def.New(def.OpNot, def.New(def.OpPermanent))), n.Arg(def.RoleAs)
					sets := def.New(def.OpList, def.New(def.OpRemember, name, this), def.New(def.OpLet, name, &def.Node{Op: def.OpNumber}))
					abilities[i] = def.New(def.OpTriggered, never).With(def.RoleBody, sets)
				}
			}
		}
	}
	without := &def.Card{Layout: card.Layout, Faces: slices.Clone(card.Faces)}
	for i := range without.Faces {
		abilities := def.New(def.OpList, without.Faces[i].Abilities...).Clone()
		abilities.Walk(func(n *def.Node) {
			if n.Op == def.OpList {
				strip(n.Args)
			}
		})
		without.Faces[i].Abilities = abilities.Args
	}
	if !found {
		return card
	}
	return without
}

func mentions(card *def.Card, keyword string) (found bool) {
	for i := range card.Faces {
		for _, ability := range card.Faces[i].Abilities {
			ability.Walk(func(n *def.Node) {
				found = found || def.Specs[n.Op].Kind == def.KindAbility && def.KeywordOf(n).String() == keyword
			})
		}
	}
	return found
}
