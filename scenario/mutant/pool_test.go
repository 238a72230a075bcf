package mutant_test

import (
	"os"
	"testing"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/scenario/invariant"
	"github.com/manaproof/manaproof/scenario/mutant"
)

func TestEveryShippedCardCanBeMutated(t *testing.T) {
	if os.Getenv("MANAPROOF_CHECK_COMPILED") == "" {
		t.Skip("MANAPROOF_CHECK_COMPILED is not set")
	}
	total := 0
	for _, e := range cards.Builtin().Entries() {
		err := invariant.Guard(func() error {
			total += len(mutant.Of(e.Block, mutant.Options{}))
			return nil
		})
		if err != nil {
			t.Errorf("%s: %v", e.Name, err)
		}
	}
	if entries := len(cards.Builtin().Entries()); total < entries {
		t.Errorf("%d cards have only %d mutants", entries, total)
	}
}
