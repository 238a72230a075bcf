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
	claim.is("gained or lost life this turn", func(p phrase) *node { return happened(or(call("gains-life", who(p)), call("loses-life", who(p)))) })
	for verb, participle := range map[string]string{"discard": "discarded", "sacrifice": "sacrificed", "exile": "exiled", "reveal": "revealed"} {
		claim.is("("+verb+"~ | "+participle+") <existing> this way", func(p phrase) *node {
			e, o := existing.of(p), p.outcome(participle)
			p.refuseIf(p.subject.plural || o.actor == nil || o.actor.String() != who(p).String(), "what another player "+participle+" this way")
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
	claim.is("control~ <self>", func(p phrase) *node {
		return call("is", p.current(self.of(p)), and(word("permanent"), call("controlled-by", who(p))))
	})
	claim.is("control~ (more | fewer) <description> than (<person> | each opponent | each other player)", func(p phrase) *node {
		d := p.describing(permanents)
		of := func(player *node) *node { return call("count", and(d.selector(), call("controlled-by", player))) }
		return p.compared(of)
	})
	claim.is("(has | have) more life than (<person> | each opponent | each other player)", func(p phrase) *node {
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
	claim.is("[has | have] (gained | lost) [<tally>] life this turn", func(p phrase) *node {
		event := call(p.lifeEvent(), who(p))
		if tally.in(p) {
			return tally.of(p).on(call("total", event))
		}
		return happened(event)
	})
	claim.is("[has | have | haven't] cast <existing> this turn", func(p phrase) *node {
		e := existing.of(p)
		p.require(e.sort == spells, "a verb with the wrong sort of object")
		return negatedIf(p.says("haven't"), e.on(call("times", call("casts", who(p), e.selector()))))
	})
	claim.is("[has | have] (drawn | discarded) <tally> card~ this turn", func(p phrase) *node {
		return tally.of(p).on(call("times", call(pick(p.says("drawn"), "draws", "discards"), who(p))))
	})
	claim.is("attacked [with a creature] this turn", func(p phrase) *node {
		return and(call("during", word("turn")).with("of", who(p)), happened(call("attacks", word("permanent"))))
	})
	claim.is("(was | were | has been | been) dealt damage this turn", func(p phrase) *node { return happened(call("dealt-damage", who(p))) })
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
