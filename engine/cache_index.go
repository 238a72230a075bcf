package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// index lists the abilities and effects that are at work: first those of each permanent in turn, and then the rest.
type index struct {
	statics      [def.OpLimit][]active
	used         []def.Op // the kind of each of the statics, in the order listed
	triggers     []active
	replacements []active
	activators   [MaxPlayers][]activator
	manaMakers   [MaxPlayers][]activator
	summary
	controlled bool // some permanent's controller may not be the one that was last noticed

	checkpoints []checkpoint // one for each permanent, and one more after the last
	granted     []held       // backing for their abilities
}

// summary is what can be said of everything in an index.
type summary struct {
	watched     eventKinds // by triggers
	replaced    eventKinds
	forbidden   eventKinds
	ruleReads   def.Deps // what the effects that bear on casting, activating and mana depend on
	attachReads def.Deps // what decides whether attachments are legal
	manaReads   def.Deps // what mana abilities depend on
	easing
	manaVaries        bool // what some mana ability adds, or whether it can, must be worked out
	manaActions       bool // some special action can be taken for mana
	lapsing           bool // some effect lasts only while a condition holds
	worlds            bool
	restrained        bool // some effect may forbid an option at priority
	manaTriggers      bool // some triggered ability is a mana ability
	repriced          bool // some effect changes costs
	pricesTargets     bool // some of those look at targets
	offersWays        bool // some effect gives spells another cost or timing
	repricesAbilities bool // and not just those of spells
}

// active is a static effect or a triggered ability that is at work.
type active struct {
	node *node
	env
	effect int32 // its index among the lasting effects, or -1
}

// activator is an activated ability of an object.
type activator struct {
	held
	ref     Ref
	number  int32
	needs   def.Deps // what the verdict depends on, besides the board and the player's means
	verdict verdict
}

// eachSourceElsewhere visits the objects outside the battlefield whose abilities may be at work, with the zone in which an ability must work to count.
func (s *State) eachSourceElsewhere(visit func(o *object, zone def.Zone)) {
	for _, r := range *s.zone(def.Command, 0) {
		if o := &s.objects[r.Slot()]; o.kind == KindEmblem {
			visit(o, def.Battlefield)
		}
	}
	for _, r := range *s.zone(def.Entering, 0) {
		visit(&s.objects[r.Slot()], def.Entering)
	}
	for _, slot := range s.workingElsewhere {
		if o := &s.objects[slot]; s.worksThere(o, o.zone) && o.zone != def.Nowhere && o.zone.Holds() != def.Permanents && (o.zone != def.Exile || o.status&faceDown == 0) { // CR 406.3a
			visit(o, o.zone)
		}
	}
	for _, r := range *s.zone(def.Stack, 0) {
		if o := &s.objects[r.Slot()]; o.kind == KindSpellCopy && s.worksThere(o, def.Stack) {
			visit(o, def.Stack)
		}
	}
	for i := 1; i < len(s.d.rows); i++ { // cards elsewhere that have been granted an ability
		o := &s.objects[s.d.rows[i].slot]
		granted := !slices.Equal(s.d.rows[i].abilities, s.db.ByID[o.face].Abilities)
		if granted && o.zone.Holds() != def.Permanents && o.kind != KindEmblem && !s.worksThere(o, o.zone) {
			visit(o, o.zone)
		}
	}
}

// worksThere reports whether an object's card has an ability that works from a zone other than the battlefield.
func (s *State) worksThere(o *object, zone def.Zone) bool {
	f := s.db.ByID[o.face]
	if f.Card != f.ID {
		f = s.db.ByID[f.Card]
	}
	return f.WorksIn.Has(zone)
}

// worksIn reports whether a static is at work from a zone. While a permanent is entering, only those of its own
// that affect itself alone are (CR 614.12).
func worksIn(a, leaf *node, zone def.Zone) bool {
	if zone == def.Entering && a.Zone == def.Battlefield {
		if leaf.Event != nil && leaf.Events&^(EvEnter.Set()|EvPutCounters.Set()) == 0 {
			leaf = leaf.Event
		} else if leaf.Op != def.OpAsEnters {
			return leaf.Op == def.OpAffect // it reaches only the permanent itself
		}
		return leaf.What != nil && leaf.What.Op == def.OpThis
	}
	return a.Zone == zone || a.Op == def.OpDefines
}

// reindex brings the index up to date, once the layers have settled who has which abilities.
func (s *State) reindex() {
	d := &s.d
	if s.Settings.Reference {
		defer d.assumeTheWorst()
	}
	for _, r := range s.battlefield()[s.rewindIndex():] {
		o := &s.objects[r.Slot()]
		if !s.Settings.Reference {
			s.checkpoint(o)
		}
		s.indexObject(o, def.Battlefield)
	}
	if !s.Settings.Reference {
		s.checkpoint(&s.objects[NoRef])
	}
	s.eachSourceElsewhere(s.indexObject)
	if d.someFaceDown {
		s.indexFaceDown()
	}
	if s.tracks&compile.Sides != 0 {
		s.indexDoors()
	}
	s.indexInherent()
	for _, c := range s.counters {
		if c.kind == def.PlusOne || s.permanent(c.on) == nil {
			continue
		}
		for _, n := range s.db.Builtin.CounterRules[c.kind] {
			s.indexEffect(n, scope{self: c.on, you: s.controller(c.on)}, -1)
		}
	}
	for i := range s.effects {
		fx := &s.effects[i]
		d.lapsing = d.lapsing || fx.ends == def.OpAsLongAs
		if n := s.node(fx.node); !fx.dormant && n.Layers == 0 && !fx.copiable {
			s.indexEffect(n, fx.scope, int32(i))
		}
	}
}

