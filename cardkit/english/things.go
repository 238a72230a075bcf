package english

import "strings"

// A quantity says how a noun phrase picks among what it describes.
type quantity uint8

const (
	named quantity = iota // it has picked already: "this creature", "target player"
	every                 // "all creatures", "each opponent"
	some                  // "a creature", "up to two lands": any that fit, or those that a player chooses
)

// A thing is a noun phrase.
type thing struct {
	kind
	quantity quantity
	referent *referent // for one that is named
	selected *node     // otherwise, all that it describes
	how      description
	extent
	distributive bool // it was said with "each"
	toChoose     bool // it says who chooses it
	asCard       bool // it was called a card
}

// An extent says how many are picked. The zero value is one.
type extent struct {
	count, upTo *node
	anyNumber   bool
	random      bool
	orMore      bool // "one or more"
}

func (e extent) single() bool {
	return !e.anyNumber && !e.orMore && (e.count == nil || e.count.is("1")) && (e.upTo == nil || e.upTo.is("1"))
}

func (e extent) exact() bool { return e.upTo == nil && !e.anyNumber && !e.orMore && !e.random }

// on gives a target or a choice its number.
func (e extent) on(n *node) *node {
	return withGroupTerms(n.with("count", e.count).with("up-to", e.upTo).flag("any-number", e.anyNumber).flag("random", e.random))
}

func (t thing) isTarget() bool { return t.referent != nil && t.referent.isTarget }

func (t thing) several() bool { return t.plural || t.quantity != named }

var (
	nounPhrase = newCategory[thing]("thing")
	things     = newCategory[[]phrase]("things")
	howMany    = newCategory[extent]("extent")
)

func init() {
	howMany.is("<number> | that many", func(p phrase) extent { return extent{count: p.numberOrThatMany()} })
	howMany.is("up to (<number> | that many)", func(p phrase) extent { return extent{upTo: p.numberOrThatMany()} })
	howMany.is("one or two", func(phrase) extent { return extent{count: integer(1), upTo: integer(2)} })
	howMany.is("one , two , or three", func(phrase) extent { return extent{count: integer(1), upTo: integer(3)} })
	howMany.is("any number of", func(p phrase) extent {
		if p.announced != nil {
			return extent{count: p.announced}
		}
		return extent{anyNumber: true}
	})

	nounPhrase.is("[each of] [<extent>] [another | other] target <description>", func(p phrase) thing {
		e, d := howMany.of(p), described.of(p)
		p.require(!d.other && (!p.says("each") || !e.single()), "a misplaced word before a target")
		if p.says("another", "other") {
			d.terms = append([]*node{p.otherThan(d, true)}, d.terms...)
		}
		p.agree(e, d)
		return p.target(e, d)
	})
	nounPhrase.is("any [other] target | [each of] <extent> [other] target~", func(p phrase) thing {
		d := description{kind: kind{sort: recipients}, terms: []*node{word("any-target")}}
		if p.says("other") {
			d.terms = append(d.terms, p.otherThan(d, true))
		}
		return p.target(howMany.of(p), d)
	})
	nounPhrase.is("(a | an | another | <extent> | one or more) <description> [of (your | their) choice]", func(p phrase) thing {
		p.require(!p.says("choice") || p.actor.selected != nil && p.says("your") == p.who().is("you") && p.want&sources == 0, "a choice by the wrong player")
		e := howMany.of(p)
		e.orMore = p.says("more")
		d := p.description(p.says("another"))
		p.agree(e, d)
		d.plural = !e.single()
		return thing{kind: d.kind, quantity: some, selected: d.selector(), how: d, extent: e, toChoose: p.says("choice")}
	})
	nounPhrase.is("(a | an | <number>) <description> at random [(from | in) <place>]", func(p phrase) thing {
		e, d := extent{count: number.of(p), random: true}, p.description(false)
		p.agree(e, d)
		if location.in(p) {
			p.locate(&d, qualifier{place: location.of(p)})
		}
		p.require(d.sort != cards || d.place != nil || p.want&unplaced != 0 && len(d.terms) > 0, "a card in no zone")
		d.plural = !e.single()
		return thing{kind: d.kind, quantity: some, selected: d.selector(), how: d, extent: e}
	})
	nounPhrase.is("[all] <description>", func(p phrase) thing {
		d := p.description(false)
		p.require(d.plural, "a singular noun with no article")
		return thing{kind: d.kind, quantity: every, selected: d.selector(), how: d}
	})
	nounPhrase.is("each <description>", func(p phrase) thing {
		d := p.description(false)
		p.require(d.singular, "a plural after “each”")
		p.refuseIf(d.ofOnePlayer, severalOfOne)
		d.plural = true
		return thing{kind: d.kind, quantity: every, selected: d.selector(), how: d, distributive: true}
	})
	nounPhrase.is("each player other than (<person> | target player)", func(p phrase) thing {
		var spared thing
		if person.in(p) {
			spared = person.of(p)
		} else {
			spared = p.target(extent{}, description{kind: kind{sort: players}, terms: []*node{word("player")}})
		}
		others := and(word("player"), not(p.onePlayer(spared)))
		return thing{kind: kind{sort: players, plural: true}, quantity: every, selected: others, distributive: true}
	})
	nounPhrase.is("<reference>", reference.of)

	things.is("<thing> [and <thing>] | <thing> , <thing> , {<thing> ,} and <thing>", func(p phrase) []phrase {
		all := nounPhrase.each(p)
		for i := 1; i < len(all); i++ {
			// A bare noun after "and" is part of the list before it, and shares its determiner and qualifiers.
			p.require(all[i].tree.Kids == nil || !isBare(all[i]) || !endsInBareNoun(all[i-1]) || len(all) == 3 && i == 2 && !endsInBareNoun(all[0]), "a list of nouns cut in two")
		}
		return all
	})
}

