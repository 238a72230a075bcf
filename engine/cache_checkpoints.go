package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
)

// checkpoint is a point in the index: how far it had got when it came to a permanent, and what that permanent was like.
// Most changes to the board leave most of it as it was, so the index is rebuilt only from the first permanent that differs.
type checkpoint struct {
	ref        Ref
	face       FaceID
	text       compile.TextChange
	controller Player
	altered    bool // it had a row, and abilities is a copy of that row's
	world      bool
	abilities  []held

	summary
	used, triggers, replacements, granted int32
	activators, manaMakers                [MaxPlayers]int32
}

func size[T any](list []T) int32 { return int32(len(list)) }

// checkpoint notes that the index comes to a permanent next.
func (s *State) checkpoint(o *object) {
	d := &s.d
	d.checkpoints = append(d.checkpoints, checkpoint{})
	b := &d.checkpoints[len(d.checkpoints)-1]
	b.ref, b.face, b.controller, b.summary = o.ref, o.face, o.base, d.summary
	b.used, b.triggers, b.replacements, b.granted = size(d.used), size(d.triggers), size(d.replacements), size(d.granted)
	for p := range s.seats {
		b.activators[p], b.manaMakers[p] = size(d.activators[p]), size(d.manaMakers[p])
	}
	if row := d.rowAt(o.ref.Slot()); row != nil {
		d.granted = append(d.granted, row.abilities...)
		b.altered, b.abilities, b.text, b.controller, b.world = true, d.granted[b.granted:], row.Text, row.controller, row.IsWorld()
	}
}

// still reports whether a permanent would be indexed as it was.
func (s *State) still(b *checkpoint, o *object) bool {
	if b.ref != o.ref || b.face != o.face || b.controller != o.controller {
		return false
	}
	row := s.d.rowAt(o.ref.Slot())
	if row == nil && !b.altered {
		return o.base == b.controller
	}
	f := s.db.ByID[o.face]
	was, world := f.Abilities, f.Chars.IsWorld()
	if b.altered {
		was, world = b.abilities, b.world
	}
	if row == nil {
		return o.base == b.controller && b.text == 0 && world == f.Chars.IsWorld() && slices.Equal(was, f.Abilities)
	}
	return row.controller == b.controller && row.Text == b.text && world == row.IsWorld() && slices.Equal(was, row.abilities)
}

// rewindIndex cuts the index back to the permanents, from the first on, that are as they were, and returns how many they are.
func (s *State) rewindIndex() (kept int) {
	d, field := &s.d, s.battlefield()
	b := &checkpoint{}
	if len(d.checkpoints) > 0 && !s.Settings.Reference {
		for kept < len(field) && s.still(&d.checkpoints[kept], &s.objects[field[kept].Slot()]) {
			kept++
		}
		b = &d.checkpoints[kept]
	}
	for _, op := range d.used[b.used:] {
		d.statics[op] = d.statics[op][:len(d.statics[op])-1]
	}
	d.used, d.triggers, d.replacements, d.granted = d.used[:b.used], d.triggers[:b.triggers], d.replacements[:b.replacements], d.granted[:b.granted]
	for p := range MaxPlayers { // the State may have held a game with more seats
		d.activators[p], d.manaMakers[p] = d.activators[p][:b.activators[p]], d.manaMakers[p][:b.manaMakers[p]]
	}
	d.summary, d.controlled, d.checkpoints = b.summary, false, d.checkpoints[:kept]
	return kept
}
