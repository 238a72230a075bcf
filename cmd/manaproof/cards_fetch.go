package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/internal/resources"
	"github.com/manaproof/manaproof/internal/text"
)

func init() { registerUnder("cards", newCardsFetch) }

func newCardsFetch(a *app) *cobra.Command {
	fetcher := oracle.Fetcher{Client: a.downloader()}
	cmd := &cobra.Command{
		Use:     "fetch SET",
		Short:   "Download a set's Oracle extract from Scryfall",
		Long:    "Download the set with Scryfall's code SET into the resources folder. A failed download leaves the old file whole.",
		Example: "  manaproof cards fetch kld",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			bar := a.progress("fetching cards", 0)
			fetcher.Progress = bar.set
			extract, err := fetcher.Fetch(cmd.Context(), resources.Find(a.resourcesFlag), args[0])
			bar.finish()
			if err != nil {
				return err
			}
			fmt.Fprintf(a.stdout, "%s saved in %s\n", text.Count(len(extract.Cards), "card"), extract.File)
			return nil
		},
	}
	cmd.Flags().StringVar(&fetcher.BaseURL, "base-url", oracle.ScryfallURL, "the `URL` of Scryfall's API or a stand-in")
	return cmd
}
