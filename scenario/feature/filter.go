package feature

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/internal/text"
)

// TagFilter reports whether a scenario's tags satisfy an expression.
type TagFilter func(*Scenario) bool

const maxFilterWords = 1000

// ParseTagFilter reads a tag expression such as "@fast and not (@slow or @known-bug)". The forms "," "&&" and "~"
// stand for or, and, not; as in godog, a comma binds tighter than "&&". A final * matches any ending, and the @ is optional.
func ParseTagFilter(expression string) (TagFilter, error) {
	spaced := strings.NewReplacer("(", " ( ", ")", " ) ", ",", " , ", "&&", " and ", "||", " or ", "~", " not ", "!", " not ")
	p := &filterParser{words: strings.Fields(spaced.Replace(text.Fold(expression)))}
	if len(p.words) > maxFilterWords {
		return nil, fmt.Errorf("the tag expression is too long: the limit is %d words", maxFilterWords)
	}
	filter := p.joined(0)
	if p.err == nil && len(p.words) > 0 {
		p.err = fmt.Errorf(`expected "and" or "or" before %q`, p.words[0])
	}
	if p.err != nil {
		return nil, fmt.Errorf("cannot read the tag expression %q: %w", expression, p.err)
	}
	return filter, nil
}

// operators are the binary operators, the loosest first.
var operators = []string{"or", "and", ","}

type filterParser struct {
	words []string
	err   error
}

func (p *filterParser) take(word string) bool {
	found := p.err == nil && len(p.words) > 0 && p.words[0] == word
	if found {
		p.words = p.words[1:]
	}
	return found
}

func (p *filterParser) joined(level int) TagFilter {
	if level == len(operators) {
		return p.operand()
	}
	filter := p.joined(level + 1)
	for p.take(operators[level]) {
		left, right := filter, p.joined(level+1)
		filter = func(s *Scenario) bool { return left(s) || right(s) }
		if operators[level] == "and" {
			filter = func(s *Scenario) bool { return left(s) && right(s) }
		}
	}
	return filter
}

func (p *filterParser) operand() TagFilter {
	switch {
	case p.take("not"):
		inner := p.operand()
		return func(s *Scenario) bool { return !inner(s) }
	case p.take("("):
		inner := p.joined(0)
		if !p.take(")") && p.err == nil {
			p.err = errors.New(`a ")" is missing`)
		}
		return inner
	case len(p.words) == 0:
		p.err = errors.New("a tag is missing at the end")
		return nil
	}
	word := p.words[0]
	if word == ")" || word == "@" || slices.Contains(operators, word) {
		p.err = fmt.Errorf("expected a tag, not %q", word)
		return nil
	}
	p.words = p.words[1:]
	word, anyEnding := strings.CutSuffix(word, "*")
	want := canonicalTag("@" + strings.TrimPrefix(word, "@"))
	return func(s *Scenario) bool {
		return slices.ContainsFunc(s.Tags, func(tag string) bool { return tag == want || anyEnding && strings.HasPrefix(tag, want) })
	}
}
