package english

import "slices"

// Objects changing zones, as events and as what has happened this turn.

// An origin is the zones that an object may have come from.
type origin struct {
	zones []zone
	owner *node // the term for whose it must be, if any
}

var whence = newCategory[origin]("origin")

// moves is the event of objects going from there to a zone.
func (o origin) moves(what *node, to zone) (event *node) {
	for _, from := range o.zones {
		event = or(event, call("moves", and(what, o.owner)).with("from", pick(from == nowhere, nil, word(string(from)))).with("to", word(string(to))))
	}
	return event
}

// cameFrom is the term for permanents that have entered from there this turn.
func (o origin) cameFrom() *node { return where(happened(o.moves(it(), battlefield))) }

func ownedBy(p phrase) *node { return pick(p.says("your"), call("owned-by", you()), nil) }

func init() {
	origins()
	zoneEvents()
	zoneHistory()
	forcedDiscards()
}

func origins() {
	all := []zone{battlefield, stack, hand, library, graveyard, exile, command}
	whence.is("(your | a) <zone> [(or | and/or) [your] <zone>]", func(p phrase) origin {
		p.require(p.firstWord() == "your" || len(zoneName.each(p)) == 1, "the wrong possessive")
		return origin{zoneName.all(p), ownedBy(p)}
	})
	whence.means("exile", origin{zones: []zone{exile}})
	whence.means("graveyards and/or the battlefield", origin{zones: []zone{graveyard, battlefield}})
	whence.is("anywhere other than the battlefield", func(phrase) origin {
		return origin{zones: slices.DeleteFunc(slices.Clone(all), func(z zone) bool { return z == battlefield || z == graveyard })}
	})
}

func zoneEvents() {
	permanent := func(p phrase) *node {
		p.require(p.subject.sort == permanents, "a verb with the wrong sort of subject")
		return p.anyOf(p.subject)
	}
	leaving := origin{zones: []zone{battlefield}}
	happens.is("(is | are) (put into exile [from the battlefield] | exiled from the battlefield)", func(p phrase) happening {
		p.refuseIf(p.subject.referent == p.self && !p.says("battlefield"), "an object that goes to exile from any zone")
		return happening{pattern: leaving.moves(permanent(p), exile), role: "object", to: exile}
	})
	happens.is("(is | are) returned to [your | its owner's | a player's] hand [from the battlefield]", func(p phrase) happening {
		if p.says("player") {
			p.someone(call("owner-of", p.that("object")))
		}
		return happening{pattern: leaving.moves(and(permanent(p), ownedBy(p)), hand), role: "object", to: hand}
	})
	happens.is("(is | are) put into (an opponent's | a player's) graveyard | (is | are) put into a player's graveyard from the battlefield", func(p phrase) happening {
		p.someone(call("owner-of", p.that("object")))
		return happening{pattern: call("dies", and(permanent(p), pick(p.says("opponent"), call("owned-by", word("opponent")), nil))), role: "object", to: graveyard}
	})
	happens.is("enter~ from <origin>", func(p phrase) happening {
		return happening{pattern: call("enters", and(permanent(p), whence.of(p).cameFrom())), role: "object"}
	})

	// arriving is the event of cards reaching a zone, where the words that follow find them.
	arriving := func(p phrase, to zone, pattern func(what *node) *node) event {
		t := p.thing(0, cards|unplaced)
		p.require(t.quantity == some && t.zone == nowhere, "two places for one noun")
		t.zone = to
		e := p.actOn(t, pattern)
		if e.oneOrMore {
			p.foundTogether()
		}
		return e
	}
	trigger.is("<thing> (is | are) put into exile [from <origin>]", func(p phrase) event {
		from := whence.of(p)
		if !whence.in(p) {
			from.zones = []zone{nowhere}
		}
		e := arriving(p, exile, func(what *node) *node { return from.moves(what, exile) })
		p.refuseIf(e.oneOrMore && slices.Contains(from.zones, library) && len(from.zones) > 1, "“one or more” of events that are seen at different times")
		p.referents[len(p.referents)-1].now = nil // from some zones the event is of the card as it was
		return e
	})
	trigger.is("<thing> (is | are) put into (a | your) graveyard from <origin>", func(p phrase) event {
		p.require(p.text.written(whence.each(p)[0].tree.Start, p.tree.End) != "your library", "an event that is read twice")
		from := whence.of(p)
		p.refuseIf(slices.Contains(from.zones, battlefield), "a card that dies")
		return arriving(p, graveyard, func(what *node) *node { return from.moves(and(what, ownedBy(p)), graveyard) })
	})
	trigger.is("<thing> (is | are) milled", func(p phrase) event {
		e := arriving(p, graveyard, func(what *node) *node { return call("mills", word("player")).with("what", what) })
		r := p.referents[len(p.referents)-1]
		p.record("milled", r.thing(), r.now)
		return e
	})
	playerAct.is("mill~ <thing>", func(p phrase) event {
		e := arriving(p, graveyard, func(what *node) *node { return call("mills", p.subject.selected).with("what", what) })
		e.eachPlayer = e.oneOrMore && !p.subject.selected.is("you")
		return e
	})
	playerAct.is("shuffle your library | shuffles their library", func(p phrase) event { return event{pattern: performs(p.subject.selected, "shuffle")} })
}

