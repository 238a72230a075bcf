package parser

import (
	"slices"
	"sync"
)

// MaxTrees limits the phrases, whole or not, that one parse may find.
const MaxTrees = 50_000

// An Input is a list of words.
type Input interface {
	Words() []string
	// Scan returns where a phrase of a scanned category ends that starts at a word, or 0 if none starts there.
	Scan(c *Category, at int) (end int)
}

// A Tree is a phrase: the words from Start up to End, and the phrases among them.
type Tree struct {
	Category   *Category
	Production *Production // nil for a scanned phrase
	Start, End int
	Kids       []*Tree

	kept *Tree // the copy that outlasts the parse
}

// A Result is what a parse found.
type Result struct {
	Trees    []*Tree // those that take in every word
	Furthest int     // how many words the best attempt read
	Overflow bool    // it gave up at MaxTrees
}

// Parse finds every tree of a category over all of the input.
func (g *Grammar) Parse(c *Category, in Input) Result {
	g.finished.Do(g.finish)
	p := parses.Get().(*parse)
	defer parses.Put(p)
	p.begin(g, in)
	var r Result
	for _, t := range p.phrases(c, 0) {
		if t.End == len(p.words) && p.count <= MaxTrees {
			r.Trees = append(r.Trees, t.keep())
		}
	}
	r.Furthest, r.Overflow = p.furthest, p.count > MaxTrees
	return r
}

// keep copies a tree out of the memory of its parse. Trees that share a phrase share its copy.
func (t *Tree) keep() *Tree {
	if t.kept == nil {
		t.kept = &Tree{Category: t.Category, Production: t.Production, Start: t.Start, End: t.End, Kids: slices.Clone(t.Kids)}
		for i, kid := range t.Kids {
			t.kept.Kids[i] = kid.keep()
		}
	}
	return t.kept
}

// Most phrases are part of no whole tree, so a parse leaves its memory to the next.
var parses = sync.Pool{New: func() any { return new(parse) }}

type parse struct {
	grammar  *Grammar
	in       Input
	words    []word
	cells    []int32   // by word and category, so that no phrase is looked for twice: 0, or a place in found
	found    [][]*Tree // the phrases of one category that start at one word
	kids     []*Tree   // of the productions under way, innermost last
	ended    []*Tree   // of the categories under way, innermost last
	furthest int
	count    int

	trees []Tree  // the memory of every tree
	lists []*Tree // and of every list of them
}

// The first two places in found hold no phrases.
const (
	notSought = iota
	noneFound
)

func (p *parse) begin(g *Grammar, in Input) {
	p.grammar, p.in, p.furthest, p.count = g, in, 0, 0
	p.words, p.trees, p.lists = p.words[:0], p.trees[:0], p.lists[:0]
	for _, w := range in.Words() {
		p.words = append(p.words, g.words[w])
	}
	p.cells = append(p.cells[:0], make([]int32, len(p.words)*len(g.categories))...)
	p.found = append(p.found[:0], nil, nil)
}

func (p *parse) phrases(c *Category, at int) []*Tree {
	if at == len(p.words) {
		return nil
	}
	cell := &p.cells[at*len(p.grammar.categories)+c.Index]
	if *cell == notSought {
		*cell = p.seek(c, at)
	}
	return p.found[*cell]
}

// seek finds the phrases of a category that start at a word, and returns their place in found.
func (p *parse) seek(c *Category, at int) int32 {
	mark := len(p.ended)
	if !c.scanned {
		p.follow(&c.start, at, at, len(p.kids))
	} else if end := p.in.Scan(c, at); end > at {
		p.end(Tree{Category: c, Start: at, End: end})
	}
	if len(p.ended) == mark {
		return noneFound
	}
	p.found = append(p.found, p.list(p.ended[mark:]))
	p.ended = p.ended[:mark]
	return int32(len(p.found) - 1)
}

// follow ends, in every way, a phrase that began at start, and whose kids begin at base.
func (p *parse) follow(s *state, start, at, base int) {
	if p.count > MaxTrees {
		return
	}
	p.furthest = max(p.furthest, at)
	for _, production := range s.ends {
		p.count++
		p.end(Tree{Category: production.Category, Production: production, Start: start, End: at, Kids: p.list(p.kids[base:])})
	}
	if at == len(p.words) {
		return
	}
	if i, ok := slices.BinarySearch(s.words, p.words[at]); ok {
		p.follow(s.next[i], start, at+1, base)
	}
	begins := p.grammar.begins[p.words[at]]
	for _, e := range s.phrases {
		if !begins[e.category.Index] {
			continue
		}
		for _, kid := range p.phrases(e.category, at) {
			mark := len(p.kids)
			if e.category.inline {
				p.kids = append(p.kids, kid.Kids...)
			} else {
				p.kids = append(p.kids, kid)
			}
			p.follow(e.to, start, kid.End, base)
			p.kids = p.kids[:mark]
		}
	}
}

func (p *parse) end(t Tree) {
	p.trees = append(p.trees, t)
	p.ended = append(p.ended, &p.trees[len(p.trees)-1])
}

// list copies some trees to where they stay for the rest of the parse.
func (p *parse) list(trees []*Tree) []*Tree {
	if len(trees) == 0 {
		return nil
	}
	p.lists = append(p.lists, trees...)
	return p.lists[len(p.lists)-len(trees):]
}
