package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// since is what has been put in the working space after mark.
func (s *State) since(mark int) []Ref { return s.tmp[mark:len(s.tmp):len(s.tmp)] }

// copyOf copies refs into the working space.
func (s *State) copyOf(refs []Ref) []Ref {
	mark := len(s.tmp)
	s.tmp = append(s.tmp, refs...)
	return s.since(mark)
}

// listOf is a list of r, or an empty one for NoRef.
func (s *State) listOf(r Ref) []Ref {
	mark := len(s.tmp)
	s.collectOne(r)
	return s.since(mark)
}

// selection lists what a selector denotes. The list lasts for the rest of the step, and may be filtered in place.
// It can hold objects that have left their zones.
func (s *State) selection(n *node, e *env) []Ref {
	mark := len(s.tmp)
	s.collect(n, e)
	return s.since(mark)
}

// present is selection without the objects that have left their zones.
func (s *State) present(n *node, e *env) []Ref {
	return slices.DeleteFunc(s.selection(n, e), func(r Ref) bool { return s.live(r) == nil })
}

// permanents is selection of only what is on the battlefield, or entering it.
func (s *State) permanents(n *node, e *env) []Ref {
	return slices.DeleteFunc(s.selection(n, e), func(r Ref) bool { return s.permanent(r) == nil })
}

// first is the first thing that a selector denotes, or NoRef.
func (s *State) first(n *node, e *env) (r Ref) {
	mark := len(s.tmp)
	if s.collect(n, e); len(s.tmp) > mark {
		r = s.tmp[mark]
	}
	s.tmp = s.tmp[:mark]
	return r
}

func (s *State) count(n *node, e *env) int32 {
	mark := len(s.tmp)
	s.collect(n, e)
	count := len(s.tmp) - mark
	s.tmp = s.tmp[:mark]
	return int32(count)
}

// playersOf is the players that a selector denotes.
func (s *State) playersOf(n *node, e *env) (set PlayerSet) {
	if n.Op == def.OpYou {
		return e.you.Set()
	}
	mark := len(s.tmp)
	for _, r := range s.selection(n, e) {
		if p, ok := r.Player(); ok {
			set |= p.Set()
		}
	}
	s.tmp = s.tmp[:mark]
	return set
}

// onePlayer is the first in turn order of the players that a selector denotes, and who are in the game.
func (s *State) onePlayer(n *node, e *env, otherwise Player) Player {
	set := s.playersOf(n, e)
	for _, p := range s.inTurnOrder() {
		if set.Has(p) {
			return p
		}
	}
	return otherwise
}

// playersMeant is who "each player" is.
func (s *State) playersMeant(e *env) PlayerSet {
	if e.recollecting {
		return s.seated()
	}
	return s.inGame
}

// counting is the environment in which a condition or an amount goes over a selection.
func (s *State) counting(n *node, e *env) *env {
	if !n.Recollects || s.inGame == s.seated() {
		return e
	}
	wider := *e
	wider.recollecting = true
	return &wider
}

func (s *State) collectOne(r Ref) {
	if r != NoRef {
		s.tmp = append(s.tmp, r)
	}
}

// collectPlayers appends players in turn order, whether or not they are still in the game.
func (s *State) collectPlayers(set PlayerSet) {
	for i, p := Player(0), s.active; i < s.seats; i++ {
		if set.Has(p) {
			s.tmp = append(s.tmp, p.Ref())
		}
		if p++; p == s.seats {
			p = 0
		}
	}
}

// keep filters what was collected after mark. The test may use the working space, and sees the items kept so far.
func (s *State) keep(mark int, test func(r Ref, kept int) bool) {
	end, kept := len(s.tmp), mark
	for i := mark; i < end; i++ {
		if r := s.tmp[i]; test(r, kept) {
			s.tmp[kept] = r
			kept++
		}
	}
	s.tmp = s.tmp[:kept]
}

