package english

import "slices"

// Replacement and prevention effects (CR 614, CR 615).

// A harm is what a phrase about damage says of it.
type harm struct {
	to, by *node
	until  *node
}

var (
	harming       = newCategory[harm]("harm")              // "to you", "by creatures", "this turn"
	alternatively = newCategory[[]phrase]("alternatively") // the rest of a list with "or"
	arrival       = newCategory[done]("arrival")
	multiple      = newCategory[*node]("multiple") // of the amount that is replaced
)

func init() {
	preventions()
	replacements()
}

// damageEvent is the event of p's damage, with the parties and the duration that its phrases give.
func (p phrase) damageEvent() (event *node, h harm) {
	for _, one := range harming.all(p) {
		p.require((one.to == nil || h.to == nil) && (one.by == nil || h.by == nil) && (one.until == nil || h.until == nil), "something said twice")
		h = harm{or(h.to, one.to), or(h.by, one.by), or(h.until, one.until)}
	}
	switch {
	case h.by != nil:
		event = call("deals-damage", h.by).with("to", h.to)
	case h.to != nil:
		event = call("dealt-damage", h.to)
	default:
		event = call("dealt-damage", word("any-target"))
	}
	return p.ofCombat(event), h
}

// parties lowers p's noun phrases as whoever deals or is dealt damage.
func (p phrase) parties(want sort) (all *node) {
	for _, kid := range append(things.of(p), alternatively.of(p)...) {
		t := kid.asThing(want)
		t.orMore = t.orMore && want != recipients // each is dealt its own damage
		all = or(all, p.matching(t))
	}
	return all
}

// chosenSource is a source of damage that you choose now, and that must still fit its description (CR 609.7b).
func (p phrase) chosenSource() *node {
	d := p.description(false)
	p.qualify(&d)
	p.require(d.singular && d.sort&(sources|permanents) != 0 && d.sort&players == 0, "a source that is not one object")
	v, among := p.variable("source"), d.selector()
	if d.sort == sources {
		among = and(word("damage-source"), d.qualities())
	}
	p.emit(call("choose", you(), v, among))
	return and(v, d.qualities())
}

func preventions() {
	alternatively.is("(or | and/or) <thing>", nounPhrase.each)
	harming.is("to <things>", func(p phrase) harm { return harm{to: p.parties(recipients)} })
	harming.is("by <things>", func(p phrase) harm { return harm{by: p.parties(permanents | spells | sources)} })
	harming.is("by (a | an) <description> of your choice {<qualifier>}", func(p phrase) harm { return harm{by: p.chosenSource()} })
	harming.is("<duration>", func(p phrase) harm { return harm{until: duration.of(p)} })

	measure.is("the [amount of] damage prevented this way", func(p phrase) *node {
		p.saysPrevented = true
		return word("that-much")
	})

	counted.is("1 damage prevented this way", func(p phrase) *node {
		p.require(p.preventing, "a sentence that is read twice")
		return word("that-much")
	})
	const all = "prevent all [combat | noncombat] damage "
	does(standing, all+"that would be dealt <harm> {<harm>}", func(p phrase) {
		event, h := p.damageEvent()
		p.establish(nil, part{rule: call("prevent", event), until: h.until})
	})
	does(standing, all+"that would be dealt to and dealt by <thing> [<duration>]", func(p phrase) {
		what := p.matching(p.thing(0, permanents))
		both := or(p.ofCombat(call("dealt-damage", what)), p.ofCombat(call("deals-damage", what)))
		p.establish(nil, part{rule: call("prevent", both), until: duration.of(p)})
	})
	states(all+"(a | an) <description> of your choice would deal [to <things>] <duration>", func(p phrase) *node {
		return call("prevent", p.chosenDamage())
	})
	states(all+"[that] <things> would deal [to <thing>] [<duration>]", func(p phrase) *node {
		event := call("deals-damage", p.parties(permanents|spells|sources))
		if nounPhrase.in(p) {
			event.with("to", p.matching(p.thing(0, recipients)))
		}
		return call("prevent", p.ofCombat(event))
	})
	does(standing, "prevent the next <number> [combat] damage that would be dealt <harm> {<harm>} [, divided as you choose]", lowerShield)
	does(standing, "the next <number> damage that would be dealt <harm> {<harm>} is dealt to <thing> instead", func(p phrase) {
		event, h := p.shielded()
		p.establish(nil, part{rule: call("redirect", event, p.redirectedTo()).with("next", number.of(p)), until: h.until})
	})
	does(standing, "all [combat] damage that would be dealt <harm> {<harm>} is dealt to <thing> instead", func(p phrase) {
		event, h := p.damageEvent()
		p.establish(nil, part{rule: call("redirect", event, p.redirectedTo()), until: h.until})
	})
}

