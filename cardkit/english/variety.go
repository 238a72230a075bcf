package english

import "strings"

// What objects have in common, and how many different values they have.

var (
	sharable = newCategory[string]("sharable")
	varying  = newCategory[func(group *node) *node]("varying") // counts the different values in a group
)

func init() {
	adjective.is("multicolored | monocolored", func(p phrase) *node { return word(p.firstWord()) })
	quality.is("one or more colors", func(phrase) *node { return not(word("colorless")) })
	guardedFrom.is("multicolored | monocolored", func(p phrase) *node { return word(p.firstWord()) })

	sharable.means("(a | at least one) color", "shares-color")
	sharable.means("(a | at least one) card type", "shares-card-type")
	sharable.means("(a | at least one) creature type", "shares-creature-type")
	const shares = "[doesn't | don't] share~ <sharable> with <thing>"
	shared := func(p phrase) *node { return negatedIf(p.says("doesn't", "don't"), p.likeness(sharable.of(p))) }
	qualifying.is("that "+shares, func(p phrase) qualifier { return qualifier{term: shared(p)} })
	state.is(shares, func(p phrase) *node { return call("is", p.lastKnown(p.subject), shared(p)) })
	property.is("the same name as <thing>", func(p phrase) qualifier { return qualifier{term: p.likeness("shares-name")} })

	for pattern, name := range map[string]string{
		"color~": "colors-among", "card type~": "card-types-among", "basic land type~": "basic-land-types-among",
	} {
		varying.means(pattern, func(group *node) *node { return call(name, group) })
	}
	for pattern, name := range map[string]string{"[different] mana value~": "mana-value", "different power~": "power"} {
		varying.means(pattern, func(group *node) *node { return call("distinct", group, call(name, it())) })
	}
	varying.means("different name~", func(group *node) *node { return call("names-among", group) })
	among := func(p phrase) *node {
		t := p.thing(0, objects)
		p.refuseIf(t.how.stale, "objects that have moved since they were described")
		return varying.of(p)(p.anyOf(t))
	}
	counted.is("<varying> among <thing>", among)
	fact.is("there are <tally> <varying> among <thing>", func(p phrase) *node { return tally.of(p).on(among(p)) })
	claim.is("control~ <tally> <description> with <varying>", func(p phrase) *node {
		bound, d := tally.of(p), p.describing(permanents)
		p.require(varying.each(p)[0].firstWord() == "different" && d.plural, "a count that is read as a quality")
		p.refuseIf(bound.operator != ">=", "at most some number of things that differ")
		return bound.on(varying.of(p)(and(d.selector(), call("controlled-by", p.current(p.subject)))))
	})

	devotion := func(p phrase) *node { return call("devotion", you(), list(words(color.all(p))...)) }
	measure.is("your devotion to <color> [and <color>]", devotion)
	fact.is("your devotion to <color> [and <color>] is <comparison>", func(p phrase) *node { return comparison.of(p).on(devotion(p)) })
}

// likeness is the selector for what has something in common with p's noun phrase.
func (p phrase) likeness(selector string) *node {
	with := p.bearer()
	p.refuseIf(with.plural || with.how.stale, "what is shared with several objects")
	return call(selector, p.anyOf(with))
}

// likeAnother makes "another", in what a permanent shares with another, mean other than that permanent.
func likeAnother(term *node) *node {
	if term.is("!") {
		return not(likeAnother(term.args[0]))
	}
	if !strings.HasPrefix(term.head, "shares-") || !term.args[0].is("&") || !term.args[0].args[0].is("other") {
		return term
	}
	return where(call("exists", and(not(it()), and(term.args[0].args[1:]...), call(term.head, it()))))
}
