package gamelog

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/manaproof/manaproof/engine"
)

// LeastPlayers is the fewest seats of a game, and their number wherever none is given.
const LeastPlayers = 2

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

// unplayed is the options and variants of the rules that no game here has, by their names in lower case and without hyphens.
var unplayed = map[string]string{
	"teams": "play in teams (CR 808)", "team": "play in teams (CR 808)", "teamvsteam": "play in teams (CR 808)",
	"2v2": "play in teams (CR 808)", "3v3": "play in teams (CR 808)",
	"rangeofinfluence": "a range of influence (CR 801)", "range": "a range of influence (CR 801)",
	"attackleft": "attacking left (CR 803)", "attackright": "attacking right (CR 803)", "grandmelee": "Grand Melee (CR 807)",
	"emperor": "Emperor (CR 809)", "twoheadedgiant": "Two-Headed Giant (CR 810)", "2hg": "Two-Headed Giant (CR 810)",
	"alternatingteams": "Alternating Teams (CR 811)", "planechase": "Planechase (CR 901)", "vanguard": "Vanguard (CR 902)",
	"brawl": "Brawl (CR 903.12)", "archenemy": "Archenemy (CR 904)", "conspiracy": "Conspiracy Draft (CR 905)",
}

// RefuseVariant is an error if a word names a way to play that is not supported, and otherwise nil.
func RefuseVariant(word string) error {
	key := strings.Join(strings.FieldsFunc(strings.ToLower(word), func(r rune) bool { return r == '-' || unicode.IsSpace(r) }), "")
	if name, known := unplayed[key]; known {
		return fmt.Errorf("%s is not supported: a game is free-for-all, with or without Commander", name)
	}
	return nil
}
