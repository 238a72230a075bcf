package english

import "slices"

// sentence is what is known of the sentence at hand, and of the one before it.
type sentence struct {
	sentences int // how many have begun
	last      said
	now       said

	targeted    bool  // it declares a target
	fronted     *node // a duration at its head
	timed       bool  // it states a duration
	untimed     bool  // it makes an effect that has none
	saysThisWay bool
	saysRest    bool
	entering    bool    // it is carried out as this object enters
	damage      *node   // the latest damage effect
	becoming    []*node // the latest change of shape
	token       *node   // the latest token described
	replacing   bool    // it says what happens instead of the sentence before
}

// said is what a sentence leaves for the next to build on.
type said struct {
	effects []*node
	block   *node // that holds them
	open    *branch
	offer   *offer
}

// A branch is a block that doesn't always run, and into which the next sentence may belong.
type branch struct {
	how      branching
	owner    *node // the node that has it, and that "otherwise" answers
	body     *node
	from     int // the last clause before it
	sentence int // in which its owner began
}

type branching uint8

const (
	onCondition branching = iota // "if you control an Elf, …"
	onPayment                    // "if you do, …"
	onChoice                     // "you may …"
	inPlace                      // "…, … instead"
	later                        // "… at the beginning of the next end step"
	triggered                    // "when you do, …"
)

// An offer is an instruction that "if you do" can ask about (CR 118.12).
type offer struct {
	actor    *node
	choice   *node // a node with do and else blocks
	carried  lazy  // otherwise, what it was done to
	block    *node // that holds it
	sentence int
	outer *offer // the one that was asked about just before this, which was not
	asked    bool // the actor may decline
	nested   bool // it stands under a condition, so "if you don't" is also true where it was never offered
}

var (
	passage  = newCategory[done]("passage")
	saying   = newCategory[done]("sentence")
	body     = newCategory[done]("body") // clauses, with a duration before them and X defined after
	delaying = newCategory[*node]("delay")
)

