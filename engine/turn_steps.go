package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// The points that the turn's frame goes through. Its n is the step that is proposed.
const (
	turnPropose uint8 = iota
	turnProposed
	turnStepProposed
	turnDaytime
	turnUntap
	turnPriority
	turnDiscard
	turnWearOff
	turnAfterCleanup
	turnEndStep
	turnCutShort
)

// runTurn is the bottom frame of every game. It goes from turn to turn and step to step (CR 500.1).
func (s *State) runTurn(f *frame) {
	switch f.pc {
	case turnPropose:
		s.proposeTurn(f)
	case turnProposed:
		if next := s.nextTurn; s.begun && next.block != 0 {
			s.nextTurn = extraTurn{}
			s.run(s.node(next.block), scope{self: next.self, you: next.you, key: s.tick()})
			return
		}
		s.nextTurn = extraTurn{}
		if f.pc = turnPropose; s.begun {
			s.proposeStep(f, def.StepUntap)
		}
		s.checkForLoop()
	case turnStepProposed:
		if s.begun {
			s.turnBasedActions(f)
		} else {
			s.leaveStep(f, def.Step(f.n))
		}
	case turnDaytime:
		s.checkDaytime()
		f.pc = turnUntap
	case turnUntap:
		if s.untap() {
			f.pc = turnEndStep
		}
	case turnPriority:
		s.givePriority(f)
	case turnDiscard:
		if s.discardToHandSize() {
			f.pc = turnWearOff
		}
	case turnWearOff:
		s.wearOff()
		f.pc = turnAfterCleanup
	case turnAfterCleanup: // CR 514.3a
		if _, unstable := s.firstStateAction(); unstable || len(s.waitlist) > 0 {
			f.pc = turnPriority
		} else {
			s.finishTurn(f)
		}
	case turnEndStep:
		s.leaveStep(f, s.step)
	case turnCutShort: // CR 724.1c
		if !s.stateBasedActions() {
			s.changeStep(f, def.StepCleanup)
		}
	}
}

// extraTurn is a turn that is to come, with what the effect that made it says of it.
type extraTurn struct {
	block       nodeID
	self        Ref
	player, you Player
}

// proposeTurn picks who goes next: the extra turn created last comes first (CR 500.7).
func (s *State) proposeTurn(f *frame) {
	n := len(s.extraTurns)
	if s.inExtraTurn = n > 0; s.inExtraTurn {
		s.nextTurn, s.extraTurns = s.extraTurns[n-1], s.extraTurns[:n-1]
	} else {
		s.inOrder = s.seatAfter(s.inOrder, 1)
		s.nextTurn = extraTurn{player: s.inOrder}
	}
	p := s.nextTurn.player
	if !s.inGame.Has(p) { // the turn doesn't begin, and what waited for it ends (CR 800.4k, CR 800.4m)
		s.releasePhased(p)
		s.endEffectsUntilTurnOf(p)
		return
	}
	s.begun, f.pc = false, turnProposed
	s.emit(event{kind: EvTurnBegins, player: p})
}

// endEffectsUntilTurnOf ends what lasts until a player's turn begins, or would have. What lasts into that turn is now of this turn.
func (s *State) endEffectsUntilTurnOf(p Player) {
	s.undesignate(func(d designated) bool { return d.Kind == def.Goaded && d.By == p }) // CR 701.15a
	s.endEffects(func(fx *effect) bool {
		if fx.scope.you != p {
			return false
		}
		if fx.ends == def.OpThroughYourNextTurn && s.inGame.Has(p) {
			fx.ends = def.OpThisTurn
		}
		return fx.ends == def.OpUntilYourNextTurn || (fx.ends == def.OpThroughYourNextTurn || fx.ends == def.OpUntilYourNext) && !s.inGame.Has(p)
	})
}

func (s *State) beginTurn(p Player) {
	s.noteLastTurn()
	s.begun, s.step, s.furthest = true, def.StepUntap, def.StepUntap
	s.setActive(p)
	if s.offered {
		s.idle, s.offered = 0, false
	}
	s.turn++
	s.players[p].turns++
	s.history, s.past, s.heeded = s.history[:0], s.past[:0], 0
	s.unstacked = slices.DeleteFunc(s.unstacked, func(item stackItem) bool { return !s.livesOn(item.ref) })
	for i := range s.seats {
		s.players[i].landsPlayed = 0
	}
	s.endEffectsUntilTurnOf(p)
	s.sweepMemory()
	s.sweepDeparted()
	for _, r := range s.battlefield() {
		o := &s.objects[r.Slot()]
		if o.status &^= arrivedThisTurn; o.controller == p {
			o.status &^= arrived
		}
	}
	s.touch(def.DepStep | def.DepTurn | def.DepHistory | def.DepMeans(p)) // what had only just arrived can now be tapped
	s.countUntappedLands()
}

func (s *State) countUntappedLands() {
	for i := range s.seats {
		s.players[i].untappedLands = 0
	}
	for _, r := range s.permanentsWith(compile.IsLand) {
		if o := &s.objects[r.Slot()]; o.status&tapped == 0 {
			s.players[o.controller].untappedLands++
		}
	}
	s.touch(def.DepTurn)
}

