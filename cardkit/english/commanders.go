package english

import "slices"

// Commanders, and abilities that work from the command zone.

func init() {
	nounPhrase.is("your commander~ [from the command zone]", func(p phrase) thing {
		t := thing{kind: kind{sort: permanents, zone: battlefield, plural: p.says("commanders")}, quantity: pick(p.says("commanders"), every, some)}
		var at *node
		switch {
		case p.says("zone"):
			t.sort, t.zone, at = cards, command, call("in", word("command"))
		case p.want == spells:
			t.sort, t.zone, at = spells, stack, word("spell")
		case p.want == objects: // what it is like, wherever it is (CR 903.3e)
			at = or(word("permanent"), word("spell"))
			for _, z := range []string{"command", "graveyard", "exile", "hand", "library"} {
				at = or(at, call("in", word(z)))
			}
		default:
			p.require(p.want&permanents != 0 && (p.want&unplaced != 0 || p.want == permanents) && !p.follows("zone"), "a commander in a zone that isn't stated")
		}
		t.selected = and(word("commander"), call("owned-by", you()), at)
		t.how = description{kind: t.kind, singular: !t.plural, terms: []*node{word("commander"), call("owned-by", you())}, place: at}
		return t
	})
	counted.is("times it's been cast from the command zone this game", func(p phrase) *node {
		p.refuseIf(p.castSpell == nil, "a reference with “it” to nothing that is known")
		return call("commander-casts", p.castSpell)
	})
	does(ability, "if <self> is your commander , <clause> before the game begins . <statement> .", func(p phrase) { // CR 903.4b
		self.of(p)
		p.refuseIf(p.granted, "a choice before the game, in an ability that is gained")
		choices := p.into(list(), func() { clause.of(p) })
		chosen := p.chosen["color"]
		p.refuseIf(chosen == nil || choices.String() != list(call("choose-color", you(), chosen)).String(), "a choice before the game that is not of a color")
		p.static, p.targets = true, nil
		rules := p.into(list(), func() { statement.of(p) })
		colored := call("affect", word("this")).with("do", list(call("set-colors", chosen)))
		p.refuseIf(rules.String() != list(colored).String(), "another use of a color that is chosen before the game")
		p.add(word("defines").with("do", list(word("pregame-color"))))
	})
	state.is("is in the command zone [or on the battlefield]", func(p phrase) *node {
		p.refuseIf(p.subject.referent != p.self || p.events == 0 || p.ability != nil, "an ability that works in several zones")
		if p.says("battlefield") {
			at := p.alone(2)
			if p.refuseIf(at < 0, "an ability that works in several zones"); at == 0 {
				return call("is", word("this"), word("permanent"))
			}
		}
		p.worksFrom(command)
		return call("is", word("this"), call("in", word("command")))
	})

	does(clause, "(it | that creature) enters <arrival>", func(p phrase) {
		p.require(!p.static && !p.entering && p.castSpell != nil && p.castSpell.event == p.events, "entering, outside a replacement effect")
		p.furnish()
	})
	does(saying, "if (you spend this mana to cast | (that | this) mana is spent (on | to cast)) <thing> , (it | that creature) enters <arrival>", func(p phrase) {
		p.spending(func(*node) { p.furnish() })
	})
}

// furnish changes how the permanent that a spell becomes will enter. The amounts are those of now (CR 608.2h).
func (p phrase) furnish() {
	spell := p.variable("spell")
	p.emit(call("remember", spell, p.castSpell))
	targets := p.targets
	p.targets = nil
	block := p.into(list(), func() { arrival.of(p) })
	p.targets = targets
	p.refuseIf(slices.ContainsFunc(block.items(), func(n *node) bool { return !n.is("put-counters") }), "entering, outside a replacement effect")
	for _, put := range block.items() {
		if _, fixed := digits(put.args[0].head); !fixed {
			n := p.variable("counters")
			p.emit(call("let", n, put.args[0]))
			put.args[0] = n
		}
	}
	p.emit(call("lasting", word("this-turn")).with("do", list(call("as-enters", call("became", spell)).with("do", block))))
}
