package english

import "slices"

// What a player may pay or suffer, so that something happens or doesn't.

var (
	suffering = newCategory[func(victim *node) *node]("suffering")
	// inTurn is every player, one after another. It lowers to the first.
	inTurn = newCategory[*node]("in-turn")
)

func init() {
	does(saying, "<delay> , pay <price> . if you don't , you lose the game", func(p phrase) {
		// To leave it unpaid is no more than to concede, so it can be offered (CR 104.3a).
		p.delay(delaying.of(p), func() { p.emit(call("unless", you(), list(price.of(p))).with("do", list(call("lose-game", you())))) })
	})
	does(clause, "you may (pay <price> and <payment> | <payment> or pay <price>)", func(p phrase) {
		p.refuseIf(p.run.offered, "a new subject after “may”")
		p.require(payment.each(p)[0].firstWord() != "pay" && (p.follows("if") || p.follows("when")), "a payment for nothing")
		p.actor = youThing()
		if p.says("and") {
			p.offerPayment(you(), list(append([]*node{price.of(p)}, payment.of(p)...)...))
			return
		}
		first := list(payment.of(p)...)
		p.offerPayment(you(), list(call("one-of", first, list(price.of(p)))))
		p.referents[len(p.referents)-1].now, p.referents[len(p.referents)-1].was = nil, nil
	})
	does(clause, "you may <payment>", func(p phrase) {
		p.require(slices.Contains([]string{"forage", "collect", "behold"}, payment.each(p)[0].firstWord()), "an instruction that is read as a cost")
		p.refuseIf(p.run.offered, "a new subject after “may”")
		p.actor = youThing()
		p.offerPayment(you(), list(payment.of(p)...))
	})
	inTurn.is("starting with <person> , each player", func(p phrase) *node { return p.onePlayer(person.of(p)) })
	does(saying, "<in-turn> may pay any amount of (mana | life)", func(p phrase) {
		first, unit := inTurn.of(p), pick(p.says("life"), call("life", integer(1)), word("{1}"))
		p.refuseIf(!first.is("you"), "a round of payments whose first player may leave the game")
		payer, paid, total := p.variable("payer"), p.variable("paid"), p.variable("total")
		p.emit(call("remember", payer, first))
		p.emit(call("let", total, integer(0)))
		left := p.variable("left")
		p.emit(call("repeat", left, integer(1)).with("do", list(
			call("pay-any", payer, list(unit), paid),
			call("let", total, call("+", total, paid)),
			call("remember", payer, call("neighbor", payer, integer(1))),
			call("if", not(call("is", payer, first))).with("do", list(call("let", left, integer(1)))))))
		p.record("pooled as "+p.lastWord(), thing{}, constant(total))
	})
	measure.is("the total amount of (mana | life) paid this way", func(p phrase) *node {
		return p.outcome("pooled as " + pick(p.says("life"), "life", "mana")).objects()
	})
	does(saying, "[then] you may pay (any amount of life | one or more <energy-symbols>) . (if | when) you do , <body> | you may pay <mana> any number of times . when you pay this cost one or more times , <body>", func(p phrase) {
		unit, paid := call("life", integer(1)), p.variable("paid")
		if energySymbols.in(p) {
			p.require(energySymbols.of(p) == 1, "several symbols for a unit")
			unit = call("energy", integer(1))
		} else if mana.in(p) {
			unit = word(mana.of(p))
		}
		p.emit(call("pay-any", you(), list(unit), paid))
		p.record("paid", thing{}, constant(paid))
		p.amounts, p.spokeOfMuch = []lazy{constant(paid)}, false
		if some := call(">", paid, integer(0)); p.says("when") {
			p.reflexively(p.emit(call("if", some)), "do")
		} else {
			p.branch(onPayment, p.emit(call("if", some)), "do", func() { body.of(p) })
		}
	})

	suffering.is("<thing> deal <count> damage to them", func(p phrase) func(*node) *node {
		source, n := nounPhrase.each(p)[0].sourceOfDamage().selected, count.of(p)
		return func(victim *node) *node { return call("damage", source, n, victim) }
	})
	proviso.is("unless <party> has <suffering>", func(p phrase) func(*node) {
		p.undoMoves(p.sentences)
		victim := p.onePlayer(party.of(p))
		choice := call("may", victim).with("do", list(suffering.of(p)(victim)))
		return func(effects *node) { p.emit(choice.with("else", effects)) }
	})
	proviso.is("unless any player <payment>", func(p phrase) func(*node) {
		p.undoMoves(p.sentences)
		took := p.anyTaker(word("player"), true)
		return p.wrapper(call("if", not(took)))
	})
	does(saying, "any (player | opponent) may (<payment> | have <suffering>) . if (a player does | no one does) , <body>", func(p phrase) {
		took := p.anyTaker(word(pick(p.says("opponent"), "opponent", "player")), false)
		p.branch(onPayment, p.emit(call("if", negatedIf(p.says("no"), took))), "do", func() { body.of(p) })
	})
}

func (p phrase) offerPayment(payer, cost *node) {
	p.now.offer = &offer{actor: payer, choice: p.emit(call("may-pay", payer, cost)), asked: true, block: p.block, sentence: p.sentences}
}

// anyTaker offers p's payment, or its suffering, to some players in turn order: to all, or until one takes it. It returns the condition that one has.
func (p phrase) anyTaker(group *node, untilOne bool) *node {
	takers, player := p.variable("takers"), p.variable("player")
	took, noted := call("exists", takers), call("remember", takers, player)
	actor, known := p.actor, len(p.referents)
	p.actor = thing{kind: kind{sort: players}, selected: player}
	p.mention(&referent{kind: p.actor.kind, now: constant(player)})
	var offered *node
	if suffering.in(p) {
		offered = call("may", player).with("do", list(suffering.of(p)(player), noted))
	} else {
		offered = call("may-pay", player, list(payment.of(p)...)).with("do", list(noted))
	}
	p.actor, p.referents = actor, slices.Concat(p.referents[:known], slices.DeleteFunc(p.referents[known:], func(r *referent) bool { return !r.isSelf }))
	if untilOne {
		offered = call("if", not(took)).with("do", list(offered))
	}
	p.emit(call("remember", takers, nothing()))
	p.emit(call("for-each", player, group).with("do", list(offered)))
	return took
}
