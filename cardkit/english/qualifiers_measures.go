package english

import (
	"slices"
	"strings"
)

// The qualifiers that look at an object's numbers, types and abilities.

// keywordName is a keyword, whatever its argument, as "with" and "without" speak of it.
var keywordName = newCategory[*node]("keyword-name")

func init() {
	qualifying.is("with the (greatest | highest | least | lowest) <statistic> among <thing>", lowerExtreme)
	property.is("[an] (even | odd) mana value~", func(p phrase) qualifier {
		return qualifier{term: where(hasParity(call("mana-value", it()), p.says("odd")))}
	})
	property.is("<mana> in (its | their) mana cost~", func(p phrase) qualifier {
		p.refuseIf(mana.of(p) != "{X}", "a symbol in a mana cost")
		return qualifier{term: word("has-x")}
	})
	property.is("a basic land type", func(phrase) qualifier {
		return qualifier{term: where(call(">", call("basic-land-types-among", it()), integer(0)))}
	})
	property.is("<statistic> (greater | less) than (its | their) <statistic>", func(p phrase) qualifier {
		both := statistic.all(p)
		p.require(both[0] != both[1], "a number that is compared with itself")
		return qualifier{term: where(call(pick(p.says("less"), "<", ">"), call(both[0], it()), call(both[1], it()))), forCreatures: true}
	})
	comparison.is("equal to or (greater | less) than <amount>", func(p phrase) limit { return limit{pick(p.says("less"), "<=", ">="), amount.of(p)} })

	for _, name := range slices.Concat(numberKeywords, costKeywords, numberAndCostKeywords) {
		keywordName.is(name, func(phrase) *node { return keywordNode(name)[0] })
	}
	keywordName.is("<landwalk>", func(p phrase) *node { return call("landwalk", landwalk.of(p)) })
	property.is("<keyword-name> | (a | an) <keyword-name> ability | <keyword-name> abilities", func(p phrase) qualifier {
		k := p.keywordName()
		p.require(!k.is("suspend") || !p.follows("suspend"), "a grant of suspend that is read as a condition")
		return qualifier{term: call("has", k), forCreatures: k.is("landwalk")}
	})
	qualifying.is("(without | that (doesn't | don't) have) (<keyword-name> | <property> or <property> | <property> , <property> , or <property>)", func(p phrase) qualifier {
		if keywordName.in(p) {
			return qualifier{term: not(call("has", p.keywordName()))}
		}
		var lacked *node
		for _, one := range property.all(p) {
			lacked = or(lacked, one.term)
		}
		return qualifier{term: not(lacked), forCreatures: true}
	})
	qualifying.is("(without | that (doesn't | don't) have) (a | an) <counter> counter on (it | them)", func(p phrase) qualifier {
		return qualifier{term: where(call("=", call("counters", it()).with("kind", counter.of(p)), integer(0)))}
	})
	qualifying.is("that (doesn't | don't) have the same name as <thing>", func(p phrase) qualifier { return qualifier{term: not(p.likeness("shares-name"))} })

	ofChoice.is("of the (creature type | color) of your choice", func(p phrase) *node {
		v := p.variable(pick(p.says("color"), "color", "type"))
		p.refuseIf(p.comesAfter("target"), "a choice that is made as a target is chosen")
		p.emit(call(pick(p.says("color"), "choose-color", "choose-creature-type"), you(), v))
		return v
	})
	ofChoice.is("of the chosen creature type", func(p phrase) *node { return p.choice("type") })

	adjective.is("renowned", func(phrase) *node { return designated("renowned") })
	quality.is("face (down | up)", func(p phrase) *node { return negatedIf(p.says("up"), word("face-down")) })
	quality.is("your ring-bearer", func(phrase) *node { return word("your-ring-bearer") })
	quality.is("<type> (or | and/or) (<type> | tokens)", func(p phrase) (either *node) {
		for _, t := range typeName.all(p) {
			p.require(t.plural, "a singular noun with no article")
			either = or(either, t.node())
		}
		return or(either, pick(p.says("tokens"), word("token"), nil))
	})
	counted.is("of (its | <simple> 's) colors", func(p phrase) *node {
		if simple.in(p) {
			return call("colors-among", p.lastKnown(simple.of(p)))
		}
		return call("colors-among", p.lastKnown(p.recall(p.possessor(objects, ""))))
	})
}

// hasParity is the condition that a number is odd, or even.
func hasParity(value *node, odd bool) *node {
	return call(pick(odd, ">", "="), value, call("*", integer(2), call("divide-down", value, integer(2))))
}

// keywordName lowers the name of a keyword that some object may have.
func (p phrase) keywordName() *node {
	k := keywordName.of(p)
	if k.is("landwalk") && k.args[0].is("land") { // any landwalk (CR 702.14a)
		return word("landwalk")
	}
	return k
}

// comesAfter reports whether a word stands earlier in the phrase's sentence.
func (p phrase) comesAfter(w string) bool {
	before := strings.Join(p.text.words[:p.tree.Start], " ")
	return slices.Contains(strings.Fields(before[strings.LastIndex(before, ".")+1:]), w)
}

// lowerExtreme reads "with the greatest power among creatures they control". What fits is one of that group.
func lowerExtreme(p phrase) qualifier {
	s, t := statistic.of(p), p.thing(0, objects)
	p.require(t.plural, "a comparison among one object")
	group := p.anyOf(t)
	rivals := group
	if group.is("&") { // its own controller is the player at hand
		rivals = and(group.args...)
		for i, term := range rivals.args {
			if term.is("controlled-by") && term.hasMember() {
				rivals.args[i] = call("controlled-by", call("controller-of", it()))
			}
		}
	}
	most := p.says("greatest", "highest")
	best := call(pick(most, "greatest", "least"), rivals, call(s, it()))
	return qualifier{term: and(group, where(call(pick(most, ">=", "<="), call(s, it()), best)))}
}
