package scenario

import (
	"fmt"
	"slices"
	"sync"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/parallel"
	"github.com/manaproof/manaproof/scenario/feature"
	"github.com/manaproof/manaproof/scenario/play"
)

// Suite is the selected scenarios of a workspace, with the cards that they are played with.
type Suite struct {
	Workspace Workspace
	Pool      *cards.Pool
	Cases     []*Case
	// Command is how a failure says to run its scenario again, up to the path.
	Command string
	// Env is what the cases are compiled against.
	Env *play.Env

	sources []*source
	folders []string // those among the selection's paths
}

// Case is one scenario of a Suite. A file that cannot be read is one Case too, without steps, which always fails:
// so no filter can hide it, and it hides no other file.
type Case struct {
	*feature.Scenario
	Feature    *feature.File
	Unreadable error

	source *source
}

// Place is the scenario's "file:line".
func (c *Case) Place() string { return (&diag.Diagnostic{File: c.File, Line: c.Line}).Position() }

// A source is one feature file.
type source struct {
	file    *feature.File
	err     error
	goldens goldenIndex
}

// Load reads the selected features and the cards. Steps are the caller's own, beside the built-in phrases.
// A selection without scenarios is an error that wraps ErrNoScenarios.
func Load(w Workspace, sel Selection, steps ...Step) (*Suite, error) {
	targets, folders, err := w.targets(sel.Paths)
	if err != nil {
		return nil, err
	}
	s := &Suite{Workspace: w, Command: "manaproof test", folders: folders, sources: make([]*source, len(targets))}
	var loading sync.WaitGroup
	loading.Go(func() { s.Pool, err = w.Pool() })
	parallel.Do(len(targets), func(i int) { s.sources[i] = w.readFeature(targets[i]) })
	if loading.Wait(); err != nil {
		return nil, err
	}
	s.Env = &play.Env{Pool: s.Pool, ReadFile: w.readBeside, Steps: steps}
	return s, s.selectCases(targets, sel)
}

// Draft returns the suite of one feature file whose decoded text is given, as an editor holds it before it is saved.
func Draft(w Workspace, pool *cards.Pool, name, content string) (*Suite, error) {
	name = w.clean(name)
	s := &Suite{Workspace: w, Pool: pool, Command: "manaproof test", Env: &play.Env{Pool: pool, ReadFile: w.readBeside},
		sources: []*source{parseFeature(name, content, nil)}}
	return s, s.selectCases([]*target{{path: name, whole: true}}, Selection{})
}

func (w Workspace) readFeature(t *target) *source {
	if t.skipped != nil {
		return parseFeature(t.path, "", t.skipped)
	}
	content, err := w.ReadFile(t.path)
	return parseFeature(t.path, content, err)
}

func parseFeature(name, content string, unread error) *source {
	src := &source{err: unread}
	if src.err == nil {
		src.file, src.err = feature.Parse(name, content)
	}
	if src.err != nil {
		src.file = &feature.File{Path: name, Name: name}
	}
	return src
}

// unreadable is the case that stands for a file that cannot be read.
func (src *source) unreadable() *Case {
	stand := &feature.Scenario{Scenario: play.Scenario{File: src.file.Path, Name: "The file cannot be read"}}
	return &Case{Scenario: stand, Feature: src.file, Unreadable: src.err, source: src}
}

func (s *Suite) selectCases(targets []*target, sel Selection) error {
	filters, err := sel.filters(s.Pool)
	if err != nil {
		return err
	}
	if sel.RealCards || sel.Cards != nil {
		filters = append(filters, s.portable(sel))
	}
	matched := 0
	for i, src := range s.sources {
		if src.err != nil {
			s.Cases = append(s.Cases, src.unreadable())
			continue
		}
		scenarios, err := targets[i].pick(src.file)
		if err != nil {
			return err
		}
		for _, sc := range scenarios {
			if slices.ContainsFunc(filters, func(passes func(*feature.Scenario) bool) bool { return !passes(sc) }) {
				continue
			}
			if sel.Shards == 0 || matched%sel.Shards == sel.Shard-1 {
				s.add(&Case{Scenario: sc, Feature: src.file, source: src})
			}
			matched++
		}
	}
	if len(s.Cases) == 0 {
		return fmt.Errorf("%w match %s", ErrNoScenarios, sel)
	}
	return nil
}

func (s *Suite) add(c *Case) {
	s.Cases, s.Env.Expected = append(s.Cases, c), append(s.Env.Expected, &c.Scenario.Scenario)
}

// With returns the suite with only these of its cases.
func (s *Suite) With(cases ...*Case) *Suite {
	part := *s
	part.Cases = cases
	return &part
}

// Compile checks a case without playing it: its tags, phrases, names and files. The result can be played any
// number of times, by any goroutine, with a play.Run.
func (s *Suite) Compile(c *Case) (*play.Compiled, *play.Failure) {
	if c.Unreadable != nil {
		return nil, asFailure(c, c.Unreadable)
	}
	for _, slug := range c.Proves {
		if _, err := findCard(s.Pool, slug.Value); err != nil {
			return nil, asFailure(c, diag.New(c.File, slug.Line, "@proves: %w", err).WithSource(slug.Source).Mark(slug.Value))
		}
	}
	compiled, err := play.Compile(s.Env, &c.Scenario.Scenario)
	if err != nil {
		return nil, asFailure(c, err)
	}
	if len(compiled.Goldens()) > 0 {
		if err := s.goldenCollision(c); err != nil {
			return nil, asFailure(c, err)
		}
	}
	return compiled, nil
}
