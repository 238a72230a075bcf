package def

// Ref names a player or one object. A zone change makes a new object (CR 400.7), and so a new Ref; an old one
// goes on naming the object as it last was. A Ref tells which physical card it is, so players get Views instead.
type Ref uint32

// NoRef is nothing and nobody.
const NoRef Ref = 0

// Slot is the row of the object table, which a card keeps in every zone.
func (r Ref) Slot() uint16 { return uint16(r) }

// Player returns the player that r names, if it names one.
func (r Ref) Player() (Player, bool) { return Player(r - 1), r-1 < MaxPlayers }

// IsPlayer reports whether r names a player.
func (r Ref) IsPlayer() bool { return r-1 < MaxPlayers }
