package english

import "slices"

// Costs, limits and permissions in combat.

func init() {
	subject := func(p phrase) *node { return p.subject.selected }
	rule := func(p phrase, n *node) []part { return []part{{rule: n, until: duration.of(p)}} }

	behaviour.is("can't (attack [you [or planeswalkers you control]] | block | attack or block) unless (you | its controller | their controller) <payment> "+
		"[for each (of those creatures | creature they control that's attacking you)]", lowerCombatCost)
	behaviour.is("can't [attack or] block alone", func(p phrase) []part {
		parts := rule(p, call("cant-block-alone", subject(p)))
		if p.says("attack") {
			parts = append(rule(p, call("cant-attack-alone", subject(p))), parts...)
		}
		return parts
	})
	behaviour.is("can't be blocked by more than one creature [<duration>]", func(p phrase) []part {
		return rule(p, call("blocker-count", subject(p)).with("at-most", integer(1)))
	})
	behaviour.is("can't be blocked [<duration>] except by <numeral> or more creatures", func(p phrase) []part {
		return rule(p, call("blocker-count", subject(p)).with("at-least", integer(numeral.of(p))))
	})
	behaviour.is("must be blocked [<duration>] if able", func(p phrase) []part { return rule(p, call("must-be-blocked", subject(p))) })
	behaviour.is("assign~ combat damage equal to (its toughness rather than its | their toughness rather than their) power [<duration>]", func(p phrase) []part {
		return rule(p, call("assigns-toughness", subject(p)))
	})
	states("you may have <self> assign (its | his | her) combat damage as though (it | he | she) weren't blocked", func(p phrase) *node {
		return call("assigns-as-unblocked", p.current(self.of(p)))
	})
	states("[combat] damage [that would be dealt by <thing>] can't be prevented [<duration>]", func(p phrase) *node {
		all := word("unpreventable").flag("combat", p.says("combat"))
		if nounPhrase.in(p) {
			all.with("source", p.matching(p.thing(0, permanents|sources)))
		}
		return all
	})
	does(saying, "the damage can't be prevented", func(p phrase) {
		p.require(p.last.block != nil && p.damage != nil, "a reference with “the” to nothing that is known")
		at := slices.Index(p.last.block.args, p.damage)
		p.refuseIf(at < 0 || p.tree.End+1 < len(p.text.words), "damage that is not the last that the ability deals")
		rule := word("unpreventable").with("source", p.damage.args[0])
		p.last.block.args = slices.Insert(p.last.block.args, at, call("lasting", word("this-resolution")).with("do", list(rule)))
	})
	states("you may choose not to untap <self> during your untap step", func(p phrase) *node { return call("may-not-untap", p.current(self.of(p))) })
	states("untap <thing> during each other player's untap step", func(p phrase) *node {
		p.require(p.static, "a rule with no duration")
		return call("untaps-with-others", p.anyOf(p.thing(0, permanents)))
	})
	behaviour.is("assign~ no combat damage <duration>", func(p phrase) []part { return rule(p, call("assigns-no-damage", subject(p))) })
	behaviour.is("become~ blocked", func(p phrase) []part { return p.act(func() { p.emit(call("make-blocked", subject(p))) }) })
	behaviour.is("become~ saddled until end of turn", func(p phrase) []part { return p.act(func() { p.emit(call("become-saddled", subject(p))) }) })
	behaviour.is("attack~ <party> <duration> if able", func(p phrase) []part {
		return rule(p, call("must-attack", subject(p)).with("defender", p.onePlayer(party.of(p))))
	})
	behaviour.is("must be blocked each combat this turn if able", func(p phrase) []part {
		return []part{{rule: call("must-be-blocked", subject(p)), until: word("this-turn")}}
	})
	does(deed, "reselect which player or permanent <thing> is attacking", func(p phrase) { // CR 508.7
		attacker := p.object(0, permanents)
		p.refuseIf(attacker.plural, "a choice for each of several objects")
		p.emit(call("reselect-defender", p.oneActor(), attacker.selected))
	})
	reference.is("the other creature", func(p phrase) thing {
		p.require(p.ability.is("triggered") && p.ability.args[0].mentions("blocks", "becomes-blocked", "deals-damage"), "“other” with nothing to differ from")
		return p.recall(p.only(p.candidates(func(r *referent) bool {
			return !r.isSelf && r != p.host && r.isA("creature") && r.now != nil && r.now().is("that-object")
		})))
	})
	reference.is("both creatures", func(p phrase) thing {
		p.require(p.ability.is("triggered") && p.ability.args[0].mentions("attacker:", "by:") && p.ability.args[0].mentions("blocks", "becomes-blocked"), "a reference with “both” to nothing that is known")
		return thing{kind: kind{sort: permanents, zone: battlefield, nouns: []string{"creature"}, plural: true}, quantity: every, selected: or(p.that("source"), p.that("object"))}
	})

	payment.is("exert <self>", func(p phrase) []*node {
		p.mention(self.of(p).referent)
		return []*node{word("exert")}
	})
	past.is("(has | hasn't) been exerted this turn", func(p phrase) *node {
		return negatedIf(p.says("hasn't"), happened(performs(word("player"), "exert").with("what", p.lastKnown(p.subject))))
	})
	does(ability, "[if <condition> ,] you may exert (<self> | it) as it attacks . [when you do , <effect>]", func(p phrase) { // CR 701.43d
		holds := condition.of(p)
		self.of(p)
		p.require(self.in(p) || slices.Contains(p.referents, p.self), "a reference with “it” to nothing that is known")
		offer := call("may-pay", you(), list(word("exert")))
		if p.clause++; effect.in(p) {
			p.ability = word("reflexive")
			offer.with("do", list(p.ability.with("do", p.apart(func() { effect.of(p) }))))
		}
		rule := call("as-attacks", word("this")).with("do", list(offer))
		if holds != nil {
			rule = call("while", holds).with("do", list(rule))
		}
		p.addStatic(rule)
	})
	playerAct.is("exert~ <thing>", func(p phrase) event {
		who := p.subject.selected
		return p.actOn(p.thing(0, permanents), func(what *node) *node { return call("performs", who, word("exert")).with("what", what) })
	})

	happens.is("attacks and isn't blocked", func(p phrase) happening {
		return happening{pattern: call("goes-unblocked", p.attacker()), role: "object"}
	})
	happens.is("attack~ (you [or a planeswalker you control] | a player | an opponent | one of your opponents)", func(p phrase) happening {
		attacks, defender := call("attacks", p.attacker()), p.youAndYours()
		if defender == nil {
			defender = word(pick(p.says("player"), "player", "opponent"))
			p.someone(p.that("source"))
		}
		return happening{pattern: attacks.with("defender", defender), role: "object"}
	})
}

