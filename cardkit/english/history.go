package english

import "slices"

// What has happened this turn, as conditions and as amounts.

var (
	underControl = newCategory[*node]("under-control") // "under your control", as a term of a selector
	haveDone     = newCategory[thing]("have-done")     // the subject of a past verb: "you've", "that player has"
)

func times(event *node) *node { return call("times", event) }

func init() {
	underControl.is("under <whose> control", func(p phrase) *node { return call("controlled-by", p.anyOf(whose.of(p))) })
	haveDone.is("you've", func(phrase) thing { return youThing() })
	haveDone.is("they've", func(p phrase) thing { return p.recall(p.player()) })
	haveDone.is("<party> [has | have]", func(p phrase) thing {
		who := party.of(p)
		p.refuseIf(who.quantity == some, "what a player has done who is to be chosen")
		return who
	})
	historyFacts()
	historyClaims()
	historyAmounts()
	pastOfObjects()
}

// controlledThen is what p says of who controlled something when an event befell it, or nil.
func (p phrase) controlledThen() *node {
	p.require(!party.in(p) || !underControl.in(p), "a controller that is said twice")
	if party.in(p) {
		return call("controlled-by", p.anyOf(party.of(p)))
	}
	return underControl.of(p)
}

// zoneEvent is the event that p's verb names.
func (p phrase) zoneEvent() string {
	switch {
	case p.says("died"):
		return "dies"
	case p.says("left"):
		return "leaves"
	}
	return "enters"
}

func historyFacts() {
	fact.is("<existing> [<party> controlled] (died | (left | entered) the battlefield) [<under-control>] this turn", func(p phrase) *node {
		e := existing.of(p)
		p.require(e.sort == permanents, "a verb with the wrong sort of subject")
		controller := p.controlledThen()
		p.refuseIf(controller.mentions("opponent", "player") && !e.amount.is("0", "1"), severalOfOne)
		return e.on(times(call(p.zoneEvent(), and(e.selector(), controller))))
	})
	fact.is("<existing> attacked this turn", func(p phrase) *node {
		e := existing.of(p)
		p.require(e.sort == permanents, "a verb with the wrong sort of subject")
		return e.on(times(call("attacks", e.selector())).flag("once", true))
	})
	fact.is("a spell was warped this turn", func(phrase) *node { // CR 702.185c
		return happened(call("casts", word("player"), word("paid").with("keyword", word("warp"))))
	})
	fact.is("(a | an | one or more) [<counter>] counter~ (was | were) put on <thing> this turn", func(p phrase) *node {
		return happened(call("gets-counters", p.matching(p.thing(0, permanents))).with("kind", counter.of(p)))
	})
	fact.is("<tally> damage was dealt to <thing> this turn", func(p phrase) *node {
		to := p.thing(0, recipients|cards)
		p.require(!to.several(), "one value of several objects")
		return tally.of(p).on(call("total", call("dealt-damage", p.lastKnown(to))))
	})
	resolutions := func() *node { return times(call("resolves", word("this-ability"))) }
	fact.is("this is the <ordinal> [or <ordinal>] time this ability has resolved this turn | it's the <ordinal> time", func(p phrase) (holds *node) {
		p.require(p.says("this") || slices.Contains(p.text.words[:p.tree.Start], "resolved"), "a time of nothing that is counted")
		for _, n := range ordinal.all(p) {
			holds = or(holds, call("=", resolutions(), integer(n)))
		}
		return holds
	})
	counted.is("times this ability has resolved this turn", func(phrase) *node { return resolutions() })
	qualifying.is("that's the <ordinal> spell cast this turn", func(p phrase) qualifier {
		return qualifier{term: and(word("was-cast"), where(call("=", call("spells-before", it()), integer(ordinal.of(p)-1))))}
	})
	past.is("has dealt <tally> damage to <thing> this turn", func(p phrase) *node {
		source, to := p.lastKnown(p.subject), p.thing(0, recipients)
		p.refuseIf(to.several(), "one value of several objects")
		return tally.of(p).on(call("total", call("deals-damage", source).with("to", p.lastKnown(to))))
	})
	nominal.is("(player | opponent) (<self> attacked | dealt [combat] damage by <self>) this turn", func(p phrase) description {
		this := p.lastKnown(self.of(p))
		event := pick(p.says("attacked"), call("attacks", this).with("defender", it()), p.ofCombat(call("dealt-damage", it()).with("by", this)))
		return description{kind: kind{sort: players}, singular: true, terms: []*node{word(p.firstWord()), where(happened(event))}}
	})
	fact.is("it's the first combat phase of (the | your) turn", func(p phrase) *node {
		now := call("during", word("combat")).with("of", pick(p.says("your"), you(), nil))
		return and(now, call("<=", times(call("beginning-of", word("combat"), word("player"))), integer(1)))
	})
	fact.is("it's your (main | combat) phase", func(p phrase) *node {
		return call("during", word(pick(p.says("main"), "main", "combat"))).with("of", you())
	})
	state.is("(is | 's | was) the <ordinal> <description> [you've | you] cast this turn", func(p phrase) *node {
		spell, d := p.lastKnown(p.subject), p.describing(spells)
		like := and(d.qualities(), pick(p.says("you", "you've"), call("controlled-by", you()), nil))
		cast := word("was-cast").with("by", pick(p.says("you", "you've"), you(), nil))
		return and(call("is", spell, and(d.qualities(), cast)), call("=", call("spells-before", spell).with("among", like), integer(ordinal.of(p)-1)))
	})
}

