// Package vocab says what a scenario's words mean in one card pool: the names of cards, tokens and emblems, and the
// keywords, qualities and kinds of counter. A word that means nothing is an error, so that no check passes for a slip of the pen.
package vocab

import (
	"slices"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// A Stock is some cards of a pool, compiled once for many scenarios. It only saves work: no word's meaning depends on
// which cards it has. Goroutines may share it.
type Stock struct {
	pool *cards.Pool
	db   *engine.DB
	wide bool // db has every written card
}

// NewStock compiles the cards that have these names.
func NewStock(pool *cards.Pool, names ...string) *Stock {
	return &Stock{pool: pool, db: pool.DBOf(names...)}
}

// WholeStock is the stock of a DB that has at least every written card of the pool.
func WholeStock(pool *cards.Pool, db *engine.DB) *Stock {
	return &Stock{pool: pool, db: db, wide: true}
}

// Written is the stock to open again with, for a vocabulary that has turned out to be Lacking.
func (s *Stock) Written() *Stock { return WholeStock(s.pool, s.pool.WrittenDB()) }

// Vocabulary is the words of a pool for one scenario, and a DB that grows to hold each card that the scenario puts in its
// game. No FaceID changes as it grows. Once it is closed, goroutines may share it.
type Vocabulary struct {
	stock   *Stock
	pool    *cards.Pool
	db      *engine.DB
	lacking bool
	spoken  []*def.Card     // the cards whose names have been looked up
	tokens  []engine.FaceID // those that Face has returned
	closed  bool
}

// Open starts a vocabulary of pool, which is the stock's or that with fixtures.
func (s *Stock) Open(pool *cards.Pool) *Vocabulary {
	fixtures := pool.Fixtures()
	return &Vocabulary{stock: s, pool: pool, db: cards.Extend(s.db, fixtures...), lacking: !s.wide && slices.ContainsFunc(fixtures, cards.NeedsEveryCard)}
}

// Lacking reports whether a player may name any card, and the stock is only some of them. The names on offer would then depend on the stock.
func (v *Vocabulary) Lacking() bool { return v.lacking }

// Close ends the DB's growth, after which Face and Card are not called.
// Where a player may name any card, the DB has the written ones and each that the scenario speaks of: it can't tell those from all.
func (v *Vocabulary) Close() {
	if v.stock.wide {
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
	v.lacking = v.lacking || !v.stock.wide && cards.NeedsEveryCard(card)
	v.hold(card)
}
