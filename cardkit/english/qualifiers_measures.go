package english

import (
	"slices"
	"strings"
)

// The qualifiers that look at an object's numbers, types and abilities.

// keywordName is a keyword, whatever its argument, as "with" and "without" speak of it.
var keywordName = newGlossary[*node]("keyword-name")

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
	property.is("base (<statistic> [or <statistic>] <comparison> | power and toughness <size>)", func(p phrase) qualifier {
		if size.in(p) {
			sides := size.of(p)
			return qualifier{term: where(and(call("=", call("base-power", it()), p.figure(sides[0])), call("=", call("base-toughness", it()), p.figure(sides[1])))), forCreatures: true}
		}
		var tests *node
		for _, s := range statistic.all(p) {
			p.require(s != "mana-value", "a base mana value")
			tests = or(tests, comparison.of(p).on(call("base-"+s, it())))
		}
		p.require(!slices.ContainsFunc([]string{"become", "becomes", "is", "are", "'s", "has", "have"}, p.comesAfter) || p.comesAfter("number") || p.comesAfter("if"), "a shape that is read as a quality")
		return qualifier{term: where(tests), forCreatures: true}
	})
	property.is("power greater than its base power", func(phrase) qualifier {
		return qualifier{term: where(call(">", call("power", it()), call("base-power", it()))), forCreatures: true}
	})
	measure.is("<owning> base (power | toughness)", func(p phrase) *node {
		p.require(p.text.written(max(p.tree.Start, 3)-3, p.tree.End) != "power greater than its base power", "“its” for the object that is described")
		return call("base-"+p.lastWord(), p.lastKnown(p.owner(objects, "creature")))
	})
	property.is("[no] abilities | an activated ability", func(p phrase) qualifier {
		return qualifier{term: negatedIf(p.says("no"), word(pick(p.says("activated"), "has-activated-ability", "has-any-ability")))}
	})
	property.is("an (even | odd) number of counters on it", func(p phrase) qualifier {
		return qualifier{term: where(hasParity(call("counters", it()), p.says("odd")))}
	})
	fact.is("<owning> <statistic> is (even | odd)", func(p phrase) *node {
		s := statistic.of(p)
		return hasParity(call(s, p.lastKnown(p.owner(objects, typeWith(s)))), p.says("odd"))
	})
	comparison.is("less than [or equal to] half (your | their) starting life total", func(p phrase) limit {
		return limit{pick(p.says("equal"), "<=", "<"), call(pick(p.says("equal"), "divide-down", "divide-up"), word("starting-life"), integer(2))}
	})
	comparison.is("at least <numeral> greater than <amount>", func(p phrase) limit { return limit{">=", call("+", amount.of(p), integer(numeral.of(p)))} })
	fact.is("<color> is the most common color among all permanents or is tied for most common", func(p phrase) *node { return isCommonest(color.of(p)) })
	state.is("shares a color with the most common color among all permanents or a color tied for most common", func(p phrase) (holds *node) {
		for _, c := range colorWords {
			holds = or(holds, and(call("is", p.lastKnown(p.subject), word(c)), isCommonest(c)))
		}
		return holds
	})
	fact.is("(a | an) <description> has <property>", func(p phrase) *node {
		d := p.describing(permanents)
		p.require(d.singular && p.static, "a state of several objects")
		return call("exists", and(d.selector(), property.of(p).term))
	})
	fact.is("there are <tally> [<counter>] counters among <thing>", func(p phrase) *node {
		return tally.of(p).on(call("counters", p.anyOf(p.thing(0, permanents))).with("kind", counter.of(p)))
	})
	counted.is("<counter> counter on them", func(p phrase) *node {
		p.require(p.static && p.subject.plural && p.subject.sort == permanents, "a reference with “them” to nothing that is known")
		return call("counters", memberOf(p.subject.selected)).with("kind", counter.of(p))
	})
	counted.is("<color> mana symbol~ in the mana costs of permanents you control", func(p phrase) *node { // CR 700.5
		return call("devotion", you(), list(word(color.of(p))))
	})
	counted.is("<description> and each <description>", func(p phrase) *node {
		both := described.all(p)
		p.require(both[0].sort == permanents && both[1].sort == cards && both[1].place != nil && !both[0].other && !both[1].other, "a count of groups that may overlap")
		return call("+", call("count", both[0].selector()), call("count", both[1].selector()))
	})
	qualifying.is("in exile and in your graveyard", func(phrase) qualifier {
		return qualifier{place: place{zone: elsewhere, selector: or(inExile(), placeOf(graveyard, you()).selector)}}
	})

	for _, name := range slices.Concat(numberKeywords, costKeywords, numberAndCostKeywords) {
		keywordName.is(name, func(phrase) *node { return keywordNode(name)[0] })
	}
	keywordName.is("<landwalk>", func(p phrase) *node { return call("landwalk", landwalk.of(p)) })
	property.is("<keyword-name> | (a | an) <keyword-name> ability | <keyword-name> abilities", func(p phrase) qualifier {
		k := p.keywordName()
		p.require(!k.is("suspend") || !p.follows("suspend"), "a grant of suspend that is read as a condition")
		if k.is("kicker") { // CR 702.33c
			return qualifier{term: or(call("has", k), call("has", word("multikicker")))}
		}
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

// isCommonest is the condition that no color has more permanents than this one.
func isCommonest(c string) (holds *node) {
	for _, other := range colorWords {
		if other != c {
			holds = and(holds, call(">=", call("count", word(c)), call("count", word(other))))
		}
	}
	return holds
}
