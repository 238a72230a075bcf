package english

import "slices"

// What is said of "each opponent" or "each creature" holds for every member apart: "their hand" and "its power" are
// those of the member at hand. Such a word lowers to a member node, which something must bind before the ability is done.

const memberHead = "<member>"

func memberOf(group *node) *node { return &node{head: memberHead, among: group} }

func (n *node) hasMember() bool { return n.mentions(memberHead) }

// bind gives n with the members of a group replaced. If they become `it`, those for which `it` means something else
// are left alone.
func bind(n, group, to *node) *node {
	if n.among != nil && n.among == group {
		return to
	}
	if to.is("it") && n.is("where", "greatest", "least", "distinct") || !n.hasMember() {
		return n
	}
	bound := &node{head: n.head}
	for _, a := range n.args {
		bound.args = append(bound.args, bind(a, group, to))
	}
	return bound
}

// pooled turns what each member has into what they all have, where that is the same thing: "their hand" of each player
// is every hand.
func pooled(selector *node) *node {
	switch {
	case selector.among != nil:
		return selector.among
	case !selector.hasMember() || !selector.is("&", "|", "in", "of:", "controlled-by", "owned-by", "top", "controller-of", "owner-of"):
		return selector
	}
	all := &node{head: selector.head}
	for _, a := range selector.args {
		all.args = append(all.args, pooled(a))
	}
	return all
}

// actsOnEach gives, for the nodes that work out their amounts for each member, which argument is the group.
var actsOnEach = map[string]int{
	"affect": 0, "create-token": 0, "damage": 2, "discard": 0, "draw": 0, "gain-life": 0, "get-energy": 0, "lose-life": 0, "mill": 0, "put-counters": 2,
}

// bindMembers binds those that stand in such amounts, and refuses the ability if any other is left.
func (p phrase) bindMembers(ability *node) {
	var visit func(n *node)
	visit = func(n *node) {
		if at, ok := actsOnEach[n.head]; ok && at < len(n.args) {
			for i, a := range n.args {
				if i != at && (i > 0 || !n.is("damage")) {
					n.args[i] = bind(a, n.args[at], word("it"))
				}
			}
		}
		for _, a := range n.args {
			visit(a)
		}
	}
	visit(ability)
	p.refuseIf(readsTooSoon(ability), "a sentence that may or may not belong to a delayed trigger")
	p.require(!ability.mentions(togetherHead), "what several things must be together, where nobody picks them")
	p.refuseIf(ability.hasMember(), "something that differs for each of several players or objects")
}

// gather has each of several players add to one variable, in turn order, before anything is done with it (CR 101.4).
func (p phrase) gather(group *node, noun string, choose func(player *node) (picked *node)) *node {
	if o, said := p.offering, p.block.items(); o != nil && len(said) > 0 && said[len(said)-1] == o.asking { // they pick as they agree
		all := p.variable(noun + "s")
		p.block.args = slices.Insert(p.block.args, slices.Index(p.block.args, o.asking), call("remember", all, nothing()))
		picking := p.into(list(), func() { p.emit(call("remember", all, or(all, choose(o.player)))) })
		o.agreed.args = append(picking.args, o.agreed.args...)
		return all
	}
	all, player := p.variable(noun+"s"), p.variable("player")
	p.emit(call("remember", all, nothing()))
	p.emit(call("for-each", player, group).with("do", p.into(list(), func() {
		picked := choose(player)
		p.emit(call("remember", all, or(all, picked)))
	})))
	return all
}
