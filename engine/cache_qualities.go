package engine

import (
	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// fieldQualities lists the qualities of each permanent, in the order of the battlefield.
func (s *State) fieldQualities() []compile.Qualities {
	s.fresh()
	return s.d.qualities
}

// notePrintedQualities adds the qualities of some permanents, which come last on the battlefield. It returns every status that any of them has.
func (s *State) notePrintedQualities(permanents []Ref) (statuses status) {
	d := &s.d
	if len(d.placeOf) < len(s.objects) {
		d.placeOf = append(d.placeOf, make([]int32, len(s.objects)-len(d.placeOf))...)
	}
	list, objects, faces, placeOf := d.qualities, s.objects, s.db.ByID, d.placeOf
	for _, r := range permanents {
		o := &objects[r.Slot()]
		placeOf[r.Slot()], statuses = size(list), statuses|o.status
		list = append(list, faces[o.face].Qualities|compile.ControlledBy(o.base))
	}
	d.qualities = list
	return statuses
}

// renewQualities brings an object's marks into line with its row, if it is on the battlefield.
func (s *State) renewQualities(slot uint16) {
	d, o := &s.d, &s.objects[slot]
	if o.zone != def.Battlefield {
		return
	}
	m := s.db.ByID[o.face].Qualities | compile.ControlledBy(o.base)
	if row := d.rowAt(slot); row != nil {
		m = row.Qualities() | compile.ControlledBy(row.controller) | compile.IsLayered
	}
	d.qualities[d.placeOf[slot]] = m
}

// permanentsWith lists the permanents that have all of these marks.
func (s *State) permanentsWith(all compile.Qualities) []Ref {
	list, field, mark := s.fieldQualities(), s.battlefield(), len(s.tmp)
	for i, r := range field {
		has := list[i]
		if s.Settings.Reference {
			has = s.chars(r).Qualities() | compile.ControlledBy(s.controller(r))
		}
		if has.Has(all) {
			s.tmp = append(s.tmp, r)
		}
	}
	return s.since(mark)
}
