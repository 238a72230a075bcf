package cards

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// DB returns the engine's form of all the cards that load. It reads every block, once.
func (p *Pool) DB() *engine.DB {
	p.compiling.Do(func() { p.db = compile(p.Cards()) })
	return p.db
}

// WrittenDB is DB without the compiled cards and the singles, and takes a small part of its time.
func (p *Pool) WrittenDB() *engine.DB {
	p.compilingWritten.Do(func() { p.writtenDB = compile(p.WrittenCards()) })
	return p.writtenDB
}

// DBFor returns a DB in which games with the named cards go as they do in the whole pool's.
// Names that are unknown or don't load are left out.
func (p *Pool) DBFor(names ...string) *engine.DB {
	cards := p.named(names)
	if slices.ContainsFunc(cards, NeedsEveryCard) {
		return p.DB()
	}
	return compile(cards)
}

// DBOf is DBFor with no card but those named. It is for the caller to add the rest if one that NeedsEveryCard is played.
func (p *Pool) DBOf(names ...string) *engine.DB { return compile(p.named(names)) }

// Extend returns db with those of some loaded cards that it doesn't hold. No FaceID changes.
func Extend(db *engine.DB, wanted ...*def.Card) *engine.DB {
	var lacking []*def.Card
	seen := map[*def.Card]bool{}
	for _, card := range wanted {
		if face, ok := db.Lookup(card.Name()); (!ok || db.Definition(face) != card) && !seen[card] {
			lacking, seen[card] = append(lacking, card), true
		}
	}
	if len(lacking) == 0 {
		return db
	}
	more, err := db.With(lacking...)
	if err != nil {
		panic(err) // the engine has held each as it loaded
	}
	return more
}

func (p *Pool) named(names []string) []*def.Card {
	var entries []*Entry
	seen := map[*Entry]bool{nil: true}
	for _, name := range names {
		if e := p.locate(p.layers, name); !seen[e] {
			entries, seen[e] = append(entries, e), true
		}
	}
	return sortedDefinitions(loadAll(entries))
}

// NeedsEveryCard reports whether a game with this card needs the whole pool, because a player may name any card (CR 201.4a),
// or it melds into another.
func NeedsEveryCard(card *def.Card) (needs bool) {
	eachNode(card, func(n *def.Node) { needs = needs || n.Op == def.OpChooseName || n.Op == def.OpMeld })
	return needs
}

// MeldResults lists the cards that these meld into.
func (p *Pool) MeldResults(cards ...*def.Card) []*def.Card {
	var names []string
	for _, card := range cards {
		eachNode(card, func(n *def.Node) {
			if n.Op == def.OpMeld {
				names = append(names, n.Arg(def.RoleWord).Text)
			}
		})
	}
	return p.named(names)
}

func eachNode(card *def.Card, visit func(*def.Node)) {
	for i := range card.Faces {
		for _, ability := range card.Faces[i].Abilities {
			ability.Walk(visit)
		}
	}
}

// compile is for cards that have loaded: the engine has held each, and no two share a name.
func compile(cards []*def.Card) *engine.DB {
	db, err := engine.NewDB(cards)
	if err != nil {
		panic(err)
	}
	return db
}
