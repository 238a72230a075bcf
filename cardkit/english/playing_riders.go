package english

import "slices"

// What later sentences say of the cards that are played by an instruction or a permission.

var (
	rider     = newCategory[done]("rider")
	spellTerm = newCategory[done]("spell-term") // on which such a spell is cast
)

func afterPlaying() {
	does(statement, "<rider>", func(p phrase) { rider.of(p) })
	does(saying, "<rider>", func(p phrase) {
		rider.of(p)
		p.now = p.last
	})

	does(rider, "if (that spell | (a | an) <description> cast this way) would be put into (a | your | their) graveyard , "+
		"(exile it | put it on the bottom of its owner's library) instead", func(p phrase) {
		p.require(described.in(p) || p.permitted().is("may-play"), "a spell that is read twice")
		var fits *node
		if described.in(p) {
			fits = p.describing(spells).qualities()
		}
		p.asItIsCast(func(spell *node) *node {
			moves := call("moves", and(spell, fits, pick(p.says("your"), call("owned-by", you()), nil))).with("to", word("graveyard"))
			if p.says("exile") {
				return call("reroute", moves, word("exile"))
			}
			return call("reroute", moves, word("library")).with("do", list(call("move", word("that-object"), word("library")).flag("bottom", true)))
		})
	})
	does(rider, "if you (do | cast (a | an) <description> this way) , (it | this creature | that <type>) enters <arrival>", func(p phrase) {
		p.require(p.permitted().is("may-play"), "entering, outside a replacement effect")
		p.refuseIf(!slices.ContainsFunc(p.permitted().args, func(n *node) bool { return n.is("spells-only") }), "how a land enters that is played this way")
		var fits *node
		if typeName.of(p); described.in(p) {
			fits = p.describing(spells).qualities()
		}
		static := p.static
		p.static = false
		block := p.into(list(), func() { arrival.of(p) })
		p.static = static
		p.asItIsCast(func(spell *node) *node { return call("as-enters", and(call("became", spell), fits)).with("do", block) })
	})
	does(rider, "if you cast a spell this way , <spell-term>", func(p phrase) { spellTerm.of(p) })
	does(spellTerm, "[you] <costs-by> rather than (pay | paying) its mana cost", func(p phrase) { p.forSpells("cost", costsBy.of(p)) })
	does(spellTerm, "you may cast it <manner>", func(p phrase) {
		rule := p.permitted()
		p.refuseIf(p.manners() != manner{flash: true}, "a cost of what was cast this way")
		p.refuseIf(!rule.is("may-play") || !rule.mentions("spells-only"), "how a land enters that is played this way")
		rule.flag("instant-speed", true)
	})
	does(rider, "a spell cast this way costs <mana> more to cast", func(p phrase) { p.forSpells("extra-cost", list(call("generic", p.generic()))) })
	does(rider, "mana of any type can be spent to cast (spells | a spell | it) this way", func(p phrase) { p.permitted().flag("any-mana", true) })

	wasCast := func(p phrase, denied bool) *node {
		spell := p.outcome("cast").objects()
		if p.saysThisWay = true; denied {
			p.forgetSpell()
		}
		return negatedIf(denied, call("exists", spell))
	}
	fact.is("you (don't cast (it | that card) [this way] | (don't | didn't) cast a spell this way | didn't cast (it | that card) this way | cast a spell this way)", func(p phrase) *node {
		p.require(len(p.outcomesOf("cast")) > 0, "a reference to nothing that is known")
		return wasCast(p, p.says("don't", "didn't"))
	})
	fact.is("(it | that card) wasn't cast this way", func(p phrase) *node { return wasCast(p, true) })
}

// permitted is the latest instruction or rule by which cards are played.
func (p phrase) permitted() *node {
	all := p.outcomesOf("permitted")
	p.require(len(all) > 0, "a reference to nothing that is known")
	p.refuseIf(len(all) > 1, "what was cast this way, after several ways")
	return all[0].objects()
}

// beside is the block that holds an effect or a rule of this ability.
func (p phrase) beside(n *node) *node {
	block := list(p.targets, p.block, p.last.block).parentOf(n)
	p.refuseIf(block == nil, "what was cast this way")
	return block
}

// asItIsCast makes a rule about each spell that is cast by the latest instruction or permission.
func (p phrase) asItIsCast(rule func(spell *node) *node) {
	way := p.permitted()
	lasting := call("lasting", word("this-turn")).with("do", list(rule(p.result(way, "spell")())))
	switch {
	case !way.is("may-play"):
		block := p.beside(way)
		block.args = slices.Insert(block.args, slices.Index(block.args, way)+1, lasting)
	case way.arg("do") == nil:
		way.with("do", list(lasting))
	default:
		way.arg("do").args = append(way.arg("do").args, lasting)
	}
}

// forSpells gives the latest permission a cost, which lands don't have.
func (p phrase) forSpells(label string, cost *node) {
	rule := p.permitted()
	p.refuseIf(!rule.is("may-play") || rule.arg(label) != nil, "a cost of what was cast this way")
	if !slices.ContainsFunc(rule.args, func(n *node) bool { return n.is("spells-only") }) {
		p.refuseIf(rule.arg("per-turn") != nil || rule.mentions("once"), "a land and a spell that are counted together")
		block := p.beside(rule)
		block.args = append(block.args, call("may-play", rule.args[0], and(word("land"), rule.args[1])))
	}
	rule.with(label, cost)
}
