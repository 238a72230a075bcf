// Package transcribe writes a game as a scenario: any point of a saved log as one that passes, and a game that breaks
// an invariant as a short one that fails. It runs what it writes, and returns nothing that doesn't do what it says.
package transcribe

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/invariant"
	"github.com/manaproof/manaproof/scenario/play"
	"github.com/manaproof/manaproof/scenario/vocab"
)

// Scribe writes the games of one pool.
type Scribe struct {
	games     *gamelog.Env
	db        *engine.DB
	scenarios *play.Env
	calls     *invariant.Engine
}

// New returns a Scribe. Calls, if not nil, stands in for the real engine.
func New(env *gamelog.Env, calls *invariant.Engine) *Scribe {
	if calls == nil {
		calls = invariant.Real()
	}
	env = env.Written() // so that the game and its scenario number their faces alike
	return &Scribe{games: env, db: env.DB, scenarios: &play.Env{Pool: env.Pool, Stock: vocab.WholeStock(env.Pool, env.DB)}, calls: calls}
}

// A game is a start and the moves from there. It can still be played when objects or moves have been taken out.
type game struct {
	setup    *engine.Setup // if there is no position
	position *engine.Position
	moves    []move
	// stop is the Request at which play stops once the moves are used up, unless priority comes first.
	stop engine.Question
}

func (w *Scribe) begin(s *engine.State, g game) error {
	if g.position != nil {
		return engine.SetPosition(s, w.db, g.position)
	}
	return engine.Start(s, w.db, g.setup)
}

// A move is the answer to one Request, forced or not, in terms that outlast a change of the position.
type move struct {
	engine.Question
	when   moment
	height int // of the stack
	picks  []pick
	idle   bool             // it is what would be answered without it
	leaver engine.PlayerSet // if not empty, this player concedes and the Request is not answered
}

type moment struct {
	turn int32
	step def.Step
}

func now(s *engine.State) moment { return moment{s.Turn(), s.Step()} }

func (m moment) before(other moment) bool {
	return m.turn < other.turn || m.turn == other.turn && m.step < other.step
}

// A pick is an option by its looks, and its place among those that look the same.
type pick struct {
	looks
	rank int
}

type looks struct {
	kind          engine.OptionKind
	way           uint8
	n             int32
	object, other label
}

type label struct {
	name   string
	player engine.Player
	zone   def.Zone
}

func (w *Scribe) looksOf(s *engine.State, o engine.Option) looks {
	name := func(r engine.Ref) label {
		if p, isPlayer := r.Player(); isPlayer || r == engine.NoRef {
			return label{player: p}
		}
		object := engine.Inspect(s, w.db, r)
		return label{object.Name, object.Controller, object.Zone}
	}
	if o.Kind == engine.OptTrigger || o.Kind == engine.OptEffect || o.Kind == engine.OptSpecial {
		o.N = 0 // a place in a list of the engine's
	}
	return looks{o.Kind, o.Way, o.N, name(o.Object), name(o.Other)}
}

// alike lists the options that have these looks.
func (w *Scribe) alike(s *engine.State, l looks) (found []int) {
	for i, o := range s.Pending().Options {
		if o.Kind == l.kind && w.looksOf(s, o) == l {
			found = append(found, i)
		}
	}
	return found
}

func (w *Scribe) moveOf(s *engine.State, made invariant.Move) move {
	req, choice := s.Pending(), made.Choice
	idle, _ := invariant.Idle(req)
	m := move{Question: req.Question, when: now(s), height: len(s.Zone(def.Stack, 0)), idle: slices.Equal(idle, choice)}
	if made.Concedes() {
		m.leaver, m.idle = made.Leaver.Set(), false
	}
	for _, i := range choice {
		l := w.looksOf(s, req.Options[i])
		m.picks = append(m.picks, pick{l, slices.Index(w.alike(s, l), i)})
	}
	return m
}

// mostForced bounds a run of forced Requests, which a stalled game never leaves.
const mostForced = 2_000

// fromLog plays a log's first choices, from its decks or else from start. With an error, the game is as far as it got.
func (w *Scribe) fromLog(log *gamelog.Log, start *engine.Position, count int) (g game, err error) {
	setup, err := w.games.Setup(log)
	if err != nil {
		return g, err
	}
	// In a scenario it is always the first seat that says who starts.
	g.setup = &engine.Setup{Seed: setup.Seed, Decks: slices.Clone(setup.Decks), Commander: setup.Commander}
	if setup.Fixed {
		g.moves = []move{{Question: engine.Question{Reason: engine.StartingPlayer},
			picks: []pick{{looks: looks{kind: engine.OptObject, object: label{player: setup.Chooser}, other: label{player: engine.NoPlayer}}}}}}
	}
	g.position = start
	s := &engine.State{Settings: log.Settings()}
	s.Settings.SkipForced = false
	err = invariant.Guard(func() error {
		if err := w.begin(s, game{setup: setup, position: start}); err != nil {
			return err
		}
		req, err := w.calls.Advance(s, w.db, nil)
		for made, forced := 0, 0; req != nil && err == nil && forced < mostForced; forced++ {
			idle, _ := invariant.Idle(req)
			next := invariant.Answer(idle)
			if !req.Forced() {
				if made == count {
					g.stop = req.Question
					break
				}
				if next, err = invariant.MoveOf(s, w.db, log.Actions[made]); err != nil {
					return log.Diverged(made, err)
				}
				made, forced = made+1, 0
			}
			g.moves = append(g.moves, w.moveOf(s, next))
			req, err = w.calls.Make(s, w.db, next)
		}
		return err
	})
	return g, err
}
