package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/internal/text"
)

func init() { registerUnder("match", newMatchCheck) }

func newMatchCheck(a *app) *cobra.Command {
	return &cobra.Command{
		Use:     "check FILE",
		Short:   "Validate a match record",
		Long:    "Check a record's syntax, and that its headers, lists, card tables and events agree. The status is 1 if they don't.",
		Example: "  manaproof match check m.mtgr",
		Args:    cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			record, err := checkedRecord(args[0])
			if err != nil {
				return err
			}
			fmt.Fprintf(a.stdout, "%s: valid, %s\n", args[0], text.Count(len(record.Games), "game"))
			for _, number := range record.Incomplete() {
				fmt.Fprintf(a.stdout, "incomplete: the list of game %d is marked as unknown\n", number)
			}
			return nil
		},
	}
}
