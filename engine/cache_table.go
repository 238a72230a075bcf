package engine

import (
	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/engine/mana"
)

// derived is everything that is worked out from the state and kept beside it. It is neither cloned nor hashed,
// and touch is the one place that drops it.
type derived struct {
	valid     bool     // both of the next two
	tabled    bool     // the table is up to date
	indexed   bool     // the index is up to date
	stirred   bool     // something changed, and react has not seen it
	unsynced  bool     // the table was rebuilt, and react has not compared controllers and combat with it
	unchecked def.Deps // what changed since state-based actions were last checked
	version   uint32   // counts the changes
	indexes   uint32   // counts the times that the index was built

	table
	aside    table // the one from before a supposition that effects can see, or room for it
	setAside bool
	layering
	stars stars

	index

	unseen          [MaxPlayers]unseen
	unseenByAll     def.Deps // not yet added to those
	priorityOptions [MaxPlayers]priorityOptions
	manaBounds      [MaxPlayers]manaBounds
	listing         bool // a list of options is being drawn up, and so its player's mana bounds can be used
	supplies        [MaxPlayers]supply
	met             []bool // by slot, working space for dropRepeats
	producing       []Ref  // the permanents of which it is being asked what they could produce
	trialSupply     supply
	payers          []Ref  // if it is set, the only sources of mana to consider
	pricing         active // the static that is being applied to a cost
	price           priceList
	ledger          mana.Ledger
	declared        declaration
	actions         []stateAction
	classes         []classCount
	starting        []effect
	supposed        supposed
	then            []lastKnown // while a past event is judged, what its objects were
	before          *State      // in the reference mode, the game as the step at hand found it
	apart           *State      // in that mode, room for a supposition
	vanished        object
}

// table has a row for each object that is not simply as printed.
type table struct {
	rowOf     []int32
	rows      []row
	held      []held // backing for the rows' abilities
	qualities []compile.Qualities
	placeOf   []int32 // where on the battlefield each permanent stands

	reads     def.Deps // what it depends on, apart from power and toughness
	sizeReads def.Deps // what those depend on
	starReads def.Deps // what the cards that are left out of it depend on
	tables    uint32   // counts the times that it was built

	whole        bool           // no card is left out
	someFaceDown bool           // of the permanents
	retypes      bool           // some static ability changes types, and so perhaps how a permanent enters
	reachesStack bool           // some static ability may change spells
	spellEasing  compile.Easing // what those could do
}

// row is an object's characteristics, controller and abilities after continuous effects.
type row struct {
	blank bool // it has lost its printed abilities, with those that only matter as it is cast
	Characteristics
	abilities  []held
	barred     def.Keywords // those that it can't have
	slot       uint16
	controller Player
}

// touch notes a change to the state.
func (s *State) touch(changed def.Deps) {
	d := &s.d
	if s.Settings.Reference {
		changed = def.AllDeps
	}
	if changed&(d.reads|d.sizeReads|def.DepBoard|def.DepSize|def.DepWatch) != 0 {
		if changed&d.sizeReads != 0 {
			changed |= def.DepSize
		}
		if changed&d.reads != 0 {
			changed |= def.DepBoard
		}
		d.drop(changed)
	}
	if d.version++; changed&d.starReads != 0 {
		changed |= def.DepSize
	}
	d.unseenByAll |= changed
	d.unchecked |= changed
	d.stirred = true
}

// unseen is what has changed since a player's options, and their supply, were worked out.
type unseen struct{ byOptions, bySupply def.Deps }

func (s *State) unseenBy(p Player) *unseen {
	d := &s.d
	if changed := d.unseenByAll; changed != 0 {
		for seat := range s.seats {
			d.unseen[seat].byOptions |= changed
			d.unseen[seat].bySupply |= changed
		}
		d.unseenByAll = 0
	}
	return &d.unseen[p]
}

// drop marks the table and the index as out of date, as far as a change reaches them.
func (d *derived) drop(changed def.Deps) {
	if changed&(def.DepBoard|def.DepSize) != 0 {
		d.valid, d.tabled = false, false
	}
	if changed&(def.DepBoard|def.DepWatch) != 0 {
		d.valid, d.indexed = false, false
	}
}

// touchZone notes that an object arrives in a zone or leaves it.
func (s *State) touchZone(o *object, z def.Zone) {
	slot := int(o.ref.Slot())
	changed := def.DepZone(z)
	if z.Holds() == def.Permanents || z == def.Command || s.worksThere(o, z) || slot < len(s.d.rowOf) && s.d.rowOf[slot] != 0 || s.isLinked(o.ref) {
		changed |= def.DepBoard
	}
	if z == def.Hand {
		changed |= def.DepHand(o.owner)
	}
	s.touch(changed)
}

