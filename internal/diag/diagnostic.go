// Package diag reports faults in a user's file: where, what, the line itself and what to do about it.
package diag

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Diagnostic is an error at a place in a file. Only Message is required.
type Diagnostic struct {
	File    string
	Line    int // from 1; 0 means the file as a whole
	Column  int // in characters of Source, from 1; 0 underlines nothing
	Span    int // how many characters are underlined; at least one is
	Source  string
	Message string
	Notes   []string
	Err     error // the cause, for errors.Is and errors.As

	ShowColumn bool // the position includes the column even beside a source line
}

// New returns a diagnostic whose message is formatted as by fmt.Errorf, %w included.
func New(file string, line int, format string, args ...any) *Diagnostic {
	err := fmt.Errorf(format, args...)
	return &Diagnostic{File: file, Line: line, Message: err.Error(), Err: err}
}

// WithSource sets the text of the faulty line and returns d.
func (d *Diagnostic) WithSource(line string) *Diagnostic {
	d.Source = strings.TrimRight(line, "\r\n")
	return d
}

// In takes the faulty line from the whole text of the file and returns d.
func (d *Diagnostic) In(content string) *Diagnostic {
	n := 0
	for line := range strings.Lines(content) {
		if n++; n == d.Line {
			return d.WithSource(line)
		}
	}
	return d
}

// Mark underlines the first occurrence of part in the source line, if there is one, and returns d.
func (d *Diagnostic) Mark(part string) *Diagnostic {
	if i := strings.Index(d.Source, part); i >= 0 && part != "" {
		d.MarkBytes(i, i+len(part))
	}
	return d
}

// MarkBytes underlines Source[start:end] and returns d. Offsets outside the line are clamped.
func (d *Diagnostic) MarkBytes(start, end int) *Diagnostic {
	start = min(max(start, 0), len(d.Source))
	end = min(max(end, start), len(d.Source))
	d.Column = utf8.RuneCountInString(d.Source[:start]) + 1
	d.Span = utf8.RuneCountInString(d.Source[start:end])
	return d
}

// Note adds an explanation or a suggestion below the source line and returns d.
func (d *Diagnostic) Note(format string, args ...any) *Diagnostic {
	d.Notes = append(d.Notes, fmt.Sprintf(format, args...))
	return d
}

// Unwrap returns the cause.
func (d *Diagnostic) Unwrap() error { return d.Err }

// Position is "file:line". The column follows with ShowColumn, or where no source line is there to show it.
func (d *Diagnostic) Position() string {
	if d.Line <= 0 {
		return d.File
	}
	position := d.File + ":" + strconv.Itoa(d.Line)
	if d.File == "" {
		position = "line " + strconv.Itoa(d.Line)
	}
	if d.Column > 0 && (d.Source == "" || d.ShowColumn) {
		position += ":" + strconv.Itoa(d.Column)
	}
	return position
}

// Error renders the whole diagnostic, with no final newline.
func (d *Diagnostic) Error() string {
	var b strings.Builder
	if position := d.Position(); position != "" {
		b.WriteString(position + ": ")
	}
	b.WriteString(d.Message)
	d.writeExcerpt(&b)
	for _, note := range d.Notes {
		b.WriteString("\n  " + strings.ReplaceAll(note, "\n", "\n  "))
	}
	return Printable(b.String())
}

// excerptWidth bounds the quoted part of a line, so that a file of one huge line gives a readable error.
const excerptWidth = 200

func (d *Diagnostic) writeExcerpt(b *strings.Builder) {
	if d.Source == "" {
		return
	}
	line := []rune(d.Source)
	at := min(max(d.Column-1, 0), len(line))
	if len(line) > excerptWidth {
		from := max(at-excerptWidth/2, 0)
		to := min(from+excerptWidth, len(line))
		if from > 0 {
			line[from] = '…'
		}
		if to < len(line) {
			line[to-1] = '…'
		}
		line, at = line[from:to], at-from
	}
	number := ""
	if d.Line > 0 {
		number = strconv.Itoa(d.Line)
	}
	fmt.Fprintf(b, "\n  %s | %s", number, string(line))
	if d.Column <= 0 {
		return
	}
	fmt.Fprintf(b, "\n  %*s | ", len(number), "")
	for _, r := range line[:at] {
		// Repeating the line's tabs keeps the carets in place at any tab width.
		if r != '\t' {
			r = ' '
		}
		b.WriteRune(r)
	}
	b.WriteString(strings.Repeat("^", max(min(d.Span, len(line)-at), 1)))
}

// Printable replaces control characters other than tab and newline, so that quoted text cannot drive a terminal.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, s)
}
