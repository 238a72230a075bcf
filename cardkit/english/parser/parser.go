package parser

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
}

// A Result is what a parse found.
type Result struct {
	Trees    []*Tree // those that take in every word
	Furthest int     // how many words the best attempt read
	Overflow bool    // it gave up at MaxTrees
}

// Parse finds every tree of a category over all of the input.
func (g *Grammar) Parse(c *Category, in Input) Result {
	p := parse{in: in, words: in.Words()}
	p.found = make([][]cell, len(p.words))
	var r Result
	for _, t := range p.phrases(c, 0) {
		if t.End == len(p.words) && p.count <= MaxTrees {
			r.Trees = append(r.Trees, t)
		}
	}
	r.Furthest, r.Overflow = p.furthest, p.count > MaxTrees
	return r
}

// A cell holds the phrases of one category that start at one word, so that none is looked for twice.
type cell struct {
	category *Category
	trees    []*Tree
}

type parse struct {
	in       Input
	words    []string
	found    [][]cell
	kids     []*Tree // of the productions under way, innermost last
	furthest int
	count    int
}

func (p *parse) phrases(c *Category, at int) []*Tree {
	if at == len(p.words) || !c.scanned && len(c.start.phrases) == 0 && c.start.words[p.words[at]] == nil {
		return nil
	}
	for _, known := range p.found[at] {
		if known.category == c {
			return known.trees
		}
	}
	var trees []*Tree
	if c.scanned {
		end := p.in.Scan(c, at)
		if end <= at {
			return nil
		}
		trees = []*Tree{{Category: c, Start: at, End: end}}
	} else {
		trees = p.follow(&c.start, at, at, len(p.kids), nil)
	}
	if p.found[at] == nil {
		p.found[at] = make([]cell, 0, 8)
	}
	p.found[at] = append(p.found[at], cell{c, trees})
	return trees
}

// follow adds to trees every way to finish a phrase that began at start, and whose kids begin at base.
func (p *parse) follow(s *state, start, at, base int, trees []*Tree) []*Tree {
	if p.count > MaxTrees {
		return trees
	}
	p.furthest = max(p.furthest, at)
	for _, production := range s.ends {
		p.count++
		trees = append(trees, &Tree{production.Category, production, start, at, append([]*Tree(nil), p.kids[base:]...)})
	}
	if at == len(p.words) {
		return trees
	}
	if next := s.words[p.words[at]]; next != nil {
		trees = p.follow(next, start, at+1, base, trees)
	}
	for _, e := range s.phrases {
		for _, kid := range p.phrases(e.category, at) {
			mark := len(p.kids)
			if e.category.inline {
				p.kids = append(p.kids, kid.Kids...)
			} else {
				p.kids = append(p.kids, kid)
			}
			trees = p.follow(e.to, start, kid.End, base, trees)
			p.kids = p.kids[:mark]
		}
	}
	return trees
}
