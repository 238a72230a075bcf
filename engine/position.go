package engine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// Position is a game in progress, at the first priority of a step; or, with StepUntap, as a turn starts.
type Position struct {
	Turn       int32
	Active     Player
	Step       def.Step
	Daytime    def.Daytime
	Seed       uint64
	Players    []PlayerPosition // one for each seat, in turn order
	Commander  bool             // it is a Commander game
	Commanders []Commander      // each names one of Objects
	// Objects get their timestamps in order. A library is listed top first, and a graveyard bottom first.
	Objects []Placement
	// RandomPicks are what the next random picks among cards will be. One that is not among the candidates waits.
	RandomPicks []Identity
	Chances     []Chance // how the next coins and dice fall
}

// PlayerPosition is a player's part of a Position.
type PlayerPosition struct {
	Life, Energy, Poison, LandsPlayed int32
	Counters                          []CounterCount // of other kinds
	Designations                      []Designation
	Mana                              def.Mana
	Loss                              Ending // if they have left the game, and so own and control nothing
}

// Placement is one card or token of a Position. Its Identity is its index plus one.
type Placement struct {
	Face          FaceID
	Zone          def.Zone
	Owner         Player
	Controller    Player // on the battlefield, without effects
	Tapped        bool
	SummoningSick bool
	PhasedOut     bool
	Protector     PlayerSet // of a Siege, one player; none means the next after its controller
	FaceDown      bool      // with ward if it has disguise
	Damage        int32
	Counters      []CounterCount // a planeswalker has its printed loyalty unless loyalty is listed, even as 0
	Designations  []Designation
	AttachedTo    Identity
}

// CounterCount is a number of counters of one kind.
type CounterCount struct {
	Kind def.Counter
	N    int32
}

// UnstableError reports a Position that state-based actions would change at once.
type UnstableError struct {
	Identity Identity // the object at fault, or 0 for a player
	Player   Player
	Rule     string // such as "CR 704.5g"
	Why      string // what follows the name, such as "has lethal damage"
}

func (e *UnstableError) Error() string {
	if e.Identity == 0 {
		return fmt.Sprintf("player %d %s (%s)", e.Player, e.Why, e.Rule)
	}
	return fmt.Sprintf("object %d %s (%s)", e.Identity, e.Why, e.Rule)
}

// SetPosition makes s the game at this position, reusing its memory; its Settings and Journal stay. The first
// Advance asks for the as-it-enters choices of the permanents, if they have any, and then gives priority.
func SetPosition(s *State, db *DB, pos *Position) error {
	if len(pos.Objects) > MaxObjects {
		return errObjects
	}
	if pos.Step >= def.StepCleanup || int(pos.Active) >= len(pos.Players) {
		return errors.New("a position needs an active player and a step in which players get priority")
	}
	if err := s.reset(db, pos.Seed, len(pos.Players)); err != nil {
		return err
	}
	s.turn, s.step, s.inOrder, s.commanderGame = pos.Turn, pos.Step, pos.Active, pos.Commander
	s.picks = append(s.picks, pos.RandomPicks...)
	s.chances = append(s.chances, pos.Chances...)
	for p := range s.seats {
		given := &pos.Players[p]
		s.players[p].life, s.players[p].landsPlayed = given.Life, given.LandsPlayed
		s.addCounters(p.Ref(), def.Energy, given.Energy)
		s.addCounters(p.Ref(), def.Poison, given.Poison)
		for _, c := range given.Counters {
			s.addCounters(p.Ref(), c.Kind, c.N)
		}
		for range min(given.LandsPlayed, MaxNumbers) {
			s.history = append(s.history, event{kind: EvPlayLand, player: p})
		}
		s.players[p].turns = (pos.Turn + int32(s.seats) - 1 - int32((pos.Active+s.seats-p)%s.seats)) / int32(s.seats)
		s.fillPool(p, &given.Mana, unspentMana{})
		if s.result.Losses[p] = given.Loss; given.Loss != NotEnded {
			s.inGame &^= p.Set()
		}
	}
	if s.setActive(pos.Active); s.remaining < 2 {
		return errors.New("a position needs two players who are still in the game")
	}
	s.priority = s.order[0]
	for i := range pos.Objects {
		if err := s.place(&pos.Objects[i], len(pos.Objects)); err != nil {
			return err
		}
	}
	for p := range s.seats {
		slices.Reverse(s.library(p))
		// A room brings a dungeon, which must not take the row of an object above.
		if err := s.placeDesignations(p.Ref(), pos.Players[p].Designations); err != nil {
			return err
		}
		if !s.inGame.Has(p) {
			s.objects[p.Ref().Slot()].ref += generation
		}
	}
	for i := range pos.Objects {
		if err := s.placeDesignations(Ref(i+1)+MaxPlayers, pos.Objects[i].Designations); err != nil {
			return err
		}
	}
	if err := s.placeCommanders(pos.Commanders); err != nil {
		return err
	}
	s.touch(def.AllDeps)
	for _, r := range s.battlefield() {
		s.live(r).controller = s.controller(r)
	}
	s.placeLayouts(pos)
	s.rememberStepsSoFar()
	s.countUntappedLands()
	s.fresh()
	s.noteWorlds()
	if act, unstable := s.firstStateAction(); unstable {
		return &UnstableError{Identity: s.known(act.object).identity, Player: s.controller(act.object), Rule: stateRules[act.rule], Why: stateReasons[act.rule]}
	}
	turn := frame{kind: frameTurn, pc: turnPriority}
	if s.step == def.StepUntap {
		s.begun, turn.pc = true, turnProposed
	}
	s.push(turn)
	s.push(frame{kind: frameFillChoices})
	s.offerCommanderColors()
	return nil
}

