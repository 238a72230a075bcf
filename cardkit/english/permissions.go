package english

import "strings"

// Further ways and times to play cards, and cards that are played with face up.

func init() {
	does(ability, "[(if | as long as) <condition> ,] you may (<payment> [and <payment>] rather than pay this spell's mana cost | "+
		"cast this spell (without paying its mana cost | as though it had flash)) [if <condition>] .", func(p phrase) { // CR 118.9
		p.require(!p.granted, "a spell's cost in quotes")
		p.worksFrom(stack)
		p.static, p.targets = true, nil
		p.require(len(condition.each(p)) < 2, "two conditions")
		p.announceX()
		holds, rule := condition.of(p), call("alternative-cost", word("this"))
		switch p.clause++; {
		case p.says("flash"):
			rule.head = "as-though-flash"
		case p.says("without"):
			rule.flag("free", true)
		default:
			cost := list()
			for _, part := range payment.all(p) {
				cost.args = append(cost.args, part...)
			}
			p.refuseIf(p.x != nil && !p.costsX || strings.Contains(cost.String(), "{X}"), "an X in an alternative cost")
			rule.with("cost", cost)
		}
		if holds != nil {
			p.refuseIf(holds.mentions("this", "X"), "a way to cast that depends on the spell")
			rule = call("while", holds).with("do", list(rule))
		}
		p.addStatic(rule)
	})

	states("(you | any player) may cast <description> [<duration>] as though they had flash", func(p phrase) *node {
		what := and(p.spellsInAdvance(true), word("spell"))
		if p.says("you") {
			what = and(what, call("controlled-by", you()))
		}
		return call("as-though-flash", what)
	})

	shown := func(what *node) *node { return call("may-look", word("player"), what) }
	states("play with (the top card of your library | your hand) revealed", func(p phrase) *node {
		return shown(pick(p.says("top"), call("top", integer(1), you()), placeOf(hand, you()).selector))
	})
	states("(players | your opponents) play with (the top card of their libraries | their hands) revealed", func(p phrase) *node {
		who := word(pick(p.says("players"), "player", "opponent"))
		return shown(pick(p.says("top"), call("top", integer(1), who), placeOf(hand, who).selector))
	})
}

// spellsInAdvance lowers p's description of spells that are yet to be cast. It is nil for all spells.
func (p phrase) spellsInAdvance(plural bool) *node {
	d := p.describing(spells)
	p.require(d.plural == plural && d.place == nil, "a noun that doesn't agree with its number")
	p.refuseIf(d.qualities().mentions("where", "targets-only", "paid"), "spells that are told by what is chosen as they are cast")
	return d.qualities()
}
