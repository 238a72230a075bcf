package engine

import (
	"fmt"
	"slices"

	"github.com/manaproof/manaproof/engine/compile"
	"github.com/manaproof/manaproof/engine/declare"
	"github.com/manaproof/manaproof/engine/def"
)

// Settings say which Requests a caller wants to see. They don't change the rules.
type Settings struct {
	// SkipForced runs through Requests that have one answer. The game is the same either way.
	SkipForced bool
	// Discreet asks a Request with one answer, as if it were a real choice, wherever hidden cards could have given it
	// more. So the points at which a game waits tell nothing of those cards.
	Discreet bool
	// AutoMana leaves mana abilities out at priority, and pays by itself wherever OptPayPool or OptPayAuto would be offered.
	AutoMana bool
	// OrderGraveyards asks for the order of cards that reach a graveyard together (CR 404.3). Without it they keep theirs.
	OrderGraveyards bool
	// Reference switches off every cache and shortcut. The game is the same, and much slower: see Compare.
	Reference bool
}

// State is a whole game, in flat lists without pointers. Its zero value is ready for Start or SetPosition.
// It must not be copied by assignment: use Clone.
type State struct {
	Settings Settings
	scalars
	lists

	db      *DB
	journal *Journal
	request Request // the pending Question and its lists, as handed out
	d       derived
	tmp     []Ref // working space for selectors, emptied before each step
	cursor  int   // how far this step has read the answers
	batch   int   // where this step's events start
}

type scalars struct {
	rng           uint64
	recalls       eventKinds // the kinds of event that some card in this game asks about
	loopDigest    uint64
	loopLife      [MaxPlayers]int32
	tops          [MaxPlayers]Ref // the top of each library as the latest proposal began
	question      Question
	players       [MaxPlayers]player
	result        Result
	clock         uint32
	identities    Identity
	turn          int32
	idle          int32 // resolutions since anyone last made a real choice
	heeded        int32 // how many events of the history the until durations have been held to
	resolving     Ref
	step          def.Step
	furthest      def.Step // of the steps that have ended this turn
	active        Player
	seats         Player // how many
	inGame        PlayerSet
	remaining     uint8              // how many players that is
	order         [MaxPlayers]Player // those players, from the active one on
	defending     PlayerSet          // who has been attacked in this combat
	tracks        compile.Records    // what some card in this game needs kept
	searching     PlayerSet          // their own libraries; kept up only if a card asks
	commanderGame bool
	daytime       def.Daytime
	activeBefore  Player    // whose the previous turn was
	inOrder       Player    // who took the last turn that wasn't an extra one
	nextTurn      extraTurn // the one that is being proposed
	inExtraTurn   bool
	priority      Player
	passed        PlayerSet  // in succession
	produced      def.Colors // the types made by the mana ability that is resolving
	waiting       bool
	offered       bool // someone has had a real choice this turn, if only to pass
	adventures    bool // a card has been exiled as an Adventure
	worlds        bool // there was a world permanent when last checked
	begun         bool // the turn or step that was proposed has begun
	showing       bool // some object is shown
	attacked      bool // attackers were declared in this combat
	fault         fault
}

type lists struct {
	objects           []object
	zones             [zoneLists][]Ref
	stack             []stackItem // parallel to the stack zone
	free              []Ref       // unused rows of objects
	workingElsewhere  []uint16    // the rows of cards with abilities that work outside the battlefield
	strays            []Ref       // tokens and copies in zones where they can't last
	phased            []phasedOut
	preparations      []preparation
	components        []component
	departed          []lastKnown
	formerAttachments []formerAttachment
	formerKeywords    []formerKeyword
	gameCasts         []gameCast
	formerCards       []formerCard
	unstacked         []stackItem // what was decided for the spells and abilities that have left the stack this turn without resolving, or that live on
	counters          []counters
	designations      []designated
	unspent           []unspentMana
	effects           []effect
	memory            []binding
	attacks           []attack
	soulbonds         []soulbond
	attackedBy        []pastAttack
	commanders        []commander
	blocks            []declare.Pairing
	formerBlocks      []declare.Pairing // of creatures that have left the battlefield in this combat
	history           []event
	past              []lastKnown // what the objects of those events were
	castChoices       []castChoice
	loopClasses       []classCount
	extraTurns        []extraTurn
	stepsAhead        []plannedStep
	picks             []Identity
	chances           []Chance

	// Work in progress.
	frames        []frame
	events        []event
	applied       []application
	arrivals      []arrival
	entryCounters []entryCounters
	assigned      []assignment
	declaredPairs []declare.Pairing // the attacks or blocks that have been chosen, and are not yet made
	waitlist      []trigger
	costsDue      []totalCost
	answers       []Option
	options       []Option
	among         []Ref
}

func into[T any](dst *[]T, src []T) {
	if len(src) > 0 || len(*dst) > 0 {
		*dst = append((*dst)[:0], src...)
	}
}

