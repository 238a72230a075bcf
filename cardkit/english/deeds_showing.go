package english

import "slices"

// Revealing cards, looking at them, and the tops of libraries and graveyards.

var libraryOf = newCategory[thing]("library-of") // lowers to whose it is

func init() {
	hands := func(p phrase) thing {
		owner := whose.of(p)
		if owner.quantity == some {
			owner = p.settle(owner)
		}
		in := pooled(placeOf(hand, p.current(owner)).selector)
		return p.mention(&referent{kind: kind{sort: cards, nouns: []string{"hand"}, zone: hand, plural: true}, now: constant(in)}).thing()
	}
	does(deed, "reveal~ <whose> hand", func(p phrase) {
		t := hands(p)
		p.emit(call("reveal", p.current(t)))
		p.record("revealed", t, t.referent.now)
	})
	does(deed, "look~ at <whose> hand", func(p phrase) { p.emit(call("look", p.oneActor(), p.current(hands(p)))) })
	does(deed, "reveal~ <thing>", func(p phrase) {
		t := p.object(0, cards)
		p.emit(call("reveal", t.selected))
		if p.record("revealed", t, t.referent.now); t.anyNumber {
			p.carriedOut(true, you) // to reveal none is to do it
		}
	})
	does(deed, "look~ at <thing>", func(p phrase) {
		p.require(slices.Contains(p.text.words[p.tree.Start:p.tree.End], "face-down"), "a verb with the wrong sort of object")
		p.emit(call("look", p.oneActor(), p.object(0, permanents).selected))
	})
	does(deed, "look~ at <thing>", func(p phrase) {
		t := p.object(0, cards)
		if p.emit(call("look", p.oneActor(), t.selected)); t.zone == exile {
			p.keepLooking(p.current(t.referent.thing()))
		}
		p.record("seen", thing{}, nil)
	})
	does(deed, "(reveal~ | exile~) cards from the top of (your | their) library until ((you | they) (reveal | exile) <thing> | <thing> (is | are) revealed)", lowerUntil)

	libraryOf.is("(<whose> | each (player | opponent) 's) library", func(p phrase) thing {
		owner := p.possessors()
		p.refuseIf(owner.quantity == some, "the library of a player who is to be chosen")
		return owner
	})
	reference.is("the top (card | <count> cards) of <library-of>", func(p phrase) thing { return p.topOf(count.of(p), libraryOf.of(p)) })
	reference.is("<count> cards from the top of <library-of> | [a number of] cards from the top of <library-of> equal to <amount> | "+
		"cards equal to <amount> from the top of <library-of>", func(p phrase) thing {
		n := p.quantity()
		return p.topOf(n, libraryOf.of(p))
	})
	reference.is("the top (card | <count> cards)", func(p phrase) thing {
		all := p.block.items()
		p.require(len(all) > 0 && all[len(all)-1].is("shuffle") && all[len(all)-1].args[0].is("you"), "the top of no library")
		return p.topOf(count.of(p), youThing())
	})
	reference.is("the top [<type>] card of <whose> graveyard", func(p phrase) thing {
		var quality *node
		k := kind{sort: cards, zone: graveyard}
		if typeName.in(p) {
			quality, k.nouns = typeName.of(p).node(), []string{typeName.of(p).name}
		}
		uppermost := where(not(call("exists", and(call("above", it()), quality, word("card")))))
		return thing{kind: k, quantity: some, selected: and(quality, word("card"), placeOf(graveyard, p.onePlayer(whose.of(p))).selector, uppermost)}
	})
	payment.is("reveal~ <number> <description> from your hand | reveal~ (a | an) <description> (from | in) your hand", func(p phrase) []*node {
		n, d := number.of(p), p.describing(cards)
		p.require(d.singular == (n == nil) && d.place == nil, "a noun that doesn't agree with its number")
		cost := call("reveal", and(placeOf(hand, you()).selector, d.qualities())).with("count", n)
		d.zone = hand
		r := p.mention(&referent{kind: d.kind, now: p.result(cost, "revealed")})
		p.record("revealed", r.thing(), r.now)
		return []*node{cost}
	})
}

// topOf is the top card of a library, or so many.
func (p phrase) topOf(n *node, owner thing) thing {
	top := call("top", pick(n == nil, integer(1), n), p.current(owner))
	return thing{kind: kind{sort: cards, zone: library, plural: n != nil || owner.plural || top.hasMember()}, quantity: every, selected: top}
}

// lowerUntil reads cards being revealed or exiled from a library until some are found.
func lowerUntil(p phrase) {
	who, exiles := p.who(), p.says("exile", "exiles")
	var t thing
	p.inPassing(true, func() { t = p.thing(0, cards|unplaced) })
	p.require(p.says("your") == who.is("you") && (p.says("you") == who.is("you") || p.says("revealed")) && t.zone == nowhere, "the wrong possessive")
	p.require(!exiles || !p.says("reveal", "reveals", "revealed"), "a verb that doesn't agree with the one before")
	p.refuseIf(t.quantity != some || !t.exact(), "revealing until some number of cards")
	participle, to := pick(exiles, "exiled", "revealed"), pick(exiles, exile, library)
	all := p.variable(participle)
	effect := p.emit(call(pick(exiles, "exile-until", "reveal-until"), who, t.selected, all).with("count", t.count))
	if exiles {
		p.exiles = append(p.exiles, effect)
	}
	group := p.mention(&referent{kind: kind{sort: cards, zone: to, plural: true}, now: constant(all)})
	p.record(participle, group.thing(), group.now)
	if t.plural && !p.follows("rest") { // "those cards" are then all of them
		return
	}
	t.zone = to
	found := p.snapshot(and(all, t.selected), "card")
	match := p.mention(&referent{kind: t.kind, now: found, whole: group, called: t.how.qualities().text()})
	if p.actor.plural {
		match.now = constant(and(found(), call("owned-by", memberOf(who))))
	}
	if group.drawnOn = true; !exiles || slices.ContainsFunc([]string{"rest", "other"}, p.follows) {
		group.taken = []*node{found()}
	}
}
