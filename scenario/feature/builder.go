package feature

import (
	"slices"
	"strings"
	"unicode/utf8"

	gherkin "github.com/cucumber/gherkin/go/v42"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/play"
)

// A builder turns the parser's tokens straight into scenarios: a syntax tree would triple the memory of a large file.
type builder struct {
	file   *File
	lines  []string
	faults diag.List

	feature, rule scope
	block         *block // the Background or scenario being read
	doc           *docString
	tags          []Mark // waiting for their heading
	described     int    // the last line of a description
	steps, filled int    // totals, held to the limits
}

// A scope is what a Feature or a Rule hands down to its scenarios.
type scope struct {
	name        string
	line        int
	before      int // how many scenarios precede it
	tags        []Mark
	steps       []play.Step
	backgrounds []span
}

// A block is a Background, a scenario or an outline.
type block struct {
	keyword, name string
	line          int
	lines         span
	tags          []Mark
	steps         []play.Step
	tables        []*table
}

type docString struct {
	opened int
	quotes string
}

func (b *builder) Reset()                                   {}
func (b *builder) StartRule(gherkin.RuleType) (bool, error) { return true, nil }
func (b *builder) EndRule(gherkin.RuleType) (bool, error)   { return true, nil }

func (b *builder) Build(t *gherkin.Token) (bool, error) {
	number := t.Location.Line
	switch t.Type {
	case gherkin.TokenTypeLanguage:
		if !strings.EqualFold(t.Text, "en") {
			b.fault(number, "only English keywords are read, since the steps are English").Note("Remove this line.")
		}
	case gherkin.TokenTypeTagLine:
		for _, item := range t.Items {
			b.tags = append(b.tags, Mark{Value: item.Text, Line: number, Source: b.lines[number-1]})
		}
	case gherkin.TokenTypeFeatureLine:
		b.file.Name, b.file.Line = trim(t.Text), number
		b.feature = scope{tags: b.takeTags()}
		b.rule = b.feature
	case gherkin.TokenTypeRuleLine:
		b.closeRule()
		b.rule = b.feature
		b.rule.name, b.rule.line, b.rule.before = trim(t.Text), number, len(b.file.Scenarios)
		b.rule.tags = slices.Concat(b.feature.tags, b.takeTags())
	case gherkin.TokenTypeBackgroundLine, gherkin.TokenTypeScenarioLine:
		b.closeBlock()
		b.block = &block{keyword: t.Keyword, name: trim(t.Text), line: number, lines: b.heading(number), tags: b.takeTags()}
	case gherkin.TokenTypeExamplesLine:
		b.block.tables = append(b.block.tables, &table{line: number, head: b.heading(number), tags: b.takeTags()})
	case gherkin.TokenTypeStepLine:
		b.addStep(t)
	case gherkin.TokenTypeDocStringSeparator:
		b.docQuotes(t)
	case gherkin.TokenTypeTableRow:
		b.addRow(t)
	case gherkin.TokenTypeOther:
		if b.doc == nil {
			b.checkDescription(number)
		}
	}
	return true, nil
}

// fault records an error on a line, once however many rows of an outline run into it.
func (b *builder) fault(number int, format string, args ...any) *diag.Diagnostic {
	d := diag.New(b.file.Path, number, format, args...)
	if number > 0 {
		d.WithSource(b.lines[number-1])
	}
	repeated := slices.ContainsFunc(b.faults, func(e *diag.Diagnostic) bool { return e.Line == number && e.Message == d.Message })
	if !repeated && len(b.faults) < maxFaults {
		b.faults = append(b.faults, d)
	}
	return d
}

func (b *builder) heading(number int) span {
	if len(b.tags) > 0 {
		return span{b.tags[0].Line, number}
	}
	return span{number, number}
}

func (b *builder) takeTags() []Mark {
	tags := b.tags
	b.tags = nil
	return tags
}

