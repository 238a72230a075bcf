package english

import "strings"

var (
	costs   = newCategory[[]*node]("costs")   // before a colon
	payment = newCategory[[]*node]("payment") // a cost that begins with a verb
	price   = newCategory[*node]("price")     // what follows "pay"
	energy  = newCategory[*node]("energy")    // an amount of energy
)

func init() {
	costs.is("(<mana> | <tap-symbol> | <payment>) [, <costs>]", func(p phrase) []*node {
		first := payment.of(p)
		if mana.in(p) {
			first = []*node{p.manaCost()}
		} else if tapSymbol.in(p) {
			first = []*node{word(strings.ToUpper(tapSymbol.of(p)))}
		}
		return append(first, costs.of(p)...)
	})

	energy.is("<energy-symbols>", func(p phrase) *node { return integer(energySymbols.of(p)) })
	energy.is("<count> <energy-symbols> | an amount of <energy-symbols> equal to <amount>", func(p phrase) *node {
		p.require(energySymbols.of(p) == 1, "several symbols for a unit")
		return p.quantity()
	})

	price.is("<mana>", phrase.manaCost)
	price.is("<mana> for each <counted>", func(p phrase) *node { return call("generic", product(p.generic(), counted.of(p))) })
	price.is("<number> life", func(p phrase) *node { return call("life", number.of(p)) })
	price.is("life equal to <amount>", func(p phrase) *node { return call("life", amount.of(p)) })
	price.is("<energy>", func(p phrase) *node { return call("energy", energy.of(p)) })

	payment.is("pay~ <price> [and <price>]", price.all)
	payment.is("sacrifice~ <thing> [and <thing>]", func(p phrase) (parts []*node) {
		for i := range nounPhrase.each(p) {
			t := p.thing(i, permanents)
			parts = append(parts, p.spend(call("sacrifice", p.spendable(t)), t, "sacrificed", graveyard))
		}
		p.refuseIf(len(parts) > 1 && !parts[0].args[0].is("this") && !parts[1].args[0].is("this"), "two costs that one permanent might pay")
		return parts
	})
	payment.is("discard~ <thing>", func(p phrase) []*node {
		if nounPhrase.each(p)[0].firstWord() == "this" {
			p.worksFrom(hand)
		}
		t := p.thing(0, cards|unplaced)
		what := p.spendable(t)
		if t.quantity == some {
			p.require(t.zone == nowhere, "a discard from a zone")
			what, t.zone = t.how.qualities(), hand
		}
		return []*node{p.spend(word("discard").with("what", what), t, "discarded", graveyard)}
	})
	payment.is("discard~ (your | their) hand", func(phrase) []*node { return []*node{word("discard").flag("all", true)} })
	payment.is("exile~ <thing>", func(p phrase) []*node {
		t := p.thing(0, permanents|cards)
		if t.selected.is("top") && t.selected.args[1].is("you") {
			t.quantity, t.count = some, pick(t.plural, t.selected.args[0], nil)
		}
		p.refuseIf(t.quantity == some && !t.selected.mentions("you") || t.zone == library && !t.selected.is("top"), "a cost that exiles what may not be yours")
		cost := p.spend(call("exile", p.spendable(t)), t, "exiled", exile)
		if t.referent != p.self {
			p.exiles = append(p.exiles, cost)
		}
		return []*node{cost}
	})
	payment.is("return~ <thing> to (its owner's | their owner's | their owners ') hand~", func(p phrase) []*node {
		t := p.thing(0, permanents)
		p.refuseIf(t.quantity == some && !t.selected.mentions("you"), "a cost that returns what may not be yours")
		if t.referent != nil {
			defer p.moved(t.referent, hand, nil)
		}
		return []*node{call("return", p.spendable(t)).with("count", t.count)}
	})
	payment.is("tap~ <thing>", func(p phrase) []*node {
		t := p.thing(0, permanents)
		p.refuseIf(t.quantity != some || !t.selected.mentions("untapped") || !t.selected.mentions("you"), "a cost that taps what may not be yours")
		p.mention(&referent{kind: t.kind})
		return []*node{call("tap", p.spendable(t)).with("count", t.count)}
	})
	payment.is("put~ <count> <counter> counter~ on <thing>", func(p phrase) []*node {
		n, k := count.of(p), counter.of(p)
		return []*node{call("put-counters", n, k).with("on", p.counterBearer())}
	})
	payment.is("remove~ <count> <counter> counter~ from <thing>", func(p phrase) []*node {
		n, k := count.of(p), counter.of(p)
		return []*node{call("remove-counters", n, k).with("from", p.counterBearer())}
	})
}

// manaCost lowers p's mana symbols as a cost. An {X} there is chosen by whoever pays, unless the text defines it.
func (p phrase) manaCost() *node {
	symbols := mana.of(p)
	switch {
	case !strings.Contains(symbols, "X"):
	case p.x == nil:
		p.refuseIf(p.ability.is("spell"), "an X that is chosen as a spell resolves")
		p.x = word("X")
		p.chosenX = p.x
	case p.x != p.chosenX:
		p.refuseIf(symbols != "{X}", "a defined X beside other mana")
		return call("generic", p.x)
	}
	return word(symbols)
}

// generic lowers p's mana symbol as an amount.
func (p phrase) generic() *node {
	symbol := strings.ToLower(strings.Trim(mana.of(p), "{}"))
	p.refuseIf(!isFigure(symbol), "an amount of colored mana in a cost")
	return p.figure(symbol)
}

// spendable is the selector for what a cost takes.
func (p phrase) spendable(t thing) *node {
	p.refuseIf(t.quantity == every || !t.exact(), "a cost that takes all, or any number")
	p.refuseIf(t.referent != nil && t.referent.isTarget, "a cost that takes a target")
	return p.current(t)
}

// spend completes a cost that moves objects, and lets the effect speak of them (CR 400.7j).
func (p phrase) spend(cost *node, t thing, participle string, to zone) *node {
	was := p.result(cost, participle)
	if t.referent == nil {
		t.referent = p.mention(&referent{kind: t.kind})
	} else {
		was = t.referent.now
	}
	t.referent.now = was
	p.moved(t.referent, to, func() *node { return call("became", was()) })
	if t.referent.wasIn != battlefield {
		t.referent.wasIn = stack // a cost remembers cards as they were
	}
	p.record(participle, t, was)
	p.outcomes[len(p.outcomes)-1].isCost = true
	return cost.with("count", t.count)
}

// paid lowers costs whose X is announced.
func (p phrase) paid(k *category[[]*node]) *node {
	open := p.x == nil
	if open {
		p.x = word("X")
		p.chosenX = p.x
	}
	all := list(k.of(p)...)
	if open && !all.contains(func(n *node) bool { return n == p.x || strings.Contains(n.head, "{X}") }) {
		p.x, p.chosenX = nil, nil
	}
	p.clause++
	return all
}
