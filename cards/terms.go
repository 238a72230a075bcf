package cards

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
)

// terms is the words that a card brings into the pool besides its names. Only the engine knows them all, since a
// keyword may stand for a token or a counter. So a search tries the blocks that spell a word first, and then the rest.
type terms struct {
	tokens   []Token
	counters []string
}

// A Token is a token or an emblem that a card can create.
type Token struct {
	Name    string
	Maker   *Entry
	Printed engine.Characteristics // without its Face
	Emblem  bool
}

// TokenSuffix ends the name of a token that is named for its subtypes (CR 111.4).
const TokenSuffix = " Token"

const foldedSuffix = " token"

// Short is the name without TokenSuffix.
func (t *Token) Short() string { return strings.TrimSuffix(t.Name, TokenSuffix) }

// FullName tells apart the tokens that share a name.
func (t *Token) FullName() string {
	if card := t.Maker.Card; card.Layout != def.Split {
		return t.Name + " of " + card.Faces[0].Name
	}
	return t.Name + " of " + t.Maker.Card.Name()
}

// Lasts reports whether it could stand in a position, as one whose size is worked out as it is created could not.
func (t *Token) Lasts() bool { return !t.Printed.Is(def.Creature) || t.Printed.Toughness > 0 }

func (t *Token) goesBy(key string) bool {
	short := text.Fold(t.Short())
	return key == short || !t.Emblem && key == short+foldedSuffix
}

// PrintOf is what a Token's Printed would be for a face.
func PrintOf(db *engine.DB, face engine.FaceID) engine.Characteristics {
	printed := db.Printed(face)
	printed.Face = 0
	return printed
}

// terms is empty for a block that doesn't load.
func (e *Entry) terms() *terms {
	if e.load().Card != nil {
		if err := e.compileAlone(); err != nil {
			panic(err) // only a shipped block gets here unchecked, and a test compiles them all
		}
	}
	return &e.ownTerms
}

// compileAlone has the engine compile a block that has parsed, once, and notes its terms.
func (e *Entry) compileAlone() error {
	e.compiling.Do(func() {
		var alone *engine.DB
		if alone, e.unheld = emptyDB().With(e.Card); e.unheld == nil {
			e.ownTerms = e.termsIn(alone)
		}
	})
	return e.unheld
}

// termsIn reads the terms from a DB that has no other card.
func (e *Entry) termsIn(db *engine.DB) (t terms) {
	tokens := db.Tokens()
	for i, face := range append(tokens, db.Emblems()...) {
		t.tokens = append(t.tokens, Token{db.Name(face), e, PrintOf(db, face), i >= len(tokens)})
	}
	for _, name := range db.AddedCounterNames() {
		if emptyDB().CounterName(def.CounterOf(name)) == "" { // a boost has a name in any DB
			t.counters = append(t.counters, name)
		}
	}
	return t
}

func tokensOf(makers []*Entry, wanted func(*Token) bool) (tokens []Token) {
	for _, e := range loadAll(makers) {
		for _, t := range e.terms().tokens {
			if wanted(&t) {
				tokens = append(tokens, t)
			}
		}
	}
	slices.SortStableFunc(tokens, func(a, b Token) int { return strings.Compare(a.Maker.Name, b.Maker.Name) })
	return tokens
}

// Tokens returns the tokens or emblems that go by a name: "Servo", "Servo Token" or a FullName. Where those of several
// ranks do, the highest rank with one that Lasts hides the lower. For a name that none has, it reads every written block.
func (p *Pool) Tokens(name string) []Token {
	key := text.Fold(name)
	if tokens := p.spelledTokens(key); len(tokens) > 0 {
		return tokens
	}
	for rank, l := range p.layers {
		if tokens := tokensOf(p.shown(rank, l.entries), func(t *Token) bool { return t.goesBy(key) }); len(tokens) > 0 {
			return tokens
		}
	}
	return nil
}

// HasToken is a quick Tokens, for a phrase that is most likely no name.
// It takes a token that no block spells to be named for its subtypes, and for no card.
func (p *Pool) HasToken(name string) bool {
	key := text.Fold(name)
	if key == "" || '0' <= key[0] && key[0] <= '9' && !strings.HasSuffix(key, foldedSuffix) && p.locate(p.layers, strings.TrimLeft(key, "0123456789")) != nil {
		return false // a count and a card
	}
	noSubtype := func(word string) bool {
		_, listed := syntax.RealSubtype(word)
		return !listed
	}
	if slices.ContainsFunc(strings.Fields(strings.TrimSuffix(key, foldedSuffix)), noSubtype) || p.locate(p.layers, key) != nil {
		return len(p.spelledTokens(key)) > 0
	}
	return len(p.Tokens(key)) > 0
}

