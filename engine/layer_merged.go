package engine

import (
	"cmp"
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// component is a card or a copy that has merged with a permanent (CR 730.2). Its row is empty meanwhile. The permanent
// keeps the row of the card or token that it was at first, and the other components are copiable effects on it.
type component struct {
	of    Ref
	was   object
	host  ObjectKind // what the permanent was before
	now   Ref        // what the card has become, once the permanent has left the battlefield
	front FaceID     // if the two cards are melded, that of the other, which has lent its row
}

func (s *State) timesMutated(r Ref) (times int32) {
	for i := range s.components {
		if s.components[i].of == r && s.components[i].front == 0 {
			times++
		}
	}
	return times
}

func (s *State) hasComponent(r Ref, id Identity) bool {
	return slices.ContainsFunc(s.components, func(c component) bool { return c.of == r && c.was.identity == id })
}

// mayMutate reports whether any target that a spell has is that of mutate, which it can do without (CR 702.140b).
func (s *State) mayMutate(item *stackItem) bool {
	return item.isSpell() && s.db.ByID[item.scope.ability>>compile.NodeBits].Mutates
}

// mergingWith is the legal target of a mutating creature spell, or NoRef.
func (s *State) mergingWith(item *stackItem) (host Ref) {
	if item != nil && s.mayMutate(item) {
		s.eachTarget(item, func(_ *node, b *binding) {
			if b.kind == boundObject && s.permanent(b.ref) != nil {
				host = b.ref
			}
		})
	}
	return host
}

// runMerge puts a resolving spell over or under its target (CR 702.140c).
func (s *State) runMerge(f *frame) {
	spell, r := f.ref, s.mergingWith(s.item(f.ref))
	if r == NoRef {
		s.pop()
		return
	}
	s.offerNumbers(1, 2)
	pick, ok := s.askOne(Question{Player: s.controller(spell), Reason: Mode, Source: spell, Subject: r})
	if !ok {
		return
	}
	s.pop()
	o, host := s.live(spell), s.live(r)
	s.components = append(s.components, component{of: r, was: *o, host: host.kind})
	if below := (effect{node: s.db.Builtin.Under.ID, a: int32(s.copiableFace(spell))}); pick.N == 1 {
		s.putOver(o, host, below)
	} else {
		s.addQuietly(r, below)
	}
	for i := range s.effects { // CR 702.140f
		if fx := &s.effects[i]; fx.subject == spell && !fx.copiable {
			fx.subject = r
		}
	}
	s.removeFromGame(o)
	s.touch(def.AllDeps)
	ev := s.happening(EvMutate, r, spell)
	ev.word, ev.flags = uint32(pick.N-1), settled
	s.emit(ev)
}

// putOver gives a permanent the face of a spell, with the abilities that it had so far (CR 702.140e, CR 730.2d, CR 730.2e).
func (s *State) putOver(spell, host *object, below effect) {
	changes := []effect{{node: s.db.Builtin.Over.ID, a: below.a}}
	below.a = int32(s.copiableFace(host.ref))
	changes = append(changes, below)
	for _, fx := range s.effects {
		if op := s.node(fx.node).Op; fx.copiable && fx.subject == host.ref && (op == def.OpGain || op == def.OpKeepAbility) {
			changes = append(changes, fx)
		}
	}
	s.effects = slices.DeleteFunc(s.effects, func(fx effect) bool { return fx.copiable && fx.subject == host.ref })
	s.addQuietly(host.ref, changes...)
	if host.kind, host.status = KindCard, host.status&^faceDown; spell.kind != KindCard {
		host.kind = KindToken
	}
}

// addQuietly is addCopiable without a word in the journal, which tells of the merging instead.
func (s *State) addQuietly(subject Ref, changes ...effect) {
	mark := s.journal.length()
	s.addCopiable(subject, changes...)
	s.journal.cut(mark)
}

// addAbilitiesOf gives a merged permanent the abilities of a face that is not on top.
func (s *State) addAbilitiesOf(r Ref, id FaceID) {
	row, f := s.edit(r), s.db.ByID[s.sideOf(s.live(r), id)] // CR 730.2h
	row.Keywords, row.EveryCreatureType = row.Keywords|f.Chars.Keywords, row.EveryCreatureType || f.Chars.EveryCreatureType
	for _, h := range f.Abilities {
		if FaceID(h.Node.ID>>compile.NodeBits) != compile.RulesFace { // those come with land types
			row.abilities = s.granting(row.abilities, h)
		}
	}
	s.renewQualities(r.Slot())
}

// turnsOver reports whether a face is that of a double-faced card whose other face can be a permanent (CR 701.27c, CR 701.27d).
func (s *State) turnsOver(id FaceID) bool {
	other := s.db.ByID[id].Reverse
	return other != nil && other.Chars.Is(def.PermanentTypes)
}

// hasComponentToTurn reports whether a double-faced card has merged with a permanent.
func (s *State) hasComponentToTurn(r Ref) bool {
	return slices.ContainsFunc(s.components, func(c component) bool { return c.of == r && c.front == 0 && s.turnsOver(c.was.face) })
}

// turnComponents turns over each double-faced card of a merged permanent, apart from the face of its own row (CR 730.2i).
func (s *State) turnComponents(o *object) {
	if s.timesMutated(o.ref) == 0 {
		return
	}
	turning := []FaceID{o.face}
	for i := range s.components {
		if c := &s.components[i]; c.of == o.ref && c.front == 0 && s.turnsOver(c.was.face) {
			turning, c.was.face = append(turning, c.was.face), s.db.ByID[c.was.face].Reverse.ID
		}
	}
	for i := range s.effects {
		fx := &s.effects[i]
		merges := fx.node == s.db.Builtin.Under.ID || fx.node == s.db.Builtin.Over.ID
		if fx.subject == o.ref && merges && slices.Contains(turning, FaceID(fx.a)) && s.turnsOver(FaceID(fx.a)) {
			fx.a = int32(s.db.ByID[fx.a].Reverse.ID)
		}
	}
}

// takesOnlyItsCards reports whether a replacement effect for cards applies to those in a merged token (CR 730.3e).
func (s *State) takesOnlyItsCards(n *node, e *env, ev *event) bool {
	if len(s.components) == 0 || n.Op != def.OpReroute || ev.kind != EvMove || ev.cardsTo != def.Nowhere {
		return false
	}
	o, ofCards := s.live(ev.object), false
	hasCard := func(c component) bool { return c.of == ev.object && (c.was.kind == KindCard || c.host == KindCard) }
	n.Event.Walk(func(part *node) bool {
		ofCards = ofCards || part.Op == def.OpCard || part.Op == def.OpPermanentCard
		return true
	})
	if o == nil || o.kind != KindToken || !ofCards || !slices.ContainsFunc(s.components, hasCard) {
		return false
	}
	defer s.retract(s.suppose())
	s.supposeObject(o.ref).kind = KindCard
	return s.matchEvent(n.Event, e, ev, beforehand) != nil
}

// separate sends the other cards of a merged permanent where that is about to go (CR 730.3). Only a commander goes to
// the command zone instead (CR 903.9c).
func (s *State) separate(o *object, ev *event) {
	if len(s.components) == 0 {
		return
	}
	destination := func(id Identity) def.Zone {
		if ev.meant != def.Nowhere && !slices.ContainsFunc(s.commanders, func(c commander) bool { return c.Identity == id }) {
			return ev.meant
		}
		return cmp.Or(ev.cardsTo, ev.to)
	}
	for i, c := range slices.Backward(s.components) {
		if c.of != o.ref {
			continue
		}
		if o.kind, o.face = c.host, cmp.Or(c.front, o.face); c.was.kind != KindCard {
			continue
		}
		card, moved := &s.objects[c.was.ref.Slot()], *ev
		*card = c.was
		card.zone = def.Entering // for relocate to take it from
		*s.zone(def.Entering, 0) = append(*s.zone(def.Entering, 0), card.ref)
		moved.object, moved.from, moved.to, moved.cause, moved.flags = card.ref, def.Nowhere, destination(card.identity), ByInstruction, settled
		if moved.result = s.relocate(card, moved.to, ev.flags&toBottom != 0); ev.flags&turnedFaceDown != 0 {
			card.status |= faceDown
		}
		if s.components[i].now = card.ref; ev.flags&keepOld == 0 { // CR 730.3c
			s.keepResult(&moved)
		}
		if at := slices.IndexFunc(s.effects, func(fx effect) bool { return fx.subject == o.ref && fx.b == 0 && s.node(fx.node).Op == def.OpMove }); at >= 0 {
			back := s.effects[at]
			back.subject, back.b, back.stamp = card.ref, 1, s.tick()
			s.effects = append(s.effects, back)
		}
		moved.as, moved.word = 0, 0
		s.emit(moved)
	}
	if o.kind != KindCard {
		ev.cardsTo = def.Nowhere
	}
	ev.to = destination(o.identity)
}

// collectFormerComponents appends the other cards that a merged permanent has become (CR 730.3c).
func (s *State) collectFormerComponents(r Ref) {
	for i := range s.components {
		if c := &s.components[i]; c.of == r && s.live(c.now) != nil {
			s.tmp = append(s.tmp, c.now)
		}
	}
}

// meld proposes that two cards enter as one permanent (CR 701.42a). Anything else stays where it is (CR 701.42c).
func (s *State) meld(cards []Ref, into string, e *env) {
	if len(cards) != 2 || s.name(cards[0]) == s.name(cards[1]) || s.live(cards[0]).owner != s.live(cards[1]).owner ||
		slices.ContainsFunc(cards, func(r Ref) bool { return s.live(r).kind != KindCard || s.live(r).zone != def.Exile }) {
		return
	}
	face, known := s.db.Lookup(into)
	if !known {
		s.fault = faultMeld
	}
	if !s.db.ByID[face].Chars.Is(def.PermanentTypes) {
		return
	}
	s.prepareFor(s.db.ByID[face])
	ev := s.move(cards[0], def.Battlefield, ByInstruction, e.self)
	ev.under, ev.host, ev.word, ev.flags = e.you, cards[1], uint32(face), byEffect|melding
}

func (s *State) beginMeld(o *object, ev *event) {
	if other := s.live(ev.host); other != nil {
		s.components = append(s.components, component{of: o.ref, was: *other, host: KindCard, front: o.face})
		o.face = FaceID(ev.word)
	}
	ev.host = NoRef
}

// finishMeld takes the second card out of exile, now that the permanent does enter.
func (s *State) finishMeld(o *object) {
	for i := range s.components {
		if c := &s.components[i]; c.of == o.ref && s.live(c.was.ref) != nil {
			s.snapshot(s.live(c.was.ref))
			s.removeFromGame(s.live(c.was.ref))
		}
	}
}
