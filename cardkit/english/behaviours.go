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
		p.require(p.says("has", "have") == p.static || p.fronted != nil || duration.in(p) && duration.each(p)[0].firstWord() == "for", "“has” for “gains”, or the reverse")
		return []part{{change: call("gain", list(abilityList.of(p)...)), until: duration.of(p)}}
	})
	behaviour.is("gain~ protection from (artifacts | colorless) or from the color of your choice <duration>", func(p phrase) []part {
		changes := []*node{call("gain", call("protection", word(pick(p.says("colorless"), "colorless", "artifact"))))}
		for _, c := range colorWords {
			changes = append(changes, call("gain", call("protection", word(c))))
		}
		return p.eitherChange(changes...)
	})
	behaviour.is("gain~ your choice of (<plain-keyword> | <plain-keyword> , {<plain-keyword> ,}) or <plain-keyword> <duration>", func(p phrase) []part {
		var changes []*node
		for _, k := range plainKeyword.all(p) {
			changes = append(changes, call("gain", k))
		}
		return p.eitherChange(changes...)
	})
	behaviour.is("lose~ (<plain-keyword> [and <plain-keyword>] | <plain-keyword> , <plain-keyword> , {<plain-keyword> ,} and <plain-keyword>) [<duration>]", func(p phrase) (parts []part) {
		until := duration.of(p)
		for _, k := range plainKeyword.all(p) {
			parts = append(parts, part{change: call("lose", k), until: until})
		}
		return parts
	})
	behaviour.is("(has | have) <base-size> [<duration>]", func(p phrase) []part { return []part{{change: baseSize.of(p), until: duration.of(p)}} })

	behaviour.is("explores <number> times", func(p phrase) []part {
		return p.act(func() {
			p.emit(call("repeat", p.variable("left"), number.of(p)).with("do", list(call("explore", p.subject.selected))))
		})
	})
	for _, name := range []string{"explore", "connive"} { // keyword actions that the card language may or may not know
		behaviour.is(name+"~ [again]", func(p phrase) []part {
			p.require(!p.says("again") || p.block.mentions(name), "“again” of what has not been done")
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
	t := p.subjectOf(subjects, all[0])
	p.require(!p.says("each") || t.plural, "“each” of one object")
	outer := p.subject
	p.subject = t
	var parts []part
	for _, b := range all {
		parts = append(parts, behaviour.lower(b)...)
	}
	p.suit(t, parts)
	p.establish(t.selected, parts...)
	p.subject = outer
}

// establish emits parts: as they are in a static ability, and otherwise each for its duration.
func (p phrase) establish(subject *node, parts ...part) {
	if p.static {
		p.require(!slices.ContainsFunc(parts, func(x part) bool { return x.until != nil || x.do != nil }), "an instruction in a static ability")
		if subject.is("this") && !p.granted && slices.ContainsFunc(parts, func(x part) bool { return x.change.is("gain") && x.change.args[0].String() == "[flash]" }) {
			p.refuseIf(len(parts) > 1, "an ability that works in several zones")
			p.worksFrom(stack) // CR 113.6e
		}
		p.block.args = append(p.block.args, statics(subject, parts)...)
		p.loseOthers(p.block)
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
		p.loseOthers(p.block)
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

func partsOf(changes []*node, until *node) (parts []part) {
	for _, change := range changes {
		parts = append(parts, part{change: change, until: until})
	}
	return parts
}
