package report

import (
	"slices"
	"strings"

	"github.com/pmezard/go-difflib/difflib"

	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/goldenlog"
)

// contextLines is how many unchanged lines stand above and below a change.
const contextLines = 3

// goldens is how the golden files differ from the logs that the scenarios make now.
type goldens struct {
	Checked int
	Changes []goldenChange
	Files   []*goldenFile
	Orphans []string
	// Withheld is the scenarios that failed before their logs could be compared.
	Withheld []*outcome
}

// Faults counts the files that are not as they should be, or not known to be.
func (g *goldens) Faults() int { return g.differences() + len(g.Withheld) }

func (g *goldens) differences() int { return len(g.Files) + len(g.Orphans) }

// Matching counts the files that are.
func (g *goldens) Matching() int { return g.Checked - len(g.Files) }

// goldenChange is one distinct change, shown by example.
type goldenChange struct {
	Status   string
	Examples [][]diffRow
	Files    []*goldenFile
}

type goldenFile struct {
	Index              int
	Path, Status, From string
	Story              *outcome
	Hunks              [][]diffRow
}

// diffRow is a line of the file beside the line of the log that takes its place.
type diffRow struct{ Old, New diffCell }

type diffCell struct {
	Line    int // from 1; 0 shows no number
	Changed bool
	Spans   []span // none if this side has no line here
}

func newGoldens(review *goldenlog.Review, failures []scenario.Result, scenarios *scenarioList) *goldens {
	statuses := map[goldenlog.Status]string{goldenlog.Changed: "changed", goldenlog.Missing: "missing", goldenlog.Renamed: "renamed"}
	stories := map[string]*outcome{}
	for place, s := range scenarios.byPlace {
		stories[s.Title+" ("+place+")"] = s
	}
	g, files := &goldens{Checked: review.Checked}, map[*goldenlog.Difference]*goldenFile{}
	moved := map[string]bool{} // a renamed file is one fault, and no orphan besides
	for i, d := range review.Differences {
		moved[d.From] = true
		f := &goldenFile{Index: i + 1, Path: d.Path, Status: statuses[d.Status], From: d.From, Story: stories[d.Scenario]}
		if d.Status != goldenlog.Renamed {
			f.Hunks = sideBySide(splitLines(d.Old), splitLines(d.New))
		}
		g.Files, files[d] = append(g.Files, f), f
	}
	for _, from := range review.Changes {
		c := goldenChange{Status: statuses[from.Status]}
		for _, d := range from.Differences {
			c.Files = append(c.Files, files[d])
		}
		for _, e := range from.Examples() {
			c.Examples = append(c.Examples, pair(e.Old, e.New, 0, 0))
		}
		g.Changes = append(g.Changes, c)
	}
	for _, d := range review.Orphans {
		if !moved[d.Path] {
			g.Orphans = append(g.Orphans, d.Path)
		}
	}
	slices.Sort(g.Orphans)
	for _, r := range failures {
		g.Withheld = append(g.Withheld, scenarios.byPlace[r.Place()])
	}
	return g
}

func splitLines(log string) []string {
	if log == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(log, "\n"), "\n")
}

func sideBySide(old, now []string) (hunks [][]diffRow) {
	for _, group := range difflib.NewMatcher(old, now).GetGroupedOpCodes(contextLines) {
		var rows []diffRow
		for _, op := range group {
			rows = append(rows, pair(old[op.I1:op.I2], now[op.J1:op.J2], op.I1+1, op.J1+1)...)
		}
		hunks = append(hunks, rows)
	}
	return hunks
}

// pair sets lines side by side, numbering them from the first line numbers unless those are 0.
func pair(old, now []string, firstOld, firstNew int) []diffRow {
	cell := func(these, those []string, first, i int) (c diffCell) {
		switch {
		case i >= len(these):
			return c
		case i >= len(those):
			c = diffCell{Changed: true, Spans: []span{{"", these[i]}}}
		default:
			c = diffCell{Changed: these[i] != those[i], Spans: markDifference(these[i], those[i])}
		}
		if first > 0 {
			c.Line = first + i
		}
		return c
	}
	rows := make([]diffRow, max(len(old), len(now)))
	for i := range rows {
		rows[i] = diffRow{cell(old, now, firstOld, i), cell(now, old, firstNew, i)}
	}
	return rows
}

// markDifference sets off the words of a line from the first to the last in which the other differs.
func markDifference(line, other string) []span {
	these, those := strings.SplitAfter(line, " "), strings.SplitAfter(other, " ")
	same, head, tail := min(len(these), len(those)), 0, 0
	for head < same && these[head] == those[head] {
		head++
	}
	for head+tail < same && these[len(these)-1-tail] == those[len(those)-1-tail] {
		tail++
	}
	if head+tail == len(these) {
		return []span{{"", line}}
	}
	start := strings.Join(these[:head], "")
	words := strings.TrimSuffix(strings.Join(these[head:len(these)-tail], ""), " ")
	return []span{{"", start}, {"differs", words}, {"", line[len(start)+len(words):]}}
}
