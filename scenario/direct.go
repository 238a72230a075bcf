package scenario

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/semaphore"

	"github.com/manaproof/manaproof/scenario/play"
)

// RunDirect plays every case without godog, and returns the results in order. Its only error is the context's.
func (s *Suite) RunDirect(ctx context.Context, options Options) ([]Result, error) {
	results := make([]Result, 0, len(s.Cases))
	err := s.EachDirect(ctx, options, func(r *Result) { results = append(results, *r) })
	return results, err
}

// EachDirect is RunDirect for a caller that takes each result as it comes, in order.
func (s *Suite) EachDirect(ctx context.Context, options Options, report func(*Result)) error {
	return s.inBatches(ctx, &options, s.direct, report)
}

func (s *Suite) direct(cases []*Case, options *Options, run *play.Run) []Result {
	results := make([]Result, len(cases))
	for i, c := range cases {
		a := s.attempt(c, options, run)
		_ = a.playTo(len(c.Steps)) // the result says the same
		results[i] = a.result
		if options.KeepCompiled {
			results[i].Compiled = a.compiled
		}
		if a.compiled != nil && !options.DryRun && (a.result.Failure == nil || a.result.Failure.Class != play.Panicked) {
			results[i].Participants = run.Participants()
		}
	}
	return results
}

// batchSize bounds the scenarios of one godog run, whose store slows down as it fills.
const batchSize = 32

// fewestBatches is how many each worker should get of a small suite, so that all end at about the same time.
const fewestBatches = 8

// lead is how many batches each worker may be ahead of the report, so that results don't pile up behind a slow reader.
const lead = 16

// A driver plays some cases that can be read, or one that can't.
type driver func(cases []*Case, options *Options, run *play.Run) []Result

// inBatches spreads the cases over the cores, and reports their results in order from the caller's goroutine.
func (s *Suite) inBatches(ctx context.Context, options *Options, drive driver, report func(*Result)) error {
	type batch struct {
		cases   []*Case
		results chan []Result
	}
	var batches []batch
	jobs := cmp.Or(max(options.Jobs, 0), runtime.GOMAXPROCS(0))
	size := min(len(s.Cases)/jobs/fewestBatches, batchSize)
	for rest := s.Cases; len(rest) > 0; {
		n := 1
		for n < min(len(rest), size) && rest[0].Unreadable == nil && rest[n].Unreadable == nil {
			n++
		}
		batches, rest = append(batches, batch{rest[:n], make(chan []Result, 1)}), rest[n:]
	}
	var next atomic.Int64
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	jobs = min(jobs, len(batches))
	unreported := semaphore.NewWeighted(int64(jobs * lead))
	for range jobs {
		workers.Go(func() {
			var run play.Run
			for unreported.Acquire(ctx, 1) == nil {
				i := int(next.Add(1)) - 1
				if i >= len(batches) {
					return
				}
				batches[i].results <- drive(batches[i].cases, options, &run)
			}
		})
	}
	for _, b := range batches {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case results := <-b.results:
			for i := range results {
				report(&results[i])
			}
			unreported.Release(1)
		}
	}
	return ctx.Err()
}
