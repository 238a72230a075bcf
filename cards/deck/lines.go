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
	// headed is whether the list names some part of itself, and sided whether it names the sideboard.
	headed, sided bool
	// next is what stands between the last card and the next.
	next gap
	gaps []gap
	// run is the cards under a heading for commanders.
	run []Entry
	// namesMain is whether a heading names the main deck.
	namesMain bool
	// sideGroup is where the last group of the sideboard starts.
	sideGroup int
}

func (b *builder) readLines(content string) {
	r := lineReader{builder: b}
	number := 0
	for line := range strings.Lines(content) {
		if number++; b.stopped() {
			return
		}
		r.read(text.Plain(line), number)
	}
	// Over a whole deck, "Commander" names the format.
	if Count(r.run) <= MostCommanders || r.namesMain && Count(r.run) <= sideboardSize {
		b.deck.Commanders = append(r.run, b.deck.Commanders...)
	}
	if len(r.gaps) > 0 && r.gaps[0].kind == blankLine {
		b.firstGroup = b.deck.Main[:r.gaps[0].entriesAbove]
	}
	if !r.sided && len(b.faults) == 0 {
		r.findSideboard()
	}
	b.lastGroup = slices.DeleteFunc(slices.Clone(b.deck.Sideboard[r.sideGroup:]), b.isCompanion)
	r.addCompanions()
}

// addCompanions puts each in the sideboard once. Arena lists it there again; other exports do not.
func (r *lineReader) addCompanions() {
	listed := map[string]bool{}
	for _, e := range r.deck.Sideboard {
		listed[text.Fold(e.Name)] = true
	}
	for _, e := range r.companions {
		if !listed[text.Fold(e.Name)] {
			r.deck.Sideboard = append(r.deck.Sideboard, e)
		}
	}
}

func (r *lineReader) read(line string, number int) {
	isComment := strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//")
	body, words := strings.TrimLeft(line, "/# "), wordsOf(line)
	if !isComment && startsWithNumber(line) { // a count makes it a card, whatever its name
		words = ""
	}
	to, isHeading := heading(words)
	title, isTitle := r.title(body)
	switch {
	case line == "":
		r.part(blankLine, number)
	case isHeading && (to != metadata || !isComment):
		r.open(to, number)
	case isTitle:
		r.deck.Name = title
	case isGroupName(words):
		r.part(groupName, number)
	case isComment && mentionsSideboard(words):
		r.part(sideComment, number)
	case isComment:
		r.part(remark, number)
	case line[0] == '[' && strings.IndexByte(line, ']') == len(line)-1:
		r.open(forgeSection(words), number)
	case isXMageSetting(line), r.section == metadata && !startsWithNumber(line):
	case r.section == unknown:
		if !strings.Contains(line, "=") {
			r.faults.Add(r.deck.File, number, "this card is in a section that is not known").Note("Put it under [Main], [Sideboard] or [Commander].")
		}
	default:
		r.readCard(line, number)
	}
}

func isXMageSetting(line string) bool {
	_, isLayout := cutPrefixFold(line, "layout ")
	_, isAuthor := cutPrefixFold(line, "author:")
	return isLayout || isAuthor
}

// open starts a section.
func (r *lineReader) open(to section, number int) {
	r.part(groupName, number)
	r.section, r.headed = to, true
	r.sided, r.namesMain = r.sided || to == sideboard, r.namesMain || to == mainDeck
}

// part notes a line that stands between cards.
func (r *lineReader) part(kind gapKind, number int) {
	if kind > r.next.kind {
		r.next = gap{line: number, kind: kind}
	}
	if r.section == commander && len(r.run) > 0 {
		r.section = mainDeck
	}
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
	if to == companion || to == metadata { // the one heading stands over a single card, and the other over none
		r.section = mainDeck
	}
	if rest, ok := cutPrefixFold(line, "sb:"); ok {
		line, to = rest, sideboard
	}
	count, rest := cutCount(line)
	name, marks := cutMarks(rest)
	if bare := strings.Trim(marks, " ()[]*"); rest == line && bare != "" && strings.Trim(bare, digits) == "" {
		r.fail(number, "%s may be a count or a printing: put the count first, as in %q", bare, bare+" "+name)
		return
	}
	if category, ok := categorySection(marks); ok {
		to, r.headed = category, true
	}
	r.closeGap(to)
	switch entry, ok := r.add(to, count, name, number); {
	case !ok, to == companion:
	case marksCommander(marks):
		r.deck.Commanders = append(r.deck.Commanders, entry)
	case to == commander:
		r.run = append(r.run, entry)
	}
}

// closeGap records what stood above a card that goes to this section.
func (r *lineReader) closeGap(to section) {
	switch {
	case to == sideboard:
		if r.sided = true; r.next.kind == blankLine {
			r.sideGroup = len(r.deck.Sideboard)
		}
	case to == mainDeck && r.next.kind != noGap && len(r.deck.Main) > 0:
		r.next.entriesAbove, r.next.cardsAbove = len(r.deck.Main), Count(r.deck.Main)
		r.gaps = append(r.gaps, r.next)
	}
	r.next = gap{}
}

func cutPrefixFold(s, prefix string) (string, bool) {
	if len(s) < len(prefix) || !strings.EqualFold(s[:len(prefix)], prefix) {
		return s, false
	}
	return strings.TrimSpace(s[len(prefix):]), true
}
