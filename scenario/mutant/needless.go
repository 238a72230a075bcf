package mutant

import (
	"slices"
	"strings"
	"sync"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

// needless reports whether the tree itself shows that an edit changes nothing, or that it changes what is proved elsewhere.
func (g *generator) needless(s *site, e edit) bool {
	if insidePredefinedToken(s) || s.param.Kind == def.KindDuration && (outlastsItsCards(s.owner.node) || e.name == "forever" && watchesPermittedSpell(s.owner)) {
		return true
	}
	if e.with != nil && e.with.Op == def.OpDesignation && e.with.N == s.node.N { // it has no near neighbor
		return true
	}
	if until := s.inside(def.OpAsLongAs); until != nil && e.with == nil && outlastsItsCards(until.owner.node) {
		return true
	}
	switch {
	case s.owner == nil || s.param.Kind&statementKinds != 0:
		return losesOnlyFlag(s.node, e.with, def.FlagOneOrMore) && triggersOnceAnyway(s.node) ||
			losesOnlyFlag(s.node, e.with, def.FlagSpellsOnly) && hasTerms(s.node)
	case s.param.Kind == def.KindZone:
		return s.owner.node.WatchesOwnCycling() // CR 702.29c
	case s.param.Kind == def.KindCondition:
		if strings.HasPrefix(e.name, "compare ") {
			return isAtCeiling(s.node)
		}
		if e.with != nil && e.with.Op == def.OpTriggered {
			return e.name != "if late" && (settledAsItTriggers(s.node, true) || looksBack(s.owner.node, s.node))
		}
		return strings.HasPrefix(e.name, "drop ") && saidAlready(s)
	case s.param.Role == def.RoleWho && s.owner.node.Op == def.OpChoose && s.owner.node.Flags&def.FlagRandom != 0: // nobody chooses
		return e.with != nil && s.whole() && !slices.Contains([]def.Op{def.OpPlayer, def.OpOr}, e.with.Op)
	case s.param.Kind != def.KindSelector:
		return false
	case e.with == nil && s.whole(): // nothing else is dealt damage
		return s.owner.node.Op == def.OpDeals && s.owner.owner.param.Kind == def.KindStatic && s.param.Role == def.RoleWhat && syntax.Inline(s.node) == "permanent | player"
	case e.with == nil && s.under(def.OpAnd):
		return g.idleTerm(s)
	case e.with == nil && s.under(def.OpOr):
		return g.neverPaid(s) || g.hasNoSuchAbility(s)
	case e.with != nil && (e.with.Op == def.OpYou || e.with.Op == def.OpOpponent || e.with.Op == def.OpPlayer):
		return samePlayers(s, e.with.Op)
	}
	return false
}

var predefinedTokens = sync.OnceValue(func() map[string]bool {
	written := map[string]bool{}
	for op := def.OpLimit; int(op) < len(def.Specs); op++ {
		if spec := &def.Specs[op]; spec.Kind == def.KindToken && len(spec.Params) == 0 {
			written[syntax.Inline(spec.Macro.Body()[0])] = true
		}
	}
	return written
})

// insidePredefinedToken reports whether the node is part of an ability of a token that is written out just as the rules
// define it (CR 111.10). What such a token does is proved once, with its macro.
func insidePredefinedToken(s *site) bool {
	inAbility := false
	for at := s.owner; at != nil; at = at.owner {
		if inAbility && at.node.Op == def.OpTokenOf && predefinedTokens()[syntax.Inline(at.node)] {
			return true
		}
		inAbility = inAbility || at.param.Kind == def.KindAbility
	}
	return false
}

// outlastsItsCards reports whether an effect lets cards be played for as long as they stay where they are. Once they have
// left, they are other objects (CR 400.7).
func outlastsItsCards(lasting *def.Node) bool {
	until := lasting.Arg(def.RoleUntil)
	if lasting.Op != def.OpLasting || until.Op != def.OpAsLongAs || until.Args[0].Op != def.OpExists {
		return false
	}
	terms := termsOf(until.Args[0].Args[0])
	return len(terms) == 2 && terms[0].Op == def.OpVar && terms[1].Op == def.OpIn &&
		!slices.ContainsFunc(itemsOf(lasting.Arg(def.RoleBody)), func(static *def.Node) bool {
			return static.Op != def.OpMayPlay && static.Op != def.OpMayLook || termsOf(static.Arg(def.RoleWhat))[0].Text != terms[0].Text
		})
}

// watchesPermittedSpell reports whether a lasting effect only replaces the move of the spell that a `may-play` has just let
// be cast, which doesn't stay on the stack into another turn.
func watchesPermittedSpell(lasting *site) bool {
	permission := lasting.inside(def.OpMayPlay)
	if lasting.node.Op != def.OpLasting || permission == nil || !lasting.alone() || lasting.owner != permission || !isLocal(permission.node.Arg(def.RoleAs)) {
		return false
	}
	spell := permission.node.Arg(def.RoleAs).Text
	return !slices.ContainsFunc(itemsOf(lasting.node.Arg(def.RoleBody)), func(static *def.Node) bool {
		event := static.Arg(def.RoleEvent)
		return static.Op != def.OpReroute || event.Op != def.OpMoves || !hasWritten(termsOf(event.Arg(def.RoleWhat)), spell)
	})
}

// hasTerms reports whether a `may-play` has a cost or a condition, which only a spell can meet.
func hasTerms(n *def.Node) bool {
	return n.Op == def.OpMayPlay && (n.Arg(def.RoleCost) != nil || n.Arg(def.RoleSecond) != nil || n.Arg(def.RoleItems) != nil || n.Arg(def.RoleCond) != nil)
}

func losesOnlyFlag(n, with *def.Node, flag def.Flags) bool {
	return with != nil && with.Op == n.Op && n.Flags^with.Flags == flag
}

// triggersOnceAnyway reports whether an ability triggers once in a turn, and says nothing of what it triggered on.
func triggersOnceAnyway(n *def.Node) bool {
	most := n.Arg(def.RoleAmount)
	return n.Op == def.OpTriggered && most != nil && most.Op == def.OpNumber && most.N == 1 && !contains(n, func(part *def.Node) bool {
		return part.Op == def.OpThatObject || part.Op == def.OpThatSource || part.Op == def.OpThatPlayer || part.Op == def.OpThatMuch
	})
}

// settledAsItTriggers reports whether a condition can't change while an ability is on the stack: it speaks of whose turn or
// which step it is, of the turn before, or of how a spell was cast. Where it need only stay true, it may also speak of what has happened.
func settledAsItTriggers(n *def.Node, onlyStayTrue bool) bool {
	all := func(onlyStayTrue bool) bool {
		return !slices.ContainsFunc(n.Args, func(term *def.Node) bool { return term != nil && !settledAsItTriggers(term, onlyStayTrue) })
	}
	switch n.Op {
	case def.OpAnd, def.OpOr, def.OpWhere, def.OpExists:
		return all(onlyStayTrue)
	case def.OpMore, def.OpAtLeast:
		return all(false) || onlyStayTrue && staysTrue(n)
	case def.OpNot, def.OpDuring, def.OpEqual, def.OpLess, def.OpAtMost:
		return all(false)
	case def.OpHappened:
		return onlyStayTrue
	case def.OpIs:
		return (n.Args[0].Op == def.OpThis || n.Args[0].Op == def.OpThatObject) && settledAsItTriggers(n.Args[1], onlyStayTrue)
	case def.OpNumber, def.OpSteps, def.OpYou, def.OpOpponent, def.OpPlayer, def.OpThatPlayer, def.OpBefore, def.OpSpellsLastTurn,
		def.OpPaid, def.OpWasCast, def.OpOwnedBy, def.OpTimesPaid, def.OpManaSpent, def.OpColorsSpent, def.OpX:
		return true
	}
	return false
}

// isAtCeiling reports whether an equation asks for the largest party (CR 700.8), or for the greatest speed that a game can hold.
func isAtCeiling(n *def.Node) bool {
	const fullParty = 4
	if n.Op != def.OpEqual || n.Args[1].Op != def.OpNumber {
		return false
	}
	if syntax.Inline(n.Args[0]) == "designation-value(you, speed)" {
		return n.Args[1].N == def.Speed.Spec().Most
	}
	return n.Args[0].Op == def.OpPartySize && n.Args[1].N == fullParty
}

// looksBack reports whether a trigger's condition asks only what the permanent that has left was like, which is past changing
// (CR 608.2h).
func looksBack(trigger, condition *def.Node) bool {
	event := trigger.Arg(def.RoleEvent)
	if event.Op != def.OpDies && event.Op != def.OpLeaves || trigger.Arg(def.RoleFrom) != nil || trigger.Arg(def.RoleWhat) != nil {
		return false
	}
	return !contains(condition, func(n *def.Node) bool {
		switch n.Op {
		case def.OpThis:
			return event.Arg(def.RoleWhat).Op != def.OpThis
		case def.OpIs, def.OpPower, def.OpToughness, def.OpCounters:
			return !slices.Contains([]def.Op{def.OpThis, def.OpThatObject, def.OpIt}, n.Arg(def.RoleWhat).Op)
		case def.OpThatObject, def.OpIt, def.OpWhere, def.OpAnd, def.OpOr, def.OpNot, def.OpType, def.OpSubtype, def.OpSupertype, def.OpToken,
			def.OpCounter, def.OpNumber, def.OpEqual, def.OpLess, def.OpAtMost, def.OpMore, def.OpAtLeast:
			return false
		}
		return true
	})
}

// saidAlready reports whether a condition repeats its neighbor, or only asks if the card is where its ability works.
func saidAlready(s *site) bool {
	n := s.node
	if s.under(def.OpAnd) && slices.ContainsFunc(s.siblings(), func(term *def.Node) bool { return syntax.Inline(term) == syntax.Inline(n) }) {
		return true
	}
	return n.Op == def.OpIs && n.Args[0].Op == def.OpThis && n.Args[1].Op == def.OpIn && !s.under(def.OpOr) && !s.under(def.OpNot) &&
		(s.owner.node.Op == def.OpWhile || s.owner.node.Op == def.OpActivated) && worksFrom(s, n.Args[1])
}

// worksFrom reports whether the node's ability works only in the zone of an `in`, and for nobody but the card's owner.
func worksFrom(s *site, in *def.Node) bool {
	ability := s.inside(def.OpStatic, def.OpActivated, def.OpTriggered)
	if ability == nil || ability.node.Arg(def.RoleFrom) == nil || ability.node.Arg(def.RoleWho) != nil {
		return false
	}
	zone := def.Zone(in.Arg(def.RoleFrom).N)
	controlled := zone == def.Battlefield || zone == def.Stack
	return def.Zone(ability.node.Arg(def.RoleFrom).N) == zone && (!controlled || in.Arg(def.RoleWho) == nil)
}

// hasNoSuchAbility reports whether `this` is an alternative in `ability-of`, on a card that can have no ability on the stack.
func (g *generator) hasNoSuchAbility(s *site) bool {
	return s.node.Op == def.OpThis && s.owner.node.Op == def.OpAbilityOf && g.printed().Types&def.PermanentTypes == 0 &&
		!slices.ContainsFunc(g.printed().Abilities, func(n *def.Node) bool { return n.Op != def.OpSpellAbility })
}

// entersNext reports whether the next instruction puts what is chosen onto the battlefield, which only a permanent card
// can be chosen for (CR 608.2d).
func entersNext(choice *site) bool {
	if choice.node.Op != def.OpChoose || !choice.under(def.OpList) || choice.index+1 == len(choice.parent.node.Args) {
		return false
	}
	next := choice.parent.node.Args[choice.index+1]
	return next.Op == def.OpMove && next.Arg(def.RoleWhat).Text == choice.node.Arg(def.RoleAs).Text && def.Zone(next.Arg(def.RoleTo).N) == def.Battlefield
}

// idleTerm reports whether a term of a filter rules out nothing that the rest lets in.
func (g *generator) idleTerm(s *site) bool {
	siblings, owner := s.siblings(), s.owner.node
	switch n := s.node; n.Op {
	case def.OpNot:
		return owner.Op == def.OpMove && slices.ContainsFunc(siblings, isOp(def.OpVar)) && g.hasMoved(s, n.Args[0])
	case def.OpPermanent:
		if (owner.Op == def.OpDeals || owner.Op == def.OpDealt) && s.param.Role == def.RoleWhat { // nothing else but a player is dealt damage
			return slices.ContainsFunc(siblings, isOp(def.OpType))
		}
		return g.selects(s) && !slices.ContainsFunc(siblings, func(term *def.Node) bool { return ranged(term) && !g.isChosenTrait(s, term) })
	case def.OpControlledBy: // a cost is paid with the payer's own permanents
		return s.owner.param.Kind == def.KindCost && syntax.Inline(n) == controlledByYou
	case def.OpType: // CR 301.5c
		return syntax.Inline(n) == "creature" && owner.Op == def.OpAffect && s.inside(def.OpLasting) == nil &&
			slices.ContainsFunc(siblings, func(term *def.Node) bool { return syntax.Inline(term) == "where(exists(Equipment & attached-to(it)))" })
	case def.OpSpell: // these are about nothing else
		return owner.Op == def.OpAsThoughFlash || owner.Op == def.OpOptionalCost || owner.Op == def.OpAlternativeCost
	case def.OpPermanentCard:
		return entersNext(s.owner)
	case def.OpOther: // CR 614.12
		return owner.Op == def.OpAsEnters && s.inside(def.OpLasting) == nil
	case def.OpIn:
		acts := owner.Op == def.OpCast || owner.Op == def.OpPlay || owner.Op == def.OpMove || owner.Op == def.OpMayPlay
		return acts && n.Arg(def.RoleWho) == nil && slices.ContainsFunc(siblings, func(term *def.Node) bool {
			if term.Op != def.OpVar {
				return false
			}
			setter := g.declaration(s, term.Text)
			return setter != nil && setter.Op == def.OpMove && setter.Arg(def.RoleTo).N == n.Arg(def.RoleFrom).N
		})
	}
	return false
}

func (g *generator) isChosenTrait(s *site, n *def.Node) bool {
	if n.Op != def.OpVar {
		return false
	}
	setter := g.declaration(s, n.Text)
	return setter != nil && def.Specs[setter.Op].Sets&def.KindTrait != 0
}

// hasMoved reports whether an earlier instruction has taken all of some objects out of their zone, whenever there are any.
// What they became is not what a variable holds (CR 400.7).
func (g *generator) hasMoved(s *site, objects *def.Node) (moved bool) {
	written := syntax.Inline(objects)
	moves := func(n *def.Node) bool {
		leaves := n.Op == def.OpManifest || n.Op == def.OpMove && def.Zone(n.Arg(def.RoleTo).N) != def.Library
		return leaves && syntax.Inline(n.Arg(def.RoleWhat)) == written
	}
	sets := func(n *def.Node) bool { return n.Arg(def.RoleAs) != nil && n.Arg(def.RoleAs).Text == written }
	for at := s; at.parent != nil; at = at.parent {
		if at.under(def.OpList) {
			earlier := at.parent.node.Args[:at.index]
			moved = moved || slices.ContainsFunc(earlier, moves) || contains(def.New(def.OpList, earlier...), func(block *def.Node) bool {
				return block.Op == def.OpList && slices.ContainsFunc(block.Args, sets) && slices.ContainsFunc(block.Args, moves)
			})
		}
	}
	return moved
}

// neverPaid reports whether an alternative asks if this card was cast by a keyword that it doesn't have.
func (g *generator) neverPaid(s *site) bool {
	if s.node.Op != def.OpPaid || s.node.Args[0] == nil || s.owner.node.Op != def.OpIs || s.owner.node.Args[0].Op != def.OpThis {
		return false
	}
	keyword := def.KeywordOf(s.node.Args[0])
	return !slices.ContainsFunc(g.printed().Abilities, func(n *def.Node) bool { return def.KeywordOf(n) == keyword })
}

// samePlayers reports whether other players in the node's place come to the same, given what stands beside it.
func samePlayers(s *site, others def.Op) bool {
	was, owner := s.node.Op, s.owner.node
	if owner.Op == def.OpPerforms && s.param.Role == def.RoleWho && was != def.OpOpponent && others != def.OpOpponent {
		return slices.ContainsFunc(termsOf(owner.Arg(def.RoleWhat)), func(term *def.Node) bool {
			return term.Op == def.OpThis || syntax.Inline(term) == controlledByYou
		})
	}
	if owner.Op == def.OpIn && s.owner.owner.param.Kind == def.KindCost { // a cost is paid with the payer's own cards
		return was == def.OpYou && others == def.OpPlayer && s.owner.owner.node.Op == def.OpCostReveal
	}
	if owner.Op == def.OpIn && s.owner.owner.node.Op == def.OpIs && s.owner.owner.node.Args[0].Op == def.OpThis { // CR 108.4a
		return was == def.OpYou && others == def.OpPlayer && worksFrom(s, owner)
	}
	widens := was == def.OpOpponent && others == def.OpPlayer || was == def.OpPlayer && others == def.OpOpponent
	return widens && s.under(def.OpAnd) && slices.ContainsFunc(s.siblings(), leavesYouOut)
}

// leavesYouOut reports whether a term is `!you`, or asks for more or less of something than you have.
func leavesYouOut(term *def.Node) bool {
	if term.Op == def.OpNot {
		return term.Args[0].Op == def.OpYou
	}
	if term.Op != def.OpWhere || term.Args[0].Op != def.OpMore && term.Args[0].Op != def.OpLess {
		return false
	}
	yours := term.Args[0].Clone()
	yours.Walk(func(n *def.Node) {
		if n.Op == def.OpIt {
			n.Op = def.OpYou
		}
	})
	return syntax.Inline(yours.Args[0]) == syntax.Inline(yours.Args[1])
}
