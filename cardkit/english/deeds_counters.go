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
			p.putsCounters(call("put-counters", product(n, counted.of(p)), counter.of(p), on.selected))
		})
	does(deed, "put~ a number of <counter> counters equal to <amount> on <things>", func(p phrase) {
		n := amount.of(p)
		p.putsCounters(call("put-counters", n, counter.of(p), p.objects(permanents).selected))
	})
	does(deed, "put~ <counters> on <thing> (and <counters> on <thing> | , <counters> on <thing> , and <counters> on <thing>)", func(p phrase) {
		all := list()
		for i := range nounPhrase.each(p) {
			heaps := counterList.nth(p, i)
			all.args = append(all.args, putEach(heaps, p.object(i, permanents).selected)...)
		}
		p.emit(word("together").with("do", all))
	})
	does(deed, "put~ <counters> on <things>", func(p phrase) {
		heaps := counterList.of(p)
		p.require(len(heaps) > 1, "one kind of counter, which another phrase reads")
		p.emit(word("together").with("do", list(putEach(heaps, p.objects(permanents).selected)...)))
	})
	counterList.is("<heap> [and <heap>] | <heap> , <heap> , {<heap> ,} and <heap>", counterHeap.all)
	counterHeap.is("<count> <counter> counter~", func(p phrase) heap { return heap{count.of(p), counter.of(p)} })
	does(deed, "put~ another <counter> counter on <thing>", func(p phrase) {
		p.putsCounters(call("put-counters", integer(1), counter.of(p), p.object(0, permanents).selected))
	})
	does(deed, "put~ <counter> counters on <thing> equal to <amount>", func(p phrase) {
		on := p.object(0, permanents)
		p.clause++
		p.putsCounters(call("put-counters", amount.of(p), counter.of(p), on.selected))
	})
	does(deed, "put~ ([your choice of] (<heap> | <heap> , <heap> , {<heap> ,}) or <heap> | your choice of (a | an) <listed-counter> , <listed-counter> , {<listed-counter> ,} or <counter> counter) on <thing>", func(p phrase) {
		heaps := counterHeap.all(p)
		for _, k := range append(listedCounter.all(p), counter.all(p)...) {
			heaps = append(heaps, heap{integer(1), k})
		}
		on := p.object(0, permanents)
		p.refuseIf(on.plural, "a choice for each of several objects")
		var blocks []*node
		for _, put := range putEach(heaps, on.selected) {
			blocks = append(blocks, list(put))
		}
		p.emit(oneOfThese(p.oneActor(), blocks...))
	})
	listedCounter.is("<bonus>", func(p phrase) *node { return word(bonus.of(p)[0] + "/" + bonus.of(p)[1]) })
	listedCounter.is("<plain-keyword>", plainKeyword.of)
	does(deed, "put~ <owning> [<counter>] counters on <thing>", func(p phrase) { // CR 122.8, CR 122.9
		from := p.owner(permanents|cards, "")
		p.refuseIf(from.referent.wasIn != battlefield, "the counters of a permanent that has not left")
		p.putLike(p.lastKnown(from), counter.of(p))
	})
	does(deed, "put~ those counters on <thing>", func(p phrase) {
		had := p.ability.arg("if")
		p.refuseIf(!had.is("is") || !had.args[1].mentions("counters") || had.args[1].mentions("kind:") || !p.ability.args[0].is("dies", "leaves"), "“those counters” that no condition counts")
		p.putLike(had.args[0], nil)
	})
	does(deed, "move (<taken> | any number of <counter> counters) from (<thing> | among <thing>) (onto | to) <thing>", lowerMoveCounters)
	takenCounters.is("(a | an | <extent> | all) [<counter>] counter~", func(p phrase) taking {
		t := taking{extent: howMany.of(p), all: p.says("all"), kind: counter.of(p)}
		p.require(p.says("counter") == (t.single() && !t.all), "a noun that doesn't agree with its number")
		return t
	})
	does(deed, "remove~ <taken> from [among] <thing>", func(p phrase) {
		t := takenCounters.of(p)
		p.require(p.says("among") || !t.all && (t.kind == nil || t.anyNumber), "counters that another phrase reads")
		from := p.thing(0, permanents|players)
		if from.quantity == some { // one that has none can't be picked (CR 608.2d)
			from.selected = and(from.selected, where(call(">=", call("counters", it()).with("kind", t.kind), integer(1))))
		}
		from = p.settle(from)
		p.refuseIf(from.plural != p.says("among"), "a choice for each of several objects")
		p.removed(p.emit(t.on(call("take-counters", p.oneActor(), from.selected))))
	})
	does(deed, "remove (them [all] | all of them)", func(p phrase) { // after a condition that counts them
		p.refuseIf(p.tallied == nil || !p.tallied.args[0].is("this") || p.tallied.arg("kind") == nil, "“those counters” that no condition counts")
		p.emit(call("remove-counters", word("this")).with("kind", p.tallied.arg("kind")))
	})
	does(deed, "put a <counter> counter on <thing> or remove (one | a <counter> counter) from it", func(p phrase) {
		kinds, on := counter.all(p), p.object(0, permanents)
		p.refuseIf(on.plural, "a choice for each of several objects")
		p.emit(oneOfThese(p.oneActor(), p.into(list(), func() { p.putsCounters(call("put-counters", integer(1), kinds[0], on.selected)) }),
			list(call("remove-counters", on.selected).with("count", integer(1)).with("kind", kinds[len(kinds)-1]))))
	})
	does(deed, "double the number of each kind of counter on <thing>", func(p phrase) { p.emit(call("put-same-counters", p.object(0, permanents).selected)) })
	does(saying, "for each kind of counter on <thing> , (put another counter of that kind on it | give that permanent or player another counter of that kind)", func(p phrase) {
		p.emit(call("repeat-counter", you(), p.object(0, recipients).selected).flag("each", true))
	})
	does(deed, "get~ a number of <counter> counters equal to <amount>", func(p phrase) { p.emit(call("put-counters", amount.of(p), counter.of(p), p.who())) })
	does(body, "for each [<counter>] counter removed [this way] , <body>", func(p phrase) {
		o := p.outcome("removed")
		p.refuseIf(counter.in(p) && !o.isA(counter.of(p).head), "counters of another kind than those removed")
		p.soManyTimes(o.objects())
	})
	does(body, "for each (<counter> counter on <thing> | 1 life <have-done> (gained | lost)) , <body>", func(p phrase) {
		if haveDone.in(p) {
			p.soManyTimes(p.changedLife())
			return
		}
		on := p.bearer()
		p.refuseIf(on.several(), "one value of several objects")
		p.soManyTimes(call("counters", p.lastKnown(on)).with("kind", counter.of(p)))
	})
	does(deed, "(put~ <count> time counter~ on | remove~ <count> time counter~ from) (target permanent [with a time counter on it] or suspended card | each permanent [with a time counter on it] and each suspended card)", func(p phrase) {
		timed := pick(p.says("with"), where(call(">", call("counters", it()).with("kind", word("time")), integer(0))), nil)
		n, all := count.of(p), or(and(word("permanent"), timed), suspended())
		if p.says("target") {
			all = p.current(p.target(extent{}, description{kind: kind{sort: permanents | cards}, place: all}))
		}
		p.emit(pick(p.says("put", "puts"), call("put-counters", n, word("time"), all), call("remove-counters", all).with("count", n).with("kind", word("time"))))
	})
	nounPhrase.is("(a second | a third) target <description> | another target | a third target", func(p phrase) thing {
		d := description{kind: kind{sort: recipients}, singular: true, terms: []*node{word("any-target")}}
		if described.in(p) {
			d = p.description(false)
		}
		earlier := p.candidates(func(r *referent) bool { return r.isTarget && r.sort&d.sort != 0 })
		p.require(d.singular && len(earlier) == pick(p.says("third"), 2, 1) && (described.in(p) || earlier[0].sort == recipients), "a target that follows no others")
		for _, r := range earlier {
			p.refuseIf(r.was != nil, "“other” after an object has moved")
			d.terms = append(d.terms, not(r.now()))
		}
		return p.target(extent{}, d)
	})
	does(deed, "double the number of <counter> counters on <thing>", func(p phrase) {
		k := counter.of(p)
		p.putsCounters(call("put-counters", call("counters", it()).with("kind", k), k, p.object(0, permanents).selected))
	})
	does(deed, "distribute~ (<count> <counter> counters | a number of <counter> counters equal to <amount>) among <thing>", func(p phrase) {
		among := p.divided(p.quantity(), permanents)
		p.putsCounters(call("put-counters", call("share", among), counter.of(p), among))
	})
	does(deed, "remove~ (<count> <counter> | all [<counter>]) counter~ from <thing>", func(p phrase) {
		n := count.of(p)
		from := p.object(0, permanents|pick(p.from == exile, cards, 0))
		p.removed(p.emit(call("remove-counters", from.selected).with("count", n).with("kind", counter.of(p))))
	})
	does(deed, "remove~ up to <number> <counter> counters from <thing>", func(p phrase) {
		most, k, from := number.of(p), counter.of(p), p.object(0, permanents)
		p.refuseIf(from.plural, "a choice for each of several objects")
		n := p.upTo(call("min", most, call("counters", from.selected).with("kind", k)))
		p.emit(call("remove-counters", from.selected).with("count", n).with("kind", k))
		p.amounts = append(p.amounts, constant(n))
	})
	counted.is("[<counter>] counter~ removed [from <self>] this way", func(p phrase) *node {
		o := p.outcome("removed")
		p.refuseIf(counter.in(p) && !o.isA(counter.of(p).head), "counters of another kind than those removed")
		self.of(p)
		return o.objects()
	})
}

