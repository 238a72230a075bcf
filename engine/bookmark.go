package engine

import "slices"

// bookmark is a point in the index: how far it had got when it came to a permanent, and what that permanent was like.
// Most changes to the board leave most of it as it was, so the index is rebuilt only from the first permanent that differs.
type bookmark struct {
	ref        Ref
	face       FaceID
	text       textChange
	controller Player
	altered    bool // it had a row, and abilities is a copy of that row's
	world      bool
	abilities  []held

	summary
	used, triggers, replacements, granted int32
	activators, manaMakers                [Players]int32
}

func size[T any](list []T) int32 { return int32(len(list)) }

// bookmark notes that the index comes to a permanent next.
func (s *State) bookmark(o *object) {
	d := &s.d
	d.bookmarks = append(d.bookmarks, bookmark{})
	b := &d.bookmarks[len(d.bookmarks)-1]
	b.ref, b.face, b.controller, b.summary = o.ref, o.face, o.base, d.summary
	b.used, b.triggers, b.replacements, b.granted = size(d.used), size(d.triggers), size(d.replacements), size(d.granted)
	for p := range Players {
		b.activators[p], b.manaMakers[p] = size(d.activators[p]), size(d.manaMakers[p])
	}
	if row := d.rowAt(o.ref.slot()); row != nil {
		d.granted = append(d.granted, row.abilities...)
		b.altered, b.abilities, b.text, b.controller, b.world = true, d.granted[b.granted:], row.text, row.controller, row.isWorld()
	}
}

// still reports whether a permanent would be indexed as it was.
func (s *State) still(b *bookmark, o *object) bool {
	if b.ref != o.ref || b.face != o.face || b.controller != o.controller {
		return false
	}
	row := s.d.rowAt(o.ref.slot())
	if row == nil && !b.altered {
		return o.base == b.controller
	}
	f := s.db.faces[o.face]
	was, world := f.abilities, f.chars.isWorld()
	if b.altered {
		was, world = b.abilities, b.world
	}
	if row == nil {
		return o.base == b.controller && b.text == 0 && world == f.chars.isWorld() && slices.Equal(was, f.abilities)
	}
	return row.controller == b.controller && row.text == b.text && world == row.isWorld() && slices.Equal(was, row.abilities)
}

// rewindIndex cuts the index back to the permanents, from the first on, that are as they were, and returns how many they are.
func (s *State) rewindIndex() (kept int) {
	d, field := &s.d, s.battlefield()
	b := &bookmark{}
	if len(d.bookmarks) > 0 {
		for kept < len(field) && s.still(&d.bookmarks[kept], &s.objects[field[kept].slot()]) {
			kept++
		}
		b = &d.bookmarks[kept]
	}
	for _, op := range d.used[b.used:] {
		d.statics[op] = d.statics[op][:len(d.statics[op])-1]
	}
	d.used, d.triggers, d.replacements, d.granted = d.used[:b.used], d.triggers[:b.triggers], d.replacements[:b.replacements], d.granted[:b.granted]
	for p := range Players {
		d.activators[p], d.manaMakers[p] = d.activators[p][:b.activators[p]], d.manaMakers[p][:b.manaMakers[p]]
	}
	d.summary, d.controlled, d.bookmarks = b.summary, false, d.bookmarks[:kept]
	return kept
}
