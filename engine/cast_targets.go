package engine

import (
	"math/bits"
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// aiming is the environment in which a spell's or ability's targets are judged.
func (s *State) aiming(item *stackItem) env {
	e := env{scope: item.scope, openX: s.node(item.scope.ability).OpenX}
	if item.isSpell() {
		e.text = s.chars(item.ref).Text
	}
	if item.ref != NoRef {
		e.you = s.controller(item.ref)
	}
	return e
}

// slotsOf lists the target slots of a spell or ability. An overloaded spell has none (CR 702.96b).
func (s *State) slotsOf(item *stackItem) []*node {
	if item.how&overloaded != 0 {
		return nil
	}
	return s.node(item.scope.ability).Slots
}

// whyNotTarget says what keeps a spell or ability from targeting something that fits the slot's description.
func (s *State) whyNotTarget(item *stackItem, e *env, r Ref) objection {
	if r == item.ref { // CR 115.5
		return objection{why: targetsItself}
	}
	if o := &s.objects[r.Slot()]; o.zone == def.Battlefield || r.IsPlayer() {
		switch c := s.chars(r); {
		case !c.Has(def.Shroud | def.Hexproof | def.HexproofFrom | def.Protection):
		case c.Has(def.Shroud) && !s.overlooks(e.you, r, def.Shroud):
			return objection{why: hasShroud}
		case o.controller != e.you && (c.Has(def.Hexproof) || s.isHexproofFrom(r, e.self)) && !s.overlooks(e.you, r, def.Hexproof):
			return objection{why: hasHexproof}
		case s.protects(r, e.self, false):
			return objection{why: hasProtection}
		}
	}
	if s.d.forbidden&EvTargeted.Set() != 0 {
		if by := s.forbiddenBy(&event{kind: EvTargeted, object: r, source: e.self, player: e.you, word: uint32(e.ability)}); by != NoRef {
			return objection{why: targetForbidden, by: by}
		}
	}
	return objection{}
}

// overlooks reports whether a player may target r as though it lacked a keyword.
func (s *State) overlooks(p Player, r Ref, keyword def.Keywords) bool {
	return slices.ContainsFunc(s.rules(def.OpTargetsAsThough), func(rule active) bool {
		return rule.node.Word.Keyword.Bit == keyword && s.covers(&rule, rule.node.What, r) && s.playersOf(rule.node.Who, &rule.env).Has(p)
	})
}

func (s *State) legalTarget(item *stackItem, slot *node, e *env, r Ref) bool {
	return s.live(r) != nil && s.within(slot.What, e, r) && s.mayAimAt(item, slot, e, r)
}

// legalTargets lists all that a slot could target.
func (s *State) legalTargets(item *stackItem, slot *node, e *env) []Ref {
	return slices.DeleteFunc(s.present(slot.What, e), func(r Ref) bool { return !s.mayAimAt(item, slot, e, r) })
}

// mayAimAt reports whether something that fits a slot's description can be its target.
func (s *State) mayAimAt(item *stackItem, slot *node, e *env, r Ref) bool {
	if slot.Has(def.FlagTheirOwn) && slot.To != nil && !s.playersOf(slot.To, e).Has(s.controller(r)) {
		return false
	}
	return s.whyNotTarget(item, e, r).why == 0 && (slot.Who == nil || s.playersOf(slot.Who, e).Has(s.controller(r))) && (!r.IsPlayer() || !s.isTaken(item, slot, e, r))
}

// isTaken reports whether a player is the target of another mode, where each must have its own.
func (s *State) isTaken(item *stackItem, slot *node, e *env, r Ref) bool {
	return slot.Mode != 0 && s.keepsPlayersApart(item) && slices.ContainsFunc(s.slotsOf(item), func(other *node) bool {
		return other.Mode != slot.Mode && slices.ContainsFunc(s.memory, func(b binding) bool { return b.key == e.key && b.name == other.As.Variable() && b.ref == r })
	})
}

func (s *State) keepsPlayersApart(item *stackItem) bool {
	modes := s.node(item.scope.ability).Modes
	return modes != nil && modes.Has(def.FlagEachPlayer)
}

// targetBounds is how many targets a slot takes. Each must get at least one of what is divided (CR 601.2d).
func (s *State) targetBounds(slot *node, e *env) (least, most int) {
	if slot.Who != nil { // a player who has nothing to target is passed over
		return 0, MaxPlayers
	}
	least, most = s.bounds(slot, e)
	if slot.Other != nil {
		most = min(most, int(s.positive(slot.Other, e)))
	}
	return min(least, most), most
}

// fewestTargets is the least number of targets that a proposal can have.
func (s *State) fewestTargets(item *stackItem) (count int32) {
	for _, slot := range s.slotsOf(item) {
		if item.hasMode(slot.Mode) {
			least, _ := s.targetBounds(slot, &env{scope: item.scope})
			count += int32(least)
		}
	}
	return count
}

// pricedTargets is fewestTargets where the number could bear on the cost, and otherwise 0.
func (s *State) pricedTargets(item *stackItem) int32 {
	if !s.hasTerms(item) && s.node(item.scope.ability).List == nil {
		return 0
	}
	return s.fewestTargets(item)
}

// canAim reports whether targets can be chosen for the modes already chosen, or else for enough modes.
func (s *State) canAim(item *stackItem) bool {
	a := s.node(item.scope.ability)
	if !s.canAimSplices(item) {
		return false
	}
	if len(s.slotsOf(item)) == 0 && s.spentModes(item) == 0 {
		return true
	}
	e := s.aiming(item)
	if a.Modes == nil || item.modes != 0 {
		return s.canFill(item, a.Slots, &e)
	}
	trial, possible := *item, uint32(0)
	for i := range a.Modes.Body.Items {
		if trial.modes = 1 << i; s.canFill(&trial, a.Slots, &e) {
			possible |= trial.modes
		}
	}
	least, _ := s.modeBounds(item)
	return bits.OnesCount32(possible&^s.spentModes(item)) >= least
}

// canFill reports whether each of the slots has enough legal targets.
func (s *State) canFill(item *stackItem, slots []*node, e *env) bool {
	for i, slot := range slots {
		if !item.hasMode(slot.Mode) {
			continue
		}
		least, _ := s.targetBounds(slot, e)
		if least == 0 || least == 1 && slot.What.Op == def.OpAnyTarget && slot.Cond == nil && s.legalTarget(item, slot, e, e.you.Ref()) && !readsTargets(slots[i+1:]) {
			continue
		}
		mark := len(s.tmp)
		enough := s.mostTogether(slot, e, s.viableTargets(item, slots[i:], e), least) >= least
		if s.tmp = s.tmp[:mark]; !enough || readsTargets(slots[i+1:]) {
			return enough
		}
	}
	return true
}

// readsTargets reports whether one of the slots describes its targets by those of another.
func readsTargets(slots []*node) bool {
	return slices.ContainsFunc(slots, func(slot *node) bool { return slot.What.Reads&def.ReadsLocal != 0 })
}

// viableTargets lists the legal targets of the first slot that leave the later ones something to target.
func (s *State) viableTargets(item *stackItem, slots []*node, e *env) []Ref {
	legal := s.legalTargets(item, slots[0], e)
	if !readsTargets(slots[1:]) {
		return legal
	}
	return slices.DeleteFunc(legal, func(r Ref) bool {
		defer s.retract(s.suppose())
		s.memory = append(s.memory, binding{key: e.key, name: slots[0].As.Variable(), ref: r})
		return !s.canFill(item, slots[1:], e)
	})
}

// announceSlot chooses the targets of one slot (CR 601.2c), and when all are chosen, their shares (CR 601.2d).
func (s *State) announceSlot(f *frame, item *stackItem, slot *node) {
	slots, e := s.slotsOf(item), s.aiming(item)
	switch {
	case !item.hasMode(slot.Mode):
	case f.pc < proposeDivision && s.inGame != s.seated() && !s.canFill(item, slots[f.i:], &e):
		s.abandon(f, item)
		return
	case f.pc < proposeDivision:
		if !s.chooseTargets(item, slots[f.i:], &e) {
			return
		}
	case slot.Other != nil && !s.divide(item, slot, &e):
		return
	}
	f.pc = max(f.pc, proposeTargets)
	if f.i++; int(f.i) == len(slots) && f.pc == proposeTargets && slices.ContainsFunc(slots, func(n *node) bool { return n.Other != nil }) {
		f.pc, f.i = proposeDivision, 0
	}
}

func (s *State) chooseTargets(item *stackItem, slots []*node, e *env) bool {
	if slots[0].Has(def.FlagRandom) || slots[0].To != nil {
		return s.leaveTargets(item, slots, e)
	}
	if picksTogether(slots[0]) {
		return s.chooseTargetsTogether(item, slots, e)
	}
	if s.pricesTargets(item) {
		return s.choosePricedTargets(item, slots, e)
	}
	picks, ok := s.answered()
	if !ok {
		least, most := s.targetBounds(slots[0], e)
		s.offerObjects(s.viableTargets(item, slots, e))
		most = s.affordableTargets(item, least, min(most, len(s.options)))
		if picks, ok = s.ask(Question{Player: e.you, Reason: Target, Source: item.ref, Min: least, Max: most}); !ok {
			return false
		}
	}
	for _, pick := range picks {
		s.bind(binding{key: e.key, name: slots[0].As.Variable(), ref: pick.Object})
	}
	return true
}

// leaveTargets is chooseTargets for a slot that is filled by chance, or by another player.
func (s *State) leaveTargets(item *stackItem, slots []*node, e *env) bool {
	slot, legal := slots[0], s.viableTargets(item, slots, e)
	least, most := s.targetBounds(slot, e)
	theirs := func(p Player) []Ref {
		return slices.DeleteFunc(s.copyOf(legal), func(r Ref) bool { return slot.Has(def.FlagTheirOwn) && s.controller(r) != p })
	}
	var picks []Ref
	if slot.To == nil {
		picks = s.pickAtRandom(legal, most)
	} else {
		choosers := slices.DeleteFunc(s.present(slot.To, e), func(r Ref) bool { return !r.IsPlayer() || len(theirs(s.controller(r))) < least })
		if len(choosers) == 0 {
			choosers = []Ref{e.you.Ref()}
		}
		chosen, ok := s.askObjects(Question{Player: e.you, Reason: Choose, Source: item.ref, Min: 1, Max: 1}, choosers)
		if !ok {
			return false
		}
		p := s.controller(chosen[0])
		if picks, ok = s.askObjects(Question{Player: p, Reason: Target, Source: item.ref, Min: least, Max: most}, theirs(p)); !ok {
			return false
		}
	}
	for _, r := range picks {
		s.bind(binding{key: e.key, name: slot.As.Variable(), ref: r, n: s.partyOf(slot, r)})
	}
	return true
}

// affordableTargets is the most targets, within some bounds, that one slot can have: more may cost more.
func (s *State) affordableTargets(item *stackItem, least, most int) int {
	if most > least && item.isSpell() {
		others := s.fewestTargets(item) - int32(least)
		for most > least && s.whyNotAfford(item, others+int32(most)).why != 0 {
			most--
		}
	}
	return most
}

// chooseTargetsTogether is chooseTargets for a slot whose targets depend on each other.
func (s *State) chooseTargetsTogether(item *stackItem, slots []*node, e *env) bool {
	slot, legal := slots[0], s.viableTargets(item, slots, e)
	least, most := s.targetBounds(slot, e)
	most = s.affordableTargets(item, least, min(most, len(legal)))
	if slot.Who != nil && slot.Second == nil {
		least = most
	}
	picks, ok := s.askTogether(Question{Player: e.you, Reason: Target, Source: item.ref, Min: least, Max: most}, slot, e, legal)
	for i := 0; ok && i < len(picks); i++ {
		s.bind(binding{key: e.key, name: slot.As.Variable(), ref: picks[i], n: s.partyOf(slot, picks[i])})
	}
	return ok
}

func (s *State) divide(item *stackItem, slot *node, e *env) bool {
	targets, left := s.selection(slot.As, e), s.positive(slot.Other, e)
	q := Question{Player: e.you, Reason: Divide, Source: item.ref, Total: left}
	shares := s.copyOf(targets)
	for i := range targets {
		least, later := int32(1), int32(len(targets)-1-i)
		if later == 0 {
			least = left
		}
		s.offerNumbers(least, left-later)
		share, ok := s.askShare(q, targets, i)
		if !ok {
			return false
		}
		shares[i], left = Ref(share), left-share
	}
	s.eachTarget(item, func(of *node, b *binding) {
		if of == slot {
			b.n, shares = int32(shares[0]), shares[1:]
		}
	})
	return true
}

// eachTarget visits every choice of a target, legal or not, in printed order.
func (s *State) eachTarget(item *stackItem, visit func(slot *node, b *binding)) {
	var room [1]aimedText
	for _, text := range s.aimedTexts(room[:0], item) {
		for _, slot := range text.slots {
			for i := range s.memory {
				if b := &s.memory[i]; b.key == text.key && b.name == slot.As.Variable() {
					visit(slot, b)
				}
			}
		}
	}
}

func (s *State) targetsOf(item *stackItem) []Ref {
	mark := len(s.tmp)
	s.eachTarget(item, func(_ *node, b *binding) { s.tmp = append(s.tmp, b.ref) })
	return s.since(mark)
}

// announceTargets tells each target that it has become one, once however often it was chosen, unless it was one before.
func (s *State) announceTargets(item *stackItem, before []Ref) {
	if s.fresh(); (s.d.watched|s.recalls)&EvTargeted.Set() == 0 {
		return
	}
	s.events = s.appendTargetings(s.events, item, before)
}

func (s *State) appendTargetings(events []event, item *stackItem, before []Ref) []event {
	targets := s.targetsOf(item)
	for i, r := range targets {
		if !slices.Contains(targets[:i], r) && !slices.Contains(before, r) {
			events = append(events, event{kind: EvTargeted, object: r, source: item.ref, player: s.controller(item.ref), flags: settled})
		}
	}
	return events
}

// tellOfTargets lets a permanent that leaves while a cost is paid see the targets that were chosen before (CR 601.2c).
// Those that stay are told once the spell is cast or the ability activated.
func (s *State) tellOfTargets(leaving Ref) {
	if s.fresh(); s.d.watched&EvTargeted.Set() == 0 {
		return
	}
	for _, f := range s.frames {
		if f.kind != framePropose || f.pc < proposeHelped || s.item(f.ref) == nil {
			continue
		}
		batch := s.appendTargetings(nil, s.item(f.ref), nil)
		for _, r := range s.d.triggers {
			for at := range batch {
				if r.self == leaving && r.effect < 0 && s.triggers(&r, batch, at, justAfter) {
					if s.fire(&r, &batch[at], justAfter); r.node.Has(def.FlagOneOrMore) {
						break
					}
				}
			}
		}
	}
}

// checkTargets marks the targets that have become illegal. It is false if there were targets and none is left (CR 608.2b).
func (s *State) checkTargets(item *stackItem, e *env) bool {
	some, legal := false, false
	var room [4]*binding
	illegal := room[:0] // each is judged with all the others still there to be spoken of
	s.eachTarget(item, func(slot *node, b *binding) {
		own := *e
		if some, own.key = true, b.key; b.kind == boundObject && s.legalTarget(item, slot, &own, b.ref) && s.stillTogether(item, slot, &own) &&
			(slot.Who == nil && !slot.Has(def.FlagTheirOwn) || b.n == s.partyOf(slot, b.ref)) {
			legal = true
		} else {
			illegal = append(illegal, b)
		}
	})
	for _, b := range illegal {
		b.kind = boundIllegalTarget
	}
	return legal || !some
}

// targetsOnly reports whether all of a spell's targets are one thing, which matches (CR 115.9c).
func (s *State) targetsOnly(spell Ref, what *node, e *env) bool {
	item := s.item(spell)
	if item == nil {
		return false
	}
	mark := len(s.tmp)
	targets := s.targetsOf(item)
	only := len(targets) > 0 && !slices.ContainsFunc(targets, func(r Ref) bool { return r != targets[0] }) && s.matches(what, e, targets[0])
	s.tmp = s.tmp[:mark]
	return only
}

// couldTarget reports whether r would be legal as every one of a spell's targets (CR 707.10d).
func (s *State) couldTarget(item *stackItem, r Ref) bool {
	e, some, all := s.aiming(item), false, true
	var previous binding
	s.eachTarget(item, func(slot *node, b *binding) {
		some, all = true, all && (b.key != previous.key || b.name != previous.name) && s.legalTarget(item, slot, &e, r) && s.goTogether(slot, &e, []Ref{r}) &&
			(slot.Who == nil || b.n == s.partyOf(slot, r))
		previous = *b
	})
	return some && all
}

// aimAt makes r every one of a spell's targets.
func (s *State) aimAt(item *stackItem, r Ref) {
	before := s.targetsOf(item)
	s.eachTarget(item, func(_ *node, b *binding) { b.ref = r })
	s.retargeted(item, before)
}

func (s *State) retargeted(item *stackItem, before []Ref) {
	s.touch(def.DepZone(def.Stack))
	if s.journal != nil {
		s.write(Entry{Kind: EvRetarget, Player: s.controller(item.ref), Object: s.mention(item.ref), Others: s.mentions(s.targetsOf(item))}, 0)
	}
	s.announceTargets(item, before)
}

// The points at which new targets are chosen.
const (
	retargetCopy uint8 = iota // asks first whether to, and then counts every target as new
	retargetSpell
)

// runRetarget lets a player choose new targets. Any may stay as it is, even if it is illegal (CR 115.7d).
func (s *State) runRetarget(f *frame) {
	item := s.item(f.ref)
	if item == nil || len(s.targetsOf(item)) == 0 {
		s.pop()
		return
	}
	before, change := s.targetsOf(item), true
	if f.pc == retargetCopy {
		var ok bool
		if change, ok = s.askMay(f.player, f.ref, true); !ok {
			return
		}
		before = nil
	}
	if !change {
		s.pop()
		s.announceTargets(item, nil)
		return
	}
	e, chosen := s.aiming(item), s.targetsOf(item)
	rest := chosen
	for _, text := range s.aimedTexts(nil, item) {
		e.key = text.key
		for _, slot := range text.slots {
			count := s.count(slot.As, &e)
			if !s.chooseAnew(f.player, item, slot, &e, rest[:count]) {
				return
			}
			rest = rest[count:]
		}
	}
	for i, r := range chosen {
		if r.IsPlayer() && s.keepsPlayersApart(item) && slices.Contains(chosen[:i], r) { // CR 115.7d
			chosen = s.targetsOf(item)
			break
		}
	}
	s.eachTarget(item, func(_ *node, b *binding) { b.ref, chosen = chosen[0], chosen[1:] })
	s.pop()
	s.retargeted(item, before)
}

// chooseAnew replaces each of one slot's targets in turn.
func (s *State) chooseAnew(p Player, item *stackItem, slot *node, e *env, targets []Ref) bool {
	legal, old := s.legalTargets(item, slot, e), s.copyOf(targets)
	// Taking a later one's place is safe only if that one can move to a place left free.
	swappable := !slices.ContainsFunc(old, func(r Ref) bool { return !slices.Contains(legal, r) })
	for i := range targets {
		if !slices.Contains(legal, old[i]) && s.mayReplace(slot, e, targets[:i], old[i], old, legal) {
			s.offer(Option{Kind: OptObject, Object: old[i]})
		}
		for _, r := range legal {
			if !slices.Contains(targets[:i], r) && (swappable || !slices.Contains(old[i+1:], r)) && s.mayReplace(slot, e, targets[:i], r, old, legal) {
				s.offer(Option{Kind: OptObject, Object: r})
			}
		}
		if len(s.options) == 0 {
			s.offer(Option{Kind: OptObject, Object: old[i]})
		}
		pick, ok := s.askOne(Question{Player: p, Reason: Target, Form: Series, Piece: i, Source: item.ref})
		if !ok {
			return false
		}
		targets[i] = pick.Object
	}
	return true
}
