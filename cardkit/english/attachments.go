package english

// Auras on players, and the rarer things that can be attached.

func init() {
	person.is("enchanted (player | opponent)", func(p phrase) thing {
		p.refuseIf(!p.printsType("Aura") || p.granted, "what another object is attached to")
		return p.someone(word("attached")).thing()
	})
	simple.is("fortified land", func(p phrase) thing {
		p.refuseIf(!p.printsType("Fortification") || p.granted, "what another object is attached to")
		if p.host == nil {
			p.host = &referent{kind: kind{sort: permanents, zone: battlefield, nouns: []string{"land"}}, now: constant(word("attached"))}
		}
		return p.mention(p.host).thing()
	})
}
