package english

import (
	"slices"
	"strings"
)

// Static abilities, and the conditions on them.

// provisoItem is one of a list of things that hold of a subject, each on a condition of its own.
var provisoItem = newCategory[done]("proviso-item")

func (p phrase) addStatic(rules ...*node) { p.add(word("static").with("do", list(rules...))) }

// speaksOfItself reports whether a paragraph says "this spell" or "this card", as a static ability of a spell must.
func (p phrase) speaksOfItself() bool {
	all := strings.Join(p.text.words, " ")
	return strings.Contains(all, "this spell") || strings.Contains(all, "this card")
}

func init() {
	does(ability, "<statement> . {<statement> .}", func(p phrase) {
		p.require(!p.isSpell || p.granted || p.speaksOfItself(), "a permanent's ability on an instant or sorcery")
		p.static, p.targets = true, nil
		for _, s := range statement.each(p) {
			statement.lower(s)
			p.clause++
			p.x = nil
		}
		if changes := p.definedByItself(); changes != nil {
			p.add(word("defines").with("do", changes))
			return
		}
		p.addStatic(p.block.args...)
	})
	does(statement, "<standing> [[,] and <standing>] [, where x is <amount>]", func(p phrase) {
		p.defineX(func() {
			for _, s := range standing.each(p) {
				standing.lower(s)
				if len(standing.each(p)) > 1 {
					p.clause++
				}
			}
		})
		priceByOwn(p.block)
	})
	does(statement, "(as long as <condition> | <timing>) , <statement>", func(p phrase) {
		holds := or(condition.of(p), timing.of(p))
		p.clause++
		p.while(holds, p.into(list(), func() { statement.of(p) }))
	})
	does(statement, "otherwise , <standing>", func(p phrase) {
		all := p.block.args
		p.refuseIf(len(all) != 1 || !all[0].is("while"), "“otherwise” with no condition")
		p.while(not(all[0].args[0]), p.into(list(), func() { standing.of(p) }))
	})
	does(statement, "<standing> ((as long as | if | unless) <condition> | <timing>)", func(p phrase) {
		rules := p.into(list(), func() { standing.of(p) })
		p.require(!p.says("if") || !rules.mentions("affect", "costs-less", "costs-more"), "“if” for “as long as”")
		p.require(!p.says("unless") || len(rules.args) == 1 && !rules.mentions("cant-attack", "cant-block", "cant-be-blocked"), "“unless” that belongs to a nearer verb")
		p.clause++
		p.while(negatedIf(p.says("unless"), or(condition.of(p), timing.of(p))), rules)
	})
	does(statement, "if <condition> , <standing> [and <standing>]", func(p phrase) {
		p.require(slices.Contains([]string{"countered", "prevented", "second", "instead"}, p.lastWord()), "“if” for “as long as”")
		if p.isSpell && !p.granted {
			p.announceX()
		}
		holds := condition.of(p)
		p.clause++
		rules := p.into(list(), func() { standing.all(p) })
		p.require(rules.mentions("life-floor") || p.from == stack && rules.mentions("countered", "split-second"), "“if” for “as long as”")
		p.while(holds, rules)
	})
	does(statement, "<thing> <proviso-item> , <proviso-item> , {<proviso-item> ,} and <proviso-item>", func(p phrase) {
		subject := p.thing(0, permanents)
		p.require(subject.quantity != some && behaviour.in(provisoItem.each(p)[0]), "a subject that is to be chosen")
		p.subject = p.settle(subject)
		p.clause++
		provisoItem.all(p)
	})
	does(provisoItem, "(<behaviour> | <grantable>) (if | as long as) <condition>", func(p phrase) {
		parts := behaviour.of(p)
		if grantable.in(p) {
			parts = []part{{change: call("gain", list(grantable.of(p)...))}}
		}
		p.while(condition.of(p), p.into(list(), func() { p.establish(p.subject.selected, parts...) }))
		p.clause++
	})
	does(statement, "if <condition> , it gets <bonus> instead | it gets <bonus> instead as long as <condition>", func(p phrase) {
		all := p.block.items()
		p.require(len(all) == 1 && all[0].is("affect") && len(all[0].arg("do").args) == 1 && all[0].arg("do").args[0].is("boost"), "“instead” of no one bonus")
		holds, other := condition.of(p), call("affect", all[0].args[0]).with("do", list(p.boost(bonus.of(p), nil)))
		p.refuseIf(!all[0].args[0].is("this", "attached"), "something that differs for each of several players or objects")
		p.block.args = []*node{p.guarded(not(holds), list(all[0])), p.guarded(holds, list(other))}
	})
	does(statement, "(any player | <person>) may <payment> for that player to ignore this effect until end of turn", lowerIgnoring)
	does(statement, "<still>", func(p phrase) { stillA.of(p) })
	does(statement, "this effect doesn't remove this aura", func(p phrase) {
		p.refuseIf(!p.block.contains(func(n *node) bool { return n.is("protection") && n.flag("keeps-aura", true) != nil }), "an Aura that stays for no protection")
	})

	does(ability, "<self> 's (power and toughness are each | power is | toughness is) equal to <amount> "+
		"[and its toughness is equal to that number plus <numeral>] .", func(p phrase) { // CR 604.3
		self.of(p)
		p.static = true
		if p.granted && p.tokenText == nil && p.says("each") && !numeral.in(p) { // one that is granted defines nothing (CR 604.3a)
			n := amount.of(p)
			p.addStatic(call("affect", word("this")).with("do", list(call("base-pt", n, n))))
			return
		}
		sides := [2]*node{word(p.size[0]), word(p.size[1])}
		for i, side := range [...]string{"power", "toughness"} {
			p.refuseIf(pick(p.granted, p.tokenText == nil || !p.says("each"), p.says(side) != strings.Contains(p.size[i], "*")), "a size that is defined but not printed as *")
			if p.says(side) {
				sides[i] = amount.of(p)
			}
		}
		if numeral.in(p) {
			p.require(!p.says("each"), "a toughness that is defined twice")
			sides[1] = call("+", sides[0], integer(numeral.of(p)))
		}
		p.defines = p.defines || !p.granted
		p.add(word("defines").with("do", list(call("base-pt", sides[0], sides[1]))))
	})
}

