package engine

// inTurnOrder lists the players, starting with the active one (CR 101.4).
func (s *State) inTurnOrder() (order [Players]Player) {
	p := s.active
	for i := range order {
		order[i], p = p, p.Next()
	}
	return order
}

type player struct {
	life          int32
	landsPlayed   int32
	untappedLands int32 // as the turn began
	mulligans     uint8
	kept          bool
	drewFromEmpty bool
	loss          Ending
}

// Ending is why a player lost, or why the game was drawn.
type Ending uint8

// The endings (CR 104).
const (
	NotEnded       Ending = iota
	ByLife                // CR 104.3b
	ByEmptyLibrary        // CR 104.3c
	ByPoison              // CR 104.3d
	ByEffect              // CR 104.2b, CR 104.3e, CR 104.4c
	ByConcession          // CR 104.3a
	ByAllLosing           // CR 104.4a
	ByLoop                // CR 104.4b
)

func (e Ending) String() string {
	return [...]string{"not over", "life", "empty library", "poison", "effect", "concession", "all losing", "loop"}[e]
}

// Result is how a game ended. Its zero value is a game that is not over.
type Result struct {
	Ending Ending
	Winner Player          // NoPlayer in a draw
	Losses [Players]Ending // why each player lost, if they did
}

// Over reports whether the game has ended.
func (r Result) Over() bool { return r.Ending != NotEnded }
