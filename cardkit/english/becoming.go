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
	const keeps = "in addition to (its | their) other [creature | land] types | that's still a <type> | that are still <type>"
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
	behaviour.is(becomes+"<colors> [<duration>]", func(p phrase) []part {
		tense(p)
		return []part{{change: call("set-colors", colors.of(p)), until: duration.of(p)}}
	})
	behaviour.is(becomes+"the chosen (color | type) [<duration>]", func(p phrase) []part {
		tense(p)
		what := pick(p.says("color"), "color", "type")
		return []part{{change: call("set-"+what+"s", p.choice(what)), until: duration.of(p)}}
	})
	behaviour.is("become~ a copy of <thing> [, except <exception> [and <exception>]]", func(p phrase) []part {
		return p.act(func() {
			original := p.object(0, permanents|cards)
			p.refuseIf(original.plural || p.fronted != nil, "a copy for a time, or of several")
			p.untimed = true
			p.emit(call("become-copy", p.subject.selected, p.lastKnown(original.referent.thing())).with("except", p.exceptions()))
		})
	})
	behaviour.is("become~ the (color | basic land type) of your choice [<duration>]", func(p phrase) []part {
		if p.says("color") {
			v := p.variable("color")
			p.emit(call("choose-trait", you(), v, list(words(colorWords)...)))
			return []part{{change: call("set-colors", v), until: duration.of(p)}}
		}
		v := p.variable("type")
		p.emit(call("choose-basic-land-type", you(), v))
		return []part{{change: call("set-types", v), until: duration.of(p)}}
	})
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
