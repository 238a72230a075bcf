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
		happens.is(pattern, func(p phrase) happening { return happening{call(h.name, permanent(p)), "object", h.to} })
	}
	happens.is("(is | are) put into (your | an opponent's) graveyard from the battlefield", func(p phrase) happening {
		owner := word(pick(p.says("your"), "you", "opponent"))
		return happening{call("dies", and(permanent(p), call("owned-by", owner))), "object", graveyard}
	})
	happens.is("is put into a graveyard", func(p phrase) happening {
		p.refuseIf(p.subject.referent == p.self, "an object that goes to a graveyard from any zone")
		return happening{call("dies", permanent(p)), "object", graveyard}
	})
	happens.is("enters (tapped | untapped)", func(p phrase) happening {
		return happening{pattern: call("enters", and(permanent(p), word(p.lastWord()))), role: "object"}
	})
	happens.is("enter~ under <whose> control", func(p phrase) happening {
		return happening{pattern: call("enters", and(permanent(p), call("controlled-by", p.anyOf(whose.of(p))))), role: "object"}
	})
	happens.is("blocks <thing>", func(p phrase) happening {
		return happening{pattern: call("blocks", permanent(p)).with("attacker", other(p, permanents, "object")), role: "source"}
	})
	happens.is("[blocks or] becomes blocked by <thing>", func(p phrase) happening {
		subject, creature := permanent(p), other(p, permanents, "object")
		pattern := call("becomes-blocked", subject).with("by", creature)
		if p.says("blocks") {
			pattern = or(call("blocks", subject).with("attacker", creature), pattern)
		}
		return happening{pattern: pattern, role: "source"}
	})
	happens.is("deal~ [combat | noncombat] damage [to <thing> [or <thing>]]", func(p phrase) happening {
		p.require(p.subject.sort != cards, "a verb with the wrong sort of subject")
		p.hasAmount()
		pattern := call("deals-damage", p.matching(p.subject)).with("to", other(p, recipients, "object"))
		return happening{pattern: p.ofCombat(pattern), role: "source"}
	})
	happens.is("is dealt [combat | noncombat] damage", func(p phrase) happening {
		p.hasAmount()
		return happening{pattern: p.ofCombat(call("dealt-damage", permanent(p))), role: "object"}
	})
	happens.is("becomes the target of a spell [or ability] [<party> control~]", func(p phrase) happening {
		permanent(p)
		var by *node
		if !p.says("ability") {
			by = word("spell")
		}
		if party.in(p) {
			who := party.of(p)
			by = and(by, call("controlled-by", p.anyOf(who)))
			p.implyController(description{opposed: who.quantity == some}, call("controller-of", p.that("source")))
		}
		p.mention(&referent{kind: kind{sort: spells, zone: stack}, now: constant(p.that("source"))}).isOblique = true
		return happening{pattern: call("becomes-target", p.matching(p.subject)).with("of", by), role: "object"}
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
