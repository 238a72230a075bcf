package proof

import (
	"context"
	"slices"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/cards"
)

// Promote removes from the workspace the UNPROVEN rows of the cards that are live, and returns those rows.
// Verdicts that are partial, because only some paths counted, are first checked against all of features/.
func (p *Prover) Promote(ctx context.Context, proofs []*Proof, partial bool) (removed []syntax.Row, err error) {
	rowOf := func(e *cards.Entry) int {
		return slices.IndexFunc(e.Set.Rows, func(row syntax.Row) bool { return row.Kind == syntax.Unproven && cards.SameName(row.Name, e.Name) })
	}
	proofs = slices.DeleteFunc(slices.Clone(proofs), func(v *Proof) bool { return !v.Live() || v.Entry.Set.Builtin || rowOf(v.Entry) < 0 })
	if partial {
		entries := make([]*cards.Entry, len(proofs))
		for i, v := range proofs {
			entries[i] = v.Entry
		}
		if proofs, err = p.Prove(ctx, entries); err != nil {
			return nil, err
		}
	}
	for _, v := range proofs {
		if ctx.Err() != nil {
			return removed, ctx.Err()
		}
		if row := v.Entry.Set.Rows[rowOf(v.Entry)]; v.Live() {
			if err := account.RemoveUnproven(p.Workspace.Dir, row); err != nil {
				return removed, err
			}
			removed = append(removed, row)
		}
	}
	return removed, nil
}
