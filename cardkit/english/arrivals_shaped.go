package english

import "slices"

// Choices that are made as a permanent enters, and what it is from that moment on.

var (
	// anchor is a word that is chosen as a permanent enters, and that heads one of its abilities (CR 614.12c).
	anchor = scanned("anchor", func(in *paragraph, at int) (string, int) {
		for i := 0; i+2 < len(in.words) && in.capitalized(at); i++ {
			if in.words[i] == "•" && in.words[i+1] == in.words[at] && in.words[i+2] == "—" {
				return in.words[at], 1
			}
		}
		return "", 0
	})
	// dowry is what a permanent enters with. It lowers to the instruction.
	dowry = newCategory[*node]("dowry")
	// ownShape is what a permanent may be chosen to be, in its copiable values. It lowers to the changes.
	ownShape = newCategory[*node]("own-shape")
)

func init() {
	does(ability, "as <self> enters , choose <anchor> or <anchor> . • <anchor> — <ability> • <anchor> — <ability>", lowerAnchors)
	does(ability, "<self> enters tapped . as it enters , <passage>", func(p phrase) {
		p.asEnters(p.current(self.of(p)), func() {
			p.emit(call("tap", word("that-object")))
			p.clause++
			passage.of(p)
		})
	})
	does(ability, "<self> enters <arrival> . if <condition> , it enters <arrival> .", func(p phrase) {
		p.asEnters(p.current(self.of(p)), func() {
			arrival.nth(p, 0)
			p.clause++
			p.conditionally(condition.of(p), func() { arrival.nth(p, 1) })
		})
	})
	does(ability, "as <self> enters , it becomes your choice of <own-shape> , <own-shape> , or <own-shape> .", func(p phrase) { // CR 208.2b
		p.defines = true
		p.asEnters(p.current(self.of(p)), func() {
			var blocks []*node
			for _, changes := range ownShape.all(p) {
				blocks = append(blocks, list(call("become-copy", word("that-object"), word("that-object")).with("except", changes)))
			}
			p.emit(oneOfThese(you(), blocks...))
		})
	})
	ownShape.is("(a | an) <shape> [with <plain-keyword>] [in addition to its other types]", func(p phrase) *node {
		s := form.of(p)
		changes := list(s.changes(true)...)
		p.refuseIf(s.power == nil || s.colors != nil || !p.says("addition") && slices.ContainsFunc(s.nouns, func(noun string) bool { return !p.printsType(noun) }), "a shape that takes types away")
		if plainKeyword.in(p) {
			changes.args = append(changes.args, call("gain", list(plainKeyword.of(p))))
		}
		return changes
	})
	does(arrival, "as a copy of <thing>", func(p phrase) {
		original := p.thing(0, permanents)
		p.require(!original.several() && !p.comesAfter("may"), "a copy of what is to be chosen")
		p.emit(call("become-copy", word("that-object"), p.current(original)))
	})
	does(arrival, "with <dowry> on it [for each <counted>] (and | plus) <dowry> on it for each <counted>", func(p phrase) {
		both, times := dowry.all(p), counted.all(p)
		p.refuseIf(both[0].args[1].String() != both[1].args[1].String(), "two kinds of counter with numbers of their own")
		if len(times) == 2 {
			both[0].args[0] = product(both[0].args[0], times[0])
		}
		p.emit(call("put-counters", call("+", both[0].args[0], product(both[1].args[0], times[len(times)-1])), both[0].args[1], word("that-object")))
	})
	does(deed, "choose (<color> or <color> | <type> or <type> | <type> , <type> , {<type> ,} or <type>)", func(p phrase) {
		among := list(words(color.all(p))...)
		for _, t := range typeName.all(p) {
			p.require(t.singular && !isCardType(t.name), "a list of what are not subtypes")
			among.args = append(among.args, t.node())
		}
		p.emit(call("choose-trait", p.oneActor(), p.newChoice(pick(color.in(p), "color", "type")), among))
	})
	does(deed, "choose a color and (a creature type | an opponent)", func(p phrase) {
		p.emit(call("choose-color", p.oneActor(), p.newChoice("color")))
		if p.says("opponent") {
			p.emit(call("choose", p.oneActor(), p.newChoice("player"), word("opponent")))
		} else {
			p.emit(call("choose-creature-type", p.oneActor(), p.newChoice("type")))
		}
	})
	does(arrival, "untapped", func(p phrase) { p.emit(call("untap", word("that-object"))) })
	does(arrival, "under the control of an opponent of your choice", func(p phrase) {
		v := p.variable("player")
		p.emit(call("choose", you(), v, word("opponent")))
		p.emit(forGood(call("controller", v)))
	})
	dowry.is("<count> [additional] <counter> counter~", func(p phrase) *node {
		return call("put-counters", count.of(p), counter.of(p), word("that-object"))
	})
	does(arrival, "with your choice of (<dowry> | <dowry> , <dowry> ,) or <dowry> on (it | him | her)", func(p phrase) {
		var blocks []*node
		for _, one := range dowry.all(p) {
			blocks = append(blocks, list(one))
		}
		p.emit(oneOfThese(you(), blocks...))
	})
	does(arrival, "with (<dowry> | <dowry> , <dowry> , {<dowry> ,}) and <dowry> on (it | him | her) [and with <abilities>]", func(p phrase) {
		for _, one := range dowry.all(p) {
			p.emit(one)
		}
		if abilityList.in(p) {
			p.emit(forGood(call("gain", list(abilityList.of(p)...))))
		}
	})
	does(arrival, "with an additional x <counter> counters on (it | them)", func(p phrase) {
		p.emit(call("put-counters", p.valueOfX(), counter.of(p), word("that-object")))
	})
	counted.is("<description> you already control", func(p phrase) *node {
		p.require(p.entering, "“already” outside an entering")
		return call("count", and(p.describing(permanents).selector(), call("controlled-by", you())))
	})
	does(ability, "if <self> would enter , (sacrifice <thing> | you may discard <thing>) instead . if you do , put <self> onto the battlefield . "+
		"if you don't , put it into its owner's graveyard .", lowerAdmission)

	does(saying, "<statement>", func(p phrase) { p.shapeArrival(func() { statement.of(p) }) })
	does(standing, "they're <guise>", func(p phrase) {
		p.require(p.static, "“is” for “becomes”, or the reverse")
		p.want = permanents
		p.subject = p.settle(p.recall(p.pronoun(true)))
		p.establish(p.subject.selected, guise.of(p)...)
	})
}

