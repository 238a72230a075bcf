package probe

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/cputime"
)

// Speed is what Bench measures. Rates are for each second of CPU time.
type Speed struct {
	Games              int     `json:"games"`
	GamesPerSecond     float64 `json:"games_per_second"`
	DecisionsPerSecond float64 `json:"decisions_per_second"` // Requests with a real choice
	DecisionsPerGame   float64 `json:"decisions_per_game"`
	TurnsPerGame       float64 `json:"turns_per_game"`
	CloneNanoseconds   float64 `json:"clone_ns"`
	SlowestGame        int     `json:"slowest_game"`
	SlowestSeconds     float64 `json:"slowest_seconds"`
	Unfinished         int     `json:"unfinished"` // games that were given up as endless
	Signature          string  `json:"signature"`  // of the final positions
}

const (
	endless      = 100_000 // decisions in one game
	endlessTurns = 150     // for each seat, which is more than it takes to draw a Commander deck
	clonedGames  = 16
	clonesEach   = 10_000
)

// Bench plays games on one core with engine.RandomPlayer and no checks. Of the Options it reads Seed, Games, Players,
// Commander, Decks, Cards and Progress. Building decks, shuffling and dealing are timed with the games.
func Bench(ctx context.Context, db *engine.DB, o Options) (*Speed, error) {
	if o.Games < 1 {
		return nil, ErrNoGames
	}
	planner, err := newPlanner(db, &o)
	if err != nil {
		return nil, err
	}
	planner.brisk = true
	b := bencher{db: db, planner: planner, state: &engine.State{Settings: engine.Settings{SkipForced: true, AutoMana: true}}}
	speed := &Speed{Games: o.Games}
	var decisions, turns int
	var signature uint64
	began := cputime.Used()
	watch := stopwatch{began: time.Now(), cpu: began}
	for number := 1; number <= o.Games; number++ {
		made, err := b.play(number, endless)
		if took := watch.lap().Seconds(); took > speed.SlowestSeconds || number == 1 {
			speed.SlowestGame, speed.SlowestSeconds = number, took
		}
		if err != nil && !errors.Is(err, engine.ErrTooLarge) {
			return nil, fmt.Errorf("game %d: %w", number, err)
		}
		if !b.state.Result().Over() {
			speed.Unfinished++
		}
		decisions, turns, signature = decisions+made, turns+int(b.state.Turn()), scramble(signature^engine.Digest(b.state, db))
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if o.Progress != nil {
			o.Progress(number, o.Games)
		}
	}
	seconds, games := max(cputime.Used()-began, time.Microsecond).Seconds(), float64(o.Games)
	speed.GamesPerSecond, speed.DecisionsPerSecond = games/seconds, float64(decisions)/seconds
	speed.DecisionsPerGame, speed.TurnsPerGame = float64(decisions)/games, float64(turns)/games
	speed.Signature = fmt.Sprintf("%016x", signature)
	speed.CloneNanoseconds = b.timeClones(min(o.Games, clonedGames))
	return speed, nil
}

type bencher struct {
	db      *engine.DB
	planner *planner
	plan    plan
	state   *engine.State
}

// play plays a game until it is over, or has too many turns, or so many decisions are made.
func (b *bencher) play(number, limit int) (decisions int, err error) {
	b.planner.plan(&b.plan, number)
	b.plan.setup.Fixed = true
	if err := engine.Start(b.state, b.db, &b.plan.setup); err != nil {
		return 0, err
	}
	player := engine.NewRandomPlayer(b.plan.dice.Uint64())
	req, err := engine.Advance(b.state, b.db, nil)
	for ; req != nil && err == nil && decisions < limit && int(b.state.Turn()) <= endlessTurns*b.planner.players; decisions++ {
		req, err = engine.Advance(b.state, b.db, player.Choose(req))
	}
	return decisions, err
}

// timeClones copies the first games as they are halfway through.
func (b *bencher) timeClones(games int) float64 {
	var spent time.Duration
	clone := new(engine.State)
	for number := 1; number <= games; number++ {
		length, _ := b.play(number, endless) // its error is already known
		_, _ = b.play(number, length/2)
		b.state.CloneInto(clone)
		began := cputime.Used()
		for range clonesEach {
			b.state.CloneInto(clone)
		}
		spent += cputime.Used() - began
	}
	return float64(spent.Nanoseconds()) / float64(games*clonesEach)
}
