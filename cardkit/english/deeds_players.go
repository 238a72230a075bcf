package english

import "cmp"

// What players do to themselves, and their choices.

func init() {
	does(deed, "draw~ "+howManyOf("card~"), func(p phrase) { p.drew(p.emit(call("draw", p.who(), p.quantity()))) })
	does(deed, "draw~ that many cards (plus | minus) <numeral>", func(p phrase) {
		p.emit(call("draw", p.who(), call(pick(p.says("plus"), "+", "-"), p.numberOrThatMany(), integer(numeral.of(p)))))
	})
	does(deed, "draw~ up to <number> cards", func(p phrase) { p.emit(call("draw", p.oneActor(), p.upTo(number.of(p)))) })
	does(clause, "(<whose> | each (player | opponent) 's) life total becomes [equal to] <amount>", func(p phrase) { // CR 119.5
		who := p.possessors()
		p.refuseIf(p.run.offered, "a new subject after “may”")
		p.actor = p.actorOf(who)
		to, now := amount.of(p), call("life", it())
		p.emit(word("together").with("do", list(call("gain-life", p.who(), call("-", to, now)), call("lose-life", p.who(), call("-", now, to)))))
	})
	does(deed, "(gain~ | lose~) "+howManyOf("life"), func(p phrase) { p.changeLife(p.quantity()) })
	does(deed, "lose~ (half | a third of) <whose> life , rounded (up | down)", func(p phrase) {
		p.changeLife(call("divide-"+p.lastWord(), call("life", p.current(whose.of(p))), integer(pick(p.says("third"), 3, 2))))
	})
	measure.is("the [total] [amount of] life lost this way", func(p phrase) *node { return p.outcome("lost").objects() })
	does(deed, "get~ <energy> [for each <counted>]", func(p phrase) { p.emit(call("get-energy", p.who(), product(energy.of(p), counted.of(p)))) })
	does(deed, "get~ <count> <counter> counter~", func(p phrase) { p.emit(call("put-counters", count.of(p), counter.of(p), p.who())) })
	does(deed, "lose~ all [<counter>] counters", func(p phrase) { p.emit(call("remove-counters", p.who()).with("kind", counter.of(p))) })
	does(deed, "lose~ all unspent mana", func(p phrase) { p.emit(call("empty-pool", p.who())) })
	does(deed, "take~ (an extra turn | two extra turns) after this one", func(p phrase) {
		for range pick(p.says("two"), 2, 1) {
			p.emit(call("extra-turn", p.oneActor()))
		}
	})
	does(deed, "draw~ another card", func(p phrase) { p.emit(call("draw", p.who(), integer(1))) })
	does(deed, "have your life total become <amount>", func(p phrase) {
		p.require(p.run.offered && p.who().is("you"), "“have” with no “may”")
		p.emit(call("set-life", you(), amount.of(p)))
	})
	does(deed, "double <whose> life total", func(p phrase) { // CR 701.10d
		player := p.onePlayer(whose.of(p))
		p.emit(call("set-life", player, product(integer(2), call("life", player))))
	})
	does(deed, "unattach <thing>", func(p phrase) { p.emit(call("unattach", p.object(0, permanents).selected)) })
	does(saying, "<clauses> . round (up | down) each time", func(p phrase) { p.withRounding(clauses) })
	does(body, "<clause> , rounded (up | down)", func(p phrase) { p.withRounding(clause) })
	number.is("half x", func(p phrase) *node {
		p.require(p.rounding != "", "a half that is not rounded")
		p.rounded = true
		return call("divide-"+p.rounding, p.valueOfX(), integer(2))
	})
	does(deed, "(gain~ | lose~) <number> life plus <number> life for each <counted>", func(p phrase) {
		p.changeLife(call("+", number.nth(p, 0), product(number.nth(p, 1), counted.of(p))))
	})
	does(deed, "investigate~ (<count> times | an additional time)", func(p phrase) {
		p.emit(call("repeat", p.variable("left"), cmp.Or(count.of(p), integer(1))).with("do", list(call("investigate", p.oneActor()))))
	})
	does(deed, "skip~ (your | their) next (turn | <step> | combat phase)", func(p phrase) {
		p.require(p.says("your") == p.who().is("you"), "the wrong possessive")
		skipped := call("turn-begins", p.oneActor())
		if !p.says("turn") {
			skipped = call("beginning-of", word(cmp.Or(stepName.of(p), "combat")), p.oneActor())
		}
		p.refuseIf(!p.who().is("you", "that-player") && !p.who().isVariable(), "a lasting rule about a player's role")
		p.establish(nil, part{rule: call("instead", skipped).flag("once", true), until: word("forever")})
	})
	does(deed, "exchange~ life totals [with <party>]", func(p phrase) {
		both := p.who()
		if party.in(p) {
			both = or(p.oneActor(), p.onePlayer(party.of(p)))
		}
		p.require(party.in(p) || p.actor.plural && both.isVariable(), "an exchange with nobody")
		p.emit(call("exchange-life", both))
	})
	const combat = "there is an additional combat phase"
	does(clause, "after this [main | combat] phase , "+combat+" [followed by an additional main phase] | "+combat+" after this phase [[,] followed by an additional main phase]", func(p phrase) {
		p.refuseIf(p.run.offered, "a new subject after “may”")
		extra := call("extra-steps", list(word("combat")).flag("main", p.says("followed")))
		if phase := p.text.words[p.tree.Start+2]; p.firstWord() == "after" && (phase == "main" || phase == "combat") { // in any other phase there is no such time
			extra = call("if", call("during", word(phase))).with("do", list(extra))
		}
		p.emit(extra)
	})
	does(deed, "win~ the game", func(p phrase) { p.emit(call("win-game", p.oneActor())) })
	does(deed, "lose~ the game", func(p phrase) { p.emit(call("lose-game", p.who())) })
	does(deed, "end~ the turn", func(p phrase) { p.emit(word("end-turn")) })
	does(clause, "the game is a draw", func(p phrase) { p.emit(word("draw-game")) })
	does(deed, "get~ an emblem with <abilities>", func(p phrase) {
		p.emit(call("create-emblem", p.who()).with("with", list(abilityList.of(p)...)))
	})

	does(deed, "mill~ "+howManyOf("card~"), func(p phrase) { p.shed(call("mill", p.who(), p.quantity()), "milled") })
	does(deed, "mill~ half <whose> library , rounded (up | down)", func(p phrase) {
		p.shed(call("mill", p.who(), p.half(call("count", placeOf(library, p.current(whose.of(p))).selector))), "milled")
	})
	does(deed, "discard~ "+howManyOf("card~")+" [at random]", func(p phrase) {
		n := p.quantity()
		if p.offering != nil && !p.says("random") {
			p.discard(thing{kind: kind{sort: cards, plural: !n.is("1")}, quantity: some, extent: extent{count: n}})
			return
		}
		p.shed(call("discard", p.who(), n).flag("random", p.says("random")), "discarded")
	})
	does(deed, "discard~ half the cards in <whose> hand , rounded (up | down)", func(p phrase) {
		p.refuseIf(p.offering != nil, "a part that several players may give up")
		p.shed(call("discard", p.who(), p.half(call("count", placeOf(hand, p.current(whose.of(p))).selector))), "discarded")
	})
	does(deed, "discard~ [all the cards in] <whose> hand", func(p phrase) {
		p.amounts = nil // "that many" is this
		p.shed(call("discard-cards", pooled(placeOf(hand, p.current(whose.of(p))).selector)), "discarded")
	})
	does(deed, "discard~ <thing>", func(p phrase) {
		t := p.thing(0, cards|unplaced)
		p.require(t.zone != nowhere || t.quantity != some || len(t.how.terms) > 0 || !t.exact() && !t.random, "a plain discard")
		p.discard(t)
	})

	does(deed, "choose~ <things>", func(p phrase) {
		t := p.objects(objects | players)
		p.leaveRest(t)
		p.require(p.firstWord() == "choose" && t.referent.isTarget || len(things.each(p)[0].tree.Kids) > 1 || !t.referent.isTarget && t.referent.introduced > p.clause,
			"a choice of what is named already")
		p.refuseIf(!t.referent.isTarget && !t.selected.isVariable() && !t.selected.is("|") || p.run.offered && t.referent.isTarget, "a choice of what is named already")
		if p.record("chosen", t, t.referent.now); t.sort == players && !t.plural {
			if p.entering {
				*t.selected = *word("@player")
			}
			p.chose("player", t.selected)
		}
	})
	does(deed, "choose~ a color", func(p phrase) { p.emit(call("choose-color", p.oneActor(), p.newChoice("color"))) })
	does(deed, "choose~ a creature type", func(p phrase) { p.emit(call("choose-creature-type", p.oneActor(), p.newChoice("type"))) })
	does(deed, "choose~ a color other than <color>", func(p phrase) {
		among := list()
		for _, c := range colorWords {
			among.flag(c, c != color.of(p))
		}
		p.emit(call("choose-trait", p.oneActor(), p.newChoice("color"), among))
	})
	does(deed, "choose~ a basic land type", func(p phrase) { p.emit(call("choose-basic-land-type", p.oneActor(), p.newChoice("type"))) })
	does(deed, "choose~ (a | an) {<adjective> [,]} [<type>] card name", func(p phrase) {
		what := and(adjective.all(p)...)
		if typeName.in(p) {
			what = and(what, typeName.of(p).node())
		}
		p.emit(call("choose-name", p.oneActor(), p.newChoice("name")).with("what", what))
	})

	// The keyword actions that a player does, which the card language may or may not know (CR 701).
	for _, name := range []string{"scry", "surveil", "bolster", "incubate", "discover", "fateseal"} {
		pattern := name + "~ <number>"
		if name == "scry" {
			pattern = "(scry | scries) <number>"
		}
		does(deed, pattern, func(p phrase) { p.emit(call(name, p.who(), number.of(p))) })
	}
	does(deed, "amass~ <type> <number>", func(p phrase) {
		p.emit(call("amass", p.who(), typeName.of(p).node(), number.of(p)))
		p.mention(&referent{kind: kind{sort: permanents, nouns: []string{"creature", "Army"}}})
	})
	does(deed, "(monstrosity | adapt) <number>", func(p phrase) { p.emit(call(p.firstWord(), word("this"), number.of(p))) })
	does(deed, "(goad | detain | suspect) <things>", func(p phrase) { p.emit(call(p.firstWord(), p.objects(permanents).selected)) })
	for pattern, name := range map[string]string{
		"investigate~": "investigate", "proliferate~": "proliferate", "populate~": "populate", "learn~": "learn", "time travel": "time-travel",
		"venture~ into the dungeon": "venture",
	} {
		does(deed, pattern+" [twice | again]", func(p phrase) {
			p.require(!p.says("again") || p.block.mentions(name), "“again” of what has not been done")
			if p.emit(call(name, p.who())); p.says("twice") {
				p.emit(call(name, p.who()))
			}
			p.mention(&referent{kind: kind{sort: permanents, nouns: []string{"creature", "token"}}}) // what it made can't be found
		})
	}
}

