package lsp

import (
	"context"
	"fmt"
	"time"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/scenario/proof"
	"go.lsp.dev/jsonrpc2"
)

// provingTime bounds how long a hover waits for a card's proof, since edits wait behind it.
const provingTime = 5 * time.Second

// cardDoc is a card's printed text if an extract has it, its state and its block.
func (s *server) cardDoc(ctx context.Context, d *document, e *cards.Entry) (doc string) {
	if printed, err := s.extracts.Printed(e.Name, e.Set.Name); err != nil {
		doc = fenced(err.Error()) + "\n"
	} else if printed != nil {
		doc = fenced(printed.String()) + "\n"
	}
	return doc + fenced(s.state(ctx, d, e)) + "\n" + fenced(fmt.Sprintf("# %s:%d\n%s", e.File, e.Line, e.Source))
}

// prover judges by the saved scenarios of a document's workspace.
func (s *server) prover(d *document) *proof.Prover {
	if pool := s.anyPool(d); s.auditor.Pool != pool {
		s.auditor = &account.Auditor{Pool: pool, Resources: s.options.Resources}
	}
	return &proof.Prover{Auditor: s.auditor, Workspace: d.workspace(), Builtin: s.options.Builtin}
}

// state proves a card by the scenarios that are saved.
func (s *server) state(ctx context.Context, d *document, e *cards.Entry) string {
	// The library reuses a request's context, which a context made from it would go on watching.
	ctx, stop := context.WithTimeout(jsonrpc2.DetachContext(ctx), provingTime)
	defer stop()
	switch proofs, err := s.prover(d).Prove(ctx, []*cards.Entry{e}); {
	case err == nil:
		return fmt.Sprintf("State: %s\n%s", proof.StateOf(proofs[0], &account.Record{Unproven: e.UnprovenRow()}), proofs[0].Summary())
	case ctx.Err() != nil:
		return "Its proof takes too long to wait for. `manaproof cards show` gives its state."
	default:
		return "Its state is not known: " + err.Error()
	}
}
