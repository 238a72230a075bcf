package mutant

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// costAsEffect has a cost that is printed as a verb paid only as the spell or ability resolves.
func (g *generator) costAsEffect(s *site) {
	ability := s.owner.node
	if ability.Op != def.OpActivated && ability.Op != def.OpSpellAbility {
		return
	}
	body, effects := itemsOf(ability.Arg(def.RoleBody)), effectsOfCost(s.node)
	what := s.node.Arg(def.RoleWhat)
	if effects == nil || len(body) == 0 || isManaAbility(ability) && what != nil && namesOne(what) { // that resolves at once (CR 605.3b)
		return
	}
	costs := def.New(def.OpList, s.siblings()...)
	switch {
	case len(costs.Args) > 0:
	case ability.Op == def.OpSpellAbility:
		costs = nil
	default:
		costs = &def.Node{Op: def.OpMana, Mana: def.ManaCost{Exists: true}}
	}
	first := max(slices.IndexFunc(body, func(n *def.Node) bool { return n.Op != def.OpTarget }), 0)
	other := copyOf(ability).With(def.RoleCost, costs).With(def.RoleBody, def.New(def.OpList, slices.Concat(body[:first], effects, body[first:])...))
	g.applyAt(s, s.owner, edit{"late " + label(s.node), other, Legality, quoted(s.node) + " is an effect, not a cost",
		"check that it has been paid while the spell or ability is still on the stack"})
}

func isManaAbility(n *def.Node) bool {
	return n.Op == def.OpActivated && !contains(n, isOp(def.OpTarget)) && !contains(n, isOp(def.OpCostLoyalty)) &&
		slices.ContainsFunc(itemsOf(n.Arg(def.RoleBody)), func(e *def.Node) bool { return e.Op == def.OpAddMana || e.Op == def.OpAddAnyColor })
}

// effectsOfCost is the instructions that do what a cost does, or nil for a cost that is printed as a symbol.
func effectsOfCost(cost *def.Node) []*def.Node {
	you, what, count, as := def.New(def.OpYou), cost.Arg(def.RoleWhat), cost.Arg(def.RoleAmount), cost.Arg(def.RoleAs)
	yours := def.New(def.OpControlledBy, you)
	hand := def.New(def.OpIn, zone(def.Hand)).With(def.RoleWho, you)
	// chosen has the payer pick among their own objects, unless the cost names one.
	chosen := func(among *def.Node, act func(objects *def.Node) *def.Node) []*def.Node {
		if what != nil && namesOne(what) {
			return []*def.Node{act(what)}
		}
		switch {
		case what == nil:
		case ranged(what) && among == yours:
			among = what
		default:
			among = def.New(def.OpAnd, append(slices.Clone(termsOf(what)), among)...)
		}
		picked := &def.Node{Op: def.OpVar, Text: "$paid-late"}
		return []*def.Node{def.New(def.OpChoose, you, picked, among, count), act(picked)}
	}
	moveTo := func(z def.Zone) func(*def.Node) *def.Node {
		return func(objects *def.Node) *def.Node { return def.New(def.OpMove, objects, zone(z)).With(def.RoleAs, as) }
	}
	discard := func(cards *def.Node) *def.Node { return def.New(def.OpDiscardCards, cards, as) }
	switch cost.Op {
	case def.OpCostSacrifice:
		return chosen(yours, func(objects *def.Node) *def.Node { return def.New(def.OpSacrifice, you, objects).With(def.RoleAs, as) })
	case def.OpCostDiscard:
		if cost.Flags&def.FlagAll != 0 {
			return []*def.Node{discard(hand)}
		}
		return chosen(hand, discard)
	case def.OpCostExile:
		return chosen(yours, moveTo(def.Exile))
	case def.OpCostReturn:
		return chosen(yours, moveTo(def.Hand))
	case def.OpCostTapOthers:
		return chosen(yours, func(objects *def.Node) *def.Node { return def.New(def.OpTap, objects) })
	case def.OpCostLife:
		return []*def.Node{def.New(def.OpLoseLife, you, count)}
	case def.OpCostCounters:
		return []*def.Node{def.New(def.OpRemoveCounters, def.New(def.OpThis), count, cost.Arg(def.RoleWord))}
	}
	return nil
}

func zone(z def.Zone) *def.Node { return &def.Node{Op: def.OpZone, N: int32(z)} }

