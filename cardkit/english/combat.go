package english

import (
	"cmp"
	"slices"
)

// Costs, limits and permissions in combat.

func init() {
	subject := func(p phrase) *node { return p.subject.selected }
	rule := func(p phrase, n *node) []part { return []part{{rule: n, until: duration.of(p)}} }

	behaviour.is("can't (attack [you [or planeswalkers you control] | planeswalkers you control] | block | attack or block) unless (you | its controller | their controller) <payment> "+
		"[for each (of those creatures | creature they control that's attacking (you | a planeswalker you control) | (attacking | blocking) creature they control | <color> creature they control that's attacking)]", lowerCombatCost)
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
	behaviour.is("can only attack alone", func(p phrase) []part { return rule(p, call("attacks-only-alone", subject(p))) })
	states("no more than <numeral> creature~ can (attack [you | <self>] | block) each combat", func(p phrase) *node {
		limit := call(pick(p.says("block"), "block-limit", "attack-limit"), integer(numeral.of(p)))
		if self.in(p) {
			return limit.with("defender", p.current(self.of(p)))
		}
		return limit.with("defender", pick(p.says("you"), you(), nil))
	})
	states("<thing> can't block with more than <numeral> creature~ [<duration>]", func(p phrase) *node {
		return call("block-limit", integer(numeral.of(p))).with("player", p.ruled())
	})
	states("for each <description> , you may have that creature assign its combat damage as though it weren't blocked", func(p phrase) *node {
		what := p.describing(permanents).selector()
		p.refuseIf(!what.mentions("you"), "a choice that another player makes")
		return call("assigns-as-unblocked", what)
	})
	states("all damage is dealt [to you] as though its source had (infect | wither)", func(p phrase) *node {
		return call("damages-as-though", word(p.lastWord())).with("to", pick(p.says("you"), you(), nil))
	})
	behaviour.is("must be blocked [[each combat] <duration>] if able", func(p phrase) []part { return rule(p, call("must-be-blocked", subject(p))) })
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
	unpreventable := func(p phrase, block *node) {
		p.require(p.damage != nil, "a reference with “the” to nothing that is known")
		at := slices.Index(block.args, p.damage)
		p.refuseIf(at < 0 || p.follows("deals"), "damage that is not the last that the ability deals")
		rule := word("unpreventable").with("source", p.damage.args[0])
		block.args = slices.Insert(block.args, at, call("lasting", word("this-resolution")).with("do", list(rule)))
	}
	does(saying, "the damage can't be prevented", func(p phrase) { unpreventable(p, cmp.Or(p.last.block, list())) })
	does(standing, "the damage can't be prevented", func(p phrase) {
		p.require(p.text.words[max(p.tree.Start, 1)-1] == "and", "a sentence that is read twice")
		if !p.static {
			unpreventable(p, p.block)
			return
		}
		p.require(p.from == stack, "a reference with “the” to nothing that is known")
		p.establish(nil, part{rule: word("unpreventable").with("source", word("this"))})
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
	does(deed, "reselect which player or permanent <thing> is attacking", func(p phrase) { // CR 508.7
		attacker := p.object(0, permanents)
		p.refuseIf(attacker.plural, "a choice for each of several objects")
		p.emit(call("reselect-defender", p.oneActor(), attacker.selected))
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
	if p.text.words[p.tree.Start+2] == "planeswalkers" {
		defender = and(word("planeswalker"), call("controlled-by", you()))
	}
	p.require(p.static || p.fronted != nil, "a rule with no duration")
	p.require(p.says("their") == p.says("each") && p.says("attacking", "blocking") == p.says("they") && p.says("blocking") == (p.says("they") && p.says("block")) &&
		(!p.says("they") || p.says("that") == (defender != nil || color.in(p)) && !defender.is("|")) &&
		(!color.in(p) || subject.mentions(color.of(p))), "a cost that is not said to be for each creature")
	p.refuseIf(!p.says("controller") && !subject.is("this"), "a cost to attack or block that another player pays")
	p.clause++
	actor := p.actor
	if p.says("controller") {
		p.actor = thing{kind: kind{sort: players}, selected: call("controller-of", it())}
	}
	cost := list(payment.of(p)...)
	p.actor = actor
	if cost.args[0].is("{X}") && p.x != nil { // that of the ability
		cost.args[0] = call("generic", p.x)
	}
	p.refuseIf(cost.hasMember(), "something that differs for each of several players or objects")
	if p.says("attack") {
		parts = append(parts, part{rule: call("attack-cost", subject, cost).with("defender", defender)})
	}
	if p.says("block") {
		parts = append(parts, part{rule: call("block-cost", subject, cost)})
	}
	return parts
}
