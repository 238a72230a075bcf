package engine

import "github.com/manaproof/manaproof/engine/def"

// marks packs the qualities of a permanent that are asked about most. The table holds those of the whole battlefield
// side by side, since most passes over it are looking for only a few permanents.
type marks uint64

const (
	markCreature = marks(def.Creature)
	markLand     = marks(def.Land)

	markLayered    marks = 1 << 47        // it may have an ability that changes characteristics
	markYours      marks = 1 << 48        // in a sieve, it stands for one of the next
	markControlled       = markYours << 1 // by the first player, and so on
)

func marksOf(types def.Types, supertypes def.Supertypes, colors, lands def.Colors) marks {
	return marks(types) | marks(supertypes)<<16 | marks(colors)<<32 | marks(lands)<<40
}

func (c *Characteristics) marks() marks { return marksOf(c.Types, c.Supertypes, c.Colors, c.lands) }

func controlledBy(p Player) marks { return markControlled << (p % 8) }

// seenBy says who "you" are.
func (m marks) seenBy(you Player) marks {
	if m&markYours != 0 {
		return m&^markYours | controlledBy(you)
	}
	return m
}

func (m marks) has(all marks) bool { return m&all == all }

// fieldMarks lists the marks of each permanent, in the order of the battlefield.
func (s *State) fieldMarks() []marks {
	s.fresh()
	return s.d.marks
}

// markAsPrinted adds the marks of some permanents, which come last on the battlefield. It returns every status that any of them has.
func (s *State) markAsPrinted(permanents []Ref) (statuses status) {
	d := &s.d
	if len(d.placeOf) < len(s.objects) {
		d.placeOf = append(d.placeOf, make([]int32, len(s.objects)-len(d.placeOf))...)
	}
	list, objects, faces, placeOf := d.marks, s.objects, s.db.faces, d.placeOf
	for _, r := range permanents {
		o := &objects[r.slot()]
		placeOf[r.slot()], statuses = size(list), statuses|o.status
		list = append(list, faces[o.face].marks|controlledBy(o.base))
	}
	d.marks = list
	return statuses
}

// remark brings an object's marks into line with its row, if it is on the battlefield.
func (s *State) remark(slot uint16) {
	d, o := &s.d, &s.objects[slot]
	if o.zone != def.Battlefield {
		return
	}
	m := s.db.faces[o.face].marks | controlledBy(o.base)
	if row := d.rowAt(slot); row != nil {
		m = row.marks() | controlledBy(row.controller) | markLayered
	}
	d.marks[d.placeOf[slot]] = m
}

// marked lists the permanents that have all of these marks.
func (s *State) marked(all marks) []Ref {
	list, field, mark := s.fieldMarks(), s.battlefield(), len(s.tmp)
	for i, r := range field {
		has := list[i]
		if s.Settings.Reference {
			has = s.chars(r).marks() | controlledBy(s.controller(r))
		}
		if has.has(all) {
			s.tmp = append(s.tmp, r)
		}
	}
	return s.since(mark)
}