func historyClaims() {
	who := func(p phrase) *node { return p.current(p.subject) }
	denied := func(p phrase) bool { return p.says("didn't", "haven't", "hasn't") }
	claim.is("[has | have] (gained | lost) [<tally>] life this turn | didn't (gain | lose) life this turn", func(p phrase) *node {
		event := call(p.lifeEvent(), who(p))
		if tally.in(p) {
			return tally.of(p).on(call("total", event))
		}
		return negatedIf(denied(p), happened(event))
	})
	claim.is("gained (or | and) lost life this turn", func(p phrase) *node {
		if p.says("and") {
			return and(happened(call("gains-life", who(p))), happened(call("loses-life", who(p))))
		}
		return happened(or(call("gains-life", who(p)), call("loses-life", who(p))))
	})
	claim.is("[has | have | haven't | hasn't | didn't] cast (<existing> | both <existing> and <existing>) this turn", func(p phrase) (holds *node) {
		for _, e := range existing.all(p) {
			p.require(e.sort == spells, "a verb with the wrong sort of object")
			holds = and(holds, e.on(times(call("casts", who(p), e.selector()))))
		}
		return negatedIf(denied(p), holds)
	})
	claim.is("([has | have] (drawn | discarded) | drew) <tally> card~ this turn", func(p phrase) *node {
		return tally.of(p).on(times(call(pick(p.says("discarded"), "discards", "draws"), who(p))))
	})
	claim.is("(attacked | didn't attack) [with <existing>] this turn", func(p phrase) *node {
		attacked := happened(call("attacks", word("permanent")))
		if e := existing.of(p); existing.in(p) && (e.qualities().String() != "creature" || e.operator != ">=" || !e.amount.is("1")) {
			p.require(e.sort == permanents, "a verb with the wrong sort of object")
			p.refuseIf(e.operator != ">=", "an attack with at most some number")
			attacked = e.on(times(call("attacks", e.selector())).flag("once", true))
		}
		return negatedIf(denied(p), and(call("during", word("turn")).with("of", who(p)), attacked))
	})
	claim.is("been attacked this step", func(p phrase) *node {
		return and(call("during", word("declare-attackers")), call("is", who(p), word("attacked-players")))
	})
	claim.is("(was | were | has been | been) dealt [<tally>] [combat | noncombat] damage [by <thing>] this turn", func(p phrase) *node {
		event := p.ofCombat(call("dealt-damage", who(p)))
		if nounPhrase.in(p) {
			event.with("by", p.matching(p.thing(0, objects)))
		}
		if tally.in(p) {
			p.refuseIf(nounPhrase.in(p), "an amount of damage by one source or by all")
			return tally.of(p).on(call("total", event))
		}
		return happened(event)
	})
	claim.is("had <existing> enter the battlefield under (your | their) control this turn", func(p phrase) *node {
		e := existing.of(p)
		p.require(e.sort == permanents && p.says("your") == who(p).is("you"), "a verb with the wrong sort of subject")
		return e.on(times(call("enters", and(e.selector(), call("controlled-by", who(p))))))
	})
	claim.is("put (a | an | one or more) [<counter>] counter~ on <thing> this turn", func(p phrase) *node {
		return happened(call("gets-counters", p.matching(p.thing(0, permanents))).with("kind", counter.of(p)).with("by", who(p)))
	})
}

