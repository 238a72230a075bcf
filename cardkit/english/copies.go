package english

import "slices"

// The exceptions to a copy (CR 707.9), and permanents that become copies.

var (
	exception     = newCategory[[]*node]("exception")
	exceptionList = newCategory[*node]("exceptions")
)

func init() {
	const theCopy = "(it | the token | he | she | they | the tokens)"
	const copyIs = "((it | he | she) 's | (it | the token) is | they're | the tokens are)"
	exceptionList.is("[,] except (<exception> [[,] and <exception>] | <exception> , <exception> , {<exception> ,} and <exception>)", func(p phrase) *node {
		return list(slices.Concat(exception.all(p)...)...)
	})
	exception.is("["+theCopy+"] (has | have) (<abilities> [and this ability] | this ability)", func(p phrase) (changes []*node) {
		p.require(p.firstWord() != "has" && p.firstWord() != "have" || p.text.words[p.tree.Start-1] != "except", "a verb with no subject")
		if abilityList.in(p) {
			changes = append(changes, call("gain", list(abilityList.of(p)...)))
		}
		if p.says("ability") {
			p.refuseIf(list(p.targets, p.block).mentions("@exiled"), "a linked ability that a copy keeps") // CR 607.5
			changes = append(changes, word("keep-this-ability"))
		}
		return changes
	})
	exception.is(theCopy+" (isn't | aren't) legendary | "+copyIs+" not legendary", func(phrase) []*node { return notLegendary().args })
	exception.is(copyIs+" legendary [in addition to its other types]", func(phrase) []*node { return []*node{call("add-types", list(word("legendary")))} })
	exception.is(copyIs+" <size>", func(p phrase) []*node {
		return []*node{call("base-pt", p.figure(size.of(p)[0]), p.figure(size.of(p)[1]))}
	})
	exception.is("(its | his | her) name is <name>", func(p phrase) []*node { return []*node{call("set-name", cardName.of(p))} })
	exception.is("is (a | an) <shape> in addition to its other types", func(p phrase) []*node {
		p.require(p.text.words[p.tree.Start-1] != "except", "a verb with no subject")
		return form.of(p).changes(true)
	})
	exception.is(copyIs+" [a | an] <shape> [with <abilities> [,]] [in addition to (its | their) other [colors and | creature] types | and [it] loses all other card types]", func(p phrase) []*node {
		s := form.of(p)
		p.require(p.says("a", "an") != (s.plural || p.says("they're", "are") && !p.says("a", "an")), "a noun that doesn't agree with its number")
		p.require(p.says("loses") || !p.follows("loses"), "a shape that is cut in two")
		p.refuseIf(!p.says("addition", "loses") && slices.ContainsFunc(s.nouns, isCardType), "a copy that loses its card types")
		changes := s.changes(p.says("addition"))
		p.refuseIf(p.says("loses") && !changes[0].is("set-types"), "a copy that loses its card types")
		if p.says("colors") {
			p.require(s.colors != nil, "other colors, beside none")
			changes[1].head = "add-colors"
		}
		if abilityList.in(p) {
			changes = append(changes, call("gain", list(abilityList.of(p)...)))
		}
		return changes
	})

	exception.is("its starting loyalty is <number>", func(p phrase) []*node { return []*node{call("starting-loyalty", number.of(p))} })
	exception.is("it enters <arrival> [if it's a <type>]", func(p phrase) []*node { // CR 707.9e
		p.require(p.entering, "entering, outside a replacement effect")
		block := p.into(list(), func() { arrival.of(p) })
		if typeName.in(p) {
			block = list(call("if", call("is", word("that-object"), typeName.of(p).node())).with("do", block))
		}
		return []*node{word("as-enters").with("do", block)}
	})

	behaviour.is("become~ (a copy | copies) of <thing> [<duration>] [<exceptions>]", func(p phrase) []part {
		return p.act(func() {
			original := p.object(0, permanents|cards)
			p.refuseIf(original.plural, "a copy of several")
			until := duration.of(p)
			if until == nil {
				until = p.fronted
			}
			p.timed, p.untimed = p.timed || duration.in(p), p.untimed || until == nil
			p.emit(call("become-copy", p.subject.selected, p.lastKnown(original.referent.thing())).with("lasting", until).with("except", p.exceptions()))
		})
	})
}

// exceptions lowers what p says is different about a copy, if anything.
func (p phrase) exceptions() *node {
	changes, effects := p.enteringExceptions()
	p.refuseIf(len(effects) > 0, "entering, outside a replacement effect")
	return changes
}

// enteringExceptions is exceptions for a copy that is entering, with what is then done to it.
func (p phrase) enteringExceptions() (changes *node, effects []*node) {
	if changes = exceptionList.of(p); changes == nil {
		return nil, nil
	}
	changes.args = slices.DeleteFunc(changes.args, func(n *node) bool {
		if n.is("as-enters") {
			effects = append(effects, n.arg("do").args...)
		}
		return n.is("as-enters")
	})
	return pick(len(changes.args) > 0, changes, nil), effects
}
