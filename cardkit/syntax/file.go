// Package syntax reads and writes .cards files, and validates the trees that they hold.
// The parser and the printer know no node by name: both follow def.Specs.
package syntax

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

// Limits on one block, far above any printed card.
const (
	MaxBlockBytes = 256 << 10
	MaxNodes      = 5000
	MaxDepth      = 60
	MaxNumber     = 1_000_000
)

// A File is one parsed .cards file.
type File struct {
	Name   string
	Blocks []*Block
	Rows   []Row
	Notes  []LooseNote
	Errors diag.List // the faults outside every block
}

// A Block is the text from CARD to END, and what it defines.
type Block struct {
	Name   string
	File   string
	Line   int       // of CARD
	Source string    // from CARD to END
	Card   *def.Card // nil if Errors has any
	Printed
	Notes  []Note
	Errors diag.List

	unended bool
}

// Printed is the printed text that a block was written against.
type Printed struct {
	Hash   string   // from ORACLE-HASH
	Oracle []string // the ORACLE lines of each face; nil if the block has none
}

// Err returns every fault of the file and its blocks, or nil.
func (f *File) Err() error {
	all := append(diag.List(nil), f.Errors...)
	for _, b := range f.Blocks {
		all = append(all, b.Errors...)
	}
	all.Sort()
	return all.Err()
}

// SourceLine returns the text of a line of the block, numbered as in its file.
func (b *Block) SourceLine(number int) string {
	at := b.Line
	for l := range strings.Lines(b.Source) {
		if at == number {
			return strings.TrimRight(l, "\n")
		}
		at++
	}
	return ""
}

// At returns a diagnostic that underlines the word at a line and column of the block. Column 0 means the line's first word.
func (b *Block) At(number, column int, format string, args ...any) *diag.Diagnostic {
	return locate(diag.New(b.File, number, format, args...), b.SourceLine(number), column)
}

// Reject records a fault, after which the block defines no card.
func (b *Block) Reject(d *diag.Diagnostic) {
	b.Card = nil
	b.Errors = append(b.Errors, d)
}

func locate(d *diag.Diagnostic, source string, column int) *diag.Diagnostic {
	d.WithSource(source).ShowColumn = true
	runes := []rune(source)
	if column == 0 {
		for column = 1; column <= len(runes) && unicode.IsSpace(runes[column-1]); {
			column++
		}
	}
	d.Column = column
	for _, r := range runes[min(column-1, len(runes)):] {
		if unicode.IsSpace(r) || strings.ContainsRune(",:()[]", r) {
			break
		}
		d.Span++
	}
	return d
}

// Parse reads decoded text, whose first line has the given number. A faulty block spoils only itself.
// Whether a name is used twice, or an invented subtype declared, is for the pool to judge.
func Parse(name, content string, firstLine int) *File {
	file := Split(name, content, firstLine)
	for _, b := range file.Blocks {
		b.Parse()
	}
	return file
}

// Split is Parse without reading inside the blocks: each has only its name, place, source and notes until its own Parse.
func Split(name, content string, firstLine int) *File {
	s := splitter{file: &File{Name: name}, content: content}
	s.split(firstLine)
	return s.file
}

func (s *splitter) split(number int) {
	for raw := range strings.Lines(s.content) {
		s.take(newLine(raw, number), raw)
		s.offset += len(raw)
		number++
	}
	s.closeUnended()
	for _, note := range s.notes {
		s.file.Errors.Add(s.file.Name, note.Line, "this %s note stands above no block", note.Kind).Note("Move it to just above its CARD line.")
	}
}

// A line is a line of text with typographic characters made plain.
type line struct {
	indent, text string
	number       int
	ascii        bool
}

func newLine(raw string, number int) line {
	l := line{number: number, ascii: true}
	for i := range len(raw) {
		if raw[i] >= utf8.RuneSelf {
			l.ascii, raw = false, strings.Map(plainRune, raw)
			break
		}
	}
	start := 0
	for start < len(raw) && (raw[start] == ' ' || raw[start] == '\t') {
		start++
	}
	l.indent, l.text = raw[:start], strings.TrimSpace(raw[start:])
	return l
}

// plainRune is text.Plain for one character, which keeps indentation and columns as they are.
func plainRune(r rune) rune {
	if r < utf8.RuneSelf {
		return r
	}
	if unicode.IsSpace(r) {
		return ' '
	}
	for _, plain := range text.Plain(string(r)) {
		return plain
	}
	return -1
}