// OwnTokens returns the tokens of fixtures and of the workspace that take a card's name from it on the battlefield.
// They do so only from a compiled card or a single, so that the name keeps the meaning that it had before the pool held that.
func (p *Pool) OwnTokens(card *Entry, name string) []Token {
	if card.Set == nil || !card.Set.IsCompiled() && !card.IsSingle() || card.established {
		return nil
	}
	return p.writtenTokens(p.layers[:len(p.layers)-1], text.Fold(name))
}

func (p *Pool) writtenTokens(layers []*layer, key string) (tokens []Token) {
	for rank, l := range layers {
		makers := slices.DeleteFunc(p.shown(rank, l.spelling(strings.TrimSuffix(key, foldedSuffix))), (*Entry).IsSingle)
		if tokens = append(tokens, tokensOf(makers, func(t *Token) bool { return t.goesBy(key) })...); anyLasts(tokens) {
			break
		}
	}
	return tokens
}

func anyLasts(tokens []Token) bool {
	return slices.ContainsFunc(tokens, func(t Token) bool { return t.Lasts() })
}

func (p *Pool) spelledTokens(key string) []Token {
	if key == "" {
		return nil
	}
	tokens := p.writtenTokens(p.layers, key)
	if !anyLasts(tokens) {
		makers := p.compiledWith(tokenRecord, strings.TrimSuffix(key, foldedSuffix))
		tokens = append(tokens, tokensOf(makers, func(t *Token) bool { return t.goesBy(key) })...)
	}
	if !anyLasts(tokens) {
		makers := p.singlesSpelling(strings.TrimSuffix(key, foldedSuffix))
		tokens = append(tokens, tokensOf(makers, func(t *Token) bool { return t.goesBy(key) })...)
	}
	for maker, more := key, true; more && len(tokens) == 0; {
		_, maker, more = strings.Cut(maker, " of ")
		if e := p.locate(p.layers, maker); e != nil {
			tokens = tokensOf([]*Entry{e}, func(t *Token) bool { return !t.Emblem && text.Fold(t.FullName()) == key })
		}
	}
	return tokens
}

// compiledWith returns, for each record of a term, the first of its cards that is not hidden.
func (p *Pool) compiledWith(kind recordKind, key string) (entries []*Entry) {
	for r := range p.compiled.records(kind, key) {
		for name := range strings.SplitSeq(r.rest, "\t") {
			if e := p.compiled.entry(Key(name)); e != nil && !hides(p.layers, e.ownNames()) {
				entries = append(entries, e)
				break
			}
		}
	}
	return entries
}

// TokenNames lists the name of each token and emblem of the pool, once. It reads every written block.
func (p *Pool) TokenNames() []string {
	names := p.compiled.terms(tokenRecord)
	for _, t := range tokensOf(p.written(), func(*Token) bool { return true }) {
		names = append(names, t.Name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// HasSubtype reports whether a card or a token of the pool has a subtype that the rules don't list, given folded.
func (p *Pool) HasSubtype(key string) bool {
	for _, l := range p.layers {
		if slices.ContainsFunc(l.spelling(key), func(e *Entry) bool { return e.declares(key) }) {
			return true
		}
	}
	for range p.compiled.records(subtypeRecord, key) {
		return true
	}
	return false
}

// Subtypes lists the pool's subtypes that the rules don't. It reads every written block.
func (p *Pool) Subtypes() []string {
	names := p.compiled.terms(subtypeRecord)
	for _, e := range p.Written() {
		names = append(names, e.declared...)
	}
	return names
}

// WithCounter returns a card that mentions a kind of counter, given folded, which the engine doesn't know by itself.
// For a kind that none mentions, it reads every written block.
func (p *Pool) WithCounter(key string) (*Entry, bool) {
	var likely []*Entry
	for rank, l := range p.layers {
		likely = append(likely, p.shown(rank, l.spelling(key))...)
	}
	likely = append(likely, p.compiledWith(counterRecord, key)...)
	mentions := func(e *Entry) bool { return holdsFolded(e.terms().counters, key) }
	if i := slices.IndexFunc(likely, mentions); i >= 0 {
		return likely[i], true
	}
	all := p.Written()
	if i := slices.IndexFunc(all, mentions); i >= 0 {
		return all[i], true
	}
	return nil, false
}

// Counters lists the kinds of counter that the pool's cards mention. It reads every written block.
func (p *Pool) Counters() []string {
	names := p.compiled.terms(counterRecord)
	for _, e := range p.Written() {
		names = append(names, e.terms().counters...)
	}
	return names
}
