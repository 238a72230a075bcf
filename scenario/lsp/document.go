package lsp

import (
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf16"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/manaproof/manaproof/internal/text"
)

type language uint8

const (
	featureLanguage language = iota + 1
	cardsLanguage
)

// A document is one version of a file that the editor has open. It never changes.
type document struct {
	uri      uri.URI
	version  int32
	language language
	root     string // its workspace's folder, or "" if it has never been saved
	name     string // its path from there, with slashes
	lines    []string
}

// newDocument returns nil for a file that is neither a feature nor cards.
func newDocument(item *protocol.TextDocumentItem) *document {
	d := &document{uri: item.URI, version: item.Version, name: path.Base(item.URI.Path()), lines: splitLines(item.Text)}
	switch name, id := strings.ToLower(d.name), string(item.LanguageID); {
	case strings.HasSuffix(name, ".cards") || id == "cards":
		d.language = cardsLanguage
	case strings.HasSuffix(strings.TrimSuffix(name, ".txt"), ".feature") || slices.Contains([]string{"feature", "gherkin", "cucumber"}, id):
		d.language = featureLanguage
	default:
		return nil
	}
	if item.URI.IsFile() {
		file := item.URI.FsPath()
		d.root = workspaceOf(file, d.language)
		if name, err := filepath.Rel(d.root, file); err == nil {
			d.name = filepath.ToSlash(name)
		}
	}
	return d
}

// splitLines splits at each of the protocol's three line ends.
func splitLines(content string) []string {
	return strings.Split(strings.ReplaceAll(strings.ReplaceAll(content, "\r\n", "\n"), "\r", "\n"), "\n")
}

func (d *document) content() string { return strings.Join(d.lines, "\n") }

// decoded is the text as it would be read from the saved file.
func (d *document) decoded() (string, error) { return text.Decode([]byte(d.content())) }

func (d *document) edited(version int32, changes []protocol.TextDocumentContentChangeEvent) *document {
	next := *d
	next.version = version
	for _, change := range changes {
		switch c := change.(type) {
		case *protocol.TextDocumentContentChangeWholeDocument:
			next.lines = splitLines(c.Text)
		case *protocol.TextDocumentContentChangePartial:
			from, to := next.cursor(c.Range.Start), next.cursor(c.Range.End)
			next.lines = slices.Concat(next.lines[:from.row], splitLines(from.before()+c.Text+to.line[to.at:]), next.lines[to.row+1:])
		}
	}
	return &next
}

// A cursor is a place in a document.
type cursor struct {
	*document
	row  int
	line string
	at   int // in bytes
}

// cursor finds a position, whose column counts UTF-16 units. One past an end stands for that end.
func (d *document) cursor(p protocol.Position) cursor {
	row := int(min(p.Line, uint32(len(d.lines)-1)))
	c := cursor{d, row, d.lines[row], len(d.lines[row])}
	units := 0
	for i, r := range c.line {
		if uint32(row) == p.Line && uint32(units) >= p.Character {
			c.at = i
			break
		}
		units += utf16.RuneLen(r)
	}
	return c
}

func (c cursor) before() string { return c.line[:c.at] }

// span is the range of some bytes of a line.
func (d *document) span(row, start, end int) protocol.Range {
	position := func(at int) protocol.Position {
		p := protocol.Position{Line: uint32(row)}
		for _, r := range d.lines[row][:at] {
			p.Character += uint32(utf16.RuneLen(r))
		}
		return p
	}
	return protocol.Range{Start: position(start), End: position(end)}
}

// word returns where the run of such characters around the cursor starts and ends.
func (c cursor) word(within func(rune) bool) (start, end int) {
	return len(strings.TrimRightFunc(c.before(), within)), len(c.line) - len(strings.TrimLeftFunc(c.line[c.at:], within))
}
