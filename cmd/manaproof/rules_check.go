package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/rules"
)

func init() { registerUnder("rules", newRulesCheck) }

type rulesCheck struct {
	*app
	file              string
	print, updateLock bool
}

func newRulesCheck(a *app) *cobra.Command {
	c := rulesCheck{app: a}
	cmd := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Check every citation of the rules",
		Long: "Check each CR citation and @cr: tag in the workspace, or under the paths. The number must exist and, if the rules\n" +
			"are at hand, its text must be what " + rules.LockPath + " (or the built-in lock) has for it.",
		Example: "  manaproof rules check\n  manaproof rules check --print features/combat.feature\n  manaproof rules check --rules next-edition.txt",
		Args:    cobra.ArbitraryArgs,
		RunE:    func(_ *cobra.Command, paths []string) error { return c.run(paths) },
	}
	cmd.Flags().StringVar(&c.file, "rules", "", "compare with the edition in `FILE`")
	cmd.Flags().BoolVar(&c.print, "print", false, "show each citation beside its rule's text")
	cmd.Flags().BoolVar(&c.updateLock, "update-lock", false, "accept the compared edition and write "+rules.LockPath)
	return cmd
}

func (c *rulesCheck) run(paths []string) error {
	if c.updateLock && len(paths) > 0 {
		return usagef("--update-lock takes no paths: the lock holds for the whole workspace")
	}
	doc, err := c.openRules(c.file)
	if err != nil {
		return err
	}
	if doc == nil && (c.print || c.updateLock) {
		return c.errNoRules()
	}
	lock, err := rules.OpenLock(os.DirFS("."))
	if err != nil {
		return err
	}
	if len(paths) == 0 {
		paths = []string{"."}
	}
	var citations []rules.Citation
	for _, path := range paths {
		found, err := rules.ScanPath(path)
		if err != nil {
			return err
		}
		citations = append(citations, found...)
	}
	report := rules.Check(citations, lock, doc)
	if c.print {
		c.printCitations(report)
	}
	if c.updateLock {
		return c.accept(report, rules.Check(citations, rules.NewLock(doc), doc))
	}
	return c.conclude(report)
}

func (c *rulesCheck) printCitations(report *rules.Report) {
	color := paletteFor(c.stdout)
	for _, n := range report.Numbers() {
		rule, ok := report.Document.Rule(n)
		if !ok {
			continue
		}
		fmt.Fprintln(c.stdout, color.bold("CR "+string(n)), diag.Printable(rule.Text))
		for _, at := range report.Cited[n] {
			fmt.Fprintln(c.stdout, diag.Printable(fmt.Sprintf("  %s:%d: %s", at.File, at.Line, strings.TrimSpace(at.Source))))
		}
		fmt.Fprintln(c.stdout)
	}
}

// accept writes the new lock, unless a citation would fail under it.
func (c *rulesCheck) accept(before, after *rules.Report) error {
	if len(after.Changes) > 0 {
		fmt.Fprintln(c.stdout, after.Diagnostics())
		return failedf("the lock was not written: correct these citations first")
	}
	if err := atomicfile.WriteFile(rules.LockPath, after.Lock.Bytes()); err != nil {
		return err
	}
	for _, change := range before.Changes {
		fmt.Fprintln(c.stdout, "accepted:", change)
	}
	fmt.Fprintln(c.stdout, "wrote", rules.LockPath)
	return c.conclude(after)
}

func (c *rulesCheck) conclude(report *rules.Report) error {
	summary := diag.Printable(report.Summary())
	if len(report.Changes) == 0 {
		fmt.Fprintln(c.stdout, summary)
		return nil
	}
	fmt.Fprintf(c.stdout, "%v\n\n%s\n", report.Diagnostics(), paletteFor(c.stdout).red(summary))
	if report.Document != nil && report.Document.Edition != report.Lock.Edition {
		fmt.Fprintln(c.stdout, "To move to that edition, read these with --print, correct them, and run again with --update-lock.")
	}
	return errFailed
}
