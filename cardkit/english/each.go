package english

import "slices"

// "For each …": an instruction that is followed for several things, and at once wherever that can be (CR 608.2f).

func init() {
	does(body, "for each (<description> | of <thing>) , <body>", lowerForEach)
	does(body, "for each (color | [nonland] card type | permanent type) , <body>", lowerForEachTrait)
	does(deed, "face~ a villainous choice — <clauses> , or <clauses>", func(p phrase) { // CR 701.55
		who, known := p.who(), p.referents
		if p.actor.plural {
			who = p.variable("player")
			p.referents = slices.DeleteFunc(slices.Clone(known), func(r *referent) bool { return r.sort == players })
			p.someone(who)
		}
		var ways []*node
		p.clause++
		p.eachApart(clauses.each(p), func(_ int, way phrase) { ways = append(ways, p.into(list(), func() { clauses.lower(way) })) })
		p.refuseIf(p.targeted && p.sentences > 1 || !p.endsItsPart(), "a sentence after a villainous choice")
		choice := oneOfThese(who, ways...).flag("all", true)
		if p.referents = known; p.actor.plural {
			choice = call("for-each", who, p.who()).with("do", list(choice))
		}
		p.emit(choice)
		p.now.open, p.now.offer = nil, nil
	})
}

// A round is what is said for one of several things.
type round struct {
	member, group *node
	effects       *node
	of            sort
	gone          bool // they have left their zone
}

func lowerForEach(p phrase) {
	r, k := p.eachOne()
	known, outcomes, targets := len(p.referents), len(p.outcomes), 0
	if p.targets != nil {
		targets = len(p.targets.args)
	}
	member := p.mention(&referent{kind: k, now: constant(r.member), isMember: true})
	p.clause++
	r.effects = p.into(list(), func() { body.of(p) })
	p.now.open, p.now.offer = nil, nil
	p.referents = slices.DeleteFunc(p.referents, func(other *referent) bool { return other == member })
	p.amounts = append(p.amounts, nil)

	var loop *node
	switch n := call("count", r.group); {
	case p.targets != nil && slices.ContainsFunc(p.targets.args, r.isTargetOfMember) && len(p.targets.args) > targets:
		p.targetEach(r)
	case r.isAgain(p.targets):
		loop = p.emit(call("repeat", p.variable("left"), n).with("do", r.effects))
	case !r.effects.mentions(r.member.head) && scale(r.effects, n), r.actOnAll(), r.byController(), r.castAny():
		p.block.args = append(p.block.args, r.effects.args...)
	default:
		loop = p.goThrough(r)
	}
	for _, made := range p.referents[min(known, len(p.referents)):] {
		made.now, made.was = p.gathered(loop, made.now, r), nil
		made.plural = made.plural || !made.isTarget || made.sort != players
	}
	for i := outcomes; i < len(p.outcomes); i++ {
		o := &p.outcomes[i]
		o.plural, o.objects = true, p.gathered(pick(o.participle == "searched", nil, loop), o.objects, r)
	}
}

// eachOne lowers what follows "for each".
func (p phrase) eachOne() (r round, k kind) {
	if described.in(p) {
		p.eachOf = true
		d := p.description(false)
		p.eachOf = false
		p.require(d.singular && (d.sort != cards || d.place != nil), "a plural after “each”")
		p.refuseIf(d.ofOnePlayer, severalOfOne)
		r.group, r.gone, k = d.selector(), d.stale, d.kind
	} else {
		t := p.thing(0, objects|players)
		p.require(t.referent != nil && t.plural, "“each” of one object")
		r.group, r.gone, k = p.lastKnown(t), t.referent.wasIn == battlefield && t.zone != battlefield, t.kind
		if r.gone {
			if k.sort = permanents; !t.referent.isTarget { // targets count even if they stayed
				r.group = call("former", p.current(t))
			}
		}
	}
	k.plural = false
	r.member, r.of = p.variable("each"), k.sort
	return r, k
}

// gathered is what a selector of one round comes to for all of them.
func (p phrase) gathered(loop *node, one lazy, r round) lazy {
	if one == nil {
		return nil
	}
	var all *node
	return func() *node {
		switch each := one(); {
		case all != nil:
		case loop == nil || !each.contains(func(n *node) bool { return n.isVariable() && loop.mentions(n.head) }):
			all = substituted(each, r.member.head, r.group)
		default:
			all = p.variable("all")
			block := list(p.targets, p.block, p.last.block).parentOf(loop)
			p.refuseIf(block == nil, "what was done for each of several things")
			block.args = slices.Insert(block.args, slices.Index(block.args, loop), call("remember", all, nothing()))
			inner := loop.arg("do")
			if rounds := inner.args[0]; rounds.is("repeat") {
				inner = rounds.arg("do")
			}
			inner.args = append(inner.args, call("remember", all, or(all, each)))
		}
		return all
	}
}

