package english

// The qualifiers that relate an object to others: in combat, by attachment, and by where it is.

// relation is what can follow a noun, or "is": "attacking you", "attached to a creature".
var relation = newCategory[*node]("relation")

func init() {
	relation.is("attacking (you | you or a planeswalker you control | one of your opponents | your opponents)", func(p phrase) *node {
		defender := word(pick(p.says("opponents"), "opponent", "you"))
		if p.says("planeswalker") {
			defender = or(defender, and(word("planeswalker"), call("controlled-by", you())))
		}
		return word("attacking").with("defender", defender)
	})
	relation.is("attacking (that | the chosen) (player | opponent)", func(p phrase) *node {
		if p.says("chosen") {
			return word("attacking").with("defender", p.choice("player"))
		}
		return word("attacking").with("defender", p.current(p.recall(p.player())))
	})
	relation.is("attacking enchanted player", func(p phrase) *node {
		p.refuseIf(!p.printsType("Aura") || p.granted, "what another object is attached to")
		return word("attacking").with("defender", word("attached"))
	})
	person.is("the monarch", func(phrase) thing {
		return thing{kind: kind{sort: players}, selected: and(word("player"), designated("monarch"))}
	})
	relation.is("(enchanted | equipped) by <thing>", func(p phrase) *node {
		t := p.thing(0, permanents)
		p.require(t.isA(pick(p.says("enchanted"), "Aura", "Equipment")), "a verb with the wrong sort of subject")
		worn := p.anyOf(t)
		p.refuseIf(worn.mentions("it"), "an attachment that is described by its host")
		return where(call("exists", and(worn, call("attached-to", it()))))
	})
	relation.is("controlled by <party>", func(p phrase) *node { return call("controlled-by", p.anyOf(party.of(p))) })
	qualifying.is("<relation>", func(p phrase) qualifier {
		term := relation.of(p)
		return qualifier{term: term, forCreatures: term.is("attacking"), opposed: term.is("controlled-by") && term.args[0].is("opponent", "player")}
	})
	quality.is("<relation>", relation.of)
	quality.is("attacking alone", func(phrase) *node { // CR 506.5
		return and(word("attacking"), where(call("=", call("count", word("attacking")), integer(1))))
	})
	quality.is("attached to <thing>", func(p phrase) *node { return call("attached-to", p.anyOf(p.thing(0, objects))) })
	quality.is("(blocking | blocked by | blocking or blocked by) <thing>", func(p phrase) *node {
		other := p.anyOf(p.bearer())
		p.refuseIf(p.self.was != nil, "who was in combat with a creature that has left")
		return or(pick(p.says("blocking"), word("blocking").with("attacker", other), nil), pick(p.says("by"), word("blocked").with("by", other), nil))
	})
	fact.is("<existing> (is | are) (<relation> | (attached to | blocking) <thing>)", func(p phrase) *node {
		e := existing.of(p)
		p.require(e.sort == permanents, "a verb with the wrong sort of subject")
		switch {
		case relation.in(p):
			return e.holds(relation.of(p))
		case p.says("blocking"):
			return e.holds(word("blocking").with("attacker", p.anyOf(p.bearer())))
		}
		return e.holds(call("attached-to", p.anyOf(p.bearer())))
	})
	qualifying.is("(that (isn't | aren't) | not) on the battlefield", func(phrase) qualifier {
		return qualifier{place: place{zone: elsewhere, selector: offTheBattlefield()}}
	})
	fact.is("another player <claim>", func(p phrase) *node {
		p.require(len(p.candidates(func(r *referent) bool { return r.sort == players })) == 0, "“other” that has two candidates")
		return p.anyMember(and(word("player"), not(you())), false)
	})
	qualifying.is("total in all graveyards", func(phrase) qualifier { return qualifier{place: placeOf(graveyard, nil)} })
	quality.is("paired with <thing>", func(p phrase) *node {
		return where(call("exists", and(call("paired-with", it()), p.anyOf(p.thing(0, permanents)))))
	})
	claim.is("searched their library this turn", func(p phrase) *node {
		who := p.current(p.subject)
		return happened(performs(who, "search").with("what", who))
	})
	measure.is("the greatest number of <nominals> (a player | an opponent) controls", func(p phrase) *node {
		d := nominals.of(p)
		p.require(d.plural && d.sort == permanents, "a verb with the wrong sort of object")
		return call("greatest", word(pick(p.says("player"), "player", "opponent")), call("count", and(d.selector(), call("controlled-by", it()))))
	})
	fact.is("any (player | opponent) <claim>", func(p phrase) *node {
		return p.anyMember(word(pick(p.says("player"), "player", "opponent")), false)
	})

	nounPhrase.is("one or more target <description>", func(p phrase) thing {
		d := described.of(p)
		p.require(d.plural && !d.other, "a noun that doesn't agree with its number")
		return p.target(extent{count: integer(1), anyNumber: true}, d)
	})
}

// offTheBattlefield is all that is in any other zone.
func offTheBattlefield() (all *node) {
	for _, z := range []zone{hand, library, graveyard, exile, "command", stack} {
		all = or(all, placeOf(z, nil).selector)
	}
	return all
}
