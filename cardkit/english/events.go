package english

import "slices"

// An event is what a triggered ability or a replacement effect waits for.
type event struct {
	pattern   *node
	oneOrMore bool
	when      *node // must hold as it happens
}

// A happening is an event's verb, with all that follows it.
type happening struct {
	pattern *node
	role    string // the part of the event that its subject is: "object" or "source"
	to      zone   // where its subject goes, if it leaves the battlefield
}

var (
	trigger   = newCategory[event]("event")
	occasion  = newCategory[event]("occasion") // an event with its "when" or "at"
	moment    = newCategory[event]("moment")   // after "at"
	happens   = newCategory[happening]("happening")
	playerAct = newCategory[event]("act") // what a player does, in an event
)

// pattern lowers an event, whose parts the words that follow can refer to.
func (p phrase) pattern(k *category[event]) event {
	p.events++
	outer := p.targets
	p.targets, p.amounts = nil, nil
	e := k.of(p)
	p.targets = outer
	p.clause++
	return e
}

func init() {
	trigger.is("<thing> [or <thing>] (<happening> [or <happening>] | <happening> , <happening> , or <happening>)", lowerObjectEvent)
	trigger.is("<party> <act> [or <act>]", func(p phrase) event { return p.acted(party.of(p)) })
	trigger.is("(you're | <party> is) dealt [combat | noncombat] damage", func(p phrase) event {
		who := youThing()
		if party.in(p) {
			who = party.of(p)
		}
		p.hasAmount()
		p.participant(who, "player")
		return event{pattern: p.ofCombat(call("dealt-damage", p.anyOf(who)))}
	})
	trigger.is("<tally> [<counter>] counter~ (is | are) put on <thing>", func(p phrase) event {
		p.refuseIf(tally.of(p).operator != ">=" || p.firstWord() != "one" || !p.says("are"), "an event for each counter")
		on := p.thing(0, permanents)
		p.hasAmount()
		pattern := call("gets-counters", p.matching(on)).with("kind", counter.of(p))
		p.participant(on, "object")
		return event{pattern: pattern}
	})
	trigger.is("<fact>", func(p phrase) event { // CR 603.8
		holds := fact.of(p)
		p.require(!holds.mentions("happened", "times", "total", "during") && (!holds.is("is") || holds.mentions("where")) && p.text.words[p.tree.Start-1] != ",",
			"an event that is read as a state")
		return event{pattern: call("state", holds)}
	})

	trigger.is("<self> and <tally> <description> attack", func(p phrase) event {
		attacker, bound := p.current(self.of(p)), tally.of(p)
		p.clause++
		others := and(p.describing(permanents).selector(), word("other"), word("attacking"))
		return event{pattern: call("attacks", attacker), when: bound.on(call("count", others))}
	})
	trigger.is("<thing> attacks alone", func(p phrase) event {
		e := p.actOn(p.thing(0, permanents), func(what *node) *node { return call("attacks", what) })
		e.when = call("=", call("count", word("attacking")), integer(1)) // CR 506.5
		return e
	})
	trigger.is("<thing> (leave~ <whose> graveyard | (is | are) put into (a | <whose>) graveyard from (anywhere | your library))", lowerGraveyardEvent)

	occasion.is("at <moment>", moment.of)
	occasion.is("(when | whenever) <event> [during (<whose> | each opponent's) turn | while (<condition> | <adjective>)]", func(p phrase) event {
		e := trigger.of(p)
		if whose.in(p) {
			e.when = and(e.when, call("during", word("turn")).with("of", p.anyOf(whose.of(p))))
		}
		if p.says("each") {
			e.when = and(e.when, call("during", word("turn")).with("of", word("opponent")))
		}
		if adjective.in(p) {
			p.refuseIf(len(e.pattern.args) != 1 || !e.pattern.args[0].is("this"), "a state of something that isn't named")
			e.when = and(e.when, call("is", word("this"), adjective.of(p)))
		}
		if condition.in(p) {
			p.clause++
			e.when = and(e.when, condition.of(p))
		}
		return e
	})
	occasion.is("((when | whenever) <event> | at <moment>) (and | or) <occasion>", func(p phrase) event {
		first := pick(moment.in(p), moment, trigger).of(p)
		second := occasion.of(p)
		p.refuseIf(first.when != nil || second.when != nil || first.oneOrMore || second.oneOrMore || p.from != nowhere, "two events with conditions of their own")
		p.referents, p.amounts = slices.DeleteFunc(p.referents, func(r *referent) bool { return !r.isSelf }), nil
		if p.self.was != nil {
			p.self.now, p.self.zone = nil, elsewhere
		}
		p.mention(&referent{kind: kind{sort: objects}}) // "it" may be what only one of the events has
		return event{pattern: or(first.pattern, second.pattern)}
	})

	moments()
	happenings()
	playerActs()
}

