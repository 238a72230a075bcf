package english

import (
	"slices"
	"strings"
)

// Triggered abilities, and the delayed ones that a sentence makes.

// splitting lets an ability with several events, which no one block can say, be lowered once for each.
type splitting struct {
	alternatives int // how many events it has, once a phrase with several is reached
	alternative  int // the one at hand, from 1; 0 while they are taken together
}

// alone is the index of the one among some events that is being lowered, or -1 if all are.
func (p phrase) alone(events int) int {
	if p.alternatives > 0 || p.ability != nil {
		return -1
	}
	p.alternatives = events
	return p.alternative - 1
}

// nextUse is what follows "the next": a spell that is to be cast, or an ability that is to be activated.
var nextUse = newCategory[event]("next-use")

func init() {
	does(ability, "<occasion> , [if <condition> ,] <effect> [this ability triggers only (once | twice) each turn . | do this only once each turn .]", func(p phrase) {
		start, itself, known := *p.box, *p.self, len(p.abilities)
		together := attempt(p.triggeredAbility)
		if together == nil {
			return
		}
		if p.alternatives == 0 || p.says("only") {
			panic(*together)
		}
		*p.box = start
		for i := range p.alternatives {
			one := p.anew()
			*one.self, one.names, one.alternative = itself, p.names, i+1
			if alone := attempt(one.triggeredAbility); alone != nil {
				panic(*pick(together.senseless, together, alone))
			}
		}
		p.refuseIf(overlap(p.abilities[known:]), "two events that may be the same")
	})

	const watching = "((when | whenever) <event> this turn | <duration> , whenever <event>)"
	does(saying, watching+" , <body>", func(p phrase) {
		p.watch(func() event { return trigger.of(p) }, false, func() { body.of(p) })
	})
	does(saying, "when you lose control of <thing> , <body>", func(p phrase) {
		p.require(p.sentences > 1, "a delayed trigger that nothing makes")
		t := p.thing(0, permanents)
		p.refuseIf(t.several(), "an event of all of a group")
		p.clause++
		p.delay(call("loses-control", you(), p.current(t)), func() { body.of(p) })
	})
	does(saying, "when you next <act> [or <act> | , <act> , or <act>] this turn , <body>", func(p phrase) {
		p.watch(func() event { return p.acted(youThing()) }, true, func() { body.of(p) })
	})
	does(saying, "when you cast your next <description> this turn , <body>", func(p phrase) {
		p.watch(p.nextSpell, true, func() { body.of(p) })
	})
	nextUse.is("<description> you cast", phrase.nextSpell)
	does(saying, "copy the next <next-use> this turn when you (cast | activate) it", func(p phrase) {
		p.require(p.says(nextUse.each(p)[0].lastWord()), "a verb with the wrong sort of object")
		p.watch(func() event { return nextUse.of(p) }, true, func() { p.copySpell(p.that(pick(p.says("cast"), "object", "source"))) })
	})
}

// attempt lowers something, and returns what stops it.
func attempt(lower func()) (stopped *stop) {
	defer catch(&stopped)
	lower()
	return nil
}

// overlap reports whether one event might trigger two of some abilities.
func overlap(abilities []*node) bool {
	families := [][]string{{"moves", "leaves", "dies", "sacrificed", "discards", "destroyed", "exploits", "countered"}, {"moves", "enters"}, {"deals-damage", "dealt-damage"}}
	var seen []*node
	for _, a := range abilities {
		if a.arg("from").is("command") || a.args[0].is("discards") && a.args[0].arg("what").is("this") { // no other is of this object in that zone
			continue
		}
		terms := []*node{a.args[0]}
		if a.args[0].is("|") {
			terms = a.args[0].args
		}
		for _, term := range terms {
			if slices.ContainsFunc(seen, func(other *node) bool {
				return other.is(term.head) || slices.ContainsFunc(families, func(family []string) bool { return term.is(family...) && other.is(family...) })
			}) {
				return true
			}
		}
		seen = append(seen, terms...)
	}
	return false
}

// on gives a trigger what its event needs besides the pattern.
func (e event) on(trigger *node) *node {
	return trigger.with("when", e.when).flag("one-or-more", e.oneOrMore).flag("each-player", e.eachPlayer).flag("once", e.first).flag("each", e.each)
}

