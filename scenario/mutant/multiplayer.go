package mutant

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// The mutants of this file are the slips of someone used to two players. Each plays as the card does in a game of two,
// so only a scenario with a third player kills it.

const catchWithThree = "in a scenario that starts `Given the players are Alice, Bob and Carol`, "

// thirdPlayer narrows a word for several players to one opponent, and mistakes one player for others.
func (g *generator) thirdPlayer(s *site) {
	before := len(g.mutants)
	switch n := s.node; {
	case n.Op == def.OpNot && (n.Args[0].Op == def.OpControlledBy || n.Args[0].Op == def.OpOwnedBy) && g.isOnePlayer(s, n.Args[0].Args[0]):
		whose := n.Args[0]
		g.fewerOpponents(s, func(known *def.Node) *def.Node { return def.New(whose.Op, both(opponentsOf(whose.Args[0]), known)) })
	case n.Op == def.OpOpponent, n.Op == def.OpOpponentOf, n.Op == def.OpPlayer && instructions(s) != nil && !asksWhether(s),
		n.Op == def.OpDefendingPlayer && !g.speaksOfAttacker(s):
		g.fewerOpponents(s, func(known *def.Node) *def.Node { return both(n, known) })
	case n.Op == def.OpDefendingPlayer:
		g.slip(s, s, "any defender", either(n, both(opponentsOf(def.New(def.OpActivePlayer)), provided(def.New(def.OpExists, n)))),
			"takes in every player who could be attacked", "attack one opponent, and check that the other doesn't count")
	case g.isPlayers(s, n) && g.isOnePlayer(s, n) && g.side(s, n) != def.OpYou && !negatedOwner(s):
		g.everyOpponent(s)
		g.wrongOpponent(s)
	}
	for i := before; i < len(g.mutants); i++ {
		g.mutants[i].Multiplayer = true
	}
}

// slip adds a mutant in which the node means something else. The new node takes the place of it, or of a block around it.
func (g *generator) slip(s, place *site, name string, with *def.Node, meaning, catch string) {
	g.applyAt(s, place, edit{label(s.node) + " " + name, with, s.class(),
		"with three players, " + quoted(s.node) + " in " + quoted(s.owner.node) + " " + meaning, catchWithThree + catch})
}

// fewerOpponents has a selector overlook some opponents. The function makes the selector that knows of only some players.
func (g *generator) fewerOpponents(s *site, only func(known *def.Node) *def.Node) {
	youAnd := func(others *def.Node) *def.Node { return only(either(def.New(def.OpYou), others)) }
	switch block := instructions(s); {
	case block != nil && !asksWhether(s):
		const catch = "give both opponents a part in it, and check each"
		g.slip(s, block, "first only", withOneOpponent(s, block, firstOpponent, youAnd(oneOpponent())), "reaches no opponent but the first", catch)
		g.slip(s, block, "last only", withOneOpponent(s, block, lastOpponent, youAnd(oneOpponent())), "reaches no opponent but the last", catch)
	case awaited(s) != nil && inAnyTurn(s, awaited(s)):
		g.slip(s, s, "active only", youAnd(either(def.New(def.OpActivePlayer), provided(isAmong(def.New(def.OpActivePlayer), def.New(def.OpYou))))),
			"overlooks one opponent in the turn of another", "bring the event about for Carol in Bob's turn, and check that it counts")
	default: // no selector tells opponents apart by their seats
		alone := provided(def.New(def.OpAtMost, def.New(def.OpCount, def.New(def.OpOpponent)), number(1)))
		g.slip(s, s, "lone only", youAnd(alone), "reaches no opponent, as it expects just one", "check that it holds for each opponent")
	}
	if event, _ := eventAbove(s); event != nil && event.Op == def.OpAttacks && event.Arg(def.RoleWhat).Op == def.OpThis && s.node.Op != def.OpPlayer {
		g.slip(s, s, "defender only", youAnd(def.New(def.OpDefendingPlayer)), "reaches no opponent but the defending player",
			"attack one opponent, and check that it holds for the other too")
	}
}

