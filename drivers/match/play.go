package match

import (
	"context"
	"fmt"
	"slices"

	"github.com/manaproof/manaproof/drivers/bot"
	"github.com/manaproof/manaproof/drivers/mtgr"
	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/gamelog"
	"github.com/manaproof/manaproof/scenario/invariant"
)

// Seat is a bot, and its plan for the sideboard.
type Seat struct {
	bot.Player
	// Swap is made after the first game, and stays for the rest.
	Swap protocol.Swap
	// ViewOnly gives the bot no more than it would have at a table.
	ViewOnly bool
}

// Play has a bot for each seat play the match to its end. A game that stalls, or in which a bot or the engine fails, gets a Stop
// and ends the match. The error is that of a plan for the sideboard, or the context's.
func (m *Match) Play(ctx context.Context, seats []Seat) error {
	seats = slices.Clone(seats)
	for {
		if err := m.playGame(ctx, seats); err != nil || m.Over() {
			return err
		}
		for seat := range m.Seats() {
			if err := m.Sideboard(seat, seats[seat].Swap); err != nil {
				return err
			}
			seats[seat].Swap = protocol.Swap{}
		}
	}
}

func (m *Match) playGame(ctx context.Context, seats []Seat) error {
	g, guard := m.Game(), stallGuard{}
	var decisions [engine.MaxPlayers]bot.Decision
	for seat := range m.Seats() {
		if decisions[seat].Deck = m.Deck(seat); !seats[seat].ViewOnly {
			decisions[seat].Sample = func(seed uint64) *engine.State { return g.session.Sample(seat, seed) }
		}
	}
	for !g.Over() {
		seat := g.session.Waiting()
		d := decisions[seat]
		d.View = g.View(seat)
		if why := guard.stalled(d.View); why != "" {
			return m.Abandon(mtgr.Stalled, why)
		}
		err := invariant.Guard(func() error {
			choice, err := seats[seat].Choose(ctx, d)
			if err != nil {
				return err
			}
			return m.Choose(seat, g.Request(seat), choice)
		})
		if ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			return m.Abandon(mtgr.Fault, fmt.Sprintf("%s: %v", gamelog.Seat(seat), err))
		}
	}
	return nil
}
