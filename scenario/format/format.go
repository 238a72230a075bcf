// Package format prints the results of a run, for people and for other programs.
package format

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/manaproof/manaproof/scenario"
)

// Names lists the formats.
var Names = []string{"pretty", "progress", "junit", "cucumber", "cucumber-canonical"}

// Printer takes a run's results in order.
type Printer interface {
	Print(*scenario.Result)
	// Close ends the output, and returns the first error in writing any of it.
	Close(scenario.Tally) error
}

// New returns the printer for a format. Only the text formats use color.
func New(name string, w io.Writer, color bool) (Printer, error) {
	out := bufio.NewWriter(w)
	switch strings.ToLower(name) {
	case "pretty":
		return &pretty{page: page{out: out, color: color}}, nil
	case "progress":
		return &progress{page: page{out: out, color: color}}, nil
	case "junit":
		return &junit{out: out, names: map[[2]string]int{}}, nil
	case "cucumber":
		return &cucumber{out: out}, nil
	case "cucumber-canonical":
		return &cucumber{out: out, before: `{"implementation":"manaproof","features":`, after: "}"}, nil
	}
	return nil, fmt.Errorf("unknown format %q: use %s", name, strings.Join(Names, ", "))
}

// A stepStatus is what came of one step, in Cucumber's words.
type stepStatus string

const (
	passed  stepStatus = "passed"
	failed  stepStatus = "failed"
	skipped stepStatus = "skipped"
)

func statusOf(r *scenario.Result, step int) stepStatus {
	switch {
	case r.Verdict == scenario.Failed && step == min(max(r.Failure.Step, 0), len(r.Steps)-1):
		return failed
	case step < r.Played:
		return passed
	}
	return skipped
}

// keyword is a step's keyword as one would write it.
func keyword(r *scenario.Result, step int) string {
	if step > 0 && r.Steps[step].Kind == r.Steps[step-1].Kind {
		return "And"
	}
	return r.Steps[step].Kind.String()
}
