package invariant

import (
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/manaproof/manaproof/engine"
)

// Rates says how often each costly check is made: at one Request in so many, or never if 0. Unusual Requests, which
// start a decision in the middle of a spell or ability, are checked eight times as often. The other checks are always made.
type Rates struct {
	Audit, Secrets, Clone, Options, Reference int
	Replay                                    int // one game in so many
}

// Thorough makes every check at every Request, except that options are tried only when TryOptions is called.
func Thorough() Rates { return Rates{Audit: 1, Secrets: 1, Clone: 1, Reference: 1, Replay: 1} }

const unusualBoost = 8

// twinLife is how many Requests a sampled clone is played beside the game.
const twinLife = 12

// Monitor advances one game after another, and checks them as it goes. Its errors are a *Violation, or
// engine.ErrTooLarge for a game that has legally outgrown the engine. Either ends the game.
type Monitor struct {
	Engine *Engine // nil for Real
	Rates  Rates

	s       *engine.State
	db      *engine.DB
	journal *engine.Journal
	dice    rand.PCG

	scratch, twin, start, reference *engine.State
	twinLeft                        int
	logging                         bool
	log                             []engine.Action
	known                           []engine.PlayerSet // by Identity
	inGame                          engine.PlayerSet   // when a player last had priority
	leftAtStart                     int                // by concession
	trialJournal                    engine.Journal
}

// Begin starts to watch a game that has just been set up, and makes it record into journal. The seed decides what is sampled.
func (m *Monitor) Begin(s *engine.State, db *engine.DB, journal *engine.Journal, seed uint64) {
	if m.Engine == nil {
		m.Engine = Real()
	}
	if m.scratch == nil {
		m.scratch, m.twin, m.start, m.reference = new(engine.State), new(engine.State), new(engine.State), new(engine.State)
	}
	m.s, m.db, m.journal, m.twinLeft, m.log = s, db, journal, 0, m.log[:0]
	m.inGame, m.leftAtStart = s.InGame(), concessions(s)
	m.Engine.Record(s, journal)
	m.dice.Seed(seed, seed)
	if m.logging = m.due(m.Rates.Replay, nil); m.logging {
		s.CloneInto(m.start)
	}
}

func (m *Monitor) due(rate int, req *engine.Request) bool {
	if rate > 1 && req != nil && req.Reason > engine.PayMana && req.Piece == 0 {
		rate = max(rate/unusualBoost, 1)
	}
	return rate == 1 || rate > 1 && m.dice.Uint64()%uint64(rate) == 0
}

// Advance is engine.Advance with the checks. The Choice must fit the pending Request.
func (m *Monitor) Advance(choice engine.Choice) (*engine.Request, error) {
	return m.Make(Answer(choice))
}

// Make is Advance for any Move.
func (m *Monitor) Make(move Move) (req *engine.Request, err error) {
	err = Guard(func() error {
		req, err = m.advance(move)
		return err
	})
	if _, broken := errors.AsType[*Violation](err); broken {
		m.scratch = nil // nothing that may be half changed is used again
	}
	return req, err
}

func (m *Monitor) advance(move Move) (*engine.Request, error) {
	before := m.s.Pending()
	// A log can't say that the settings changed on the way, as they do when a scenario turns to random play.
	m.logging = m.logging && m.s.Settings == m.start.Settings
	if m.logging && before != nil && !before.Forced() {
		m.log = append(m.log, move.Action(m.s, m.db))
	}
	if m.twinLeft == 0 && m.due(m.Rates.Clone, before) {
		m.Engine.CloneInto(m.s, m.twin)
		m.twinLeft = min(twinLife, m.Rates.Clone)
	}
	// With forced Requests skipped, a card can come into sight and leave it again within one Advance.
	watchEvents := !m.s.Settings.SkipForced && m.due((m.Rates.Secrets+unusualBoost-1)/unusualBoost, before)
	if watchEvents {
		clear(m.known)
		m.noteVisible()
	}
	compared := m.due(m.Rates.Reference, before)
	if compared {
		m.s.CloneInto(m.reference)
	}
	written := len(m.journal.Entries)
	req, err := m.step(m.s, m.journal, move)
	if req != nil && req.Reason == engine.Priority {
		m.inGame = m.s.InGame()
	}
	if err == nil && m.twinLeft > 0 {
		err = m.followWithTwin(move, req)
	}
	if err == nil && watchEvents {
		err = m.checkEvents(m.journal.Entries[written:])
	}
	if err != nil {
		return nil, err
	}
	if req != nil && m.due(m.Rates.Audit, req) {
		err = m.audit()
	}
	if err == nil && compared {
		err = m.Engine.followInReferenceMode(m.s, m.reference, m.db, move)
	}
	if err == nil && req != nil && m.due(m.Rates.Secrets, req) {
		err = m.checkViews()
	}
	if err == nil && req != nil && m.due(m.Rates.Options, req) {
		err = m.TryOptions()
	}
	return req, err
}

