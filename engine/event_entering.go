package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// Entering is one event, EvEnter. While replacement effects change it, the permanent that would be waits in the Entering
// zone, with its new identity and characteristics, and the card still counts as being where it was (CR 614.12). Nothing
// that would follow is final until it has entered: if it doesn't, turnBack leaves the card as though it had never moved.

// arrival is the card, as it was, of a permanent that may yet not enter.
type arrival struct {
	was   object
	place int32     // in its zone
	item  stackItem // if that is the stack
}

// entryCounters is counters that a permanent is to enter with. All of one kind are put on it at once (CR 122.6).
type entryCounters struct {
	on, source Ref
	kind       def.Counter
	n          int32
}

// isArrival reports whether an event is the first part of a card's entering, which no ability sees once it has happened.
func (ev *event) isArrival() bool { return ev.kind == EvMove && ev.to == def.Battlefield }

// canEnter reports whether a card could be put onto the battlefield (CR 304.4, CR 307.4, CR 303.4g). Face down, any could be (CR 708.3).
func (s *State) canEnter(r Ref, under Player, hidden bool) bool {
	c := s.chars(r)
	fit := hidden || c.Is(def.PermanentTypes) && (!c.HasSubtype(def.Aura) || s.live(r) == nil || len(s.hostsFor(r)) > 0)
	return fit && s.mayEnter(r, under, hidden)
}

// mayEnter reports whether no effect forbids an object to enter, judged as it would be on the battlefield (CR 614.17d).
func (s *State) mayEnter(r Ref, under Player, hidden bool) bool {
	if s.fresh(); s.d.forbidden&EvEnter.Set() == 0 && !s.db.ByID[s.chars(r).Face].ForbidsEntering {
		return true
	}
	ev := event{kind: EvEnter, object: r, result: r, player: under, from: s.known(r).zone, to: def.Battlefield}
	defer s.retract(s.suppose())
	if o := s.live(r); o != nil && o.zone.Holds() != def.Permanents {
		var st status
		if hidden {
			st = faceDown
		}
		s.supposeEntering(r, under, st)
	}
	return s.allows(ev)
}

// supposeEntering makes a card what it would be on the battlefield, until that is retracted.
func (s *State) supposeEntering(r Ref, under Player, st status) {
	o := s.supposeObject(r)
	o.zone, o.base, o.status = def.Entering, under, st
	s.supposeEffectsReach(o)
}

// beginToEnter takes a card to the Entering zone.
func (s *State) beginToEnter(o *object, ev *event) bool {
	if !s.inGame.Has(ev.under) { // CR 800.4b
		return false
	}
	card := arrival{was: *o, place: int32(slices.Index(*s.zone(o.zone, o.owner), o.ref))}
	if o.zone == def.Stack {
		card.item = *s.item(o.ref)
	}
	ev.result = s.relocate(o, def.Entering, false)
	if card.was.zone == def.Stack && card.was.status&faceDown != 0 || ev.flags&turnedFaceDown != 0 {
		o.status |= faceDownOnEntry(&card.was, ev)
	}
	if ev.cause == ByPlaying {
		o.face = FaceID(ev.word)
	}
	if ev.flags&backFaceUp != 0 {
		o.face = s.db.ByID[o.face].Reverse.ID
	}
	if ev.flags&melding != 0 {
		s.beginMeld(o, ev)
	}
	if ev.from == def.Stack {
		s.carryOver(ev.object, o)
	}
	if s.proposeEntering(o, ev).flags&settled == 0 {
		s.arrivals = append(s.arrivals, card)
	}
	if ev.cause == ByResolving && card.was.base != ev.under && s.wasTaken(o.ref) {
		o.base = card.was.base // CR 110.2b
	}
	s.noteReturn(ev)
	return true
}

// wasTaken reports whether a spell or an ability has changed who controls an object.
func (s *State) wasTaken(r Ref) bool {
	return slices.ContainsFunc(s.effects, func(fx effect) bool { return fx.subject == r && s.node(fx.node).Op == def.OpControl })
}

// carryOver makes what changed a permanent spell, or would prevent its damage, apply to the permanent (CR 400.7a, CR 400.7c).
func (s *State) carryOver(spell Ref, o *object) {
	if o.kind == KindSpellCopy {
		o.kind = KindToken // CR 608.3f
	}
	s.passChoices(spell, o.ref, false)
	for i := range s.memory { // CR 607.2q
		if b := &s.memory[i]; b.name.Linked() && b.key == uint32(spell) {
			b.key = uint32(o.ref)
		}
	}
	for i := range s.effects {
		fx := &s.effects[i]
		if fx.subject == spell {
			fx.subject = o.ref
		}
		if op := s.node(fx.node).Op; op == def.OpPrevent || op == def.OpRedirect {
			for j := range s.memory {
				if b := &s.memory[j]; b.key == fx.scope.key && b.ref == spell {
					b.ref = o.ref
				}
			}
		}
	}
}

