package english

import (
	"slices"
	"strings"
)

// The noun phrases that name something, instead of describing it.
var (
	reference = newCategory[thing]("reference")
	simple    = newCategory[thing]("simple") // a reference that can take 's
	self      = newCategory[thing]("self")
	person    = newCategory[thing]("person") // a player who is named
	party     = newCategory[thing]("party")  // a player, in a phrase that can't begin with a description
	whose     = newCategory[thing]("whose")  // a player's
	owning    = newCategory[thing]("owning") // an object's
)

func youThing() thing { return thing{kind: kind{sort: players}, selected: you()} }

func init() {
	self.is("this (<type> | permanent | card | spell | token | emblem)", func(p phrase) thing {
		t := typeName.of(p)
		p.require(!t.plural || t.singular, "a plural after “this”")
		p.require(p.granted || t.name == "" || p.printsType(t.name) || t.name == "creature" && !p.isSpell || t.name == "Aura" && p.hasKeyword("bestow"), "“this” with a type that the card lacks")
		if p.says("card") && p.self.was == nil && p.host != nil && p.host.was != nil && p.printsType("Aura") { // CR 400.7f
			p.followsHost()
		}
		return p.mention(p.self).thing()
	})
	self.is("<own-name>", func(p phrase) thing {
		if ownName.of(p); p.granted { // CR 201.5a
			if strings.Contains(p.text.source, "name is "+p.face.names[0]) { // the copy that has the ability has that name
				return p.mention(p.self).thing()
			}
			p.refuseIf(!p.printsType("Equipment") && !p.printsType("Aura"), "a card's name in an ability that it grants")
			return p.mention(&referent{kind: p.kind, now: constant(word("grantor")), isSelf: true}).thing()
		}
		return p.mention(p.self).thing()
	})

	simple.is("<self>", self.of)
	simple.is("(enchanted | equipped) (<type> | permanent)", lowerHost)
	simple.is("(that | those | the) <nominals>", func(p phrase) thing {
		d := nominals.of(p)
		if again := p.candidates(func(r *referent) bool {
			return len(d.adjectives) > 0 && r.called == d.qualities().String() && r.plural == d.plural
		}); len(again) == 1 {
			return p.recall(again[0])
		}
		p.require(len(d.adjectives) == 0 && d.sort != players && (p.says("the") || p.says("those") && d.plural || p.says("that") && d.singular),
			"a reference that describes")
		d.plural = d.plural && !p.says("that")
		t := p.recall(p.demonstrative(d.kind))
		p.require(!p.says("the") || t.referent.isTarget || t.sort == permanents || !slices.ContainsFunc(p.outcomes, func(o outcome) bool {
			return o.referent == t.referent && slices.Contains([]string{"discarded", "sacrificed", "milled", "destroyed"}, o.participle)
		}),
			"“the” for what was acted on, without saying how")
		t.asCard = d.sort == cards
		return t
	})
	simple.is("that exiled card | those exiled cards", func(p phrase) thing {
		r := p.outcome("exiled").referent
		p.refuseIf(r == nil || r.plural != p.says("those"), "what was exiled, in another number")
		return p.recall(r)
	})
	nounPhrase.is("[all] the <description>", func(p phrase) thing {
		p.require(described.each(p)[0].firstWord() != "other" || qualifying.in(described.each(p)[0]), "“the other” of no two")
		d := p.description(false)
		again := p.candidates(func(r *referent) bool { return r.isTarget && r.called == d.qualities().text() && !r.plural })
		if len(again) == 1 && d.singular && d.place == nil && qualifying.in(described.each(p)[0]) {
			return p.recall(again[0])
		}
		p.require(d.place != nil && !d.ofOnePlayer && !d.place.is("permanent") && (d.plural || d.group != nil), "“the” for what is not known")
		p.require(d.zone != hand || len(d.terms) > 0 || !strings.HasPrefix(p.text.words[max(p.tree.Start, 1)-1], "discard"), "a whole hand that is read as some cards")
		if r := d.group; r != nil && !d.other && r.plural == d.plural && !slices.ContainsFunc(d.terms, func(n *node) bool { return !r.isA(n.head) }) && d.place.isVariable() {
			t := p.recall(r)
			t.asCard = d.sort == cards
			return t
		}
		p.refuseIf(!d.plural, "one of several objects, with “the”")
		return thing{kind: d.kind, quantity: every, selected: d.selector(), how: d}
	})
	simple.is("that spell or ability", func(p phrase) thing { return p.recall(p.demonstrative(kind{sort: spells})) })
	simple.is("the <participle> <nominal>", lowerOutcome)

	reference.is("<simple>", simple.of)
	reference.is("<person>", person.of)
	reference.is("it", func(p phrase) thing { return p.recall(p.pronoun(false)) })
	reference.is("he | she | him | her", func(p phrase) thing {
		p.require(slices.Contains(p.referents, p.self) && !p.granted, "a pronoun for no character")
		return p.recall(p.self)
	})
	reference.is("they | them", func(p phrase) thing {
		group := func(r *referent) bool { return r.plural && r.sort&p.want&objects != 0 }
		if p.want&players == 0 || p.want != players && len(p.candidates(group)) > 0 {
			p.refuseIf(p.want&players != 0 && len(p.candidates(func(r *referent) bool { return r.sort == players })) > 0, "“them” that has two candidates")
			return p.recall(p.pronoun(true))
		}
		return p.recall(p.player())
	})
	reference.is("itself", func(p phrase) thing {
		p.require(p.subject.referent != nil && !p.subject.plural, "“itself” with no subject")
		return p.subject
	})
	reference.is("each of (them | those <nominals>)", func(p phrase) thing {
		t := p.recall(p.group())
		t.distributive = true
		return t
	})
	reference.is("<self> from (your (graveyard | hand) | its owner's graveyard | exile)", func(p phrase) thing { return p.selfFrom(self.of(p), zone(p.lastWord())) })
	reference.is("(it | them | that card | those cards | the discarded card) from ((your | their | a | its owner's) graveyard | exile)", func(p phrase) thing {
		var r *referent
		switch plural := p.says("them", "those"); {
		case p.says("discarded"):
			r = p.outcome("discarded").referent
		case p.says("it", "them"):
			r = p.pronoun(plural)
		default:
			r = p.demonstrative(kind{sort: cards, plural: plural})
		}
		t, z := p.recall(r), zone(p.lastWord())
		if r == p.self {
			return p.selfFrom(t, z)
		}
		p.refuseIf(t.zone != z, "a zone after a pronoun")
		t.selected = and(p.current(t), placeOf(z, pick(p.says("your"), you(), nil)).selector)
		return t
	})
	reference.is("(<extent> of | any number of) (them | (those | the <participle>) <nominals>) [at random]", func(p phrase) thing {
		e := howMany.of(p)
		p.require(!e.anyNumber, "“of” twice")
		e.anyNumber, e.random = !howMany.in(p), p.says("random")
		return p.partOf(p.group(), e)
	})
	reference.is("one", func(p phrase) thing {
		p.require(p.want&cards != 0 && slices.Contains([]string{"put", "puts", "exile", "choose", "chooses", ",", "and"}, p.text.words[max(p.tree.Start, 1)-1]), "a number for a noun")
		return p.partOf(p.only(latest(p.candidates(func(r *referent) bool { return r.plural && r.sort == cards }))), extent{})
	})
	reference.is("the (rest | other [one]) [of (the [revealed | exiled] cards | those [exiled] cards | the cards revealed this way)]", func(p phrase) thing {
		group := p.only(latest(p.candidates(func(r *referent) bool { return r.drawnOn })))
		p.refuseIf(p.says("exiled") && group.zone != exile, "the rest of cards that are not exiled")
		p.recalled, p.saysRest = append(p.recalled, *group), true
		rest := thing{kind: group.kind, quantity: every, selected: p.restOf(group)}
		if whole := group.whole; whole != nil && whole.drawnOn && (p.says("revealed") || p.says("exiled") && whole.zone == exile) {
			rest.selected = and(p.current(whole.thing()), not(or(p.spentOf(whole)...)))
		}
		rest.plural = !p.says("other") || p.chosen["pile"] != nil
		return rest
	})

	person.is("you", func(phrase) thing { return youThing() })
	person.is("(that | the) (player | opponent)", func(p phrase) thing { return p.recall(p.player()) })
	person.is("that (player | opponent) or that planeswalker's controller", func(p phrase) thing {
		r := p.only(p.candidates(func(r *referent) bool {
			return r.sort == recipients && slices.Contains(r.listed, "planeswalker") && !r.plural
		}))
		return p.someone(call("controller-of", p.lastKnown(p.recall(r)))).thing()
	})
	person.is("the (controller | owner) of <thing>", func(p phrase) thing {
		t := p.thing(0, objects)
		p.refuseIf(t.several(), "the controller or owner of several objects")
		t.referent.isOblique = true
		return p.someone(call(p.text.words[p.tree.Start+1]+"-of", p.lastKnown(t))).thing()
	})
	party.is("<person>", person.of)
	party.is("they", func(p phrase) thing { return p.recall(p.themselves()) })
	party.is("target (player | opponent)", func(p phrase) thing {
		return p.target(extent{}, description{kind: kind{sort: players}, terms: []*node{word(p.lastWord())}})
	})
	party.is("a player | an opponent", func(p phrase) thing {
		return thing{kind: kind{sort: players}, quantity: some, selected: word(p.lastWord())}
	})
	person.is("your opponents", func(phrase) thing {
		return thing{kind: kind{sort: players, plural: true}, quantity: every, selected: word("opponent")}
	})
	person.is("[the] defending player | the active player", func(p phrase) thing {
		return p.someone(word(pick(p.says("active"), "active-player", "defending-player"))).thing()
	})
	person.is("the chosen (player | opponent)", func(p phrase) thing { return p.someone(p.choice("player")).thing() })
	person.is("<owning> (controller | owner)", func(p phrase) thing {
		return p.someone(call(p.lastWord()+"-of", p.lastKnown(p.owner(objects, "")))).thing()
	})

	whose.is("your", func(phrase) thing { return youThing() })
	whose.is("their", func(p phrase) thing { return p.recall(p.themselves()) })
	whose.is("<party> ('s | ')", party.of)

	owning.is("its", func(p phrase) thing { return p.recall(p.possessor(p.want&objects, p.wantedType)) })
	owning.is("his | her", func(p phrase) thing {
		return p.recall(p.only(p.candidates(func(r *referent) bool { return r.isSelf })))
	})
	owning.is("<simple> 's", simple.of)
	owning.is("target <nominal> 's", func(p phrase) thing {
		d := nominal.of(p)
		p.require(d.singular && d.sort != players, "a player for an object")
		return p.target(extent{}, d)
	})
}

