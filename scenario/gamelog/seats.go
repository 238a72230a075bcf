package gamelog

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/lang"
)

// LeastPlayers is the fewest seats of a game, and their number wherever none is given.
const LeastPlayers = lang.FewestPlayers

// Seat is how logs and the protocol name a player: P0, P1 and so on.
func Seat(p engine.Player) string { return "P" + strconv.Itoa(int(p)) }

// SeatNames is the Seat of each of so many players.
func SeatNames(seats int) []string {
	names := make([]string, seats)
	for p := range names {
		names[p] = Seat(engine.Player(p))
	}
	return names
}

// ParseSeat is the inverse of Seat, in either letter case.
func ParseSeat(word string) (engine.Player, error) { return ParseSeatOf(word, engine.MaxPlayers) }

// ParseSeatOf is ParseSeat in a game with so many seats.
func ParseSeatOf(word string, seats int) (engine.Player, error) {
	for p := range engine.Player(seats) {
		if strings.EqualFold(word, Seat(p)) {
			return p, nil
		}
	}
	if seats == LeastPlayers {
		return engine.NoPlayer, fmt.Errorf("%.40q is no player: write P0 or P1", word)
	}
	return engine.NoPlayer, fmt.Errorf("%.40q is no player: write one of P0 to P%d", word, seats-1)
}

// CheckPlayers says why a game can't have so many players, if it can't.
func CheckPlayers(seats int) error {
	if seats < LeastPlayers || seats > engine.MaxPlayers {
		return fmt.Errorf("a game has from %d to %d players, not %d", LeastPlayers, engine.MaxPlayers, seats)
	}
	return nil
}

// ParsePlayers reads a number of players.
func ParsePlayers(word string) (int, error) {
	seats, err := strconv.Atoi(word)
	if err == nil {
		return seats, CheckPlayers(seats)
	} else if err = RefuseVariant(word); err != nil {
		return 0, err
	}
	return 0, fmt.Errorf("the number of players is from %d to %d, not %.40q", LeastPlayers, engine.MaxPlayers, word)
}

// RefuseVariant is an error if a word names a way to play that is not supported, and otherwise nil.
func RefuseVariant(word string) error {
	if refusal := lang.OutOfScope(word); refusal != nil {
		return fmt.Errorf("%w: a game is free-for-all, with or without Commander", refusal)
	}
	return nil
}
