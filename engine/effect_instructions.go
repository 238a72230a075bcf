package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// run starts a block of instructions, if there is one.
func (s *State) run(block *node, sc scope) {
	if block != nil {
		s.push(frame{kind: frameBlock, node: block.ID, scope: sc})
	}
}

// runBlock follows instructions in the order written (CR 608.2c). Its i is the one at hand; pc and n are that
// instruction's own, and player counts through the players for one that each carries out in turn.
func (s *State) runBlock(f *frame) {
	list := s.node(f.node).Items
	for int(f.i) < len(list) && list[f.i].Op == def.OpTarget {
		f.i++
	}
	if int(f.i) == len(list) {
		s.pop()
		return
	}
	n, e, depth := list[f.i], env{scope: f.scope}, len(s.frames)
	if !s.followInstruction(n, &e, f) || len(s.frames) < depth {
		return
	}
	f = &s.frames[depth-1] // it may have pushed any number
	f.i, f.pc, f.n, f.player = f.i+1, 0, 0, 0
	if int(f.i) == len(list) && len(s.frames) == depth {
		s.pop()
	}
}

// followInstruction takes one step of an instruction, and reports whether that finishes it.
func (s *State) followInstruction(n *node, e *env, f *frame) (done bool) {
	mark := len(s.events)
	switch n.Asks {
	case def.AsksNothing:
		if done = true; !n.Muted || n.Op == def.OpLet {
			s.applyEffect(n, e)
		}
	case def.AsksThenActs:
		done = s.chooseThenApply(n, e, f)
	case def.AsksInTurn, def.AsksForAChoice:
		done = s.followInTurnOrder(n, e, f)
	case def.Directs:
		return s.followControlFlow(n, e, f)
	}
	if s.Settings.Reference {
		s.checkEventsOf(n, s.events[min(mark, len(s.events)):])
	}
	if n.Muted {
		s.events = s.events[:mark]
	}
	return done
}

// followInTurnOrder takes one step of an instruction that each of its players carries out in turn (CR 101.4).
func (s *State) followInTurnOrder(n *node, e *env, f *frame) bool {
	players := s.playersOf(n.Who, e)
	if f.pc == 0 {
		f.player = s.placeOfNext(players, f.player)
	}
	if f.player == s.seats {
		return true
	}
	p, pays := s.seatAfter(s.active, f.player), n.Cost != nil && n.Op != def.OpCast
	switch chooses := n.Asks == def.AsksForAChoice || n.Op == def.OpMay || n.Op == def.OpOneOf; {
	case s.inGame.Has(p), pays: // one who has left can pay nothing (CR 800.4f)
	case !chooses:
		p = NoPlayer
	case f.standIn == 0 || !s.inGame.Has(f.standIn-1):
		if standIn, ok := s.askStandIn(p, e); ok {
			f.standIn = standIn + 1
		}
		return false
	default:
		p = f.standIn - 1
	}
	e.followsAnother = s.placeOfNext(players, 0) < f.player
	if p != NoPlayer && !s.followAsPlayer(p, n, e, f) {
		return false
	}
	f.player, f.pc, f.n, f.standIn = f.player+1, 0, 0, 0
	return s.placeOfNext(players, f.player) == s.seats
}

// placeOfNext is the first place in turn order, from one on, at which one of these players sits; or the number of seats.
func (s *State) placeOfNext(players PlayerSet, from Player) Player {
	for from < s.seats && !players.Has(s.seatAfter(s.active, from)) {
		from++
	}
	return from
}

// followControlFlow carries out the instructions that only direct other instructions.
func (s *State) followControlFlow(n *node, e *env, f *frame) bool {
	switch n.Op {
	case def.OpModes: // in printed order (CR 608.2c)
		for int(f.n) < len(n.Body.Items) {
			if f.n++; s.lastItem(s.resolving) != nil && s.lastItem(s.resolving).hasMode(uint8(f.n)) {
				s.run(n.Body.Items[f.n-1].Body, e.scope)
				return false
			}
		}
	case def.OpIf:
		s.branch(n, e, s.holds(n.Cond, e))
	case def.OpForEach:
		if n.Has(def.FlagInAnyOrder) && !s.pickNext(n, e, f) {
			return false
		}
		r := s.nextOf(n, e, f)
		if r == NoRef {
			return true
		}
		s.setObjects(n.As, &e.scope, r)
		s.run(n.Body, e.scope)
		return false
	case def.OpRepeat:
		left := s.boundNumber(&e.scope, n.As.Variable())
		if f.n == 0 {
			f.n, left = 1, s.amount(n.Amount, e)
		}
		if left <= 0 || !s.inGame.Has(e.you) {
			return true
		}
		s.setValue(n.As, &e.scope, boundNumber, left-1)
		s.run(n.Body, e.scope)
		return false
	case def.OpTogether:
		return s.followTogether(n.Body.Items, e)
	default:
		panic(meaningless(n))
	}
	return true
}

