package mutant

import (
	"slices"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

const (
	catchUnpaidMana = "check `cannot ... because of cost` with one mana too few, or that every land is tapped after paying"
	catchMana       = "check `can tap ... for` the mana before tapping, and the mana pool afterwards"
)

// catchLoss says how to notice that a whole statement is missing.
func catchLoss(n *def.Node) string {
	if n.Op == def.OpDefines {
		return "cast the card, and check its size"
	}
	if n = gist(n); n.IsMacro() && def.Specs[n.Op].Kind == def.KindAbility {
		if slices.ContainsFunc(def.Expanded(n), func(a *def.Node) bool { return a.Op == def.OpActivated }) {
			return "activate it"
		}
		return "check that the card has it"
	}
	switch n.Op {
	case def.OpKeyword, def.OpProtection, def.OpLandwalk:
		return "check that the card has it"
	case def.OpEnchant:
		return "cast the Aura, and check what it is attached to"
	case def.OpActivated:
		return "activate it"
	case def.OpTriggered:
		return "make it trigger, and check the result"
	case def.OpReveal:
		return "check that the card `was revealed`"
	case def.OpLook:
		return "check that the player `looked at` the card"
	case def.OpShuffle:
		return "check that the `library was shuffled`"
	case def.OpScry:
		return "put a card on the bottom, and check the top of the library"
	case def.OpAddMana, def.OpAddAnyColor, def.OpAddProduced, def.OpEmptyPool:
		return "check the mana pool"
	case def.OpRegenerate:
		return "destroy it afterwards, and check that it is still there"
	case def.OpAsEnters:
		return "cast or play the card, and check how it enters"
	}
	if def.Specs[n.Op].Kind&def.KindStatic != 0 && decides(n) {
		return "check what a player `can` or `cannot` do because of it"
	}
	return "check what it changes, in a Then"
}

// catchTerm says how to notice that a filter takes in too much.
func (g *generator) catchTerm(s *site) string {
	n := s.node
	outsider := "something that fits the rest of the filter but not " + quoted(n)
	line, param := s.statement()
	switch {
	case n.Op == def.OpOther:
		outsider = "the card itself where it fits the rest of the filter"
	case n.Op == def.OpNot:
		outsider = "something " + quoted(n.Args[0]) + " that fits the rest of the filter"
	case syntax.Inline(n) != "creature":
	case s.owner.node.Op == def.OpDamage:
		outsider = "a planeswalker that fits the rest of the filter"
	case s.owner.node.Op == def.OpAffect && s.inside(def.OpLasting) != nil:
		outsider = "a permanent that becomes a creature only afterwards (crew a Vehicle)"
	case contains(s.parent.node, isCreatureType) && s.under(def.OpAnd):
		outsider = "a kindred fixture card of that creature type"
	}
	switch {
	case s.owner != line && param.Kind != def.KindEvent && param.Kind != def.KindCost && line.node.Op != def.OpTarget:
		return "add " + outsider + ", and check that it doesn't count"
	case line.node.Op == def.OpTarget || line.node.Op == def.OpEnchant:
		return "add " + outsider + ", and check that it `cannot` be targeted"
	case param.Kind == def.KindCost:
		return "offer only " + outsider + ", and check `cannot ... because of cost`"
	case param.Kind == def.KindEvent:
		return "bring the event about with " + outsider + ", and check that it doesn't count"
	case s.class() == Legality && def.Specs[line.node.Op].Kind&def.KindEffect != 0:
		return "add " + outsider + ", and check `is asked ... with options`"
	}
	return "add " + outsider + ", and check that it is left alone"
}

func isCreatureType(n *def.Node) bool {
	return n.Op == def.OpSubtype && def.SubtypeOf(n.Text).Class() == def.CreatureType
}

func catchAlternative(s *site) string {
	return "use something that fits only " + quoted(s.node) + ", and check the result"
}

func catchCondition(s *site) string {
	line, _ := s.statement()
	if line.node.Op == def.OpActivated || line.node.Op == def.OpSpellAbility {
		return "make only this false, and check `cannot`"
	}
	return "make only this false, and check that nothing comes of it"
}

// catchPlayer says how to notice that these players stand in the node's place.
func catchPlayer(s *site, players def.Op) string {
	owner := s.owner
	switch line, param := s.statement(); {
	case line.node.Op == def.OpTarget && owner == line:
		return "check which of the two players `can` and `cannot` be targeted"
	case owner.node.Op == def.OpDeals && s.node.Op != def.OpYou && players != def.OpYou:
		return "have the damage dealt to its own controller (a `redirect` fixture does it), and check the result"
	case players == def.OpPlayer && (owner.node.Op == def.OpMayPay || owner.node.Op == def.OpUnless):
		return "give the other player the means to pay too"
	case players == def.OpPlayer && param.Kind == def.KindEvent:
		return "bring the event about for the other player too, and check that it doesn't count"
	case players == def.OpPlayer && owner == line && s.class() == Effect:
		return "look at the other player too: check that nothing changes for them"
	case players == def.OpPlayer:
		return "look at the other player too: put them in the same situation, and check that it makes no difference"
	case s.node.Op == def.OpYou:
		return "check that it is the card's controller who is asked or affected, where the other player could be too"
	case players == def.OpYou:
		return "make that player the opponent, and check the result"
	}
	return "make that player the card's controller, and check the result"
}

func catchNumber(s *site, by int32) string {
	owner := s.owner.node
	switch {
	case def.Specs[owner.Op].Kind&def.KindCondition != 0:
		return "try amounts on both sides of the edge"
	case owner.Op == def.OpScry, owner.Op == def.OpTop:
		return "put different cards on top of the library, and check exactly which are offered, seen or moved"
	case owner.Op == def.OpPrevent, owner.Op == def.OpRedirect:
		return "deal more damage than that, and check how much gets through"
	case owner.Op == def.OpAddAnyColor:
		return catchMana
	case s.class() == Effect:
		return "check the exact amount"
	case s.owner.param.Kind == def.KindCost, owner.IsMacro("crew", "saddle"):
		if by < 0 {
			return "check `cannot ... because of cost` with one too few, or what is left after paying"
		}
		return "pay with exactly enough"
	}
	return "check that exactly this number is allowed, with `can` at it and `cannot` past it"
}

func catchCost(part *def.Node) string {
	switch part.Op {
	case def.OpMana:
		return catchUnpaidMana
	case def.OpCostTap:
		return "check that it is tapped afterwards, or that it `cannot` be activated while tapped"
	}
	return "check that it was paid, or `cannot ... because of cost` without the means"
}

func catchWord(s *site) string {
	switch {
	case s.owner.param.Kind == def.KindAbility:
		return "use the ability from that zone"
	case s.node.Op == def.OpZone:
		return "move it between other zones, and check that it doesn't count"
	case s.node.Op == def.OpCounter:
		return "add a counter of another kind, and check that it doesn't count"
	}
	return "check it by that name"
}

func catchZone(s *site) string {
	if s.owner.node.Op == def.OpMove || s.owner.node.Op == def.OpReroute {
		return "check the zone that it ends in or, if it moves on at once, that nothing saw it die"
	}
	return "use a card in that zone, and check the result"
}