// step advances the game or a copy, with the checks that cost nothing.
func (m *Monitor) step(s *engine.State, journal *engine.Journal, move Move) (*engine.Request, error) {
	written := len(journal.Entries)
	req, err := m.Engine.Make(s, m.db, move)
	switch {
	case errors.Is(err, engine.ErrTooLarge):
		return nil, err
	case errors.Is(err, engine.ErrBudget):
		return nil, violated(Hang, "%v", err)
	case err != nil:
		return nil, violated(BadRequest, "a legal answer was rejected: %v", err)
	case req == nil && !s.Result().Over():
		return nil, violated(Hang, "the game is not over, and asks nothing")
	case req != nil && (req.Min < 0 || req.Min > req.Max || req.Max > len(req.Options)):
		return nil, violated(BadRequest, "%s asks for between %d and %d of its options, which number %d", req.Reason, req.Min, req.Max, len(req.Options))
	}
	// A player who leaves in the middle of an action may take its targets or its payment with them.
	undisturbed := s.InGame() == m.inGame
	for i := written; i < len(journal.Entries) && undisturbed; i++ {
		if e := &journal.Entries[i]; e.Kind == engine.EvReversed {
			return nil, violated(DeadEnd, "%q was offered, and then could not be completed", e.Object.Name)
		}
	}
	return req, nil
}

func (m *Monitor) audit() error {
	err := m.Engine.Audit(m.s, m.db, m.scratch)
	if err == nil {
		return nil
	}
	return violated([...]Kind{engine.OneZone: Zones, engine.Settled: Unsettled, engine.FreshDerived: StaleTable}[err.Invariant], "%v", err)
}

func (m *Monitor) followWithTwin(move Move, req *engine.Request) error {
	other, err := m.Engine.Make(m.twin, m.db, move)
	m.twinLeft--
	switch {
	case err != nil:
		return violated(CloneDiffers, "a clone rejects the game's answer: %v", err)
	case (req == nil) != (other == nil), req != nil && (req.Question != other.Question || !slices.Equal(req.Options, other.Options)):
		return violated(CloneDiffers, "after the same answers, a clone is asked something else")
	case (m.twinLeft == 0 || req == nil) && m.s.Hash() != m.twin.Hash():
		return violated(CloneDiffers, "after the same answers, a clone is in another state (%s)", engine.Difference(m.s, m.twin))
	}
	return nil
}

// CheckReplay replays the game so far from its log, if it is one of those that are sampled for this.
func (m *Monitor) CheckReplay() error {
	logged := m.leftAtStart
	for _, a := range m.log {
		if a.Reason == 0 {
			logged++
		}
	}
	if !m.logging || logged != concessions(m.s) { // a log can't say that a player conceded where there was no choice
		return nil
	}
	return Guard(func() error {
		// A replay runs on to the next real choice, so the game is compared as it will be there.
		m.s.CloneInto(m.scratch)
		if _, err := engine.Replay(m.scratch, m.db, nil); err != nil {
			return nil //nolint:nilerr // what lies ahead is for the other checks
		}
		want := m.scratch.Clone()
		m.start.CloneInto(m.scratch)
		if _, err := m.Engine.Replay(m.scratch, m.db, m.log); err != nil {
			return violated(ReplayDiffers, "the log doesn't replay: %v", err)
		}
		if m.scratch.Hash() != want.Hash() {
			return violated(ReplayDiffers, "the log replays to another state (%s)", engine.Difference(want, m.scratch))
		}
		return nil
	})
}

func concessions(s *engine.State) (count int) {
	for _, loss := range s.Result().Losses {
		if loss == engine.ByConcession {
			count++
		}
	}
	return count
}

// Finish makes the checks that look ahead from where the game stands, and then that of its log.
func (m *Monitor) Finish() error {
	for _, check := range [...]func() error{m.TryOptions, m.CheckProgress, m.CheckReplay} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}