// followTogether has every choice of some instructions made, and then follows them all in one step.
func (s *State) followTogether(parts []*node, e *env) bool {
	e.rehearsing = true
	for _, part := range parts {
		if part.Asks == def.AsksThenActs && !s.chooseThenApply(part, e, nil) {
			return false
		}
	}
	e.rehearsing, s.cursor = false, 0
	mark := len(s.events)
	for _, part := range parts {
		s.followInstruction(part, e, nil)
	}
	s.joinDamage(mark)
	return true
}

func (s *State) branch(n *node, e *env, taken bool) {
	if taken {
		s.run(n.Body, e.scope)
	} else {
		s.run(n.OrElse, e.scope)
	}
}

// lineUp notes what an instruction's selector denotes, the first time that it is reached, and returns the variable that holds the rest.
func (s *State) lineUp(n *node, e *env, f *frame) def.Var {
	name := 1<<28 | def.Var(n.ID&(1<<compile.NodeBits-1))
	if f.n == 0 {
		f.n = 1
		for _, r := range s.selection(n.What, e) {
			s.bind(binding{key: e.key, name: name, ref: r})
		}
	}
	return name
}

// pickNext has the first player in turn order who controls some of the rest put one of them first (CR 701.44d). It is false
// if the step is over.
func (s *State) pickNext(n *node, e *env, f *frame) bool {
	fresh, mark := f.n == 0, len(s.tmp)
	name := s.lineUp(n, e, f)
	s.collectBound(&e.scope, name)
	rest := s.since(mark)
	for i := 0; i < len(s.inTurnOrder()) && len(rest) > 1 && !fresh; i++ {
		own := slices.DeleteFunc(s.copyOf(rest), func(r Ref) bool { return s.controller(r) != s.order[i] })
		if len(own) == 0 {
			continue
		}
		picked, ok := s.askObjects(Question{Player: s.order[i], Reason: Choose, Source: e.self, Min: 1, Max: 1}, own)
		if ok {
			first, next := slices.Index(s.memory, binding{key: e.key, name: name, ref: rest[0]}), slices.Index(s.memory, binding{key: e.key, name: name, ref: picked[0]})
			s.memory[first], s.memory[next] = s.memory[next], s.memory[first]
		}
		return ok
	}
	return !fresh
}

// nextOf goes through what an instruction's selector denoted when it was first reached. It gives NoRef at the end.
func (s *State) nextOf(n *node, e *env, f *frame) Ref {
	name := s.lineUp(n, e, f)
	i := slices.IndexFunc(s.memory, func(b binding) bool { return b.key == e.key && b.name == name })
	if i < 0 {
		return NoRef
	}
	r := s.memory[i].ref
	s.memory = slices.Delete(s.memory, i, i+1)
	return r
}

