package engine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/def"
)

// Errors after which a game can't go on.
var (
	ErrGameOver = errors.New("the game is over")
	ErrBudget   = errors.New("the game ran out of its step budget without reaching a real choice")
	ErrTooLarge = errors.New("the game is too large")

	errObjects    = fmt.Errorf("%w: it has more than %d objects", ErrTooLarge, MaxObjects)
	errMana       = fmt.Errorf("%w: it has more than %d unspent mana", ErrTooLarge, MaxPool)
	errCosts      = fmt.Errorf("%w: one total cost has more than %d different additional costs, or too many Phyrexian symbols", ErrTooLarge, maxCostLists)
	errSteps      = fmt.Errorf("%w: more than %d steps are waiting in one turn", ErrTooLarge, maxStepsAhead)
	errTriggers   = fmt.Errorf("%w: more than %d abilities have triggered at one time", ErrTooLarge, MaxTriggers)
	errSubtypes   = fmt.Errorf("%w: an object has more than %d subtypes", ErrTooLarge, MaxSubtypes)
	errBorrowed   = fmt.Errorf("%w: an object has gained more than %d abilities from others", ErrTooLarge, MaxBorrowed)
	errExceptions = fmt.Errorf("%w: a copy has more than %d exceptions", ErrTooLarge, MaxExceptions)
	errRestless   = errors.New("a step changed the game before it had its answers")
	errMeld       = errors.New("two cards are to meld into a card that the pool doesn't have")
	errUndeclared = errors.New("an effect proposed an event that its Spec doesn't list")
)

type fault uint8

const (
	faultBudget fault = iota + 1
	faultObjects
	faultMana
	faultCosts
	faultSteps
	faultTriggers
	faultSubtypes
	faultBorrowed
	faultMeld
	faultExceptions
	faultRestless
	faultUndeclared
)

func (f fault) err() error {
	return [...]error{faultBudget: ErrBudget, faultObjects: errObjects, faultMana: errMana, faultTriggers: errTriggers, faultSubtypes: errSubtypes, faultBorrowed: errBorrowed,
		faultCosts: errCosts, faultMeld: errMeld, faultSteps: errSteps, faultExceptions: errExceptions, faultRestless: errRestless, faultUndeclared: errUndeclared}[f]
}

// stepBudget is the most steps that one Advance takes.
const stepBudget = 2_000_000

// Advance applies the answer to the pending Request and plays on to the next, which is nil if the game has ended.
// The first call on a new game takes no Choice. A Choice that doesn't fit changes nothing.
func Advance(s *State, db *DB, choice Choice) (*Request, error) {
	if r, err := s.receive(db, choice); err != nil {
		return r, err
	}
	if err := s.playOn(); err != nil {
		return nil, err
	}
	return s.Pending(), nil
}

// receive takes the answer to the pending Request. If the Choice doesn't fit, it returns that Request with the error.
func (s *State) receive(db *DB, choice Choice) (*Request, error) {
	s.use(db)
	switch r := s.Pending(); {
	case s.result.Over():
		return nil, ErrGameOver
	case r != nil:
		if err := r.check(choice); err != nil {
			return r, err
		}
		s.accept(r, choice)
	case len(choice) > 0 || len(s.frames) == 0:
		return nil, fmt.Errorf("%w: no Request is pending", ErrBadChoice)
	}
	return nil, nil
}

// playOn takes steps until the game waits or is over.
func (s *State) playOn() error {
	for budget := stepBudget; !s.waiting && !s.result.Over() && s.fault == 0; budget-- {
		if s.Settings.Reference {
			s.takeReferenceStep()
		} else {
			s.takeStep()
		}
		if budget == 0 {
			s.fault = faultBudget
		}
	}
	if s.fault == 0 {
		return nil
	}
	return s.fault.err()
}

type frameKind uint8

const (
	frameTurn frameKind = iota
	frameOpening
	frameOpeningActions
	frameFillChoices
	frameStaging
	frameEvents
	frameBlock
	frameDraw
	frameTriggers
	framePropose
	framePay
	frameAnnounce
	frameManaAbility
	frameResolve
	frameMerge
	frameAttackers
	frameBlockers
	frameCombatDamage
	frameArrivals
	frameRetarget
	frameVeil
	frameCommanderColors
	frameManaTrigger
)

// frame is one piece of work in progress. Each kind has a run method, which takes one step of it.
//
// A step asks everything that it needs before it changes anything. When an answer is missing the step just returns,
// and once the answer comes it is run again from its start, with the earlier answers read back from the state.
// So a decision in many pieces is plain straight-line code, and yet a paused game is only data.
type frame struct {
	kind    frameKind
	pc      uint8
	player  Player
	way     uint8  // the mana to make, if it is already chosen, from 1
	standIn Player // who chooses for a player who has left, from 1
	paid    bool   // the payment that it started went through
	node    nodeID
	i, n    int32
	ref     Ref
	scope   scope
}