func (s *State) carryOutCreate(ev *event) {
	made := *ev
	ev.as = 0
	for i := int32(0); i < ev.amount && s.fault == 0; i++ {
		o := s.create(KindToken, FaceID(ev.word), ev.player, def.Entering)
		if s.fault != 0 {
			return
		}
		s.prepareFor(s.db.ByID[o.face])
		if made.cause == ByCopying {
			o.status |= madeAsCopy
		}
		if made.as != 0 {
			s.bind(binding{key: made.key, name: made.as, ref: o.ref})
		}
		if made.shape != 0 {
			s.shapeToken(o.ref, &made)
		}
		o.host = made.host
		s.proposeEntering(o, &made)
	}
}

// proposeEntering proposes that an object in the Entering zone enters the battlefield.
func (s *State) proposeEntering(o *object, by *event) *event {
	o.base, o.controller = by.under, by.under
	o.status |= newcomer
	if by.flags&entersTapped != 0 {
		o.status |= tapped
	}
	s.enterAsRoom(o, by)
	s.enterByNight(o)
	enter := event{kind: EvEnter, object: o.ref, result: o.ref, source: by.source, player: by.under, from: by.from, to: def.Battlefield}
	if by.kind == EvMove {
		enter.amount, o.host = by.amount, by.host
	}
	reshaped := by.shape != 0 || slices.ContainsFunc(s.effects, func(fx effect) bool { return fx.subject == o.ref })
	if f := s.db.ByID[o.face]; by.flags&settled != 0 && !f.SettlesAsItEnters && !reshaped && by.flags&(entersAttacking|entersWithCounters) == 0 {
		enter.flags = settled
	}
	enter.against, enter.flags = by.against, enter.flags|by.flags&(entersAttacking|aimed)
	if by.flags&(entersAttacking|aimed) == aimed {
		s.bind(binding{key: uint32(o.ref), name: varDefender, ref: by.against})
	}
	if by.flags&entersWithCounters != 0 && by.most > 0 {
		s.enterWithCounters(o.ref, by.dowry, by.most, by.source)
	}
	return s.emit(enter)
}

// arrivalOf is the index of the arrival of a card, by its Ref before it began to enter; or -1.
func (s *State) arrivalOf(card Ref) int {
	return slices.IndexFunc(s.arrivals, func(a arrival) bool { return a.was.ref == card })
}

// zoneBeingLeft is where a card still counts as being while it enters, or Nowhere.
func (s *State) zoneBeingLeft(card Ref) def.Zone {
	if i := s.arrivalOf(card); i >= 0 && s.arrivals[i].was.zone != def.Stack {
		return s.arrivals[i].was.zone
	}
	return def.Nowhere
}

// collectLeaving appends the cards that are entering from a zone. They can be counted, and not chosen or moved (CR 614.13a).
func (s *State) collectLeaving(zone def.Zone, owners PlayerSet) {
	for i := range s.arrivals {
		if was := &s.arrivals[i].was; was.zone == zone && zone != def.Stack && owners.Has(was.owner) {
			s.tmp = append(s.tmp, was.ref)
		}
	}
}

func (s *State) enterWithCounters(on Ref, kind def.Counter, n int32, source Ref) {
	for i := range s.entryCounters {
		if c := &s.entryCounters[i]; c.on == on && c.kind == kind {
			c.n = def.Plus(c.n, n)
			return
		}
	}
	s.entryCounters = append(s.entryCounters, entryCounters{on, source, kind, n})
}

// completeEntering settles what is left once no replacement effect applies to an entering. It reports whether the step is over.
func (s *State) completeEntering(ev *event) bool {
	o, c := s.live(ev.object), s.chars(ev.object)
	if o.host == NoRef && c.HasSubtype(def.Aura) {
		s.chooseHost(ev)
		return true
	}
	if ev.flags&entersAttacking != 0 {
		s.settleAttacking(ev)
		return true
	}
	if c.Is(def.Battle) && !s.enterAsBattle(ev) || c.HasSubtype(def.Saga) && !s.enterAsSaga(ev) {
		return true
	}
	if loyalty := s.printedLoyalty(o.ref, c); loyalty > 0 { // CR 306.5b
		s.enterWithCounters(o.ref, def.Loyalty, loyalty, o.ref)
	}
	ev.flags |= settled
	entering, before := *ev, len(s.events)
	s.entryCounters = slices.DeleteFunc(s.entryCounters, func(c entryCounters) bool {
		if c.on == entering.object { // CR 122.6a
			s.emit(event{kind: EvPutCounters, object: c.on, source: c.source, player: entering.player, under: entering.player, word: uint32(c.kind),
				amount: c.n, flags: byEffect | onEntry})
		}
		return c.on == entering.object
	})
	s.batch = len(s.events) // they are part of this batch
	return len(s.events) > before
}

