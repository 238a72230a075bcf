package english

// What happens to objects.

func init() {
	// permanent is the subject of a verb that only a permanent can have.
	permanent := func(p phrase) *node {
		p.require(p.subject.sort == permanents, "a verb with the wrong sort of subject")
		return p.anyOf(p.subject)
	}
	// other lowers the second party to an event.
	other := func(p phrase, want sort, role string) *node {
		if !nounPhrase.in(p) {
			return nil
		}
		p.clause++
		t := p.thing(0, want)
		if len(nounPhrase.each(p)) > 1 {
			second := p.thing(1, want)
			t = thing{kind: t.or(second.kind), quantity: some, selected: or(p.matching(t), p.matching(second))}
		}
		p.clause--
		p.require(t.quantity != every, "an event of all of a group")
		if t.orMore && p.takesSeveral() {
			t.orMore = false
			return p.matching(t)
		}
		selector := p.matching(t)
		if t.referent == nil {
			p.participant(t, role)
		}
		return selector
	}
	for pattern, h := range map[string]struct {
		name string
		to   zone
	}{
		"enter~ [the battlefield]": {name: "enters"}, "attack~": {name: "attacks"}, "block~": {name: "blocks"},
		"become~ blocked": {name: "becomes-blocked"}, "become~ tapped": {name: "becomes-tapped"}, "become~ untapped": {name: "becomes-untapped"},
		"is tapped for mana": {name: "tapped-for-mana"}, "leave~ the battlefield": {"leaves", elsewhere},
		"die~ | (is | are) put into a graveyard from the battlefield": {"dies", graveyard},
	} {
		happens.is(pattern, func(p phrase) happening {
			return happening{pattern: call(h.name, permanent(p)), role: "object", to: h.to}
		})
	}
	happens.is("(is | are) put into (your | an opponent's) graveyard from the battlefield", func(p phrase) happening {
		owner := word(pick(p.says("your"), "you", "opponent"))
		return happening{pattern: call("dies", and(permanent(p), call("owned-by", owner))), role: "object", to: graveyard}
	})
	happens.is("is put into a graveyard", func(p phrase) happening {
		p.refuseIf(p.subject.referent == p.self, "an object that goes to a graveyard from any zone")
		return happening{pattern: call("dies", permanent(p)), role: "object", to: graveyard}
	})
	happens.is("enters (tapped | untapped)", func(p phrase) happening {
		return happening{pattern: call("enters", and(permanent(p), word(p.lastWord()))), role: "object"}
	})
	happens.is("enter~ under <whose> control", func(p phrase) happening {
		return happening{pattern: call("enters", and(permanent(p), call("controlled-by", p.anyOf(whose.of(p))))), role: "object"}
	})
	happens.is("blocks <thing>", func(p phrase) happening {
		return happening{pattern: call("blocks", permanent(p)).with("attacker", other(p, permanents, "object")), role: "source", atOnce: p.takesSeveral()}
	})
	happens.is("[blocks or] becomes blocked by <thing>", func(p phrase) happening {
		subject, creature := permanent(p), other(p, permanents, "object")
		pattern := call("becomes-blocked", subject).with("by", creature)
		if p.says("blocks") {
			pattern = or(call("blocks", subject).with("attacker", creature), pattern)
		}
		return happening{pattern: pattern, role: "source", atOnce: p.takesSeveral()}
	})
	happens.is("deal~ [<tally>] [combat | noncombat] damage [to <thing> [or <thing>]]", func(p phrase) happening {
		p.require(p.subject.sort != cards, "a verb with the wrong sort of subject")
		p.hasAmount()
		pattern := call("deals-damage", p.matching(p.subject)).with("to", other(p, recipients, "object"))
		if p.takesSeveral() && p.subject.quantity == some && !p.subject.plural && pattern.arg("to").String() == or(word("permanent"), word("player")).String() {
			return happening{pattern: p.ofCombat(call("deals-damage", pattern.args[0])), role: "source"}
		}
		return happening{pattern: p.ofCombat(pattern), role: "source", when: p.soMuch(), atOnce: p.takesSeveral()}
	})
	happens.is("(is | are) dealt [<tally> | excess] [combat | noncombat] damage", func(p phrase) happening {
		if p.hasAmount(); p.says("excess") {
			p.record("in excess", thing{}, constant(p.that("much")))
		}
		return happening{pattern: p.ofCombat(call("dealt-damage", permanent(p))).flag("excess", p.says("excess")), role: "object", when: p.soMuch()}
	})
	happens.is("is dealt [combat | noncombat] damage by <thing>", func(p phrase) happening {
		p.refuseIf(p.takesSeveral(), "a number of things where any would do")
		p.hasAmount()
		to := permanent(p)
		return happening{pattern: p.ofCombat(call("deals-damage", other(p, permanents|sources|spells, "source")).with("to", to)), role: "object"}
	})
	happens.is("leave~ the battlefield without dying", func(p phrase) (h happening) {
		what := permanent(p)
		for _, to := range []string{"exile", "hand", "library", "command"} {
			h.pattern = or(h.pattern, call("moves", what).with("from", word("battlefield")).with("to", word(to)))
		}
		h.role, h.to = "object", elsewhere
		return h
	})
	happens.is("becomes attached to <thing>", func(p phrase) happening {
		return happening{pattern: call("becomes-attached", permanent(p), other(p, permanents, "object")), role: "source"}
	})
	happens.is("becomes unattached from a permanent", func(p phrase) happening {
		p.mention(&referent{kind: kind{sort: permanents, zone: battlefield}, now: constant(p.that("object"))})
		return happening{pattern: call("becomes-unattached", permanent(p)), role: "source"}
	})
	happens.is("is tapped for mana of the chosen color", func(p phrase) happening {
		p.chose("color", p.choice("color"))
		return happening{pattern: call("tapped-for-mana", permanent(p)).with("chosen", p.choice("color")), role: "object"}
	})
	happens.is("transforms [into (a | an) <nominal>]", func(p phrase) happening {
		return happening{pattern: call("transforms", and(permanent(p), nominal.of(p).qualities())), role: "object"}
	})
	happens.is("becomes renowned", func(p phrase) happening {
		return happening{pattern: call("becomes-designated", permanent(p), word("renowned")), role: "object"}
	})
	happens.is("saddles a mount or crews a vehicle", func(p phrase) happening {
		rider := permanent(p)
		p.mention(&referent{kind: kind{sort: permanents, zone: battlefield, listed: []string{"Mount", "Vehicle", "creature", "artifact"}}, now: constant(p.that("object"))})
		return happening{pattern: or(call("saddles", rider).with("mount", word("Mount")), call("crews", rider).with("vehicle", word("Vehicle"))), role: "source"}
	})
	happens.is("exploits <thing>", func(p phrase) happening {
		return happening{pattern: call("exploits", permanent(p)).with("what", other(p, permanents, "object")), role: "source"}
	})
	happens.is("crews <thing>", func(p phrase) happening {
		return happening{pattern: call("crews", permanent(p)).with("vehicle", other(p, permanents, "object")), role: "source"}
	})
}

func (p phrase) ofCombat(damage *node) *node {
	return damage.flag("combat", p.says("combat")).flag("noncombat", p.says("noncombat"))
}

// takesSeveral reports whether the other party to an event is "one or more" things.
func (p phrase) takesSeveral() bool {
	all := nounPhrase.each(p)
	return len(all) == 1 && all[0].firstWord() == "one" && all[0].says("more")
}

// soMuch is the condition, if p has a tally, that the event's amount fits it.
func (p phrase) soMuch() *node {
	if !tally.in(p) {
		return nil
	}
	p.require(tally.each(p)[0].says("more", "exactly") && tally.each(p)[0].firstWord() != "one", "an article before “damage”")
	return tally.of(p).on(p.that("much"))
}
