package english

import "slices"

// What players do with counters.

func init() {
	does(deed, "put~ <count> <counter> counter~ on <things> [for each <counted>] | put~ a number of <counter> counters on <things> equal to <amount>",
		func(p phrase) {
			n, on := count.of(p), p.objects(permanents)
			if amount.in(p) {
				n = amount.of(p)
			}
			p.emit(call("put-counters", product(n, counted.of(p)), counter.of(p), on.selected))
		})
	does(deed, "put~ a number of <counter> counters equal to <amount> on <things>", func(p phrase) {
		n := amount.of(p)
		p.emit(call("put-counters", n, counter.of(p), p.objects(permanents).selected))
	})
	does(deed, "put~ <count> <counter> counter~ on <thing> and <count> <counter> counter~ on <thing>", func(p phrase) {
		both := list()
		for i := range 2 {
			both.args = append(both.args, call("put-counters", count.nth(p, i), counter.nth(p, i), p.object(i, permanents).selected))
		}
		p.emit(word("together").with("do", both))
	})
	does(deed, "move any number of <counter> counters from <thing> onto <thing>", func(p phrase) {
		from, to := p.object(0, permanents), p.object(1, permanents)
		p.refuseIf(to.plural, "counters that are moved onto several")
		p.emit(call("move-counters", p.oneActor(), counter.of(p), from.selected, to.selected))
	})
	does(deed, "double the number of <counter> counters on <thing>", func(p phrase) {
		k := counter.of(p)
		p.emit(call("put-counters", call("counters", it()).with("kind", k), k, p.object(0, permanents).selected))
	})
	does(deed, "distribute~ <number> <counter> counters among <thing>", func(p phrase) {
		among := p.divided(number.of(p), permanents)
		p.emit(call("put-counters", call("share", among), counter.of(p), among))
	})
	does(deed, "remove~ (<count> <counter> | all [<counter>]) counter~ from <thing>", func(p phrase) {
		n := count.of(p)
		from := p.object(0, permanents)
		remove := p.emit(call("remove-counters", from.selected).with("count", n).with("kind", counter.of(p)))
		removed := p.result(remove, "removed")
		p.amounts = append(p.amounts, removed)
		p.record("removed", thing{}, removed)
	})
	does(deed, "remove~ up to <number> <counter> counters from <thing>", func(p phrase) {
		most, k, from := number.of(p), counter.of(p), p.object(0, permanents)
		p.refuseIf(from.plural, "a choice for each of several objects")
		n := p.upTo(call("min", most, call("counters", from.selected).with("kind", k)))
		p.emit(call("remove-counters", from.selected).with("count", n).with("kind", k))
		p.amounts = append(p.amounts, constant(n))
	})
	counted.is("counter~ removed this way", func(p phrase) *node { return p.outcome("removed").objects() })
}

// divided lowers the targets among which an amount is divided (CR 601.2d).
func (p phrase) divided(total *node, want sort) *node {
	p.refuseIf(total == p.x && p.x != p.chosenX, "a division of an X that the text defines")
	t := p.thing(0, want)
	p.refuseIf(t.referent == nil || !t.referent.isTarget || t.referent.introduced <= p.clause || !t.plural, "a division among what are not targets")
	among := p.current(t)
	at := slices.IndexFunc(p.targets.args, func(n *node) bool { return n.is("target") && n.args[0] == among })
	p.targets.args[at].with("divide", total)
	return among
}
