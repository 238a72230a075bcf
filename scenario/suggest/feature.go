package suggest

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cardkit/draft"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/feature"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/play"
)

// The tags that say where a scenario's expected values come from.
const (
	GeneratedTag = "@generated"      // from the engine
	AnsweredTag  = "@answered"       // from someone who saw only the printed text
	ModelTag     = "@model-labelled" // who was a model
	KnownBugTag  = "@known-bug"
)

// A Settled is a scenario with an outcome for each check.
type Settled []play.Step

// name says what the scenario shows: its last action and the check that follows, or what holds from the start.
func (s Settled) name(card string) string {
	last := len(s) - 1
	if last > 0 && s[last-1].Kind == lang.Then && strings.HasSuffix(s[last].Text, " has priority") {
		last--
	}
	var deed, own, moved string
	for _, step := range s[:last] {
		switch _, words, acts := deedOf(step.Text); {
		case step.Kind != lang.When || strings.HasPrefix(words, "answer"):
		case acts:
			if deed, moved = step.Text, ""; own == "" && strings.Contains(deed, card) {
				own = deed
			}
		case strings.HasPrefix(step.Text, advancesTo):
			moved = " by " + strings.TrimPrefix(step.Text, advancesTo)
		}
	}
	name := s[last].Text + moved
	if own != "" && own != deed {
		own, _, _ = strings.Cut(own, " targeting ")
		deed, _, _ = strings.Cut(deed, " targeting ")
		deed = own + " and " + deed
	}
	if deed != "" {
		name = "After " + deed + ", " + name
	}
	name = strings.NewReplacer(`\"`, `"`, `"`, "").Replace(name)
	_, first := utf8.DecodeRuneInString(name)
	return strings.ToUpper(name[:first]) + name[first:]
}

// Append returns a card's feature with more scenarios, each tagged as its proof and with these tags. A scenario that the
// feature already has is left out. The feature may be "".
func Append(content, card string, scenarios []Settled, tags ...string) string {
	if strings.TrimSpace(content) == "" {
		content = "Feature: " + card
	}
	content = strings.TrimRight(content, "\n") + "\n"
	tags = append(slices.Clone(tags), "@proves:"+text.Slug(card))
	face, _, _ := strings.Cut(card, " // ")
	for _, s := range scenarios {
		steps, name := gherkin(s, "    "), s.name(face)
		if strings.Contains(content+"\n", "\n"+steps+"\n") {
			continue
		}
		for n, stem := 2, name; strings.Contains(content, "Scenario: "+name+"\n"); n++ {
			name = fmt.Sprintf("%s (%d)", stem, n)
		}
		content += fmt.Sprintf("\n  %s\n  Scenario: %s\n%s", strings.Join(tags, " "), name, steps)
	}
	return content
}

// Generated is the feature with the engine's own outcomes. It pins what the engine does, and proves nothing.
func (s *Suggestion) Generated() string {
	scenarios := make([]Settled, len(s.Scenarios))
	for i := range s.Scenarios {
		scenarios[i] = s.Scenarios[i].settled
	}
	return Append("", s.Card.Name(), scenarios, GeneratedTag)
}

// Open is the text that adds the questions to a feature, or that makes one. It fails until each check is left with one outcome.
func (s *Suggestion) Open(isNew bool) (content string) {
	if isNew {
		content = "Feature: " + s.Card.Name() + "\n"
	}
	for i := range s.Scenarios {
		q := &s.Scenarios[i].Question
		content += fmt.Sprintf("\n  %s @proves:%s\n  Scenario: Question %d on %s\n%s", AnsweredTag, text.Slug(s.Card.Name()), i+1, s.Card.Name(), gherkin(q.openSteps(), "    "))
	}
	return content
}

// FileFor is the file of a workspace that holds a card's answered scenarios. They get one of their own, which no Background changes.
func FileFor(a *account.Auditor, e *cards.Entry) string {
	return path.Join(scenario.FeaturesFolder, cards.Folder, a.Home(e).Dir, draft.FileName(e.Name)+".answered.feature")
}

// IsGenerated reports whether a file is a feature with only generated scenarios.
func IsGenerated(content string) bool {
	file, err := feature.Parse("", content)
	return err == nil && !slices.ContainsFunc(file.Scenarios, func(s *feature.Scenario) bool { return !s.Generated })
}
