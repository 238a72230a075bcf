package english

import "slices"

// What objects become.

var baseSize = newCategory[*node]("base-size")

func init() {
	baseSize.is("base power and toughness <size>", func(p phrase) *node {
		return call("base-pt", p.figure(size.of(p)[0]), p.figure(size.of(p)[1]))
	})
	baseSize.is("[base] power and [base] toughness each equal to <amount>", func(p phrase) *node {
		n := amount.of(p)
		return call("base-pt", n, n)
	})

	const becomes = "(become~ | is | are | 's) "
	const keeps = "in addition to (its | their) other [creature | land | colors and] types | that's still a <type> | that are still <type>"
	tense := func(p phrase) {
		p.require(p.says("become", "becomes") != p.static || !p.static && duration.in(p), "“is” for “becomes”, or the reverse")
	}
	behaviour.is(becomes+"[a | an] <shape> [with <base-size>] [with <abilities>] (["+keeps+"] [<duration>] | <duration> ("+keeps+"))", func(p phrase) []part {
		tense(p)
		s := form.of(p)
		article := form.each(p)[0].tree.Start == p.tree.Start+2
		p.require(article != s.plural || s.isA("Plains") && p.subject.plural, "a noun that doesn't agree with its number")
		p.refuseIf(p.says("creature", "land") && slices.ContainsFunc(s.nouns, isCardType), "a card type beside other subtypes")
		typeName.of(p)
		changes := s.changes(p.says("addition", "still"))
		p.becoming = changes
		if p.says("colors") {
			p.require(s.colors != nil, "other colors, beside none")
			changes[1].head = "add-colors"
		}
		if baseSize.in(p) {
			changes = append(changes, baseSize.of(p))
		}
		if abilityList.in(p) {
			changes = append(changes, call("gain", list(abilityList.of(p)...)))
		}
		if r := p.subject.referent; r != nil && !p.static {
			r.nouns = slices.Concat(r.nouns, s.nouns)
		}
		return partsOf(changes, duration.of(p))
	})
	setOrAdd := func(p phrase) string { return pick(p.says("addition"), "add-", "set-") }
	behaviour.is(becomes+"<colors> [in addition to (its | their) other colors] [<duration>]", func(p phrase) []part {
		tense(p)
		return []part{{change: call(setOrAdd(p)+"colors", colors.of(p)), until: duration.of(p)}}
	})
	for _, what := range []string{"color", "type"} {
		behaviour.is(becomes+"the chosen "+what+" [in addition to (its | their) other "+what+"s] [<duration>]", func(p phrase) []part {
			tense(p)
			return []part{{change: call(setOrAdd(p)+what+"s", p.choice(what)), until: duration.of(p)}}
		})
	}
	behaviour.is("(is | are) every creature type | gain~ all creature types [<duration>]", func(p phrase) []part {
		p.require(p.says("every") == p.static, "“is” for “becomes”, or the reverse")
		p.refuseIf(p.static && p.subject.referent == p.self, "an ability that defines creature types") // CR 604.3
		return []part{{change: word("every-creature-type"), until: duration.of(p)}}
	})
	behaviour.is("isn't a creature", func(p phrase) []part {
		p.require(p.static, "“is” for “becomes”, or the reverse")
		return []part{{change: call("remove-types", list(word("creature")))}}
	})
	behaviour.is("become~ a copy of <thing> [, except <exception> [and <exception>]]", func(p phrase) []part {
		return p.act(func() {
			original := p.object(0, permanents|cards)
			p.refuseIf(original.plural || p.fronted != nil, "a copy for a time, or of several")
			p.untimed = true
			p.emit(call("become-copy", p.subject.selected, p.lastKnown(original.referent.thing())).with("except", p.exceptions()))
		})
	})
	for what, words := range map[string][2]string{
		"color": {"choose-color", "color"}, "basic land type": {"choose-basic-land-type", "type"}, "creature type": {"choose-creature-type", "type"},
	} {
		behaviour.is("become~ the "+what+" of your choice [in addition to its other "+words[1]+"s] [<duration>]", func(p phrase) []part {
			v := p.variable(words[1])
			p.emit(call(words[0], you(), v))
			return []part{{change: call(setOrAdd(p)+words[1]+"s", v), until: duration.of(p)}}
		})
	}
	does(stillA, "(it's still (a | an) | they're still) <type>", func(p phrase) {
		p.refuseIf(len(p.becoming) == 0 || !isCardType(typeName.of(p).name), "“still” after no change of types")
		for _, change := range p.becoming { // CR 205.1b
			if change.is("set-types") {
				change.head = "add-types"
			}
		}
	})
	does(saying, "<still>", func(p phrase) {
		stillA.of(p)
		p.now = p.last
	})
}

var stillA = newCategory[done]("still")
