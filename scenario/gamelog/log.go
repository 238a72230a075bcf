// Package gamelog saves a game as its seed, its decks and its real choices, and plays such a log back.
package gamelog

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/manaproof/manaproof/cardkit/decks"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/diag"
)

// Log is a whole game, or the start of one.
type Log struct {
	Build, Pool string // what it was played under, or "" if that is not known
	Seed        uint64
	Decks       []*deck.Deck // one for each seat
	Commander   bool         // it is a Commander game
	// First is the player who starts or, with Chooses, who is asked who starts.
	First   engine.Player
	Chooses bool
	// These are the engine's Settings of the same names, on which the Requests depend.
	AutoMana, OrderGraveyards, Discreet bool
	Actions                             []engine.Action
	// Digest is that of the position after the last Action, or 0 if that is not known.
	Digest uint64

	file  string
	lines []int // of each Action that was read
}

// Env is the cards and the build that games are played under. Goroutines may share it.
type Env struct {
	Pool  *cards.Pool
	DB    *engine.DB // of every card, or of those that For was given
	Build string

	partial bool
	written bool // a partial DB has every written card
}

// BareEnv returns an Env of a pool whose DB has no card yet. It costs nothing, and For or Whole makes one to play in.
func BareEnv(pool *cards.Pool, build string) *Env {
	return &Env{Pool: pool, DB: pool.DBFor(), Build: build, partial: true}
}

// For returns an Env in which these decks can be played: e itself if it will do, and otherwise one with other FaceIDs.
func (e *Env) For(lists ...*deck.Deck) *Env {
	if !e.partial {
		return e
	}
	var names []string
	for _, list := range lists {
		for _, entry := range slices.Concat(list.Main, list.Sideboard) {
			names = append(names, entry.Name)
		}
	}
	lacks := func(name string) bool {
		_, held := e.DB.Lookup(name)
		return !held
	}
	if !slices.ContainsFunc(names, lacks) {
		return e
	}
	db := e.Pool.DBFor(names...)
	return &Env{Pool: e.Pool, DB: db, Build: e.Build, partial: !slices.ContainsFunc(db.Cards()[1:], func(c engine.FaceID) bool { return cards.NeedsEveryCard(db.Definition(c)) })}
}

// Whole returns an Env with every card.
func (e *Env) Whole() *Env {
	if !e.partial {
		return e
	}
	return &Env{Pool: e.Pool, DB: e.Pool.DB(), Build: e.Build}
}

// Written returns an Env with at least every written card. The cards of e, and these others, are in it too.
func (e *Env) Written(others ...*def.Card) *Env {
	if !e.partial || len(others) == 0 && e.written {
		return e
	}
	for _, card := range e.DB.Cards()[1:] { // without Filler
		others = append(slices.Clip(others), e.DB.Definition(card))
	}
	return &Env{Pool: e.Pool, DB: cards.Extend(e.Pool.WrittenDB(), others...), Build: e.Build, partial: true, written: true}
}

// NewEnv returns the Env of a pool, with every written card. For and Whole add compiled ones.
func NewEnv(pool *cards.Pool, build string) (*Env, error) {
	return BareEnv(pool, build).Written(), nil
}

// OpenDeck reads a deck file, or a shipped deck by its name, and finds its cards in e.
func (e *Env) OpenDeck(name string) (engine.Deck, error) {
	list, err := decks.Open(name)
	if err != nil {
		return engine.Deck{}, err
	}
	return decks.Resolve(list, e.Pool, e.DB)
}

// OpenDecks is OpenDeck for several, and returns the Env that they are for.
func (e *Env) OpenDecks(names ...string) (*Env, []engine.Deck, error) {
	return e.OpenDecksFor(false, names...)
}

// OpenDecksFor is OpenDecks for a game that may be one of Commander, whose decks must be legal.
func (e *Env) OpenDecksFor(commander bool, names ...string) (env *Env, found []engine.Deck, err error) {
	lists := make([]*deck.Deck, len(names))
	for i, name := range names {
		if lists[i], err = decks.Open(name); err != nil {
			return nil, nil, err
		}
	}
	env, found = e.For(lists...), make([]engine.Deck, len(names))
	for i, list := range lists {
		if found[i], err = decks.ResolveLegal(list, commander, env.Pool, env.DB); err != nil {
			return nil, nil, err
		}
	}
	return env, found, nil
}

