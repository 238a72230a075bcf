package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// A rule often asks how something would be: a card as a spell, a permanent as it would enter, a later target beside an
// earlier one. All of them change the state through a supposition, ask, and retract it. Nothing else may happen meanwhile.

// supposition is how far the state was supposed before.
type supposition struct {
	objects, memory, history, choices int
	effects, counters, silenced       int
	table                             uint32
	spell                             Ref
	x                                 int32
	setAside                          bool
}

// supposed is what has been changed by the suppositions in force.
type supposed struct {
	objects  []supposedObject
	silenced []Ref // permanents that are supposed to be gone, as far as their effects and the selectors go
	spell    Ref   // whose X is being tried out
	x        int32
}

// supposedObject is an object as it really is.
type supposedObject struct {
	object
	row        int32
	table      uint32   // the table that the row is of
	index      uint32   // the index that was built without the change
	listed     def.Zone // where it has been listed as well
	reached    bool     // by continuous effects
	altersMana bool     // the players' mana is not the same with it there
}

// suppose starts a supposition. What is then appended to the memory, the history, the effects, the counters or the casting choices is part of it.
func (s *State) suppose() supposition {
	d := &s.d.supposed
	return supposition{len(d.objects), len(s.memory), len(s.history), len(s.castChoices), len(s.effects), len(s.counters), len(d.silenced), s.d.tables, d.spell, d.x, s.d.setAside}
}

// supposeObject returns an object to be changed. It is then judged by its face alone.
func (s *State) supposeObject(r Ref) *object {
	s.fresh()
	return s.setObjectAside(r)
}

// setObjectAside is supposeObject for a caller that either has an up-to-date table, or goes on to drop it.
func (s *State) setObjectAside(r Ref) *object {
	d, o := &s.d, &s.objects[r.Slot()]
	was := supposedObject{object: *o, table: d.tables, index: d.indexes}
	if slot := int(r.Slot()); slot < len(d.rowOf) {
		was.row, d.rowOf[slot] = d.rowOf[slot], 0
	}
	d.supposed.objects = append(d.supposed.objects, was)
	return o
}

// supposeTapped taps some of a player's permanents. The caller touches the same again, after retracting it.
func (s *State) supposeTapped(permanents []Ref, p Player) {
	for _, r := range permanents {
		s.d.supposed.objects = append(s.d.supposed.objects, supposedObject{object: *s.live(r), table: s.d.tables, index: s.d.indexes})
		s.live(r).status |= tapped
	}
	s.touch(def.DepTapped | def.DepMeans(p))
}

// supposeStandIn lets NoRef, whose row is otherwise unused, be judged as an object that isn't in the game.
func (s *State) supposeStandIn(face FaceID, kind ObjectKind, p Player) {
	*s.supposeObject(NoRef) = object{face: face, kind: kind, owner: p, base: p}
}

// supposeListed lets selectors find the object that was supposed last in its supposed zone.
func (s *State) supposeListed(o *object, altersMana bool) *supposedObject {
	was, list := &s.d.supposed.objects[len(s.d.supposed.objects)-1], s.zone(o.zone, o.owner)
	if *list, was.listed, was.altersMana = append(*list, o.ref), o.zone, altersMana; altersMana {
		s.forgetMeans()
	}
	return was
}

// supposeOtherTable drops the table for the rest of a supposition. It is set aside, so that it need not be derived again afterwards.
func (s *State) supposeOtherTable() {
	d := &s.d
	if d.tabled && !d.setAside && !s.Settings.Reference {
		d.table, d.aside, d.setAside = d.aside, d.table, true
		d.tables = d.aside.tables
	}
	d.drop(def.DepBoard)
}

// takeBackTable ends a supposition's table, and reports whether the one from before is back.
func (s *State) takeBackTable(to *supposition) bool {
	d := &s.d
	if !d.setAside || to.setAside {
		return false
	}
	if d.setAside = false; d.aside.tables != to.table {
		return false
	}
	d.table, d.aside, d.tabled = d.aside, d.table, true
	d.drop(def.DepWatch)
	return true
}

// supposeEffectsReach also lets continuous effects apply to it there.
func (s *State) supposeEffectsReach(o *object) {
	s.supposeListed(o, true).reached = true
	s.supposeOtherTable()
}

