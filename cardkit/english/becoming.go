package english

import "slices"

// What objects become.

var (
	baseSize = newCategory[*node]("base-size")
	guise    = newCategory[[]part]("guise") // what follows "is" or "becomes"
)

// sized is "its base power and toughness". It lowers to the object.
var sized = newCategory[*node]("sized")

func init() {
	baseSize.is("base power and toughness <size>", func(p phrase) *node {
		return call("base-pt", p.figure(size.of(p)[0]), p.figure(size.of(p)[1]))
	})
	baseSize.is("[base] power and [base] toughness each equal to <amount>", func(p phrase) *node {
		n := amount.of(p)
		return call("base-pt", n, n)
	})

	baseSize.is("base <statistic> (<number> | equal to <amount>)", func(p phrase) *node {
		p.require(!statistic.each(p)[0].says("mana"), "a base mana value")
		return call("set-"+statistic.of(p), or(number.of(p), amount.of(p)))
	})

	setOrAdd := func(p phrase) string { return pick(p.says("addition"), "add-", "set-") }
	behaviour.is("(become~ | is | are | 's) <guise>", func(p phrase) []part {
		parts := guise.of(p)
		p.require(p.says("become", "becomes") != p.static || !p.static && parts[0].until != nil, "“is” for “becomes”, or the reverse")
		return parts
	})
	const keeps = "in addition to (its | their | his | her) other [creature | land | colors and] types | that's still a <type> | that are still <type>"
	guise.is("[a | an] <shape> [with <base-size> [(with | and | ,) <abilities>] | with <abilities> [and <base-size> | and all creature types] | with all creature types] [named <name>] (["+keeps+"] [<duration>] | <duration> ("+keeps+"))", lowerGuise)
	guise.is("<colors> [in addition to (its | their) other colors] [<duration>]", func(p phrase) []part {
		return []part{{change: call(setOrAdd(p)+"colors", colors.of(p)), until: duration.of(p)}}
	})
	guise.is("[also] a <type> , <type> , [<type> ,] and <type>", func(p phrase) []part {
		types := list()
		for _, t := range typeName.all(p) {
			p.require(t.singular && !isCardType(t.name), "a list of what are not subtypes")
			types.args = append(types.args, t.node())
		}
		return []part{{change: call(pick(p.says("also"), "add-types", "set-types"), types)}}
	})
	does(standing, "<owning> base (power become~ equal to <amount> | power and toughness become <size>)", func(p phrase) {
		p.require(!p.static, "“is” for “becomes”, or the reverse")
		subject := p.current(p.owner(permanents, "creature"))
		p.establish(subject, part{change: pick(size.in(p), p.newBaseSize, func() *node { return call("set-power", amount.of(p)) })()})
	})
	guise.is("all colors [<duration>]", func(p phrase) []part {
		return []part{{change: call("set-colors", list(words(colorWords)...)), until: duration.of(p)}}
	})
	for _, what := range []string{"color", "type"} {
		kind := pick(what == "type", "[creature] type", what)
		guise.is("the chosen "+kind+" [in addition to (its | their) other "+kind+"s] [<duration>]", func(p phrase) []part {
			return []part{{change: call(setOrAdd(p)+what+"s", p.choice(what)), until: duration.of(p)}}
		})
	}
	guise.is("[no longer] <supertype> [<duration>]", func(p phrase) []part {
		return []part{{change: call(pick(p.says("longer"), "remove-types", "add-types"), list(word(supertype.of(p)))), until: duration.of(p)}}
	})
	behaviour.is("(is | are) every basic land type in addition to (its | their) other types | gain~ all basic land types [<duration>]", func(p phrase) []part {
		p.require(p.says("every") == p.static, "“is” for “becomes”, or the reverse")
		return []part{{change: call("add-types", list(words(basicLandTypes)...)), until: duration.of(p)}}
	})
	sized.is("<owning> base power and toughness", func(p phrase) *node { return p.current(p.owner(permanents, "creature")) })
	sized.is("the base power and toughness of <thing>", func(p phrase) *node { return p.object(0, permanents).selected })
	does(deed, "change <sized> to (<size> | <owning> power and toughness) [<duration>]", func(p phrase) {
		p.establish(sized.of(p), part{change: p.newBaseSize(), until: duration.of(p)})
	})
	does(deed, "have <sized> become (<size> | equal to <owning> power and toughness) [<duration>]", func(p phrase) {
		p.require(p.run.offered, "“have” with no “may”")
		p.establish(sized.of(p), part{change: p.newBaseSize(), until: duration.of(p)})
	})
	does(deed, "(change <owning> base power to | have <owning> base power become equal to) <amount> [<duration>]", func(p phrase) {
		p.require(p.run.offered || p.says("change"), "“have” with no “may”")
		subject := p.current(p.owner(permanents, "creature"))
		p.establish(subject, part{change: call("set-power", amount.of(p)), until: duration.of(p)})
	})
	behaviour.is("(is | are) (every creature type | all creature types) | gain~ all creature types [<duration>]", func(p phrase) []part {
		p.require(p.says("is", "are") == p.static, "“is” for “becomes”, or the reverse")
		return []part{{change: word("every-creature-type"), until: duration.of(p)}}
	})
	behaviour.is("isn't (a | an) <type> [<duration>]", func(p phrase) []part {
		t := typeName.of(p)
		p.require(t.singular && (p.static || p.fronted != nil || duration.in(p)), "“is” for “becomes”, or the reverse")
		return []part{{change: call("remove-types", list(t.node())), until: duration.of(p)}}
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
	does(stillA, "((it | he | she) 's still (a | an) | they're still) <type>", func(p phrase) {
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

func lowerGuise(p phrase) []part {
	s, shape := form.of(p), form.each(p)[0]
	last := typeName.nth(shape, len(typeName.each(shape))-1)
	article := shape.tree.Start > p.tree.Start
	p.require(article != s.plural || last.plural && p.subject.plural, "a noun that doesn't agree with its number")
	p.refuseIf(p.says("addition") && p.says("creature", "land") && slices.ContainsFunc(s.nouns, isCardType), "a card type beside other subtypes")
	typeName.of(p)
	changes := s.changes(p.says("addition", "still"))
	p.becoming = changes
	if p.says("colors") {
		p.require(s.colors != nil, "other colors, beside none")
		changes[1].head = "add-colors"
	}
	if p.says("all") {
		changes = append(changes, word("every-creature-type"))
	}
	if baseSize.in(p) {
		changes = append(changes, baseSize.of(p))
	}
	if abilityList.in(p) {
		changes = append(changes, call("gain", list(abilityList.of(p)...)))
	}
	if cardName.in(p) {
		changes = append(changes, call("set-name", cardName.of(p)))
	}
	if r := p.subject.referent; r != nil && !p.static {
		r.nouns = slices.Concat(r.nouns, s.nouns)
	}
	return partsOf(changes, duration.of(p))
}

// newBaseSize lowers p's size, or the power and toughness of its possessor.
func (p phrase) newBaseSize() *node {
	if size.in(p) {
		return call("base-pt", p.figure(size.of(p)[0]), p.figure(size.of(p)[1]))
	}
	outer := p.want
	p.want = permanents
	model := p.lastKnown(owning.of(p))
	p.want = outer
	return call("base-pt", call("power", model), call("toughness", model))
}
