package suggest

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/scenario/mutant"
)

var (
	sampleSize = flag.Int("sample", 0, "measure the search on this many compiled cards")
	sampleSeed = flag.Uint64("sample-seed", 1, "which cards those are")
	effort     = flag.Int("effort", FullEffort, "the Finder's")
	sampleOf   = flag.String("cards", "", "search for these cards, with | between them, and print their questions")
)

func sampleNames(pool *cards.Pool) (names []string) {
	for name := range pool.CompiledSources() {
		names = append(names, name)
	}
	rand.New(rand.NewPCG(*sampleSeed, 0)).Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	return names[:min(*sampleSize, len(names))]
}

// TestSample measures the search, and lists what it doesn't reach.
func TestSample(t *testing.T) {
	pool := cards.Builtin()
	names := strings.Split(*sampleOf, "|")
	if *sampleOf == "" {
		if *sampleSize == 0 {
			t.Skip("give -sample or -cards")
		}
		names = sampleNames(pool)
	}
	finder := NewFinder(pool)
	finder.Effort = *effort
	var questions, checks []int
	var times []time.Duration
	var whole, all, unreached int
	for _, name := range names {
		e, _ := pool.Find(name)
		start, mutants := time.Now(), mutant.Of(e.Block, mutant.Options{})
		s := finder.Find(t.Context(), e.Card, mutants)
		times, questions, checks = append(times, time.Since(start)), append(questions, len(s.Scenarios)), append(checks, 0)
		if took := time.Since(start); took > 5*time.Second {
			fmt.Printf("%s took %v\n", name, took)
		}
		for _, sc := range s.Scenarios {
			if checks[len(checks)-1] += len(sc.Played); *sampleOf != "" {
				fmt.Println(sc.Question, sc.Kills)
			}
		}
		if all, unreached = all+len(mutants), unreached+len(s.Unreached); len(s.Unreached) == 0 {
			whole++
			continue
		}
		fmt.Printf("%s: %d of %d unreached\n", name, len(s.Unreached), len(mutants))
		lines := strings.Split(e.Source, "\n")
		for _, m := range s.Unreached[:min(len(s.Unreached), 4)] {
			fmt.Printf("  %.100s  @ %.110s\n", m.Change, strings.TrimSpace(lines[m.Line-e.Line]))
		}
	}
	slices.Sort(questions)
	slices.Sort(checks)
	slices.Sort(times)
	mid := len(names) / 2
	fmt.Printf("every mutant killed for %d of %d cards; %d of %d mutants unreached; median %d questions, %d checks, %v\n",
		whole, len(names), unreached, all, questions[mid], checks[mid], times[mid])
}
