package english

import (
	"slices"
	"strings"
)

// What a whole paragraph can be.

var (
	permanentText = newCategory[done]("permanent-text")
	spellText     = newCategory[done]("spell-text")
	ability       = newCategory[done]("ability")
	effect        = newCategory[done]("effect")      // what a spell or ability does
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

func (p phrase) add(ability *node) {
	p.abilities = append(p.abilities, p.finish(ability))
	p.refuseIf(ability.contains(func(n *node) bool { return n.is("choose") && isIdle(n, ability) }), "a choice that nothing uses")
}

// isIdle reports whether nothing else in an ability speaks of what a choice picks, which shows that a reference has gone astray.
func isIdle(choice, ability *node) bool {
	name := choice.args[1].head
	return strings.HasPrefix(name, "$") && !ability.contains(func(n *node) bool {
		return n != choice && slices.ContainsFunc(n.args, func(arg *node) bool { return arg.is(name) })
	})
}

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

func activatedAbilities() {
	does(ability, "[(exhaust | boast) —] <costs> : <effect> [<activation>] | <loyalty-change> : <effect>", func(p phrase) {
		var cost *node
		if loyaltyChange.in(p) {
			change := loyaltyChange.of(p)
			if p.refuseIf(change == "+x", "a loyalty cost of +X"); change == "-x" {
				p.x = word("X")
				p.chosenX = p.x
			}
			cost = list(call("loyalty", p.figure(change)))
		} else {
			cost = p.paid(costs)
		}
		p.ability = call("activated", cost).flag("exhaust", p.says("exhaust")).flag("boast", p.says("boast"))
		effect.of(p)
		p.clause++
		activation.of(p)
		if foldMana(p.block); !addsManaOnce(p.block) {
			if both := splitMana(p.ability, p.block); both != nil {
				p.add(both[0])
				p.add(both[1])
				return
			}
		}
		p.refuseIf(!loyaltyChange.in(p) && !p.block.mentions("target") && !addsManaOnce(p.block), "a mana ability whose mana depends on a condition or a choice")
		p.add(p.ability.with("do", p.block))
	})
	does(ability, "<costs> : <effect> x is <amount> .", func(p phrase) { // CR 107.3c
		x := word("X")
		p.x = x
		p.ability = call("activated", p.paid(costs))
		effect.of(p)
		p.undoMoves(0)
		p.clause++
		isX := func(n *node) bool { return n == x }
		p.refuseIf(!p.ability.contains(isX) || p.block.contains(isX), "an X that is defined for more than a cost")
		*x = *amount.of(p)
		p.refuseIf(x.contains(func(n *node) bool { return strings.HasPrefix(n.head, "$") }), "a cost that depends on its effect")
		if x.mentions("@exiled") { // with no such card the cost is undefined, and can't be paid
			p.onlyIf(call("exists", p.linkedExiles()))
		}
		p.add(p.ability.with("do", p.block))
	})
	does(activation, "activate only <restriction> {[,] and only <restriction> | , <restriction>} .", func(p phrase) {
		p.undoMoves(0)
		p.referents = slices.DeleteFunc(p.referents, func(r *referent) bool { return !r.isSelf })
		restriction.all(p)
	})
	does(activation, "any player may activate this ability [but only <restriction>] . | only your opponents may activate this ability [and only as a sorcery] .", func(p phrase) {
		p.ability.with("by", word(pick(p.says("any"), "player", "opponent"))).flag("sorcery-speed", p.says("sorcery"))
		if restriction.in(p) { // there "you" is the player who would activate it
			p.refuseIf(slices.Contains(p.text.words[p.tree.Start:p.tree.End], "your") || restriction.each(p)[0].firstWord() == "if", "a restriction that speaks of another player than the one who activates")
			p.referents = []*referent{{kind: kind{sort: players}, now: constant(you())}}
			restriction.of(p)
		}
	})
	does(activation, "spend only (<color> mana on x | mana of the chosen color to activate this ability) .", func(p phrase) {
		if color.in(p) {
			p.require(p.chosenX != nil, "an X that nothing defines")
			p.ability.with("x-only", word(color.of(p)))
			return
		}
		p.ability.with("x-only", p.choice("color")).flag("all", true)
	})
	does(activation, "activate no more than (twice | <numeral> times) each turn .", func(p phrase) { p.ability.with("per-turn", p.factor()) })
	does(restriction, "as a sorcery", func(p phrase) { p.ability.flag("sorcery-speed", true) })
	does(restriction, "as an instant", func(p phrase) { p.ability.flag("instant-speed", true) })
	does(restriction, "once", func(p phrase) { p.ability.flag("once", true) })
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

func spellRules() {
	does(ability, "as an additional cost to cast this spell , <payment> [and <payment>] .", func(p phrase) {
		p.require(!p.granted, "a spell's cost in quotes")
		p = p.asSpell()
		p.require(len(payment.each(p)) == 1 || payment.each(p)[0].firstWord() != "behold", "one cost that is read as two")
		p.refuseIf(p.ability.arg("extra-cost") != nil, "two additional costs")
		cost := p.paid(payment)
		p.ability.with("extra-cost", list(append(cost.args, payment.nth(p, 1)...)...))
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
