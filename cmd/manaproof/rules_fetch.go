package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/resources"
	"github.com/manaproof/manaproof/rules"
)

func init() { registerUnder("rules", newRulesFetch) }

func newRulesFetch(a *app) *cobra.Command {
	fetcher := rules.Fetcher{Client: a.downloader()}
	cmd := &cobra.Command{
		Use:     "fetch",
		Short:   "Download the Comprehensive Rules",
		Long:    "Download the edition that Wizards' rules page links to into the resources folder. A failed download leaves the old file whole.",
		Example: "  manaproof rules fetch",
		RunE: func(cmd *cobra.Command, _ []string) error {
			bar := a.progress("fetching the rules", 1)
			doc, err := fetcher.Fetch(cmd.Context(), resources.Find(a.resourcesFlag))
			bar.finish()
			if err != nil {
				return err
			}
			fmt.Fprintf(a.stdout, "the rules of %s saved in %s\n", diag.Printable(doc.Edition), doc.File)
			return nil
		},
	}
	cmd.Flags().StringVar(&fetcher.BaseURL, "base-url", rules.PageURL, "the `URL` of the rules page, or of a site that has it at /en/rules")
	return cmd
}
