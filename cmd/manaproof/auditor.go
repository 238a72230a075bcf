package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cards"
)

// oracleFlag adds --oracle to a command that reads Oracle extracts.
func oracleFlag(cmd *cobra.Command, file *string) {
	cmd.Flags().StringVar(file, "oracle", "", "read the Oracle extract in `FILE` (Scryfall or MTGJSON, plain or gzipped) in place of the downloaded ones")
}

// cardAuditor loads the workspace's cards, to be compared with oracleFile or, if that is "", with the downloaded extracts.
func (a *app) cardAuditor(oracleFile string) (*account.Auditor, error) {
	relaxCollector()
	pool, err := cards.LoadWorkspace(os.DirFS("."))
	if err != nil {
		return nil, err
	}
	if oracleFile == "" {
		return &account.Auditor{Pool: pool, Resources: a.resources()}, nil
	}
	extract, err := oracle.ReadFile(oracleFile)
	return &account.Auditor{Pool: pool, Oracle: extract}, err
}
