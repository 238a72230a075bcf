package english

import (
	"slices"
	"strings"
)

// Keyword actions with a form of their own, and the events of all of them (CR 701).

func performs(who *node, deed string) *node { return call("performs", who, word(deed)) }

func init() {
	for _, role := range []string{"cursed", "monster", "royal", "sorcerer", "virtuous", "wicked", "young hero"} {
		does(deed, "create~ a "+role+" role token attached to <thing>", func(p phrase) {
			host := p.object(0, permanents)
			p.emit(call("create-token", p.oneActor(), integer(1), word(strings.ReplaceAll(role, " ", "-")+"-role")).with("attached-to", host.selected))
			p.mention(&referent{kind: kind{sort: permanents, nouns: []string{"token", "Role"}}})
		})
	}
	does(deed, "create~ <count> walker token~", func(p phrase) {
		n := count.of(p)
		p.created(p.emit(call("create-token", p.who(), n, word("walker"))), kind{sort: permanents, zone: battlefield, nouns: []string{"creature"}, plural: !n.is("1")})
	})
	does(deed, "(support | earthbend) <number>", func(p phrase) {
		p.refuseIf(!p.who().is("you") || p.targets == nil, "a target that another player chooses")
		effect := p.emit(call(p.firstWord(), number.of(p)))
		p.targeted = true
		if p.says("earthbend") {
			p.mention(&referent{kind: kind{sort: permanents, nouns: []string{"creature", "land"}, zone: battlefield}, now: p.result(effect, "land")})
			return
		}
		p.mention(&referent{kind: kind{sort: permanents, nouns: []string{"creature"}}}) // its targets can't be found
	})
	does(deed, "airbend <things>", func(p phrase) {
		p.refuseIf(!p.who().is("you"), "“airbend” for another player")
		t := p.objects(permanents | spells)
		p.emit(call("airbend", t.selected))
		p.moved(t.referent, exile, nil)
	})
	does(deed, "blight~ <number>", func(p phrase) {
		p.emit(call("blight", p.oneActor(), number.of(p)))
		p.mention(&referent{kind: kind{sort: permanents, nouns: []string{"creature"}}}) // which one can't be found
	})
	does(deed, "harness <self>", func(p phrase) { p.emit(call("harness", p.current(self.of(p)))) })
	does(clause, "the ring tempts you", func(p phrase) {
		p.refuseIf(p.run.offered, "a new subject after “may”")
		p.emit(call("ring-tempts", you()))
	})
	for verb, name := range map[string]string{"endure~": "endure", "connive~": "connive-n"} {
		behaviour.is(verb+" <number>", func(p phrase) []part {
			p.refuseIf(p.subject.plural, "“"+name+"” for several objects")
			return p.act(func() { p.emit(call(name, p.subject.selected, number.of(p))) })
		})
	}

	actionEvents()
	openingActions()
}

// The deeds of players that abilities wait for, and look back on.
var (
	namedAct = glossaryOf("named-act", map[string]string{
		"(scry | scries)": "scry", "surveil~": "surveil", "proliferate~": "proliferate", "investigate~": "investigate", "earthbend": "earthbend",
		"airbend": "airbend", "commit~ a crime": "commit-crime", "complete~ a dungeon": "complete-dungeon", "win~ a coin flip": "win-flip",
		"lose~ a coin flip": "lose-flip", "roll~ a die": "roll-die", "clash": "clash", "discover": "discover",
		"waterbend": "waterbend", "firebend": "firebend", "give~ a gift": "give-gift", "forage": "forage", "collect~ evidence": "collect-evidence", "blight": "blight",
	})
	pastAct = glossaryOf("past-act", map[string]string{"committed a crime": "commit-crime", "surveilled": "surveil", "scried": "scry", "rolled a die": "roll-die"})
)

func actionEvents() {
	who := func(p phrase) *node { return p.subject.selected }
	playerAct.is("<named-act>", func(p phrase) event { return event{pattern: performs(who(p), namedAct.of(p))} })
	playerAct.is("roll one or more dice", func(p phrase) event { return event{pattern: performs(who(p), "roll-die"), oneOrMore: true} })
	playerAct.is("(search your | searches their) library", func(p phrase) event {
		return event{pattern: performs(who(p), "search").with("what", p.that("player"))}
	})
	playerAct.is("expend <numeral>", func(p phrase) event { // CR 700.14
		spent, n := call("total", performs(who(p), "expend")), integer(numeral.of(p))
		return event{pattern: performs(who(p), "expend"), when: and(call(">=", spent, n), call("<", call("-", spent, p.that("much")), n))}
	})
	trigger.is("the ring tempts you", func(phrase) event { return event{pattern: performs(you(), "ring-tempts")} })
	happens.is("(explores | connives)", func(p phrase) happening {
		p.require(p.subject.sort == permanents, "a verb with the wrong sort of subject")
		return happening{pattern: performs(word("player"), strings.TrimSuffix(p.firstWord(), "s")).with("what", p.anyOf(p.subject)), role: "object"}
	})
	claim.is("[has] <past-act> this turn", func(p phrase) *node { return happened(performs(p.current(p.subject), pastAct.of(p))) })
}

func openingActions() {
	does(ability, "if this card is in your opening hand , you may begin the game with it on the battlefield .", func(p phrase) { // CR 103.6a
		p.require(!p.granted && !p.isSpell, "a permanent's ability on an instant or sorcery")
		begins := word("opening-action").with("do", list(call("move", word("this"), word("battlefield"))))
		p.abilities = append(p.abilities, word("static").with("do", list(begins)).with("from", word("hand")))
	})
	does(ability, "you may reveal this card from your opening hand . if you do , at the beginning of (the | your) first upkeep , <body> .", func(p phrase) { // CR 103.6b
		p.require(!p.granted, "a permanent's ability on an instant or sorcery")
		first := call("beginning-of", word("upkeep"), word(pick(slices.Contains(p.text.words[p.tree.Start+9:body.each(p)[0].tree.Start], "your"), "you", "player")))
		p.self.now = nil
		later := call("delayed", first).with("do", p.apart(func() { body.of(p) }))
		shows := word("opening-action").with("do", list(call("reveal", word("this")), later))
		p.bindMembers(shows)
		p.abilities = append(p.abilities, word("static").with("do", list(shows)).with("from", word("hand")))
	})
	does(ability, "companion — each <description> in your starting deck <state> .", func(p phrase) { // CR 702.139a
		d := p.describing(cards)
		holds := p.about(thing{kind: d.kind, selected: it()}, state.of)
		p.abilities = append(p.abilities, call("companion", not(call("exists", and(word("starting-deck"), d.qualities(), where(not(holds)))))))
	})
	does(ability, "companion — your starting deck contains only cards with ((even | odd) mana values | mana value <comparison>) [and land cards] .", func(p phrase) {
		value := call("mana-value", it())
		fits := hasParity(value, p.says("odd"))
		if comparison.in(p) {
			fits = comparison.of(p).on(value)
		}
		misfit := and(word("starting-deck"), pick(p.says("land"), not(word("land")), nil), where(not(fits)))
		p.abilities = append(p.abilities, call("companion", not(call("exists", misfit))))
	})
}
