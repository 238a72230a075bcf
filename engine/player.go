package engine

// Seats is how many players the game began with.
func (s *State) Seats() int { return int(s.seats) }

// InGame is the players who have not lost.
func (s *State) InGame() PlayerSet { return s.inGame }

// Passed is the players who have passed priority in succession (CR 117.4).
func (s *State) Passed() PlayerSet { return s.passed }

// seated is all the players, whether or not they are still in the game.
func (s *State) seated() PlayerSet { return 1<<s.seats - 1 }

// seatAfter is the seat that comes so many places after p in turn order.
func (s *State) seatAfter(p, places Player) Player { return (p + places) % s.seats }

// firstFrom is p, or else the next player in turn order who is still in the game.
func (s *State) firstFrom(p Player) Player {
	for !s.inGame.Has(p) && s.inGame != 0 {
		p = s.seatAfter(p, 1)
	}
	return p
}

// neighbors is the nearest other player to the left of each, or to the right.
func (s *State) neighbors(of PlayerSet, right bool) (found PlayerSet) {
	for p := range s.seats {
		for step := Player(1); of.Has(p) && step < s.seats; step++ {
			next := s.seatAfter(p, step)
			if right {
				next = s.seatAfter(p, s.seats-step)
			}
			if s.inGame.Has(next) {
				found |= next.Set()
				break
			}
		}
	}
	return found
}

// inTurnOrder lists the players who are in the game, starting with the active one (CR 101.4). The list is the game's own.
func (s *State) inTurnOrder() []Player { return s.order[:s.remaining] }

// setActive says whose turn it is. It is also called when a player has left.
func (s *State) setActive(active Player) {
	s.active, s.remaining, s.order = active, 0, [MaxPlayers]Player{}
	for i := range s.seats {
		if p := s.seatAfter(active, i); s.inGame.Has(p) {
			s.order[s.remaining] = p
			s.remaining++
		}
	}
}

type player struct {
	life          int32
	landsPlayed   int32
	turns         int32    // that have begun
	untappedLands int32    // as the turn began
	spells        [2]int32 // cast in this turn and in the one before, if some card asks
	mulligans     uint8
	kept          bool
	drewFromEmpty bool
	unhelped      bool // they have taken back a spell with assist in this step
}

// Ending is why a player lost, or why the game was drawn.
type Ending uint8

// The endings (CR 104).
const (
	NotEnded          Ending = iota
	ByLife                   // CR 104.3b
	ByEmptyLibrary           // CR 104.3c
	ByPoison                 // CR 104.3d
	ByEffect                 // CR 104.2b, CR 104.3e, CR 104.4c
	ByConcession             // CR 104.3a
	ByAllLosing              // CR 104.4a
	ByLoop                   // CR 104.4b
	ByCommanderDamage        // CR 104.3j
)

func (e Ending) String() string {
	return [...]string{"not over", "life", "empty library", "poison", "effect", "concession", "all losing", "loop", "commander damage"}[e]
}

// Result is how a game ended. Until it has, only Losses is set.
type Result struct {
	Ending Ending
	Winner Player             // NoPlayer in a draw
	Losses [MaxPlayers]Ending // why each player lost, if they did
}

// Over reports whether the game has ended.
func (r Result) Over() bool { return r.Ending != NotEnded }