// fresh makes sure that the table and the index are up to date.
func (s *State) fresh() {
	if !s.d.valid {
		s.derive()
	}
}

func (s *State) rowFor(slot uint16) *row {
	s.fresh()
	return s.d.rowAt(slot)
}

// rowAt is an object's row in a table that is up to date, or nil.
func (d *derived) rowAt(slot uint16) *row {
	if int(slot) < len(d.rowOf) && d.rowOf[slot] != 0 {
		return &d.rows[d.rowOf[slot]]
	}
	return nil
}

// chars is what an object is now, or what it last was. The result is valid until the state changes.
func (s *State) chars(r Ref) *Characteristics {
	if k := s.asItWas(r); k != nil {
		return &k.chars
	}
	o := &s.objects[r.Slot()]
	if o.ref != r {
		if k := s.lastKnownOf(r); k != nil {
			return &k.chars
		}
		return &s.db.ByID[s.db.ByID[o.face].Card].Chars
	}
	s.fresh()
	if row := s.d.rowAt(r.Slot()); row != nil {
		return &row.Characteristics
	}
	f := s.db.ByID[o.face]
	if f.Stars != nil {
		return s.starredChars(o)
	}
	return &f.Chars
}

// controller is who controls an object, or last did. Outside the battlefield and the stack it is the owner (CR 108.4a).
func (s *State) controller(r Ref) Player {
	o := &s.objects[r.Slot()]
	if o.ref != r || s.asItWas(r) != nil {
		return s.known(r).controller
	}
	s.fresh()
	if row := s.d.rowAt(r.Slot()); row != nil {
		return row.controller
	}
	return o.base
}

// abilitiesOf lists an object's abilities, apart from the keywords that stand only in its Keywords.
func (s *State) abilitiesOf(r Ref) []held {
	o := s.live(r)
	if o == nil {
		return nil
	}
	s.fresh()
	if row := s.d.rowAt(r.Slot()); row != nil {
		return row.abilities
	}
	return s.db.ByID[o.face].Abilities
}

// scopeOf is the scope of one of an object's abilities. A text change reaches only the object's own text (CR 612.3).
func (s *State) scopeOf(r Ref, h held) scope {
	text, you := h.Text, s.objects[r.Slot()].base
	s.fresh()
	if row := s.d.rowAt(r.Slot()); row != nil {
		if you = row.controller; h.Grantor == NoRef {
			text = row.Text
		}
	}
	return scope{self: r, grantor: h.Grantor, ability: h.Node.ID, text: text, you: you}
}

// rules lists the static effects of one kind that are at work, in no order unless they are lasting effects.
func (s *State) rules(op def.Op) []active {
	s.fresh()
	return s.d.statics[op]
}

// inForce reports whether the conditions around a static effect hold.
func (s *State) inForce(r *active) bool { return s.allHold(r.node.Guards, &r.env) }

// covers reports whether a static effect is in force, and one of its selectors takes in ref.
func (s *State) covers(r *active, selector *node, ref Ref) bool {
	return s.fits(selector, &r.env, ref) && s.inForce(r)
}

// ruleOn returns a static effect of one kind that applies to an object or player, or nil.
func (s *State) ruleOn(op def.Op, ref Ref) *active {
	rules := s.rules(op)
	for i := range rules {
		r, selector := &rules[i], rules[i].node.What
		if selector == nil {
			selector = r.node.Who
		}
		if s.covers(r, selector, ref) {
			return r
		}
	}
	return nil
}

// noticeControl applies what follows from a change of control: the permanent has newly arrived (CR 302.6),
// and is removed from combat (CR 506.4).
func (s *State) noticeControl() {
	if !s.d.controlled {
		return
	}
	for _, r := range s.battlefield() {
		if o, now := s.live(r), s.controller(r); o.controller != now && s.inGame.Has(now) { // else it is about to be exiled (CR 800.4c)
			was := o.controller
			o.controller = now
			o.status |= newcomer
			s.touch(def.DepBoard)
			s.log(EvControlChange, now, r, NoRef, 0)
			s.noteNewController(r, was)
			s.undesignate(func(d designated) bool { return d.on == r && d.Kind == def.RingBearer }) // CR 701.54a
			s.removeFromCombat(r)
		}
	}
}