func (p phrase) hasAmount() { p.amounts = append(p.amounts, constant(p.that("much"))) }

// participant makes a part of the event the referent of a noun phrase that described it.
func (p phrase) participant(t thing, role string) *referent {
	switch {
	case t.referent == p.host && p.host != nil:
		p.host.now = constant(p.that(role))
	case t.referent == nil && t.selected.is("you"):
		return nil
	case t.referent == nil && t.sort == players:
		return p.someone(p.that("player"))
	case t.referent == nil:
		k := t.kind
		k.plural = false
		r := p.mention(&referent{kind: k, now: constant(p.that(role))})
		p.implyController(t.how, call("controller-of", p.that(role)))
		return r
	}
	return t.referent
}

// eventSubject lowers what an event happens to: "this creature or another Ally you control".
func (p phrase) eventSubject() thing {
	t := p.thing(0, objects|unplaced)
	if len(nounPhrase.each(p)) == 1 {
		return t
	}
	second := p.thing(1, objects)
	p.refuseIf(t.quantity != named && !qualifying.in(described.each(nounPhrase.each(p)[0])[0]) && len(second.how.terms) > 1,
		"a qualifier that may or may not hold for a whole list")
	p.require(second.quantity == some && second.single() && !t.plural, "a list of several things in an event")
	both := thing{kind: t.or(second.kind), quantity: some, selected: or(p.anyOf(t), p.matching(second))}
	if t.referent == p.self { // it counts as whatever the others are
		both.kind = second.kind
		p.referents = slices.DeleteFunc(p.referents, func(r *referent) bool { return r == p.self })
	}
	both.plural = false
	return both
}

func lowerObjectEvent(p phrase) event {
	t := p.eventSubject()
	e := event{oneOrMore: t.orMore}
	p.require(t.quantity != every, "an event of all of a group")
	t.orMore = false
	outer := p.subject
	p.subject = t
	all := happens.all(p)
	p.subject = outer
	p.require(len(all) == 1 || !all[0].pattern.is("blocks") || all[1].pattern.arg("by") == nil, "an object that belongs to both verbs")
	first := all[0]
	for _, h := range all {
		e.pattern = or(e.pattern, h.pattern)
		if h.role != first.role {
			first.role = ""
		}
		if h.to != first.to {
			first.to = elsewhere
		}
	}
	if e.oneOrMore || len(all) > 1 { // what else takes part differs from one event to the next
		p.referents = slices.DeleteFunc(p.referents, func(r *referent) bool { return r != t.referent && r.now().event == p.events })
		p.amounts = nil
	}
	if e.oneOrMore {
		p.refuseIf(e.pattern.mentions("deals-damage"), "“one or more” for each player who is dealt damage")
		p.mention(&referent{kind: t.kind})
		return e
	}
	p.refuseIf(first.role == "" && t.referent != p.self, "an object with two parts in an event")
	if r := p.participant(t, first.role); first.to != nowhere {
		was := r.now
		p.moved(r, first.to, func() *node { return call("became", was()) }) // CR 400.7e
		if len(all) > 1 && slices.ContainsFunc(all, func(h happening) bool { return h.to == nowhere }) {
			r.now = nil
		}
	}
	return e
}

