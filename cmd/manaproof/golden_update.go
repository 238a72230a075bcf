package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/internal/text"
)

func init() { registerUnder("golden", newGoldenUpdate) }

func newGoldenUpdate(a *app) *cobra.Command {
	var prune bool
	cmd := &cobra.Command{
		Use:               "update [PATH...]",
		SuggestFor:        []string{"accept", "approve", "bless", "record"},
		Short:             "Accept every change to the golden logs, and write the missing ones",
		Example:           "  manaproof golden update\n  manaproof golden update features/combat.feature:12\n  manaproof golden update --prune",
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: completeFeatures,
		RunE: func(cmd *cobra.Command, paths []string) error {
			s, err := a.surveyGoldens(cmd.Context(), paths)
			if err != nil {
				return err
			}
			for _, d := range s.Differences {
				d.Settle(true)
			}
			written, err := s.Write(cmd.Context())
			if err != nil {
				return fmt.Errorf("%w\n%d of %d files are written, and the rest are as they were", err, written, len(s.Differences))
			}
			for _, d := range s.Differences {
				s.printf("wrote %s\n", d.Path)
			}
			// A failing scenario may have lost its golden step to a typing mistake.
			if prune && len(s.failures) == 0 {
				if err := s.Prune(); err != nil {
					return err
				}
				for _, d := range s.Orphans {
					s.printf("removed %s\n", d.Path)
				}
			} else {
				s.printOrphans(true)
			}
			s.printf("%s (%d written, %d unchanged)\n", text.Count(s.Checked, "golden log"), written, s.Checked-written)
			return s.verdict(true)
		},
	}
	cmd.Flags().BoolVar(&prune, "prune", false, "remove the golden files that no scenario checks, unless a scenario fails")
	return cmd
}
