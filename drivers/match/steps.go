package match

import (
	"errors"
	"fmt"
	"slices"

	"github.com/manaproof/manaproof/drivers/mtgr"
	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

// Step is one thing done to a match: an Action, a Change or a Stop. A match is its Config and its Steps in order.
type Step struct {
	Action string `json:",omitempty"` // a line of a game's log
	// Digest is that of the position after the Action, or "" if that is not known.
	Digest string  `json:",omitempty"`
	Change *Change `json:",omitempty"`
	Stop   *Stop   `json:",omitempty"`
}

// Change is a seat's sideboarding.
type Change struct {
	Seat engine.Player
	protocol.Swap
}

// Steps is what has been done, after the first so many. The caller must not change them.
func (m *Match) Steps(after int) []Step { return m.steps[after:] }

func (m *Match) noteActions() {
	g := m.Game()
	for _, a := range g.session.Actions(g.noted) { // there is at most one
		m.steps = append(m.steps, Step{Action: gamelog.FormatAction(a), Digest: fmt.Sprintf("%016x", g.session.Digest())})
		g.noted++
	}
}

func (m *Match) apply(s Step) (err error) {
	switch {
	case s.Action != "":
		return m.replay(s)
	case s.Stop != nil:
		err = m.stop(s.Stop)
	case s.Change != nil:
		err = m.change(s.Change)
	default:
		err = errors.New("a step is empty")
	}
	if err == nil {
		m.steps = append(m.steps, s)
	}
	return err
}

func (m *Match) stop(s *Stop) error {
	g := m.Game()
	if g.Over() {
		return engine.ErrGameOver
	}
	if s.Loser >= m.Seats() {
		g.Stop = s
		return nil
	}
	if err := g.session.Concede(s.Loser); err != nil {
		return err
	}
	g.noted++ // the Stop stands for the concession
	if g.Over() {
		g.Stop = s
	} else {
		g.forfeits = append(g.forfeits, *s)
	}
	return nil
}

func (m *Match) change(c *Change) error {
	g := m.Game()
	if c.Seat >= m.Seats() || !g.Over() || !m.Awaits(c.Seat) {
		return errors.New("a player sideboards once between two games (CR 100.4)")
	}
	changed, err := m.swapped(c.Seat, c.Swap)
	if err != nil {
		return err
	}
	if m.decks[c.Seat], m.ready[c.Seat] = changed, true; !slices.Contains(m.ready[:m.Seats()], false) {
		return m.begin(mtgr.NextChooser(g.chooser, g.Outcome()))
	}
	return nil
}

// Resume plays a match's steps again, and goes on from their end. It fails unless each leads where it led before.
func Resume(env *gamelog.Env, config Config, steps []Step) (*Match, error) {
	m, err := New(env, config)
	if err != nil {
		return nil, err
	}
	for i, s := range steps {
		if err := m.apply(s); err != nil {
			return nil, fmt.Errorf("%w at step %d, in game %d: %w", gamelog.ErrDiverged, i+1, len(m.Games), err)
		}
	}
	return m, nil
}

func (m *Match) replay(s Step) error {
	g := m.Game()
	a, err := gamelog.ParseAction(s.Action)
	if err != nil {
		return err
	}
	if g.Over() {
		return engine.ErrGameOver
	}
	if err := g.session.Apply(a); err != nil {
		return err
	}
	m.noteActions()
	if s.Digest != "" && s.Digest != m.steps[len(m.steps)-1].Digest {
		return fmt.Errorf("%q now leads to another position", s.Action)
	}
	return nil
}
