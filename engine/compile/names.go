package compile

import (
	"cmp"
	"slices"
	"strings"
)

// Named is a face whose name can be chosen, with its printed qualities.
type Named struct {
	Qualities Qualities
	ID        FaceID
}

// ByName lists the faces of the cards in alphabetical order, if some card of the pool has a name chosen. It must not be changed.
func (db *DB) ByName() []Named { return db.named }

// sortNames brings that list up to date with the cards that are replaced, and those added from a FaceID on.
func (db *DB) sortNames(from int) {
	if !db.asksNames {
		return
	}
	fresh := db.Cards
	if db.named != nil {
		fresh = func() []FaceID { return append(db.list(KindCard, db.ByID[from:]), db.replaced...) }
	}
	var added []Named
	for _, card := range fresh() {
		for _, f := range db.ByID[card].Faces {
			added = append(added, Named{f.Chars.Qualities(), f.ID})
		}
		if f := db.ByID[card].Second; f != nil { // CR 710.5, CR 722.5
			added = append(added, Named{f.Chars.Qualities(), f.ID})
		}
	}
	order := func(a, b Named) int {
		return cmp.Or(strings.Compare(db.ByID[a.ID].Name, db.ByID[b.ID].Name), cmp.Compare(a.ID, b.ID))
	}
	slices.SortFunc(added, order)
	kept, merged := db.named, make([]Named, 0, len(db.named)+len(added))
	if len(db.replaced) > 0 {
		kept = slices.DeleteFunc(slices.Clone(kept), func(n Named) bool { return slices.Contains(db.replaced, db.ByID[n.ID].Card) })
	}
	for _, n := range slices.Compact(added) {
		at, _ := slices.BinarySearchFunc(kept, n, order)
		merged, kept = append(append(merged, kept[:at]...), n), kept[at:]
	}
	merged = append(merged, kept...)
	db.named = merged
}
