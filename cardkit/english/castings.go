package english

import "strings"

// How a spell was cast: from where, with which costs and for what mana.

var (
	castFrom     = newCategory[func(by *node) *node]("cast-from")
	symbolsSpent = newCategory[*node]("symbols-spent") // how often some symbols were spent
)

func kickers(each func(keyword *node) *node) (single, multiple *node) { // CR 702.33c
	return each(word("kicker")), each(word("multikicker"))
}

func init() {
	adjective.is("kicked", func(phrase) *node {
		return or(kickers(func(keyword *node) *node { return word("paid").with("keyword", keyword) }))
	})
	state.is("was kicked with its <mana> kicker", func(p phrase) *node {
		return call("is", p.lastKnown(p.subject), word("paid").with("keyword", word("kicker")).with("cost", word(mana.of(p))))
	})
	counted.is("time~ <thing> was kicked", func(p phrase) *node {
		spell := p.castObject()
		single, multiple := kickers(func(keyword *node) *node { return call("times-paid", spell).with("keyword", keyword) })
		return call("+", single, multiple)
	})

	from := func(z zone, owner *node) func(*node) *node {
		return func(by *node) *node { return and(word("was-cast").with("from", word(string(z))).with("by", by), owner) }
	}
	castFrom.is("your (hand | graveyard | library)", func(p phrase) func(*node) *node { return from(zone(p.lastWord()), call("owned-by", you())) })
	castFrom.is("a graveyard | exile", func(p phrase) func(*node) *node { return from(zone(p.lastWord()), nil) })
	castFrom.is("anywhere other than your hand", func(phrase) func(*node) *node {
		return func(by *node) *node {
			return and(word("was-cast").with("by", by), not(from(hand, call("owned-by", you()))(nil)))
		}
	})
	wasCast := func(p phrase, by *node) *node {
		if castFrom.in(p) {
			return castFrom.of(p)(by)
		}
		return word("was-cast").with("by", by)
	}
	state.is("(was | wasn't) cast [from <cast-from>]", func(p phrase) *node {
		p.refuseIf(p.subject.sort == cards && p.subject.referent != p.self, "a card that was cast")
		return call("is", p.lastKnown(p.subject), negatedIf(p.says("wasn't"), wasCast(p, nil)))
	})
	claim.is("[didn't] cast (it | this spell) [from <cast-from>]", func(p phrase) *node {
		p.require(p.subject.selected.is("you"), "a verb that doesn't agree with its subject")
		spell := p.self
		if p.says("it") {
			outer := p.want
			p.want = permanents | spells
			p.clause++ // it may be what the same condition has just spoken of
			spell = p.pronoun(false)
			p.clause--
			p.want = outer
		}
		return call("is", p.lastKnown(p.recall(spell)), negatedIf(p.says("didn't"), wasCast(p, you())))
	})
	playerAct.is("cast~ (a | an | another) <description> from <cast-from>", func(p phrase) event {
		d := p.description(p.says("another"))
		p.require(d.sort == spells && d.singular && d.place == nil, "a verb with the wrong sort of object")
		e := event{pattern: call("casts", p.subject.selected, and(d.selector(), wasCast(p, nil)))}
		p.participant(thing{kind: d.kind, selected: d.selector()}, "object")
		return e
	})

	claim.is("[has | have | haven't | hasn't | didn't] cast <existing> from <cast-from> this turn", func(p phrase) *node {
		e := existing.of(p)
		p.require(e.sort == spells && e.place == nil, "a verb with the wrong sort of object")
		casts := call("casts", p.current(p.subject), and(e.selector(), wasCast(p, nil)))
		return negatedIf(p.says("haven't", "hasn't", "didn't"), e.on(times(casts)))
	})
	manaUse.is("cast <thing> from <cast-from>", func(p phrase) *node {
		such := p.anyOf(p.thing(0, spells))
		p.refuseIf(such.mentions("has"), "an ability that a card may have only until it is cast")
		return and(such, wasCast(p, nil))
	})
	does(clause, "(it | that spell) gains <abilities> [<duration>]", func(p phrase) {
		p.require(p.castSpell != nil && !p.static, "a reference to nothing that is known")
		p.require(p.says("that") || len(p.candidates(func(r *referent) bool { return r.sort&(permanents|cards) != 0 })) == 0, "a spell for what may be a permanent")
		p.refuseIf(p.fronted != nil || len(p.candidates(func(r *referent) bool { return r.sort == spells })) != 1, "a reference with “that” that has two candidates")
		spell := p.current(p.recall(p.demonstrative(kind{sort: spells})))
		p.emit(p.gainedBySpell(spell))
	})
	counted.is("<symbols-spent>", symbolsSpent.of)
	does(body, "for each <symbols-spent> , <body>", func(p phrase) { p.soManyTimes(symbolsSpent.of(p)) })
	symbolsSpent.is("<mana> spent to cast <thing>", func(p phrase) *node {
		symbols := mana.of(p)
		one, n := symbols[:len("{W}")], strings.Count(symbols, "{")
		p.refuseIf(strings.Repeat(one, n) != symbols || !strings.ContainsAny(one, "WUBRGC"), "a count of mana that is not of one type")
		spent := call("mana-spent", p.castObject()).with("of", word(one))
		return pick(n == 1, spent, call("divide-down", spent, integer(n)))
	})

	measure.is("the amount of mana spent to cast <thing>", func(p phrase) *node { return call("mana-spent", p.castObject()) })
	counted.is("mana spent to cast <thing>", func(p phrase) *node { return call("mana-spent", p.castObject()) })
	fact.is("<tally> colors of mana were spent to cast <thing>", func(p phrase) *node { return tally.of(p).on(call("colors-spent", p.castObject())) })
	counted.is("color~ of mana spent to cast <thing>", func(p phrase) *node { return call("colors-spent", p.castObject()) })
	fact.is("<tally> mana was spent to cast <thing>", func(p phrase) *node {
		spent := call("mana-spent", p.castObject())
		p.amounts = append(p.amounts, constant(spent))
		return tally.of(p).on(spent)
	})
}

// castObject lowers the one spell, or the permanent that it became, whose casting is asked about.
func (p phrase) castObject() *node {
	t := p.bearer()
	p.require(t.referent != nil && !t.plural, "the casting of several objects")
	p.refuseIf(t.sort == cards && t.referent.wasIn != battlefield && t.referent.wasIn != stack, "a card that was cast")
	return p.lastKnown(t)
}
