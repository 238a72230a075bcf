package english

import "slices"

// What objects lose, and can't have.

// lostThing is something of which an object loses all. It lowers to the change, or to a marker for loseOthers.
var lostThing = newCategory[string]("lost-thing")

const otherMark = "<other>"

func init() {
	lostThing.means("abilities", "lose-all-abilities")
	lostThing.means("creature types", "lose-subtypes(creature)")
	lostThing.means("land types", "lose-subtypes(land)")
	lostThing.means("card types", "card types")
	behaviour.is("lose~ all [other] (<lost-thing> [and <lost-thing>] | <lost-thing> , <lost-thing> , and <lost-thing>) [<duration>]", func(p phrase) []part {
		var changes []*node
		for _, lost := range lostThing.all(p) {
			p.require(lost != "card types" || p.says("other"), "an object with no card type")
			changes = append(changes, pick(p.says("other"), call(otherMark, word(lost)), word(lost)))
		}
		return partsOf(changes, duration.of(p))
	})
	behaviour.is("lose~ all landwalk abilities [<duration>]", func(p phrase) []part {
		return partsOf([]*node{call("lose", word("landwalk"))}, duration.of(p))
	})
	behaviour.is("can't have [or gain] <plain-keyword> [or <plain-keyword>] [<duration>]", func(p phrase) []part { // CR 113.11
		var changes []*node
		for _, k := range plainKeyword.all(p) {
			changes = append(changes, call("cant-have", k))
		}
		return partsOf(changes, duration.of(p))
	})
	behaviour.is("(has | have) all activated abilities of <thing>", func(p phrase) []part {
		p.require(p.static, "“has” for “gains”, or the reverse")
		lenders := p.thing(0, permanents|cards)
		p.refuseIf(lenders.quantity == some, "abilities of an object that is to be chosen")
		return []part{{change: call("gain-activated", p.current(lenders))}}
	})
}

// loseOthers settles each "loses all other …" of the last effect in a block, by what that or the one before it gives.
func (p phrase) loseOthers(block *node) {
	var affects []*node
	var until []string
	for _, n := range block.items() {
		if n.is("affect") {
			affects, until = append(affects, n), append(until, "")
		} else if n.is("lasting") && n.arg("do").args[0].is("affect") {
			affects, until = append(affects, n.arg("do").args[0]), append(until, n.args[0].String())
		}
	}
	last := len(affects) - 1
	if last < 0 || !affects[last].mentions(otherMark) {
		return
	}
	changes := affects[last].arg("do")
	if last > 0 && affects[last-1].args[0].String() == affects[last].args[0].String() && until[last-1] == until[last] {
		earlier := affects[last-1].arg("do")
		earlier.args, changes = append(earlier.args, changes.args...), earlier
		block.args = slices.DeleteFunc(block.args, func(n *node) bool {
			return n.contains(func(part *node) bool { return part == affects[last] })
		})
	}
	marks := slices.DeleteFunc(slices.Clone(changes.args), func(n *node) bool { return !n.is(otherMark) })
	changes.args = slices.DeleteFunc(changes.args, func(n *node) bool { return n.is(otherMark) })
	gives := func(name string) int { return slices.IndexFunc(changes.args, func(n *node) bool { return n.is(name) }) }
	for _, mark := range marks {
		switch lost := mark.args[0]; {
		case lost.is("lose-all-abilities"):
			p.refuseIf(gives("gain") < 0, "“other” with nothing to differ from")
			changes.args = slices.Insert(changes.args, 0, lost)
		case lost.is("card types") && gives("add-types") >= 0: // an artifact creature would keep them (CR 205.1b)
			p.refuseIf(!changes.args[gives("add-types")].mentions("artifact"), "“other” with nothing to differ from")
			changes.args[gives("add-types")].head = "set-types"
		default: // new types take the place of the old anyway (CR 205.1a)
			p.refuseIf(gives("set-types") < 0 || lost.is("lose-subtypes(land)"), "“other” with nothing to differ from")
		}
	}
}
