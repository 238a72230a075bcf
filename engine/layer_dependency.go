package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

type undoRow struct {
	slot uint16
	row  int32
}

// dependencies is what is known of how the effects that wait in a layer depend on each other. It holds until applying
// one changes something. Twins depend on the same effects, and the same ones depend on them, so they form one class.
type dependencies struct {
	valid       bool
	classOf     []int32 // by index among the pending
	classes     []effectClass
	heldUp, by  int  // an effect that is known to wait, and a free one that it waits for
	stillHeldUp bool // nothing has changed since that was found
	edges       []int32
	reached     []int32
	touched     []def.Hasher // by index among the pending: which effects could treat its holder unlike another's
}

type effectClass struct {
	first         int     // the earliest member that still waits, or -1
	needs         []int32 // the classes that it depends on
	tried         bool    // needs is known
	judged, waits bool
	seen, returns bool
}

// nextIndependent picks, among the effects waiting in a layer, the earliest that need not wait for another.
func (s *State) nextIndependent(l def.Layer) int {
	d, known := &s.d, &s.d.dependencies
	first := &d.pending[d.order[0]]
	if known.heldUp == d.order[0] && d.pending[known.by].layers&l.Set() != 0 && d.pending[d.order[1]].isFree() {
		if known.stillHeldUp = known.stillHeldUp || s.dependsOn(&dependent{at: known.heldUp}, known.by, l); known.stillHeldUp {
			return 1
		}
	}
	if first.isFree() || !slices.ContainsFunc(d.order[1:], func(other int) bool { return s.couldDepend(first, &d.pending[other], l) }) {
		return 0
	}
	if !known.valid || s.Settings.Reference {
		s.classifyEffects(l)
	}
	for i := range known.classes {
		known.classes[i].first, known.classes[i].judged = -1, false
	}
	for _, i := range slices.Backward(d.order) {
		known.classes[known.classOf[i]].first = i
	}
	return max(0, slices.IndexFunc(d.order, func(i int) bool { return !s.waits(known.classOf[i], l) }))
}

// classifyEffects sorts the effects that wait into classes of twins.
func (s *State) classifyEffects(l def.Layer) {
	d, known := &s.d, &s.d.dependencies
	known.valid, known.edges = true, known.edges[:0]
	known.classOf = append(known.classOf[:0], make([]int32, len(d.pending))...)
	known.touched = append(known.touched[:0], make([]def.Hasher, len(d.pending))...)
	for _, i := range d.order {
		if fx := d.pending[i].fx; fx != nil {
			known.touched[i] = def.Hasher(fx.subject)
		}
	}
	s.sortIntoClasses()
	parted := false
	for c := 0; c < len(known.classes) && len(known.classes) < len(d.order); c++ {
		parted = s.noteHoldersReached(known.classes[c].first, l) || parted
	}
	if parted {
		s.sortIntoClasses()
	}
}

func (s *State) sortIntoClasses() {
	d, known := &s.d, &s.d.dependencies
	known.classes = known.classes[:0]
	for _, i := range d.order {
		at := -1
		if !s.Settings.Reference && d.pending[i].couldHaveTwins() {
			at = slices.IndexFunc(known.classes, func(c effectClass) bool {
				return known.touched[i] == known.touched[c.first] && s.twins(&d.pending[i], &d.pending[c.first])
			})
		}
		if at < 0 {
			at, known.classes = len(known.classes), append(known.classes, effectClass{first: i})
		}
		known.classOf[i] = int32(at)
	}
}

// noteHoldersReached marks the effects whose holders one effect could give another controller or text, or strip of abilities.
func (s *State) noteHoldersReached(by int, l def.Layer) (some bool) {
	d, item := &s.d, &s.d.pending[by]
	if l > def.LayerText && item.node.Writes&def.RemovesAbilities == 0 {
		return false
	}
	e, mark := s.envOf(item), len(s.tmp)
	reached := s.copyOf(s.reach(item, &e))
	reached = slices.DeleteFunc(reached, func(r Ref) bool {
		return !slices.ContainsFunc(s.abilitiesOf(r), func(h held) bool { return h.Node.Op == def.OpStatic })
	})
	slices.Sort(reached)
	for at := 0; at < len(d.order) && len(reached) > 0; at++ {
		i := d.order[at]
		holder := d.pending[i].holder
		if _, found := slices.BinarySearch(reached, holder); found && holder != NoRef {
			how := uint64(s.chars(holder).Types)
			if l <= def.LayerText { // what it does may differ for each
				how = uint64(holder)
			}
			d.dependencies.touched[i].Add(uint64(by)<<32 | how)
			some = true
		}
	}
	s.tmp = s.tmp[:mark]
	return some
}