// foundTogether lets the words after an event of one or more cards speak of them, and of how many they are.
func (p phrase) foundTogether() {
	all := p.that("object")
	p.referents[len(p.referents)-1].now, p.amounts = constant(all), []lazy{constant(call("count", all))}
}

func zoneHistory() {
	past.is("entered from <origin>", func(p phrase) *node { return call("is", p.lastKnown(p.subject), whence.of(p).cameFrom()) })
	past.is("entered under your control", func(p phrase) *node {
		return happened(call("enters", and(p.lastKnown(p.subject), call("controlled-by", you()))))
	})
	qualifying.is("that (was | were) put there [from (anywhere | the battlefield | (a | their) library)] this turn", func(p phrase) qualifier {
		from := origin{zones: []zone{pick(p.says("battlefield"), battlefield, pick(p.says("library"), library, nowhere))}}
		return qualifier{term: and(placeOf(graveyard, nil).selector, where(happened(from.moves(pick(p.says("battlefield"), call("former", it()), it()), graveyard))))}
	})
	qualifying.is("that (was | were) milled this turn", func(phrase) qualifier {
		return qualifier{term: where(happened(call("mills", word("player")).with("what", call("former", it()))))}
	})
	qualifying.is("that you [cycled or] discarded this turn", func(phrase) qualifier { // cycling discards (CR 702.29a)
		return qualifier{term: where(happened(call("discards", you()).with("what", call("former", it()))))}
	})

	const buried = "put into (a graveyard | your graveyard | graveyards) from (the battlefield | anywhere | <origin>) this turn"
	burials := func(p phrase, d description) *node {
		from := whence.of(p)
		if !whence.in(p) {
			from.zones = []zone{pick(p.says("anywhere"), nowhere, battlefield)}
		}
		p.require(d.place == nil && d.sort == pick(p.says("battlefield"), permanents, cards), "a verb with the wrong sort of subject")
		return call("times", from.moves(and(d.selector(), ownedBy(p)), graveyard))
	}
	counted.is("<description> [that were] "+buried, func(p phrase) *node { return burials(p, p.description(false)) })
	fact.is("<existing> (was | were) "+buried, func(p phrase) *node {
		e := existing.of(p)
		return e.on(burials(p, e.description))
	})
	fact.is("<existing> (left your graveyard | (was | were) put into exile) this turn", func(p phrase) *node {
		e := existing.of(p)
		p.require(e.sort == cards && e.place == nil, "a verb with the wrong sort of subject")
		moves := call("moves", and(e.selector(), ownedBy(p)))
		return e.on(call("times", moves.with(pick(p.says("left"), "from", "to"), word(pick(p.says("left"), "graveyard", "exile")))))
	})
	fact.is("<existing> was put into your hand from the battlefield this turn", func(p phrase) *node {
		e := existing.of(p)
		p.require(e.sort == permanents, "a verb with the wrong sort of subject")
		return e.on(call("times", origin{[]zone{battlefield}, ownedBy(p)}.moves(e.selector(), hand)))
	})
}

// forcedDiscards reads what happens when an opponent's spell or ability has you discard this card.
func forcedDiscards() {
	const cause = "a spell or ability an opponent controls causes you to discard this card"
	discards := func() *node { return call("discards", you()).with("what", word("this")).with("by", word("opponent")) }
	does(ability, "if "+cause+" , put it onto the battlefield instead of putting it into your graveyard .", func(p phrase) {
		p.worksFrom(hand)
		p.addStatic(call("reroute", discards(), word("battlefield")))
	})
}
