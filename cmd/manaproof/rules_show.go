package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/rules"
)

func init() { registerUnder("rules", newRulesShow) }

func newRulesShow(a *app) *cobra.Command {
	var file string
	cmd := &cobra.Command{
		Use:     "show NUMBER...",
		Short:   "Print a rule with its subrules and examples",
		Example: "  manaproof rules show 704.5g\n  manaproof rules show 613",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			doc, err := a.openRules(file)
			if err != nil {
				return err
			}
			if doc == nil {
				return a.errNoRules()
			}
			var paragraphs []string
			for _, arg := range args {
				if strings.EqualFold(arg, "CR") && len(args) > 1 { // a citation pasted without quotes
					continue
				}
				n, ok := rules.ParseNumber(arg)
				if !ok {
					return usagef("%q is not a rule's number, such as 704, 704.5 or 704.5g", arg)
				}
				found := doc.Under(n)
				if found == nil {
					return failedf("%s", strings.TrimSpace(fmt.Sprintf("CR %s does not exist in the rules of %s. %s", n, doc.Edition, rules.NewLock(doc).Hint(n))))
				}
				for _, rule := range found {
					paragraphs = append(paragraphs, rule.String())
				}
			}
			fmt.Fprintln(a.stdout, diag.Printable(strings.Join(paragraphs, "\n\n")))
			return nil
		},
	}
	cmd.Flags().StringVar(&file, "rules", "", "read the edition in `FILE`")
	return cmd
}
