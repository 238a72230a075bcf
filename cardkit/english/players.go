package english

// Players who are picked out by where they sit or by what they have most of, and targets that are left to them or to chance.

func init() {
	nounPhrase.is("(one | each) of your opponents", func(p phrase) thing {
		d := description{kind: kind{sort: players, plural: p.says("each")}, terms: []*node{word("opponent")}}
		return thing{kind: d.kind, quantity: pick(d.plural, every, some), selected: word("opponent"), how: d, distributive: d.plural}
	})
	nounPhrase.is("each of (that player | <owning> controller) 's opponents", func(p phrase) thing {
		var of *node
		if owning.in(p) {
			of = call("controller-of", p.lastKnown(p.owner(objects, "")))
		} else {
			of = p.onePlayer(p.recall(p.player()))
		}
		return thing{kind: kind{sort: players, plural: true}, quantity: every, selected: call("opponent-of", of), distributive: true}
	})
	person.is("the (player | opponent) to your (left | right)", func(p phrase) thing {
		return p.someone(call("neighbor", you(), integer(pick(p.says("left"), 1, -1)))).thing()
	})
	person.is("that player or that permanent's controller | that permanent's controller or that player", func(p phrase) thing {
		r := p.only(p.candidates(func(r *referent) bool { return r.sort == recipients && !r.plural }))
		return p.someone(call("controller-of", p.lastKnown(p.recall(r)))).thing()
	})
	nominal.is("player~ who control~ the (most | fewest) <description>", func(p phrase) description {
		d := p.describing(permanents)
		p.require(d.plural, "a noun that doesn't agree with its number")
		p.refuseIf(d.selector().mentions("where"), "a count within a count")
		own := func() *node { return call("count", and(d.selector(), call("controlled-by", it()))) }
		best := call("=", own(), call(pick(p.says("most"), "greatest", "least"), word("player"), own()))
		return description{kind: kind{sort: players, plural: p.says("players")}, singular: p.says("player"), terms: []*node{word("player"), where(best)}}
	})
	qualifying.is("you own but don't control", func(phrase) qualifier {
		return qualifier{term: and(call("owned-by", you()), not(call("controlled-by", you())))}
	})
	qualifying.is("attached to (you | that player)", func(p phrase) qualifier {
		if p.says("you") {
			return qualifier{term: call("attached-to", you())}
		}
		return qualifier{term: call("attached-to", p.onePlayer(p.recall(p.player())))}
	})

	nounPhrase.is("(target <description> | any target) (chosen at random | of (an opponent's | defending player's) choice [they control | you don't control])", func(p phrase) thing {
		d := description{kind: kind{sort: recipients}, singular: true, terms: []*node{word("any-target")}}
		if described.in(p) {
			d = described.of(p)
		}
		p.require(d.singular && !d.other, "a misplaced word before a target")
		if p.says("don't") {
			d.terms = append(d.terms, not(call("controlled-by", you())))
		}
		chooser := word(pick(p.says("defending"), "defending-player", "opponent"))
		if p.says("they") { // else one of your own would seem to be a possible target
			d.terms = append(d.terms, call("controlled-by", chooser))
		}
		t := p.target(extent{random: p.says("random")}, d)
		for _, slot := range p.targets.args {
			if slot.is("target") && slot.args[0] == t.referent.now() && p.says("choice") {
				slot.with("by", chooser).flag("their-own", p.says("they"))
			}
		}
		return t
	})
	nounPhrase.is("(a | an) <description> chosen at random", func(p phrase) thing {
		d := p.description(false)
		p.require(d.singular && d.sort&^recipients == 0, "a verb with the wrong sort of object")
		return thing{kind: d.kind, quantity: some, selected: d.selector(), how: d, extent: extent{random: true}}
	})
	nounPhrase.is("(a | an) <nominals> of their choice <qualifier>", func(p phrase) thing {
		p.require(p.actor.selected != nil && !p.who().is("you") && p.want&sources == 0, "a choice by the wrong player")
		d := nominals.of(p)
		p.qualify(&d)
		p.agree(extent{}, d)
		return thing{kind: d.kind, quantity: some, selected: d.selector(), how: d, toChoose: true}
	})
	nounPhrase.is("any target that (<past> | isn't <quality>)", func(p phrase) thing {
		var term *node
		if past.in(p) {
			term = where(p.about(thing{selected: it()}, past.of))
		} else {
			term = not(quality.of(p))
		}
		return p.target(extent{}, description{kind: kind{sort: recipients}, terms: []*node{word("any-target"), term}})
	})

	does(clause, "you choose which creatures block this (combat | turn) and how those creatures block", func(p phrase) {
		p.emit(call("lasting", word(pick(p.says("combat"), "this-combat", "this-turn"))).with("do", list(call("declares-blocks", word("player")))))
	})
}
