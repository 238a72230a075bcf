package english

import (
	"slices"
	"strings"
)

// A qualifier follows a noun and narrows it: "you control", "with flying", "from your graveyard".
type qualifier struct {
	term         *node
	place        place
	group        *referent
	forCreatures bool // only a creature could fit it
	opposed      bool
	ofPlayers    bool
	outcome      *outcome
}

var (
	qualifying = newCategory[qualifier]("qualifier")
	property   = newCategory[qualifier]("property")
	buried     = newCategory[*outcome]("buried")
	ofChoice   = newCategory[*node]("of-choice")
	statistic  = newCategory[string]("statistic")
	comparison = newCategory[limit]("comparison")
	participle = oneOf("participle", []string{
		"chosen", "destroyed", "discarded", "drawn", "exiled", "milled", "returned", "revealed", "sacrificed", "tapped", "created",
	})
)

// A limit is one side of a comparison: "3 or less".
type limit struct {
	operator string
	amount   *node
}

func (l limit) on(value *node) *node { return call(l.operator, value, l.amount) }

func it() *node { return word("it") }

func where(condition *node) *node { return call("where", condition) }

func init() {
	qualifying.is("<party> [don't | doesn't] (control~ | own~)", func(p phrase) qualifier {
		who, relation := party.of(p), "controlled-by"
		if p.says("own", "owns") {
			relation = "owned-by"
		}
		denied := p.says("don't", "doesn't")
		p.refuseIf(denied && who.several(), "what several players don't control")
		return qualifier{term: negatedIf(denied, call(relation, p.anyOf(who))), opposed: who.quantity == some && p.says("controls")}
	})
	qualifying.is("you both own and control", func(phrase) qualifier {
		return qualifier{term: and(call("owned-by", you()), call("controlled-by", you()))}
	})
	qualifying.is("you control but don't own", func(phrase) qualifier {
		return qualifier{term: and(call("controlled-by", you()), not(call("owned-by", you())))}
	})
	qualifying.is("(in | from) <place>", func(p phrase) qualifier { return qualifier{place: location.of(p)} })
	qualifying.is("on the battlefield", func(phrase) qualifier { return qualifier{place: place{zone: battlefield}} })
	qualifying.is("from among <thing>", func(p phrase) qualifier {
		group := p.thing(0, cards)
		if group.quantity == every && group.referent == nil {
			return qualifier{place: place{zone: group.zone, selector: group.selected, group: group.how.group}}
		}
		p.require(group.referent != nil && group.plural, "“from among” what is not a group")
		return qualifier{group: group.referent}
	})
	qualifying.is("from it", func(p phrase) qualifier {
		return qualifier{group: p.only(p.candidates(func(r *referent) bool { return r.isA("hand") }))}
	})
	qualifying.is("<participle> this way", func(p phrase) qualifier {
		p.require(p.firstWord() != "destroyed" || !p.follows("regenerated"), "a sentence about an earlier instruction")
		o := p.outcome(participle.of(p))
		return qualifier{outcome: &o}
	})
	qualifying.is("<buried>", func(p phrase) qualifier { return qualifier{outcome: buried.of(p)} })
	buried.is("(put into (a | your | their | that player's) graveyard | put into graveyards | that died | that dies) this way", phrase.buried)
	qualifying.is("exiled with <thing>", func(p phrase) qualifier {
		p.refuseIf(p.bearer().referent != p.self, "cards exiled with another object")
		return qualifier{place: place{zone: exile, selector: p.linkedExiles()}}
	})

	qualifying.is("[each] with <property>", property.of)
	qualifying.is("with <property> (or | and) <property>", func(p phrase) qualifier {
		a, b := property.nth(p, 0), property.nth(p, 1)
		join := pick(p.says("or"), or, and)
		return qualifier{term: join(a.term, b.term), forCreatures: a.forCreatures && b.forCreatures}
	})
	qualifying.is("that (has | have) <property>", property.of)
	qualifying.is("without <plain-keyword>", func(p phrase) qualifier {
		return qualifier{term: not(call("has", plainKeyword.of(p))), forCreatures: true}
	})
	qualifying.is("[not] named <name>", func(p phrase) qualifier {
		return qualifier{term: negatedIf(p.says("not"), call("named", cardName.of(p)))}
	})
	qualifying.is("<of-choice>", func(p phrase) qualifier { return qualifier{term: ofChoice.of(p)} })
	ofChoice.is("of (the chosen | that) (color | type)", func(p phrase) *node {
		earlier := strings.Contains(p.text.source[:p.text.spans[p.tree.Start].start], "mana of the chosen "+p.lastWord())
		p.require(p.says("chosen") || p.chosen[p.lastWord()] != nil || earlier, "a "+p.lastWord()+" that was not chosen")
		return p.choice(p.lastWord())
	})
	qualifying.is("(other than | [,] except for) <thing>", func(p phrase) qualifier {
		p.require(!p.says("except") || p.comesAfter("all") || p.comesAfter("each"), "an exception to what is not all")
		t := p.thing(0, objects|unplaced)
		if t.referent == nil {
			p.require(t.how.qualities() != nil && t.how.place == nil && t.exact() && t.count == nil, "“other than” a description")
			return qualifier{term: not(t.how.qualities())}
		}
		return qualifier{term: not(p.current(t))}
	})
	qualifying.is("(that's [not] | that are | that isn't | that aren't) <quality>", func(p phrase) qualifier {
		return qualifier{term: negatedIf(p.says("not", "isn't", "aren't"), quality.of(p))}
	})
	qualifying.is("attached to <thing>", func(p phrase) qualifier {
		return qualifier{term: call("attached-to", p.anyOf(p.bearer()))}
	})
	qualifying.is("blocking <thing>", func(p phrase) qualifier {
		p.refuseIf(p.self.was != nil, "who was in combat with a creature that has left")
		return qualifier{term: word("blocking").with("attacker", p.anyOf(p.bearer())), forCreatures: true}
	})
	qualifying.is("(blocked by | blocking or blocked by) <thing>", func(p phrase) qualifier {
		other := p.anyOf(p.bearer())
		term := word("blocked").with("by", other)
		if p.says("blocking") {
			term = or(word("blocking").with("attacker", other), term)
		}
		p.refuseIf(p.self.was != nil, "who was in combat with a creature that has left")
		return qualifier{term: term, forCreatures: true}
	})
	qualifying.is("that <past>", func(p phrase) qualifier { return qualifier{term: where(p.about(thing{selected: it()}, past.of))} })
	qualifying.is("dealt damage (by <thing> [this turn] | this turn by <thing>)", func(p phrase) qualifier {
		source := p.thing(0, objects)
		p.require(source.referent != nil && (p.says("turn") || source.referent == p.self && p.isSpell && !p.granted), "damage by a description")
		return qualifier{term: where(call("happened", call("dealt-damage", it()).with("by", p.lastKnown(source))))}
	})
	qualifying.is("dealt damage this turn by (a | an) <description> <party> controlled", func(p phrase) qualifier {
		d := p.description(false)
		p.require(d.singular && d.sort&(permanents|sources) != 0, "a verb with the wrong sort of subject")
		source := and(p.matching(thing{kind: d.kind, quantity: some, selected: d.selector()}), call("controlled-by", p.anyOf(party.of(p))))
		return qualifier{term: where(happened(call("dealt-damage", it()).with("by", source)))}
	})
	qualifying.is("dealt damage this way", func(p phrase) qualifier {
		if p.isSpell && !p.granted && p.from == nowhere && p.damage != nil && p.damage.args[0].is("this") && !p.comesAfter("players") {
			return qualifier{term: where(happened(call("dealt-damage", it()).with("by", word("this"))))}
		}
		return qualifier{term: call("damaged", p.outcome("dealt").objects()), ofPlayers: p.text.words[p.tree.Start-1] == "players"}
	})
	qualifying.is("that target~ [only] <thing> [or <thing>]", func(p phrase) qualifier {
		var target *node
		for _, kid := range nounPhrase.each(p) {
			t := kid.asThing(recipients)
			t.orMore = t.orMore && p.says("only")
			target = or(target, p.matching(t))
		}
		if p.says("only") {
			return qualifier{term: call("targets-only", target)}
		}
		return qualifier{term: where(call("exists", and(call("targets-of", it()), target)))}
	})

	qualifying.is("that target~ only a single <description>", func(p phrase) qualifier {
		d := p.description(false)
		p.require(d.singular && d.sort&^recipients == 0, "a verb with the wrong sort of object")
		target := thing{kind: d.kind, quantity: some, selected: d.selector()}
		return qualifier{term: call("targets-only", p.matching(target))}
	})

	property.is("that spell's mana value", func(p phrase) qualifier {
		spell := p.recall(p.demonstrative(kind{sort: spells}))
		spell.referent.isOblique = true
		return qualifier{term: where(call("=", call("mana-value", it()), call("mana-value", p.lastKnown(spell))))}
	})
	property.is("<plain-keyword>", func(p phrase) qualifier {
		return qualifier{term: call("has", plainKeyword.of(p)), forCreatures: !p.says("flash")}
	})
	property.is("<statistic> [or <statistic>] <comparison>", func(p phrase) qualifier {
		all := statistic.all(p)
		its := p.text.words[p.tree.End-2] == "its" && p.tree.End == p.tree.Start+len([]string{"power", "greater", "than", "its", "toughness"})
		p.require(!its || p.lastWord() == p.firstWord(), "“its” for the object that is described")
		bound := comparison.of(p)
		var tests []*node
		for _, s := range all {
			tests = append(tests, bound.on(call(s, it())))
		}
		return qualifier{term: where(or(tests...)), forCreatures: !slices.Contains(all, "mana-value")}
	})
	property.is("[equal or] (lesser | greater) <statistic>", func(p phrase) qualifier {
		s := statistic.of(p)
		than := p.possessor(objects, typeWith(s))
		p.refuseIf(len(p.candidates(func(r *referent) bool { return !r.isSelf && r.sort&objects != 0 })) > 1, "a comparison that has two candidates")
		p.recalled = append(p.recalled, *than)
		operator := pick(p.says("lesser"), "<", ">") + pick(p.says("equal"), "=", "")
		return qualifier{term: where(call(operator, call(s, it()), call(s, p.lastKnown(than.thing())))), forCreatures: s != "mana-value"}
	})
	property.is("<tally> [<counter>] counter~ on (it | them | him | her)", func(p phrase) qualifier {
		return qualifier{term: where(tally.of(p).on(call("counters", it()).with("kind", counter.of(p))))}
	})
	property.is("[<counter>] counters on (it | them)", func(p phrase) qualifier {
		return qualifier{term: where(call(">=", call("counters", it()).with("kind", counter.of(p)), integer(1)))}
	})
	property.is("[a] mana (ability | abilities)", func(phrase) qualifier { return qualifier{term: word("has-mana-ability")} })
	property.is("(that | the chosen) name", func(p phrase) qualifier { return qualifier{term: call("named", p.choice("name"))} })

	statistic.means("power", "power")
	statistic.means("toughness", "toughness")
	statistic.means("mana value", "mana-value")

	for pattern, operator := range map[string]string{
		"<number> | equal to <amount>": "=", "<number> or less | (less than or equal to | equal to or less than) <amount>": "<=", "less than <amount>": "<",
		"<number> or (greater | more) | (greater than or equal to | equal to or greater than) <amount>": ">=", "greater than <amount>": ">",
	} {
		comparison.is(pattern, func(p phrase) limit {
			if number.in(p) {
				return limit{operator, number.of(p)}
			}
			return limit{operator, amount.of(p)}
		})
	}
}

