// Package protocol is the text protocol: the lines that tell a player of a game, made from that player's view alone,
// a Reader that turns them back into values, the Session that they speak of, and a Console that serves every seat.
package protocol

import (
	"errors"
	"fmt"
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/invariant"
	"github.com/manaproof/manaproof/scenario/narrate"
)

// Session is one game with its log. It asks only real choices, and a call that fails changes nothing.
// It is for one goroutine at a time.
type Session struct {
	env          *gamelog.Env
	state, saved *engine.State
	journal      engine.Journal
	log          *gamelog.Log
	answered     [engine.MaxPlayers]int
	listeners    []listener
}

type listener struct {
	narrator *narrate.Narrator
	told     int // entries of the journal
}

// NewSession starts a game. It skips forced Requests whatever the settings say.
func NewSession(env *gamelog.Env, setup *engine.Setup, settings engine.Settings) (*Session, error) {
	return Resume(env, env.NewLog(setup, settings))
}

// Resume plays a saved log, and goes on from its end.
func Resume(env *gamelog.Env, log *gamelog.Log) (*Session, error) {
	env = env.For(log.Decks...)
	own := *log
	own.Actions, own.Build, own.Pool = slices.Clone(log.Actions), env.Build, env.Pool.Hash()
	s := &Session{env: env, log: &own, saved: new(engine.State), listeners: make([]listener, len(log.Decks))}
	err := invariant.Guard(func() (err error) {
		s.state, err = env.Replay(log, len(log.Actions), &s.journal)
		return err
	})
	if err != nil {
		return nil, err
	}
	for _, a := range log.Actions {
		s.answered[a.Player]++
	}
	for p := range s.listeners {
		s.listeners[p].narrator = narrate.New(gamelog.SeatNames(len(log.Decks)))
	}
	return s, nil
}

// Waiting is who decides the pending Request, or engine.NoPlayer once the game is over.
func (s *Session) Waiting() engine.Player {
	if req := s.state.Pending(); req != nil {
		return req.Decider
	}
	return engine.NoPlayer
}

// Result is how the game ended, if it has.
func (s *Session) Result() engine.Result { return s.state.Result() }

// Number is that of a seat's pending or next Request. Each seat counts its own from 1, since a shared count would
// tell when another had a choice. With engine.NoPlayer it counts those of all.
func (s *Session) Number(seat engine.Player) int {
	if seat == engine.NoPlayer {
		return len(s.log.Actions) + 1
	}
	return s.answered[seat] + 1
}

// View is all that a seat may know, with the pending Request if it is theirs to decide.
func (s *Session) View(seat engine.Player) *engine.PlayerView {
	return engine.View(s.state, s.env.DB, seat)
}

// Events tells what has happened since the last call for this seat, as far as that seat may know it.
func (s *Session) Events(seat engine.Player) []string {
	l := &s.listeners[seat]
	var entries []engine.Entry
	for ; l.told < len(s.journal.Entries); l.told++ {
		entries = append(entries, s.journal.Entries[l.told].For(seat))
	}
	return l.narrator.Lines(entries)
}

// Sample is a copy of the game in which all that a seat can't see is dealt afresh, for a bot to search on.
func (s *Session) Sample(seat engine.Player, seed uint64) *engine.State {
	sample := s.state.Clone()
	engine.Resample(sample, s.env.DB, seat, seed)
	return sample
}

// Log is the game so far. It shows every deck and the seed, so it is not for a player while the game goes on.
func (s *Session) Log() *gamelog.Log {
	log := *s.log
	log.Actions, log.Digest = slices.Clone(log.Actions), s.Digest()
	return &log
}

// Choose answers the Request with this Number for a seat, which may be engine.NoPlayer for whoever decides.
func (s *Session) Choose(seat engine.Player, number int, choice engine.Choice) error {
	return s.answer(seat, number, func() error { return s.advance(choice) })
}

// ChooseSeries gives a whole decision that the engine asks pick by pick, such as an attack: these options of the
// pending Request in order, and then "done" if that is still asked.
func (s *Session) ChooseSeries(seat engine.Player, number int, picks []int) error {
	return s.answer(seat, number, func() error {
		req := s.state.Pending()
		if req.Form != engine.Series {
			return fmt.Errorf("%s is not asked as a series", req.Reason)
		}
		options := slices.Clone(req.Options)
		// Forced picks are asked too, so that each one that is given is checked.
		s.state.Settings.SkipForced = false
		for n, pick := range picks {
			if pick < 0 || pick >= len(options) || options[pick].Kind == engine.OptDone {
				return fmt.Errorf("%d is not an option to pick", pick)
			}
			if err := s.takePiece(n, func(o engine.Option) bool { return o == options[pick] }); err != nil {
				return fmt.Errorf("option %d: %w", pick, err)
			}
		}
		if req = s.state.Pending(); len(picks) == 0 || req != nil && req.Piece > 0 {
			if s.takePiece(len(picks), func(o engine.Option) bool { return o.Kind == engine.OptDone }) != nil {
				return errors.New("more must be picked")
			}
		}
		s.state.Settings.SkipForced = true
		_, err := engine.Replay(s.state, s.env.DB, nil)
		return err
	})
}

func (s *Session) takePiece(made int, wanted func(engine.Option) bool) error {
	if req := s.state.Pending(); req != nil && (made == 0 || req.Piece > 0) {
		if i := slices.IndexFunc(req.Options, wanted); i >= 0 {
			return s.advance(engine.Choice{i})
		}
	}
	return errors.New("it can't be picked after those before it")
}

// answer runs do for the pending Request, and takes back whatever it did if it fails.
func (s *Session) answer(seat engine.Player, number int, do func() error) error {
	switch decider := s.Waiting(); {
	case decider == engine.NoPlayer:
		return engine.ErrGameOver
	case seat != engine.NoPlayer && seat != decider:
		return fmt.Errorf("the game is waiting for %s", gamelog.Seat(decider))
	case number != s.Number(seat):
		return fmt.Errorf("the pending Request is number %d, not %d", s.Number(seat), number)
	}
	return s.atomically(do)
}

func (s *Session) atomically(do func() error) error {
	s.state.CloneInto(s.saved)
	actions, entries, answered := len(s.log.Actions), len(s.journal.Entries), s.answered
	err := invariant.Guard(do)
	if err != nil {
		s.state, s.saved = s.saved, new(engine.State)
		s.state.Record(&s.journal)
		s.log.Actions, s.journal.Entries, s.answered = s.log.Actions[:actions], s.journal.Entries[:entries], answered
	}
	return err
}

func (s *Session) advance(choice engine.Choice) error {
	req := s.state.Pending()
	// A pick that is out of range is left for the engine to refuse.
	if !req.Forced() && !slices.ContainsFunc(choice, func(i int) bool { return i < 0 || i >= len(req.Options) }) {
		s.log.Actions = append(s.log.Actions, engine.ActionOf(s.state, s.env.DB, choice))
		s.answered[req.Decider]++
	}
	_, err := engine.Advance(s.state, s.env.DB, choice)
	return err
}

// Concede makes a seat lose, whoever the game is waiting for. The pending Request is withdrawn with its number, since an
// answer that is under way would mean other options in the next.
func (s *Session) Concede(seat engine.Player) error {
	return s.atomically(func() error {
		if decider := s.Waiting(); decider != engine.NoPlayer {
			s.answered[decider]++
		}
		s.log.Actions = append(s.log.Actions, engine.Action{Player: seat})
		return engine.Concede(s.state, s.env.DB, seat)
	})
}