// chooseHost asks what an Aura enchants, if it enters with nothing said about that (CR 303.4f). With nothing to enchant, it stays out (CR 303.4g).
func (s *State) chooseHost(ev *event) {
	hosts := s.hostsFor(ev.object)
	if len(hosts) == 0 {
		s.turnBack(ev)
		return
	}
	if picked, ok := s.askObjects(Question{Player: ev.player, Reason: Choose, Source: ev.object, Min: 1, Max: 1}, hosts); ok {
		s.live(ev.object).host = picked[0]
		s.touch(def.DepBoard)
	}
}

// turnBack cancels an entering. It returns the card, which is again as it was, or NoRef for a token.
func (s *State) turnBack(ev *event) Ref {
	never, o := ev.object, s.live(ev.object)
	ev.kind = evCancelled
	s.logWord(EvRemoved, ev.player, never, NoRef, "it doesn't enter")
	s.entryCounters = slices.DeleteFunc(s.entryCounters, func(c entryCounters) bool { return c.on == never })
	s.effects = slices.DeleteFunc(s.effects, func(fx effect) bool { return fx.subject == never })
	s.memory = slices.DeleteFunc(s.memory, func(b binding) bool { return b.ref == never || b.name.Linked() && b.key == uint32(never) })
	s.components = slices.DeleteFunc(s.components, func(c component) bool { return c.of == never })
	s.designations = slices.DeleteFunc(s.designations, func(d designated) bool { return d.on == never })
	s.castChoices = slices.DeleteFunc(s.castChoices, func(c castChoice) bool { return c.object == never })
	s.touch(def.AllDeps)
	i := s.arrivalOf(never - generation)
	if i < 0 {
		s.cease(o)
		return NoRef
	}
	card := s.arrivals[i]
	s.arrivals = slices.Delete(s.arrivals, i, i+1)
	s.unlist(o)
	if o.status&faceDown == 0 && !card.was.zone.Public() { // all have seen it on its way
		card.was.shown = Everyone
	}
	*o = card.was
	list := s.zone(o.zone, o.owner)
	place := min(int(card.place), len(*list))
	if *list = slices.Insert(*list, place, o.ref); o.zone == def.Stack {
		s.stack = slices.Insert(s.stack, place, card.item)
	}
	s.waitlist = slices.DeleteFunc(s.waitlist, func(t trigger) bool { return t.ifEnters == o.ref })
	s.departed = slices.DeleteFunc(s.departed, func(k lastKnown) bool { return k.ref == o.ref })
	s.formerKeywords = slices.DeleteFunc(s.formerKeywords, func(k formerKeyword) bool { return k.of == o.ref })
	return o.ref
}

// carryOutEnter puts a permanent on the battlefield. perform notes the change, once for all that enter together.
func (s *State) carryOutEnter(ev *event) bool {
	if i := s.arrivalOf(ev.object - generation); i >= 0 {
		s.arrivals = slices.Delete(s.arrivals, i, i+1)
	}
	o := s.live(ev.object)
	if o == nil {
		return false
	}
	s.finishMeld(o)
	entering, field := s.zone(def.Entering, 0), s.zone(def.Battlefield, 0)
	at := slices.Index(*entering, o.ref)
	o.zone, *entering, *field = def.Battlefield, slices.Delete(*entering, at, at+1), append(*field, o.ref)
	if s.d.tabled {
		s.notePrintedQualities((*field)[len(*field)-1:])
		s.renewQualities(o.ref.Slot())
	}
	if ev.flags&joinsCombat != 0 {
		s.attacks = append(s.attacks, s.attackOn(o.ref, ev.against))
		s.startAttacking(&s.attacks[len(s.attacks)-1], false)
	}
	if s.tracks&compile.Sides != 0 {
		s.announceDoors(o)
	}
	if s.live(o.host) != nil {
		s.emit(event{kind: EvAttach, object: o.host, source: o.ref, player: s.known(o.host).controller, flags: settled | unlogged | onEntry})
	}
	return true
}