func init() {
	does(passage, "<sentence> . {<sentence> .}", func(p phrase) {
		block, targets := p.block, p.targets
		if p.last.block != p.block || p.last.open != nil { // of an earlier paragraph, only "instead" can speak
			p.last = said{}
		}
		p.last.offer = nil
		for _, s := range saying.each(p) {
			s.lowerSentence()
		}
		p.block, p.targets = block, targets
	})

	does(body, "[<duration> ,] <clauses> [, where x is <amount> [, then <clauses>]]", func(p phrase) {
		p.fronted = duration.of(p)
		p.defineX(func() { clauses.of(p) })
		if more := clauses.each(p)[1:]; len(more) > 0 {
			p.refuseIf(p.now.open != nil, "a list that goes on after a choice")
			p.clause++
			clauses.lower(more[0])
		}
		p.refuseIf(p.fronted != nil && !p.block.mentions("lasting"), "a duration with nothing to last")
		p.fronted = nil
	})

	does(saying, "[then] <body>", func(p phrase) { body.of(p) })
	does(saying, "[then] if <condition> , <body>", func(p phrase) {
		p.conditionally(condition.of(p), func() { body.of(p) })
	})
	does(saying, "unless <party> <payment> , <body>", func(p phrase) {
		unless := p.unlessPaid()
		p.branch(onCondition, p.emit(unless), "do", func() { body.of(p) })
	})
	does(saying, "<delay> , <body>", func(p phrase) {
		p.delay(delaying.of(p), func() { body.of(p) })
		p.refuseIf(p.targeted, "a target of a delayed trigger")
	})
	does(saying, "((when | whenever) <event> this turn | until end of turn , whenever <event>) , <body>", lowerWatch)
	does(saying, "for each <description> , <body>", lowerForEach)
	does(saying, "if <party> (do | does | don't | doesn't | can't) , <body>", lowerIfDone)
	does(saying, "when <party> (do | does) , <body>", lowerIfDone)
	does(saying, "if you don't put <thing> (into your hand | onto the battlefield) , <body>", func(p phrase) {
		t := p.thing(0, cards|permanents)
		p.refuseIf(t.referent == nil || t.referent.movedIn != p.sentences-1 || t.zone != zone(p.text.words[body.each(p)[0].tree.Start-2]), "what was not put anywhere")
		missing := call("if", not(call("exists", p.current(t))))
		p.undoMoves(p.sentences - 1)
		p.refuseIf(p.last.open != nil && p.last.open.how != onCondition && p.last.open.how != onChoice, "a sentence that may or may not depend on the condition before it")
		p.last.open = nil
		p.branch(onCondition, p.emit(missing), "do", func() { body.of(p) })
	})
	does(saying, "otherwise , <body>", func(p phrase) {
		open := p.last.open
		p.refuseIf(open == nil || open.how > onPayment || open.body != open.owner.arg("do") || open.owner.arg("else") != nil, "“otherwise” with no condition")
		p.refuseIf(p.last.offer != nil && p.last.offer.nested && p.last.offer.asked, "“otherwise” that has two candidates")
		p.undoMoves(open.sentence)
		if open.owner.is("if") { // nothing is known of a target that has become illegal (CR 608.2b)
			p.refuseIf(slices.ContainsFunc(p.referents, func(r *referent) bool { return r.isTarget }) && len(p.targets.args) > 1 && p.targets.args[1].is("target"),
				"“otherwise” among several targets")
		}
		p.branch(open.how, open.owner, "else", func() { body.of(p) })
	})
	does(saying, "if <condition> , (<body> instead | instead <body>)", func(p phrase) {
		p.instead(func() (holds *node) {
			holds = condition.of(p)
			p.clause++
			body.of(p)
			return holds
		})
	})
	does(saying, "<body> instead if <condition>", func(p phrase) {
		p.instead(func() *node {
			body.of(p)
			p.clause++
			return condition.of(p)
		})
	})

	for pattern, at := range map[string][2]string{
		"the beginning of the next end step": {"end", "player"}, "the beginning of your next end step": {"end", "you"},
		"the beginning of the next [turn's] upkeep": {"upkeep", "player"}, "the beginning of your next upkeep": {"upkeep", "you"},
		"the beginning of the next cleanup step": {"cleanup", "player"}, "end of combat": {"end-of-combat", "player"},
		"the beginning of your next main phase": {"main", "you"},
	} {
		delaying.is("at "+pattern, func(phrase) *node { return call("beginning-of", word(at[0]), word(at[1])) })
	}
}

// lowerSentence lowers a sentence and puts its effects where they belong.
func (p phrase) lowerSentence() {
	p.sentences++
	p.clause++
	p.now, p.recalled, p.targeted, p.timed, p.untimed = said{}, nil, false, false, false
	p.saysRest, p.saysThisWay = false, false
	effects := p.into(list(), func() { saying.lower(p) })
	p.refuseIf(p.timed && p.untimed, "a duration that may or may not hold for a whole sentence")
	if len(effects.args) > 0 {
		p.now.effects, p.now.block = effects.args, p.block
		if p.continues(effects.items()) {
			p.now.block = p.last.open.body
			if p.now.open == nil {
				p.now.open = p.last.open
			}
			if p.now.offer == nil && p.last.open.how == onPayment {
				p.now.offer = p.last.offer
			}
		}
		p.now.block.args = append(p.now.block.args, effects.args...)
		if p.now.offer != nil && p.now.offer.block == effects {
			p.now.offer.block = p.now.block
		}
	}
	if p.last = p.now; p.now.open != nil && p.now.open.how == triggered { // the rest belongs to the reflexive trigger
		p.block, p.targets, p.last.open = p.now.open.body, p.now.open.body, nil
	}
}