func (s *State) proposeStep(f *frame, step def.Step) {
	s.begun, f.pc, f.n = false, turnStepProposed, int32(step)
	if s.fresh(); s.journal == nil && s.isUnnoticed(EvStepBegins) {
		if s.beginStep(step); quietSteps.Has(step) {
			f.pc = turnPriority
		}
		return
	}
	s.emit(event{kind: EvStepBegins, player: s.active, word: uint32(step)})
}

func (s *State) beginStep(step def.Step) {
	previous := s.step
	s.begun, s.step, s.priority, s.passed = true, step, s.order[0], 0
	for p := range s.seats {
		s.players[p].unhelped = false
	}
	if s.touch(def.DepStep); s.tracks&compile.Conferrals != 0 || s.d.attachReads&def.DepStep != 0 { // no other state-based action looks at the step
		s.d.unchecked |= def.DepTurn
	}
	if step == def.StepUpkeep && s.tracks&compile.Upkeeps != 0 {
		s.ageNewcomers()
	}
	s.wakeEffects(previous)
	if len(s.effects) > 0 {
		s.endEffects(func(fx *effect) bool {
			return fx.ends == def.OpUntilYourNext && fx.scope.you == s.active && def.Steps(s.node(fx.until).Word.N).Has(step) &&
				(step == def.StepUntap || !def.Steps(s.node(fx.until).Word.N).Has(previous) || step == previous)
		})
	}
}

// ageNewcomers notes, as an upkeep begins, what its player has gained since their last one (CR 702.30a).
func (s *State) ageNewcomers() {
	age := func(o *object) {
		if o.controller != s.active {
			return
		}
		if o.status &^= newBeforeUpkeep; o.status&newSinceUpkeep != 0 {
			o.status ^= newSinceUpkeep | newBeforeUpkeep
		}
	}
	for _, r := range s.battlefield() {
		age(&s.objects[r.Slot()])
	}
	for i := range s.phased {
		age(&s.phased[i].was)
	}
}

// quietSteps are those without turn-based actions.
const quietSteps def.Steps = 1<<def.StepUpkeep | 1<<def.StepEndOfCombat | 1<<def.StepPostcombatMain | 1<<def.StepEnd | 1<<def.StepBeginningOfCombat

// turnBasedActions starts what a step does before anyone gets priority (CR 703.4).
func (s *State) turnBasedActions(f *frame) {
	f.pc = turnPriority
	switch s.step {
	case def.StepUntap:
		s.phase()
		if f.pc = turnUntap; s.daytime != def.NeitherDayNorNight {
			f.pc = turnDaytime
		}
	case def.StepPrecombatMain:
		s.advanceSagas()
	case def.StepDraw:
		s.draw(s.active, NoRef)
	case def.StepDeclareAttackers:
		s.push(frame{kind: frameAttackers})
	case def.StepDeclareBlockers:
		s.push(frame{kind: frameBlockers})
	case def.StepFirstStrikeDamage, def.StepCombatDamage:
		s.push(frame{kind: frameCombatDamage})
	case def.StepCleanup:
		f.pc = turnDiscard
	}
}

// leaveStep goes on from a step that has ended or was skipped.
func (s *State) leaveStep(f *frame, step def.Step) {
	switch {
	case step == def.StepCleanup && s.begun: // CR 514.3a
		s.changeStep(f, step)
		return
	case step == def.StepCleanup:
		f.pc = turnWearOff
		return
	}
	next, noAttack := s.stepAfter(step), step == def.StepDeclareAttackers && !s.attacked
	for next == def.StepDraw && s.turn == 1 && s.seats == 2 || // CR 103.8a, CR 103.8c
		noAttack && next > step && next < def.StepEndOfCombat || // CR 508.8
		next == def.StepFirstStrikeDamage && !s.noteFirstStrikers() {
		next = s.stepAfter(next)
	}
	if next == endOfTurn {
		s.endCombat()
		s.endEffectsOf(def.OpThisTurn)
		s.finishTurn(f)
		return
	}
	s.changeStep(f, next)
}

// changeStep ends the present step, and with it the phase if the next step is in another, however the game gets there (CR 500.5).
func (s *State) changeStep(f *frame, next def.Step) {
	s.furthest = max(s.furthest, s.step)
	combatEnds := def.CombatPhase.Has(s.step) && (!def.CombatPhase.Has(next) || next == def.StepBeginningOfCombat)
	if len(s.unspent) > 0 {
		for i := range s.unspent {
			m := &s.unspent[i]
			m.lasts = m.lasts && (!m.briefly || !combatEnds)
		}
		s.emptyPools(false)
	}
	if combatEnds {
		s.endCombat()
	}
	if len(s.effects) > 0 {
		s.endStepEffects(next)
	}
	s.proposeStep(f, next)
}

