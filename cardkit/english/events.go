package english

import (
	"cmp"
	"slices"
)

// An event is what a triggered ability or a replacement effect waits for.
type event struct {
	pattern    *node
	oneOrMore  bool
	eachPlayer bool  // "one or more" is counted for each player
	when       *node // must hold as it happens
	first      bool  // only the first in a turn counts
	each       bool  // it counts once for each counter or token
	about      *node // an object that its words name, and that takes no part in it
}

// A happening is an event's verb, with all that follows it.
type happening struct {
	pattern *node
	role    string // the part of the event that its subject is: "object" or "source"
	to      zone   // where its subject goes, if it leaves the battlefield
	when    *node
	atOnce  bool // it is one event for "one or more" other things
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
	p.noteSpell(e)
	return e
}

// noteSpell lets the words that follow speak of what a spell that is cast will become.
func (p phrase) noteSpell(e event) {
	if p.castSpell = nil; e.pattern.is("casts") && !e.pattern.args[1].is("this") {
		p.castSpell = p.that("object")
	}
}

func init() {
	trigger.is("<thing> [or <thing>] (<happening> [or <happening>] | <happening> , <happening> , or <happening>)", lowerObjectEvent)
	trigger.is("<self> and/or one or more other <description> <happening>", func(p phrase) event {
		this, d := p.current(self.of(p)), p.describing(permanents)
		p.require(d.plural, "a noun that doesn't agree with its number")
		all := thing{kind: d.kind, quantity: some, selected: or(this, and(word("other"), d.selector()))}
		var h happening
		p.about(all, func(p phrase) *node { h = happens.of(p); return nil })
		p.refuseIf(h.to != nowhere || h.when != nil || h.atOnce, "two events with conditions of their own")
		return p.severalAtOnce(event{pattern: h.pattern, oneOrMore: true}, all, h.role)
	})
	trigger.is("<party> <act> [or <act> | , <act> , or <act>]", func(p phrase) event { return p.acted(party.of(p)) })
	trigger.is("(you're | <party> is) dealt [combat | noncombat] damage", func(p phrase) event {
		who := youThing()
		if party.in(p) {
			who = party.of(p)
		}
		p.hasAmount()
		p.participant(who, "player")
		return event{pattern: p.ofCombat(call("dealt-damage", p.anyOf(who)))}
	})
	trigger.is("<fact>", func(p phrase) event { // CR 603.8
		holds := fact.of(p)
		p.require(!holds.mentions("happened", "times", "total", "during") && (!holds.is("is") || holds.mentions("where")) && p.text.words[p.tree.Start-1] != ",",
			"an event that is read as a state")
		return event{pattern: call("state", holds)}
	})

	trigger.is("<simple> and <tally> <description> attack", func(p phrase) event {
		attacker, bound := p.current(simple.of(p)), tally.of(p)
		p.clause++
		others := p.describing(permanents).selector()
		others = and(others, pick(attacker.is("this"), word("other"), not(attacker)), word("attacking"))
		return event{pattern: call("attacks", attacker), when: bound.on(call("count", others))}
	})
	trigger.is("(<thing> <happening> | <party> <act> | <counting>) for the first time (each turn | during each of (your | their) turns)", lowerFirstTime)
	trigger.is("<thing> attacks alone", func(p phrase) event {
		e := p.actOn(p.thing(0, permanents), func(what *node) *node { return call("attacks", what) })
		e.when = call("=", call("count", word("attacking")), integer(1)) // CR 506.5
		return e
	})
	trigger.is("<thing> (leave~ <whose> graveyard | (is | are) put into (a | <whose>) graveyard from (anywhere | your library))", lowerGraveyardEvent)

	occasion.is("at <moment>", moment.of)
	occasion.is("(when | whenever) <event> [<timing> | during each opponent's turn | while (<condition> | <adjective>)]", func(p phrase) event {
		e := trigger.of(p)
		e.when = and(e.when, timing.of(p))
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
		leading := pick(moment.in(p), moment, trigger)
		switch p.alone(2) {
		case 0:
			return leading.of(p)
		case 1:
			p.carrySubject(leading.each(p)[0])
			return occasion.of(p)
		}
		first := leading.of(p)
		second := occasion.of(p)
		p.refuseIf(!first.isPlain() || !second.isPlain() || p.from != nowhere, "two events with conditions of their own")
		p.referents, p.amounts = slices.DeleteFunc(p.referents, func(r *referent) bool { return !r.isSelf }), nil
		if p.self.was != nil {
			p.self.now, p.self.zone = nil, elsewhere
		}
		p.mention(&referent{kind: kind{sort: objects}}) // "it" may be what only one of the events has
		return event{pattern: or(first.pattern, second.pattern)}
	})

	occasion.is("(when | whenever) <event> or <event>", func(p phrase) event {
		p.require(!trigger.each(p)[0].isState() && !trigger.each(p)[1].isState(), "an event that is read as a state")
		at := p.alone(2)
		p.require(at >= 0, "two events with conditions of their own")
		return trigger.nth(p, at)
	})

	moments()
}

func (p phrase) isState() bool { return len(p.tree.Kids) == 1 && fact.in(p) }

// isPlain reports whether an event is all said by its pattern, and so can be joined with another.
func (e event) isPlain() bool { return e == event{pattern: e.pattern} }

// beginsWithSelf reports whether a phrase begins with this object.
func (p phrase) beginsWithSelf() bool {
	return p.firstWord() == "this" || ownName.scan(p.text, p.tree.Start) > p.tree.Start
}

