package english

import (
	"cmp"
	"slices"
	"strings"
)

// Adding mana, and what it may be spent on.

func init() {
	does(deed, "add~ [an additional] <mana> [for each <counted>] | add~ <count> <mana> | add~ an amount of <mana> equal to <amount>", func(p phrase) {
		times := counted.of(p)
		if count.in(p) || amount.in(p) {
			times = p.quantity()
		}
		p.addMana(call("add-mana", p.who(), p.addable()).with("times", times))
	})
	does(deed, "add~ (<mana> or <mana> | <mana> , <mana> , {<mana> ,} or <mana>)", func(p phrase) {
		p.addMana(call("add-mana", p.who(), p.addable()))
	})
	does(deed, "add~ <mana> or one mana of the chosen color", func(p phrase) {
		p.addMana(call("add-any-color", p.who(), integer(1)).with("chosen", p.choice("color")).with("or", p.addable()))
	})
	does(deed, "add~ two mana of different colors", func(p phrase) {
		pairs := combinations(coloredMana, 2)
		pairs.args = slices.DeleteFunc(pairs.args, func(n *node) bool { return n.head[:len("{W}")] == n.head[len("{W}"):] })
		p.addMana(call("add-mana", p.who(), pairs))
	})
	does(deed, "add~ one mana of any color among <thing>", func(p phrase) {
		p.addMana(call("add-any-color", p.who(), integer(1)).with("among", p.anyOf(p.thing(0, permanents|cards))))
	})
	does(saying, "for each color among <thing> , add one mana of that color", func(p phrase) {
		p.addMana(call("add-any-color", you(), integer(1)).with("among", p.anyOf(p.thing(0, permanents))).flag("all", true))
	})
	does(saying, "choose a color of <thing> . add one mana of that color", func(p phrase) {
		p.addMana(call("add-any-color", you(), integer(1)).with("among", p.anyOf(p.thing(0, permanents))))
	})
	does(saying, "choose a color . add (an amount of mana of that color equal to (<amount> | your devotion to that color) | one mana of that color for each <counted>)", func(p phrase) {
		p.addMana(call("add-any-color", you(), cmp.Or(amount.of(p), counted.of(p), call("devotion-to-that-color", you()))))
	})
	does(deed, "add~ <mana> or <mana> for each <counted>", func(p phrase) { // each is picked apart
		p.addMixed(counted.of(p), p.addable().args)
	})
	does(deed, "add~ (x | that much) mana in any combination of (colors | <mana> and/or <mana>)", func(p phrase) {
		n := p.x
		if p.says("much") {
			n = p.numberOrThatMany()
		}
		p.refuseIf(n == nil, "an X that nothing defines")
		p.addMixed(n, pick(mana.in(p), p.addable().args, words(coloredMana)))
	})
	does(deed, "add~ [an additional] <number> mana of any [one] color [they choose]", func(p phrase) {
		n := number.of(p)
		p.refuseIf(n.is("1") == p.says("one"), "several mana of any colors")
		p.addMana(call("add-any-color", p.who(), n))
	})
	does(deed, "add~ one mana of any color in your commander's color identity", func(p phrase) {
		p.addMana(call("add-any-color", p.who(), integer(1)).flag("commander-identity", true))
	})
	does(deed, "add~ [an additional] <number> mana of (the chosen | that) color", func(p phrase) {
		p.require(p.says("chosen") || p.chosen["color"] != nil, "a color that was not chosen")
		p.addMana(call("add-any-color", p.who(), number.of(p)).with("chosen", p.choice("color")))
	})
	does(deed, "add~ [an additional] <numeral> mana in any combination of (colors | <mana> and/or <mana> | <mana> , <mana> , and/or <mana>)", func(p phrase) {
		symbols := coloredMana
		if mana.in(p) {
			symbols = mana.all(p)
		}
		ways := combinations(symbols, numeral.of(p))
		if len(ways.args) > maxCombinations {
			p.addEach(integer(numeral.of(p)), words(symbols))
			return
		}
		p.refuseIf(numeral.of(p) == 0, "no mana in any combination")
		p.addMana(call("add-mana", p.who(), ways))
	})
	does(deed, "add~ one mana of any (color | type) that <thing> could produce", func(p phrase) { // CR 106.7
		from := p.thing(0, permanents)
		p.refuseIf(from.referent != nil, "what one permanent could produce")
		p.addMana(call("add-any-color", p.who(), integer(1)).with("produced-by", p.anyOf(from)).flag("any-mana", p.says("type")))
	})
	does(deed, "add~ one mana of any type that <nominal> produced", func(p phrase) {
		d := nominal.of(p)
		p.refuseIf(!p.ability.mentions("tapped-for-mana") || !p.demonstrative(d.kind).now().is("that-object"), "the mana of another permanent")
		p.emit(call("add-produced-mana", p.who()))
	})
	does(saying, "until end of turn , you don't lose this mana as steps and phases end", func(p phrase) {
		p.outcome("added").objects().flag("keep-mana", true)
	})
}

func (p phrase) addable() *node {
	all := list(words(mana.all(p))...)
	p.refuseIf(all.contains(func(n *node) bool { return strings.Trim(n.head, "[{}WUBRGC") != "" }), "mana that is a cost's symbol")
	return all
}

