package english

import "slices"

var (
	condition = newCategory[*node]("condition")
	fact      = newCategory[*node]("fact")    // a condition with no "and" or "or" between clauses
	claim     = newCategory[*node]("claim")   // what is said of a player
	state     = newCategory[*node]("state")   // what is said of an object
	past      = newCategory[*node]("past")    // what an object has done this turn
	quality   = newCategory[*node]("quality") // after "is"
	existing  = newCategory[existence]("existing")
)

// An existence is a description with how many must fit it: "two or more artifacts".
type existence struct {
	description
	limit
}

// holds is the condition that so many fit, among those that also fit a term.
func (e existence) holds(term *node) *node {
	selector := and(e.selector(), term)
	switch {
	case e.operator == ">=" && e.amount.is("1"):
		return call("exists", selector)
	case e.operator == "=" && e.amount.is("0"):
		return not(call("exists", selector))
	}
	return e.on(call("count", selector))
}

func happened(event *node) *node { return call("happened", event) }

func yourTurn() *node { return call("during", word("turn")).with("of", you()) }

func init() {
	condition.is("<fact>", func(p phrase) *node {
		p.lastCondition = fact.of(p)
		return p.lastCondition
	})
	condition.is("<fact> and <fact>", func(p phrase) *node { return and(fact.all(p)...) })
	condition.is("<fact> or [if] <fact>", func(p phrase) *node { return or(fact.all(p)...) })

	existing.is("(<tally> | another) <description>", func(p phrase) existence {
		bound := limit{">=", integer(1)}
		if tally.in(p) {
			bound = tally.of(p)
		}
		return existence{p.description(p.says("another")), bound}
	})

	fact.is("<party> <claim>", func(p phrase) *node { return p.claimed(party.of(p)) })
	fact.is("(each | no) (player | opponent) <claim>", func(p phrase) *node {
		group := word(pick(p.says("player"), "player", "opponent"))
		return not(p.anyMember(group, p.says("each")))
	})
	fact.is("<thing> <state>", func(p phrase) *node {
		for _, r := range p.referents {
			if p.lastWord() == "card" && r.isA("token") { // which is never what "it" means here
				r.clause = 0
			}
		}
		t := p.thing(0, objects)
		p.require(!t.several(), "a state of several objects")
		return p.about(t, state.of)
	})
	fact.is("<owning> <statistic> (is | was) <comparison>", func(p phrase) *node {
		s := statistic.of(p)
		t := p.owner(objects, typeWith(s))
		of, bound := p.lastKnown(t), comparison.of(p)
		if of.isVariable() && !t.referent.isTarget && bound.operator != ">" && bound.operator != ">=" { // there may be none, which would count as 0
			return and(call("exists", of), bound.on(call(s, of)))
		}
		return bound.on(call(s, of))
	})
	fact.is("<whose> life total is <comparison>", func(p phrase) *node {
		life := call("life", p.onePlayer(whose.of(p)))
		return comparison.of(p).on(life)
	})
	fact.is("x is <comparison>", func(p phrase) *node { return comparison.of(p).on(p.valueOfX()) })
	fact.is("<description> have total <statistic> <comparison>", func(p phrase) *node {
		total := call(statistic.of(p), p.describing(permanents).selector())
		return comparison.of(p).on(total)
	})
	fact.is("there (is | are | 's) <existing>", func(p phrase) *node {
		e := existing.of(p)
		p.require(e.place != nil, "a card in no zone")
		p.refuseIf(e.ofOnePlayer && (e.operator != ">=" || !e.amount.is("1")), severalOfOne)
		return e.holds(nil)
	})
	fact.is("<existing> (is | are) (in <place> | on the battlefield)", func(p phrase) *node {
		e, at := existing.of(p), place{zone: battlefield}
		if location.in(p) {
			at = location.of(p)
		}
		p.locate(&e.description, qualifier{place: at})
		p.refuseIf(e.ofOnePlayer && (e.operator != ">=" || !e.amount.is("1")), severalOfOne)
		return e.holds(nil)
	})
	fact.is("there (is | are) <tally> [<counter>] counter~ on <thing>", func(p phrase) *node {
		on := p.bearer()
		p.require(!on.several(), "the counters on one of several objects")
		bound := tally.of(p)
		p.tallied = call("counters", p.lastKnown(on)).with("kind", counter.of(p))
		return bound.on(p.tallied)
	})
	fact.is("<whose> library has no cards in it", func(p phrase) *node {
		return not(call("exists", placeOf(library, p.onePlayer(whose.of(p))).selector))
	})
	fact.is("it's [not] <whose> turn", func(p phrase) *node {
		return negatedIf(p.says("not"), call("during", word("turn")).with("of", p.anyOf(whose.of(p))))
	})
	fact.is("<existing> (is | are) attacking", func(p phrase) *node {
		e := existing.of(p)
		p.require(e.sort == permanents, "a verb with the wrong sort of subject")
		return e.holds(word("attacking"))
	})
	fact.is("<existing> (is | was) <participle> this way", func(p phrase) *node {
		e, o := existing.of(p), p.outcome(participle.of(p))
		p.locate(&e.description, qualifier{outcome: &o})
		p.saysThisWay = true
		return e.holds(nil)
	})
	fact.is("this ability has been activated <tally> times this turn", func(p phrase) *node {
		return tally.of(p).on(call("times", call("activates", word("player"), word("this-ability"))))
	})
	fact.is("you've <claim>", func(p phrase) *node { return p.claimed(youThing()) })

	objectStates()
}