// carrySubject lets "it" mean this object, if an event that is left out was about that.
func (p phrase) carrySubject(earlier phrase) {
	if earlier.beginsWithSelf() {
		p.mention(p.self)
		p.clause++
	}
}

func lowerFirstTime(p phrase) (e event) {
	switch {
	case party.in(p):
		who := party.of(p)
		e = p.acted(who)
		e.eachPlayer = who.quantity == some
	case counting.in(p):
		e = counting.of(p)
		p.refuseIf(!e.pattern.args[0].is("this"), "the first of events that befall several objects")
	default:
		e = lowerObjectEvent(p)
		p.refuseIf(!e.pattern.args[0].is("this", "attached", "that-object") && !e.pattern.is("deals-damage") && !e.oneOrMore || e.eachPlayer || e.pattern.is("deals-damage") && !e.pattern.args[0].is("this"),
			"the first of events that befall several objects")
	}
	p.refuseIf(e.when != nil || e.each, "the first of events with a condition")
	if p.says("during") {
		e.when = call("during", word("turn")).with("of", pick(p.says("your"), you(), p.that("player")))
	}
	if !e.oneOrMore { // of several that happen together, only one is meant
		p.amounts = nil
		p.referents = slices.DeleteFunc(p.referents, func(r *referent) bool {
			return r.sort != players && r.now != nil && r.now().event == p.events && !e.pattern.is("casts", "becomes-target")
		})
	}
	e.first, e.oneOrMore = true, true
	return e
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
	worn := second.referent != nil && second.referent == p.host
	p.require((second.quantity == some || worn) && second.single() && !t.plural, "a list of several things in an event")
	if worn {
		p.referents, p.host = slices.DeleteFunc(p.referents, func(r *referent) bool { return r == p.host }), nil
	}
	both := thing{kind: t.or(second.kind), quantity: some, selected: or(pick(t.sort == second.sort, p.anyOf, p.matching)(t), p.matching(second))}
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
	p.refuseIf(len(all) > 1 && slices.ContainsFunc(all, func(h happening) bool { return h.when != nil || h.atOnce }) || e.oneOrMore && first.when != nil, "two events with conditions of their own")
	if e.when = first.when; first.atOnce {
		p.refuseIf(!e.oneOrMore && t.quantity != named, "“one or more” for each of several objects")
		e.pattern, e.oneOrMore, p.amounts = first.pattern, true, nil
		return e
	}
	for _, h := range all {
		e.pattern = or(e.pattern, h.pattern)
		if h.role != first.role {
			first.role = ""
		}
		if h.to != first.to {
			first.to = elsewhere
		}
	}
	if e.oneOrMore && len(all) == 1 && first.to == nowhere {
		return p.severalAtOnce(e, t, first.role)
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

// severalAtOnce completes an event of one or more objects, which the words that follow can speak of together.
func (p phrase) severalAtOnce(e event, t thing, role string) event {
	whom := cmp.Or(e.pattern.arg("to"), e.pattern.arg("defender"))
	p.refuseIf(e.pattern.is("deals-damage") && !whom.is("you", "player", "opponent") || whom.is("|"), "“one or more” for each recipient")
	e.eachPlayer = whom.is("player", "opponent")
	p.referents = slices.DeleteFunc(p.referents, func(r *referent) bool {
		return r != t.referent && r.now().event == p.events && (!e.eachPlayer || r.sort != players || r.isImplied)
	})
	if !e.pattern.is("deals-damage") {
		p.amounts = []lazy{constant(call("count", p.that(role)))}
	} else {
		p.amounts = nil // "that many" might be the creatures or the damage
	}
	p.mention(&referent{kind: t.kind, now: constant(p.that(role))})
	return e
}

// lowerGraveyardEvent reads cards leaving a graveyard, or arriving there from a zone that may not be the battlefield (CR 603.6c).
func lowerGraveyardEvent(p phrase) event {
	leaving := p.says("leave", "leaves")
	if p.beginsWithSelf() {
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
	if e.oneOrMore && !leaving {
		p.foundTogether()
	}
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
		if p.participant(t, "player"); p.host != nil && pattern.pattern.mentions("attached") && p.ability == nil {
			p.host.now, pattern.about = constant(p.that("object")), word("attached")
		}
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
	moment.is("the beginning of <whose> second main phase", func(p phrase) event {
		e := inTurnOf(p, "postcombat-main", whose.of(p))
		e.when = call("=", call("times", begins("main", word("player")).pattern), integer(2)) // CR 505.1b
		return e
	})
	moment.is("the beginning of combat on your turn", func(phrase) event { return begins("beginning-of-combat", you()) })
	moment.is("the beginning of combat on each (player | opponent) 's turn", func(p phrase) event {
		return inTurnOf(p, "beginning-of-combat", eachPlayer(p))
	})
	moment.is("the beginning of each combat", func(phrase) event { return begins("beginning-of-combat", word("player")) })
	moment.is("[the] end of combat [on your turn]", func(p phrase) event { return begins("end-of-combat", word(pick(p.says("your"), "you", "player"))) })
}

// actOn is the event of a player acting on one object, or on one or more.
func (p phrase) actOn(t thing, pattern func(what *node) *node) event {
	p.require(t.quantity != every, "an event of all of a group")
	e := event{oneOrMore: t.orMore}
	t.orMore = false
	e.pattern = pattern(p.anyOf(t))
	if e.oneOrMore {
		p.mention(&referent{kind: t.kind})
		p.amounts = []lazy{constant(call("count", p.that("object")))}
	} else {
		p.participant(t, "object")
	}
	return e
}
