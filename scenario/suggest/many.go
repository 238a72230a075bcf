package suggest

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/mutant"
)

// A Wish is a card, and the mutants to catch. They are made only when the search comes to it.
type Wish struct {
	Card    *def.Card
	Mutants func() []mutant.Mutant
}

// FindEach is Find for many cards, on all cores. It hands each result over in order, from the caller's goroutine, and stops
// at the first error, which may be the context's.
func (f *Finder) FindEach(ctx context.Context, wishes []Wish, take func(*Suggestion) error) error {
	var searches sync.WaitGroup
	defer searches.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	results := make([]chan Suggestion, len(wishes))
	for i := range results {
		results[i] = make(chan Suggestion, 1)
	}
	var next atomic.Int64
	for range min(runtime.GOMAXPROCS(0), len(wishes)) {
		searches.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(wishes) && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				results[i] <- f.Find(ctx, wishes[i].Card, wishes[i].Mutants())
			}
		})
	}
	for _, result := range results {
		select {
		case <-ctx.Done():
		case found := <-result:
			if ctx.Err() == nil { // or else the search was cut short
				if err := take(&found); err != nil {
					return err
				}
			}
		}
	}
	return ctx.Err()
}