func (s *State) indexObject(o *object, zone def.Zone) {
	d := &s.d
	f := s.db.ByID[o.face]
	abilities, controller, world := f.Abilities, o.base, f.Chars.IsWorld()
	if row := d.rowAt(o.ref.Slot()); row != nil {
		abilities, controller, world = row.abilities, row.controller, row.IsWorld()
	}
	d.worlds = d.worlds || world
	d.controlled = d.controlled || controller != o.controller
	number := int32(0)
	for i := range abilities {
		h := &abilities[i]
		switch a := h.Node; a.Op {
		case def.OpActivated:
			if number++; a.Zone != zone {
				continue
			}
			lists := &d.activators
			if a.IsMana {
				lists, d.manaReads = &d.manaMakers, d.manaReads|a.Needs|a.Makes.Reads
				d.ruleReads, d.manaVaries = d.ruleReads|d.manaReads, d.manaVaries || a.Yields == nil || a.Cond != nil
				if a.Who != nil { // it is among the means of players who don't control it
					d.ruleReads |= def.DepTapped | def.DepTurn
				}
			}
			first, last := controller, controller
			if a.Who != nil {
				first, last = 0, s.seats-1
			}
			for p := first; p <= last; p++ {
				lists[p] = append(lists[p], activator{})
				added := &lists[p][len(lists[p])-1]
				added.held, added.ref, added.number = *h, o.ref, number
			}
		case def.OpTriggered:
			if a.Zone == zone || a.Zone == def.Nowhere && zone != def.Entering {
				s.indexEffect(a, s.scopeOf(o.ref, *h), -1)
			}
		case def.OpEnchant:
			d.attachReads |= a.Reads
		case def.OpHexproofFrom:
			d.ruleReads |= a.Reads
		case def.OpProtection:
			d.ruleReads, d.attachReads = d.ruleReads|a.Reads, d.attachReads|a.Reads
			d.replaced |= EvDamage.Set()
		case def.OpStatic:
			for _, leaf := range a.Leaves {
				if ownPrice := zone == def.Stack && leaf.PricesItself(); leaf.Layers == 0 && worksIn(a, leaf, zone) && !ownPrice && !waitsForItsMoment(leaf) {
					s.indexEffect(leaf, s.scopeOf(o.ref, *h), -1)
				}
			}
		}
	}
}

func (s *State) indexEffect(n *node, sc scope, effect int32) {
	d := &s.d
	r := active{node: n, env: env{scope: sc}, effect: effect}
	switch {
	case n.Op == def.OpTriggered || n.Op == def.OpDelayed:
		d.triggers = append(d.triggers, r)
		if d.watched |= n.Events; n.IsMana {
			d.ruleReads, d.manaTriggers = d.ruleReads|n.Reads, true
		}
	case n.Sort == def.Replacing:
		d.replacements = append(d.replacements, r)
		if d.replaced |= n.Events; n.Events&EvTappedForMana.Set() != 0 {
			d.ruleReads |= n.Reads
		}
	case n.Sort == def.TurnRule || n.Sort == def.PlayRule || n.Sort == def.Pricing:
		d.used = append(d.used, n.Op)
		d.statics[n.Op] = append(d.statics[n.Op], r)
		d.ruleReads |= n.OptionReads
		if n.Sort == def.Pricing {
			d.repriced, d.repricesAbilities = true, d.repricesAbilities || !onlySpells(n.What)
			d.pricesTargets = d.pricesTargets || n.PricesAims
		}
		d.offersWays = d.offersWays || n.Op == def.OpAlternativeCost || n.Op == def.OpAsThoughFlash || (n.Op == def.OpMayPlay || n.Op == def.OpOptionalCost) && n.Has(def.FlagInstantSpeed)
		if d.manaActions = d.manaActions || n.Op == def.OpSpecialAction && n.Has(def.FlagManaSpeed); n.Eases != 0 && (effect >= 0 || !n.IsAboutItself()) {
			d.ease(n, sc.you)
		}
		if n.Op == def.OpLegendExempt || n.Op == def.OpLethalByPower { // state-based actions look again when it changes
			d.attachReads |= n.Reads
		}
		if n.Op == def.OpCant {
			d.restrained = d.restrained || n.Restrains()
			if d.forbidden |= n.Events; n.Events&EvAttach.Set() != 0 {
				d.attachReads |= n.Reads
			}
		}
	}
}
