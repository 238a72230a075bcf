package engine

import "github.com/manaproof/manaproof/engine/def"

// A card with a star for its size, or with an ability that defines its color, is so in every zone (CR 604.3), though hardly anything asks
// in a library. So it gets no row, and is worked out when asked for, unless another effect changes the card or could read what is defined.

// stars is the working space for the cards that are left out of the table.
type stars struct {
	late   []Characteristics // by slot, the latest answer
	left   []Ref
	writes def.Deps // what their abilities define
	busy   bool     // the table, or one of the cards, is being worked out
	seen   bool     // one of the cards was looked at meanwhile
}

// leavesOut reports whether the table does without the statics of an object.
func (s *State) leavesOut(o *object) bool {
	return s.db.ByID[o.face].Stars != nil && !s.d.whole && o.kind == KindCard && o.zone.Holds() == def.Cards && o.status&faceDown == 0
}

// tabulateSparingly is tabulate without those cards, or with them if that turns out to matter.
func (s *State) tabulateSparingly() {
	d := &s.d
	wasBusy := d.stars.busy
	for d.whole = s.Settings.Reference; ; d.whole = true {
		d.stars.left, d.starReads, d.stars.writes, d.stars.busy, d.stars.seen = d.stars.left[:0], 0, 0, true, false
		s.tabulate()
		matters := d.stars.seen && (d.reads|d.sizeReads)&d.stars.writes != 0
		for _, r := range d.stars.left {
			matters = matters || d.rowAt(r.Slot()) != nil
		}
		if d.stars.busy = wasBusy; !matters {
			return
		}
	}
}

// addStaticsElsewhere is addStatics for an object outside the battlefield.
func (s *State) addStaticsElsewhere(o *object, zone def.Zone) {
	if !s.leavesOut(o) {
		s.addStatics(o, zone)
		return
	}
	d, defines := &s.d, s.db.ByID[o.face].Stars
	d.stars.left, d.starReads, d.stars.writes = append(d.stars.left, o.ref), d.starReads|defines.Reads, d.stars.writes|defines.Writes
}

// starredChars is what a card is that defines its size or color, and has no row. The result is valid until the state changes.
func (s *State) starredChars(o *object) *Characteristics {
	stars, f := &s.d.stars, s.db.ByID[o.face]
	if !s.leavesOut(o) {
		return &f.Chars
	}
	if stars.busy {
		stars.seen = true
		return &f.Chars
	}
	if len(stars.late) < len(s.objects) {
		stars.late = make([]Characteristics, len(s.objects))
	}
	e, then, c := env{scope: s.scopeOf(o.ref, held{Node: f.Stars}), static: true}, s.d.then, f.Chars
	stars.busy, s.d.then = true, nil
	for _, change := range f.Stars.Body.Items {
		if change.Op == def.OpSetColors {
			c.Colors = s.traits(change.List, &e).Colors
			continue
		}
		power, toughness := s.changeAmounts(change, &e, o.ref)
		setBaseSize(&c, change, power, toughness)
	}
	stars.busy, s.d.then, stars.late[o.ref.Slot()] = false, then, c
	return &stars.late[o.ref.Slot()]
}