// lowerGraveyardEvent reads cards leaving a graveyard, or arriving there from a zone that may not be the battlefield (CR 603.6c).
func lowerGraveyardEvent(p phrase) event {
	leaving := p.says("leave", "leaves")
	if nounPhrase.each(p)[0].firstWord() == "this" || ownName.scan(p.text, p.tree.Start) > p.tree.Start {
		p.refuseIf(leaving, "this card leaving a graveyard")
		p.worksFrom(graveyard) // CR 113.6k
		p.arrived = true
	}
	t := p.thing(0, cards|unplaced)
	p.require(t.referent != nil || t.zone == nowhere, "two places for one noun")
	var owner *node
	if whose.in(p) {
		who := whose.of(p)
		owner = call("owned-by", p.anyOf(who))
		p.participant(who, "player")
	}
	t.zone = graveyard
	e := p.actOn(t, func(what *node) *node {
		moves := call("moves", and(what, owner))
		if p.says("library") {
			moves.with("from", word("library"))
		}
		return moves.with(pick(leaving, "from", "to"), word("graveyard"))
	})
	p.refuseIf(e.oneOrMore && owner != nil && !owner.args[0].is("you") || p.says("library") && owner == nil, "“one or more” for each player")
	if leaving {
		p.moved(p.referents[len(p.referents)-1], elsewhere, nil)
	}
	return e
}

func moments() {
	begins := func(step string, of *node) event { return event{pattern: call("beginning-of", word(step), of)} }
	// inTurnOf lets "that player" be the one whose turn it is.
	inTurnOf := func(p phrase, step string, t thing) event {
		pattern := begins(step, p.anyOf(t))
		if t.referent != nil {
			t.referent.now = constant(p.that("player"))
		}
		p.participant(t, "player")
		return pattern
	}
	eachPlayer := func(p phrase) thing {
		return thing{kind: kind{sort: players}, quantity: some, selected: word(pick(p.says("opponent"), "opponent", "player"))}
	}
	moment.is("the beginning of [each of] <whose> <step>", func(p phrase) event { return inTurnOf(p, stepName.of(p), whose.of(p)) })
	moment.is("the beginning of each (player | opponent) 's <step>", func(p phrase) event { return inTurnOf(p, stepName.of(p), eachPlayer(p)) })
	moment.is("the beginning of each other player's <step>", func(p phrase) event {
		return inTurnOf(p, stepName.of(p), thing{kind: kind{sort: players}, quantity: some, selected: and(word("player"), not(you()))})
	})
	moment.is("the beginning of the <step> of <person>", func(p phrase) event { return inTurnOf(p, stepName.of(p), person.of(p)) })
	moment.is("the beginning of (each | the) <step>", func(p phrase) event { return begins(stepName.of(p), word("player")) })
	moment.is("the beginning of combat on your turn", func(phrase) event { return begins("beginning-of-combat", you()) })
	moment.is("the beginning of combat on each (player | opponent) 's turn", func(p phrase) event {
		return inTurnOf(p, "beginning-of-combat", eachPlayer(p))
	})
	moment.is("the beginning of each combat", func(phrase) event { return begins("beginning-of-combat", word("player")) })
	moment.is("end of combat on your turn", func(phrase) event { return begins("end-of-combat", you()) })
	moment.is("end of combat", func(phrase) event { return begins("end-of-combat", word("player")) })
}

