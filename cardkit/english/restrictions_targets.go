package english

// What can't be targeted, and what is done as though some ability were or weren't there.

// An aimer is the spells or abilities that something can't be the target of.
type aimer struct{ what, by *node }

var aiming = newCategory[aimer]("aimer")

func init() {
	controller := func(p phrase) *node {
		if party.in(p) {
			return p.anyOf(party.of(p))
		}
		return nil
	}
	aiming.is("[<adjective> | <type>] spells [<party> control~]", func(p phrase) aimer {
		what := and(adjective.of(p), word("spell"))
		if typeName.in(p) {
			what = and(typeName.of(p).node(), what)
		}
		return aimer{what, controller(p)}
	})
	aiming.is("abilities [from (<adjective> | <type>) sources] [<party> control~]", func(p phrase) aimer {
		from := pick(adjective.in(p), adjective.of(p), anything())
		if typeName.in(p) {
			from = typeName.of(p).node()
		}
		if p.says("sources") && party.in(p) {
			return aimer{what: call("ability-of", and(from, call("controlled-by", controller(p))))}
		}
		return aimer{call("ability-of", from), controller(p)}
	})
	conduct.is("be the target~ of <aimer> [or <aimer>]", func(p phrase) *node {
		all := aiming.all(p)
		if len(all) == 2 && all[0].by == nil && all[1].by != nil { // "spells or abilities your opponents control"
			all[0].by = all[1].by
		}
		var events *node
		for _, a := range all {
			events = or(events, call("becomes-target", p.subjectAnywhere()).with("of", a.what).with("by", a.by))
		}
		return call("cant", events)
	})
	states("<things> can be the target~ of spells and abilities [you control | controlled by <party>] as though (it | they) didn't have (hexproof | shroud)", func(p phrase) *node {
		what, who := p.parties(recipients), word(pick(p.says("you"), "you", "player"))
		if party.in(p) {
			who = p.anyOf(party.of(p))
		}
		if p.static && p.follows("those") && what.mentions("creature") && !what.mentions("|") {
			p.mention(&referent{kind: kind{sort: permanents, zone: battlefield, nouns: []string{"creature"}, plural: true}, now: constant(what)})
		}
		return call("targets-as-though", who, what, word(p.lastWord()))
	})

	rule := func(p phrase, n *node) []part { return []part{{rule: n, until: duration.of(p)}} }
	evasion := func(p phrase) *node {
		if keywordName.in(p) {
			return p.keywordName()
		}
		if plainKeyword.in(p) {
			return plainKeyword.of(p)
		}
		return word("landwalk")
	}
	const lacking = "as though they didn't have (<keyword-name> | <plain-keyword> | those abilities)"
	behaviour.is("can be blocked "+lacking, func(p phrase) []part {
		p.refuseIf(p.says("those") && !p.subject.selected.mentions("landwalk"), "“those abilities” that are not named")
		return rule(p, call("blocks-as-though", word("creature"), p.subject.selected).with("lacks", evasion(p)))
	})
	behaviour.is("can block <thing> ("+lacking+" | as though it had <plain-keyword>)", func(p phrase) []part {
		attackers := p.anyOf(p.thing(0, permanents))
		p.refuseIf(p.says("those") && !attackers.mentions("landwalk"), "“those abilities” that are not named")
		return rule(p, call("blocks-as-though", p.subject.selected, attackers).with(pick(p.says("had"), "has", "lacks"), evasion(p)))
	})
	behaviour.is("[saddle~ mounts and] crew~ vehicles (as though its power were <numeral> greater | using its toughness rather than its power)", func(p phrase) []part {
		crews := call("crews-with", p.subject.selected).with("power", pick(numeral.in(p), nil, call("toughness", it())))
		if numeral.in(p) {
			crews.with("more", integer(numeral.of(p)))
		}
		return rule(p, crews.flag("crewing", true).flag("saddling", p.says("mounts")))
	})

	for pattern, event := range map[string]string{
		"become untapped": "becomes-untapped", "transform": "transforms", "phase out": "phases-out", "be turned face up": "turned-face-up",
	} {
		conduct.is(pattern, func(p phrase) *node { return call("cant", call(event, p.subject.selected)) })
	}
	conduct.is("have <counter> counters put on (it | them)", func(p phrase) *node {
		return call("cant", call("gets-counters", p.subjectAnywhere()).with("kind", counter.of(p)))
	})
	conduct.is("be (equipped | enchanted)", func(p phrase) *node {
		return call("cant", call("becomes-attached", word(pick(p.says("equipped"), "Equipment", "Aura")), p.subject.selected))
	})
	behaviour.is("can be attached only to <thing>", func(p phrase) []part {
		return rule(p, call("cant", call("becomes-attached", p.subject.selected, not(p.anyOf(p.thing(0, permanents))))))
	})
	conduct.is("attack (its owner | <person>) [or planeswalkers (its owner | <person>) controls]", func(p phrase) *node {
		p.require(!person.in(p) || person.each(p)[0].tree.End > person.each(p)[0].tree.Start+1 && !owning.in(person.each(p)[0]), "a subject that is read twice")
		p.refuseIf(!person.in(p) && p.subject.plural || p.says("planeswalkers") && person.in(p), "a defender that differs for each creature")
		who := call("owner-of", p.subject.selected)
		if person.in(p) {
			who = p.anyOf(person.of(p))
		}
		return call("cant-attack", p.subject.selected).with("defender", or(who, pick(p.says("planeswalkers"), and(word("planeswalker"), call("controlled-by", who)), nil)))
	})
	behaviour.is("can't attack a player it has already attacked this turn", func(p phrase) []part {
		p.require(p.static && !p.subject.plural, "a rule with no duration")
		again := and(word("player"), where(happened(call("attacks", p.subject.selected).with("defender", it()))))
		return rule(p, call("cant-attack", p.subject.selected).with("defender", again))
	})
	behaviour.is("can block an additional <numeral> creatures each combat | can block an additional creature each combat for each <counted>", func(p phrase) []part {
		return rule(p, call("extra-blocks", p.subject.selected).with("count", pick(counted.in(p), counted.of(p), integer(numeral.of(p)))))
	})
	behaviour.is("can't (attack | block | attack or block) during (its controller's | your) next turn", func(p phrase) (parts []part) {
		p.refuseIf(p.subject.plural && !p.says("your"), "the next turns of several players")
		until := call("during-next", word("turn"), pick(p.says("your"), you(), call("controller-of", p.subject.selected)))
		for _, verb := range []string{"attack", "block"} {
			if p.says(verb) {
				parts = append(parts, part{rule: call("cant-"+verb, p.subject.selected), until: until})
			}
		}
		return parts
	})
	behaviour.is("(doesn't | don't) untap during (their | (that | the) player's) next untap step", func(p phrase) []part {
		stays := call("cant", call("becomes-untapped", p.subject.selected).flag("in-untap-step", true))
		return []part{{rule: stays, until: call("during-next", word("untap"), p.onePlayer(p.recall(p.player())))}}
	})
	states("all <description> able to block <thing> [or <thing>] [<duration>] do so", func(p phrase) *node {
		blockers := p.describing(permanents)
		p.require(blockers.plural, "a singular noun with no article")
		var attackers *node
		for i := range nounPhrase.each(p) {
			attackers = or(attackers, p.anyOf(p.thing(i, permanents)))
		}
		return call("must-block", blockers.selector()).with("attacker", attackers)
	})
	states("the “ legend rule . ” doesn't apply [to <thing>]", func(p phrase) *node {
		if nounPhrase.in(p) {
			return call("legend-exempt", p.anyOf(p.thing(0, permanents)))
		}
		return call("legend-exempt", word("permanent"))
	})
}

// subjectAnywhere is the subject at hand, for an event that tests objects in whatever zone they are.
func (p phrase) subjectAnywhere() *node {
	what := p.subject.selected
	if p.subject.sort == permanents && !what.isVariable() && !what.is("this", "attached") && !what.mentions("permanent") {
		return and(what, word("permanent"))
	}
	return what
}
