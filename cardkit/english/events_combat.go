package english

import "slices"

// Attacks, as events.

// An attacked is whom or what is attacked.
type attacked struct {
	selector *node
	each     bool // it is any one of several players, and an attack on each is an event
}

var attackedOne = newCategory[attacked]("attacked")

func init() {
	yourWalkers := func() *node { return and(word("planeswalker"), call("controlled-by", you())) }
	attackedOne.is("you", func(phrase) attacked { return attacked{selector: you()} })
	attackedOne.is("you and/or one or more planeswalkers you control", func(phrase) attacked { return attacked{selector: or(you(), yourWalkers())} })
	attackedOne.is("a planeswalker you control", func(phrase) attacked { return attacked{yourWalkers(), true} })
	attackedOne.is("a player or planeswalker", func(phrase) attacked { return attacked{or(word("player"), word("planeswalker")), true} })
	attackedOne.is("a player | an opponent | one of your opponents", func(p phrase) attacked {
		return attacked{word(pick(p.says("player"), "player", "opponent")), true}
	})
	attackedOne.is("one or more (players | of your opponents)", func(p phrase) attacked {
		return attacked{selector: word(pick(p.says("players"), "player", "opponent"))}
	})

	playerAct.is("attack~ [<attacked>] [with (<tally> <description> | creatures [with total power <comparison>])]", func(p phrase) event { // CR 508.3d, CR 508.3e
		attackers, bound := call("controlled-by", p.subject.selected), limit{}
		k := kind{sort: permanents, zone: battlefield, nouns: []string{"creature"}, plural: true}
		if tally.in(p) {
			bound = tally.of(p)
			d := p.describing(permanents)
			p.refuseIf(bound.operator != ">=" && bound.operator != "=" || bound.amount.is("0") || !d.plural, "an attack with at most some number")
			attackers, k = and(d.selector(), attackers), d.kind
		}
		e := p.attackOn(attackers, bound)
		if comparison.in(p) {
			p.refuseIf(attackedOne.in(p), "a total for each player")
			e.when = comparison.of(p).on(call("power", word("attacking")))
		}
		if p.says("with") {
			p.mentionAttackers(k)
		}
		return e
	})
	trigger.is("<tally> <description> attack [<attacked>]", func(p phrase) event {
		bound, d := tally.of(p), p.describing(permanents)
		p.require(bound.operator == ">=" && !bound.amount.is("1") && d.plural, "a number that another phrase reads")
		defer p.mentionAttackers(d.kind)
		return p.attackOn(d.selector(), bound)
	})
	trigger.is("<self> attacks , if you attacked with creatures with total power <comparison> this combat", func(p phrase) event {
		// What was declared stays so, and need not be asked again as the ability resolves.
		return event{pattern: call("attacks", p.current(self.of(p))), when: comparison.of(p).on(call("power", word("attacking")))}
	})

	trigger.is("<party> is attacked | you're attacked", func(p phrase) event { // CR 508.3b
		whom := youThing()
		if party.in(p) {
			whom = party.of(p)
		}
		p.refuseIf(whom.several(), "“one or more” for each player")
		return event{pattern: call("attacks", word("creature")).with("defender", p.current(whom)), oneOrMore: true}
	})
	assailants := func(p phrase) *node {
		attackers := and(word("attacking").with("defender", p.current(p.recall(p.player()))), call("controlled-by", it()))
		return and(word("opponent"), where(call("exists", attackers)))
	}
	nominal.is("opponent attacking that player", func(p phrase) description {
		return description{kind: kind{sort: players}, singular: true, terms: []*node{assailants(p)}}
	})
	does(saying, "each opponent attacking that player does the same", func(p phrase) {
		done := list(p.last.effects...).items()
		p.refuseIf(len(done) != 1 || !done[0].is("create-token", "draw", "gain-life") || !done[0].args[0].is("you") || list(done[0].args[1:]...).mentions("you"), "“the same” of what may speak of you")
		p.emit(call(done[0].head, append([]*node{assailants(p)}, done[0].args[1:]...)...))
	})
	fact.is("<tally> of those creatures are attacking you and/or planeswalkers you control", func(p phrase) *node {
		group := p.current(p.recall(p.demonstrative(kind{sort: permanents, nouns: []string{"creature"}, plural: true})))
		return tally.of(p).on(call("count", and(group, word("attacking"), where(call("is", call("defender-of", it()), or(you(), yourWalkers()))))))
	})
	behaviour.is("attack~ [<self> | you] if able", func(p phrase) []part {
		p.require(p.fronted.is("during-next"), "a rule with no duration")
		must := call("must-attack", p.subject.selected)
		if self.in(p) {
			must.with("defender", p.current(self.of(p)))
		} else if p.says("you") {
			must.with("defender", you())
		}
		return []part{{rule: must}}
	})
	behaviour.is("attack~ a player other than you if able", func(p phrase) []part {
		p.require(p.static || p.fronted != nil, "a rule with no duration")
		return []part{{rule: call("must-attack", p.subject.selected).with("defender", and(word("player"), not(you())))}}
	})
	happens.is("attack~ enchanted player", func(p phrase) happening {
		p.refuseIf(!p.printsType("Aura") || p.granted, "what another object is attached to")
		return happening{pattern: call("attacks", p.attacker()).with("defender", word("attached")), role: "object"}
	})
	trigger.is("a player attacks enchanted player with one or more creatures", func(p phrase) event {
		p.refuseIf(!p.printsType("Aura") || p.granted, "what another object is attached to")
		return event{pattern: call("attacks", word("creature")).with("defender", word("attached")), oneOrMore: true}
	})
	duration.is("during <whose> next turn", func(p phrase) *node {
		p.require(p.text.words[p.tree.End] == ",", "a time that is not at the head of its sentence")
		return call("during-next", word("turn"), p.onePlayer(whose.of(p)))
	})

	happens.is("attack~ one of your opponents or a planeswalker an opponent controls", func(p phrase) happening {
		defender := or(word("opponent"), and(word("planeswalker"), call("controlled-by", word("opponent"))))
		return happening{pattern: call("attacks", p.attacker()).with("defender", defender), role: "object"}
	})
	happens.is("attacks (a battle | <richest>)", func(p phrase) happening {
		return happening{pattern: call("attacks", p.attacker()).with("defender", pick(richest.in(p), richest.of(p), word("battle"))), role: "object"}
	})
	happens.is("attacks a player and isn't blocked", func(p phrase) happening {
		p.someone(p.that("source"))
		return happening{pattern: call("goes-unblocked", and(p.attacker(), word("attacking").with("defender", word("player")))), role: "object"}
	})
	richest.is("the player with the most life or tied for most life", func(phrase) *node {
		return and(word("player"), where(call(">=", call("life", it()), call("greatest", word("player"), call("life", it())))))
	})
	state.is("(is | 's) attacking (a battle | <richest>)", func(p phrase) *node {
		return call("is", p.lastKnown(p.subject), word("attacking").with("defender", pick(richest.in(p), richest.of(p), word("battle"))))
	})
	person.is("[that | the] attacking player", func(p phrase) thing {
		return p.mention(&referent{kind: kind{sort: players}, now: constant(word("active-player"))}).thing()
	}) // CR 506.2
	fact.is("you're the defending player", func(p phrase) *node {
		p.refuseIf(!p.ability.mentions("attacks") && p.events == 0, "a defending player with no attack")
		return call("is", you(), word("defending-player"))
	})
	reference.is("the player or planeswalker (it's | <thing> is) attacking", func(p phrase) thing {
		defender := and(call("defender-of", p.lastKnown(p.combatant())), not(word("battle")))
		return p.mention(&referent{kind: kind{sort: recipients}, now: constant(defender)}).thing()
	})
	qualifying.is("(it's | <self> is) blocking", func(p phrase) qualifier {
		blocker := p.self.thing()
		if p.says("it") {
			blocker = p.combatant()
		}
		self.of(p)
		return qualifier{term: word("blocked").with("by", p.lastKnown(blocker)), forCreatures: true}
	})
}