// about lowers a predicate with its subject.
func (p phrase) about(subject thing, predicate func(phrase) *node) *node {
	outer := p.subject
	p.subject = subject
	result := predicate(p)
	p.subject = outer
	return result
}

func objectStates() {
	subject := func(p phrase) *node { return p.lastKnown(p.subject) }
	state.is("(is | 's | was | isn't | wasn't | 's not | is not | remains) <quality>", func(p phrase) *node {
		is := call("is", subject(p), quality.of(p))
		if r := p.subject.referent; p.lastWord() == "card" && !p.says("was", "wasn't") && r != nil && r.now != nil && r.wasIn == battlefield {
			is.args[0] = p.current(p.subject)
		}
		switch {
		case p.says("isn't", "wasn't", "not"): // nothing is known of a target that has become illegal (CR 608.2b)
			is.args[1] = not(is.args[1])
		case p.says("remains"):
			is.args[1] = and(word("permanent"), is.args[1])
		}
		return is
	})
	state.is("(is | 's | remains) on the battlefield", func(p phrase) *node { return call("is", subject(p), word("permanent")) })
	state.is("(is | 's) in your graveyard", func(p phrase) *node {
		return call("is", p.current(p.selfFrom(p.subject, graveyard)), placeOf(graveyard, you()).selector)
	})
	state.is("(has | had | doesn't have) <property>", func(p phrase) *node {
		term := property.of(p).term
		if term.is("where") && len(term.args[0].args) == 2 && term.args[0].args[0].is("counters") {
			p.tallied = call("counters", subject(p)).with("kind", term.args[0].args[0].arg("kind"))
		}
		return call("is", subject(p), negatedIf(p.says("doesn't"), term))
	})
	state.is("attacked or blocked this combat", func(p phrase) *node { return call("is", subject(p), word("attacked-or-blocked")) })
	state.is("<past>", past.of)

	past.is("(attacked | didn't attack) this turn", func(p phrase) *node { return negatedIf(p.says("didn't"), happened(call("attacks", subject(p)))) })
	past.is("blocked this turn", func(p phrase) *node { return happened(call("blocks", subject(p))) })
	past.is("entered [the battlefield] this turn", func(p phrase) *node { return happened(call("enters", subject(p))) })
	past.is("(was | were) dealt damage this turn", func(p phrase) *node { return happened(call("dealt-damage", subject(p))) })
	past.is("dealt damage [to you] this turn", func(p phrase) *node {
		event := call("deals-damage", subject(p))
		if p.says("you") {
			event.with("to", you())
		}
		return happened(event)
	})

	quality.is("<adjective>", adjective.of)
	quality.is("<of-choice>", ofChoice.of)
	quality.is("(a | an) <nominals> [with <property> | <of-choice>]", func(p phrase) *node {
		d := nominals.of(p)
		p.require(d.singular && d.sort&(players|sources) == 0, "a quality that is not an object's")
		p.refuseIf(len(d.alternatives) > 0 && (property.in(p) || ofChoice.in(p)) || d.sort&spells != 0 && len(d.terms) == 0 || d.head == "permanent",
			"a quality that depends on the zone")
		if d.sort == cards {
			d.terms = append(d.terms, word("card"))
		}
		if r := p.subject.referent; r != nil && !p.static && !r.isSelf { // "that creature" can mean it from now on
			r.nouns = slices.Concat(r.nouns, d.nouns)
		}
		return and(d.qualities(), property.of(p).term, ofChoice.of(p))
	})
	quality.is("(a | an) <nominal> [, (a | an) <nominal> ,] or (a | an) <nominal>", func(p phrase) (either *node) {
		for _, d := range nominal.all(p) {
			p.require(d.singular && len(d.terms) > 0 && d.sort&(players|sources) == 0, "a quality that is not an object's")
			either = or(either, and(d.qualities(), pick(d.sort == cards, word("card"), nil)))
		}
		return either
	})
}