// possessors lowers p's "your" or "each opponent's".
func (p phrase) possessors() thing {
	if p.says("each") {
		return thing{kind: kind{sort: players, plural: true}, quantity: every, selected: word(pick(p.says("player"), "player", "opponent"))}
	}
	return whose.of(p)
}

// owner lowers p's possessive, for something that only these sorts, or this card type, have.
func (p phrase) owner(want sort, cardType string) thing {
	outer := p.want
	p.want, p.wantedType = want, cardType
	prominent := p.candidates(func(r *referent) bool { return r.clause > p.clause && !r.isOblique })
	t := owning.of(p)
	t.referent.isOblique = !slices.Contains(prominent, t.referent)
	p.want, p.wantedType = outer, ""
	p.require(!t.plural, "a plural before 's")
	return t
}

func lowerHost(p phrase) thing {
	t := typeName.of(p)
	attachment := pick(p.says("enchanted"), "Aura", "Equipment")
	p.require(!typeName.in(p) || t.singular, "a plural that is enchanted or equipped")
	bestowed := attachment == "Aura" && p.hasKeyword("bestow")
	ofToken := p.tokenText != nil && p.tokenText.isA(attachment)
	p.refuseIf(!ofToken && p.granted == (p.printsType(attachment) || bestowed), "what another object is attached to")
	if p.host == nil {
		p.host = &referent{kind: kind{sort: permanents, zone: battlefield}, now: constant(word("attached"))}
		if typeName.in(p) {
			p.host.nouns = []string{t.cardType(), t.name}
		}
	}
	host := p.mention(p.host).thing()
	if p.host.was == nil {
		host.selected = word("attached")
	}
	return host
}