// while adds statics that apply on a condition. One about what they change narrows the objects instead, so that an
// effect which has begun to apply goes on in later layers (CR 613.6).
func (p phrase) while(holds, rules *node) {
	if only := rules.args; len(only) == 1 && only[0].is("affect") {
		subject := only[0].args[0]
		reshapes := only[0].mentions("add-types", "set-types") && holds.is("is") && holds.args[0].String() == subject.String()
		if reshapes || holds.hasMember() {
			p.refuseIf(only[0].arg("do").hasMember() && holds.hasMember(), "something that differs for each of several players or objects")
			only[0].args[0] = and(subject, where(bind(holds, subject, it())))
			p.block.args = append(p.block.args, only[0])
			return
		}
	}
	p.block.args = append(p.block.args, p.guarded(holds, rules))
}

// guarded is rules on a condition. One on attacking, about the defending player, is judged for each defender (CR 508.5).
func (p phrase) guarded(holds, rules *node) *node {
	if !holds.mentions("defending-player") || !rules.mentions("cant-attack", "must-attack", "ignore-defender") {
		return call("while", holds).with("do", rules)
	}
	only := rules.args[0]
	p.refuseIf(len(rules.args) > 1 || !only.is("cant-attack") || len(only.args) > 1 || holds.contains(func(n *node) bool {
		return n.is("where", "greatest", "least", "distinct") && n.mentions("defending-player")
	}), "a rule about each defending player")
	return only.with("defender", where(holds))
}

// definedByItself is the changes of a static ability that defines its own object's colors or subtypes, or nil (CR 604.3a).
func (p phrase) definedByItself() *node {
	all := p.block.items()
	if p.granted || len(all) != 1 || !all[0].is("affect") || !all[0].args[0].is("this") {
		return nil
	}
	changes := all[0].arg("do")
	if len(changes.args) != 1 || changes.contains((*node).isVariable) || !changes.args[0].is("set-colors", "every-creature-type") && (!changes.args[0].is("add-types") || !slices.Contains(p.text.words, "also")) {
		return nil
	}
	return changes
}

// lowerIgnoring reads a special action by which a player escapes the rules that the ability has stated (CR 116.2d).
func lowerIgnoring(p phrase) {
	who, rules := word("player"), p.block.items()
	if person.in(p) {
		who = p.onePlayer(person.of(p))
	}
	ignores := func(player *node) *node {
		return happened(performs(player, "limited-action").with("what", word("this")))
	}
	if person.in(p) {
		p.block.args = []*node{call("while", not(ignores(who))).with("do", list(rules...))}
	} else {
		p.refuseIf(len(rules) != 1 || !rules[0].is("cant") || !rules[0].args[0].args[0].is("player"), "an effect that is ignored by one of several players")
		rules[0].args[0].args[0] = and(word("player"), where(not(ignores(it()))))
	}
	p.actor, p.referents = thing{kind: kind{sort: players}, selected: who}, []*referent{{kind: kind{sort: players}, now: constant(you())}}
	p.block.args = append(p.block.args, call("special-action", who, list(payment.of(p)...)).with("do", list(limitedAction("perform"))))
}
