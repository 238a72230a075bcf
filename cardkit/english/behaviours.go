package english

import "slices"

// What is said of objects: "gets +1/+1", "can't block", "deals 2 damage to you".

// A part is one of the things that a clause says. It is a change to its subject, a rule, or something done at once.
type part struct {
	change, rule *node
	until        *node
	do           func()
}

var (
	predication = newCategory[done]("predication") // a subject with its behaviours
	behaviour   = newCategory[[]part]("behaviour")
	conduct     = newCategory[*node]("conduct") // after "can't"
)

func init() {
	does(predication, "<things> [each] [also] (<behaviour> [[,] and <behaviour>] | <behaviour> , <behaviour> , {<behaviour> ,} and <behaviour>)", lowerPredication)

	behaviour.is("get~ [an additional] <bonus> ([<duration>] [for each <counted>] | for each <counted> <duration>)", func(p phrase) []part {
		return []part{{change: p.boost(bonus.of(p), counted.of(p)), until: duration.of(p)}}
	})
	behaviour.is("get~ <bonus> or <bonus> <duration>", func(p phrase) []part {
		return p.eitherChange(p.boost(bonus.nth(p, 0), nil), p.boost(bonus.nth(p, 1), nil))
	})
	behaviour.is("(gain~ | has | have) <abilities> [<duration>]", func(p phrase) []part {
		p.require(p.says("has", "have") == p.static || p.fronted != nil, "“has” for “gains”, or the reverse")
		return []part{{change: call("gain", list(abilityList.of(p)...)), until: duration.of(p)}}
	})
	behaviour.is("gain~ your choice of (<plain-keyword> | <plain-keyword> , {<plain-keyword> ,}) or <plain-keyword> <duration>", func(p phrase) []part {
		var changes []*node
		for _, k := range plainKeyword.all(p) {
			changes = append(changes, call("gain", k))
		}
		return p.eitherChange(changes...)
	})
	behaviour.is("lose~ <plain-keyword> [and <plain-keyword>] [<duration>]", func(p phrase) (parts []part) {
		until := duration.of(p)
		for _, k := range plainKeyword.all(p) {
			parts = append(parts, part{change: call("lose", k), until: until})
		}
		return parts
	})
	behaviour.is("lose~ all abilities [<duration>]", func(p phrase) []part {
		return []part{{change: word("lose-all-abilities"), until: duration.of(p)}}
	})
	behaviour.is("(has | have) <base-size> [<duration>]", func(p phrase) []part { return []part{{change: baseSize.of(p), until: duration.of(p)}} })

	becomings()
	restrictions()

	for _, name := range []string{"explore", "connive"} { // keyword actions that the card language may or may not know
		behaviour.is(name+"~", func(p phrase) []part {
			p.refuseIf(p.subject.plural, "“"+name+"” for several objects")
			return p.act(func() { p.emit(call(name, p.subject.selected)) })
		})
	}
}

// act is a behaviour that is carried out at once. It is lowered after the effects before it have begun.
func (p phrase) act(do func()) []part { return []part{{do: do}} }

func (p phrase) boost(by pair, times *node) *node {
	return call("boost", product(p.figure(by[0]), times), product(p.figure(by[1]), times))
}

// eitherChange is a change that you pick from several as the ability resolves.
func (p phrase) eitherChange(changes ...*node) []part {
	until := duration.of(p)
	return p.act(func() {
		var blocks []*node
		for _, change := range changes {
			blocks = append(blocks, p.into(list(), func() { p.establish(p.subject.selected, part{change: change, until: until}) }))
		}
		p.emit(oneOfThese(you(), blocks...))
	})
}

func lowerPredication(p phrase) {
	subjects, all := things.of(p), behaviour.each(p)
	var t thing
	switch verb := all[0].firstWord(); {
	case len(subjects) > 1:
		t = p.joined(subjects, permanents)
	case verb == "deal" || verb == "deals":
		t = subjects[0].sourceOfDamage()
	default:
		want := permanents
		if all[0].says("countered") || colors.in(all[0]) {
			want |= spells
		}
		t = subjects[0].asThing(want)
		if t.quantity == some { // "a creature dealt damage this way" is any such creature
			p.refuseIf(!t.selected.mentions("happened") || !t.single(), "a subject that is to be chosen")
			t.quantity = every
		}
		t = p.settle(t)
	}
	p.require(!p.says("each") || t.plural, "“each” of one object")
	outer := p.subject
	p.subject = t
	var parts []part
	for _, b := range all {
		parts = append(parts, behaviour.lower(b)...)
	}
	p.establish(t.selected, parts...)
	p.subject = outer
}

