package feature

import (
	"fmt"
	"strings"

	"github.com/manaproof/manaproof/internal/text"
)

// syntaxError rewords the parser's first error, which offers its line only as text: "(3:5): expected: #EOF, …".
func (b *builder) syntaxError(err error) {
	if len(b.faults) >= maxFaults {
		return
	}
	message, _, _ := strings.Cut(strings.TrimPrefix(err.Error(), "Parser errors:\n"), "\n")
	var number, column int
	if _, scanErr := fmt.Sscanf(message, "(%d:%d)", &number, &column); scanErr != nil {
		b.fault(0, "%s", message)
		return
	}
	switch {
	case number > len(b.lines) && b.doc != nil:
		b.fault(b.doc.opened, "this doc string is never closed")
	case number > len(b.lines) && len(b.tags) > 0:
		b.fault(b.tags[0].Line, "no heading follows these tags")
	case number > len(b.lines):
		b.fault(0, "the file ends too early")
	case strings.Contains(message, "): A tag may not"):
		b.fault(number, "a tag has no spaces, and each starts with @").Note("For example: @proves:giant-growth @cr:608.2b")
	case strings.Contains(message, "): Language not supported"):
		// The builder has refused it already.
	default:
		b.misplaced(number)
	}
}

func (b *builder) misplaced(number int) {
	line := text.Plain(b.lines[number-1])
	word, hint := mistyped(line)
	switch {
	case len(b.tags) > 0 && !strings.HasPrefix(hint, "Did"):
		hint = "Tags stand right above a Feature, Rule, Scenario or Examples heading."
	case b.file.Line == 0 && !strings.HasPrefix(hint, "Did"):
		hint = `A file starts with "Feature:" and a name.`
	case hint == "":
		hint = `Expected a step (Given, When, Then, And, But), a heading such as "Scenario:", or a comment after #.`
	}
	b.fault(number, "unexpected line: %s", line).Mark(word).Note("%s", hint)
}