// supposeChange lets an object be judged, where it is, with one more change to its characteristics.
func (s *State) supposeChange(r Ref, change *node) supposition {
	before := s.suppose()
	s.effects = append(s.effects, effect{node: change.ID, subject: r, scope: scope{self: r}, stamp: s.clock + 1, ends: def.OpForever})
	s.supposeOtherTable()
	return before
}

// supposeFace lets a card be judged, where it is, as one of its faces, with what effects would then do to it.
func (s *State) supposeFace(card Ref, f *face) supposition {
	before := s.suppose()
	s.supposeObject(card).face = f.ID
	s.d.supposed.objects[before.objects].reached = true
	s.supposeOtherTable()
	return before
}

// supposeEntryCounters lets a permanent that is entering be judged with the counters that it is to get.
func (s *State) supposeEntryCounters(r Ref) supposition {
	before, c := s.suppose(), s.chars(r)
	if loyalty := s.db.ByID[c.Face].Loyalty; loyalty > 0 && c.Is(def.Planeswalker) {
		s.counters = append(s.counters, counters{on: r, kind: def.Loyalty, n: loyalty})
	}
	for _, due := range s.entryCounters {
		if due.on == r {
			s.counters = append(s.counters, counters{on: r, kind: due.kind, n: due.n})
		}
	}
	if len(s.counters) > before.counters {
		s.supposeOtherTable()
	}
	return before
}

// forgetMeans drops what is known of the players' mana, which is not the same within a supposition and outside it.
func (s *State) forgetMeans() {
	for p := range s.seats {
		s.d.manaBounds[p].known, s.d.supplies[p].shared = false, false
	}
}

// supposeSilent leaves some permanents out of what is counted. With their effects, it also takes away all that their abilities and lasting effects do.
func (s *State) supposeSilent(permanents []Ref, theirEffects bool) {
	if s.d.supposed.silenced = append(s.d.supposed.silenced, permanents...); theirEffects {
		s.supposeOtherTable()
	}
}

// retract ends a supposition, and any that was started after it.
func (s *State) retract(to supposition) {
	restored := s.takeBackTable(&to)
	d, stale := &s.d.supposed, len(s.d.supposed.silenced) > to.silenced && (!s.d.valid || s.d.tables != to.table)
	misindexed := false // a supposition within this one can rebuild the index, and yet bring the table back
	for i := len(d.objects) - 1; i >= to.objects; i-- {
		was := &d.objects[i]
		if s.objects[was.ref.Slot()] = was.object; was.listed != def.Nowhere {
			list := s.zone(was.listed, was.owner)
			*list = (*list)[:len(*list)-1]
		}
		if was.altersMana {
			s.forgetMeans()
		}
		stale = stale || was.reached || was.table != s.d.tables
		misindexed = misindexed || was.index != s.d.indexes
		if was.row != 0 && was.table == s.d.tables && (restored || !was.reached) {
			s.d.rowOf[was.ref.Slot()] = was.row
		}
	}
	d.objects, d.silenced, d.spell, d.x = d.objects[:to.objects], d.silenced[:to.silenced], to.spell, to.x
	s.memory, s.history, s.castChoices = s.memory[:to.memory], s.history[:to.history], s.castChoices[:to.choices]
	if len(s.effects) > to.effects || len(s.counters) > to.counters {
		s.effects, s.counters, stale = s.effects[:to.effects], s.counters[:to.counters], true
	}
	if stale && !restored {
		s.d.drop(def.DepBoard)
	}
	if misindexed {
		s.d.drop(def.DepWatch)
	}
	if stale || restored || misindexed { // at once, since the caller may be going through the index
		s.fresh()
	}
}

// isSilenced reports whether an effect may end with a permanent that is supposed to be gone.
func (s *State) isSilenced(fx *effect) bool {
	return fx.ends == def.OpAsLongAs && slices.Contains(s.d.supposed.silenced, fx.scope.self)
}

// isLeftBehind reports whether an effect is on a card that is supposed to be a spell, which is a new object (CR 400.7).
func (s *State) isLeftBehind(fx *effect) bool {
	return fx.stamp <= s.clock && slices.ContainsFunc(s.d.supposed.objects, func(was supposedObject) bool {
		return was.ref == fx.subject && was.zone != def.Stack && s.live(was.ref).zone == def.Stack
	})
}
