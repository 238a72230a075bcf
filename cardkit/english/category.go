package english

import (
	"maps"
	"slices"
	"sync"

	"github.com/manaproof/manaproof/cardkit/english/parser"
)

// A category is a part of speech whose phrases lower to a T.
type category[T any] struct {
	*declaration
	lowerings []func(phrase) T
}

// A declaration is what the parser is told of a category.
type declaration struct {
	name     string
	patterns []string
	glossary bool // it lists terms of the rules, whether or not a card has each
	scan     func(in *paragraph, at int) (end int)
	built    *parser.Category
}

// done is what a phrase lowers to when all that it does is add to the block under way.
type done struct{}

var declarations []*declaration

func newCategory[T any](name string) *category[T] {
	k := &category[T]{declaration: &declaration{name: name}}
	declarations = append(declarations, k.declaration)
	return k
}

// newGlossary declares a category whose productions are terms of the rules.
func newGlossary[T any](name string) *category[T] {
	k := newCategory[T](name)
	k.glossary = true
	return k
}

// glossaryOf is a glossary that gives each pattern a name in the card language.
func glossaryOf(name string, terms map[string]string) *category[string] {
	k := newGlossary[string](name)
	for _, pattern := range slices.Sorted(maps.Keys(terms)) {
		k.means(pattern, terms[pattern])
	}
	return k
}

// scanned declares a category of open-ended words, such as numbers. read gives the phrase that starts at a token and
// how many tokens it has, or 0.
func scanned[T any](name string, read func(in *paragraph, at int) (T, int)) *category[T] {
	k := newCategory[T](name)
	k.scan = func(in *paragraph, at int) int {
		_, length := read(in, at)
		return at + length
	}
	k.lowerings = []func(phrase) T{func(p phrase) T {
		value, _ := read(p.text, p.tree.Start)
		return value
	}}
	return k
}

// is adds a production. Package parser describes the patterns.
func (k *category[T]) is(pattern string, lower func(phrase) T) {
	k.patterns, k.lowerings = append(k.patterns, pattern), append(k.lowerings, lower)
}

// means adds a production that always lowers to the same value, which nothing may change.
func (k *category[T]) means(pattern string, value T) {
	k.is(pattern, func(phrase) T { return value })
}

// does adds a production that only adds to the block under way.
func does(k *category[done], pattern string, lower func(phrase)) {
	k.is(pattern, func(p phrase) done {
		lower(p)
		return done{}
	})
}

type builtGrammar struct {
	parser.Grammar
	scanners []func(*paragraph, int) int // by the category's Index
}

// grammar is built on first use, so that a program that compiles nothing doesn't pay for it.
var grammar = sync.OnceValue(func() *builtGrammar {
	g := &builtGrammar{}
	for _, d := range declarations {
		d.built = g.Category(d.name, d.scan != nil)
		g.scanners = append(g.scanners, d.scan)
	}
	for _, d := range declarations {
		if err := g.Add(d.built, d.patterns...); err != nil {
			panic(err)
		}
	}
	return g
})

// A phrase is a part of the syntax tree, in the context in which it is lowered.
type phrase struct {
	*context
	tree *parser.Tree
}

// lower gives the meaning of a phrase of this category.
func (k *category[T]) lower(p phrase) T {
	p.noteLowered(p.tree)
	if p.tree.Production == nil {
		return k.lowerings[0](p)
	}
	return k.lowerings[p.tree.Production.Index](p)
}

// each lists the phrases of this category that stand directly in p.
func (k *category[T]) each(p phrase) (kids []phrase) {
	for _, kid := range p.tree.Kids {
		if kid.Category == k.built {
			kids = append(kids, phrase{p.context, kid})
		}
	}
	return kids
}

// in reports whether p holds a phrase of this category.
func (k *category[T]) in(p phrase) bool {
	return slices.ContainsFunc(p.tree.Kids, func(kid *parser.Tree) bool { return kid.Category == k.built })
}

// of lowers p's first phrase of this category. If there is none it gives the zero value.
func (k *category[T]) of(p phrase) T { return k.nth(p, 0) }

func (k *category[T]) nth(p phrase, i int) (value T) {
	for _, kid := range p.tree.Kids {
		if kid.Category != k.built {
			continue
		}
		if i == 0 {
			return k.lower(phrase{p.context, kid})
		}
		i--
	}
	return value
}

// all lowers each of p's phrases of this category, in order.
func (k *category[T]) all(p phrase) (values []T) {
	for _, kid := range k.each(p) {
		values = append(values, k.lower(kid))
	}
	return values
}

// says reports whether one of these words stands in the phrase itself, and not in a phrase within it.
func (p phrase) says(words ...string) bool {
	at := p.tree.Start
	among := func(end int) bool {
		return slices.ContainsFunc(p.text.words[at:end], func(w string) bool { return slices.Contains(words, w) })
	}
	for _, kid := range p.tree.Kids {
		if among(kid.Start) {
			return true
		}
		at = kid.End
	}
	return among(p.tree.End)
}

func (p phrase) firstWord() string { return p.text.words[p.tree.Start] }

func (p phrase) lastWord() string { return p.text.words[p.tree.End-1] }

// A stop ends the lowering of one reading.
type stop struct {
	blocker string
	at      int // a token
	// senseless means that English doesn't allow this reading, so another may stand. Otherwise the paragraph is refused.
	senseless bool
}

// catch, when it is deferred, ends the panic of a stop and keeps that.
func catch(stopped **stop) {
	switch s := recover().(type) {
	case nil:
	case stop:
		*stopped = &s
	default:
		panic(s)
	}
}

// refuse gives up on the paragraph: this may be what it means, and no block would say it exactly.
func (p phrase) refuse(blocker string) { panic(stop{blocker: blocker, at: p.tree.Start}) }

func (p phrase) refuseIf(fault bool, blocker string) {
	if fault {
		p.refuse(blocker)
	}
}

// require drops this reading unless it makes sense.
func (p phrase) require(sensible bool, blocker string) {
	if !sensible {
		panic(stop{blocker: blocker, at: p.tree.Start, senseless: true})
	}
}

// noteLowered records that phrases have had their effect.
func (b *box) noteLowered(trees ...*parser.Tree) { b.lowered = append(b.lowered, trees...) }

// checkLowered refuses a tree of which some phrase was passed over, so that no production can drop a clause.
func (p phrase) checkLowered() {
	p.refuseIf(!slices.Contains(p.lowered, p.tree), "a phrase that is read but has no effect")
	for _, kid := range p.tree.Kids {
		phrase{p.context, kid}.checkLowered()
	}
}

// pick is one of two values.
func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}
