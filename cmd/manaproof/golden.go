package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/goldenlog"
)

func init() {
	register(func(*app) *cobra.Command {
		return group("golden", "Compare, review and update golden logs", "  manaproof golden diff\n  manaproof golden review")
	})
}

// How much of a change is shown unless all is asked for.
const (
	examplesShown  = 4
	editLinesShown = 8
	scenariosShown = 10
)

// A survey is the golden logs under some paths, as the golden commands print them.
type survey struct {
	*app
	*goldenlog.Review
	failures []scenario.Result
	colors   palette
}

// surveyGoldens compares the logs, and prints the failures of the scenarios that could offer none.
func (a *app) surveyGoldens(ctx context.Context, paths []string) (*survey, error) {
	suite, err := a.loadSuite(scenario.Selection{Paths: paths}, false)
	if err != nil {
		return nil, err
	}
	s := &survey{app: a, colors: paletteFor(a.stdout)}
	bar := a.progress("golden logs", 0)
	s.Review, s.failures, err = suite.SurveyGoldens(ctx, bar.set)
	bar.finish()
	if err != nil {
		return nil, err
	}
	if s.Checked+len(s.Orphans)+len(s.failures) == 0 {
		return nil, fmt.Errorf("%w check a golden log. End one with: Then the log matches its golden file", scenario.ErrNoScenarios)
	}
	for _, r := range s.failures {
		fmt.Fprintf(a.stdout, "%s %s\n%s\n\n", s.colors.red("FAILED"), diag.Printable(r.Title()), r.Message())
	}
	return s, nil
}

// verdict is a command's error, given whether all differences are dealt with.
func (s *survey) verdict(settled bool) error {
	var tally scenario.Tally
	for i := range s.failures {
		tally.Add(&s.failures[i])
	}
	switch {
	case tally.Unreadable > 0:
		return fmt.Errorf("%s cannot be read", text.Count(tally.Unreadable, "feature file"))
	case tally.Failed > 0:
		return failedf("%s failed, and offered no log", text.Count(tally.Failed, "scenario"))
	case !settled:
		return errFailed
	}
	return nil
}

func (s *survey) printf(format string, args ...any) {
	fmt.Fprint(s.stdout, diag.Printable(fmt.Sprintf(format, args...)))
}

// printChange shows a change once, with its count and scenarios.
func (s *survey) printChange(i int, all bool) {
	change := s.Changes[i]
	what := map[goldenlog.Status]string{goldenlog.Changed: "changed", goldenlog.Missing: "new", goldenlog.Renamed: "renamed"}[change.Status]
	fmt.Fprintln(s.stdout, s.colors.bold(fmt.Sprintf("Change %d of %d: %s %s", i+1, len(s.Changes), text.Count(len(change.Differences), "log"), what)))
	if !all {
		s.printExamples(change)
	}
	for n, d := range change.Differences {
		switch {
		case all:
			s.printFile(d)
		case n == scenariosShown:
			s.printf("  … and %d more\n\n", len(change.Differences)-n)
			return
		case d.Status == goldenlog.Renamed:
			s.printf("  renamed %s -> %s\n", d.From, d.Path)
		default:
			s.printf("  %s\n", d.Scenario)
			fmt.Fprintln(s.stdout, "    "+s.colors.faint(diag.Printable(d.Path)))
		}
	}
	s.printf("\n")
}

func (s *survey) printExamples(change *goldenlog.Change) {
	examples := change.Examples()
	shown := examples[:min(len(examples), examplesShown)]
	for _, e := range shown {
		s.printLines(" ", []string{e.Above})
		s.printLines("-", e.Old)
		s.printLines("+", e.New)
	}
	if more := len(change.Edits) - len(shown); len(examples) > len(shown) {
		s.printf("  … and %s, of %s\n", text.Count(more, "more edit"), text.Count(len(examples)-len(shown), "other kind"))
	} else if more > 0 {
		s.printf("  … and %s of the same kind\n", text.Count(more, "more edit"))
	}
}

func (s *survey) printLines(sign string, lines []string) {
	for n, line := range lines {
		if n == editLinesShown {
			s.printDiffLine(sign + " … and " + text.Count(len(lines)-n, "more line"))
			return
		}
		s.printDiffLine(sign + " " + line)
	}
}

func (s *survey) printDiffLine(line string) {
	switch line = diag.Printable(line); line[0] {
	case '-':
		line = s.colors.red(line)
	case '+':
		line = s.colors.green(line)
	default:
		line = s.colors.faint(line)
	}
	fmt.Fprintln(s.stdout, "  "+line)
}

// printFile shows all that differs in one file.
func (s *survey) printFile(d *goldenlog.Difference) {
	s.printf("%s: %s\n", d.Path, d.Scenario)
	switch d.Status {
	case goldenlog.Renamed:
		s.printf("  renamed from %s\n", d.From)
	case goldenlog.Missing:
		for line := range strings.Lines(d.New) {
			s.printDiffLine("+" + strings.TrimSuffix(line, "\n"))
		}
	default:
		for line := range strings.Lines(goldenlog.Diff(d.Old, d.New)) {
			s.printDiffLine(strings.TrimSuffix(line, "\n"))
		}
	}
}

// printOrphans lists the orphans. While renames are still to be made, their old files show as renames only.
func (s *survey) printOrphans(withRenamed bool) {
	renamed, listed := map[string]bool{}, false
	for _, d := range s.Differences {
		renamed[d.From] = !withRenamed
	}
	for _, d := range s.Orphans {
		if !renamed[d.Path] {
			s.printf("orphan %s\n", d.Path)
			listed = true
		}
	}
	if listed {
		s.printf("No scenario checks an orphan. 'manaproof golden update --prune' removes them.\n")
	}
}
