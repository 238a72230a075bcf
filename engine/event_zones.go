package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// moving is the event of a zone change. What goes onto the battlefield is its owner's, unless the caller says otherwise.
func (s *State) moving(r Ref, to def.Zone, cause Cause, source Ref) event {
	o := s.known(r)
	return event{kind: EvMove, cause: cause, object: r, source: source, from: o.zone, to: to, under: o.owner, player: s.controller(r)}
}

func (s *State) move(r Ref, to def.Zone, cause Cause, source Ref) *event {
	return s.emit(s.moving(r, to, cause, source))
}

// destructible reports whether a permanent can be destroyed (CR 702.12b).
func (s *State) destructible(r Ref) bool {
	return !s.chars(r).Has(def.Indestructible) && s.allows(s.moving(r, def.Graveyard, ByDestruction, NoRef))
}

// prepareMoves does what needs the game as it is just before a batch: triggers that look back, and last known information.
// It returns the kinds of event that can trigger something afterwards.
func (s *State) prepareMoves(batch []event) (kinds eventKinds) {
	s.trigger(batch, EvMove.Set(), justBefore)
	plain := (s.d.replaced|s.d.forbidden)&EvEnter.Set() == 0
	for i := range batch {
		ev := &batch[i]
		arrival := ev.kind == EvMove && ev.to == def.Battlefield
		if plain && (arrival || ev.kind == EvCreateTokens) {
			ev.flags |= settled
		}
		if !arrival { // that is seen as an entering
			kinds |= ev.kind.Set()
		}
		if o := s.live(ev.object); ev.kind == EvMove && o != nil {
			if ev.to != def.Battlefield {
				s.revealFaceDown(o)
			}
			ev.seenBy = s.seenBy(o)
			s.snapshot(o)
			if o.zone == def.Stack && ev.cause != ByResolving {
				s.unstacked = append(s.unstacked, *s.item(o.ref))
			}
		}
	}
	return kinds
}

// revealFaceDown shows everyone a face-down spell or permanent, as it leaves or the game ends (CR 708.9).
func (s *State) revealFaceDown(o *object) {
	if o.status&faceDown != 0 && (o.zone == def.Battlefield || o.zone == def.Stack) {
		s.show(s.listOf(o.ref), Everyone, NoRef)
	}
}

// snapshot keeps the last known information of an object that is about to leave the battlefield or the stack (CR 608.2h).
func (s *State) snapshot(o *object) {
	if o.zone == def.Battlefield || o.zone == def.Stack {
		k := lastKnown{object: *o, chars: *s.chars(o.ref)}
		k.controller, k.chars.ManaValue = s.controller(o.ref), s.manaValue(o.ref)
		s.departed = append(s.departed, k)
		for _, h := range s.abilitiesOf(o.ref) {
			if h.Node.Op == def.OpKeyword {
				s.formerKeywords = append(s.formerKeywords, formerKeyword{o.ref, h.Node.Keyword.Macro})
			}
		}
	}
	if o.zone == def.Battlefield {
		s.noteFormerAttachments(o.ref)
	}
}

// relocate puts an object in another zone, as a new object (CR 400.7).
func (s *State) relocate(o *object, to def.Zone, bottom bool) Ref {
	if o.status&(attacking|blocking) != 0 {
		s.leaveCombat(o)
	}
	s.unlist(o)
	face := o.face
	if o.kind == KindCard && to != def.Entering {
		face = s.db.ByID[face].Card
	}
	now := s.tick()
	*o = object{ref: o.ref + generation, face: face, identity: o.identity, serial: now, stamp: now, zone: to, kind: o.kind, owner: o.owner, base: o.owner, controller: o.owner}
	list := s.zone(to, o.owner)
	if *list = append(*list, o.ref); bottom {
		toFront(*list, len(*list)-1)
	}
	s.touchZone(o, to)
	if c := s.commanderOf(o); c != nil {
		c.strayed = to == def.Graveyard || to == def.Exile
	}
	return o.ref
}

