package suggest

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/testkit"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/mutant"
	"github.com/manaproof/manaproof/scenario/proof"
)

func find(t *testing.T, pool *cards.Pool, name string) (*cards.Entry, Suggestion) {
	e := testkit.Must(pool.Lookup(name))
	return e, NewFinder(pool).Find(t.Context(), e.Card, mutant.Of(e.Block, mutant.Options{}))
}

func prove(t *testing.T, e *cards.Entry, feature string) *proof.Proof {
	w := scenario.Workspace{Features: fstest.MapFS{"a.feature": {Data: []byte(feature)}}}
	prover := &proof.Prover{Auditor: &account.Auditor{Pool: cards.Builtin()}, Workspace: w}
	return testkit.Must(prover.Prove(t.Context(), []*cards.Entry{e}, scenario.FeaturesFolder))[0]
}

// The engine's own outcomes stand in for the answers here, which proves nothing about these cards, and much about the search.
func TestAnsweredSheetsMakeCardsLive(t *testing.T) {
	for _, name := range []string{
		"Terror", "Senate Guildmage", "Explorer's Scope", "Prayer of Binding", "Counterspell", "Sphinx of Jwar Isle", "Festering Gulch",
		"Thoughtweft Imbuer", "Battle-Scarred Goblin", "Minion Reflector", "Heartflame Duelist", "Gorehorn Raider",
		"Capital Guard", "Simulacrum Synthesizer", // a mutant of the last feeds on its own tokens
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			e, found := find(t, cards.Builtin(), name)
			var sheet Sheet
			sheet.Add(&found)
			written := sheet.Write(func(string) string { return "" })
			for i, s := range found.Scenarios {
				written += fmt.Sprintf("ANSWER %d: %s\n", i+1, letters(s.Played))
			}
			var agreed []Settled
			for _, item := range testkit.Must(ParseSheet("q.txt", written)).Pages[0].Items {
				grade := NewGrader(cards.Builtin()).Grade(&item.Question, item.Answer)
				if agreed = append(agreed, grade.Scenario); len(grade.Disagreements) > 0 {
					t.Fatalf("%s%v", item.Question, grade.Disagreements)
				}
			}
			if v := prove(t, e, Append("", name, agreed, AnsweredTag)); !v.Live() {
				t.Errorf("%v\n%s", v.Missing(), written)
			}
			if v := prove(t, e, found.Generated()); v.Live() || v.Killed > 0 {
				t.Errorf("generated scenarios count: %s", v.Summary())
			}
		})
	}
}

func letters(a Answer) (s string) {
	for _, outcome := range a {
		s += string(rune('a' + outcome))
	}
	return s
}

func TestEveryOtherOutcomeIsADisagreement(t *testing.T) {
	for _, name := range []string{"Giant Growth", "Buried Ruin", "Preordain", "Drossclaw"} {
		_, found := find(t, cards.Builtin(), name)
		for _, s := range found.Scenarios {
			grader := NewGrader(cards.Builtin(), &s.Question)
			for i, check := range s.Checks() {
				for outcome := None; outcome < len(check.Outcomes); outcome++ {
					answer := slices.Clone(s.Played)
					answer[i] = outcome
					if got := grader.Grade(&s.Question, answer).Disagreements; (len(got) == 0) != (outcome == s.Played[i]) || len(got) > 1 {
						t.Errorf("%sanswered %v: %q", s.Question, answer, got)
					}
				}
			}
		}
	}
}

func TestAWrongBlockDisagreesWithItsText(t *testing.T) {
	const block = "CARD Warm Broth\nCOST W\nTYPE Instant\nORACLE You gain 3 life.\nSPELL\n  gain-life opponent, 3\nEND\n"
	pool := testkit.Must(cards.Load(cards.FS, fstest.MapFS{"a.cards": {Data: []byte(block)}}))
	_, found := find(t, pool, "Warm Broth")
	for _, s := range found.Scenarios {
		for i, check := range s.Checks() {
			answer := slices.Clone(s.Played)
			if answer[i] = slices.Index(check.Outcomes, "Bob has 20 life"); answer[i] >= 0 && len(NewGrader(pool).Grade(&s.Question, answer).Disagreements) > 0 {
				return
			}
		}
	}
	t.Errorf("no question lets the text contradict the block: %v", found.Scenarios)
}

func TestTheSearchGivesTheSameOnEveryRun(t *testing.T) {
	_, first := find(t, cards.Builtin(), "Tooth Collector")
	_, second := find(t, cards.Builtin(), "Tooth Collector")
	if diff := cmp.Diff(first.Generated(), second.Generated()); diff != "" || len(first.Scenarios) == 0 {
		t.Error(diff)
	}
}

