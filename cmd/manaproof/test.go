package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/format"
	"github.com/manaproof/manaproof/scenario/play"
)

func init() { register(newTest) }

// prettyUpTo is the most scenarios whose steps are all printed when no format is asked for.
const prettyUpTo = 10

type testCommand struct {
	*app
	selection      scenario.Selection
	options        scenario.Options
	format, shard  string
	tags           []string
	builtin, watch bool
	engine         engineFlags
	emit           bool
	cardList       string
}

func newTest(a *app) *cobra.Command {
	t := &testCommand{app: a}
	cmd := &cobra.Command{
		Use:        "test [PATH[:LINE]...]",
		SuggestFor: []string{"run"},
		Short:      "Run scenarios",
		Long: "Run the scenarios under features/, or those under the paths. LINE may be any line of a scenario.\n" +
			"The status is 0 if all pass, 1 if one fails, and 2 if a file cannot be read or nothing is selected.",
		Example: "  manaproof test\n  manaproof test features/terror.feature:9 --trace\n" +
			"  manaproof test --tags '@cr:613* and not @known-bug' --format junit > results.xml",
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: completeFeatures,
		RunE:              t.runE,
	}
	flags := cmd.Flags()
	flags.StringArrayVarP(&t.tags, "tags", "t", nil, "only scenarios whose tags satisfy `EXPR`, with and, or, not, parentheses and a final *")
	flags.StringVarP(&t.selection.Name, "name", "n", "", "only scenarios whose name contains `TEXT`, or matches it as a regular expression")
	flags.StringVar(&t.selection.Card, "card", "", "only scenarios tagged as proof of `CARD`")
	flags.StringVar(&t.shard, "shard", "", "only part `I/N` of the scenarios, counting from 1")
	flags.StringVarP(&t.format, "format", "f", "", "print as `FORMAT`: "+strings.Join(format.Names, ", ")+" (default pretty for a few scenarios, else progress)")
	flags.BoolVar(&t.options.DryRun, "dry-run", false, "check phrases, names and files, and play nothing")
	flags.BoolVar(&t.options.Trace, "trace", false, "print each Request and event")
	flags.IntVarP(&t.options.Jobs, "jobs", "j", 0, "run `N` scenarios at once (default one for each core)")
	flags.BoolVarP(&t.watch, "watch", "w", false, "run again whenever a file changes, until Ctrl-C")
	flags.BoolVar(&t.builtin, "builtin", false, "run the suite that the binary carries")
	flags.BoolVar(&t.selection.RealCards, "real-cards", false, "only scenarios without fixtures")
	flags.StringVar(&t.cardList, "card-list", "", "only scenarios whose cards are all in `FILE`, one name on each line")
	flags.BoolVar(&t.emit, "emit", false, "print the scenarios as an adapter gets them, and play nothing")
	flags.BoolVar(&t.options.UpdateBaseline, "update-baseline", false, "write this run's differences to the baseline")
	t.engine.add(cmd)
	cobra.CheckErr(errors.Join(
		cmd.RegisterFlagCompletionFunc("card", a.completeCard),
		cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(format.Names, cobra.ShellCompDirectiveNoFileComp)),
	))
	return cmd
}

func (t *testCommand) runE(cmd *cobra.Command, paths []string) error {
	t.selection.Paths = paths
	if len(t.tags) > 1 {
		t.selection.Tags = "(" + strings.Join(t.tags, ") and (") + ")"
	} else {
		t.selection.Tags = strings.Join(t.tags, "")
	}
	var err error
	if t.selection.Shard, t.selection.Shards, err = parseShard(t.shard); err != nil {
		return err
	}
	if t.format != "" {
		if _, err := format.New(t.format, t.stdout, false); err != nil {
			return usageError{err}
		}
	}
	if err := t.engine.check(cmd); err != nil {
		return err
	}
	if t.cardList != "" {
		if t.selection.Cards, err = scenario.ReadCardList(t.cardList); err != nil {
			return err
		}
	}
	switch {
	case t.options.UpdateBaseline && t.engine.baseline == "":
		return usagef("--update-baseline needs --baseline")
	case t.engine.command != "" && (t.emit || t.options.DryRun):
		return usagef("--emit and --dry-run play nothing, so they take no --engine")
	case t.options.Jobs < 0:
		return usagef("--jobs cannot be negative")
	case t.watch && t.builtin:
		return usagef("the built-in suite never changes, so there is nothing to watch")
	case !t.watch:
		return t.once(cmd.Context())
	}
	scenario.Watch(cmd.Context(), ".", paths, func() {
		if isTerminal(t.stdout) {
			fmt.Fprint(t.stdout, "\x1b[H\x1b[2J")
		}
		if err := t.once(cmd.Context()); cmd.Context().Err() == nil {
			exitStatus(t.stderr, cmd.CommandPath(), err)
			fmt.Fprintln(t.stderr, "Watching for changes. Ctrl-C ends.")
		}
	})
	return cmd.Context().Err()
}

func (t *testCommand) once(ctx context.Context) error {
	suite, err := t.loadSuite(t.selection, t.builtin)
	if errors.Is(err, scenario.ErrNoScenarios) && len(t.selection.Paths) == 0 && !t.builtin && scenario.Open(".").Features == nil {
		return fmt.Errorf("%w\nStart a workspace with 'manaproof init', or run the shipped suite with 'manaproof test --builtin'", err)
	} else if err != nil {
		return err
	}
	if t.emit {
		return t.emitScenarios(suite)
	}
	options := t.options
	stop, err := t.engine.start(ctx, &options)
	if err != nil {
		return err
	}
	defer stop()
	name := t.format
	if name == "" {
		if name = "progress"; len(suite.Cases) <= prettyUpTo {
			name = "pretty"
		}
	}
	printer, err := format.New(name, t.stdout, bool(paletteFor(t.stdout)))
	if err != nil {
		return err
	}
	report, finish := printer.Print, func() {}
	if !isTerminal(t.stdout) { // on a terminal, the results themselves show progress
		bar := t.progress("scenarios", len(suite.Cases))
		report, finish = func(r *scenario.Result) { printer.Print(r); bar.add(1) }, bar.finish
	}
	differing := 0
	tally, err := suite.Run(ctx, options, func(r *scenario.Result) {
		if options.UpdateBaseline {
			options.Baseline.Record(r)
		}
		if report(r); r.Verdict == scenario.Failed && r.Failure.Class == play.GoldenMismatch {
			differing++
		}
	})
	if finish(); err == nil && options.UpdateBaseline {
		err = options.Baseline.Save()
	}
	if err != nil {
		return err
	}
	switch err := printer.Close(tally); {
	case err != nil:
		return err
	case tally.Unreadable > 0:
		return fmt.Errorf("%s cannot be read", text.Count(tally.Unreadable, "feature file"))
	case differing > 1 && !t.builtin:
		fmt.Fprintf(t.stderr, "%d of them fail at a golden log. To see each distinct change once: %s golden review\n", differing, t.command())
		return errFailed
	case tally.Failed > 0:
		return errFailed
	case options.Outside != nil && tally.Passed() == 0:
		fmt.Fprintln(t.stderr, scenario.ErrNothingPassed)
		return errFailed
	}
	return nil
}