func (s *State) carryOutMove(ev *event) bool {
	if ev.to == def.Stack { // casting has already put it there
		return ev.result != NoRef
	}
	o := s.live(ev.object)
	if o == nil || o.kind != KindCard && o.zone != def.Battlefield && o.zone != def.Stack { // CR 111.8
		return false
	}
	if ev.to == def.Nowhere {
		s.removeFromGame(o)
		return true
	}
	if ev.to != def.Battlefield {
		ev.result = s.relocate(o, ev.to, ev.flags&toBottom != 0)
		if ev.flags&turnedFaceDown != 0 {
			o.status |= faceDown
		}
		for i := 0; ev.flags&followed != 0 && i < len(s.memory); i++ {
			if s.memory[i].ref == ev.object {
				s.memory[i].ref = o.ref
			}
		}
		if o.kind != KindCard {
			s.strays = append(s.strays, o.ref)
		}
		s.noteReturn(ev)
		return true
	}
	if !s.inGame.Has(ev.under) { // CR 800.4b
		return false
	}
	hidden := o.zone == def.Stack && o.status&faceDown != 0 || ev.flags&turnedFaceDown != 0
	ev.result = s.relocate(o, def.Entering, false)
	if hidden {
		o.status |= faceDown
	}
	if ev.cause == ByPlaying {
		o.face = FaceID(ev.word)
	}
	if ev.from == def.Stack {
		s.carryOver(ev.object, o)
	}
	s.arrive(o, ev)
	s.noteReturn(ev)
	return true
}

// noteReturn points the effect that will bring an object back at what the object has become (CR 610.3).
func (s *State) noteReturn(ev *event) {
	for i := range s.effects {
		if fx := &s.effects[i]; fx.subject == ev.object && fx.b == 0 && s.node(fx.node).Op == def.OpMove {
			fx.subject, fx.b = ev.result, 1
		}
	}
}

