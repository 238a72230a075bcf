// Package probe plays random games to find faults that no scenario foresaw, and shrinks each to a short scenario.
// It also measures the engine's speed, and plays a card beside a variant of it to tell them apart.
package probe

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/invariant"
)

// Options says which games to play. Each game depends only on the cards, the Seed and its own number.
type Options struct {
	Seed  uint64
	Games int
	First int // the number of the first game; 0 is 1
	// Shard and Shards keep every Shards-th game, from the Shard-th, which counts from 1. Zero keeps all.
	Shard, Shards int
	Jobs          int // 0 for one on each core

	Players   int  // 0 is 2
	Commander bool // the games are of Commander, and built decks are legal for it

	// Decks are played against each other; one is played against itself. Without any, decks are built for each game.
	Decks []engine.Deck
	// Cards is what built decks are drawn from, beside basic lands; nil for the whole pool.
	Cards []engine.FaceID
	// Focus is the cards that decks are built around, and that Coverage reports on; nil for all of Cards.
	Focus []engine.FaceID

	// Staged games are short, and each begins at a position that is built for one ability of a Focus card.
	Staged bool
	// Wanted, if set, says which abilities get staged games, by their Face and Number.
	Wanted func(face string, number int) bool

	// Patience is how long one answer may take before the game counts as hung; 0 is a minute.
	Patience time.Duration
	// Progress, if set, is called after each game, by one goroutine at a time.
	Progress func(done, total int)
	// Reference compares the engine with its reference mode at every Request, and not just at a sample of them.
	Reference bool
	// Engine, if set, stands in for the real one.
	Engine *invariant.Engine
}

// Report is the result of a run, which is the same for any number of Jobs.
type Report struct {
	Games, Requests int
	CutOff          int        // games that grew too long or too large by legal play
	Failures        []*Failure // by the number of the game
	// Signature sums up how every game ended. Those of a run's shards add up to it.
	Signature uint64
	Coverage  []Coverage // by name
}

// Failure is a game that broke an invariant.
type Failure struct {
	Game int
	*invariant.Violation
	// Stuck is set if the engine never returned, so that playing the game again would not either.
	Stuck bool

	run     *run
	answers []int
}

// Log is the game up to the failure. If start is not nil, the game began there and not with the log's decks, so the log
// can't be replayed by itself.
func (f *Failure) Log() (log *gamelog.Log, start *engine.Position) {
	var p plan
	f.run.planner.plan(&p, f.Game)
	return logOf(f.run.env, &p, f.answers, f.run.Engine), p.start
}

type run struct {
	Options
	env     *gamelog.Env
	planner *planner

	mu          sync.Mutex
	next, total int
	tables      map[*table]int // those at work, with their beats when the watchdog last looked
	tally       *tally
	report      Report
	done        chan struct{}
}

// ErrNoGames is the error for Options that select no game.
var ErrNoGames = errors.New("no game is selected")

func newPlanner(db *engine.DB, o *Options) (*planner, error) {
	p := &planner{seed: o.Seed, players: cmp.Or(o.Players, gamelog.LeastPlayers), commander: o.Commander, given: o.Decks}
	if err := gamelog.CheckPlayers(p.players); err != nil {
		return nil, err
	}
	if o.Staged && (o.Commander || len(o.Decks) > 0) {
		return nil, errors.New("a staged game has no decks, and is one of Commander only if its ability needs that")
	}
	if len(o.Decks) > 0 {
		if o.Focus == nil {
			for _, d := range o.Decks {
				o.Focus = slices.Concat(o.Focus, d.Main, d.Sideboard, d.Commanders)
			}
			o.Focus = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(o.Focus))), func(c engine.FaceID) bool { return c == engine.Filler })
		}
		return p, nil
	}
	if o.Cards == nil {
		o.Cards = db.Cards()[1:] // without Filler
	}
	if o.Focus == nil {
		o.Focus = o.Cards
	}
	if len(o.Focus) == 0 {
		return nil, errors.New("there are no cards to build decks from")
	}
	if p.dealer = newDealer(db, o.Cards).focusOn(db, o.Focus...); o.Commander {
		return p, p.dealer.findLeaders(db)
	}
	if o.Staged {
		if p.director = newDirector(db, p.dealer, o.Wanted); len(p.director.cues) == 0 {
			p.director = nil
		}
	}
	return p, nil
}

// Run plays the games. If ctx ends first, it returns what it has found so far with the context's error.
func Run(ctx context.Context, env *gamelog.Env, o Options) (*Report, error) {
	o.First, o.Shard, o.Shards = max(o.First, 1), max(o.Shard, 1), max(o.Shards, 1)
	if o.Games < o.Shard {
		return nil, ErrNoGames
	}
	o.Engine = cmp.Or(o.Engine, invariant.Real())
	planner, err := newPlanner(env.DB, &o)
	if err != nil {
		return nil, err
	}
	r := &run{Options: o, env: env, planner: planner, total: (o.Games-o.Shard)/o.Shards + 1,
		tables: map[*table]int{}, tally: newTally(env.DB), done: make(chan struct{})}
	r.mu.Lock()
	for range min(cmp.Or(o.Jobs, runtime.GOMAXPROCS(0)), r.total) {
		r.open(ctx)
	}
	r.mu.Unlock()
	watchdog := time.NewTicker(cmp.Or(o.Patience, time.Minute))
	defer watchdog.Stop()
	for {
		select {
		case <-watchdog.C:
			r.replaceStuck(ctx)
		case <-r.done:
			return r.finish(), ctx.Err()
		}
	}
}

