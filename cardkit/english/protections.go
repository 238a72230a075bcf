package english

import "slices"

// The qualities that protection and hexproof are from (CR 702.16a).

func init() {
	guardedFrom.is("<color>", func(p phrase) *node { return word(color.of(p)) })
	guardedFrom.is("<type> [and <type>]", func(p phrase) (from *node) {
		for _, t := range typeName.all(p) {
			p.require(t.plural || t.name == "Arcane", "a singular noun with no article")
			from = or(from, t.node())
		}
		return from
	})
	guardedFrom.is("<nominal> [<qualifier>]", func(p phrase) *node {
		d := nominal.of(p)
		p.require(d.plural && d.sort&(permanents|spells) != 0, "a singular noun with no article")
		p.require(qualifying.in(p) || len(d.terms) > 1 || d.head != "", "a quality that is read twice")
		p.require(!slices.ContainsFunc(qualifying.each(p), func(q phrase) bool { return q.firstWord() != "that" && q.firstWord() != "of" }), "a qualifier that belongs to a nearer noun")
		p.qualify(&d)
		p.refuseIf(d.place != nil || d.qualities().mentions("this", "other", "attached", "you"), "protection from what depends on another object")
		return d.selector()
	})
	qualifying.is("that were cast this turn", func(p phrase) qualifier {
		p.require(p.text.words[p.tree.Start-1] == "permanents", "a verb with the wrong sort of subject")
		return qualifier{term: and(word("was-cast"), where(happened(call("enters", it()))))}
	})
	guardedFrom.is("all colors | each color", func(phrase) *node { return not(word("colorless")) })
	guardedFrom.is("everything", func(phrase) *node { return anything() })              // CR 702.16j
	guardedFrom.is("each of your opponents | the chosen player", func(p phrase) *node { // CR 702.16k
		if p.says("chosen") {
			return call("controlled-by", p.choice("player"))
		}
		return call("controlled-by", word("opponent"))
	})
	guardedFrom.is("the color of your choice", func(p phrase) *node {
		v := p.variable("color")
		p.emit(call("choose-color", you(), v))
		return v
	})
	guardedFrom.is("(the chosen | that) color", func(p phrase) *node {
		p.require(p.says("chosen") || p.chosen["color"] != nil, "a color that was not chosen")
		return p.choice("color")
	})
	guardedFrom.is("the chosen [card] name", func(p phrase) *node { return call("named", p.choice("name")) })
	guardedFrom.is("its colors | each of its colors", func(phrase) *node { return call("shares-color", word("this")) })
	guardedFrom.is("mana value <comparison>", func(p phrase) *node {
		p.refuseIf(!number.in(comparison.each(p)[0]), "protection from what depends on another object")
		return where(comparison.of(p).on(call("mana-value", it())))
	})
}