// establish emits parts: as they are in a static ability, and otherwise each for its duration.
func (p phrase) establish(subject *node, parts ...part) {
	if p.static {
		p.require(!slices.ContainsFunc(parts, func(x part) bool { return x.until != nil || x.do != nil }), "an instruction in a static ability")
		p.block.args = append(p.block.args, statics(subject, parts)...)
		return
	}
	for i := len(parts) - 1; i >= 0; i-- { // a duration holds for what comes before it, too
		if parts[i].until == nil && i+1 < len(parts) && parts[i+1].do == nil && !parts[i+1].until.is("during-next") {
			parts[i].until = parts[i+1].until
		}
	}
	for len(parts) > 0 {
		if parts[0].do != nil {
			parts[0].do()
			parts = parts[1:]
			continue
		}
		until, n := p.durationOf(parts[0]), 1
		for n < len(parts) && parts[n].do == nil && p.durationOf(parts[n]).String() == until.String() {
			n++
		}
		lasting := call("lasting", until).with("do", list(statics(subject, parts[:n])...))
		if slices.ContainsFunc(parts[:n], func(x part) bool { return x.rule != nil }) || until.is("as-long-as") {
			p.pin(lasting, p.events)
		}
		p.emit(lasting)
		parts = parts[n:]
	}
}

func (p phrase) durationOf(x part) *node {
	switch {
	case x.until != nil:
		p.timed = true
		return x.until
	case p.fronted != nil:
		return p.fronted
	}
	p.require(x.rule == nil, "a rule with no duration")
	p.untimed = true
	return word("forever") // CR 611.2a
}

func statics(subject *node, parts []part) (all []*node) {
	changes := list()
	for _, x := range parts {
		if x.change != nil {
			changes.args = append(changes.args, x.change)
		} else {
			all = append(all, x.rule)
		}
	}
	if len(changes.args) > 0 {
		all = slices.Insert(all, 0, call("affect", subject).with("do", changes))
	}
	return all
}

var baseSize = newCategory[*node]("base-size")