// open starts a table. The caller holds the lock.
func (r *run) open(ctx context.Context) {
	t := &table{env: r.env, planner: r.planner, state: new(engine.State), tally: newTally(r.env.DB),
		monitor: invariant.Monitor{Engine: r.Engine, Rates: r.rates()}}
	r.tables[t] = -1
	go func() {
		for number := r.take(ctx, t, 0, outcome{}); number > 0; {
			number = r.take(ctx, t, number, t.play(number))
		}
	}()
}

// take counts the game that a table has played, if any, and returns the number of its next, or 0.
func (r *run) take(ctx context.Context, t *table, played int, o outcome) int {
	r.mu.Lock()
	defer r.mu.Unlock()
	if _, working := r.tables[t]; !working {
		return 0
	}
	if played > 0 {
		r.count(t, played, o, false)
	}
	if r.next < r.total && ctx.Err() == nil {
		r.next++
		return r.First + r.Shard - 1 + (r.next-1)*r.Shards
	}
	r.tally.add(t.tally)
	if delete(r.tables, t); len(r.tables) == 0 {
		close(r.done)
	}
	return 0
}

func (r *run) count(t *table, number int, o outcome, stuck bool) {
	r.report.Games++
	r.report.Requests += o.requests
	r.report.Signature += scramble(o.digest ^ scramble(uint64(number)))
	if o.violation != nil {
		r.report.Failures = append(r.report.Failures, &Failure{Game: number, Violation: o.violation, Stuck: stuck, run: r, answers: slices.Clone(t.answers)})
	} else if o.cutOff {
		r.report.CutOff++
	}
	if r.Progress != nil {
		r.Progress(r.report.Games, r.total)
	}
}

// replaceStuck gives up each table that has not answered since the last look. Its goroutine can't be stopped, and is left behind.
func (r *run) replaceStuck(ctx context.Context) {
	r.mu.Lock()
	defer r.mu.Unlock()
	stuck := 0
	for t, beats := range r.tables {
		t.mu.Lock()
		if r.tables[t] = t.beats; t.beats == beats && t.number > 0 {
			detail := fmt.Sprintf("the engine has not returned for %v", cmp.Or(r.Patience, time.Minute))
			r.count(t, t.number, outcome{violation: &invariant.Violation{Kind: invariant.Hang, Detail: detail}}, true)
			delete(r.tables, t)
			stuck++
		}
		t.mu.Unlock()
	}
	for range stuck {
		r.open(ctx)
	}
}

func (r *run) finish() *Report {
	slices.SortFunc(r.report.Failures, func(a, b *Failure) int { return a.Game - b.Game })
	for _, card := range r.Focus {
		r.report.Coverage = append(r.report.Coverage, r.tally.coverage(card, r.planner.players))
	}
	slices.SortFunc(r.report.Coverage, func(a, b Coverage) int { return cmp.Compare(a.Card, b.Card) })
	return &r.report
}

// Groups sorts the failures by their Reason, in the order of each group's first game.
func (r *Report) Groups() (groups [][]*Failure) {
	index := map[string]int{}
	for _, f := range r.Failures {
		i, seen := index[f.Reason()]
		if !seen {
			i, index[f.Reason()], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], f)
	}
	return groups
}

// CardsOf lists the cards of those blocks that load. It is never nil.
func CardsOf(env *gamelog.Env, entries []*cards.Entry) []engine.FaceID {
	list := []engine.FaceID{}
	for _, e := range entries {
		if e.Card == nil {
			continue
		}
		if card, ok := env.DB.Lookup(e.Card.Name()); ok {
			list = append(list, card)
		}
	}
	slices.Sort(list)
	return slices.Compact(list)
}

// Sample plays the one game of a run that has this number, and returns its log.
func Sample(env *gamelog.Env, o Options, number int) (*gamelog.Log, error) {
	planner, err := newPlanner(env.DB, &o)
	if err != nil {
		return nil, err
	}
	t := &table{env: env, planner: planner, state: new(engine.State), tally: newTally(env.DB)}
	outcome := t.play(number)
	log := logOf(env, &t.plan, t.answers, invariant.Real())
	if outcome.violation == nil && !outcome.cutOff {
		log.Digest = outcome.digest
	}
	return log, nil
}

func (o *Options) rates() invariant.Rates {
	rates := sampled
	if o.Reference {
		rates.Reference = 1
	}
	return rates
}
