package english

import "slices"

// What players can't do, and the rules about abilities.

var (
	// A ban is what follows "can't". It lowers to the event, with the players as the subject at hand.
	ban = newCategory[*node]("ban")
	// activatedKinds lowers to a selector of abilities: "activated abilities of artifacts".
	activatedKinds = newCategory[*node]("activated-kinds")
	// cause is an event that abilities trigger on, as in "a creature entering causes".
	cause = newCategory[*node]("cause")
)

func init() {
	bans()
	abilityRules()
	triggerRules()
	manaRules()
}

func bans() {
	who := func(p phrase) *node { return p.subject.selected }
	does(standing, "<thing> can't <ban> [or <ban>] [<duration>]", func(p phrase) {
		var parts []part
		bound, outer := p.ruled(), p.subject
		if nounPhrase.each(p)[0].firstWord() == "each" && ban.each(p)[0].firstWord() == "cast" { // "that player" is whoever would cast the spell
			p.mention(&referent{kind: kind{sort: players}, now: constant(call("controller-of", it()))})
		}
		p.subject = thing{selected: bound}
		for _, event := range ban.all(p) {
			parts = append(parts, part{rule: call("cant", event)})
		}
		p.subject, parts[len(parts)-1].until = outer, duration.of(p)
		if len(parts) > 1 && parts[0].rule.mentions("plays-land") && parts[1].rule.mentions("was-cast") { // "play lands or cast spells from your hand"
			p.refuseIf(p.text.written(p.tree.End-2, p.tree.End) != "your hand", "a zone that may or may not hold for two verbs")
			parts[0].rule.args[0].with("what", placeOf(hand, you()).selector)
		}
		p.establish(nil, parts...)
	})
	does(standing, "<thing> can't <ban> during (that player's | their) next turn", func(p phrase) {
		bound := p.ruled()
		p.refuseIf(p.static, "the next turns of several players")
		forbid := func(one *node) {
			p.establish(nil, part{rule: call("cant", p.about(thing{selected: one}, ban.of)), until: call("during-next", word("turn"), one)})
		}
		if bound.isVariable() {
			forbid(bound)
			return
		}
		one := p.variable("player")
		p.emit(call("for-each", one, bound).with("do", p.into(list(), func() { forbid(one) })))
	})
	for pattern, event := range map[string]string{
		"gain life": "gains-life", "lose life": "loses-life", "draw cards": "draws", "lose the game": "loses-game", "win the game": "wins-game",
		"play lands": "plays-land", "get counters": "gets-counters",
	} {
		ban.is(pattern, func(p phrase) *node { return call(event, who(p)) })
	}
	ban.is("search libraries", func(p phrase) *node { return performs(who(p), "search") })
	ban.is("get <counter> counters", func(p phrase) *node { return call("gets-counters", who(p)).with("kind", counter.of(p)) })
	ban.is("cast <description> [from <cast-from>]", func(p phrase) *node { return call("casts", who(p), p.bannedSpells()) })
	ban.is("cast additional <description>", func(p phrase) *node {
		p.require(!p.static || who(p).mentions("casts"), "a rule with no duration")
		return call("casts", who(p), p.bannedSpells())
	})
	ban.is("play <description>", func(p phrase) *node {
		p.require(len(described.each(p)[0].tree.Kids) > 1 || p.tree.End > p.tree.Start+2, "a ban that is read twice")
		return call("plays-land", who(p)).with("what", p.bannedLands())
	})
	states("<description> can't be played", func(p phrase) *node {
		return call("cant", call("plays-land", word("player")).with("what", p.bannedLands()))
	})
	states("<nominal> [in graveyards [and libraries]] can't enter the battlefield", func(p phrase) *node {
		d := nominal.of(p)
		p.require(d.plural && d.sort == pick(p.says("in"), cards, permanents), "a singular noun with no article")
		if d.sort == permanents {
			return call("cant", call("enters", d.selector()))
		}
		from := origin{zones: []zone{graveyard, library}[:pick(p.says("libraries"), 2, 1)]}
		return call("cant", from.moves(d.selector(), battlefield))
	})
	states("players can't pay life [or sacrifice <description>] to cast spells or [to] activate abilities [that aren't mana abilities]", func(p phrase) *node {
		abilities := and(call("ability-of", anything()), pick(p.says("aren't"), not(word("mana-ability")), nil))
		rule := call("cant-pay", or(word("spell"), abilities)).flag("by-life", true)
		if described.in(p) {
			rule.with("sacrificing", p.describing(permanents).selector())
		}
		return rule
	})
	states("spells and abilities your opponents control can't cause you to [discard cards or] sacrifice permanents", func(p phrase) *node {
		event := call("sacrificed", call("controlled-by", you()))
		if p.says("discard") {
			event = or(call("discards", you()), event)
		}
		return call("cant", event).with("caused-by", word("opponent"))
	})
	ban.is("activate <activated-kinds>", func(p phrase) *node { return call("activates", who(p), activatedKinds.of(p)) })
	states("<description> can't be cast [<duration>]", func(p phrase) *node { return call("cant", call("casts", word("player"), p.bannedSpells())) })
	states("<thing> can cast spells [and activate abilities] only during (their own turns | your turn)", func(p phrase) *node {
		idle := and(p.ruled(), not(word("active-player")))
		p.refuseIf(p.says("your") && !idle.args[0].is("you"), "a turn that is not the player's own")
		activates := call("activates", idle, call("ability-of", anything()))
		return call("cant", or(call("casts", idle, word("spell")), pick(p.says("activate"), activates, nil)))
	})
	states("<thing> can cast spells only any time they could cast a sorcery", func(p phrase) *node {
		alone := not(call("exists", and(placeOf(stack, nil).selector, not(it()))))
		inTime := and(call("during", word("main")).with("of", call("controller-of", it())), alone)
		return call("cant", call("casts", p.ruled(), and(word("spell"), where(not(inTime)))))
	})
	states("<thing> can't block with <description>", func(p phrase) *node {
		who := p.ruled()
		return call("cant-block", and(p.describing(permanents).selector(), call("controlled-by", who)))
	})
	states("<whose> life total can't change [<duration>]", func(p phrase) *node { // CR 119.7, CR 119.8
		who := p.anyOf(whose.of(p))
		return call("cant", or(call("gains-life", who), call("loses-life", who)))
	})
	states("damage that would reduce your life total to less than <numeral> reduces it to <numeral> instead", func(p phrase) *node {
		floors := numeral.all(p)
		p.refuseIf(floors[0] != floors[1], "a life total that is raised by damage")
		return call("life-floor", you(), integer(floors[0]))
	})
	states("[<counter>] counters can't be (put on | removed from) <thing>", func(p phrase) *node {
		event := call(pick(p.says("put"), "gets-counters", "loses-counters"), p.matching(p.thing(0, permanents)))
		return call("cant", event.with("kind", counter.of(p)))
	})

	fromZone := func(z zone) func(*node) *node {
		return func(by *node) *node { return word("was-cast").with("from", word(string(z))).with("by", by) }
	}
	castFrom.is("graveyards [or (libraries | [from] exile)] | your graveyard or from exile", func(p phrase) func(*node) *node {
		return func(by *node) *node {
			return or(and(fromZone(graveyard)(by), ownedBy(p)), pick(p.says("or"), fromZone(pick(p.says("exile"), exile, library))(by), nil))
		}
	})
	castFrom.is("anywhere other than their hand~", func(phrase) func(*node) *node {
		return func(by *node) *node {
			own := where(call("is", call("controller-of", it()), call("owner-of", it())))
			return and(word("was-cast").with("by", by), not(and(fromZone(hand)(nil), own)))
		}
	})
}