// continues reports whether the sentence at hand belongs in the branch that the last one left open. It does if it
// speaks of something that exists only there; where nothing tells, it is refused.
func (p phrase) continues(effects []*node) bool {
	const unclear = "a sentence that may or may not depend on the condition before it"
	open := p.last.open
	if open == nil {
		return false
	}
	if len(effects) == 1 && effects[0].is("shuffle") && open.body != nil { // it goes with the search
		return open.body.mentions("search") && open.how != inPlace
	}
	recalls := func(test func(r referent) bool) bool { return slices.ContainsFunc(p.recalled, test) }
	newThere := recalls(func(r referent) bool { return r.introduced > open.from })
	movedThere := recalls(func(r referent) bool { return r.earlier != nil && r.movedIn >= open.sentence })
	saidThere := recalls(func(r referent) bool { return r.clause > open.from })
	switch open.how {
	case onChoice:
		lasts := !slices.ContainsFunc(effects, func(n *node) bool { return !n.is("lasting", "delayed") })
		madeThere := movedThere || recalls(func(r referent) bool {
			return r.introduced > open.from && !r.isTarget && r.sort != players && !r.isSelf
		})
		if len(effects) == 1 && effects[0].is("if") && effects[0].args[0].is("exists") && p.saysThisWay { // false unless it was done
			return false
		}
		if madeThere && !movedThere && p.firstWord() == "if" && !p.saysRest && !p.targeted {
			return true
		}
		p.refuseIf(!lasts && movedThere || open.body.mentions("search") && !open.body.mentions("shuffle"), unclear)
		p.refuseIf(newThere && !madeThere && recalls(func(r referent) bool { return r.isTarget }), unclear)
		return lasts && madeThere
	case inPlace, later:
		p.refuseIf(newThere || movedThere, unclear)
		return false
	}
	if newThere || saidThere && open.how == onPayment && !p.saysRest {
		p.refuseIf(open.body != open.owner.arg("do") && recalls(func(r referent) bool { return r.introduced > open.from && r.isTarget }), unclear)
		return true
	}
	sibling := open.how == onCondition && len(effects) == 1 && effects[0].is("if") && !movedThere
	p.refuseIf(!sibling && !p.saysRest, unclear)
	return false
}

// branch lowers a block of a node, which the next sentence may go on with.
func (p phrase) branch(how branching, owner *node, label string, lower func()) {
	if owner.arg(label) == nil {
		owner.with(label, list())
	}
	p.clause++
	open := &branch{how: how, owner: owner, body: owner.arg(label), from: p.clause, sentence: p.sentences}
	p.now.open, p.now.offer = nil, nil
	p.into(open.body, lower)
	if p.now.offer != nil {
		p.now.offer.nested = true
	}
	p.now.open = open
}

func (p phrase) conditionally(holds *node, lower func()) {
	p.branch(onCondition, p.emit(call("if", holds)), "do", lower)
}

// delay lowers what happens at a later time (CR 603.7).
func (p phrase) delay(at *node, lower func()) {
	delayed, outer := call("delayed", at), p.events
	p.branch(later, delayed, "do", lower)
	p.now.offer = nil
	p.emit(p.pin(delayed, outer))
}

// lowerWatch reads a delayed trigger that lasts for the turn.
func lowerWatch(p phrase) {
	outer := p.events
	p.events++
	p.amounts = nil
	known := slices.Clone(p.referents)
	e := trigger.of(p)
	p.refuseIf(e.oneOrMore || e.when != nil || p.host != nil, "a delayed trigger with a condition")
	p.targeted = false
	delayed := call("delayed", e.pattern).with("lasting", word("this-turn"))
	p.refuseIf(p.says("when") && !e.pattern.is("dies", "leaves"), "a delayed trigger that happens once in a turn")
	p.branch(onPayment, delayed, "do", func() { body.of(p) })
	p.refuseIf(p.targeted, "a target of a delayed trigger")
	p.now.offer, p.referents = nil, known
	p.refuseIf(p.tree.End+1 < len(p.text.words), "a sentence after a delayed trigger")
	p.emit(p.pin(delayed, outer))
}

// lowerForEach reads "for each …, …" where it is only a way to count tokens, or to copy several things.
func lowerForEach(p phrase) {
	d, known := p.description(false), len(p.recalled)
	p.require(d.singular && (d.sort != cards || d.place != nil), "a plural after “each”")
	group := d.selector()
	d.plural = false
	p.mention(&referent{kind: d.kind, now: constant(memberOf(group))})
	made := p.into(list(), func() { body.of(p) }).items()
	p.referents[len(p.referents)-1].plural = true // the tokens
	if len(made) == 1 && made[0].is("create-copy") && made[0].args[1].among == group {
		made[0].args[1] = group
		p.emit(made[0])
		return
	}
	p.refuseIf(len(made) != 1 || !made[0].is("create-token") || len(p.recalled) > known || !made[0].args[0].is("you"), "an instruction for each of several things")
	made[0].args[1] = product(made[0].args[1], call("count", group))
	p.emit(made[0])
}