// isAgain reports whether a round is what you have done once already, for each player who has done it after you.
func (r round) isAgain(ability *node) bool {
	if ability == nil || !r.group.mentions("$willing") || r.effects.mentions(r.member.head) {
		return false
	}
	first, now := ability.items(), r.effects.items()
	return len(first) > 0 && len(now) > 0 && first[0].is(now[0].head)
}

func (r round) isTargetOfMember(n *node) bool { return n.is("target") && n.mentions(r.member.head) }

// objectAt gives, for the effects that treat all their objects alike, which argument those are.
var objectAt = map[string]int{"move": 0, "destroy": 0, "tap": 0, "untap": 0, "discard-cards": 0, "create-copy": 1, "put-counters": 2, "affect": 0, "may-play": 1, "goad": 0}

// onlyActsOn reports whether a variable stands in some effects only as what such effects act on.
func onlyActsOn(n, v *node) bool {
	at, alike := objectAt[n.head]
	for i, a := range n.args {
		if a.is(v.head) && (!alike || i != at) || !onlyActsOn(a, v) {
			return false
		}
	}
	return true
}

// targetEach gives each player a target of their own, on all of which the effects then act.
func (p phrase) targetEach(r round) {
	slots := slices.DeleteFunc(slices.Clone(p.targets.args), func(n *node) bool { return !r.isTargetOfMember(n) })
	slot := slots[0]
	v, owner := slot.args[0], slot.args[1].parentOf(r.member)
	single := len(slot.args) == 2 || len(slot.args) == 3 && slot.arg("up-to").is("1")
	p.refuseIf(len(slots) > 1 || r.of != players || !single || !owner.is("controlled-by", "of:") || r.effects.mentions(r.member.head) || !onlyActsOn(r.effects, v) ||
		r.group.mentions("where"), "a target for each of several things")
	slot.args[1] = substituted(slot.args[1], r.member.head, r.group)
	slot.with("per", r.group)
	for _, effect := range r.effects.args {
		if !effect.is("may") {
			p.refuseIf(effect.head != "" && !effect.mentions(v.head), "an instruction for each of several things")
			p.emit(effect)
			continue
		}
		some := p.variable("chosen")
		p.emit(call("choose", effect.args[0], some, v).flag("any-number", true))
		effect.rewrite(func(n *node) *node { return pick(n.is(v.head), some, nil) })
		p.block.args = append(p.block.args, effect.arg("do").args...)
	}
}

// actOnAll has the one effect of a round act on the whole group, if it treats all alike.
func (r round) actOnAll() bool {
	effects := r.effects.items()
	if len(effects) != 1 || effects[0].is("may", "if", "unless", "one-of", "may-pay") || !effects[0].mentions(r.member.head) || !onlyActsOn(effects[0], r.member) {
		return false
	}
	effects[0].rewrite(func(n *node) *node { return pick(n.is(r.member.head), r.group, nil) })
	return true
}

// castAny lets the cards that may each be cast be cast in any order.
func (r round) castAny() bool {
	effects := r.effects.items()
	if len(effects) != 1 || !effects[0].is("cast") || !effects[0].mentions("optional") || !effects[0].args[1].is(r.member.head) || effects[0].args[0].mentions(r.member.head) {
		return false
	}
	effects[0].flag("any-number", true).args[1] = r.group
	return true
}

// isController reports whether a selector is the player whose a member is, and gives the selector for what is theirs.
func (r round) isController(n *node) (relation string, ok bool) {
	return pick(n.is("owner-of"), "owned-by", "controlled-by"), n.is("controller-of", "owner-of") && n.args[0].is(r.member.head)
}

// isTheirs reports whether an effect is followed by a member's controller, and says nothing else of the member.
func (r round) isTheirs(effect *node) bool {
	var otherwise func(n *node) bool
	otherwise = func(n *node) bool {
		_, theirs := r.isController(n)
		return !theirs && (n.is(r.member.head) || slices.ContainsFunc(n.args, otherwise))
	}
	_, theirs := r.isController(effect.args[0])
	return theirs && !otherwise(effect)
}

