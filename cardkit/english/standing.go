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
	playerRules()
}

func playerRules() {
	states("you don't lose the game for having 0 or less life", func(phrase) *node {
		return call("cant", call("loses-game", you()).flag("by-life", true))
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
	states("you may look at the top card of your library any time", func(phrase) *node {
		return call("may-look", you(), call("top", integer(1), you()))
	})
}