func (p phrase) attacker() *node {
	p.require(p.subject.sort == permanents, "a verb with the wrong sort of subject")
	return p.anyOf(p.subject)
}

// youAndYours is you, with your planeswalkers if the phrase says so, if it speaks of an attack on you; or else nil.
func (p phrase) youAndYours() *node {
	if at := p.tree.Start; p.text.words[at+1] != "you" && (p.text.words[at+1] != "attack" || p.text.words[at+2] != "you") {
		return nil
	}
	if p.says("planeswalker", "planeswalkers") {
		return or(you(), and(word("planeswalker"), call("controlled-by", you())))
	}
	return you()
}

// lowerCombatCost reads a cost to attack or block (CR 508.1h, CR 509.1d).
func lowerCombatCost(p phrase) (parts []part) {
	subject, defender := p.subject.selected, p.youAndYours()
	p.require(p.static, "a rule with no duration")
	p.require(p.says("their") == p.says("each") && p.says("attacking") == (p.says("they") && defender.is("you")), "a cost that is not said to be for each creature")
	p.refuseIf(!p.says("controller") && !subject.is("this"), "a cost to attack or block that another player pays")
	p.clause++
	cost := list(payment.of(p)...)
	p.refuseIf(cost.hasMember(), "something that differs for each of several players or objects")
	if p.says("attack") {
		parts = append(parts, part{rule: call("attack-cost", subject, cost).with("defender", defender)})
	}
	if p.says("block") {
		parts = append(parts, part{rule: call("block-cost", subject, cost)})
	}
	return parts
}