func TestNoCheckDependsOnWhichLandsPay(t *testing.T) {
	const block = "CARD Study Hall\nCOST 1W\nTYPE Sorcery\nSPELL only-if: happened(draws(you))\n  gain-life you, 3\nEND\n"
	pool := testkit.Must(cards.Load(cards.FS, fstest.MapFS{"a.cards": {Data: []byte(block)}}))
	e := testkit.Must(pool.Lookup("Study Hall"))
	h := NewFinder(pool).newHunt(e.Card, nil)
	have := func(name string, zone def.Zone, count int) piece {
		return piece{label: label{name, alice, zone}, spelling: name, count: count}
	}
	pieces := []piece{have("Island", def.Battlefield, 4), have("Plains", def.Battlefield, 1), have("Divination", def.Hand, 1), have("Study Hall", def.Hand, 1)}
	played := h.record(script{position{step: def.StepPrecombatMain, pieces: pieces}, []string{`Alice casts "Divination"`, resolveStack}}, 0)
	castable := point{2, topic{ableKind, label{player: alice}, `cast "Study Hall"`}}
	if !h.withoutLuck(played).lucky[castable] {
		t.Error("the Plains may have paid for Divination")
	}
	paid := h.withPayments(played)
	if want := `Alice casts "Divination" paying with "Island", "Island", "Island"`; paid.steps[0] != want || h.withoutLuck(paid).lucky[castable] {
		t.Errorf("%q doesn't settle it", paid.steps)
	}
}

func TestOutcomesAreTheSameWhicheverIsRight(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		about := topic{kind: rapid.SampledFrom([]kind{lifeKind, sizeKind, heldKind, countersKind, zoneSizeKind}).Draw(t, "kind"), label: label{name: "Ox"}}
		values := rapid.Custom(func(t *rapid.T) value { return value{n: rapid.Int32Range(0, 9).Draw(t, "n")} })
		a, b, seed := values.Draw(t, "a"), values.Draw(t, "b"), rapid.Uint64().Draw(t, "seed")
		offer := func(right, wrong value) []string {
			return about.outcomes(right, wrong, dice{rand.New(rand.NewPCG(seed, 0))})
		}
		if one, other := offer(a, b), offer(b, a); !slices.Equal(one, other) || !slices.Contains(one, about.say(a)) || !slices.Contains(one, about.say(b)) {
			t.Fatalf("%q, and %q", one, other)
		}
	})
}

func TestALineIsReadAsItWasWritten(t *testing.T) {
	words := rapid.SliceOfN(rapid.SampledFrom([]string{"Alice", "has", "2", `"A | [b: c]"`, `"Kongming, \"Sleeping Dragon\""`, "{R}"}), 1, 5)
	outcome := rapid.Map(words, func(list []string) string { return strings.Join(list, " ") })
	testkit.Check(t, func(t *rapid.T) {
		l := Line{Kind: lang.Then, Outcomes: rapid.SliceOfNDistinct(outcome, 1, 5, rapid.ID).Draw(t, "outcomes")}
		if got, ok := ParseOutcomes(l.String()); !ok || !slices.Equal(got, l.Outcomes) {
			t.Fatalf("%s is read as %q", l, got)
		}
	})
}

const smallSheet = "CARD Shock\nQUESTION 1\nGiven Alice has 3 life\nThen Alice has [a: 2 | b: 3] life\nAnd Bob has [a: 19 | b: 20] life\nANSWER 1:\n"

func TestASheetsFaultsHaveTheirLines(t *testing.T) {
	for more, want := range map[string]string{
		"ANSWER 1: b":                 `q.txt:7: question 1: "b" is not one letter for each check`,
		"ANSWER 1: b c":               "q.txt:7: question 1: check 2 has the outcomes a to b",
		"ANSWER 2: a":                 "q.txt:7: there is no question 2",
		"ANSWER 1: ab\nANSWER 1: bb":  "q.txt:8: question 1 already has another answer",
		"1: a b":                      "q.txt:7: this is no CARD",
		"Then Bob has 3 life":         "q.txt:7: this step is not part of a question",
		"QUESTION 2\nThen [a: x | y]": "q.txt:8: the outcomes of a check are written",
		"QUESTION 2\nThen Bob wins":   "q.txt:7: question 2 has no check",
		"QUESTION 1":                  "q.txt:7: there is already a question 1",
	} {
		if _, err := ParseSheet("q.txt", smallSheet+more); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", more, err)
		}
	}
}

func FuzzParseSheet(f *testing.F) {
	f.Add(smallSheet + "answer 1: B, x -- why\n")
	f.Fuzz(func(t *testing.T, content string) {
		sheet, err := ParseSheet("q.txt", content)
		for _, page := range sheet.Pages {
			for _, item := range page.Items {
				if err == nil && item.Answer != nil && len(item.Answer) != len(item.Checks()) {
					t.Errorf("%v answers\n%s", item.Answer, item.Question)
				}
			}
		}
	})
}

func ExampleFinder_Find() {
	e, _ := cards.Builtin().Find("Ripscale Predator")
	found := NewFinder(cards.Builtin()).Find(context.Background(), e.Card, mutant.Of(e.Block, mutant.Options{}))
	fmt.Print(found.Scenarios[0].Question)
	// Output:
	// Given Alice controls "Ripscale Predator"
	// Then "Ripscale Predator" [a: does not have | b: has] menace
}