func becomings() {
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
		p.require(article != s.plural || s.isA("Plains"), "a noun that doesn't agree with its number")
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

func partsOf(changes []*node, until *node) (parts []part) {
	for _, change := range changes {
		parts = append(parts, part{change: change, until: until})
	}
	return parts
}

func restrictions() {
	subject := func(p phrase) *node { return p.subject.selected }
	rule := func(p phrase, n *node) []part { return []part{{rule: n, until: duration.of(p)}} }
	others := func(p phrase) *node { return p.anyOf(p.thing(0, permanents)) }

	behaviour.is("can't (<conduct> [or <conduct>] | <conduct> , <conduct> , or <conduct>) [<duration>]", func(p phrase) (parts []part) {
		all := conduct.all(p)
		until := duration.of(p)
		for _, n := range all {
			parts = append(parts, part{rule: n, until: until})
		}
		p.refuseIf(len(all) > 1 && all[0].is("cant-attack") && all[1].is("cant-block") && len(all[1].args) > 1, "an object that may or may not hold for two verbs")
		return parts
	})
	behaviour.is("can't (<conduct> [or <conduct>]) unless <condition>", func(p phrase) []part {
		p.require(p.static, "a rule with no duration")
		rules := list(conduct.all(p)...)
		p.clause++
		return []part{{rule: p.guarded(not(condition.of(p)), rules)}}
	})
	conduct.is("attack [you [or planeswalkers you control]]", func(p phrase) *node {
		var defender *node
		if p.says("you") {
			defender = you()
		}
		if p.says("planeswalkers") {
			defender = or(defender, and(word("planeswalker"), call("controlled-by", you())))
		}
		return call("cant-attack", subject(p)).with("defender", defender)
	})
	behaviour.is("can't attack alone", func(p phrase) []part { return rule(p, call("cant-attack-alone", subject(p))) })
	conduct.is("block", func(p phrase) *node { return call("cant-block", subject(p)) })
	conduct.is("block <thing>", func(p phrase) *node { return call("cant-block", subject(p)).with("attacker", others(p)) })
	conduct.is("be blocked", func(p phrase) *node { return call("cant-be-blocked", subject(p)) })
	conduct.is("be blocked by <thing>", func(p phrase) *node {
		by := call("cant-be-blocked", subject(p)).with("by", others(p))
		p.refuseIf(p.text.words[p.tree.Start-1] == "or", "an object that may or may not hold for two verbs")
		return by
	})
	conduct.is("crew vehicles", func(p phrase) *node { return call("cant", call("crews", subject(p))) })
	for pattern, event := range map[string]string{
		"be regenerated": "regenerates", "be sacrificed": "sacrificed", "have counters put on (it | them)": "gets-counters",
	} {
		conduct.is(pattern, func(p phrase) *node { return call("cant", call(event, subject(p))) })
	}
	behaviour.is("can't be countered", func(p phrase) []part {
		if p.require(p.subject.sort == spells || subject(p).is("this"), "a permanent that is countered"); subject(p).is("this") {
			p.worksFrom(stack) // CR 113.6g
		}
		return rule(p, call("cant", call("countered", subject(p))))
	})
	conduct.is("be enchanted by other auras", func(p phrase) *node {
		return call("cant", call("becomes-attached", and(word("other"), word("Aura")), subject(p)))
	})
	behaviour.is("can't be blocked [<duration>] except by <thing>", func(p phrase) []part {
		return rule(p, call("cant-be-blocked", subject(p)).with("by", not(others(p))))
	})
	behaviour.is("can block only <thing>", func(p phrase) []part {
		return rule(p, call("cant-block", subject(p)).with("attacker", not(others(p))))
	})
	behaviour.is("can block (an additional creature | any number of creatures) (each combat | <duration>) | can block any number of creatures", func(p phrase) []part {
		if p.says("any") {
			return rule(p, call("extra-blocks", subject(p)).flag("unlimited", true))
		}
		return rule(p, call("extra-blocks", subject(p)).with("count", integer(1)))
	})
	behaviour.is("can attack [<duration>] as though (it | they) (didn't have defender | had haste)", func(p phrase) []part {
		return rule(p, call(pick(p.says("defender"), "ignore-defender", "attack-as-hasty"), subject(p)))
	})
	behaviour.is("(attack~ | block~ | attacks or blocks) (each combat | <duration>) if able", func(p phrase) (parts []part) {
		until := duration.of(p)
		if p.says("attack", "attacks") {
			parts = append(parts, part{rule: call("must-attack", subject(p)), until: until})
		}
		if p.says("block", "blocks") {
			parts = append(parts, part{rule: call("must-block", subject(p)), until: until})
		}
		return parts
	})
	behaviour.is("block~ <thing> <duration> if able", func(p phrase) []part {
		return rule(p, call("must-block", subject(p)).with("attacker", others(p)))
	})

	const untap = "(doesn't | don't) untap during (your | its controller's | their controller's | their controllers ') "
	stays := func(what *node) *node {
		return call("cant", call("becomes-untapped", what).flag("in-untap-step", true))
	}
	behaviour.is(untap+"untap step~ [<duration>]", func(p phrase) []part {
		if p.says("your") && !subject(p).is("this") {
			return rule(p, stays(and(subject(p), call("controlled-by", you()))))
		}
		return rule(p, stays(subject(p)))
	})
	behaviour.is(untap+"next untap step~", func(p phrase) []part {
		next := func(what *node) []part {
			player := call("controller-of", what)
			if p.says("your") {
				player = you()
			}
			return []part{{rule: stays(what), until: call("during-next", word("untap"), player)}}
		}
		if !p.subject.plural || p.says("your") {
			return next(subject(p))
		}
		p.refuseIf(!subject(p).isVariable(), "the next untap steps of a group that may change")
		return p.act(func() {
			one := p.variable("permanent")
			p.emit(call("for-each", one, subject(p)).with("do", p.into(list(), func() { p.establish(one, next(one)...) })))
		})
	})
}
