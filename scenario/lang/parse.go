package lang

import (
	"slices"
	"strings"
	"sync"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/text"
)

// Parse reads the text that follows a step's keyword. Players, if given, are the names of the seats.
// An error is an *Error.
func Parse(kind Kind, step string, players ...string) (Command, error) {
	p, err := newParser(step, players)
	if err != nil {
		return Command{}, err
	}
	defer parsers.Put(p)
	if p.step(kind) {
		return p.cmd, nil
	}
	return Command{}, p.explain(kind)
}

// PhraseOf returns the row of the step table that a step is written by: for "can" and "cannot", that of the action.
func PhraseOf(kind Kind, step string, players ...string) (*Phrase, bool) {
	p, err := newParser(step, players)
	if err != nil || !p.step(kind) {
		return nil, false
	}
	return p.form.phrase, true
}

// element is one part of a phrase's syntax.
type element struct {
	words    []string // a literal, with its alternatives
	slot     func(*parser) bool
	optional []element
}

// form is one way to write a Phrase.
type form struct {
	*spelling
	phrase   *Phrase
	elements []element
	needs    stems // of the words that it can't be written without
}

// stems is a lossy set of words: one bit stands for many, and a word shares its bit with its plural.
type stems uint64

func stemOf(word string) stems {
	const letters = 3 // a shorter word has no plural
	var hash uint32
	for i := range min(len(word), letters) {
		hash = (hash + uint32(word[i])) * 2654435761
	}
	return 1 << (hash >> 26)
}

func neededBy(elements []element) (needs stems) {
	for _, e := range elements {
		if len(e.words) == 1 {
			needs |= stemOf(e.words[0])
		}
	}
	return needs
}

var forms = sync.OnceValue(func() []form {
	var list []form
	table := Phrases()
	for i := range table {
		for j := range table[i].spellings {
			s := &table[i].spellings[j]
			elements := compileSyntax(s.syntax)
			list = append(list, form{s, &table[i], elements, neededBy(elements)})
		}
	}
	return list
})

// compileSyntax reads the table's notation: capitals are slots, a|b are alternatives and [brackets] are optional.
func compileSyntax(syntax string) []element {
	var list []element
	for syntax != "" {
		var part string
		if syntax[0] == '[' {
			part, syntax, _ = strings.Cut(syntax[1:], "]")
			list = append(list, element{optional: compileSyntax(part)})
			syntax = strings.TrimSpace(syntax)
			continue
		}
		part, syntax, _ = strings.Cut(syntax, " ")
		part, possessive := strings.CutSuffix(part, "'s")
		part, colon := strings.CutSuffix(part, ":")
		if read := slotReader(part); read != nil {
			list = append(list, element{slot: read})
		} else {
			list = append(list, element{words: strings.Split(part, "|")})
		}
		if possessive {
			list = append(list, element{words: []string{"'s"}})
		}
		if colon {
			list = append(list, element{optional: []element{{words: []string{":"}}}})
		}
	}
	return list
}

type parser struct {
	source  string
	tokens  []token
	players []string
	keys    [engine.MaxPlayers]string
	kind    Kind
	at      int
	cmd     Command
	seen    struct{ player, object bool }

	// Only a second pass over a step that failed keeps track of how far each form got.
	diagnosing bool
	form       *form
	furthest   int
	reached    []*form
	expected   []string // literal words
	wanted     []string // descriptions of slots
	fault      *Error
}

// parsers saves a kilobyte and a half for each step. Neither a Command nor an Error points into its parser.
var parsers = sync.Pool{New: func() any { return new(parser) }}

func newParser(step string, players []string) (*parser, *Error) {
	p := parsers.Get().(*parser)
	tokens, err := lex(p.tokens[:0], step)
	if err != nil {
		return nil, err
	}
	*p = parser{source: step, tokens: tokens, players: players[:min(len(players), engine.MaxPlayers)]}
	if len(players) < FewestPlayers {
		p.players = slices.Concat(players, usualNames[len(players):FewestPlayers])
	}
	for i, name := range p.players {
		if p.keys[i] = usualKeys[i]; name != usualNames[i] {
			p.keys[i] = text.Fold(name)
		}
	}
	return p, nil
}

// step tries each form that may follow this keyword.
func (p *parser) step(kind Kind) bool {
	p.kind = kind
	var written stems
	for i := range p.tokens {
		written |= stemOf(p.tokens[i].Key)
	}
	all := forms()
	for i := range all {
		f := &all[i]
		if f.needs&^written != 0 && !p.diagnosing {
			continue
		}
		trial := kind == Then && f.phrase.tried
		if (trial || slices.Contains(f.phrase.Kinds, kind)) && p.whole(f, trial) {
			return true
		}
	}
	return false
}

func (p *parser) whole(f *form, trial bool) bool {
	p.at, p.form, p.seen.player, p.seen.object = 0, f, false, false
	p.cmd = Command{Op: f.op, Not: f.not, Zone: f.zone, Trial: trial}
	if f.word != "" {
		p.cmd.Words = []Word{{Text: f.word, Key: f.word}}
	}
	if trial {
		if !p.match(f.elements[:1]) || !p.modal() || !p.match(f.elements[1:]) || !p.cause() {
			return false
		}
	} else if !p.match(f.elements) {
		return false
	}
	return p.peek().kind == endToken || p.want("the end of the step")
}

func (p *parser) match(elements []element) bool {
	for i := range elements {
		switch e := &elements[i]; {
		case e.slot != nil:
			if !e.slot(p) {
				return false
			}
		case e.optional != nil:
			if start := p.at; !p.match(e.optional) {
				p.at = start
			}
		case !p.word(e.words...):
			return false
		}
	}
	return true
}

func (p *parser) peek() *token { return &p.tokens[p.at] }

func (p *parser) ahead(n int) *token { return &p.tokens[min(p.at+n, len(p.tokens)-1)] }

// since is the span of the tokens from start up to the current one.
func (p *parser) since(start int) Span {
	return Span{p.tokens[start].Span.Start, p.tokens[max(p.at-1, start)].Span.End}
}

// word takes the next token if it is one of these.
func (p *parser) word(words ...string) bool {
	t := p.peek()
	for _, w := range words {
		if t.is(w) {
			p.at++
			return true
		}
	}
	if p.stuck() {
		p.expected = append(p.expected, words...)
	}
	return false
}

// words takes all the words of a space-separated run, or none.
func (p *parser) words(run string) bool {
	start := p.at
	for w := range strings.SplitSeq(run, " ") {
		if !p.word(w) {
			p.at = start
			return false
		}
	}
	return true
}

// want records that something else should have come here. It returns false.
func (p *parser) want(what string) bool {
	if p.stuck() {
		p.wanted = append(p.wanted, what)
	}
	return false
}

// refuse records that the words are in the right place but wrong in themselves. It returns false.
func (p *parser) refuse(err *Error) bool {
	if p.diagnosing && p.fault == nil {
		p.fault = err
	}
	return false
}

// stuck reports whether no form has got further than the current token.
func (p *parser) stuck() bool {
	if !p.diagnosing || p.at < p.furthest {
		return false
	}
	if p.at > p.furthest {
		p.furthest, p.reached, p.expected, p.wanted = p.at, nil, nil, nil
	}
	if p.form != nil && !slices.Contains(p.reached, p.form) {
		p.reached = append(p.reached, p.form)
	}
	return true
}
