package english

// Counters that are put on and removed, as events.

var counting = newCategory[event]("counting")

func init() {
	trigger.is("<counting>", counting.of)
	counting.is("(one or more | a | an) [<counter>] counter~ (is | are) (put on | removed from) <thing>", func(p phrase) event {
		p.require(p.says("are") == p.says("more") && p.says("counters") == p.says("more"), "a verb that doesn't agree with its subject")
		return p.counterEvent(pick(p.says("put"), "gets-counters", "loses-counters"), nil)
	})
	playerAct.is("put~ (one or more | a | an) [<counter>] counter~ on <thing>", func(p phrase) event {
		p.require(p.says("counters") == p.says("more"), "a noun that doesn't agree with its number")
		return p.counterEvent("gets-counters", p.subject.selected)
	})
	trigger.is("the <ordinal> <counter> counter is put on <self>", func(p phrase) event { // CR 122.7
		this, k, nth := p.current(self.of(p)), counter.of(p), integer(ordinal.of(p))
		now := call("counters", this).with("kind", k)
		return event{pattern: call("gets-counters", this).with("kind", k), when: and(call(">=", now, nth), call("<", call("-", now, p.that("much")), nth))}
	})
	trigger.is("the last <counter> counter is removed from <self>", func(p phrase) event {
		p.refuseIf(p.hasKeyword("suspend"), "an event of this card in two zones")
		return event{pattern: call("loses-counters", p.current(self.of(p))).with("kind", counter.of(p)).flag("last", true)}
	})
}

// counterEvent lowers what p's counters are put on or removed from: one of them each time, or one or more at once.
func (p phrase) counterEvent(name string, by *node) event {
	on := p.thing(0, permanents)
	e := event{each: !p.says("more"), oneOrMore: on.orMore}
	p.refuseIf(on.plural && (!on.orMore || e.each), "counters that are put on several permanents at once")
	on.orMore = false
	e.pattern = call(name, p.matching(on)).with("kind", counter.of(p)).with("by", by)
	if !e.oneOrMore {
		p.hasAmount()
		p.participant(on, "object")
	}
	return e
}