// everyOpponent has one player, if an opponent, stand for them all.
func (g *generator) everyOpponent(s *site) {
	switch s.owner.node.Op {
	case def.OpControlledBy, def.OpOwnedBy, def.OpLook, def.OpDuring:
	case def.OpIn:
		if g.given(s.owner).has(controlledByYou) { // a cost is paid with the payer's own cards
			return
		}
	default:
		if g.sameHere(s, def.OpPlayer) {
			return
		}
	}
	g.slip(s, s, "every opponent", either(s.node, opponentsIfOne(s.node)), "is every opponent where it should be one",
		"make that player one opponent, put the other in the same situation, and check that nothing changes for them")
}

// wrongOpponent has one opponent stand for another: the first for one who was picked, and the active one for one who acted.
func (g *generator) wrongOpponent(s *site) {
	n := s.node
	if block := instructions(s); block != nil && g.picked(s, n) {
		wrong := either(both(n, def.New(def.OpNot, def.New(def.OpOpponent))), both(oneOpponent(), opponentsIfOne(n)))
		g.slip(s, block, "first opponent", withOneOpponent(s, block, firstOpponent, wrong), "is the first opponent, whichever is meant",
			"make that player Carol in Alice's turn, and check the result")
	}
	ofEvent := n.Op == def.OpThatPlayer || n.Op == def.OpControllerOf && n.Args[0].Op == def.OpThatObject
	if event, _ := eventAbove(s); ofEvent && event != nil && inAnyTurn(s, event) {
		active := def.New(def.OpActivePlayer)
		right := both(n, either(def.New(def.OpYou), def.New(def.OpNot, opponentsIfOne(active))))
		g.slip(s, s, "active opponent", either(right, both(active, opponentsIfOne(n))), "is the active opponent, whichever is meant",
			"make that player Carol in Bob's turn, and check the result")
	}
}

// isOnePlayer reports whether a selector of players never takes in several.
func (g *generator) isOnePlayer(s *site, n *def.Node) bool {
	switch n.Op {
	case def.OpYou, def.OpThatPlayer, def.OpActivePlayer, def.OpIt:
		return true
	case def.OpControllerOf, def.OpOwnerOf:
		return namesOne(n.Args[0])
	case def.OpVar:
		setter := g.declaration(s, n.Text)
		return setter != nil && (setter.Op != def.OpRemember || setter.Arg(def.RoleWhat).Op != def.OpVar && g.isOnePlayer(s, setter.Arg(def.RoleWhat)))
	}
	return false
}

// picked reports whether a player is a target or a choice, or has one, that is free to be any opponent's.
func (g *generator) picked(s *site, n *def.Node) bool {
	if n.Op == def.OpControllerOf || n.Op == def.OpOwnerOf {
		n = n.Args[0]
	}
	if n.Op != def.OpVar {
		return false
	}
	setter := g.declaration(s, n.Text)
	return setter != nil && (setter.Op == def.OpTarget || setter.Op == def.OpChoose) &&
		!contains(setter, func(m *def.Node) bool { return m.Op == def.OpActivePlayer || m.Op == def.OpAttacking })
}

// negatedOwner reports whether the node is the player of `!controlled-by` or `!owned-by`, which is mutated as a whole.
func negatedOwner(s *site) bool {
	op := s.owner.node.Op
	return (op == def.OpControlledBy || op == def.OpOwnedBy) && s.owner.under(def.OpNot)
}

// speaksOfAttacker reports whether `defending-player` is here the one whom some creature attacks (CR 508.5).
func (g *generator) speaksOfAttacker(s *site) bool {
	if event, _ := eventAbove(s); event != nil && (event.Op == def.OpAttacks || event.Op == def.OpBecomesBlocked) {
		return true
	}
	mayAttack := func(subtype string) bool { return subtype == "Vehicle" || subtype == "Aura" || subtype == "Equipment" }
	return g.printed().Types&def.Creature != 0 || slices.ContainsFunc(g.printed().Subtypes, mayAttack)
}

// anyTurnEvents is the events that can happen to one opponent in the turn of another.
var anyTurnEvents = []def.Op{def.OpCasts, def.OpActivates, def.OpEnters, def.OpLeaves, def.OpDies, def.OpMoves, def.OpDestroyed, def.OpSacrificed,
	def.OpBecomesTapped, def.OpTappedForMana, def.OpDraws, def.OpDiscards, def.OpGainsLife, def.OpLosesLife}