// applyEffect carries out an instruction that asks nothing.
func (s *State) applyEffect(n *node, e *env) {
	switch n.Op {
	case def.OpDamage:
		if s.unbind(n.As, &e.scope); n.Has(def.FlagEach) {
			s.damageFromEach(n, e)
			return
		}
		source := s.first(n.Other, e)
		for _, r := range s.selection(n.What, e) {
			amount := s.amountFor(n.Amount, e, r)
			if n.Second != nil {
				amount -= s.divertExcess(n, e, source, r, amount)
			}
			if ev := s.damage(source, r, amount, byEffect); ev != nil {
				ev.keepIn(n.As, &e.scope)
			}
		}
	case def.OpPair:
		s.pair(soulbond{s.first(n.What, e), s.first(n.Other, e), e.you})
	case def.OpFight:
		s.fightInPairs(n, e)
	case def.OpDestroy, def.OpDiscardCards, def.OpCounterSpell, def.OpShuffleIn:
		s.moveByKeywordAction(n, e)
	case def.OpLasting:
		s.startLasting(n, e)
	case def.OpDelayed:
		if fx := (effect{node: n.ID, ends: def.OpForever}); (n.Until == nil || s.lasts(&fx, n.Until, e)) && !s.repeatsName(n, e) {
			fx.scope = s.fork(e.scope)
			fx.scope.since = s.clock
			s.addEffect(fx)
		}
	case def.OpReflexive:
		s.wait(n, s.fork(e.scope))
	case def.OpReveal:
		s.show(s.present(n.What, e), Everyone, e.self)
	case def.OpSink:
		for _, r := range s.present(n.What, e) {
			s.sink(r, max(0, s.amountFor(n.Amount, e, r))) // CR 107.1b
		}
	case def.OpBecomeCopy:
		s.becomeCopy(n, e)
	case def.OpCopyCard:
		s.copyInExile(n, e)
	case def.OpChangeTarget:
		item, r := s.item(s.first(n.What, e)), s.first(n.Other, e)
		if item != nil && len(s.targetsOf(item)) == 1 && s.couldTarget(item, r) { // CR 115.7a
			s.aimAt(item, r)
		}
	case def.OpSetX:
		if item := s.item(s.first(n.What, e)); item != nil {
			item.scope.x = s.positive(n.Amount, e)
			s.touch(def.DepZones | def.DepBoard)
		}
	case def.OpExchangeControl:
		one := s.first(n.What, e)
		if others := slices.DeleteFunc(s.selection(n.Other, e), func(r Ref) bool { return r == one }); len(others) > 0 {
			s.exchangeControl(one, others[0], e)
		}
	case def.OpRemoveCounters:
		s.removeCounters(n, e)
	case def.OpPutSameCounters:
		s.putSameCounters(n, e)
	case def.OpDesignate, def.OpUndesignate:
		s.applyDesignation(n, e)
	case def.OpBecomeDay:
		s.proposeDaytime(def.Day, e.self)
	case def.OpBecomeNight:
		s.proposeDaytime(def.Night, e.self)
	case def.OpPhaseOut:
		s.phaseOut(s.permanents(n.What, e))
	case def.OpMeld:
		s.meld(s.present(n.What, e), n.Word.Text, e)
	case def.OpFlip:
		s.flip(s.permanents(n.What, e))
	case def.OpEndTurn:
		s.endTurn(e.self)
	case def.OpDrawGame:
		s.drawGame(ByEffect)
	case def.OpRemember:
		s.rememberObjects(n, e)
	case def.OpLet:
		s.setValue(n.As, &e.scope, boundNumber, s.amount(n.Amount, e))
	case def.OpPutCounters, def.OpAttach, def.OpTap, def.OpUntap, def.OpRegenerate, def.OpRemoveDamage, def.OpUnattach,
		def.OpTurnFaceUp, def.OpTurnFaceDown, def.OpRemoveFromCombat, def.OpMakeBlock, def.OpMakeBlocked,
		def.OpBecomeSaddled, def.OpTransform:
		for _, r := range s.present(n.What, e) {
			s.applyToObject(n, e, r)
		}
	case def.OpExchangeLife:
		s.exchangeLife(n, e)
	case def.OpExtraSteps:
		s.addSteps(n, e)
	case def.OpGainLife, def.OpLoseLife, def.OpSetLife, def.OpGetEnergy, def.OpRollDie, def.OpDraw, def.OpMill, def.OpShuffle, def.OpLook, def.OpCreateToken, def.OpCreateCopy,
		def.OpCreateEmblem, def.OpEmptyPool, def.OpExtraTurn, def.OpWin, def.OpLoseGame:
		s.applyToPlayers(n, e)
	default:
		panic(meaningless(n))
	}
}

// fight has two creatures deal damage to each other, unless either is no longer one (CR 701.14b).
func (s *State) fight(a, b Ref) {
	if s.permanent(a) != nil && s.permanent(b) != nil && s.chars(a).Is(def.Creature) && s.chars(b).Is(def.Creature) {
		s.damage(a, b, s.chars(a).Power, byEffect)
		s.damage(b, a, s.chars(b).Power, byEffect)
	}
}

// fightInPairs has the first of each group fight or, with the flag, every pair that the two groups make.
func (s *State) fightInPairs(n *node, e *env) {
	ones, others := s.selection(n.What, e), s.selection(n.Other, e)
	pairs := min(len(ones), len(others))
	if !n.Has(def.FlagEach) {
		pairs = min(pairs, 1)
	}
	for i := range pairs {
		s.fight(ones[i], others[i])
	}
}

