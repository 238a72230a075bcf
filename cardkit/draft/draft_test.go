package draft_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cardkit/draft"
	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cardkit/syntax"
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

func ExampleNew() {
	header := oracle.Header{Name: "Moss Ox", Cost: "{1}{G}", TypeLine: "Creature — Ox", Power: "1", Toughness: "3"}
	d, _ := draft.New(&oracle.Card{Name: "Moss Ox", Faces: []oracle.Face{{Header: header}}})
	fmt.Println(d.BlockFile("mine"), d.FeatureFile("mine"), len(d.Unwritten))
	// Output: cards/mine/green.cards features/cards/mine/moss-ox.feature 0
}
