package mutant

import (
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

// foregone reports whether an edit is to a part whose value the rest of its ability settles, or that nothing reads.
func (g *generator) foregone(s *site, e edit) bool {
	switch {
	case s.owner == nil || s.param.Kind&statementKinds != 0:
		return strings.HasPrefix(e.name, "indent ") && idleWithoutBlock(s)
	case fillsUnreadVariable(s):
		return true
	case e.with == nil && s.under(def.OpAnd):
		return repeatsOwnTurn(s) || isTakenInAnyway(s) || g.foregoneTerm(s)
	case e.with == nil:
		return false
	case strings.HasPrefix(e.name, "drop "):
		return startsEmptyList(s) || guardsMovedCard(s) || guardsEmptyVariable(s) || s.whole() && syntax.Inline(s.node) == "creature" && asksOnlyOfCreatures(s)
	case g.marksThatSomeoneDid(s):
		return e.with.Op == def.OpYou || e.with.Op == def.OpPlayer || strings.HasSuffix(e.name, " every opponent")
	case s.node.Op == def.OpIn && s.owner.node.Op == def.OpCostExile: // a cost is paid with the payer's own cards
		return strings.HasPrefix(e.name, "any ") && s.node.Arg(def.RoleWho).Op == def.OpYou
	case s.node.Op == def.OpCard && s.under(def.OpAnd): // it is not asked of one alternative
		return g.foregoneTerm(s)
	case strings.HasSuffix(e.name, " every opponent"):
		return ownsAndControls(s) || isAnyOpponent(s)
	case e.with.Op == def.OpYou, e.with.Op == def.OpControllerOf:
		return ownsAndControls(s)
	case e.with.Op == def.OpPlayer:
		return turnIsAskedAgain(s) || ownerIsAskedAgain(s) || onlyNeedsAPlayer(s) || perHoldsOnlyOpponents(s)
	case e.with.Op == def.OpOpponent:
		return onlyNeedsAPlayer(s)
	}
	return false
}

const duringYourTurn = "during(turn, of: you)"

// triggersInYourStep reports whether an ability triggers as a step of its controller's turn begins.
func triggersInYourStep(ability *def.Node) bool {
	event := ability.Arg(def.RoleEvent)
	return ability.Op == def.OpTriggered && event.Op == def.OpStepBegins && event.Arg(def.RoleWho).Op == def.OpYou
}

// repeatsOwnTurn reports whether a trigger's condition asks whose turn it is, which its event has said.
func repeatsOwnTurn(s *site) bool {
	return syntax.Inline(s.node) == duringYourTurn && triggersInYourStep(s.owner.node)
}

// turnIsAskedAgain reports whether the node says whose step a trigger waits for, which its condition says too.
func turnIsAskedAgain(s *site) bool {
	if s.owner.node.Op != def.OpStepBegins || !s.whole() || !triggersInYourStep(s.owner.owner.node) {
		return false
	}
	ability := s.owner.owner.node
	return ability.Arg(def.RoleEvent) == s.owner.node && hasWritten(termsOf(ability.Arg(def.RoleCond)), duringYourTurn)
}

func hasWritten(terms []*def.Node, written string) bool {
	return slices.ContainsFunc(terms, func(term *def.Node) bool { return syntax.Inline(term) == written })
}

// ownsAndControls reports whether the node is the owner of this card in a zone where it has no controller (CR 108.4a).
func ownsAndControls(s *site) bool {
	static := s.inside(def.OpStatic)
	if syntax.Inline(s.node) != "owner-of(this)" || static == nil || static.node.Arg(def.RoleFrom) == nil {
		return false
	}
	zone := def.Zone(static.node.Arg(def.RoleFrom).N)
	return zone != def.Battlefield && zone != def.Stack
}

// isAnyOpponent reports whether the node is `it` in a test of whether something has happened to some opponent.
func isAnyOpponent(s *site) bool {
	if s.node.Op != def.OpIt || s.owner.param.Kind != def.KindEvent || s.owner.owner.node.Op != def.OpHappened {
		return false
	}
	test := s.owner.owner.parent
	return test.node.Op == def.OpWhere && test.under(def.OpAnd) && test.owner.node.Op == def.OpExists &&
		len(test.siblings()) == 1 && test.siblings()[0].Op == def.OpOpponent
}

// onlyNeedsAPlayer reports whether `you` is in an `exists` that any player would satisfy as well.
func onlyNeedsAPlayer(s *site) bool {
	if s.node.Op != def.OpYou || s.owner.node.Op != def.OpExists {
		return false
	}
	return s.whole() || s.parent.whole() && s.under(def.OpAnd) && !slices.ContainsFunc(s.siblings(), func(term *def.Node) bool {
		return term.Op != def.OpWhere || contains(term, isOp(def.OpIt))
	})
}

const (
	controlledByOpponent = "controlled-by(opponent)"
	inTheirGraveyard     = "in(graveyard, of: opponent)"
)

// perHoldsOnlyOpponents reports whether the node is one of two places in a target that keep it to opponents: `per`, or the filter.
func perHoldsOnlyOpponents(s *site) bool {
	line, _ := s.statement()
	target := line.node
	if target.Op != def.OpTarget || s.node.Op != def.OpOpponent || target.Arg(def.RoleWho) == nil || target.Arg(def.RoleWho).Op != def.OpOpponent {
		return false
	}
	terms := termsOf(target.Arg(def.RoleWhat))
	if target.Arg(def.RoleWho) == s.node {
		return hasWritten(terms, controlledByOpponent) || hasWritten(terms, inTheirGraveyard)
	}
	return slices.Contains(terms, s.owner.node) && syntax.Inline(s.owner.node) == inTheirGraveyard // CR 108.4a
}

// foregoneTerm reports whether a term of a filter holds of all that could make a difference.
func (g *generator) foregoneTerm(s *site) bool {
	siblings, owner := s.siblings(), s.owner.node
	written := syntax.Inline(s.node)
	switch written {
	case "controlled-by(player)", "owned-by(player)":
		return hasWritten(siblings, "permanent")
	case controlledByOpponent:
		per := owner.Arg(def.RoleWho)
		return owner.Op == def.OpTarget && s.parent.whole() && s.param.Role == def.RoleWhat && per != nil && per.Op == def.OpOpponent
	case "creature":
		return s.parent.whole() && (onBattlefield(s.parent.node) && onlyMeasured(s) || asksOnlyOfCreatures(s) || targetsOnlyCreatures(s))
	case "land": // CR 205.3d, CR 702.14c
		return s.parent.whole() && (owner.Op == def.OpLandTypesAmong || owner.Op == def.OpLandwalk)
	case "other":
		return s.parent.whole() && isSpokenFor(s)
	case ownedByYou:
		return slices.ContainsFunc(siblings, isYourZone)
	case controlledByYou:
		return attackersAreYours(s)
	case "permanent": // nothing else is sacrificed (CR 701.21a), is what `turned-face-up` is about, or has a controller and is dealt damage
		if owner.Op == def.OpExploits || owner.Op == def.OpTurnedFaceUp && s.param.Role == def.RoleWhat {
			return true
		}
		return (owner.Op == def.OpDeals || owner.Op == def.OpDealt) && s.param.Role == def.RoleWhat &&
			slices.ContainsFunc(siblings, isOp(def.OpControlledBy))
	case "ability-of(this | other)":
		return owner.Op == def.OpActivates && s.parent.whole() || slices.ContainsFunc(siblings, isOp(def.OpAbilityOf))
	case "card":
		return s.parent.whole() && takesFromLibrary(owner) || slices.ContainsFunc(subjects(s), func(n *def.Node) bool { return g.holdsOnlyCards(s, n) })
	case "spell":
		return owner.Op == def.OpCopies && s.parent.whole() || slices.ContainsFunc(subjects(s), func(n *def.Node) bool { return paidForWithThisMana(s, n) })
	}
	return s.node.Op == def.OpIn && hasWritten(siblings, written)
}

// isSpokenFor reports whether this card can't pay a cost anyway: it is on the stack by then (CR 601.2a), or pays a {T}.
func isSpokenFor(s *site) bool {
	switch cost := s.owner; cost.node.Op {
	case def.OpCostExile:
		return cost.owner.node.IsMacro("escape") && slices.ContainsFunc(s.siblings(), isInGraveyard)
	case def.OpCostTapOthers:
		return cost.under(def.OpList) && slices.ContainsFunc(cost.siblings(), isOp(def.OpCostTap))
	}
	return false
}

const ownedByYou = "owned-by(you)"

func isYourZone(n *def.Node) bool {
	return n.Op == def.OpIn && n.Arg(def.RoleWho) != nil && n.Arg(def.RoleWho).Op == def.OpYou
}

// ownerIsAskedAgain reports whether the node says whose zone it is, beside a term that says who owns the card.
func ownerIsAskedAgain(s *site) bool {
	return s.whole() && isYourZone(s.owner.node) && s.owner.under(def.OpAnd) && hasWritten(s.owner.siblings(), ownedByYou)
}

func isInGraveyard(n *def.Node) bool {
	return n.Op == def.OpIn && def.Zone(n.Arg(def.RoleFrom).N) == def.Graveyard
}

// asksOnlyOfCreatures reports whether a filter's objects are equipped (CR 702.6a), goaded (CR 701.15a), exploited (CR 702.110a), or part of a block.
func asksOnlyOfCreatures(s *site) bool {
	owner := s.owner.node
	return owner.IsMacro("equip") || owner.IsMacro("goad") || owner.Op == def.OpBlocksAsThough || owner.Op == def.OpExploits && s.param.Role == def.RoleWhat
}

// targetsOnlyCreatures reports whether a filter is of the targets of an activated ability, in its own price, and those are
// all creatures. A spell may have more targets spliced onto it.
func targetsOnlyCreatures(s *site) bool {
	line, _ := s.statement()
	ability := line.owner
	if !hasWritten(s.siblings(), "cost-targets") || ability == nil || ability.node.Op != def.OpActivated || line.param.Role != def.RoleItems {
		return false
	}
	return !contains(ability.node, func(n *def.Node) bool {
		return n.Op == def.OpTarget && !hasWritten(termsOf(n.Arg(def.RoleWhat)), "creature") || n.IsMacro()
	})
}

// attackersAreYours reports whether the node is one of two places in the first line of an attack trigger that say who controls
// the attackers. They all have one controller (CR 506.2).
func attackersAreYours(s *site) bool {
	line, _ := s.statement()
	trigger := line.node
	if trigger.Op != def.OpTriggered || trigger.Arg(def.RoleEvent).Op != def.OpAttacks || !s.parent.whole() {
		return false
	}
	event, when := trigger.Arg(def.RoleEvent), trigger.Arg(def.RoleSecond)
	if s.owner.node != event {
		return hasWritten(s.siblings(), "attacking") && hasWritten(termsOf(event.Arg(def.RoleWhat)), controlledByYou)
	}
	if s.param.Role != def.RoleWhat || when == nil || when.Op != def.OpAtLeast || when.Args[0].Op != def.OpCount {
		return false
	}
	counted, least := termsOf(when.Args[0].Args[0]), when.Args[1]
	return least.Op == def.OpNumber && least.N > 0 && hasWritten(counted, "attacking") && hasWritten(counted, controlledByYou)
}

// takesFromLibrary reports whether a node's objects come from a library, which only cards leave (CR 111.8).
func takesFromLibrary(n *def.Node) bool {
	from := n.Arg(def.RoleFrom)
	return n.Op == def.OpExileUntil || n.Op == def.OpMoves && from != nil && def.Zone(from.N) == def.Library
}

// onlyMeasured reports whether a filter's objects give only their sizes, which other permanents than creatures lack (CR 208.3).
// Their 0 could be greater than a negative size, so `greatest` must be one that nothing is worked out from.
func onlyMeasured(s *site) bool {
	isSize := func(n *def.Node) bool { return n.Op == def.OpPower || n.Op == def.OpToughness }
	owner := s.owner.node
	if owner.Op != def.OpGreatest {
		return isSize(owner)
	}
	size := owner.Arg(def.RoleAmount)
	neverNegative := []def.Op{def.OpBoost, def.OpCostsLess, def.OpPutCounters, def.OpDraw, def.OpGainLife, def.OpDamage} // CR 107.1b
	return isSize(size) && size.Args[0].Op == def.OpIt && slices.Contains(neverNegative, s.owner.owner.node.Op)
}

// subjects lists the selectors that take in whatever a term of a filter is asked of.
func subjects(s *site) []*def.Node {
	if s.owner.node.Op == def.OpIs && s.param.Role == def.RoleOther {
		return append(s.siblings(), s.owner.node.Arg(def.RoleWhat))
	}
	return s.siblings()
}

// holdsOnlyCards reports whether a selector is a variable for cards that were revealed or exiled from a library, milled, discarded, or moved.
func (g *generator) holdsOnlyCards(s *site, n *def.Node) bool {
	if n.Op != def.OpVar || !strings.HasPrefix(n.Text, "$") {
		return false
	}
	setter := g.declaration(s, n.Text)
	if setter == nil {
		return false
	}
	return slices.Contains([]def.Op{def.OpRevealUntil, def.OpExileUntil, def.OpMill, def.OpDiscard}, setter.Op) ||
		setter.Op == def.OpMove && g.factsOf(s, setter.Arg(def.RoleWhat)).has("card")
}

// paidForWithThisMana reports whether a selector is the variable in which `add-mana` gives its block the spell.
func paidForWithThisMana(s *site, n *def.Node) bool {
	adding := s.inside(def.OpAddMana, def.OpAddAnyColor)
	return n.Op == def.OpVar && adding != nil && adding.node.Arg(def.RoleAs) != nil && adding.node.Arg(def.RoleAs).Text == n.Text
}
