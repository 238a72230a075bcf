package transcribe

import (
	"context"
	"errors"
	"slices"
	"sort"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/invariant"
)

// ErrHolds is the error for a log whose game breaks no invariant when it is played again.
var ErrHolds = errors.New("the game breaks no invariant when it is played again")

// shrinkBudget is how many Requests of two players shrinking may answer. It is a count, not a time, so that the result is always the same.
const shrinkBudget = 100_000

// writingBudget is the same for putting the result into steps, each draft of which is played with every check.
const writingBudget = 2 * shrinkBudget

var errTooLong = errors.New("it can't be made short enough to be said in steps")

// cost is what it takes to check a game, in Requests of two players. It grows with each view, and with each board in a view.
func (p *playing) cost() int {
	seats := p.end.Seats()
	return (len(p.moves) + 1) * max(seats*seats/4, 1)
}

// Shrink writes a failing scenario from the log of a game that breaks an invariant, with as few turns, objects and
// choices as still break that one. Every check is made at every Request, so it is the first that the game breaks.
// If ctx ends, the scenario is as short as it had become.
func (w *Scribe) Shrink(ctx context.Context, log *gamelog.Log) (*Feature, error) {
	return w.ShrinkFrom(ctx, log, nil)
}

// ShrinkFrom is Shrink for a game that began at start, if that is not nil, and not with the log's decks.
func (w *Scribe) ShrinkFrom(ctx context.Context, log *gamelog.Log, start *engine.Position) (*Feature, error) {
	whole, err := w.fromLog(log, start, len(log.Actions))
	if whole.setup == nil || errors.Is(err, gamelog.ErrDiverged) {
		return nil, err
	}
	p, err := w.follow(whole, true, nil)
	if err != nil {
		return nil, err
	}
	if p.violation == nil {
		return nil, ErrHolds
	}
	whole.moves = p.moves
	s := shrinker{Scribe: w, ctx: ctx, kind: p.violation.Kind, reason: p.violation.Reason(), best: whole, budget: shrinkBudget}
	for shrunk := true; shrunk; {
		before := s.size()
		s.stopSooner()
		s.startLater()
		s.dropMoves()
		if s.best.position != nil {
			s.dropObjects()
			s.simplify()
		}
		shrunk = s.size() < before
	}
	if p, err = w.follow(s.best, true, nil); err != nil || p.violation == nil {
		return nil, errors.Join(ErrHolds, err)
	}
	closing := func(*engine.State) []section { return []section{{"Then", []step{stepf("the game's invariants hold")}}} }
	return w.write(s.best, p.violation.Error(), true, closing)
}

type shrinker struct {
	*Scribe
	ctx    context.Context
	kind   invariant.Kind
	reason string
	best   game
	budget int
}

func (s *shrinker) size() int {
	if s.best.position == nil {
		return len(s.best.moves) + engine.MaxObjects
	}
	return len(s.best.moves) + len(s.best.position.Objects)
}

// attempt makes a game the best so far if it breaks the same invariant, and takes no more moves to do it.
func (s *shrinker) attempt(g game) bool {
	if s.budget <= 0 || s.ctx.Err() != nil {
		return false
	}
	var err error
	if g.position != nil && g.position != s.best.position {
		if g.position, err = s.restate(g.position); err != nil {
			return false
		}
	}
	p, err := s.follow(g, true, nil)
	s.budget -= p.cost()
	// One that is only found by looking ahead would leave the steps that cause it out of the scenario.
	if v := p.violation; err != nil || v == nil || v.Reason() != s.reason || v.Path != nil || len(p.moves) > len(s.best.moves) {
		return false
	}
	g.moves = p.moves
	s.best = g
	return true
}

// stopSooner finds the fewest moves that will do. It matters for the checks that are made when a game stops.
func (s *shrinker) stopSooner() {
	if s.kind != invariant.Stall && s.kind != invariant.ReplayDiffers {
		return
	}
	g, moves := s.best, s.best.moves
	sort.Search(len(moves), func(n int) bool {
		g.moves = moves[:n]
		return s.attempt(g)
	})
}

// startLater tries positions that the game passed through, the last first and then ever further back. They need not
// be exact: it is enough that the invariant still breaks.
func (s *shrinker) startLater() {
	restarts, _, _ := s.restarts(s.best)
	const closely = 8
	for back := 1; back <= len(restarts); back += 1 + back/closely {
		if r := restarts[len(restarts)-back]; s.attempt(r.game) {
			return
		}
	}
}

