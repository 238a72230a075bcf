package scenario

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"sync"

	"github.com/cucumber/godog"

	"github.com/manaproof/manaproof/scenario/play"
)

// Binding plays a Suite's cases for a godog run that reads the files itself, as the godog command does.
type Binding struct {
	suite   *Suite
	byPlace map[place]*Case
	played  sync.Map // of *Case
}

type place struct {
	file string // absolute
	line int
}

// Bind returns a Binding, or the faults of the files that cannot be read, most of which godog would pass over.
func (s *Suite) Bind() (*Binding, error) {
	b := &Binding{suite: s, byPlace: map[place]*Case{}}
	var faults []error
	for _, c := range s.Cases {
		name, err := filepath.Abs(s.Workspace.onDisk(c.File))
		b.byPlace[place{name, c.Line}] = c
		faults = append(faults, c.Unreadable, err)
	}
	return b, errors.Join(faults...)
}

var anyStep = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^`) })

// InitializeScenario is a godog.TestSuite's ScenarioInitializer.
func (b *Binding) InitializeScenario(sc *godog.ScenarioContext) {
	var a *attempt
	left := 0
	sc.Before(func(ctx context.Context, pickle *godog.Scenario) (context.Context, error) {
		name, _ := cutLine(pickle.Uri)
		name, err := filepath.Abs(name)
		if err != nil {
			return ctx, err
		}
		c := b.byPlace[place{name, int(pickle.Location.Line)}]
		if c == nil {
			return ctx, fmt.Errorf("%s:%d is not a scenario of the suite", pickle.Uri, pickle.Location.Line)
		}
		b.played.Store(c, true)
		a, left = b.suite.attempt(c, &Options{}, new(play.Run)), len(pickle.Steps)
		return ctx, nil
	})
	sc.Step(anyStep(), func() error {
		// Counting from the end plays the opening steps that godog took for a description, such as "given …".
		left--
		return a.playTo(len(a.result.Steps) - left)
	})
}

// Unplayed returns the part of the suite that godog has not run.
func (b *Binding) Unplayed() *Suite {
	var cases []*Case
	for _, c := range b.suite.Cases {
		if _, played := b.played.Load(c); !played {
			cases = append(cases, c)
		}
	}
	return b.suite.With(cases...)
}
