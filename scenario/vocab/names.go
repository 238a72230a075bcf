package vocab

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

// Name is what a card's, a token's or an emblem's name stands for.
type Name struct {
	Text string

	pool      *cards.Pool  // nil for the name of a token or an emblem
	card      *cards.Entry // nil for Filler, a token and an emblem
	token     string       // the own name of the tokens or emblems that go by it
	whole     string       // the full name of a card with several faces
	tokenOnly bool         // a card's name followed by "Token"
}

const (
	filler       = "Filler"
	foldedSuffix = " token"
)

// cardNamed returns the name of a card or a face that loads, given folded, or nil.
func cardNamed(pool *cards.Pool, key string) *Name {
	if strings.EqualFold(key, filler) {
		return &Name{Text: filler, pool: pool, token: filler + cards.TokenSuffix}
	}
	e, ok := pool.Find(key)
	if !ok || e.Card == nil {
		return nil
	}
	names, whole := []string{e.Card.Name()}, ""
	if len(e.Card.Faces) > 1 {
		whole = names[0]
		for i := range e.Card.Faces {
			names = append(names, e.Card.Faces[i].Name)
		}
	}
	for _, name := range names {
		if text.Fold(name) == key { // the pool takes slugs too
			return &Name{Text: name, pool: pool, card: e, token: name + cards.TokenSuffix, whole: whole}
		}
	}
	return nil
}

// Has reports whether a card, a token or an emblem has this name.
func (v *Vocabulary) Has(name string) bool {
	return cardNamed(v.pool, text.Fold(name)) != nil || v.pool.HasToken(name)
}

// MayBePlaced reports whether a name is a card's, or that of a token or an emblem which Face has returned.
func (v *Vocabulary) MayBePlaced(w lang.Word) bool {
	return cardNamed(v.pool, w.Key) != nil ||
		slices.ContainsFunc(v.tokens, func(token engine.FaceID) bool { return text.Fold(v.db.Name(token)) == w.Key })
}

// IsToken reports whether a face that Face has returned is a token's.
func (v *Vocabulary) IsToken(face engine.FaceID) bool {
	return slices.Contains(v.tokens, face) && v.db.Printed(face).Types != 0
}

// Name looks a name up. Aliases only serve to suggest one in the error.
func (v *Vocabulary) Name(w lang.Word, aliases ...string) (*Name, *lang.Error) {
	if n := cardNamed(v.pool, w.Key); n != nil {
		if n.card != nil && !v.closed {
			v.spoken = append(v.spoken, n.card.Card)
		}
		return n, nil
	}
	if key, ok := strings.CutSuffix(w.Key, foldedSuffix); ok {
		if n := cardNamed(v.pool, key); n != nil {
			return &Name{Text: n.Text, pool: v.pool, token: n.token, tokenOnly: true}, nil
		}
	}
	if tokens := v.pool.Tokens(w.Key); len(tokens) > 0 {
		t := &tokens[0]
		spellings := []string{t.Short(), t.Short() + cards.TokenSuffix, t.FullName()}
		at := slices.IndexFunc(spellings, func(name string) bool { return text.Fold(name) == w.Key })
		return &Name{Text: spellings[at], token: t.Name}, nil
	}
	for _, d := range def.Dungeons {
		if text.Fold(d.Name) == w.Key {
			return &Name{Text: d.Name}, nil
		}
	}
	if role := withoutRole(w.Key); role != w.Key && len(v.pool.Tokens(role)) > 0 {
		return &Name{Text: v.pool.Tokens(role)[0].Name}, nil
	}
	return nil, v.unknownName(w, aliases)
}

// withoutRole is the name of a Role, which cards follow with that word (CR 111.10j).
func withoutRole(key string) string {
	if name, ok := strings.CutSuffix(strings.TrimSuffix(key, foldedSuffix), " role"); ok {
		return name
	}
	return key
}

func (v *Vocabulary) unknownName(w lang.Word, aliases []string) *lang.Error {
	if err := v.pool.WhyMissing(w.Text); err != nil {
		return lang.Errorf(w.Span, "%s", err)
	}
	candidates := slices.Concat(aliases, v.pool.NamesAndFaces(), []string{filler})
	for _, name := range v.pool.TokenNames() {
		candidates = append(candidates, name, strings.TrimSuffix(name, cards.TokenSuffix))
	}
	hint := text.DidYouMean(w.Text, candidates)
	if hint == "" {
		if titled := slices.DeleteFunc(candidates, func(c string) bool { return !strings.HasPrefix(text.Fold(c), w.Key+",") }); len(titled) > 0 {
			hint = fmt.Sprintf("Did you mean %q?", slices.Min(titled))
		}
	}
	return lang.Errorf(w.Span, "unknown card %q: no card, token or alias has this name", w.Text).Note(hint)
}

// Card is the card that a deck gets for its name, or for that of a face.
func (v *Vocabulary) Card(name string) (engine.FaceID, bool) {
	n := cardNamed(v.pool, text.Fold(name))
	if n == nil {
		return 0, false
	}
	face := v.cardFace(n)
	return v.db.CardOf(face), true
}

