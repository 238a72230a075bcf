package probe

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/invariant"
)

// A game that passes one of these limits by legal play is cut off, which is no failure. Each is for one seat, and is multiplied by
// their number.
const (
	mostTurns        = 75
	mostRequests     = 10_000
	mostTurnRequests = 750
	mostObjects      = 50 // on the battlefield and the stack
)

// sampled keeps each costly check to about a tenth of a game's time.
var sampled = invariant.Rates{Audit: 12, Secrets: 320, Clone: 240, Options: 120, Reference: 120, Replay: 24}

// A plan is everything about one game but its choices, all of it drawn from the run's seed and the game's number.
type plan struct {
	setup    engine.Setup
	settings engine.Settings
	source   rand.PCG
	dice     *rand.Rand
	calm     bool
	drawn    []int // of the given decks

	// Of a staged game.
	start    *engine.Position // if not nil, it takes the place of the decks
	lastTurn int32
	scratch  engine.State
}

func (p *plan) begin(s *engine.State, db *engine.DB) error {
	if s.Settings = p.settings; p.start != nil {
		return engine.SetPosition(s, db, p.start)
	}
	return engine.Start(s, db, &p.setup)
}

// A planner plans the games of one run. Goroutines may share it.
type planner struct {
	seed      uint64
	players   int
	commander bool
	given     []engine.Deck
	dealer    *dealer
	director  *director // nil unless the games are staged
	brisk     bool      // no game is planned to be calm
}

func (p *planner) plan(into *plan, number int) {
	if into.setup.Decks == nil {
		into.setup.Decks = make([]engine.Deck, p.players)
		into.setup.Commander = p.commander
	}
	if into.dice == nil {
		into.dice = rand.New(&into.source)
	}
	into.source.Seed(scramble(p.seed), scramble(uint64(number)))
	dice := into.dice
	into.setup.Seed, into.setup.Chooser = dice.Uint64(), engine.Player(dice.IntN(p.players))
	// Most games skip what holds no decision, which is several times as fast.
	into.settings = engine.Settings{SkipForced: dice.IntN(8) > 0, AutoMana: dice.IntN(5) > 0, OrderGraveyards: dice.IntN(6) == 0}
	into.calm = dice.IntN(6) == 0 && !p.brisk
	into.start, into.lastTurn = nil, math.MaxInt32
	if len(p.given) == 0 {
		turn := number + int(scramble(p.seed)>>40)
		if p.dealer.deal(into.setup.Decks, dice, turn, into.calm); p.director != nil {
			p.director.stage(into, turn)
		}
		return
	}
	// The first deck takes its turn. The others are drawn from the rest, and repeat only once all are seated.
	first, count := number%len(p.given), len(p.given)
	into.drawn = append(into.drawn[:0], first)
	for len(into.drawn) < min(count, p.players) {
		if next := (first + 1 + dice.IntN(count-1)) % count; !slices.Contains(into.drawn, next) {
			into.drawn = append(into.drawn, next)
		}
	}
	for seat := range into.setup.Decks {
		into.setup.Decks[seat] = p.given[into.drawn[seat%len(into.drawn)]]
	}
}

// scramble is the output function of splitmix64.
func scramble(z uint64) uint64 {
	z = (z + 0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// A table plays one game after another in the same memory.
type table struct {
	env     *gamelog.Env
	planner *planner
	plan    plan
	state   *engine.State
	journal engine.Journal
	monitor invariant.Monitor
	policy  policy
	tally   *tally

	// The rest is read by the watchdog while a game is under way.
	mu      sync.Mutex
	number  int // of the game, or 0 between games
	answers []int
	beats   int // grows with every answer
}

// An outcome is how one game went.
type outcome struct {
	requests  int
	cutOff    bool
	digest    uint64
	violation *invariant.Violation
}

// note keeps a move: an answer as its length and then its picks, and a concession as a number below 0.
func (t *table) note(move invariant.Move) {
	head := len(move.Choice)
	if move.Concedes() {
		head = ^int(move.Leaver)
	}
	t.mu.Lock()
	t.answers, t.beats = append(append(t.answers, head), move.Choice...), t.beats+1
	t.mu.Unlock()
}

// firstMove is the inverse of note.
func firstMove(answers []int) (move invariant.Move, rest []int) {
	head := answers[0]
	if head < 0 {
		return invariant.Concession(engine.Player(^head)), answers[1:]
	}
	return invariant.Answer(slices.Clone(answers[1 : 1+head])), answers[1+head:]
}

func (t *table) play(number int) (o outcome) {
	t.mu.Lock()
	t.number, t.answers, t.beats = number, t.answers[:0], t.beats+1
	t.mu.Unlock()
	t.planner.plan(&t.plan, number)
	err := invariant.Guard(func() error { return t.playOut(number, &o) })
	if v, broken := errors.AsType[*invariant.Violation](err); broken {
		for _, choice := range v.Path {
			t.note(invariant.Answer(choice))
		}
		t.state, t.monitor = new(engine.State), invariant.Monitor{Engine: t.monitor.Engine, Rates: t.monitor.Rates}
		o.violation, o.digest = v, uint64(v.Kind)
	} else if err != nil {
		o.cutOff = true
	}
	return o
}

func (t *table) playOut(number int, o *outcome) error {
	s, db := t.state, t.env.DB
	if err := t.plan.begin(s, db); err != nil {
		return err
	}
	if t.policy.reset(&t.plan, db); t.plan.start != nil {
		t.tally.readPosition(t.plan.start, number)
	}
	t.monitor.Begin(s, db, &t.journal, t.plan.setup.Seed)
	move, seats := invariant.Answer(nil), s.Seats()
	for turn, turnBegan := int32(0), 0; !o.cutOff; {
		t.journal.Entries = t.journal.Entries[:0]
		req, err := t.monitor.Make(move)
		if t.tally.read(t.journal.Entries, number); err != nil {
			return err
		}
		if req == nil || s.Turn() > t.plan.lastTurn {
			break
		}
		if s.Turn() != turn {
			turn, turnBegan = s.Turn(), o.requests
		}
		o.cutOff = int(turn) > mostTurns*seats || o.requests == mostRequests*seats || o.requests-turnBegan == mostTurnRequests*seats || invariant.Size(s) > mostObjects*seats
		if !o.cutOff {
			o.requests++
			move = t.policy.move(s, req)
			t.note(move)
		} else if err := t.monitor.CheckProgress(); err != nil {
			return err
		}
	}
	o.digest = engine.Digest(s, db)
	return t.monitor.CheckReplay()
}

// logOf plays a game's answers again to put them into words. The last is not given, since it may be what breaks the engine.
func logOf(env *gamelog.Env, p *plan, answers []int, calls *invariant.Engine) *gamelog.Log {
	log := env.NewLog(&p.setup, p.settings)
	// If the game goes another way this time, the log stops there.
	_ = invariant.Guard(func() error {
		s := new(engine.State)
		err := p.begin(s, env.DB)
		move := invariant.Answer(nil)
		for len(answers) > 0 && err == nil {
			var req *engine.Request
			if req, err = calls.Make(s, env.DB, move); req == nil {
				break
			}
			if move, answers = firstMove(answers); !req.Forced() {
				log.Actions = append(log.Actions, move.Action(s, env.DB))
			}
		}
		return err
	})
	return log
}
