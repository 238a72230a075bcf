package english

import (
	"slices"
	"strings"
)

// What changes the cost of spells and abilities, and what else is said of spells that are yet to be cast.

var (
	spellKinds = newCategory[*node]("spells")
	// A repricing is "{1} less to cast for each …". It lowers to the rule, about the subject at hand.
	repricing = newCategory[*node]("repricing")
	// spellRule is what is said of such spells: that they cost less, have a keyword, or can't be countered.
	spellRule = newCategory[[]part]("spell-rule")
)

func init() {
	repricing.is("<mana> (less | more) to (cast | activate) [for each (<counted> | target beyond the first) | if <condition> | <timing> | except during its controller's turn | this way]", lowerRepricing)
	repricing.is("(an additional <numeral> life | <numeral> life more) to (cast | activate) [for each target]", func(p phrase) *node {
		p.agreeInPrice()
		return call("extra-cost", p.subject.selected, list(call("life", integer(numeral.of(p))))).with("times", pick(p.says("target"), word("target-count"), nil))
	})
	ownPrices()
	spellsToCome()
	abilityPrices()
	otherCosts()
}

// agreeInPrice drops a reading in which abilities are cast, or spells activated.
func (p phrase) agreeInPrice() {
	p.require(p.says("activate") == p.subject.selected.mentions("ability-of", "this-ability"), "a verb with the wrong sort of subject")
}

func lowerRepricing(p phrase) *node {
	p.agreeInPrice()
	what, symbols, times := p.subject.selected, mana.of(p), counted.of(p)
	p.require(!timing.in(p) || p.subject.selected.is("this-ability"), "a time that belongs to the whole sentence")
	if p.says("beyond") {
		times = call("-", word("target-count"), integer(1))
	}
	colored := strings.Trim(symbols, "{}0123456789X") != ""
	n := integer(1)
	if !colored {
		n = p.generic()
	}
	n = product(n, times)
	p.clause++
	offTurn := not(call("during", word("turn")).with("of", call("controller-of", word(pricedHead))))
	if holds := or(condition.of(p), timing.of(p), pick(p.says("except"), offTurn, nil), p.castThisWay()); holds != nil {
		n = call("either", holds, n, integer(0))
	}
	switch n = p.withCostTargets(n); {
	case !colored:
		return call(pick(p.says("less"), "costs-less", "costs-more"), what, n)
	case p.says("less"):
		return call("costs-less", what, n).with("mana", word(symbols))
	}
	return call("extra-cost", what, list(word(symbols))).with("times", pick(n.is("1"), nil, n))
}

// castThisWay is the condition that a spell is cast by the keyword before, if a price says "this way".
func (p phrase) castThisWay() *node {
	if !p.says("way") {
		return nil
	}
	p.require(p.wayToCast != "" && p.subject.selected.is("this"), "a reference to nothing that is known")
	way := p.wayToCast
	p.wayToCast = ""
	return call("is", word("this"), paidFor(way))
}

// pricedHead stands for the spell whose price is spoken of.
const pricedHead = "<priced>"

// bindPriced has the amount of a rule, if there is one, read that spell as `it`.
func (p phrase) bindPriced(rule *node) {
	if !rule.mentions(pricedHead) {
		return
	}
	p.refuseIf(!rule.is("costs-less", "costs-more") || rule.args[1].contains(func(n *node) bool {
		return n.is("where", "greatest", "least", "distinct") && n.mentions(pricedHead)
	}), "a price that depends on the spell in that way")
	rule.args[1] = substituted(rule.args[1], pricedHead, it())
}

// withCostTargets makes what a price says of the targets of its own spell or ability read them as they are chosen (CR 601.2f).
func (p phrase) withCostTargets(n *node) *node {
	whole := list(n)
	var visit func(n *node, depth int)
	visit = func(n *node, depth int) {
		for i, a := range n.args {
			switch {
			case a.is("targets-of") && (a.args[0].is("this", "this-ability", pricedHead) || a.args[0].is("it") && depth == 1):
				n.args[i] = word("cost-targets")
			case a.is("where"):
				visit(a, depth+1)
			default:
				visit(a, depth)
			}
		}
	}
	visit(whole, 0)
	p.refuseIf(whole.mentions("targets-of", "targets-only"), "a cost that depends on the targets of another spell")
	return whole.args[0]
}

