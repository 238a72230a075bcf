package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/proof"
)

func init() { register(newLedger) }

func newLedger(a *app) *cobra.Command {
	var oracleFile, stateWord string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "ledger [SET]",
		Short: "Show how many cards of each set are in each state",
		Long: "Prove every card of one set, or of all, and count the states. A workspace's sets are judged by its own scenarios,\n" +
			"and the embedded sets by the embedded ones. The status is 1 if the books have a fault, such as a stale row.",
		Example:           "  manaproof ledger\n  manaproof ledger kld --state UNTESTED\n  manaproof ledger --json",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: a.completeSet,
		RunE: func(cmd *cobra.Command, args []string) error {
			state, known := proof.ParseState(stateWord)
			if stateWord != "" && !known {
				return usagef("unknown state %q: the states are %s", stateWord, strings.Trim(fmt.Sprint(proof.States()), "[]"))
			}
			auditor, err := a.cardAuditor(oracleFile)
			if err != nil {
				return err
			}
			sets, err := namedSets(auditor.Pool, args)
			if err != nil {
				return err
			}
			prover, bar := a.prover(auditor), a.progress("mutants", 0)
			prover.Progress = bar.set
			ledger, err := prover.Ledger(cmd.Context(), sets)
			if bar.finish(); err != nil {
				return err
			}
			return a.printLedger(ledger, state, asJSON)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print every card as JSON")
	cmd.Flags().StringVar(&stateWord, "state", "", "list the cards in this `STATE`")
	oracleFlag(cmd, &oracleFile)
	return cmd
}

func (a *app) printLedger(ledger *proof.Ledger, state proof.State, asJSON bool) error {
	if state != "" {
		ledger.Cards = slices.DeleteFunc(ledger.Cards, func(row proof.Row) bool { return row.State != state })
	}
	var err error
	faultsTo := a.stdout
	switch {
	case asJSON:
		encoder := json.NewEncoder(a.stdout)
		encoder.SetIndent("", "  ")
		err, faultsTo = encoder.Encode(ledger), a.stderr
	case state != "":
		err = a.listCards(ledger.Cards, state)
	default:
		err = a.printTotals(ledger)
	}
	faults := slices.Concat(ledger.Books, ledger.Errors)
	if err != nil || len(faults) == 0 {
		return err
	}
	fmt.Fprintf(faultsTo, "\n%v\n%s\n", faults, paletteFor(faultsTo).red(text.Count(len(faults), "error")))
	return errFailed
}

func (a *app) listCards(rows []proof.Row, state proof.State) error {
	table := tabwriter.NewWriter(a.stdout, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		line := fmt.Sprintf("%s\t%s\t%s:%d\t%s", row.Set, row.Name, row.File, row.Line, row.Detail)
		fmt.Fprintln(table, diag.Printable(strings.TrimSpace(line)))
	}
	fmt.Fprintf(table, "%s: %s\n", state, text.Count(len(rows), "card"))
	return table.Flush()
}

func (a *app) printTotals(ledger *proof.Ledger) error {
	states := slices.DeleteFunc(proof.States(), func(s proof.State) bool { return s == proof.Broken && ledger.Total.States[s] == 0 })
	totals := ledger.Sets
	if len(totals) > 1 {
		totals = append(slices.Clip(totals), ledger.Total)
	}
	table := tabwriter.NewWriter(a.stdout, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "set")
	for _, state := range states {
		fmt.Fprint(table, "\t", state)
	}
	fmt.Fprintln(table, "\tunwritten\tmutants\tkilled\tequivalent")
	for _, total := range totals {
		fmt.Fprint(table, diag.Printable(total.Set))
		for _, state := range states {
			fmt.Fprint(table, "\t", total.States[state])
		}
		fmt.Fprintf(table, "\t%d\t%d\t%d\t%d\n", total.Unwritten, total.Mutants, total.Killed, total.Equivalent)
	}
	return table.Flush()
}
