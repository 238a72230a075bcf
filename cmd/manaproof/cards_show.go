package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/proof"
)

func init() { registerUnder("cards", newCardsShow) }

func newCardsShow(a *app) *cobra.Command {
	var oracleFile string
	cmd := &cobra.Command{
		Use:               "show CARD",
		Short:             "Print a card's block, printed text, state and proofs",
		Example:           "  manaproof cards show Terror\n  manaproof cards show circle-of-protection-red",
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: a.completeCard,
		RunE: func(cmd *cobra.Command, args []string) error {
			auditor, err := a.cardAuditor(oracleFile)
			if err != nil {
				return err
			}
			name := strings.Join(args, " ")
			if e, ok := auditor.Pool.Find(name); ok {
				return a.showBlock(cmd.Context(), auditor, e)
			}
			return a.showUnwritten(auditor, name)
		},
	}
	oracleFlag(cmd, &oracleFile)
	return cmd
}

func (a *app) showBlock(ctx context.Context, auditor *account.Auditor, e *cards.Entry) error {
	comparison, err := auditor.Compare(e)
	printed, errPrinted := auditor.Printed(e.Name, e.Set.Name)
	state, errState := a.stateLines(ctx, auditor, e)
	if err := errors.Join(err, errPrinted, errState); err != nil {
		return err
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%s (%s) at %s:%d\n\n", e.Name, e.Set.Name, e.File, e.Line)
	for _, note := range e.Notes {
		if note.Line < e.Line {
			fmt.Fprintln(&b, note)
		}
	}
	fmt.Fprintf(&b, "%s\n\n%s", e.Source, printedText(printed))
	if faults := append(comparison.Faults(), e.Errors...); len(faults) > 0 {
		fmt.Fprintf(&b, "\n%s\n", faults)
	} else if comparison.Basis != account.Nothing {
		fmt.Fprintf(&b, "The block agrees with %s.\n", comparison.Basis)
	}
	fmt.Fprint(a.stdout, diag.Printable(b.String()+state))
	return nil
}

// showUnwritten shows a name that a set records without a block.
func (a *app) showUnwritten(auditor *account.Auditor, name string) error {
	for _, set := range auditor.Pool.Sets {
		books, err := auditor.Books(set)
		if err != nil {
			return err
		}
		if r := books.Find(name); r != nil {
			printed, err := auditor.Printed(r.Name, set.Name)
			fmt.Fprint(a.stdout, diag.Printable(fmt.Sprintf("%s (%s) has no block: %s at %s:%d\n%s\n%s",
				r.Name, set.Name, r.Kind, r.File, r.Line, strings.TrimLeft(r.Detail+"\n", "\n"), printedText(printed))))
			return err
		}
	}
	_, err := auditor.Pool.Lookup(name)
	return err
}

func printedText(card *oracle.Card) string {
	if card == nil {
		return "No Oracle extract at hand has this card, so its printed text is not shown.\n"
	}
	text := "Printed:\n"
	for line := range strings.Lines(card.String()) {
		text += "  " + line
	}
	return text
}

// stateLines is what `cards show` says of a block's proof.
func (a *app) stateLines(ctx context.Context, auditor *account.Auditor, e *cards.Entry) (string, error) {
	proofs, err := a.prover(auditor).Prove(ctx, []*cards.Entry{e})
	if err != nil {
		return "", err
	}
	v, record := proofs[0], &account.Record{Unproven: e.UnprovenRow()}
	lines := fmt.Sprintf("\nState: %s\n%s\n%s", proof.StateOf(v, record), v.Summary(), scenarioLines(v))
	if !v.Live() && e.Evidence() != "" {
		lines += "Evidence: " + e.Evidence() + "\n"
	}
	if !v.Live() {
		lines += fmt.Sprintf("To see what is missing: %s promote %s\n", rootName, text.Slug(e.Name))
	}
	return lines, nil
}
