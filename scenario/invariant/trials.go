package invariant

import (
	"errors"
	"slices"

	"github.com/manaproof/manaproof/engine"
)

const (
	mostTrials   = 16     // options of one Request
	trialLength  = 50     // Requests in which one option is followed
	stallPatient = 10_000 // Requests in which a turn must end
	crowd        = 500    // objects on the battlefield and the stack that excuse a long turn
)

// TryOptions takes each option of the pending Request on a copy of the game, or a sample if there are very many, and
// plays on at random to the next priority.
func (m *Monitor) TryOptions() error {
	req := m.s.Pending()
	if req == nil || req.Max == 0 {
		return nil
	}
	player, count := engine.NewRandomPlayer(m.dice.Uint64()), len(req.Options)
	first := int(m.dice.Uint64() % uint64(count))
	for n := range min(count, mostTrials) {
		choice := make(engine.Choice, max(req.Min, 1))
		for i := range choice {
			choice[i] = (first + n + i) % count
		}
		path := []engine.Choice{choice}
		err := m.onCopy(func(s *engine.State) error {
			for {
				next, err := m.step(s, &m.trialJournal, Answer(path[len(path)-1]))
				if err != nil || next == nil || next.Reason == engine.Priority || len(path) == trialLength {
					return err
				}
				path = append(path, slices.Clone(player.Choose(next)))
			}
		})
		if v, broken := errors.AsType[*Violation](err); broken {
			v.Path = path
			return v
		}
	}
	return nil
}

func (m *Monitor) onCopy(play func(*engine.State) error) error {
	return Guard(func() error {
		m.s.CloneInto(m.scratch)
		m.trialJournal.Entries = m.trialJournal.Entries[:0]
		m.Engine.Record(m.scratch, &m.trialJournal)
		return play(m.scratch)
	})
}

// CheckProgress plays a copy of the game on with every player idle. The turn must end, unless the game is growing.
func (m *Monitor) CheckProgress() error {
	var path []engine.Choice
	player := engine.NewRandomPlayer(1)
	err := m.onCopy(func(s *engine.State) (err error) {
		for req := s.Pending(); req != nil && s.Turn() == m.s.Turn() && Size(s) < crowd; {
			if len(path) == stallPatient {
				path = nil
				return violated(Stall, "with every player idle, the turn doesn't end in %d Requests", stallPatient)
			}
			choice, idle := Idle(req)
			if !idle {
				choice = slices.Clone(player.Choose(req))
			}
			path, m.trialJournal.Entries = append(path, choice), m.trialJournal.Entries[:0]
			req, err = m.step(s, &m.trialJournal, Answer(choice))
		}
		return err
	})
	if v, broken := errors.AsType[*Violation](err); broken {
		v.Path = path
		return v
	}
	return nil
}
