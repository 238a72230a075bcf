package english

import "slices"

// What happens in the place of a prospect (CR 614, CR 615).

// A remedy lowers to the rule, for the prospect at hand.
var remedy = newCategory[*node]("remedy")

func init() {
	const head = "(if | the next time | each time) <prospect> [while <condition>] , <remedy>"
	does(standing, head, func(p phrase) {
		rule, until := p.replacement()
		p.establish(nil, part{rule: rule, until: until})
	})
	does(ability, "if <prospect> [while <condition>] , <remedy> . <passage>", func(p phrase) {
		p.static, p.targets = true, nil
		rule, until := p.replacement()
		p.require(until == nil, "an instruction in a static ability")
		p.addStatic(rule)
	})
	does(ability, "if <self> would be put into a graveyard from anywhere , reveal <self> and shuffle it into its owner's library instead .", func(p phrase) {
		self.all(p)
		p.require(!p.granted, "what a card is as it goes to a graveyard")
		for _, z := range []zone{battlefield, hand, library, exile, stack, command} {
			if z == battlefield && p.isSpell { // it is there only face down, with no abilities (CR 708.2)
				continue
			}
			shuffled := list(call("reveal", word("that-object")), call("shuffle", call("owner-of", word("this"))))
			rule := call("reroute", call("moves", word("this")).with("to", word("graveyard")), word("library")).with("do", shuffled)
			p.abilities = append(p.abilities, word("static").with("do", list(rule)).with("from", pick(z == battlefield, nil, word(string(z)))))
		}
	})
	does(saying, "if damage [from (a | an) <description>] is prevented this way , <body>", lowerIfPrevented)

	remedy.is("[you may] (<body> instead [of putting (it | them) anywhere else] | instead <body>)", lowerSubstitute)
	remedy.is("[you may | <party>] skip~ that draw instead | [instead] <party> skips that draw and <body> [instead] | <party> gains no life instead", func(p phrase) *node {
		pr := p.prospect
		p.require(pr.pattern.is(pick(p.says("life"), "gains-life", "draws")) && p.says("instead"), "a reference with “that” to nothing that is known")
		p.isAffected()
		return call("instead", pr.pattern).with("do", p.remedyBlock(func() { body.of(p) })).flag("optional", p.says("may"))
	})
	remedy.is("<party> (gain~ | lose~) (twice that much life | that much life plus <numeral>) instead", func(p phrase) *node {
		p.require(p.prospect.pattern.is(p.lifeEvent()), "another event that is read as a change of amount")
		p.isAffected()
		return call("change-amount", p.prospect.pattern, call(pick(p.says("twice"), "*", "+"), word("that-much"), p.factor()))
	})
	does(ability, "if <self> would be destroyed , regenerate it .", func(p phrase) { // CR 701.19b
		this := p.current(self.of(p))
		p.addStatic(call("first", call("destroyed", this)).with("do", list(call("regenerate", this))))
	})
	states("double all damage [that] <thing> would deal", func(p phrase) *node {
		return call("change-amount", call("deals-damage", p.matching(p.thing(0, permanents|sources))), call("*", word("that-much"), integer(2)))
	})
	damageRemedies()
}

// replacement lowers p's prospect and remedy, and the passage that goes on with what the remedy does.
func (p phrase) replacement() (rule, until *node) {
	static, outer, amounts, events, known, last := p.static, p.prospect, p.amounts, p.events, slices.Clone(p.referents), p.last
	p.events, p.amounts = p.events+1, nil
	if open := p.last.open; open != nil && open.how == later && open.owner != nil { // what is to be done then has not been
		p.undoMoves(open.sentence)
	}
	pr := prospects.of(p)
	p.require(!pr.pattern.is("moves") || pr.object != p.self, "what a card is as it goes to a graveyard") // it would have to work in every zone
	p.clause++
	pr.holds, p.prospect = and(pr.holds, condition.of(p)), &pr
	p.clause++
	rule = remedy.of(p)
	if passage.in(p) {
		p.require(rule.is("instead", "prevent", "reroute"), "an instruction in a static ability")
		p.continueRemedy(rule)
	}
	p.finishRemedy(rule)
	if p.firstWord() == "the" {
		p.require(!static, "a rule with no duration")
		rule.flag("once", true)
	}
	if pr.holds != nil && rule.is("instead", "prevent", "change-amount") {
		rule.with("if", pr.holds)
	} else if pr.holds != nil {
		rule = call("while", pr.holds).with("do", list(rule))
	}
	p.prospect, p.amounts, p.events, p.last = outer, amounts, events, last
	p.undoMoves(p.sentences)
	p.referents = slices.DeleteFunc(p.referents, func(r *referent) bool { return !slices.Contains(known, r) && !r.isTarget && !r.isSelf })
	if until = pr.until; !static && until == nil && p.fronted == nil && pr.object != nil && slices.Contains(known, pr.object) && pr.isMove() {
		until = word("forever") // it ends with the object
	}
	return rule, until
}