// needs lists the classes that one depends on. Some may have no member left.
func (s *State) needs(class int32, l def.Layer) []int32 {
	known := &s.d.dependencies
	c := &known.classes[class]
	if !c.tried && !s.d.pending[c.first].isFree() {
		from, a := len(known.edges), dependent{at: c.first}
		for other := range known.classes {
			if first := known.classes[other].first; first >= 0 && first != c.first && s.dependsOn(&a, first, l) {
				if known.edges = append(known.edges, int32(other)); s.d.pending[first].isFree() && !s.Settings.Reference {
					known.heldUp, known.by, known.stillHeldUp = c.first, first, true // that settles it, and applying it will change something
					break
				}
			}
		}
		c.needs, c.tried = slices.Clip(known.edges[from:]), true
	}
	return c.needs
}

// waits reports whether a class depends, directly or not, on one that doesn't depend on it in turn (CR 613.8b).
func (s *State) waits(class int32, l def.Layer) bool {
	known := &s.d.dependencies
	classes := known.classes
	if classes[class].judged {
		return classes[class].waits
	}
	known.reached, classes[class].seen = append(known.reached[:0], class), true
	for i, deadEnd := 0, false; i < len(known.reached) && !deadEnd; i++ {
		deadEnd = true
		for _, next := range s.needs(known.reached[i], l) {
			if c := &classes[next]; c.first >= 0 {
				if deadEnd = false; !c.seen {
					c.seen, known.reached = true, append(known.reached, next)
				}
			}
		}
	}
	returning := 1
	classes[class].returns = true
	for grew := true; grew; {
		grew = false
		for _, at := range slices.Backward(known.reached) {
			if c := &classes[at]; !c.returns && slices.ContainsFunc(c.needs, func(next int32) bool { return classes[next].returns }) {
				c.returns, grew, returning = true, true, returning+1
			}
		}
	}
	for _, at := range known.reached {
		classes[at].seen, classes[at].returns = false, false
	}
	classes[class].judged, classes[class].waits = true, returning < len(known.reached)
	return classes[class].waits
}

// isFree reports whether an effect can depend on nothing, since its object and its amounts are fixed.
func (item *layered) isFree() bool { return item.fx != nil && len(item.node.Guards) == 0 }

func (item *layered) couldHaveTwins() bool {
	if item.fx != nil {
		return item.isFree() && item.node.Reads&(def.ReadsLocal|def.ReadsSelf) == 0 && item.node.Op != def.OpGain
	}
	return !item.started && item.node.Op != def.OpDefines && item.node.Reads&def.ReadsSelf == 0
}

// twins reports whether two effects come from the same node, and it makes no difference which of them is which.
func (s *State) twins(a, b *layered) bool {
	if a.node != b.node || !b.couldHaveTwins() {
		return false
	}
	if x, y := a.fx, b.fx; x != nil || y != nil {
		return x != nil && y != nil && x.subject == y.subject && x.a == y.a && x.b == y.b && x.scope.you == y.scope.you && x.scope.text == y.scope.text
	}
	x, y := s.scopeOf(a.holder, a.held), s.scopeOf(b.holder, b.held)
	return x.you == y.you && x.text == y.text && s.stillHeld(a) == s.stillHeld(b)
}

// dependent is a pending effect that others are tried against, and what it would do without them, once that is known.
type dependent struct {
	at     int
	before uint64
	known  bool
}

// dependsOn reports whether applying b would alter a: its existence, its objects or its results (CR 613.8a).
// It finds out by trying.
func (s *State) dependsOn(a *dependent, b int, l def.Layer) bool {
	d := &s.d
	if !s.couldDepend(&d.pending[a.at], &d.pending[b], l) {
		return false
	}
	first, second := d.pending[a.at], d.pending[b]
	if !a.known {
		a.before, a.known = s.outcome(&first, l), true
	}

	pending, layers, abilities, affected := len(d.pending), d.layers, len(d.held), len(d.affected)
	d.trialFrom, d.undo = int32(len(d.rows)), d.undo[:0]
	s.applyLayered(&second, l)
	differs := len(d.undo) > 0 && s.outcome(&first, l) != a.before
	for _, u := range d.undo {
		d.rowOf[u.slot] = u.row
		s.renewQualities(u.slot)
	}
	d.rows, d.pending, d.layers, d.trialFrom = d.rows[:d.trialFrom], d.pending[:pending], layers, 0
	d.held, d.affected = d.held[:abilities], d.affected[:affected]
	return differs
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