// keepMatching filters what was collected after mark by a selector, one term at a time.
func (s *State) keepMatching(mark int, n *node, e *env) {
	switch {
	case len(s.tmp) == mark:
	case n.Op == def.OpAnd:
		for _, term := range n.Items {
			s.keepMatching(mark, term, e)
		}
	default:
		s.keep(mark, func(r Ref, _ int) bool { return s.matches(n, e, r) })
	}
}

// dropRepeats removes from what was collected after from whatever already stands after mark.
func (s *State) dropRepeats(mark, from int) {
	if len(s.d.met) < len(s.objects) {
		s.d.met = make([]bool, cap(s.objects))
	}
	met := s.d.met
	for _, r := range s.tmp[mark:from] {
		met[r.Slot()] = true
	}
	s.keep(from, func(r Ref, kept int) bool { // an object shares its slot with what it was and will be
		isNew := r != NoRef && (!met[r.Slot()] || !slices.Contains(s.tmp[mark:kept], r))
		met[r.Slot()] = r != NoRef
		return isNew
	})
	for _, r := range s.tmp[mark:] {
		met[r.Slot()] = false
	}
}

// collect appends what a selector denotes to the working space.
func (s *State) collect(n *node, e *env) {
	mark := len(s.tmp)
	switch {
	case !n.Ranged, n.Op == def.OpAnd && n.Lead.Op == def.OpPermanent:
		if s.collectPermanents(n, e); n.Hosts != nil {
			s.collectFormerAttachments(n, e)
		}
	case n.Op == def.OpAnd:
		if s.collect(n.Lead, e); n.OnlyYours && !s.Settings.Reference { // it is the quickest test, and rules out most of the cards in hidden zones
			s.keep(mark, func(r Ref, _ int) bool { return s.known(r).owner == e.you })
		}
		past := e.past
		e.past = past && n.Lead.Op != def.OpVar // what was remembered is where it is now, whatever event is being judged
		s.keep(mark, func(r Ref, _ int) bool {  // a target that has left its zone has no qualities (CR 115.9b)
			return (n.Lead.Op != def.OpTargetsOf || s.live(r) != nil) && s.matchesRest(n, e, r)
		})
		e.past = past
	case n.Op == def.OpOr:
		for _, term := range n.Items {
			from := len(s.tmp)
			if s.collect(term, e); from > mark && (!n.Disjoint || s.Settings.Reference) {
				s.dropRepeats(mark, from)
			}
		}
	case n.IsReference():
		s.collectReference(n, e)
	default:
		s.collectZone(n, e)
	}
}

func (s *State) collectZone(n *node, e *env) {
	mark := len(s.tmp)
	switch n.Op {
	case def.OpIn:
		zone := def.Zone(n.From.N)
		if zone.PerPlayer() {
			for _, p := range s.inTurnOrder() {
				if n.Who == nil || s.playersOf(n.Who, e).Has(p) {
					from := len(s.tmp)
					if s.tmp = append(s.tmp, *s.zone(zone, p)...); len(s.d.supposed.objects) > 0 { // one may be supposed to have left
						s.keep(from, func(r Ref, _ int) bool { return s.objects[r.Slot()].zone == zone })
					}
					s.collectLeaving(zone, p.Set())
				}
			}
			if len(s.formerCards) > 0 && n.Who != nil {
				s.collectFormerCards(zone, s.playersOf(n.Who, e))
			}
			return
		}
		s.tmp = append(s.tmp, *s.zone(zone, 0)...)
		s.collectLeaving(zone, Everyone)
	case def.OpSpell, def.OpAbilityOf:
		s.tmp = append(s.tmp, *s.zone(def.Stack, 0)...)
	case def.OpAnyTarget:
		s.collectPlayers(s.playersMeant(e))
		fallthrough
	default:
		s.collectPermanents(n, e)
		return
	}
	s.keepMatching(mark, n, e)
}

