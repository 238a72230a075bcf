package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// marks packs the qualities of a permanent that are asked about most.
type marks uint64

const (
	markYours      marks = 1 << 48        // in a sieve, it stands for one of the next
	markControlled       = markYours << 1 // by the first player, and so on
)

// seenBy says who "you" are.
func (m marks) seenBy(you Player) marks { return m&^markYours | m&markYours<<(1+you%8) }

func marksOf(types def.Types, colors, lands def.Colors) marks {
	return marks(types) | marks(colors)<<32 | marks(lands)<<40
}

// sieve is the part of a selector that can be tested without walking its tree. Most of a battlefield fails it.
type sieve struct {
	all, none marks // before text changes
	whole     bool  // the selector asks nothing more
}

func sieveOf(n *node) sieve {
	switch n.op {
	case def.OpType:
		return sieve{all: marksOf(def.Types(n.n), 0, 0), whole: true}
	case def.OpColor:
		return sieve{all: marksOf(0, def.ManaType(n.n).Set(), 0), whole: true}
	case def.OpSubtype:
		if color, basic := def.Subtype(n.value).Basic(); basic {
			return sieve{all: marksOf(0, 0, color.Set()), whole: true}
		}
	case def.OpPermanent:
		return sieve{whole: true}
	case def.OpControlledBy:
		if n.who.op == def.OpYou {
			return sieve{all: markYours, whole: true}
		}
	case def.OpNot:
		if term := n.items[0]; term.op != def.OpAnd && term.sieve.all != 0 && term.sieve.whole {
			return sieve{none: term.sieve.all, whole: true}
		}
	case def.OpAnd:
		joined := sieve{whole: true}
		for _, term := range n.items {
			joined = sieve{joined.all | term.sieve.all, joined.none | term.sieve.none, joined.whole && term.sieve.whole}
		}
		return joined
	}
	return sieve{}
}

// fieldMarks lists the marks of each permanent, in the order of the battlefield.
func (s *State) fieldMarks() []marks {
	d := &s.d
	if s.fresh(); d.marked {
		return d.marks
	}
	list := d.marks[:0]
	for _, r := range s.battlefield() {
		o := &s.objects[r.slot()]
		c, controller := &s.db.faces[o.face].chars, o.base
		if row := d.rowAt(r.slot()); row != nil {
			c, controller = &row.Characteristics, row.controller
		}
		list = append(list, marksOf(c.Types, c.Colors, c.lands)|markControlled<<(controller%8))
	}
	d.marks, d.marked = list, true
	return list
}

// collectPermanents appends the permanents that match a selector.
func (s *State) collectPermanents(n *node, e *env) {
	list, field, mark := s.fieldMarks(), s.battlefield(), len(s.tmp)
	all, none, whole := n.sieve.all.seenBy(e.you), n.sieve.none.seenBy(e.you), n.sieve.whole
	if e.text != 0 {
		words := marksOf(0, def.AllManaTypes, def.AllManaTypes)
		all, none, whole = all&^words, none&^words, false
	}
	s.tmp = slices.Grow(s.tmp, len(field))
	passed, count := s.tmp[mark:mark+len(field)], 0
	for i, has := range list[:len(field)] { // which ones pass is hard to predict, so the loop is written not to branch on it
		if passed[count] = field[i]; all&^has|none&has == 0 {
			count++
		}
	}
	if s.tmp = s.tmp[:mark+count]; !whole {
		s.keep(mark, func(r Ref, _ int) bool { return s.matches(n, e, r) })
	}
}
