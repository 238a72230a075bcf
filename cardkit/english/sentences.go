package english

import "slices"

// sentence is what is known of the sentence at hand, and of the one before it.
type sentence struct {
	sentences       int // how many have begun
	firstClause     int // of the one at hand
	lastFirstClause int
	last            said
	now             said

	targeted      bool  // it declares a target
	fronted       *node // a duration at its head
	timed         bool  // it states a duration
	untimed       bool  // it makes an effect that has none
	saysThisWay   bool
	saysPrevented bool
	preventing    bool // it is in the block of a prevention effect
	saysRest      bool
	entering      bool    // it is carried out as this object enters
	damage        *node   // the latest damage effect
	becoming      []*node // the latest change of shape
	token         *node   // the latest token described
	delays        []delayed
	process       *node // what repeats all that has been said
	creation      *node // and the latest effect that creates any
	replacing     bool  // it says what happens instead of the sentence before
}

// said is what a sentence leaves for the next to build on.
type said struct {
	effects []*node
	block   *node // that holds them
	open    *branch
	offer   *offer
}

// A delayed is a block that is followed later, when the events up to one can't be looked up.
type delayed struct {
	block  *node
	events int
}

// A branch is a block that doesn't always run, and into which the next sentence may belong.
type branch struct {
	how      branching
	owner    *node // the node that has it, and that "otherwise" answers
	body     *node
	from     int  // the last clause before it
	sentence int  // in which its owner began
	trailing bool // its condition came after it
}

type branching uint8

const (
	onCondition branching = iota // "if you control an Elf, …"
	onPayment                    // "if you do, …"
	onChoice                     // "you may …"
	inPlace                      // "…, … instead"
	later                        // "… at the beginning of the next end step"
	watched                      // "whenever … this turn, …"
	triggered                    // "when you do, …"
)

// An offer is an instruction that "if you do" can ask about (CR 118.12).
type offer struct {
	actor    *node
	choice   *node // a node with do and else blocks
	carried  lazy  // otherwise, what it was done to
	block    *node // that holds it
	sentence int
	outer    *offer // the one that was asked about just before this, which was not
	asked    bool   // the actor may decline
	nested   bool   // it stands under a condition, so "if you don't" is also true where it was never offered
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
		replaces := p.last.open != nil && slices.Contains(p.text.words[p.tree.Start:saying.each(p)[0].tree.End], "instead")
		if p.last.block != p.block || p.last.open != nil && !replaces { // of an earlier paragraph, only "instead" can speak
			p.last = said{}
		}
		p.last.offer = nil
		for _, s := range saying.each(p) {
			s.lowerSentence()
		}
		p.block, p.targets = block, targets
	})

	does(body, "[<duration> ,] <clauses> [, where x is <amount>]", func(p phrase) {
		if p.fronted = duration.of(p); p.fronted.is("as-long-as") { // a later "it" may be what its condition is about
			p.clause++
		}
		p.defineX(func() { clauses.of(p) })
		p.refuseIf(p.fronted != nil && !p.block.mentions("lasting", "lasting:"), "a duration with nothing to last")
		p.fronted = nil
	})

	does(saying, "[then] <body>", func(p phrase) { body.of(p) })
	does(saying, "[then] if <condition> , <body>", func(p phrase) {
		p.conditionally(condition.of(p), func() { body.of(p) })
	})
	does(saying, "unless <party> <dues> , <body>", func(p phrase) {
		unless := p.unlessPaid()
		p.branch(onCondition, p.emit(unless), "do", func() { body.of(p) })
	})
	does(saying, "<delay> , <body>", func(p phrase) {
		p.delay(delaying.of(p), func() { body.of(p) })
		p.refuseIf(p.targeted, "a target of a delayed trigger")
	})
	does(saying, "for each 1 damage prevented this way , <body>", func(p phrase) {
		p.saysPrevented = true
		made := p.into(list(), func() { body.of(p) }).items()
		p.refuseIf(len(made) != 1 || !made[0].is("put-counters", "create-token"), "what follows from damage that is prevented")
		at := pick(made[0].is("put-counters"), 0, 1)
		made[0].args[at] = product(made[0].args[at], word("that-much"))
		p.emit(made[0])
	})
	does(saying, "if <party> (do | does | don't | doesn't | can't | pay) , <body>", lowerIfDone)
	does(saying, "when <party> (do | does) , <body>", lowerIfDone)
	does(saying, "if you (don't | didn't) put <thing> (into your hand | onto the battlefield) [this way] , <body>", func(p phrase) {
		t := p.thing(0, cards|permanents|unplaced)
		p.require(t.referent != nil, "a description that is read as a reference")
		p.refuseIf(t.referent.earlier == nil || t.zone != pick(p.says("hand"), hand, battlefield), "what was not put anywhere")
		p.unlessMoved(t.referent, func() { body.of(p) })
	})
	does(saying, "when <fact> , <body>", func(p phrase) { // CR 603.12
		holds := fact.of(p)
		p.require(p.saysThisWay, "a state that is read as a reflexive trigger")
		once := slices.Contains(p.text.words[p.tree.Start:body.each(p)[0].tree.Start], "more")
		p.refuseIf(!holds.is("exists") || p.outcomes[len(p.outcomes)-1].plural && !once, "a reflexive trigger for each of several things")
		p.reflexively(p.emit(call("if", holds)), "do")
	})
	does(saying, "otherwise , <body>", func(p phrase) {
		open := p.last.open
		if put := p.offeredForTheBattlefield(); put != nil { // the card stays where it is, for whichever reason
			p.unlessMoved(put, func() { body.of(p) })
			return
		}
		p.refuseIf(open == nil || open.how > onPayment || open.body != open.owner.arg("do") || open.owner.arg("else") != nil, "“otherwise” with no condition")
		p.refuseIf(p.last.offer != nil && p.last.offer.nested && p.last.offer.asked, "“otherwise” that has two candidates")
		p.refuseIf(isSecondCase(open.owner, p.last.block), "“otherwise” that has two candidates")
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

	delaying.is("at the beginning of (their | that player's) next <step>", func(p phrase) *node {
		found := p.candidates(func(r *referent) bool { return r.sort == players && !r.plural })
		player := p.current(p.recall(p.only(found)))
		p.refuseIf(!player.isVariable() && !player.is("that-player"), "a later step of a player who may change")
		return call("beginning-of", word(stepName.of(p)), player)
	})
	delaying.is("at the beginning of the next turn's upkeep", func(p phrase) *node { // this turn may have another yet
		seated, turns := p.variable("players"), p.variable("turns")
		p.emit(call("remember", seated, word("player")))
		p.emit(call("let", turns, call("turns-begun", seated)))
		return call("beginning-of", word("upkeep"), and(word("player"), where(call(">", call("turns-begun", seated), turns))))
	})
	for pattern, at := range map[string][2]string{
		"the beginning of the next end step": {"end", "player"}, "the beginning of your next end step": {"end", "you"},
		"the beginning of the next upkeep": {"upkeep", "player"}, "the beginning of your next upkeep": {"upkeep", "you"},
		"the beginning of the next cleanup step": {"cleanup", "player"}, "end of combat": {"end-of-combat", "player"},
		"the beginning of your next main phase": {"main", "you"},
	} {
		delaying.is("at "+pattern, func(phrase) *node { return call("beginning-of", word(at[0]), word(at[1])) })
	}
}
