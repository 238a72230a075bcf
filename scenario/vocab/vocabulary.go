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
	whole  func() (*engine.DB, error) // db and then every other card; nil if there is none
	namers []string                   // the cards of db that need every other
}

// NewStock compiles the cards that have these names.
func NewStock(pool *cards.Pool, names ...string) *Stock {
	s := &Stock{pool: pool, db: pool.DBOf(names...)}
	s.whole = sync.OnceValues(func() (*engine.DB, error) { return withCards(s.db, pool.Cards()...) })
	for _, face := range s.db.Cards() {
		if cards.NeedsEveryCard(s.db.Definition(face)) {
			s.namers = append(s.namers, s.db.Name(face))
		}
	}
	return s
}

// WholeStock is the stock of a DB that has every card of the pool.
func WholeStock(pool *cards.Pool, db *engine.DB) *Stock { return &Stock{pool: pool, db: db} }

// Vocabulary is the words of a pool for one scenario, and a DB that grows to hold each card that the scenario puts in its
// game. No FaceID changes as it grows. Once it is closed, goroutines may share it.
type Vocabulary struct {
	stock  *Stock
	pool   *cards.Pool
	db     *engine.DB
	whole  bool            // db has every card
	tokens []engine.FaceID // those that Face has returned
	closed bool
}

// Open starts a vocabulary of pool, which is the stock's or that with fixtures. The scenario's Given steps only save work.
func (s *Stock) Open(pool *cards.Pool, givens ...string) (*Vocabulary, error) {
	v, fixtures := &Vocabulary{stock: s, pool: pool, db: s.db, whole: s.whole == nil}, pool.Fixtures()
	// The other cards are compiled just once only if they come before any that the scenario adds.
	named := func(card string) bool {
		return slices.ContainsFunc(givens, func(step string) bool { return strings.Contains(step, card) })
	}
	if !v.whole && (slices.ContainsFunc(fixtures, cards.NeedsEveryCard) || slices.ContainsFunc(s.namers, named)) {
		if err := v.widen(); err != nil {
			return nil, err
		}
	}
	return v, v.grow(withCards(v.db, fixtures...))
}

// Close ends the DB's growth, after which Face and Card are not called.
func (v *Vocabulary) Close() { v.closed = true }

// DB holds every face that Face and Card have returned, and all else that a game with them can reach.
func (v *Vocabulary) DB() *engine.DB { return v.db }

// withCards adds the cards that db doesn't hold.
func withCards(db *engine.DB, wanted ...*def.Card) (*engine.DB, error) {
	var lacking []*def.Card
	for _, card := range wanted {
		if face, ok := db.Lookup(card.Name()); !ok || db.Definition(face) != card {
			lacking = append(lacking, card)
		}
	}
	if len(lacking) == 0 {
		return db, nil
	}
	return db.With(lacking...)
}

// hold adds a card to the DB.
func (v *Vocabulary) hold(card *def.Card) error {
	if v.whole || v.closed {
		return nil
	}
	return v.grow(withCards(v.db, card))
}

// bring adds a card that may be played, and whatever it can reach.
func (v *Vocabulary) bring(card *def.Card) error {
	if v.whole || !cards.NeedsEveryCard(card) {
		return v.hold(card)
	}
	return v.widen()
}

// widen adds every card.
func (v *Vocabulary) widen() error {
	v.whole = true
	if v.db == v.stock.db {
		return v.grow(v.stock.whole())
	}
	return v.grow(withCards(v.db, v.pool.Cards()...))
}

func (v *Vocabulary) grow(db *engine.DB, err error) error {
	if err == nil {
		v.db = db
	}
	return err
}