// A heap is some counters of one kind.
type heap struct{ count, kind *node }

// A taking is how many counters are taken off, and of which kind if only of one.
type taking struct {
	extent
	all  bool
	kind *node
}

var (
	counterHeap   = newCategory[heap]("heap")
	counterList   = newCategory[[]heap]("counters")
	listedCounter = newCategory[*node]("listed-counter") // in a list of kinds that share the word "counter"
	takenCounters = newCategory[taking]("taken")
)

func (t taking) on(n *node) *node { return t.extent.on(n).with("kind", t.kind).flag("all", t.all) }

func putEach(heaps []heap, on *node) (puts []*node) {
	for _, h := range heaps {
		puts = append(puts, call("put-counters", h.count, h.kind, on))
	}
	return puts
}

// putLike puts on p's noun phrase the counters that an object had, or those of one kind.
func (p phrase) putLike(had, kind *node) {
	on := p.object(0, permanents).selected
	if kind == nil {
		p.emit(call("put-same-counters", on).with("like", had))
		return
	}
	p.emit(call("put-counters", call("counters", had).with("kind", kind), kind, on))
}

// removed lets what follows speak of the number of counters that an effect or a cost has removed.
func (p phrase) removed(effect *node) {
	if count := effect.arg("count"); count.is("1") || effect.is("take-counters") && len(effect.args) == 2 {
		p.carriedOut(true, func() *node { return and(you(), where(call(">", p.result(effect, "removed")(), integer(0)))) })
	}

	p.countersRemoved(p.result(effect, "removed"), effect.arg("kind"))
}

