package transcribe

import (
	"errors"
	"math/bits"
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/invariant"
)

// A playing is how a game went when it was followed.
type playing struct {
	end       *engine.State
	moves     []move // one for each Request that was answered
	violation *invariant.Violation
}

// A visitor sees the game before each answer or concession.
type visitor func(s *engine.State, made invariant.Move)

var errEndless = errors.New("the game doesn't come to a stop")

// follow plays a game with a scenario's Settings, in which every Request is asked. Moves that no longer fit are
// dropped, and a Request with no move gets an idle answer. If checked, it stops at the first broken invariant.
func (w *Scribe) follow(g game, checked bool, visit visitor) (p playing, err error) {
	s := &engine.State{Settings: engine.Settings{OrderGraveyards: true}}
	p.end = s
	if err = w.begin(s, g); err != nil {
		return p, err
	}
	journal, monitor := new(engine.Journal), invariant.Monitor{Engine: w.calls}
	if checked {
		monitor.Rates = invariant.Thorough()
	}
	monitor.Begin(s, w.db, journal, 0)
	left := g.moves
	req, err := monitor.Advance(nil)
	for req != nil && err == nil {
		if len(left) == 0 && (req.Reason == engine.Priority || req.Reason == g.stop.Reason && req.Zone == g.stop.Zone) {
			break
		}
		if len(p.moves) > 2*len(g.moves)+mostForced {
			return p, errEndless
		}
		var made invariant.Move
		if made, left = w.next(s, left); made.Choice == nil && !made.Concedes() {
			made.Choice, _ = invariant.Idle(req)
		}
		if visit != nil {
			visit(s, made)
		}
		p.moves, journal.Entries = append(p.moves, w.moveOf(s, made)), journal.Entries[:0]
		req, err = monitor.Make(made)
	}
	if checked && err == nil {
		err = monitor.Finish()
	}
	if v, broken := errors.AsType[*invariant.Violation](err); broken {
		p.violation, err = v, nil
	}
	return p, err
}

// next finds the move for the pending Request, if there is one, and returns those that are left.
func (w *Scribe) next(s *engine.State, moves []move) (invariant.Move, []move) {
	req, when, none := s.Pending(), now(s), invariant.Answer(nil)
	for len(moves) > 0 {
		m := &moves[0]
		asked := m.Reason == req.Reason && m.Zone == req.Zone && (m.Player == req.Player || m.Reason == engine.StartingPlayer)
		switch {
		case m.Reason == engine.StartingPlayer:
		case when.before(m.when):
			return none, moves
		case m.when.before(when):
			asked = false
		case req.Reason == engine.Priority && m.Reason == engine.Priority:
			if m.idle && m.height > len(s.Zone(def.Stack, 0)) { // a pass for a spell that is no longer cast
				asked = false
			} else if !asked {
				return none, moves
			}
		case !asked && req.Reason != engine.Priority && !comesUp(req, moves):
			return none, moves
		}
		if moves = moves[1:]; m.leaver&s.InGame() != 0 {
			return invariant.Concession(engine.Player(bits.TrailingZeros8(uint8(m.leaver)))), moves
		} else if asked && m.leaver == 0 {
			if choice := w.fit(s, m); choice != nil {
				return invariant.Answer(choice), moves
			}
		}
	}
	return none, nil
}

// comesUp reports whether a move before the next priority is for this Request. A log may have no move for a payment
// or for the order of a graveyard, so those never take a later one.
func comesUp(req *engine.Request, moves []move) bool {
	i := slices.IndexFunc(moves, func(m move) bool {
		return m.Reason == engine.Priority || m.Reason == req.Reason && m.Player == req.Player
	})
	return i >= 0 && moves[i].Reason == req.Reason && req.Reason != engine.PayMana && req.Reason != engine.OrderCards
}

// fit makes a legal Choice of what is left of a move's picks, or returns nil if nothing is.
func (w *Scribe) fit(s *engine.State, m *move) engine.Choice {
	req, choice := s.Pending(), engine.Choice{}
	for _, p := range m.picks {
		found := w.alike(s, p.looks)
		if p.rank < len(found) {
			found = slices.Concat(found[p.rank:], found[:p.rank])
		}
		if n := slices.IndexFunc(found, func(i int) bool { return !slices.Contains(choice, i) }); n >= 0 && len(choice) < req.Max {
			choice = append(choice, found[n])
		}
	}
	if len(choice) == 0 && len(m.picks) > 0 {
		return nil
	}
	for i := 0; len(choice) < req.Min; i++ {
		if !slices.Contains(choice, i) {
			choice = append(choice, i)
		}
	}
	return choice
}

// A restart is the rest of a game, from a position that it passed through.
type restart struct {
	game
	exact bool
}

// restarts lists the points, in order, at which the active player is to act on an empty stack.
func (w *Scribe) restarts(g game) ([]restart, playing, error) {
	var list []restart
	var at []int
	count := 0
	note := func(s *engine.State, _ invariant.Move) {
		if req := s.Pending(); req != nil && req.Reason == engine.Priority && req.Player == s.Active() && len(s.Zone(def.Stack, 0)) == 0 {
			position, _, exact := engine.PositionOf(s, w.db)
			list, at = append(list, restart{game{position: &position, stop: g.stop}, exact}), append(at, count)
		}
		count++
	}
	p, err := w.follow(g, false, note)
	if err == nil && p.violation == nil {
		note(p.end, invariant.Answer(nil))
	}
	for i := range list {
		list[i].moves = p.moves[at[i]:]
	}
	return list, p, err
}