// frameRoom is the most frames that one step pushes, so that its own frame doesn't move under it.
const frameRoom = 8

func (s *State) push(f frame) { s.frames = append(s.frames, f) }
func (s *State) pop()         { s.frames = s.frames[:len(s.frames)-1] }

// takeStep runs one step of the top frame, and then carries out the events that it proposed as one batch.
func (s *State) takeStep() {
	if cap(s.frames)-len(s.frames) < frameRoom {
		s.frames = slices.Grow(s.frames, 2*frameRoom)
	}
	s.tmp, s.cursor, s.batch = s.tmp[:0], 0, len(s.events)
	switch f := &s.frames[len(s.frames)-1]; f.kind {
	case frameTurn:
		s.runTurn(f)
	case frameOpening:
		s.runOpening(f)
	case frameOpeningActions:
		s.runOpeningActions(f)
	case frameCommanderColors:
		s.runCommanderColors()
	case frameFillChoices:
		s.runFillChoices(f)
	case frameStaging:
		s.runStaging(f)
	case frameEvents:
		s.runEvents(f)
	case frameBlock:
		s.runBlock(f)
	case frameDraw:
		s.runDraw(f)
	case frameTriggers:
		s.runTriggers(f)
	case framePropose:
		if changed := s.runPropose(f); !s.waiting {
			s.touch(changed)
		}
	case framePay:
		s.runPay(f)
	case frameAnnounce:
		s.runAnnounce(f)
	case frameManaAbility:
		s.runManaAbility(f)
	case frameResolve:
		s.runResolve(f)
	case frameMerge:
		s.runMerge(f)
	case frameAttackers:
		s.runAttackers(f)
	case frameBlockers:
		s.runBlockers(f)
	case frameCombatDamage:
		s.runCombatDamage(f)
	case frameArrivals:
		s.runArrivals(f)
	case frameVeil:
		s.runVeil(f)
	case frameRetarget:
		s.runRetarget(f)
	case frameManaTrigger:
		s.runManaTrigger(f)
	}
	if s.waiting {
		return
	}
	s.answers = s.answers[:0]
	s.settle(s.batch)
}

// settle takes the events from base on through the pipeline, and brings about what follows at once.
func (s *State) settle(base int) {
	if len(s.events) > base {
		s.flush(base)
	}
	if s.Settings.Reference {
		s.touch(def.AllDeps)
	}
	if s.tracks&compile.Preparations != 0 {
		s.keepPreparations()
	}
	if s.tracks&compile.Days != 0 {
		s.followDaytime()
	}
	if s.tracks&compile.Sectors != 0 {
		s.endSectors()
	}
	if s.tracks&compile.Conferrals != 0 {
		s.confer(def.CitysBlessing)
	}
	if s.tracks&(compile.Durations|compile.Deadlines) != 0 { // they may read variables, whose changes nothing notes
		s.d.stirred = true
	}
	for s.d.stirred && !s.result.Over() && !s.amidEvents() {
		s.react()
	}
}

// amidEvents reports whether a batch waits for its replacements. What the step that proposed it did, and the batch, are one change.
func (s *State) amidEvents() bool {
	return len(s.frames) > 0 && s.frames[len(s.frames)-1].kind == frameEvents
}

// react brings about what follows at once from a change, without waiting for anyone to get priority.
// A card that was kept away returns last, since the moment before is a state of the game too (CR 603.8, CR 610.3).
func (s *State) react() {
	s.d.stirred = false
	base := len(s.events)
	if s.tracks&compile.Deadlines != 0 {
		s.heedDeadlines()
	}
	if s.fresh(); s.d.lapsing {
		s.endLapsedEffects()
	}
	returning := len(s.events) > base
	if s.fresh(); s.d.unsynced {
		if s.d.unsynced = returning; s.inGame != s.seated() && !returning {
			s.exileOrphans()
			s.flush(base)
			s.fresh()
		}
		s.noticeControl()
		s.dropFromCombat()
		s.unpair()
		s.noteWorlds()
	}
	if s.tracks&compile.Durations != 0 {
		s.trackDurations()
	}
	if s.d.watched&def.StateTriggers != 0 {
		s.triggerOnState()
	}
	if returning {
		s.d.stirred = true
		s.flush(base)
	}
}

// meaningless is the panic for a node that the loader accepts and the engine doesn't know. A test plays every node to rule it out.
func meaningless(n *node) string {
	return "the engine has no meaning for `" + def.Specs[n.Op].Name + "`"
}
