package gate

import (
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/feature"
	"github.com/manaproof/manaproof/scenario/format"
	"github.com/manaproof/manaproof/scenario/play"
)

// Faults writes out at most limit faults of each section.
func (r *Report) Faults(limit int) string {
	var b strings.Builder
	for _, s := range r.Sections {
		for _, d := range s.Faults[:min(len(s.Faults), limit)] {
			fmt.Fprintf(&b, "%v\n\n", d)
		}
		if hidden := len(s.Faults) - limit; hidden > 0 {
			fmt.Fprintf(&b, "%s: %d more not shown\n\n", s.Name, hidden)
		}
	}
	return diag.Printable(b.String())
}

var (
	annotationText     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	annotationProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// Annotations writes each fault as one GitHub Actions workflow command. Folder is where the workspace lies in the repository.
func (r *Report) Annotations(folder string) string {
	var b strings.Builder
	for _, s := range r.Sections {
		for _, d := range s.Faults {
			b.WriteString("::error ")
			if d.File != "" {
				fmt.Fprintf(&b, "file=%s,", annotationProperty.Replace(diag.Printable(path.Join(folder, d.File))))
			}
			if d.Line > 0 {
				fmt.Fprintf(&b, "line=%d,", d.Line)
			}
			fmt.Fprintf(&b, "title=%s::%s\n", annotationProperty.Replace("manaproof "+s.Name), annotationText.Replace(diag.Printable(d.Error())))
		}
	}
	return b.String()
}

// WriteJUnit writes one test case for each scenario, each fault of another check, and each other check that passed.
func (r *Report) WriteJUnit(w io.Writer) error {
	printer, err := format.New("junit", w, false)
	if err != nil {
		return err
	}
	results := slices.Clip(r.Results)
	for _, s := range r.Sections {
		if s.Name != featuresCheck {
			results = append(results, s.asResults()...)
		}
	}
	var tally scenario.Tally
	for i := range results {
		tally.Add(&results[i])
		printer.Print(&results[i])
	}
	return printer.Close(tally)
}

func (s *Section) asResults() (results []scenario.Result) {
	testCase := func(name, file string, line int) *scenario.Case {
		return &scenario.Case{
			Scenario: &feature.Scenario{Scenario: play.Scenario{Name: name, File: file, Line: line}},
			Feature:  &feature.File{Name: "manaproof ci"},
		}
	}
	if len(s.Faults) == 0 {
		return []scenario.Result{{Case: testCase(s.Name, "", 0), Verdict: scenario.Passed, Duration: s.Duration}}
	}
	for _, d := range s.Faults {
		results = append(results, scenario.Result{Case: testCase(s.Name+": "+d.Message, d.File, d.Line), Verdict: scenario.Failed, Failure: &play.Failure{Diagnostic: d}})
	}
	return results
}
