package engine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// SetOpening is SetPosition for the moment before the first turn, which is the Active player's. Turn and Step are not read.
// The permanents enter one by one as the game is advanced: replacement effects apply to that, and only chapters trigger. Cards in hands then get their opening actions.
// One spell counts as cast in the turn before, so that nothing transforms at once.
// Of their Placements only Face, Owner, Controller and Tapped are read.
func SetOpening(s *State, db *DB, pos *Position) error {
	outside := *pos
	outside.Turn, outside.Step, outside.Objects = 0, def.StepUpkeep, slices.Clone(pos.Objects)
	frames := []frame{{kind: frameTurn}, {kind: frameStaging}}
	for i, p := range slices.Backward(pos.Objects) {
		if p.Zone != def.Battlefield {
			continue
		}
		if !db.Valid(p.Face) || db.ByID[p.Face].Kind != KindCard || !db.ByID[p.Face].Chars.Is(def.PermanentTypes) || int(p.Controller) >= len(pos.Players) {
			return errors.New("only a permanent card can enter before the game, and only under one of its players")
		}
		outside.Objects[i] = Placement{Face: p.Face, Zone: def.Sideboard, Owner: p.Owner}
		var flags eventFlags
		if p.Tapped {
			flags |= entersTapped
		}
		if back := db.ByID[db.ByID[p.Face].Card].Reverse; back != nil && back.ID == p.Face {
			flags |= backFaceUp
		}
		frames = append(frames, frame{kind: frameStaging, ref: Ref(i+1) + MaxPlayers, player: p.Controller, n: int32(flags)})
	}
	if err := SetPosition(s, db, &outside); err != nil {
		return err
	}
	s.step, s.inOrder = def.StepUntap, s.seatAfter(s.active, s.seats-1)
	s.frames = append(s.frames[:0], frames...)
	for p := range s.seats {
		s.players[p].turns = 0
	}
	s.players[s.active].spells[0] = 1
	return nil
}

// runStaging lets one card of an opening enter, with the event flags in n. The last frame, which has no card, hands over to the first turn.
func (s *State) runStaging(f *frame) {
	staged := *f
	s.pop()
	s.waitlist = slices.DeleteFunc(s.waitlist, func(t trigger) bool { return chapterOf(s.node(t.scope.ability)) == 0 })
	if staged.ref == NoRef {
		for _, r := range s.battlefield() {
			s.live(r).status &^= arrived
		}
		s.touch(def.AllDeps)
		s.offerOpeningActions(def.Hand)
	} else if s.live(staged.ref) != nil {
		ev := s.move(staged.ref, def.Battlefield, ByInstruction, NoRef)
		ev.under, ev.flags = staged.player, ev.flags|eventFlags(staged.n)
	}
}

// AdvanceInTurn is Advance, but it also returns, with no Request, once a turn is over and before the next begins.
// The next call then takes no Choice. Result tells that from the end of the game.
func AdvanceInTurn(s *State, db *DB, choice Choice) (*Request, error) {
	if r, err := s.receive(db, choice); err != nil {
		return r, err
	}
	for budget := stepBudget; !s.waiting && !s.result.Over() && s.fault == 0; budget-- {
		if s.takeStep(); len(s.frames) == 1 && s.frames[0].pc == turnPropose {
			break
		}
		if budget == 0 {
			s.fault = faultBudget
		}
	}
	return s.Pending(), s.fault.err()
}

// PutCounters has the player with priority put counters on a permanent, with no spell or ability. Replacement effects
// apply and abilities trigger. The game is played to the next Request, which Pending gives.
func PutCounters(s *State, db *DB, on Ref, c CounterCount) error {
	s.use(db)
	if !s.waiting || s.question.Reason != Priority || s.permanent(on) == nil {
		return fmt.Errorf("%w: counters are put on a permanent, while a player has priority", ErrBadChoice)
	}
	e, base := env{scope: scope{self: on, you: s.question.Player}}, len(s.events)
	s.waiting, s.question = false, Question{}
	s.answers, s.options = s.answers[:0], s.options[:0]
	s.putCounters(on, c.Kind, c.N, MaxAmount, &e)
	s.settle(base)
	return s.playOn()
}

// AbilityOf is the ability behind an OptActivate, OptMana, OptSpecial or OptTrigger, or behind the OptObject of an ability
// on the stack. It is nil for any other option, and must not be changed.
func AbilityOf(s *State, db *DB, o Option) *compile.Node {
	s.use(db)
	switch o.Kind {
	case OptActivate, OptMana:
		return s.activatorOf(o).Node
	case OptSpecial:
		return s.specialActionOf(o).node
	case OptTrigger:
		return s.node(s.waitlist[o.N].scope.ability)
	case OptObject:
		if item := s.item(o.Object); item != nil && !item.isSpell() {
			return s.node(item.scope.ability)
		}
	}
	return nil
}

// BaseSize is an object's power and toughness without the effects and counters that modify or switch them (CR 208.4b).
func BaseSize(s *State, db *DB, r Ref) (power, toughness int32) {
	if s.use(db); !s.hasSize(r) {
		return 0, 0
	}
	return s.chars(r).BaseSize()
}