var richest = newCategory[*node]("richest")

// combatant lowers p's noun phrase, or else its "it", which may be the subject of the same clause.
func (p phrase) combatant() thing {
	if nounPhrase.in(p) {
		t := p.thing(0, permanents)
		p.require(!t.several(), "one value of several objects")
		return t
	}
	found := p.candidates(func(r *referent) bool {
		return !r.plural && (r.sort == permanents || r.wasIn == battlefield) && r.mayBe("creature")
	})
	if at := slices.IndexFunc(found, func(r *referent) bool { return r.now != nil && r.now().is("that-object") }); at >= 0 &&
		p.says("attacking") && p.ability.is("triggered") && p.ability.args[0].is("attacks") {
		return p.recall(found[at]) // no other is known to be attacking
	}
	return p.recall(p.only(latest(found)))
}

// attackOn is the event of some creatures attacking what p says, in a number that fits a limit if there is one.
func (p phrase) attackOn(attackers *node, bound limit) event {
	whom := attackedOne.of(p)
	e := event{pattern: call("attacks", attackers).with("defender", whom.selector), oneOrMore: true, eachPlayer: whom.each}
	if whom.each && whom.selector.is("player", "opponent") {
		p.someone(p.that("source"))
	}
	if bound.amount != nil && (bound.operator != ">=" || !bound.amount.is("1")) {
		e.when = bound.on(call("count", and(attackers, word("attacking").with("defender", pick(whom.each, p.that("source"), whom.selector)))))
	}
	return e
}

func (p phrase) mentionAttackers(k kind) {
	p.mention(&referent{kind: k, now: constant(p.that("object"))})
	p.amounts = []lazy{constant(call("count", p.that("object")))}
}
