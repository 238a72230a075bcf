package english

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"
	"pgregory.net/rapid"

	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/testkit"
)

var rewrite = flag.Bool("rewrite", false, "write what the examples give into testdata/examples.txtar")

func invented(typeLine, rules string) *oracle.Card {
	header := oracle.Header{Name: "Moss Ox", Cost: "{X}{G}", TypeLine: typeLine}
	if strings.Contains(typeLine, "Creature") {
		header.Power, header.Toughness = "2", "2"
	}
	if strings.Contains(typeLine, "Land") {
		header.Cost = ""
	}
	return &oracle.Card{Name: header.Name, Faces: []oracle.Face{{Header: header, Text: rules}}}
}

// examples reads the invented cards. Each is named by its type line and its text, in which " / " parts the paragraphs.
func examples(t testing.TB) (archive *txtar.Archive, all []*oracle.Card) {
	archive = testkit.Must(txtar.ParseFile("testdata/examples.txtar"))
	for _, f := range archive.Files {
		typeLine, rules, ok := strings.Cut(f.Name, " | ")
		if !ok {
			t.Fatalf("%q has no type line", f.Name)
		}
		all = append(all, invented(typeLine, strings.ReplaceAll(rules, " / ", "\n")))
	}
	return archive, all
}

func TestExamples(t *testing.T) {
	archive, all := examples(t)
	for i, card := range all {
		r, got := Compile(card), ""
		if r.Block == "" {
			got = "refused: " + r.Blocker() + "\n"
		} else {
			_, got, _ = strings.Cut(strings.TrimSuffix(r.Block, "END\n"), card.TextHash()+"\n")
		}
		if diff := cmp.Diff(string(archive.Files[i].Data), got); diff != "" && !*rewrite {
			t.Errorf("%s (-want +got):\n%s", archive.Files[i].Name, diff)
		}
		archive.Files[i].Data = []byte(got)
		checkResult(t, card)
	}
	if *rewrite {
		if err := os.WriteFile("testdata/examples.txtar", txtar.Format(archive), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

type failer interface{ Fatalf(string, ...any) }

// checkResult holds for any text: it is refused with a cause, or it gives a block that a game can use.
func checkResult(t failer, card *oracle.Card) *Result {
	r := Compile(card)
	if (r.Block == "") == (r.Blocker() == "") {
		t.Fatalf("block %q with blocker %q", r.Block, r.Blocker())
	}
	for _, refusal := range r.Refusals {
		if refusal.Text != "" && (refusal.Column < 1 || refusal.Column > len([]rune(refusal.Text))+1) {
			t.Fatalf("the caret is outside the text: %#v", refusal)
		}
	}
	if r.Block != "" {
		file := syntax.Parse("compiled", r.Block, 1)
		if file.Err() != nil {
			t.Fatalf("%v\n%s", file.Err(), r.Block)
		}
		if _, err := engine.NewDB([]*def.Card{file.Blocks[0].Card}); err != nil {
			t.Fatalf("%v\n%s", err, r.Block)
		}
	}
	return r
}

var (
	someTriggers = []string{
		"When this creature enters", "When this creature dies", "Whenever another Ox you control attacks", "At the beginning of your draw step",
		"Whenever an opponent casts a green spell", "Whenever you gain life", "Whenever this creature deals combat damage to an opponent",
	}
	someEffects = []string{
		"draw nine cards", "each opponent loses 8 life", "destroy target tapped Ox", "create two 7/1 green Ox creature tokens with reach",
		"target Ox gets +6/-1 until end of turn", "you may pay {6}. If you do, untap all Oxen you control",
		"return target Ox card from your graveyard to your hand", "target player mills eleven cards",
	}
)

func TestAnyTriggerJoinsAnyEffect(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		trigger, effect := rapid.SampledFrom(someTriggers).Draw(t, "trigger"), rapid.SampledFrom(someEffects).Draw(t, "effect")
		card := invented("Creature — Ox", trigger+", "+effect+".")
		joined, alone := checkResult(t, card), checkResult(t, invented("Sorcery", effect+"."))
		_, want, _ := strings.Cut(alone.Block, "SPELL\n")
		if want == "" || !strings.HasSuffix(joined.Block, want) {
			t.Fatalf("%s%s gives\n%s\nand alone\n%s", joined.Blocker(), alone.Blocker(), joined.Block, alone.Block)
		}
		if idle := idleWords(*card); len(idle) > 0 {
			t.Fatalf("it gives the same block %s", idle)
		}
	})
}

func TestAStrangeWordIsRefusedWhereverItStands(t *testing.T) {
	_, all := examples(t)
	testkit.Check(t, func(t *rapid.T) {
		face := rapid.SampledFrom(all).Draw(t, "card").Faces[0]
		words := strings.Split(face.Text, " ")
		at := rapid.IntRange(0, len(words)-1).Draw(t, "at")
		words[at] = "zorp zorp " + words[at]
		if r := checkResult(t, invented(face.TypeLine, strings.Join(words, " "))); r.Block != "" {
			t.Fatalf("%q gives\n%s", words, r.Block)
		}
	})
}

func TestSplicedTextsAreRefusedOrLoad(t *testing.T) {
	_, all := examples(t)
	testkit.Check(t, func(t *rapid.T) {
		a, b := rapid.SampledFrom(all).Draw(t, "a").Faces[0], rapid.SampledFrom(all).Draw(t, "b").Faces[0]
		heads := strings.SplitAfter(a.Text, " ")
		for _, tail := range strings.SplitAfter(b.Text, ". ") {
			for at := range len(heads) + 1 {
				checkResult(t, invented(a.TypeLine, strings.Join(heads[:at], "")+" "+tail))
			}
		}
	})
}

func TestTypographyAndReminderTextChangeNothing(t *testing.T) {
	plain := abilitiesOf(invented("Enchantment", "Oxen you control can't block and have \"{9}: This creature gets -1/-8 until end of turn.\""))
	fancy := abilitiesOf(invented("Enchantment", "Oxen you control can’t  block (Ever.) and have “{9}: This creature gets −1/−8 until end of turn.”\r\n"))
	if plain == "" || plain != fancy {
		t.Errorf("got\n%s\nand\n%s", plain, fancy)
	}
}

func TestParagraphsThatCompileAreKept(t *testing.T) {
	r := Compile(invented("Creature — Ox", "Reach\nZorp twice.\n{9}: Draw nine cards."))
	if len(r.Refusals) != 1 || r.Refusals[0].Paragraph != 1 || r.Block != "" {
		t.Fatalf("%+v", r)
	}
	if got := syntax.Print(r.Card, syntax.Printed{}); !strings.Contains(got, "KEYWORD reach\nACTIVATED {9}\n") {
		t.Error(got)
	}
}

func FuzzCompile(f *testing.F) {
	_, all := examples(f)
	for _, card := range all {
		f.Add(card.Faces[0].TypeLine, card.Faces[0].Text)
	}
	f.Fuzz(func(t *testing.T, typeLine, rules string) { checkResult(t, invented(typeLine, rules)) })
}

func ExampleCompile() {
	ox := oracle.Header{Name: "Moss Ox", Cost: "{G}", TypeLine: "Creature — Ox", Power: "1", Toughness: "3"}
	for _, rules := range []string{"When this creature dies, each opponent mills nine cards.", "When this creature dies, each opponent sings."} {
		r := Compile(&oracle.Card{Name: ox.Name, Faces: []oracle.Face{{Header: ox, Text: rules}}})
		if r.Block == "" {
			fmt.Println(r.Refusals[0])
		} else {
			fmt.Print(syntax.Print(r.Card, syntax.Printed{}))
		}
	}
	// Output:
	// CARD Moss Ox
	// COST G
	// TYPE Creature
	// SUB Ox
	// PT 1/3
	// TRIGGERED dies(this)
	//   mill opponent, 9
	// END
	// “sings” after “opponent”
	//   When this creature dies, each opponent sings.
	//                                          ^^^^^
}

func BenchmarkCompile(b *testing.B) {
	_, all := examples(b)
	for b.Loop() {
		CompileAll(all)
	}
}

func TestACardThatMeldsIntoARefusedOneIsRefused(t *testing.T) {
	half := invented("Creature — Ox", "{T}: If you both own and control this creature and a land named Moss Field, exile them, then meld them into Moss Titan.")
	for text, playable := range map[string]bool{"Trample": true, "It moos.": false} {
		whole := invented("Creature — Ox", text)
		whole.Name, whole.Faces[0].Name = "Moss Titan", "Moss Titan"
		if r := CompileAll([]*oracle.Card{half, whole})[0]; (r.Block != "") != playable {
			t.Errorf("with %q on the melded card, got %q and %v", text, r.Block, r.Refusals)
		}
	}
}