func ownPrices() {
	own := func(p phrase) []*node {
		p.require(p.static, "a rule with no duration")
		p.worksFrom(stack) // CR 113.6d
		return p.rulesAbout(p.mention(p.self), word("this"))
	}
	does(standing, "this spell costs <repricing> [and <repricing>] | it also costs <repricing>", func(p phrase) {
		p.require(p.says("this") || p.from == stack, "a reference with “it” to nothing that is known")
		for _, rule := range own(p) {
			p.establish(nil, part{rule: rule})
		}
	})
	states("if <condition> , this spell costs <repricing>", func(p phrase) *node {
		rule := own(p)[0]
		p.refuseIf(!rule.is("costs-less", "costs-more"), "a price with two conditions")
		rule.args[1] = call("either", p.withCostTargets(condition.of(p)), rule.args[1], integer(0))
		return rule
	})
	state.is("targets <thing>", func(p phrase) *node {
		p.require(p.subject.sort == spells, "a verb with the wrong sort of subject")
		t := p.thing(0, objects|players|unplaced)
		t.orMore = false
		what := p.matching(t)
		if t.sort == cards && t.zone == nowhere { // a creature card is not on the battlefield (CR 109.2)
			what = and(what, not(word("permanent")), not(word("spell")))
		}
		return call("exists", and(call("targets-of", p.lastKnown(p.subject)), what))
	})
	state.is("'s bargained", func(p phrase) *node { return call("is", p.lastKnown(p.subject), paidFor("bargain")) })
	does(statement, "this effect reduces only the amount of (colored | <color>) mana you pay", func(p phrase) {
		rule := p.lastReduction()
		p.refuseIf(rule.arg("mana") == nil || color.in(p) && rule.arg("mana").head != coloredMana[slices.Index(colorWords, color.of(p))], "a reduction of another color")
		rule.args[len(rule.args)-1].head = "only-colored:"
	})
	does(statement, "this effect can't reduce the mana in that (cost | ability's activation cost) to less than one mana", func(p phrase) {
		p.lastReduction().with("down-to", integer(1))
	})
}

// rulesAbout lowers p's repricings, for what a referent stands for.
func (p phrase) rulesAbout(r *referent, what *node) []*node {
	outer := p.subject
	p.subject = thing{kind: kind{sort: spells}, referent: r, selected: what}
	rules := repricing.all(p)
	p.subject = outer
	return rules
}

// lastReduction is the one costs-less of the static ability at hand.
func (p phrase) lastReduction() *node {
	var found []*node
	p.block.contains(func(n *node) bool {
		if n.is("costs-less") {
			found = append(found, n)
		}
		return false
	})
	p.refuseIf(len(found) != 1, "“this effect” for no one reduction")
	return found[0]
}

func spellsToCome() {
	spellKinds.is("[each | a] <description> [<party> cast~ [from <cast-from>] [<duration> | during your turn | but don't own] {<qualifier>}]", func(p phrase) *node {
		d := p.describing(spells)
		p.require(d.plural != p.says("each", "a") && (!p.says("a") || p.comesAfter("once")), "a singular noun with no article")
		if party.in(p) {
			d.terms = append(d.terms, call("controlled-by", p.anyOf(party.of(p))))
			if castFrom.in(p) {
				d.terms = append(d.terms, castFrom.of(p)(nil))
			}
			if p.says("during", "own") {
				p.require(!p.says("own") || party.each(p)[0].firstWord() == "you", "a verb that doesn't agree with its subject")
				d.terms = append(d.terms, pick(p.says("own"), not(call("owned-by", you())), where(yourTurn())))
			}
			if duration.in(p) {
				p.require(!p.static && p.fronted == nil, "something said twice")
				p.fronted = duration.of(p)
			}
			p.qualify(&d)
		}
		return p.withCostTargets(d.selector())
	})
	spellKinds.is("the <ordinal> <description> you cast [from <cast-from>] (each turn | during each of your turns) {<qualifier>}", func(p phrase) *node {
		p.require(p.static, "a rule with no duration")
		what := p.spellsYouCast()
		return and(what, isNumber(what, integer(ordinal.of(p)-1)), pick(p.says("during"), where(yourTurn()), nil))
	})
	spellKinds.is("the next <description> you cast this turn", func(p phrase) *node {
		p.require(p.fronted == nil, "something said twice")
		what, before := p.spellsYouCast(), p.variable("before")
		p.emit(call("let", before, call("times", call("casts", you(), what))))
		p.fronted = word("this-turn")
		return and(what, isNumber(what, before), word("was-cast"))
	})
	does(standing, "<spells> <spell-rule> [and <spell-rule>]", func(p phrase) {
		subject, outer := spellKinds.each(p)[0], p.subject
		what := spellKinds.of(p)
		one := p.mention(&referent{kind: kind{sort: spells, zone: stack}, now: constant(word(pricedHead))})
		p.subject = thing{kind: kind{sort: spells}, selected: what, distributive: party.in(subject) || subject.firstWord() == "the"}
		parts := slices.Concat(spellRule.all(p)...)
		p.subject, p.referents = outer, slices.DeleteFunc(p.referents, func(r *referent) bool { return r == one })
		for _, x := range parts {
			p.bindPriced(x.rule)
			p.refuseIf(x.change.mentions(pricedHead), "a change that depends on the spell")
		}
		if parts[0].change != nil && !what.mentions("was-cast") {
			what = and(what, word("was-cast"))
		}
		p.establish(what, parts...)
	})
	spellRule.is("cost~ <repricing> [<duration>]", func(p phrase) []part { return []part{{rule: repricing.of(p), until: duration.of(p)}} })
	// The rest are also behaviours, of spells that nobody is said to cast.
	cast := func(p phrase) *node {
		p.require(p.subject.distributive, "a subject that is read twice")
		p.refuseIf(p.subject.selected.mentions("cost-targets"), "spells that are told by what is chosen as they are cast")
		return p.subject.selected
	}
	spellRule.is("can't be countered", func(p phrase) []part {
		what := cast(p) // and not copies of them
		return []part{{rule: call("cant", call("countered", and(what, pick(what.mentions("was-cast"), nil, word("was-cast")))))}}
	})
	spellRule.is("gain <abilities> as you cast them", func(p phrase) []part {
		p.require(p.static && cast(p).mentions("you"), "“has” for “gains”, or the reverse")
		return []part{{change: call("gain", list(abilityList.of(p)...))}}
	})
	spellRule.is("can be cast as though it had flash", func(p phrase) []part { return []part{{rule: call("as-though-flash", cast(p))}} })
	spellRule.is("(has | have) (<abilities> | (replicate | emerge) . the (replicate | emerge) cost is equal to its mana cost)", func(p phrase) []part {
		p.refuseIf(cast(p).mentions("mana-spent", "paid") || !p.static, "a change to spells that may be cast later")
		if abilityList.in(p) {
			return []part{{change: call("gain", list(abilityList.of(p)...))}}
		}
		name := p.text.words[p.tree.Start+1]
		p.require(name == p.text.words[p.tree.Start+4], "the cost of another keyword")
		return []part{{change: call("gain", list(call(name, list(call("mana-cost-of", word("this"))))))}}
	})
}

