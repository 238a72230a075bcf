package english

// What happens to spells and abilities, as events.

var targeter = newCategory[*node]("targeter") // a spell or ability that targets something

func init() {
	who := func(p phrase) *node { return p.subject.selected }
	onStack := kind{sort: spells, zone: stack}

	targeter.is("(a spell or ability | an ability | (a | an) <nominals>) [<party> control~]", func(p phrase) (by *node) {
		switch {
		case nominals.in(p):
			d := nominals.of(p)
			p.require(d.sort == spells && d.singular && d.place == nil, "a verb with the wrong sort of object")
			by = d.selector()
		case !p.says("spell"):
			by = anyAbility()
		}
		if party.in(p) {
			controller := party.of(p)
			by = and(by, call("controlled-by", p.anyOf(controller)))
			p.implyController(description{opposed: controller.quantity == some}, call("controller-of", p.that("source")))
		}
		p.mention(&referent{kind: onStack, now: constant(p.that("source"))}).isOblique = true
		return by
	})
	happens.is("become~ the target of <targeter>", func(p phrase) happening {
		p.require(p.subject.sort&^(permanents|spells) == 0, "a verb with the wrong sort of subject")
		return happening{pattern: call("becomes-target", p.matching(p.subject)).with("of", targeter.of(p)), role: "object"}
	})
	trigger.is("(you become | you or <thing> becomes | a player or permanent becomes) the target of <targeter>", func(p phrase) event {
		target := you()
		if p.says("player") {
			target = or(word("player"), word("permanent"))
		} else if nounPhrase.in(p) {
			target = or(target, p.matching(p.thing(0, permanents)))
		}
		return event{pattern: call("becomes-target", target).with("of", targeter.of(p))}
	})
	trigger.is("a spell or ability <party> control~ (counters | destroys) <thing>", func(p phrase) event {
		controller := party.of(p)
		t := p.thing(0, pick(p.says("counters"), spells, permanents))
		e := event{pattern: call(pick(p.says("counters"), "countered", "destroyed"), p.anyOf(t)), when: call("resolving", call("controlled-by", p.anyOf(controller)))}
		p.refuseIf(t.quantity != some, "an object that has gone where it can't be found")
		p.implyController(description{opposed: controller.quantity == some}, call("controller-of", p.that("source")))
		return e
	})

	playerAct.is("(cast~ or (copy | copies) | copy | copies) <thing>", func(p phrase) event {
		t := p.thing(0, spells)
		p.require(t.quantity == some, "an event of a named spell")
		e := event{pattern: call("copies", who(p), p.anyOf(t))}
		if p.says("or") {
			e.pattern = or(call("casts", who(p), p.anyOf(t)), e.pattern)
		}
		p.participant(t, "object")
		return e
	})
	playerAct.is("cast or cycle <self>", func(p phrase) event {
		at := p.alone(2)
		p.refuseIf(at < 0, "an event of this card in two zones")
		p.worksFrom(pick(at == 0, stack, graveyard))
		this := p.current(self.of(p))
		if p.arrived = at == 1; at == 0 {
			return event{pattern: call("casts", who(p), this)}
		}
		return event{pattern: performs(who(p), "cycle").with("what", this)}
	})
	playerAct.is("cast~ (a | an) <description> or (a | an) <description>", func(p phrase) event {
		var either *node
		for _, d := range described.all(p) {
			p.require(d.sort == spells && d.singular && d.place == nil && !d.other, "a verb with the wrong sort of object")
			either = or(either, d.selector())
		}
		p.refuseIf(!qualifying.in(described.each(p)[0]) && qualifying.in(described.each(p)[1]) && len(described.of(p).terms) == 0, "a qualifier that may or may not hold for a whole list")
		p.mention(&referent{kind: onStack, now: constant(p.that("object"))})
		return event{pattern: call("casts", who(p), either)}
	})
	playerAct.is("kick~ a spell", func(p phrase) event {
		p.mention(&referent{kind: onStack, now: constant(p.that("object"))})
		return event{pattern: call("casts", who(p), or(kickers(func(keyword *node) *node { return word("paid").with("keyword", keyword) })))}
	})
	playerAct.is("cast~ a spell other than your first spell each turn", func(p phrase) event {
		p.require(who(p).is("you"), "the wrong possessive")
		p.mention(&referent{kind: onStack, now: constant(p.that("object"))})
		cast := call("casts", you(), word("spell"))
		return event{pattern: cast, when: call(">", call("times", cast), integer(1))}
	})
	trigger.is("((a | an) <description> | the <ordinal> <description> of a turn) is cast", func(p phrase) event {
		d := p.describing(spells)
		p.require(d.singular, "a noun that doesn't agree with its number")
		e := event{pattern: call("casts", word("player"), d.selector())}
		if p.participant(thing{kind: d.kind, selected: d.selector()}, "object"); ordinal.in(p) {
			e.when = call("=", call("times", e.pattern), integer(ordinal.of(p)))
		}
		return e
	})

	const noMana = "that isn't a mana ability | , if it isn't a mana ability"
	activated := func(p phrase, by *node) event {
		source := anything()
		if nounPhrase.in(p) {
			t := p.thing(0, permanents)
			p.require(t.quantity != every, "an event of all of a group")
			source = p.matching(t)
			p.participant(t, "object")
		}
		activated := call("ability-of", source)
		if p.says("mana", "loyalty") {
			activated = and(activated, pick(p.says("loyalty"), word("loyalty-ability"), not(word("mana-ability"))))
			p.clause++
			p.mention(&referent{kind: kind{sort: spells, zone: stack, nouns: []string{"ability"}}, now: constant(p.that("source"))})
		}
		return event{pattern: call("activates", by, activated)}
	}
	playerAct.is("activate~ an ability [of <thing>] ["+noMana+"]", func(p phrase) event { return activated(p, who(p)) })
	playerAct.is("activate~ a loyalty ability [of <thing>]", func(p phrase) event { return activated(p, who(p)) })
	nextUse.is("loyalty ability you activate", func(p phrase) event { return activated(p, you()) })
	trigger.is("the final chapter ability of <thing> resolves", func(p phrase) event {
		saga := p.thing(0, permanents)
		p.participant(saga, "object")
		return event{pattern: call("resolves", and(call("ability-of", p.anyOf(saga)), word("final-chapter")))}
	})
	trigger.is("an ability of <thing> is activated ["+noMana+"]", func(p phrase) event { return activated(p, word("player")) })
	simple.is("(that | the) ability", func(p phrase) thing { return p.recall(p.demonstrative(kind{sort: spells})) })
}
