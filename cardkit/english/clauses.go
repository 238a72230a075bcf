package english

import (
	"slices"
	"strings"
)

var (
	clauses = newCategory[done]("clauses")
	clause  = newCategory[done]("clause")
	joiner  = newCategory[string]("joiner")
	deed    = newCategory[done]("deed")           // a verb whose subject is a player, with all that follows it
	proviso = newCategory[func(*node)]("proviso") // wraps the effects of the clause before it
)

// A run is what the clauses of one list share.
type run struct {
	offered bool // a "may" has been said, and what follows is part of what may be done
	bare    bool // the actor takes the verb without -s, as "you" and "they" do
	lent    bool // the last verb was another player's, after "have"
}

func init() {
	joiner.means(",", ",")
	joiner.means("[,] and", "and")
	joiner.means("[,] [and] then", "then")

	does(clauses, "<clause> {<joiner> <clause>} [, where x is <amount> <joiner> <clause> {<joiner> <clause>}] [<proviso> | <delay> [if <condition>] | for each <counted>]", lowerClauses)

	does(clause, "<deed>", func(p phrase) {
		switch inflected := p.isInflected(); {
		case p.run.lent:
			p.refuse("a verb after “have” that may be either player's")
		case inflected:
			p.require(!p.run.bare && !p.run.offered, "a verb that doesn't agree with its subject")
		case !p.run.bare && !p.run.offered:
			p.actor, p.run.bare = youThing(), true
		}
		deed.of(p)
	})
	does(clause, "<thing> [each] [also] <deed>", func(p phrase) {
		p.subjectOfDeed()
		p.require(deed.each(p)[0].isInflected() != p.run.bare, "a verb that doesn't agree with its subject")
		deed.of(p)
	})
	does(clause, "you and <party> each <deed>", func(p phrase) {
		other := p.settle(party.of(p))
		p.refuseIf(p.run.offered, "a new subject after “may”")
		p.actor, p.run.bare, p.run.lent = thing{kind: kind{sort: players, plural: true}, selected: or(you(), other.selected)}, true, true
		deed.of(p)
	})
	does(clause, "[<thing>] may <deed> [or <deed>]", func(p phrase) {
		if nounPhrase.in(p) {
			p.subjectOfDeed()
		} else {
			p.require(p.tree.Start > 0 && (p.text.words[p.tree.Start-1] == "and" || p.text.words[p.tree.Start-1] == "then"), "“may” with no subject")
			p.refuseIf(p.run.offered, "“may” twice")
		}
		p.offerTo(func() {
			if len(deed.each(p)) == 1 {
				deed.of(p)
				return
			}
			first := p.into(list(), func() { deed.nth(p, 0) })
			p.refuseIf(p.targeted || p.self.was != nil && p.self.movedIn == p.sentences, "a choice of instructions that share an object")
			p.emit(oneOfThese(p.oneActor(), first, p.into(list(), func() { deed.nth(p, 1) })))
			p.amounts = append(p.amounts, nil)
			p.mention(&referent{kind: kind{sort: objects}}) // "it" may be what either acted on
		})
	})
	does(clause, "<thing> may pay <price> [and <price>]", func(p phrase) {
		p.subjectOfDeed()
		p.require(p.text.words[p.tree.End] != "and" || !slices.Contains([]string{"sacrifice", "discard", "exile"}, p.text.words[p.tree.End+1]), "a payment that is cut in two")
		p.offerPayment(p.oneActor(), list(price.all(p)...))
		p.refuseIf(!p.follows("if") && !p.follows("when"), "a payment for nothing")
	})
	does(clause, "<thing> may pay any amount of <energy-symbols>", func(p phrase) {
		p.subjectOfDeed()
		p.require(energySymbols.of(p) == 1, "several symbols for a unit")
		paid := p.variable("paid")
		p.emit(call("pay-any", p.oneActor(), call("energy", integer(1)), paid))
		p.record("paid", thing{}, constant(paid))
		p.amounts = append(p.amounts, constant(paid))
	})
	does(clause, "<standing>", func(p phrase) {
		p.refuseIf(p.run.offered, "a new subject after “may”")
		standing.of(p)
	})

	does(deed, "have <thing> <deed>", func(p phrase) {
		p.require(p.run.offered, "“have” with no “may”")
		chooser := p.actor
		p.actor = p.actorOf(p.thing(0, players))
		deed.of(p)
		p.actor, p.run.lent = chooser, true
	})
	does(deed, "have <predication>", func(p phrase) {
		p.require(p.run.offered, "“have” with no “may”")
		predication.of(p)
	})

	proviso.is("if <condition>", func(p phrase) func(*node) { return p.wrapper(call("if", condition.of(p))) })
	proviso.is("unless <condition>", func(p phrase) func(*node) { return p.wrapper(call("if", not(condition.of(p)))) })
	proviso.is("unless <party> <dues>", func(p phrase) func(*node) {
		if payer := party.each(p)[0]; p.actor.plural && (payer.firstWord() == "they" || payer.firstWord() == "that" && payer.lastWord() == "player") {
			return p.unlessEachPays()
		}
		p.undoMoves(p.sentences) // the payment comes first
		unless := p.unlessPaid()
		p.now.offer = &offer{actor: unless.args[0], choice: unless, asked: true, block: p.block, sentence: p.sentences + 1}
		return p.wrapper(unless)
	})
}