// untap untaps the active player's permanents, as many as limits allow (CR 502.3). It is false while it waits for a choice.
func (s *State) untap() bool {
	mark := len(s.tmp)
	untapping := func(r Ref) event { return event{kind: EvUntap, object: r, player: s.active, flags: inUntapStep} }
	for _, r := range s.battlefield() {
		if o := &s.objects[r.Slot()]; o.status&tapped != 0 && o.controller == s.active && s.allows(untapping(r)) {
			s.tmp = append(s.tmp, r)
		}
	}
	all, ok := s.withoutThoseLeftTapped(s.since(mark))
	if !ok {
		return false
	}
	if len(s.rules(def.OpUntapLimit)) > 0 {
		// Only those that some limit can't take all of are a matter of choice.
		contested := slices.DeleteFunc(s.copyOf(all), func(r Ref) bool { return s.untapFits(all, r) })
		picked, ok := s.askSeries(Question{Player: s.active, Reason: Choose}, contested, s.untapFits, func([]Ref) bool { return false })
		if !ok {
			return false
		}
		all = slices.DeleteFunc(all, func(r Ref) bool { return slices.Contains(contested, r) && !slices.Contains(picked, r) })
	}
	for _, r := range all {
		s.emit(untapping(r))
	}
	for _, rule := range s.rules(def.OpUntapsWithOthers) {
		for _, r := range s.permanents(rule.node.What, &rule.env) {
			if rule.you != s.active && s.live(r).status&tapped != 0 && s.inForce(&rule) && !slices.Contains(all, r) {
				all = append(slices.Clip(all), r)
				s.emit(s.happening(EvUntap, r, rule.self))
			}
		}
	}
	return true
}

// withoutThoseLeftTapped asks, of each permanent that need not untap, whether it stays tapped.
func (s *State) withoutThoseLeftTapped(all []Ref) (untapping []Ref, ok bool) {
	untapping = all[:0]
	for _, r := range all {
		stays := false
		if s.ruleOn(def.OpMayNotUntap, r) != nil {
			if stays, ok = s.askMay(s.active, r, true); !ok {
				return nil, false
			}
		}
		if !stays {
			untapping = append(untapping, r)
		}
	}
	return untapping, true
}

// untapFits reports whether every limit that covers r has room for it beside the others.
func (s *State) untapFits(others []Ref, r Ref) bool {
	for _, limit := range s.rules(def.OpUntapLimit) {
		if !s.covers(&limit, limit.node.What, r) || !s.playersOf(limit.node.Who, &limit.env).Has(s.active) {
			continue
		}
		room := s.amount(limit.node.Amount, &limit.env)
		for _, other := range others {
			if other != r && s.matches(limit.node.What, &limit.env, other) {
				room--
			}
		}
		if room <= 0 {
			return false
		}
	}
	return true
}

const openingHandSize = 7

// handSize is a player's maximum hand size. Of the effects that set it the latest counts, with the changes since (CR 613.11).
func (s *State) handSize(p Player) int32 {
	size, latest := int32(openingHandSize), uint32(0)
	for _, changes := range [...]bool{false, true} {
		for _, r := range s.rules(def.OpHandSize) {
			stamp := s.stampOf(&r)
			if stamp == 0 {
				stamp = s.known(r.self).stamp
			}
			switch {
			case changes != (r.node.Second != nil) || stamp < latest || !s.covers(&r, r.node.Who, p.Ref()):
			case changes:
				size = def.Plus(size, s.amount(r.node.Second, &r.env))
			default:
				size, latest = s.positiveOr(r.node.Amount, &r.env, MaxAmount), stamp
			}
		}
	}
	return max(0, size)
}

// discardToHandSize is the first action of the cleanup step (CR 514.1). It is false while it waits for a choice.
func (s *State) discardToHandSize() bool {
	excess := len(s.hand(s.active)) - int(s.handSize(s.active))
	if excess <= 0 {
		return true
	}
	cards, ok := s.askObjects(Question{Player: s.active, Reason: Discard, Min: excess, Max: excess}, s.hand(s.active))
	for _, r := range cards {
		s.move(r, def.Graveyard, ByDiscard, NoRef)
	}
	return ok
}

// wearOff removes damage, and ends the effects of this turn (CR 514.2).
func (s *State) wearOff() {
	s.healPhased()
	for _, r := range s.battlefield() {
		if o := &s.objects[r.Slot()]; o.damage != 0 || o.status&saddled != 0 {
			o.damage, o.status = 0, o.status&^saddled
			s.touch(def.DepDamage | def.DepCombat)
		}
	}
	s.endEffectsOf(def.OpThisTurn)
}

// endTurn ends the turn in the middle of a resolution (CR 724.1).
func (s *State) endTurn(source Ref) {
	s.log(EvEndTurn, s.active, NoRef, source, 0)
	s.waitlist, s.stepsAhead = s.waitlist[:0], s.stepsAhead[:0]
	s.endResolution()
	for _, r := range s.copyOf(*s.zone(def.Stack, 0)) {
		s.leaveStack(r, def.Exile, ByInstruction, source)
	}
	s.frames = s.frames[:1]
	s.frames[0].pc = turnCutShort
}
