package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// collectPermanents appends the permanents that match a selector.
func (s *State) collectPermanents(n *node, e *env) {
	mark := len(s.tmp)
	if s.collectMatching(n, e); len(s.d.supposed.silenced) > 0 {
		s.keep(mark, func(r Ref, _ int) bool { return !slices.Contains(s.d.supposed.silenced, r) })
	}
}

func (s *State) collectMatching(n *node, e *env) {
	list, field, mark := s.fieldQualities(), s.battlefield(), len(s.tmp)
	if s.Settings.Reference {
		s.tmp = append(s.tmp, field...)
		s.keepMatching(mark, n, e)
		return
	}
	all, none, whole := n.Prefilter.All.SeenBy(e.you), n.Prefilter.None.SeenBy(e.you), n.Prefilter.Whole
	if e.text != 0 {
		words := compile.QualitiesOf(0, 0, def.AllManaTypes, def.AllManaTypes)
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
		s.keepMatching(mark, n, e)
	} else if n.Prefilter.Other {
		s.keep(mark, func(r Ref, _ int) bool { return e.isOther(r) })
	}
}
