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

	counted.is("colors in your commanders ' color identity", func(phrase) *node { return call("identity-colors", you()) })
	claim.is("control~ <tally> <description> with the same name [as one another]", func(p phrase) *node {
		bound, d := tally.of(p), p.describing(permanents)
		p.require(bound.operator == ">=" && d.plural, "a count that is read as a quality")
		own := and(d.selector(), call("controlled-by", p.current(p.subject)))
		p.refuseIf(own.mentions("where"), "a count within a count")
		return bound.on(call("greatest", own, call("count", and(own, call("shares-name", it())))))
	})
	fact.is("(<existing> | <simple>) dies this way", func(p phrase) *node {
		p.saysThisWay = true
		o := p.buried()
		if existing.in(p) {
			e := existing.of(p)
			p.locate(&e.description, qualifier{outcome: o})
			return e.holds(nil)
		}
		p.refuseIf(simple.of(p).referent != o.referent, "a death of what was not destroyed")
		return call("exists", o.objects())
	})
	fact.is("(a | an) <nominal> is dealt damage this way", func(p phrase) *node {
		d, to := nominal.of(p), p.damaged()
		p.require(d.singular && d.sort&^recipients == 0, "a verb with the wrong sort of subject")
		for _, r := range p.candidates(func(r *referent) bool { return r.now != nil && r.isTarget && r.now() == to }) { // what follows is said of that
			if r.nouns = slices.Concat(r.nouns, d.nouns); d.sort == players {
				p.someone(to)
			} else {
				p.mention(r).sort = permanents
			}
		}
		return call(">", p.growthOf(call("dealt-damage", and(to, d.selector()))), integer(0))
	})
	state.is("is suspended", func(p phrase) *node {
		p.refuseIf(p.subject.referent != p.self, "another card that is suspended")
		p.worksFrom(exile)
		return call("is", word("this"), suspended())
	})
	nominals.is("suspended card", func(phrase) description {
		return description{kind: kind{sort: cards, zone: exile}, singular: true, head: "card", place: suspended()}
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
	does(saying, "[if the creature you control has <plain-keyword> ,] excess damage is dealt to that creature's controller instead", func(p phrase) { // CR 120.4a
		p.damaged()
		plain := *p.damage
		p.damage.args = slices.Clone(plain.args)
		if p.damage.with("excess-to", call("controller-of", plain.args[2])); plainKeyword.in(p) {
			p.refuseIf(!plain.args[0].isVariable(), "a reference with “the” to nothing that is known")
			diverted := *p.damage
			*p.damage = *call("if", call("is", plain.args[0], call("has", plainKeyword.of(p)))).with("do", list(&diverted)).with("else", list(&plain))
		}
	})
}

// suspended is the selector for such cards (CR 702.62b).
func suspended() *node {
	return and(call("in", word("exile")), call("has", word("suspend")), where(call(">", call("counters", it()).with("kind", word("time")), integer(0))))
}

// damaged is the one recipient of the damage that the last sentence has dealt.
func (p phrase) damaged() *node {
	p.refuseIf(len(p.outcomesOf("dealt")) != 1 || p.damage == nil || len(p.damage.args) < 3 || !p.damage.args[2].isVariable() || !slices.Contains(p.last.effects, p.damage),
		"damage of no one instruction")
	return p.damage.args[2]
}

// growthOf is how much that damage has added to the turn's total of an event.
func (p phrase) growthOf(event *node) *node {
	total := call("total", event)
	before := call("let", p.variable("before"), total)
	p.last.block.args = slices.Insert(p.last.block.args, slices.Index(p.last.block.args, p.damage), before)
	return call("-", total, before.args[0])
}

func (p phrase) excessDealt() *node {
	return p.growthOf(call("dealt-damage", and(p.damaged(), pick(p.says("creature"), word("creature"), nil))).flag("excess", true))
}
