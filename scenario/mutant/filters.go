package mutant

import (
	"slices"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
)

// selector drops a term of a filter and swaps its words. It reports whether the node's parts are worth mutating.
func (g *generator) selector(s *site) bool {
	n := s.node
	if n.Op != def.OpAnd && g.implied(s) {
		return false
	}
	switch {
	case s.under(def.OpAnd):
		// Without its zone a filter would look at the battlefield, which swapping the zone covers.
		if n.Op != def.OpIn || !g.selects(s) || slices.ContainsFunc(s.siblings(), ranged) {
			g.dropTerm(s, nil)
		}
		g.misgroup(s)
	case s.under(def.OpOr):
		g.apply(s, edit{"drop " + label(n), nil, s.class(), "the alternative " + quoted(n) + " is dropped", catchAlternative(s)})
		if everything := n.Op == def.OpOther && hasTerm(s.parent.node, def.OpThis); ranged(s.parent.node) && s.parent.whole() && !everything {
			g.dropFilter(s)
		}
	case s.whole() && s.param.Optional && s.param.Role != def.RoleWho && n.Op != def.OpAnd:
		g.dropTerm(s, nil)
	case s.whole():
		g.dropFilter(s)
	}
	g.otherSource(s)
	g.everyCandidate(s)
	g.hostNow(s)
	g.thirdPlayer(s)
	if g.isPlayers(s, n) {
		g.players(s)
		g.ownerOrController(s)
		return n.Op != def.OpOpponentOf
	}
	g.swapTrait(s)
	g.reaim(s)
	return true
}

func (s *site) siblings() []*def.Node {
	return slices.Delete(slices.Clone(s.parent.node.Args), s.index, s.index+1)
}

func (g *generator) dropTerm(s *site, with *def.Node) {
	n, words := s.node, quoted(s.node)
	if n.Op == def.OpNot && def.Specs[n.Args[0].Op].Leaf && n.Args[0].Op != def.OpVar {
		words += " (" + label(n) + ")"
	}
	if s.whole() && s.param.Optional {
		words = "`" + s.param.Name + ": " + syntax.Inline(n) + "`"
	}
	g.applyToTwins(s, edit{"drop " + label(n), with, s.class(), words + " is dropped from the filter", g.catchTerm(s)})
}

// applyToTwins is apply for a term that a filter may have twice, where a change to just one would change nothing.
func (g *generator) applyToTwins(s *site, e edit) {
	written := syntax.Inline(s.node)
	if !s.under(def.OpAnd) || !hasWritten(s.siblings(), written) || s.node.Op == def.OpIn {
		g.apply(s, e)
		return
	}
	terms := slices.DeleteFunc(s.siblings(), func(term *def.Node) bool { return syntax.Inline(term) == written })
	if e.with != nil {
		terms = slices.Insert(terms, 0, e.with)
	}
	switch len(terms) {
	case 0:
		e.with = anyObject()
	case 1:
		e.with = terms[0]
	default:
		e.with = def.New(def.OpAnd, terms...)
	}
	g.applyAt(s, s.parent, e)
}

// misgroup has a term hold for all but one of the alternatives beside it, as when `(a | b) & c` loses its parentheses.
// Of a player's zone, only the player is lost.
func (g *generator) misgroup(s *site) {
	terms := s.parent.node.Args
	at := slices.IndexFunc(terms, isOp(def.OpOr))
	if at < 0 || at == s.index || ranged(terms[at]) {
		return
	}
	looser := slices.Clone(terms)
	switch n := s.node; {
	case n.Op == def.OpIn && n.Arg(def.RoleWho) != nil:
		looser[s.index] = copyOf(n).With(def.RoleWho, nil)
	case ranged(n): // without it the alternative is as good as dropped
		return
	default:
		looser[s.index] = nil
	}
	for _, alternative := range terms[at].Args {
		if g.factsOf(s, alternative).has(syntax.Inline(s.node)) {
			continue
		}
		looser[at] = alternative
		loose := def.New(def.OpAnd, slices.DeleteFunc(slices.Clone(looser), func(n *def.Node) bool { return n == nil })...)
		if len(loose.Args) == 1 {
			loose = alternative
		}
		g.applyAt(s, s.parent, edit{"any " + label(alternative), def.New(def.OpOr, s.parent.node, loose), s.class(),
			quoted(s.node) + " is not asked of " + quoted(alternative),
			"add something " + quoted(alternative) + " that doesn't fit " + quoted(s.node) + ", and check that it doesn't count"})
	}
}

