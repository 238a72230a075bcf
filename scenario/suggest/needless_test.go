package suggest

import (
	"testing"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/scenario/mutant"
)

// The search is a second opinion on the mutants that are left out as needless. With -sample it tries that many compiled cards.
func TestNoNeedlessMutantCanBeCaught(t *testing.T) {
	pool := cards.Builtin()
	names := []string{"Browse", "Compost", "Explosive Growth", "Oona's Blackguard", "Warden of Evos Isle", "Witchstalker", "Rith, the Awakener"}
	if *sampleSize > 0 {
		names = sampleNames(pool)
	}
	finder, tried := NewFinder(pool), 0
	for _, name := range names {
		e, _ := pool.Find(name)
		needless := mutant.Needless(e.Block)
		tried += len(needless)
		for _, s := range finder.Find(t.Context(), e.Card, needless).Scenarios {
			t.Errorf("%s: %v is caught by\n%s", name, s.Kills, s.Question)
		}
	}
	if tried == 0 {
		t.Error("none of these cards has a needless mutant")
	}
	t.Logf("%d needless mutants", tried)
}
