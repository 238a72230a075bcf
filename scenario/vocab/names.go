// Package vocab says what a scenario's words mean in one card pool: the names of cards, tokens and emblems, and the
// keywords, qualities and kinds of counter. A word that means nothing is an error, so that no check passes for a slip of the pen.
package vocab

import (
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

// Vocabulary is the words of one pool. It never changes, and may be shared between goroutines.
type Vocabulary struct {
	db     *engine.DB
	base   *Vocabulary // what With has added to
	names  map[string]*Name
	tokens []engine.FaceID // in ascending order
	broken func(name string) error
}

// Name is what a card's, a token's or an emblem's name stands for.
type Name struct {
	Text   string
	Card   engine.FaceID   // the card or face with this name, if there is one
	Tokens []engine.FaceID // the tokens or emblems that go by it

	token     string // their own name
	whole     string // the full name of a card with several faces
	tokenOnly bool   // a card's name followed by "Token"
}

const tokenSuffix = " Token"

// New indexes a pool. Broken, which may be nil, says why a name is not in db, if there is more to say than that it is unknown.
func New(db *engine.DB, broken func(name string) error) *Vocabulary {
	v := &Vocabulary{db: db, broken: broken}
	v.index(db.Cards(), db.Tokens(), db.Emblems())
	return v
}

// With returns the vocabulary of db, which is v's pool with these cards added, without indexing the rest again.
func (v *Vocabulary) With(db *engine.DB, added ...*def.Card) *Vocabulary {
	var cards []engine.FaceID
	for _, card := range added {
		face, _ := db.Lookup(card.Name())
		cards = append(cards, face)
	}
	old := func(face engine.FaceID) bool { return !slices.Contains(cards, db.CardOf(face)) }
	next := &Vocabulary{db: db, base: v, broken: v.broken}
	next.index(cards, slices.DeleteFunc(db.Tokens(), old), slices.DeleteFunc(db.Emblems(), old))
	return next
}

func (v *Vocabulary) index(cards, tokens, emblems []engine.FaceID) {
	db := v.db
	v.names, v.tokens = make(map[string]*Name, len(cards)), tokens
	for _, card := range cards {
		definition := db.Definition(card)
		if definition == nil || len(definition.Faces) == 1 {
			v.addCard(db.Name(card), card, "")
			continue
		}
		whole := definition.Name()
		v.addCard(whole, card, whole)
		for _, face := range db.Faces(card) {
			v.addCard(db.Name(face), face, whole)
		}
	}
	for _, token := range tokens {
		short := strings.TrimSuffix(db.Name(token), tokenSuffix)
		v.addToken(token, short, short+tokenSuffix, v.fullName(token))
	}
	for _, emblem := range emblems {
		v.addToken(emblem, db.Name(emblem))
	}
}

func (v *Vocabulary) byKey(key string) *Name {
	for ; v != nil; v = v.base {
		if n := v.names[key]; n != nil {
			return n
		}
	}
	return nil
}

func (v *Vocabulary) add(name string) *Name {
	key := text.Fold(name)
	if v.names[key] == nil {
		n := Name{Text: name}
		if shared := v.base.byKey(key); shared != nil {
			n = *shared
			n.Tokens = slices.Clone(n.Tokens)
		}
		v.names[key] = &n
	}
	return v.names[key]
}

func (v *Vocabulary) addCard(name string, face engine.FaceID, whole string) {
	n := v.add(name)
	n.Text, n.Card, n.whole = name, face, whole
}

func (v *Vocabulary) addToken(token engine.FaceID, names ...string) {
	for _, name := range names {
		n := v.add(name)
		n.token, n.Tokens = v.db.Name(token), append(n.Tokens, token)
	}
}

// fullName tells apart the tokens that share a name.
func (v *Vocabulary) fullName(token engine.FaceID) string {
	return v.db.Name(token) + " of " + v.db.Name(v.db.CardOf(token))
}

// DB is the pool.
func (v *Vocabulary) DB() *engine.DB { return v.db }

// Has reports whether a card, a token or an emblem has this name.
func (v *Vocabulary) Has(name string) bool { return v.byKey(text.Fold(name)) != nil }

// IsToken reports whether a face is a token's.
func (v *Vocabulary) IsToken(face engine.FaceID) bool {
	_, found := slices.BinarySearch(v.tokens, face)
	return found || v.base != nil && v.base.IsToken(face)
}

// Name looks a name up. Aliases only serve to suggest one in the error.
func (v *Vocabulary) Name(w lang.Word, aliases ...string) (*Name, *lang.Error) {
	if n := v.byKey(w.Key); n != nil {
		return n, nil
	}
	if key, ok := strings.CutSuffix(w.Key, " token"); ok && v.byKey(key) != nil {
		return &Name{Text: v.byKey(key).Text, tokenOnly: true}, nil
	}
	if v.broken != nil {
		if err := v.broken(w.Text); err != nil {
			return nil, lang.Errorf(w.Span, "%s", err)
		}
	}
	candidates := slices.Clone(aliases)
	for layer := v; layer != nil; layer = layer.base {
		for _, n := range layer.names {
			candidates = append(candidates, n.Text)
		}
	}
	hint := text.DidYouMean(w.Text, candidates)
	if hint == "" {
		if titled := slices.DeleteFunc(candidates, func(c string) bool { return !strings.HasPrefix(text.Fold(c), w.Key+",") }); len(titled) > 0 {
			hint = fmt.Sprintf("Did you mean %q?", slices.Min(titled))
		}
	}
	return nil, lang.Errorf(w.Span, "unknown card %q: no card, token or alias has this name", w.Text).Note(hint)
}

// Face is the card, token or emblem that a position gets for this name.
func (v *Vocabulary) Face(w lang.Word) (engine.FaceID, *lang.Error) {
	n, err := v.Name(w)
	switch {
	case err != nil:
		return 0, err
	case n.Card != 0:
		return n.Card, nil
	case len(n.Tokens) == 0:
		return 0, lang.Errorf(w.Span, "no card defines the token %q", w.Text).Note("A token that is a copy has to be made in play.")
	}
	// A token whose size is worked out as it is created could not stand in a position.
	var kinds []engine.FaceID
	for _, token := range n.Tokens {
		if c := v.db.Printed(token); (!c.Is(def.Creature) || c.Toughness > 0) && !slices.ContainsFunc(kinds, func(k engine.FaceID) bool { return v.samePrint(k, token) }) {
			kinds = append(kinds, token)
		}
	}
	if len(kinds) > 1 {
		err = lang.Errorf(w.Span, "the pool defines %d different tokens named %q", len(kinds), w.Text)
		for _, token := range kinds {
			err = err.Note(fmt.Sprintf("Write %q for that card's.", v.fullName(token)))
		}
		return 0, err
	}
	return append(kinds, n.Tokens[0])[0], nil
}

// Spelling is the name by which a position gets this card or token, or one that is printed alike.
func (v *Vocabulary) Spelling(face engine.FaceID) string {
	name := v.db.Name(face)
	if found, err := v.Face(lang.Word{Text: name, Key: text.Fold(name)}); err == nil && v.samePrint(found, face) {
		return name
	}
	return v.fullName(face)
}

func (v *Vocabulary) samePrint(a, b engine.FaceID) bool {
	x, y := v.db.Printed(a), v.db.Printed(b)
	x.Face = y.Face
	return x == y
}

// Fits reports whether an object goes by this name now. A face-down object goes by its card's, and a card with
// several faces by that of any face until it is cast or played.
func (n *Name) Fits(db *engine.DB, o *engine.Object) bool {
	name := o.Name
	if o.FaceDown {
		name = db.Name(o.Card)
	}
	switch {
	case name == n.Text:
		return !n.tokenOnly || o.Kind == engine.KindToken || o.Kind == engine.KindAbility
	case n.token != "" && name == n.token:
		return true
	case n.whole == "" || o.Kind != engine.KindCard:
		return false
	}
	card := db.Definition(o.Card)
	return card != nil && len(card.Faces) > 1 && card.Name() == n.whole &&
		(n.Text == n.whole || o.Zone != def.Battlefield && o.Zone != def.Stack)
}

// OneFace reports whether this is the name of just one face of a card that has several.
func (n *Name) OneFace() bool { return n.whole != "" && n.whole != n.Text }