// isInflected reports whether a phrase begins with a verb in the third person singular.
func (p phrase) isInflected() bool {
	return strings.HasSuffix(p.firstWord(), "s") && !strings.HasSuffix(p.firstWord(), "ss")
}

func (p phrase) wrapper(owner *node) func(*node) {
	return func(effects *node) { p.emit(owner.with("do", effects)) }
}

func (p phrase) unlessPaid() *node {
	who := party.of(p)
	p.refuseIf(who.several(), "“unless” for several players")
	payer := p.current(who)
	p.refuseIf(payer.hasMember(), "“unless” for several players")
	known, actor := p.x, p.actor
	p.actor = thing{kind: who.kind, selected: payer}
	cost := list(dues.of(p)...)
	p.actor = actor
	p.refuseIf(known == nil && p.x != nil || !payer.is("you") && cost.mentions("you") && !cost.mentions("generic", "life"), "a cost that speaks of its payer")
	return call("unless", payer, cost)
}

func lowerClauses(p phrase) {
	outer, outerRun, actor := p.block, p.run, p.actor
	p.run, p.actor = run{bare: true}, youThing()
	all, joiners := clause.each(p), joiner.all(p)
	last := len(all) - 1
	p.require(last == 0 || joiners[last-1] != ",", "a list with no “and” or “then”")
	lowerEach := func(some []phrase) {
		for _, c := range some {
			p.refuseIf(c != all[0] && p.now.offer != nil && p.now.offer.choice.is("may-pay"), "a list after a payment")
			p.closeOffer(c)
			c.lowerClause()
		}
	}
	defining := 0 // the clauses before "where X is"
	if amount.in(p) {
		defining = slices.IndexFunc(all, func(c phrase) bool { return c.tree.Start > amount.each(p)[0].tree.Start })
		p.defineX(func() { lowerEach(all[:defining]) })
		p.clause++
	}
	lowerEach(all[defining:last])
	p.require(!counted.in(p) || last == 0 || joiners[last-1] == "then", "a number that may or may not hold for a whole list")
	p.refuseIf(last > 0 && p.now.offer != nil && p.now.offer.choice.is("may-pay"), "a list after a payment")
	p.refuseIf(last > 0 && joiners[last-1] != "then" && (proviso.in(p) || delaying.in(p)), "a condition or time that may or may not hold for a whole list")
	switch p.closeOffer(all[last]); {
	case delaying.in(p):
		p.refuseIf(p.run.offered, "a choice that may be made now or later")
		p.delay(delaying.of(p), func() {
			block, moves := p.block, p.moves()
			effects := p.into(list(), all[last].lowerClause)
			if p.block = block; !condition.in(p) {
				block.args = append(block.args, effects.args...)
				if o := p.now.offer; o != nil && o.block == effects {
					o.block = block
				}
				return
			}
			p.asBefore(moves, func() { p.emit(call("if", condition.of(p)).with("do", effects)) })
			p.now.offer = nil
		})
	case counted.in(p):
		p.timesOver(all[last].lowerClause, func() *node { return counted.of(p) })
	case proviso.in(p):
		block, moves := p.block, p.moves()
		effects := p.into(list(), all[last].lowerClause)
		if p.now.offer != nil {
			p.now.offer.nested = true
		}
		p.block = block
		if effects.mentions("cast", "play", "may-play") {
			p.require(!slices.Contains(p.text.words[proviso.each(p)[0].tree.Start:p.tree.End], "spell"), "a condition on a spell that is yet to be cast")
			p.forgetSpell()
		}
		p.asBefore(moves, func() { proviso.of(p)(effects) })
		if effects.mentions("may-play") {
			p.permitWhile(block.args[len(block.args)-1])
			break
		}
		p.now.open = &branch{how: later, from: p.clause + 1, sentence: p.sentences + 1}
		if owner := block.args[len(block.args)-1]; owner.is("if") {
			p.now.open = &branch{how: onCondition, owner: owner, body: effects, from: p.clause + 1, sentence: p.sentences, trailing: true}
		}
	default:
		all[last].lowerClause()
	}
	if o := p.now.offer; o != nil && o.choice.is("may") && slices.Equal(actsOf(o.choice.arg("do")), []string{"untap", "remove-from-combat"}) {
		slices.Reverse(o.choice.arg("do").args) // the first effect says whether it may be chosen, and it may be untapped already
	}
	p.block, p.run, p.actor = outer, outerRun, actor
}

