package english

// What mana may be spent on, and what comes of spending it (CR 106.6).

var manaUse = newCategory[*node]("use")

func init() {
	does(saying, "spend this mana only (to <use> [or [to] <use>] | to <use> , <use> , or <use>)", func(p phrase) {
		p.outcome("added").objects().with("only-for", or(manaUse.all(p)...))
	})
	manaUse.is("cast <thing> [or <thing>]", func(p phrase) (uses *node) {
		all := nounPhrase.each(p)
		p.require(len(all) == 1 || !isBare(all[1]) || !endsInBareNoun(all[0]), "a list of nouns cut in two")
		for _, kid := range all {
			uses = or(uses, p.anyOf(kid.asThing(spells)))
		}
		return uses
	})
	manaUse.is("activate (an ability | abilities) [of <thing>]", func(p phrase) *node {
		if !nounPhrase.in(p) {
			return anyAbility()
		}
		return call("ability-of", p.matching(p.thing(0, permanents|sources)))
	})
	manaUse.is("activate (an equip ability | equip abilities)", func(phrase) *node { return anyAbility().with("keyword", word("equip")) })
	does(saying, "(this mana can't be spent | you can't spend this mana) to cast <thing>", func(p phrase) {
		p.outcome("added").objects().with("only-for", not(p.anyOf(p.thing(0, spells))))
	})
	does(saying, "spend this mana only to cast <thing> , and that spell can't be countered", func(p phrase) {
		adding := p.outcome("added").objects().with("only-for", p.anyOf(p.thing(0, spells)))
		spell := p.result(adding, "spell")()
		adding.with("do", list(uncounterable(spell)))
	})
	does(saying, "if (that | this | any of that) mana is spent (on | to cast) <thing> , (that spell can't be countered | (it | that creature) gains <abilities> [<duration>])", func(p phrase) {
		p.spending(func(spell *node) {
			if p.says("countered") {
				p.emit(uncounterable(spell))
				return
			}
			p.emit(p.gainedBySpell(spell))
		})
	})
	does(saying, "when (that | this) mana is spent to cast <thing> , <body> | when you spend this mana to cast <thing> , <body>", func(p phrase) {
		p.spending(func(spell *node) {
			p.mention(&referent{kind: kind{sort: spells, zone: stack}, now: constant(spell)})
			p.clause++
			p.emit(word("reflexive").with("do", p.apart(func() { body.of(p) })))
			p.refuseIf(!p.endsItsPart(), "a sentence after a delayed trigger")
		})
	})
}

// gainedBySpell gives p's abilities to a spell, and so to the permanent that it becomes (CR 400.7a).
func (p phrase) gainedBySpell(spell *node) *node {
	gain := call("affect", spell).with("do", list(call("gain", list(abilityList.of(p)...))))
	return call("lasting", pick(duration.in(p), duration.of(p), word("forever"))).with("do", list(gain))
}

// uncounterable lasts as long as the spell does.
func uncounterable(spell *node) *node {
	return call("lasting", word("this-turn")).with("do", list(call("cant", call("countered", spell))))
}

// spending lowers what is done for each of the mana just added that is spent on a spell which p describes.
func (p phrase) spending(lower func(spell *node)) {
	adding := p.outcome("added").objects()
	p.refuseIf(adding.arg("do") != nil, "two results of spending one mana")
	such := p.anyOf(p.thing(0, spells))
	spell := p.result(adding, "spell")()
	p.castSpell = spell
	block := p.into(list(), func() { lower(spell) })
	adding.with("do", list(call("if", call("is", spell, such)).with("do", block)))
	p.now = p.last
}
