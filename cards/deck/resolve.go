package deck

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

// maxSuggestions bounds the search for near names, each of which costs a pass over the pool.
const maxSuggestions = 100

// Resolve returns one element for each physical card, in the order written. If lookup misses any name, the one error
// lists them all, each with the nearest of poolNames, which is optional.
func Resolve[C any](d *Deck, lookup func(name string) (C, bool), poolNames ...string) (main, sideboard []C, err error) {
	var missing []Entry
	expand := func(entries []Entry) []C {
		var cards []C
		for _, e := range entries {
			card, ok := lookup(e.Name)
			if !ok && strings.Contains(e.Name, "/") {
				card, ok = lookup(joinFaces(e.Name))
			}
			if !ok {
				missing = append(missing, e)
				continue
			}
			for range e.Count {
				cards = append(cards, card)
			}
		}
		return cards
	}
	main, sideboard = expand(d.Main), expand(d.Sideboard)
	if len(missing) > 0 {
		return nil, nil, outsidePool(d.File, missing, poolNames)
	}
	return main, sideboard, nil
}

// joinFaces respells MTGO's "A/B" and Arena's "A /// B" as "A // B".
func joinFaces(name string) string {
	faces := strings.FieldsFunc(name, func(r rune) bool { return r == '/' })
	return text.Plain(strings.Join(faces, " // "))
}

func outsidePool(file string, missing []Entry, poolNames []string) error {
	slices.SortStableFunc(missing, func(a, b Entry) int { return cmp.Compare(a.Line, b.Line) })
	d := &diag.Diagnostic{File: file}
	seen := map[string]bool{}
	for _, e := range missing {
		key := text.Fold(e.Name)
		if seen[key] {
			continue
		}
		seen[key] = true
		hint := ""
		if len(seen) <= maxSuggestions {
			if near, ok := text.Nearest(e.Name, poolNames); ok && near != e.Name {
				hint = fmt.Sprintf(" (did you mean %q?)", near)
			}
		}
		d.Note("line %d: %s%s", e.Line, e.Name, hint)
	}
	d.Message = fmt.Sprintf("%d cards are not in the pool", len(seen))
	if len(seen) == 1 {
		d.Message = "1 card is not in the pool"
	}
	return d
}
