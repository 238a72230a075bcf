package engine

import (
	"slices"

	"github.com/manaproof/manaproof/engine/def"
)

// MaxObjects is the most cards, tokens and abilities that a game can hold at one time.
const MaxObjects = 1<<16 - 1 - MaxPlayers

// A Ref is a row of the object table, and above it a count of that row's zone changes.
const generation Ref = 1 << 16

// Identity follows one card, token or ability through every zone. The cards of a new game count from 1 in the order of
// the decks, each followed by its sideboard and its commanders; those of a Position in the order of its Objects. Players have none.
type Identity uint32

type status uint32

const (
	tapped  status = 1 << iota
	arrived        // not controlled continuously since its controller's most recent turn began (CR 302.6)
	arrivedThisTurn
	newSinceUpkeep  // it arrived after its controller's latest upkeep began; kept up only if a card asks
	newBeforeUpkeep // it arrived between the beginning of that upkeep and of the one before
	faceDown
	manifested // or cloaked
	warded     // it has ward {2} for being face down
	attacking
	blocking
	fought      // attacked or blocked in this combat
	struckFirst // had first or double strike as the first damage step began
	flipped

	deathtouched
	saddled
	adventuring // its controller field may play it from exile (CR 715.3d)
	madeAsCopy  // a token, spell or ability that was created as a copy
	stranded    // in last known information: its host had already left
)

// newcomer is the status of a permanent that has just come under a player's control.
const newcomer = arrived | arrivedThisTurn | newSinceUpkeep

// object is one row of the object table. It holds no characteristics: those are derived.
type object struct {
	ref        Ref
	face       FaceID
	identity   Identity
	serial     uint32 // the id in views, new in each zone and after each shuffle
	stamp      uint32 // CR 613.7
	damage     int32
	host       Ref // what it is attached to
	status     status
	zone       def.Zone
	kind       ObjectKind
	owner      Player
	base       Player    // who controls it without effects
	controller Player    // who controlled it when last checked, to notice a change
	shown      PlayerSet // who is looking at it in a hidden zone
}

// lastKnown is an object as it was just before it left a public zone, or as an event happened to it.
type lastKnown struct {
	object
	chars Characteristics
}

// formerKeyword is a keyword that an object last had, and that is no part of its Characteristics.
type formerKeyword struct {
	of    Ref
	macro def.Op
}

// live returns the object, or nil if it has left its zone.
func (s *State) live(r Ref) *object {
	if o := &s.objects[r.Slot()]; o.ref == r && r != NoRef {
		return o
	}
	return nil
}

// known returns the object, or its last known information.
func (s *State) known(r Ref) *object {
	if k := s.asItWas(r); k != nil {
		return &k.object
	}
	if o := &s.objects[r.Slot()]; o.ref == r {
		return o
	}
	if k := s.lastKnownOf(r); k != nil {
		return &k.object
	}
	// A card that has left a hidden zone is only what is printed on it.
	o := &s.objects[r.Slot()]
	s.d.vanished = object{ref: r, face: s.db.ByID[o.face].Card, identity: o.identity, kind: o.kind, owner: o.owner, base: o.owner, controller: o.owner}
	return &s.d.vanished
}

func (s *State) lastKnownOf(r Ref) *lastKnown {
	for i := len(s.departed) - 1; i >= 0; i-- {
		if s.departed[i].ref == r {
			return &s.departed[i]
		}
	}
	return nil
}

// permanent returns the object if it is on the battlefield or entering it.
func (s *State) permanent(r Ref) *object {
	if o := s.live(r); o != nil && (o.zone == def.Battlefield || o.zone == def.Entering) {
		return o
	}
	return nil
}

// became is the object that r turned into with its next zone change, if that is still there.
func (s *State) became(r Ref) Ref {
	if o := s.live(r + generation); o != nil && o.zone != def.Nowhere {
		return o.ref
	}
	return NoRef
}

