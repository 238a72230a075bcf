package suggest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/play"
)

// A Question is a scenario whose checks are left open. It holds nothing that tells which outcomes are the engine's.
type Question struct {
	Lines []Line
}

// A Line is a step, or a check with several outcomes.
type Line struct {
	Kind     lang.Kind
	Outcomes []string // the text of the step for each
}

// Open reports whether the line is a check that is to be answered.
func (l *Line) Open() bool { return len(l.Outcomes) > 1 }

// An Answer has the index of an outcome, or None, for each open line of a question.
type Answer []int

// None says that no outcome is right, or that the steps before can't be played as they are written.
const None = -1

// noneLetter is how None is written.
const noneLetter = 'x'

// Checks returns the open lines.
func (q *Question) Checks() []Line {
	return slices.DeleteFunc(slices.Clone(q.Lines), func(l Line) bool { return !l.Open() })
}

// steps is the scenario with an answer that has no None.
func (q *Question) steps(a Answer) []play.Step {
	steps := make([]play.Step, len(q.Lines))
	for i, l := range q.Lines {
		steps[i] = play.Step{Kind: l.Kind, Text: l.Outcomes[0]}
		if l.Open() {
			steps[i].Text, a = l.Outcomes[a[0]], a[1:]
		}
	}
	return steps
}

// String writes the steps, one on each line, with the outcomes of a check as `[a: … | b: …]`.
func (q Question) String() string { return gherkin(q.openSteps(), "") }

func (q *Question) openSteps() []play.Step {
	steps := make([]play.Step, len(q.Lines))
	for i, l := range q.Lines {
		steps[i] = play.Step{Kind: l.Kind, Text: l.String()}
	}
	return steps
}

func gherkin(steps []play.Step, indent string) string {
	var b strings.Builder
	for i, s := range steps {
		keyword := s.Kind.String()
		if i > 0 && steps[i-1].Kind == s.Kind {
			keyword = "And"
		}
		b.WriteString(indent + keyword + " " + s.Text + "\n")
	}
	return b.String()
}

// String writes once the words with which all the outcomes start and end.
func (l Line) String() string {
	if !l.Open() {
		return l.Outcomes[0]
	}
	words := make([][]string, len(l.Outcomes))
	for i, outcome := range l.Outcomes {
		words[i] = splitWords(outcome)
	}
	shared := func(at func(list []string) string) bool {
		return !slices.ContainsFunc(words, func(list []string) bool { return len(list) == 1 || at(list) != at(words[0]) })
	}
	var start, end string
	for shared(func(list []string) string { return list[0] }) {
		start += words[0][0] + " "
		for i := range words {
			words[i] = words[i][1:]
		}
	}
	for shared(func(list []string) string { return list[len(list)-1] }) {
		end = " " + words[0][len(words[0])-1] + end
		for i := range words {
			words[i] = words[i][:len(words[i])-1]
		}
	}
	parts := make([]string, len(words))
	for i := range words {
		parts[i] = fmt.Sprintf("%c: %s", 'a'+i, strings.Join(words[i], " "))
	}
	return start + "[" + strings.Join(parts, " | ") + "]" + end
}

// splitWords splits at the spaces that are outside quotes.
func splitWords(s string) (words []string) {
	for {
		i := indexUnquoted(s, " ")
		if i < 0 {
			return append(words, s)
		}
		words, s = append(words, s[:i]), s[i+1:]
	}
}

func indexUnquoted(s, wanted string) int {
	quoted := false
	for i := 0; i < len(s); i++ {
		switch {
		case quoted && s[i] == '\\':
			i++
		case s[i] == '"':
			quoted = !quoted
		case !quoted && strings.HasPrefix(s[i:], wanted):
			return i
		}
	}
	return -1
}

// ParseOutcomes is the inverse of a Line's String. It is false if the brackets don't hold lettered outcomes.
func ParseOutcomes(s string) (outcomes []string, ok bool) {
	from := indexUnquoted(s, "[")
	if from < 0 {
		return []string{s}, true
	}
	start, rest := s[:from], s[from+1:]
	to := indexUnquoted(rest, "]")
	if to < 0 {
		return nil, false
	}
	for parts, end := rest[:to]+"|", rest[to+1:]; parts != ""; {
		bar := indexUnquoted(parts, "|")
		if bar < 0 {
			return nil, false
		}
		words, lettered := strings.CutPrefix(strings.TrimSpace(parts[:bar]), fmt.Sprintf("%c: ", 'a'+len(outcomes)))
		if !lettered || 'a'+len(outcomes) == noneLetter {
			return nil, false
		}
		outcomes, parts = append(outcomes, start+words+end), parts[bar+1:]
	}
	return outcomes, len(outcomes) > 1
}

// ParseAnswer reads a letter for each check, or one x for them all. Spaces, commas and case make no difference.
func (q *Question) ParseAnswer(letters string) (Answer, error) {
	checks := q.Checks()
	letters = strings.NewReplacer(" ", "", ",", "").Replace(strings.ToLower(letters))
	if letters == string(noneLetter) {
		return slices.Repeat(Answer{None}, len(checks)), nil
	}
	if len(letters) != len(checks) {
		return nil, fmt.Errorf("%q is not one letter for each check: there are %d", letters, len(checks))
	}
	answer := make(Answer, len(checks))
	for i := range answer {
		if answer[i] = int(letters[i]) - 'a'; letters[i] == noneLetter {
			answer[i] = None
		} else if most := len(checks[i].Outcomes) - 1; answer[i] < 0 || answer[i] > most {
			return nil, fmt.Errorf("check %d has the outcomes a to %c, or x for none of them, and not %q", i+1, 'a'+most, letters[i:i+1])
		}
	}
	return answer, nil
}
