package english

import "slices"

// What is asked of cards: their faces, costs and names, and the kinds that a player chooses among.

func parity(odd bool, value *node) *node {
	return call(pick(odd, ">", "="), value, call("*", integer(2), call("divide-down", value, integer(2))))
}

func init() {
	adjective.is("double-faced", func(phrase) *node { return word("double-faced") })
	property.is("an adventure", func(phrase) qualifier { return qualifier{term: word("adventurer")} })
	property.is("mana cost <mana> [or <mana>]", func(p phrase) (q qualifier) {
		for _, cost := range mana.all(p) {
			q.term = or(q.term, call("costing", word(cost)))
		}
		return q
	})
	property.is("mana value <numeral> or <numeral>", func(p phrase) qualifier {
		is := func(i int) *node { return call("=", call("mana-value", it()), integer(numeral.nth(p, i))) }
		return qualifier{term: where(or(is(0), is(1)))}
	})
	property.is("the same mana value as <thing>", func(p phrase) qualifier {
		like := p.bearer()
		p.refuseIf(like.several(), "what is shared with several objects")
		return qualifier{term: where(call("=", call("mana-value", it()), call("mana-value", p.lastKnown(like))))}
	})
	state.is("doesn't have the same name as <thing> or <thing>", func(p phrase) *node {
		subject := p.lastKnown(p.subject)
		return call("is", subject, not(call("shares-name", or(p.matching(p.thing(0, objects)), p.matching(p.thing(1, objects))))))
	})
	state.is("(is | 's) still on the battlefield", func(p phrase) *node { return call("is", p.lastKnown(p.subject), word("permanent")) })
	qualifying.is("named <name> or <name>", func(p phrase) qualifier {
		return qualifier{term: or(call("named", cardName.nth(p, 0)), call("named", cardName.nth(p, 1)))}
	})
	qualifying.is("other than [a] basic land card~", func(phrase) qualifier { return qualifier{term: not(and(word("basic"), word("land")))} })
	qualifying.is("you own and control", func(phrase) qualifier {
		return qualifier{term: and(call("owned-by", you()), call("controlled-by", you()))}
	})
	qualifying.is("in it", func(p phrase) qualifier {
		return qualifier{group: p.only(p.candidates(func(r *referent) bool { return r.isA("hand") }))}
	})
	nominal.is("<adjective> (or | and/or) <type> <head>", func(p phrase) description {
		d, t := headNoun.of(p), typeName.of(p)
		p.require(t.singular && len(d.terms) == 0, "a plural before a noun")
		d.singular, d.terms, d.listed = !d.plural, []*node{or(adjective.of(p), t.node())}, []string{t.name}
		d.settleZone()
		return d
	})
	fact.is("<owning> mana value is (odd | even)", func(p phrase) *node {
		return parity(p.says("odd"), call("mana-value", p.lastKnown(p.owner(objects, ""))))
	})
	fact.is("(a | your) (library | graveyard) has <tally> cards in it", func(p phrase) *node {
		bound, z := tally.of(p), pick(p.says("library"), library, graveyard)
		p.require(p.text.words[tally.each(p)[0].tree.Start] != "no" || p.says("a"), "an empty library that is read twice")
		if p.says("your") {
			return bound.on(call("count", placeOf(z, you()).selector))
		}
		return call("exists", and(word("player"), where(bound.on(call("count", placeOf(z, it()).selector)))))
	})
	fact.is("you <claim> or <claim>", func(p phrase) *node {
		return p.about(youThing(), func(p phrase) *node { return or(claim.all(p)...) })
	})
	chosenKinds()
}

// chosenKinds reads choices among a few kinds of card, which are answered as modes in the order given.
func chosenKinds() {
	choose := func(p phrase, what string, kinds ...*node) {
		v := pick(p.entering, word("@"+what), p.variable(what))
		var ways []*node
		var fits *node
		for i, k := range kinds {
			ways, fits = append(ways, list(call("let", v, integer(i+1)))), or(fits, and(k, where(call("=", v, integer(i+1)))))
		}
		p.emit(oneOfThese(p.oneActor(), ways...))
		if p.chose(what, fits); p.entering {
			p.refuseIf(what != "type" || p.keptType != nil, "a kind of card that is chosen for good")
			p.keptType = fits
		}
	}
	cardTypes := func(p phrase) (names []string) {
		for _, t := range typeName.all(p) {
			p.require(t.singular && isCardType(t.name) && !slices.Contains(names, t.name), "a list of what are not card types")
			names = append(names, t.name)
		}
		return names
	}
	does(deed, "choose~ (<type> | <type> , {<type> ,} <type> ,) or <type>", func(p phrase) { choose(p, "type", words(cardTypes(p))...) })
	does(deed, "choose~ a card type other than <type> [or <type>]", func(p phrase) {
		barred := cardTypes(p)
		choose(p, "type", words(slices.DeleteFunc(slices.Clone(cardTypeWords), func(t string) bool { return slices.Contains(barred, t) }))...)
	})
	does(deed, "choose~ a card type", func(p phrase) { choose(p, "type", words(cardTypeWords)...) })
	does(deed, "choose~ a permanent type", func(p phrase) {
		choose(p, "type", words([]string{"artifact", "battle", "creature", "enchantment", "land", "planeswalker"})...)
	})
	does(deed, "choose~ land or nonland", func(p phrase) { choose(p, "kind", word("land"), not(word("land"))) })
	does(deed, "choose~ odd or even", func(p phrase) {
		v := p.variable("odd")
		p.refuseIf(p.entering, "a kind of card that is chosen for good")
		p.emit(oneOfThese(p.oneActor(), list(call("let", v, integer(1))), list(call("let", v, integer(0)))))
		p.chose("quality", v)
	})
	qualifying.is("of the chosen kind", func(p phrase) qualifier { return qualifier{term: p.choice("kind")} })
	property.is("<statistic> of the chosen quality", func(p phrase) qualifier {
		s := statistic.of(p)
		value := call(s, it())
		left := call("-", value, call("*", integer(2), call("divide-down", value, integer(2))))
		return qualifier{term: where(call("=", left, p.choice("quality"))), forCreatures: s != "mana-value"}
	})
	does(deed, "choose~ any card name", func(p phrase) { p.emit(call("choose-name", p.oneActor(), p.newChoice("name"))) })
	does(deed, "choose~ a card name other than a basic land card name", func(p phrase) {
		p.emit(call("choose-name", p.oneActor(), p.newChoice("name")).with("what", not(and(word("basic"), word("land")))))
	})
}