// byController turns what the controller of each does into what each controller does, for as many as they have.
func (r round) byController() bool {
	effects := r.effects.items()
	if len(effects) != 1 || !effects[0].is("create-token", "draw", "gain-life", "lose-life", "mill", "discard") {
		return false
	}
	effect := effects[0]
	relation, ok := r.isController(effect.args[0])
	if !ok || list(effect.args[1:]...).mentions(r.member.head) {
		return false
	}
	effect.args[0], effect.args[1] = call(effect.args[0].head, r.group), product(effect.args[1], call("count", and(r.group, call(relation, it()))))
	return true
}

// amountAt gives, for the effects that can be followed several times over at once, which argument says how much.
var amountAt = map[string]int{"create-token": 1, "draw": 1, "gain-life": 1, "lose-life": 1, "mill": 1, "discard": 1, "get-energy": 1, "damage": 1, "put-counters": 0}

// scale makes effects do at once what they would do if followed so many times, if it can.
func scale(block, times *node) bool {
	effects := block.items()
	if len(effects) > 0 && effects[0].is("choose", "search", "sacrifice") {
		return scalePicks(effects, times)
	}
	boost := func(n *node) *node {
		if n.is("lasting") && len(n.arg("do").args) == 1 && n.arg("do").args[0].is("affect") {
			if changes := n.arg("do").args[0].arg("do").args; len(changes) == 1 && changes[0].is("boost") {
				return changes[0]
			}
		}
		return nil
	}
	if slices.ContainsFunc(effects, func(n *node) bool {
		_, ok := amountAt[n.head]
		return !ok && boost(n) == nil && (!n.is("add-mana") || len(n.args) > 2 || len(n.args[1].args) > 1)
	}) || len(effects) > 1 && !times.contains((*node).isVariable) && !times.mentions("in") {
		return false
	}
	for _, n := range effects {
		switch b := boost(n); {
		case b != nil:
			b.args[0], b.args[1] = product(b.args[0], times), product(b.args[1], times)
		case n.is("add-mana"):
			n.with("times", times)
		default:
			n.args[amountAt[n.head]] = product(n.args[amountAt[n.head]], times)
		}
	}
	return true
}

// scalePicks has so many objects picked in the place of one, if all that follows acts on them.
func scalePicks(effects []*node, times *node) bool {
	first := effects[0]
	if first.is("sacrifice") {
		if len(effects) > 1 || first.arg("count") == nil {
			return false
		}
		*first.arg("count") = *product(word(first.arg("count").String()), times)
		return true
	}
	if len(first.args) > 3 || slices.ContainsFunc(effects[1:], func(n *node) bool {
		return !n.is("move", "reveal", "discard-cards", "untap", "tap") || !n.args[0].is(first.args[1].head)
	}) {
		return false
	}
	first.with("count", times)
	return true
}

// timesOver lowers a clause that picks an object, and that "for each" follows.
func (p phrase) timesOver(lower func(), times func() *node) {
	known := len(p.referents)
	block, offered := p.block, p.run.offered
	effects := p.into(list(), lower)
	p.block = block
	all := effects.items()
	p.require(len(all) > 0 && all[0].is("choose", "sacrifice", "investigate"), "“for each” that belongs to a nearer noun")
	p.refuseIf(p.run.offered != offered, "an instruction for each of several things")
	for _, r := range p.referents[min(known, len(p.referents)):] {
		r.plural = r.plural || r.sort != players && !r.isSelf && !r.isTarget
	}
	if n := times(); all[0].is("investigate") && len(all) == 1 {
		p.emit(call("repeat", p.variable("left"), n).with("do", effects))
	} else {
		p.refuseIf(!scalePicks(all, n), "an instruction for each of several things")
		p.block.args = append(p.block.args, effects.args...)
	}
	p.now.offer, p.amounts = nil, append(p.amounts, nil)
}

