package feature

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	gherkin "github.com/cucumber/gherkin/go/v42"

	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/play"
)

// A table is one Examples section.
type table struct {
	line    int
	head    span
	tags    []Mark
	columns []string
	index   map[string]int // by a column's folded name
	rows    []row
}

type row struct {
	line   int
	values []string
}

func (r row) without(columns map[int]bool) (values []string) {
	for i, value := range r.values {
		if !columns[i] {
			values = append(values, value)
		}
	}
	return values
}

func (b *builder) addRow(t *gherkin.Token) {
	number := t.Location.Line
	if len(b.block.tables) == 0 {
		if !strings.HasPrefix(trim(b.lines[number-2]), "|") {
			b.fault(number, "no step takes a table").Note(`If these are an outline's rows, put "Examples:" above them.`)
		}
		return
	}
	table := b.block.tables[len(b.block.tables)-1]
	values := make([]string, len(t.Items))
	for i, cell := range t.Items {
		values[i] = trim(cell.Text)
	}
	line := b.lines[number-1]
	switch after := trim(line[strings.LastIndexByte(line, '|')+1:]); {
	case after != "" && after[0] != '#':
		b.fault(number, "%q would be skipped: a row ends with |", after).Mark(after)
	case len(values) > 0 && !slices.ContainsFunc(values, func(v string) bool { return v != "" }):
		// A blank row, as spreadsheets leave them.
	case table.index == nil:
		table.columns, table.index, table.head.last = values, map[string]int{}, number
		for i, name := range values {
			if _, twice := table.index[text.Fold(name)]; twice && name != "" {
				b.fault(number, "two columns are named %q", name)
			}
			table.index[text.Fold(name)] = i
		}
	case len(values) != len(table.columns):
		b.fault(number, "this row has %s, and the table has %s", text.Count(len(values), "cell"), text.Count(len(table.columns), "column")).
			Note("A row starts and ends with |.")
	default:
		table.rows = append(table.rows, row{number, values})
	}
}

// expand adds a scenario for each row of an outline.
func (b *builder) expand(outline *block) {
	for _, table := range outline.tables {
		if len(table.rows) == 0 && len(b.faults) == 0 {
			b.fault(table.line, "these Examples have no rows, so the outline would never run")
		}
		named := map[int]bool{}
		for _, name := range brackets(outline.name) {
			if column, ok := table.index[text.Fold(name)]; ok {
				named[column] = true
			}
		}
		for _, row := range table.rows {
			if len(b.faults) > 0 {
				return
			}
			fill := func(s string, line int) string { return b.fill(s, line, table, row) }
			steps := slices.Clone(outline.steps)
			for i := range steps {
				step := &steps[i]
				if filled := fill(step.Text, step.Line); filled != step.Text {
					// Messages underline parts of the text, so the line that they quote has the values too.
					before := string([]rune(step.Source)[:step.Column-1])
					step.Text, step.Source = filled, before+filled
				}
				if len(step.Text) > MaxLine {
					b.fault(step.Line, "with its values this line is too long: the limit is %d bytes", MaxLine)
				}
				if step.Doc != nil {
					step.Doc = &play.DocString{Text: fill(step.Doc.Text, step.Doc.Line), Line: step.Doc.Line}
				}
			}
			tags := slices.Concat(b.rule.tags, outline.tags, table.tags)
			for i, tag := range tags {
				tags[i].Value = fill(tag.Value, tag.Line)
			}
			b.add(&Scenario{
				Scenario: play.Scenario{Line: row.line, Name: fill(outline.name, outline.line), Row: row.values},
				own:      outline.lines, table: table.head, unnamed: row.without(named),
			}, steps, tags)
		}
	}
}

// fill puts a row's values into s, which starts on the given line. A value is never searched for placeholders itself.
func (b *builder) fill(s string, line int, table *table, row row) string {
	var filled strings.Builder
	done := 0
	b.filled += len(s)
	for start, name := range brackets(s) {
		column, ok := table.index[text.Fold(name)]
		switch {
		case b.filled > maxFilled || len(b.faults) >= maxFaults:
		case ok:
			filled.WriteString(s[done:start])
			filled.WriteString(row.values[column])
			done = start + len(name) + len("<>")
			b.filled += len(row.values[column])
		case isPlaceholder(name):
			b.fault(line+strings.Count(s[:start], "\n"), "<%s> is not a column of the Examples on line %d", name, table.line).
				Mark("<"+name+">").Note("The columns are: %s", strings.Join(table.columns, ", "))
		}
	}
	if b.filled > maxFilled {
		b.fault(0, "the outlines are too large: the limit is %d MiB once their values are filled in", maxFilled>>20)
	}
	if done == 0 {
		return s
	}
	return filled.String() + s[done:]
}

func (b *builder) refusePlaceholders(block *block, why string) {
	for _, step := range block.steps {
		for _, name := range brackets(step.Text) {
			if isPlaceholder(name) {
				b.fault(step.Line, "<%s> has no value: %s", name, why).Mark("<" + name + ">")
			}
		}
	}
}

// brackets yields the offset and the inside of each <…> in s.
func brackets(s string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		open := -1
		for i := range len(s) {
			switch s[i] {
			case '<':
				open = i
			case '>':
				if open >= 0 && !yield(open, s[open+1:i]) {
					return
				}
				open = -1
			case '\n':
				open = -1
			}
		}
	}
}

// isPlaceholder tells a column's name from the middle of two comparisons.
func isPlaceholder(name string) bool {
	return name != "" && name == strings.TrimSpace(name) && !strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" -_'/", r)
	})
}