func (p phrase) countersRemoved(number lazy, of *node) {
	p.amounts = append(p.amounts, number)
	var t thing
	if of != nil {
		t.nouns = []string{of.head}
	}
	p.record("removed", t, number)
}

func lowerMoveCounters(p phrase) {
	t := taking{extent: extent{anyNumber: true}, kind: counter.of(p)}
	if takenCounters.in(p) {
		t = takenCounters.of(p)
		p.require(!t.anyNumber || t.kind == nil, "counters that another phrase reads")
	}
	from, to := p.object(0, permanents), p.object(1, permanents)
	switch {
	case to.plural:
		p.refuse("counters that are moved onto several")
	case t.anyNumber && t.kind != nil:
		p.emit(call("move-counters", p.oneActor(), t.kind, from.selected, to.selected))
	default:
		p.refuseIf(from.plural && !t.all && !t.anyNumber && !p.says("among"), "a choice for each of several objects")
		p.emit(t.on(call("take-counters", p.oneActor(), from.selected)).with("to", to.selected))
	}
}

// divided lowers the targets among which an amount is divided (CR 601.2d).
func (p phrase) divided(total *node, want sort) *node {
	t := p.thing(0, want)
	p.refuseIf(t.referent == nil || !t.referent.isTarget || t.referent.introduced <= p.clause || !t.plural, "a division among what are not targets")
	among := p.current(t)
	at := slices.IndexFunc(p.targets.args, func(n *node) bool { return n.is("target") && n.args[0] == among })
	p.targets.args[at].with("divide", total)
	return among
}

// soManyTimes lowers p's body, which is followed some number of times.
func (p phrase) soManyTimes(n *node) {
	p.clause++
	effects := p.into(list(), func() { body.of(p) })
	p.refuseIf(p.targeted, "a target for each of several things")
	if p.now.open, p.now.offer = nil, nil; scale(effects, n) {
		p.block.args = append(p.block.args, effects.args...)
		return
	}
	p.refuseIf(!effects.mentions("unless", "may", "may-pay"), "an instruction for each of several things")
	p.emit(call("repeat", p.variable("left"), n).with("do", effects))
}

// putsCounters emits an instruction that puts counters, and says who puts them if that is not you (CR 122.6a).
func (p phrase) putsCounters(put *node) {
	if who := p.who(); !who.is("you") {
		p.refuseIf(p.actor.plural, "counters that several players put at once")
		put.with("by", who)
	}
	p.emit(put)
}
