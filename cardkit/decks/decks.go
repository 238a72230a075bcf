// Package decks holds the shipped deck lists, and turns any list into the cards of a pool.
package decks

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

//go:embed *.deck
var shipped embed.FS

const extension = ".deck"

// Names lists the shipped decks alphabetically.
func Names() []string {
	names, _ := fs.Glob(shipped, "*"+extension) // the pattern is well formed
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, extension)
	}
	return names
}

// Shipped returns the shipped deck with this name, in any letter case. It reads no file.
func Shipped(name string) (*deck.Deck, bool) {
	d, err := deck.ReadFS(shipped, text.Fold(name)+extension)
	return d, err == nil
}

// Open reads the deck file at this path or, if there is no such file, the shipped deck of this name.
func Open(name string) (*deck.Deck, error) {
	if info, err := os.Stat(name); err != nil || info.IsDir() {
		if d, ok := Shipped(name); ok {
			return d, nil
		}
	}
	d, err := deck.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w; the shipped decks are %s", err, strings.Join(Names(), ", "))
	}
	return d, err
}

// Resolve finds each card of a list in db, which was compiled from pool. One error lists all that are missing.
func Resolve(d *deck.Deck, pool *cards.Pool, db *engine.DB) (engine.Deck, error) {
	return Find(d, pool, lookupIn(pool, db))
}

func lookupIn(pool *cards.Pool, db *engine.DB) func(name string) (engine.FaceID, bool) {
	return func(name string) (engine.FaceID, bool) {
		if e, ok := pool.Find(name); ok && e.Card != nil {
			name = e.Card.Name()
		} else if cards.SameName(name, db.Name(engine.Filler)) {
			return engine.Filler, true
		}
		face, ok := db.Lookup(name)
		return db.CardOf(face), ok
	}
}

// Find is Resolve with the caller's own way to look a name up.
func Find(d *deck.Deck, pool *cards.Pool, lookup func(name string) (engine.FaceID, bool)) (resolved engine.Deck, err error) {
	if resolved.Main, resolved.Sideboard, err = deck.Resolve(d, lookup); err == nil {
		return resolved, nil
	}
	// Only the error's suggestions need every name of the pool.
	known := append(pool.NamesAndFaces(), "Filler")
	for _, e := range slices.Concat(d.Main, d.Sideboard) {
		if _, printed := pool.Unplayable(e.Name); printed { // it is no misspelling
			known = append(known, e.Name)
		}
	}
	resolved.Main, resolved.Sideboard, err = deck.Resolve(d, lookup, known...)
	if report, ok := errors.AsType[*diag.Diagnostic](err); ok {
		told := map[string]bool{}
		for _, e := range slices.Concat(d.Main, d.Sideboard) {
			if u, ok := pool.Unplayable(e.Name); ok && !told[u.Name] {
				told[u.Name] = true
				report.Note("%v", u)
			}
		}
	}
	return resolved, err
}

// List is the inverse of Resolve and ResolveCommander. It keeps the cards' order, on which a shuffle depends.
func List(d engine.Deck, db *engine.DB) *deck.Deck {
	entries := func(faces []engine.FaceID) (list []deck.Entry) {
		for i, face := range faces {
			if i == 0 || face != faces[i-1] {
				list = append(list, deck.Entry{Name: db.Name(face)})
			}
			list[len(list)-1].Count++
		}
		return list
	}
	list := &deck.Deck{Main: entries(d.Main), Sideboard: entries(d.Sideboard)}
	for _, e := range entries(d.Commanders) {
		list.AddCommander(e)
	}
	return list
}