func historyAmounts() {
	doer := func(p phrase) *node { return p.current(haveDone.of(p)) }
	measure.is("the [total] [amount of] life <have-done> (gained | lost) this turn", func(p phrase) *node { return call("total", call(p.lifeEvent(), doer(p))) })
	measure.is("the total life lost by (all players | your opponents) this turn", func(p phrase) *node {
		return call("total", call("loses-life", word(pick(p.says("all"), "player", "opponent"))))
	})
	counted.is("1 life <have-done> (gained | lost) this turn", func(p phrase) *node { return call("total", call(p.lifeEvent(), doer(p))) })
	measure.is("the amount of life <have-done> (gained | lost)", phrase.changedLife)
	counted.is("1 life <have-done> (gained | lost)", phrase.changedLife)
	dealtTo := func(p phrase) *node {
		to := p.thing(0, recipients)
		p.refuseIf(to.quantity == some, "the damage to something that is to be chosen")
		return call("total", p.ofCombat(call("dealt-damage", p.lastKnown(to))))
	}
	measure.is("the [[total] amount of] [combat | noncombat] damage [already] dealt to <thing> [so far] this turn", dealtTo)
	counted.is("1 damage dealt to <thing> this turn", dealtTo)

	counted.is("<description> [<party> controlled] that (died | entered [the battlefield]) [<under-control>] this turn", func(p phrase) *node {
		p.require(p.says("died") || underControl.in(p), "a count of what is still on the battlefield")
		return times(call(p.zoneEvent(), and(p.describing(permanents).selector(), p.controlledThen())))
	})
	counted.is("<description> you had enter the battlefield under your control this turn", func(p phrase) *node {
		return times(call("enters", and(p.describing(permanents).selector(), call("controlled-by", you()))))
	})
	counted.is("<description> [<have-done>] cast this turn", func(p phrase) *node {
		caster, what := word("player"), p.describing(spells).selector()
		if haveDone.in(p) {
			caster = doer(p)
		}
		return times(call("casts", caster, what))
	})
	counted.is("[other] <nominals> [you've] cast before <thing> this turn", func(p phrase) *node {
		d := nominals.of(p)
		p.require(d.sort == spells, "a verb with the wrong sort of object")
		like := and(d.qualities(), pick(p.says("you've"), call("controlled-by", you()), nil))
		p.clause++
		return call("spells-before", p.lastKnown(p.thing(0, spells))).with("among", like)
	})
	counted.is("card~ <have-done> (drawn | discarded | drew) this turn", func(p phrase) *node {
		return times(call(pick(p.says("discarded"), "discards", "draws"), doer(p)))
	})
	counted.is("<description> <have-done> sacrificed this turn", func(p phrase) *node {
		return times(call("sacrificed", and(p.describing(permanents).selector(), call("controlled-by", doer(p)))))
	})
	counted.is("token~ <have-done> created this turn", func(p phrase) *node { return call("total", call("creates-tokens", doer(p))) })
	counted.is("(opponent~ | player~) you attacked this turn", func(phrase) *node {
		return call("count", and(word("opponent"), where(happened(call("attacks", call("controlled-by", you())).with("defender", it())))))
	})
	counted.is("player~ being attacked", func(phrase) *node {
		return call("count", and(word("player"), where(call("exists", word("attacking").with("defender", it())))))
	})
	counted.is("time~ you've cast (your | a) commander from the command zone this game", func(phrase) *node { return call("commander-casts", you()) })
	counted.is("<description> <party> controlled that (was | were) destroyed this way", func(p phrase) *node {
		d, o := p.describing(permanents), p.outcome("destroyed")
		return call("count", and(o.objects(), d.qualities(), call("controlled-by", p.anyOf(party.of(p)))))
	})
}

