package english

import (
	"slices"
	"strings"
)

var (
	costs   = newCategory[[]*node]("costs")   // before a colon
	payment = newCategory[[]*node]("payment") // a cost that begins with a verb
	dues    = newCategory[[]*node]("dues")    // one such, or a choice of two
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

	costs.is("<mana> , <tap-symbol> or <mana> , <tap-symbol>", func(p phrase) []*node {
		prices, symbols := mana.all(p), tapSymbol.all(p)
		p.refuseIf(symbols[0] != symbols[1], "a choice of costs that differ in more than mana")
		return []*node{call("one-of", list(word(prices[0])), list(word(prices[1]))), word(strings.ToUpper(symbols[0]))}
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
	price.is("<number> life for each <counted>", func(p phrase) *node { return call("life", product(number.of(p), counted.of(p))) })
	price.is("half <whose> life , rounded (up | down)", func(p phrase) *node { return call("life", p.half(call("life", p.onePlayer(whose.of(p))))) })
	price.is("mana equal to <amount>", func(p phrase) *node { return call("generic", amount.of(p)) })
	price.is("<mana> plus an additional <mana> for each <counted>", func(p phrase) *node {
		return call("generic", call("+", p.generic(), product(p.genericOf(mana.nth(p, 1)), counted.of(p))))
	})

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
		if t.referent != nil && p.current(t).is("grantor") {
			return []*node{call("tap", p.current(t))}
		}
		p.refuseIf(t.quantity != some || !t.selected.mentions("untapped") || !t.selected.mentions("you"), "a cost that taps what may not be yours")
		tap := call("tap", p.spendable(t)).with("count", t.count)
		t.referent = p.mention(&referent{kind: t.kind, now: p.result(tap, "tapped")})
		p.record("tapped", t, t.referent.now)
		return []*node{tap}
	})
	payment.is("put~ <count> <counter> counter~ on <thing>", func(p phrase) []*node {
		n, k := count.of(p), counter.of(p)
		return []*node{call("put-counters", n, k).with("on", p.counterBearer())}
	})
	payment.is("remove~ <count> <counter> counter~ from <thing> [and sacrifice it]", func(p phrase) []*node {
		n, k := count.of(p), counter.of(p)
		remove := call("remove-counters", n, k).with("from", p.counterBearer())
		if p.countersRemoved(constant(n), k); !n.is("X") {
			p.amounts = p.amounts[:len(p.amounts)-1]
		}
		if !p.says("sacrifice") {
			return []*node{remove}
		}
		p.refuseIf(remove.arg("from") != nil, "two costs that one permanent must pay")
		return []*node{remove, p.spend(call("sacrifice", word("this")), p.self.thing(), "sacrificed", graveyard)}
	})
	payment.is("remove one or more <counter> counters from among <thing>", func(p phrase) []*node {
		k, from := counter.of(p), p.thing(0, permanents)
		p.refuseIf(!from.plural || !p.current(from).mentions("you"), "a cost that takes counters from what may not be yours, or from one of several")
		return []*node{call("take-counters", p.countersAnnounced(k), p.current(from)).with("kind", k), word("nonzero-x")}
	})
	payment.is("unattach <self>", func(p phrase) []*node {
		t := self.of(p)
		p.refuseIf(!p.printsType("Equipment") || p.granted && t.referent == p.self, "a creature that is attached")
		return []*node{call("unattach", p.current(t))}
	})
	payment.is("remove (any number of | one or more | all) <counter> counters from <self>", func(p phrase) []*node {
		k, this := counter.of(p), p.current(self.of(p))
		p.refuseIf(!this.is("this") || p.ability != nil, "a number of counters that nothing announces")
		switch {
		case p.says("any"):
			return []*node{call("remove-counters", p.countersAnnounced(k), k)}
		case p.says("more"):
			return []*node{call("remove-counters", p.countersAnnounced(k), k), word("nonzero-x")}
		}
		remove := call("remove-counters", call("counters", this).with("kind", k), k)
		p.countersRemoved(p.result(remove, "removed"), k)
		return []*node{remove}
	})
	payment.is("remove~ <count> (counter~ from <thing> | [<counter>] counter~ from among <thing>)", func(p phrase) []*node {
		n, from := count.of(p), p.thing(0, permanents)
		p.refuseIf(from.plural != p.says("among") || from.quantity == some && !n.is("1") || from.referent != p.self && !p.current(from).mentions("you"),
			"a cost that takes counters from what may not be yours, or from one of several")
		return []*node{call("take-counters", n, p.current(from)).with("kind", counter.of(p))}
	})
	dues.is("<payment>", payment.of)
	dues.is("<payment> or <payment>", func(p phrase) []*node {
		p.require(payment.each(p)[1].isInflected() == payment.each(p)[0].isInflected(), "a verb that doesn't agree with its subject")
		return p.eitherCost(payment.each(p), payment.lower)
	})
	payment.is("pay~ <price> or <price>", func(p phrase) []*node {
		return p.eitherCost(price.each(p), func(one phrase) []*node { return []*node{price.lower(one)} })
	})
}

// countersAnnounced is the number of counters that a player says they will remove, which takes the place of X.
func (p phrase) countersAnnounced(kind *node) *node {
	p.refuseIf(p.ability != nil || p.x != p.chosenX || slices.Contains(p.text.words, "x") || strings.Contains(p.text.source, "{X}"), "a number of counters that nothing announces")
	p.countersRemoved(constant(p.x), kind)
	return p.x
}

// eitherCost is a choice between two costs, of which what follows can speak of neither.
func (p phrase) eitherCost(both []phrase, lower func(phrase) []*node) []*node {
	choice := word("one-of")
	p.eachApart(both, func(_ int, one phrase) {
		choice.args = append(choice.args, list(lower(one)...))
		p.refuseIf(p.self.was != nil && p.self.movedIn == p.sentences && choice.mentions("this"), "a choice of costs that moves this object")
	})
	p.mention(&referent{kind: kind{sort: objects}}).isOblique = true
	return []*node{choice}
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
		p.refuseIf(strings.ReplaceAll(symbols, "{X}", "") != "", "a defined X beside other mana")
		return call("generic", product(integer(strings.Count(symbols, "X")), p.x))
	}
	return word(symbols)
}

// generic lowers p's mana symbol as an amount.
func (p phrase) generic() *node { return p.genericOf(mana.of(p)) }

func (p phrase) genericOf(symbols string) *node {
	symbol := strings.ToLower(strings.Trim(symbols, "{}"))
	p.refuseIf(!isFigure(symbol), "an amount of colored mana in a cost")
	return p.figure(symbol)
}

// spendable is the selector for what a cost takes.
func (p phrase) spendable(t thing) *node {
	p.require(!t.anyNumber || !p.comesAfter("additional"), "a number that is not announced")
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

func init() {
	nounPhrase.is("(a | an | another) <nominal> or (a | an | another) <nominal>", func(p phrase) thing {
		p.require(p.tree.Start > 0 && slices.Contains([]string{"sacrifice", "sacrifices"}, p.text.words[p.tree.Start-1]), "a list that another phrase reads")
		both := thing{quantity: some}
		for i, one := range nominal.each(p) {
			d := nominal.lower(one)
			p.require(d.singular && d.sort == permanents, "a verb with the wrong sort of object")
			both.selected = or(both.selected, and(pick(p.text.words[one.tree.Start-1] == "another", word("other"), nil), d.selector()))
			both.kind = pick(i == 0, d.kind, both.or(d.kind))
		}
		both.plural = false
		return both
	})
}
