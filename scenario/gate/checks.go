package gate

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/rules"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/proof"
)

const (
	featuresCheck = "features"
	noOwnSets     = "the workspace has no cards of its own"
)

func standardChecks() []Check {
	return []Check{
		{featuresCheck, checkFeatures},
		{"golden logs", checkGoldens},
		{"accounting", checkAccounting},
		{"ledger", checkLedger},
		{"citations", checkCitations},
	}
}

// checkFeatures runs the scenarios on godog, as "manaproof test" and "go test" do.
func checkFeatures(ctx context.Context, g *Gate) (o Outcome, err error) {
	g.results = nil
	tally, err := g.Suite.Run(ctx, g.Options, func(r *scenario.Result) {
		g.results = append(g.results, *r)
		if r.Verdict == scenario.Failed {
			o.Faults = append(o.Faults, r.Faults()...)
		}
	})
	if err != nil {
		return o, err
	}
	o.Summary = fmt.Sprintf("%s (%d passed, %d failed%s)", text.Count(tally.Scenarios, "scenario"), tally.Passed(), tally.Failed, tally.Others())
	if g.Options.Outside != nil && tally.Passed() == 0 {
		o.Faults.Append(scenario.ErrNothingPassed)
	}
	if tally.KnownBugs > 0 {
		o.Summary += ", " + text.Count(tally.KnownBugs, "known bug")
	}
	return o, nil
}

// checkGoldens names the files at fault. The scenario of one that differs has already shown how.
func checkGoldens(ctx context.Context, g *Gate) (o Outcome, err error) {
	review, failures, err := g.Suite.SurveyGoldens(ctx, nil)
	if err != nil {
		return o, err
	}
	shown := map[*scenario.Case]bool{}
	for _, r := range g.results {
		shown[r.Case] = r.Verdict == scenario.Failed
	}
	for _, f := range failures {
		if shown[f.Case] {
			o.Faults.Add(f.File, f.Line, "no log is compared here, since the scenario fails")
		} else {
			o.Faults = append(o.Faults, f.Faults()...)
		}
	}
	for _, d := range review.Differences {
		o.Faults.Add(d.Path, 0, "this is not the log of %s; see: manaproof golden diff", d.Scenario)
	}
	for _, d := range review.Orphans {
		o.Faults.Add(d.Path, 0, "no scenario checks this orphan; to remove it: manaproof golden update --prune")
	}
	o.Summary = fmt.Sprintf("%s (%d differ), %s", text.Count(review.Checked, "log"), len(review.Differences), text.Count(len(review.Orphans), "orphan"))
	if len(failures) > 0 {
		o.Summary += "; " + text.Count(len(failures), "scenario") + " failed, and offered no log"
	}
	return o, nil
}

func checkAccounting(_ context.Context, g *Gate) (o Outcome, err error) {
	sets := g.OwnSets()
	if len(sets) == 0 {
		return Outcome{Summary: noOwnSets}, nil
	}
	names, compared := 0, [account.Extract + 1]int{}
	for _, set := range sets {
		report, err := g.Prover.Auditor.Check(set)
		if err != nil {
			return o, err
		}
		o.Faults, names = append(o.Faults, report.Faults...), names+len(report.Records)
		for basis, n := range report.Compared {
			compared[basis] += n
		}
	}
	o.Faults = o.Faults.Distinct()
	o.Summary = text.Count(names, "name") + " in " + text.Count(len(sets), "set")
	for basis, n := range slices.Backward(compared[:]) {
		if n > 0 {
			o.Summary += fmt.Sprintf("; %s compared with %s", text.Count(n, "block"), account.Basis(basis))
		}
	}
	return o, nil
}

func checkLedger(ctx context.Context, g *Gate) (Outcome, error) {
	sets := g.OwnSets()
	if len(sets) == 0 {
		return Outcome{Summary: noOwnSets}, nil
	}
	ledger, err := g.Prover.Ledger(ctx, sets)
	if err != nil {
		return Outcome{}, err
	}
	var states []string
	total := ledger.Total
	for _, state := range proof.States() {
		if n := total.States[state]; n > 0 || state == proof.Live {
			states = append(states, fmt.Sprintf("%d %s", n, state))
		}
	}
	return Outcome{
		Summary: fmt.Sprintf("%s; %s (%d killed, %d equivalent)", strings.Join(states, ", "), text.Count(total.Mutants, "mutant"), total.Killed, total.Equivalent),
		Faults:  slices.Concat(ledger.Errors, ledger.Uncovered()),
	}, nil
}

func checkCitations(_ context.Context, g *Gate) (Outcome, error) {
	report, err := rules.CheckWorkspace(g.Files, g.Rules)
	if err != nil {
		return Outcome{}, err
	}
	return Outcome{report.Summary(), report.Diagnostics()}, nil
}
