package suggest

import (
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/mutant"
)

// A Wish is a card, and the mutants to catch. They are made only when the search comes to it.
type Wish struct {
	Card    *def.Card
	Mutants func() []mutant.Mutant
}

// FindAll is Find for many cards, on all cores. It calls done from several goroutines, once for each card.
// Its only error is the context's.
func (f *Finder) FindAll(ctx context.Context, wishes []Wish, done func()) ([]Suggestion, error) {
	found := make([]Suggestion, len(wishes))
	var searches errgroup.Group
	searches.SetLimit(runtime.GOMAXPROCS(0))
	for i, w := range wishes {
		searches.Go(func() error {
			if ctx.Err() == nil {
				found[i] = f.Find(ctx, w.Card, w.Mutants())
				done()
			}
			return ctx.Err()
		})
	}
	return found, searches.Wait()
}
