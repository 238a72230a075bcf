package gamelog

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine"
)

const (
	pickSeparator = " | "
	concedes      = "concedes"
)

// FormatAction writes an Action as one line of a log.
func FormatAction(a engine.Action) string {
	if a.Reason == 0 {
		return Seat(a.Player) + " " + concedes
	}
	return strings.TrimSpace(Seat(a.Player) + " " + a.Reason.String() + ": " + strings.Join(a.Picks, pickSeparator))
}

// ParseAction is the inverse of FormatAction.
func ParseAction(line string) (a engine.Action, err error) {
	seat, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	if a.Player, err = ParseSeat(seat); err != nil || rest == concedes {
		return a, err
	}
	word, rest, found := strings.Cut(rest, ":")
	var known bool
	if a.Reason, known = engine.ParseReason(word); !known || !found {
		return a, fmt.Errorf("%.40q is not the reason of a Request, followed by a colon", word)
	}
	if rest = strings.TrimSpace(rest); rest == "" {
		return a, nil
	}
	start := 0
	for i := 0; i < len(rest); i++ {
		if rest[i] == '"' {
			name, err := strconv.QuotedPrefix(rest[i:])
			if err != nil {
				return a, fmt.Errorf("a name lacks its closing quote")
			}
			i += len(name) - 1
		} else if strings.HasPrefix(rest[i:], pickSeparator) && i >= start {
			a.Picks, start = append(a.Picks, rest[start:i]), i+len(pickSeparator)
		}
	}
	a.Picks = append(a.Picks, rest[start:])
	return a, nil
}