// reduce takes items out in runs, long ones first. Without takes a run out if it can go, and count is how many are left.
func reduce(count func() int, without func(from, to int)) {
	for run := count(); run > 0; run /= 2 {
		for to := count(); to > 0; to = min(to-run, count()) {
			without(max(to-run, 0), to)
		}
	}
}

func (s *shrinker) dropMoves() {
	active := func() (indexes []int) {
		for i, m := range s.best.moves {
			if !m.idle {
				indexes = append(indexes, i)
			}
		}
		return indexes
	}
	reduce(func() int { return len(active()) }, func(from, to int) {
		g := s.best
		g.moves = slices.Clone(g.moves)
		for _, i := range slices.Backward(active()[from:to]) {
			g.moves = slices.Delete(g.moves, i, i+1)
		}
		s.attempt(g)
	})
}

// change tries the best game from an edited copy of its position.
func (s *shrinker) change(edit func(*engine.Position)) bool {
	g, pos := s.best, *s.best.position
	pos.Objects, pos.Players, pos.Commanders = slices.Clone(pos.Objects), slices.Clone(pos.Players), slices.Clone(pos.Commanders)
	edit(&pos)
	if g.position = &pos; pos.Turn != s.best.position.Turn {
		g.moves = slices.Clone(g.moves)
		for i := range g.moves {
			g.moves[i].when.turn += pos.Turn - s.best.position.Turn
		}
	}
	return s.attempt(g)
}

// remove takes out the objects at these indexes, which are in order.
func remove(pos *engine.Position, indexes []int) {
	for _, i := range slices.Backward(indexes) {
		pos.Objects = slices.Delete(pos.Objects, i, i+1)
		pos.Commanders = slices.DeleteFunc(pos.Commanders, func(c engine.Commander) bool { return int(c.Identity) == i+1 })
		for n := range pos.Commanders {
			if id := &pos.Commanders[n].Identity; int(*id) > i+1 {
				*id--
			}
		}
		for n := range pos.Objects {
			if host := &pos.Objects[n].AttachedTo; int(*host) == i+1 {
				*host = 0
			} else if int(*host) > i+1 {
				*host--
			}
		}
	}
}

func (s *shrinker) objects(keep func(*engine.Placement) bool) (indexes []int) {
	for i := range s.best.position.Objects {
		if keep(&s.best.position.Objects[i]) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (s *shrinker) dropObjects() {
	for p := range engine.Player(len(s.best.position.Players)) {
		library := s.objects(func(o *engine.Placement) bool { return o.Zone == def.Library && o.Owner == p })
		s.change(func(pos *engine.Position) {
			remove(pos, library)
			pos.Objects = append(pos.Objects, slices.Repeat([]engine.Placement{{Face: engine.Filler, Zone: def.Library, Owner: p, Controller: p}}, usualLibrary)...)
		})
	}
	cards := func() []int { return s.objects(func(o *engine.Placement) bool { return o.Face != engine.Filler }) }
	reduce(func() int { return len(cards()) }, func(from, to int) {
		s.change(func(pos *engine.Position) { remove(pos, cards()[from:to]) })
	})
}

// simplify gives each value the one that a scenario has unless it says otherwise.
func (s *shrinker) simplify() {
	s.change(func(pos *engine.Position) { pos.Seed = 0 })
	s.change(func(pos *engine.Position) { pos.Turn = usualTurn(pos) })
	usualLife := engine.StartingLife(s.best.position.Commander)
	for p, given := range s.best.position.Players {
		if !s.change(func(pos *engine.Position) { pos.Players[p] = engine.PlayerPosition{Life: usualLife, Loss: given.Loss} }) {
			s.change(func(pos *engine.Position) { pos.Players[p].Life = usualLife })
		}
	}
	for _, i := range s.objects(func(o *engine.Placement) bool {
		return o.Tapped || o.SummoningSick || o.Damage > 0 || len(o.Counters) > 0
	}) {
		s.change(func(pos *engine.Position) {
			o := &pos.Objects[i]
			o.Tapped, o.SummoningSick, o.Damage, o.Counters = false, false, 0, nil
		})
	}
}