func (p phrase) changeLife(by *node) {
	name := "gain-life"
	if p.says("lose", "loses") {
		name, p.spokeOfMuch = "lose-life", true
		lost, place := call("total", call("loses-life", word("player"))), p.emit(&node{})
		p.record("lost", thing{}, func() *node { // what this turn's total has grown by
			if place.head == "" {
				*place = *call("let", p.variable("lost"), lost)
			}
			return call("-", lost, place.args[0])
		})
		if all := p.outcomesOf("lost"); len(p.amounts) == 0 && p.damage == nil && len(all) == 1 && !p.actor.plural && p.follows("much") && !p.follows("otherwise") {
			p.amounts, p.spokeOfMuch = []lazy{all[0].objects}, false
		}
	}
	p.emit(call(name, p.who(), by))
}

// upTo has the actor choose a number.
func (p phrase) upTo(most *node) *node {
	v := p.variable("number")
	p.emit(call("choose-number", p.oneActor(), v, most))
	return v
}

// eachActor is the actor, or the one at hand if there are several.
func (p phrase) eachActor() *node {
	if p.actor.plural {
		return memberOf(p.who())
	}
	return p.who()
}

// discard has the actor discard cards, which are in their hand if nothing else is said.
func (p phrase) discard(t thing) {
	if t.zone == nowhere {
		t.zone, t.selected = hand, and(t.selected, placeOf(hand, p.eachActor()).selector)
	}
	p.require(t.zone == hand, "a discard of what is not in a hand")
	if t = p.settle(t); t.anyNumber {
		p.amounts = nil // "that many" is this
	}
	p.sent(t, "discarded", graveyard, p.result(p.emit(call("discard-cards", t.selected)), "discarded"))
}

