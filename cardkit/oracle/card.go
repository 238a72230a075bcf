// Package oracle reads and fetches Oracle extracts, the printed truth that card blocks are compared with.
package oracle

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"github.com/manaproof/manaproof/internal/text"
)

// A Card is one name of an extract.
type Card struct {
	Name   string // with " // " between the names of its faces
	Layout string // as Scryfall names it: "normal", "split", "modal_dfc" and so on
	Set    string // in lower case
	Number string // the collector number
	Faces  []Face // at least one
}

// A Face is one set of printed characteristics.
type Face struct {
	Header
	Text string // with reminder text, and loyalty costs written "+1:"
}

// Headers returns the header of each face.
func (c *Card) Headers() []Header {
	headers := make([]Header, len(c.Faces))
	for i := range c.Faces {
		headers[i] = c.Faces[i].Header
	}
	return headers
}

// TextHash is the ORACLE-HASH of all the card's faces.
func (c *Card) TextHash() string {
	texts := make([]string, len(c.Faces))
	for i := range c.Faces {
		texts[i] = c.Faces[i].Text
	}
	return TextHash(texts...)
}

// TextHash is the ORACLE-HASH of a card whose faces have these texts: twelve hexadecimal digits that ignore
// reminder text, letter case, accents, spacing within a line and the style of quotes and dashes.
func TextHash(faces ...string) string {
	var lines []string
	for _, face := range faces {
		for line := range strings.Lines(WithoutReminders(face)) {
			lines = append(lines, text.Fold(line))
		}
		lines = append(lines, "//")
	}
	return hash(lines)
}

// WithoutReminders removes what is in parentheses, and any line that this leaves empty (CR 207.2a).
func WithoutReminders(rules string) string {
	var lines []string
	for line := range strings.Lines(withoutParentheses(rules)) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return strings.Join(lines, "\n")
}

// withoutParentheses keeps the text after a parenthesis that never closes, so that a typing slip hides no clause.
func withoutParentheses(s string) string {
	if !strings.Contains(s, "(") {
		return s
	}
	kept := make([]byte, 0, len(s))
	var opened []int
	for i := range len(s) {
		if last := len(opened) - 1; s[i] == ')' && last >= 0 {
			kept, opened = bytes.TrimRight(kept[:opened[last]], " "), opened[:last]
			continue
		}
		if s[i] == '(' {
			opened = append(opened, len(kept))
		}
		kept = append(kept, s[i])
	}
	return string(kept)
}

func hash(lines []string) string {
	sum := sha256.Sum256([]byte(strings.Join(lines, "\n")))
	return hex.EncodeToString(sum[:6])
}

// String is all that the card prints, face by face. Each line ends in a newline.
func (c *Card) String() string {
	var all strings.Builder
	for _, face := range c.Faces {
		size := face.Loyalty + face.Defense
		if face.Power != "" {
			size = face.Power + "/" + face.Toughness
		}
		for line := range strings.Lines(face.Name + " " + face.Cost + "\n" + face.TypeLine + " " + size + "\n" + face.Text) {
			all.WriteString(strings.TrimSpace(line) + "\n")
		}
	}
	return all.String()
}
