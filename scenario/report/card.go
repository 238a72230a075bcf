package report

import (
	"slices"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/scenario/proof"
)

// cardPage is all that is told of one row of the ledger.
type cardPage struct {
	*cardRow
	Block  []blockLine
	Notes  []syntax.Note
	Proofs []*outcome
	Trials []trial
	Faults diag.List
}

type trial struct {
	proof.Trial
	Fate   string
	Killer *outcome
	Advice []string
}

// The fates of a mutant, the most pressing first.
const (
	survived   = "survived"
	unplayed   = "unplayed"
	equivalent = "equivalent"
	killed     = "killed"
)

func byUrgency(a, b string) int {
	order := []string{survived, unplayed, equivalent, killed, ""}
	return slices.Index(order, a) - slices.Index(order, b)
}

// newCardPage describes a card whose scenarios are in the list.
func newCardPage(row *cardRow, scenarios *scenarioList) *cardPage {
	c, p := &cardPage{cardRow: row}, row.Proof
	if p == nil {
		return c
	}
	c.Notes, c.Faults = p.Entry.Notes, withoutBoard(p.Faults)
	for _, place := range c.Scenarios {
		if o := scenarios.byPlace[place]; o != nil {
			c.Proofs = append(c.Proofs, o)
		}
	}
	for _, t := range p.Trials {
		c.Trials = append(c.Trials, newTrial(t, p, scenarios))
	}
	slices.SortStableFunc(c.Trials, func(a, b trial) int { return byUrgency(a.Fate, b.Fate) })
	c.Block = listing(p.Entry.Block, c.Trials)
	return c
}

func newTrial(t proof.Trial, p *proof.Proof, scenarios *scenarioList) trial {
	switch {
	case !t.Played:
		return trial{Trial: t, Fate: unplayed}
	case t.Killer != nil:
		place := (&diag.Diagnostic{File: t.Killer.File, Line: t.Killer.Line}).Position()
		return trial{Trial: t, Fate: killed, Killer: scenarios.byPlace[place]}
	}
	if i := slices.IndexFunc(p.Survivors, func(s proof.Survivor) bool { return s.ID == t.ID }); i >= 0 {
		return trial{Trial: t, Fate: survived, Advice: p.Survivors[i].Advice()}
	}
	return trial{Trial: t, Fate: equivalent, Advice: []string{t.Excuse}}
}