// inAnyTurn reports whether the event is one of those, in an ability that says nothing of whose turn it is.
func inAnyTurn(s *site, event *def.Node) bool {
	return slices.Contains(anyTurnEvents, event.Op) && !contains(s.root().node, func(n *def.Node) bool {
		return n.Op == def.OpDuring || n.Op == def.OpActivePlayer || n.Op == def.OpAttacking
	})
}

// awaited returns the event whose filter the node is part of, or nil.
func awaited(s *site) *def.Node {
	for at := s.owner; at != nil && at.param.Kind&statementKinds == 0; at = at.owner {
		if at.param.Kind == def.KindEvent {
			return at.node
		}
	}
	return nil
}

// asksWhether reports whether the node is part of an event or a condition, which tests players and doesn't list them.
func asksWhether(s *site) bool {
	for at := s; at != nil && at.param.Kind&statementKinds == 0; at = at.owner {
		if at.param.Kind == def.KindEvent || at.param.Kind == def.KindCondition {
			return true
		}
	}
	return false
}

// instructions returns the outermost block of effects around a node that is read as they are followed, or else nil.
func instructions(s *site) (block *site) {
	if line, _ := s.statement(); line.node.Op == def.OpTarget || line.node.Op == def.OpModes || foreseen(s.root().node, line.node) {
		return nil
	}
	if s.inside(def.OpAsEnters) != nil { // a position that is set up makes only the choices of this block
		return nil
	}
	for at := s; at != nil && at.param.Kind != def.KindAbility; at = at.owner {
		if at.param.Kind == def.KindEffect && at.under(def.OpList) {
			block = at.parent
		}
	}
	return block
}

// foreseen reports whether a line adds the mana of a mana ability, which is worked out before any instruction is followed.
func foreseen(ability, line *def.Node) bool {
	return (line.Op == def.OpAddMana || line.Op == def.OpAddAnyColor) && ability.Op == def.OpActivated &&
		!contains(ability, func(n *def.Node) bool { return n.Op == def.OpTarget })
}

// The opponent that withOneOpponent singles out, in turn order from the active player.
const (
	firstOpponent = true
	lastOpponent  = false
)

func oneOpponent() *def.Node { return &def.Node{Op: def.OpVar, Text: "$the-one-opponent"} }

// withOneOpponent returns the block with another node in this one's place, and with oneOpponent set as it starts.
func withOneOpponent(s, block *site, first bool, with *def.Node) *def.Node {
	for at := s; at != block; at = at.parent {
		above := copyOf(at.parent.node)
		above.Args[at.index] = with
		with = above
	}
	each := &def.Node{Op: def.OpVar, Text: "$each-opponent"}
	keep := def.New(def.OpRemember, oneOpponent(), each)
	if first { // once one is kept, no other is among them
		keep = def.New(def.OpIf, isAmong(each, oneOpponent())).With(def.RoleBody, keep)
	}
	start := slices.IndexFunc(with.Args, func(n *def.Node) bool { return n.Op != def.OpTarget })
	with.Args = slices.Insert(with.Args, start, def.New(def.OpRemember, oneOpponent(), def.New(def.OpOpponent)),
		def.New(def.OpForEach, each, def.New(def.OpOpponent)).With(def.RoleBody, keep))
	return with
}

// opponentsIfOne is all your opponents if this player is one of them, and otherwise nobody.
func opponentsIfOne(player *def.Node) *def.Node {
	return opponentsOf(both(def.New(def.OpYou), opponentsOf(player)))
}

func opponentsOf(players *def.Node) *def.Node { return def.New(def.OpOpponentOf, players) }
func both(a, b *def.Node) *def.Node           { return def.New(def.OpAnd, a, b) }
func either(a, b *def.Node) *def.Node         { return def.New(def.OpOr, a, b) }
func provided(condition *def.Node) *def.Node  { return def.New(def.OpWhere, condition) }
func isAmong(one, all *def.Node) *def.Node    { return def.New(def.OpIs, one, all) }
