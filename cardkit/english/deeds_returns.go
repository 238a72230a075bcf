package english

import "slices"

// What is said of a permanent's return in a later sentence, and of the events that bring a return about.

func init() {
	does(saying, "[if <condition> ,] (it | that creature | each of them) enters with <count> [additional] <counter> counter~ on it [if <condition>]", func(p phrase) {
		put := slices.DeleteFunc(slices.Clone(p.outcomes), func(o outcome) bool { return o.to != battlefield })
		p.require(len(put) > 0 && !p.entering && len(condition.each(p)) < 2, "entering, outside a replacement effect")
		var moves []*node
		list(p.targets, p.block).contains(func(n *node) bool {
			if n.is("move") && n.args[1].is("battlefield") {
				moves = append(moves, n)
			}
			return false
		})
		p.refuseIf(len(put) > 1 || len(moves) != 1 || moves[0].arg("kind") != nil || put[0].plural != p.says("each"), "how a permanent enters that an earlier sentence has moved")
		n, r := count.of(p), put[0].referent
		if condition.in(p) {
			p.refuseIf(r.plural, "something that differs for each of several players or objects")
			made := p.moves()
			made[r] = r.earlier.earlier
			p.asBefore(made, func() { n = call("either", condition.of(p), n, integer(0)) })
			p.refuseIf(n.contains(func(part *node) bool { return part.event > 0 }), "an earlier event, spoken of at a later time")
		}
		moves[0].with("counters", n).with("kind", counter.of(p))
		p.now = p.last
	})
	delaying.is("when <thing> (leaves the battlefield | dies)", func(p phrase) *node {
		p.require(p.sentences > 1 || p.tree.Start > 2 && p.text.words[p.tree.Start-1] != "—", "a trigger that is read as an instruction")
		known := map[*referent]int{p.self: p.self.clause}
		for _, r := range p.referents {
			known[r] = r.clause
		}
		t := p.thing(0, permanents)
		p.require(t.referent != nil && !t.plural && !t.referent.isTarget || t.referent != nil && t.referent.introduced <= p.clause, "a trigger that is read as an instruction")
		p.refuseIf(t.plural, "a delayed trigger for each of several permanents")
		if p.text.words[p.tree.End] == "." { // it follows the clause that it delays
			t.referent.clause = known[t.referent]
		}
		event, was := call(pick(p.says("dies"), "dies", "leaves"), p.current(t)), t.referent.now
		p.moved(t.referent, pick(p.says("dies"), graveyard, elsewhere), func() *node { return call("became", was()) })
		return event
	})
	whither.is("onto the battlefield [<controller>] tapped and attacking that (player | opponent)", func(p phrase) destination {
		return destination{zone: battlefield, tapped: true, attacking: true, under: controller.of(p), defender: p.current(p.recall(p.player()))}
	})

	payment.is("put~ <thing> (into (that player's | its owner's) graveyard | (on top | on the bottom) of (your | their | its owner's) library)", func(p phrase) []*node {
		t, to := p.thing(0, cards|permanents), zone(p.lastWord())
		p.refuseIf(t.quantity == some && t.zone != exile && !t.selected.mentions("of:", "controlled-by"), "a cost that moves what may not be yours")
		p.refuseIf(t.plural && to == library && p.says("top"), "several cards that a cost puts in order")
		cost := call("return", p.spendable(t)).with("to", word(string(to))).flag("bottom", p.says("bottom"))
		return []*node{p.spend(cost, t, "put", to)}
	})
}
