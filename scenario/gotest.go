package scenario

import (
	"regexp"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/play"
)

// Step is a phrase of the caller's own. It is tried when no built-in phrase matches.
type Step = play.UserStep

// Game is a scenario under way. Its Do method plays a built-in phrase, and State and DB give the engine's view.
type Game = play.Run

// StepFunc carries out a Step. Args are the groups of its pattern.
type StepFunc func(g *Game, args []string) error

// Given returns a step that helps to build the position. Its regular expression must match a step's whole text.
func Given(pattern string, run StepFunc) Step { return newStep(lang.Given, pattern, run) }

// When returns a step that plays. Its regular expression must match a step's whole text.
func When(pattern string, run StepFunc) Step { return newStep(lang.When, pattern, run) }

// Then returns a step that checks. Its regular expression must match a step's whole text.
func Then(pattern string, run StepFunc) Step { return newStep(lang.Then, pattern, run) }

func newStep(kind lang.Kind, pattern string, run StepFunc) Step {
	return Step{
		Kind: kind, Pattern: regexp.MustCompile(`(?i)^(?:` + pattern + `)\.?$`),
		Run: func(g *Game, args []string, _ string) error { return run(g, args) },
	}
}

// Test runs a workspace's features on godog, one after the other, each scenario as a subtest named by its title:
//
//	go test -run 'TestFeatures/Giant_Growth'
//
// It fails if no scenario runs. With -update it writes the golden logs of the scenarios that pass, unless it runs in CI.
func Test(t *testing.T, w Workspace, steps ...Step) {
	t.Helper()
	s, err := Load(w, Selection{}, steps...)
	if err != nil {
		t.Fatal(err)
	}
	s.Test(t, Options{})
}

// Test is the function Test for a suite that is loaded already.
func (s *Suite) Test(t *testing.T, options Options) {
	t.Helper()
	var run play.Run
	ran, updates := false, newUpdater(t)
	for _, c := range s.Cases {
		if c.Unreadable != nil {
			t.Error("\n" + c.Unreadable.Error()) // outside a subtest, where -run cannot hide it
			continue
		}
		t.Run(c.Title(), func(t *testing.T) {
			ran = true
			r := s.onGodog([]*Case{c}, updates.adjust(options, c), &run)[0]
			if r.Trace != "" {
				t.Log("\n" + r.Trace)
			}
			switch r.Verdict {
			case Failed:
				r.Again = "go test -run " + ShellWord("^"+strings.ReplaceAll(regexp.QuoteMeta(t.Name()), "/", "$/^")+"$")
				t.Error("\n" + r.Message())
			case Passed:
				updates.save(t)
			case KnownBug:
				t.Log("a known bug: " + r.Failure.Message)
			}
		})
	}
	if !ran {
		t.Error("no scenario ran")
	}
}
