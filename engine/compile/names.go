package compile

import (
	"cmp"
	"iter"
	"slices"
	"strings"
)

// Named is a face whose name can be chosen, with its printed qualities.
type Named struct {
	Qualities Qualities
	ID        FaceID
}

// nameList is the faces of a pool's cards, by name. A copy of the pool shares the long list, and holds only its differences.
type nameList struct {
	shared  []Named
	dropped []FaceID // the cards whose faces in shared don't count
	own     []Named
}

// ByName yields the faces of the cards in alphabetical order, if some card of the pool has a name chosen.
func (db *DB) ByName() iter.Seq[Named] {
	return func(yield func(Named) bool) {
		own := db.named.own
		for _, n := range db.named.shared {
			if len(db.named.dropped) > 0 && slices.Contains(db.named.dropped, db.ByID[n.ID].Card) {
				continue
			}
			for ; len(own) > 0 && db.compareNames(own[0], n) < 0; own = own[1:] {
				if !yield(own[0]) {
					return
				}
			}
			if !yield(n) {
				return
			}
		}
		slices.Values(own)(yield)
	}
}

func (db *DB) compareNames(a, b Named) int {
	return cmp.Or(strings.Compare(db.ByID[a.ID].Name, db.ByID[b.ID].Name), cmp.Compare(a.ID, b.ID))
}

// sortNames brings that list up to date with the cards that are replaced, and those added from a FaceID on.
func (db *DB) sortNames(from int) {
	switch list := &db.named; {
	case !db.asksNames:
	case list.shared == nil:
		*list = nameList{shared: db.withFacesOf(nil, db.Cards())}
	default:
		kept := slices.DeleteFunc(slices.Clone(list.own), func(n Named) bool { return slices.Contains(db.replaced, db.ByID[n.ID].Card) })
		list.own = db.withFacesOf(kept, append(db.list(KindCard, db.ByID[from:]), db.replaced...))
		list.dropped = slices.Concat(list.dropped, db.replaced)
	}
}

// withFacesOf adds the faces of some cards to a list, and sorts it.
func (db *DB) withFacesOf(list []Named, cards []FaceID) []Named {
	for _, card := range cards {
		for _, f := range db.ByID[card].Faces {
			list = append(list, Named{f.Chars.Qualities(), f.ID})
		}
		if f := db.ByID[card].Second; f != nil { // CR 710.5, CR 722.5
			list = append(list, Named{f.Chars.Qualities(), f.ID})
		}
	}
	slices.SortFunc(list, db.compareNames)
	return slices.Compact(list)
}
