package english

var (
	duration = newCategory[*node]("duration")
	stepName = newCategory[string]("step")
	timing   = newCategory[*node]("timing") // a condition on when it is
)

func init() {
	for pattern, name := range map[string]string{
		"until end of turn | this turn": "this-turn", "until end of combat | this combat": "this-combat",
		"until your next turn": "until-your-next-turn", "for the rest of the game": "forever",
		"until the end of your next turn": "until-end-of-your-next-turn",
	} {
		duration.is(pattern, func(phrase) *node { return word(name) })
	}
	duration.is("until [the beginning of] your next <step>", func(p phrase) *node { return call("until-your-next", word(stepName.of(p))) })
	duration.is("for as long as <condition>", func(p phrase) *node {
		p.clause++
		return call("as-long-as", condition.of(p))
	})
	duration.is("until <self> leaves the battlefield", func(p phrase) *node {
		mentioned := *p.self
		self.of(p)
		p.self.clause = mentioned.clause // a later "it" is not this
		return call("as-long-as", call("is", word("this"), word("permanent")))
	})

	for pattern, name := range map[string]string{
		"upkeep~ [step~]": "upkeep", "draw step~": "draw", "end step~": "end", "untap step~": "untap",
		"(precombat | first) main phase~": "precombat-main", "postcombat main phase~": "postcombat-main",
		"main phase~": "main", "end of combat step": "end-of-combat",
		"declare attackers step": "declare-attackers", "declare blockers step": "declare-blockers", "combat damage step": "combat-damage",
	} {
		stepName.means(pattern, name)
	}

	timing.is("during <whose> (<step> | turn)", func(p phrase) *node {
		step := "turn"
		if stepName.in(p) {
			step = stepName.of(p)
		}
		return call("during", word(step)).with("of", p.anyOf(whose.of(p)))
	})
	timing.is("during (the | any) <step>", func(p phrase) *node { return call("during", word(stepName.of(p))) })
	timing.is("during combat", func(phrase) *node { return call("during", word("combat")) })
	timing.is("on (your | an opponent's) turn", func(p phrase) *node {
		p.require(p.comesAfter("only"), "a time that belongs to a nearer noun")
		return call("during", word("turn")).with("of", word(pick(p.says("your"), "you", "opponent")))
	})
	timing.is("during each opponent's <step>", func(p phrase) *node {
		p.require(p.static, "a time that belongs to an event")
		return call("during", word(stepName.of(p))).with("of", word("opponent"))
	})
	timing.is("during combat after blockers are declared", func(phrase) *node { // CR 506.7f
		declared := call(">", times(call("beginning-of", word("declare-blockers"), word("player"))).with("since", word("combat")), integer(0))
		return or(call("during", word("declare-blockers")), call("during", word("combat-damage")), and(call("during", word("end-of-combat")), declared))
	})
	timing.is("after combat", func(phrase) *node { return not(call("before", word("postcombat-main"))) })
	timing.is("during turns other than yours", func(phrase) *node { return not(yourTurn()) })
	timing.is("before (attackers | blockers) are declared", func(p phrase) *node {
		return call("before", word(pick(p.says("attackers"), "declare-attackers", "declare-blockers")))
	})
	timing.is("before the <step>", func(p phrase) *node { return call("before", word(stepName.of(p))) })
}
