package english

import "slices"

// What held as a spell was cast, and what has been cast in the whole game.

func init() {
	claim.is("revealed (a | an) <type> card or controlled (a | an) <type> as you cast this spell", func(p phrase) *node {
		types := typeName.all(p)
		p.refuseIf(!slices.ContainsFunc(p.abilities, func(n *node) bool {
			return n.mentions("optional-cost") && n.mentions("reveal") && n.mentions(types[0].name)
		}),
			"a cost that the card doesn't have")
		controlled := p.asCast(call("count", and(types[1].node(), call("controlled-by", you()))))
		return or(call("is", word("this"), word("paid")), call(">", controlled, integer(0)))
	})
	measure.is("the greatest <statistic> among <nominals> you controlled as you cast this spell", func(p phrase) *node {
		return p.asCast(call("greatest", and(nominals.of(p).selector(), call("controlled-by", you())), call(statistic.of(p), it())))
	})
	claim.is("cast another spell named <name> this game", func(p phrase) *node {
		p.refuseIf(!p.isSpell || cardName.of(p).head != `"`+p.box.names[0]+`"`, "another spell than one that isn't this")
		own := call("either", call("is", word("this"), word("was-cast").with("by", you())), integer(1), integer(0))
		return call(">", call("spells-this-game", p.current(p.subject)).with("named", cardName.of(p)), own)
	})
	castFrom.is("their hand", func(phrase) func(*node) *node {
		return func(by *node) *node {
			own := and(word("was-cast").with("from", word("hand")), where(call("is", it(), call("owned-by", call("controller-of", it())))))
			return and(word("was-cast").with("by", by), own)
		}
	})
}

// asCast is the value that an amount had as this spell was cast. For a spell that wasn't, it is 0.
func (p phrase) asCast(value *node) *node {
	p.refuseIf(p.granted || slices.ContainsFunc(p.noted, func(n *node) bool { return n.mentions("@noted") }), "two things that are noted as a spell is cast")
	p.noted = append(p.noted, word("static").with("do", list(word("as-it-is-cast").with("do", list(call("let", word("@noted"), value))))).with("from", word("stack")))
	return call("either", call("is", word("this"), word("was-cast")), word("@noted"), integer(0))
}