func happenings() {
	// permanent is the subject of a verb that only a permanent can have.
	permanent := func(p phrase) *node {
		p.require(p.subject.sort == permanents, "a verb with the wrong sort of subject")
		return p.anyOf(p.subject)
	}
	// other lowers the second party to an event.
	other := func(p phrase, want sort, role string) *node {
		if !nounPhrase.in(p) {
			return nil
		}
		p.clause++
		t := p.thing(0, want)
		if len(nounPhrase.each(p)) > 1 {
			second := p.thing(1, want)
			t = thing{kind: t.or(second.kind), quantity: some, selected: or(p.matching(t), p.matching(second))}
		}
		p.clause--
		p.require(t.quantity != every, "an event of all of a group")
		selector := p.matching(t)
		if t.referent == nil {
			p.participant(t, role)
		}
		return selector
	}
	for pattern, h := range map[string]struct {
		name string
		to   zone
	}{
		"enter~ [the battlefield]": {name: "enters"}, "attack~": {name: "attacks"}, "block~": {name: "blocks"},
		"become~ blocked": {name: "becomes-blocked"}, "become~ tapped": {name: "becomes-tapped"}, "become~ untapped": {name: "becomes-untapped"},
		"is tapped for mana": {name: "tapped-for-mana"}, "leave~ the battlefield": {"leaves", elsewhere},
		"die~ | (is | are) put into a graveyard from the battlefield": {"dies", graveyard},
	} {
		happens.is(pattern, func(p phrase) happening { return happening{call(h.name, permanent(p)), "object", h.to} })
	}
	happens.is("(is | are) put into (your | an opponent's) graveyard from the battlefield", func(p phrase) happening {
		owner := word(pick(p.says("your"), "you", "opponent"))
		return happening{call("dies", and(permanent(p), call("owned-by", owner))), "object", graveyard}
	})
	happens.is("is put into a graveyard", func(p phrase) happening {
		p.refuseIf(p.subject.referent == p.self, "an object that goes to a graveyard from any zone")
		return happening{call("dies", permanent(p)), "object", graveyard}
	})
	happens.is("enters (tapped | untapped)", func(p phrase) happening {
		return happening{pattern: call("enters", and(permanent(p), word(p.lastWord()))), role: "object"}
	})
	happens.is("enter~ under <whose> control", func(p phrase) happening {
		return happening{pattern: call("enters", and(permanent(p), call("controlled-by", p.anyOf(whose.of(p))))), role: "object"}
	})
	happens.is("blocks <thing>", func(p phrase) happening {
		return happening{pattern: call("blocks", permanent(p)).with("attacker", other(p, permanents, "object")), role: "source"}
	})
	happens.is("[blocks or] becomes blocked by <thing>", func(p phrase) happening {
		subject, creature := permanent(p), other(p, permanents, "object")
		pattern := call("becomes-blocked", subject).with("by", creature)
		if p.says("blocks") {
			pattern = or(call("blocks", subject).with("attacker", creature), pattern)
		}
		return happening{pattern: pattern, role: "source"}
	})
	happens.is("deal~ [combat | noncombat] damage [to <thing> [or <thing>]]", func(p phrase) happening {
		p.require(p.subject.sort != cards, "a verb with the wrong sort of subject")
		p.hasAmount()
		pattern := call("deals-damage", p.matching(p.subject)).with("to", other(p, recipients, "object"))
		return happening{pattern: p.ofCombat(pattern), role: "source"}
	})
	happens.is("is dealt [combat | noncombat] damage", func(p phrase) happening {
		p.hasAmount()
		return happening{pattern: p.ofCombat(call("dealt-damage", permanent(p))), role: "object"}
	})
	happens.is("becomes the target of a spell [or ability] [<party> control~]", func(p phrase) happening {
		permanent(p)
		var by *node
		if !p.says("ability") {
			by = word("spell")
		}
		if party.in(p) {
			who := party.of(p)
			by = and(by, call("controlled-by", p.anyOf(who)))
			p.implyController(description{opposed: who.quantity == some}, call("controller-of", p.that("source")))
		}
		return happening{pattern: call("becomes-target", p.matching(p.subject)).with("of", by), role: "object"}
	})
	happens.is("crews <thing>", func(p phrase) happening {
		return happening{pattern: call("crews", permanent(p)).with("vehicle", other(p, permanents, "object")), role: "source"}
	})
}

func (p phrase) ofCombat(damage *node) *node {
	return damage.flag("combat", p.says("combat")).flag("noncombat", p.says("noncombat"))
}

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

func playerActs() {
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

// actOn is the event of a player acting on one object, or on one or more.
func (p phrase) actOn(t thing, pattern func(what *node) *node) event {
	p.require(t.quantity != every, "an event of all of a group")
	e := event{oneOrMore: t.orMore}
	t.orMore = false
	e.pattern = pattern(p.anyOf(t))
	if e.oneOrMore {
		p.mention(&referent{kind: t.kind})
	} else {
		p.participant(t, "object")
	}
	return e
}