func (l *lists) copyFrom(src *lists, zones int) {
	into(&l.objects, src.objects)
	for i := range zones {
		into(&l.zones[i], src.zones[i])
	}
	into(&l.stack, src.stack)
	into(&l.free, src.free)
	into(&l.workingElsewhere, src.workingElsewhere)
	into(&l.strays, src.strays)
	into(&l.phased, src.phased)
	into(&l.preparations, src.preparations)
	into(&l.components, src.components)
	into(&l.departed, src.departed)
	into(&l.formerAttachments, src.formerAttachments)
	into(&l.formerKeywords, src.formerKeywords)
	into(&l.gameCasts, src.gameCasts)
	into(&l.formerCards, src.formerCards)
	into(&l.unstacked, src.unstacked)
	into(&l.counters, src.counters)
	into(&l.designations, src.designations)
	into(&l.unspent, src.unspent)
	into(&l.effects, src.effects)
	into(&l.memory, src.memory)
	into(&l.attacks, src.attacks)
	into(&l.soulbonds, src.soulbonds)
	into(&l.attackedBy, src.attackedBy)
	into(&l.commanders, src.commanders)
	into(&l.formerBlocks, src.formerBlocks)
	into(&l.blocks, src.blocks)
	into(&l.history, src.history)
	into(&l.past, src.past)
	into(&l.castChoices, src.castChoices)
	into(&l.loopClasses, src.loopClasses)
	into(&l.stepsAhead, src.stepsAhead)
	into(&l.extraTurns, src.extraTurns)
	into(&l.picks, src.picks)
	into(&l.chances, src.chances)
	into(&l.frames, src.frames)
	into(&l.events, src.events)
	into(&l.applied, src.applied)
	into(&l.arrivals, src.arrivals)
	into(&l.assigned, src.assigned)
	into(&l.declaredPairs, src.declaredPairs)
	into(&l.entryCounters, src.entryCounters)
	into(&l.waitlist, src.waitlist)
	into(&l.costsDue, src.costsDue)
	into(&l.answers, src.answers)
	into(&l.options, src.options)
	into(&l.among, src.among)
}

// Clone returns an independent copy of the game, with the same Settings and no Journal.
func (s *State) Clone() *State {
	c := new(State)
	s.CloneInto(c)
	return c
}

// CloneInto is Clone, reusing dst's memory.
func (s *State) CloneInto(dst *State) {
	dst.copyFrom(&s.lists, max(s.listsInUse(), dst.listsInUse()))
	dst.Settings, dst.scalars, dst.db, dst.journal = s.Settings, s.scalars, s.db, nil
	dst.forget()
}

// forget drops everything that is derived from the state.
func (s *State) forget() {
	s.touch(def.AllDeps)
	s.d.stirred, s.d.setAside, s.d.checkpoints = false, false, s.d.checkpoints[:0]
}

// use readies the state for a call from outside.
func (s *State) use(db *DB) {
	if s.db != db {
		s.db = db
		s.forget()
	}
	s.tmp = s.tmp[:0]
}

// reset empties the game, leaving only the players.
func (s *State) reset(db *DB, seed uint64, seats int) error {
	if seats < 2 || seats > MaxPlayers {
		return fmt.Errorf("a game has from 2 to %d players, not %d", MaxPlayers, seats)
	}
	s.db = db
	s.copyFrom(&lists{}, s.listsInUse())
	s.scalars = scalars{rng: seed, seats: Player(seats), inGame: 1<<seats - 1}
	s.objects = append(s.objects, object{})
	for p := range Player(MaxPlayers) {
		s.objects = append(s.objects, object{ref: p.Ref(), kind: KindPlayer, owner: p, base: p, controller: p})
	}
	s.setActive(0)
	s.forget()
	return nil
}

// deal brings a card into a game that is being set up. The caller notes the change.
func (s *State) deal(kind ObjectKind, f *face, owner Player, zone def.Zone) *object {
	o := s.addObject(kind, f.ID, owner, zone)
	s.prepareFor(f)
	if kind == KindCard && s.db.ByID[f.Card].WorksIn != 0 {
		s.workingElsewhere = append(s.workingElsewhere, o.ref.Slot())
	}
	return o
}

// prepareFor makes the game keep track of what a face's abilities will ask.
func (s *State) prepareFor(f *face) {
	s.recalls, s.tracks = s.recalls|f.Recalls, s.tracks|f.Tracks
}

// Pending is the Request that the game waits at, or nil.
func (s *State) Pending() *Request {
	if !s.waiting {
		return nil
	}
	s.request.Question, s.request.Options, s.request.Among = s.question, s.options, s.among
	return &s.request
}

// Result is how the game ended, if it has, and who has lost so far.
func (s *State) Result() Result { return s.result }

// Turn is the number of the turn, from 1, or 0 before the first.
func (s *State) Turn() int32 { return s.turn }

// Step is the current step.
func (s *State) Step() def.Step { return s.step }

// Active is the player whose turn it is.
func (s *State) Active() Player { return s.active }

// Zone lists a zone's objects, oldest or bottom first. The owner matters only for a library, hand, graveyard or
// sideboard. The list is the game's own: it must not be changed, and is valid until the next Advance.
func (s *State) Zone(z def.Zone, owner Player) []Ref { return *s.zone(z, owner) }

// Find returns the object that has this identity now, or NoRef.
func (s *State) Find(id Identity) Ref {
	is := func(o object) bool { return o.identity == id && o.zone != def.Nowhere }
	if dealt := int(id) + MaxPlayers; dealt < len(s.objects) && is(s.objects[dealt]) {
		return s.objects[dealt].ref
	}
	if i := slices.IndexFunc(s.objects, is); i >= 0 {
		return s.objects[i].ref
	}
	return NoRef
}

// Life is a player's life total.
func (s *State) Life(p Player) int32 { return s.players[p].life }

// LandsPlayed is how many lands a player has played this turn.
func (s *State) LandsPlayed(p Player) int32 { return s.players[p].landsPlayed }

// UnusedPicks lists the random picks that were set in advance and have not been made.
func (s *State) UnusedPicks() []Identity { return s.picks }

func (s *State) node(id nodeID) *node {
	return s.db.ByID[id>>compile.NodeBits].Nodes[id&(1<<compile.NodeBits-1)]
}
