// Package suggest finds small scenarios that tell a card from its mutants, and puts them as questions. It finds the
// positions; the expected values come from whoever answers, with only the printed text in sight.
//
// A search reads the card's tree for what a position needs (reading.go), plans a position and some beats for one mutant
// (plan.go) or varies an earlier scenario (vary.go), and takes those as steps (perform.go). It plays the script with every
// mutant that is left, and compares what checks could see (sight.go). The best script is shrunk (shrink.go), given the fewest
// checks that do (checks.go), and judged as a proof would be.
package suggest

import (
	"cmp"
	"context"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/mutant"
	"github.com/manaproof/manaproof/scenario/play"
)

// A Finder searches with the cards of one pool. Goroutines may share it, and its results are the same on every run.
type Finder struct {
	// Effort is the most lines of play that are tried for one card.
	Effort int

	shelf *shelf
}

// FullEffort is the Effort of a new Finder.
const FullEffort = 1200

// NewFinder returns a Finder for a pool.
func NewFinder(pool *cards.Pool) *Finder { return &Finder{FullEffort, newShelf(pool)} }

// A Suggestion is what a search found for one card.
type Suggestion struct {
	Card      *def.Card
	Scenarios []Scenario
	// Unreached is the mutants that no scenario was found for. That doesn't show them to be equivalent.
	Unreached []mutant.Mutant
}

// A Scenario is a question, with what the search knows about it.
type Scenario struct {
	Question
	// Played is the outcome of each check in the engine. A proof that is written from it proves nothing.
	Played Answer
	Kills  []string // the ids of the mutants that it catches

	settled Settled // with Played
}

// A hunt is the search for one card.
type hunt struct {
	*Finder
	*table
	card     *def.Card
	readings []*reading
	env      *play.Env
	notices  notices
	dice     dice
	casts    map[*role][][]*prop
	hosts    map[*def.Node]*role

	all, left []*quarry
	found     []*catch
	stalls    int
	work      int // the Requests that have been answered in all its games, each weighed by the size of its game
	fruitful  int // the work until the last scenario was found
}

// The search's effort is counted in plans and in work, not in time, so that its result doesn't depend on the machine.
const (
	plansForEach = 400 // of the mutants that are left
	largestBatch = 10  // plans of which the best is taken
	fewestRounds = 4   // which a small effort is spread over
	mostEscapes  = 12
	mostStalls   = 2
	mostWork     = 16_000_000
	mostInVain   = 6_000_000 // work since the last scenario was found
)

// Find searches for scenarios that catch these mutants of a card. It stops early if the context ends.
func (f *Finder) Find(ctx context.Context, card *def.Card, mutants []mutant.Mutant) Suggestion {
	s := Suggestion{Card: card}
	if len(mutants) == 0 {
		return s
	}
	h := f.newHunt(card, mutants)
	batchSize := min(max(f.Effort/fewestRounds, 1), largestBatch)
	for plans := 0; plans < f.Effort && !h.isSpent() && ctx.Err() == nil; plans += batchSize {
		sought := slices.DeleteFunc(slices.Clone(h.left), func(q *quarry) bool { return q.hunts >= plansForEach || q.escapes >= mostEscapes })
		if len(sought) == 0 {
			break
		}
		if c := h.round(sought, batchSize); c != nil {
			h.found, h.fruitful = append(h.found, c), h.work
			h.left = slices.DeleteFunc(h.left, func(q *quarry) bool { return slices.Contains(c.kills, q) })
		}
	}
	for _, c := range h.needed(h.found) {
		s.Scenarios = append(s.Scenarios, h.present(c))
	}
	for _, q := range h.left {
		s.Unreached = append(s.Unreached, *q.Mutant)
	}
	return s
}

func (h *hunt) isSpent() bool {
	return h.stalls >= mostStalls || h.work >= mostWork || h.work-h.fruitful >= mostInVain
}

