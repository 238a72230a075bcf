// Package deck reads deck lists as the common clients and sites export them.
// It knows names only; Resolve turns them into the cards of a pool.
package deck

import (
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

// Limits on a list, far above any real deck.
const (
	MaxSize  = 1 << 20 // bytes
	MaxCards = 10_000  // in the main deck and the sideboard together
)

// An Entry is one line of a list. A name may have several entries.
type Entry struct {
	Name  string // as written, without its set, number, tags or other marks
	Count int
	Line  int
}

// A Deck is a list of card names, in the order written.
type Deck struct {
	File      string
	Name      string // the title that the list gives itself, if any
	Main      []Entry
	Sideboard []Entry
	// Commanders are the entries of Main or Sideboard that the list marks as such. They stay where its program puts
	// them, as any other game needs; see WithoutCommanders.
	Commanders []Entry `json:",omitempty"`
}

// Count returns the number of cards that the entries stand for.
func Count(entries []Entry) int {
	n := 0
	for _, e := range entries {
		n += e.Count
	}
	return n
}

// ReadFile reads the deck list at path.
func ReadFile(path string) (*Deck, error) {
	content, err := text.ReadFile(path, MaxSize)
	if err != nil {
		return nil, err
	}
	return Parse(path, content)
}

// ReadFS reads a deck list from fsys.
func ReadFS(fsys fs.FS, name string) (*Deck, error) {
	content, err := text.ReadFS(fsys, name, MaxSize)
	if err != nil {
		return nil, err
	}
	return Parse(name, content)
}

// Parse reads a list in any known format, which it tells from the content alone. Errors name file.
func Parse(file, content string) (*Deck, error) {
	content, err := text.Read(file, strings.NewReader(content), MaxSize)
	if err != nil {
		return nil, err
	}
	b := builder{deck: Deck{File: file}}
	if strings.HasPrefix(strings.TrimSpace(content), "<") {
		b.readXML(content)
	} else {
		b.readLines(content)
	}
	if len(b.faults) == 0 && len(b.deck.Main) == 0 {
		b.faults.Add(file, 0, "the main deck has no cards").Note("Write a count and a name on each line: 4 Forest")
	}
	b.inferCommanders()
	for _, fault := range b.faults {
		fault.In(content)
	}
	if err := b.faults.Err(); err != nil {
		return nil, err
	}
	return &b.deck, nil
}

// String writes the cards as a plain list that Parse reads back.
func (d *Deck) String() string {
	var b strings.Builder
	write := func(entries []Entry) {
		for _, e := range entries {
			fmt.Fprintf(&b, "%d %s", e.Count, e.Name)
			if d.isCommander(e) {
				b.WriteString(" " + commanderMark)
			}
			b.WriteByte('\n')
		}
	}
	write(d.Main)
	if len(d.Sideboard) > 0 {
		b.WriteString("\nSideboard\n")
	}
	write(d.Sideboard)
	return b.String()
}

// A section is the part of a list that an entry stands in.
type section uint8

const (
	mainDeck  section = iota
	commander         // in the main deck
	sideboard
	companion
	notInDeck // cards under consideration, tokens
	metadata  // lines that are not cards
	unknown   // under a name in brackets that no program is known to write
)

// maxFaults keeps the message short when the file is no deck list at all.
const maxFaults = 20

// A builder gathers the entries and faults of either syntax.
type builder struct {
	deck       Deck
	companions []Entry
	cards      int
	faults     diag.List
	// Where a list without marks may have its commanders: apart at either end, or on Cockatrice's banner.
	firstGroup, lastGroup []Entry
	banner                string
}

func (b *builder) fail(line int, format string, args ...any) {
	b.faults.Add(b.deck.File, line, format, args...)
}

func (b *builder) stopped() bool { return len(b.faults) >= maxFaults || b.cards > MaxCards }

// add returns the entry, and false if there is none.
func (b *builder) add(to section, count, name string, line int) (entry Entry, ok bool) {
	if to == notInDeck {
		return entry, false
	}
	n, err := strconv.Atoi(count)
	if err != nil || n < 1 || n > MaxCards {
		b.fail(line, "the count must be a whole number from 1 to %d, not %q", MaxCards, count)
		return entry, false
	}
	if name == "" {
		b.fail(line, "the card's name is missing")
		return entry, false
	}
	if b.cards += n; b.cards > MaxCards {
		b.fail(line, "the list has more than %d cards", MaxCards)
		return entry, false
	}
	entry = Entry{Name: name, Count: n, Line: line}
	switch to {
	case sideboard:
		b.deck.Sideboard = append(b.deck.Sideboard, entry)
	case companion:
		b.companions = append(b.companions, entry)
	default:
		b.deck.Main = append(b.deck.Main, entry)
	}
	return entry, true
}