// lowerOutcome reads "the sacrificed creature" and "the exiled card".
func lowerOutcome(p phrase) thing {
	verb, d := participle.of(p), nominal.of(p)
	p.require(len(d.adjectives) == 0 && d.sort != players, "a reference that describes")
	if verb == "exiled" && d.sort == cards && len(d.terms) == 0 && len(p.outcomesOf(verb)) == 0 {
		p.vague = true
		return p.mention(&referent{kind: kind{sort: cards, zone: exile, plural: d.plural}, now: constant(p.linkedExiles())}).thing()
	}
	r := p.outcome(verb).referent
	p.refuseIf(r == nil || r.plural != d.plural && !d.singular || r.plural && !d.plural, "what was "+verb+", in another number")
	p.refuseIf(slices.ContainsFunc(d.nouns, func(noun string) bool { return !r.isA(noun) }), "what was "+verb+", by another noun")
	return p.recall(r)
}

// selfFrom is this card, said to be in a zone. Unless the ability put it there, that is where the ability works (CR 113.6m).
func (p phrase) selfFrom(t thing, z zone) thing {
	p.refuseIf(t.referent != p.self, "a zone after a pronoun")
	if p.self.was == nil {
		if p.host != nil { // CR 400.7f, CR 113.6m
			p.refuseIf(p.host.was == nil || z != graveyard || !p.printsType("Aura"), "an attachment in another zone")
			p.followsHost()
			return p.selfFrom(p.self.thing(), z)
		}
		p.worksFrom(z)
		if t = p.self.thing(); p.ability != nil && p.ability.is("triggered") && p.ability.args[0].is("discards") && p.arrived { // it triggers wherever the card went
			t.selected = and(word("this"), placeOf(z, nil).selector)
		}
		return t
	}
	found := p.current(t)
	if found.is("&") && found.args[1].String() == placeOf(z, nil).selector.String() { // the zone is said once
		found = found.args[0]
	}
	t.selected = and(found, placeOf(z, pick(z == exile || p.says("owner"), nil, you())).selector)
	return t
}