func (f *Finder) newHunt(card *def.Card, mutants []mutant.Mutant) *hunt {
	seed := fnv.New64a()
	seed.Write([]byte(card.Name()))
	h := &hunt{Finder: f, table: new(table), card: card, readings: readCard(card), dice: dice{rand.New(rand.NewPCG(seed.Sum64(), 0))},
		casts: map[*role][][]*prop{}, hosts: map[*def.Node]*role{}}
	names := slices.Concat([]string{card.Name()}, provokers, trickCards)
	for _, p := range f.shelf.known {
		names = append(names, p.maker)
	}
	for _, r := range h.readings {
		h.notices.add(r)
		for _, part := range r.roles {
			for _, p := range slices.Concat(h.fitting(part)...) {
				names = append(names, p.maker)
			}
		}
	}
	h.env = newEnv(f.shelf.pool, names)
	for i := range mutants {
		h.all = append(h.all, &quarry{Mutant: &mutants[i]})
	}
	h.left = slices.Clone(h.all)
	return h
}

// A lead is a script in which some mutants show, each by a check of no more than some cost.
type lead struct {
	*tape
	shown []*quarry
	costs []int
}

// round tries a batch of plans, and makes a scenario of the one in which the most mutants show.
func (h *hunt) round(sought []*quarry, batchSize int) *catch {
	var best lead
	for range batchSize {
		q := slices.MinFunc(sought, func(a, b *quarry) int { return cmp.Compare(a.hunts, b.hunts) })
		if l := h.follow(h.try(q), q, sought); l.worth() > best.worth() {
			if best = l; len(best.shown) == len(sought) && slices.Max(best.costs) <= fair {
				break
			}
		}
	}
	if len(best.shown) == 0 {
		return nil
	}
	short := h.shrink(best, false)
	c := h.conclude(short.tape, best.shown)
	if c == nil && len(short.landOrders()) > 0 {
		c = h.conclude(h.withPayments(short.tape), best.shown)
	}
	if c == nil && h.conclude(best.tape, best.shown) != nil {
		c = h.conclude(h.shrink(best, true).tape, best.shown)
	}
	for _, q := range best.shown {
		if c == nil || !slices.Contains(c.kills, q) {
			q.escapes++
		}
	}
	return c
}

// try plans and plays one script for a mutant.
func (h *hunt) try(q *quarry) *tape {
	if s, ok := h.perform(h.planFor(q, h.dice), h.dice); ok {
		return h.record(s, 0)
	}
	return nil
}

// follow plays a tape with the mutant that it was made for and then with the others, unless none of the first few shows.
// An indirect check counts only for one that has long been sought.
func (h *hunt) follow(t *tape, first *quarry, sought []*quarry) lead {
	l := lead{tape: t}
	if t == nil {
		return l
	}
	const patience, firstFew = 25, 6
	from := slices.Index(sought, first)
	for i := range sought {
		if i == firstFew && len(l.shown) == 0 {
			break
		}
		q := sought[(from+i)%len(sought)]
		if cost := cheapest(h.contrasts(t, q, fair)); cost < indirect-1 || cost < unseen && q.hunts >= patience {
			l.shown, l.costs = append(l.shown, q), append(l.costs, max(cost, fair))
		}
	}
	return l
}

func (l *lead) worth() (worth int) {
	for _, cost := range l.costs {
		worth += 1000 - 50*cost
	}
	if worth > 0 {
		worth -= len(l.steps)
	}
	return worth
}

// needed leaves out each scenario whose mutants the others catch.
func (h *hunt) needed(found []*catch) []*catch {
	for i := len(found) - 2; i >= 0; i-- {
		var heirs []*catch
		for _, q := range found[i].kills {
			at := slices.IndexFunc(found[i+1:], func(c *catch) bool { return h.isChecked(c, q) })
			if at < 0 {
				break
			}
			heirs = append(heirs, found[i+1+at])
		}
		if len(heirs) == len(found[i].kills) {
			for n, heir := range heirs {
				heir.kills = append(heir.kills, found[i].kills[n])
			}
			found = slices.Delete(found, i, i+1)
		}
	}
	return found
}
