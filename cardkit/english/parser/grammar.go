// Package parser finds every way in which a context-free grammar derives a list of words. It knows nothing of Magic.
//
// A pattern is a sequence of these, separated by spaces:
//
//	word      that word
//	word~     the word, or the word with -s or -es
//	<name>    a phrase of that category
//	[ a b ]   optional
//	( a | b ) one of several; square brackets and braces may hold alternatives too
//	{ a b }   any number of times, even none
//
// No category may begin with itself.
package parser

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

// A Category is a part of speech.
type Category struct {
	Name  string
	Index int // in the order in which they are added

	scanned bool // the input says where its phrases are
	inline  bool // it is a repetition, whose phrases belong to the production around it
	start   state
}

// A Production is one pattern of a category.
type Production struct {
	Category *Category
	Pattern  string
	Index    int // among the patterns given to Add for its category
}

// A state is a point in the patterns of a category, which share what they begin with.
type state struct {
	words   []word   // in order
	next    []*state // after each of those
	phrases []edge
	ends    []*Production
}

type edge struct {
	category *Category
	to       *state
}

// A word is numbered by its grammar, from 1. All that no pattern has are 0.
type word int32

// A Grammar is a set of categories. Nothing may be added after its first parse, and it may be shared by any number of those.
type Grammar struct {
	categories []*Category
	byName     map[string]*Category
	words      map[string]word

	finished sync.Once
	begins   [][]bool // by word and category: a phrase may start so
}

// Category adds a category. The phrases of one that is scanned are found by the Input.
func (g *Grammar) Category(name string, scanned bool) *Category {
	if g.byName == nil {
		g.byName, g.words = map[string]*Category{}, map[string]word{}
	}
	c := &Category{Name: name, Index: len(g.categories), scanned: scanned}
	g.categories = append(g.categories, c)
	g.byName[name] = c
	return c
}

// Add gives a category its patterns. It fails on one that is malformed, or that matches no words.
func (g *Grammar) Add(c *Category, patterns ...string) error {
	for i, pattern := range patterns {
		r := patternReader{grammar: g, rest: strings.Fields(spaced.Replace(pattern))}
		sequences := r.alternatives("")
		if r.err == nil {
			r.err = insert(&Production{Category: c, Pattern: pattern, Index: i}, sequences)
		}
		if r.err != nil {
			return fmt.Errorf("<%s> %s: %w", c.Name, pattern, r.err)
		}
	}
	return nil
}

// number gives a word of a pattern its number.
func (g *Grammar) number(w string) word {
	if g.words[w] == 0 {
		g.words[w] = word(len(g.words) + 1)
	}
	return g.words[w]
}

// finish works out the words that each category may begin with. A scanned phrase may begin with any.
func (g *Grammar) finish() {
	g.begins = make([][]bool, len(g.words)+1)
	for w := range g.begins {
		g.begins[w] = make([]bool, len(g.categories))
	}
	for _, c := range g.categories {
		leaders := c.leaders(nil)
		open := slices.ContainsFunc(leaders, func(leader *Category) bool { return leader.scanned })
		for _, row := range g.begins {
			row[c.Index] = open
		}
		for _, leader := range leaders {
			for _, w := range leader.start.words {
				g.begins[w][c.Index] = true
			}
		}
	}
}

// leaders adds c, and every category whose phrase may be the start of one of c.
func (c *Category) leaders(known []*Category) []*Category {
	if slices.Contains(known, c) {
		return known
	}
	known = append(known, c)
	for _, e := range c.start.phrases {
		known = e.category.leaders(known)
	}
	return known
}

var spaced = strings.NewReplacer("[", " [ ", "]", " ] ", "(", " ( ", ")", " ) ", "{", " { ", "}", " } ", "|", " | ", "'s", " 's")

// A symbol is a word or a category.
type symbol struct {
	word     word
	category *Category
}

func insert(p *Production, sequences [][]symbol) error {
	for _, sequence := range sequences {
		if len(sequence) == 0 || sequence[0].category == p.Category {
			return fmt.Errorf("it must begin with something other than <%s>", p.Category.Name)
		}
		at := &p.Category.start
		for _, s := range sequence {
			at = at.after(s)
		}
		if !slices.Contains(at.ends, p) {
			at.ends = append(at.ends, p)
		}
	}
	return nil
}

func (s *state) after(next symbol) *state {
	if next.category == nil {
		i, known := slices.BinarySearch(s.words, next.word)
		if !known {
			s.words, s.next = slices.Insert(s.words, i, next.word), slices.Insert(s.next, i, &state{})
		}
		return s.next[i]
	}
	for _, e := range s.phrases {
		if e.category == next.category {
			return e.to
		}
	}
	s.phrases = append(s.phrases, edge{next.category, &state{}})
	return s.phrases[len(s.phrases)-1].to
}

// A patternReader spells out the sequences that a pattern stands for.
type patternReader struct {
	grammar *Grammar
	rest    []string
	err     error
}

func (r *patternReader) alternatives(closer string) (all [][]symbol) {
	sequences := [][]symbol{nil}
	for len(r.rest) > 0 {
		item := r.rest[0]
		r.rest = r.rest[1:]
		switch item {
		case closer:
			return append(all, sequences...)
		case "|":
			all, sequences = append(all, sequences...), [][]symbol{nil}
		default:
			sequences = product(sequences, r.item(item))
		}
	}
	if closer != "" {
		r.err = fmt.Errorf("it lacks a %s", closer)
	}
	return append(all, sequences...)
}

func (r *patternReader) item(item string) [][]symbol {
	switch {
	case item == "(":
		return r.alternatives(")")
	case item == "[":
		return append(r.alternatives("]"), nil)
	case item == "{":
		return r.repetition(r.alternatives("}"))
	case item == ")" || item == "]" || item == "}":
		r.err = fmt.Errorf("it has a stray %s", item)
	case item[0] == '<':
		c := r.grammar.byName[strings.Trim(item, "<>")]
		if c == nil {
			r.err = fmt.Errorf("there is no category %s", item)
		}
		return [][]symbol{{{category: c}}}
	case strings.HasSuffix(item, "~"):
		stem, ending := strings.TrimSuffix(item, "~"), "s"
		if strings.HasSuffix(stem, "ch") || strings.HasSuffix(stem, "s") {
			ending = "es"
		}
		return [][]symbol{{{word: r.grammar.number(stem)}}, {{word: r.grammar.number(stem + ending)}}}
	}
	return [][]symbol{{{word: r.grammar.number(item)}}}
}

func (r *patternReader) repetition(once [][]symbol) [][]symbol {
	c := r.grammar.Category("", false)
	c.inline = true
	optional := [][]symbol{{{category: c}}, nil}
	if err := insert(&Production{Category: c}, product(once, optional)); err != nil {
		r.err = err
	}
	return optional
}

func product(heads, tails [][]symbol) (all [][]symbol) {
	for _, head := range heads {
		for _, tail := range tails {
			all = append(all, slices.Concat(head, tail))
		}
	}
	return all
}