// shed emits an effect that puts cards of its own finding into a graveyard.
func (p phrase) shed(effect *node, participle string) {
	p.emit(effect)
	single := len(effect.args) > 1 && effect.args[1].is("1")
	result := p.result(effect, participle)
	r := p.mention(&referent{kind: kind{sort: cards, zone: graveyard, plural: !single || p.actor.plural}, now: result})
	p.record(participle, r.thing(), result)
	p.counts(result)
	if p.carriedOut(single, result); !single && len(effect.args) > 1 && effect.is("mill") {
		p.carriedOut(true, func() *node { return and(result(), where(call(">=", call("count", result()), effect.args[1]))) })
	}
}

// newChoice is a variable for a color, a type or a name. One that is chosen as this object enters stays with it (CR 607.2d).
func (p phrase) newChoice(what string) *node {
	v := word("@" + what)
	if !p.entering {
		v = p.variable(what)
	}
	p.chose(what, v)
	return v
}

func (p phrase) chose(what string, variable *node) {
	p.refuseIf(p.chosen[what] != nil, "two choices of one kind")
	if p.chosen == nil {
		p.chosen = map[string]*node{}
	}
	p.chosen[what] = variable
}

// withRounding lowers p's instructions, whose halves are rounded as the words after them say.
func (p phrase) withRounding(instructions *category[done]) {
	p.rounding, p.rounded = pick(p.says("up"), "up", "down"), false
	instructions.of(p)
	p.require(p.rounded, "rounding with nothing to round")
	p.rounding = ""
}
