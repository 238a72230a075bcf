package english

import "slices"

// The effects that change how many counters are put on, or which tokens are created (CR 614.16).

// newToken is a token as a replacement effect names it.
var newToken = newCategory[*node]("new-token")

// A creation is tokens that would be created.
type creation struct {
	event  *node
	single bool // it speaks of each token by itself
}

var (
	creating = newCategory[creation]("creating")
	// createdInstead is the tokens that take their place. It lowers to the rule, given the creation.
	createdInstead = newCategory[func(creation) *node]("created-instead")
)

func counterReplacements() {
	const there = "(it | that creature | that permanent [or player])"
	states("if one or more <counter> counters would be put on <thing> , (<multiple> <counter> counters | that many <counter> counters minus one) are put on "+there+" instead",
		func(p phrase) *node {
			k := counter.nth(p, 0)
			p.refuseIf(k.head != counter.nth(p, 1).head, "counters that are replaced by another kind")
			to := pick(multiple.in(p), multiple.of(p), call("-", word("that-much"), integer(1)))
			return call("change-amount", call("gets-counters", p.matching(p.thing(0, permanents))).with("kind", k), to)
		})
	states("if you would get one or more (<energy-symbols> , you get <multiple> <energy-symbols> | counters , you get <multiple> of each of those kinds of counters) instead", func(p phrase) *node {
		p.require(!slices.ContainsFunc(energySymbols.all(p), func(n int) bool { return n != 1 }), "several symbols for a unit")
		return call("change-amount", call("gets-counters", you()).with("kind", pick(energySymbols.in(p), word("energy"), nil)), multiple.of(p))
	})
	states("if (an effect | you) would put one or more [<counter>] counters on <thing> , (it puts | put) <multiple> (of those | <counter>) counters on "+there+" instead", func(p phrase) *node {
		k, byEffect := counter.nth(p, 0), p.says("effect")
		p.require(byEffect == p.says("puts"), "a verb that doesn't agree with its subject")
		p.refuseIf(!p.says("those") && (len(counter.each(p)) < 2 || k.head != counter.nth(p, 1).head), "counters that are replaced by another kind")
		event := call("gets-counters", p.matching(p.thing(0, permanents))).with("kind", k)
		return call("change-amount", event.with("by", pick(byEffect, nil, you())).flag("by-effect", byEffect), multiple.of(p))
	})
	const kinds = " of each of those kinds of counters "
	states("if one or more counters would be put on <thing> , <multiple>"+kinds+"are put on "+there+" instead", func(p phrase) *node {
		return call("change-amount", call("gets-counters", p.matching(p.thing(0, permanents))), multiple.of(p))
	})
	states("if (you | an opponent) would put one or more counters on <thing> [or on yourself] , [they] put (<multiple>"+kinds+"on "+there+" instead | "+
		"half that many"+kinds+"on "+there+" instead , rounded (up | down))", func(p phrase) *node {
		p.require(p.says("they") == p.says("opponent"), "a verb that doesn't agree with its subject")
		on := p.matching(p.thing(0, recipients))
		event := call("gets-counters", or(on, pick(p.says("yourself"), you(), nil))).with("by", word(pick(p.says("you"), "you", "opponent")))
		if p.says("half") {
			return call("change-amount", event, p.half(word("that-much")))
		}
		return call("change-amount", event, multiple.of(p))
	})
}

func tokenReplacements() {
	newToken.is("<shape> token~ [with <abilities>]", func(p phrase) *node {
		token := p.describeToken(form.of(p))
		if abilityList.in(p) {
			p.refuseIf(!token.is("token"), "a predefined token with more to it")
			token.with("with", list(abilityList.of(p)...))
		}
		return token
	})
	creating.is("an effect would create one or more tokens under your control | one or more [<type>] tokens would be created [under your control] | "+
		"you would create (one or more [<type>] tokens | a <type> [, <type> , or <type>] token)", func(p phrase) creation {
		event := call("creates-tokens", word(pick(p.says("your", "you"), "you", "player")))
		var what *node
		for _, t := range typeName.all(p) {
			p.require(t.singular, "a plural before a noun")
			what = or(what, t.node())
		}
		return creation{event.with("what", what), p.says("token")}
	})
	states("if <creating> , ((it creates | create) <created-instead> instead | instead create <created-instead> | <created-instead> are created instead)", func(p phrase) *node {
		verb := map[string]string{"an": "creates", "one": "created", "you": "create"}[creating.each(p)[0].firstWord()]
		p.require(p.says(verb), "a verb that doesn't agree with its subject")
		c := creating.of(p)
		return createdInstead.of(p)(c)
	})
	replaced := func(pattern string, single bool, rule func(p phrase, event *node) *node) {
		createdInstead.is(pattern, func(p phrase) func(creation) *node {
			return func(c creation) *node {
				p.refuseIf(c.single != single, "tokens that may be replaced one by one, or all at once")
				return rule(p, c.event)
			}
		})
	}
	replaced("<multiple> of those tokens", false, func(p phrase, event *node) *node { return call("change-amount", event, multiple.of(p)) })
	replaced("those tokens plus (a | an [additional] | that many) <new-token>", false, func(p phrase, event *node) *node {
		return call("extra-tokens", event, pick(p.says("many"), word("that-much"), integer(1)), newToken.of(p))
	})
	others := func(p phrase, event *node) *node { return call("other-tokens", event, list(newToken.of(p))) }
	replaced("that many <new-token>", false, others)
	replaced("(a | an) <new-token>", true, others)
	replaced("one of each", true, func(p phrase, event *node) *node {
		p.require(event.arg("what").is("|"), "“each” with no list")
		each := list()
		for _, t := range event.arg("what").args {
			each.args = append(each.args, p.describeToken(shape{types: []*node{t}}))
		}
		return call("other-tokens", event, each)
	})
}
