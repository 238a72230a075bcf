package format

import (
	"bufio"
	"fmt"
	"strings"
	"time"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/feature"
)

// The terminal's codes for styles.
const (
	bold   = "1"
	faint  = "2"
	red    = "31"
	green  = "32"
	yellow = "33"
)

// flushInterval keeps a long run visibly alive without a write for each scenario.
const flushInterval = 50 * time.Millisecond

// A page is what the text formats share: failures in full at the end, and the summary.
type page struct {
	out      *bufio.Writer
	color    bool
	failures []string
	flushed  time.Time
}

func (p *page) paint(style, s string) string {
	if s = diag.Printable(s); !p.color {
		return s
	}
	return "\x1b[" + style + "m" + s + "\x1b[0m"
}

func (p *page) note(r *scenario.Result) {
	if r.Verdict == scenario.Failed {
		p.failures = append(p.failures, p.paint(red, "FAILED")+" "+p.paint(bold, r.Title())+"\n"+r.Message())
	}
	if time.Since(p.flushed) > flushInterval {
		_ = p.out.Flush() // the writer keeps its error for Close
		p.flushed = time.Now()
	}
}

func (p *page) Close(tally scenario.Tally) error {
	for _, failure := range p.failures {
		fmt.Fprintf(p.out, "\n%s\n", failure)
	}
	fmt.Fprintln(p.out)
	if tally.KnownBugs > 0 {
		fmt.Fprintln(p.out, p.paint(yellow, text.Count(tally.KnownBugs, "known bug")+" failed as expected."))
	}
	if tally.Compiled > 0 {
		fmt.Fprintln(p.out, p.paint(yellow, "This was a dry run: nothing was played."))
	}
	style := green
	if tally.Failed > 0 || tally.Unjudged() == tally.Scenarios {
		style = red
	}
	fmt.Fprintln(p.out, p.paint(style, fmt.Sprintf("%d scenarios (%d passed, %d failed%s)", tally.Scenarios, tally.Scenarios-tally.Failed-tally.Unjudged(), tally.Failed, tally.Others())))
	return p.out.Flush()
}

// pretty prints every step.
type pretty struct {
	page
	feature *feature.File
}

func (p *pretty) Print(r *scenario.Result) {
	if r.Feature != p.feature {
		if p.feature != nil {
			fmt.Fprintln(p.out)
		}
		p.feature = r.Feature
		fmt.Fprintln(p.out, p.paint(bold, "Feature: "+r.Feature.Name))
	}
	remark := ""
	switch r.Verdict {
	case scenario.KnownBug:
		remark = p.paint(yellow, " (known bug)")
	case scenario.Unsupported, scenario.Incomparable, scenario.KnownDifference:
		remark = p.paint(yellow, " ("+r.Verdict.String()+": "+r.Failure.Message+")")
	}
	fmt.Fprintf(p.out, "\n  %s%s  %s\n", p.paint(bold, "Scenario: "+r.Title()), remark, p.paint(faint, "# "+r.Place()))
	for i, step := range r.Steps {
		mark, style := "-", faint
		switch statusOf(r, i) {
		case passed:
			mark, style = "✓", green
		case failed:
			mark, style = "✗", red
		}
		fmt.Fprintln(p.out, "    "+p.paint(style, mark+" "+keyword(r, i)+" "+step.Text))
	}
	if r.Trace != "" {
		fmt.Fprintln(p.out)
		for line := range strings.Lines(diag.Printable(r.Trace)) {
			fmt.Fprint(p.out, "    ", line)
		}
	}
	p.note(r)
}

// progress prints one character for each scenario.
type progress struct {
	page
	count, column int
}

const progressWidth = 70

func (p *progress) Print(r *scenario.Result) {
	if r.Trace != "" {
		p.endLine()
		fmt.Fprintf(p.out, "%s  %s\n%s", p.paint(bold, r.Title()), p.paint(faint, "# "+r.Place()), diag.Printable(r.Trace))
	}
	switch r.Verdict {
	case scenario.Failed:
		fmt.Fprint(p.out, p.paint(red, "F"))
	case scenario.KnownBug:
		fmt.Fprint(p.out, p.paint(yellow, "k"))
	case scenario.Unsupported:
		fmt.Fprint(p.out, p.paint(faint, "-"))
	case scenario.Incomparable:
		fmt.Fprint(p.out, p.paint(yellow, "?"))
	case scenario.KnownDifference:
		fmt.Fprint(p.out, p.paint(yellow, "d"))
	default:
		fmt.Fprint(p.out, ".")
	}
	p.count++
	if p.column++; p.column == progressWidth {
		p.endLine()
	}
	p.note(r)
}

func (p *progress) endLine() {
	if p.column > 0 {
		fmt.Fprintf(p.out, " %d\n", p.count)
		p.column = 0
	}
}

func (p *progress) Close(tally scenario.Tally) error {
	p.endLine()
	return p.page.Close(tally)
}
