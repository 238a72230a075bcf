package lsp

import (
	"context"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"go.lsp.dev/protocol"

	"github.com/manaproof/manaproof/internal/diag"
)

// awkward holds half-typed texts, of a feature and of cards.
var awkward = map[language]string{
	featureLanguage: "\ufeff" + fixture + "        draw you, count(é & [$x)), a: 1\r\n      \"\"\"\r  @proves:é @proves:terror \"\n    And  “Ox” is # \"\n| Terror |\n* \n" +
		"    When\u00a0Bob casts \"😀\" targeting \"Terror\"\n    Then Bob is asked \"may\"",
	cardsLanguage: "\ufeff" + spell + "  ): (if: @é # x\r\nTYPE 😀 \nKEYWORD a(\n\u00a0 destroy $victim, no-",
}

// unsaved is a document outside any workspace. JSON carries only valid text.
func unsaved(l language, content string) *document {
	return &document{language: l, lines: splitLines(strings.ToValidUTF8(content, "\ufffd"))}
}

// FuzzCursor completes, hovers, underlines and types at one place of a text.
func FuzzCursor(f *testing.F) {
	for l, content := range awkward {
		for row, line := range splitLines(content) {
			f.Add(content, l == cardsLanguage, uint8(row), uint8(len(line)*3/4))
		}
	}
	f.Fuzz(func(t *testing.T, content string, isCards bool, row, column uint8) {
		d := unsaved(featureLanguage, content)
		if isCards {
			d.language = cardsLanguage
		}
		// One row and one column lie past the end.
		line := int(row) % (len(d.lines) + 1)
		width := len(utf16.Encode([]rune(d.lines[min(line, len(d.lines)-1)])))
		checkPlace(t, d, protocol.Position{Line: uint32(line), Character: uint32(int(column) % (width + 2))})
	})
}

func TestEveryPlaceOfAHalfTypedText(t *testing.T) {
	for l, content := range awkward {
		d := unsaved(l, content)
		for row, line := range d.lines {
			for column := range len(utf16.Encode([]rune(line))) + 2 {
				checkPlace(t, d, protocol.Position{Line: uint32(row), Character: uint32(column)})
			}
		}
	}
}

func checkPlace(t *testing.T, d *document, p protocol.Position) {
	s, c := newServer(Options{}), d.cursor(p)
	units := utf16.Encode([]rune(c.line))
	want := min(int(p.Character), len(units))
	if int(p.Line) >= len(d.lines) {
		want = len(units)
	} else if want < len(units) && units[want]&0xFC00 == 0xDC00 {
		want++ // between the halves of one character
	}
	if c.before() != string(utf16.Decode(units[:want])) {
		t.Fatalf("%v of %q comes after %q", p, c.line, c.before())
	}
	checkSpan := func(what string, start, end int) {
		if start < 0 || start > end || end > len(c.line) || !utf8.ValidString(c.line[:start]) || !utf8.ValidString(c.line[:end]) {
			t.Fatalf("%s at %v of %q covers bytes %d to %d", what, p, c.line, start, end)
		}
		if at := d.span(c.row, start, end); d.cursor(at.Start).at != start || d.cursor(at.End).at != end || underlined(d.content(), at) != c.line[start:end] {
			t.Fatalf("%s at %v of %q: bytes %d to %d become %v", what, p, c.line, start, end, at)
		}
	}

	m := s.menu(c)
	checkSpan("completion", m.start, m.end)
	// Editors drop a completion whose range leaves out the cursor.
	if len(m.offers) > 0 && (m.start > c.at || m.end < c.at) {
		t.Fatalf("completion at byte %d of %q covers bytes %d to %d", c.at, c.line, m.start, m.end)
	}
	labels := make(map[string]bool, len(m.offers))
	for _, o := range m.offers {
		if o.label == "" || labels[o.label] || strings.ContainsAny(o.label, "\r\n") || !utf8.ValidString(o.label) {
			t.Fatalf("the offer %q at %v of %q is empty, repeated or not one line of text", o.label, p, c.line)
		}
		labels[o.label] = true
	}

	doc, start, end := s.explain(context.Background(), c)
	if checkSpan("hover", start, end); doc != "" && start == end || !utf8.ValidString(doc) {
		t.Fatalf("hover at %v of %q says %q about bytes %d to %d", p, c.line, doc, start, end)
	}

	if edit, ok := s.compiled(c); ok && (int(edit.Range.Start.Line) > c.row || int(edit.Range.End.Line) < c.row) {
		t.Fatalf("compiling at %v of %q replaces %v", p, d.lines, edit.Range)
	}

	// A fault's columns count characters, in its own copy of the line.
	rest := strings.TrimSpace(c.line[c.at:])
	for _, source := range []string{"", strings.TrimSpace(c.line), "filled in " + rest} {
		at := d.rangeOf(&diag.Diagnostic{Line: int(p.Line) + 1, Column: int(p.Character), Span: 3, Source: source})
		if at.Start.Line != uint32(c.row) || at.End.Line != at.Start.Line || int(at.End.Character) > len(units) {
			t.Fatalf("a fault at %v of %q underlines %v", p, c.line, at)
		}
		checkSpan("a fault", d.cursor(at.Start).at, d.cursor(at.End).at)
	}

	here := d.span(c.row, c.at, c.at)
	typed := d.edited(1, []protocol.TextDocumentContentChangeEvent{&protocol.TextDocumentContentChangePartial{Range: here, Text: "😀\r\né"}})
	if !slices.Equal(typed.lines, slices.Concat(d.lines[:c.row], []string{c.before() + "😀", "é" + c.line[c.at:]}, d.lines[c.row+1:])) {
		t.Fatalf("typing at %v of %q gives %q", p, d.lines, typed.lines)
	}
	here.End = protocol.Position{Line: here.Start.Line + 1, Character: 1}
	if undone := typed.edited(2, []protocol.TextDocumentContentChangeEvent{&protocol.TextDocumentContentChangePartial{Range: here}}); !slices.Equal(undone.lines, d.lines) {
		t.Fatalf("undoing a keystroke at %v of %q gives %q", p, d.lines, undone.lines)
	}
}
