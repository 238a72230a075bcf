package cards

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/manaproof/manaproof/internal/text"
)

// A layer is the written blocks of one rank: the shipped ones, a workspace's or a scenario's fixtures.
type layer struct {
	entries []*Entry
	names   map[string]*Entry // by the key of each full name and face name
	insets  map[string]*Entry // by the key of a face name that yields to those

	folding  sync.Once
	folded   []string // the source of each entry
	pairs    []pairs  // of each of those
	searches sync.Map // what spelling has returned, by its words
}

const fillerKey = "filler"

// newLayer indexes blocks that are not yet loaded, on top of loaded ones that a clash must leave as they are.
func newLayer(loaded, added []*Entry) *layer {
	l := &layer{entries: slices.Concat(loaded, added), names: make(map[string]*Entry, len(loaded)+len(added)), insets: map[string]*Entry{}}
	for _, e := range l.entries {
		var clashed *Entry
		own := e.ownNames()
		for _, name := range e.Names()[len(own):] {
			l.insets[Key(name)] = e
		}
		for _, name := range own {
			switch k := Key(name); {
			case k == "" || k == fillerKey:
			case l.names[k] == nil:
				l.names[k] = e
			case l.names[k] != clashed:
				clashed = l.names[k]
				e.clashes = append(e.clashes, clash{name: name, other: clashed})
				if clashed != e && !slices.Contains(loaded, clashed) {
					clashed.clashes = append(clashed.clashes, clash{name: name, other: e, first: true})
				}
			}
		}
	}
	return l
}

// claims reports whether the layer has any of the names of a card.
func (l *layer) claims(names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return l.names[Key(name)] != nil })
}

// spelling returns the blocks, loaded or not, whose text holds each of some folded words.
func (l *layer) spelling(words string) []*Entry {
	if found, ok := l.searches.Load(words); ok {
		return found.([]*Entry)
	}
	l.folding.Do(func() {
		l.folded, l.pairs = make([]string, len(l.entries)), make([]pairs, len(l.entries))
		for i, e := range l.entries {
			l.folded[i] = foldLetters(e.Source)
			l.pairs[i].add(l.folded[i])
		}
	})
	var found []*Entry
	wanted := strings.Fields(words)
	var needed pairs
	for _, word := range wanted {
		needed.add(word)
	}
	for i, source := range l.folded {
		if l.pairs[i].holds(&needed) && !slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(source, word) }) {
			found = append(found, l.entries[i])
		}
	}
	l.searches.Store(words, found)
	return found
}

// pairs is a lossy set of the neighboring letters in a text, which rules most blocks out of a search.
type pairs [32]uint32

func (p *pairs) add(s string) {
	for i := 1; i < len(s); i++ {
		p[s[i-1]%32] |= 1 << (s[i] % 32)
	}
}

func (p *pairs) holds(others *pairs) bool {
	for i := range p {
		if others[i]&^p[i] != 0 {
			return false
		}
	}
	return true
}

// foldLetters is text.Fold for a text whose spaces don't matter, which are most of that work.
func foldLetters(s string) string {
	if utf8.RuneCountInString(s) == len(s) {
		return strings.ToLower(s)
	}
	return text.Fold(s)
}