// rememberStepsSoFar gives a position the steps of a plain turn without an attack, so that cards which count phases count the earlier ones.
func (s *State) rememberStepsSoFar() {
	if s.recalls&EvStepBegins.Set() == 0 || s.step == def.StepUntap {
		return
	}
	for step := def.StepUntap; step <= s.step; step++ {
		if skipped := step > def.StepDeclareAttackers && step < def.StepEndOfCombat; !skipped || step == s.step { // CR 508.8
			s.remember(&event{kind: EvStepBegins, player: s.active, word: uint32(step)})
		}
	}
}

func (s *State) place(p *Placement, count int) error {
	if !s.db.Valid(p.Face) || !s.inGame.Has(p.Owner) || p.Zone == def.Battlefield && !s.inGame.Has(p.Controller) || int(p.AttachedTo) > count {
		return errors.New("a placement names a card, player or object that doesn't exist")
	}
	face, kind := s.db.ByID[p.Face], KindCard
	switch {
	case face.Kind == KindEmblem && p.Zone == def.Command:
		kind = KindEmblem
	case int(p.Zone) >= len(def.ZoneNames) || p.Zone.Holds() != def.Cards && p.Zone != def.Battlefield:
		return fmt.Errorf("%q can't be placed in zone %d", face.Name, p.Zone)
	case p.Zone == def.Battlefield && !face.Chars.Is(def.PermanentTypes):
		return fmt.Errorf("%q can't be on the battlefield: it is not a permanent", face.Name)
	case face.Kind != KindCard:
		kind = face.Kind
	case p.Zone != def.Battlefield:
		face = s.db.ByID[face.Card]
	}
	o := s.deal(kind, face, p.Owner, p.Zone)
	s.touchZone(o, p.Zone)
	for _, c := range p.Counters {
		if p.Zone == def.Exile {
			s.addCounters(o.ref, c.Kind, c.N)
		}
	}
	if p.Zone != def.Battlefield {
		return nil
	}
	o.base, o.damage = p.Controller, p.Damage
	if p.AttachedTo != 0 {
		o.host = Ref(p.AttachedTo) + MaxPlayers
	}
	if p.Tapped {
		o.status |= tapped
	}
	if p.FaceDown {
		o.status |= faceDownByItself(s.db.ByID[o.face])
	}
	if p.SummoningSick {
		o.status |= newcomer
	}
	if !slices.ContainsFunc(p.Counters, func(c CounterCount) bool { return c.Kind == def.Loyalty }) {
		s.addCounters(o.ref, def.Loyalty, face.Loyalty)
	}
	for _, c := range p.Counters {
		s.addCounters(o.ref, c.Kind, c.N)
	}
	return nil
}

// runFillChoices makes the as-it-enters choices of the permanents of a Position, and does nothing else that entering would.
func (s *State) runFillChoices(f *frame) {
	for ; int(f.i) < len(s.battlefield()); f.i, f.n = f.i+1, 0 {
		r := s.battlefield()[f.i]
		if choices := s.db.ByID[s.live(r).face].EntryChoices; int(f.n) < len(choices) {
			f.n++
			s.run(choices[f.n-1], scope{self: r, you: s.controller(r), key: s.tick()})
			return
		}
	}
	s.d.stirred = true // a state trigger may hold from the start, and a clone has forgotten that nothing has looked yet
	s.pop()
}
