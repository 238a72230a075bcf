package english

import (
	"slices"
	"strings"
)

// What is said after a keyword, and about what a keyword has done.

func init() {
	does(ability, "power-up — <costs> : <effect>", func(p phrase) {
		p.ability = call("power-up", p.paid(costs), p.block)
		effect.of(p)
		p.bindMembers(p.ability)
		p.abilities = append(p.abilities, p.ability)
	})
	does(ability, "(equip <mana> | crew <numeral>) . activate only once each turn .", func(p phrase) {
		cost := integer(numeral.of(p))
		if mana.in(p) {
			cost = p.keywordCost()
		}
		p.abilities = append(p.abilities, call(p.firstWord(), cost).with("limit", integer(1)))
	})
	does(ability, "equip <mana> . this ability costs <repricing> [, where x is <amount>] .", func(p phrase) {
		p.ability = call("equip", p.keywordCost())
		p.priceItself()
		p.abilities = append(p.abilities, p.ability)
	})
	does(deed, "populate <number> times", func(p phrase) {
		p.repeated(number.of(p), func() { p.emit(call("populate", p.who())) })
	})
	nonzeroX()
	keywordFacts()
}

// repeated lowers instructions that are followed some number of times, and to which nothing later refers.
func (p phrase) repeated(times *node, lower func()) {
	known := len(p.referents)
	p.emit(call("repeat", p.variable("left"), times).with("do", p.into(list(), lower)))
	p.now.open, p.now.offer = nil, nil
	for _, made := range p.referents[min(known, len(p.referents)):] {
		made.now, made.was = nil, nil
	}
}

func nonzeroX() {
	does(saying, "x can't be <numeral>", func(p phrase) {
		p.require(numeral.of(p) == 0 && p.x != nil && p.x == p.chosenX && p.ability.is("activated", "spell"), "an X that is not chosen")
		if p.ability.is("spell") && p.ability.arg("extra-cost") == nil {
			p.ability.with("extra-cost", list())
		}
		cost := pick(p.ability.is("spell"), p.ability.arg("extra-cost"), p.ability.args[0])
		if !cost.mentions("nonzero-x") {
			cost.args = append(cost.args, word("nonzero-x"))
		}
		p.now = p.last
	})
	does(ability, "(kicker | suspend x —) <mana> . x can't be <numeral> .", func(p phrase) {
		p.require(numeral.of(p) == 0 && strings.Contains(mana.of(p), "{X}"), "an X that is not chosen")
		p.abilities = append(p.abilities, call(p.firstWord(), pick(p.says("suspend"), word("X"), nil), list(word(mana.of(p)), word("nonzero-x"))))
	})
}

func keywordFacts() {
	adjective.is("foretold", func(p phrase) *node {
		p.require(strings.HasPrefix(p.text.words[min(p.tree.End, len(p.text.words)-1)], "card"), "“foretold” of what is no card")
		return designated("foretold")
	})
	fact.is("this spell was foretold", func(p phrase) *node { // CR 702.143c
		p.require(p.isSpell && !p.granted, "a spell's cost in quotes")
		return call("is", call("former", word("this")), designated("foretold"))
	})
	fact.is("(a | an) <type> was beheld", func(p phrase) *node { // CR 701.4b
		cost := call("behold", typeName.of(p).node()).String()
		p.refuseIf(p.granted || !slices.ContainsFunc(p.abilities, func(n *node) bool { return n.mentions("optional-cost") && strings.Contains(n.String(), cost) }), "a cost that the card doesn't have")
		return call("is", word("this"), word("paid"))
	})
	trigger.is("(a | an) <type> is championed with <self>", func(p phrase) event { // CR 702.72c
		what := typeName.of(p).node().String()
		p.refuseIf(p.granted || !slices.ContainsFunc(p.abilities, func(n *node) bool { return n.is("champion") && n.args[0].mentions(what) }), "a champion of something else")
		return event{pattern: performs(word("player"), "champion").with("what", p.current(self.of(p)))}
	})
	qualifying.is("that convoked (it | <self>)", func(p phrase) qualifier {
		self.of(p)
		p.refuseIf(p.granted || !p.hasKeyword("convoke"), "creatures that convoked another spell")
		return qualifier{term: word("convokers")}
	})
}
