package main

import (
	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/internal/text"
)

func init() { registerUnder("golden", newGoldenDiff) }

func newGoldenDiff(a *app) *cobra.Command {
	var all bool
	cmd := &cobra.Command{
		Use:               "diff [PATH...]",
		Short:             "Show each distinct change to the golden logs once, with the logs that it touches",
		Example:           "  manaproof golden diff\n  manaproof golden diff features/combat.feature --all",
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: completeFeatures,
		RunE: func(cmd *cobra.Command, paths []string) error {
			s, err := a.surveyGoldens(cmd.Context(), paths)
			if err != nil {
				return err
			}
			for i := range s.Changes {
				s.printChange(i, all)
			}
			s.printOrphans(false)
			s.printf("%s (%d match, %d differ), %s\n", text.Count(s.Checked, "golden log"), s.Checked-len(s.Differences),
				len(s.Differences), text.Count(len(s.Changes), "distinct change"))
			return s.verdict(len(s.Differences)+len(s.Orphans) == 0)
		},
	}
	cmd.Flags().BoolVar(&all, "all", false, "show every file's whole difference")
	return cmd
}
