package mutant

import (
	"slices"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

var playerOps = []def.Op{def.OpYou, def.OpOpponent, def.OpPlayer, def.OpThatPlayer, def.OpActivePlayer, def.OpDefendingPlayer,
	def.OpControllerOf, def.OpOwnerOf, def.OpOpponentOf}

// isPlayers reports whether a selector is one word for a player or players.
func (g *generator) isPlayers(s *site, n *def.Node) bool {
	if slices.Contains(playerOps, n.Op) || s.param.Role == def.RoleWho && s.whole() && namesOne(n) {
		return true
	}
	return n.Op == def.OpVar && slices.ContainsFunc(termsOf(g.declared(s, n)), func(term *def.Node) bool { return slices.Contains(playerOps, term.Op) })
}

// players widens, narrows and swaps a player. One that depends on the game becomes you, or each player.
func (g *generator) players(s *site) {
	others := []def.Op{def.OpYou, def.OpPlayer}
	switch g.side(s, s.node) {
	case def.OpYou:
		others[0] = def.OpOpponent
	case def.OpPlayer:
		others[1] = def.OpOpponent
	}
	for _, op := range others {
		if other := def.New(op); !g.sameHere(s, op) {
			g.applyToTwins(s, edit{label(s.node) + " to " + label(other), other, s.class(),
				quoted(s.node) + " becomes " + quoted(other) + " in " + quoted(s.owner.node), catchPlayer(s, op)})
		}
	}
}

// sameHere reports whether putting these players in the node's place could change nothing, or repeats another mutant.
func (g *generator) sameHere(s *site, op def.Op) bool {
	owner := s.owner.node
	what := owner.Arg(def.RoleWhat)
	actor := s.param.Role == def.RoleWho
	if s.node.Op == def.OpPlayer && turnOfDelayed(s) == op {
		return true
	}
	if op == def.OpYou { // only you use this object's abilities, cast it or discard it
		return actor && s.node.Op == def.OpPlayer && s.owner.param.Kind == def.KindEvent && what != nil && (what.Op == def.OpThis || what.Op == def.OpThisAbility)
	}
	if op == def.OpOpponent { // it doesn't matter who makes a choice with one option
		return actor && (owner.Op == def.OpChoose && what.Op == def.OpOpponent || owner.Op == def.OpOneOf && tapsOrUntaps(owner))
	}
	switch owner.Op {
	case def.OpLook: // players see their own hands anyway
		return actor && inHand(what)
	case def.OpControlledBy, def.OpOwnedBy: // the same as dropping the term
		return true
	case def.OpControl, def.OpDuringNext, def.OpControlPlayer, def.OpRedirect, def.OpRepeatCounter, def.OpChangeTarget, def.OpBlockByPiles: // one player is meant
		return true
	case def.OpMove: // one player gets the cards, or orders them
		return actor
	case def.OpEmptyPool:
		return !actor
	case def.OpSacrifice, def.OpActivateMana, def.OpUntapLimit, def.OpCasts, def.OpActivates, def.OpDiscards: // the objects say whose they are
		return actor && slices.ContainsFunc(termsOf(what), func(term *def.Node) bool {
			return namesOne(term) || syntax.Inline(term) == controlledByActor(owner)
		})
	case def.OpDuring: // the same as dropping the condition
		return def.Steps(owner.Arg(def.RoleWord).N) == def.WholeTurn
	case def.OpIn: // a cost is paid with the payer's own cards
		return g.given(s.owner).has(controlledByYou) || s.owner.owner.node.Op == def.OpLook && inHand(owner)
	}
	return false
}

func inHand(n *def.Node) bool { return n.Op == def.OpIn && def.Zone(n.Arg(def.RoleFrom).N) == def.Hand }

// tapsOrUntaps reports whether the alternatives are to tap and to untap one thing, of which only one is ever possible.
func tapsOrUntaps(oneOf *def.Node) bool {
	modes := itemsOf(oneOf.Arg(def.RoleBody))
	if len(modes) != 2 {
		return false
	}
	a, b := gist(modes[0]), gist(modes[1])
	return (a.Op == def.OpTap && b.Op == def.OpUntap || a.Op == def.OpUntap && b.Op == def.OpTap) && syntax.Inline(a.Args[0]) == syntax.Inline(b.Args[0])
}

// turnOfDelayed says in whose turn the end step comes that a delayed trigger waits for, if its ability works only in one
// player's turn and before that step.
func turnOfDelayed(s *site) def.Op {
	event, ability := s.owner, s.inside(def.OpActivated, def.OpSpellAbility)
	if event.node.Op != def.OpStepBegins || event.owner.node.Op != def.OpDelayed || ability == nil ||
		def.Steps(event.node.Arg(def.RoleWord).N) != 1<<def.StepEnd {
		return def.OpInvalid
	}
	turn, early := def.OpInvalid, false
	for _, limit := range termsOf(ability.node.Arg(def.RoleCond)) {
		if limit.Op == def.OpDuring && limit.Arg(def.RoleWho) != nil {
			turn = limit.Arg(def.RoleWho).Op
		}
		early = early || limit.Op == def.OpBefore || limit.Op == def.OpDuring && !def.Steps(limit.Arg(def.RoleWord).N).Has(def.StepEnd)
	}
	if !early {
		return def.OpInvalid
	}
	return turn
}

// side says whom a selector always stands for: OpYou, OpOpponent, OpPlayer for everyone, or else OpInvalid.
func (g *generator) side(s *site, n *def.Node) def.Op {
	if n == nil {
		return def.OpInvalid
	}
	switch n.Op {
	case def.OpYou, def.OpOpponent, def.OpPlayer:
		return n.Op
	case def.OpOpponentOf:
		return opposite(g.side(s, n.Args[0]))
	case def.OpControllerOf:
		return g.controller(s, n.Args[0])
	case def.OpVar, def.OpThatObject:
		return g.controller(s, n)
	case def.OpThatPlayer:
		if event, at := eventAbove(s); event != nil && event.Arg(def.RoleWho) != nil {
			return one(g.side(at, event.Arg(def.RoleWho)))
		}
		return g.controller(s, def.New(def.OpThatObject))
	}
	return def.OpInvalid
}

// controller is side for the controller of what a selector takes in. A player stands for themself.
func (g *generator) controller(s *site, selector *def.Node) def.Op {
	for _, n := range termsOf(selector) {
		side := def.OpInvalid
		switch n.Op {
		case def.OpThis:
			side = def.OpYou
		case def.OpYou, def.OpOpponent:
			side = n.Op
		case def.OpControlledBy:
			if who := n.Args[0].Op; who == def.OpYou || who == def.OpOpponent {
				side = who
			}
		case def.OpNot:
			if n.Args[0].Op == def.OpControlledBy {
				side = opposite(g.controller(s, n.Args[0]))
			}
		case def.OpVar:
			if declared := g.declared(s, n); !contains(declared, func(n *def.Node) bool { return n.Op == def.OpThatObject }) {
				side = g.controller(s, declared)
			}
		case def.OpThatObject:
			if event, at := eventAbove(s); event != nil && event.Op != def.OpBlocks && event.Op != def.OpBecomesBlocked {
				if side = g.controller(at, event.Arg(def.RoleWhat)); event.Op == def.OpCasts {
					side = one(g.side(at, event.Arg(def.RoleWho)))
				}
			}
		}
		if side != def.OpInvalid {
			return side
		}
	}
	return def.OpInvalid
}

// eventAbove returns the event that `that-object` and its kin describe, and the site of the node that has it.
func eventAbove(s *site) (*def.Node, *site) {
	for at := s; at.owner != nil; at = at.owner {
		if event := at.owner.node.Arg(def.RoleEvent); event != nil && at.param.Role != def.RoleEvent {
			return event, at.owner
		}
	}
	return nil, nil
}

// one is the side of a single player among these.
func one(side def.Op) def.Op {
	if side == def.OpPlayer {
		return def.OpInvalid
	}
	return side
}

func opposite(side def.Op) def.Op {
	return map[def.Op]def.Op{def.OpYou: def.OpOpponent, def.OpOpponent: def.OpYou}[side]
}
