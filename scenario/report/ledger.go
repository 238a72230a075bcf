package report

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/scenario/proof"
)

// ledger is the proved cards, arranged for the chart, the table and their own pages.
type ledger struct {
	Total  setBar
	Sets   []setBar
	Cards  []*cardRow
	Faults diag.List
}

// RowLimit is how many rows the table shows until more are asked for. A browser takes seconds for each ten thousand.
func (*ledger) RowLimit() int { return 1000 }

// FirstFaults is as many as the overview lists.
func (l *ledger) FirstFaults() diag.List { return l.Faults[:min(len(l.Faults), overviewLimit)] }

// setBar is one bar of the chart.
type setBar struct {
	proof.Total
	Shipped bool
	Names   int
	Parts   []share
}

// Live counts the blocks that are proved.
func (b setBar) Live() int { return b.States[proof.Live] }

// Distinct counts the names without those that only point at another set's block.
func (b setBar) Distinct() int { return b.Names - b.States[proof.LiveElsewhere] }

// Waiting counts the blocks that are not proved.
func (b setBar) Waiting() int {
	return b.States[proof.Unproven] + b.States[proof.Untested] + b.States[proof.Broken]
}

// share is one segment of a bar.
type share struct {
	Label string
	Count int
}

// cardRow is one name of one set.
type cardRow struct {
	proof.Row
	Page      string
	Shipped   bool
	Cost      []string // its mana symbols
	Types     string
	Elsewhere *cardRow // the block that a LIVE-ELSEWHERE row points at
}

// Unkilled counts the mutants that are neither killed nor excused.
func (c *cardRow) Unkilled() int { return c.Mutants - c.Killed - c.Equivalent }

func (c *cardRow) header(face *def.Face) {
	c.Cost = strings.FieldsFunc(face.Cost.String(), func(r rune) bool { return r == '{' || r == '}' })
	if c.Types = syntax.TypesText(face); len(face.Subtypes) > 0 {
		c.Types += " – " + strings.Join(face.Subtypes, " ")
	}
}

func newLedger(proved *proof.Ledger, names pageNames) *ledger {
	l := &ledger{Total: newBar(proved.Total), Faults: slices.Concat(proved.Books, proved.Errors)}
	blocks, shippedSets := map[string]*cardRow{}, map[string]bool{}
	for _, row := range proved.Cards {
		c := &cardRow{Row: row, Page: names.take("card", row.Set+" "+row.Name)}
		if l.Cards = append(l.Cards, c); row.Proof == nil {
			continue
		}
		blocks[cards.Key(row.Name)] = c
		if c.Shipped = row.Proof.Entry.Set.Builtin; c.Shipped {
			shippedSets[row.Set] = true
		}
		if card := row.Proof.Entry.Card; card != nil {
			c.header(&card.Faces[0])
		}
	}
	for _, c := range l.Cards {
		if c.State == proof.LiveElsewhere {
			c.Elsewhere = blocks[cards.Key(c.Name)]
		}
	}
	for _, total := range proved.Sets {
		bar := newBar(total)
		bar.Shipped = shippedSets[total.Set]
		l.Sets = append(l.Sets, bar)
	}
	// An author looks for their own cards first.
	slices.SortStableFunc(l.Sets, func(a, b setBar) int { return falseFirst(a.Shipped, b.Shipped) })
	slices.SortStableFunc(l.Cards, func(a, b *cardRow) int { return falseFirst(shippedSets[a.Set], shippedSets[b.Set]) })
	return l
}

// offers returns, for the place of each scenario, the wanted cards that it is offered as proof of.
func (l *ledger) offers(wanted func(*cardRow) bool) map[string][]cardLink {
	offers := map[string][]cardLink{}
	for _, c := range l.Cards {
		if !wanted(c) {
			continue
		}
		for _, place := range c.Scenarios {
			offers[place] = append(offers[place], cardLink{c.Name, c.Page})
		}
	}
	return offers
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

func newBar(total proof.Total) setBar {
	bar := setBar{Total: total}
	add := func(label string, count int) {
		if count > 0 {
			bar.Parts, bar.Names = append(bar.Parts, share{label, count}), bar.Names+count
		}
	}
	add(string(proof.Live), total.States[proof.Live])
	add(string(proof.LiveElsewhere), total.States[proof.LiveElsewhere])
	for _, state := range proof.States() {
		if state != proof.Live && state != proof.LiveElsewhere {
			add(string(state), total.States[state])
		}
	}
	add("unwritten", total.Unwritten)
	return bar
}
