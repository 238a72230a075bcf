package main

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/rules"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/gate"
)

func init() { register(newCI) }

// furtherChecks is the parts of the gate that follow its standard ones.
func (a *app) furtherChecks() []gate.Check {
	return []gate.Check{{Name: "probe", Run: a.probeCheck}}
}

// shownFaults is how many faults of one check are printed without --all.
const shownFaults = 10

func newCI(a *app) *cobra.Command {
	var junitFile string
	var all bool
	var engine engineFlags
	cmd := &cobra.Command{
		Use:   "ci",
		Short: "Run every check of the workspace",
		Long: "Run the features, and check the golden logs, the accounting, the ledger, the citations and a short probe. It changes nothing in the\n" +
			"workspace. In GitHub Actions each fault is printed as an annotation.",
		Example: "  manaproof ci\n  manaproof ci --junit report.xml",
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := errors.Join(engine.check(cmd), junitKind.Check(junitFile)); err != nil {
				return err
			}
			g, err := a.openGate()
			if err != nil {
				return err
			}
			stop, err := engine.start(cmd.Context(), &g.Options)
			if err != nil {
				return err
			}
			defer stop()
			bar := a.progress("checks", 0)
			g.Progress = bar.set
			report, err := g.Run(cmd.Context(), a.furtherChecks()...)
			if bar.finish(); err != nil {
				return err
			}
			a.printGate(report, all)
			if err := writeJUnit(report, junitFile); err != nil || report.Passed() {
				return err
			}
			return errFailed
		},
	}
	engine.add(cmd)
	cmd.Flags().StringVar(&junitFile, "junit", "", "write JUnit XML to `FILE`")
	cmd.Flags().BoolVar(&all, "all", false, fmt.Sprintf("print every fault, not only the first %d of each check", shownFaults))
	return cmd
}

func (a *app) openGate() (*gate.Gate, error) {
	suite, err := a.loadSuite(scenario.Selection{}, false)
	if err != nil {
		return nil, err
	}
	auditor := &account.Auditor{Pool: suite.Pool, Resources: a.resources()}
	edition, err := rules.Open(auditor.Resources)
	return &gate.Gate{Suite: suite, Prover: a.prover(auditor), Files: os.DirFS("."), Rules: edition}, err
}

func (a *app) printGate(report *gate.Report, all bool) {
	switch {
	case os.Getenv("GITHUB_ACTIONS") == "true":
		fmt.Fprint(a.stdout, report.Annotations(folderInRepository()))
	case all:
		fmt.Fprint(a.stdout, report.Faults(math.MaxInt))
	default:
		fmt.Fprint(a.stdout, report.Faults(shownFaults))
	}
	color := paletteFor(a.stdout)
	var failed []string
	for _, s := range report.Sections {
		verdict := color.green("ok  ")
		if len(s.Faults) > 0 {
			verdict, failed = color.red("FAIL"), append(failed, s.Name)
		}
		fmt.Fprintf(a.stdout, "%s  %-11s  %s\n", verdict, s.Name, diag.Printable(s.Summary))
	}
	if len(failed) > 0 {
		fmt.Fprintln(a.stdout, color.red("The gate failed: "+strings.Join(failed, ", ")))
	} else {
		fmt.Fprintln(a.stdout, color.green("The gate passed."))
	}
}

// folderInRepository is the workspace's path as GitHub needs it, from the root of the checkout.
func folderInRepository() string {
	here, _ := os.Getwd()
	folder, err := filepath.Rel(os.Getenv("GITHUB_WORKSPACE"), here)
	if err != nil || !filepath.IsLocal(folder) {
		return "."
	}
	return filepath.ToSlash(folder)
}

var junitKind = atomicfile.Kind{Name: "JUnit report", Start: `(?s:<[?!].*?>\s*)*<testsuites?\b`}

func writeJUnit(report *gate.Report, file string) error {
	if file == "" {
		return nil
	}
	var document bytes.Buffer
	if err := report.WriteJUnit(&document); err != nil {
		return err
	}
	return junitKind.WriteFile(file, document.Bytes())
}
