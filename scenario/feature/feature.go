// Package feature reads .feature files into scenarios, and selects scenarios by line and by tag.
//
// It runs Gherkin's own parser, and refuses what that parser would silently drop: a mistyped step or heading
// that passes for a description, an outline without rows, a placeholder without a column, a file without scenarios.
package feature

import (
	"slices"
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/play"
)

// The limits of one file.
const (
	MaxSize  = text.MaxSize // bytes
	MaxLine  = 16 << 10     // bytes in a line, also after an outline's values are filled in
	MaxSteps = 1_000_000    // steps in all, once Backgrounds and outlines are written out

	maxFilled = 4 * MaxSize // bytes that outlines may grow to
	maxFaults = 20          // reported for one file
	maxTags   = 1000        // on one scenario
)

// File is a parsed feature file.
type File struct {
	Path      string
	Name      string
	Line      int // of the Feature heading
	Scenarios []*Scenario
}

// Scenario is one scenario, or one row of an outline, with what its tags say.
type Scenario struct {
	play.Scenario
	Rule      string   // the name of the Rule that it is under, if any
	Written   []string // its Tags, as they are spelled in the file
	Proves    []Mark   // card slugs
	Cites     []Mark   // rule numbers
	KnownBug  bool
	Generated bool

	own         span // with its tags; for an outline, without its Examples
	table       span // the head of its row's table
	backgrounds []span
	unnamed     []string // the values of its row that its name leaves out
}

// Mark is the value of a tag, and the tag's place.
type Mark struct {
	Value  string
	Line   int
	Source string // the whole line
}

// span is a range of lines, with both ends.
type span struct{ first, last int }

func (s span) has(line int) bool { return s.first <= line && line <= s.last }

// Covers reports whether the line, counted from 1, is one of the scenario's: its tags, heading, steps, Backgrounds or row.
func (s *Scenario) Covers(line int) bool {
	return line == s.Line || s.own.has(line) || s.table.has(line) ||
		slices.ContainsFunc(s.backgrounds, func(b span) bool { return b.has(line) })
}

// Title is the scenario's name, followed by those values of its row that the name leaves out.
func (s *Scenario) Title() string {
	if len(s.unnamed) == 0 {
		return s.Name
	}
	return s.Name + " (" + strings.Join(s.unnamed, ", ") + ")"
}

// Parse reads the decoded text of a feature file, which messages call path. Its error is a diag.List.
// A file with any fault yields no scenarios, since nobody knows which were lost.
func Parse(path, content string) (*File, error) {
	b := &builder{file: &File{Path: path}, lines: strings.Split(content, "\n")}
	for i, line := range b.lines {
		if len(line) > MaxLine {
			return nil, diag.List{diag.New(path, i+1, "this line is too long: the limit is %d bytes", MaxLine)}
		}
	}
	parser := gherkin.NewParser(b)
	parser.StopAtFirstError(true)
	if err := parser.Parse(&scanner{builder: b}, gherkin.NewMatcher(gherkin.DialectsBuiltin())); err != nil {
		b.syntaxError(err)
	} else {
		b.finish()
	}
	if len(b.faults) > 0 {
		b.faults.Sort()
		return nil, b.faults
	}
	return b.file, nil
}
