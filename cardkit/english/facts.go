package english

import (
	"slices"
	"strings"
)

// Conditions and amounts about objects as they are now, and about the mana and the damage of a spell.

func init() {
	fact.is("<measure> is <comparison>", func(p phrase) *node {
		subject := measure.each(p)[0]
		p.require(subject.firstWord() == "the" && subject.says("number", "amount", "total") && !subject.says("life"), "a condition that another phrase reads")
		value := measure.lower(subject)
		p.clause++
		return comparison.of(p).on(value)
	})
	fact.is("<owning> <statistic> is (greater | less) than <owning>", func(p phrase) *node {
		s := statistic.of(p)
		value := call(s, p.lastKnown(p.owner(objects, typeWith(s))))
		return call(pick(p.says("greater"), ">", "<"), value, call(s, p.lastKnown(owning.nth(p, 1))))
	})
	fact.is("<owning> <statistic> is greater than each other creature's <statistic>", func(p phrase) *node {
		s, one := statistic.of(p), p.lastKnown(p.owner(objects, "creature"))
		p.require(s == statistic.nth(p, 1), "two statistics that are compared")
		return not(call("exists", and(word("creature"), not(one), where(call(">=", call(s, it()), call(s, one))))))
	})
	comparison.is("exactly <number>", func(p phrase) limit { return limit{"=", number.of(p)} })
	comparison.is("equal to or less than <amount>", func(p phrase) limit { return limit{"<=", amount.of(p)} })
	state.is("(is | 's | was) attached to <thing>", func(p phrase) *node {
		worn := p.lastKnown(p.subject)
		host := p.thing(0, permanents)
		p.refuseIf(host.quantity == every, "an attachment to several")
		if host.quantity == some && worn.is("this") && p.host == nil && !p.static {
			p.mention(&referent{kind: host.kind, now: constant(word("attached"))})
		}
		return call("is", worn, call("attached-to", p.anyOf(host)))
	})
	state.is("didn't have <property>", func(p phrase) *node {
		return call("is", p.lastKnown(p.subject), not(property.of(p).term))
	})
	adjective.is("renowned", func(phrase) *node { return designated("renowned") })

	counted.is("of <owning> colors | color~ <thing> is", func(p phrase) *node {
		if owning.in(p) {
			return call("colors-among", p.lastKnown(p.owner(objects, "")))
		}
		t := p.thing(0, objects)
		p.require(!t.several(), "one value of several objects")
		return call("colors-among", p.lastKnown(t))
	})
	counted.is("of (those <nominals> | them)", func(p phrase) *node {
		outer := p.want
		p.want = objects
		group := p.recall(p.group())
		p.want = outer
		return call("count", p.lastKnown(group))
	})
	counted.is("differently named <description>", func(p phrase) *node { return call("names-among", p.describing(permanents).selector()) })
	counted.is("<description> beyond the first", func(p phrase) *node {
		return call("max", call("-", call("count", p.describing(permanents).selector()), integer(1)), integer(0))
	})
	counted.is("[<counter>] counter~ <thing> had on it", func(p phrase) *node {
		return call("counters", p.anyOf(p.bearer())).with("kind", counter.of(p))
	})

	spentMana()
	excessDamage()
}

func spentMana() {
	spentOf := func(spell *node, colorWord string) *node {
		return call("mana-spent", spell).with("of", word(coloredMana[slices.Index(colorWords, colorWord)]))
	}
	fact.is("<tally> (<color> mana | colorless mana | mana of the same color) was spent to cast <thing>", func(p phrase) (holds *node) {
		bound, spell := tally.of(p), p.castObject()
		switch {
		case color.in(p):
			return bound.on(spentOf(spell, color.of(p)))
		case p.says("colorless"):
			return bound.on(call("mana-spent", spell).with("of", word("{C}")))
		}
		p.require(bound.operator == ">=", "at most some mana of the same color")
		for _, c := range colorWords {
			holds = or(holds, bound.on(spentOf(spell, c)))
		}
		return holds
	})
	fact.is("no colored mana was spent to cast <thing>", func(p phrase) *node { return call("=", call("colors-spent", p.castObject()), integer(0)) })
	fact.is("<mana> (was | wasn't) spent to cast <thing>", func(p phrase) (holds *node) {
		symbols, spell := mana.of(p), p.castObject()
		for _, one := range append(slices.Clip(coloredMana), "{C}") {
			if n := strings.Count(symbols, one); n > 0 {
				holds, symbols = and(holds, call(">=", call("mana-spent", spell).with("of", word(one)), integer(n))), strings.ReplaceAll(symbols, one, "")
			}
		}
		p.refuseIf(symbols != "", "spent mana that is not of one type")
		return negatedIf(p.says("wasn't"), holds)
	})
}

// excessDamage reads what speaks of the part of some damage that was more than lethal (CR 120.10).
func excessDamage() {
	const toIt = "[to (that creature | a creature | a permanent)] this way"
	measure.is("the [amount of] excess damage dealt "+toIt, phrase.excessDealt)
	measure.is("that excess damage", func(p phrase) *node { return p.outcome("in excess").objects() })
	fact.is("excess damage (was | is) dealt "+toIt, func(p phrase) *node {
		excess := p.excessDealt()
		p.amounts = append(p.amounts, constant(excess))
		p.record("in excess", thing{}, constant(excess))
		return call(">", excess, integer(0))
	})
	does(saying, "[if <condition> ,] excess damage is dealt to that creature's controller instead", func(p phrase) { // CR 120.4a
		p.refuseIf(p.damage == nil || len(p.damage.args) < 3 || !p.damage.args[2].isVariable() || !slices.Contains(p.last.effects, p.damage), "excess damage of no one instruction")
		plain := *p.damage
		p.damage.args = slices.Clone(plain.args)
		if p.damage.with("excess-to", call("controller-of", plain.args[2])); condition.in(p) {
			diverted := *p.damage
			*p.damage = *call("if", condition.of(p)).with("do", list(&diverted)).with("else", list(&plain))
		}
	})
}

// excessDealt is the excess of the damage of the latest such instruction: what this turn's total has grown by.
func (p phrase) excessDealt() *node {
	p.refuseIf(len(p.outcomesOf("dealt")) != 1 || p.damage == nil || len(p.damage.args) < 3 || !p.damage.args[2].isVariable() || !slices.Contains(p.last.effects, p.damage),
		"excess damage of no one instruction")
	excess := call("total", call("dealt-damage", and(p.damage.args[2], pick(p.says("creature"), word("creature"), nil))).flag("excess", true))
	before := call("let", p.variable("excess"), excess)
	p.last.block.args = slices.Insert(p.last.block.args, slices.Index(p.last.block.args, p.damage), before)
	return call("-", excess, before.args[0])
}
