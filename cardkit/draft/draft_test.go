package draft_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cardkit/draft"
	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/resources"
)

func TestDraftsAgreeWithTheirExtracts(t *testing.T) {
	dir := resources.Dir(os.Getenv(resources.Variable))
	if dir == "" {
		t.Skip("needs " + resources.Variable)
	}
	for _, set := range []string{"2ed", "kld", "extra"} {
		extract, err := oracle.Open(dir, set)
		if err != nil {
			t.Fatal(err)
		}
		for i := range extract.Cards {
			card := &extract.Cards[i]
			d, err := draft.New(card)
			if err != nil {
				t.Fatal(err)
			}
			headers := account.Headers(syntax.Parse("", d.Block, 1).Blocks[0].Card)
			if oracle.Digest(headers...) != oracle.Digest(card.Headers()...) {
				t.Errorf("%s: %v", card.Name, oracle.Compare(headers, card.Headers()))
			}
		}
	}
}

func TestEveryDraftOfARefusedCardLoads(t *testing.T) {
	extract, err := oracle.Open(resources.Find(""), "all")
	if err != nil || os.Getenv("MANAPROOF_CHECK_COMPILED") == "" {
		t.Skip("it needs MANAPROOF_CHECK_COMPILED, and an extract of every card")
	}
	for i, pool := 0, cards.Builtin(); i < len(extract.Cards); i++ {
		if _, compiled := pool.FindCompiled(extract.Cards[i].Name); compiled {
			continue
		}
		if d, err := draft.New(&extract.Cards[i]); err == nil {
			mustLoad(t, d)
		}
	}
}

func mustLoad(t *testing.T, d *draft.Draft) {
	if b := syntax.Parse("", d.Noted(), 1).Blocks[0]; b.Card == nil {
		t.Errorf("%v\n%s", b.Errors, d.Noted())
	}
}

func TestAnAbilityThatIsLinkedToARefusedOneIsOnlyNoted(t *testing.T) {
	face := oracle.Face{Header: oracle.Header{Name: "Moss Urn", Cost: "{1}", TypeLine: "Artifact"},
		Text: "{T}: Exile target moo.\n{9}: You gain 9 life.\n{8}: Put each card exiled with this artifact into its owner's hand."}
	d, err := draft.New(&oracle.Card{Name: "Moss Urn", Faces: []oracle.Face{face}})
	if err != nil {
		t.Fatal(err)
	}
	if mustLoad(t, d); len(d.Unwritten) != 2 || !strings.Contains(d.Unwritten[1].Why, "@exiled") || !strings.Contains(d.Block, "gain-life") {
		t.Error(d.Noted())
	}
}

func ExampleNew() {
	header := oracle.Header{Name: "Moss Ox", Cost: "{1}{G}", TypeLine: "Creature — Ox", Power: "1", Toughness: "3"}
	d, _ := draft.New(&oracle.Card{Name: "Moss Ox", Faces: []oracle.Face{{Header: header}}})
	fmt.Println(d.BlockFile("mine"), d.FeatureFile("mine"), len(d.Unwritten))
	// Output: cards/mine/green.cards features/cards/mine/moss-ox.feature 0
}