// remedyBlock lowers instructions that are followed as the event is replaced.
func (p phrase) remedyBlock(lower func()) *node {
	static, fronted, now, run, actor, timed, untimed := p.static, p.fronted, p.now, p.run, p.actor, p.timed, p.untimed
	p.static, p.fronted = false, nil
	block := p.into(list(), lower)
	if static {
		p.last = p.now
		p.last.block = block
	}
	p.static, p.fronted, p.now, p.run, p.actor, p.timed, p.untimed = static, fronted, now, run, actor, timed, untimed
	return block
}

// continueRemedy lowers p's passage as the rest of what a static ability's remedy does.
func (p phrase) continueRemedy(rule *node) {
	if rule.arg("do") == nil {
		rule.with("do", list())
	}
	p.static, p.preventing = false, rule.is("prevent")
	p.into(rule.arg("do"), func() {
		for _, s := range saying.each(passage.each(p)[0]) {
			s.lowerSentence()
		}
	})
	p.noteLowered(passage.each(p)[0].tree)
	p.static, p.preventing = true, false
}

// isAffected requires that the phrase's player, or else you, be the one whom the prospect befalls.
func (p phrase) isAffected() {
	who := you()
	if party.in(p) {
		who = p.anyOf(party.of(p))
	}
	p.require(who.is("that-player") || who.String() == p.prospect.affected.String() && !who.is("player", "opponent"), "a remedy for another player")
}

func lowerSubstitute(p phrase) *node {
	pr := p.prospect
	p.require(body.each(p)[0].firstWord() != "you" || p.text.words[body.each(p)[0].tree.Start+1] != "may", "an optional remedy that is read as a choice within it")
	p.require(!p.says("else") || pr.pattern.is("leaves"), "“anywhere else” after another event")
	p.refuseIf(p.says("may") && !pr.affected.is("you"), "a replacement that another player may apply")
	block := p.remedyBlock(func() { body.of(p) })
	p.require(!pr.pattern.is("gains-life", "loses-life") || !block.mentions(pick(pr.pattern.is("gains-life"), "gain-life", "lose-life")), "a change of amount that is read as another event")
	p.require(!pr.isDamage() || !block.mentions("damage"), "a change of amount that is read as another event")
	return call("instead", pr.pattern).with("do", block).flag("optional", p.says("may"))
}

// finishRemedy puts a rule whose block is complete into the form that the engine has for it.
func (p phrase) finishRemedy(rule *node) {
	pr, block := p.prospect, rule.arg("do")
	switch {
	case block == nil:
	case rule.is("prevent"):
		p.finishPrevention(rule, block)
	case pr.isMove():
		p.finishMove(rule, block)
	case pr.pattern.is("performs") && block.mentions(pr.pattern.args[1].head) && pr.pattern.arg("what") == nil:
		p.refuse("a deed that is replaced by itself")
	}
}

// finishMove makes "exile it instead" a change of destination, so that it is still one event with the others of its batch.
func (p phrase) finishMove(rule, block *node) {
	all := block.items()
	p.refuseIf(len(all) == 0 || !all[0].is("move"), "a zone change that is replaced by something else")
	move, rest := all[0], list(all[1:]...)
	what := move.args[0]
	p.refuseIf(!what.is("that-object") && !p.prospect.pattern.args[0].contains(func(n *node) bool { return n.String() == what.String() }) || move.args[1].is("battlefield"),
		"a zone change that is replaced by something else")
	p.refuseIf(rest.mentions("that-object"), "what a permanent was, after it has gone elsewhere")
	if kind := move.arg("kind"); kind != nil {
		rest.args = slices.Insert(rest.args, 0, call("put-counters", move.arg("counters"), kind, word("that-object")))
	}
	if as := move.arg("as"); as != nil {
		rest.args = slices.Insert(rest.args, 0, call("remember", as, word("that-object")))
	}
	if at := slices.Index(p.exiles, move); at >= 0 {
		p.exiles[at] = rule
	}
	p.refuseIf(slices.ContainsFunc(move.args[2:], func(n *node) bool { return !n.is("as:", "kind:", "counters:", "bottom") }), "a zone change that is replaced by something else")
	*rule = *call("reroute", p.prospect.pattern, move.args[1]).with("do", rest).flag("bottom", move.mentions("bottom")).flag("optional", slices.ContainsFunc(rule.args, func(n *node) bool { return n.is("optional") }))
}