func (s *State) collectReference(n *node, e *env) {
	mark := len(s.tmp)
	switch n.Op {
	case def.OpThis:
		s.collectOne(e.self)
	case def.OpGrantor:
		s.collectOne(e.grantor)
	case def.OpIt:
		s.collectOne(e.it)
	case def.OpAttached:
		s.collectOne(s.known(e.self).host)
	case def.OpVar:
		if n.Variable() == e.tried.name {
			s.tmp = append(s.tmp, s.tmp[e.tried.from:e.tried.to]...)
		} else {
			s.collectBound(&e.scope, n.Variable())
		}
	case def.OpConvokers:
		s.collectBound(&e.scope, varConvokers)
	case def.OpDelved:
		s.collectBound(&e.scope, varDelved)
	case def.OpThatObject:
		s.collectThat(e, e.that.object, varThatObject)
	case def.OpThatSource:
		s.collectThat(e, e.that.source, varThatSource)
	case def.OpThatPlayer:
		s.collectThat(e, e.that.player, varThatPlayer)
	case def.OpThisAbility:
		s.tmp = append(s.tmp, *s.zone(def.Stack, 0)...)
		s.keep(mark, func(r Ref, _ int) bool { return s.matchesAbility(n, e, r) })
	case def.OpYou:
		s.collectOne(e.you.Ref())
	case def.OpOpponent:
		s.collectPlayers(s.playersMeant(e) &^ e.you.Set())
	case def.OpPlayer:
		s.collectPlayers(s.inGame)
	case def.OpActivePlayer:
		s.collectPlayers(s.inGame & s.active.Set())
	case def.OpDefendingPlayer:
		s.collectPlayers(s.defendingPlayers(e))
	case def.OpAttackedPlayers:
		s.collectPlayers(s.attackedPlayers())
	case def.OpDefenderOf, def.OpPairedWith:
		for i, r := range s.selection(n.What, e) {
			if n.Op == def.OpDefenderOf {
				s.tmp[mark+i] = s.aimOf(r)
			} else {
				s.tmp[mark+i] = s.partnerOf(r)
			}
		}
		s.dropRepeats(mark, mark)
	case def.OpOpponentOf:
		var opponents PlayerSet
		for p := range s.seats {
			if s.playersOf(n.Who, e).Has(p) {
				opponents |= s.inGame &^ p.Set()
			}
		}
		s.collectPlayers(opponents)
	case def.OpNeighbor:
		s.collectPlayers(s.neighbors(s.playersOf(n.Who, e), s.amount(n.Amount, e) < 0))
	case def.OpControllerOf, def.OpOwnerOf:
		var set PlayerSet
		for _, r := range s.selection(n.What, e) {
			if n.Op == def.OpOwnerOf {
				set |= s.known(r).owner.Set()
			} else {
				set |= s.controller(r).Set()
			}
		}
		s.tmp = s.tmp[:mark]
		s.collectPlayers(set)
	case def.OpDamaged:
		s.collectDamaged(n.Amount, e)
	case def.OpProtectorOf:
		s.collectProtectors(n, e)
	case def.OpBecame:
		for i, r := range s.selection(n.What, e) {
			s.tmp[mark+i] = s.became(r)
			s.collectFormerComponents(r)
		}
		s.dropRepeats(mark, mark)
	case def.OpFormer:
		for i, r := range s.selection(n.What, e) {
			s.tmp[mark+i] = s.former(r)
		}
		s.dropRepeats(mark, mark)
	case def.OpTargetsOf:
		spells := s.selection(n.What, e)
		for _, r := range spells {
			if item := s.item(r); item != nil {
				s.targetsOf(item)
			}
		}
		s.tmp = slices.Delete(s.tmp, mark, mark+len(spells))
	case def.OpCostTargets:
		s.collectCostTargets(e)
	case def.OpTop:
		count, owners := s.positive(n.Amount, e), s.playersOf(n.Who, e)
		for _, p := range s.inTurnOrder() {
			if owners.Has(p) {
				s.top(p, count)
			}
		}
	case def.OpAbove:
		if o := s.live(s.first(n.What, e)); o != nil && o.zone == def.Graveyard {
			pile := *s.zone(o.zone, o.owner)
			s.tmp = append(s.tmp, pile[slices.Index(pile, o.ref)+1:]...)
		}
	case def.OpLastExiled:
		for _, r := range slices.Backward(*s.zone(def.Exile, 0)) {
			if s.live(r).zone == def.Exile && s.matches(n.What, e, r) {
				s.collectOne(r)
				break
			}
		}
	case def.OpDamageSource:
		s.collectDamageSources()
	default:
		panic(meaningless(n))
	}
}