// goThrough follows a round for each member in turn. If all that it does in the end is act on objects, it only gathers
// those, and acts on them afterwards. It gives the loop.
func (p phrase) goThrough(r round) *node {
	var acts []*node
	inTurn := false // they can't all be followed at once
	var visit func(block *node)
	visit = func(block *node) {
		for _, n := range block.items() {
			switch {
			case n.is("may", "if", "unless", "may-pay"):
				visit(pick(n.arg("do") == nil, list(), n.arg("do")))
				visit(pick(n.arg("else") == nil, list(), n.arg("else")))
			case n.is("search", "reveal-until", "exile-until", "flip-coin", "cast", "copy-spell", "one-of", "investigate", "proliferate", "explore", "extra-turn"):
				inTurn = true
			case !n.is("choose", "remember", "let", "reveal", "look", "lasting", "delayed"):
				acts = append(acts, n)
			}
		}
	}
	visit(r.effects)
	r.effects.contains(func(n *node) bool {
		p.refuseIf(n.is("search") && r.of != players && (!r.isTheirs(n) || len(r.effects.items()) > 1 || r.effects.items()[0] != n), "one search for each of several things")
		p.refuseIf(n.is("unless", "may-pay") && n.args[1].mentions("life") && r.of != players, "life that is paid at once for several things")
		p.refuseIf(n.is("one-of") && n.mentions("move"), "a choice of zones for objects that move at once")
		return false
	})
	var after *node
	if !inTurn && len(acts) > 0 {
		act := acts[0]
		at, alike := objectAt[act.head]
		if act.is("sacrifice") && len(act.args) == 2 {
			at, alike = 1, true
		}
		p.refuseIf(len(acts) > 1 || !alike || act.is("put-counters") || act.args[at].mentions("top"), "an instruction for each of several things")
		all := p.variable("all")
		p.emit(call("remember", all, nothing()))
		after = call(act.head, act.args...)
		*act = *call("remember", all, or(all, act.args[at]))
		if after.args[at] = all; after.is("sacrifice") {
			after.args[0] = call("controller-of", all)
		}
		p.refuseIf(after.mentions(r.member.head), "an instruction for each of several things")
		for i := range p.outcomes { // what they would keep is on the effect that has been put off
			if p.outcomes[i].sentence == p.sentences && p.outcomes[i].participle != "chosen" {
				p.outcomes[i].objects = nil
			}
		}
		for _, moved := range p.candidates(func(m *referent) bool { return m.movedIn == p.sentences }) {
			moved.now = nil
		}
	}
	loop := p.emit(p.loop(r, inTurn))
	if after != nil {
		p.emit(after)
	}
	return loop
}

// loop is the effect that runs a round for each member: for players, and for what only their controllers matter of, in turn order.
func (p phrase) loop(r round, inTurn bool) *node {
	if !r.effects.mentions(r.member.head) {
		return call("repeat", p.variable("left"), call("count", r.group)).with("do", r.effects)
	}
	player := word("$controller")
	var relation, whose string
	r.effects.contains(func(n *node) bool {
		if found, ok := r.isController(n); ok {
			relation, whose = found, n.head
		}
		return false
	})
	only := func(n *node) bool { found, ok := r.isController(n); return ok && found == relation }
	var elsewhere func(n *node) bool
	elsewhere = func(n *node) bool { return !only(n) && (n.is(r.member.head) || slices.ContainsFunc(n.args, elsewhere)) }
	each := func(group *node) *node {
		return call("for-each", r.member, group).flag("in-any-order", inTurn && r.of == permanents && !r.gone).with("do", r.effects)
	}
	if relation == "" || inTurn && elsewhere(r.effects) {
		return each(r.group)
	}
	if elsewhere(r.effects) {
		return call("for-each", player, call(whose, r.group)).with("do", list(each(and(r.group, call(relation, player)))))
	}
	r.effects.rewrite(func(n *node) *node { return pick(only(n), player, nil) })
	theirs := call("count", and(r.group, call(relation, player)))
	if r.effects.items()[0].is("search") {
		p.refuseIf(!scalePicks(r.effects.items(), theirs), "one search for each of several things")
		return call("for-each", player, call(whose, r.group)).with("do", r.effects)
	}
	rounds := call("repeat", p.variable("left"), theirs).with("do", r.effects)
	return call("for-each", player, call(whose, r.group)).with("do", list(rounds))
}

// unlessEachPays lowers what each of several players may pay so as to be spared. They decide and pick in turn, and then
// all pay, and the others suffer, at once (CR 101.4).
func (p phrase) unlessEachPays() func(*node) {
	group, player, refusers := p.who(), p.variable("player"), p.variable("refusers")
	party.of(p)
	actor := p.actor
	p.actor = thing{kind: kind{sort: players}, selected: player}
	cost := dues.of(p)
	p.actor = actor
	p.refuseIf(len(cost) != 1 || cost[0].hasMember() || cost[0].mentions("you"), "“unless” for several players")
	part, all := cost[0], p.variable("all")
	givesUp := isGivingUp(part) || part.is("one-of") && isGivingUpOne(part.args[0]) && isGivingUpOne(part.args[1])
	p.refuseIf(!givesUp && !part.is("life", "generic") && part.head[0] != '{', "“unless” for several players")
	return func(effects *node) {
		items := effects.items()
		p.refuseIf(len(items) != 1 || !slices.Contains(items[0].args, group) || items[0].hasMember(), "“unless” for several players")
		penalty, refuses := items[0], list(call("remember", refusers, or(refusers, player)))
		if givesUp && part.is("discard") && penalty.is("discard") && len(penalty.args) == 2 { // all the cards are one discard
			instead := p.variable("others")
			picks := call("choose", player, instead, placeOf(hand, player).selector).with("count", penalty.args[1])
			p.eachMayGiveUp(group, player, part, all, list(picks, call("remember", all, or(all, instead))))
			return
		}
		p.emit(call("remember", refusers, nothing()))
		if givesUp {
			p.eachMayGiveUp(group, player, part, all, refuses)
		} else {
			p.emit(call("for-each", player, group).with("do", list(call("unless", player, list(part)).with("do", refuses))))
		}
		penalty.args[slices.Index(penalty.args, group)] = refusers
		p.emit(penalty)
	}
}