// group resolves the "them" or "those cards" that stands in p.
func (p phrase) group() *referent {
	if nominals.in(p) {
		d := nominals.of(p)
		p.require(d.plural && len(d.adjectives) == 0, "a reference that describes")
		if participle.in(p) {
			r := p.outcome(participle.of(p)).referent
			p.refuseIf(r == nil || !r.answersTo(d.kind), "a group by another noun")
			return r
		}
		return p.demonstrative(d.kind)
	}
	return p.pronoun(true)
}

// partOf is some members of a group, still to be chosen.
func (p phrase) partOf(group *referent, e extent) thing {
	t := thing{kind: group.kind, quantity: some, extent: e, how: description{group: group}}
	t.plural, t.selected = !e.single(), p.restOf(p.recall(group).referent)
	return t
}

// restOf is a group without the parts that have been taken from it.
func (p phrase) restOf(group *referent) *node {
	if len(group.taken) == 0 {
		return p.current(group.thing())
	}
	return and(p.current(group.thing()), not(or(group.taken...)))
}

// spentOf lists the parts that have been taken from a group. Of a part that was drawn on in turn, only that much counts.
func (p phrase) spentOf(group *referent) (spent []*node) {
	for _, taken := range group.taken {
		parts := p.candidates(func(r *referent) bool { return r.whole == group && r.drawnOn && r.now != nil && r.now() == taken })
		if len(parts) == 0 {
			spent = append(spent, taken)
		}
		for _, part := range parts {
			spent = append(spent, p.spentOf(part)...)
		}
	}
	return spent
}

// leaveRest lets "the rest" mean all that could have been chosen and wasn't.
func (p phrase) leaveRest(chosen thing) {
	if chosen.how.group != nil || len(chosen.how.terms) == 0 && chosen.how.place == nil || chosen.referent.isTarget || !p.follows("rest") {
		return
	}
	k := chosen.how.kind
	k.plural = true
	p.mention(&referent{kind: k, now: constant(pooled(chosen.how.selector())), taken: []*node{chosen.selected}, drawnOn: true}).isOblique = true
}

// followsHost notes that this Aura has gone after what it was on. It is found only in a graveyard (CR 400.7f).
func (p phrase) followsHost() {
	p.moved(p.self, graveyard, constant(and(call("became", word("this")), placeOf(graveyard, nil).selector)))
}