func (b *builder) addStep(t *gherkin.Token) {
	number := t.Location.Line
	step := play.Step{Text: cutComment(trim(t.Text)), Line: number, Source: b.lines[number-1]}
	start := len(strings.TrimRightFunc(step.Source, isBlank)) - len(trim(t.Text))
	step.Column = utf8.RuneCountInString(step.Source[:max(start, 0)]) + 1
	above := b.block.steps
	if len(above) == 0 {
		above = b.rule.steps
	}
	switch keyword := strings.TrimSpace(t.Keyword); {
	case keyword == "Given":
		step.Kind = lang.Given
	case keyword == "When":
		step.Kind = lang.When
	case keyword == "Then":
		step.Kind = lang.Then
	case len(above) > 0:
		step.Kind = above[len(above)-1].Kind
	default:
		b.fault(number, "%q continues the keyword above it, and there is none", keyword).Mark(keyword).
			Note("Start with Given, When or Then.")
	}
	b.block.steps = append(b.block.steps, step)
	b.block.lines.last = number
}

func (b *builder) docQuotes(t *gherkin.Token) {
	number := t.Location.Line
	after := strings.TrimSpace(strings.TrimPrefix(text.Plain(b.lines[number-1]), t.Keyword))
	// One word after the opening quotes names the text's format.
	if after != "" && (b.doc != nil || strings.ContainsAny(after, " :\"`")) {
		b.fault(number, "%q would be skipped: a doc string's quotes stand on lines of their own", after).Mark(after)
	}
	if b.doc == nil {
		b.doc = &docString{opened: number, quotes: t.Keyword}
		return
	}
	opening := b.lines[b.doc.opened-1]
	indent := opening[:len(opening)-len(strings.TrimLeftFunc(opening, isBlank))]
	lines := slices.Clone(b.lines[b.doc.opened : number-1])
	for i, line := range lines {
		rest, ok := strings.CutPrefix(line, indent)
		if !ok {
			rest = line[min(len(line)-len(strings.TrimLeft(line, " ")), len(indent)):]
		}
		lines[i] = rest
	}
	escaped := strings.Repeat(`\`+b.doc.quotes[:1], len(b.doc.quotes))
	b.block.steps[len(b.block.steps)-1].Doc = &play.DocString{
		Text: strings.ReplaceAll(strings.Join(lines, "\n"), escaped, b.doc.quotes),
		Line: b.doc.opened + 1,
	}
	b.doc, b.block.lines.last = nil, number
}

func (b *builder) closeBlock() {
	block := b.block
	if block == nil {
		return
	}
	b.block = nil
	switch {
	case len(block.steps) == 0:
		b.fault(block.line, "this %s has no steps", block.keyword)
	case block.keyword == "Background":
		b.refusePlaceholders(block, "a Background cannot use an outline's values")
		b.rule.steps = slices.Concat(b.rule.steps, block.steps)
		b.rule.backgrounds = slices.Concat(b.rule.backgrounds, []span{block.lines})
		if b.rule.line == 0 {
			b.feature = b.rule
		}
	case len(block.tables) > 0:
		b.expand(block)
	case strings.HasPrefix(block.keyword, "Scenario "):
		b.fault(block.line, "this outline has no Examples, so it would never run")
	default:
		b.refusePlaceholders(block, "this scenario has no Examples")
		b.add(&Scenario{Scenario: play.Scenario{Line: block.line, Name: block.name}, own: block.lines},
			block.steps, slices.Concat(b.rule.tags, block.tags))
	}
}

func (b *builder) add(s *Scenario, steps []play.Step, tags []Mark) {
	if b.steps += len(b.rule.steps) + len(steps) + len(tags); b.steps > MaxSteps {
		b.fault(0, "the file has too many steps: the limit is %d", MaxSteps)
		return
	}
	s.File, s.Rule, s.backgrounds = b.file.Path, b.rule.name, b.rule.backgrounds
	s.Steps = slices.Concat(b.rule.steps, steps)
	for _, tag := range tags {
		b.addTag(s, tag)
	}
	b.file.Scenarios = append(b.file.Scenarios, s)
}

func (b *builder) closeRule() {
	b.closeBlock()
	if b.rule.line > 0 && b.rule.before == len(b.file.Scenarios) && len(b.faults) == 0 {
		b.fault(b.rule.line, "this Rule has no scenarios")
	}
}

func (b *builder) finish() {
	b.closeRule()
	if len(b.file.Scenarios) == 0 && len(b.faults) == 0 {
		b.fault(b.file.Line, "the file has no scenarios")
	}
}
