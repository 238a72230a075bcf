package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

func init() { registerUnder("cards", newCardsCheck) }

func newCardsCheck(a *app) *cobra.Command {
	var oracleFile string
	cmd := &cobra.Command{
		Use:   "check [SET]",
		Short: "Check that every card loads, is accounted for and agrees with its printed text",
		Long: "Check one set, or all: each block loads; each printed name is recorded exactly once; each header and text agrees with\n" +
			"the Oracle extract, or without one with the set's list; and each telling printed word has a counterpart in the block.",
		Example:           "  manaproof cards check\n  manaproof cards check kld --oracle KLD.json",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: a.completeSet,
		RunE: func(_ *cobra.Command, args []string) error {
			auditor, err := a.cardAuditor(oracleFile)
			if err != nil {
				return err
			}
			sets, err := namedSets(auditor.Pool, args)
			if err != nil {
				return err
			}
			return a.checkSets(auditor, sets)
		},
	}
	oracleFlag(cmd, &oracleFile)
	return cmd
}

func (a *app) checkSets(auditor *account.Auditor, sets []*cards.Set) error {
	var summary string
	printed, compared := map[string]bool{}, 0
	for _, set := range sets {
		report, err := auditor.Check(set)
		if err != nil {
			return err
		}
		for _, fault := range report.Faults {
			// The sets of a folder share its table of declined cards, and so that table's faults.
			if message := fault.Error(); !printed[message] {
				printed[message] = true
				fmt.Fprintln(a.stdout, message)
			}
		}
		summary += report.String() + "\n"
		compared += report.Compared[account.Extract]
	}
	fmt.Fprint(a.stdout, diag.Printable(summary))
	switch {
	case len(printed) > 0:
		fmt.Fprintln(a.stdout, paletteFor(a.stdout).red(text.Count(len(printed), "error")))
		return errFailed
	case auditor.Oracle != nil && compared == 0:
		return failedf("%s holds no card that has a block here, so nothing was compared with it", auditor.Oracle.File)
	}
	fmt.Fprintln(a.stdout, "no errors")
	return nil
}