// former is the object that r was before its last zone change, or NoRef if it has had none.
func (s *State) former(r Ref) Ref {
	if r < generation || r.IsPlayer() {
		return NoRef
	}
	now := *s.known(r)
	if was := s.lastKnownOf(r - generation); was != nil && was.identity == now.identity || was == nil && now.kind == KindCard {
		return r - generation
	}
	return NoRef
}

// tick returns a number greater than any before it, for timestamps, serials and keys.
func (s *State) tick() uint32 {
	s.clock++
	return s.clock
}

// create adds an object to a zone. Pointers to other objects don't survive it.
func (s *State) create(kind ObjectKind, face FaceID, owner Player, zone def.Zone) *object {
	o := s.addObject(kind, face, owner, zone)
	s.touchZone(o, zone)
	return o
}

// addObject is create for a caller that notes the change itself.
func (s *State) addObject(kind ObjectKind, face FaceID, owner Player, zone def.Zone) *object {
	ref := Ref(len(s.objects))
	switch n := len(s.free); {
	case n > 0:
		ref, s.free = s.free[n-1]+generation, s.free[:n-1]
	case len(s.objects) > MaxObjects+MaxPlayers:
		s.fault = faultObjects
		return &s.d.vanished
	default:
		s.objects = append(s.objects, object{})
	}
	s.identities++
	o, now := &s.objects[ref.Slot()], s.tick()
	*o = object{ref: ref, face: face, identity: s.identities, serial: now, stamp: now, zone: zone, kind: kind, owner: owner, base: owner, controller: owner}
	s.list(o, false)
	return o
}

// cease removes an object that is not a card from the game.
func (s *State) cease(o *object) {
	s.unlist(o)
	*o = object{ref: o.ref + generation, face: o.face, identity: o.identity, owner: o.owner}
	s.free = append(s.free, o.ref)
}

// The lists of objects: the shared zones, and then those of each seat.
const (
	sharedZones = 5
	ownZones    = 4
	zoneLists   = sharedZones + ownZones*MaxPlayers
)

// zoneList is the place of each zone among the shared ones, or among those of the first seat.
var zoneList = [len(def.ZoneNames)]int{def.Battlefield: 0, def.Stack: 1, def.Exile: 2, def.Command: 3, def.Entering: 4,
	def.Library: sharedZones, def.Hand: sharedZones + 1, def.Graveyard: sharedZones + 2, def.Sideboard: sharedZones + 3}

// zone returns a zone's objects, oldest or bottom first.
func (s *State) zone(z def.Zone, owner Player) *[]Ref {
	at := zoneList[z]
	if at >= sharedZones {
		at += ownZones * int(owner)
	}
	return &s.zones[at]
}

// listsInUse is how many of the lists of objects the game's seats need.
func (s *State) listsInUse() int { return sharedZones + ownZones*int(s.seats) }

func (s *State) battlefield() []Ref     { return s.zones[0] }
func (s *State) hand(p Player) []Ref    { return *s.zone(def.Hand, p) }
func (s *State) library(p Player) []Ref { return *s.zone(def.Library, p) }

// isListed is false for a token or a copy in a hand or a library. It is none of the cards there, to draw, discard or reveal (CR 111.6).
func (o *object) isListed() bool {
	return o.kind == KindCard || o.zone != def.Hand && o.zone != def.Library
}

// list puts an object on its zone's list.
func (s *State) list(o *object, bottom bool) {
	if !o.isListed() {
		return
	}
	list := s.zone(o.zone, o.owner)
	if *list = append(*list, o.ref); bottom {
		toFront(*list, len(*list)-1)
	}
}

// unlist takes an object off its zone's list.
func (s *State) unlist(o *object) {
	if s.touchZone(o, o.zone); !o.isListed() {
		return
	}
	list := s.zone(o.zone, o.owner)
	i := len(*list) - 1
	for (*list)[i] != o.ref {
		i--
	}
	*list = slices.Delete(*list, i, i+1)
	if o.zone == def.Stack {
		s.stack = slices.Delete(s.stack, i, i+1)
	}
}
