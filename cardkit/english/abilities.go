package english

import "slices"

// What a whole paragraph can be.

var (
	permanentText = newCategory[done]("permanent-text")
	spellText     = newCategory[done]("spell-text")
	ability       = newCategory[done]("ability")
	effect        = newCategory[done]("effect") // what a spell or ability does
	modes         = newCategory[extent]("modes")
	restriction   = newCategory[done]("restriction") // on activating or casting
	statement     = newCategory[done]("statement")   // a sentence of a static ability
)

func init() {
	does(permanentText, "[<label>] <ability>", func(p phrase) {
		label.of(p)
		ability.lower(ability.each(p)[0].anew())
	})
	does(spellText, "<permanent-text>", func(p phrase) { permanentText.of(p) })
	does(spellText, "[<label>] <effect>", func(p phrase) {
		label.of(p)
		effect.of(p.asSpell())
	})

	does(effect, "<passage>", func(p phrase) { passage.of(p) })
	does(effect, "choose <modes> • [<label>] <passage> • [<label>] <passage> {• [<label>] <passage>}", lowerModes)
	modes.is("<numeral> —", func(p phrase) extent { return extent{count: integer(numeral.of(p))} })
	modes.is("one or both —", func(phrase) extent { return extent{count: integer(1), upTo: integer(2)} })
	modes.is("up to <numeral> —", func(p phrase) extent { return extent{count: integer(0), upTo: integer(numeral.of(p))} })
	modes.is("one . if <condition> [as you cast this spell] , [you may] choose both instead .", func(p phrase) extent {
		p.refuseIf(p.says("cast") != p.ability.is("spell"), "a number of modes that depends on a cost")
		most := call("either", condition.of(p), integer(2), integer(1))
		return pick(p.says("may"), extent{count: integer(1), upTo: most}, extent{count: most})
	})
	modes.is("one or more —", func(phrase) extent { return extent{count: integer(1), orMore: true} })

	does(ability, "<keyword> {(, | ;) <keyword>} [.]", func(p phrase) {
		p.require(!p.says(".") || p.granted, "a period after a keyword")
		p.abilities = append(p.abilities, slices.Concat(keyword.all(p)...)...)
	})
	does(ability, "enchant <description>", func(p phrase) {
		d := p.description(false)
		p.require(d.singular && p.printsType("Aura"), "a plural after “enchant”")
		p.refuseIf(d.sort != permanents && d.sort != players, "an Aura on a card")
		p.abilities = append(p.abilities, call("enchant", d.selector()))
	})

	does(ability, "<self> can be your commander .", func(p phrase) {
		self.of(p)
		p.abilities = append(p.abilities, word("can-be-your-commander"))
	})
	does(ability, "a deck can have (any number of | up to <numeral>) cards named <own-name> .", func(p phrase) {
		ownName.of(p)
		limit := word("any-number-in-deck")
		if numeral.in(p) {
			limit.with("most", integer(numeral.of(p)))
		}
		p.abilities = append(p.abilities, limit)
	})

	activatedAbilities()
	triggeredAbilities()
	spellRules()
}

// asSpell is the phrase as part of the card's one spell ability.
func (p phrase) asSpell() phrase {
	if p.spell == nil {
		p.spell = newContext(p.box)
		p.spell.ability = word("spell").with("do", p.spell.block)
		p.spell.self.sort, p.spell.self.zone = spells, stack
		p.abilities = append(p.abilities, p.spell.ability)
		p.spell.announceX()
	}
	if p.spell.x != p.spell.chosenX {
		p.spell.x = p.spell.chosenX
	}
	return phrase{p.spell, p.tree}
}

// announceX lets X mean that of the card's mana cost, if it has one.
func (c *context) announceX() {
	if c.costsX && !c.granted {
		c.x = word("X")
		c.chosenX = c.x
	}
}

func (p phrase) add(ability *node) { p.abilities = append(p.abilities, p.finish(ability)) }

// eachApart lowers alternatives, of which none knows of another.
func (p phrase) eachApart(alternatives []phrase, lower func(i int, one phrase)) {
	before := p.discourse
	saved := make([]referent, len(p.referents))
	for i, r := range p.referents {
		saved[i] = *r
	}
	itself, x := *p.self, p.x
	for at, one := range alternatives {
		lower(at, one)
		clause := p.clause
		p.discourse, *p.self, p.x = before, itself, x
		p.referents, p.outcomes, p.amounts = slices.Clone(p.referents), slices.Clip(p.outcomes), slices.Clip(p.amounts)
		for i, r := range p.referents {
			*r = saved[i]
		}
		p.clause = clause
	}
}

// eachMode lowers the passages of a phrase as modes.
func (p phrase) eachMode() *node {
	label.all(p)
	all := list()
	p.eachApart(passage.each(p), func(_ int, mode phrase) {
		all.args = append(all.args, word("mode").with("do", p.apart(func() { passage.lower(mode) })))
	})
	return all
}