func lowerIfDone(p phrase) {
	o, denied := p.last.offer, !p.says("do", "does")
	if o != nil && o.outer != nil && p.says("don't", "doesn't") {
		o = o.outer
	}
	p.refuseIf(o == nil, "“if you do” after an instruction that can't be asked about")
	p.refuseIf(p.onePlayer(party.of(p)).String() != o.actor.String(), "“if you do” of another player")
	p.refuseIf(denied && o.nested || p.says("can't") && o.choice != nil, "“if you don't” that has two meanings")
	label := "do"
	if o.choice == nil {
		o.choice = call("if", negatedIf(denied, call("exists", o.carried())))
		o.block.args = append(o.block.args, o.choice)
	} else if denied != o.choice.is("unless") {
		label = "else"
	}
	o.asCost()
	if denied {
		p.undoMoves(o.sentence)
	}
	if o.choice.is("unless") && label == "else" { // CR 118.12a
		*o.choice, label = *call("may-pay", o.choice.args[:2]...).with("else", o.choice.arg("do")), "do"
	}
	if !p.says("when") {
		p.branch(onPayment, o.choice, label, func() { body.of(p) })
		if p.now.open.sentence = o.sentence; p.now.offer == nil && !denied {
			p.now.offer = o
		} else if !denied && !p.now.offer.asked {
			p.now.offer.outer = o
		}
		return
	}
	p.branch(triggered, o.choice, label, func() { // CR 603.12
		p.emit(word("reflexive").with("do", p.apart(func() { body.of(p) })))
		p.refuseIf(p.now.open != nil && p.tree.End+1 < len(p.text.words) && p.now.offer == nil, "a sentence after a condition in a reflexive trigger")
	})
	all := p.now.open.body.args
	p.now.open.body = all[len(all)-1].arg("do")
}

// asCost makes a discard that is asked about a cost, which no effect causes (CR 118.12).
func (o *offer) asCost() {
	if !o.choice.is("may") {
		return
	}
	if effects := o.choice.arg("do").items(); len(effects) == 1 && effects[0].is("discard") && len(effects[0].args) == 2 {
		discard := effects[0] // which may yet be given its variable
		*o.choice = *call("may-pay", o.actor, list(discard))
		*discard = *word("discard").with("count", discard.args[1])
	}
}

// instead lowers a sentence that, on a condition, takes the place of the last one (CR 614.15).
func (p phrase) instead(lower func() (holds *node)) {
	last := p.last
	if last.open != nil && len(last.effects) == 1 && last.effects[0].is("unless") {
		last.open = nil
	}
	p.refuseIf(last.open != nil && last.open.body != last.block || len(last.effects) == 0, "“instead” of a sentence with a choice or condition")
	p.undoMoves(p.sentences - 1)
	choice := call("if", nothing())
	p.replacing = true
	p.branch(inPlace, choice, "do", func() { choice.args[0] = lower() })
	p.replacing = false
	p.now.open.sentence--
	old, fresh := actsOf(list(last.effects...)), actsOf(choice.arg("do"))
	covers := !slices.ContainsFunc(old, func(act string) bool { return !slices.Contains(fresh, act) }) && len(fresh) >= len(old)
	p.refuseIf(p.targeted || len(old) > 1 && !covers, "“instead” of part of a sentence")
	p.refuseIf(last.open != nil && p.tree.End+1 < len(p.text.words), "a sentence after “instead” under a condition")
	at := slices.Index(last.block.args, last.effects[0])
	last.block.args = slices.Replace(last.block.args, at, at+len(last.effects), choice.with("else", list(last.effects...)))
}

// actsOf lists what a block does.
func actsOf(block *node) (acts []string) {
	for _, n := range block.items() {
		switch {
		case n.is("choose", "remember", "let"):
		case n.is("lasting", "affect", "together"):
			acts = append(acts, actsOf(n.arg("do"))...)
		default:
			acts = append(acts, n.head)
		}
	}
	return acts
}