// column is the column of text[offset].
func (l *line) column(offset int) int {
	if !l.ascii {
		offset = utf8.RuneCountInString(l.text[:offset])
	}
	return len(l.indent) + offset + 1
}

// head splits the line into its first word and the rest.
func (l *line) head() (word, rest string) {
	for i := range len(l.text) {
		if c := l.text[i]; c == ' ' || c == '\t' {
			return l.text[:i], strings.TrimSpace(l.text[i:])
		}
	}
	return l.text, ""
}

// A splitter cuts a file into blocks, so that a fault never reaches past END.
type splitter struct {
	file    *File
	content string
	offset  int
	notes   []Note
	strayed bool // a stray line has been reported since the last block

	open       *Block
	start, end int
	indent     int // of its CARD line
}

func (s *splitter) take(l line, raw string) {
	if l.text == "" {
		return
	}
	if l.text[0] == '#' {
		s.comment(l)
		return
	}
	word, rest := l.head()
	if at := strings.IndexByte(l.text, '#'); at > 0 && !strings.EqualFold(word, "ORACLE") {
		ending := line{text: l.text[at:], number: l.number}
		if strings.EqualFold(word, "CARD") {
			defer s.note(ending) // once its block is open
		} else {
			s.note(ending)
		}
	}
	outermost := s.open == nil || len(l.indent) <= s.indent
	switch {
	case word == "CARD" || outermost && strings.EqualFold(word, "CARD"):
		s.closeUnended()
		s.open = &Block{Name: text.Plain(uncommented(rest)), File: s.file.Name, Line: l.number, Notes: s.notes}
		s.notes, s.strayed, s.start, s.indent = nil, false, s.offset, len(l.indent)
	case s.open == nil:
		if !s.strayed {
			d := s.file.Errors.Add(s.file.Name, l.number, "this line is outside every block")
			locate(d, strings.TrimRight(raw, "\n"), 0).Note("A block starts with `CARD Name` and ends with `END`; a comment starts with #.")
		}
		s.strayed = true
		return
	case (word == "END" || outermost && strings.EqualFold(word, "END")) && uncommented(rest) == "":
		s.end = s.offset + len(raw)
		s.close()
		return
	}
	s.end = s.offset + len(raw)
}

func (s *splitter) closeUnended() {
	if s.open != nil {
		s.open.unended = true
		s.close()
	}
}

func (s *splitter) close() {
	s.open.Source = strings.TrimRight(s.content[s.start:s.end], "\n")
	s.file.Blocks, s.open = append(s.file.Blocks, s.open), nil
}

var parsers = sync.Pool{New: func() any { return new(parser) }}

// Parse reads a block that Split has cut out. It is called once.
func (b *Block) Parse() {
	if len(b.Source) > MaxBlockBytes {
		b.Reject(b.At(b.Line, 0, "the block is over the limit of %d bytes", MaxBlockBytes))
	} else {
		p := parsers.Get().(*parser)
		p.parseBlock(b, b.appendLines(p.lines[:0]))
		parsers.Put(p)
		b.checkNotes()
	}
	if b.unended {
		b.Reject(b.At(b.Line, 0, "the block of %q has no END", b.Name).Note("Add a line `END` after its last line."))
	}
}

// appendLines appends the lines before END that are neither blank nor comments.
func (b *Block) appendLines(lines []line) []line {
	number := b.Line
	for raw := range strings.Lines(b.Source) {
		if l := newLine(raw, number); l.text != "" && l.text[0] != '#' {
			lines = append(lines, l)
		}
		number++
	}
	if b.unended {
		return lines
	}
	return lines[:len(lines)-1]
}

func (b *Block) checkNotes() {
	for _, note := range b.Notes {
		if note.Subject == "" || note.Why == "" {
			b.Reject(diag.New(b.File, note.Line, "this %s note is incomplete", note.Kind).Note("Write `%s`.", noteForms[note.Kind]))
		}
	}
}

// uncommented drops a trailing comment from the value of a header line.
func uncommented(value string) string {
	for i := range len(value) {
		if value[i] == '#' && (i == 0 || value[i-1] == ' ' || value[i-1] == '\t') {
			return strings.TrimSpace(value[:i])
		}
	}
	return value
}
