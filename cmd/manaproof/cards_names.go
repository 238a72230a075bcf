package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/internal/text"
)

func init() { registerUnder("cards", newCardsNames) }

func newCardsNames(a *app) *cobra.Command {
	var oracleFile string
	cmd := &cobra.Command{
		Use:   "names SET",
		Short: "Write a set's list of printed names from its Oracle extract",
		Long: "Write cards/SET/names.list: each printed name, with digests by which its block is checked where the extract is not at hand.\n" +
			"A set without an extract of its own lists the cards that it has, from any extract.\n" +
			"The list is marked UNFINISHED while any name has no block or row.",
		Example:           "  manaproof cards fetch atq\n  manaproof cards names atq",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: a.completeSet,
		RunE: func(_ *cobra.Command, args []string) error {
			auditor, err := a.cardAuditor(oracleFile)
			if err != nil {
				return err
			}
			set := strings.ToLower(args[0])
			names, missing, err := auditor.WriteList(".", set)
			if err != nil {
				return err
			}
			fmt.Fprintf(a.stdout, "%s lists %s, %d still to be written\n", account.ListPath(set), text.Count(names, "name"), missing)
			return nil
		},
	}
	oracleFlag(cmd, &oracleFile)
	return cmd
}