// ride makes a sentence about the damage prevented part of the prevention effect before it (CR 615.5). The engine runs
// it for each source, so it must be an effect that only adds up.
func (p phrase) ride(effects *node) {
	if p.preventing { // the sentence is already in the effect's block
		p.block.args = append(p.block.args, effects.args...)
		return
	}
	all, before := effects.items(), list(p.last.effects...).items()
	p.refuseIf(len(all) != 1 || !all[0].is("gain-life", "put-counters", "create-token", "draw", "mill") || len(before) == 0 || p.last.open != nil || p.targeted ||
		all[0].contains(func(n *node) bool { return n.event > 0 || n.is("attached") }), "what follows from damage that is prevented")
	lasting := before[len(before)-1]
	p.refuseIf(!lasting.is("lasting") || len(lasting.arg("do").args) != 1 || !lasting.arg("do").args[0].is("prevent"), "what follows from damage that is prevented")
	lasting.arg("do").args[0].with("do", effects)
}

// lowerShield reads the prevention of so much damage. Each of several gets a shield of its own (CR 615.11).
func lowerShield(p phrase) {
	known := len(p.referents)
	event, h := p.damageEvent()
	n, several := number.of(p), slices.ContainsFunc(p.referents[known:], func(r *referent) bool { return r.plural })
	shield := func() { p.establish(nil, part{rule: call("prevent", event).with("next", n), until: h.until}) }
	p.refuseIf(p.static, "a shield for several")
	if h.to == nil && (h.by.is("this") || h.by != nil && h.by.isVariable() && !several) || !several && !p.says("divided") && isOneRecipient(h.to) {
		shield()
		return
	}
	one := p.variable("shielded")
	if p.refuseIf(h.to == nil || h.by != nil, "a shield for several"); p.says("divided") {
		at := slices.IndexFunc(p.targets.args, func(slot *node) bool { return slot.is("target") && slot.args[0] == h.to })
		p.refuseIf(at < 0 || !several, "a division among what are not targets")
		p.targets.args[at].with("divide", n)
		n = call("greatest", one, call("share", h.to))
	} else {
		p.refuseIf(!slices.Contains(p.text.words[p.tree.Start:p.tree.End], "each"), "a shield for several")
	}
	event = p.ofCombat(call("dealt-damage", one))
	p.emit(call("for-each", one, h.to).with("do", p.into(list(), shield)))
}

func isOneRecipient(to *node) bool {
	return to != nil && len(to.args) == 0 && (to.isVariable() || to.is("you", "this", "attached"))
}

// shielded is damageEvent for a shield, which guards one permanent or player (CR 615.7).
func (p phrase) shielded() (*node, harm) {
	known := len(p.referents)
	event, h := p.damageEvent()
	several := len(p.referents) > known && p.referents[len(p.referents)-1].plural
	p.refuseIf(p.static || several || !isOneRecipient(h.to), "a shield for several")
	return event, h
}

func (p phrase) redirectedTo() *node {
	p.clause++
	to := p.thing(0, recipients)
	p.refuseIf(to.several(), "damage that is redirected to several")
	return p.current(to)
}

func replacements() {
	much := func() *node { return word("that-much") }
	multiple.is("(twice | <numeral> times) (that many | (that | as) much)", func(p phrase) *node { return call("*", much(), p.factor()) })
	multiple.is("that (many | much) (plus | minus) <numeral>", func(p phrase) *node {
		return call(pick(p.says("plus"), "+", "-"), much(), integer(numeral.of(p)))
	})
	states("if you tap <thing> for mana , it produces <multiple> of that mana instead", func(p phrase) *node {
		return call("change-amount", call("tapped-for-mana", p.anyOf(p.thing(0, permanents))).with("by", you()), multiple.of(p))
	})
	states("if you would roll one or more dice , instead roll that many dice plus one and ignore the lowest roll", func(phrase) *node { return call("extra-die", you()) })
	states("while voting , you (get an additional vote | may vote an additional time)", func(p phrase) *node {
		return call("extra-vote", you()).flag("optional", p.says("may"))
	})
	counterReplacements()
	tokenReplacements()
}

// chosenDamage is the event of damage from a source of your choice.
func (p phrase) chosenDamage() *node {
	event := call("deals-damage", p.chosenSource())
	if things.in(p) {
		event.with("to", p.parties(recipients))
	}
	return p.ofCombat(event)
}