// bannedSpells lowers p's description of spells that can't be cast, with where they are cast from.
func (p phrase) bannedSpells() *node {
	d := p.describing(spells)
	p.require(d.plural && d.place == nil, "a singular noun with no article")
	p.refuseIf(d.selector().mentions("targets-of", "targets-only", "paid", "mana-spent", "colors-spent"), "a ban on spells by what is chosen as they are cast")
	if castFrom.in(p) {
		return and(d.selector(), castFrom.of(p)(nil))
	}
	return d.selector()
}

// bannedLands lowers p's description of lands that can't be played.
func (p phrase) bannedLands() *node {
	d := p.description(false)
	p.require(d.plural && d.isA("land") && (d.sort == cards) == (d.place != nil), "a singular noun with no article")
	return and(d.qualities(), d.place)
}

func abilityRules() {
	const notMana = " [that aren't mana abilities [or loyalty abilities]]"
	narrowed := func(p phrase, abilities *node) *node {
		if p.says("aren't") {
			return and(abilities, not(word("mana-ability")), pick(p.says("or"), not(word("loyalty-ability")), nil))
		}
		return and(abilities, pick(p.says("loyalty"), word("loyalty-ability"), nil))
	}
	activatedKinds.is("[activated | [the] loyalty] abilities [of <thing>]"+notMana, func(p phrase) *node {
		if nounPhrase.in(p) {
			return narrowed(p, call("ability-of", p.abilitySources()))
		}
		return narrowed(p, call("ability-of", anything()))
	})
	activatedKinds.is("<owning> (activated | loyalty) abilities", func(p phrase) *node {
		return narrowed(p, call("ability-of", p.current(p.owner(permanents, ""))))
	})
	activatedKinds.is("mana abilities of <thing>", func(p phrase) *node { return and(call("ability-of", p.abilitySources()), word("mana-ability")) })
	activatedKinds.is("<owning> equip (ability | abilities)", func(p phrase) *node {
		return call("ability-of", p.current(p.owner(permanents, ""))).with("keyword", word("equip"))
	})
	activatedKinds.is("their activated abilities", func(p phrase) *node {
		p.want = permanents
		return call("ability-of", p.current(p.recall(p.pronoun(true))))
	})
	activatedKinds.is("planeswalkers ' loyalty abilities", func(p phrase) *node {
		return narrowed(p, call("ability-of", and(word("planeswalker"), word("permanent"))))
	})
	activatedKinds.is("(equip | cycling | ninjutsu | power-up | boast | exhaust) abilities [of <thing>]", func(p phrase) *node {
		of := anything()
		if nounPhrase.in(p) {
			of = p.abilitySources()
		}
		if p.says("boast", "exhaust") {
			return call("ability-of", of).flag(p.firstWord(), true)
		}
		return call("ability-of", of).with("keyword", word(p.firstWord()))
	})
	states("<activated-kinds> can't be activated [<duration>] [unless they're mana abilities]", func(p phrase) *node {
		return call("cant", call("activates", word("player"), p.sparingMana(activatedKinds.of(p))))
	})
	states("you may activate <activated-kinds> [on any player's turn] any time you could cast an instant", func(p phrase) *node {
		what := activatedKinds.of(p)
		p.refuseIf(!what.mentions("loyalty-ability", "equip"), "abilities whose timing has other limits")
		return call("activate-as-instant", you(), what)
	})
	states("you may activate abilities of <thing> as though those creatures had haste", func(p phrase) *node {
		what := p.anyOf(p.thing(0, permanents))
		p.refuseIf(!what.mentions("you"), "abilities that another player activates")
		return call("activate-as-hasty", what)
	})
	states("you may activate [the] loyalty abilities of <thing> twice (each turn | <duration>) rather than only once", func(p phrase) *node {
		return call("loyalty-limit", and(p.anyOf(p.thing(0, permanents)), call("controlled-by", you())), integer(2))
	})
}

