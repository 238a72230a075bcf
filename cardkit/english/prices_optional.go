package english

import "slices"

// The optional costs that buy flash or a lower price.

func init() {
	const asFlash = "you may cast this spell as though it had flash "
	does(ability, asFlash+"if you (pay <mana> more | <payment> as an additional cost) to cast it .", func(p phrase) {
		p.aboutItsCasting()
		cost := list(payment.of(p)...)
		if mana.in(p) {
			cost = list(word(mana.of(p)))
		}
		p.addStatic(call("optional-cost", word("this"), cost).flag("instant-speed", true))
	})
	does(ability, asFlash+". if you cast it any time a sorcery couldn't have been cast , the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step .",
		func(p phrase) {
			p.aboutItsCasting()
			spell := p.variable("spell")
			permanent := and(call("became", spell), word("permanent"))
			doom := call("delayed", call("beginning-of", word("cleanup"), word("player"))).with("do", list(call("sacrifice", call("controller-of", permanent), permanent)))
			hurry := call("optional-cost", word("this"), list(word("{0}"))).with("as", spell).flag("instant-speed", true).with("do", list(doom))
			late := or(not(call("during", word("main")).with("of", you())), call("exists", and(placeOf(stack, nil).selector, word("other"))))
			p.addStatic(call("while", late).with("do", list(hurry)))
		})
	does(ability, "as an additional cost to cast this spell , [you may] <payment> . [this spell costs <mana> less to cast for each <nominal> <participle> this way .]", lowerAnyNumber)
	does(ability, "as an additional cost to cast <description> , you may pay <numeral> life . those spells cost <mana> less to cast if you paid life this way . <statement> .", func(p phrase) {
		p.static, p.targets = true, nil
		what := and(p.spellsInAdvance(true), word("spell"), call("controlled-by", you()))
		p.block.args = []*node{
			call("optional-cost", what, list(call("life", integer(numeral.of(p))))),
			call("costs-less", what, call("times-paid", it())).with("mana", word(mana.of(p))),
		}
		statement.of(p)
		p.addStatic(p.block.args...)
	})
}

// aboutItsCasting begins a static ability that works as its own card is cast.
func (p phrase) aboutItsCasting() {
	p.require(!p.granted, "a spell's cost in quotes")
	p.static, p.targets = true, nil
	p.worksFrom(stack)
}

// lowerAnyNumber reads an additional cost of any number of objects. The number is announced as how often an empty cost is paid.
func lowerAnyNumber(p phrase) {
	paying := payment.each(p)[0]
	p.require(slices.Contains([]string{"sacrifice", "exile", "tap"}, paying.firstWord()) && p.text.words[paying.tree.Start+1] == "any", "a cost that is read twice")
	p.aboutItsCasting()
	spell, paid := p.asSpell(), call("times-paid", word("this"))
	p.refuseIf(spell.ability.arg("extra-cost") != nil, "two additional costs")
	spell.announced = paid
	cost := spell.paid(payment)
	spell.announced = nil
	p.refuseIf(len(cost.args) != 1, "two additional costs")
	spell.ability.with("extra-cost", cost)
	most := call("count", and(cost.args[0].args[0], pick(cost.args[0].is("sacrifice"), call("controlled-by", you()), nil)))
	rules := []*node{call("optional-cost", word("this"), list(word("{0}"))).with("up-to", most).flag("repeating", true)}
	if mana.in(p) {
		o := spell.outcome(participle.of(p))
		p.refuseIf(slices.ContainsFunc(nominal.of(p).terms, func(n *node) bool { return !o.isA(n.head) }), "a reduction for a part of what is paid")
		rules = append(rules, call("costs-less", word("this"), product(p.generic(), paid)))
	}
	p.addStatic(rules...)
}