// NewLog returns the log of a game that is yet to begin.
func (e *Env) NewLog(setup *engine.Setup, settings engine.Settings) *Log {
	l := &Log{Build: e.Build, Pool: e.Pool.Hash(), Seed: setup.Seed, First: setup.Chooser, Chooses: !setup.Fixed, Commander: setup.Commander,
		AutoMana: settings.AutoMana, OrderGraveyards: settings.OrderGraveyards, Discreet: settings.Discreet}
	for _, d := range setup.Decks {
		l.Decks = append(l.Decks, decks.List(d, e.DB))
	}
	return l
}

// Warnings says how the log was played under something other than e, which may make it diverge.
func (e *Env) Warnings(l *Log) (warnings []string) {
	if l.Build != "" && l.Build != e.Build {
		warnings = append(warnings, fmt.Sprintf("the log is from another build: %q, and this is %q", l.Build, e.Build))
	}
	if l.Pool != "" && !e.Pool.HasHash(l.Pool) {
		warnings = append(warnings, fmt.Sprintf("the log is from another card pool: %q, and this is %q", l.Pool, e.Pool.Hash()))
	}
	return warnings
}

// Settings is what the game was played with. A log holds no forced Request, so they are skipped.
func (l *Log) Settings() engine.Settings {
	return engine.Settings{SkipForced: true, AutoMana: l.AutoMana, OrderGraveyards: l.OrderGraveyards, Discreet: l.Discreet}
}

// Setup is what the game starts from. One error lists all the cards that the pool lacks.
func (e *Env) Setup(l *Log) (*engine.Setup, error) {
	setup := &engine.Setup{Decks: make([]engine.Deck, len(l.Decks)), Commander: l.Commander, Seed: l.Seed, Chooser: l.First, Fixed: !l.Chooses}
	resolve := decks.Resolve
	if l.Commander {
		resolve = decks.ResolveCommander
	}
	var missing diag.List
	for p, list := range l.Decks {
		var err error
		setup.Decks[p], err = resolve(list, e.Pool, e.DB)
		missing.Append(err)
	}
	return setup, missing.Err()
}

// ErrDiverged is wrapped by the error for a log that the game doesn't follow.
var ErrDiverged = errors.New("the replay diverges")

// Replay plays the first count Actions, and returns the game at its next real choice. The journal may be nil.
// With an error that wraps ErrDiverged, the game is as far as it got.
func (e *Env) Replay(l *Log, count int, journal *engine.Journal) (*engine.State, error) {
	return e.Watch(l, count, journal, func(int) {})
}

// Watch is Replay, and calls pause at each real choice and at the end, with the number of choices made.
func (e *Env) Watch(l *Log, count int, journal *engine.Journal, pause func(made int)) (*engine.State, error) {
	if count < 0 || count > len(l.Actions) {
		return nil, fmt.Errorf("there is no point after choice %d: the log has %d", count, len(l.Actions))
	}
	setup, err := e.Setup(l)
	if err != nil {
		return nil, err
	}
	s := &engine.State{Settings: l.Settings()}
	s.Record(journal)
	if err := engine.Start(s, e.DB, setup); err != nil {
		return nil, err
	}
	_, err = engine.Replay(s, e.DB, nil)
	for made := 0; err == nil; made++ {
		if pause(made); made == count {
			break
		}
		if _, err = engine.Replay(s, e.DB, l.Actions[made:made+1]); err != nil {
			err = l.Diverged(made, cmp.Or(errors.Unwrap(err), err))
		}
	}
	if err == nil && count == len(l.Actions) && l.Digest != 0 && l.Digest != engine.Digest(s, e.DB) {
		err = diag.New(l.file, 0, "%w: every choice fits, but the game ends in another position", ErrDiverged)
	}
	return s, err
}

// Diverged is the error for the Action with this index, which the game has refused.
func (l *Log) Diverged(index int, why error) error {
	line := 0
	if index < len(l.lines) {
		line = l.lines[index]
	}
	return diag.New(l.file, line, "%w at choice %d", ErrDiverged, index+1).WithSource(FormatAction(l.Actions[index])).Note("%v", why)
}
