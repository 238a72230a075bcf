package english

import (
	"slices"
	"strings"
)

// How a spell may be cast, and what can later be asked about that.

var (
	castBy = newCategory[*node]("cast-by") // after "was": a way in which a spell was cast
	gift   = newCategory[*node]("gift")
)

func paidFor(keyword string) *node { return word("paid").with("keyword", word(keyword)) }

// hasKeyword reports whether an earlier paragraph has given the card a keyword.
func (p phrase) hasKeyword(name string) bool {
	return slices.ContainsFunc(p.abilities, func(n *node) bool { return n.is(name) })
}

func init() {
	castingKeywords()
	waysToCast()
	castingFacts()
	morePayments()
	faceDownDeeds()
}

func castingKeywords() {
	keyword.is("kicker <mana> and/or <mana>", func(p phrase) (all []*node) { // CR 702.33b
		costs := mana.all(p)
		p.refuseIf(costs[0] == costs[1], "two kickers of one cost")
		return []*node{call("kicker", list(word(costs[0]))), call("kicker", list(word(costs[1])))}
	})
	keyword.is("mayhem [<mana>]", func(p phrase) []*node {
		if mana.in(p) {
			return []*node{word("mayhem").with("cost", p.keywordCost())}
		}
		return keywordNode("mayhem")
	})
	friend := func() *node { return word("@friend") }
	token := func(what *node) *node { return call("create-token", friend(), integer(1), what) }
	creature := func(kind string, size int) *node {
		return token(call("token", list(word("blue"), word("creature"), word(kind))).with("power", integer(size)).with("toughness", integer(size)))
	}
	keyword.is("gift <gift>", func(p phrase) []*node { return keywordNode("gift", friend(), list(gift.of(p))) })
	gift.is("a card", func(phrase) *node { return call("draw", friend(), integer(1)) })
	gift.is("a (food | treasure)", func(p phrase) *node { return token(word(p.lastWord())) })
	gift.is("a tapped fish", func(phrase) *node { return creature("Fish", 1).flag("tapped", true) })
	gift.is("an octopus", func(phrase) *node { return creature("Octopus", 8) })
	gift.is("an extra turn", func(phrase) *node { return call("extra-turn", friend()) })

	does(spellText, "spree + <mana> — <passage> {+ <mana> — <passage>} | tiered • <label> <mana> — <passage> {• <label> <mana> — <passage>}", func(p phrase) {
		p.abilities = append(p.abilities, word(p.firstWord()))
		p = p.asSpell()
		all := p.eachMode()
		for i, cost := range mana.all(p) {
			all.args[i].with("extra-cost", list(word(cost)))
		}
		if chosen := p.emit(word("modes").with("do", all)); p.firstWord() == "spree" {
			chosen.with("count", integer(1)).with("up-to", integer(len(all.args)))
		}
	})
	does(ability, "<self> escapes <arrival> .", func(p phrase) { // CR 702.138c
		p.asEnters(p.current(self.of(p)), func() { p.conditionally(call("is", word("this"), paidFor("escape")), func() { arrival.of(p) }) })
	})
	does(arrival, "with <count> <counter> counter~ on it and with <abilities>", func(p phrase) {
		p.emit(call("put-counters", p.quantity(), counter.of(p), word("that-object")))
		p.emit(call("lasting", word("forever")).with("do", list(call("affect", word("that-object"), list(call("gain", list(abilityList.of(p)...)))))))
	})
}

func waysToCast() {
	does(ability, "as an additional cost to cast this spell , you may <payment> .", func(p phrase) {
		p.require(!p.granted, "a spell's cost in quotes")
		p.static, p.targets = true, nil
		p.worksFrom(stack)
		cost := list(payment.of(p)...)
		p.refuseIf(p.x != nil, "an X in an optional cost")
		p.addStatic(call("optional-cost", word("this"), cost))
	})
	does(ability, "as an additional cost to cast this spell , <payment> or <payment> .", func(p phrase) {
		p.require(!p.granted, "a spell's cost in quotes")
		p = p.asSpell()
		p.refuseIf(p.ability.arg("extra-cost") != nil, "two additional costs")
		sides := payment.all(p)
		p.clause++
		p.ability.with("extra-cost", list(call("one-of", list(sides[0]...), list(sides[1]...))))
	})
	states("(you | any player) may cast <description> <manner> and <manner>", func(p phrase) *node {
		d := p.describing(spells)
		p.require(p.static && d.plural && d.place == nil, "a rule with no duration")
		p.refuseIf(p.manners() != manner{free: true, flash: true}, "two terms on which spells are cast")
		p.refuseIf(d.selector().mentions("targets-of", "targets-only"), "a permission that depends on what is chosen as a spell is cast")
		what := and(d.selector(), pick(p.says("you"), call("controlled-by", you()), nil))
		return call("alternative-cost", what).flag("free", true).flag("instant-speed", true)
	})
}