// qualify applies the qualifiers that stand in p.
func (p phrase) qualify(d *description) {
	closed := false
	for _, kid := range qualifying.each(p) {
		q := qualifying.lower(kid)
		kid.require(d.sort&players == 0 && !q.ofPlayers || d.sort == players && q.ofPlayers, "a qualifier on a player")
		kid.require(d.sort&(spells|sources) != 0 || !kid.says("target", "targets") || kid.firstWord() != "that", "a permanent with targets")
		// What follows a noun inside a qualifier belongs to that noun, if it can.
		kid.require(!closed || q.term == nil, "a qualifier that belongs to a nearer noun")
		kid.require(!d.hasNoCounters() || !q.term.is("where") || !q.term.args[0].is(">=", "=") || !q.term.args[0].args[0].is("counters"), "counters on a card that can have none")
		closed = endsInDescription(kid)
		d.opposed, d.ofOnePlayer = d.opposed || q.opposed, d.ofOnePlayer || q.opposed
		switch {
		case q.term == nil:
			kid.locate(d, q)
		case q.forCreatures && d.endsInWiderNoun():
			d.narrowLast(q.term) // "Walls or creatures with flying"
		case q.forCreatures && len(d.alternatives) > 0 && !d.isA("creature"):
			kid.qualifyLast(d, q.term)
		case d.sort == cards && len(d.alternatives) > 0 && d.listAt() >= 0 && len(d.alternatives[len(d.alternatives)-1].terms) == 0:
			d.narrowLast(q.term) // "Assassin card or card with flying"
		case d.sort == permanents:
			d.terms = append(d.terms, likeAnother(q.term))
		default:
			d.terms = append(d.terms, q.term)
		}
	}
}

