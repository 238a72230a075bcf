package def

// Zone is where an object is. Sideboard stands for outside the game, and Entering for the moment
// in which a permanent's as-it-enters choices are made.
type Zone uint8

// The values of Zone.
const (
	Nowhere Zone = iota
	Library
	Hand
	Graveyard
	Sideboard
	Battlefield
	Stack
	Exile
	Command
	Entering
)

// ZoneNames holds the word for each value of Zone.
var ZoneNames = [...]string{
	"nowhere", "library", "hand", "graveyard", "sideboard", "battlefield", "stack", "exile", "command",
	"entering",
}

func (z Zone) String() string { return ZoneNames[z] }

// zoneTraits is what the rules say of each zone (CR 400.1, CR 400.2).
var zoneTraits = [len(ZoneNames)]struct {
	perPlayer, public bool
	holds             Things
}{
	Library:     {perPlayer: true, holds: Cards},
	Hand:        {perPlayer: true, holds: Cards},
	Graveyard:   {perPlayer: true, public: true, holds: Cards},
	Sideboard:   {perPlayer: true, holds: Cards},
	Battlefield: {public: true, holds: Permanents},
	Stack:       {public: true, holds: Spells},
	Exile:       {public: true, holds: Cards},
	Command:     {public: true, holds: Cards},
	Entering:    {public: true, holds: Permanents},
}

// PerPlayer reports whether each player has a zone of this kind.
func (z Zone) PerPlayer() bool { return zoneTraits[z].perPlayer }

// Public reports whether all players can see the face-up cards in the zone.
func (z Zone) Public() bool { return zoneTraits[z].public }

// Holds is what the objects in the zone are.
func (z Zone) Holds() Things { return zoneTraits[z].holds }

// Zones is a set of zones.
type Zones uint16

// AllZones holds every zone.
const AllZones Zones = 1<<len(ZoneNames) - 1

// Set is the set that holds only z.
func (z Zone) Set() Zones { return 1 << z }

// Has reports whether z is in the set.
func (set Zones) Has(z Zone) bool { return set&z.Set() != 0 }