func (p phrase) triggeredAbility() {
	// An "if" that follows the event is the ability's own condition (CR 603.4).
	p.require(condition.in(p) || effect.each(p)[0].firstWord() != "if", "a condition that is read as part of the effect")
	e := p.pattern(occasion)
	if e.pattern.is("enters") && !e.oneOrMore { // "that player" had it then, whoever has it now
		for _, r := range p.candidates(func(r *referent) bool { return r.isImplied && r.now().is("controller-of") }) {
			r.now = constant(p.that("player"))
		}
	}
	if e.pattern.is("enters") && e.pattern.args[0].is("this") && !slices.Contains(p.text.words, "where") {
		p.announceOwnX()
	}
	ownCast := e.pattern.is("casts") && e.pattern.args[1].is("this") && p.costsX && !p.granted
	if (ownCast || e.pattern.is("casts") && e.pattern.mentions("has-x")) && !slices.Contains(p.text.words, "where") && !strings.Contains(p.text.source, "pay {X}") {
		p.x = call("x-of", pick(ownCast, word("this"), p.that("object")))
	}
	if p.says("do") { // CR 603.2h
		e.when = and(e.when, not(happened(limitedAction("performs"))))
	}
	p.ability = e.on(call("triggered", e.pattern)).with("if", condition.of(p))
	if p.says("triggers") {
		p.ability.with("per-turn", integer(pick(p.says("once"), 1, 2)))
	}
	if effect.of(p); p.says("do") {
		p.limitAction()
	}
	p.refuseIf(p.from != nowhere && e.pattern.mentions("cycle") && e.pattern.mentions("this") &&
		p.block.contains(func(n *node) bool { return n.is("move") && n.args[0].mentions("this") }), "a move of a cycled card")
	p.refuseIf(p.from == graveyard && !p.arrived && e.pattern.mentions("this"), "an event of this card in two zones")
	if list(p.ability, p.block).mentions("that-object") {
		p.ability.with("about", e.about)
	}
	p.add(p.ability.with("do", p.block))
}

// announceOwnX lets X mean the one that was paid for the spell that this permanent was (CR 107.3m).
func (p phrase) announceOwnX() {
	p.announceX()
	for _, a := range p.abilities {
		if p.x == nil && !p.granted && a.is("kicker") && strings.Contains(a.String(), "{X}") {
			p.x = word("X")
			p.chosenX = p.x
		}
	}
}

func limitedAction(verb string) *node {
	return call(verb, you(), word("limited-action")).with("what", word("this"))
}

// limitAction lets the one choice of an ability be taken only once in a turn.
func (p phrase) limitAction() {
	all := p.block.items()
	choice := all[len(all)-1]
	p.refuseIf(p.granted || slices.ContainsFunc(p.abilities, func(a *node) bool { return a.mentions("limited-action") }) || !choice.is("may", "may-pay") ||
		!choice.args[0].is("you") || choice.arg("else") != nil || len(actsOf(p.block)) != 1+len(slices.DeleteFunc(all, func(n *node) bool { return !n.is("target") })),
		"“do this” after no one choice")
	taken, offered := choice.arg("do"), *choice
	// The action counts from the choice on, so that nothing it brings about triggers the ability again.
	taken.args = slices.Insert(taken.args, 0, limitedAction("perform"))
	*choice = *call("if", not(happened(limitedAction("performs")))).with("do", list(&offered))
}

func (p phrase) nextSpell() event {
	d := p.describing(spells)
	p.require(d.singular, "a noun that doesn't agree with its number")
	p.participant(thing{kind: d.kind, selected: d.selector()}, "object")
	return event{pattern: call("casts", you(), d.selector())}
}

// watch lowers a delayed trigger that lasts for a time, and may fire only once in it.
func (p phrase) watch(describe func() event, once bool, lower func()) {
	until, outer, known := word("this-turn"), p.events, slices.Clone(p.referents)
	if duration.in(p) {
		until = duration.of(p)
		p.refuseIf(until.is("as-long-as"), "a delayed trigger with a condition")
	}
	p.events++
	p.amounts, p.deferred = nil, true
	e := describe()
	p.noteSpell(e)
	p.refuseIf(e.first || e.each || e.oneOrMore && once || p.host != nil, "a delayed trigger with a condition")
	p.targeted = false
	delayed := e.on(call("delayed", e.pattern)).with("lasting", until).flag("once", once)
	p.branch(onPayment, delayed, "do", func() {
		targets := p.targets
		p.targets = p.block
		lower()
		p.targets = targets
	})
	switch next := p.nextSentence(); {
	case p.endsItsPart():
		p.now.offer, p.referents = nil, known
	case next[0] == "target" || next[0] == "when":
		p.undoMoves(p.sentences)
		p.now.offer, p.referents, p.now.open = nil, known, nil
	default:
		p.now.open.how = watched
	}
	p.targeted = false
	p.emitDelayed(delayed, outer)
}

// endsItsPart reports whether no sentence follows this one that may or may not go on with it.
func (p phrase) endsItsPart() bool {
	rest := p.nextSentence()
	if retargets := []string{"you", "may", "choose", "new", "targets", "for", "the"}; len(rest) > len(retargets) && slices.Equal(rest[:len(retargets)], retargets) {
		rest = rest[len(retargets)+2:]
	}
	return len(rest) == 0 || slices.Contains([]string{"activate", "•", "”"}, rest[0])
}
