// Package gate runs every check that a workspace must pass, and reports the outcome to people, as JUnit XML, and as
// GitHub annotations.
package gate

import (
	"context"
	"io/fs"
	"slices"
	"time"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/rules"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/proof"
)

// A Gate is a workspace that is ready to be checked.
type Gate struct {
	Suite *scenario.Suite // all of features/
	// Options may have another engine play the features. Every other check is of our own.
	Options scenario.Options
	// Prover judges the Suite's pool.
	Prover *proof.Prover
	// Files is the whole workspace, in which citations are looked for.
	Files fs.FS
	// Rules is the edition that citations are compared with, or nil to check only their numbers.
	Rules *rules.Document
	// Progress, if set, is told how many checks are done.
	Progress func(done, total int)

	results []scenario.Result
}

// A Check is one part of the gate. Its error is for input that can't be read; what doesn't hold is in the Outcome.
type Check struct {
	Name string
	Run  func(context.Context, *Gate) (Outcome, error)
}

// An Outcome is what a Check found.
type Outcome struct {
	Summary string // one line that says what was checked, and what was not
	Faults  diag.List
}

// A Section is one Check that has run.
type Section struct {
	Name string
	Outcome
	Duration time.Duration
}

// A Report is one run of the gate.
type Report struct {
	Sections []Section
	Results  []scenario.Result
}

// Passed reports whether no check found a fault.
func (r *Report) Passed() bool {
	return !slices.ContainsFunc(r.Sections, func(s Section) bool { return len(s.Faults) > 0 })
}

// Run runs the standard checks and then the caller's. A check that fails doesn't stop the others.
func (g *Gate) Run(ctx context.Context, more ...Check) (*Report, error) {
	checks := append(standardChecks(), more...)
	report := &Report{}
	for i, check := range checks {
		if g.Progress != nil {
			g.Progress(i, len(checks))
		}
		started := time.Now()
		outcome, err := check.Run(ctx, g)
		if err != nil {
			return nil, err
		}
		report.Sections = append(report.Sections, Section{check.Name, outcome, time.Since(started)})
	}
	report.Results = g.results
	return report, nil
}

// OwnSets returns the workspace's sets. The embedded ones were checked when the binary was made.
func (g *Gate) OwnSets() []*cards.Set {
	return slices.DeleteFunc(slices.Clone(g.Suite.Pool.Sets), func(set *cards.Set) bool { return set.Builtin })
}
