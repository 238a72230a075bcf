package english

// How a spell was cast: from where, with which costs and for what mana.

var castFrom = newCategory[func(by *node) *node]("cast-from")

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
			spell = p.pronoun(false)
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
