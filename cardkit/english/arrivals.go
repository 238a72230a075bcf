package english

import "slices"

// The effects that change how a permanent enters (CR 614.12).

func init() {
	entering := func() *node { return word("that-object") }
	does(arrival, "tapped", func(p phrase) { p.emit(call("tap", entering())) })
	does(arrival, "[tapped [and]] with (<count> [additional] <counter> counter~ on (it | them | him | her) [for each <counted>] | "+
		"a number of [additional] <counter> counters on (it | them | him | her) equal to <amount>) [and as (a | an) <type> in addition to its other types]", func(p phrase) {
		if p.says("tapped") {
			p.emit(call("tap", entering()))
		}
		p.emit(call("put-counters", p.quantity(), counter.of(p), entering()))
		if typeName.in(p) {
			p.emit(forGood(call("add-types", list(typeName.of(p).node()))))
		}
	})
	does(ability, "[if <condition> ,] <thing> enter~ <arrival> [(if | unless) <condition> | , where x is <amount>] .", func(p phrase) {
		p.require(len(condition.each(p)) < 2, "two conditions")
		var holds *node
		if p.firstWord() == "if" {
			holds = condition.of(p)
			p.clause++
		}
		t := p.thing(0, permanents)
		p.require(t.quantity != some, "a subject that is to be chosen")
		p.asEnters(p.current(t), func() {
			p.defineX(func() { arrival.of(p) })
			if p.clause++; holds == nil && condition.in(p) {
				holds = negatedIf(p.says("unless"), condition.of(p))
			}
			if holds != nil {
				p.block.args = []*node{call("if", holds).with("do", list(p.block.args...))}
			}
		})
	})
	does(ability, "as <self> enters , <passage>", func(p phrase) { p.asEnters(p.current(self.of(p)), func() { passage.of(p) }) })
	behaviour.is("enter~ <arrival> [<duration>]", func(p phrase) []part {
		if p.entering {
			p.require(p.subject.referent == p.self && !duration.in(p), "entering, outside a replacement effect")
			return p.act(func() { arrival.of(p) })
		}
		p.require(p.static && !p.saysOnlyThis() || !p.static && (duration.in(p) || p.fronted != nil), "entering, outside a replacement effect")
		p.refuseIf(p.subject.referent != p.self && p.subject.referent != nil && p.subject.selected.isVariable(), "the entering of what is named already")
		static, targets := p.static, p.targets
		p.static, p.targets, p.entering = false, nil, true
		block := p.into(list(), func() { arrival.of(p) })
		p.static, p.targets, p.entering = static, targets, false
		return []part{{rule: call("as-enters", p.subject.selected).with("do", block), until: duration.of(p)}}
	})
	does(ability, "you may have <self> enter [tapped] as a copy of (any | a | an) <description> [<exceptions>] .", func(p phrase) {
		p.asEnters(p.current(self.of(p)), func() {
			d, v := p.description(false), p.variable("original")
			p.require(d.singular && (d.sort == permanents || d.sort == cards && d.place != nil), "a copy of what is nowhere")
			changes, effects := p.enteringExceptions()
			copying := list(call("choose", you(), v, d.selector()), call("become-copy", entering(), v).with("except", changes))
			copying.args = append(copying.args, effects...)
			if p.says("tapped") {
				copying.args = append(copying.args, call("tap", entering()))
			}
			p.emit(call("may", you()).with("do", copying))
		})
	})
}

func (p phrase) asEnters(what *node, lower func()) {
	p.targets, p.entering = nil, true
	if what.is("this") && !p.follows("where") {
		p.announceX() // CR 107.3m
	}
	p.addStatic(call("as-enters", what).with("do", p.into(list(), lower)))
}

// saysOnlyThis reports whether a static ability says no more than how something enters, which has a production of its own.
func (p phrase) saysOnlyThis() bool {
	before, after := p.text.words[:p.tree.Start], p.text.words[p.tree.End:]
	guarded := slices.Contains(before, "long") || slices.Contains(before, "during")
	return !guarded && after[0] != "and" && !slices.Contains(before, ".")
}
