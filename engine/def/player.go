package def

// Player is a seat, from 0.
type Player uint8

// MaxPlayers is the most seats that a game has.
const MaxPlayers = 6

// NoPlayer stands where no player is meant.
const NoPlayer Player = 255

// Ref is the player as a target, a defender or an option.
func (p Player) Ref() Ref { return Ref(p) + 1 }

// Set is the set that holds only p.
func (p Player) Set() PlayerSet { return 1 << p }

// PlayerSet is a set of players.
type PlayerSet uint8

// Everyone is the set of all seats, taken or not.
const Everyone PlayerSet = 1<<MaxPlayers - 1

// Has reports whether p is in the set.
func (s PlayerSet) Has(p Player) bool { return s&p.Set() != 0 }
