package english

// The clauses that make continuous effects. In a static ability they hold while it does; elsewhere they need a duration.
var standing = newCategory[done]("standing")

// states adds a standing clause that makes one rule.
func states(pattern string, lower func(phrase) *node) {
	does(standing, pattern, func(p phrase) {
		rule := lower(p)
		p.establish(nil, part{rule: rule, until: duration.of(p)})
	})
}

// ruled lowers the players that a rule is about.
func (p phrase) ruled() *node {
	t := p.thing(0, players)
	p.refuseIf(t.quantity == some, "a rule about a player who is to be chosen")
	p.refuseIf(!p.static && p.current(t).is("defending-player", "active-player"), "a lasting rule about a player's role")
	return pooled(p.current(t))
}

func init() {
	does(standing, "<predication>", func(p phrase) { predication.of(p) })
	does(standing, "you control <thing>", func(p phrase) {
		t := p.thing(0, permanents)
		p.require(p.static && t.referent != nil, "control of a description")
		p.establish(p.current(t), part{change: call("controller", you())})
	})
	states("all creatures able to block <thing> [<duration>] do so", func(p phrase) *node {
		return call("must-block", word("creature")).with("attacker", p.anyOf(p.thing(0, permanents)))
	})
	states("<owning> activated abilities can't be activated [<duration>]", func(p phrase) *node {
		return cantActivate(p.current(p.owner(permanents, "")))
	})
	states("activated abilities of <thing> can't be activated [<duration>]", func(p phrase) *node {
		return cantActivate(p.matching(p.thing(0, permanents|sources)))
	})

	states("if (a | an) <description> (entering | dying | attacking) causes a triggered ability of <thing> to trigger , that ability triggers an additional time",
		func(p phrase) *node {
			name := "attacks"
			if !p.says("attacking") {
				name = pick(p.says("entering"), "enters", "dies")
			}
			return call("extra-trigger", call(name, p.describing(permanents).selector()), p.matching(p.thing(0, permanents)))
		})

	playerRules()
	costRules()
}

func cantActivate(of *node) *node {
	return call("cant", call("activates", word("player"), call("ability-of", of)))
}

func playerRules() {
	for pattern, event := range map[string]string{
		"gain life": "gains-life", "lose life": "loses-life", "draw cards": "draws", "lose the game": "loses-game", "win the game": "wins-game",
		"play lands": "plays-land", "get counters": "gets-counters",
	} {
		states("<thing> can't "+pattern+" [<duration>]", func(p phrase) *node { return call("cant", call(event, p.ruled())) })
	}
	states("you don't lose the game for having 0 or less life", func(phrase) *node {
		return call("cant", call("loses-game", you()).flag("by-life", true))
	})
	states("<thing> can't cast <description> [<duration>]", func(p phrase) *node {
		who, d := p.ruled(), p.describing(spells)
		p.require(d.plural, "a singular noun with no article")
		p.refuseIf(d.selector().mentions("where"), "a ban on spells by what is chosen as they are cast")
		return call("cant", call("casts", who, d.selector()))
	})
	states("<thing> can't (cast more than <numeral> <description> | draw more than <numeral> card~) each turn", func(p phrase) *node {
		event := func(player *node) *node { return call("draws", player) }
		who := p.ruled()
		if described.in(p) {
			what := p.describing(spells).selector()
			p.refuseIf(what.mentions("where"), "a ban on spells by what is chosen as they are cast")
			event = func(player *node) *node { return call("casts", player, what) }
		}
		return call("cant", event(and(who, where(call(">=", call("times", event(it())), integer(numeral.of(p)))))))
	})
	states("<thing> (has | have) no maximum hand size [<duration>]", func(p phrase) *node {
		return call("hand-size", p.ruled()).flag("unlimited", true)
	})
	states("(<whose> | each opponent's) maximum hand size is (<number> | equal to <amount> | (increased | reduced) by <number>) [<duration>]", func(p phrase) *node {
		who := p.possessors()
		p.refuseIf(who.quantity == some, "a rule about a player who is to be chosen")
		n := or(number.of(p), amount.of(p))
		if p.says("reduced") {
			n = call("-", integer(0), n)
		}
		return call("hand-size", p.current(who)).with(pick(p.says("by"), "plus", "size"), n)
	})
	states("<thing> may play (an additional land | [up to] <number> additional lands | any number of lands) ((on | during) each of (your | their) turns | <duration>)",
		func(p phrase) *node {
			lands := call("extra-lands", p.ruled())
			if p.says("an") {
				return lands.with("count", integer(1))
			}
			return lands.with("count", number.of(p)).flag("unlimited", p.says("any"))
		})
	states("<thing> can't untap more than <number> <description> during (your | their) untap step~", func(p phrase) *node {
		return call("untap-limit", p.ruled(), number.of(p), p.describing(permanents).selector())
	})
	states("players skip their <step> | skip your <step>", func(p phrase) *node {
		return call("instead", call("beginning-of", word(stepName.of(p)), word(pick(p.says("your"), "you", "player"))))
	})
	states("you may spend <color> mana as though it were <color> mana", func(p phrase) *node {
		return call("spend-as", you(), word(color.nth(p, 0)), word(color.nth(p, 1)))
	})
	states("you may look at the top card of your library any time", func(phrase) *node {
		return call("may-look", you(), call("top", integer(1), you()))
	})
}

func costRules() {
	change := func(p phrase, what *node) *node {
		n := product(p.generic(), counted.of(p))
		if condition.in(p) {
			n = call("either", condition.of(p), n, integer(0))
		}
		return call(pick(p.says("less"), "costs-less", "costs-more"), what, n)
	}
	states("this spell costs <mana> (less | more) to cast [for each <counted> | if <condition>]", func(p phrase) *node {
		p.require(p.static, "a rule with no duration")
		p.worksFrom(stack) // CR 113.6d
		return change(p, word("this"))
	})
	states("if <condition> , this spell costs <mana> (less | more) to cast", func(p phrase) *node {
		p.require(p.static, "a rule with no duration")
		p.worksFrom(stack)
		return change(p, word("this"))
	})
	states("<spells> (<duration> cost~ <mana> (less | more) to cast | cost~ <mana> (less | more) to cast [for each <counted> | <duration>])",
		func(p phrase) *node { return change(p, spellKinds.of(p)) })
	states("<spells> [<duration>] can't be countered", func(p phrase) *node {
		p.require(party.in(spellKinds.each(p)[0]), "a subject that is read twice")
		return call("cant", call("countered", spellKinds.of(p)))
	})
	spellKinds.is("[each] <description> [<party> cast~ {<qualifier>}]", func(p phrase) *node {
		d := p.describing(spells)
		p.require(d.plural != p.says("each"), "a singular noun with no article")
		if party.in(p) {
			d.terms = append(d.terms, call("controlled-by", p.anyOf(party.of(p))))
			p.qualify(&d)
		}
		p.refuseIf(d.selector().mentions("targets-of", "targets-only"), "a cost that depends on targets")
		return d.selector()
	})
	states("activated abilities of <thing> cost <mana> more to activate", func(p phrase) *node {
		return change(p, call("ability-of", p.matching(p.thing(0, permanents))))
	})
}

var spellKinds = newCategory[*node]("spells")
