package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// An object's copiable values (CR 707.2) are a face, and the copiable effects on it in order.

// copiableFace is the face that a copy of an object starts from.
func (s *State) copiableFace(r Ref) FaceID {
	f := s.db.ByID[s.chars(r).Face]
	if f.Role == def.Flipped || s.db.ByID[f.Card].Locked != nil && s.known(r).zone != def.Stack { // no status or designation is copied
		return f.Card
	}
	return f.ID
}

// copiableChanges visits the changes that are part of an object's copiable values.
func (s *State) copiableChanges(r Ref, visit func(fx effect)) {
	if s.known(r).status&faceDown != 0 {
		return
	}
	from := 0 // what it was before it last became a copy is hidden
	for i := range s.effects {
		if fx := &s.effects[i]; fx.copiable && fx.subject == r && s.node(fx.node).Op == def.OpBecomeCopy {
			from = i + 1
		}
	}
	for _, fx := range s.effects[from:] {
		if fx.copiable && fx.subject == r {
			visit(fx)
		}
	}
}

// copiableColors is an object's colors before any effect but those of layer 1.
func (s *State) copiableColors(r Ref) def.Colors {
	colors := s.db.ByID[s.copiableFace(r)].Chars.Colors
	s.copiableChanges(r, func(fx effect) {
		switch n := s.node(fx.node); n.Op {
		case def.OpKeepColor:
			colors = def.Colors(fx.a)
		case def.OpAddColors:
			colors |= s.traits(n.List, &env{scope: fx.scope}).Colors
		case def.OpSetColors:
			colors = s.traits(n.List, &env{scope: fx.scope}).Colors
		}
	})
	return colors
}

// printedLoyalty is the loyalty among a planeswalker's copiable values, and 0 for anything else.
func (s *State) printedLoyalty(r Ref, c *Characteristics) (loyalty int32) {
	if !c.Is(def.Planeswalker) {
		return 0
	}
	loyalty = s.db.ByID[c.Face].Loyalty
	s.copiableChanges(r, func(fx effect) {
		if s.node(fx.node).Op == def.OpStartingLoyalty {
			loyalty = fx.a
		}
	})
	return loyalty
}

// MaxExceptions is the most exceptions that a copy can have, with those of the copies that it comes from.
const MaxExceptions = 64

// copyValues lists the effects that make something the same as the original but for the exceptions (CR 707.9).
// They have no subject yet. The list lasts until the next call.
func (s *State) copyValues(original Ref, except *node, e *env, copier Ref) []effect {
	list := s.d.starting[:0]
	s.copiableChanges(original, func(fx effect) { list = append(list, fx) })
	for _, change := range compile.ItemsOf(except) {
		fx := effect{node: change.ID, scope: s.keepFor(change, e), copiable: true, ends: def.OpForever}
		fx.a, fx.b = s.changeAmounts(change, e, copier)
		list = append(list, fx)
	}
	if s.d.starting = list[:0]; len(list) > MaxExceptions {
		s.fault = faultExceptions
	}
	return list
}

func (s *State) addCopiable(subject Ref, changes ...effect) {
	for _, fx := range changes {
		fx.subject, fx.copiable, fx.ends = subject, true, def.OpForever
		s.addEffect(fx)
	}
}

// becomeCopy makes a permanent, or an object that is entering, a copy of another.
func (s *State) becomeCopy(n *node, e *env) {
	original := s.first(n.Other, e)
	if original == NoRef || original.IsPlayer() {
		return
	}
	base := effect{node: n.ID, copiable: true, ends: def.OpForever}
	if n.Until != nil {
		if !s.lasts(&base, n.Until, e) {
			return
		}
		base.scope = s.keepFor(n.Until, e)
	}
	for _, r := range s.permanents(n.What, e) {
		base.subject, base.a = r, int32(s.copiableFace(original))
		changes := s.copyValues(original, n.Body, e, r)
		if s.log(EvCopy, e.you, r, original, 0); n.Until != nil {
			base.b = size(changes)
		} else {
			s.effects = slices.DeleteFunc(s.effects, func(fx effect) bool { return fx.copiable && fx.subject == r })
			s.memory = slices.DeleteFunc(s.memory, func(b binding) bool { return b.name.Linked() && b.key == uint32(r) }) // CR 707.7
		}
		s.addEffect(base)
		s.addCopiable(r, changes...)
	}
}

// endCopy ends, with a copy effect that had a duration, the b changes that came with it and have the next timestamps.
func (s *State) endCopy(at int) {
	base := &s.effects[at]
	for i := at + 1; i < len(s.effects) && s.effects[i].stamp <= base.stamp+uint32(base.b); i++ {
		if fx := &s.effects[i]; fx.copiable && fx.subject == base.subject {
			fx.ends = def.OpInvalid
		}
	}
}