func isBare(p phrase) bool {
	return p.tree.Kids[0].Category == described.built && p.tree.Kids[0].Start == p.tree.Start && p.firstWord() != "other"
}

func endsInBareNoun(p phrase) bool {
	all := described.each(p)
	if len(all) == 0 {
		return false
	}
	after := qualifying.each(all[0])
	if len(after) == 0 {
		return true
	}
	last := after[len(after)-1]
	return last.says("than", "except") && nounPhrase.in(last) && endsInBareNoun(nounPhrase.each(last)[0])
}

// description lowers p's description, with what "other" means there.
func (p phrase) description(another bool) description {
	d := described.of(p)
	if d.other || another {
		p.require(d.other != another, "“other” twice")
		if d.sort == players {
			d.terms = append(d.terms, p.otherPlayers())
		} else {
			d.terms = append([]*node{p.otherThan(d, false)}, d.terms...)
		}
	}
	return d
}

// checkQualifiers rules out the qualifiers that can't be meant of what a description is about.
func (p phrase) checkQualifiers(d description) {
	for _, term := range d.terms {
		hasCounters := term.is("where") && len(term.args[0].args) > 0 && term.args[0].args[0].is("counters") && term.args[0].args[0].args[0].is("it")
		p.require(!hasCounters || !d.place.mentions("graveyard"), "counters on a card in a graveyard")
		likeAnother := term.contains(func(n *node) bool { return strings.HasPrefix(n.head, "shares-") && n.mentions("other") })
		p.refuseIf(likeAnother && d.sort == permanents, "“other” that has two candidates")
	}
}

func (p phrase) agree(e extent, d description) {
	p.checkQualifiers(d)
	p.refuseIf(d.ofOnePlayer && !e.single(), severalOfOne)
	p.require(e.single() && d.singular || !e.single() && d.plural, "a noun that doesn't agree with its number")
}

// target declares a target, which is a referent from then on.
func (p phrase) target(e extent, d description) thing {
	p.require(d.sort != cards || d.place != nil, "a card in no zone")
	p.refuseIf(d.sort == sources || d.group != nil, "a target among sources or earlier objects")
	d.plural = !e.single()
	v := p.variable(d.noun())
	p.declare(e.on(call("target", v, d.selector())))
	p.targeted = true
	r := p.mention(&referent{kind: d.kind, now: constant(v), isTarget: true, called: d.qualities().text()})
	d.opposed = d.opposed || d.sort == cards && d.ofOnePlayer
	p.implyController(d, call("controller-of", v))
	return r.thing()
}

// implyController lets "that player" mean the opponent of "a creature an opponent controls".
func (p phrase) implyController(d description, controller *node) {
	if d.opposed && !d.plural {
		p.mention(&referent{kind: kind{sort: players}, now: constant(controller), isImplied: true})
	}
}

// asThing lowers a noun phrase that must be of these sorts.
func (p phrase) asThing(want sort) thing {
	outer := p.want
	p.want = want
	t := nounPhrase.lower(p)
	p.want = outer
	if t.referent != nil && p.firstWord() == "it" { // of any target, "it" is not the player
		t.sort &^= players &^ want
	}
	p.require(t.sort&^want == 0, "a verb with the wrong sort of object")
	p.require(t.sort != cards || t.zone != nowhere || want&unplaced != 0, "a card in no zone")
	return t
}

