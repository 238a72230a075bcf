package english

// Modal spells and abilities (CR 700.2).

// A modeChoice is how modes are to be chosen.
type modeChoice struct {
	extent
	repeating bool
	notAgain  *node
	apart     bool // each must target a different player
}

var modes = newCategory[modeChoice]("modes")

const bulleted = "• [<label>] <passage> • [<label>] <passage> {• [<label>] <passage>}"

func init() {
	between := func(least, most *node) modeChoice { return modeChoice{extent: extent{count: least, upTo: most}} }
	does(effect, "choose <modes> "+bulleted, lowerModes)
	does(effect, "<passage> when you do , choose <modes> "+bulleted, func(p phrase) { // CR 603.12
		passage.of(p)
		o := p.last.offer
		p.refuseIf(o == nil || o.choice == nil || !o.actor.is("you") || o.choice.is("unless"), "“if you do” after an instruction that can't be asked about")
		o.asCost()
		p.branch(triggered, o.choice, "do", func() {
			p.emit(word("reflexive").with("do", p.apart(func() { p.modal(passage.each(p)[1:]) })))
		})
	})
	modes.is("<numeral> —", func(p phrase) modeChoice { return between(integer(numeral.of(p)), nil) })
	modes.is("one or both —", func(phrase) modeChoice { return between(integer(1), integer(2)) })
	modes.is("up to <numeral> —", func(p phrase) modeChoice { return between(integer(0), integer(numeral.of(p))) })
	modes.is("(one or more | any number) —", func(p phrase) modeChoice {
		return modeChoice{extent: extent{count: integer(pick(p.says("one"), 1, 0)), orMore: true}}
	})
	modes.is("<numeral> . you may choose the same mode more than once .", func(p phrase) modeChoice {
		return modeChoice{extent: extent{count: integer(numeral.of(p))}, repeating: true}
	})
	modes.is("(<numeral> | one or more) . each mode must target a different player .", func(p phrase) modeChoice {
		return modeChoice{extent: extent{count: integer(max(1, numeral.of(p))), orMore: p.says("more")}, apart: true}
	})
	modes.is("one that hasn't been chosen [this turn] (— | .)", func(p phrase) modeChoice {
		return modeChoice{notAgain: word(pick(p.says("turn"), "this-turn", "forever"))}
	})
	modes.is("one . if <condition> [as you cast this spell] , [you may] choose (both | two | any number | one or more) instead .", func(p phrase) modeChoice {
		p.require(!p.says("cast") || p.ability.is("spell"), "an ability that is cast")
		holds, least, most := condition.of(p), integer(1), integer(2)
		switch {
		case p.says("number", "more"):
			least, most = integer(pick(p.says("number"), 0, 1)), integer(len(p.text.bullets()))
		case !p.says("may"):
			return between(call("either", holds, most, least), nil)
		}
		if least.is("0") {
			least = call("either", holds, least, integer(1))
		}
		return between(least, call("either", holds, most, integer(1)))
	})

	does(effect, "choose up to <numeral> <pawprints> worth of modes . you may choose the same mode more than once . <pawprints> — <passage> {<pawprints> — <passage>}", func(p phrase) { // CR 700.2i
		all, worths := p.eachMode(), pawprints.all(p)
		p.require(worths[0] == 1, "several symbols for a unit")
		for i, mode := range all.args {
			mode.with("worth", integer(worths[i+1]))
		}
		p.emit(word("modes").with("count", integer(0)).with("up-to", integer(numeral.of(p))).flag("repeating", true).with("do", all))
	})
}

var pawprints = repeatedSymbol("pawprints", "{p}")

// bullets lists where a paragraph's modes begin.
func (in *paragraph) bullets() (at []int) {
	for i, w := range in.words {
		if w == "•" {
			at = append(at, i)
		}
	}
	return at
}

// eachMode lowers the passages of a phrase as modes.
func (p phrase) eachMode() *node { return p.asModes(passage.each(p)) }

func (p phrase) asModes(passages []phrase) *node {
	label.all(p)
	all := list()
	p.eachApart(passages, func(_ int, mode phrase) {
		all.args = append(all.args, word("mode").with("do", p.apart(func() { passage.lower(mode) })))
	})
	return all
}

func lowerModes(p phrase) { p.modal(passage.each(p)) }

func (p phrase) modal(passages []phrase) {
	all := p.asModes(passages)
	choice := modes.of(p)
	if choice.orMore {
		choice.upTo = integer(len(all.args))
	} else if choice.single() && choice.upTo == nil {
		choice.count = nil
	}
	p.refuseIf(p.targets == nil, "modes of an ability that is not put on the stack")
	p.emit(choice.on(word("modes")).with("not-again", choice.notAgain).flag("repeating", choice.repeating).flag("each-player", choice.apart).with("do", all))
}
