package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/rules"
	"github.com/manaproof/manaproof/scenario"
)

func init() { registerUnder("rules", newRulesCoverage) }

type rulesCoverage struct {
	*app
	builtin, asJSON, list bool
}

func newRulesCoverage(a *app) *cobra.Command {
	c := rulesCoverage{app: a}
	cmd := &cobra.Command{
		Use:   "coverage [PATH...]",
		Short: "Count, by chapter, the rules that a passing scenario shows",
		Long: "Run the scenarios that have an @cr: tag. A rule counts only if one that passes carries exactly its number.\n" +
			"In a folder without features/, the embedded scenarios are counted.",
		Example:           "  manaproof rules coverage\n  manaproof rules coverage --list features/combat.feature\n  manaproof rules coverage --builtin --json",
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: completeFeatures,
		RunE:              func(cmd *cobra.Command, paths []string) error { return c.run(cmd.Context(), paths) },
	}
	cmd.Flags().BoolVar(&c.builtin, "builtin", false, "count the embedded scenarios")
	cmd.Flags().BoolVar(&c.asJSON, "json", false, "print each chapter's covered and uncovered rules as JSON")
	cmd.Flags().BoolVar(&c.list, "list", false, "also list the covered rules")
	return cmd
}

func (c *rulesCoverage) run(ctx context.Context, paths []string) error {
	if !c.builtin && len(paths) == 0 && scenario.Open(".").Features == nil {
		c.builtin = true
		c.warnf("there is no %s folder here, so the embedded scenarios are counted", scenario.FeaturesFolder)
	}
	suite, err := c.loadSuite(scenario.Selection{Paths: paths}, c.builtin)
	if err != nil {
		return err
	}
	shown, failed, err := suite.RulesShown(ctx)
	if err != nil {
		return err
	}
	for _, r := range failed {
		c.warnf("%s fails, and counts for no rule", diag.Printable(r.Place()))
	}
	lock, err := rules.OpenLock(os.DirFS("."))
	if err != nil {
		return err
	}
	edition, err := c.openRules("")
	if err != nil {
		return err
	}
	chapters, unknown := rules.Coverage(lock, edition, shown)
	if err := c.print(chapters); err != nil || len(unknown) == 0 {
		return err
	}
	return failedf("there is no rule for @cr:%s; 'manaproof rules check' says where", strings.Join(unknown, ", @cr:"))
}

func (c *rulesCoverage) print(chapters []rules.Chapter) error {
	if c.asJSON {
		return json.NewEncoder(c.stdout).Encode(struct {
			Chapters []rules.Chapter `json:"chapters"`
		}{chapters})
	}
	table := tabwriter.NewWriter(c.stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "chapter\tcovered\trules")
	covered, total := 0, 0
	for _, chapter := range chapters {
		fmt.Fprintf(table, "%s %s\t%d\t%d\n", chapter.Number, diag.Printable(chapter.Title), len(chapter.Covered), chapter.Total())
		covered, total = covered+len(chapter.Covered), total+chapter.Total()
	}
	fmt.Fprintf(table, "total\t%d\t%d\n", covered, total)
	for _, chapter := range chapters {
		if c.list && len(chapter.Covered) > 0 {
			fmt.Fprintf(table, "\n%s\n", strings.Trim(fmt.Sprint(chapter.Covered), "[]"))
		}
	}
	return table.Flush()
}
