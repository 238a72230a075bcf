package account

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cardkit/wording"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

// unfinishedMark is the line by which a list says that its set is still being written.
const unfinishedMark = "UNFINISHED"

// A List is a set's printed names, with what is needed to check their blocks without the extract.
type List struct {
	File       string
	Unfinished int // the line of the mark, or 0
	Items      []Item
	Errors     diag.List

	byName map[string]int
}

// An Item is one line of a list: `NAME | HEADER-DIGEST TEXT-HASH | CUES`, or the name alone.
type Item struct {
	Name         string
	Line         int
	Digest, Hash string
	Cues         string // as wording.Reading writes them
}

// ItemOf returns the line that lists a card of an extract.
func ItemOf(card *oracle.Card) Item {
	return Item{Name: card.Name, Digest: oracle.Digest(card.Headers()...), Hash: card.TextHash(), Cues: wording.OfOracle(card).String()}
}

// reading returns what the line says of the text. A line in the first form of lists has only a bag of words, which
// leaves out whatever it doesn't know; ok is false for that.
func (it Item) reading(faces int) (r wording.Reading, ok bool) {
	r, err := wording.ParseReading(it.Cues)
	return r, err == nil && (len(r) > 0 || it.Hash == blankHash(faces))
}

// blankHash is the hash of a card that prints no text.
func blankHash(faces int) string { return oracle.TextHash(make([]string, faces)...) }

// String writes the item as a list holds it.
func (it Item) String() string {
	return strings.TrimRight(it.Name+" | "+it.Digest+" "+it.Hash+" | "+it.Cues, " |")
}

// ListPath is where a workspace keeps the list of the set in this folder.
func ListPath(dir string) string { return path.Join(cards.Folder, dir, cards.ListFile) }

// readList returns nil for a set that has no list.
func readList(set *cards.Set) *List {
	file := ListPath(set.Dir)
	content, err := set.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	list := ParseList(file, content)
	list.Errors.Append(err)
	return list
}

// ParseList reads the decoded text of a list.
func ParseList(file, content string) *List {
	list := &List{File: file, byName: map[string]int{}}
	number := 0
	for raw := range strings.Lines(content) {
		number++
		switch line := text.Plain(raw); {
		case line == "" || line[0] == '#':
		case strings.EqualFold(line, unfinishedMark):
			list.Unfinished = number
		default:
			list.add(line, number)
		}
	}
	return list
}

func (l *List) add(line string, number int) {
	name, rest, _ := strings.Cut(line, "|")
	digests, cues, _ := strings.Cut(rest, "|")
	item := Item{Name: strings.TrimSpace(name), Line: number, Cues: strings.TrimSpace(cues)}
	item.Digest, item.Hash, _ = strings.Cut(strings.ToLower(strings.TrimSpace(digests)), " ")
	isHash := func(s string) bool { return s != "" && strings.Trim(s, "0123456789abcdef") == "" }
	_, err := wording.ParseReading(cues)
	if !strings.ContainsAny(cues, "[]") {
		_, err = wording.ParseCues(cues)
	}
	if err != nil || item.Name == "" || strings.Contains(cues, "|") || rest != "" && (!isHash(item.Digest) || !isHash(item.Hash)) {
		l.Errors.Add(l.File, number, "this is not a line of a list").WithSource(line).Note("A line is a name, or what `manaproof cards names` writes for one.")
		return
	}
	if first, ok := l.Find(item.Name); ok {
		l.Errors.Add(l.File, number, "%q is listed twice: here and on line %d", item.Name, first.Line)
		return
	}
	l.byName[cards.Key(item.Name)] = len(l.Items)
	l.Items = append(l.Items, item)
}

// Find returns the item with this full name. A nil list has none.
func (l *List) Find(name string) (Item, bool) {
	if l != nil {
		if i, ok := l.byName[cards.Key(name)]; ok {
			return l.Items[i], true
		}
	}
	return Item{}, false
}

// FormatList writes the list of every card of an extract, alphabetically.
func FormatList(set string, extract *oracle.Extract, unfinished bool) string {
	items := make([]Item, len(extract.Cards))
	for i := range extract.Cards {
		items[i] = ItemOf(&extract.Cards[i])
	}
	return formatItems(set, items, unfinished)
}

func formatItems(set string, items []Item, unfinished bool) string {
	var b strings.Builder
	b.WriteString("# Every printed name of the set | digests of its header and its text | the words that its block is held to.\n")
	b.WriteString("# `manaproof cards names " + set + "` writes this file from the Oracle extract.\n")
	if unfinished {
		b.WriteString(unfinishedMark + "\n")
	}
	slices.SortFunc(items, func(a, b Item) int { return strings.Compare(text.Fold(a.Name), text.Fold(b.Name)) })
	for _, item := range items {
		b.WriteString(item.String() + "\n")
	}
	return b.String()
}
