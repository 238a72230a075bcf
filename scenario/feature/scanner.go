package feature

import (
	"strings"
	"unicode"

	gherkin "github.com/cucumber/gherkin/go/v42"

	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

var (
	stepKeywords = []string{"Given", "When", "Then", "And", "But", "*"}
	headings     = []string{"Feature", "Rule", "Background", "Scenario", "Scenario Outline", "Scenario Template", "Example", "Examples", "Scenarios"}
)

// longestHeading bounds the search for a heading's colon, with room for odd spacing.
const longestHeading = 32

// A scanner hands the parser each line with its keyword spelled as Gherkin wants it.
type scanner struct {
	*builder
	read int
}

func (s *scanner) Scan() (*gherkin.Line, bool, error) {
	s.read++
	if s.read > len(s.lines) || len(s.faults) >= maxFaults {
		return &gherkin.Line{LineNumber: s.read, AtEof: true}, true, nil
	}
	line := s.respell(trim(s.lines[s.read-1]))
	return &gherkin.Line{LineText: line, TrimmedLineText: line, LineNumber: s.read}, false, nil
}

func (s *scanner) respell(line string) string {
	word, rest := firstWord(line)
	if keyword := spelling(word, stepKeywords); keyword != "" && rest != "" {
		switch {
		case word != keyword && keyword != "Given" && s.described == s.read-1 && !soundsLikeStep(rest):
			return line // a sentence of a description runs on
		case word == keyword && line[len(word)] == ' ':
			return line
		}
		return keyword + " " + rest
	}
	if before, name, ok := cutHeading(line); ok {
		if heading := spelling(text.Plain(before), headings); heading != "" {
			return heading + ":" + name
		}
	}
	if strings.HasPrefix(line, "@") || strings.HasPrefix(line, "“") || strings.HasPrefix(line, "”") {
		return text.Plain(line)
	}
	return line
}

// spelling returns the keyword that word is, in whatever letter case, or "".
func spelling(word string, keywords []string) string {
	for _, keyword := range keywords {
		if len(word) == len(keyword) && strings.EqualFold(word, keyword) {
			return keyword
		}
	}
	return ""
}

func cutHeading(line string) (before, after string, ok bool) {
	i := strings.IndexByte(line[:min(len(line), longestHeading)], ':')
	if i < 0 {
		return "", "", false
	}
	return line[:i], line[i+1:], true
}

func isBlank(r rune) bool {
	return r == ' ' || unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r)
}

func trim(s string) string { return strings.TrimFunc(s, isBlank) }

func firstWord(line string) (word, rest string) {
	i := strings.IndexFunc(line, isBlank)
	if i < 0 {
		return line, ""
	}
	return line[:i], trim(line[i:])
}

// cutComment drops a comment from the end of a step. A # inside quotes, or before a digit, starts none.
func cutComment(step string) string {
	if !strings.Contains(step, "#") {
		return step
	}
	quoted, afterBlank := false, false
	for i, r := range step {
		switch {
		case r == '"' || r == '“' || r == '”' || r == '„':
			quoted = !quoted || step[i-1] == '\\'
		case afterBlank && !quoted && lang.StartsComment(step[i:]):
			return trim(step[:i])
		}
		afterBlank = isBlank(r)
	}
	return step
}
