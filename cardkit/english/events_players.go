package english

import "slices"

// What players do, as events.

// acted lowers p's act, which a player does.
func (p phrase) acted(who thing) event {
	p.require(!who.plural, "an event of all of a group")
	outer := p.subject
	p.subject = thing{kind: who.kind, selected: p.anyOf(who)}
	p.participant(who, "player")
	e := playerAct.of(p)
	if len(playerAct.each(p)) > 1 {
		second := playerAct.nth(p, 1)
		p.refuseIf(e.when != nil || second.when != nil || e.oneOrMore || second.oneOrMore || p.from != nowhere, "two events with conditions of their own")
		e.pattern, p.amounts = or(e.pattern, second.pattern), nil
		p.referents = slices.DeleteFunc(p.referents, func(r *referent) bool { return r.sort != players && !r.isSelf })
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
	playerAct.is("draw~ (your | their) <ordinal> card each turn", func(p phrase) event {
		return nth(p, func(player *node) *node { return call("draws", player) })
	})
	playerAct.is("discard~ <thing>", func(p phrase) event {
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
	playerAct.is("(gain~ | lose~) life", func(p phrase) event {
		p.hasAmount()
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
	playerAct.is("attack [with <tally> <description>]", func(p phrase) event {
		p.require(who(p).is("you"), "a verb that doesn't agree with its subject")
		attackers, e := call("controlled-by", you()), event{oneOrMore: true}
		if tally.in(p) {
			bound, d := tally.of(p), p.describing(permanents)
			p.refuseIf(bound.operator != ">=" || !d.plural, "an attack with at most some number")
			attackers = and(d.selector(), attackers)
			e.when = bound.on(call("count", and(attackers, word("attacking"))))
			p.mention(&referent{kind: d.kind})
		}
		e.pattern = call("attacks", attackers)
		return e
	})
}