func lowerModes(p phrase) {
	all := p.eachMode()
	e := modes.of(p)
	if e.orMore {
		e.upTo = integer(len(all.args))
	} else if e.single() && e.upTo == nil {
		e.count = nil
	}
	p.refuseIf(p.targets == nil, "modes of an ability that is not put on the stack")
	p.emit(e.on(word("modes")).with("do", all))
}

func activatedAbilities() {
	does(ability, "[(exhaust | boast) —] <costs> : <effect> [<activation>] | <loyalty-change> : <effect>", func(p phrase) {
		var cost *node
		if loyaltyChange.in(p) {
			change := loyaltyChange.of(p)
			p.refuseIf(change == "-x" || change == "+x", "a loyalty cost of X")
			cost = list(call("loyalty", p.figure(change)))
		} else {
			cost = p.paid(costs)
		}
		p.ability = call("activated", cost).flag("exhaust", p.says("exhaust")).flag("boast", p.says("boast"))
		effect.of(p)
		p.clause++
		activation.of(p)
		foldMana(p.block)
		p.refuseIf(!loyaltyChange.in(p) && !p.block.mentions("target") && !addsManaOnce(p.block), "a mana ability whose mana depends on a condition or a choice")
		p.add(p.ability.with("do", p.block))
	})
	does(activation, "activate only <restriction> {[,] and only <restriction> | , <restriction>} .", func(p phrase) {
		p.undoMoves(0)
		p.referents = slices.DeleteFunc(p.referents, func(r *referent) bool { return !r.isSelf })
		restriction.all(p)
	})
	does(activation, "any player may activate this ability [but only as a sorcery] .", func(p phrase) {
		p.ability.with("by", word("player")).flag("sorcery-speed", p.says("sorcery"))
	})
	does(activation, "activate no more than (twice | <numeral> times) each turn .", func(p phrase) { p.ability.with("per-turn", p.factor()) })
	does(restriction, "as a sorcery", func(p phrase) { p.ability.flag("sorcery-speed", true) })
	does(restriction, "as an instant", func(p phrase) { p.ability.flag("instant-speed", true) })
	does(restriction, "(once | twice) each turn", func(p phrase) {
		p.ability.with("per-turn", integer(pick(p.says("once"), 1, 2)))
	})
	does(restriction, "<timing> [<timing>]", func(p phrase) { p.onlyIf(and(timing.all(p)...)) })
	does(restriction, "if <condition>", func(p phrase) { p.onlyIf(condition.of(p)) })
}

var activation = newCategory[done]("activation")

func (p phrase) onlyIf(holds *node) {
	if earlier := p.ability.arg("only-if"); earlier != nil {
		first := *earlier
		*earlier = *and(&first, holds)
		return
	}
	p.ability.with("only-if", holds)
}

func triggeredAbilities() {
	does(ability, "<occasion> , [if <condition> ,] <effect> [this ability triggers only (once | twice) each turn .]", func(p phrase) {
		// An "if" that follows the event is the ability's own condition (CR 603.4).
		p.require(condition.in(p) || effect.each(p)[0].firstWord() != "if", "a condition that is read as part of the effect")
		e := p.pattern(occasion)
		if e.pattern.is("enters") && e.pattern.args[0].is("this") && !slices.Contains(p.text.words, "where") {
			p.announceX() // CR 107.3m
		}
		p.ability = call("triggered", e.pattern).with("when", e.when).with("if", condition.of(p)).flag("one-or-more", e.oneOrMore).flag("each-player", e.eachPlayer)
		p.refuseIf(e.oneOrMore && p.ability.arg("if").mentions("that-object", "that-source", "that-much"), "a condition on all of several events")
		if p.says("triggers") {
			p.ability.with("per-turn", integer(pick(p.says("once"), 1, 2)))
		}
		effect.of(p)
		p.refuseIf(p.from != nowhere && e.pattern.mentions("cycle") && e.pattern.mentions("this") &&
			p.block.contains(func(n *node) bool { return n.is("move") && n.args[0].mentions("this") }), "a move of a cycled card")
		p.refuseIf(p.from == graveyard && !p.arrived && e.pattern.mentions("this"), "an event of this card in two zones")
		p.add(p.ability.with("do", p.block))
	})
}

func spellRules() {
	does(ability, "as an additional cost to cast this spell , <payment> [and <payment>] .", func(p phrase) {
		p.require(!p.granted, "a spell's cost in quotes")
		p = p.asSpell()
		p.refuseIf(p.ability.arg("extra-cost") != nil || len(payment.each(p)) > 1, "two additional costs")
		p.ability.with("extra-cost", p.paid(payment))
	})
	does(ability, "cast this spell only <restriction> {[,] and only <restriction> | , <restriction>} .", func(p phrase) {
		p.require(!p.granted, "a spell's cost in quotes")
		restriction.all(p.asSpell())
	})
	does(ability, "spend only <color> mana on x .", func(p phrase) {
		p.require(!p.granted && p.costsX, "a spell's cost in quotes")
		p.asSpell().ability.with("x-only", word(color.of(p)))
	})
}
