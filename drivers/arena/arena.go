// Package arena plays many games between bots, in parallel, and says how they did.
package arena

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/drivers/bot"
	"github.com/manaproof/manaproof/drivers/match"
	"github.com/manaproof/manaproof/drivers/mtgr"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

// Contestant is one side of every game.
type Contestant struct {
	Name string
	// New returns its player for one game. It is called from several goroutines.
	New func(seed uint64) bot.Player
}

// Options says which games to play. The report is the same for any number of Jobs.
type Options struct {
	Contestants []Contestant // one for each seat
	Commander   bool
	// Decks gives the decks for a round, from 1, which has a game for each seat. After each the contestants move on one seat, and the deal stays.
	Decks       func(round int) []*deck.Deck
	Games, Jobs int
	Seed        uint64
	// ViewOnly gives the bots no more than they would have at a table.
	ViewOnly bool
	// Out is the folder for the logs of flagged games, or with AllLogs of every game.
	Out     string
	AllLogs bool
	// Focus is the cards whose play is scored.
	Focus []engine.FaceID
	// Progress, if set, is called after each game, by one goroutine at a time.
	Progress func(done, total int)
}

// Report is the result of a run.
type Report struct {
	Games       int        `json:"games"`
	Draws       int        `json:"draws"`
	Contestants []Standing `json:"contestants"`
	Flagged     []Flag     `json:"flagged"`
	Cards       []Card     `json:"cards,omitempty"`
}

// Flag is a game that was stopped with no result.
type Flag struct {
	Game   int         `json:"game"`
	Reason mtgr.Reason `json:"reason"`
	Why    string      `json:"why"`
	Log    string      `json:"log"`
}

// Card is how often a focus card was played.
type Card struct {
	Name string `json:"name"`
	// Dealt is the games in which it was in a deck, and Played those in which it was cast, played or put onto the battlefield.
	Dealt  int `json:"dealt"`
	Played int `json:"played"`
}

// mostFaults is how many games may fail before a run gives up, since a service that is down fails them all.
const mostFaults = 10

type run struct {
	Options
	env *gamelog.Env

	mu     sync.Mutex
	report Report
	faults int
}

// Run plays the games. With an error, the report is of those that were finished.
func Run(ctx context.Context, env *gamelog.Env, o Options) (*Report, error) {
	r := &run{Options: o, env: env, report: Report{Contestants: make([]Standing, len(o.Contestants)), Flagged: []Flag{}}}
	for _, card := range o.Focus {
		r.report.Cards = append(r.report.Cards, Card{Name: env.DB.Name(card)})
	}
	group, playing := errgroup.WithContext(ctx)
	group.SetLimit(cmp.Or(o.Jobs, runtime.GOMAXPROCS(0)))
	for number := 1; number <= o.Games && playing.Err() == nil; number++ {
		group.Go(func() error { return r.play(playing, number) })
	}
	err := group.Wait()
	slices.SortFunc(r.report.Flagged, func(a, b Flag) int { return a.Game - b.Game })
	for i := range r.report.Contestants {
		r.report.Contestants[i].rate(o.Contestants[i].Name, r.report.Games-len(r.report.Flagged))
	}
	return &r.report, cmp.Or(err, ctx.Err())
}

func (r *run) play(ctx context.Context, number int) error {
	players := len(r.Contestants)
	round, first := (number-1)/players+1, (number-1)%players // first is the seat of the first contestant
	config := match.Config{Seed: match.Derive(r.Seed, "pair", round), BestOf: 1, Decks: r.Decks(round), Commander: r.Commander}
	seats := make([]match.Seat, players)
	for i, c := range r.Contestants {
		seats[(first+i)%players] = match.Seat{Player: c.New(match.Derive(r.Seed, "player", players*number+i)), ViewOnly: r.ViewOnly}
	}
	m, err := match.New(r.env, config)
	if err == nil {
		err = m.Play(ctx, seats)
	}
	if err != nil {
		return err
	}
	g, path := m.Game(), filepath.Join(r.Out, fmt.Sprintf("seed-%d-game-%d.log", r.Seed, number))
	if r.AllLogs || g.Stop != nil {
		if err := g.Save(path); err != nil {
			return err
		}
	}
	dealt, played := r.cardsOf(m)

	r.mu.Lock()
	defer r.mu.Unlock()
	switch winner := g.Outcome().Winner(); {
	case g.Stop != nil:
		r.report.Flagged = append(r.report.Flagged, Flag{number, g.Stop.Reason, g.Stop.Why, path})
	case winner == engine.NoPlayer:
		r.report.Draws++
	default:
		r.report.Contestants[(int(winner)+players-first)%players].Wins++
	}
	for i, card := range r.Focus {
		if c := &r.report.Cards[i]; dealt[c.Name] {
			if c.Dealt++; played[card] {
				c.Played++
			}
		}
	}
	if r.report.Games++; r.Progress != nil {
		r.Progress(r.report.Games, r.Games)
	}
	if g.Reason() == mtgr.Fault {
		if r.faults++; r.faults >= mostFaults && r.faults == r.report.Games {
			return fmt.Errorf("the first %d games have all failed", r.faults)
		}
	}
	return nil
}

func (r *run) cardsOf(m *match.Match) (dealt map[string]bool, played map[engine.FaceID]bool) {
	if len(r.Focus) == 0 {
		return nil, nil
	}
	dealt, played = map[string]bool{}, map[engine.FaceID]bool{}
	for seat := range m.Seats() {
		d := m.Deck(seat)
		for _, e := range slices.Concat(d.Main, d.Sideboard) {
			dealt[e.Name] = true
		}
		for _, e := range m.Game().Entries(seat) {
			if (e.Kind == engine.EvCast || e.Kind == engine.EvEnter) && e.Object.Kind == engine.KindCard && e.Object.Face != 0 {
				played[r.env.DB.CardOf(e.Object.Face)] = true
			}
		}
	}
	return dealt, played
}
