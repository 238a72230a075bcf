package english

import "slices"

// How one sentence depends on another.

// lowerSentence lowers a sentence and puts its effects where they belong.
func (p phrase) lowerSentence() {
	p.sentences++
	p.clause++
	first := p.clause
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
	p.refuseIf(!newThere && open.how == onPayment && p.firstWord() == "then" && len(effects) == 1 && effects[0].is("if"), unclear)
	if newThere || saidThere && open.how == onPayment && !p.saysRest {
		p.refuseIf(open.body != open.owner.arg("do") && recalls(func(r referent) bool { return r.introduced > open.from && r.isTarget }), unclear)
		return true
	}
	if movedThere && !p.saysRest && recalls(func(r referent) bool { return r.zone == battlefield && r.movedIn >= open.sentence }) && actsOnlyOnVariables(effects) {
		return true
	}
	sibling := open.how == onCondition && len(effects) == 1 && effects[0].is("if") && !movedThere
	p.refuseIf(!sibling && !p.saysRest && (!open.trailing || movedThere), unclear)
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

// delay lowers what happens at a later time (CR 603.7).
func (p phrase) delay(at *node, lower func()) {
	delayed, outer := call("delayed", at), p.events
	p.deferred = true
	p.branch(later, delayed, "do", lower)
	p.now.offer = nil
	p.emit(p.pin(delayed, outer))
}

func lowerIfDone(p phrase) {
	o, denied := p.last.offer, !p.says("do", "does", "pay")
	if o != nil && o.outer != nil && p.says("don't", "doesn't") {
		o = o.outer
	}
	p.require(o != nil || !list(p.last.effects...).mentions("may-play"), "“if you do” after a permission")
	if o == nil && !denied {
		o = p.sureToBeDone()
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
		p.forgetSpell()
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
	p.reflexively(o.choice, label)
}

// sureToBeDone is the last instruction as something to ask about, if it is one that you begin whatever comes of it (CR 118.12).
func (p phrase) sureToBeDone() *offer {
	effects := list(p.last.effects...).items()
	if len(effects) == 0 || p.last.open != nil {
		return nil
	}
	o := &offer{actor: you(), block: p.last.block, sentence: p.sentences - 1}
	switch last := effects[len(effects)-1]; {
	case last.is("put-counters") && last.args[0].is("1") && (last.args[2].is("this") || last.args[2].isVariable()):
		o.carried = constant(and(last.args[2], word("permanent")))
	case last.is("surveil", "scry", "add-mana", "create-token", "draw") && last.args[0].is("you"):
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
	p.refuseIf(p.targeted && (!p.ability.is("spell") || !asksWhatWasPaid(choice.args[0])) || len(old) > 1 && !covers, "“instead” of part of a sentence")
	p.refuseIf(last.open != nil && p.tree.End+1 < len(p.text.words), "a sentence after “instead” under a condition")
	if first := last.effects[0]; first.is("remember") && choice.mentions(first.args[0].head) { // the group is the same either way
		last.effects = last.effects[1:]
	}
	at := slices.Index(last.block.args, last.effects[0])
	last.block.args = slices.Replace(last.block.args, at, at+len(last.effects), choice.with("else", list(last.effects...)))
}

// actsOf lists what a block does.
func actsOf(block *node) (acts []string) {
	for _, n := range block.items() {
		switch {
		case n.is("choose", "remember", "let"), n.is("lasting") && n.args[0].is("this-resolution"):
		case n.is("lasting", "affect", "together"):
			acts = append(acts, actsOf(n.arg("do"))...)
		default:
			acts = append(acts, n.head)
		}
	}
	return acts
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