// exchangeControl does nothing unless both permanents are there to exchange (CR 701.12a).
func (s *State) exchangeControl(a, b Ref, e *env) {
	if s.permanent(a) == nil || s.permanent(b) == nil || s.controller(a) == s.controller(b) {
		return
	}
	fx := effect{node: s.db.Builtin.Control.ID, scope: scope{self: e.self, you: e.you}, ends: def.OpForever}
	first, second := s.controller(a), s.controller(b)
	fx.subject, fx.a = a, int32(second)
	s.addEffect(fx)
	fx.subject, fx.a = b, int32(first)
	s.addEffect(fx)
}

func (s *State) removeCounters(n *node, e *env) {
	s.unbind(n.As, &e.scope)
	for _, r := range s.present(n.What, e) {
		e.it = r
		amount := s.positiveOr(n.Amount, e, MaxAmount)
		for _, c := range s.counters {
			if c.on == r && amount > 0 && (n.Word == nil || c.kind == def.Counter(n.Word.Value)) {
				s.emit(s.counterEvent(EvRemoveCounters, r, c.kind, min(amount, c.n), e)).keepIn(n.As, &e.scope)
			}
		}
	}
}

// actorOf is who carries out an instruction that need not name a player.
func (s *State) actorOf(n *node, e *env) Player {
	if n.Who == nil {
		return e.you
	}
	return s.onePlayer(n.Who, e, e.you)
}

// applyToObject carries out an instruction for one of the objects or players that it acts on.
func (s *State) applyToObject(n *node, e *env, r Ref) {
	o := s.permanent(r)
	if n.Op == def.OpPutCounters {
		by := env{scope: e.scope}
		by.you = s.actorOf(n, e)
		s.putCounters(r, def.Counter(n.Word.Value), s.amountFor(n.Amount, e, r), s.positiveOr(n.Second, e, MaxAmount), &by)
	}
	if n.Op == def.OpAttach {
		for _, attachment := range s.permanents(n.Other, e) {
			if a := s.live(attachment); a.zone == def.Entering && s.canAttach(attachment, r, false) {
				a.host = r
				s.touch(def.DepBoard)
			} else if s.canAttach(attachment, r, false) { // CR 701.3b
				s.emit(s.happening(EvAttach, r, attachment))
			}
		}
	}
	if card := s.live(r); n.Op == def.OpTurnFaceUp && card.zone == def.Exile && card.status&faceDown != 0 {
		card.status &^= faceDown
		s.touchZone(card, def.Exile)
		s.show(s.listOf(r), Everyone, e.self)
	}
	if o == nil {
		return
	}
	switch n.Op {
	case def.OpTap:
		if o.zone == def.Entering { // it enters tapped, and so never becomes tapped (CR 603.2e)
			o.status |= tapped
			s.touch(def.DepTapped | def.DepMeans(o.controller))
		} else if o.status&tapped == 0 {
			s.emit(s.tapping(r, e.self, s.actorOf(n, e)))
		}
	case def.OpUntap:
		if o.zone == def.Entering {
			o.status &^= tapped
			s.touch(def.DepTapped | def.DepMeans(o.controller))
		} else if o.status&tapped != 0 {
			s.emit(s.happening(EvUntap, r, e.self))
		}
	case def.OpRegenerate:
		s.addEffect(effect{node: n.ID, scope: scope{self: e.self, you: e.you}, subject: r, ends: def.OpThisTurn})
	case def.OpRemoveDamage:
		o.damage = 0
		s.touch(def.DepDamage)
	case def.OpUnattach:
		s.unattach(o, e.self)
	case def.OpTurnFaceUp:
		if o.status&faceDown != 0 {
			if ev := s.emit(s.happening(EvTurnFaceUp, r, e.self)); e.ability != 0 && s.node(e.ability).Op == def.OpSpecialAction {
				ev.amount = e.x // CR 702.37f
			}
		}
	case def.OpTurnFaceDown:
		s.turnFaceDown(o, e)
	case def.OpTransform:
		s.transform(o, e)
	case def.OpRemoveFromCombat:
		if n.Has(def.FlagUnblock) {
			s.unblockBehind(r)
		}
		s.removeFromCombat(r)
	case def.OpMakeBlock:
		for _, attacker := range s.permanents(n.Other, e) {
			if a := s.attackOf(attacker); a != nil && s.chars(r).Types&(def.Creature|def.Battle) == def.Creature && o.controller == a.player { // CR 506.3e, CR 506.3g
				s.block(r, attacker)
			}
		}
	case def.OpMakeBlocked:
		s.makeBlocked(r)
	case def.OpBecomeSaddled:
		o.status |= saddled
		s.touch(def.DepCombat)
	}
}