// thing lowers one of p's noun phrases.
func (p phrase) thing(i int, want sort) thing { return nounPhrase.each(p)[i].asThing(want) }

// current is the selector for a thing that is named, where it is now.
func (p phrase) current(t thing) *node {
	if t.selected != nil {
		return t.selected
	}
	p.refuseIf(t.referent.now == nil, "an object that has gone where it can't be found")
	return t.referent.now()
}

// lastKnown is the selector whose characteristics are those of a thing.
func (p phrase) lastKnown(t thing) *node {
	r := t.referent
	switch {
	case r == nil || t.selected != nil || r.lastKnown() == nil:
		return p.current(t)
	case t.asCard && r.was != nil && r.zone == battlefield:
		return r.was()
	}
	return r.lastKnown()()
}

// anyOf is the selector for a thing that nobody chooses: "an opponent" is then any of them.
func (p phrase) anyOf(t thing) *node {
	p.require(!t.toChoose, "a choice where any would do")
	p.refuseIf(t.quantity == some && (t.count != nil || !t.exact()), "a number of things where any would do")
	return p.lastKnown(t)
}

// matching is anyOf for where the engine tests an object in whatever zone it is, so "creature" must say "permanent".
func (p phrase) matching(t thing) *node {
	selector := p.anyOf(t)
	if t.quantity != named && t.sort == permanents && !selector.mentions("permanent") {
		return and(selector, word("permanent"))
	}
	return selector
}

// settle makes a thing definite, for an instruction to act on: the actor chooses, if there is a choice (CR 608.2d).
// The result has a referent, and its selector.
func (p phrase) settle(t thing) thing {
	p.refuseIf(t.how.stale, "objects that have moved since they were described")
	switch {
	case t.quantity == some:
		t.selected = p.choose(t)
		t.plural = t.plural || p.actor.plural
		t.referent = p.mention(&referent{kind: t.kind, now: constant(t.selected)})
	case t.referent == nil:
		t.selected = pooled(t.selected)
		t.referent = p.mention(&referent{kind: t.kind, now: p.snapshot(t.selected, t.noun()+"s")})
	default:
		t.selected = pooled(p.current(t))
	}
	if group := t.how.group; group != nil {
		t.referent.whole, group.taken, group.drawnOn = group, append(group.taken, t.selected), true
	}
	if t.distributive {
		one := t.kind
		one.plural = false
		p.mention(&referent{kind: one, now: constant(memberOf(t.selected)), isMember: true})
	}
	t.quantity = named
	return t
}

func (p phrase) choose(t thing) *node {
	if t.orMore {
		t.extent = extent{count: integer(1), anyNumber: true}
	}
	p.refuseIf(p.actor.sort != players, "a choice that no player is told to make")
	if t.sort == sources { // CR 609.7a
		t.selected = and(word("damage-source"), t.how.qualities())
	}
	choose := func(player *node) *node {
		v := p.variable(t.noun())
		p.emit(bind(t.on(call("choose", player, v, t.selected)), p.actor.selected, player))
		return v
	}
	if p.actor.plural {
		return p.gather(p.actor.selected, t.noun(), choose)
	}
	return choose(p.actor.selected)
}

// object lowers and settles one of p's noun phrases.
func (p phrase) object(i int, want sort) thing { return p.settle(p.thing(i, want)) }

// objects lowers and settles p's list of noun phrases, as one thing.
func (p phrase) objects(want sort) thing { return p.joined(things.of(p), want) }

func (p phrase) joined(phrases []phrase, want sort) thing {
	if first, last := phrases[0], phrases[len(phrases)-1]; first.firstWord() == "this" && first.lastWord() == "card" && last.lastWord() == "graveyard" {
		p.selfFrom(p.self.thing(), graveyard) // the zone is said once for all of them
	}
	all := p.settle(phrases[0].asThing(want))
	if len(phrases) == 1 {
		return all
	}
	parts := []*referent{all.referent}
	for _, next := range phrases[1:] {
		t := p.settle(next.asThing(want))
		all.kind, all.selected, parts = all.or(t.kind), or(all.selected, t.selected), append(parts, t.referent)
	}
	for _, part := range parts {
		p.forget(part)
	}
	all.referent = p.mention(&referent{kind: all.kind, now: p.snapshot(all.selected, "objects")})
	return all
}
