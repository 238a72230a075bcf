package cards

import (
	"sync"
)

// SinglesSet is the shipped set of written blocks for cards that the compiler refuses.
const SinglesSet = "singles"

// IsSingle reports whether this is a block of SinglesSet, as it ships or in a workspace's copy of that set.
// It fills a gap among the compiled cards, and like them it enters only a game that names it.
func (e *Entry) IsSingle() bool {
	return e.Set != nil && e.Set.Name == SinglesSet && (e.Set.Builtin || shippedSingles()[Key(e.Name)])
}

var shippedSingles = sync.OnceValue(func() map[string]bool {
	keys := map[string]bool{}
	if set, err := Builtin().Set(SinglesSet); err == nil {
		for _, e := range set.entries {
			keys[Key(e.Name)] = true
		}
	}
	return keys
})

// singlesSpelling returns the singles that are not hidden, and whose text holds each of some folded words.
func (p *Pool) singlesSpelling(words string) (singles []*Entry) {
	for rank, l := range p.layers {
		for _, e := range p.shown(rank, l.spelling(words)) {
			if e.IsSingle() {
				singles = append(singles, e)
			}
		}
	}
	return singles
}