// abilitySources lowers p's noun phrase as the objects that some abilities are of.
func (p phrase) abilitySources() *node {
	p.clause++
	return p.matching(p.thing(0, permanents|sources|cards))
}

// sparingMana leaves mana abilities out, if the phrase says "unless they're mana abilities".
func (p phrase) sparingMana(abilities *node) *node {
	return and(abilities, pick(p.says("unless"), not(word("mana-ability")), nil))
}

func triggerRules() {
	cause.is("<things> [<alternatively>] (entering [the battlefield] | dying | attacking | entering or (dying | leaving the battlefield) | dealing combat damage to a player)", func(p phrase) (events *node) {
		what := p.described(permanents)
		if p.says("dealing") {
			return call("deals-damage", and(what, word("permanent"))).with("to", word("player")).flag("combat", true)
		}
		for _, verb := range [][2]string{{"entering", "enters"}, {"dying", "dies"}, {"leaving", "leaves"}, {"attacking", "attacks"}} {
			if p.says(verb[0]) {
				events = or(events, call(verb[1], what))
			}
		}
		return events
	})
	const again = " , (that ability | it) triggers an additional time"
	states("if <cause> causes a triggered ability of <thing> to trigger"+again, func(p phrase) *node {
		return call("extra-trigger", cause.of(p), p.matching(p.thing(0, permanents)))
	})
	does(statement, "if (an | a triggered) ability of <things> [<alternatively>] triggers [while <condition>]"+again, func(p phrase) {
		p.refuseIf(alternatively.in(p) && !slices.Contains(p.text.words, "attached") && !slices.Contains(p.text.words, "another"),
			"a qualifier that may or may not hold for a whole list")
		sources := p.parties(permanents | spells)
		if alternatively.in(p) && slices.Contains(p.text.words, "another") { // "a Shaman or another Wizard you control"
			sources = and(sources, call("controlled-by", you()))
			p.refuseIf(!slices.Contains(p.text.words, "control"), "a qualifier that may or may not hold for a whole list")
		}
		rule := call("triggers-again", sources)
		if condition.in(p) {
			rule = call("while", condition.of(p)).with("do", list(rule))
		}
		p.establish(nil, part{rule: rule})
	})
	states("<cause> don't cause abilities [of <thing>] to trigger", func(p phrase) *node {
		hush := call("never-triggers", cause.of(p))
		if nounPhrase.in(p) {
			hush.with("source", p.matching(p.thing(0, permanents)))
		}
		return hush
	})
}

