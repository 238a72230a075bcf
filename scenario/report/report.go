// Package report writes a workspace's state as static HTML that needs no server and no network: the ledger, a page
// for each card, rules coverage, golden differences, and a viewer that steps through each scenario.
//
// It reads neither the rules nor an Oracle extract for their text, so a report may be published.
package report

import (
	"cmp"
	"context"
	"html/template"
	"slices"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/rules"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/proof"
)

// Source is what a report is about.
type Source struct {
	Title, Version string
	// Suite is the scenarios that are listed, and that count for rules coverage and golden logs.
	Suite *scenario.Suite
	// Options may have another engine play those scenarios. Proofs and golden logs are always our own engine's.
	Options scenario.Options
	// Shipped says that Suite is the Prover's embedded one.
	Shipped bool
	Prover  *proof.Prover
	Sets    []*cards.Set // of the Prover's pool
	Lock    *rules.Lock
}

// Summary is what a report found, and how large it is.
type Summary struct {
	Scenarios scenario.Tally
	Cards     proof.Total
	// GoldenDifferences counts the golden files that differ, are missing or are orphans.
	GoldenDifferences int
	Files, Bytes      int
}

// site is what the pages share. The boards, and all else that only one page shows, are let go once that is written.
type site struct {
	Title, Version string
	Scenarios      *scenarioList
	Ledger         *ledger
	Coverage       *coverage
	Golden         *goldens

	proofs    *scenarioList // the embedded scenarios that prove embedded cards
	names     pageNames
	templates *template.Template
	draft     *draft
}

// Write plays the scenarios, proves the cards and saves the pages in a folder. The same workspace always gives the
// same bytes. What fails is part of the report, and no error.
//
// The folder may hold an older report and other files. Only files that a report wrote are replaced or removed, and
// another in the way is an error. After an error, or if the context ends, the older report is as it was.
func Write(ctx context.Context, src Source, dir string) (*Summary, error) {
	templates, err := parseTemplates()
	if err != nil {
		return nil, err
	}
	s := &site{Title: src.Title, Version: src.Version, names: pageNames{}, templates: templates}
	if s.draft, ctx, err = newDraft(ctx, dir); err != nil {
		return nil, err
	}
	defer s.draft.close()
	if err := s.fill(ctx, src); err != nil {
		// A page that can't be written ends the context, and is the better error.
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	if err := s.draft.publish(); err != nil {
		return nil, err
	}
	return &Summary{Scenarios: s.Scenarios.Tally, Cards: s.Ledger.Total.Total, GoldenDifferences: s.Golden.differences(), Files: len(s.draft.files), Bytes: s.draft.size}, nil
}

func (s *site) fill(ctx context.Context, src Source) error {
	s.addAssets(ctx)
	proved, err := src.Prover.Ledger(ctx, src.Sets)
	if err != nil {
		return err
	}
	s.Ledger = newLedger(proved, s.names)
	own := s.Ledger.offers(func(c *cardRow) bool { return src.Shipped || !c.Shipped })
	if s.Scenarios, err = s.record(ctx, src.Suite, src.Options, "scenario", own); err != nil {
		return err
	}
	if s.proofs = s.Scenarios; !src.Shipped {
		if s.proofs, err = s.recordShippedProofs(ctx, src.Prover.Builtin); err != nil {
			return err
		}
	}
	s.addCards(ctx)
	s.Coverage = newCoverage(src.Lock, s.Scenarios)
	review, failures, err := src.Suite.SurveyGoldens(ctx, nil)
	if err != nil {
		return err
	}
	s.Golden = newGoldens(review, failures, s.Scenarios)
	s.addSummaries(ctx)
	return nil
}

// recordShippedProofs plays the embedded scenarios that the ledger's embedded cards rest on.
func (s *site) recordShippedProofs(ctx context.Context, builtin scenario.Workspace) (*scenarioList, error) {
	wanted := s.Ledger.offers(func(c *cardRow) bool { return c.Shipped })
	if len(wanted) == 0 {
		return &scenarioList{}, nil
	}
	suite, err := scenario.Load(builtin, scenario.Selection{})
	if err != nil {
		return nil, err
	}
	suite.Command += " --builtin"
	suite.Cases = slices.DeleteFunc(suite.Cases, func(c *scenario.Case) bool { return wanted[c.Place()] == nil })
	return s.record(ctx, suite, scenario.Options{}, "shipped", wanted)
}

// scenariosOf is the list that holds a card's proofs.
func (s *site) scenariosOf(c *cardRow) *scenarioList {
	if c.Shipped {
		return s.proofs
	}
	return s.Scenarios
}
