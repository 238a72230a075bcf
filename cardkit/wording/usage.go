package wording

import (
	"slices"
	"strconv"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

// usage adds the cues and claims that depend on a node's arguments.
func (w *writing) usage(n *def.Node, at place) {
	from, to, who := n.Arg(def.RoleFrom), n.Arg(def.RoleTo), n.Arg(def.RoleWho)
	switch n.Op {
	case def.OpMove, def.OpReroute:
		if zone := def.Zone(to.N); zone != def.Exile { // the zone's own name is the verb
			w.cues.add(destinations[zone])
		}
	case def.OpIn:
		if isZone(from, def.Exile) {
			w.cues.add("exile zone")
		}
		if isZone(from, def.Graveyard) && who != nil && who.Op == def.OpYou {
			w.need(n, "of: you", "your graveyard", "you")
		}
	case def.OpMoves:
		w.moves(from, to)
	case def.OpCostCounters:
		w.cues.add("this")
	case def.OpDies:
		w.cues.add("put into graveyard")
	case def.OpDamage:
		if source := n.Arg(def.RoleOther).Op; source == def.OpThis || source == def.OpGrantor {
			w.cues.add("this deals")
		}
	case def.OpControlledBy:
		if who.Op == def.OpYou && at.negated {
			w.need(n, "!controlled-by(you)", "you don't control")
		} else if who.Op == def.OpYou {
			w.need(n, "controlled-by(you)", "you control", "you cast", "sacrifice", "cost sacrifice")
		}
	case def.OpStepBegins, def.OpDuring:
		if who != nil && who.Op == def.OpYou {
			w.need(n, "you", "your step")
		}
	case def.OpPermanent:
		if at.above != def.OpAnd && at.above != def.OpIs { // beside other terms it only says where they are
			w.need(n, "permanent", "permanent")
		}
	case def.OpToken:
		if at.negated {
			w.need(n, "!token", "nontoken")
		}
	case def.OpHas:
		if at.negated {
			w.need(n, "!has", "without", "except", "not")
		}
	case def.OpTriggered, def.OpActivated:
		if from != nil && !isZone(from, def.Battlefield) {
			w.need(n, "from", "from "+syntax.Inline(from))
		}
	case def.OpDelayed:
		w.need(n, "delayed", "next", "end of combat", "this turn", "rest of the game", "leaves", "dies", "until end of turn", "until your next turn")
	case def.OpSetTypes:
		if items := n.Arg(def.RoleItems); hasType(items, def.Artifact) && hasType(items, def.Creature) { // it keeps its other types (CR 205.1b)
			w.need(n, "set-types", "lose")
		}
		w.claim(n, "set-types", warrant{unless: "in addition"})
	case def.OpReflexive:
		w.need(n, "reflexive", "reflexive")
	}
}

// moves adds what a change of zone is printed as.
func (w *writing) moves(from, to *def.Node) {
	switch leaves := isZone(from, def.Battlefield); {
	case leaves && isZone(to, def.Graveyard):
		w.cues.add("dies", "put into graveyard")
	case leaves && to == nil:
		w.cues.add("leaves")
	case from == nil && isZone(to, def.Battlefield):
		w.cues.add("enters")
	case isZone(to, def.Graveyard):
		w.cues.add("put into graveyard")
	}
}

func hasType(list *def.Node, t def.Types) bool {
	return slices.ContainsFunc(list.Args, func(n *def.Node) bool { return n.Op == def.OpType && def.Types(n.N) == t })
}

func mentions(n *def.Node, op def.Op) bool {
	found := false
	n.Walk(func(m *def.Node) { found = found || m.Op == op })
	return found
}

func isZone(n *def.Node, zone def.Zone) bool {
	return n != nil && n.Op == def.OpZone && def.Zone(n.N) == zone
}

// players adds the cues that say whose something is.
func (c Cues) players(n *def.Node, negated bool) {
	who := n.Arg(def.RoleWho)
	switch yours := mentions(who, def.OpYou); {
	case n.Op == def.OpControlledBy && (yours && negated || mentions(who, def.OpOpponent)):
		c.add("you don't control", "opponent")
	case n.Op == def.OpYou && negated:
		c.add("opponent", "you don't control")
	case !yours:
	case n.Op == def.OpControlledBy:
		c.add("you control", "you cast")
	case n.Op == def.OpControl, n.Op == def.OpControlPlayer, n.Op == def.OpGetsCounters:
		c.add("you control")
	case n.Op == def.OpCasts:
		c.add("you cast")
	case n.Op == def.OpStepBegins, n.Op == def.OpDuring, n.Op == def.OpDuringNext:
		c.add("your step")
	case n.Op == def.OpOwnedBy, n.Op == def.OpIn && isZone(n.Arg(def.RoleFrom), def.Graveyard):
		c.add("your graveyard")
	}
}

// special adds the cues that depend on how a node is used.
func (c Cues) special(n *def.Node, negated bool) {
	switch n.Op {
	case def.OpThis, def.OpVar, def.OpGrantor, def.OpThatObject:
		if negated {
			c.add("another")
		}
	case def.OpToken:
		if negated {
			c.add("nontoken")
		}
	case def.OpCard:
		c.add("nontoken")
	case def.OpAnd:
		if slices.ContainsFunc(n.Args, func(term *def.Node) bool { return term.Op == def.OpThis || term.Op == def.OpAttached }) {
			c.add("as long as", "if")
		}
	case def.OpLasting:
		if n.Arg(def.RoleUntil).Op == def.OpThisTurn {
			c["until end of turn"] += len(n.Arg(def.RoleBody).Args)
		}
	case def.OpDelayed, def.OpMove:
		if mentions(n.Arg(def.RoleUntil), def.OpThisTurn) {
			c.add("until end of turn")
		}
	case def.OpChoose:
		if n.Arg(def.RoleSecond) != nil || n.Flags&def.FlagAnyNumber != 0 {
			c.add("may")
		}
	case def.OpMode:
		if body := n.Arg(def.RoleBody); body == nil || len(body.Args) == 0 {
			c.add("may")
		}
	case def.OpActivated:
		if n.Arg(def.RoleWho) != nil {
			c.add("only")
		}
	case def.OpTokenOf:
		if !mentions(n.Arg(def.RoleItems), def.OpColor) {
			c.add("colorless")
		}
	case def.OpLess, def.OpMore:
		// A strict bound is a printed bound moved by one.
		for _, side := range n.Args {
			if side.Op == def.OpNumber {
				c.add(strconv.Itoa(int(side.N-1)), strconv.Itoa(int(side.N+1)))
			}
		}
	case def.OpCostsMore, def.OpCostsLess, def.OpCostGeneric:
		n.Arg(def.RoleAmount).Walk(func(m *def.Node) {
			if m.Op == def.OpNumber {
				c.add("{" + syntax.Inline(m) + "}")
			}
		})
	case def.OpAddMana:
		if times := n.Arg(def.RoleAmount); times != nil && times.Op == def.OpNumber {
			for _, mana := range n.Arg(def.RoleItems).Args {
				c.symbols(mana.Mana, int(times.N)-1)
			}
		}
	}
}