func (p phrase) addMana(effect *node) { p.record("added", thing{}, constant(p.emit(effect))) }

// addMixed adds so much mana, of which the actor picks how much is of each kind in turn.
func (p phrase) addMixed(amount *node, kinds []*node) {
	if p.ability.is("activated") && !p.ability.mentions("loyalty") || p.ability.mentions("tapped-for-mana") || p.follows("spend") || p.follows("lose") {
		p.addEach(amount, kinds)
		return
	}
	left := p.variable("mana")
	p.emit(call("let", left, amount))
	for _, kind := range kinds[:len(kinds)-1] {
		n := p.upTo(left)
		p.emit(call("add-mana", p.who(), list(kind)).with("times", n))
		p.emit(call("let", left, call("-", left, n)))
	}
	p.emit(call("add-mana", p.who(), list(kinds[len(kinds)-1])).with("times", left))
}

// addEach is addMixed in one instruction, with which a payment can be planned.
func (p phrase) addEach(amount *node, kinds []*node) {
	if len(kinds) == len(coloredMana) {
		p.addMana(call("add-any-color", p.who(), amount).flag("each", true))
	} else {
		p.addMana(call("add-mana", p.who(), list(kinds...)).with("times", amount).flag("each", true))
	}
}

// splitMana makes two mana abilities of one that adds other mana on a condition. Its cost must not bear on that.
// It does the same where a player is chosen to add the mana, since a payment can count only on the payer's own.
func splitMana(ability, block *node) []*node {
	all := block.items()
	if len(all) == 2 && len(ability.args) == 1 && all[0].is("choose") && len(all[0].args) == 3 && all[0].args[2].is("player") &&
		all[1].is("add-mana", "add-any-color") && len(all[1].args) == 2 && all[1].args[0] == all[0].args[1] {
		return []*node{
			call("activated", ability.args[0]).with("do", list(call(all[1].head, you(), all[1].args[1]))),
			call("activated", ability.args[0]).with("do", list(call("choose", you(), all[0].args[1], word("opponent")), all[1])),
		}
	}
	if len(all) != 1 || !all[0].is("if") || all[0].arg("else") == nil || len(ability.args) != 1 || ability.args[0].String() != list(word("{T}")).String() ||
		all[0].args[0].mentions("tapped", "untapped") || block.mentions("target") || !addsManaOnce(all[0].arg("do")) || !addsManaOnce(all[0].arg("else")) {
		return nil
	}
	holds := all[0].args[0]
	return []*node{
		call("activated", ability.args[0]).with("only-if", not(holds)).with("do", all[0].arg("else")),
		call("activated", ability.args[0]).with("only-if", holds).with("do", all[0].arg("do")),
	}
}

var coloredMana = []string{"{W}", "{U}", "{B}", "{R}", "{G}"}

// maxCombinations limits the ways to add mana that are spelled out.
const maxCombinations = 21

// combinations lists the ways to take n of some symbols, or more than maxCombinations of them.
func combinations(symbols []string, n int) *node {
	all := list()
	var extend func(taken string, from, left int)
	extend = func(taken string, from, left int) {
		if left == 0 {
			all.flag(taken, true)
		}
		for i := from; left > 0 && i < len(symbols) && len(all.args) <= maxCombinations; i++ {
			extend(taken+symbols[i], i, left-1)
		}
	}
	extend("", 0, min(n, maxCombinations))
	return all
}

// foldMana turns "add this, or on a condition more of it instead" into one instruction with an amount.
func foldMana(block *node) {
	all := block.items()
	if len(all) != 1 || !all[0].is("if") || all[0].arg("else") == nil {
		return
	}
	var unit [2]string
	var amounts [2]*node
	for i, label := range [...]string{"do", "else"} {
		switch adds := all[0].arg(label).items(); {
		case len(adds) != 1 || !adds[0].is("add-mana", "add-any-color") || len(adds[0].args) != 2 || !adds[0].args[0].is("you"):
			return
		case adds[0].is("add-any-color"):
			amounts[i] = adds[0].args[1]
		case len(adds[0].args[1].args) == 1:
			symbols := adds[0].args[1].args[0].head
			if unit[i] = symbols[:len("{W}")]; strings.ReplaceAll(symbols, unit[i], "") != "" {
				return
			}
			amounts[i] = integer(len(symbols) / len("{W}"))
		default:
			return
		}
	}
	switch times := call("either", all[0].args[0], amounts[0], amounts[1]); {
	case unit[0] != unit[1]:
	case unit[0] == "":
		block.args = []*node{call("add-any-color", you(), times)}
	default:
		block.args = []*node{call("add-mana", you(), list(word(unit[0]))).with("times", times)}
	}
}

// addsManaOnce reports whether a block adds mana in one plain instruction at most. The engine plans a payment by that one.
func addsManaOnce(block *node) bool {
	adding := slices.DeleteFunc(block.items(), func(n *node) bool {
		return !n.mentions("add-mana", "add-any-color") || n.is("delayed", "lasting", "create-token")
	})
	return len(adding) == 0 || len(adding) == 1 && adding[0].is("add-mana", "add-any-color") && adding[0].args[0].is("you", "player")
}
