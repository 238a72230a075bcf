package english

// Separating objects into piles (CR 700.3).

var pile = newCategory[thing]("pile")

func init() {
	does(deed, "separate~ <thing> into (two piles | a face-down pile and a face-up pile)", func(p phrase) {
		t, first := p.object(0, cards|permanents), p.variable("first")
		p.emit(call("choose", p.oneActor(), first, t.referent.now()).flag("any-number", true))
		if p.says("face-up") {
			p.emit(call("reveal", first))
		}
		p.chose("pile", first)
		p.record("separated", t, t.referent.now)
	})
	does(deed, "choose~ (one of those piles | (one | a) pile)", func(p phrase) { p.takePile(p.oneActor()) })

	pile.is("(that | the chosen) pile", func(p phrase) thing { return p.recall(p.outcome("taken").referent) })
	pile.is("one pile | the pile of (your | their | an opponent's) choice", func(p phrase) thing {
		chooser := p.oneActor()
		p.require(!p.says("your", "their") || p.says("your") == chooser.is("you"), "a choice by the wrong player")
		if p.says("opponent") {
			chooser = p.choose(thing{kind: kind{sort: players}, selected: word("opponent")})
		}
		return p.takePile(chooser).thing()
	})
	reference.is("<pile>", pile.of)
	reference.is("all <nominal> (from | in) <pile>", func(p phrase) thing {
		d, t := nominal.of(p), pile.of(p)
		p.require(d.plural && len(d.adjectives) == 0 && t.referent.answersTo(d.kind), "a group by another noun")
		return t
	})
	qualifying.is("from <pile>", func(p phrase) qualifier {
		p.require(p.text.words[max(p.tree.Start, 2)-2] != "all", "a pile that is read twice")
		return qualifier{group: pile.of(p).referent}
	})
}

// takePile has a player pick one of the two piles: 1 is that which was picked first.
func (p phrase) takePile(chooser *node) *referent {
	first := p.chosen["pile"]
	p.require(first != nil, "a pile that nobody has made")
	all, taken := p.outcome("separated").referent, p.variable("pile")
	p.emit(oneOfThese(chooser, list(call("remember", taken, first)), list(call("remember", taken, and(all.now(), not(first))))))
	all.taken, all.drawnOn = append(all.taken, taken), true
	r := p.mention(&referent{kind: all.kind, now: constant(taken), whole: all})
	p.record("taken", r.thing(), r.now)
	return r
}
