package english

import "slices"

// What players do, as events.

// acted lowers p's act, which a player does.
func (p phrase) acted(who thing) event {
	p.require(!who.plural, "an event of all of a group")
	outer := p.subject
	p.subject = thing{kind: who.kind, selected: p.anyOf(who)}
	p.participant(who, "player")
	acts := playerAct.each(p)
	if len(acts) > 1 {
		if at := p.alone(len(acts)); at >= 0 {
			acts = acts[at : at+1]
		}
	}
	e := playerAct.lower(acts[0])
	for _, act := range acts[1:] {
		next := playerAct.lower(act)
		p.refuseIf(!e.isPlain() || !next.isPlain() || p.from != nowhere, "two events with conditions of their own")
		e.pattern, p.amounts = or(e.pattern, next.pattern), nil
		p.referents = slices.DeleteFunc(p.referents, func(r *referent) bool { return r.sort != players && !r.isSelf })
	}
	if e.pattern.is("|") && len(acts) > 1 && !slices.ContainsFunc(e.pattern.args, func(term *node) bool { return !term.is("casts", "activates") }) {
		onStack := or(and(p.that("object"), word("spell")), and(p.that("source"), anyAbility()))
		p.mention(&referent{kind: kind{sort: spells, zone: stack}, now: constant(pick(e.pattern.mentions("activates"), onStack, p.that("object")))})
	}
	p.subject = outer
	return e
}

