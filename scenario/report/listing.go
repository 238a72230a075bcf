package report

import (
	"cmp"
	"regexp"
	"strings"
	"sync"

	"github.com/manaproof/manaproof/cardkit/syntax"
)

// blockLine is one line of a card's block, with the mutants that change it.
type blockLine struct {
	Number  int
	Spans   []span
	Fate    string // the most pressing among them
	Mutants int    // how many have that fate
}

// span is some text, and the CSS class that sets it off, if any.
type span struct{ Class, Text string }

// listing returns the lines of a block. The trials are in the order of their urgency.
func listing(b *syntax.Block, trials []trial) (lines []blockLine) {
	for i, line := range strings.Split(strings.TrimRight(b.Source, "\n"), "\n") {
		lines = append(lines, blockLine{Number: b.Line + i, Spans: highlight(line)})
	}
	for _, t := range trials {
		if i := t.Line - b.Line; i >= 0 && i < len(lines) {
			if lines[i].Fate = cmp.Or(lines[i].Fate, t.Fate); lines[i].Fate == t.Fate {
				lines[i].Mutants++
			}
		}
	}
	return lines
}

// Each group of token has the class at its place in tokenClasses.
var (
	token = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(#.*)|(^[A-Z][A-Z-]+\b)|([$@][\w-]+)|((?:\{[^{}]*\})+|\b\d+\b)|([\w-]+:)`)
	})
	tokenClasses = [...]string{"comment", "keyword", "variable", "value", "label"}
)

func highlight(line string) (spans []span) {
	if word, _, _ := strings.Cut(line, " "); word == "CARD" || word == "FACE" || word == "ORACLE" {
		return []span{{"keyword", word}, {"", line[len(word):]}}
	}
	done := 0
	for _, match := range token().FindAllStringSubmatchIndex(line, -1) {
		for group, class := range tokenClasses {
			if match[2*group+2] >= 0 {
				spans, done = append(spans, span{"", line[done:match[0]]}, span{class, line[match[0]:match[1]]}), match[1]
			}
		}
	}
	return append(spans, span{"", line[done:]})
}

// prose sets off what a sentence has between backticks.
func prose(sentence string) (spans []span) {
	parts := strings.Split(sentence, "`")
	if len(parts)%2 == 0 {
		return []span{{"", sentence}}
	}
	for i, part := range parts {
		spans = append(spans, span{[...]string{"", "code"}[i%2], part})
	}
	return spans
}