func endsInDescription(p phrase) bool {
	for t := p.tree; len(t.Kids) > 0 && t.Kids[len(t.Kids)-1].End == p.tree.End; {
		if t = t.Kids[len(t.Kids)-1]; t.Category == described.built {
			return true
		}
	}
	return false
}

// qualifyLast narrows only the creature at the end of a list: "artifact, enchantment, or creature with flying".
func (p phrase) qualifyLast(d *description, term *node) {
	last := len(d.alternatives) - 1
	p.refuseIf(d.listAt() < 0 || !d.alternatives[last].isA("creature") || slices.ContainsFunc(d.alternatives[:last], func(other description) bool {
		return other.isA("creature") || other.isA("Vehicle")
	}), "a qualifier that may or may not hold for a whole list")
	d.narrowLast(term)
}

// narrowLast adds a term to the last alternative alone.
func (d *description) narrowLast(term *node) {
	last, at := len(d.alternatives)-1, d.listAt()
	d.terms[at].args[last] = and(d.terms[at].args[last], term)
	d.alternatives[last].terms = append(d.alternatives[last].terms, term)
}

// endsInWiderNoun reports whether a list ends in a bare "creature", which would take in all that stands before it.
func (d description) endsInWiderNoun() bool {
	at := d.listAt()
	return at >= 0 && d.isA("creature") && d.terms[at].args[len(d.alternatives)-1].is("creature")
}

