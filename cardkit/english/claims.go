package english

// What a condition says of a player.

// claimed lowers p's claim. Of "an opponent" it must hold for one of them alone.
func (p phrase) claimed(who thing) *node {
	if who.quantity == some {
		return p.anyMember(who.selected, false)
	}
	p.refuseIf(who.plural && claim.each(p)[0].firstWord() != "control", "a claim about several players together")
	return p.about(who, claim.of)
}

// anyMember is the condition that p's claim, or its opposite, holds for some player of a group.
func (p phrase) anyMember(group *node, denied bool) *node {
	holds := p.about(thing{kind: kind{sort: players}, selected: memberOf(group)}, claim.of)
	if holds.is("exists") && !denied {
		return call("exists", pooled(holds.args[0]))
	}
	return call("exists", and(group, where(negatedIf(denied, bind(holds, group, it())))))
}

func init() {
	who := func(p phrase) *node { return p.current(p.subject) }
	controlled := func(p phrase, i int) *node {
		e := existing.nth(p, i)
		p.require(e.sort == permanents, "control of what is not a permanent")
		if p.static && e.operator == "=" && e.amount.is("1") && !who(p).hasMember() { // "that creature" is then the one
			p.mention(&referent{kind: e.kind, now: constant(and(e.selector(), call("controlled-by", who(p))))}).plural = false
		}
		return e.holds(call("controlled-by", who(p)))
	}
	claim.is("[don't | doesn't] control~ <existing>", func(p phrase) *node { return negatedIf(p.says("don't", "doesn't"), controlled(p, 0)) })
	claim.is("control~ <existing> (and | or) <existing>", func(p phrase) *node {
		if p.says("and") {
			return and(controlled(p, 0), controlled(p, 1))
		}
		return or(controlled(p, 0), controlled(p, 1))
	})
	claim.is("control~ (the | a) <description> with the greatest <statistic> [or tied for the greatest <statistic>]", func(p phrase) *node {
		d, all := p.describing(permanents), statistic.all(p)
		p.refuseIf(len(all) != 2 || all[0] != all[1], "the greatest, with no word on ties")
		best := call(">=", call(all[0], it()), call("greatest", d.selector(), call(all[0], it())))
		return call("exists", and(d.selector(), call("controlled-by", who(p)), where(best)))
	})
	claim.is("control your commander", func(p phrase) *node {
		return call("exists", and(word("commander"), call("owned-by", you()), call("controlled-by", who(p))))
	})
	claim.is("descended this turn", func(p phrase) *node { // CR 700.11
		return happened(call("moves", and(word("permanent-card"), call("owned-by", who(p)))).with("to", word("graveyard")))
	})
	claim.is("(didn't play | played | haven't played) a land this turn", func(p phrase) *node {
		return negatedIf(p.says("didn't", "haven't"), happened(call("plays-land", who(p))))
	})
	for verb, participle := range map[string]string{"discard": "discarded", "sacrifice": "sacrificed", "exile": "exiled", "reveal": "revealed"} {
		claim.is("("+verb+"~ | "+participle+") <existing> this way", func(p phrase) *node {
			e, o := existing.of(p), p.outcome(participle)
			p.refuseIf(p.subject.plural, "what another player "+participle+" this way")
			o = p.doneBy(o, who(p))
			p.locate(&e.description, qualifier{outcome: &o})
			p.saysThisWay = true
			return e.holds(nil)
		})
	}
	claim.is("created a token this turn", func(p phrase) *node { return happened(call("creates-tokens", who(p))) })
	claim.is("sacrificed <existing> this turn", func(p phrase) *node {
		e := existing.of(p)
		p.require(e.sort == permanents, "a verb with the wrong sort of object")
		return e.on(call("times", call("sacrificed", and(e.selector(), call("controlled-by", who(p))))))
	})
	claim.is("(control~ | controlled) <simple>", func(p phrase) *node {
		t := simple.of(p)
		p.require(!t.plural && (t.sort == permanents || t.referent.wasIn == battlefield || t.referent.isSelf), "control of what is not a permanent")
		if p.says("controlled") {
			return call("is", p.lastKnown(t), call("controlled-by", who(p)))
		}
		return call("is", p.current(t), and(word("permanent"), call("controlled-by", who(p))))
	})
	claim.is("(is | are) poisoned", func(p phrase) *node {
		return call(">=", call("counters", who(p)).with("kind", word("poison")), integer(1))
	}) // CR 122.1f
	claim.is("(has | have) at least <number> life more than (your | their) starting life total", func(p phrase) *node {
		return call(">=", call("life", who(p)), call("+", word("starting-life"), number.of(p)))
	})
	claim.is("(has | have) (more | less) life than an opponent", func(p phrase) *node {
		p.require(who(p).is("you"), "an opponent of another player")
		return call(pick(p.says("more"), ">", "<"), call("life", you()), call(pick(p.says("more"), "least", "greatest"), word("opponent"), call("life", it())))
	})
	claim.is("(has | have) the (most life | most life or (is | are) tied for most life)", func(p phrase) *node {
		p.refuseIf(!p.says("tied"), "the greatest, with no word on ties")
		return call(">=", call("life", who(p)), call("greatest", word("player"), call("life", it())))
	})
	nominal.is("(player~ | opponent~) who <claim>", func(p phrase) description {
		plural, group := p.says("players", "opponents"), word(pick(p.says("player", "players"), "player", "opponent"))
		holds := p.about(thing{kind: kind{sort: players}, selected: memberOf(group)}, claim.of)
		p.refuseIf(holds.contains(func(n *node) bool { return n.is("where", "greatest", "least", "distinct") && n.hasMember() }), "something that differs for each of several players or objects")
		return description{kind: kind{sort: players, plural: plural}, singular: !plural, terms: []*node{group, where(bind(holds, group, it()))}}
	})
	party.is("your team", func(phrase) thing { return youThing() }) // no game here has teams
	claim.is("control~ (more | fewer) <description> than (<person> | each opponent | each other player)", func(p phrase) *node {
		d := p.describing(permanents)
		of := func(player *node) *node { return call("count", and(d.selector(), call("controlled-by", player))) }
		return p.compared(of)
	})
	claim.is("(has | have) (more | less) life than (<person> | each opponent | each other player)", func(p phrase) *node {
		return p.compared(func(player *node) *node { return call("life", player) })
	})
	claim.is("(has | have) (more | fewer) cards in hand than (<person> | each opponent | each other player)", func(p phrase) *node {
		return p.compared(func(player *node) *node { return call("count", placeOf(hand, player).selector) })
	})
	claim.is("have <tally> opponents", func(p phrase) *node { return tally.of(p).on(call("count", call("opponent-of", who(p)))) })
	claim.is("(has | have) <tally> life", func(p phrase) *node { return tally.of(p).on(call("life", who(p))) })
	claim.is("(has | have) <existing> in (hand | (your | their) (hand | graveyard | library))", func(p phrase) *node {
		e := existing.of(p)
		p.require(!p.says("your", "their") || p.says("your") == who(p).is("you"), "a zone of another player")
		p.locate(&e.description, qualifier{place: placeOf(zone(p.lastWord()), who(p))})
		return e.holds(nil)
	})
	claim.is("(has | have) <tally> <counter> counter~", func(p phrase) *node {
		return tally.of(p).on(call("counters", who(p)).with("kind", counter.of(p)))
	})
}

// compared sets the subject's value against that of the player after "than".
func (p phrase) compared(value func(player *node) *node) *node {
	p.refuseIf(p.subject.plural, "a claim about several players together")
	operator, own := pick(p.says("more"), ">", "<"), value(p.current(p.subject))
	if p.says("each") {
		others := pick(p.says("opponent"), word("opponent"), and(word("player"), not(p.current(p.subject))))
		return call(operator, own, call(pick(p.says("more"), "greatest", "least"), others, value(it())))
	}
	return call(operator, own, value(p.onePlayer(person.of(p))))
}
