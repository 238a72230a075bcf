package syntax

import (
	"strings"

	"github.com/manaproof/manaproof/internal/text"
)

// NoteKind is the word that starts a note.
type NoteKind string

// The kinds of note.
const (
	Inexact    NoteKind = "INEXACT"    // a clause that the block doesn't say exactly
	Equivalent NoteKind = "EQUIVALENT" // a mutant that no position can tell from the card
	Wording    NoteKind = "WORDING"    // something that the block says in another way than the text
)

var noteForms = map[NoteKind]string{
	Inexact:    "# INEXACT: <clause> -- <why>",
	Equivalent: "# EQUIVALENT <mutant id> -- <why>",
	Wording:    "# WORDING <word> -- <why>",
}

// A Note is a judgement about a block, in a comment above or inside it.
type Note struct {
	Kind    NoteKind
	Subject string // the clause, mutant id or word
	Why     string
	File    string
	Line    int
}

// A LooseNote is an EQUIVALENT note for a compiled card, which has no block for it to stand above.
type LooseNote struct {
	Note
	Card string
}

// LooseNoteForm is how a LooseNote is written.
const LooseNoteForm = "# EQUIVALENT <mutant id> of <card> -- <why>"

// String writes the note as a file holds it.
func (n Note) String() string {
	form, _, _ := strings.Cut(noteForms[n.Kind], "<")
	return form + n.Subject + " -- " + n.Why
}

// NotesOf returns the block's notes of one kind.
func (b *Block) NotesOf(kind NoteKind) []Note {
	var notes []Note
	for _, note := range b.Notes {
		if note.Kind == kind {
			notes = append(notes, note)
		}
	}
	return notes
}

// RowKind is the word that starts a row.
type RowKind string

// The kinds of row.
const (
	Unproven      RowKind = "UNPROVEN"
	LiveElsewhere RowKind = "LIVE-ELSEWHERE"
	Refused       RowKind = "REFUSED"
)

// A Row records a card's state, in a comment anywhere in a file of its set.
type Row struct {
	Kind   RowKind
	Name   string
	Detail string // what follows " -- "
	File   string
	Line   int
}

// Target splits the detail of an UNPROVEN or LIVE-ELSEWHERE row into the file that it names and the evidence.
func (r Row) Target() (file, evidence string) {
	file, evidence, _ = strings.Cut(r.Detail, ";")
	return strings.TrimSpace(file), strings.TrimSpace(evidence)
}

// String writes the row as a file holds it.
func (r Row) String() string { return "# " + string(r.Kind) + " " + r.Name + " -- " + r.Detail }

// ParseRow reads a line that holds a row. The caller fills in File and Line.
func ParseRow(line string) (Row, bool) {
	word, subject, detail := cutComment(line)
	kind := RowKind(word)
	return Row{Kind: kind, Name: subject, Detail: detail}, kind == Unproven || kind == LiveElsewhere || kind == Refused
}

// cutComment splits "# WORD subject -- detail". Prose that happens to start with such a word is not a record, so
// the word is put in capitals only if a colon or the separator shows that it is meant as one.
func cutComment(line string) (word, subject, detail string) {
	line = text.Plain(line)
	if !strings.HasPrefix(line, "#") {
		return "", "", ""
	}
	line = strings.TrimLeft(line, "# ")
	end := strings.IndexAny(line+" ", " :")
	word, rest := line[:end], line[end:]
	subject, detail, separated := strings.Cut(rest+" ", " -- ")
	if !separated {
		// A word processor turns two hyphens into a dash, which Plain makes one hyphen.
		subject, detail, separated = strings.Cut(rest+" ", " - ")
	}
	if separated || strings.HasPrefix(rest, ":") {
		word = strings.ToUpper(word)
	}
	return word, strings.TrimSpace(strings.TrimPrefix(subject, ":")), strings.TrimSpace(detail)
}

func (s *splitter) comment(l line) {
	if row, ok := ParseRow(l.text); ok {
		row.File, row.Line = s.file.Name, l.number
		s.file.Rows = append(s.file.Rows, row)
		return
	}
	s.note(l)
}

// note keeps the comment, which may be the end of a line, if it is a note.
func (s *splitter) note(l line) {
	word, subject, why := cutComment(l.text)
	// A slip of the finger must not hide that a block is inexact.
	if why != "" && strings.HasPrefix(word, "I") {
		if meant, near := text.Nearest(word, []string{string(Inexact)}); near {
			word = meant
		}
	}
	if _, ok := noteForms[NoteKind(word)]; !ok {
		return
	}
	note := Note{Kind: NoteKind(word), Subject: subject, Why: why, File: s.file.Name, Line: l.number}
	id, card, namesCard := strings.Cut(subject, " of ")
	switch {
	case note.Kind == Equivalent && namesCard && why == "":
		s.file.Errors.Add(note.File, note.Line, "this %s note is incomplete", note.Kind).Note("Write `%s`.", LooseNoteForm)
	case note.Kind == Equivalent && namesCard:
		note.Subject = id
		s.file.Notes = append(s.file.Notes, LooseNote{Note: note, Card: strings.Trim(card, `" `)})
	case s.open != nil:
		s.open.Notes = append(s.open.Notes, note)
	default:
		s.notes = append(s.notes, note)
	}
}