func castingFacts() {
	// printed is the keyword of an earlier paragraph, to which a question about this card's casting is linked (CR 607.2i).
	printed := func(p phrase, names ...string) *node {
		i := slices.IndexFunc(p.abilities, func(n *node) bool { return n.is(names...) })
		p.refuseIf(i < 0 || p.granted, "a cost that the card doesn't have")
		return paidFor(p.abilities[i].head)
	}
	state.is("(was | wasn't) <cast-by>", func(p phrase) *node {
		return call("is", p.lastKnown(p.subject), negatedIf(p.says("wasn't"), castBy.of(p)))
	})
	castBy.is("bargained", func(phrase) *node { return paidFor("bargain") })
	castBy.is("cast using teamwork", func(phrase) *node { return paidFor("teamwork") })
	state.is("escaped", func(p phrase) *node { return call("is", p.lastKnown(p.subject), paidFor("escape")) })
	fact.is("<owning> (surge | prowl | spectacle | madness | freerunning | emerge | sneak | blitz | dash | mayhem | warp) cost was paid", func(p phrase) *node {
		t := p.owner(objects, "")
		p.refuseIf(t.referent != p.self, "the cost of another spell")
		return call("is", p.lastKnown(t), printed(p, p.text.words[p.tree.End-4]))
	})
	fact.is("the gift (was | wasn't) promised", func(p phrase) *node {
		return call("is", word("this"), negatedIf(p.says("wasn't"), printed(p, "gift")))
	})
	fact.is("this spell 's additional cost was paid | evidence was collected", func(p phrase) *node {
		p.refuseIf(p.granted || !slices.ContainsFunc(p.abilities, func(n *node) bool {
			return n.mentions("optional-cost") && (!p.says("evidence") || n.mentions("collect-evidence"))
		}), "a cost that the card doesn't have")
		return call("is", word("this"), word("paid"))
	})
	fact.is("you cast this spell during your main phase", func(p phrase) *node { // a spell resolves in the phase in which it was cast
		p.refuseIf(!p.ability.is("spell") || p.deferred, "a question that is asked in a later phase")
		return and(call("is", word("this"), word("was-cast").with("by", you())), call("during", word("main")).with("of", you()))
	})
}

func morePayments() {
	payment.is("mill~ <count> card~", func(p phrase) []*node {
		p.mention(&referent{kind: kind{sort: cards}})
		return []*node{call("mill", count.of(p))}
	})
	payment.is("discard~ <count> card~ at random", func(p phrase) []*node {
		p.mention(&referent{kind: kind{sort: cards}})
		return []*node{word("discard").with("count", count.of(p)).flag("random", true)}
	})
	payment.is("behold <numeral> <type>", func(p phrase) []*node {
		return []*node{call("behold", typeName.of(p).node()).with("count", integer(numeral.of(p)))}
	})
	payment.is("behold (a | an) <type> and exile it", func(p phrase) []*node {
		cost := call("exile", and(or(call("in", word("hand")).with("of", you()), word("permanent")), typeName.of(p).node()))
		p.exiles = append(p.exiles, cost)
		return []*node{cost}
	})
	payment.is("behold (a | an) <type>", func(p phrase) []*node {
		p.mention(&referent{kind: kind{sort: objects}})
		return []*node{call("behold", typeName.of(p).node())}
	})
	payment.is("collect evidence <numeral>", func(p phrase) []*node { return []*node{call("collect-evidence", integer(numeral.of(p)))} })
	payment.is("forage", func(phrase) []*node { return []*node{word("forage")} })
	payment.is("blight <numeral>", func(p phrase) []*node {
		p.mention(&referent{kind: kind{sort: permanents, nouns: []string{"creature"}}})
		return []*node{call("blight", integer(numeral.of(p)))}
	})
}

// counterBearer lowers the permanent that a cost in counters is about, or gives nil for this one.
func (p phrase) counterBearer() *node {
	t := p.thing(0, permanents)
	if t.referent == p.self {
		return nil
	}
	p.refuseIf(t.quantity != some || !t.single() || !t.exact() || !t.selected.mentions("you"), "a cost in counters on another permanent")
	p.mention(&referent{kind: t.kind})
	return t.selected
}