// finishPrevention settles what "that many" means in a prevention effect's block, and how often the block is followed.
func (p phrase) finishPrevention(rule, block *node) {
	if len(block.items()) == 0 {
		return
	}
	var offered *node
	block.rewrite(func(n *node) *node { // it is so much even if it can't be prevented (CR 615.12)
		if n.is("that-much") && n.event > 0 {
			offered = word("$damage")
			return offered
		}
		return nil
	})
	if rule.with("as", offered); p.prospect.passive && offered == nil && !block.mentions("that-much") {
		p.refuseIf(!p.prospect.pattern.args[0].is("this", "you", "attached") && !p.prospect.pattern.args[0].isVariable(), "what follows once from damage to several")
		rule.flag("one-or-more", true)
	}
}

func damageRemedies() {
	harm := func(p phrase) *node {
		p.require(p.prospect.isDamage(), "a reference with “that” to nothing that is known")
		return p.prospect.pattern
	}
	much := func() *node { return word("that-much") }
	remedy.is("prevent that damage [(and | ,) <body>]", func(p phrase) *node {
		return call("prevent", harm(p)).with("do", p.remedyBlock(func() { body.of(p) }))
	})
	remedy.is("prevent ([all but] <number> of that damage [, where x is <amount>] | half that damage , rounded (up | down))", func(p phrase) *node {
		rule := call("prevent", harm(p))
		p.refuseIf(slices.Contains(p.text.words[:p.tree.Start], "and/or"), "an amount that is prevented of the damage to several")
		if p.says("half") {
			return rule.with("amount", p.half(much()))
		}
		p.refuseIf(amount.in(p) && !p.static, "an X that is worked out at two times")
		p.defineX(func() { rule.with("amount", pick(p.says("but"), call("-", much(), number.of(p)), number.of(p))) })
		return rule
	})
	const (
		dealer = "(it | that (source | creature | spell)) deals "
		same   = " [to (that (permanent or player | player or permanent | player | creature | permanent) | you | equipped creature | this creature)]"
		sum    = "((double | triple) that damage | twice that much damage | <numeral> damage | half that damage , rounded down , | that much damage (plus | minus) [an amount of damage equal to] <amount>)"
	)
	remedy.is("("+dealer+sum+same+" instead | instead "+dealer+sum+same+") [, where x is <amount>]", func(p phrase) *node {
		event, to := harm(p), call("*", much(), integer(pick(p.says("triple"), 3, 2)))
		p.require(!p.says("you") || event.arg("to").is("you"), "damage that is read as dealt to another")
		p.require(!p.says("equipped") || event.arg("to").is("attached"), "damage that is read as dealt to another")
		p.require(!p.says("this") || event.arg("to").mentions("this"), "damage that is read as dealt to another")
		switch all := amount.each(p); {
		case p.says("plus", "minus"):
			p.refuseIf(len(all) > 1 && (!p.static || all[0].firstWord() != "x" || all[0].tree.End > all[0].tree.Start+1), "an X that is worked out at two times")
			if len(all) > 1 {
				p.x = amount.lower(all[1])
			}
			to = call(pick(p.says("plus"), "+", "-"), much(), amount.of(p))
		case numeral.in(p):
			to = integer(numeral.of(p))
		case p.says("half"):
			to = call("divide-down", much(), integer(2))
		}
		return call("change-amount", event, to)
	})
	remedy.is("("+dealer+"that damage | that damage is dealt) to (<thing> | itself) instead", func(p phrase) *node {
		if p.says("itself") {
			return call("redirect", harm(p), p.that("source"))
		}
		p.require(nounPhrase.each(p)[0].firstWord() != "itself", "a subject that is read twice")
		return call("redirect", harm(p), p.redirectedTo())
	})
}

// lowerIfPrevented reads what else the prevention effect of the sentence before does (CR 615.5). The engine follows it for each source.
func lowerIfPrevented(p phrase) {
	const unclear = "what follows from damage that is prevented"
	before := list(p.last.effects...).items()
	p.refuseIf(len(before) == 0 || p.last.open != nil || !before[len(before)-1].is("lasting"), unclear)
	rules := before[len(before)-1].arg("do").args
	p.refuseIf(len(rules) != 1 || !rules[0].is("prevent"), unclear)
	rule, known := rules[0], slices.Clone(p.referents)
	p.events++
	p.amounts = []lazy{constant(p.that("much"))}
	holds, source := call(">", p.that("much"), integer(0)), kind{sort: objects &^ cards, nouns: []string{"source"}}
	if described.in(p) {
		d := p.describing(sources)
		holds, source.nouns = and(holds, call("is", p.that("source"), d.qualities())), slices.Concat(source.nouns, d.nouns)
	}
	p.mention(&referent{kind: source, now: constant(p.that("source"))})
	p.clause++
	block := p.remedyBlock(func() { body.of(p) })
	p.refuseIf(block.mentions("damage", "may") && !rule.mentions("once") && !block.mentions("that-source"), unclear)
	if rule.arg("do") == nil {
		rule.with("do", list())
	}
	rule.arg("do").args = append(rule.arg("do").args, call("if", holds).with("do", block))
	p.referents, p.amounts, p.now = known, nil, p.last
}