func (v *Vocabulary) cardFace(n *Name) engine.FaceID {
	if n.card != nil {
		v.bring(n.card.Card)
	}
	face, _ := v.db.Lookup(n.Text)
	return face
}

// Face is the card, token or emblem that a position gets for this name in a zone.
func (v *Vocabulary) Face(w lang.Word, zone def.Zone) (engine.FaceID, *lang.Error) {
	n, unknown := v.Name(w)
	if unknown != nil {
		return 0, unknown
	}
	var face engine.FaceID
	var err error
	if tokens, isCard := tokensFor(v.pool, w.Key, zone); isCard {
		face = v.cardFace(n)
	} else {
		token, unclear := oneToken(w, tokens)
		if unclear != nil {
			return 0, unclear
		}
		face, err = v.tokenFace(token)
	}
	if err != nil {
		return 0, lang.Errorf(w.Span, "%s", err)
	}
	return face, nil
}

// tokensFor returns the tokens that a folded name means in a position, unless it means a card there.
func tokensFor(pool *cards.Pool, key string, zone def.Zone) (tokens []cards.Token, isCard bool) {
	n := cardNamed(pool, key)
	if n == nil {
		if tokens = pool.Tokens(key); len(tokens) == 0 && withoutRole(key) != key {
			tokens = pool.Tokens(withoutRole(key))
		}
		return tokens, false
	}
	if n.card != nil && zone == def.Battlefield {
		tokens = pool.OwnTokens(n.card, key)
		if len(tokens) == 0 && !slices.ContainsFunc(n.card.Card.Faces, func(f def.Face) bool { return f.Types&def.PermanentTypes != 0 }) && pool.HasToken(key) {
			tokens = pool.Tokens(key) // as for Blood, which is also half of a split card
		}
	}
	return tokens, len(tokens) == 0
}

func oneToken(w lang.Word, tokens []cards.Token) (*cards.Token, *lang.Error) {
	if len(tokens) == 0 {
		return nil, lang.Errorf(w.Span, "no card defines the token %q", w.Text).Note("A token that is a copy has to be made in play.")
	}
	var kinds []cards.Token
	for _, t := range tokens {
		if t.Lasts() && !slices.ContainsFunc(kinds, func(k cards.Token) bool { return k.Printed == t.Printed }) {
			kinds = append(kinds, t)
		}
	}
	if len(kinds) > 1 {
		err := lang.Errorf(w.Span, "the pool defines %d different tokens named %q", len(kinds), w.Text)
		for _, t := range kinds {
			err = err.Note(fmt.Sprintf("Write %q for that card's.", t.FullName()))
		}
		return nil, err
	}
	return &append(kinds, tokens[0])[0], nil
}

func (v *Vocabulary) tokenFace(t *cards.Token) (engine.FaceID, error) {
	v.bring(t.Maker.Card)
	for _, face := range v.db.MadeBy(t.Maker.Card) {
		if v.db.Name(face) == t.Name && cards.PrintOf(v.db, face) == t.Printed {
			if !slices.Contains(v.tokens, face) {
				v.tokens = append(v.tokens, face)
			}
			return face, nil
		}
	}
	return 0, fmt.Errorf("%q makes no %q in this game", t.Maker.Name, t.Name)
}

// Spelling is the name by which a position gets a card or a token of db, or one that is printed alike.
func Spelling(pool *cards.Pool, db *engine.DB, face engine.FaceID) string {
	name := db.Name(face)
	if card, ok := db.Lookup(name); ok && card == face {
		return name
	}
	w := lang.Word{Text: name, Key: text.Fold(name)}
	if tokens, isCard := tokensFor(pool, w.Key, def.Battlefield); !isCard {
		if t, err := oneToken(w, tokens); err == nil && t.Printed == cards.PrintOf(db, face) {
			return name
		}
	}
	return name + " of " + db.Name(db.CardOf(face))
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
	case n.whole != "" && o.Zone == def.Battlefield && !o.FaceDown && db.Name(db.ByID[cmp.Or(o.Face, o.Card)].Card) == n.whole && n.card.Card.Layout == def.Split:
		return true // a Room goes by each door, locked or not
	case n.whole == "" || o.Kind != engine.KindCard:
		return false
	}
	card := db.Definition(o.Card)
	return card != nil && len(card.Faces) > 1 && card.Name() == n.whole &&
		(n.Text == n.whole || o.Zone != def.Battlefield && o.Zone != def.Stack)
}

// IsCard reports whether this is the name of a card or a face.
func (n *Name) IsCard() bool { return n.pool != nil && !n.tokenOnly }

// Definition is that of the card with this name. It is nil if there is none, and for Filler.
func (n *Name) Definition() *def.Card {
	if n.card == nil {
		return nil
	}
	return n.card.Card
}

// OfTokens reports whether some card of the pool makes a token or an emblem that goes by this name.
func (n *Name) OfTokens() bool { return n.pool == nil || n.pool.HasToken(n.Text) }

// OneFace reports whether this is the name of just one face of a card that has several.
func (n *Name) OneFace() bool { return n.whole != "" && n.whole != n.Text }