// applyToPlayers carries out an instruction for all its players at once.
func (s *State) applyToPlayers(n *node, e *env) {
	players, order := s.playersOf(n.Who, e), s.inTurnOrder()
	s.unbind(n.As, &e.scope)
	for i, p := range order {
		if n.Op == def.OpDraw { // frames run last to first, and the active player draws first (CR 121.2c)
			p = order[len(order)-1-i]
		}
		if players.Has(p) {
			e.it = p.Ref()
			s.applyToPlayer(n, e, p)
		}
	}
}

func (s *State) applyToPlayer(n *node, e *env, p Player) {
	amount := s.positiveOr(n.Amount, e, 0)
	switch n.Op {
	case def.OpGainLife:
		s.lifeEvent(EvGainLife, p, amount, e.self, ByInstruction)
	case def.OpLoseLife:
		if s.lifeEvent(EvLoseLife, p, amount, e.self, ByInstruction); amount > 0 {
			s.events[len(s.events)-1].keepIn(n.As, &e.scope)
		}
	case def.OpSetLife:
		s.setLife(p, s.amount(n.Amount, e), e.self)
	case def.OpRollDie:
		s.rollDice(p, amount, n, e)
	case def.OpGetEnergy:
		s.putCounters(p.Ref(), def.Energy, amount, MaxAmount, e)
	case def.OpDraw:
		if amount > 0 {
			f := frame{kind: frameDraw, player: p, i: amount, ref: e.self}
			if n.As != nil {
				f.node, f.scope = n.As.ID, e.scope
			}
			s.push(f)
		}
	case def.OpMill:
		for _, r := range s.top(p, amount) {
			s.move(r, def.Graveyard, ByMilling, e.self).keepIn(n.As, &e.scope).flags |= byEffect
		}
	case def.OpShuffle:
		s.shuffleAround(p, n, e)
	case def.OpLook:
		s.show(s.present(n.What, e), p.Set(), e.self)
	case def.OpCreateToken:
		s.createDescribed(p, n, e)
	case def.OpCreateCopy:
		for _, r := range s.selection(n.What, e) {
			if s.canEnter(r, p, false) { // CR 111.5
				face, changes := s.tokenCopy(r, s.copyValues(r, n.Body, e, r))
				s.createTokens(p, s.positiveOr(n.Amount, e, 1), face, changes, n, e)
			}
		}
	case def.OpCreateEmblem:
		s.prepareFor(s.db.ByID[n.Value])
		s.log(EvEmblem, p, s.create(KindEmblem, FaceID(n.Value), p, def.Command).ref, e.self, 0)
	case def.OpEmptyPool:
		s.takeMana(p, n, e)
	case def.OpExtraTurn:
		s.extraTurns = append(s.extraTurns, extraTurn{player: p, block: compile.IDOf(n.Body), self: e.self, you: e.you})
		s.log(EvExtraTurn, p, NoRef, e.self, 0)
	case def.OpWin:
		s.emit(event{kind: EvWinGame, player: p, source: e.self})
	case def.OpLoseGame:
		s.emit(event{kind: EvLoseGame, player: p, source: e.self, word: uint32(ByEffect)})
	}
}

// takeMana empties a pool. Mana that another player gets from it keeps its source and restrictions (CR 106.13).
func (s *State) takeMana(p Player, n *node, e *env) {
	lost, mana := slices.Clone(s.unspent), s.Pool(p)
	s.loseMana(p, true, false)
	if n.Other == nil {
		return
	}
	if to := s.onePlayer(n.Other, e, NoPlayer); to != NoPlayer && mana.Total() > 0 {
		for _, m := range lost {
			if m.player == p {
				m.player = to
				s.unspent = append(s.unspent, m)
			}
		}
		s.touchPool(to)
		s.logWord(EvAddMana, to, NoRef, e.self, mana.String())
	}
}

// unattach takes a permanent off whatever it is attached to (CR 701.3d).
func (s *State) unattach(o *object, by Ref) {
	if o.host == NoRef {
		return
	}
	s.noteDetached(o)
	o.host = NoRef
	s.touch(def.DepBoard)
	s.log(EvUnattach, o.controller, o.ref, by, 0)
}