func faceDownDeeds() {
	happens.is("is turned face up", func(p phrase) happening {
		p.require(p.subject.sort == permanents, "a verb with the wrong sort of subject")
		hasX := func(n *node) bool {
			return n.is("morph", "megamorph", "disguise") && strings.Contains(n.String(), "{X}")
		}
		if p.subject.referent == p.self && !p.follows("where") && slices.ContainsFunc(p.abilities, hasX) { // CR 702.37f
			p.x = word("X")
		}
		what := p.anyOf(p.subject)
		if what.mentions("face-down") { // it is tested once it is face up, and nothing else can be turned so
			terms := slices.DeleteFunc(slices.Clone(what.args), func(n *node) bool { return n.is("face-down") })
			changes := func(n *node) bool { return !n.is("controlled-by", "permanent") }
			p.refuseIf(!what.is("&") || slices.ContainsFunc(terms, changes), "what a permanent was before it is turned face up")
			what = and(terms...)
		}
		return happening{pattern: call("turned-face-up", what), role: "object"}
	})
	does(ability, "as <self> is turned face up , <passage>", func(p phrase) {
		self.of(p)
		p.targets = nil
		p.addStatic(word("as-it-turns-face-up").with("do", p.into(list(), func() { passage.of(p) })))
	})
	does(deed, "turn~ <thing> face down", func(p phrase) { p.emit(call("turn-face-down", p.object(0, permanents).selected)) })
	manifested := func(p phrase, effect *node, plural bool) {
		p.mention(&referent{kind: kind{sort: permanents, nouns: []string{"creature"}, zone: battlefield, plural: plural}, now: p.result(effect, "creature")})
	}
	does(deed, "(manifest~ | cloak~) <thing>", func(p phrase) {
		t := p.object(0, cards)
		p.referents = slices.DeleteFunc(p.referents, func(r *referent) bool { return r == t.referent })
		manifested(p, p.emit(call("manifest", p.oneActor(), t.selected).flag("warded", p.says("cloak", "cloaks"))), t.plural)
	})
	does(deed, "manifest~ dread [twice]", func(p phrase) {
		if p.says("twice") {
			p.emit(call("manifest-dread", p.oneActor()))
			p.emit(call("manifest-dread", p.oneActor()))
			p.mention(&referent{kind: kind{sort: permanents, nouns: []string{"creature"}, plural: true}})
			return
		}
		manifested(p, p.emit(call("manifest-dread", p.oneActor())), false)
	})
}

// asksWhatWasPaid reports whether a condition is about a cost that was announced for this spell.
func asksWhatWasPaid(holds *node) bool {
	return holds.is("is") && holds.args[0].is("this") && holds.args[1].mentions("paid")
}

// limitTargets makes a spell choose a target only if the part of it that has the target was paid for (CR 601.2c).
func (p phrase) limitTargets(block *node) {
	for _, n := range block.items() {
		if n.is("modes") {
			for _, mode := range n.arg("do").args {
				p.limitTargets(mode.arg("do"))
			}
		}
		if !n.is("target") {
			continue
		}
		uses := func(part *node) bool { return part.mentions(n.args[0].head) }
		users := slices.DeleteFunc(block.items(), func(other *node) bool { return other.is("target") || !uses(other) })
		if len(users) == 0 || slices.ContainsFunc(users, func(user *node) bool {
			return !user.contains(func(part *node) bool { return part.is("if") && part.args[0].mentions("paid") && uses(part) })
		}) {
			continue
		}
		choice := users[0]
		if choice.is("if") && uses(choice.arg("do")) && uses(choice.arg("else")) {
			continue
		}
		p.refuseIf(len(users) > 1 || !choice.is("if") || !asksWhatWasPaid(choice.args[0]) || n.arg("per") != nil || n.mentions("any-number"), "a target that depends on a cost")
		if n.arg("count") == nil && n.arg("up-to") == nil {
			n.with("count", integer(1))
		}
		for _, limit := range []*node{n.arg("count"), n.arg("up-to")} {
			if limit != nil {
				some, none := word(limit.String()), integer(0)
				*limit = *call("either", choice.args[0], pick(uses(choice.arg("do")), some, none), pick(uses(choice.arg("do")), none, some))
			}
		}
	}
}
