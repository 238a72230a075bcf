package english

// "If … would …": the event that a replacement or prevention effect waits for (CR 614.1a).

// A prospect is an event that has not happened yet.
type prospect struct {
	pattern  *node
	holds    *node // what must be so as well
	until    *node
	affected *node // the player who would choose, if that can be told
	object   *referent
	passive  bool // it speaks of damage, and of no source
}

var (
	prospects = newCategory[prospect]("prospect")
	// fate is what would befall an object. It lowers to the event.
	fate = newCategory[*node]("fate")
)

func init() {
	prospects.is("<party> would (draw a card [except the first one (you | they) draw in each of (your | their) draw steps] | gain life | lose life | lose the game | scry a number of cards) [<duration> | during your turn]", lowerPlayerProspect)
	prospects.is("<things> [<alternatively>] would <fate> [<duration>]", lowerObjectProspect)
	prospects.is("a card or token would <fate> [<duration>]", lowerObjectProspect)
	const harmed = " [to <things> [<alternatively>]] [<duration>]"
	const size = " [<numeral> or (more | less)] [combat | noncombat] damage "
	prospects.is("(<thing> [or <thing>] | any <description> | (a | an) <description> of your choice {<qualifier>}) would deal"+size+"("+harmed+" | <duration> to <things> [<alternatively>])", lowerHarm)
	prospects.is("[combat | noncombat] damage would be dealt to <things> [<alternatively>] [<duration>] | <things> would be dealt [combat | noncombat] damage", lowerHarm)

	subject := func(p phrase) *node { return p.subject.selected }
	for pattern, name := range map[string]string{"die": "dies", "leave the battlefield": "leaves", "be destroyed": "destroyed"} {
		fate.is(pattern, func(p phrase) *node {
			p.require(p.subject.sort == permanents, "a verb with the wrong sort of subject")
			return call(name, subject(p))
		})
	}
	for _, name := range []string{"explore", "connive"} {
		fate.is(name, func(p phrase) *node { return performs(word("player"), name).with("what", subject(p)) })
	}
	fate.is("enter and it wasn't cast [or no mana was spent to cast it]", func(p phrase) *node {
		if p.require(p.subject.sort == permanents, "a verb with the wrong sort of subject"); p.says("mana") {
			return call("enters", and(subject(p), where(call("=", call("mana-spent", it()), integer(0)))))
		}
		return call("enters", and(subject(p), not(word("was-cast"))))
	})
	fate.is("be put into (a | <whose>) graveyard [from (anywhere | the battlefield)]", func(p phrase) *node {
		what := subject(p)
		if whose.in(p) {
			what = and(what, call("owned-by", p.anyOf(whose.of(p))))
		}
		if p.says("battlefield") || p.subject.sort == permanents && !p.says("anywhere") {
			p.require(p.subject.sort == permanents, "a verb with the wrong sort of subject")
			return call("dies", what)
		}
		return call("moves", what).with("to", word("graveyard"))
	})
}

func lowerPlayerProspect(p phrase) prospect {
	who := party.of(p)
	p.require(!who.plural, "an event of all of a group")
	pr := prospect{affected: p.anyOf(who), until: duration.of(p), holds: pick(p.says("during"), yourTurn(), nil)}
	switch {
	case p.says("draw"):
		if pr.pattern = call("draws", pr.affected); p.says("except") {
			pr.holds = and(pr.holds, not(isFirstDraw(p.that("player"), 0)))
		}
	case p.says("game"):
		pr.pattern = call("loses-game", pr.affected)
	case p.says("scry"):
		pr.pattern = performs(pr.affected, "scry")
		p.hasAmount()
	default:
		pr.pattern = call(p.lifeEvent(), pr.affected)
		p.hasAmount()
	}
	p.participant(who, "player")
	return pr
}

func lowerObjectProspect(p phrase) prospect {
	t := thing{kind: kind{sort: cards}, quantity: some, selected: or(word("card"), word("token"))}
	for i, kid := range append(things.of(p), alternatively.of(p)...) {
		next := kid.asThing(permanents | cards | spells | unplaced)
		p.require(next.quantity != every, "an event of all of a group")
		if i == 0 {
			t = next
			continue
		}
		t = thing{kind: t.or(next.kind), quantity: some, selected: or(p.matching(t), p.matching(next))}
	}
	what := p.anyOf(t)
	if t.referent != nil && t.referent.now != nil {
		what = p.current(t)
	}
	pr := prospect{pattern: p.about(thing{kind: t.kind, selected: what}, fate.of), until: duration.of(p)}
	if t.referent == p.self {
		pr.affected = you()
	}
	if t.sort == cards && t.zone == nowhere {
		t.zone = elsewhere
	}
	p.clause++
	if pr.object = t.referent; t.referent == nil || t.referent == p.host {
		pr.object = p.participant(t, "object")
	}
	if p.mention(pr.object); t.referent == nil && pr.pattern.is("dies") && p.follows("card") { // "exile that card instead"
		pr.object.sort |= cards
	}
	return pr
}

func lowerHarm(p phrase) prospect {
	pr := prospect{passive: p.says("dealt")}
	var from, to *node
	if described.in(p) && p.says("choice") {
		from = p.chosenSource()
		p.mention(&referent{kind: kind{sort: objects &^ cards, nouns: []string{"source"}}, now: constant(p.that("source"))})
	} else if described.in(p) {
		d := p.description(false)
		from = p.partyTo(thing{kind: d.kind, quantity: some, selected: d.selector(), how: d}, "source")
	}
	dealers := nounPhrase.each(p)
	for _, kid := range dealers {
		from = or(from, p.partyTo(kid.asThing(permanents|spells|sources), pick(len(dealers) == 1, "source", "")))
	}
	if len(dealers) > 1 {
		p.mention(&referent{kind: kind{sort: objects &^ cards}, now: constant(p.that("source"))})
	}
	p.clause++
	harmed := append(things.of(p), alternatively.of(p)...)
	for _, kid := range harmed {
		t := kid.asThing(recipients)
		t.orMore = false // each is dealt its own damage
		to = or(to, p.partyTo(t, pick(len(harmed) == 1, "object", "")))
	}
	if pr.pattern = call("deals-damage", from).with("to", to); pr.passive {
		pr.pattern = call("dealt-damage", to)
	}
	if p.ofCombat(pr.pattern); to.is("you", "this") {
		pr.affected = you()
	}
	if numeral.in(p) {
		pr.holds = call(pick(p.says("more"), ">=", "<="), p.that("much"), integer(numeral.of(p)))
	}
	p.hasAmount()
	pr.until = duration.of(p)
	return pr
}

// partyTo lowers one side of an event, which later words can refer to if it has a role.
func (p phrase) partyTo(t thing, role string) *node {
	p.require(t.quantity != every, "an event of all of a group")
	selector := p.matching(t)
	if role != "" && t.referent == nil {
		p.participant(t, role)
	}
	return selector
}

// isDamage reports whether the prospect is that of damage.
func (pr *prospect) isDamage() bool { return pr.pattern.is("deals-damage", "dealt-damage") }

// isMove reports whether it is that of a zone change.
func (pr *prospect) isMove() bool {
	return pr.pattern.is("dies", "leaves", "moves", "enters")
}

// isFirstDraw is the condition that it is a player's draw step, in which they have drawn so many cards.
func isFirstDraw(drawer *node, drawn int) *node {
	return and(call("during", word("draw")).with("of", drawer), call("=", times(call("draws", drawer)).with("since", word("draw")), integer(drawn)))
}
