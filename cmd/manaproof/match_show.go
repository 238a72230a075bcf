package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/internal/diag"
)

func init() { registerUnder("match", newMatchShow) }

func newMatchShow(a *app) *cobra.Command {
	return &cobra.Command{
		Use:     "show FILE",
		Short:   "Summarize a match record",
		Long:    "Tell each game's start and end, the sideboarding that its lists imply, and the cards that the opponent showed.",
		Example: "  manaproof match show m.mtgr",
		Args:    cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			record, err := checkedRecord(args[0])
			if err == nil {
				fmt.Fprint(a.stdout, diag.Printable(record.Summary()))
			}
			return err
		},
	}
}
