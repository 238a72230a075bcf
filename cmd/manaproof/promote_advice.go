package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/proof"
	"github.com/manaproof/manaproof/scenario/suggest"
)

// advise searches for scenarios that catch a card's survivors, points each survivor to its own, and returns them as text.
func (p *promotion) advise(ctx context.Context, v *proof.Proof) (string, error) {
	if len(v.Survivors) == 0 {
		return "", nil
	}
	var b strings.Builder
	err := p.search(ctx, []*proof.Proof{v}, false, suggest.FullEffort, func(found *suggest.Suggestion) error {
		for i := range v.Survivors {
			s := &v.Survivors[i]
			s.Suggested = "The search found no scenario for it. Try to " + s.Catch + "."
			if n := slices.IndexFunc(found.Scenarios, func(sc suggest.Scenario) bool { return slices.Contains(sc.Kills, s.ID) }); n >= 0 {
				s.Suggested = fmt.Sprintf("To catch it: add scenario %d below.", n+1)
			}
		}
		for n, sc := range found.Scenarios {
			fmt.Fprintf(&b, "Scenario %d:\n", n+1)
			for line := range strings.Lines(sc.String()) {
				b.WriteString("    " + line)
			}
		}
		if len(found.Scenarios) > 0 {
			fmt.Fprintf(&b, "Keep the outcomes that the printed text demands, or be asked for them: %s promote %s --ask\n\n", p.command(), text.Slug(v.Entry.Name))
		}
		return nil
	})
	return b.String(), err
}
