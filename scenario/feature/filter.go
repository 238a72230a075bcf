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
// A backslash takes the meaning from a parenthesis, a space or itself, as in Cucumber, and from those other marks.
func ParseTagFilter(expression string) (TagFilter, error) {
	p := &filterParser{}
	p.words, p.err = filterWords(text.Fold(expression))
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

// escapable is the marks that a backslash makes part of a tag.
const escapable = `\() ,&|~!*`

// spellings is the words that some marks stand for.
var spellings = [][2]string{{"(", "("}, {")", ")"}, {",", ","}, {"&&", "and"}, {"||", "or"}, {"~", "not"}, {"!", "not"}, {" ", ""}}

// filterWords splits an expression. Escapes stay as written, so that no tag looks like an operator.
func filterWords(expression string) (words []string, err error) {
	start := 0
	for i := 0; i < len(expression); {
		mark := slices.IndexFunc(spellings, func(s [2]string) bool { return strings.HasPrefix(expression[i:], s[0]) })
		switch {
		case expression[i] == '\\' && (i+1 == len(expression) || !strings.Contains(escapable, expression[i+1:i+2])):
			return nil, fmt.Errorf("a backslash must stand before one of %s", escapable)
		case expression[i] == '\\':
			i += 2
		case mark >= 0:
			words = append(words, expression[start:i], spellings[mark][1])
			i += len(spellings[mark][0])
			start = i
		default:
			i++
		}
	}
	return slices.DeleteFunc(append(words, expression[start:]), func(word string) bool { return word == "" }), nil
}

// unescape returns the tag that a word means, and whether it ends in a * that matches any ending.
func unescape(word string) (tag string, anyEnding bool) {
	var b strings.Builder
	for i := 0; i < len(word); i++ {
		if word[i] == '\\' {
			i++
		} else if word[i:] == "*" {
			return b.String(), true
		}
		b.WriteByte(word[i])
	}
	return b.String(), false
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
	case p.err != nil:
		return nil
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
	word, anyEnding := unescape(word)
	want := canonicalTag("@" + strings.TrimPrefix(word, "@"))
	return func(s *Scenario) bool {
		return slices.ContainsFunc(s.Tags, func(tag string) bool { return tag == want || anyEnding && strings.HasPrefix(tag, want) })
	}
}
