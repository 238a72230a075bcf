package decks_test

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/cardkit/decks"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/engine"
)

func ExampleOpen() {
	list, _ := decks.Open("bolt")
	fmt.Print(list)
	// Output:
	// 20 Mountain
	// 40 Lightning Bolt
}

func TestEveryShippedDeckIsInThePool(t *testing.T) {
	db, err := engine.NewDB(cards.Builtin().WrittenCards())
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range decks.Names() {
		list, err := decks.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		resolved, err := decks.Resolve(list, cards.Builtin(), db)
		again, _ := decks.Resolve(decks.List(resolved, db), cards.Builtin(), db)
		if err != nil || len(resolved.Main) < 40 || !reflect.DeepEqual(resolved, again) {
			t.Errorf("%s has %d cards: %v", name, len(resolved.Main), err)
		}
	}
}

func TestAFileComesBeforeAShippedDeck(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("bolt", []byte("3 Forest\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if list, err := decks.Open("bolt"); err != nil || deck.Count(list.Main) != 3 {
		t.Error(list, err)
	}
	if _, err := decks.Open("bolt.deck"); err == nil || !strings.Contains(err.Error(), "red-green") {
		t.Error(err)
	}
}

func TestARealCardIsNotTakenForAMisspelling(t *testing.T) {
	pool := cards.Builtin()
	_, err := decks.Resolve(&deck.Deck{Main: []deck.Entry{{Count: 1, Name: "Chaos Orb"}}}, pool, pool.DBFor())
	if err == nil || !strings.Contains(err.Error(), "is a real card") || strings.Contains(err.Error(), "did you mean") {
		t.Error(err)
	}
}
