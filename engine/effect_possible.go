package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// blockPossible reports whether a player can choose to follow a block: whether its first instruction can be carried out (CR 608.2d).
func (s *State) blockPossible(block *node, e *env) bool {
	list := compile.ItemsOf(block)
	for len(list) > 0 && list[0].Op == def.OpTarget {
		list = list[1:]
	}
	if len(list) == 0 {
		return true
	}
	if len(list) > 1 && list[0].Op == def.OpRemember && list[1].Op == def.OpReveal && list[1].What.Op == def.OpTop { // it only notes what is revealed
		list = list[1:]
	}
	n := list[0]
	p := s.actorOf(n, e)
	switch n.Op {
	case def.OpOneOf:
		return slices.ContainsFunc(n.Body.Items, func(mode *node) bool { return s.blockPossible(mode.Body, e) })
	case def.OpForEach: // as a keyword action begins
		if body := compile.ItemsOf(n.Body); len(body) > 0 && body[0].Op == def.OpPerform && !n.As.Variable().Linked() {
			return s.possibleForSome(n, e)
		}
	case def.OpPerform:
		return s.allows(attempt(def.Deed(n.Word.N), p, NoRef, e.self, 1)) && s.blockPossible(n.Body, e)
	case def.OpChoose:
		least, _ := s.bounds(n, e)
		return s.mostTogether(n, e, s.choosable(n, e, list[1:]), least) >= least
	case def.OpDiscard, def.OpSacrifice:
		objects, count := s.losable(p, n, e)
		return len(objects) >= count && (n.Amount != nil || count > 0)
	case def.OpTakeCounters:
		least, _ := s.bounds(n, e)
		return pileTotal(s.takable(n, e)) >= int32(max(1, least))
	case def.OpChangeATarget:
		return len(s.changeableTargets(n, e)) > 0
	case def.OpReselectDefender:
		return s.attackOf(s.first(n.What, e)) != nil
	case def.OpMill:
		return len(s.library(p)) >= int(s.amount(n.Amount, e)) // CR 701.17b
	case def.OpCast, def.OpPlay:
		return len(s.playableNow(p, n, e)) > 0
	case def.OpDraw: // even from an empty library (CR 121.3)
		return s.canDraw(p, s.positive(n.Amount, e))
	case def.OpGainLife:
		return s.allows(event{kind: EvGainLife, player: p})
	case def.OpMove, def.OpTap, def.OpUntap, def.OpPutCounters, def.OpRemoveCounters, def.OpAttach, def.OpTurnFaceUp, def.OpTurnFaceDown, def.OpTransform,
		def.OpDestroy, def.OpDiscardCards, def.OpCounterSpell, def.OpReveal, def.OpRetarget, def.OpBecomeCopy, def.OpMakeBlock:
		if (n.Op == def.OpDiscardCards || n.Op == def.OpMove) && isWholeHand(n.What) && s.count(n.What, e) == 0 { // it can be given up when it is empty
			return true
		}
		return slices.ContainsFunc(s.selection(n.What, e), func(r Ref) bool { return s.possibleFor(n, e, r) })
	}
	return true
}

// isWholeHand reports whether a selector is all the cards of a hand.
func isWholeHand(n *node) bool {
	if n.Op == def.OpAnd && len(n.Items) == 2 && n.Items[0].Op == def.OpCard {
		n = n.Items[1]
	}
	return n.Op == def.OpIn && def.Zone(n.From.N) == def.Hand
}

// possibleForSome reports whether the block of a for-each is possible for one of its members.
func (s *State) possibleForSome(n *node, e *env) bool {
	memory := slices.Clone(s.memory)
	defer func() { s.memory = append(s.memory[:0], memory...) }()
	return slices.ContainsFunc(s.selection(n.What, e), func(r Ref) bool {
		s.setObjects(n.As, &e.scope, r)
		return s.blockPossible(n.Body, e)
	})
}

// canDraw reports whether nothing forbids any of several draws, each judged as though the earlier ones had happened (CR 121.2b).
func (s *State) canDraw(p Player, count int32) bool {
	defer s.retract(s.suppose())
	draw, ok := event{kind: EvDraw, player: p}, true
	for i := int32(0); ok && i < min(count, MaxNumbers); i++ {
		ok = s.allows(draw)
		s.history = append(s.history, draw)
	}
	return ok
}

// possibleFor reports whether an instruction can be carried out on one object.
func (s *State) possibleFor(n *node, e *env, r Ref) bool {
	o := s.live(r)
	if o == nil {
		return false
	}
	switch n.Op {
	case def.OpMove:
		return s.canPut(n, e, r)
	case def.OpSacrifice:
		return s.allows(s.moving(r, def.Graveyard, BySacrifice, e.self))
	case def.OpTap:
		return o.status&tapped == 0 && s.allows(s.tapping(r, e.self, s.actorOf(n, e)))
	case def.OpUntap:
		return o.status&tapped != 0 && s.allows(s.happening(EvUntap, r, e.self))
	case def.OpPutCounters:
		return s.allows(s.counterEvent(EvPutCounters, r, def.Counter(n.Word.Value), 1, e))
	case def.OpRemoveCounters:
		have := s.counterTotal(r)
		if n.Word != nil {
			have = s.Counters(r, def.Counter(n.Word.Value))
		}
		return have >= s.positiveOr(n.Amount, e, 1)
	case def.OpAttach:
		return slices.ContainsFunc(s.permanents(n.Other, e), func(attachment Ref) bool { return s.canAttach(attachment, r, false) })
	case def.OpTurnFaceUp:
		return o.status&faceDown != 0 && s.allows(s.happening(EvTurnFaceUp, r, e.self))
	case def.OpTurnFaceDown:
		return s.canTurnFaceDown(o)
	case def.OpTransform:
		return s.canTransform(o) && !s.followsDaytime(r) && s.allows(s.happening(EvTransform, r, e.self))
	case def.OpRetarget:
		return s.item(r) != nil && len(s.targetsOf(s.item(r))) > 0
	}
	return true
}
