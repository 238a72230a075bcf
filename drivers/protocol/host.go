package protocol

import (
	"github.com/manaproof/manaproof/engine"
)

// Actions is the log's choices after the first so many, for a host that saves them. The caller must not change them.
func (s *Session) Actions(after int) []engine.Action { return s.log.Actions[after:] }

// ActionOf is the line that a log would have for a Choice that fits the pending Request.
func (s *Session) ActionOf(choice engine.Choice) engine.Action {
	return engine.ActionOf(s.state, s.env.DB, choice)
}

// Entries is all that has happened, as far as a seat may know it.
func (s *Session) Entries(seat engine.Player) []engine.Entry {
	entries := make([]engine.Entry, len(s.journal.Entries))
	for i, e := range s.journal.Entries {
		entries[i] = e.For(seat)
	}
	return entries
}

// Apply makes the choice that a line of a log stands for.
func (s *Session) Apply(a engine.Action) error {
	if a.Reason == 0 {
		return s.Concede(a.Player)
	}
	choice, err := engine.ChoiceOf(s.state, s.env.DB, a)
	if err != nil {
		return err
	}
	return s.Choose(engine.NoPlayer, s.Number(engine.NoPlayer), choice)
}

// Digest sums up the position, hidden cards included.
func (s *Session) Digest() uint64 { return engine.Digest(s.state, s.env.DB) }