// createTokens proposes tokens with a face, and with copiable changes to it. Since a replacement may alter how many are made,
// the changes wait as effects with no subject, under a key of their own, until the turn ends.
func (s *State) createTokens(p Player, count int32, face FaceID, changes []effect, n *node, e *env) {
	if count <= 0 {
		return
	}
	ev := event{kind: EvCreateTokens, player: p, under: p, source: e.self, word: uint32(face), amount: count, flags: byEffect}
	ev.flags |= moveFlags(n)
	if n.Op == def.OpCreateCopy {
		ev.cause = ByCopying
	}
	if len(changes) > 0 {
		ev.shape = s.tick()
	}
	for _, fx := range changes {
		fx.subject, fx.stamp, fx.copiable, fx.ends = NoRef, ev.shape, true, def.OpThisTurn
		s.effects = append(s.effects, fx)
	}
	if ev.keepIn(n.As, &e.scope); n.Second == nil {
		s.emit(ev)
		return
	}
	ev.flags |= aimed
	for _, ev.against = range s.present(n.Second, e) {
		s.emit(ev)
	}
}

// shapeToken gives a new token the copiable changes that were set aside for it.
func (s *State) shapeToken(token Ref, ev *event) {
	for _, fx := range s.effects {
		if fx.stamp == ev.shape && fx.subject == NoRef {
			s.addCopiable(token, fx)
		}
	}
}

// createDescribed creates the tokens that a token node describes.
func (s *State) createDescribed(p Player, n *node, e *env) {
	token, changes := n.Word, s.d.starting[:0]
	if token.Amount != nil && token.Second != nil && (token.Amount.Op != def.OpNumber || token.Second.Op != def.OpNumber) {
		changes = append(changes, effect{node: s.db.Builtin.Size.ID, a: s.amount(token.Amount, e), b: s.amount(token.Second, e)})
	}
	if e.text != 0 {
		changes = append(changes, effect{node: s.db.Builtin.Colors.ID, a: int32(s.traits(token.List, e).Colors)})
	}
	before := s.suppose()
	s.supposeStandIn(FaceID(token.Value), KindToken, p)
	allowed := s.allows(event{kind: EvEnter, player: p, to: def.Battlefield}) // CR 111.5
	s.retract(before)
	for _, host := range s.hostsOfTokens(p, n, e) {
		if allowed {
			first := len(s.events)
			s.createTokens(p, s.positive(n.Amount, e), FaceID(token.Value), changes, n, e)
			for i := first; i < len(s.events); i++ {
				if s.events[i].host = host; n.List != nil {
					s.events[i].dowry, s.events[i].most = def.Counter(n.List.Value), s.positive(n.Other, e)
					s.events[i].flags |= entersWithCounters
				}
			}
		}
	}
}

// hostsOfTokens lists what each lot of an instruction's tokens is attached to, or NoRef for nothing. An Aura that could not
// be there is not created (CR 303.4i), and any other token is unattached (CR 301.5e).
func (s *State) hostsOfTokens(p Player, n *node, e *env) []Ref {
	if n.What == nil {
		return s.copyOf([]Ref{NoRef})
	}
	hosts := s.selection(n.What, e)
	if len(hosts) == 0 {
		hosts = s.copyOf([]Ref{NoRef})
	}
	defer s.retract(s.suppose())
	s.supposeStandIn(FaceID(n.Word.Value), KindToken, p)
	for i, host := range hosts {
		if !s.canAttach(NoRef, host, false) {
			hosts[i] = NoRef
		}
	}
	return slices.DeleteFunc(hosts, func(host Ref) bool { return host == NoRef && s.chars(NoRef).HasSubtype(def.Aura) })
}

// copySpell puts a copy of a spell or ability on the stack, with all that was decided for it (CR 707.10).
func (s *State) copySpell(original Ref, n *node, e *env) Ref {
	item, kind, face := *s.lastItem(original), KindAbility, FaceID(0)
	var changes []effect
	if item.isSpell() {
		kind, face, changes = KindSpellCopy, s.copiableFace(original), s.copyValues(original, n.Body, e, original)
	}
	item.ref = s.create(kind, face, e.you, def.Stack).ref
	s.known(item.ref).status |= madeAsCopy
	item.scope = s.fork(item.scope)
	item.scope.you, item.spent, item.from, item.how = e.you, def.Mana{}, def.Nowhere, item.how&^resolved
	if kind == KindSpellCopy {
		item.scope.self = item.ref
		s.passChoices(original, item.ref, true)
		for _, b := range s.memory { // what was chosen or used for its costs
			if b.name.Linked() && b.key == uint32(original) {
				b.key = uint32(item.ref)
				s.bind(b)
			}
		}
	}
	s.stack = append(s.stack, item)
	s.addCopiable(item.ref, changes...)
	s.log(EvCopy, e.you, item.ref, original, 0)
	if s.fresh(); kind == KindSpellCopy && !s.isUnnoticed(EvCopySpell) {
		s.emit(event{kind: EvCopySpell, player: e.you, object: item.ref, source: e.self, flags: settled})
	}
	return item.ref
}

// copyForEach copies a spell once for each object that it could target, aimed at that object (CR 707.10d).
func (s *State) copyForEach(original Ref, n *node, e *env) bool {
	aims := slices.DeleteFunc(s.present(n.Other, e), func(r Ref) bool { return !s.couldTarget(s.lastItem(original), r) })
	aims, ok := s.askOrder(e.you, aims, def.Stack, original)
	for i := len(aims) - 1; ok && i >= 0 && !n.Muted && s.fault == 0; i-- {
		s.aimAt(s.item(s.copySpell(original, n, e)), aims[i])
	}
	return ok
}