// closeOffer ends what may be done, before a clause that can be no part of it: one with a "may" of its own, one
// about those who have taken the offer, or one that puts away what a pick leaves.
func (p phrase) closeOffer(next phrase) {
	words := p.text.words[next.tree.Start:next.tree.End]
	if !p.run.offered || len(words) < 3 || words[1] != "may" && words[2] != "who" && !p.putsRestAway(words) {
		return
	}
	if p.now.offer != nil {
		p.block = p.now.offer.block
	}
	p.run.offered, p.now.open = false, nil
}

// putsRestAway reports whether a clause is about what an offered pick leaves, which is everything if it is declined.
func (p phrase) putsRestAway(words []string) bool {
	offered := p.block.items()
	return len(offered) > 0 && offered[0].is("choose") && slices.Equal(words[:3], []string{"put", "the", "rest"})
}

func (p phrase) lowerClause() {
	if !p.run.offered {
		p.now.offer = nil
	}
	clause.lower(p)
	p.clause++
}

func (p phrase) subjectOfDeed() {
	t := p.thing(0, players)
	p.refuseIf(p.run.offered, "a new subject after “may”")
	p.require(!p.says("each") || t.plural, "“each” of one player")
	p.run.bare = t.selected.is("you") || p.firstWord() == "they" || t.plural && !t.distributive
	p.actor = youThing()
	p.actor = p.actorOf(t)
}

// actorOf settles who acts. Each of several acts apart, so "their" is then the one at hand.
func (p phrase) actorOf(t thing) thing {
	if t.selected.is("you") {
		return t
	}
	if t.referent != nil && p.current(t).among != nil {
		return thing{kind: kind{sort: players, plural: true}, selected: p.current(t).among}
	}
	t.distributive = t.plural
	return p.settle(t)
}

// who is the actor of a verb that any number of players can do at once.
func (p phrase) who() *node { return p.actor.selected }

func (p phrase) oneActor() *node {
	p.refuseIf(p.actor.plural, "“"+p.firstWord()+"” for several players")
	return p.who()
}

// offerTo lowers what the actor may do. The clauses that follow in the list are part of it.
func (p phrase) offerTo(lower func()) {
	p.run.offered = true
	if p.actor.plural { // all decide before any acts (CR 101.4)
		p.offerToEach(lower)
		return
	}
	choice := p.emit(call("may", p.who()).with("do", list()))
	o := &offer{actor: p.who(), choice: choice, asked: true, block: p.block, sentence: p.sentences}
	p.now.open = &branch{how: onChoice, owner: choice, body: choice.arg("do"), from: p.clause, sentence: p.sentences}
	p.block = choice.arg("do")
	lower()
	p.now.offer = o
	p.askForItself(o) // and it may come to nothing
}

// offerToEach lowers what each of several players may do. In turn each says whether they will, and picks what they will
// act on; then all act (CR 101.4).
func (p phrase) offerToEach(lower func()) {
	p.refuseIf(p.follows("rest") && !p.follows("who"), "what players did who may have declined")
	willing, player, group := p.variable("willing"), p.variable("player"), p.who()
	p.emit(call("remember", willing, nothing()))
	agreed := list(call("remember", willing, or(willing, player)))
	asking := p.emit(call("for-each", player, group).with("do", list(call("may", player).with("do", agreed))))
	p.actor.selected = willing
	p.only(p.candidates(func(r *referent) bool {
		return r.now != nil && r.sort == players && !r.plural && r.now().among == group
	})).now = constant(memberOf(willing))
	p.offering = &offering{player: player, asking: asking, agreed: agreed}
	lower()
	p.offering, p.now.offer = nil, nil
	p.record("agreed", thing{}, constant(willing))
	p.record("asked", thing{}, constant(group))
}

// An offering is a choice that each of several players is being given.
type offering struct {
	player *node // the one at hand
	asking *node // the effect that goes through them
	agreed *node // what is done for one who will
}

// carriedOut lets "if you do" and "if you can't" ask whether an instruction acted on its one object.
func (p phrase) carriedOut(single bool, objects lazy) {
	if single && !p.actor.plural && !p.run.offered {
		p.now.offer = &offer{actor: p.who(), carried: objects, block: p.block, sentence: p.sentences}
	}
}

// counts lets "that many" mean the number of objects that an instruction acted on.
func (p phrase) counts(objects lazy) {
	if who := p.who(); p.actor.plural { // each has lost their own
		whose := pick(slices.ContainsFunc(p.outcomesOf("sacrificed"), func(o outcome) bool { return o.sentence == p.sentences }), "controlled-by", "owned-by")
		p.amounts = append(p.amounts, func() *node { return call("count", and(objects(), call(whose, memberOf(who)))) })
	} else {
		p.amounts = append(p.amounts, func() *node { return call("count", objects()) })
	}
}
