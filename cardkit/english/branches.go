package english

import (
	"cmp"
	"slices"
	"strings"
)

// How one sentence depends on another.

// lowerSentence lowers a sentence and puts its effects where they belong.
func (p phrase) lowerSentence() {
	p.sentences++
	p.clause++
	first := p.clause
	p.lastFirstClause, p.firstClause = p.firstClause, first
	p.now, p.recalled, p.targeted, p.timed, p.untimed = said{}, nil, false, false, false
	p.saysRest, p.saysThisWay, p.saysPrevented = false, false, false
	effects := p.into(list(), func() { saying.lower(p) })
	p.refuseIf(p.timed && p.untimed, "a duration that may or may not hold for a whole sentence")
	if p.saysPrevented {
		p.ride(effects)
	} else if len(effects.args) > 0 {
		p.now.effects, p.now.block = effects.args, p.block
		if p.continues(effects.items(), first) {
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
	for _, d := range p.delays {
		p.refuseIf(d.block.contains(func(n *node) bool { return n.is("attached") || n.event > 0 && n.event <= d.events }), "an earlier event, spoken of at a later time")
	}
	if p.process != nil {
		p.closeProcess()
	}
	if p.last = p.now; p.now.open != nil && p.now.open.how == triggered { // the rest belongs to the reflexive trigger
		p.block, p.targets, p.last.open = p.now.open.body, p.now.open.body, nil
	}
}

// continues reports whether the sentence at hand belongs in the branch that the last one left open. It does if it
// speaks of something that exists only there; where nothing tells, it is refused. What the sentence brings up itself,
// from its first clause on, tells nothing.
func (p phrase) continues(effects []*node, first int) bool {
	const unclear = "a sentence that may or may not depend on the condition before it"
	open := p.last.open
	if open == nil {
		return false
	}
	if len(effects) == 1 && effects[0].is("shuffle") && open.body != nil { // it goes with the search
		return open.body.mentions("search") && open.how != inPlace
	}
	if len(effects) == 1 && effects[0].is("if") && effects[0].args[0].is("!") && p.saysThisWay && open.how <= onChoice { // true unless it was done
		return false
	}
	recalls := func(test func(r referent) bool) bool {
		return slices.ContainsFunc(p.recalled, func(r referent) bool { return r.introduced <= first && test(r) })
	}
	newThere := recalls(func(r referent) bool { return r.introduced > open.from })
	movedThere := recalls(func(r referent) bool { return r.earlier != nil && r.movedIn >= open.sentence })
	saidThere := recalls(func(r referent) bool { return r.clause > open.from })
	switch open.how {
	case onChoice:
		lasts := !slices.ContainsFunc(effects, func(n *node) bool { return !n.is("lasting", "delayed") })
		madeThere := movedThere || recalls(func(r referent) bool {
			return r.introduced > open.from && !r.isTarget && r.sort != players && !r.isSelf
		})
		if len(effects) == 1 && effects[0].is("if") && (effects[0].args[0].is("exists") && p.saysThisWay || effects[0].args[0].is("|")) { // it asks for itself
			return false
		}
		if said := p.text.words[p.tree.Start:p.tree.End]; slices.Contains(said, "each") && slices.Contains(said, "way") && !p.saysRest { // there are none unless it was done
			return false
		}
		movedFromBefore := recalls(func(r referent) bool {
			return r.earlier != nil && r.movedIn >= open.sentence && r.introduced <= open.from || r.isTarget
		})
		if madeThere && (!movedThere || !movedFromBefore && !p.follows("otherwise")) && p.firstWord() == "if" && !p.saysRest && !p.targeted {
			return true
		}
		p.refuseIf(!lasts && movedThere || open.body.mentions("search") && !open.body.mentions("shuffle"), unclear)
		p.refuseIf(newThere && !madeThere && recalls(func(r referent) bool { return r.isTarget }), unclear)
		return lasts && madeThere
	case watched:
		p.refuseIf(!newThere, "a sentence after a delayed trigger")
		return true
	case inPlace, later:
		if open.how == later && open.body != nil && movedThere && p.firstWord() == "if" && p.text.words[p.tree.Start+2] == "entered" {
			return true
		}
		p.refuseIf(newThere || movedThere, unclear)
		return false
	}
	p.refuseIf(!newThere && open.how == onPayment && p.firstWord() == "then" && len(effects) == 1 && effects[0].is("if"), unclear)
	if newThere || saidThere && open.how == onPayment && !p.saysRest {
		p.refuseIf(open.body != open.owner.arg("do") && recalls(func(r referent) bool { return r.introduced > open.from && r.isTarget }), unclear)
		return true
	}
	if movedThere && !p.saysRest && recalls(func(r referent) bool { return r.zone == battlefield && r.movedIn >= open.sentence }) && actsOnlyOnVariables(effects) {
		return true
	}
	sibling := open.how == onCondition && len(effects) == 1 && effects[0].is("if") && !movedThere
	apart := open.trailing || open.how == onCondition && p.firstWord() == "then"
	p.refuseIf(!sibling && !p.saysRest && (!apart || movedThere) && (!p.saysThisWay || len(effects) > 1 || !effects[0].is("if") || !effects[0].args[0].is("exists")), unclear)
	return false
}

// actsOnlyOnVariables reports whether some effects only change objects that variables hold, now or later.
func actsOnlyOnVariables(effects []*node) bool {
	return !slices.ContainsFunc(effects, func(n *node) bool {
		if n.is("lasting", "delayed") {
			return !actsOnlyOnVariables(n.arg("do").items())
		}
		return !n.is("affect", "sacrifice", "move") || !n.args[pick(n.is("sacrifice"), 1, 0)].isVariable()
	})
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

// offeredForTheBattlefield is the card that the last sentence has, on a condition, let you put onto the battlefield; or nil.
func (p phrase) offeredForTheBattlefield() *referent {
	put := p.candidates(func(r *referent) bool { return r.movedIn == p.sentences-1 && r.earlier != nil })
	if o := p.last.offer; o == nil || !o.nested || !o.asked || len(put) != 1 || put[0].zone != battlefield || put[0].plural || put[0].introduced > p.lastFirstClause {
		return nil
	}
	return put[0]
}

// unlessMoved lowers what happens if an object has not made its last move.
func (p phrase) unlessMoved(r *referent, lower func()) {
	missing := call("if", not(call("exists", p.current(r.thing()))))
	p.undoMoves(r.movedIn)
	if r.now != nil && r.zone == exile && isTheExiledCard(r.now()) { // some of several may be left
		missing = call("if", call("exists", r.now()))
	}
	p.refuseIf(p.last.open != nil && p.last.open.how != onCondition && p.last.open.how != onChoice, "a sentence that may or may not depend on the condition before it")
	p.last.open = nil
	p.branch(onCondition, p.emit(missing), "do", lower)
}

// delay lowers what happens at a later time (CR 603.7).
func (p phrase) delay(at *node, lower func()) {
	delayed, outer := call("delayed", at), p.events
	p.deferred = true
	p.branch(later, delayed, "do", lower)
	if o := p.now.offer; o != nil {
		o.nested = false // whatever asks about it belongs to the same later time
	}
	p.emitDelayed(delayed, outer)
}

// emitDelayed emits an effect whose block is followed later, and to which the next sentences may add.
func (p phrase) emitDelayed(effect *node, events int) {
	p.emit(p.pin(effect, events))
	p.delays = append(p.delays, delayed{effect.arg("do"), events})
}

func lowerIfDone(p phrase) {
	o, denied := p.last.offer, !p.says("do", "does", "pay")
	if o != nil && o.outer != nil && p.says("don't", "doesn't") {
		o = o.outer
	}
	p.require(o != nil || !list(p.last.effects...).mentions("may-play"), "“if you do” after a permission")
	if o == nil {
		o = p.lastAsOffer(denied)
	}
	p.refuseIf(o == nil, "“if you do” after an instruction that can't be asked about")
	p.refuseIf(p.onePlayer(party.of(p)).String() != o.actor.String(), "“if you do” of another player")
	if put := p.offeredForTheBattlefield(); put != nil && p.says("don't") {
		p.unlessMoved(put, func() { body.of(p) })
		return
	}
	p.refuseIf(denied && o.nested || p.says("can't") && o.choice != nil, "“if you don't” that has two meanings")
	label := "do"
	if o.choice == nil {
		o.choice = call("if", negatedIf(denied, call("exists", o.carried())))
		o.block.args = append(o.block.args, o.choice)
	} else if denied != o.choice.is("unless") {
		label = "else"
	}
	if o.choice.is("may") { // only the first pick tells whether it may be chosen
		picks := o.choice.arg("do").items()
		p.refuseIf(len(picks) > 2 && picks[0].is("choose") && picks[1].is("choose") && !picks[1].mentions("up-to:", "any-number") && picks[2].mentions(picks[1].args[1].head) &&
			picks[2].mentions(picks[0].args[1].head) && picks[2].is("move"), "“if you do” after two picks, of which one may be impossible")
	}
	if !p.says("when") {
		o.asCost()
	}
	if denied {
		p.undoMoves(o.sentence)
		p.forgetSpell()
	}
	if o.choice.is("unless") && label == "else" { // CR 118.12a
		*o.choice, label = *call("may-pay", o.choice.args[:2]...).with("else", o.choice.arg("do")), "do"
	}
	if !p.says("when") {
		before := len(cmp.Or(o.choice.arg(label), list()).args)
		p.branch(onPayment, o.choice, label, func() { body.of(p) })
		p.now.effects, p.now.block = p.now.open.body.args[before:], p.now.open.body
		if p.now.open.sentence = o.sentence; p.now.offer == nil && !denied {
			p.now.offer = o
		} else if !denied && !p.now.offer.asked {
			p.now.offer.outer = o
		}
		return
	}
	p.reflexively(o.choice, label)
}

// lastAsOffer is the last instruction as something to ask about, if it can be told whether it was followed (CR 118.12).
func (p phrase) lastAsOffer(denied bool) *offer {
	effects := list(p.last.effects...).items()
	if len(effects) == 0 || p.last.open != nil && p.last.open.body != p.last.block {
		return nil
	}
	o := &offer{actor: you(), block: p.last.block, sentence: p.sentences - 1}
	one := func(n *node) bool { return n.is("this", "attached", "that-object") || n.isVariable() }
	switch last := effects[len(effects)-1]; {
	case last.is("remove-counters") && last.arg("count").is("1") && one(last.args[0]):
		o.carried = func() *node { return and(you(), where(call(">", p.result(last, "removed")(), integer(0)))) }
	case denied:
		return nil
	case last.is("put-counters") && one(last.args[2]) && !last.args[0].is("0") && len(last.args[0].args) == 0:
		o.carried = constant(and(last.args[2], word("permanent")))
	case last.is("tap") && one(last.args[0]) && len(p.outcomesOf("tapped")) > 0:
		o.carried = constant(and(last.args[0], word("tapped")))
	case last.is("attach") && one(last.args[0]):
		o.carried = constant(and(last.args[0], call("attached-to", last.args[1])))
	case last.is("lasting") && len(last.arg("do").args) == 1 && last.arg("do").args[0].is("affect") && last.mentions("controller") && !last.mentions("gain"):
		affect := last.arg("do").args[0]
		o.actor = affect.arg("do").args[0].args[0]
		o.carried = constant(and(affect.args[0], word("permanent"), call("controlled-by", o.actor)))
	case last.is("surveil", "scry", "add-mana", "create-token", "draw", "roll-die") && last.args[0].is("you"):
		o.carried = constant(you())
	default:
		return nil
	}
	return o
}

// reflexively lowers p's body as a reflexive trigger in a block of a node (CR 603.12).
func (p phrase) reflexively(owner *node, label string) {
	p.branch(triggered, owner, label, func() {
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

// isSecondCase reports whether an effect of a block asks about the same object as the one before it, so that "otherwise" may answer both.
func isSecondCase(effect, block *node) bool {
	asks := func(n *node) bool { return n.is("if") && n.args[0].is("is") }
	if block == nil || !asks(effect) {
		return false
	}
	at := slices.Index(block.args, effect)
	return at > 0 && asks(block.args[at-1]) && block.args[at-1].args[0].args[0].String() == effect.args[0].args[0].String()
}

// readsTooSoon reports whether an ability reads, outside a delayed trigger, a variable that only that trigger sets.
func readsTooSoon(ability *node) bool {
	return ability.contains(func(delayed *node) bool {
		return delayed.is("delayed") && delayed.contains(func(set *node) bool {
			var outside func(n *node) bool
			outside = func(n *node) bool {
				return n != delayed && (n.is(set.args[0].head) || slices.ContainsFunc(n.args, outside))
			}
			return set.is("as:") && strings.HasPrefix(set.args[0].head, "$") && outside(ability)
		})
	})
}
