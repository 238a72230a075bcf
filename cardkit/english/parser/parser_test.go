package parser_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/manaproof/manaproof/cardkit/english/parser"
	"github.com/manaproof/manaproof/internal/testkit"
)

// words is an input whose scanned phrases are single digits.
type words []string

func (w words) Words() []string { return w }

func (w words) Scan(_ *parser.Category, at int) int {
	if strings.ContainsAny(w[at], "0123456789") {
		return at + 1
	}
	return 0
}

func ExampleGrammar_Parse() {
	var g parser.Grammar
	order := g.Category("order", false)
	g.Category("digit", true)
	if err := g.Add(order, "(take | pass) <digit> {, <digit>} [more] box~"); err != nil {
		panic(err)
	}
	fmt.Println(len(g.Parse(order, words{"take", "1", ",", "2", "box"}).Trees[0].Kids), "digits")
	fmt.Println(g.Parse(order, words{"pass", "1", "more", "bags"}).Furthest, "words read")
	// Output:
	// 2 digits
	// 3 words read
}

func TestEveryTreeIsFound(t *testing.T) {
	var g parser.Grammar
	run := g.Category("run", false)
	if err := g.Add(run, "a [<run>]", "a a [<run>]"); err != nil {
		t.Fatal(err)
	}
	testkit.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(1, 14).Draw(t, "n")
		ways, before := 1, 1 // to climb n stairs by ones and twos
		for range n - 1 {
			ways, before = ways+before, ways
		}
		if got := len(g.Parse(run, words(slices.Repeat([]string{"a"}, n))).Trees); got != ways {
			t.Fatalf("%d trees, want %d", got, ways)
		}
	})
	if r := g.Parse(run, words(slices.Repeat([]string{"a"}, 200))); !r.Overflow || len(r.Trees) > 0 {
		t.Errorf("%d trees of very many are given", len(r.Trees))
	}
}

func TestTreesSharePhrasesAndOutlastTheirParse(t *testing.T) {
	var g parser.Grammar
	pair := g.Category("pair", false)
	g.Category("digit", true)
	if err := g.Add(pair, "<digit> [and] <digit>", "<digit> and <digit>"); err != nil {
		t.Fatal(err)
	}
	g.Parse(pair, words{"1", "and", "2"}) // leaves memory that is large enough for the next two
	trees := g.Parse(pair, words{"1", "and", "2"}).Trees
	g.Parse(pair, words{"1", "2"})
	if len(trees) != 2 || !slices.Equal(trees[0].Kids, trees[1].Kids) {
		t.Fatalf("%v, want two trees with the same kids", trees)
	}
	if last := trees[0].Kids[1]; last.Start != 2 || last.End != 3 {
		t.Errorf("the last digit runs from %d to %d", last.Start, last.End)
	}
}

func TestFaultyPatterns(t *testing.T) {
	for _, pattern := range []string{"a (b", "a ]", "<other>", "[a]", "<one> a", "a {[b]}"} {
		var g parser.Grammar
		if g.Add(g.Category("one", false), pattern) == nil {
			t.Errorf("%q is taken", pattern)
		}
	}
}
