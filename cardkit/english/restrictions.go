package english

// What objects can't do, may do or must do.

func init() {
	subject := func(p phrase) *node { return p.subject.selected }
	rule := func(p phrase, n *node) []part { return []part{{rule: n, until: duration.of(p)}} }
	others := func(p phrase) *node { return p.anyOf(p.thing(0, permanents)) }

	behaviour.is("can't (<conduct> [or <conduct>] | <conduct> , <conduct> , or <conduct>) [<duration>]", func(p phrase) (parts []part) {
		all := conduct.all(p)
		until := duration.of(p)
		for _, n := range all {
			parts = append(parts, part{rule: n, until: until})
		}
		p.refuseIf(len(all) > 1 && all[0].is("cant-attack") && all[1].is("cant-block") && len(all[1].args) > 1, "an object that may or may not hold for two verbs")
		return parts
	})
	behaviour.is("can't (<conduct> [or <conduct>]) unless <condition>", func(p phrase) []part {
		p.require(p.static, "a rule with no duration")
		rules := list(conduct.all(p)...)
		p.clause++
		return []part{{rule: p.guarded(not(condition.of(p)), rules)}}
	})
	conduct.is("attack [you [or planeswalkers you control]]", func(p phrase) *node {
		var defender *node
		if p.says("you") {
			defender = you()
		}
		if p.says("planeswalkers") {
			defender = or(defender, and(word("planeswalker"), call("controlled-by", you())))
		}
		return call("cant-attack", subject(p)).with("defender", defender)
	})
	behaviour.is("can't attack alone", func(p phrase) []part { return rule(p, call("cant-attack-alone", subject(p))) })
	conduct.is("block", func(p phrase) *node { return call("cant-block", subject(p)) })
	conduct.is("block <thing>", func(p phrase) *node { return call("cant-block", subject(p)).with("attacker", others(p)) })
	conduct.is("be blocked", func(p phrase) *node { return call("cant-be-blocked", subject(p)) })
	conduct.is("be blocked by <thing>", func(p phrase) *node {
		by := call("cant-be-blocked", subject(p)).with("by", others(p))
		p.require(p.text.words[p.tree.Start-1] != "or" || p.text.words[p.tree.Start-2] != "block", "an object that belongs to both verbs")
		p.refuseIf(p.text.words[p.tree.Start-1] == "or", "an object that may or may not hold for two verbs")
		return by
	})
	behaviour.is("can't block or be blocked by <thing> [<duration>]", func(p phrase) []part {
		these := others(p)
		return append(rule(p, call("cant-block", subject(p)).with("attacker", these)), rule(p, call("cant-be-blocked", subject(p)).with("by", these))...)
	})
	conduct.is("crew vehicles", func(p phrase) *node { return call("cant", call("crews", subject(p))) })
	for pattern, event := range map[string]string{
		"be regenerated": "regenerates", "be sacrificed": "sacrificed", "have counters put on (it | them)": "gets-counters",
	} {
		conduct.is(pattern, func(p phrase) *node { return call("cant", call(event, subject(p))) })
	}
	behaviour.is("can't be countered [<duration>]", func(p phrase) []part {
		if p.require(p.subject.sort == spells || subject(p).is("this"), "a permanent that is countered"); subject(p).is("this") {
			p.worksFrom(stack) // CR 113.6g
		}
		parts := rule(p, call("cant", call("countered", subject(p))))
		if r := p.subject.referent; !p.static && parts[0].until == nil && r != nil && r.isTarget { // no spell outlasts the turn
			parts[0].until = word("this-turn")
		}
		return parts
	})
	conduct.is("be enchanted by other auras", func(p phrase) *node {
		return call("cant", call("becomes-attached", and(word("other"), word("Aura")), subject(p)))
	})
	behaviour.is("can't be blocked [<duration>] except by <thing>", func(p phrase) []part {
		return rule(p, call("cant-be-blocked", subject(p)).with("by", not(others(p))))
	})
	behaviour.is("can block only <thing>", func(p phrase) []part {
		return rule(p, call("cant-block", subject(p)).with("attacker", not(others(p))))
	})
	behaviour.is("can block (an additional creature | any number of creatures) (each combat | <duration>) | can block any number of creatures", func(p phrase) []part {
		if p.says("any") {
			return rule(p, call("extra-blocks", subject(p)).flag("unlimited", true))
		}
		return rule(p, call("extra-blocks", subject(p)).with("count", integer(1)))
	})
	behaviour.is("can attack [<duration>] as though (it | they) (didn't have defender | had haste)", func(p phrase) []part {
		return rule(p, call(pick(p.says("defender"), "ignore-defender", "attack-as-hasty"), subject(p)))
	})
	behaviour.is("(attack~ | block~ | attacks or blocks) (each combat | <duration>) if able", func(p phrase) (parts []part) {
		until := duration.of(p)
		if p.says("attack", "attacks") {
			parts = append(parts, part{rule: call("must-attack", subject(p)), until: until})
		}
		if p.says("block", "blocks") {
			parts = append(parts, part{rule: call("must-block", subject(p)), until: until})
		}
		return parts
	})
	behaviour.is("block~ <thing> <duration> if able", func(p phrase) []part {
		attacker := p.thing(0, permanents)
		p.refuseIf(attacker.isTarget() && p.subject.isTarget(), "a rule for one target that names another, which may have become illegal")
		return rule(p, call("must-block", subject(p)).with("attacker", p.anyOf(attacker)))
	})

	const untap = "(doesn't | don't) untap during (your | its controller's | their controller's | their controllers ') "
	stays := func(what *node) *node {
		return call("cant", call("becomes-untapped", what).flag("in-untap-step", true))
	}
	behaviour.is(untap+"untap step~ [<duration>]", func(p phrase) []part {
		if p.says("its") && p.static && p.follows("player") && subject(p).is("attached") {
			p.someone(call("controller-of", subject(p)))
		}
		if p.says("your") && !subject(p).is("this") {
			return rule(p, stays(and(subject(p), call("controlled-by", you()))))
		}
		return rule(p, stays(subject(p)))
	})
	behaviour.is(untap+"next untap step~", func(p phrase) []part {
		next := func(what *node) []part {
			player := call("controller-of", what)
			if p.says("your") {
				player = you()
			}
			return []part{{rule: stays(what), until: call("during-next", word("untap"), player)}}
		}
		if !p.subject.plural || p.says("your") {
			return next(subject(p))
		}
		p.refuseIf(!subject(p).isVariable() && !subject(p).mentions("attacking", "blocking"), "the next untap steps of a group that may change")
		return p.act(func() {
			one := p.variable("permanent")
			p.emit(call("for-each", one, subject(p)).with("do", p.into(list(), func() { p.establish(one, next(one)...) })))
		})
	})
}
