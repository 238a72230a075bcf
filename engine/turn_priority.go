package engine

import "github.com/manaproof/manaproof/engine/def"

// givePriority checks the game, stacks triggers, and then lets a player act (CR 117.5).
func (s *State) givePriority(f *frame) {
	picks, ok := s.answered()
	if !ok || s.d.unchecked&^def.DepStep != 0 {
		if s.cursor = 0; s.d.unchecked&^def.DepStep != 0 && s.stateBasedActions() {
			return
		}
		if len(s.waitlist) > 0 {
			s.push(frame{kind: frameTriggers, player: s.active, n: int32(len(s.waitlist))})
			return
		}
		options := s.priorityOptions(s.priority)
		for ; !ok && len(options) == 1 && s.Settings.SkipForced && !s.Settings.Discreet; options = s.priorityOptions(s.priority) {
			if s.pass(f) {
				return
			}
		}
		s.options = append(s.options, options...)
		if picks, ok = s.ask(Question{Player: s.priority, Reason: Priority, Min: 1, Max: 1}); !ok {
			return
		}
	}
	if picks[0].Kind == OptPass {
		s.pass(f)
		return
	}
	s.passed = 0
	s.take(s.priority, picks[0], 0)
}

// pass hands priority on. Once all have passed, the top of the stack resolves or the step ends (CR 117.4), and it returns true.
func (s *State) pass(f *frame) bool {
	if s.passed |= s.priority.Set(); s.passed != s.inGame {
		s.priority = s.firstFrom(s.seatAfter(s.priority, 1))
		return false
	}
	s.passed, s.priority = 0, s.order[0] // CR 800.4j
	if len(s.stack) > 0 {
		s.push(frame{kind: frameResolve, ref: s.stack[len(s.stack)-1].ref})
		return true
	}
	if len(s.memory) > 0 {
		s.sweepMemory()
	}
	s.leaveStep(f, s.step)
	return true
}

// take starts the action that an option stands for.
func (s *State) take(p Player, o Option, how manner) {
	switch o.Kind {
	case OptPlayLand:
		if o.Way > 0 {
			way := s.wayOf(p, o)
			s.noteUse(&way.terms[0])
		}
		s.playLand(p, o.Object, FaceID(o.N))
	case OptCast:
		way := s.wayOf(p, o)
		way.how |= s.hurryNeeded(p, o.Object, s.db.ByID[o.N], &way)
		s.cast(p, o.Object, s.db.ByID[o.N], &way)
	case OptActivate:
		s.activate(p, s.activatorOf(o))
	case OptMana:
		a := s.activatorOf(o)
		s.actAtOnce(s.activation(p, &a), o.Way, how)
	case OptSpecial:
		s.actAtOnce(s.specialAction(p, s.specialActionOf(o)), o.Way, how)
	}
}

// inMainPhase reports whether a player could cast a sorcery, if they had priority (CR 307.1).
func (s *State) inMainPhase(p Player) bool {
	return p == s.active && def.MainPhases.Has(s.step) && len(s.stack) == 0
}

// whyNotPlayLand says what keeps a player from playing a land, apart from the phase (CR 305.2, CR 305.3).
func (s *State) whyNotPlayLand(p Player) objection {
	allowed := int32(1)
	for _, r := range s.rules(def.OpExtraLands) {
		if s.covers(&r, r.node.Who, p.Ref()) {
			allowed = def.Plus(allowed, s.extra(&r))
		}
	}
	switch by := s.forbiddenBy(&event{kind: EvPlayLand, player: p}); {
	case p != s.active:
		return objection{why: notYourTurn}
	case s.players[p].landsPlayed >= allowed:
		return objection{why: noLandPlay}
	case by != NoRef:
		return objection{why: forbidden, by: by}
	}
	return objection{}
}

// whyNotPlayCard is whyNotPlayLand for one face of one card.
func (s *State) whyNotPlayCard(p Player, card Ref, f *face) objection {
	if why := s.whyNotPlayLand(p); why.why != 0 || s.d.forbidden&EvPlayLand.Set() == 0 {
		return why
	}
	o := &s.objects[card.Slot()]
	printed := o.face
	o.face = f.ID
	by := s.forbiddenBy(&event{kind: EvPlayLand, player: p, object: card})
	if o.face = printed; by != NoRef {
		return objection{why: forbidden, by: by}
	}
	return objection{}
}

// playLand puts the land straight onto the battlefield, with no chance to respond (CR 305.1).
func (s *State) playLand(p Player, card Ref, face FaceID) {
	s.players[p].landsPlayed++
	s.touch(def.DepMeans(p))
	s.emit(event{kind: EvPlayLand, player: p, object: card, word: uint32(face), flags: settled})
	s.flush(s.batch)
	ev := s.move(card, def.Battlefield, ByPlaying, NoRef)
	ev.under, ev.word = p, uint32(face)
}

// specialAction is a special action, in the shape that paying for it needs.
func (s *State) specialAction(p Player, r *active) stackItem {
	item := stackItem{scope: r.scope}
	item.scope.ability, item.scope.you = r.node.ID, p
	return item
}

// specialOption is the option for the special action at an index. It is numbered among those of its own source, since
// the others may come from hidden cards.
func (s *State) specialOption(at int) Option {
	actions := s.rules(def.OpSpecialAction)
	o := Option{Kind: OptSpecial, Object: actions[at].self}
	for i := range at {
		if actions[i].self == o.Object {
			o.N++
		}
	}
	return o
}

// specialActionOf finds the special action that an option stands for, or nil.
func (s *State) specialActionOf(o Option) *active {
	actions := s.rules(def.OpSpecialAction)
	for i := 0; i < len(actions) && o.Kind == OptSpecial; i++ {
		if actions[i].self != o.Object {
			continue
		}
		if o.N--; o.N < 0 {
			return &actions[i]
		}
	}
	return nil
}
