package lsp

import (
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/manaproof/manaproof/cardkit/english"
	"github.com/manaproof/manaproof/cardkit/syntax"
)

// compiled returns the edit that gives the cursor's block the abilities of its text, if all of that compiles to something else.
func (s *server) compiled(c cursor) (edit protocol.TextEdit, ok bool) {
	b := c.block()
	if b == nil {
		return edit, false
	}
	fresh := s.compile(b)
	if fresh == "" || b.Card != nil && fresh == syntax.Print(b.Card, b.Printed) {
		return edit, false
	}
	old, lines := splitLines(strings.TrimRight(b.Source, "\n")), splitLines(strings.TrimRight(fresh, "\n"))
	// Comments hold the author's notes, so they stay, below the first line.
	var comments []string
	for _, line := range old {
		if comment := line[len(uncommented(line)):]; comment != "" && firstWord(line) != "ORACLE" {
			comments = append(comments, comment)
		}
	}
	first, last := b.Line-1, b.Line-1+len(old)-1
	margin := c.lines[first][:indentation(c.lines[first])]
	edit.Range = protocol.Range{Start: c.span(first, 0, 0).Start, End: c.span(last, 0, len(c.lines[last])).End}
	edit.NewText = margin + strings.Join(slices.Insert(lines, 1, comments...), "\n"+margin)
	return edit, true
}

// firstWord is the word that a line starts with, in capitals.
func firstWord(line string) string {
	for word := range strings.FieldsSeq(strings.TrimPrefix(line, "\ufeff")) {
		return strings.ToUpper(word)
	}
	return ""
}

// compile returns the block that a block's ORACLE lines compile to, or else its printed card's. It is "" if there is none.
func (s *server) compile(b *syntax.Block) string {
	if b.Oracle == nil {
		if printed, err := s.extracts.Printed(b.Name, ""); err == nil && printed != nil {
			return english.Compile(printed).Block
		}
	} else if b.Card != nil {
		if r := english.CompileText(b.Card, b.Oracle); len(r.Refusals) == 0 {
			return syntax.Print(r.Card, b.Printed)
		}
	}
	return ""
}

// block returns the block that the cursor is in, as it is written, or nil if there is none or it has no END.
func (c cursor) block() *syntax.Block {
	margin, ok := c.inCards()
	if !ok {
		return nil
	}
	word := func(row int) string { return firstWord(c.lines[row]) }
	first, last := c.row, c.row
	for ; word(first) != "CARD"; first-- {
		if first == 0 || first < c.row && word(first) == "END" || isFence(c.lines[first]) {
			return nil
		}
	}
	for ; word(last) != "END"; last++ {
		if last == len(c.lines)-1 || last > c.row && word(last) == "CARD" || isFence(c.lines[last]) {
			return nil
		}
	}
	var source strings.Builder
	for _, line := range c.lines[first : last+1] {
		source.WriteString(strings.TrimPrefix(line[min(margin, indentation(line)):], "\ufeff") + "\n")
	}
	if blocks := syntax.Parse(c.name, source.String(), first+1).Blocks; len(blocks) == 1 {
		return blocks[0]
	}
	return nil
}
