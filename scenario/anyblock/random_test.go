package anyblock

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/cputime"
	"github.com/manaproof/manaproof/scenario/invariant"
)

var (
	duration  = flag.Duration("for", 0, "play random blocks for this long, and not for a fixed number of games")
	firstSeed = flag.Uint64("from", 1, "the seed of the first game")
	oneCase   = flag.Uint64("case", 0, "play only the game of this seed")
	shrinking = flag.Duration("shrink", 10*time.Second, "how long to shrink a failure")
	shown     = flag.Int("show", 1, "how many failures of each kind to shrink and show")
)

// quickGames is enough games for each node and macro to be the reason for one card.
func quickGames() int { return len(writable())/len(builtNames) + 1 }

// leastShare is the percentage of the built abilities that must run.
const leastShare = 25

func TestRandomBlocks(t *testing.T) {
	if *oneCase != 0 {
		newTally().play(t, *oneCase)
		return
	}
	sum, began := newTally(), time.Now()
	unfinished := func() bool { // a card isn't always built around the node that it was meant to be
		return sum.games < quickGames() || sum.games < 3*quickGames() && slices.ContainsFunc(writable(), func(op def.Op) bool { return !sum.played[op] })
	}
	for seed := *firstSeed; unfinished() || time.Since(began) < *duration; seed++ {
		sum.play(t, seed)
	}
	t.Logf("%d games from seed %d in %v of processor time, with %d Requests; %d of %d abilities ran",
		sum.games, *firstSeed, cputime.Used().Round(time.Second), sum.requests, sum.ran, sum.abilities)
	for _, why := range slices.Sorted(maps.Keys(sum.cutOff)) {
		t.Logf("%d cut off: %s", sum.cutOff[why], why)
	}
	for _, kind := range slices.Sorted(maps.Keys(sum.failed)) {
		seeds := sum.failed[kind]
		t.Errorf("%d failed, as with seeds %v: %s", len(seeds), seeds[:min(len(seeds), 8)], kind)
	}
	for _, op := range writable() {
		if !sum.played[op] {
			t.Errorf("no game had a card with `%s`: %s", def.Specs[op].Name, def.Specs[op].Doc)
		}
	}
	if 100*sum.ran < leastShare*sum.abilities {
		t.Errorf("only %d of %d abilities ran", sum.ran, sum.abilities)
	}
}

// A tally is what a run has seen.
type tally struct {
	games, requests, ran, abilities int
	played                          map[def.Op]bool
	cutOff                          map[string]int
	failed                          map[string][]uint64
}

func newTally() *tally {
	return &tally{played: map[def.Op]bool{}, cutOff: map[string]int{}, failed: map[string][]uint64{}}
}

func (sum *tally) play(t *testing.T, seed uint64) {
	began := cputime.Used()
	g, err := play(caseOf(seed))
	if took := cputime.Used() - began; took > *patience/4 {
		t.Logf("seed %d took %v: %v", seed, took, err)
	}
	sum.games, sum.requests = sum.games+1, sum.requests+g.requests
	for _, card := range g.built {
		walk(card, func(n *def.Node) { sum.played[n.Op] = true })
	}
	switch {
	case err == nil:
		ran, all := g.ran()
		sum.ran, sum.abilities = sum.ran+ran, sum.abilities+all
	case errors.Is(err, engine.ErrTooLarge):
		sum.cutOff[err.Error()]++
	default:
		kind := kindOf(err)
		if sum.failed[kind] = append(sum.failed[kind], seed); len(sum.failed[kind]) <= *shown {
			g, err = shrink(g, err, *shrinking)
			t.Errorf("seed %d: %v\n%s\n%s\n%sRun again: go test ./scenario/anyblock -timeout 5m -run RandomBlocks -case %d",
				seed, err, strings.Join(engineFrames(err), " "), g.gameCase, g.lastEvents(), seed)
		}
	}
}

var particulars = regexp.MustCompile(`"[^"]*"|\d+|\(\[.*\]\)|` + "`[^`]*`")

// kindOf is the same for failures that look like one fault.
func kindOf(err error) string {
	kind, _, _ := strings.Cut(err.Error(), "\n")
	kind = particulars.ReplaceAllString(kind, "_")
	if frames := engineFrames(err); len(frames) > 0 && !errors.Is(err, errStopped) {
		kind += " at " + frames[0]
	}
	return kind
}

var engineFrame = regexp.MustCompile(`/engine/[\w/]+\.go:\d+`)

// engineFrames is the innermost places in the engine through which a panic went.
func engineFrames(err error) []string {
	if v, ok := errors.AsType[*invariant.Violation](err); ok {
		return engineFrame.FindAllString(v.Trace, 12)
	}
	return nil
}

func TestEveryPartOfTheLanguageIsBuilt(t *testing.T) {
	missing := map[string]def.Op{} // with the node to build a card around
	parts := func(n *def.Node, all bool) (names []string) {
		spec := &def.Specs[n.Op]
		for i, p := range spec.Params {
			if all || n.Args[i] != nil {
				names = append(names, fmt.Sprintf("`%s` of %s", p.Name, syntax.Usage(n.Op)))
			}
		}
		for _, word := range n.Flags.Words() {
			names = append(names, fmt.Sprintf("`%s` of %s", word, syntax.Usage(n.Op)))
		}
		return names
	}
	for _, op := range writable() {
		for _, name := range parts(def.New(op).Flagged(def.Specs[op].Flags), true) {
			missing[name] = op
		}
	}
	for _, layout := range syntax.Layouts() {
		missing[fmt.Sprint("layout ", layout)] = def.OpDraw
	}
	b := builder{Rand: rand.New(rand.NewPCG(1, 1)), names: builtNames}
	for range 2000 {
		for _, op := range slices.Compact(slices.Sorted(maps.Values(missing))) {
			card := b.card(builtNames[0], op)
			delete(missing, fmt.Sprint("layout ", card.Layout))
			walk(card, func(n *def.Node) {
				for _, name := range parts(n, false) {
					delete(missing, name)
				}
			})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(missing)) {
		t.Errorf("no card has %s", name)
	}
}