// listAt is the place of the alternatives among the terms, or -1.
func (d description) listAt() int {
	return slices.IndexFunc(d.terms, func(n *node) bool { return n.is("|") && len(n.args) == len(d.alternatives) })
}

// locate applies a qualifier that says where the objects are.
func (p phrase) locate(d *description, q qualifier) {
	p.require(d.place == nil, "two places for one noun")
	switch {
	case q.outcome != nil:
		o := q.outcome
		p.require(d.sort == cards || o.sort != cards, "cards that are called permanents")
		// A permanent that has moved is a card now, so it can't be told by what it was.
		lost := d.sort == permanents && (o.participle == "exiled" || o.participle == "returned")
		if lost && (p.eachOf || len(d.terms) > 1 || len(d.terms) == 1 && !o.isA(d.terms[0].head)) {
			d.place, d.zone, d.stale = pick(o.isCost, o.objects(), call("former", o.objects())), elsewhere, true
			return
		}
		if lost {
			d.terms = nil
		}
		d.place, d.zone, d.group = o.objects(), elsewhere, o.referent
		d.stale = o.isCost || o.participle == "destroyed" || o.participle == "sacrificed" || o.referent != nil && o.referent.movedIn > o.sentence ||
			o.participle == "revealed" && o.referent.was != nil
		if d.sort == cards && o.sort == permanents && o.participle == "destroyed" {
			d.place, d.stale = call("became", d.place), false
		}
		if o.referent != nil && d.sort == o.referent.sort {
			d.zone = o.referent.zone
		}
	case q.group != nil:
		p.require(p.mayBeCards(*d), "a group of what are not cards")
		d.place, d.zone, d.group = p.current(q.group.thing()), q.group.zone, q.group
	case q.place.zone == battlefield:
		p.require(d.sort == permanents, "cards on the battlefield")
		d.place = word("permanent")
	default:
		p.require(p.mayBeCards(*d), "a zone for what are not cards")
		d.place, d.zone, d.ofOnePlayer, d.group = q.place.selector, q.place.zone, q.place.ofAnyOne, q.place.group
	}
}

// buried is what an earlier instruction milled or destroyed, as far as it reached a graveyard.
func (p phrase) buried() *outcome {
	p.refuseIf(p.deferred, "what was put into a graveyard this way, at a later time")
	inGraveyard := placeOf(graveyard, pick(p.says("your"), you(), nil)).selector
	if len(p.outcomesOf("destroyed"))+len(p.outcomesOf("milled")) == 0 && !p.says("died", "dies") {
		return p.putInto(graveyard)
	}
	if len(p.outcomesOf("destroyed")) == 0 {
		o := p.outcome("milled")
		p.require(!p.says("died", "dies"), "a card that dies")
		milled := o.objects
		o.objects = func() *node { return and(milled(), inGraveyard) }
		return &o
	}
	o := p.outcome("destroyed")
	p.refuseIf(len(p.outcomesOf("milled")) > 0 || p.says("their", "player"), "what was put into a graveyard this way")
	destroyed := o.objects
	o.objects = func() *node { return and(destroyed(), where(call("is", call("became", it()), inGraveyard))) }
	return &o
}

// choice is the variable that holds the color, type, name or player that was chosen, here or as this object entered.
func (p phrase) choice(what string) *node {
	if v := p.chosen[what]; v != nil {
		return v
	}
	p.refuseIf(p.granted, "a choice of another object")
	if what == "type" && p.keptType != nil {
		return p.keptType
	}
	return word("@" + what)
}

// linkedExiles is the cards that another ability of this object has exiled (CR 607.2a).
func (p phrase) linkedExiles() *node {
	p.refuseIf(p.granted || p.isSpell, "cards exiled with another object")
	if p.hasKeyword("delve") { // CR 607.2q
		return and(word("delved"), call("in", word("exile")))
	}
	p.linked = true
	return and(word("@exiled"), call("in", word("exile")))
}
