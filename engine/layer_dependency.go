package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

type undoRow struct {
	slot uint16
	row  int32
}

// nextIndependent picks, among the effects waiting in a layer, the earliest that need not wait for another.
// Effects in a loop of dependencies don't wait for each other (CR 613.8b).
func (s *State) nextIndependent(l def.Layer) int {
	d := &s.d
	first := &d.pending[d.order[0]]
	if first.fx != nil && len(first.node.Guards) == 0 || !slices.ContainsFunc(d.order[1:], func(other int) bool { return s.couldDepend(first, &d.pending[other], l) }) {
		return 0
	}
	distinct := s.distinctEffects(l)
	if !slices.ContainsFunc(distinct[1:], func(other int) bool { return s.dependsOn(distinct[0], other, l) }) {
		return 0
	}
	n := len(distinct)
	d.depends = d.depends[:0]
	for _, a := range distinct {
		for _, b := range distinct {
			d.depends = append(d.depends, a != b && s.dependsOn(a, b, l))
		}
	}
	for via := range n {
		for a := range n {
			for b := 0; b < n && d.depends[a*n+via]; b++ {
				d.depends[a*n+b] = d.depends[a*n+b] || d.depends[via*n+b]
			}
		}
	}
	for a := range n {
		waits := false
		for b := range n {
			waits = waits || d.depends[a*n+b] && !d.depends[b*n+a]
		}
		if !waits {
			return slices.Index(d.order, distinct[a])
		}
	}
	return 0
}

// distinctEffects lists the effects that wait in a layer, without those that have an earlier twin. Twins depend on the
// same effects, and the same ones depend on them, so the earliest can speak for all.
func (s *State) distinctEffects(l def.Layer) []int {
	d := &s.d
	if s.Settings.Reference {
		return d.order
	}
	d.distinct = d.distinct[:0]
	for _, i := range d.order {
		if !slices.ContainsFunc(d.distinct, func(earlier int) bool { return s.twins(&d.pending[i], &d.pending[earlier]) }) {
			d.distinct = append(d.distinct, i)
		}
	}
	if len(d.distinct) < len(d.order) && slices.ContainsFunc(d.distinct, func(i int) bool { return s.couldPartTwins(&d.pending[i], l) }) {
		return d.order
	}
	return d.distinct
}

// twins reports whether two effects come from the same static ability, and it makes no difference which object has it.
func (s *State) twins(a, b *layered) bool {
	if a.node != b.node || a.fx != nil || b.fx != nil || a.started || b.started || a.node.Op == def.OpDefines || a.node.Reads&def.ReadsSelf != 0 {
		return false
	}
	x, y := s.scopeOf(a.holder, a.held), s.scopeOf(b.holder, b.held)
	return x.you == y.you && x.text == y.text && s.stillHeld(a) == s.stillHeld(b)
}

// couldPartTwins reports whether an effect could change the controller, text or abilities of an object with a static ability.
func (s *State) couldPartTwins(item *layered, l def.Layer) bool {
	if l > def.LayerText && item.node.Writes&def.RemovesAbilities == 0 {
		return false
	}
	e, mark := s.envOf(item), len(s.tmp)
	could := slices.ContainsFunc(s.reach(item, &e), func(r Ref) bool {
		return slices.ContainsFunc(s.abilitiesOf(r), func(h held) bool { return h.Node.Op == def.OpStatic })
	})
	s.tmp = s.tmp[:mark]
	return could
}

// dependsOn reports whether applying b would alter a: its existence, its objects or its results (CR 613.8a).
// It finds out by trying.
func (s *State) dependsOn(a, b int, l def.Layer) bool {
	d := &s.d
	if !s.couldDepend(&d.pending[a], &d.pending[b], l) {
		return false
	}
	first, second := d.pending[a], d.pending[b]
	before := s.outcome(&first, l)

	pending, layers := len(d.pending), d.layers
	d.trialFrom, d.undo = int32(len(d.rows)), d.undo[:0]
	s.applyLayered(&second, l)
	after := s.outcome(&first, l)
	for _, u := range d.undo {
		d.rowOf[u.slot] = u.row
		s.renewQualities(u.slot)
	}
	d.rows, d.pending, d.layers, d.trialFrom = d.rows[:d.trialFrom], d.pending[:pending], layers, 0
	return before != after
}

// couldDepend spares the trial where a tests nothing that b writes, and b takes no abilities away.
func (s *State) couldDepend(a, b *layered, l def.Layer) bool {
	if (a.node.Op == def.OpDefines) != (b.node.Op == def.OpDefines) {
		return false
	}
	inLayer := [...]def.Deps{def.LayerControl: def.ReadsControl, def.LayerText: def.ReadsSubtypes | def.ReadsColors, def.LayerType: def.ReadsTypes | def.ReadsSubtypes | def.RemovesAbilities,
		def.LayerColor: def.ReadsColors, def.LayerAbility: def.ReadsAbilities | def.RemovesAbilities,
		def.LayerDefineSize: def.ReadsSize, def.LayerSetSize: def.ReadsSize, def.LayerBoost: def.ReadsSize, def.LayerSwitch: def.ReadsSize}[l]
	tests := a.node.Tests
	if a.fx == nil {
		tests |= def.RemovesAbilities
	}
	return tests&b.node.Writes&inLayer != 0 || s.Settings.Reference
}

// outcome sums up what an effect would do in a layer now.
func (s *State) outcome(item *layered, l def.Layer) uint64 {
	var h def.Hasher
	e, mark := s.envOf(item), len(s.tmp)
	for _, r := range s.reach(item, &e) {
		h.Add(uint64(r))
		if item.fx != nil {
			continue
		}
		for _, change := range item.node.Body.Items {
			if change.Layers == l.Set() {
				a, b := s.changeAmounts(change, &e, r)
				h.Add(uint64(uint32(a))<<32 | uint64(uint32(b)))
			}
		}
	}
	s.tmp = s.tmp[:mark]
	return uint64(h)
}