// eachMayGiveUp has each player pick what a cost discards or sacrifices, or else follow a block. All that is picked goes at once.
func (p phrase) eachMayGiveUp(group, player, cost, all, otherwise *node) {
	picked := p.variable("picked")
	ways := []*node{cost}
	if cost.is("one-of") {
		ways = []*node{cost.args[0].args[0], cost.args[1].args[0]}
		p.refuseIf(ways[0].head == ways[1].head, "“unless” for several players")
	}
	var among *node
	losses := list()
	for _, way := range ways {
		if way.is("sacrifice") {
			among, losses.args = or(among, and(way.args[0], call("controlled-by", player))), append(losses.args, call("sacrifice", group, all))
		} else {
			among, losses.args = or(among, and(way.arg("what"), placeOf(hand, player).selector)), append(losses.args, call("discard-cards", all))
		}
	}
	picks := list(call("choose", player, picked, and(among, word("forfeitable"))).with("count", cost.arg("count")), call("remember", all, or(all, picked)))
	p.emit(call("remember", all, nothing()))
	p.emit(call("for-each", player, group).with("do", list(call("may", player).with("do", picks).with("else", otherwise))))
	p.emit(pick(len(ways) == 1, losses.args[0], word("together").with("do", losses)))
}

// isGivingUp reports whether a cost discards or sacrifices what its payer picks.
func isGivingUp(cost *node) bool {
	return cost.is("discard", "sacrifice") && !cost.mentions("random", "all")
}

func isGivingUpOne(costs *node) bool {
	return len(costs.args) == 1 && isGivingUp(costs.args[0]) && costs.args[0].arg("count") == nil
}

// lowerForEachTrait reads one card, or one target, being picked for each color or type.
func lowerForEachTrait(p phrase) {
	const traitHead = "<trait>"
	traits := slices.DeleteFunc(slices.Clone(cardTypeWords), func(t string) bool {
		return p.says("nonland") && t == "land" || p.says("permanent") && (t == "instant" || t == "sorcery" || t == "kindred")
	})
	what := pick(p.says("color"), "color", "type")
	p.chose(what, word(traitHead))
	known := len(p.referents)
	effects := p.into(list(), func() { body.of(p) })
	delete(p.chosen, what)
	steps, optional := effects.items(), false
	if len(steps) == 1 && steps[0].is("may") {
		steps, optional = steps[0].arg("do").items(), true
	}
	p.refuseIf(len(steps) == 0 || !steps[len(steps)-1].is("move") || len(steps) > 2 || p.targets == nil, "an instruction for each of several things")
	move, picker, block := steps[len(steps)-1], steps[0], p.block
	if len(steps) == 1 {
		picker, block = p.targets.args[max(0, slices.IndexFunc(p.targets.args, func(n *node) bool { return n.mentions(traitHead) }))], p.targets
	}
	at := slices.IndexFunc(picker.args, func(n *node) bool { return n.mentions(traitHead) })
	p.refuseIf(!picker.is("choose", "target") || at < 1 || !move.args[0].is(picker.args[at-1].head) || !picker.arg("up-to").is("1") && (!optional || len(picker.args) > at+1),
		"an instruction for each of several things")
	block.args = slices.DeleteFunc(block.args, func(n *node) bool { return n == picker })
	var all *node
	for _, trait := range pick(p.says("color"), colorWords, traits) {
		v := p.variable(trait)
		one := call(picker.head, slices.Concat(picker.args[:at-1], []*node{v, substituted(picker.args[at], traitHead, word(trait))})...).with("up-to", integer(1))
		if picker.is("target") {
			p.declare(one)
		} else {
			one.args[at] = and(one.args[at], pick(all == nil, nil, call("!", all)))
			p.emit(one)
		}
		all = or(all, v)
	}
	p.emit(call("remember", move.args[0], all))
	p.emit(move)
	p.now.open, p.now.offer = nil, nil
	for _, r := range p.referents[known:] {
		r.plural = r.sort != players
	}
}