// spellsYouCast lowers p's description of one spell of yours, with what follows "you cast".
func (p phrase) spellsYouCast() *node {
	d := p.describing(spells)
	p.require(d.singular && d.place == nil, "a noun that doesn't agree with its number")
	p.qualify(&d)
	what := and(d.selector(), call("controlled-by", you()))
	if castFrom.in(p) {
		what = and(what, castFrom.of(p)(nil))
	}
	p.refuseIf(what.mentions("targets-of", "targets-only", "mana-spent", "colors-spent"), "spells that are told by what is chosen as they are cast")
	return what
}

// isNumber is the selector for the spell of some kind that has so many of its kind before it this turn.
func isNumber(kind, before *node) *node {
	return where(call("=", call("spells-before", it()).with("among", kind), before))
}

func abilityPrices() {
	states("<activated-kinds> [<party> activate~ [that aren't mana abilities]] [that target <thing>] cost~ <repricing> [unless they're mana abilities]", func(p phrase) *node {
		what := activatedKinds.of(p)
		if nounPhrase.in(p) {
			what = and(what, where(call("exists", and(word("cost-targets"), p.matching(p.thing(0, permanents))))))
		}
		if party.in(p) {
			what = and(what, call("activated-by", p.anyOf(party.of(p))), pick(p.says("aren't"), not(word("mana-ability")), nil))
		}
		return p.rulesAbout(nil, p.sparingMana(what))[0]
	})
	does(saying, "this ability costs <repricing> [, where x is <amount>]", func(p phrase) {
		p.require(p.ability.is("activated"), "a price of what is not activated")
		p.priceItself()
		p.now = p.last
	})
}

// priceItself lowers p's repricing as one of the ability at hand.
func (p phrase) priceItself() {
	p.refuseIf(p.ability.arg("prices") != nil, "two prices of one ability")
	inner := p.anew()
	inner.static, inner.targets, inner.names, inner.self.kind = true, nil, p.names, p.self.kind
	if p.self.earlier != nil { // the cost has not been paid yet
		inner.self.kind = p.self.earlier.kind
	}
	itself := inner.mention(&referent{kind: kind{sort: spells}, now: constant(word("this-ability"))})
	inner.defineX(func() { inner.block.args = inner.rulesAbout(itself, word("this-ability")) })
	p.ability.with("prices", inner.block)
}

// otherCosts reads the costs that spells may be cast for, in the place of their own (CR 118.9).
func otherCosts() {
	states("[once each turn ,] you may <payment> rather than pay the mana cost for <spells>", func(p phrase) *node {
		cost, what := list(payment.of(p)...), spellKinds.of(p)
		p.refuseIf(p.x != nil || what.mentions("cost-targets") || !what.mentions("you"), "a cost that depends on what is chosen as a spell is cast")
		return call("alternative-cost", what).with("cost", cost).with("per-turn", pick(p.says("once"), integer(1), nil))
	})
	states("you may cast <description> without paying their mana costs", func(p phrase) *node {
		p.require(p.static, "a rule with no duration")
		return call("alternative-cost", and(p.spellsInAdvance(true), word("spell"), call("controlled-by", you()))).flag("free", true)
	})
	price.is("its mana cost", func(p phrase) *node {
		p.require(p.text.words[p.tree.Start-2] == "you" && p.comesAfter("unless") && p.comesAfter("this"), "a cost that speaks of another object")
		return call("mana-cost-of", word("this"))
	})
	fact.is("the <mana> cost was paid", func(p phrase) *node {
		cost := mana.of(p)
		p.refuseIf(p.granted || !slices.ContainsFunc(p.abilities, func(n *node) bool { return n.mentions("alternative-cost") && n.mentions(cost) }), "a cost that the card doesn't have")
		return call("is", word("this"), word("paid").flag("alternative", true))
	})
}
