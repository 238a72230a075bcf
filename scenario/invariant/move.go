package invariant

import "github.com/manaproof/manaproof/engine"

// Move is what a game can be given at a Request: its answer, or any player's concession.
type Move struct {
	Choice engine.Choice
	Leaver engine.Player // engine.NoPlayer for an answer
}

// Answer is the Move that answers the Request.
func Answer(choice engine.Choice) Move { return Move{choice, engine.NoPlayer} }

// Concession is the Move with which a player leaves.
func Concession(p engine.Player) Move { return Move{Leaver: p} }

// Concedes reports whether the Move is a concession.
func (m Move) Concedes() bool { return m.Leaver != engine.NoPlayer }

// Action is the line that a log has for a Move that fits the game.
func (m Move) Action(s *engine.State, db *engine.DB) engine.Action {
	if m.Concedes() {
		return engine.Action{Player: m.Leaver}
	}
	return engine.ActionOf(s, db, m.Choice)
}

// MoveOf is the inverse of Action.
func MoveOf(s *engine.State, db *engine.DB, a engine.Action) (Move, error) {
	if a.Reason == 0 {
		return Concession(a.Player), nil
	}
	choice, err := engine.ChoiceOf(s, db, a)
	return Answer(choice), err
}

// Make makes a Move, and returns the next Request.
func (e *Engine) Make(s *engine.State, db *engine.DB, move Move) (*engine.Request, error) {
	if !move.Concedes() {
		return e.Advance(s, db, move.Choice)
	}
	if err := engine.Concede(s, db, move.Leaver); err != nil {
		return nil, err
	}
	return s.Pending(), nil
}