// carryOver makes what changed a permanent spell, or would prevent its damage, apply to the permanent (CR 400.7a, CR 400.7c).
func (s *State) carryOver(spell Ref, o *object) {
	if o.kind == KindSpellCopy {
		o.kind = KindToken // CR 608.3f
	}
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

// arrive proposes that an object in the Entering zone enters the battlefield.
func (s *State) arrive(o *object, by *event) {
	o.base, o.controller = by.under, by.under
	o.status |= arrived | arrivedThisTurn
	if by.flags&entersTapped != 0 {
		o.status |= tapped
	}
	enter := event{kind: EvEnter, object: o.ref, result: o.ref, source: by.source, player: by.under, from: by.from, to: def.Battlefield}
	if by.kind == EvMove {
		enter.amount, o.host = by.amount, by.host
	}
	if f := s.db.ByID[o.face]; by.flags&settled != 0 && !f.SettlesAsItEnters && (by.kind == EvMove || by.shape == 0) {
		enter.flags = settled
	}
	s.emit(enter)
}

// chooseHost asks what an Aura enchants, if it enters with nothing said about that (CR 303.4f). It reports whether the step is over.
func (s *State) chooseHost(ev *event) bool {
	if o := s.live(ev.object); o == nil || o.host != NoRef || !s.chars(ev.object).HasSubtype(def.Aura) {
		return false
	}
	hosts := s.hostsFor(ev.object)
	if len(hosts) == 0 {
		return false
	}
	picked, ok := s.askObjects(Question{Player: ev.player, Reason: Choose, Source: ev.object, Min: 1, Max: 1}, hosts)
	if ok {
		s.live(ev.object).host = picked[0]
		s.touch(def.DepBoard)
	}
	return true
}

// carryOutEnter puts a permanent on the battlefield. perform notes the change, once for all that enter together.
func (s *State) carryOutEnter(ev *event) bool {
	o := s.live(ev.object)
	if o == nil {
		return false
	}
	face := s.db.ByID[o.face]
	if ev.flags&settled == 0 || o.status&faceDown != 0 {
		face = s.db.ByID[s.chars(o.ref).Face]
	}
	entering, field := s.zone(def.Entering, 0), s.zone(def.Battlefield, 0)
	at := slices.Index(*entering, o.ref)
	o.zone, *entering, *field = def.Battlefield, slices.Delete(*entering, at, at+1), append(*field, o.ref)
	if s.d.tabled {
		s.notePrintedQualities((*field)[len(*field)-1:])
		s.renewQualities(o.ref.Slot())
	}
	if face.Loyalty > 0 { // CR 306.5b
		s.emit(event{kind: EvPutCounters, object: o.ref, source: o.ref, player: ev.player, word: uint32(def.Loyalty), amount: face.Loyalty, flags: byEffect})
	}
	return true
}

func (s *State) carryOutCreate(ev *event) {
	made := *ev
	ev.as = 0
	for i := int32(0); i < ev.amount && s.fault == 0; i++ {
		o := s.create(KindToken, FaceID(ev.word), ev.player, def.Entering)
		if s.fault != 0 {
			return
		}
		s.recalls |= s.db.ByID[o.face].Recalls
		if made.as != 0 {
			s.bind(binding{key: made.key, name: made.as, ref: o.ref})
		}
		if made.shape != 0 {
			s.shapeToken(o.ref, &made)
		}
		s.arrive(o, &made)
	}
}

// draw proposes that a player draws one card.
func (s *State) draw(p Player, source Ref) {
	s.emit(event{kind: EvDraw, player: p, source: source, from: def.Library, to: def.Hand})
}

// runDraw draws i cards, one at a time (CR 121.2).
func (s *State) runDraw(f *frame) {
	s.fresh()
	replacesDraws := func(r active) bool { return r.node.Events&EvDraw.Set() != 0 }
	if f.i--; f.i == 0 || !s.inGame.Has(f.player) || len(s.library(f.player)) == 0 && !slices.ContainsFunc(s.d.replacements, replacesDraws) {
		s.pop()
	}
	s.draw(f.player, f.ref)
}

func (s *State) carryOutDraw(ev *event) bool {
	library := s.library(ev.player)
	if len(library) == 0 {
		s.players[ev.player].drewFromEmpty = true
		s.touch(def.DepPlayers)
		s.log(EvDrawFails, ev.player, NoRef, ev.source, 0)
		return false
	}
	o := s.live(library[len(library)-1])
	ev.object, ev.seenBy = o.ref, o.shown
	ev.result = s.relocate(o, def.Hand, false)
	return true
}

// shuffle randomizes a library. Its cards get new serials, so that nobody can follow one through it.
func (s *State) shuffle(p Player, source Ref) {
	library := s.library(p)
	for i := len(library) - 1; i >= 0; i-- {
		j := s.random(i + 1)
		library[i], library[j] = library[j], library[i]
		o := &s.objects[library[i].Slot()]
		o.serial, o.shown = s.tick(), 0
	}
	s.touch(def.DepZones)
	s.log(EvShuffle, p, NoRef, source, 0)
}

// arrange puts cards that are already in a library on its top or bottom, in order, top first.
func (s *State) arrange(cards []Ref, bottom bool) {
	for i := range cards {
		r := cards[len(cards)-1-i]
		if bottom {
			r = cards[i]
		}
		library := s.library(s.live(r).owner)
		if at := slices.Index(library, r); bottom {
			toFront(library, at)
		} else {
			copy(library[at:], library[at+1:])
			library[len(library)-1] = r
		}
	}
	s.touch(def.DepZones)
	if s.journal != nil && len(cards) > 0 {
		entry := Entry{Kind: EvArrange, Player: s.live(cards[0]).owner, Others: s.mentions(cards)}
		if bottom {
			entry.Word = "bottom"
		}
		s.write(entry, 0)
	}
}
