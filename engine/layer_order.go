package engine

import (
	"math/bits"
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// layering is the working space of a derivation.
type layering struct {
	pending        []layered
	layers         def.Layers // those in which something is pending
	affected       []Ref      // backing for each effect's objects
	trialFrom      int32      // during a trial, the rows below this are not to be changed
	undo           []undoRow
	results        []row // of an effect that is applied at once
	counterEffects []effect
	order          []int // the effects that wait in the layer at hand
	ordering       []int // backing for order
	dependencies   dependencies
}

// layered is a continuous effect that changes characteristics, on its way through the layers.
type layered struct {
	node    *node // an affect or defines node, or one change of a lasting effect
	ability *node // the static ability that generates it, or nil
	holder  Ref
	held    held
	fx      *effect
	objects []Ref // fixed once it starts to apply (CR 613.6)
	stamp   uint32
	layers  def.Layers // where it has yet to apply
	started bool
}

// derive rebuilds the table or the index, whichever is out of date.
func (s *State) derive() {
	d := &s.d
	if d.valid = true; !d.tabled {
		d.tabled, d.tables = true, d.tables+1
		s.tabulateSparingly()
	}
	if !d.indexed {
		d.indexed, d.unsynced, d.indexes = true, true, d.indexes+1
		s.reindex()
	}
}

// tabulate works out every object's characteristics from what is printed (CR 613.1).
func (s *State) tabulate() {
	d := &s.d
	d.retypes, d.spellEasing = false, 0
	d.reads, d.sizeReads, d.reachesStack, d.qualities = 0, 0, s.Settings.Reference, d.qualities[:0]
	for i := 1; i < len(d.rows); i++ {
		d.rowOf[d.rows[i].slot] = 0
	}
	if len(d.rows) == 0 {
		d.rows = append(d.rows, row{})
	}
	d.rows, d.held, d.pending, d.affected, d.layers = d.rows[:1], d.held[:0], d.pending[:0], d.affected[:0], 0

	field := s.battlefield()
	d.someFaceDown = s.notePrintedQualities(field)&faceDown != 0
	if s.tracks&compile.BackFaces != 0 {
		s.applyFrontValues()
	}
	if s.tracks&compile.Sides != 0 {
		s.applySides()
	}
	s.applyCopiable(d.someFaceDown)
	for _, r := range d.supposed.silenced {
		s.edit(r).abilities = nil
	}
	for i, m := range d.qualities {
		if m.Has(compile.IsLayered) || s.Settings.Reference {
			s.addStatics(&s.objects[field[i].Slot()], def.Battlefield)
		}
	}
	s.eachSourceElsewhere(s.addStaticsElsewhere)
	for i := range s.effects {
		fx := &s.effects[i]
		if n := s.node(fx.node); n.Layers != 0 && !fx.copiable && !fx.dormant && s.live(fx.subject) != nil && !s.isSilenced(fx) && !s.isLeftBehind(fx) {
			s.addLayered(layered{node: n, fx: fx, stamp: fx.stamp})
		}
	}
	s.addCounterEffects()
	for d.layers != 0 {
		l := def.Layer(bits.TrailingZeros16(uint16(d.layers)))
		if l == def.LayerBoost {
			s.applyCounters()
		}
		s.applyLayer(l)
		d.layers &^= l.Set()<<1 - 1
	}
}

// applyCopiable applies layer 1 (CR 613.2).
func (s *State) applyCopiable(someFaceDown bool) {
	for i := range s.effects {
		if fx := &s.effects[i]; fx.copiable && s.live(fx.subject) != nil {
			if n := s.node(fx.node); n.Op == def.OpBecomeCopy {
				s.showFace(fx.subject, s.sideOf(s.live(fx.subject), FaceID(fx.a)))
			} else if n == s.db.Builtin.Under {
				s.addAbilitiesOf(fx.subject, FaceID(fx.a))
			} else {
				s.applyChange(n, &env{scope: fx.scope}, fx.subject, fx, 0)
			}
		}
	}
	for _, zone := range [...]def.Zone{def.Battlefield, def.Stack, def.Entering} {
		if zone == def.Battlefield && !someFaceDown {
			continue
		}
		for _, r := range *s.zone(zone, 0) {
			if status := s.objects[r.Slot()].status; status&faceDown != 0 {
				s.showFace(r, status.face())
			}
		}
	}
}

func (s *State) showFace(r Ref, id FaceID) {
	row := s.edit(r)
	row.Characteristics, row.abilities = s.db.ByID[id].Chars, s.db.ByID[id].Abilities
	s.renewQualities(r.Slot())
}

// addCounterEffects queues what the counters on objects do.
func (s *State) addCounterEffects() {
	d := &s.d
	d.counterEffects = slices.Grow(d.counterEffects[:0], len(s.counters)) // so that pointers into it hold
	for _, c := range s.counters {
		if _, _, boosts := c.kind.Boost(); boosts || c.kind == def.Hone {
			d.layers |= def.LayerBoost.Set()
		} else if c.on.IsPlayer() || s.live(c.on) == nil {
			continue
		} else if gain := s.db.Builtin.KeywordCounters[c.kind]; gain != nil {
			d.counterEffects = append(d.counterEffects, effect{subject: c.on})
			instances := int32(1)
			if len(gain.Body.Items) > 0 { // each counter gives a trigger of its own
				instances = min(c.n, MaxTriggers+1)
			}
			for range instances {
				s.addLayered(layered{node: gain, fx: &d.counterEffects[len(d.counterEffects)-1], stamp: c.stamp})
			}
		}
	}
}

// applyCounters applies the counters that change power and toughness (CR 613.4c).
func (s *State) applyCounters() {
	for _, c := range s.counters {
		power, toughness, ok := c.kind.Boost()
		if c.kind == def.Hone {
			c.on, power, ok = s.honed(c.on), 1, true
		}
		if ok && s.live(c.on) != nil && !c.on.IsPlayer() {
			s.edit(c.on).Boost(def.Saturate(int64(power)*int64(c.n)), def.Saturate(int64(toughness)*int64(c.n)))
		}
	}
}

// honed is the creature that a permanent's hone counters strengthen, or NoRef (CR 122.1j).
func (s *State) honed(r Ref) Ref {
	if o := s.permanent(r); o != nil && s.permanent(o.host) != nil && s.chars(r).HasSubtype(def.Equipment) && s.chars(o.host).Is(def.Creature) {
		return o.host
	}
	return NoRef
}

func (s *State) addStatics(o *object, zone def.Zone) {
	for _, h := range s.abilitiesOf(o.ref) {
		s.addStatic(o, h, zone)
	}
}

// addStatic queues the continuous effects of a static ability (CR 613.7a).
func (s *State) addStatic(o *object, h held, zone def.Zone) {
	for _, leaf := range h.Node.Leaves {
		if leaf.Layers != 0 && worksIn(h.Node, leaf, zone) {
			s.addLayered(layered{node: leaf, ability: h.Node, holder: o.ref, held: h, stamp: max(o.stamp, h.Stamp)})
		}
	}
}

func (s *State) addLayered(item layered) {
	item.layers = item.node.Layers
	s.d.pending = append(s.d.pending, item)
	s.d.layers |= item.layers
	reads := &s.d.reads
	if item.layers.OnlySize() {
		reads = &s.d.sizeReads
	}
	if item.fx == nil {
		*reads |= item.node.Reads
		s.d.retypes = s.d.retypes || item.layers&def.LayerType.Set() != 0
		if what := item.node.What; what != nil && what.ReachesStack {
			s.d.reachesStack, s.d.spellEasing = true, s.d.spellEasing|item.node.Eases
		}
	}
	for _, guard := range item.node.Guards {
		*reads |= guard.Reads
	}
}

// applyLayer applies every effect of one layer, in the order of CR 613.3 and CR 613.8.
func (s *State) applyLayer(l def.Layer) {
	d := &s.d
	d.order = slices.Grow(d.ordering[:0], len(d.pending))
	d.ordering = d.order
	for seen := 0; ; {
		if seen < len(d.pending) { // an ability granted in this layer can bring more
			d.dependencies.valid, d.dependencies.stillHeldUp, d.dependencies.heldUp = false, false, -1
			for ; seen < len(d.pending); seen++ {
				if d.pending[seen].layers&l.Set() != 0 {
					d.order = append(d.order, seen)
				}
			}
			slices.SortStableFunc(d.order, func(a, b int) int { return d.pending[a].rank() - d.pending[b].rank() })
		}
		if len(d.order) == 0 {
			return
		}
		next := s.nextIndependent(l)
		i := d.order[next]
		toFront(d.order, next)
		d.order = d.order[1:]
		s.applyLayered(&d.pending[i], l)
	}
}

// rank orders effects by timestamp, with those of characteristic-defining abilities first.
func (item *layered) rank() int {
	if item.node.Op == def.OpDefines {
		return 0
	}
	return int(item.stamp)
}

func (s *State) envOf(item *layered) env {
	if item.fx != nil {
		return env{scope: item.fx.scope}
	}
	return env{scope: s.scopeOf(item.holder, item.held), static: true}
}

func (s *State) stillHeld(item *layered) bool {
	return slices.Contains(s.abilitiesOf(item.holder), item.held)
}

// reach lists what an effect would apply to now: nothing, if its ability is gone or its condition is false.
func (s *State) reach(item *layered, e *env) []Ref {
	switch {
	case item.started:
		return item.objects
	case item.ability != nil && !s.stillHeld(item), !s.allHold(item.node.Guards, e):
		return nil
	case item.fx != nil:
		return s.listOf(item.fx.subject)
	case item.node.Op == def.OpDefines:
		return s.listOf(item.holder)
	case s.objects[item.holder.Slot()].zone == def.Entering: // CR 614.12
		return slices.DeleteFunc(s.listOf(item.holder), func(r Ref) bool { return !s.within(item.node.What, e, r) })
	}
	mark := len(s.tmp)
	s.collect(item.node.What, e)
	for _, r := range *s.zone(def.Entering, 0) {
		if !slices.Contains(s.tmp[mark:], r) && s.within(item.node.What, e, r) {
			s.tmp = append(s.tmp, r)
		}
	}
	s.keep(mark, func(r Ref, _ int) bool { return s.live(r) != nil })
	return s.since(mark)
}

// applyLayered applies an effect's part in one layer. It updates the item first, since granting an ability can move the list that holds it.
func (s *State) applyLayered(item *layered, l def.Layer) {
	e, mark := s.envOf(item), len(s.tmp)
	objects := s.reach(item, &e)
	if item.layers &^= l.Set(); !item.started && item.layers != 0 {
		from := len(s.d.affected)
		s.d.affected = append(s.d.affected, objects...)
		item.objects, item.started = s.d.affected[from:], true
	}
	if item.node.Circular && len(objects) > 1 {
		s.applyAtOnce(*item, &e, objects, l)
		objects = nil
	}
	for _, r := range objects {
		known := &s.d.dependencies
		if !known.valid && !known.stillHeldUp || s.d.trialFrom != 0 {
			s.applyTo(item, &e, r, l)
			continue
		}
		before := *s.edit(r)
		s.applyTo(item, &e, r, l)
		after := s.edit(r)
		if before.Characteristics != after.Characteristics || before.controller != after.controller || !slices.Equal(before.abilities, after.abilities) {
			known.valid, known.stillHeldUp = false, false
		}
	}
	s.tmp = s.tmp[:mark]
}

// applyAtOnce works out what an effect makes of each object before it changes any, so that their order doesn't matter.
func (s *State) applyAtOnce(item layered, e *env, objects []Ref, l def.Layer) {
	d := &s.d
	d.results = d.results[:0]
	for _, r := range objects {
		before := *s.edit(r)
		s.applyTo(&item, e, r, l)
		d.results = append(d.results, *s.edit(r))
		*s.edit(r) = before
		s.renewQualities(r.Slot())
	}
	for i, r := range objects {
		*s.edit(r) = d.results[i]
		s.renewQualities(r.Slot())
	}
	if d.trialFrom == 0 {
		d.dependencies.valid, d.dependencies.stillHeldUp = false, false
	}
}

func (s *State) applyTo(item *layered, e *env, r Ref, l def.Layer) {
	if item.fx != nil {
		s.applyChange(item.node, e, r, item.fx, item.stamp)
		return
	}
	for _, change := range item.node.Body.Items {
		if change.Layers == l.Set() {
			s.applyChange(change, e, r, nil, item.stamp)
		}
	}
}

// edit returns an object's row, to be changed. The pointer lasts until the next edit.
func (s *State) edit(r Ref) *row {
	d, slot := &s.d, r.Slot()
	if int(slot) >= len(d.rowOf) {
		d.rowOf = append(d.rowOf, make([]int32, len(s.objects)-len(d.rowOf))...)
	}
	at := d.rowOf[slot]
	if at != 0 && at >= d.trialFrom {
		return &d.rows[at]
	}
	if d.trialFrom != 0 {
		d.undo = append(d.undo, undoRow{slot, at})
	}
	d.rowOf[slot] = int32(len(d.rows))
	if o := &s.objects[slot]; at == 0 {
		d.rows = append(d.rows, row{})
		f, added := s.db.ByID[o.face], &d.rows[len(d.rows)-1]
		added.Characteristics, added.abilities, added.slot, added.controller = f.Chars, f.Abilities, slot, o.base
	} else {
		d.rows = append(d.rows, d.rows[at])
	}
	return &d.rows[len(d.rows)-1]
}
