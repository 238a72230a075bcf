package engine

import "github.com/manaproof/manaproof/engine/def"

// index lists the abilities and effects that are at work: first those of each permanent in turn, and then the rest.
type index struct {
	statics      [staticOps][]active
	used         []def.Op // the kind of each of the statics, in the order listed
	triggers     []active
	replacements []active
	activators   [Players][]activator
	manaMakers   [Players][]activator
	summary
	controlled bool // some permanent's controller may not be the one that was last noticed

	bookmarks []bookmark // one for each permanent, and one more after the last
	granted   []held     // backing for their abilities
}

// summary is what can be said of everything in an index.
type summary struct {
	watched           eventKinds // by triggers
	replaced          eventKinds
	forbidden         eventKinds
	ruleReads         facets // what the effects that bear on casting, activating and mana depend on
	attachReads       facets // what decides whether attachments are legal
	lapsing           bool   // some effect lasts only while a condition holds
	worlds            bool
	manaTriggers      bool // some triggered ability is a mana ability
	repriced          bool // some effect changes costs
	repricesAbilities bool // and not just those of spells
}

const staticOps = def.OpRedirect - def.OpAffect + 1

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
	needs   facets // what the verdict depends on, besides the board and the player's means
	verdict verdict
}

// eachSourceElsewhere visits the objects outside the battlefield whose abilities may be at work, with the zone in which an ability must work to count.
func (s *State) eachSourceElsewhere(visit func(o *object, zone def.Zone)) {
	for _, r := range *s.zone(def.Command, 0) {
		visit(&s.objects[r.slot()], def.Battlefield)
	}
	for _, r := range *s.zone(def.Entering, 0) {
		visit(&s.objects[r.slot()], def.Entering)
	}
	for _, slot := range s.roaming {
		if o := &s.objects[slot]; o.zone != def.Battlefield && o.zone != def.Entering {
			visit(o, o.zone)
		}
	}
	for i := 1; i < len(s.d.rows); i++ { // cards elsewhere that have been granted an ability
		o := &s.objects[s.d.rows[i].slot]
		if (o.zone < def.Battlefield || o.zone == def.Stack || o.zone == def.Exile) && !s.db.faces[s.db.faces[o.face].card].roams {
			visit(o, o.zone)
		}
	}
}

// worksIn reports whether a static is at work from a zone. While a permanent is entering, only those of its own
// that affect itself alone are (CR 614.12).
func worksIn(a, leaf *node, zone def.Zone) bool {
	if zone == def.Entering && a.zone == def.Battlefield {
		if leaf.op == def.OpCant {
			leaf = leaf.event
		}
		return (leaf.op == def.OpAffect || leaf.op == def.OpAsEnters || leaf.op == def.OpGetsCounters) && leaf.what.op == def.OpThis
	}
	return a.zone == zone || a.op == def.OpDefines
}

// reindex brings the index up to date, once the layers have settled who has which abilities.
func (s *State) reindex() {
	d := &s.d
	if s.Settings.Reference {
		d.bookmarks = d.bookmarks[:0]
		defer d.assumeTheWorst()
	}
	for _, r := range s.battlefield()[s.rewindIndex():] {
		o := &s.objects[r.slot()]
		s.bookmark(o)
		s.indexObject(o, def.Battlefield)
	}
	s.bookmark(&s.objects[NoRef])
	s.eachSourceElsewhere(s.indexObject)
	for _, c := range s.counters {
		if c.kind == def.PlusOne || s.permanent(c.on) == nil {
			continue
		}
		for _, n := range s.db.builtin.counterRules[c.kind] {
			s.indexEffect(n, scope{self: c.on, you: s.controller(c.on)}, -1)
		}
	}
	for i := range s.effects {
		fx := &s.effects[i]
		d.lapsing = d.lapsing || fx.ends == def.OpAsLongAs
		if n := s.node(fx.node); !fx.dormant && n.layers == 0 && !fx.copiable {
			s.indexEffect(n, fx.scope, int32(i))
		}
	}
}

func (s *State) indexObject(o *object, zone def.Zone) {
	d := &s.d
	f := s.db.faces[o.face]
	abilities, controller, world := f.abilities, o.base, f.chars.isWorld()
	if row := d.rowAt(o.ref.slot()); row != nil {
		abilities, controller, world = row.abilities, row.controller, row.isWorld()
	}
	d.worlds = d.worlds || world
	d.controlled = d.controlled || controller != o.controller
	number := int32(0)
	for _, h := range abilities {
		switch a := h.node; a.op {
		case def.OpActivated:
			if number++; a.zone != zone {
				continue
			}
			lists := &d.activators
			if a.isMana {
				lists, d.ruleReads = &d.manaMakers, d.ruleReads|a.needs|a.makes.reads
			}
			for p := range Player(Players) {
				if p == controller || a.who != nil {
					lists[p] = append(lists[p], activator{held: h, ref: o.ref, number: number})
				}
			}
		case def.OpTriggered:
			if a.zone == zone {
				s.indexEffect(a, s.scopeOf(o.ref, h), -1)
			}
		case def.OpEnchant:
			d.attachReads |= a.reads
		case def.OpProtection:
			d.ruleReads, d.attachReads = d.ruleReads|a.reads, d.attachReads|a.reads
			d.replaced |= EvDamage.set()
		case def.OpStatic:
			for _, leaf := range a.leaves {
				if ownPrice := zone == def.Stack && changesCost(leaf.op); leaf.layers == 0 && worksIn(a, leaf, zone) && !ownPrice {
					s.indexEffect(leaf, s.scopeOf(o.ref, h), -1)
				}
			}
		}
	}
}

func (s *State) indexEffect(n *node, sc scope, effect int32) {
	d := &s.d
	r := active{node: n, env: env{scope: sc}, effect: effect}
	switch {
	case n.op == def.OpTriggered || n.op == def.OpDelayed:
		d.triggers = append(d.triggers, r)
		if d.watched |= n.kinds; n.isMana {
			d.ruleReads, d.manaTriggers = d.ruleReads|n.reads, true
		}
	case isReplacement(n.op):
		d.replacements = append(d.replacements, r)
		d.replaced |= n.kinds
	case def.OpAffect < n.op && n.op < def.OpInstead:
		op := n.op - def.OpAffect
		d.used = append(d.used, op)
		if d.statics[op] = append(d.statics[op], r); n.op < def.OpCantAttack || n.op > def.OpHandSize {
			d.ruleReads |= n.reads
		}
		if changesCost(n.op) {
			d.repriced, d.repricesAbilities = true, d.repricesAbilities || !onlySpells(n.what)
		}
		if n.op == def.OpCant {
			if d.forbidden |= n.kinds; n.kinds&EvAttach.set() != 0 {
				d.attachReads |= n.reads
			}
		}
	}
}
