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
func (db *DB) ByName() []Named { return db.named() }

// sortNames makes that list from the parent's, if it has one. Few games choose a name, so this waits until one does.
func (db *DB) sortNames() []Named {
	if !db.asksNames {
		return nil
	}
	var kept, added []Named
	var fresh []FaceID
	if db.parent != nil && db.parent.asksNames {
		kept = db.parent.ByName()
		fresh = append(db.list(KindCard, db.ByID[len(db.parent.ByID):]), db.replaced...)
	} else {
		fresh = db.Cards()
	}
	for _, card := range fresh {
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
	merged := make([]Named, 0, len(kept)+len(added))
	if len(db.replaced) > 0 {
		kept = slices.DeleteFunc(slices.Clone(kept), func(n Named) bool { return slices.Contains(db.replaced, db.ByID[n.ID].Card) })
	}
	for _, n := range slices.Compact(added) {
		at, _ := slices.BinarySearchFunc(kept, n, order)
		merged, kept = append(append(merged, kept[:at]...), n), kept[at:]
	}
	return append(merged, kept...)
}
