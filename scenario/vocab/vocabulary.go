// Package vocab says what a scenario's words mean in one card pool: the names of cards, tokens and emblems, and the
// keywords, qualities and kinds of counter. A word that means nothing is an error, so that no check passes for a slip of the pen.
package vocab

import (
	"slices"
	"strings"
	"sync"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// A Stock is some cards of a pool, compiled once for many scenarios. It only saves work: no word's meaning depends on
// which cards it has. Goroutines may share it.
type Stock struct {
	pool   *cards.Pool
	db     *engine.DB
	wide   func() *engine.DB // db and then every other written card; nil if db has them all
	namers []string          // the cards of db that need every other
}

// NewStock compiles the cards that have these names.
func NewStock(pool *cards.Pool, names ...string) *Stock {
	s := &Stock{pool: pool, db: pool.DBOf(names...)}
	s.wide = sync.OnceValue(func() *engine.DB { return cards.Extend(s.db, pool.WrittenCards()...) })
	for _, face := range s.db.Cards() {
		if cards.NeedsEveryCard(s.db.Definition(face)) {
			s.namers = append(s.namers, s.db.Name(face))
		}
	}
	return s
}

// WholeStock is the stock of a DB that has at least every written card of the pool.
func WholeStock(pool *cards.Pool, db *engine.DB) *Stock { return &Stock{pool: pool, db: db} }

// Vocabulary is the words of a pool for one scenario, and a DB that grows to hold each card that the scenario puts in its
// game. No FaceID changes as it grows. Once it is closed, goroutines may share it.
type Vocabulary struct {
	stock  *Stock
	pool   *cards.Pool
	db     *engine.DB
	wide   bool            // db has every written card, since a player may name one
	spoken []*def.Card     // the cards whose names have been looked up
	tokens []engine.FaceID // those that Face has returned
	closed bool
}

// Open starts a vocabulary of pool, which is the stock's or that with fixtures. The scenario's Given steps only save work.
func (s *Stock) Open(pool *cards.Pool, givens ...string) *Vocabulary {
	v, fixtures := &Vocabulary{stock: s, pool: pool, db: s.db, wide: s.wide == nil}, pool.Fixtures()
	// The other cards are compiled just once only if they come before any that the scenario adds.
	named := func(card string) bool {
		return slices.ContainsFunc(givens, func(step string) bool { return strings.Contains(step, card) })
	}
	if !v.wide && (slices.ContainsFunc(fixtures, cards.NeedsEveryCard) || slices.ContainsFunc(s.namers, named)) {
		v.widen()
	}
	v.db = cards.Extend(v.db, fixtures...)
	return v
}

// Close ends the DB's growth, after which Face and Card are not called.
// Where a player may name any card, the DB has the written ones and each that the scenario speaks of: it can't tell those from all.
func (v *Vocabulary) Close() {
	if v.wide {
		v.db = cards.Extend(v.db, append(v.spoken, v.pool.MeldResults(v.spoken...)...)...)
	}
	v.closed = true
}

// DB holds every face that Face and Card have returned, and all else that a game with them can reach.
func (v *Vocabulary) DB() *engine.DB { return v.db }

// hold adds a card to the DB.
func (v *Vocabulary) hold(card *def.Card) {
	if !v.closed {
		v.db = cards.Extend(v.db, card)
	}
}

// bring adds a card that may be played, and whatever it can reach.
func (v *Vocabulary) bring(card *def.Card) {
	if !v.wide && cards.NeedsEveryCard(card) {
		v.widen()
	}
	v.hold(card)
}

// widen adds every written card.
func (v *Vocabulary) widen() {
	v.wide = true
	if v.db == v.stock.db {
		v.db = v.stock.wide()
	} else {
		v.db = cards.Extend(v.db, v.pool.WrittenCards()...)
	}
}