// described lowers p's noun phrases as any object that fits one of them.
func (p phrase) described(want sort) (all *node) {
	for _, kid := range append(things.of(p), alternatively.of(p)...) {
		all = or(all, p.anyOf(kid.asThing(want)))
	}
	return all
}

func manaRules() {
	states("<thing> don't lose unspent [<color>] mana as steps and phases end [<duration>]", func(p phrase) *node {
		keeps := call("keeps-mana", p.ruled())
		if color.in(p) {
			keeps.with("mana", word(color.of(p)))
		}
		return keeps
	})
	states("if you would lose unspent mana , that mana becomes (colorless | <color>) instead", func(p phrase) *node {
		symbol := "{C}"
		if color.in(p) {
			symbol = coloredMana[slices.Index(colorWords, color.of(p))]
		}
		return call("keeps-mana", you()).with("becomes", word(symbol))
	})
	counted.is("unspent [<color>] mana you have", func(p phrase) *node {
		return call("unspent-mana", you()).with("mana", pick(color.in(p), word(color.of(p)), nil))
	})
	const purpose = "to (cast <description> | activate <activated-kinds> | pay the activation costs of <owning> abilities)"
	states("<thing> (may spend [<color>] mana as though it were (<color> mana | mana of any (color | type) ["+purpose+"]) | can spend mana of any type "+purpose+")", func(p phrase) *node {
		if !p.says("any") {
			p.refuseIf(len(color.each(p)) < 2, "any mana that is spent as one color")
			return call("spend-as", p.ruled(), word(color.nth(p, 0)), word(color.nth(p, 1)))
		}
		spend := call("spend-as-any", p.ruled()).with("mana", pick(color.in(p), word(color.of(p)), nil)).with("for", activatedKinds.of(p))
		if described.in(p) {
			spend.with("for", and(p.spellsInAdvance(true), word("spell")))
		}
		if owning.in(p) {
			spend.with("for", call("ability-of", p.current(p.owner(permanents, ""))))
		}
		return spend.flag("any-mana", p.says("type"))
	})
}
