package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// sieve is the part of a selector that can be tested without walking its tree. Most of a battlefield fails it.
type sieve struct {
	all, none marks // before text changes
	other     bool
	whole     bool // the selector asks nothing more
}

func sieveOf(n *node) sieve {
	switch n.op {
	case def.OpType:
		return sieve{all: marksOf(def.Types(n.n), 0, 0, 0), whole: true}
	case def.OpSupertype:
		return sieve{all: marksOf(0, def.Supertypes(n.n), 0, 0), whole: true}
	case def.OpOther:
		return sieve{other: true, whole: true}
	case def.OpColor:
		return sieve{all: marksOf(0, 0, def.ManaType(n.n).Set(), 0), whole: true}
	case def.OpSubtype:
		if color, basic := def.Subtype(n.value).Basic(); basic {
			return sieve{all: marksOf(0, 0, 0, color.Set()), whole: true}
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
			joined = sieve{joined.all | term.sieve.all, joined.none | term.sieve.none, joined.other || term.sieve.other, joined.whole && term.sieve.whole}
		}
		return joined
	}
	return sieve{}
}

// collectPermanents appends the permanents that match a selector.
func (s *State) collectPermanents(n *node, e *env) {
	list, field, mark := s.fieldMarks(), s.battlefield(), len(s.tmp)
	if s.Settings.Reference {
		s.tmp = append(s.tmp, field...)
		s.keep(mark, func(r Ref, _ int) bool { return s.matches(n, e, r) })
		return
	}
	all, none, whole := n.sieve.all.seenBy(e.you), n.sieve.none.seenBy(e.you), n.sieve.whole
	if e.text != 0 {
		words := marksOf(0, 0, def.AllManaTypes, def.AllManaTypes)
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
	} else if n.sieve.other {
		s.keep(mark, func(r Ref, _ int) bool { return e.isOther(r) })
	}
}