func pastOfObjects() {
	subject := func(p phrase) *node { return p.lastKnown(p.subject) }
	past.is("[has] dealt combat damage [to <thing>] this turn | dealt damage to (an opponent | a player) this turn", func(p phrase) *node {
		event := p.ofCombat(call("deals-damage", subject(p)))
		if nounPhrase.in(p) {
			return happened(event.with("to", p.matching(p.thing(0, recipients))))
		}
		return happened(event.with("to", pick(p.says("to"), word(pick(p.says("player"), "player", "opponent")), nil)))
	})
	past.is("didn't deal combat damage [to <thing>] this turn", func(p phrase) *node {
		event := p.ofCombat(call("deals-damage", subject(p)))
		if nounPhrase.in(p) {
			event.with("to", p.matching(p.thing(0, recipients)))
		}
		return not(happened(event))
	})
	past.is("(has been | wasn't) dealt damage this turn | was dealt (combat | noncombat | excess) damage this turn", func(p phrase) *node {
		return negatedIf(p.says("wasn't"), happened(p.ofCombat(call("dealt-damage", subject(p))).flag("excess", p.says("excess"))))
	})
	past.is("didn't (enter [the battlefield] | attack or enter) this turn", func(p phrase) *node {
		return not(happened(or(pick(p.says("attack"), call("attacks", subject(p)), nil), call("enters", subject(p)))))
	})
	past.is("attacked or blocked this turn", func(p phrase) *node { return happened(or(call("attacks", subject(p)), call("blocks", subject(p)))) })
	past.is("attacked this combat", func(p phrase) *node {
		return and(call("during", word("combat")), call(">", times(call("attacks", subject(p))).with("since", word("combat")), integer(0)))
	})
	past.is("(blocked or was blocked [by <thing>] | blocked <thing> | was blocked by <thing>) this turn", func(p phrase) *node {
		var other, event *node
		if nounPhrase.in(p) {
			other = p.anyOf(p.thing(0, permanents))
		}
		if p.firstWord() == "blocked" {
			event = call("blocks", subject(p)).with("attacker", other)
		}
		if p.says("was") {
			event = or(event, call("becomes-blocked", subject(p)).with("by", other))
		}
		return happened(event)
	})
	past.is("(crewed | saddled) <thing> this turn", func(p phrase) *node {
		ridden := p.lastKnown(p.bearer())
		return happened(pick(p.says("crewed"), call("crews", subject(p)).with("vehicle", ridden), call("saddles", subject(p)).with("mount", ridden)))
	})
	past.is("(regenerated | was turned face up) this turn", func(p phrase) *node {
		return happened(call(pick(p.says("regenerated"), "regenerates", "turned-face-up"), subject(p)))
	})
	past.is("came under your control this turn", func(p phrase) *node {
		return call("is", subject(p), and(call("controlled-by", you()), not(word("held-since-turn-began"))))
	})
}

// changedLife is the amount of the gain or loss of life that has triggered the ability.
func (p phrase) changedLife() *node {
	changer := p.current(haveDone.of(p))
	p.refuseIf(!p.ability.is("triggered") || !p.ability.args[0].is(p.lifeEvent()) || !changer.is("that-player") && changer.String() != p.ability.args[0].args[0].String(),
		"life that no event has changed")
	return p.outcome(p.lifeEvent()).objects()
}