// replacementAsTrigger lets the event happen, and does the rest when a trigger resolves.
func (g *generator) replacementAsTrigger(s *site) {
	n, owner := s.node, s.owner.node
	event, body := n.Arg(def.RoleEvent), itemsOf(n.Arg(def.RoleBody))
	switch n.Op {
	case def.OpAsEnters:
		event = def.New(def.OpEnters, n.Arg(def.RoleWhat))
	case def.OpReroute:
		body = slices.Insert(slices.Clone(body), 0, def.New(def.OpMove, def.New(def.OpBecame, def.New(def.OpThatObject)), n.Arg(def.RoleTo)))
	case def.OpInstead, def.OpFirst:
	default:
		return
	}
	if len(body) == 0 {
		return
	}
	effects := def.New(def.OpList, body...)
	if n.Flags&def.FlagOptional != 0 {
		effects = def.New(def.OpMay, def.New(def.OpYou), effects)
	}
	var other *def.Node
	switch {
	case owner.Op == def.OpStatic && s.alone():
		other = def.New(def.OpTriggered, event).With(def.RoleFrom, owner.Arg(def.RoleFrom))
	case owner.Op == def.OpLasting && s.alone():
		other = def.New(def.OpDelayed, event).With(def.RoleUntil, owner.Arg(def.RoleUntil))
	default:
		return
	}
	g.applyAt(s, s.owner, edit{"trigger " + label(n), other.With(def.RoleCond, n.Arg(def.RoleCond)).With(def.RoleBody, effects), Legality,
		quoted(n) + " is a trigger, not a replacement", "check the result as soon as the event has happened, and that `the stack is empty`"})
}

// checkOtherwise has a trigger's condition checked only as it triggers, only as it resolves, or wrongly at both (CR 603.4).
func (g *generator) checkOtherwise(s *site) {
	n, trigger := s.node, s.owner.node
	if trigger.Op != def.OpTriggered || !s.whole() || trigger.Arg(def.RoleCond) != nil && trigger.Arg(def.RoleSecond) != nil {
		return
	}
	bare := copyOf(trigger).With(s.param.Role, nil)
	const respond = "make the condition false while the ability is on the stack, and check the result"
	switch {
	case staysTrue(n):
	case s.param.Role == def.RoleCond:
		g.applyAt(s, s.owner, edit{"if to when", copyOf(bare).With(def.RoleSecond, n), s.class(), quoted(n) + " is not checked again on resolution", respond})
	default:
		g.applyAt(s, s.owner, edit{"when to if", copyOf(bare).With(def.RoleCond, n), s.class(), quoted(n) + " is checked again on resolution", respond})
	}
	body := itemsOf(trigger.Arg(def.RoleBody))
	first := slices.IndexFunc(body, func(n *def.Node) bool { return n.Op != def.OpTarget })
	if s.param.Role == def.RoleCond && first >= 0 && !trueOnArrival(trigger.Arg(def.RoleEvent), n) {
		guarded := append(slices.Clone(body[:first]), def.New(def.OpIf, n, def.New(def.OpList, body[first:]...)))
		g.applyAt(s, s.owner, edit{"if late", bare.With(def.RoleBody, def.New(def.OpList, guarded...)), s.class(), quoted(n) + " is checked only on resolution",
			"bring the event about while the condition is false, and check that `the stack is empty`"})
	}
}

// trueOnArrival reports whether the condition only asks if what has just entered is on the battlefield.
func trueOnArrival(event, condition *def.Node) bool {
	return event.Op == def.OpEnters && event.Arg(def.RoleWhat).Op == def.OpThis && condition.Op == def.OpIs &&
		condition.Arg(def.RoleWhat).Op == def.OpThis && condition.Arg(def.RoleOther).Op == def.OpPermanent
}

// staysTrue reports whether a condition speaks only of what is past, or of how a spell was aimed.
func staysTrue(n *def.Node) bool {
	switch n.Op {
	case def.OpAnd, def.OpOr:
		return !slices.ContainsFunc(n.Args, func(term *def.Node) bool { return !staysTrue(term) })
	case def.OpHappened:
		return true
	case def.OpMore, def.OpAtLeast:
		return (n.Args[0].Op == def.OpTimes || n.Args[0].Op == def.OpTotal) && n.Args[1].Op == def.OpNumber
	case def.OpEqual:
		return n.Args[0].Op == def.OpCount && n.Args[0].Args[0].Op == def.OpTargetsOf && n.Args[1].Op == def.OpNumber
	case def.OpIs:
		quality := n.Arg(def.RoleOther).Op
		return quality == def.OpFoughtThisCombat || quality == def.OpTargetsOnly
	}
	return false
}
