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
)

// A Category is a part of speech.
type Category struct {
	Name string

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
	words   map[string]*state
	phrases []edge
	ends    []*Production
}

type edge struct {
	category *Category
	to       *state
}

// A Grammar is a set of categories. Once built, it may be shared by any number of parsers.
type Grammar struct {
	byName map[string]*Category
}

// Category adds a category. The phrases of one that is scanned are found by the Input.
func (g *Grammar) Category(name string, scanned bool) *Category {
	if g.byName == nil {
		g.byName = map[string]*Category{}
	}
	c := &Category{Name: name, scanned: scanned}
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

var spaced = strings.NewReplacer("[", " [ ", "]", " ] ", "(", " ( ", ")", " ) ", "{", " { ", "}", " } ", "|", " | ", "'s", " 's")

// A symbol is a word or a category.
type symbol struct {
	word     string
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
		if s.words == nil {
			s.words = map[string]*state{}
		}
		if s.words[next.word] == nil {
			s.words[next.word] = &state{}
		}
		return s.words[next.word]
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
		return [][]symbol{{{word: stem}}, {{word: stem + ending}}}
	}
	return [][]symbol{{{word: item}}}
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