// collectThat appends a party to the event at hand, or else to the one that the ability remembers.
func (s *State) collectThat(e *env, atHand Ref, remembered def.Var) {
	if e.inEvent {
		s.collectOne(atHand)
	} else {
		s.collectBound(&e.scope, remembered)
	}
}

// top lists the top cards of a library, top first.
func (s *State) top(p Player, count int32) []Ref {
	library := s.library(p)
	cards := s.copyOf(library[max(0, len(library)-int(count)):])
	slices.Reverse(cards)
	return cards
}

// collectDamageSources lists what may be chosen as a source of damage (CR 609.7a).
func (s *State) collectDamageSources() {
	mark := len(s.tmp)
	s.tmp = append(append(s.tmp, s.battlefield()...), *s.zone(def.Command, 0)...)
	from := len(s.tmp)
	referredTo := func(sc *scope) {
		s.collectOne(sc.self)
		for _, b := range s.memory {
			if b.key == sc.key && !b.name.Linked() && (s.live(b.ref) != nil || s.lastKnownOf(b.ref) != nil) {
				s.collectOne(b.ref)
			}
		}
	}
	for i := range s.stack {
		referredTo(&s.stack[i].scope)
	}
	for i := range s.effects {
		if fx := &s.effects[i]; s.node(fx.node).Events != 0 && s.node(fx.node).Op != def.OpCant && !s.awaitsWhatIsGone(fx) {
			referredTo(&fx.scope)
		}
	}
	s.keep(from, func(r Ref, _ int) bool {
		return !r.IsPlayer() && (s.known(r).zone == def.Stack || s.seenByAll(s.known(r)))
	})
	s.dropRepeats(mark, from)
}

// awaitsWhatIsGone reports whether an effect only changes how remembered objects move on, and all of them have done so.
func (s *State) awaitsWhatIsGone(fx *effect) bool {
	var awaited *node
	switch n := s.node(fx.node); {
	case n.Op == def.OpReroute:
		awaited = n.Event.What
	case n.Op == def.OpAsEnters && n.What.Op == def.OpBecame:
		awaited = n.What.What
	}
	if awaited != nil && awaited.Lead != nil {
		awaited = awaited.Lead
	}
	if awaited == nil || awaited.Op != def.OpVar || awaited.Variable().Linked() {
		return false
	}
	mark := len(s.tmp)
	s.collectBound(&fx.scope, awaited.Variable())
	remains := slices.ContainsFunc(s.since(mark), func(r Ref) bool { return s.live(r) != nil || s.isPhasedOut(r) })
	s.tmp = s.tmp[:mark]
	return !remains
}

// within reports whether r is among what a selector denotes. Unlike matches, it minds where the selector looks.
func (s *State) within(n *node, e *env, r Ref) bool {
	switch {
	case !n.Ranged:
		return s.permanent(r) != nil && s.matches(n, e, r)
	case n.Op == def.OpAnd:
		return s.within(n.Lead, e, r) && s.matchesRest(n, e, r)
	case n.Op == def.OpOr:
		for _, term := range n.Items {
			if s.within(term, e, r) {
				return true
			}
		}
		return false
	}
	return s.matches(n, e, r)
}

// matchesRest tests the terms of an And other than its lead.
func (s *State) matchesRest(n *node, e *env, r Ref) bool {
	for _, term := range n.Items {
		if term != n.Lead && !s.matches(term, e, r) {
			return false
		}
	}
	return true
}