func init() {
	who := func(p phrase) *node { return p.subject.selected }
	// nth limits an event to one occurrence in each turn, for each player.
	nth := func(p phrase, pattern func(player *node) *node) event {
		p.require(p.says("your") == who(p).is("you"), "the wrong possessive")
		return event{pattern: pattern(who(p)), when: call("=", call("times", pattern(p.that("player"))), integer(ordinal.of(p)))}
	}
	playerAct.is("cast~ <thing>", func(p phrase) event {
		if nounPhrase.each(p)[0].firstWord() == "this" {
			p.worksFrom(stack)
		}
		t := p.thing(0, spells)
		e := event{pattern: call("casts", who(p), p.anyOf(t))}
		p.participant(t, "object")
		return e
	})
	playerAct.is("cast~ (your | their) <ordinal> <description> (each turn | during each opponent's turn)", func(p phrase) event {
		d := p.describing(spells)
		p.participant(thing{kind: d.kind, selected: d.selector()}, "object")
		e := nth(p, func(player *node) *node { return call("casts", player, d.selector()) })
		if p.says("during") {
			e.when = and(e.when, call("during", word("turn")).with("of", word("opponent")))
		}
		return e
	})
	playerAct.is("draw~ a card", func(p phrase) event { return event{pattern: call("draws", who(p))} })
	playerAct.is("draw~ (your | their) <ordinal> card (each turn | in a turn)", func(p phrase) event {
		return nth(p, func(player *node) *node { return call("draws", player) })
	})
	ownDiscard := func(p phrase, by *node) event {
		p.worksFrom(graveyard)
		p.arrived = true
		p.mention(p.self)
		return event{pattern: call("discards", you()).with("what", word("this")).with("by", by)}
	}
	trigger.is("you discard this card", func(p phrase) event { return ownDiscard(p, nil) })
	trigger.is("a spell or ability an opponent controls causes you to discard (this | a) card", func(p phrase) event {
		if p.says("this") {
			return ownDiscard(p, word("opponent"))
		}
		return event{pattern: call("discards", you()).with("by", word("opponent"))}
	})
	playerAct.is("lose control of <thing>", func(p phrase) event {
		t := p.thing(0, permanents)
		p.require(t.referent != nil && !t.plural, "an event of all of a group")
		return event{pattern: call("loses-control", who(p), p.current(t))}
	})
	playerAct.is("tap~ <thing> for <mana>", func(p phrase) event {
		return p.actOn(p.thing(0, permanents), func(what *node) *node {
			return call("tapped-for-mana", what).with("by", who(p)).with("of", word(mana.of(p)))
		})
	})
	playerAct.is("discard~ <thing>", func(p phrase) event {
		p.require(!nounPhrase.each(p)[0].beginsWithSelf(), "a discard that another phrase reads")
		t := p.thing(0, cards|unplaced)
		p.refuseIf(t.quantity != some || t.zone != nowhere || t.orMore && !who(p).is("you"), "a discard of named or several cards")
		t.zone = graveyard
		return p.actOn(t, func(*node) *node { return call("discards", who(p)).with("what", t.how.qualities()) })
	})
	playerAct.is("sacrifice~ <thing>", func(p phrase) event {
		t := p.thing(0, permanents)
		p.refuseIf(t.orMore && !who(p).is("you"), "“one or more” for each player")
		e := p.actOn(t, func(what *node) *node { return call("sacrificed", and(what, call("controlled-by", who(p)))) })
		if r := p.referents[len(p.referents)-1]; !t.orMore {
			was := r.now
			p.moved(r, graveyard, func() *node { return call("became", was()) })
		}
		return e
	})
	playerAct.is("(gain~ | lose~ | gain~ or lose~) life", func(p phrase) event {
		if p.hasAmount(); p.says("or") {
			return event{pattern: or(call("gains-life", who(p)), call("loses-life", who(p)))}
		}
		p.record(p.lifeEvent(), thing{}, constant(p.that("much")))
		return event{pattern: call(p.lifeEvent(), who(p))}
	})
	playerAct.is("get~ one or more <energy-symbols>", func(p phrase) event {
		p.require(energySymbols.of(p) == 1, "several symbols for a unit")
		p.hasAmount()
		return event{pattern: call("gets-counters", who(p)).with("kind", word("energy"))}
	})
	playerAct.is("remove~ the last <counter> counter from <self>", func(p phrase) event {
		return event{pattern: call("loses-counters", p.current(self.of(p))).with("kind", counter.of(p)).with("by", who(p)).flag("last", true)}
	})
	playerAct.is("activate~ (an exhaust | a boast) ability", func(p phrase) event {
		return event{pattern: call("activates", who(p), call("ability-of", anything()).flag("exhaust", p.says("exhaust")).flag("boast", p.says("boast")))}
	})
	playerAct.is("play~ a land", func(p phrase) event { return event{pattern: call("plays-land", who(p))} })
	playerAct.is("tap~ <thing> for mana", func(p phrase) event {
		return p.actOn(p.thing(0, permanents), func(what *node) *node { return call("tapped-for-mana", what).with("by", who(p)) })
	})
	playerAct.is("tap~ <thing>", func(p phrase) event {
		t := p.thing(0, permanents)
		untapped := slices.IndexFunc(t.how.terms, func(n *node) bool { return n.is("untapped") })
		p.require(t.quantity == some && untapped >= 0, "a tapping of what may be tapped")
		t.how.terms = slices.Delete(slices.Clone(t.how.terms), untapped, untapped+1) // it is tapped by then
		t.selected = t.how.selector()
		return p.actOn(t, func(what *node) *node { return call("becomes-tapped", what).with("by", who(p)) })
	})
	playerAct.is("draw~ a card except the first one (you | they) draw in each of (your | their) draw steps", func(p phrase) event {
		p.require(p.says("you") == who(p).is("you") && p.says("your") == p.says("you"), "the wrong possessive")
		return event{pattern: call("draws", who(p)), when: not(isFirstDraw(p.that("player"), 1))}
	})
	playerAct.is("draw~ (your | their) first or second card each turn", func(p phrase) event {
		p.require(p.says("your") == who(p).is("you"), "the wrong possessive")
		return event{pattern: call("draws", who(p)), when: call("<=", call("times", call("draws", p.that("player"))), integer(2))}
	})
	playerAct.is("create~ [or sacrifice~] a token | create~ one or more tokens", func(p phrase) event {
		created := event{pattern: call("creates-tokens", who(p)), each: p.says("a"), oneOrMore: p.says("more")}
		if !p.says("sacrifice", "sacrifices") {
			return created
		}
		at := p.alone(2)
		p.refuseIf(at < 0, "two events with conditions of their own")
		return pick(at == 0, created, event{pattern: call("sacrificed", and(word("token"), call("controlled-by", who(p))))})
	})
	playerAct.is("play~ a (land | card) from exile", func(p phrase) event {
		played := call("plays-land", who(p)).with("what", inExile())
		if p.says("land") {
			return event{pattern: played}
		}
		return event{pattern: or(played, call("casts", who(p), and(word("spell"), word("card"), word("was-cast").with("from", word("exile")))))}
	})
	playerAct.is("play~ a card", func(p phrase) event {
		return event{pattern: or(call("plays-land", who(p)), call("casts", who(p), and(word("spell"), word("card"))))}
	})
	playerAct.is("clash and win", func(p phrase) event {
		return event{pattern: performs(who(p), "clash"), when: call("=", p.that("much"), integer(1))}
	})
	playerAct.is("roll a <numeral> [or (<numeral> | higher)]", func(p phrase) event {
		e := event{pattern: performs(who(p), "roll-die")}
		for _, n := range numeral.all(p) {
			e.when = or(e.when, call(pick(p.says("higher"), ">=", "="), p.that("much"), integer(n)))
		}
		p.hasAmount()
		return e
	})
	trigger.is("(a | another) player loses the game", func(p phrase) event {
		return event{pattern: call("loses-game", word(pick(p.says("a"), "player", "opponent")))}
	})
	trigger.is("[combat | noncombat] damage is dealt to you", func(p phrase) event {
		p.hasAmount()
		return event{pattern: p.ofCombat(call("dealt-damage", you()))}
	})
}
