package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/rules"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/proof"
	"github.com/manaproof/manaproof/scenario/report"
)

func init() { register(newReport) }

type reportCommand struct {
	*app
	out, oracleFile string
	builtin, own    bool
	engine          engineFlags
}

func newReport(a *app) *cobra.Command {
	c := &reportCommand{app: a}
	cmd := &cobra.Command{
		Use:   "report",
		Short: "Write the ledger, the scenarios and their boards as static HTML",
		Long: "Play every scenario, prove every card, and write pages that open without a server or a network.\n" +
			"An older report in the folder is replaced, and no other file is. The status is 0 once the report is written,\n" +
			"whatever fails in it: 'manaproof ci' is the gate.",
		Example: "  manaproof report\n  manaproof report --own --out public\n  manaproof report --builtin",
		RunE:    func(cmd *cobra.Command, _ []string) error { return c.run(cmd) },
	}
	cmd.Flags().StringVarP(&c.out, "out", "o", "report", "write the pages into `DIR`")
	cmd.Flags().BoolVar(&c.builtin, "builtin", false, "report on the cards and scenarios that the binary carries")
	cmd.Flags().BoolVar(&c.own, "own", false, "leave out the shipped sets")
	c.engine.add(cmd)
	oracleFlag(cmd, &c.oracleFile)
	cobra.CheckErr(cmd.MarkFlagDirname("out"))
	return cmd
}

func (c *reportCommand) run(cmd *cobra.Command) error {
	if err := c.engine.check(cmd); err != nil {
		return err
	}
	switch {
	case c.out == "":
		return usagef("--out needs a folder")
	case c.own && c.builtin:
		return usagef("--own leaves out all that --builtin reports on")
	}
	src, err := c.source()
	if err != nil {
		return err
	}
	stop, err := c.engine.start(cmd.Context(), &src.Options)
	if err != nil {
		return err
	}
	defer stop()
	if c.engine.name != "" {
		src.Title += ", played on " + c.engine.name
	}
	bar := c.progress("mutants", 0)
	src.Prover.Progress = bar.set
	built, err := report.Write(cmd.Context(), src, c.out)
	if bar.finish(); err != nil {
		return err
	}
	index, err := filepath.Abs(filepath.Join(c.out, report.Index))
	if err != nil {
		return err
	}
	fmt.Fprintf(c.stdout, "%s (%d failed%s), %s, %s\nWrote %s (%.1f MB). Open %s\n",
		text.Count(built.Scenarios.Scenarios, "scenario"), built.Scenarios.Failed, built.Scenarios.Others(), text.Count(built.Cards.States[proof.Live], "live card"),
		text.Count(built.GoldenDifferences, "golden difference"), text.Count(built.Files, "file"), float64(built.Bytes)/1e6, diag.Printable(index))
	return nil
}

func (c *reportCommand) source() (src report.Source, err error) {
	auditor, err := c.cardAuditor(c.oracleFile)
	if err != nil {
		return src, err
	}
	if w := scenario.Open("."); !c.builtin && !c.own && w.Features == nil && w.Cards == nil {
		c.builtin = true
		c.warnf("there is no %s folder here, so the report is on the embedded scenarios", scenario.FeaturesFolder)
	}
	here, err := os.Getwd()
	if err != nil {
		return src, err
	}
	src.Title, src.Shipped = filepath.Base(here), c.builtin
	if c.builtin {
		src.Title, auditor.Pool = "The shipped suite", cards.Builtin()
	}
	src.Version = "Card pool " + auditor.Pool.Hash()
	src.Prover = c.prover(auditor)
	src.Sets = slices.DeleteFunc(slices.Clone(auditor.Pool.Sets), func(set *cards.Set) bool { return c.own && set.Builtin })
	if src.Suite, err = c.loadSuite(scenario.Selection{}, c.builtin); err != nil {
		return src, err
	}
	src.Lock, err = rules.OpenLock(os.DirFS("."))
	return src, err
}
