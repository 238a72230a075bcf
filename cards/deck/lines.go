package deck

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/internal/text"
)

// A lineReader reads the text formats, which differ so little that one grammar takes them all.
type lineReader struct {
	*builder
	section section
	// marked is whether the list says in words where its parts are. Blank lines then mean nothing.
	marked bool
	// blank is the first blank line since the last card or comment, or 0.
	blank int
	// labelled is whether a comment or a group's name stands above the next card.
	labelled bool
	gaps     []gap
}

// A gap is a blank line between two cards of the main deck.
type gap struct{ line, entriesAbove int }

func (b *builder) readLines(content string) {
	r := lineReader{builder: b}
	number := 0
	for line := range strings.Lines(content) {
		if number++; b.stopped() {
			return
		}
		r.read(text.Plain(line), number)
	}
	if !r.marked && len(r.gaps) > 0 && len(b.faults) == 0 {
		r.splitAtLastGap()
	}
	// Arena lists a companion again in the sideboard; other exports do not.
	listed := map[string]bool{}
	for _, e := range b.deck.Sideboard {
		listed[text.Fold(e.Name)] = true
	}
	for _, e := range b.companions {
		if !listed[text.Fold(e.Name)] {
			b.deck.Sideboard = append(b.deck.Sideboard, e)
		}
	}
}

func (r *lineReader) read(line string, number int) {
	if line == "" {
		if r.blank == 0 {
			r.blank = number
		}
		return
	}
	body := strings.TrimLeft(line, "/# ")
	isComment := line[0] == '#' || strings.HasPrefix(line, "//")
	if to, ok := heading(body); ok && (to != metadata || !isComment) {
		r.section, r.marked = to, true
		return
	}
	if title, ok := r.title(body); ok {
		r.deck.Name = title
		return
	}
	if isComment || isGroupName(line) {
		r.labelled = true
		return
	}
	if _, isLayout := cutPrefixFold(line, "layout "); isLayout {
		return
	}
	if r.section == metadata {
		if !startsWithNumber(line) {
			return
		}
		r.section = mainDeck
	}
	r.readCard(line, number)
}

func (r *lineReader) title(line string) (string, bool) {
	prefixes := []string{"name:", "name=", "name "}
	if r.section != metadata {
		prefixes = prefixes[:1]
	}
	for _, prefix := range prefixes {
		if title, ok := cutPrefixFold(line, prefix); ok {
			return title, true
		}
	}
	return "", false
}

func (r *lineReader) readCard(line string, number int) {
	to := r.section
	if to == companion { // that heading stands over one card only
		r.section = mainDeck
	}
	if rest, ok := cutPrefixFold(line, "sb:"); ok {
		line, to, r.marked = rest, sideboard, true
	}
	count, rest := cutCount(line)
	name, marks := cutMarks(rest)
	if bare := strings.Trim(marks, " ()[]*"); rest == line && bare != "" && strings.Trim(bare, digits) == "" {
		r.fail(number, "%s may be a count or a printing: put the count first, as in %q", bare, bare+" "+name)
		return
	}
	if category, ok := categorySection(marks); ok {
		to, r.marked = category, true
	}
	if r.blank != 0 && !r.labelled && len(r.deck.Main) > 0 {
		r.gaps = append(r.gaps, gap{r.blank, len(r.deck.Main)})
	}
	r.blank, r.labelled = 0, false
	r.add(to, count, name, number)
}

// The usual sizes of decks (CR 100.2a, 100.2b) and sideboards (CR 100.4a).
const (
	constructedSize = 60
	limitedSize     = 40
	sideboardSize   = 15
)

// splitAtLastGap decides what a blank line means in a list without headings. MTGO starts the sideboard with one,
// and people use one to group cards, so only the sizes of the parts can tell.
func (r *lineReader) splitAtLastGap() {
	last := r.gaps[len(r.gaps)-1]
	top, bottom := r.deck.Main[:last.entriesAbove], r.deck.Main[last.entriesAbove:]
	above, below := Count(top), Count(bottom)
	switch {
	case above < limitedSize, above > limitedSize && above+below == constructedSize:
		// The upper part is no whole deck without the lower one.
	case len(r.gaps) == 1 && below <= sideboardSize && (above == limitedSize || above >= constructedSize):
		r.deck.Main, r.deck.Sideboard = slices.Clip(top), bottom
	default:
		r.faults.Add(r.deck.File, last.line, "this blank line may or may not start a sideboard: %d cards are above it and %d below", above, below).
			Note(`Write "Sideboard" on the line, or remove the blank lines from the main deck.`)
	}
}

// heading recognizes a line such as "Sideboard", "SIDEBOARD:", "Sideboard (15)" or "[Main]".
func heading(line string) (section, bool) {
	switch headingWord(line) {
	case "deck", "main", "main deck", "maindeck", "mainboard", "main board", "commander", "commanders":
		return mainDeck, true
	case "sideboard", "side board", "side", "sb":
		return sideboard, true
	case "companion":
		return companion, true
	case "maybeboard", "considering":
		return notInDeck, true
	case "about", "metadata", "shop", "duel", "quest":
		return metadata, true
	}
	return 0, false
}

// isGroupName recognizes a line such as "Creatures (12)", which only sorts the cards of a section.
func isGroupName(line string) bool {
	switch strings.TrimSuffix(headingWord(line), "s") {
	case "creature", "land", "spell", "other spell", "instant", "sorcery", "sorcerie", "artifact", "enchantment", "planeswalker", "battle", "other":
		return true
	}
	return false
}

func headingWord(line string) string {
	word := strings.TrimSuffix(strings.TrimRight(strings.ToLower(line), ":) "), " cards")
	return strings.TrimRight(strings.TrimPrefix(word, "["), "]:-()0123456789 ")
}

func cutPrefixFold(s, prefix string) (string, bool) {
	if len(s) < len(prefix) || !strings.EqualFold(s[:len(prefix)], prefix) {
		return s, false
	}
	return strings.TrimSpace(s[len(prefix):]), true
}
