// Package match is a series of games between two seats, with sideboarding in between, or one game of more. It is what a table hosts,
// and what the arena plays with one game to a match.
package match

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/manaproof/manaproof/cardkit/decks"
	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/drivers/mtgr"
	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

// Config is all that a match starts from.
type Config struct {
	Seed      uint64
	BestOf    int
	Names     []string     // of the players; a seat may lack one
	Decks     []*deck.Deck // one for each seat
	Commander bool         `json:",omitempty"`
	// ManualMana asks for every payment, and not only those that tapping can't make.
	ManualMana bool
	// Discreet is the engine's setting, for seats that can tell when the game waits for another.
	Discreet bool
}

// Derive is a seed for one purpose. It tells nothing of the seed that it comes from, or of those for other purposes.
func Derive(seed uint64, purpose string, number int) uint64 {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %s %d", seed, purpose, number))
	return binary.BigEndian.Uint64(sum[:])
}

// Match is a match in progress. A call that is refused changes nothing. It is for one goroutine at a time.
type Match struct {
	Config
	Games []*Game

	env   *gamelog.Env
	decks []engine.Deck // for the next game
	ready [engine.MaxPlayers]bool
	steps []Step
}

// New starts the first game, whose chooser is drawn from the seed (CR 103.1).
func New(env *gamelog.Env, config Config) (m *Match, err error) {
	if config.BestOf < 1 || config.BestOf%2 == 0 || config.BestOf > mtgr.MaxBestOf {
		return nil, fmt.Errorf("a match is the best of an odd number of games, from 1 to %d", mtgr.MaxBestOf)
	}
	seats := len(config.Decks)
	switch {
	case gamelog.CheckPlayers(seats) != nil || slices.Contains(config.Decks, nil):
		return nil, fmt.Errorf("a match needs a deck for each of %d to %d seats", gamelog.LeastPlayers, engine.MaxPlayers)
	case seats > gamelog.LeastPlayers && config.BestOf > 1:
		return nil, errors.New("a match of three or more players is one game (CR 100.6a)")
	}
	config.Names = slices.Concat(config.Names, make([]string, seats))[:seats]
	env = env.For(config.Decks...)
	m = &Match{Config: config, env: env, decks: make([]engine.Deck, seats)}
	for seat, list := range config.Decks {
		if m.decks[seat], err = decks.ResolveLegal(list, config.Commander, env.Pool, env.DB); err != nil {
			return nil, err
		}
	}
	return m, m.begin(engine.Player(Derive(config.Seed, "chooser", 1) % uint64(seats)))
}

func (m *Match) begin(chooser engine.Player) error {
	g := &Game{Number: len(m.Games) + 1, chooser: chooser, decks: slices.Clone(m.decks)}
	settings := engine.Settings{AutoMana: !m.ManualMana, Discreet: m.Discreet}
	session, err := protocol.NewSession(m.env, &engine.Setup{Seed: Derive(m.Seed, "game", g.Number), Decks: g.decks, Commander: m.Commander, Chooser: chooser}, settings)
	if err == nil {
		g.session, m.Games, m.ready = session, append(m.Games, g), [engine.MaxPlayers]bool{}
	}
	return err
}

// Seats is the number of players.
func (m *Match) Seats() engine.Player { return engine.Player(len(m.Decks)) }

// Game is the game in progress, or the last one played.
func (m *Match) Game() *Game { return m.Games[len(m.Games)-1] }

// Score counts the games that are over.
func (m *Match) Score() (s mtgr.Score) {
	s.Players = len(m.Decks)
	for _, g := range m.Games {
		if g.Over() {
			s.Add(g.Outcome())
		}
	}
	return s
}

// Outcome is the match's result, and whether it is over.
func (m *Match) Outcome() (mtgr.Outcome, bool) { return m.Score().Outcome(m.BestOf) }

// Over reports whether no more games are to come.
func (m *Match) Over() bool {
	_, over := m.Outcome()
	return over
}

// Deck is a seat's cards as they are now.
func (m *Match) Deck(seat engine.Player) *deck.Deck { return decks.List(m.decks[seat], m.env.DB) }

// Awaits reports whether the match is waiting for a seat, to choose or to sideboard.
func (m *Match) Awaits(seat engine.Player) bool {
	if g := m.Game(); !g.Over() {
		return g.session.Waiting() == seat
	}
	return !m.Over() && !m.ready[seat]
}

// Choose answers a seat's Request with this number. If the engine fails, the game ends with a Fault, as it stood before.
func (m *Match) Choose(seat engine.Player, number int, choice engine.Choice) error {
	g := m.Game()
	if g.Over() {
		return engine.ErrGameOver
	}
	err := g.session.Choose(seat, number, choice)
	if isFault(err) {
		return m.Abandon(mtgr.Fault, fmt.Sprintf("%v, at the choice %s", err, gamelog.FormatAction(g.session.ActionOf(choice))))
	}
	m.noteActions()
	return err
}

// Concede makes a seat lose the game in progress.
func (m *Match) Concede(seat engine.Player) error {
	if m.Game().Over() {
		return engine.ErrGameOver
	}
	err := m.Game().session.Concede(seat)
	if isFault(err) {
		return m.Abandon(mtgr.Fault, fmt.Sprintf("%v, as %s conceded", err, gamelog.Seat(seat)))
	}
	m.noteActions()
	return err
}

// Forfeit makes a seat lose the game in progress, for a reason from outside the rules.
func (m *Match) Forfeit(seat engine.Player, reason mtgr.Reason) error {
	err := m.apply(Step{Stop: &Stop{Loser: seat, Reason: reason}})
	if isFault(err) {
		return m.Abandon(mtgr.Fault, fmt.Sprintf("%v, as %s left", err, gamelog.Seat(seat)))
	}
	return err
}

// Abandon ends the game in progress, and so the match, with no result.
func (m *Match) Abandon(reason mtgr.Reason, why string) error {
	return m.apply(Step{Stop: &Stop{Loser: engine.NoPlayer, Reason: reason, Why: why}})
}

// Sideboard makes a seat's changes, which may be none. The next game starts once both seats have made theirs.
func (m *Match) Sideboard(seat engine.Player, swap protocol.Swap) error {
	return m.apply(Step{Change: &Change{seat, swap}})
}

// Record is the match as a seat saw it.
func (m *Match) Record(seat engine.Player) *mtgr.Record {
	heading := mtgr.Heading{Perspective: seat, Players: m.Names, Extra: []mtgr.Header{{Key: "Build", Value: m.env.Build}, {Key: "Pool", Value: m.env.Pool.Hash()}}}
	r := &mtgr.Record{Heading: heading, BestOf: m.BestOf}
	r.Result, _ = m.Outcome()
	for _, g := range m.Games {
		heading.Result, heading.Extra = g.Outcome(), slices.Clone(heading.Extra)
		told := &mtgr.Game{Heading: heading, Number: g.Number, Chooser: g.chooser, Reason: g.Reason(), List: mtgr.ListOf(decks.List(g.decks[seat], m.env.DB))}
		told.Tell(m.env.DB, g.Entries(seat))
		r.Games = append(r.Games, told)
	}
	return r
}