// dropFilter drops the one term of a filter that describes its objects, so that any object will do.
func (g *generator) dropFilter(s *site) {
	switch owner := s.owner.node.Op; {
	case s.node.Op == def.OpAnd, ranged(s.node):
	case s.node.Op == def.OpOr && hasTerm(s.node, def.OpCard) && hasTerm(s.node, def.OpToken): // any object already
	case owner == def.OpIs && s.param.Role == def.RoleOther: // the same as dropping the condition
	case owner == def.OpProtection || owner == def.OpLandwalk:
	default:
		g.dropTerm(s, anyObject())
	}
}

func hasTerm(n *def.Node, op def.Op) bool {
	return slices.ContainsFunc(n.Args, func(term *def.Node) bool { return term.Op == op })
}

// reaim changes the targets that one word stands for.
func (g *generator) reaim(s *site) {
	if !s.whole() || s.owner.node.Op != def.OpTarget {
		return
	}
	switch n := s.node; n.Op {
	case def.OpAnyTarget:
		for _, only := range []*def.Node{{Op: def.OpType, N: int32(def.Creature)}, def.New(def.OpPlayer)} {
			g.apply(s, edit{"only " + label(only), only, Legality, "`any-target` becomes " + quoted(only),
				"target both a creature and a player, or check that each `can` be targeted"})
		}
	case def.OpSpell:
		g.apply(s, edit{"drop spell", def.New(def.OpOr, n, def.New(def.OpAbilityOf, anyObject())), Legality,
			"`spell` takes in abilities too", "put an ability on the stack, and check that it `cannot` be targeted"})
	}
}

// ranged reports whether a selector says where its objects are, or names them, and doesn't only describe them.
func ranged(n *def.Node) bool {
	switch n.Op {
	case def.OpAnd, def.OpOr:
		return slices.ContainsFunc(n.Args, ranged)
	case def.OpIn, def.OpPermanent, def.OpSpell, def.OpAbilityOf, def.OpAnyTarget, def.OpDamageSource, def.OpTop, def.OpAbove, def.OpTargetsOf:
		return true
	}
	return namesOne(n) || slices.Contains(playerOps, n.Op)
}

// onBattlefield reports whether a selector describes permanents, and doesn't name them.
func onBattlefield(n *def.Node) bool {
	return !slices.ContainsFunc(termsOf(n), func(term *def.Node) bool { return term.Op != def.OpPermanent && ranged(term) })
}

// namesOne reports whether a selector refers to objects that are already known.
func namesOne(n *def.Node) bool {
	switch n.Op {
	case def.OpThis, def.OpThisAbility, def.OpGrantor, def.OpAttached, def.OpIt, def.OpThatObject, def.OpThatSource, def.OpBecame, def.OpFormer, def.OpVar:
		return true
	}
	return false
}

// selects reports whether a selector gathers objects, by default from the battlefield. The others test one that is given.
func (g *generator) selects(s *site) bool {
	switch owner := s.owner; owner.node.Op {
	case def.OpIs:
		return s.param.Role == def.RoleWhat
	case def.OpProtection, def.OpAbilityOf, def.OpTargetsOnly, def.OpResolving, def.OpCostsMore, def.OpCostsLess, def.OpCostsAtLeast, def.OpAddMana,
		def.OpRevealUntil, def.OpChooseName, def.OpCostDiscard, def.OpExtraTrigger, def.OpCantAttack:
		return false
	default:
		return owner.param.Kind != def.KindEvent
	}
}
