package proof

import (
	"errors"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/play"
)

// A mutant that feeds on its own tokens could take hours to run out of its step budget, as each turn of its loop is slower
// than the last. So it is out of that budget once its game is far more crowded than the card's ever gets.
const (
	spareObjects = 200
	crowdFactor  = 4
)

// requestsToAnObject weighs the Requests of one step of a turn, since a loop may also pile up effects, which are in no zone.
const requestsToAnObject = 5

// A crowd watches how many permanents, spells and abilities a game has, and how long a step goes on.
type crowd struct {
	most, limit int // no limit is 0
	overflowed  bool

	turn     int32
	step     def.Step
	requests int // in that step
}

// errCrowded stops a game. Nothing but a panic can, from inside the scenario runner.
var errCrowded = errors.New("the game has grown without end")

func (c *crowd) watch(s *engine.State, _ *engine.DB, _ *engine.Request, _ engine.Choice) {
	if s.Turn() != c.turn || s.Step() != c.step {
		c.turn, c.step, c.requests = s.Turn(), s.Step(), 0
	}
	c.requests++
	c.most = max(c.most, len(s.Zone(def.Battlefield, 0))+len(s.Zone(def.Stack, 0)), c.requests/requestsToAnObject)
	if c.overflowed = c.limit > 0 && c.most > c.limit; c.overflowed {
		panic(errCrowded)
	}
}

// playMutant plays a scenario with the worker's variant. The card's own game is measured only if the mutant's is crowded.
func (w *worker) playMutant(c *play.Compiled) *play.Failure {
	within := func(variant *play.Variant, limit int) *play.Failure {
		w.crowd = crowd{limit: limit}
		return playOn(&w.Run, c, play.Options{Variant: variant, Quiet: true, OnRequest: w.crowd.watch})
	}
	f := within(&w.variant, spareObjects)
	if w.crowd.overflowed {
		_ = within(nil, 0) // it is known to pass
		f = within(&w.variant, spareObjects+crowdFactor*w.crowd.most)
	}
	if w.crowd.overflowed {
		f.Class, f.Message, f.Notes = play.OutOfBudget, errCrowded.Error(), nil
	}
	return f
}