// forGood changes the permanent that is entering, from that moment on.
func forGood(changes ...*node) *node {
	return call("lasting", word("forever")).with("do", list(call("affect", word("that-object")).with("do", list(changes...))))
}

func lowerAnchors(p phrase) {
	named, chosen := anchor.all(p), word("@anchor")
	p.require(named[0] != named[1] && slices.Equal(named[:2], named[2:]), "a word that heads no ability")
	p.asEnters(p.current(self.of(p)), func() {
		p.emit(oneOfThese(you(), list(call("let", chosen, integer(1))), list(call("let", chosen, integer(2)))))
	})
	for i, one := range ability.each(p) {
		known := len(p.abilities)
		ability.lower(one.anew())
		p.confine(p.abilities[known:], call("=", chosen, integer(i+1)))
	}
}

// lowerAdmission reads a permanent that goes to the graveyard, and never enters, unless something is given up for it.
func lowerAdmission(p phrase) {
	refused, given := word("@refused"), p.variable("given")
	p.asEnters(p.current(self.all(p)[0]), func() {
		t := p.thing(0, permanents|cards|unplaced)
		p.refuseIf(t.quantity != some || !t.exact() || t.sort != pick(p.says("discard"), cards, permanents), "a cost that takes all, or any number")
		refuse := list(call("let", refused, integer(1)))
		if p.says("discard") {
			p.emit(call("may-pay", you(), list(word("discard").with("what", t.how.qualities()).with("count", t.count))).with("else", refuse))
			return
		}
		n := pick(t.count == nil, integer(1), t.count)
		enough := call(">=", call("count", and(t.selected, call("controlled-by", you()))), n)
		p.emit(call("if", enough).with("do", list(call("sacrifice", you(), t.selected).with("count", n).with("as", given))))
		p.emit(call("if", call("<", call("count", given), n)).with("do", refuse))
	})
	p.addStatic(call("while", call("=", refused, integer(1))).with("do", list(call("reroute", call("enters", word("this")), word("graveyard")))))
}

// shapeArrival lowers what is said to be so of permanents that an earlier sentence put onto the battlefield. It is so as they
// enter (CR 611.2e).
func (p phrase) shapeArrival(lower func()) {
	arrivals := p.candidates(func(r *referent) bool { return r.zone == battlefield && r.was != nil && r.wasIn != battlefield })
	says := slices.ContainsFunc(p.text.words[p.tree.Start:min(p.tree.Start+6, p.tree.End)], func(w string) bool {
		return slices.Contains([]string{"is", "'s", "are", "they're", "has", "have"}, w)
	})
	p.require(len(arrivals) > 0 && says && !p.static && p.firstWord() != "if", "an instruction that is read as a static ability")
	p.static = true
	said := p.into(list(), lower).items()
	p.static = false
	p.require(len(said) > 0 && !slices.ContainsFunc(said, func(n *node) bool { return !n.is("affect") || n.args[0] != said[0].args[0] }) &&
		(len(said[0].arg("do").args) != 1 || !said[0].arg("do").args[0].is("base-pt")), "an instruction that is read as a static ability")
	block, at := findEffect(p.targets, func(n *node) bool {
		return n.is("move") && n.arg("as") == said[0].args[0] && n.args[1].is("battlefield")
	})
	p.require(block != nil, "an instruction that is read as a static ability")
	var changes []*node
	for _, n := range said {
		changes = append(changes, n.arg("do").args...)
	}
	p.refuseIf(list(changes...).contains(func(n *node) bool { return n.event > 0 || n == said[0].args[0] }), "a shape that depends on an event")
	moved := block.args[at].args[0]
	var before []*node
	if !moved.isVariable() {
		v := p.variable("arriving")
		before, moved = append(before, call("remember", v, moved)), v
	}
	shape := call("as-enters", call("became", moved)).with("do", list(forGood(changes...)))
	block.args = slices.Insert(block.args, at, append(before, call("lasting", word("this-resolution")).with("do", list(shape)))...)
	p.now = p.last
}

// findEffect finds an effect in a block, or in a block within it, apart from what happens together.
func findEffect(block *node, wanted func(*node) bool) (holder *node, at int) {
	if block == nil {
		return nil, 0
	}
	for i, n := range block.args {
		if wanted(n) {
			return block, i
		}
		for _, label := range []string{"do", "else"} {
			if holder, at = findEffect(n.arg(label), wanted); holder != nil && !n.is("together") {
				return holder, at
			}
		}
	}
	return nil, 0
}
